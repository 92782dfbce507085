"""A comma or `and`: does it stand between clauses, or between things?"""

from sixrealms.language.english.tagging.openings import start_clause
from sixrealms.language.english.tagging.scan import (
    NOMINAL,
    Scan,
)
from sixrealms.language.english.tagging.scenes import tag_name
from sixrealms.language.english.tagging.subjects import is_absolute, scenery_length, subject_length
from sixrealms.language.english.tagging.verbs import clause_end, surely_verb, verb_at
from sixrealms.language.english.tagging.wrappers import wrapper_length

_BEFORE_A_BLOW = ("observe", "equip", "gesture", "go")


def tag_join(s: Scan, at: int) -> bool:
    if s.key(at) != "and" and s.words[at].kind != "comma":
        return False
    if s.key(at + 1) in ("and", ",") or s.is_link(at + 1):
        return s.skip()
    after = s.past_small_words(at + 1)
    if _subject_follows(s, at, after):
        return start_clause(s, "THEN", 1)
    if _tag_participle(s, at, after) or _tag_absolute(s, at, after):
        return True
    if not s.verb or _verb_follows(s, at, after):
        return start_clause(s, "THEN", 1)
    thing = not s.preposition(at + 1) and not s.is_manner(at + 1)
    return s.emit("AND" if s.last in NOMINAL and thing else "COMMA")


def _subject_follows(s: Scan, at: int, after: int) -> bool:
    return (
        not s.lexicon.subjects.isdisjoint(s.keys[at + 1 : after])
        or bool(subject_length(s, after))
        or _turns_to_scene(s, at + 1)
        or (s.key(after) in ("that", "it") and s.key(after + 1) == "is")
    )


def _tag_participle(s: Scan, at: int, after: int) -> bool:
    """`…, drawing her sword` is done meanwhile; `am sitting and eating` is two steps."""
    if not s.is_gerund(after) or s.preposition(after) or not verb_at(s, after):
        return False
    going = s.key(at) == "and" and any(tag.text.endswith("ing") for tag in s.tags if tag.verb)
    return start_clause(s, "THEN" if going else "BY", 1)


def _tag_absolute(s: Scan, at: int, after: int) -> bool:
    """Pass over a phrase that only says how the subject looks: `…, hands clasped`."""
    if s.key(at) != ",":
        return False
    if not (is_absolute(s, at + 1) or _is_description(s, at + 1) or _is_passive(s, after)):
        return False
    if not _tag_brandished(s, at + 1):
        s.emit("WHERE")
        s.emit("STATE", 0)
        s.at = clause_end(s, s.at)
    return True


def _is_description(s: Scan, at: int) -> bool:
    """In a told scene: `…, her voice still soft`, `…, his good arm hanging`."""
    if not (s.narrating and s.verb and s.tag_length("DETERMINER", at)):
        return False
    if s.last not in NOMINAL:  # so it goes on with no list
        return not s.speaking or any(word.kind == "speech" for word in s.words)
    words = range(at + 2, min(clause_end(s, at), at + 6))
    return s.mine[at] == "my" and any(s.is_gerund(x) or s.is_past(x) for x in words)


def _is_passive(s: Scan, at: int) -> bool:
    """Among verbs in the present, one in the past describes: `steps out, flushed with rage`."""
    told = next((tag for tag in s.tags if tag.verb), None)
    return bool(told and told.text.endswith("s") and s.narrating and s.is_past(at))


def _disagrees(s: Scan, at: int) -> bool:
    """After `I pack` or a command, a word in -s is a plural: `…tools and supplies`."""
    key = s.key(at)
    if s.last not in NOMINAL or not key.endswith("s") or key in s.lexicon.verbs or s.is_state(at):
        return False
    told = s.narrating or any(tag.text.endswith("s") for tag in s.tags if tag.verb)
    return not told and "n" in s.classes(at) and not s.starts_noun(at + 1)


def _verb_follows(s: Scan, at: int, after: int) -> bool:
    key = s.key(after)
    if _disagrees(s, after):
        return False
    if surely_verb(s, after) or wrapper_length(s, after):
        return True
    if verb_at(s, after) and (s.last not in NOMINAL or _has_same_ending(s, at, after)):
        return True
    blow = s.intent in _BEFORE_A_BLOW and key in ("fire", "attack", "strike")
    mistyped = key.isalpha() and not s.classes(after) and s.starts_noun(after + 1)
    return (
        (blow and not s.key(after + 1))
        or mistyped
        or (key == "do" and s.is_name(after + 1))
        or bool(s.asking and s.tag_length("QUERY", after))
    )


def _has_same_ending(s: Scan, at: int, after: int) -> bool:
    """A second verb takes the form of the first: `nocks an arrow and fires`."""
    verbs = [tag.text for tag in s.tags if tag.verb or (tag.terminal == "STATE" and s.narrating)]
    same = any(x.endswith(end) and s.key(after).endswith(end) for x in verbs for end in ("s", "ed"))
    return same and not _is_plural_noun(s, at, after)


def _is_plural_noun(s: Scan, at: int, after: int) -> bool:
    """`packs ropes, hooks and nails`; or `…, tears in her eyes`, with no `and` to come."""
    classes, following = s.classes(after), s.key(after + 1)
    listed = s.key(at - 1).endswith("s") and following in (",", "and") and "t" in classes
    placed = classes[:1] == "n" and following in ("in", "on", "at")
    return listed or (placed and s.key(at) == "," and "and" not in s.keys[at:])


def _tag_brandished(s: Scan, at: int) -> bool:
    """`lunges, her spear darting at the eel` names the blow's tool; if so, this tags it."""
    noun = at + s.tag_length("DETERMINER", at)
    striking = s.verb and s.verb.sense.intent == "attack"
    if not (striking and s.is_listed("weapons", noun)):
        return False
    s.emit("WITH", 1, "with")
    tag_name(s, noun)
    while not s.ends_noun(s.at):
        s.skip()
    return True


def _turns_to_scene(s: Scan, at: int) -> bool:
    """`…and the rope snaps`. In a command, `and the iron bars` is far likelier a list."""
    told = s.key(at) == "it" or any(tag.terminal in ("SUBJECT", "STATE") for tag in s.tags)
    return told and not s.asking and bool(scenery_length(s, at))
