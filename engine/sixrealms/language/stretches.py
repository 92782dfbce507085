"""A line cut at its joints, for the judge.

A detail may sit in a step of its own, a participle or a `while` clause. The judge needs only what
is done and with what, so all of those are read alike, by the patterns of `details.yaml`.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Declaration, Manner, Stretch
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import Word, fold, language_of, plain_words, split

_LIST = 2  # bare nouns in a row after the first, from which they are only a list
_SHORTEST = 3  # letters, in a word that carries meaning


@dataclass
class _Cut:
    words: list[Word]
    spoken: bool = False  # in quotes, so nothing in it is done
    tails: list[list[Word]] = field(default_factory=list)  # `…, the bread and the window`


def of(line: Declaration) -> tuple[Stretch, ...]:
    if line.command:
        return ()
    verbs = {fold(word) for deed in line.actions for word in deed.verb.split()}
    cuts = list[_Cut]()
    for cut in _cuts(line.text, 0, line.lang, False):
        if cuts and cuts[-1].spoken == cut.spoken and _is_bare(cut.words, verbs, line.lang):
            cuts[-1].tails.append(cut.words)
        else:
            cuts.append(cut)
    return tuple(_stretch(cut, line, verbs) for cut in cuts)


def _cuts(text: str, offset: int, lang: str, spoken: bool) -> Iterator[_Cut]:
    joints = table(lang)["joints"]
    for sentence in split(text)[0]:
        words = list[Word]()
        for word in sentence.words:
            if words and (word.kind in ("comma", "speech") or word.key in joints):
                yield from [_Cut(words, spoken)] * any(x.key not in joints for x in words)
                words = []
            if word.kind == "speech" and word.text != text:
                yield from _cuts(word.text, offset + text.find(word.text, word.start), lang, True)
            elif word.kind != "comma":
                words.append(replace(word, start=word.start + offset, end=word.end + offset))
        yield from [_Cut(words, spoken)] * any(x.key not in joints for x in words)


def _is_bare(words: Sequence[Word], verbs: Collection[str], lang: str) -> bool:
    small = (*table(lang)["determiners"], *table(lang)["joints"])
    rest = [word for word in words if word.key not in small]
    if len(rest) != 1 or rest[0].key in verbs:
        return False
    return not any(Run(rest, lang).sorts(section) for section in ("uses", "appeals"))


def _stretch(cut: _Cut, line: Declaration, verbs: Collection[str]) -> Stretch:
    lang, words = line.lang, cut.words
    meanwhile = words[0].key in table(lang)["meanwhile"]
    words = words[
        words[0].key in table(lang)["joints"] and words[0].key not in table(lang)["telling"] :
    ]
    run = Run(words, lang)
    signs = run.sorts("signs")
    idle = "list" if len(cut.tails) >= _LIST else "musing" if "musing" in signs else ""
    appeals = () if idle else _found(run, "appeals")
    uses = () if cut.spoken or idle else _found(run, "uses")
    if "denied" in signs or cut.spoken or ("stating" in signs and not uses):
        uses = (Manner("none", ""),)
    if idle or "using" in signs:
        words = [*words, *(word for tail in cut.tails for word in tail)]
    nouns = [word.text for word in words if word.key not in verbs]
    return Stretch(
        line.text[words[0].start : words[-1].end],
        tuple(word.text for word in words),
        uses,
        appeals,
        idle,
        _after(words, table(lang)["before_nouns"]) if table(lang)["before_nouns"] else tuple(nouns),
        _after(words, table(lang)["own"]),
        meanwhile,
        "reason" in signs,
        cut.words[0].key in table(lang)["afterwards"],
    )


def _found(run: Run, section: str) -> tuple[Manner, ...]:
    spans = run.sorts(section).items()
    return tuple(Manner(kind, " ".join(run.words[at].text for at in x)) for kind, x in spans)


def _after(words: Sequence[Word], marks: Collection[str]) -> tuple[str, ...]:
    """The words that follow any of these closely."""
    return tuple(
        x.text for at, x in enumerate(words) if any(y.key in marks for y in words[:at][-2:])
    )


def unowned(word: str) -> str:
    return word.removesuffix("'s").removesuffix("’s")


def is_everywhere(word: str) -> bool:
    """A wall, a boot or a sleeve needn't be listed to be there."""
    return not lemmas(word).isdisjoint(table(language_of(word))["everywhere"])


@lru_cache(maxsize=512)
def gist(text: str, lang: str) -> tuple[frozenset[str], ...]:
    """The forms of each word that carries meaning, for telling a clue in other words."""
    common = frozenset(table(lang)["common"])
    forms = (lemmas(unowned(word)) for word in plain_words(text) if len(word) >= _SHORTEST)
    return tuple(dict.fromkeys(each for each in forms if common.isdisjoint(each)))
