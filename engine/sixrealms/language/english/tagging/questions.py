"""Questions, told apart from declarations that are put as one: `Can I climb it?`"""

from sixrealms.language.english.tagging.light import caused_verb
from sixrealms.language.english.tagging.nouns import tag_phrase
from sixrealms.language.english.tagging.scan import (
    INSIDE,
    PREPOSITIONS,
    Scan,
)
from sixrealms.language.english.tagging.verbs import verb_at

SUBORDINATE = ("SO", "BY", "IF", "WHERE", "INSTEAD")
INVERTED = ("do", "am", "have", "should", "would", "will", "can", "could")


def tag_question(s: Scan, at: int, wrapper: int) -> bool:
    """`wrapper` is the length of the one that starts here, if any."""
    key = s.key(at)
    sensing = key in ("can", "could") and _asks_ability(s, s.past_small_words(at + 2))
    sensing = sensing or (key == "can" and s.key(at + 2) in ("still", "even"))
    if s.last in SUBORDINATE or (wrapper > 1 and not sensing):
        return False
    inverted = _is_inverted(s, at) and (sensing or not wrapper or key == "should")
    if not (inverted or _is_question_word(s, at)):
        return False
    s.emit("QUERY", 1, key)
    _tag_question_body(s)
    return True


def _is_inverted(s: Scan, at: int) -> bool:
    if s.key(at) not in INVERTED:
        return False
    if not s.asking:  # `do I see it`, but not `do it`
        return s.key(at) == "do" and s.key(at + 1) in s.lexicon.subjects
    return s.key(at + 1) in (*s.lexicon.subjects, "it", "the", "this", "that")


def _is_question_word(s: Scan, at: int) -> bool:
    if not s.tag_length("QUERY", at):
        return False
    # With no question mark, `was going` and `didn't expect that` have only lost their subject.
    clipped = s.is_gerund(at + 1) or s.key(at + 1) == "not"
    return s.asking or not (s.tags or s.key(at) == "when" or clipped)


def _asks_ability(s: Scan, at: int) -> bool:
    """`Can I see the shore?` asks; `Can I tell him a story?` and `…have a look?` declare."""
    phrases = (phrase.split() for phrase in s.lexicon.table["sensing"])
    found = next((x for x in phrases if s.keys[at : at + len(x)] == x), None)
    if not found or len(found) > 1:
        return bool(found)
    known = verb_at(s, at)
    told = s.key(at) == "tell" and (s.starts_noun(at + 1) or s.is_name(at + 1))
    reached = s.key(at) == "reach" and s.key(at + 1) in s.lexicon.particles
    idiom = known and (known[1] or known[0].sense.needs) and s.key(at) != "hear"
    caused = s.key(at) == "have" and caused_verb(s, at + 1)
    return not (told or reached or idiom or caused)


def _tag_question_body(s: Scan) -> None:
    while s.at < len(s.words):
        at, key = s.at, s.key(s.at)
        bare = s.last not in (*INSIDE, *PREPOSITIONS) and not s.words[at].text.istitle()
        wordy = bare and s.classes(at)[:1] in ("v", "a", "r") and not s.preposition(at)
        small = key in s.lexicon.subjects or s.is_state(at) or key == "there"
        small = small or s.is_link(at)
        _ = s.skip() if small or (wordy and not s.starts_noun(at)) else tag_phrase(s)
