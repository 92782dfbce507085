"""Showing a hero's sheet, and the numbers of a piece of gear."""

from typing import Any

from sixrealms.rules.path import cliches, hero
from sixrealms.rules.path.sheet import Cliche, PathSheet
from sixrealms.rules.path.stats import Stats
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, Translated, any_of, say
from sixrealms.world.things import HERO

_PLAIN = ("armour", "block", "piercing", "blast", "strength")


def _cliche(stats: Stats, sphere: str, cliche: Cliche) -> Message:
    def ground(name: str) -> Message:
        shown = cliches.special_name(stats.content, name)
        if name not in cliche["specialisations"]:
            return shown
        return say(
            "path.disabled" if name in stats.sheet["disabled"] else "path.special", name=shown
        )

    return say(
        "path.cliche",
        name=Translated(cliche["name"]),
        level=cliche["level"],
        sphere=say(f"sphere.{sphere}"),
        ground=(
            *map(ground, dict.fromkeys([*cliche["covers"], *cliche["specialisations"]])),
            *(say(f"knack.{x}.name") for x in cliches.knacks_of(cliche)),
        ),
    )


def describe(stats: Stats) -> list[Message]:
    sheet = stats.sheet
    lines = [_cliche(stats, sphere, cliche) for sphere, cliche in hero.cliches(sheet).items()]
    pairs = hero.pairs(sheet["attributes"], sheet["key"])
    derived = {"speed": stats.speed(HERO), "charm": sheet["charm"]}
    lines.append(say("path.numbers", **sheet["attributes"], **pairs, **derived))
    lines.append(
        say(
            "path.fighting",
            block=stats.guard(HERO) + stats.armour(HERO),
            toughness=stats.toughness(HERO),
            load=round(stats.burden()),
            free=stats.free_load(),
            level=sheet["level"],
            rises=sheet["rises"],
            needed=stats.numbers.rises_per_level,
        )
    )
    return lines + ([say("perk.how", count=sheet["perks"])] if sheet["perks"] else [])


def record(sheet: PathSheet, lang: str, health: int) -> dict[str, Any]:
    pairs = hero.pairs(sheet["attributes"], sheet["key"])
    listed = [
        {
            "sphere": sphere,
            "name": each["name"][lang],
            "level": each["level"],
            "covers": each["covers"],
            "specialisations": each["specialisations"],
            "domain": each["domain"],
            "experience": each["experience"],
        }
        for sphere, each in hero.cliches(sheet).items()
    ]
    derived = {"health": health, "speed": sheet["speed"], "charm": sheet["charm"]}
    shown = {"attributes": sheet["attributes"], "key": sheet["key"], "pairs": pairs}
    return shown | {"cliches": listed, "toughness": pairs["mettle"]} | derived


def appraise(stats: Stats, thing: str) -> Message | None:
    world, gear = stats.world, stats.gear(thing)
    parts: list[Argument] = []
    if gear.die:
        parts.append(say("gear.die", dice=f"{gear.dice if gear.dice > 1 else ''}d{gear.die}"))
    parts += [
        say(f"gear.{name}", amount=getattr(gear, name)) for name in _PLAIN if getattr(gear, name)
    ]
    parts += [say("gear.covers", parts=tuple(say(f"body.{x}") for x in gear.covers))] * bool(
        gear.covers
    )
    parts += [say("gear.range", cells="/".join(map(str, gear.range or ())))] * bool(gear.range)
    parts += [
        say(f"gear.{x}", amount=getattr(gear, x))
        for x in ("rate", "reach", "hands")
        if getattr(gear, x) > 1
    ]
    parts += [
        say(f"gear.{x}") for x in (*gear.modes, *["heavy"] * gear.heavy, *["snap"] * gear.snap)
    ]
    if gear.shots:
        ready = gear.shots - world.number(thing, T.FIRED)
        parts.append(say("gear.shots", ready=ready, shots=gear.shots, amount=gear.reload))
    if gear.calibre:
        parts.append(say("gear.calibre", it=any_of(gear.calibre)))
    if gear.durability:
        left = max(gear.durability - world.number(thing, T.WEAR), 0)
        parts.append(say("gear.durability", left=left, amount=gear.durability))
    return (
        say("gear.numbers", parts=tuple(parts), weight=f"{stats.weight(thing):.3g}")
        if parts
        else None
    )
