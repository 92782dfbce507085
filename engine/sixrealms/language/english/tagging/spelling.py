"""Making a sentence ready to tag: contractions are spelt out, and slips in small words mended."""

import re
from collections.abc import Mapping

from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.english.tagging.scan import (
    Scan,
)
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.spelling import nearest
from sixrealms.language.words import Sentence, Word

_CLITICS = {"n't": "not", "'m": "am", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would"}
_BEFORE_IS = ("it", "he", "she", "that", "there", "what", "where", "who", "how", "here")
_POSSESSIVES = ("his", "her", "their", "our", "your", "its")
_OFTEN_SWAPPED = ("the", "with", "from", "and", "into", "about", "using", "then")
_LINKS = (
    *("at", "up", "on", "off", "to", "in", "into", "onto", "over", "under", "down", "behind"),
    *("through", "towards", "toward", "across", "around", "inside", "along", "against", "beside"),
)
_BY_LETTERS = {"".join(sorted(word)): word for word in _OFTEN_SWAPPED}


def scan_of(line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]) -> Scan:
    short = lexicon.table["contractions"]
    words = [part for word in sentence.words for part in _spelt_out(word, short)]
    if words[1:] and words[1].key in ("the", "my", "a") and words[0].text.islower():
        words[:1] = _parted(words[0], lexicon)
    s = Scan(line, Sentence(words, sentence.stop), lexicon, learned)
    for at, key in enumerate(s.keys):
        small = _BY_LETTERS.get("".join(sorted(key)), key)
        if small != key and not english_classes(key) and nearest(key, [small]):
            s.repair(at, small)
        elif at and not english_classes(key) and (link := _slipped_link(s, at)):
            s.repair(at, link)
    s.mend_manners()
    if s.key(0) == "lets" and s.key(1) in lexicon.verbs:
        s.keys[0] = "will"
    _mend_its(s)
    s.mine = ["my" if key in _POSSESSIVES else key for key in s.keys]
    if "'s" in s.keys:
        _spell_out_is(s)
    return s


def _slipped_link(s: Scan, at: int) -> str | None:
    """Between a verb and `the`, a strange word is a slip for a preposition: `hide undr the bed`."""
    key = s.key(at)
    if s.key(at + 1) not in ("the", "a", "my") or not key.isalpha() or s.is_small_word(at):
        return None
    if key == "of" or s.words[at].text.istitle() or s.key(at - 1) not in s.lexicon.verbs:
        return None
    if key == "of" and at > 1 and s.key(at - 2) not in s.lexicon.subjects:
        return None  # `the end of the rope`
    doubled = key[:-1] if key[-1] == key[-2:-1] else ""
    dropped = (x for x in _LINKS if key in (x[:n] + x[n + 1 :] for n in range(1, len(x))))
    return doubled if doubled in _LINKS else next(dropped, None) or nearest(key, _LINKS)


def _parted(word: Word, lexicon: Lexicon) -> list[Word]:
    """A command typed with no space: `lookat`, `pickup`."""
    for tail in ("at", "to", "up", "in", "on", "off", "down", "out"):
        verb = word.key.removesuffix(tail)
        if len(verb) > 3 and verb in lexicon.verbs and word.key not in lexicon.verbs:
            cut = word.start + len(verb)
            return [
                Word(word.text[: len(verb)], word.start, cut, verb),
                Word(tail, cut, word.end, tail),
            ]
    return [word]


def _spell_out_is(s: Scan) -> None:
    """`Ivo's just going to…`, unlike `Ivo's going was noticed` and `Ivo's hunting knife`."""
    at = s.keys.index("'s")
    verb = s.past_small_words(at + 1)
    opens = s.past_small_words(0) == at - 1 or s.key(at - 2) in ("and", ",", "so", "then")
    if opens and s.is_gerund(verb) and s.ends_noun(verb + 1):
        s.keys[at] = s.mine[at] = "is"


def _mend_its(s: Scan) -> None:
    """After a verb or a preposition and before a noun, `it's` is a slip for `its`."""
    for at in reversed(range(1, len(s.keys) - 2)):
        if s.keys[at : at + 2] != ["it", "is"] or s.words[at + 1].text:
            continue
        governed = s.preposition(at - 1) or any(
            x in s.lexicon.verbs for x in english_stems(s.key(at - 1))
        )
        tells = s.is_state(at - 1) or s.is_listed("telling", at - 1)
        if governed and not tells and s.classes(at + 2)[:1] == "n" and not s.is_small_word(at + 2):
            s.keys[at : at + 2] = ["its"]
            s.words[at : at + 2] = [Word("its", s.words[at].start, s.words[at + 1].end, "its")]


def _spelt_out(word: Word, contractions: Mapping[str, str]) -> list[Word]:
    key = word.key
    parts = contractions[key].split() if key in contractions else [key]
    if key not in contractions and (clitic := re.search(r"(n't|'(m|ll|re|ve|d|s))$", key)):
        stem = key[: clitic.start()]
        tail = _CLITICS.get(clitic.group(), "is" if stem in _BEFORE_IS else "'s")
        end = word.start + len(stem)
        return [Word(word.text[: len(stem)], word.start, end, stem), Word("", end, word.end, tail)]
    return [Word(word.text, word.start, word.end, part, word.kind) for part in parts]
