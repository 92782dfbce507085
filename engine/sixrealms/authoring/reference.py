"""The stock reference: each act, trait and kind with its meaning, from the stock files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import PurePosixPath
from textwrap import fill
from typing import Any

from sixrealms.content.source import Source
from sixrealms.data import GRAMMAR, LANGUAGES, SCENARIOS, read_table
from sixrealms.language.lexicon import lexicon
from sixrealms.scenario import compiler, files
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import ThingSpec, TraitSpec

_EXAMPLES = {"en": 6, "ru": 3}  # words that are shown for an act or a manner
_WIDTH = 120


@cache
def words() -> Mapping[str, Any]:
    table: Mapping[str, Any] = read_table(SCENARIOS / "reference" / "stock.yaml")
    return table


def page() -> str:
    """In Markdown."""
    documents = Documents((Source("stage", "places: [stage]"), *files.stock()))
    manners = compiler.build(documents).names.declared["manner"]
    spoken = {lang: read_table(GRAMMAR / lang / "manners.yaml") for lang in LANGUAGES}
    return str(words()["page"]).format(
        acts=_table("acts", _acts()),
        manners=_table("manners", (_said(x, spoken) for x in spoken["en"])),
        other_manners=_names(sorted(set(manners) - spoken["en"].keys())),
        approaches=_table("approaches", _approaches(documents)),
        traits="\n\n".join(_traits(documents.merged("traits"))),
        materials=_table("materials", _materials(documents)),
        kinds="\n\n".join(_kinds(documents)),
        inner="\n".join(_inner(documents)),
    )


def _table(name: str, rows: Iterable[Sequence[str]]) -> str:
    head = words()["columns"][name]
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def _names(ids: Iterable[str]) -> str:
    return ", ".join(f"`{id}`" for id in ids)


def _said(id: str, lists: Mapping[str, Mapping[str, Sequence[str]]]) -> list[str]:
    plain = {lang: [x for x in lists[lang].get(id, ()) if "(" not in x] for lang in LANGUAGES}
    shown = (", ".join(plain[lang][: _EXAMPLES[lang]]).replace("|", "/") for lang in LANGUAGES)
    return [f"`{id}`", *shown]


def _acts() -> Iterator[list[str]]:
    verbs = {lang: lexicon(lang).entries for lang in LANGUAGES}
    for method in sorted(verbs["en"], key=lambda name: name.partition(".")[0]):
        yield _said(method, verbs)


def _approaches(documents: Documents) -> Iterator[list[str]]:
    for id, spec in documents.merged("approaches").items():
        yield [f"`{id}`", spec.sphere, spec.name[0].en[0]]


def _materials(documents: Documents) -> Iterator[list[str]]:
    for id, spec in documents.merged("materials").items():
        yield [f"`{id}`", _names(spec.implies)]


def _traits(specs: Mapping[str, TraitSpec]) -> Iterator[str]:
    for group, meanings in words()["traits"].items():
        rows = (_trait(id, specs[id], meaning) for id, meaning in meanings.items())
        yield f"### {group}\n\n{_table('traits', rows)}"


def _trait(id: str, spec: TraitSpec, meaning: str) -> list[str]:
    labels, told = words()["labels"], [f"{meaning}."]
    if spec.implies:
        told.append(f"{labels['implies']} {_names(spec.implies)}.")
    if spec.lasts:
        told.append(labels["lasts"].format(spec.lasts))
    return [f"`{id}`" + "\\*" * bool(spec.name), " ".join(told).removesuffix(".")]


def _heading(file: Source) -> str | None:
    """None for a file whose kinds are the engine's own."""
    path = PurePosixPath(file.name).relative_to(files.STOCK)
    by_name = path.stem.capitalize() if path.parts[0] == "kinds" else None
    heading: str | None = words()["files"].get(path.as_posix(), by_name)
    return heading


def _kinds(documents: Documents) -> Iterator[str]:
    stock = sorted((each for each in documents if each[0].stock), key=lambda each: each[0].name)
    for file, document in sorted(stock, key=lambda each: "/kinds" not in each[0].name):
        if document.kinds and (heading := _heading(file)):
            rows = (_kind(id, spec) for id, spec in document.kinds.items())
            yield f"### {heading}\n\n{_table('kinds', rows)}"


def _kind(id: str, spec: ThingSpec) -> list[str]:
    labels, inner = words()["labels"], [*spec.parts, *spec.has, *spec.wears]
    facts = [*filter(None, [spec.material, spec.rank, spec.era]), *spec.is_]
    stated = [
        words()["kinds"].get(id),
        ", ".join(facts),
        inner and f"{labels['parts']} {_names(inner)}",
        spec.price and f"{labels['price']} {spec.price}",
    ]
    called = ", ".join(noun.name for noun in spec.name.values())
    return [f"`{id}`", spec.kind or "", called, "; ".join(str(each) for each in stated if each)]


def _inner(documents: Documents) -> Iterator[str]:
    labels = words()["labels"]
    explained = {id for meanings in words()["traits"].values() for id in meanings}
    for file, document in (each for each in documents if each[0].stock):
        kinds = () if _heading(file) else document.kinds
        traits = (*document.traits, *document.realms, *document.perks, *document.domains)
        for sort, ids in (("kinds", kinds), ("traits", [x for x in traits if x not in explained])):
            if ids:
                line = f"- {file.name.removeprefix('stock/')}, {labels[sort]}: {_names(ids)}"
                yield fill(line, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
