"""One blow, from its dice to its toll; and the plain attacks of the hero and of everyone else."""

from collections.abc import Mapping
from dataclasses import field

from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.rules.checks import signed
from sixrealms.rules.combat.guards import remainder, stops
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac import damage, wounds
from sixrealms.rules.zodiac.damage import Formula, Toll
from sixrealms.rules.zodiac.numbers import Gear
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named
from sixrealms.world.things import HERO, link

# What the shared rules for weaknesses call these types.
_CUES = {"fire": "flame", "water": "flood", "light": "glow", "sound": "thunder"}
_CHARMS = {"earth": T.STUNNED, "dark": T.MADDENED, "light": T.DAZZLED}


@dataclass(frozen=True)
class Blow:
    actor: str
    formula: Formula
    type: str = "physical"
    tool: str | None = None
    extras: tuple[tuple[Message, int], ...] = ()
    pierces: Mapping[str, int] = field(default_factory=dict)
    manners: Mapping[str, str] = field(default_factory=dict)
    bare: bool = False  # a rider on another blow, which has had the bonuses


def throw(ref: Referee, actor: str, formula: Formula, special: bool = False) -> int | None:
    """None is a miss. Only the hero has criticals, and not in a fight between people."""
    if not formula.sides:
        return formula.constant
    shown, against = ref.roll(f"damage/{actor}", formula.sides), foes(ref.world)
    people = bool(against) and all(ref.world.is_(each, T.PERSON) for each in against)
    if shown > 1 or actor != HERO or people:
        return shown + formula.constant
    blood, second = ref.sheet["blood"], ref.roll("critical", 4)
    moved = damage.shifted(second, blood, damage.farthest(blood))
    if ref.aura("capricorn") and moved != second:
        ref.shine("capricorn", shown=second, moved=moved)
        second = moved
    amount = damage.critical(formula, second, blood, special)
    ref.board.applies("critical")
    result = "miss" if amount is None else "hit" if second == blood else "stays"
    ref.tell(f"critical.{result}", shown=second)
    return amount


def _as_attempt(ref: Referee, blow: Blow, target: str, type: str) -> Attempt:
    """As the rules that both systems share see it."""
    roles = {"actor": blow.actor, "target": target, **({"tool": blow.tool} if blow.tool else {})}
    magical = ["magical"] * (type not in damage.PHYSICAL and not blow.tool)
    manners = {**blow.manners, **dict.fromkeys([_CUES.get(type, ""), *magical], "")}
    shot = ref.apart(blow.actor, target) > 2 or ref.world.is_(blow.tool or target, T.RANGED)
    return Attempt("attack", "strike", roles, manners=manners, blow={"ranged": 1} if shot else {})


def _extras(ref: Referee, blow: Blow, target: str, type: str) -> list[tuple[Message, int]]:
    attempt = _as_attempt(ref, blow, target, type)
    found = modifiers.bearing_on("harm", ref.content, ref.world, attempt, known=False)
    bonuses = ref.bonuses(blow.actor)
    time = bonuses["time"] * ref.level * (damage.STOPPED_BY.get(type) == "md-time")
    extras = [*blow.extras, *((x.name, x.amount) for x in found)]
    extras += [(word("bonus"), bonuses["damage"] + time)]
    cells = ref.field.cells
    if ref.apart(blow.actor, target) > 2 and ref.field.screen(cells[blow.actor], cells[target]):
        extras.append((word("cover"), -1))
    return [each for each in extras if each[1]]


def _shrugged_off(ref: Referee, type: str) -> bool:
    if type in damage.PHYSICAL and ref.favoured("pisces", grown=50):
        ref.shine("pisces")
    elif type in ("fire", "air") and ref.aura("gemini") and ref.grown:
        ref.tell("immune")
    else:
        return False
    return True


def land(ref: Referee, blow: Blow, target: str) -> int | None:
    """Returns the Health that it takes, or None if it misses."""
    type = blow.formula.sort(blow.type)
    if target == HERO and blow.actor != HERO and _shrugged_off(ref, type):
        return None
    amount = throw(ref, blow.actor, blow.formula, type in damage.SPECIAL)
    if amount is None:
        return None
    key = "sum.dice" if blow.formula.sides else "sum"
    notes = [word(key, formula=str(blow.formula), amount=amount, type=word(f"type.{blow.type}"))]
    for name, more in () if blow.bare else _extras(ref, blow, target, type):
        notes.append(word("pair", what=name, amount=signed(more)))
        amount += more
    guards = {x: n - blow.pierces.get(x, 0) for x, n in ref.defences(target).items()}
    if target == HERO and not ref.sheet["blocks"] and type in damage.PHYSICAL:
        guards = {}
    whose = (ref.archetype, ref.level) if target == HERO else ("", ref.profile(target).level)
    toll = damage.soak(max(amount, 0), type, guards, *whose)
    if toll.stopped:
        guard = word(damage.STOPPED_BY.get(type, "defences"))
        notes.append(word("pair", what=guard, amount=signed(-toll.stopped)))
    if not blow.bare and stops(ref.board, _as_attempt(ref, blow, target, type), target):
        toll = replace(toll, health=remainder(toll.health))
        if not toll.health:
            return None
    lethal = "sparing" not in blow.manners
    wounds.suffer(ref, target, toll, tuple(notes), blow.actor != HERO, lethal)
    return toll.health


def mishap(ref: Referee, creature: str, amount: int, cause: str) -> None:
    """No armour helps."""
    wounds.suffer(ref, creature, Toll(amount, 0, 0), (word(cause),))


def gropes(ref: Referee, actor: str) -> bool:
    """Half of a blinded fighter's attacks miss."""
    blind = [x for x in (T.DAZZLED, T.BLINDED) if ref.world.is_(actor, x)]
    if not blind or not ref.chance(f"blind/{actor}", 50):
        return False
    ref.tell("gropes", it=Named(actor))
    if T.DAZZLED in blind:
        ref.count_down(actor, T.DAZZLED)
    return True


def reach(stats: Stats, actor: str, weapon: str | None = None) -> tuple[int, int]:
    if actor != HERO:
        return 1, stats.profile(actor).range
    gear = stats.gear(weapon)
    return (1, stats.eidolon.range) if stats.eidolon else gear.range if gear else (1, 1)


def attack(ref: Referee, actor: str, target: str, announce: bool = True) -> int | None:
    """The plain attack of anyone but the hero."""
    if announce:
        person = ref.world.is_(actor, T.PERSON)
        far = ref.apart(actor, target) > 1
        key = ("shoots" if person else "spits") if far else "strikes" if person else "mauls"
        ref.tell(key, it=Named(actor), target=Named(target))
    if gropes(ref, actor):
        return None
    dealt = land(ref, Blow(actor, ref.profile(actor).attack), target)
    if target == HERO and dealt is not None:
        _answer(ref, actor)
    return dealt


def _answer(ref: Referee, foe: str) -> None:
    """A technique that answers a hit does so whenever it can be paid for."""
    held = ref.gear(ref.weapon())
    for id in ref.usable():
        each, bank = ref.book.techniques[id], ref.fight.get("bank", 0)
        armed = not each.weapon or (held and held.type == each.weapon)
        able = not ref.world.is_(HERO, T.INERT) and not ref.world.is_(foe, T.DOWNED)
        if (
            each.answers
            and armed
            and able
            and bank >= each.cost
            and ref.apart(HERO, foe) <= each.range
        ):
            ref.note(bank=bank - each.cost)
            ref.board.applies(id)
            ref.tell("answers", name=ref.book.name("techniques", id))
            land(ref, Blow(HERO, Formula.read(each.damage), each.type), foe)


def _mastery(ref: Referee, gear: Gear, far: int) -> tuple[tuple[Message, int], ...]:
    """What an Aries or a Sagittarius adds."""
    close = ("gloves", "rod", "staff", *(("sword", "dirk") if ref.grown else ()))
    long = ("bow", *(("pistol",) if ref.grown else ()))
    afar = (gear.type in long and far >= gear.range[1] - 3) or (gear.type == "spear" and far == 2)
    for sign, fits in (("aries", gear.type in close and far == 1), ("sagittarius", afar)):
        if fits and ref.aura(sign):
            ref.board.applies(f"power-{sign}")
            return ((word(sign), gear.level),)
    return ()


def in_line(stats: Stats, target: str) -> str | None:
    """The foe in the other of a spear's two cells."""
    (x, y), (across, down) = stats.field.cells[HERO], stats.field.cells[target]
    across, down = across - x, down - y
    if stats.apart(HERO, target) == 1:
        cell = x + 2 * across, y + 2 * down
    else:
        cell = x + round(across / 2), y + round(down / 2)
    other = stats.field.standing.get(cell)
    return other if other in foes(stats.world) and other != target else None


def _weapons_blow(ref: Referee, weapon: str, gear: Gear, target: str) -> Blow:
    world, far, charms = ref.world, ref.apart(HERO, target), ref.world.related(weapon, T.CHARM)
    formula = Formula(0, gear.second) if gear.second and far > 1 else Formula.read(gear.damage)
    if world.is_(HERO, T.KEEN_EDGED):
        formula = Formula(0, formula.sides + formula.constant)
        ref.count_down(HERO, T.KEEN_EDGED)
    pierces = {
        x: world.number(weapon, link(T.CHARM, y))
        for x, y in (("pdd", "water"), ("pd", "air"))
        if y in charms
    }
    if gear.type == "bow" and world.is_(HERO, T.PINNING):
        pierces["pd"] = 1
    type = "supernatural" if gear.type == "pistol" else "physical"
    return Blow(HERO, formula, type, weapon, _mastery(ref, gear, far), pierces)


def _spread(ref: Referee, blow: Blow, gear: Gear, target: str) -> int | None:
    """A pistol's damage goes to its target, and what that doesn't need to the next nearest."""
    others = [x for x in foes(ref.world) if x != target and ref.apart(HERO, x) <= gear.range[1]]
    needed = wounds.health(ref, target)[0]
    spare = blow.formula.constant - needed if others else 0
    dealt = land(ref, replace(blow, formula=Formula(0, needed)) if spare > 0 else blow, target)
    if spare > 0:
        other = min(others, key=lambda each: ref.apart(target, each))
        ref.tell("also", target=Named(other))
        _spread(ref, replace(blow, formula=Formula(0, spare), bare=True), gear, other)
    return dealt


def _after_hit(ref: Referee, weapon: str, gear: Gear, target: str) -> None:
    world = ref.world
    if (fire := world.number(weapon, link(T.CHARM, "fire"))) and not world.is_(target, T.DOWNED):
        land(ref, Blow(HERO, Formula(0, fire), "fire", bare=True), target)
    if world.is_(target, T.DOWNED):
        return
    for charm, condition in _CHARMS.items():
        if (count := world.number(weapon, link(T.CHARM, charm))) and ref.chance(
            "charm", 20 * count
        ):
            ref.inflict(target, condition, 3 * (condition == T.DAZZLED))
    if gear.type == "bow" and world.is_(HERO, T.PINNING) and ref.chance("pin", 50):
        ref.inflict(target, T.IMMOBILISED, 3)
        ref.count_down(HERO, T.PINNING)


def _wins_over(ref: Referee, target: str) -> None:
    profile, world = ref.profile(target), ref.world
    open_ = profile.summonable and profile.level < ref.level and world.is_(target, T.HOSTILE)
    if open_ and ref.apart(HERO, target) == 1 and ref.favoured("libra", grown=40):
        ref.board.mark(target, T.COMPANION, source="fight")
        ref.note(turned=[*ref.fight.get("turned", []), target])
        ref.shine("libra", it=Named(target))


def strike(
    ref: Referee, target: str, manners: Mapping[str, str] | None = None, announce: bool = True
) -> int | None:
    """The hero's plain attack: as an eidolon, with the weapon in hand, or bare-handed."""
    weapon, spirit, it = ref.weapon(), ref.eidolon, Named(target)
    gear = ref.gear(weapon)
    if spirit:
        ref.tell("eidolon.strikes", name=ref.book.name("eidolons", ref.fight["eidolon"]), target=it)
        extras = ((word("scorpio"), eidolons_bonus(ref)),)
        return land(ref, Blow(HERO, Formula.read(spirit.damage), spirit.type, None, extras), target)
    if not weapon or not gear:
        return punch(ref, target, manners)
    if announce:
        ref.tell("shoot" if gear.range[1] > 2 else "hit", target=it, tool=Named(weapon))
    if gropes(ref, HERO):
        return None
    second = in_line(ref, target) if gear.second else None
    blow = replace(_weapons_blow(ref, weapon, gear, target), manners=manners or {})
    dealt = _spread(ref, blow, gear, target) if gear.type == "pistol" else land(ref, blow, target)
    if dealt is not None:
        _after_hit(ref, weapon, gear, target)
        _wins_over(ref, target)
    if second:
        ref.tell("also", target=Named(second))
        land(ref, _weapons_blow(ref, weapon, gear, second), second)
    return dealt


def punch(ref: Referee, target: str, manners: Mapping[str, str] | None = None) -> int | None:
    ref.tell("punch", target=Named(target))
    amount = max(min(ref.level, ref.score("body")), 0)
    dealt = land(ref, Blow(HERO, Formula(0, amount), manners=manners or {}), target)
    if ref.world.is_(HERO, T.VENOMOUS) and not ref.world.is_(target, T.DOWNED):
        ref.inflict(target, T.POISONED)
    return dealt


def eidolons_bonus(stats: Stats) -> int:
    return stats.level // 2 * (stats.aura("scorpio") and stats.grown)


def counter_attacks(ref: Referee) -> None:
    """From each adjacent foe, once a round each."""
    for foe in foes(ref.world):
        spent = ref.fight.get("countered", [])
        if foe in spent or ref.apart(HERO, foe) > 1 or ref.world.is_(foe, T.FLAT_FOOTED):
            continue
        if ref.world.is_(HERO, T.DOWNED) or (ref.aura("taurus") and ref.grown):
            return
        ref.note(countered=[*spent, foe])
        ref.board.applies("counter-attack")
        ref.tell("counters", it=Named(foe))
        attack(ref, foe, HERO, announce=False)
