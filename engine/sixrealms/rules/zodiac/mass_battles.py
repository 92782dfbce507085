"""Mass battles, which the tabletop game leaves to theatre: each round is one check to lead."""

from sixrealms.rules.checks import Roll
from sixrealms.rules.combat import armies
from sixrealms.rules.zodiac import blows
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_LOSS = 4  # the die of the tokens that a side loses


def carry_out(ref: Referee, effect: str, battle: str, roll: Roll | None) -> None:
    match effect:
        case "engage" if roll:
            _engage(ref, battle, roll)
        case "clash" if roll:
            _clash(ref, battle, roll)
        case "concede":
            _end(ref, battle, T.OURS)


def _engage(ref: Referee, battle: str, roll: Roll) -> None:
    ref.board.mark(battle, T.HELP, int(roll.success))
    ref.tell("battle.helps" if roll.success else "battle.hurts")
    if not roll.success:
        amount = blows.throw(ref, battle, Formula.read(ref.numbers.mishap))
        blows.mishap(ref, HERO, amount or 0, "mishap")


def _clash(ref: Referee, battle: str, roll: Roll) -> None:
    """The side that is outled loses a d4 of tokens, and the other one."""
    board, world = ref.board, ref.world
    worse = ref.roll("battle", _LOSS)
    ours, theirs = (1, worse) if roll.success else (worse, 1)
    lost = armies.losses(world, battle, ours, theirs + world.number(battle, T.HELP))
    left = armies.end_round(board, battle, lost)
    if all(left.values()):
        board.say("battle.next", "hint")
    else:
        _end(ref, battle, T.OURS if left[T.THEIRS] else T.THEIRS)


def _end(ref: Referee, battle: str, loser: str) -> None:
    ref.board.say(f"battle.lost.{loser}", "notice")
    armies.decide(ref.board, battle, loser)
    if loser == T.THEIRS:
        ref.earn(_LOSS * ref.numbers.experience["challenge"])
