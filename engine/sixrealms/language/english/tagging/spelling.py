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
_BY_LETTERS = {"".join(sorted(word)): word for word in _OFTEN_SWAPPED}


def scan_of(line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]) -> Scan:
    short = lexicon.table["contractions"]
    words = [part for word in sentence.words for part in _spelt_out(word, short)]
    s = Scan(line, Sentence(words, sentence.stop), lexicon, learned)
    for at, key in enumerate(s.keys):
        small = _BY_LETTERS.get("".join(sorted(key)), key)
        if small != key and not english_classes(key) and nearest(key, [small]):
            s.repair(at, small)
    s.mend_manners()
    if s.key(0) == "lets" and s.key(1) in lexicon.verbs:
        s.keys[0] = "will"
    _mend_its(s)
    s.mine = ["my" if key in _POSSESSIVES else key for key in s.keys]
    if "'s" in s.keys:
        _spell_out_is(s)
    return s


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
