"""What the field, the gear and the round make of an attempt. Nothing here changes the world."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.field import Cell, apart
from sixrealms.rules.combat.sides import enemies, foes
from sixrealms.rules.path import positioning
from sixrealms.rules.path.dice_pools import aimed_at
from sixrealms.rules.path.numbers import GearSpec
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.protocol import Barred, Task
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_MOST_GANGED = 4
_SEEN_IN_THE_DARK = 10
_CANT_CARRY = 4  # loads over
_MODES = {"double-tap": 2, "burst": 3}


def gear_of(stats: Stats, attempt: Attempt) -> GearSpec:
    if attempt.intent == "cast":
        return stats.numbers.spell
    tool = attempt.roles.get("tool")
    if tool and stats.world.is_(tool, T.RANGED) and "melee" in attempt.blow:
        return GearSpec()  # swung like a stick
    return stats.gear(tool)


def edges(stats: Stats, attempt: Attempt) -> list[str]:
    tool = attempt.roles.get("tool")
    sharp = tool and stats.world.is_(tool, T.SHARP)
    return [*gear_of(stats, attempt).edges] or ["cutting" if sharp else "blunt"]


def mode_of(attempt: Attempt) -> str | None:
    return next((each for each in (*_MODES, "automatic") if each in attempt.manners), None)


def shots(stats: Stats, attempt: Attempt) -> int:
    """How many rounds an attack spends."""
    rate, mode = gear_of(stats, attempt).rate, mode_of(attempt)
    if attempt.method == "suppress":
        return rate * 3
    return rate if mode == "automatic" else _MODES.get(mode or "", 1)


def size_up(stats: Stats, attempt: Attempt, task: Task | None) -> Attempt:
    world, actor, target = stats.world, attempt.actor, attempt.roles.get("target")
    if actor == HERO:
        _check_load(stats, attempt)
    if attempt.method == "suppress":
        _check_weapon(stats, replace(attempt, manners={"automatic": ""}))
    if not task:
        return attempt
    if task.approach == "leaping" and target and _far_from_the_edge(stats, actor, target):
        return Attempt("go", "run", {"target": target})
    spare = stats.bonus("actions", actor) if attempt.intent == "attack" else 0
    blow = {
        "extra": attempt.actions - 1 - spare,
        "load": stats.overload() if actor == HERO else 0,
        "running": int(world.is_(actor, T.RAN)),
    }
    if task.difficulty == "block" and target:
        if stats.newly(actor, T.DAZED):
            raise Barred(say("fight.dazed"))
        ranged = task.approach in stats.numbers.ranged and "touch" not in attempt.labels
        blow["ranged" if ranged else "melee"] = 1
        attempt = replace(attempt, blow=blow)
        if target in stats.field.cells and target != actor:
            found = _shot(stats, attempt, target) if ranged else _swing(stats, attempt, target)
            if found is None:  # too far to strike this turn, so it is a run
                return Attempt("go", "run", {"target": target}, (target,))
            blow |= found
        blow |= _weapon(stats, attempt, target)
    return replace(attempt, blow={name: number for name, number in blow.items() if number > 0})


def _far_from_the_edge(stats: Stats, leaper: str, gap: str) -> bool:
    """In a fight, getting to a gap may take a turn of its own."""
    if gap not in stats.field.cells or not foes(stats.world):
        return False
    (edge, _), (at, _) = stats.field.cells[gap], stats.field.cells[leaper]
    across = edge - at if at < edge else at - edge - stats.world.number(gap, T.BREADTH) + 1
    return across > max(positioning.moves_left(stats, leaper), 1)


def _check_load(stats: Stats, attempt: Attempt) -> None:
    world, target = stats.world, attempt.roles.get("target")
    taking = attempt.intent in ("take", "steal", "equip") and target and world.is_(target, T.ITEM)
    if taking and target and HERO not in world.holders(target):
        if stats.overload(stats.weight(target)) > _CANT_CARRY:
            raise Barred(say("path.load.lift", it=Named(target)))
    elif attempt.intent in ("go", "flee", "traverse") and stats.overload() >= _CANT_CARRY:
        raise Barred(say("path.load.stuck"))


def _swing(stats: Stats, attempt: Attempt, target: str) -> dict[str, int] | None:
    field, actor, reach = stats.field, attempt.actor, gear_of(stats, attempt).reach
    route = positioning.to_strike(stats, actor, target, reach)
    cell = route.end
    short = route.cost - positioning.moves_left(stats, actor) if foes(stats.world) else 0
    if route.cost and stats.world.is_(actor, T.ROOTED):
        raise Barred(say("fight.rooted"))
    far = field.gap(actor, cell, target)
    if far > reach and not route.cost:
        raise Barred(say("fight.no-way", it=Named(target)))
    if far > reach or short > positioning.RUNNING_DIE * positioning.may_run(stats, actor):
        return None
    beside = positioning.helpers(stats, actor)
    able = not stats.world.is_(actor, T.FLAT_FOOTED)
    return {
        "running": int(short > 0 or stats.world.is_(actor, T.RAN)),
        "flanking": int(able and field.flanks(cell, target, beside)),
        "gang": min(sum(field.distance(each, target) == 1 for each in beside), _MOST_GANGED),
        "reach": int(reach > 1),
        "unarmed": int(_armed_blow(stats, attempt) and not stats.armed(target)),
    }


def _armed_blow(stats: Stats, attempt: Attempt) -> bool:
    tool = attempt.roles.get("tool")
    if attempt.intent != "attack" or not stats.world.is_(attempt.roles["target"], T.CREATURE):
        return False
    return (
        stats.world.is_(tool, T.WEAPON)
        if tool
        else attempt.actor != HERO and stats.armed(attempt.actor)
    )


def _shot(stats: Stats, attempt: Attempt, target: str) -> dict[str, int]:
    world, field, actor, gear = stats.world, stats.field, attempt.actor, gear_of(stats, attempt)
    far, it = field.distance(actor, target), Named(target)
    short, medium, long = gear.range or stats.numbers.thrown
    if attempt.intent == "throw" and not foes(world):
        far = min(far, short)  # before a fight there is time to walk up
    if far > long:
        raise Barred(say("fight.far", it=it, cells=far, most=long))
    if _is_lost_in_the_dark(stats, actor, target, far):
        raise Barred(say("fight.unseen", it=it))
    close = [each for each in enemies(stats.world, actor) if field.distance(actor, each) == 1]
    tool = attempt.roles.get("tool")
    engaged = bool(close and tool and world.is_(tool, T.RANGED))
    if engaged and tool and gear.hands > 1:
        raise Barred(say("fight.engaged", tool=Named(tool), it=Named(close[0])))
    moved = world.number(actor, T.STEPS) > 0
    return {
        "medium": int(short < far <= medium),
        "long": int(far > medium),
        "engaged": int(engaged),
        "moved": int(moved),
        "snap": int(gear.snap and moved),
        "recoil": int(mode_of(attempt) == "automatic"),
        **({} if gear.blast else cover(stats, field.cells[actor], target)),
    }


def _is_lost_in_the_dark(stats: Stats, actor: str, target: str, far: int) -> bool:
    world = stats.world
    lit = any(world.is_(each, T.BRIGHT) for each in world.around())
    if not world.is_(world.here, T.DARK) or lit or world.is_(actor, T.NIGHT_EYED):
        return False
    silent = world.is_(world.here, T.PITCH_DARK) and not world.is_(target, T.HOSTILE)
    return far > _SEEN_IN_THE_DARK or silent


def cover(stats: Stats, start: Cell, target: str) -> dict[str, int]:
    world, end = stats.world, stats.field.cells[target]
    screen, tags = stats.field.screen(start, end), world.tags(target)
    if not screen or screen == target:
        return {"good-cover": int(T.PRONE in tags and apart(start, end) > 1)}
    if world.is_(screen, T.SCREEN):
        return {"obstacle": stats.first_of(screen, stats.numbers.obstacles)}
    high, low = world.is_(screen, T.HIGH), not tags.isdisjoint((T.PRONE, T.CROUCHING, T.SHELTERING))
    return {("half-cover", "good-cover", "barely-visible")[high + low]: 1}


def _weapon(stats: Stats, attempt: Attempt, target: str) -> dict[str, int]:
    world, actor, gear = stats.world, attempt.actor, gear_of(stats, attempt)
    _check_weapon(stats, attempt)
    piece = stats.worn(target, aimed_at(attempt))
    futile = piece and stats.gear(piece).heavy and not gear.heavy and "gap" not in attempt.manners
    if futile and piece and actor == HERO and attempt.intent == "attack":
        raise Barred(say("fight.heavy", it=Named(piece)))
    tripod = any(world.is_(each, T.TRIPOD) for each in world.carried(actor))
    steady = tripod and "ranged" in attempt.blow and not world.number(actor, T.STEPS)
    strength = stats.score(actor, "strength") + stats.bonus("load", actor)
    return {
        "short": 0 if steady else gear.strength - strength,
        "blunt": int("blunt" in edges(stats, attempt)),
    }


def _check_weapon(stats: Stats, attempt: Attempt) -> None:
    tool, mode, gear = attempt.roles.get("tool"), mode_of(attempt), gear_of(stats, attempt)
    if not tool or not stats.world.is_(tool, T.RANGED) or "melee" in attempt.blow:
        return
    if mode and not (gear.rate > 1 if mode == "automatic" else mode in gear.modes):
        raise Barred(say(f"fight.no-{mode}", it=Named(tool)))
    ready = stats.rounds(attempt.actor, tool)
    if ready is not None and ready < shots(stats, attempt):
        heap = stats.ammunition(attempt.actor, tool)
        enough = not gear.calibre or (
            heap and stats.world.things[heap].count >= shots(stats, attempt)
        )
        raise Barred(say("fight.unloaded" if enough else "fight.no-ammunition", it=Named(tool)))
