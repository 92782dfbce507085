"""A line cut at its joints, for the judge.

A detail may sit in a step of its own, a participle or a `while` clause. The judge needs only what
is done and with what, so all of those are read alike, by the patterns of `judging.yaml`.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Declaration, Manner, Stretch
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import Word, fold, language_of, plain_words, split

_LIST = 2  # bare nouns in a row after the first, from which they are only a list
# A noun may show these. The rest take a verb, so `the ring` rings nothing.
_NOUN_USES = ("holds", "spot", "shadow", "lever", "sun", "help", "hold", "legs", "mimic", "run-up")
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
        keys = ["", *(word.key for word in sentence.words), ""]
        for at, word in enumerate(sentence.words):
            pairs = {" ".join(keys[at : at + 2]), " ".join(keys[at + 1 : at + 3])}
            joint = word.key in joints and pairs.isdisjoint(table(lang)["unjointed"])
            if words and (word.kind in ("comma", "speech") or joint):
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
    lists, opener = table(line.lang), cut.words[0].key
    words = cut.words[opener in lists["joints"] and opener not in lists["telling"] :]
    whole, run = [*words, *(x for tail in cut.tails for x in tail)], Run(words, line.lang)
    signs = run.sorts("signs").keys()
    idle = "list" if len(cut.tails) >= _LIST else "musing" if "musing" in signs else ""
    words = whole if idle or "using" in signs else words
    marks, nouns = lists["before_nouns"], (x.text for x in words if x.key not in verbs)
    return Stretch(
        line.text[whole[0].start : whole[-1].end],
        tuple(word.text for word in words),
        () if idle else _uses(run, signs, cut.spoken),
        () if idle else appeals_in(run),
        idle,
        _after(words, marks) if marks else tuple(nouns),
        _after(words, lists["own"]),
        opener in lists["meanwhile"],
        "reason" in signs,
        opener in lists["afterwards"],
    )


def _uses(run: Run, signs: Collection[str], spoken: bool) -> tuple[Manner, ...]:
    lists, pairs = table(run.lang), pairwise(run.words)
    nouns = {x.text for by, x in pairs if by.key in lists["determiners"] or by.key.endswith("'s")}
    found = (x for x in _found(run, "uses") if x.text not in nouns or x.kind in _NOUN_USES)
    uses = tuple(each for each in found if not spoken or each.kind == "cry")
    untrue = "denied" in signs or "fancy" in signs
    return (
        (Manner("none", ""),) if untrue or (not uses and (spoken or "stating" in signs)) else uses
    )


def appeals_in(run: Run) -> tuple[Manner, ...]:
    """Failing a set phrase, a loaded word will do, once the request itself has been made."""
    if found := _found(run, "appeals"):
        return found
    signs = run.sorts("signs")
    if "claiming" in signs:
        return ()
    asking = signs.get("asking")
    rest = Run(run.words[asking.stop :], run.lang) if asking else run
    return _found(rest, "loaded_words")[:1]


def _found(run: Run, section: str) -> tuple[Manner, ...]:
    spans = run.sorts(section).items()
    return tuple(Manner(kind, " ".join(run.words[at].text for at in x)) for kind, x in spans)


def _after(words: Sequence[Word], marks: Collection[str]) -> tuple[str, ...]:
    """The words that follow any of these closely."""
    return tuple(
        x.text for at, x in enumerate(words) if any(y.key in marks for y in words[:at][-2:])
    )


def unowned(word: str) -> str:
    """The thing in `Ivo's` or `torchlight`."""
    for ending in table(language_of(word))["thing_endings"]:
        word = word.removesuffix(ending) or word
    return word


def is_everywhere(word: str) -> bool:
    """A wall, a boot or a sleeve needn't be listed to be there."""
    return not lemmas(word).isdisjoint(table(language_of(word))["everywhere"])


@lru_cache(maxsize=512)
def gist(text: str, lang: str) -> tuple[frozenset[str], ...]:
    """The forms of each word that carries meaning, for telling a clue in other words."""
    common = frozenset(table(lang)["common"])
    forms = (lemmas(unowned(word)) for word in plain_words(text) if len(word) >= _SHORTEST)
    return tuple(dict.fromkeys(each for each in forms if common.isdisjoint(each)))
