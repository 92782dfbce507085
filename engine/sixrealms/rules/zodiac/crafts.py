"""The specialities that make and unmake gear, out of Spheres and outside fights."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac import spoils
from sixrealms.rules.zodiac.numbers import Gear
from sixrealms.rules.zodiac.referee import Plan, Referee, barred
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.events import Counted, Moved
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO, link

CHARMS = ("fire", "water", "air", "earth", "dark", "light")
_MOST_CHARMS = 3
_BORROWED_ASSEMBLY = 1.5  # times the Spheres
_CRAFTING = 4  # the strength that it takes, over the item's level


def _signs(stats: Stats, element: str) -> list[str]:
    return [sign for sign, each in stats.numbers.signs.items() if each.element == element]


def held(stats: Stats, element: str) -> int:
    return sum(stats.sheet["spheres"].get(sign, 0) for sign in _signs(stats, element))


def _afford(ref: Referee, element: str, count: int) -> None:
    if foes(ref.world):
        raise barred("fight")
    if (have := held(ref, element) + ref.world.number(HERO, T.SPHERES)) < count:
        raise barred("spheres", count=count, element=word(f"element.{element}"), have=have)


def _spend(ref: Referee, element: str, count: int) -> None:
    """Those of no Sign go last."""
    spent = {}
    for sign in _signs(ref, element):
        spent[sign] = -min(count, ref.sheet["spheres"].get(sign, 0))
        count += spent[sign]
    spoils.add_spheres(ref, spent)
    if count:
        ref.board.add(HERO, T.SPHERES, -count)


def _drain(ref: Referee, levels: int) -> None:
    ref.shift(T.SOUL, -levels)
    ref.tell("failure.soul", amount=levels)


def recipe(stats: Stats, gear: Gear) -> int:
    return gear.level * stats.numbers.spheres["brew" if gear.effect else "gear"]


def _carried(ref: Referee, attempt: Attempt) -> tuple[str, Gear]:
    if foes(ref.world):
        raise barred("fight")
    kinds, own = attempt.terms.get("gear", ()), ref.world.carried()
    exact = [thing for thing in own if ref.world.things[thing].kind in kinds]
    for thing in (*exact, *attempt.mentions):
        if thing in own and (gear := ref.gear(thing)):
            return thing, gear
    raise barred("thing")


def enchanting(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    world, native = ref.world, ref.numbers.signs[ref.sign].element
    weapon = next((x for x in attempt.mentions if x in ref.arms()), None) or ref.weapon()
    gear = ref.gear(weapon)
    if not weapon or not gear or gear.type in ("bow", "pistol", "orb"):
        raise barred("melee")
    usual = native if native in CHARMS else "light"
    charm = next(iter(attempt.terms.get("charms", ())), usual)
    element = charm if charm in ref.numbers.elements else "star"
    charms = sum(world.number(weapon, link(T.CHARM, each)) for each in CHARMS)
    if charms >= (_MOST_CHARMS if own else 1):
        raise barred("charms", it=Named(weapon))
    if not own and element != native:
        raise barred("element", element=word(f"element.{native}"))
    count = ref.numbers.spheres["charm"] * (1 if own else 2)
    _afford(ref, element, count)

    def run() -> None:
        _spend(ref, element, count)
        ref.board.add(weapon, link(T.CHARM, charm), 1)
        ref.board.mark(weapon, T.ENCHANTED, source="charm")
        ref.tell("enchants", it=Named(weapon), count=count, charm=word(f"charm.{charm}"))

    return Plan(run, strength=6)


def _wanted(ref: Referee, attempt: Attempt, fits: Callable[[str], bool]) -> str:
    kind = next(filter(fits, attempt.terms.get("gear", ())), None)
    if not kind:
        raise barred("recipe")
    if ref.book.gear[kind].level > ref.level + 1:
        raise barred("beyond", it=any_of(kind), level=ref.book.gear[kind].level - 1)
    return kind


def _made(ref: Referee, kind: str, key: str, count: int = 0) -> None:
    ref.tell(key, it=Named(ref.make(kind)), count=count)
    ref.credit("crafts")


def _assembly(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    kind = _wanted(ref, attempt, lambda each: not ref.book.gear[each].effect)
    gear = ref.book.gear[kind]
    count = math.ceil(recipe(ref, gear) * (1 if own else _BORROWED_ASSEMBLY))
    _afford(ref, gear.element, count)

    def run() -> None:
        _spend(ref, gear.element, count)
        _made(ref, kind, "assembles", count)

    def failed() -> None:
        _spend(ref, gear.element, gear.level)
        ref.tell("failure.spheres", count=gear.level)

    return Plan(run, strength=_CRAFTING + gear.level, failed=failed)


def add_gold(ref: Referee, gold: int) -> int:
    """Returns it in the scenario's coins."""
    world, coins = ref.world, gold // ref.content.coin
    if coins:
        heap = next((each for each in world.carried() if world.is_(each, T.COINS)), None)
        had = world.things[heap].count if heap else 0
        ref.board.emit(Counted(heap or ref.make(T.COINS), had + coins))
    return coins


def _disassembly(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    thing, gear = _carried(ref, attempt)

    def run() -> None:
        count = max((recipe(ref, gear) - 1) // (1 if own else 2), 1)
        spheres = {_signs(ref, gear.element)[0]: count}
        spoils.add_spheres(ref, spheres)
        coins = add_gold(ref, ref.book.price(ref.world.things[thing].kind) // 10)
        ref.tell(
            "disassembles", it=Named(thing), spheres=spoils.spheres_named(spheres), coins=coins
        )
        ref.board.emit(Moved(thing, None))
        ref.refresh()
        ref.credit("crafts")

    return Plan(run, strength=_CRAFTING + gear.level, failed=partial(_drain, ref, gear.level))


def _parts(ref: Referee, kind: str, swaps: int) -> list[str] | None:
    """A swapped part is any other weapon for a weapon, or gear for gear, of no lower level."""
    book, things, missing = ref.book, list[str](), list[Gear]()
    entries = {x: book.entry(ref.world.things[x].kind) for x in ref.world.carried()}
    entries = {x: "dirk" if entry == "knife" else entry for x, entry in entries.items()}
    for part in book.table.recipes[kind]:
        found = [x for x, entry in entries.items() if entry == part and x not in things]
        things += found[:1]
        missing += [book.gear[part]] * (not found)
    for wanted in missing[:swaps]:
        others = ((x, ref.gear(x)) for x in entries if x not in things)
        things += [
            thing
            for thing, gear in others
            if gear
            and not gear.effect
            and bool(gear.type) == bool(wanted.type)
            and gear.level >= wanted.level
        ][:1]
    return things if len(things) == len(book.table.recipes[kind]) else None


def _synthesis(ref: Referee, attempt: Attempt, own: bool) -> Plan:
    if foes(ref.world):
        raise barred("fight")
    recipes, named = ref.book.table.recipes, attempt.terms.get("gear", ())
    by_parts = [x for x, parts in recipes.items() if Counter(parts) == Counter(named)]
    kind = next(iter([*by_parts, *(x for x in named if x in recipes)]), None)
    if not kind:
        raise barred("recipe")
    parts, level = _parts(ref, kind, int(own)), ref.book.gear[kind].level
    if not parts:
        raise barred("parts", it=any_of(kind), parts=tuple(any_of(x) for x in recipes[kind]))

    def run() -> None:
        ref.tell("merges", parts=tuple(map(Named, parts)))
        for each in parts:
            ref.board.emit(Moved(each, None))
        _made(ref, kind, "merged")
        ref.refresh()

    return Plan(run, strength=_CRAFTING + level, failed=partial(_drain, ref, level))


def _unmerging(ref: Referee, attempt: Attempt, _: bool) -> Plan:
    thing, gear = _carried(ref, attempt)
    parts = ref.book.table.recipes.get(ref.world.things[thing].kind)
    if not parts:
        raise barred("recipe")

    def run() -> None:
        ref.tell("unmerges", it=Named(thing), parts=tuple(Named(ref.make(x)) for x in parts))
        ref.board.emit(Moved(thing, None))
        ref.refresh()

    return Plan(run, strength=_CRAFTING + gear.level, failed=partial(_drain, ref, gear.level))


def _brewing(sort: str, twice: int, ref: Referee, attempt: Attempt, own: bool) -> Plan:
    kind = _wanted(ref, attempt, lambda each: sort in ref.content.tags_of(each))
    gear = ref.book.gear[kind]
    _afford(ref, gear.element, recipe(ref, gear))

    def run() -> None:
        _spend(ref, gear.element, recipe(ref, gear))
        _made(ref, kind, f"makes.{sort}", recipe(ref, gear))
        if own and ref.chance(sort, twice):
            ref.make(kind)
            ref.tell("makes.two")

    return Plan(run, strength=gear.level, failed=partial(_drain, ref, gear.level))


PLANS: dict[str, Callable[[Referee, Attempt, bool], Plan]] = {
    "assembly": _assembly,
    "disassembly": _disassembly,
    "synthesis": _synthesis,
    "unmerging": _unmerging,
    "alchemy": partial(_brewing, "brew", 30),
    "astrology": partial(_brewing, "card", 10),
}
