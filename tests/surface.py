"""All that a program, a script or a scenario can rely on, as lists of names.

`python tests/surface.py > tests/release/NAME.json` pins it for a release.
"""

import dataclasses
import inspect
import json
import tempfile
from pathlib import Path

from conftest import ROOT, run

import sixrealms
from sixrealms.authoring.schema import schema
from sixrealms.language.lexicon import lexicon
from sixrealms.playthrough import script
from sixrealms.rules.path.numbers import HeroSheetSpec as PathSheet
from sixrealms.rules.zodiac.numbers import HeroSheetSpec as ZodiacSheet
from sixrealms.scenario import compiler, files, rule_language
from sixrealms.scenario.documents import Documents
from sixrealms.terminal.cli import sixrealms as command
from sixrealms.wording import templates

SYSTEMS = ("path", "zodiac")
SECTIONS = (
    *("kinds", "traits", "materials", "realms", "approaches", "perks", "domains", "themes"),
    *("texts", "endings", "challenges", "names", "atlas", "verbs"),
)
YARD = ["take axe", "feed the dog", "gleep", "open the door", "give coins to the clerk", "shout"]


def with_country(system):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "scenario.yaml")).write_text("uses: [country]\nplaces: [room]\n")
        return Documents(files.gather(path), system)


def commands():
    for name, each in {"": command, **command.commands}.items():
        for option in each.params:
            for flag in option.opts:
                flag = flag if flag.startswith("-") else "ARGUMENT"
                yield f"{name} {flag}".strip()
                yield from (f"{name} {flag} {x}" for x in getattr(option.type, "choices", ()))


def python():
    yield from sixrealms.__all__
    for each in (sixrealms.Game, sixrealms.GameError):
        for name, method in inspect.getmembers(each, inspect.isfunction):
            if name in ("__init__", "__enter__", "__exit__") or not name.startswith("_"):
                arguments = inspect.signature(method).parameters.values()
                for at, x in enumerate(x for x in arguments if not x.name.startswith("_")):
                    place = at if x.kind is x.POSITIONAL_OR_KEYWORD else x.kind.name
                    default = "" if x.default is x.empty else f"={x.default!r}"
                    yield f"{each.__name__}.{name} {place} {x.name}{default}"
    fields = dataclasses.fields(sixrealms.Reply)
    yield from (f"Reply {at} {x.name}" for at, x in enumerate(fields) if x.name[0] != "_")


def fields(value, path):
    """Every path through some JSON. An event's goes by its type."""
    if isinstance(value, list):
        for each in value:
            yield from fields(each, path)
    elif isinstance(value, dict):
        path += f"[{value['type']}]" if path.endswith("events") else ""
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from fields(each, f"{path}.{key}")


def printed():
    with tempfile.TemporaryDirectory() as folder:
        (broken := Path(folder, "broken.yaml")).write_text("places: {room: {colour: red}}\n")
        Path(folder, "diary.sqlite").write_text("Dear diary")
        saves = ("--dev", "--seed", 1, "--saves", folder)
        effects = ["/set make apple in here", "/dice 1 1 1", "climb the wall", "/go road"]
        runs = {
            "play yard": (saves, [*YARD, *effects]),
            "play arena": (saves, ["summon a bandit", "/dice 9 9 9", "disarm the bandit"]),
            "play six-realms": (saves, ["/dice 9 9 9", "ask Mother what happened", "out"]),
            "saves": (("--saves", folder), []),
            "parse": ((), ["slowly pcik the lock with my dagger"]),
            "judge yard": ((), ["climb the wall"]),
            "check": ((broken,), []),
            "simulate yard": (("--runs", 1, "--turns", 60), []),
            "generate hero": (("--seed", 1), []),
            "generate hero --rules zodiac": (("--seed", 1), []),
            "generate monster": (("--seed", 1), []),
            "generate world": (("--seed", 1), []),
        }
        for name, (more, lines) in runs.items():
            shown = run(*name.split(), *more, "--json", lines=lines).stdout.splitlines()
            label = name if name.startswith("generate") else name.split()[0]
            found = fields([json.loads(line) for line in shown], label)
            # Which endings and troubles a bot meets is no part of the format.
            yield from (x for x in found if not x.startswith(("simulate.end", "simulate.troub")))


def keys():
    found = schema()
    for model, each in {"": found, **found["definitions"]}.items():
        for key, shape in each["properties"].items():
            yield f"{model}.{key}"
            for option in (shape, *shape.get("anyOf", ())):
                yield from (f"{model}.{key} {x}" for x in option.get("enum", ()))
    for system, sheet in zip(SYSTEMS, (PathSheet, ZodiacSheet), strict=True):
        yield from (f"sheets.{system}.{key}" for key in sheet.__annotations__)


def stock(system):
    documents = with_country(system)
    names = compiler.build(documents).names
    for section in SECTIONS:
        yield from (f"{section} {name}" for name in documents.merged(section))
    for what, known in names.declared.items():
        yield from (f"{what} is {name}" for name in known)
    yield from (f"relation {name}" for name in names.relations)
    yield from (f"table {name}" for name in names.tables)
    yield from (f"role {name}" for name in names.roles)


def words():
    yield from (f"act {name}" for name in lexicon("en").methods)
    yield from (f"direction {name}" for name in lexicon("en").table["directions"])
    yield from (f"spell {name}" for name in lexicon("en").cues)
    yield from (f"effect {x}" for x in (*rule_language._VERBS, *rule_language.DEEDS))
    yield from (f"step {name}" for name in rule_language._STEPS)
    yield from (f"form {name}" for name in templates.FORMS)
    yield from (f"@{name}" for name in (*script._SETTINGS, *script._STEPS))
    yield from (f"scenario {name}" for name in files.shipped())
    yield from (f"pack {name}" for name in files.packs())


def stored(system):
    """What a save knows by its place in the stock files, or by its words."""
    documents = with_country(system)
    content = compiler.build(documents)
    whens = [f"{x.when} / {x.if_ or ''}" for _, each in documents for x in each.rules]
    entries = [entry for table in content.story.tables.values() for entry in table]
    kept = [x.outcome.say for x in content.story.tables["sight"]]
    kept += [entry.outcome.recall for entry in entries]
    return {
        "rules": dict(zip((rule.id for rule in content.rules), whens, strict=True)),
        "names": {id: each.name["en"].name for id, each in content.called.items()},
        "texts": sorted({key for prose in kept for _, key in prose.passages}),
    }


def typed_commands():
    found = {}
    for lang in ("en", "ru"):
        for phrases in lexicon(lang).commands._by_start.values():
            found |= {" ".join(phrase): name for phrase, name in phrases}
    return found


def reserved():
    """Ids that no thing may have. A new one would stop some scenario from loading."""
    return sorted(rule_language.STANDING)


LISTS = {
    "commands": commands,
    "python": python,
    "json": printed,
    "keys": keys,
    "words": words,
    **{f"stock under {x}": lambda system=x: stock(system) for x in SYSTEMS},
}
RELEASES = sorted((ROOT / "tests" / "release").glob("*.json"))

if __name__ == "__main__":
    pinned = {name: sorted(set(names())) for name, names in LISTS.items()}
    pinned |= {"typed": typed_commands(), "reserved": reserved()}
    pinned |= {"stored": {system: stored(system) for system in SYSTEMS}}
    print(json.dumps(pinned, ensure_ascii=False, indent=0))  # noqa: T201
