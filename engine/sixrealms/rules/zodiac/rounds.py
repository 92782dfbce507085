"""A fight from turn to turn: the order, synchronisation, what wears off, and how it ends."""

from sixrealms.rules.combat import mustering
from sixrealms.rules.combat.sides import fighters, foes, friends
from sixrealms.rules.zodiac import blows, damage, spoils, wounds
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.sheet import Fight
from sixrealms.rules.zodiac.stats import NEAR_DEATH
from sixrealms.rules.zodiac.tactics import Mind
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.events import Noted, Paused
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

# These are counted as their bearer's turn begins, so that they cover the foes' turns before it.
_BOONS = (T.DEFENDING, T.WARDED, T.HASTENED, T.EMBOLDENED)
_ONE_FIGHT = (
    *(T.SPENT, T.ECLIPSED, T.DAZZLED, T.SILENCED, T.KEEN_EDGED, T.PINNING, T.TURNS),
    *_BOONS,
    *NEAR_DEATH,
)
_FIRST = 7  # in the order, which is by a d6
_OUTRUNS = 3  # turns of panic, after which foes give up the chase


def muster(ref: Referee, leading: bool = False) -> None:
    """Give newcomers their place in the order. A hero who starts the fight is `leading`."""
    leads = leading and not ref.fight

    def initiative(creature: str) -> int:
        shown = ref.roll(f"order/{creature}", 6)
        return _FIRST if leads and creature == HERO else shown

    def record(newcomers: list[str]) -> Fight:
        for creature in newcomers:
            wounds.health(ref, creature)  # which fixes its level
        met = dict.fromkeys([*ref.fight.get("foes", []), *foes(ref.world)])
        return ref.fight | {"foes": list(met)}

    if mustering.muster(ref, initiative, record):
        ref.board.mark(HERO, T.MANA, ref.most(T.MANA))
        ref.note(synchronised=_synchronises(ref))


def _synchronises(ref: Referee) -> bool:
    blood, shown = ref.sheet["blood"], ref.roll("synchronisation", 4)
    if not ref.world.tags(HERO).isdisjoint((T.SURPRISED, T.UNAWARE)):
        return False
    moved = blood if ref.grown else damage.shifted(shown, blood)
    if ref.aura("capricorn") and moved != shown:
        ref.shine("capricorn", shown=shown, moved=moved)
        shown = moved
    if shown == blood:
        ref.board.applies("synchronisation")
        ref.tell("synchronised", "notice", shown=shown, points=ref.numbers.points["synchronised"])
    return bool(shown == blood)


def wear_off(ref: Referee, creature: str, beginning: bool) -> None:
    traits = ref.world.traits(creature)
    for name in [x for x in ref.numbers.lasting if x in traits and (x in _BOONS) == beginning]:
        if name in (T.POISONED, T.BLEEDING) and not ref.world.is_(creature, T.DOWNED):
            ref.tell("festers", it=Named(creature))
            blows.mishap(ref, creature, 1, name)
        if name in traits and (traits[name].until is None or name in _BOONS):
            ref.count_down(creature, name)


def tick(ref: Referee) -> bool:
    """The others' turns. Returns whether the hero's next is the player's to take."""
    world, begins = ref.world, not ref.fight
    if not foes(world):
        wind_up(ref)
        for creature in (HERO, *world.creatures()):
            wear_off(ref, creature, beginning=True)
            wear_off(ref, creature, beginning=False)
        return True
    muster(ref)
    if ref.turn.get("again"):
        ref.note_turn(again=False)
        return True
    delayed = ref.turn.get("delayed")
    before, after = mustering.before_and_after(world, HERO)
    if not begins and not delayed:
        _end_turn(ref)
    if ref.fight.get("synchronised"):
        ref.note(synchronised=False, fresh_round=begins)
        ref.note_turn(points=ref.numbers.points["synchronised"])
        return _begin_turn(ref)
    acting = (
        after if delayed else before if begins or ref.fight.get("fresh_round") else after + before
    )
    ref.note(fresh_round=bool(delayed))
    for creature in acting:
        if foes(world) and friends(world):
            _turn(ref, creature)
    if delayed:
        ref.note_turn(delayed=False, late=True)
    return _begin_turn(ref, resumed=bool(delayed))


def _turn(ref: Referee, creature: str) -> None:
    world = ref.world
    if creature not in world.creatures():
        return
    ref.board.emit(Paused())
    wear_off(ref, creature, beginning=True)
    fighting = creature in fighters(world)
    if fighting and world.tags(creature).isdisjoint((T.INERT, T.HELPLESS, T.DISTRACTED, T.BOUND)):
        Mind(ref, creature).act()
    wear_off(ref, creature, beginning=False)
    stay = link(T.TURNS, T.CALLED_UP)
    if world.is_(creature, T.CALLED_UP) and ref.board.add(creature, stay, -1) <= 0:
        _dismiss(ref, creature)


def _dismiss(ref: Referee, creature: str) -> None:
    ref.tell("fades", it=Named(creature))
    mustering.dismiss(ref, creature)


def _end_turn(ref: Referee) -> None:
    fight, every = ref.fight, ref.book.techniques
    if any(every[id].aspect == "time" and not every[id].passive for id in ref.usable()):
        ref.note(bank=fight.get("bank", 0) + min(ref.turn["points"], 1 + ref.level))
    ref.board.emit(Noted("turn", None))
    ref.note(used=[], countered=[])
    wear_off(ref, HERO, beginning=False)
    if fight.get("trance"):
        ref.note(trance=fight["trance"] - 1)
        if fight["trance"] == 1:
            ref.tell("trance.ends", "notice")
    if spirit := ref.eidolon:
        if spirit.heals and ref.world.number(HERO, T.HEALTH) < ref.most(T.HEALTH):
            wounds.heal(ref, HERO, spirit.heals + blows.eidolons_bonus(ref))
        ref.note(rounds=fight["rounds"] - 1)
        if fight["rounds"] == 1:
            ref.note(eidolon="")
            ref.tell("eidolon.ends")


def _begin_turn(ref: Referee, resumed: bool = False) -> bool:
    world = ref.world
    if not foes(world):
        wind_up(ref)
        return True
    ref.board.emit(Paused())
    if not resumed:
        wear_off(ref, HERO, beginning=True)
    lost = not world.tags(HERO).isdisjoint((*wounds.FRENZIED, T.DYING))
    turns = ref.fight.get("frenzy", 0) + lost
    ref.note(frenzy=turns)
    if not friends(world) or turns > ref.numbers.longest_frenzy:
        end(ref, defeated=True)
        return True
    if world.is_(HERO, T.PANICKED) and turns > _OUTRUNS and friends(world) == [HERO]:
        ref.tell("outruns")
        for foe in foes(world):
            ref.board.clear(foe, T.HOSTILE)
        end(ref)
        return True
    if world.is_(HERO, T.INERT) or world.is_(HERO, T.HELPLESS):
        if not lost:
            ref.board.say("fight.lost-turn", "aside")
        return False
    if lost:
        unthinking(ref)
    else:
        status(ref)
    return not lost


def status(ref: Referee) -> None:
    bank = ref.fight.get("bank", 0)
    points = word("points.banked" if bank else "points", amount=ref.turn["points"], bank=bank)
    ref.tell("status", "dice", things=(*wounds.pools(ref), points))


def unthinking(ref: Referee) -> None:
    """A turn of the hero's that takes no thought: flight, or a blow at whoever is nearest."""
    world = ref.world
    speed = 0 if world.is_(HERO, T.ROOTED) else ref.speed(HERO)
    if world.is_(HERO, T.PANICKED):
        ref.put(HERO, ref.ways(HERO).away(speed).end)
        return ref.tell("bolts")
    others = [*foes(world), *friends(world)[1:] * world.is_(HERO, T.BERSERK)]
    target = min(others, key=lambda each: ref.apart(HERO, each))
    reach = blows.reach(ref, HERO, ref.weapon())
    route = ref.ways(HERO).toward(ref.field.cells[target], reach, speed)
    ref.put(HERO, route.end)
    if route.arrives:
        blows.strike(ref, target)
    else:
        ref.tell("storms", target=Named(target))
    return None


def wind_up(ref: Referee) -> None:
    if ref.fight and not foes(ref.world):
        end(ref)


def end(ref: Referee, defeated: bool = False) -> None:
    board, world, fight = ref.board, ref.world, ref.fight
    now = world.number(HERO, T.HEALTH)
    defeated |= now <= wounds.DEATH
    for creature in fight.get("turned", []):
        board.clear(creature, T.COMPANION)
        if not world.is_(creature, T.DOWNED):
            ref.inflict(creature, T.ROUTED)
    spoils.share_out(ref, fight["foes"])
    mustering.disband(board, _ONE_FIGHT)
    board.emit(Noted("turn", None))
    for creature in world.creatures():
        if world.is_(creature, T.CALLED_UP):
            _dismiss(ref, creature)
        elif world.is_(creature, T.COMPANION) and not wounds.health(ref, creature)[0]:
            wounds.heal(ref, creature, 1, quietly=True)
    for name in (T.PRONE, T.POISONED):
        board.clear(HERO, name)
    ref.refresh()
    board.mark(HERO, T.MANA, ref.most(T.MANA))
    if defeated:
        board.clear(HERO, T.DYING)
        board.mark(HERO, T.DEAD if world.fact("strict") else T.BEATEN, source="harm")
    elif now <= 0:
        wounds.faint(ref, hurt_in_fight=True)
        ref.credit("brinks")
