"""Laying out a new campaign, and telling a player where things stand."""

from sixrealms.gm.land import atlas, gates
from sixrealms.gm.queries import descriptions, story_facts
from sixrealms.gm.story import hints
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import schedules
from sixrealms.gm.time.clock import settle
from sixrealms.rules.protocol import Sheet
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Translated
from sixrealms.world.things import HERO, link


def lay_out(table: Table, sheet: Sheet, strict: bool = False) -> None:
    for id, (pattern, holder, position) in table.content.opening.items():
        table.make(id, pattern, holder, position)
    for topic in table.content.hero.knows:
        table.mark(HERO, link(T.KNOWS, topic))
    atlas.pin(table)
    table.emit(Noted("sheet", sheet))
    table.emit(Noted("strict", strict or None))


def begin(table: Table, name: dict[str, str], gender: str) -> None:
    world, content = table.world, table.content
    table.emit(Noted("hero", name))
    table.mark(HERO, T.FEMALE if gender == "f" else T.MALE)
    for trait in table.rules.gifts(world.fact("sheet")):
        table.mark(HERO, trait)
    table.emit(Noted("callings", table.rules.callings(world.fact("sheet"))))
    table.rules.outfit(table)
    health = table.rules.full_health(world, HERO, table.dice)
    table.mark(HERO, T.FULL_HEALTH, health)
    table.mark(HERO, T.HEALTH, health)
    table.take_events()
    table.tell(content.title.first(table.scene, {}), "title")
    story_facts.byline(table)
    for message in content.intro.every(table.scene, {}):
        table.tell(message)
    table.mark(world.here, T.VISITED)
    gates.adjust(table)
    schedules.keep(table, watched=False)
    if not content.story.atlas or content.things[world.here].text:
        movement.arrive(table)  # a bare first place only leads on to the map
    settle(table)
    descriptions.goal(table)


def recap(table: Table, turn: int, last_line: str) -> None:
    hero, health = Translated(table.world.fact("hero")), descriptions.condition(table)
    key = "recap.plain" if "health" in table.content.without else "recap"
    table.say(key, "notice", hero=hero, turn=turn, health=health)
    if last_line:
        table.say("recap.last", "aside", line=last_line)
    descriptions.place(table)
    if table.world.result:
        table.say("ended.already", "notice")
    else:
        hints.goals(table)
