"""Conditions from turn to turn: saves, bleeding, and fear."""

from sixrealms.rules.path import moving, positioning, wounds
from sixrealms.rules.path.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_SAVE = 10
_COUNTED = (T.SURPRISED, T.BLEEDING, T.PRONE, T.HELD, T.DISTRACTED, T.ADRENALINE)
_FOR_A_TURN = (T.STEPS, T.RAN, T.RECKLESS, T.DEFENDING)
# The highest d20 that gives each result.
_FEAR = {4: T.ADRENALINE, 8: T.DAZED, 12: "panic", 16: T.FRIGHT, 18: T.PHOBIA, 20: T.SCARRED}


def begin_turn(ref: Referee, creature: str) -> None:
    _wear_off(ref, creature)
    _roll_saves(ref, creature)
    if T.BLEEDING in ref.world.traits(creature) and ref.turns_under(creature, T.BLEEDING):
        ref.board.say("path.bleeds", it=Named(creature))
        wounds.harm(ref, creature, 1)
    disabled = creature == HERO and ref.sheet["disabled"] and ref.world.fact("fight")
    if disabled and ref.dice.total("recover", 1, sides := ref.score(HERO, "constitution")) >= sides:
        wounds.recover(ref, 1)


def _wear_off(ref: Referee, creature: str) -> None:
    """What ends with no roll."""
    board, world = ref.board, ref.world
    for name in _FOR_A_TURN:
        board.clear(creature, name)
    own = world.traits(creature)
    for name in [
        each
        for each in own
        if each.startswith(link(T.TURNS, "")) and each.partition(":")[2] not in own
    ]:
        board.clear(creature, name)
    for name in (T.SURPRISED, T.ADRENALINE):
        if ref.turns_under(creature, name):
            board.lift(creature, name)
    if ref.turns_under(creature, T.DISTRACTED) and world.is_(creature, T.HOSTILE):
        board.lift(creature, T.DISTRACTED)
    if T.HELD in own and not _gripped(ref, creature):
        board.lift(creature, T.HELD)


def _roll_saves(ref: Referee, creature: str) -> None:
    """A condition costs one turn before it gets a save."""
    own = ref.world.traits(creature)
    for name, every in ref.numbers.saves.items():
        turns = name in own and ref.turns_under(creature, name)
        if turns and not turns % every and _can_save(ref, creature, name):
            shown = ref.dice.total(f"save/{creature}", 1, 20) + ref.bonus("save", creature)
            if shown >= _SAVE:
                ref.board.lift(creature, name)


def _gripped(ref: Referee, creature: str) -> bool:
    world = ref.world
    holders = (x for x in (HERO, *world.creatures()) if creature in world.related(x, T.GRIPS))
    return any(not world.is_(x, T.INERT) and ref.field.distance(x, creature) <= 1 for x in holders)


def _can_save(ref: Referee, creature: str, name: str) -> bool:
    """Not against what the author stated, what runs for a set time, or a knockout."""
    world, trait = ref.world, ref.world.traits(creature)[name]
    spent = world.is_(creature, T.FULL_HEALTH) and not world.number(creature, T.HEALTH)
    return bool(trait.source) and not trait.until and not spent


def end_turn(ref: Referee, creature: str) -> None:
    own, tags = ref.world.traits(creature), ref.world.tags(creature)
    for name in (x for x in (*ref.numbers.saves, *_COUNTED) if x in tags):
        saving = name in own and name in ref.numbers.saves and _can_save(ref, creature, name)
        if saving or ref.newly(creature, name):
            ref.board.add(creature, link(T.TURNS, name), 1)
    if T.DYING in own:
        wounds.linger(ref, creature)


def can_act(ref: Referee, creature: str) -> bool:
    return not ref.world.is_(creature, T.INERT) and not ref.newly(creature, T.BLEEDING)


def frighten(ref: Referee, creature: str, by: str) -> None:
    """After failing against intimidation."""
    board, shown = ref.board, ref.dice.total(f"fear/{creature}", 1, 20)
    result = next(name for most, name in _FEAR.items() if shown <= most)
    board.applies("fear")
    board.say("fear.rolled", "dice", it=Named(creature), shown=shown)
    if result in (T.ADRENALINE, T.FRIGHT, T.PHOBIA, T.SCARRED):
        ref.inflict(creature, result)
    if result == T.PHOBIA:
        board.mark(creature, link(T.FEARS, ref.world.things[by].kind), source="fight")
    if result == T.SCARRED and creature == HERO:
        sheet = ref.draft()
        sheet["attributes"]["charisma"] = max(sheet["attributes"]["charisma"] - 1, 1)
        ref.keep(sheet)
    elif result == T.SCARRED:
        board.mark(creature, T.CHARISMA, max(ref.score(creature, "charisma") - 1, 1))
    if result == "panic":
        board.say("fear.panic", it=Named(creature))
        board.clear(creature, T.STEPS)
        if positioning.may_run(ref, creature):
            moving.run(ref, creature)
        moving.walk(ref, creature, positioning.away(ref, creature))
    if result in (T.DAZED, "panic", T.SCARRED):
        ref.inflict(creature, T.DAZED)
