"""A reading in plain words, to show before Enter or to choose by."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.talk import listeners
from sixrealms.language.moves import Correction, Deed, Move, Query, Reading, Role, Speech
from sixrealms.world.message import Argument, Message, Named, say

_SHOWN = (Role.TARGET, Role.TO, Role.TOOL)


def of(finder: Finder, memory: Memory, reading: Reading) -> Message | None:
    told = [x for move in reading.moves if (x := _move(finder, memory, move))]
    whole = told[0] if told else None
    for each in told[1:]:
        whole = say("meaning.then", first=whole or "", second=each)
    return whole


def _move(finder: Finder, memory: Memory, move: Move) -> Message | None:
    match move:
        case Deed():
            return _deed(finder, move)
        case Speech():
            return _speech(finder, memory, move)
        case Query():
            return say("meaning.odds" if move.deeds else "meaning.query")
        case Correction():
            return say("meaning.correction")
    return None


def _deed(finder: Finder, deed: Deed) -> Message:
    if deed.intent == "unknown":
        return say("quoted", words=deed.verb)
    things = list[Argument]()
    for phrase in (x for role in _SHOWN for x in deed.all(role) if x.text and not x.in_speech):
        found = [] if phrase.pronoun else finder.find(phrase, finder.within_reach(), loosely=True)
        things.append(Named(found[0]) if found else say("quoted", words=phrase.text))
    things += [say(f"direction.{deed.direction}")] if deed.direction in finder.world.exits() else []
    intent = say(f"intent.{deed.intent}")
    return say("title.things", intent=intent, things=tuple(things)) if things else intent


def _speech(finder: Finder, memory: Memory, speech: Speech) -> Message:
    listener, demands = listeners.likeliest(finder, memory, speech), speech.demands
    if not listener:
        return say("meaning.aloud") if speech.bare else _deed(finder, speech.saying)
    if demands:
        return say("meaning.request", it=Named(listener), deed=_deed(finder, demands[0]))
    if speech.saying.intent == "talk":
        return say("meaning.speech", it=Named(listener))
    return say(
        "title.things", intent=say(f"intent.{speech.saying.intent}"), things=(Named(listener),)
    )
