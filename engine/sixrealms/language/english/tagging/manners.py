"""How a thing is done: `quietly`, `with all my might`."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.scan import (
    INSIDE,
    Scan,
)
from sixrealms.language.english.tagging.verbs import verb_at


def tag_manner(s: Scan, opening: bool = False) -> bool:
    at, manners = s.at, s.lexicon.manners
    if manners.starts.isdisjoint((s.mine[at], *english_stems(s.key(at)))):
        return False
    options = [manners.match(s.mine, at, stem) for stem in english_stems(s.key(at))]
    options += [manners.match(s.keys, at)]
    found = options[0] or next((each for each in options if each and each[1] > 1), None)
    if not found:
        return False
    kind, length = found
    after = at + length
    if opening and length == 1 and verb_at(s, at) and not verb_at(s, after):
        return False
    if _belongs_to_noun(s, at, length):
        return False
    s.emit("MANNER", length, kind)
    if s.key(at) == "with" and s.key(after) == "of":  # `with the butt of my axe`
        s.emit("WITH", 1, "with")
    return True


def _belongs_to_noun(s: Scan, at: int, length: int) -> bool:
    """`from behind the crates` and `peer through the gap` are places; `the hard lock` a thing."""
    placed = s.tag_length("PLACE", at + length - 1) and s.starts_noun(at + length)
    peers = s.intent in ("observe", "search", "talk") and (s.last, s.key(at)) == ("VERB", "through")
    return bool(placed) or peers or (length == 1 and s.last in INSIDE)
