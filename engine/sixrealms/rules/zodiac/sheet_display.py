"""Showing the hero's sheet, a piece of gear, or a creature that has been identified."""

from collections import Counter
from typing import Any

from sixrealms.rules.zodiac import birth, descriptions, life_display, spoils, wounds
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.damage import DEFENCES
from sixrealms.rules.zodiac.sheet import ZodiacSheet
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, Translated, any_of
from sixrealms.world.things import HERO, link


def record(book: Book, sheet: ZodiacSheet) -> dict[str, Any]:
    """A new hero's. `mana` is the base, before any weapon's."""
    numbers, start, adds = book.numbers, sheet["start"], Counter[str]()
    for kind in filter(None, [start["weapon"], *start["gear"]]):
        adds.update(book.gear[kind].adds)
    archetype = numbers.bloods[sheet["blood"] - 1].archetype
    soul = numbers.soul[sheet["levels"]["soul"] - 1] * (1 + (archetype == "trickster"))
    return {
        "sign": sheet["sign"],
        "blood": sheet["blood"],
        "rhesus": sheet["rhesus"],
        "archetype": archetype,
        "characteristics": sheet["scores"],
        "health": numbers.health[sheet["levels"]["health"] - 1] + adds["health"],
        "soul": soul + adds["soul"],
        "mana": 2 * sheet["scores"][sheet["source"]],
        "signs": {name: level for name, level in sheet["levels"].items() if name in numbers.signs},
        "speciality": numbers.signs[sheet["sign"]].speciality,
        "aspect": sheet["aspect"],
        "weapon": start["weapon"],
        "gear": start["gear"],
        "gold": start["gold"],
        "defences": {name: adds[name] for name in DEFENCES if adds[name]},
        "race": sheet["life"]["race"],
        "covers": sheet["life"]["covers"],
        "against": sheet["life"]["against"],
    }


def life(stats: Stats) -> list[Message]:
    sheet, names = stats.sheet, stats.content.approaches
    told = [word("name", name=Translated(sheet["biography"]))] * bool(sheet["biography"])
    fixed = sheet["signatures"].items()
    acts = tuple(
        word("signature.act", ground=names[x].name, terms=word(f"terms.{y}")) for x, y in fixed
    )
    return [
        *told,
        *life_display.recite(stats.book, sheet["life"]),
        *[word("life.signatures", things=acts)] * bool(acts),
    ]


def describe(stats: Stats) -> list[Message]:
    sheet, book = stats.sheet, stats.book
    others = {
        x: stats.level_in(x) for x in sheet["levels"] if x in book.numbers.signs and x != stats.sign
    }
    lines = [
        descriptions.blood(book, sheet["blood"], sheet["rhesus"]),
        descriptions.sign(book, sheet),
        word("sheet.signs", things=descriptions.pairs(others)),
        descriptions.scores({name: stats.score(name) for name in birth.CHARACTERISTICS}),
    ]
    if not stats.world.is_(HERO, T.SOUL):  # not yet in any world
        made = record(book, sheet)
        kit = tuple(any_of(kind) for kind in (made["weapon"], *made["gear"]))
        numbers = {name: made[name] for name in ("soul", "mana")} | made["defences"]
        return [*lines, descriptions.scores(numbers), word("sheet.gear", things=kit), *life(stats)]
    guards = descriptions.pairs({"speed": stats.speed(HERO), **stats.defences(HERO)})
    lines.append(word("line", things=(*wounds.pools(stats)[1:], *guards)))
    if equipped := tuple(map(Named, stats.equipped())):
        lines.append(word("sheet.gear", things=equipped))
    usable = tuple(book.name("techniques", id) for id in stats.at_hand())
    lines.append(
        word(
            "sheet.techniques" if usable else "sheet.aspect",
            aspect=word(sheet["aspect"]),
            things=usable,
        )
    )
    if sheet["title"]:
        lines.append(word("sheet.title", title=title(stats, sheet["title"])))
    return [*lines, *life(stats)[bool(sheet["biography"]) :], word("sheet.more")]


def title(stats: Stats, id: str) -> Message:
    notes = descriptions.adds(stats.numbers.titles[id].adds)
    return word("noted", name=stats.book.name("titles", id), notes=notes)


def creature(stats: Stats, id: str) -> Message:
    """All but its attacks and techniques."""
    profile, world = stats.profile(id), stats.world
    most = world.number(id, T.FULL_HEALTH) or profile.health
    now = world.number(id, T.HEALTH) if world.is_(id, T.HEALTH) else most
    notes = (
        word("gear.level", level=profile.level),
        word(f"sort.{profile.type}"),
        *[word("leader")] * profile.leader,
        word(profile.sign),
        word("pool", what=word("health"), now=now, most=most),
        *descriptions.pairs({"speed": profile.speed, **stats.defences(id)}),
        word("worth", experience=profile.experience, units=profile.units),
    )
    return word("creature", it=Named(id), notes=notes)


def appraise(stats: Stats, thing: str) -> Message | None:
    world = stats.world
    if world.is_(thing, T.CREATURE):
        return (
            creature(stats, thing) if world.is_(thing, T.IDENTIFIED) or not stats.has_hero else None
        )
    if not (gear := stats.gear(thing)):
        return None
    notes = [*descriptions.gear(stats.book, gear)]
    for charm in world.related(thing, T.CHARM):
        notes += [word(f"charm.{charm}")] * world.number(thing, link(T.CHARM, charm))
    if id := spoils.lesson(stats, thing):
        price = stats.book.techniques[id].units
        notes.append(word("progress", units=world.number(thing, T.UNITS), price=price))
    return word("appraisal", notes=tuple(notes))
