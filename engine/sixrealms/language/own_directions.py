"""A scenario's own directions, such as `aft`. The taggers are shown a stock one in their place."""

from collections.abc import Mapping, Sequence

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.words import Word

_STAND_IN = "north"
_TAKING_A_WAY = ("go", "flee", "sneak", "traverse", "observe", "force")


def mark(words: list[Word], own: Mapping[str, Sequence[str]], lang: str) -> dict[int, str]:
    """Makes one word of each. Returns the directions, by where in the line they start."""
    phrases, found, at = Phrases(own), {}, 0
    while own and at < len(words):
        match = phrases.match([word.key for word in words], at)
        if match and _is_a_way(words[:at], lang):
            run = words[at : at + match[1]]
            key = lexicon(lang).table["directions"][_STAND_IN][0]
            text = " ".join(word.text for word in run)
            words[at : at + match[1]] = [Word(text, run[0].start, run[-1].end, key)]
            found[run[0].start] = match[0]
        at += 1
    return found


def _is_a_way(before: Sequence[Word], lang: str) -> bool:
    """`Port` is a way alone, or after `go`; `the port` and `drink port` mean a thing."""
    words = lexicon(lang)
    if not before or before[-1].kind == "comma" or _is(before[-1], "THEN", lang):
        return True
    if _is(before[-1], "DETERMINER", lang):
        return False
    senses = (words.bare(lemma) for word in reversed(before) for lemma in sorted(lemmas(word.key)))
    return any(sense and sense.intent in _TAKING_A_WAY for sense in senses)


def _is(word: Word, tag: str, lang: str) -> bool:
    tags = lexicon(lang).tags
    return tag in tags and bool(tags[tag].whole([word.key]))
