"""How things stand, as plain data. It holds nothing that the hero doesn't know."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sixrealms.gm.deeds import challenges
from sixrealms.gm.land import sky
from sixrealms.gm.queries import descriptions, story_facts
from sixrealms.gm.story import hints
from sixrealms.narration.narrator import Line
from sixrealms.session import choices, maps
from sixrealms.session.campaign import Campaign
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Named, Translated, say
from sixrealms.world.things import HERO

_QUOTED = re.compile(r'[“«"]([^”»"]+)[”»"]')


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    lines: tuple[Line, ...]  # as `look` shows it


@dataclass(frozen=True)
class Thing:
    id: str
    name: str
    count: int
    traits: tuple[str, ...]
    holder: str | None  # the id of what holds it; none if it is simply here
    part: bool  # of its holder
    scenery: bool
    creature: bool
    hostile: bool


@dataclass(frozen=True)
class Exit:
    direction: str  # an id, such as `north`
    name: str  # of the door or the place that lies that way
    line: str


@dataclass(frozen=True)
class Hint:
    text: str
    lines: tuple[str, ...]  # those that it quotes, ready to be typed


@dataclass(frozen=True)
class View:
    turn: int
    ended: str | None
    hero: str
    health: int
    full_health: int
    status: tuple[str, ...]  # the parts of a status line
    place: Place
    things: tuple[Thing, ...]
    exits: tuple[Exit, ...]
    pack: tuple[Thing, ...]
    sheet: tuple[Line, ...]
    goals: tuple[str, ...]
    hints: tuple[Hint, ...]  # the most urgent first
    map: maps.Map
    question: choices.Question | None
    shows_health: bool = True  # a scenario may do without it


@dataclass(frozen=True)
class Glance:
    """The parts of a view that are quick to work out."""

    place: str  # its id
    status: tuple[str, ...]
    goals: tuple[str, ...]
    hints: tuple[Hint, ...]
    question: choices.Question | None


def of(campaign: Campaign) -> View:
    world, voice = campaign.table.world, campaign.narrator.voice
    seen = [thing for thing in world.around(known=True) if thing != HERO]
    carried = [thing for thing in seen if HERO in world.holders(thing)]
    brief = glance(campaign)
    name = voice.render(say("place.name", it=Named(world.here)), sentence=True)
    return View(
        turn=campaign.turn,
        ended=world.result,
        hero=voice.render(say("name", name=Translated(world.fact("hero")))),
        health=max(world.number(HERO, T.HEALTH), 0),
        full_health=world.number(HERO, T.FULL_HEALTH),
        status=brief.status,
        place=Place(world.here, name, campaign.shown(descriptions.place)),
        things=tuple(_thing(campaign, id) for id in seen if id not in carried),
        exits=tuple(_exits(campaign)),
        pack=tuple(_thing(campaign, id) for id in carried),
        sheet=campaign.shown(descriptions.sheet),
        goals=brief.goals,
        hints=brief.hints,
        map=maps.of(campaign),
        question=brief.question,
        shows_health="health" not in campaign.table.content.without,
    )


def glance(campaign: Campaign) -> Glance:
    world = campaign.table.world
    lines = () if world.result else campaign.shown(hints.goals)
    hinted = [line for line in lines if line.spans and line.spans[0][0] == "hint"]
    return Glance(
        place=world.here,
        status=_status(campaign),
        goals=tuple(line.text for line in lines if line.text and line not in hinted),
        hints=tuple(Hint(line.text, tuple(_QUOTED.findall(line.text))) for line in hinted),
        question=choices.of(campaign),
    )


def _status(campaign: Campaign) -> tuple[str, ...]:
    table = campaign.table
    parts = [
        say("name", name=Translated(table.world.fact("hero"))),
        *([] if "health" in table.content.without else [descriptions.condition(table)]),
        say("place.name", it=Named(table.world.here)),
        say("status.turn", turn=campaign.turn),
    ]
    if table.content.story.atlas:
        parts.append(say("status.day", day=sky.day(table.world)))
    parts += story_facts.status(table)
    if challenge := challenges.active(table):
        parts.append(say("status.challenge", **challenges.standing(table, challenge).args))
    return tuple(campaign.narrator.voice.render(part, sentence=True) for part in parts)


def _thing(campaign: Campaign, id: str) -> Thing:
    table, world = campaign.table, campaign.table.world
    holder, tags = world.things[id].holder, world.tags(id, known=True)
    return Thing(
        id=id,
        name=campaign.name_of(id),
        count=world.things[id].count,
        traits=tuple(map(campaign.narrator.voice.render, descriptions.traits(table, id))),
        # A door may be held by the place on its other side, which the hero hasn't seen.
        holder=holder if holder and world.sees(holder) else None,
        part=bool(world.whole(id)),
        scenery=T.SCENERY in tags,
        creature=T.CREATURE in tags,
        hostile=T.HOSTILE in tags,
    )


def _exits(campaign: Campaign) -> Iterator[Exit]:
    world = campaign.table.world
    for direction, way in world.exits().items():
        if not world.is_(way, T.CONCEALED):
            named = ids.any_id(world.things[way].kind) if world.is_(way, T.WILD) else way
            line = campaign.narrator.voice.render(say(f"direction.{direction}"))
            yield Exit(direction, campaign.name_of(named), line)
