"""Words that only lead up to the declared verb: `try to`, `am going to`, `okay, so`."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.scan import (
    Scan,
)
from sixrealms.language.english.tagging.verbs import surely_verb, verb_at

_BEFORE_GERUND = (
    *("about", "like", "at", "up", "for", "of", "in", "on", "by"),
    *("with", "risk", "turn", "action", "work", "busy", "time", "himself", "herself", "myself"),
)
_PROGRESSIVE = ("be", "try", "start", "begin", "keep", "continue", "resume", "finish")


def wrapper_length(s: Scan, at: int) -> int:
    """The length of `try to`, `am going to` and the like, if a verb follows."""
    if s.is_listed("serial", at) and _has_second_verb(s, at):
        return 1
    if length := _spends_time(s, at):
        return length
    if s.keys[at : at + 2] == ["have", "it"] and s.key(at + 2) in s.lexicon.verbs:
        return 2 if s.starts_noun(at + 3) else 0  # what is summoned acts for the hero
    for stem in english_stems(s.key(at)):
        if found := s.lexicon.wrappers.match(s.keys, at, stem):
            bound = stem == "be" and s.keys[at + 1 : at + 3] == ["going", "to"]
            if bound and (s.starts_noun(at + 3) or s.is_name(at + 3)):
                return 1  # `am going to the mill`
            if _leads_to_verb(s, at, stem, found[1]):
                return found[1]
    return 0


def _leads_to_verb(s: Scan, at: int, stem: str, length: int) -> bool:
    """Whether a listed wrapper is followed by the form of verb that it takes."""
    after, second = s.past_small_words(at + length), s.key(at + 1)
    if length == 1 and stem in _PROGRESSIVE:
        return _goes_on_to_verb(s, at, stem, after)
    if s.key(at + length - 1) in _BEFORE_GERUND and stem != "how":
        return s.is_gerund(after) and not s.ends_noun(after)
    if stem in ("return", "set") or (second in ("back", "down") and length > 1):
        return s.is_gerund(after) and verb_at(s, after) is not None
    if length == 1 and stem in ("do", "to"):
        auxiliary = second not in s.lexicon.subjects and second not in ("a", "an", ",")
        return auxiliary and (surely_verb(s, after) or second == "not")
    return bool(s.key(after)) and not s.starts_noun(after)


def _goes_on_to_verb(s: Scan, at: int, stem: str, after: int) -> bool:
    fits = s.is_gerund(after) or (s.key(after) == "to" and stem != "keep")
    if stem == "continue" and not s.is_gerund(after):  # `continue to the mill`
        fits &= not (s.starts_noun(after + 1) or s.is_name(after + 1))
    return fits and ("," not in s.keys[at:after] or s.key(after) == "going")


def _spends_time(s: Scan, at: int) -> int:
    """The length of `spend a few minutes`, before a verb in -ing."""
    for end in range(at + 2, at + 8) if "spend" in english_stems(s.key(at)) else ():
        if s.is_listed("times", end - 1) and s.is_gerund(s.past_small_words(end)):
            return end - at
    return 0


def _has_second_verb(s: Scan, at: int) -> bool:
    """Whether another verb follows directly: `go fetch the mule`."""
    first, after = verb_at(s, at), at + 1
    if (first and first[1]) or s.is_past(after) or s.is_gerund(after):
        return False
    way = s.lexicon.directions.match(s.keys, after) or s.is_manner(after)
    return not way and verb_at(s, after) is not None and surely_verb(s, after)


def filler_length(s: Scan, at: int) -> int:
    lexicon = s.lexicon
    if aside := lexicon.interjections.match(s.keys, at):
        return aside[1] if s.key(at + aside[1]) in (",", ":", "i") else plain_filler_length(s, at)
    return plain_filler_length(s, at)


def plain_filler_length(s: Scan, at: int) -> int:
    found = s.lexicon.fillers.match(s.keys, at)
    return found[1] if found and not is_last_direction(s, at) else 0


def is_last_direction(s: Scan, at: int) -> bool:
    return len(s.keys) == at + 1 and s.lexicon.directions.match(s.keys, at) is not None
