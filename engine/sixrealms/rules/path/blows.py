"""Blows: what one spends, and what it does when it lands or goes astray."""

from functools import reduce

from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat import guards, specials
from sixrealms.rules.path import circumstances, dice_pools, growth, wounds
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.protocol import Task
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link

_STONE_RESISTS = 20
_DEADLY = 1.5  # times a foe's mean damage: the Health at which its next blow may well be the last


def plan(stats: Stats, actor: str, target: str, weapon: str | None, *manners: str) -> Task:
    """An attack that nobody typed. May raise Barred."""
    world = stats.world
    shoots = world.is_(weapon, T.RANGED) if weapon else "spit" in manners
    throws = bool(stats.gear(weapon).blast) and not shoots
    melee = "blades" if weapon and world.is_(weapon, T.BLADE) else "hafts" if weapon else "brawling"
    approach = "shooting" if shoots else "throwing" if throws else melee
    roles = {"actor": actor, "target": target} | ({"tool": weapon} if weapon else {})
    attempt = Attempt(
        "grapple" if "grab" in manners else "attack",
        "shoot" if shoots or throws else "strike",
        roles,
        manners=dict.fromkeys(manners, ""),
        labels=frozenset([approach, "combat"]),
    )
    task = Task(approach, "block", attempt)
    return replace(task, attempt=circumstances.size_up(stats, attempt, task))


def damage_dice(stats: Stats, attempt: Attempt) -> tuple[str, list[int]]:
    """The attribute, and the sides of its die and then of the weapon's."""
    world, actor, tool = stats.world, attempt.actor, attempt.roles.get("tool")
    gear, attribute = (
        circumstances.gear_of(stats, attempt),
        "agility" if "ranged" in attempt.blow else "strength",
    )
    own = (
        stats.score(actor, attribute)
        if actor == HERO
        else (stats.score(actor, "strength") + 1) // 2
    )
    die = gear.die
    if tool and attempt.intent != "cast" and (not die or world.is_(tool, T.BROKEN)):
        die = 0 if gear.inflicts else stats.first_of(tool, stats.numbers.makeshift)
    elif not tool and actor != HERO and not world.is_(actor, T.DISARMED):
        die = stats.rank(actor).weapon
    return attribute, [max(own, 2), *([die] * gear.dice if die else [])]


def mean_damage(stats: Stats, attempt: Attempt) -> float:
    return sum(sides / 2 + 1.2 for sides in damage_dice(stats, attempt)[1])


def _added(ref: Referee, attempt: Attempt) -> int:
    """A weakness that the hero doesn't know of still counts here."""
    found = modifiers.bearing_on("damage", ref.content, ref.world, attempt, known=False)
    return sum(each.amount for each in found)


def damage(ref: Referee, attempt: Attempt, raises: int) -> tuple[dict[str, int], str | None]:
    """Its parts by name, and the hero's attribute if its die showed its best."""
    attribute, dice = damage_dice(ref, attempt)
    purpose = f"damage/{attempt.actor}"
    rolled = [ref.dice.exploding(purpose, sides) for sides in dice]
    more = ref.dice.total(purpose, raises, 6) if raises else 0
    best = attempt.actor == HERO and rolled[0] >= dice[0]
    return _parts(ref, attempt, attribute, rolled, more), attribute if best else None


def _parts(
    ref: Referee, attempt: Attempt, attribute: str, shown: list[int], raised: int
) -> dict[str, int]:
    rest = {"sum.weapon": sum(shown[1:]), "sum.raises": raised, "sum.added": _added(ref, attempt)}
    return {attribute: shown[0]} | {name: amount for name, amount in rest.items() if amount}


def _total(parts: dict[str, int]) -> int:
    return max(sum(parts.values()), 0)


def _sum(parts: dict[str, int], amount: int) -> Message:
    """How the parts come to the amount."""
    terms = (
        say("path.sum.part", what=say(f"path.{name}"), amount=str(n).replace("-", "−"))
        for name, n in parts.items()
    )
    added = reduce(lambda one, other: say("path.sum.plus", one=one, other=other), terms)
    if amount != _total(parts):
        added = say("path.sum.altered", parts=added, total=_total(parts))
    return say("path.sum", parts=added)


def spend(ref: Referee, attempt: Attempt) -> None:
    """A shot's rounds."""
    tool, board = attempt.roles.get("tool"), ref.board
    if not tool or not ref.world.is_(tool, T.RANGED) or "melee" in attempt.blow:
        return
    count = circumstances.shots(ref, attempt)
    if ref.gear(tool).shots:
        board.add(tool, T.FIRED, count)
    if attempt.actor == HERO and (heap := ref.ammunition(HERO, tool)):
        board.applies("calibre")
        board.use_up(heap, count)


def reload(ref: Referee, creature: str, weapon: str) -> None:
    board, gear, it = ref.board, ref.gear(weapon), Named(weapon)
    if creature == HERO and gear.calibre and not ref.ammunition(HERO, weapon):
        return board.say("fight.no-ammunition", it=it)
    board.applies("reload")
    left = gear.reload + ref.bonus("reload", creature) - board.add(weapon, T.LOADING, 1)
    if left <= 0:
        board.clear(weapon, T.FIRED)
        board.clear(weapon, T.LOADING)
    key = "other" if creature != HERO else "done" if left <= 0 else "more"
    return board.say(f"reload.{key}", it=it, who=Named(creature), left=left)


def land(ref: Referee, attempt: Attempt, target: str, raises: int) -> None:
    board, world, actor = ref.board, ref.world, attempt.actor
    gear, piece = (
        circumstances.gear_of(ref, attempt),
        ref.worn(target, dice_pools.aimed_at(attempt)),
    )
    if world.is_(target, T.DEAD) or not world.is_(target, T.CREATURE):
        return None
    if piece and ref.gear(piece).heavy and "gap" not in attempt.manners:
        board.applies("heavy-weapon")
        if not gear.heavy:
            return board.say("blow.glances", it=Named(piece))
    if gear.die or not gear.inflicts:
        _harm(ref, attempt, target, raises)
    natures = [x for x in ref.numbers.inflicts if raises and specials.can(world, actor, x)]
    venom = [ref.numbers.inflicts[each] for each in natures]
    for each in natures if actor != HERO else ():
        specials.note_use(board, actor, each)
    for condition in (
        [*gear.inflicts, *venom] if world.number(target, T.HEALTH) or not gear.die else ()
    ):
        if not world.is_(target, T.DEAD):
            ref.inflict(target, condition)
    for thing in (piece, attempt.roles.get("tool")):
        _wear(ref, thing)
    return None


def _harm(ref: Referee, attempt: Attempt, target: str, raises: int) -> None:
    board, world, actor = ref.board, ref.world, attempt.actor
    now, full = wounds.health(ref, target)
    helpless = world.is_(target, T.HELPLESS) and "melee" in attempt.blow
    if helpless:
        board.applies("coup-de-grace")
        board.say("blow.coup")
        parts, best = _parts(ref, attempt, *damage_dice(ref, attempt), 6 * raises), None
    else:
        parts, best = damage(ref, attempt, raises)
    amount = _total(parts)
    if world.is_(actor, T.WEAKENED):
        amount //= 2
    if world.is_(target, T.PETRIFIED) and "blunt" not in attempt.blow:
        amount -= _STONE_RESISTS
    amount = max(amount, now if helpless and amount * 2 >= full else 0)
    # Outside a strict game, no foe fells the hero without warning.
    if target == HERO and not world.fact("strict") and not world.is_(actor, T.WARNING):
        amount = min(amount, max(now - 1, 0))
    sparing = attempt.method == "stun" or "sparing" in attempt.manners
    if not guards.stops(board, attempt, target):
        shown = _sum(parts, amount) if HERO in (actor, target) else ""
        wounds.harm(ref, target, amount, not sparing, shown)
    elif left := guards.remainder(amount):
        wounds.harm(ref, target, left, not sparing)
    if best:
        growth.rise(ref, best)


def _wear(ref: Referee, thing: str | None) -> None:
    limit = ref.gear(thing).durability
    if (
        thing
        and limit
        and not ref.world.is_(thing, T.BROKEN)
        and ref.board.add(thing, T.WEAR, 1) >= limit
    ):
        ref.board.applies("durability")
        ref.board.mark(thing, T.BROKEN, source="wear")
        ref.board.say("blow.worn-out", "danger", it=Named(thing))


def stray(ref: Referee, attempt: Attempt, roll: Roll) -> None:
    """A miss with every die showing 1 hits someone next to the target."""
    field, target = ref.field, attempt.roles.get("target")
    if roll.success or "ranged" not in attempt.blow or set(roll.faces) != {1}:
        return
    if target in field.cells and not circumstances.gear_of(ref, attempt).blast:
        cells = field.around(field.cells[str(target)])
        near = [x for cell in cells if (x := field.standing.get(cell)) and x != attempt.actor]
        if near:
            victim = ref.dice.pick("stray", near)
            ref.board.applies("bystanders")
            ref.board.say("blow.stray", "danger", it=Named(victim))
            land(ref, replace(attempt, roles={**attempt.roles, "target": victim}), victim, 0)


def more_shots(ref: Referee, attempt: Attempt, check: Check) -> None:
    """Automatic fire rolls again for each shot after the first."""
    target = attempt.roles["target"]
    ref.board.applies(*["rate-of-fire"] * ("recoil" in attempt.blow))
    check = replace(check, modifier=check.bonus, priced=(), rules=())  # the first shot showed why
    for _ in range(1, circumstances.shots(ref, attempt) if "recoil" in attempt.blow else 0):
        if not ref.world.is_(target, T.DOWNED):
            roll = ref.roll(check, attempt.actor, "blow")
            ref.board.say("shot.again.hit" if roll.success else "shot.again.miss")
            stray(ref, attempt, roll)
            if roll.success:
                land(ref, attempt, target, roll.raises)


def strike(ref: Referee, task: Task) -> None:
    """An attack that nobody typed, from where its maker stands."""
    board, attempt = ref.board, task.attempt
    actor, target = attempt.actor, attempt.roles["target"]
    check = dice_pools.check(ref, task)
    spend(ref, attempt)
    roll = ref.roll(check, actor, "blow")
    key = f"{_sort_of(ref, attempt)}.{'hit' if roll.success else 'miss'}"
    board.say(key, it=Named(actor), target=Named(target), tool=Named(attempt.roles.get("tool", "")))
    if roll.success and attempt.intent == "grapple":
        ref.inflict(target, T.HELD)
        board.mark(actor, link(T.GRIPS, target))
    elif roll.success:
        land(ref, attempt, target, roll.raises)
    stray(ref, attempt, roll)
    more_shots(ref, attempt, check)
    if "wild" in attempt.manners:
        board.mark(actor, T.RECKLESS)
    ref.board.lift(actor, T.INVISIBLE)
    if target == HERO:
        _warn(ref, attempt)


def _sort_of(ref: Referee, attempt: Attempt) -> str:
    """Which words suit the attack."""
    if attempt.intent == "grapple":
        return "grab"
    if "ranged" in attempt.blow:
        return "shot" if "tool" in attempt.roles else "spit"
    if attempt.roles["target"] != HERO:
        return "blow.own" if attempt.actor == HERO else "blow.other"
    if "tool" in attempt.roles:
        return "blow.armed"
    return "blow.beast" if ref.world.is_(attempt.actor, T.ANIMAL) else "blow"


def _warn(ref: Referee, attempt: Attempt) -> None:
    world, foe = ref.world, attempt.actor
    deadly = 0 < world.number(HERO, T.HEALTH) <= _DEADLY * mean_damage(ref, attempt)
    if deadly and not world.fact("strict") and world.tags(foe).isdisjoint((T.WARNING, T.COMPANION)):
        ref.board.mark(foe, T.WARNING)
        ref.board.say("blow.warning", "danger", it=Named(foe))


def disarm(ref: Referee, attempt: Attempt, foe: str, raises: int) -> None:
    board, held = ref.board, ref.weapons(foe)[:1]
    if ref.feat(foe, "strength", _total(damage(ref, attempt, raises)[0])).success:
        return board.say("disarm.kept", it=Named(foe))
    for weapon in held:
        board.emit(Moved(weapon, ref.world.here))
        board.clear(weapon, T.WIELDED)
    board.mark(foe, T.DISARMED, source="fight")
    return board.say(
        "disarm.dropped" if held else "disarm.done", it=Named(foe), tool=Named([*held, foe][0])
    )


def batter(ref: Referee, attempt: Attempt, thing: str) -> None:
    """Breaking a thing when time is short: plain dice against its Toughness."""
    board, world, part = ref.board, ref.world, attempt.roles.get("part")
    struck, tables = part or thing, ref.numbers.breakables
    tags = world.tags(struck)
    kind = next(x for names, x in tables.items() if tags.issuperset(names.split()))
    amount = sum(ref.dice.total("batter", 1, sides) for sides in damage_dice(ref, attempt)[1])
    amount += _added(ref, attempt)
    if set(kind.edges).isdisjoint(circumstances.edges(ref, attempt)):
        needs = tuple(say(f"edge.{edge}") for edge in kind.edges)
        return board.say("batter.wrong", it=Named(struck), edges=needs)
    broke = amount >= kind.toughness
    key = "batter.breaks" if broke else "batter.holds"
    board.say(key, it=Named(struck), amount=amount, toughness=kind.toughness)
    if broke:
        board.mark(struck, T.BROKEN, source="fight")
        board.clear(thing, T.LOCKED)
        if world.is_(thing, T.CLOSED):
            board.mark(thing, T.OPEN, source="fight")
    return None
