"""Experience from theatre: risks, invention, living by the biography, and new ground."""

from collections.abc import Sequence

from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.rules import invention
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.zodiac import birth
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO, link


def _is_fresh(ref: Referee, attempt: Attempt, approach: str) -> bool:
    """Each way of tackling each thing pays once."""
    target, paid = attempt.roles.get("target", ref.world.here), link(T.PAID, approach)
    fresh = not ref.world.is_(target, paid) and not ref.fight and approach != "speciality"
    if fresh:
        ref.board.mark(target, paid)
    return fresh


def _in_character(ref: Referee, approach: str) -> int:
    return ref.numbers.experience["in-character"] * (approach in ref.sheet["life"]["covers"])


def after_check(
    ref: Referee, attempt: Attempt, check: Check, roll: Roll, factors: Sequence[Factor]
) -> None:
    (approach, sign), pay = check.basis.split("/"), ref.numbers.experience
    if not roll.success:
        return
    if _is_fresh(ref, attempt, approach):
        risked = pay["special" if sign else "simple"] * (check.chance < 1)
        if amount := risked + _in_character(ref, approach):
            ref.earn(amount)
        if sign and risked:
            ref.credit("walks")
    if invention.is_new(ref.board, attempt, factors):
        ref.board.add(HERO, T.EXPERIENCE, pay["invention"])
        ref.board.say_last("zodiac.invented", amount=pay["invention"])


def after_routine(ref: Referee, attempt: Attempt) -> None:
    """What the biography makes too easy to roll is still the hero being themselves."""
    approach = attempt.manners["ground"]
    if _in_character(ref, approach) and _is_fresh(ref, attempt, approach):
        ref.earn(_in_character(ref, approach))


def end_scene(ref: Referee) -> None:
    """A place pays once, if the hero met someone there."""
    world = ref.world
    met = any(world.is_(x, T.GREETED) or world.is_(x, T.OVERCOME) for x in world.creatures())
    if met and not world.is_(world.here, T.PAID):
        ref.board.mark(world.here, T.PAID)
        ref.earn(ref.numbers.experience["scene"])


def remind(ref: Referee) -> None:
    """Once for each level, when it can be bought."""
    cost = birth.cost(ref.book, ref.sheet, ref.sign)
    if cost and ref.world.number(HERO, T.EXPERIENCE) >= cost and not ref.fight:
        level = birth.standing(ref.sheet, ref.sign) + 1
        if ref.world.fact("zodiac/offered", 0) < level:
            ref.board.emit(Noted("zodiac/offered", level))
            ref.tell("affordable", "notice", level=level, cost=cost)
