"""A line cut at its joints, for the judge.

A detail may sit in a step of its own, a participle or a `while` clause. The judge needs only what
is done and with what, so all of those are read alike, by the patterns of `judging.yaml`.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import field
from functools import lru_cache
from itertools import pairwise

from sixrealms.language import circumstances
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import Declaration, Manner, Stretch
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import Word, fold, language_of, plain_words, split
from sixrealms.structs import dataclass, replace

_LIST = 2  # bare nouns in a row after the first, from which they are only a list
_HEAP = 4  # nouns with nothing between them; three may be one name
# A noun may show these. The rest take a verb, so `the ring` rings nothing.
_NOUN_USES = ("holds", "spot", "shadow", "lever", "sun", "help", "hold", "legs", "mimic", "run-up")
_SHORTEST = 3  # letters, in a word that carries meaning


@dataclass
class _Cut:
    words: list[Word]
    spoken: bool = False  # in quotes, so nothing in it is done
    heaped: bool = False  # one noun of a list that has no commas
    tails: list[list[Word]] = field(default_factory=list)  # `…, the bread and the window`


def of(line: Declaration) -> tuple[Stretch, ...]:
    if line.command:
        return ()
    verbs = {fold(word) for deed in line.actions for word in deed.verb.split()}
    cuts = list[_Cut]()
    found = [
        x for cut in _cuts(line.text, 0, line.lang, False) for x in _unheaped(cut, verbs, line.lang)
    ]
    lone = [cut.heaped or _is_lone(cut.words, verbs, line.lang) for cut in found]
    for at, cut in enumerate(found):
        listed = any(lone[x : x + 3] == [True] * 3 for x in range(max(at - 2, 0), at + 1))
        bare = lone[at] and (listed or not _says_something(cut.words, line.lang))
        if cuts and cuts[-1].spoken == cut.spoken and bare:
            cuts[-1].tails.append(cut.words)
        else:
            cuts.append(cut)
    return tuple(_with_purposes([_stretch(cut, line, verbs) for cut in cuts]))


def unquoted(text: str, lang: str) -> list[list[Word]]:
    """The words between a line's joints; none if it quotes speech."""
    cuts = list(_cuts(text, 0, lang, False))
    return [] if any(cut.spoken for cut in cuts) else [cut.words for cut in cuts]


def is_jointless(text: str, lang: str) -> bool:
    """It is all bare words, and none of them could part it in two."""
    keys, joints = fold(text).split(), table(lang)["joints"]
    return all(key.isalpha() and key not in joints for key in keys)


def _with_purposes(found: Sequence[Stretch]) -> Iterator[Stretch]:
    """«…, чтобы не звякали» is no detail of its own, but says what the one before is for."""
    for each, after in zip(found, [*(x.how for x in found[1:]), None], strict=False):
        if each.how and each.how.continues:
            yield replace(each, how=None)
        elif each.how and after and after.continues:
            yield replace(each, how=replace(each.how, purposeful=True))
        else:
            yield each


def _unheaped(cut: _Cut, verbs: Collection[str], lang: str) -> list[_Cut]:
    """A list with no commas is cut up as if it had them."""
    telling, keys, lists = language(lang).telling, [x.key for x in cut.words], table(lang)
    if len(keys) < _HEAP:
        return [cut]
    small, start = {*lists["common"], *lists["determiners"], *lists["joints"]}, len(keys)
    small.update(() if cut.words[0].start else verbs)  # later on, a noun may be taken for a verb
    for at in reversed(range(len(keys))):
        noun = len(keys[at]) >= _SHORTEST and keys[at] not in small and telling.is_noun(keys[at])
        if not noun or telling.is_owner(keys, at) or telling.is_doing(keys, at):
            break
        start = at
    start += start > 0  # the first may end the sentence
    if len(keys) - start < _HEAP:
        return [cut]
    parts = [cut.words[:start], *([word] for word in cut.words[start:])]
    return [_Cut(words, cut.spoken, heaped=at > 0) for at, words in enumerate(parts) if words]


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


def _is_lone(words: Sequence[Word], verbs: Collection[str], lang: str) -> bool:
    small = (*table(lang)["determiners"], *table(lang)["joints"])
    rest = [word for word in words if word.key not in small]
    return len(rest) == 1 and rest[0].key not in verbs


def _says_something(words: Sequence[Word], lang: str) -> bool:
    run = Run(words[-1:], lang)
    return any(map(run.sorts, ("uses", "appeals"))) or "bearing" in run.sorts("signs")


def _own_words(cut: _Cut, lang: str) -> Sequence[Word]:
    """Without the joint that opens it, or what it goes on to reject."""
    lists, opener = table(lang), cut.words[0].key
    words = cut.words[opener in lists["joints"] and opener not in lists["telling"] :]
    rejected = Run(words, lang).sorts("signs").get("rejecting")
    return words[: rejected.start] if rejected and rejected.start else words


def _stretch(cut: _Cut, line: Declaration, verbs: Collection[str]) -> Stretch:
    lists, opener, words = table(line.lang), cut.words[0].key, _own_words(cut, line.lang)
    whole, run = [*words, *(x for tail in cut.tails for x in tail)], Run(words, line.lang)
    signs = Run(words[: circumstances.purpose_at(run)], line.lang).sorts("signs").keys()
    idle = "list" if len(cut.tails) >= _LIST else "musing" if "musing" in signs else ""
    words = whole if idle or "using" in signs else words
    away, joined = run.sorts("signs").get("shunning"), opener in lists["joints"]
    how = (
        None
        if idle or cut.spoken
        else circumstances.how(line.text, words, verbs, line.lang, joined)
    )
    marks, nouns = lists["before_nouns"], (x.text for x in words if x.key not in verbs)
    return Stretch(
        line.text[whole[0].start : whole[-1].end],
        tuple(word.text for word in words),
        () if idle else _uses(run, signs, cut.spoken, bool(how and how.doing)),
        () if idle else appeals_in(run),
        idle,
        _after(words, marks) if marks else tuple(nouns),
        _after(words, lists["own"]),
        opener in lists["meanwhile"],
        "reason" in signs,
        opener in lists["afterwards"],
        tuple(x.text for x in words[away.stop :][:3]) if away else (),
        how,
        None if idle else circumstances.grounds(words, line.lang),
    )


def _uses(run: Run, signs: Collection[str], spoken: bool, doing: bool) -> tuple[Manner, ...]:
    lists, pairs = table(run.lang), pairwise(run.words)
    nouns = {x.text for by, x in pairs if by.key in lists["determiners"] or by.key.endswith("'s")}
    found = (x for x in _found(run, "uses") if x.text not in nouns or x.kind in _NOUN_USES)
    uses = tuple(each for each in found if not spoken or each.kind == "cry")
    told = "stating" in signs or ("nearby" in signs and not doing)
    untrue = "denied" in signs or "fancy" in signs or ("stating" in signs and "reason" in signs)
    return (Manner("none", ""),) if untrue or (not uses and (spoken or told)) else uses


def appeals_in(run: Run) -> tuple[Manner, ...]:
    """Failing a set phrase, a loaded word will do, once the request itself has been made."""
    signs, found = run.sorts("signs"), _found(run, "appeals")
    if "boasting" in signs:
        return tuple(each for each in found if each.kind not in ("pride", "sense", "pity"))
    if found:
        return found
    if not signs.keys().isdisjoint(("claiming", "chatter", "digression")):
        return ()
    asking = signs.get("asking")
    rest = Run(run.words[asking.stop :], run.lang) if asking else run
    loaded = _found(rest, "loaded_words")
    return tuple(x for x in loaded if x.kind != "sense")[:2] or loaded


def _found(run: Run, section: str) -> tuple[Manner, ...]:
    spans = run.sorts(section).items()
    return tuple(Manner(kind, " ".join(run.words[at].text for at in x)) for kind, x in spans)


def _after(words: Sequence[Word], marks: Collection[str]) -> tuple[str, ...]:
    """The words that follow any of these closely."""
    return tuple(
        x.text for at, x in enumerate(words) if any(y.key in marks for y in words[:at][-2:])
    )


@lru_cache(maxsize=4096)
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
