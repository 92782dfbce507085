"""Names that are called out: one that the reader didn't know for a name, or one from next door."""

import re
from functools import partial

from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.land import routes
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.language.moves import Deed, Phrase, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.world import World

_SET_OFF = re.compile(r"^(\w+)(?:-\w)*[,!]|, (\w+)[.!?]")
_BECKONING = ("enter", "follow", "approach")  # methods


def _is_someones(finder: Finder, name: Phrase, opens: bool) -> bool:
    """Of anyone here; or, as the first word, the name of someone who has been heard of."""
    world = finder.world
    if any(world.is_(x, T.PERSON) for x in finder.named_by(name.head)):
        return True
    if not opens or not name.head.istitle() or finder.named_by(name.head):
        return False
    known = finder.find(name, [*finder.acquaintances(), *finder.spoken_of()], loosely=True)
    return any(world.is_(x, T.PERSON) for x in known) or bool(_next_door(finder, name))


def with_its_call(finder: Finder, speech: Speech) -> Speech:
    """The reader knows only the names of those who are here, and not all of their callings."""
    if speech.called or not speech.bare:
        return speech
    for opening, closing in _SET_OFF.findall(speech.saying.speech or ""):
        name = Phrase(opening or closing, opening or closing)
        if _is_someones(finder, name, bool(opening)):
            return replace(speech, called=name)
    return speech


def _within_earshot(world: World) -> list[str]:
    """A hex's neighbour is leagues away."""
    ways = ((x, end) for x, end in routes.ways_from(world, world.here) if end != world.here)
    open_ = (end for way, end in ways if not world.is_(way, T.CLOSED))
    near = (x for x in open_ if not (world.is_(x, T.HEX) and world.is_(world.here, T.HEX)))
    people = (x for place in near for x in world.contents(place) if world.is_(x, T.PERSON))
    return [x for x in people if world.tags(x).isdisjoint((T.UNAWARE, T.HOSTILE, T.DEAD))]


def _next_door(finder: Finder, name: Phrase) -> str | None:
    heard = [x for x in _within_earshot(finder.world) if finder.is_seen(x)]
    return next(iter(finder.find(name, heard, loosely=True)), None)


def _beckons(deed: Deed) -> bool:
    return deed.gist.has("along", "beckoning") or deed.method in _BECKONING


def _come(table: Table, person: str) -> None:
    table.clear(person, T.WAITING)
    movement.move(table, person, table.world.here)
    table.say("call.comes", it=Named(person))


def from_afar(judge: Judge, speech: Speech) -> Step | None:
    """A companion in the next room comes when called. Anyone else there calls back."""
    finder, world = judge.referents.finder, judge.referents.world
    if not speech.called or finder.creatures(speech.called, loosely=True):
        return None
    if finder.is_a_pet_name(speech.called.head) or not (who := _next_door(finder, speech.called)):
        return None
    if not any(map(_beckons, speech.demands)) and not speech.saying.gist.has("hallooing"):
        return None
    told = say("call.answered", it=Named(who), place=Named(world.place_of(who)))
    step = narrated.step(judge.referents, speech.saying, told)
    if world.is_(who, T.COMPANION) and not world.is_(who, T.BOUND):
        come = partial(_come, finder.table, who)
        return replace(step, then=lambda _: come())
    return step
