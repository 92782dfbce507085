"""Tagging a clause's verb, be it listed, misspelt, rare or a power's name."""

from sixrealms.language.english.forms import english_guess, english_stems
from sixrealms.language.english.tagging.light import light_verb, makes_way, tag_causing, withholds
from sixrealms.language.english.tagging.questions import INVERTED
from sixrealms.language.english.tagging.reports import describes_state, only_reports, tag_state
from sixrealms.language.english.tagging.scan import (
    Found,
    Scan,
)
from sixrealms.language.english.tagging.subjects import names_doer
from sixrealms.language.english.tagging.verbs import is_idiom, sense_of, verb_at
from sixrealms.language.english.tagging.wrappers import is_last_direction
from sixrealms.language.lexicon import Sense
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Verb


def tag_verb(s: Scan) -> bool:
    at, key = s.at, s.key(s.at)
    if not s.led and (is_last_direction(s, at) or s.starts_noun(at) or s.preposition(at)):
        return False
    if _is_long_name(s, at):
        return _tag_power(s, at)
    found = verb_at(s, at)
    if not (found and found[1]) and tag_causing(s, at):
        return True
    if quoting := _quoting_verb(s, at):
        found = quoting
    elif key in ("is", "are", "was", "were"):  # `be quiet` is an act, `is quiet` isn't
        found = None
    elif sense := _sense_by_complement(s, at):
        return s.emit_verb(Verb(key, sense), [])
    if not is_idiom(found):
        found = light_verb(s, at) or makes_way(s, at) or withholds(s, at) or found
        if _is_mere_state(s, at, found):
            return tag_state(s)
    return _tag_listed_verb(s, at, found) if found else _tag_strange_verb(s, at)


def _is_long_name(s: Scan, at: int) -> bool:
    """`I Hail of Embers him` greets nobody."""
    named = s.is_name(at) and s.key(at + 1) == "of" and s.is_name(at + 2)
    return s.led and named


def _quoting_verb(s: Scan, at: int) -> Found | None:
    """Spoken English for `say`: `and I go, what was that?`, `I'm like, no`."""
    key, after = s.key(at), s.keys[at + 1 : at + 3]
    quotes = (
        s.key(at + 1) == ","
        and s.key(at + 2) not in ("and", "then", "but")
        and at + 2 < len(s.keys)
    )
    if s.led and key in ("go", "goes") and quotes:
        return Verb("go", Sense("talk", "say")), []
    if key in ("be", "am") and after == ["like", ","]:
        return Verb("be", Sense("talk", "say")), [at + 1]
    return None


def _sense_by_complement(s: Scan, at: int) -> Sense | None:
    """`try to look harmless` pretends, `Ivo looks sad` is a gesture, `do a Frost Ray` a spell."""
    if s.keys[max(at - 2, 0) : at + 1] in (
        ["try", "to", "look"],
        ["tries", "to", "look"],
    ) and describes_state(s, at):
        return Sense("deceive", "pretend")
    if s.narrating and describes_state(s, at):
        return Sense("gesture", "emote")
    if s.key(at) == "do" and s.tags and s.is_name(at + 1 + s.starts_noun(at + 1)):
        return Sense("cast", "spell")
    return None


def _is_mere_state(s: Scan, at: int, found: Found | None) -> bool:
    """`I think` is a state, but `try to think` an act."""
    willed = (not s.led or s.key(at - 1) == "to") and not s.surely_state(at + 2)
    return s.is_state(at) and not (found and (found[1] or willed))


def _tag_listed_verb(s: Scan, at: int, found: Found) -> bool:
    if not s.led and s.surely_state(at + 1):  # in `fire is hot`, `fire` is the subject
        return bool(found[1] or s.key(at) in s.lexicon.clipped) and s.emit_verb(*found)
    return tag_state(s) if only_reports(s, at) else s.emit_verb(*found)


def _tag_strange_verb(s: Scan, at: int) -> bool:
    key = s.key(at)
    if not key.isalpha() or s.starts_noun(at) or s.preposition(at) or key in INVERTED:
        return False
    if s.led and s.is_name(at) and s.key(at - 1) not in ("let", "us"):
        return _tag_power(s, at)
    if s.is_small_word(at) or s.is_past(at):
        return False
    return _tag_misspelt_verb(s, at) or _tag_unlisted_verb(s, at)


def _tag_misspelt_verb(s: Scan, at: int) -> bool:
    key, verbs = s.key(at), s.lexicon.verbs
    for stem in english_stems(key) if not (s.classes(at) or names_doer(s, at)) else ():
        read = nearest(stem, verbs, lambda verb: verbs[verb][-1].rank)
        # With no other word to go on, a change of first letter is too bold.
        bold = read and len(s.keys) == 1 and read[0] != key[0]
        if read and not bold and (found := sense_of(s, read, at)):
            s.repair(at, read)
            return s.emit_verb(*found)
    return False


def _tag_unlisted_verb(s: Scan, at: int) -> bool:
    """A rare verb takes the sense of its synonyms. Any other is kept, to be asked about."""
    key, classes = s.key(at), s.classes(at)
    placed = s.led or s.starts_noun(at + 1)
    if (placed or classes[:1] == "v") and (guess := english_guess(key)):
        return s.emit_verb(Verb(guess[0], Sense.named(guess[1]), guessed=True), [])
    terse = len(s.keys) == at + 2 and "n" in s.classes(at + 1)
    if (placed or terse) and ("v" in classes or not classes):
        return s.emit_verb(Verb(key, UNKNOWN), [])
    return False


def _tag_power(s: Scan, at: int) -> bool:
    """A power's name as a verb: `I Frost Ray the ogre`."""
    end = at + 1
    while s.is_name(end) or (s.key(end) in ("'s", "of") and s.is_name(end + 1)):
        end += 1
    return s.emit_verb(Verb(s.key(at), Sense("cast", "spell")), [], end - at)
