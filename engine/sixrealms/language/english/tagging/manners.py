"""How a thing is done: `quietly`, `with all my might`."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.scan import (
    INSIDE,
    Scan,
)
from sixrealms.language.english.tagging.verbs import verb_at

_DEGREES = ("real", "super", "extra", "pretty")


def tag_manner(s: Scan, opening: bool = False) -> bool:
    return _tag_utmost(s, s.at) or _tag_intensified(s, s.at) or _tag_listed_manner(s, opening)


def _tag_utmost(s: Scan, at: int) -> bool:
    """`as softly as I can`, `as hard as possible`, unless the whole phrase is listed."""
    if s.key(at) != "as" or s.key(at + 2) != "as" or s.is_manner(at):
        return False
    able = s.key(at + 3) in s.lexicon.subjects and s.key(at + 4) in ("can", "could")
    length = 5 if able else 4 if s.key(at + 3) == "possible" else 0
    if not length or s.key(at + 1) in ("soon", "long", "much", "many", "close", "near"):
        return False
    found = s.lexicon.manners.match(s.keys, at + 1)
    return s.emit("MANNER", length, found[0] if found else "colour")


def _tag_intensified(s: Scan, at: int) -> bool:
    kind = intensified(s, at) if s.last not in INSIDE else None
    return kind is not None and s.emit("MANNER", 2, kind)


def intensified(s: Scan, at: int) -> str | None:
    """The manner of `real quiet` or `super carefully`."""
    if s.key(at) not in _DEGREES or not s.ends_noun(at + 2) or s.lexicon.fillers.match(s.keys, at):
        return None
    word, manners = s.key(at + 1), s.lexicon.manners
    return manners.whole([word]) or manners.whole([f"{word}ly"])


def _tag_listed_manner(s: Scan, opening: bool) -> bool:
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
