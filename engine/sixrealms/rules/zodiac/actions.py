"""The hero's attacks, techniques, items and changes of gear, each as a plan."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.sides import foes, friends
from sixrealms.rules.zodiac import blows, creatures, sheet_display, techniques, wounds
from sixrealms.rules.zodiac.blows import Blow
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.numbers import Effect
from sixrealms.rules.zodiac.referee import Plan, Referee, barred
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Moved, Noted
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, Position

_UNITS_A_LEVEL = 2  # that an Aquarius pays for an ally's weapon
_WEAPONS_SOUL, _GEARS_SOUL = 2, 1


def creature_named(stats: Stats, attempt: Attempt) -> str | None:
    world = stats.world
    named = (*(attempt.roles.get(role) for role in ("target", "to")), *attempt.mentions)
    return next((x for x in named if x == HERO or x in world.creatures()), None)


def foe_meant(stats: Stats, attempt: Attempt) -> str:
    """The one named, or the one last dealt with, or the nearest."""
    against, named = foes(stats.world), creature_named(stats, attempt)
    if named and named != HERO:
        return named
    if not against:
        raise barred("target")
    last = attempt.roles.get("last")
    return min(against, key=lambda each: (each != last, stats.apart(HERO, each)))


def _laden(stats: Stats) -> int:
    held = stats.gear(stats.weapon())
    shield = any(gear.slot == "shield" for gear in stats.equipped().values())
    full = held and (held.hands > 1 or shield) and held.type != "gloves"
    return stats.numbers.points["laden" if full else "unarmed"]


def _reach(stats: Stats, weapon: str | None, target: str) -> tuple[int, int] | None:
    """An orb strikes next to any friend."""
    gear = stats.gear(weapon)
    beside = any(x != target and stats.apart(x, target) == 1 for x in friends(stats.world))
    return None if gear and gear.type == "orb" and beside else blows.reach(stats, HERO, weapon)


def attack(ref: Referee, attempt: Attempt) -> Plan:
    world, target, held = ref.world, attempt.roles["target"], ref.weapon()
    fitting = [x for x in ref.arms() if attempt.method != "shoot" or world.is_(x, T.RANGED)]
    fitting.sort(key=lambda each: each != ref.best_weapon())
    named = None if "assumed" in attempt.manners else attempt.roles.get("tool")
    weapon = named or (held if held in fitting else next(iter(fitting), None))
    gloved = (gear := ref.gear(held)) and gear.type == "gloves"
    bare = (attempt.method == "punch" or "barehanded" in attempt.manners) and not named
    if (not weapon or (bare and not gloved)) and not ref.eidolon:
        return Plan(
            lambda: blows.punch(ref, target, attempt.manners),
            target,
            (1, 1),
            _laden(ref),
            hostile=True,
        )
    if weapon and held and weapon != held and ref.fight:
        raise barred("swap", it=Named(weapon), held=Named(held))

    def run() -> None:
        blows.strike(ref, target, attempt.manners)

    points = ref.numbers.points["attack"] + ref.numbers.points["don"] * (
        not held and bool(ref.fight)
    )
    return Plan(run, target, _reach(ref, weapon, target), points, "combat", True, draws=weapon)


def identify(ref: Referee, attempt: Attempt) -> Plan:
    target = foe_meant(ref, attempt)

    def run() -> None:
        ref.tell("jab", target=Named(target))
        profile, made, kind = ref.profile(target), ref.draft(), ref.world.things[target].kind
        fresh = not ref.world.is_(target, T.IDENTIFIED)
        ref.board.mark(target, T.IDENTIFIED)
        if profile.summonable and all(each["kind"] != kind for each in made["summons"]):
            rolls = {x: n for x in creatures.ROLLS if (n := ref.world.number(target, x))}
            traits = rolls | {
                T.LEVEL: profile.level,
                profile.rank: True,
                f"of-{profile.sign}": True,
            }
            made["summons"].append({"kind": kind, "traits": traits})
            ref.keep(made)
        blows.land(ref, Blow(HERO, Formula(0, int(ref.score("agility") >= 0)), bare=True), target)
        ref.board.tell(sheet_display.creature(ref, target), "notice")
        if fresh:
            ref.credit("identified")

    return Plan(run, target, (1, 1), _laden(ref), hostile=True)


def aimed(ref: Referee, attempt: Attempt, what: Effect) -> tuple[str, tuple[int, int] | None]:
    """Whom an effect is for, and how near the hero must be."""
    if what.harmful:
        target = foe_meant(ref, attempt)
        if what.area == "adjacent":
            return target, (1, 1)
        return target, _reach(ref, ref.weapon(), target) if what.strikes else (1, what.range)
    target = (creature_named(ref, attempt) if what.heals else None) or HERO
    if what.others and target == HERO:
        others = friends(ref.world)[1:]
        if not others:
            raise barred("others")
        target = min(others, key=lambda each: not ref.world.is_(each, T.HURT))
    if "soul" in what.restores and ref.soul <= 0:
        raise barred("soul-cure")
    return target, None if target == HERO else (1, what.range)


def entranced(stats: Stats, id: str) -> bool:
    """Whether a trance makes it free."""
    fight, known = stats.fight, id in (*stats.sheet["known"], *stats.at_hand())
    free = fight.get("trance") and fight.get("visions")
    return bool(free and known and stats.book.techniques[id].aspect != "soul")


def _check_technique(ref: Referee, id: str) -> None:
    each, name, held = (
        ref.book.techniques[id],
        ref.book.name("techniques", id),
        ref.gear(ref.weapon()),
    )
    lent = id in ref.lent() and ref.soul > 0
    if id not in ref.usable() and not lent and not entranced(ref, id):
        known = id in ref.sheet["known"]
        raise barred("soul" if id in ref.at_hand() else "slot" if known else "unknown", name=name)
    if each.passive or each.answers:
        raise barred("passive", name=name)
    if each.weapon and not lent and not (held and held.type == each.weapon):
        raise barred("weapon", name=name, type=word(f"arm.{each.weapon}"))
    pool = {"life": T.HEALTH}.get(each.aspect, each.aspect)
    left = ref.world.number(HERO, pool) - (pool == T.HEALTH)
    if each.aspect != "time" and left < each.cost and not entranced(ref, id):
        raise barred("cost", name=name, cost=word(f"cost.{each.aspect}", amount=each.cost))


def _pay_for(ref: Referee, id: str) -> None:
    each, lender = ref.book.techniques[id], ref.lent().get(id) if id not in ref.usable() else None
    if lender and (gear := ref.gear(lender)):
        fee = 0 if ref.grown else _UNITS_A_LEVEL * gear.level
        ref.board.emit(Noted("zodiac/owed", ref.world.fact("zodiac/owed", 0) + fee or None))
        ref.board.add(lender, T.UNITS, fee)
        ref.shine("aquarius", it=Named(ref.world.things[lender].holder or HERO), amount=fee)
    if each.aspect == "life":
        wounds.pay(ref, each.cost)
    elif each.aspect != "time":
        ref.shift(each.aspect, -each.cost)


def technique(ref: Referee, attempt: Attempt, id: str) -> Plan:
    _check_technique(ref, id)
    each, free = ref.book.techniques[id], entranced(ref, id)
    target, reach = aimed(ref, attempt, each)
    if each.grants and not foes(ref.world):
        raise barred("calm")

    def run() -> None:
        if free:
            ref.note(visions=ref.fight["visions"] - 1)
        else:
            _pay_for(ref, id)
        if (
            not techniques.perform(ref, HERO, id, target)
            and ref.aura("leo")
            and ref.fight
            and not free
        ):
            ref.board.applies("power-leo")
            ref.tell("leo.again")
            ref.note_turn(action="", again=True)

    plan = Plan(
        run, target, reach, hostile=each.harmful, provokes=free or each.inflicts == T.DOMINATED
    )
    if free:
        return plan
    timed = each.aspect == "time"
    points = each.cost if timed else ref.numbers.points["technique"]
    return replace(
        plan, points=points, banked=timed, action="combat" if each.harmful else "harmless"
    )


def item(ref: Referee, attempt: Attempt) -> Plan:
    thing = attempt.roles["target"]
    gear = ref.gear(thing)
    if not gear or not gear.effect:
        raise barred("inert", it=Named(thing))
    what = gear.effect
    target, reach = aimed(ref, attempt, what)

    def run() -> None:
        key = (
            "card"
            if not ref.world.is_(thing, T.POTION)
            else "drinks"
            if target == HERO
            else "doses"
        )
        ref.tell(key, it=Named(thing), target=Named(target))
        ref.board.use_up(thing)
        techniques.work(ref, HERO, what, target)

    return Plan(run, target, reach, ref.numbers.points["item"], "item", what.harmful)


def _in_the_way(stats: Stats, thing: str) -> list[str]:
    """What must come off for it to go on."""
    gear = stats.gear(thing)
    if not gear:
        return []
    if gear.type:
        return [x for x in stats.arms() if stats.world.is_(x, T.WIELDED)]
    alike = [x for x, other in stats.equipped().items() if other.slot == gear.slot]
    return alike[1:] if gear.slot == "accessory" else alike


def change(ref: Referee, attempt: Attempt) -> Plan:
    world, thing, points = ref.world, attempt.roles["target"], ref.numbers.points
    gear, it, held = ref.gear(thing), Named(thing), ref.gear(ref.weapon())
    weapon, on = bool(gear and gear.type), attempt.method in ("wield", "wear")
    already = (
        world.is_(thing, T.WIELDED) if weapon else world.things[thing].position is Position.WORN
    )
    if on == already:
        raise barred("already" if on else "not-on", it=it)
    if on and gear and gear.bloods and ref.sheet["blood"] not in gear.bloods:
        raise barred("blood", it=it, groups=tuple(gear.bloods))
    if on and gear and gear.slot == "shield" and held and held.hands > 1:
        raise barred("hands", it=it)
    off = _in_the_way(ref, thing) if on else [thing]
    cost = points["weapon"] if weapon and off else points["doff"] * len(off) + points["don"] * on
    soul = (_WEAPONS_SOUL if weapon else _GEARS_SOUL) * len(off) * bool(foes(world))

    def run() -> None:
        for each in off:
            ref.board.clear(each, T.WIELDED)
            ref.board.emit(Moved(each, HERO))
            ref.tell("stows" if weapon else "doffs", it=Named(each))
        if on:
            ref.board.emit(Moved(thing, HERO, Position.IN if weapon else Position.WORN))
            ref.tell("wields" if weapon else "dons", it=it)
        if on and weapon:
            ref.board.mark(thing, T.WIELDED, source="gear")
        if soul:
            ref.shift(T.SOUL, -soul)
            ref.tell("changed", points=cost, soul=soul)
        ref.refresh()

    return Plan(run, points=cost)


def aura(ref: Referee, _: Attempt) -> Plan:
    if not ref.world.is_(HERO, T.ECLIPSED):
        raise barred("aura")

    def run() -> None:
        ref.board.lift(HERO, T.ECLIPSED)
        ref.tell("aura")

    return Plan(run, points=ref.numbers.points["aura"])


def delay(ref: Referee, _: Attempt) -> Plan:
    if not foes(ref.world):
        raise barred("calm")
    if ref.turn.get("late") or ref.turn["action"] or ref.turn["moved"]:
        raise barred("delay")

    def run() -> None:
        ref.note_turn(delayed=True)
        ref.tell("delays")

    return Plan(run)
