"""The specialities that are used on the spot. Each is weaker when it is borrowed."""

from collections.abc import Callable

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.sides import foes, friends
from sixrealms.rules.zodiac import actions, crafts, descriptions, spoils, techniques, wounds
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.referee import Plan, Referee, barred
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO, link

COMBAT = ("radiance", "summoning")
_MYSTICISM = ("mimicry", "transfiguration", "summoning")
_BORROWING = 6  # the strength that it takes
_BARDS_SOUL = 2
_BORROWED_HEALING = ("1", "2", "d3", "d4")  # by level


def speciality_of(power: str) -> str:
    return "synthesis" if power == "unmerging" else power


def sign_of(stats: Stats, power: str) -> str:
    signs = stats.numbers.signs
    return next(sign for sign in signs if signs[sign].speciality == speciality_of(power))


def owns(stats: Stats, power: str) -> bool:
    return sign_of(stats, power) == stats.sign


def _in_a_fight(ref: Referee) -> None:
    if not foes(ref.world):
        raise barred("calm")


def _transfusion(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    named = actions.creature_named(ref, attempt)
    ally = named if named and named != HERO else next(iter(friends(ref.world)[1:]), None)
    if not ally:
        raise barred("others")
    pool = T.MANA if "mana" in attempt.terms else T.HEALTH
    amount = min(*attempt.numbers, ref.level, ref.world.number(HERO, pool) - (pool == T.HEALTH))
    if amount <= 0:
        raise barred("dry", what=word(pool))
    given = amount * (1 + own)

    def run() -> None:
        ref.tell(f"transfuses.{pool}", it=Named(ally), amount=amount, given=given)
        if pool == T.HEALTH:
            wounds.pay(ref, amount)
            wounds.heal(ref, ally, given)
        else:
            ref.shift(T.MANA, -amount)
            ref.board.add(ally, T.MANA, given)

    return Plan(run, ally, strength=_BORROWING + ref.apart(HERO, ally))


def _radiance(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    every, held = ref.book.techniques, ref.gear(ref.weapon())
    active = (x for x in ref.usable() if every[x].harmful and not every[x].answers)
    id = next(iter(attempt.terms.get("techniques", ())), None) or next(active, None)
    if not id:
        raise barred("radiance")
    if not own and not (held and held.type in ("bow", "pistol")):
        raise barred("conductor")
    plan = actions.technique(ref, attempt, id)

    def run() -> None:
        ref.tell("radiates")
        plan.run()

    reach = (1, 1 + own + ref.level) if plan.target != HERO else None
    return replace(plan, run=run, reach=reach, action="combat", strength=_BORROWING)


def _mimicry(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    used = [(who, id) for who, id in ref.fight.get("used", [])]
    if not used:
        raise barred("mimicry")
    named, who = (
        attempt.terms.get("techniques", ()),
        actions.creature_named(ref, attempt),
    )
    user, id = max(used, key=lambda each: (each[1] in named, each[0] == who))
    if ref.book.techniques[id].harmful:
        target = who if who in foes(ref.world) else user if user in foes(ref.world) else None
        target = target or actions.foe_meant(ref, attempt)
    else:
        target = HERO

    def run() -> None:
        ref.tell("mimics")
        techniques.perform(ref, HERO, id, target)
        keeps = 40 if ref.grown and ref.aura("cancer") else 20
        if own and id not in ref.sheet["known"] and ref.chance("mimicry", keeps):
            spoils.learn(ref, id)

    reach = None if target == HERO else (1, ref.book.techniques[id].range)
    strength = _BORROWING + ref.profile(user).level + ref.apart(HERO, user)
    return Plan(run, target, reach, strength=strength)


def eidolons(stats: Stats, own: bool) -> list[str]:
    element, every = stats.numbers.signs[stats.sign].element, stats.numbers.eidolons
    open_ = [
        x for x in every if every[x].level <= stats.level and (own or every[x].element == element)
    ]
    return sorted(open_, key=lambda each: every[each].element != element)


def _transfiguration(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    _in_a_fight(ref)
    open_ = eidolons(ref, own)
    id = next(iter(attempt.terms.get("eidolons", ())), open_[0])
    if id not in open_:
        raise barred("eidolon", names=tuple(ref.book.name("eidolons", each) for each in open_))

    def run() -> None:
        rounds, spirit = (
            (4 if own else ref.roll("eidolon", 4)) + ref.level,
            ref.numbers.eidolons[id],
        )
        ref.note(eidolon=id, rounds=rounds)
        ref.tell(
            "transfigures",
            name=ref.book.name("eidolons", id),
            rounds=rounds,
            notes=descriptions.eidolon(spirit),
        )

    return Plan(run, strength=_BORROWING)


def _summoning(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    _in_a_fight(ref)
    known = {each["kind"]: each["traits"] for each in ref.sheet["summons"]}
    if not known:
        raise barred("summons.none")
    kind = next(iter(attempt.terms.get("creatures", ())), next(iter(known)))
    if kind not in known:
        raise barred("summons", names=tuple(any_of(each) for each in known))

    def run() -> None:
        rounds, called = (
            (3 if own else ref.roll("summons", 3)) + ref.level,
            ref.make(kind, ref.world.here),
        )
        for name, value in (known[kind] | {T.MET: True, T.CALLED_UP: True}).items():
            ref.board.mark(called, name, value)
        ref.board.mark(called, T.COMPANION, source="fight")
        ref.board.mark(called, link(T.TURNS, T.CALLED_UP), rounds)
        ref.resurvey()
        ref.tell("summons", it=Named(called), rounds=rounds)

    return Plan(run, action="combat", strength=_BORROWING + known[kind][T.LEVEL])


def _healer(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    world, target = ref.world, actions.creature_named(ref, attempt) or HERO
    if target == HERO and not own:
        raise barred("others")
    undead = target != HERO and ref.profile(target).type == "undead"
    if not undead and world.number(target, T.HEALTH) >= world.number(target, T.FULL_HEALTH):
        raise barred("whole", it=Named(target))
    borrowed = _BORROWED_HEALING[min(ref.level, len(_BORROWED_HEALING)) - 1]
    formula = Formula(0, 3 + ref.level) if own else Formula.read(borrowed)

    def run() -> None:
        ref.tell("lays-hands", it=Named(target))
        techniques.mend(ref, HERO, target, formula)

    reach = None if target == HERO else (1, 1)
    return Plan(run, target, reach, hostile=undead, strength=_BORROWING)


def _thief(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    target = actions.foe_meant(ref, attempt)
    profile = ref.profile(target)
    if ref.world.is_(target, T.ROBBED):
        raise barred("robbed", it=Named(target))

    def run() -> None:
        ref.board.mark(target, T.ROBBED)
        if own and ref.chance("thief", 20):
            brews = [
                x
                for x, gear in ref.book.gear.items()
                if gear.effect and gear.level <= profile.level
            ]
            things = ref.world.carried(target) or [ref.make(ref.dice.pick("zodiac/loot", brews))]
            ref.board.emit(Moved(things[0], HERO))
            return ref.tell("steals.item", it=Named(target), thing=Named(things[0]))
        spheres = {profile.sign: 2 + ref.level}
        spoils.add_spheres(ref, spheres)
        return ref.tell("steals", it=Named(target), spheres=spoils.spheres_named(spheres))

    return Plan(run, target, (1, 1), hostile=True, strength=_BORROWING + profile.level)


def _bard(ref: Referee, attempt: Attempt, _: bool) -> Plan:
    _in_a_fight(ref)
    known = sorted(
        ref.sheet["titles"], key=lambda x: x in (ref.sheet["title"], ref.fight.get("song"))
    )
    id = next(iter([*attempt.terms.get("titles", ()), *known]), None)
    if not id or id not in known:
        raise barred("title")
    if ref.soul < _BARDS_SOUL:
        raise barred("dry", what=word("soul"))

    def run() -> None:
        ref.shift(T.SOUL, -_BARDS_SOUL)
        ref.note(song=id)
        ref.refresh()
        notes = descriptions.adds(ref.numbers.titles[id].adds)
        ref.tell("sings", name=ref.book.name("titles", id), notes=notes)

    return Plan(run, strength=_BORROWING)


PLANS: dict[str, Callable[[Referee, Attempt, bool], Plan]] = {
    "transfusion": _transfusion,
    "radiance": _radiance,
    "mimicry": _mimicry,
    "transfiguration": _transfiguration,
    "summoning": _summoning,
    "healer": _healer,
    "thief": _thief,
    "bard": _bard,
    "enchanting": crafts.enchanting,
    **crafts.PLANS,
}


def plan(ref: Referee, attempt: Attempt, power: str) -> Plan:
    """With what all of them share: Soul, the day's uses, and the price of a failure."""
    own, name = owns(ref, power), word(speciality_of(power))
    # A Bard's own change of song is no new use.
    counted = power not in crafts.PLANS and not (own and power == "bard" and ref.fight.get("song"))
    if ref.soul <= 0:
        raise barred("soul", name=name)
    if counted and ref.used(power) >= ref.level:
        raise barred("uses", name=name, count=ref.level)
    inner = PLANS[power](ref, attempt, own)

    def run() -> None:
        ref.board.applies(speciality_of(power))
        if counted:
            ref.use(power)
        inner.run()

    def failed() -> None:
        if counted:
            ref.use(power)
        if power in _MYSTICISM:
            ref.shift(T.SOUL, -ref.level)
            ref.tell("failure.soul", amount=ref.level)
        if inner.failed:
            inner.failed()

    return replace(inner, run=run, failed=failed, provokes=True)
