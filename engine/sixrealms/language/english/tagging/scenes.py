"""Clauses whose subject is a thing: `the hinges groan`, `her spear finds its mark`."""

from sixrealms.language.english.tagging.reports import tag_state
from sixrealms.language.english.tagging.scan import (
    Scan,
)
from sixrealms.language.english.tagging.verbs import verb_at
from sixrealms.language.lexicon import Sense
from sixrealms.language.tagger import Verb

_FLYING = ("at", "toward", "towards", "into", "through", "across")


def open_scene(s: Scan, length: int) -> bool:
    """What a limb, a weapon or a spell does, its owner does. The rest only happens."""
    words, verb = range(s.at, s.at + length), s.past_small_words(s.at + length)
    head = next((at - 1 for at in words if s.key(at) == "of"), words[-1])
    sense = _owners_act(s, words, head, verb)
    if not sense:
        s.scene = s.last in ("", "THEN")
        tag_state(s, 0)
        tag_name(s, head)
        s.at = verb + 1
        return True
    if sense.intent == "attack" and s.is_listed("weapons", head):
        s.emit("WITH", 0, "with")
        tag_name(s, head)
    s.at = verb
    return s.emit_verb(Verb(s.key(verb), sense), [])


def _owners_act(s: Scan, words: range, head: int, verb: int) -> Sense | None:
    if s.is_state(verb):
        return None
    owned = s.key(s.at) in ("his", "her", "their") or s.key(s.at + 1) == "'s"
    acts, flying = owned and not s.is_past(verb), _flies_at_something(s, head, verb)
    told = s.narrating or not {"his", "her"}.isdisjoint(s.keys)
    magic = flying and told and any(s.is_listed("magic", at) for at in words)
    if magic or (acts and s.key(head) == "spell"):
        return Sense("cast", "spell")
    if (flying and s.is_listed("weapons", head)) or (acts and s.is_listed("blows", head)):
        return Sense("attack", "strike")
    return Sense("gesture", "emote") if owned and s.is_listed("body", head) else None


def _flies_at_something(s: Scan, head: int, verb: int) -> bool:
    later = (verb_at(s, x + 1) for x in range(verb, len(s.keys)) if s.keys[x] == "and")
    hits = any(x and x[0].sense.intent == "attack" for x in (verb_at(s, verb), *later))
    hits = hits or (s.is_listed("weapons", head) and s.is_listed("striking", verb))
    return (hits or any(x in _FLYING for x in s.keys[verb:])) and "you" not in s.keys


def tag_name(s: Scan, head: int) -> None:
    s.at = head
    s.emit("NOUN")
