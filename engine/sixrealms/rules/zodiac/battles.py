"""Mass battles, which the tabletop game leaves to theatre: each round is one check to lead."""

from sixrealms.rules.checks import Roll
from sixrealms.rules.zodiac import blows, spoils
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_TOKENS = 10
_SIDES = ("ours", "theirs")
_LOSS = 4  # the die of the tokens that a side loses


def begin(ref: Referee, battle: str) -> None:
    board, spec = ref.board, ref.content.battles[battle]
    might = {x: sum(unit.count * unit.worth for unit in spec.armies[x].units) for x in _SIDES}
    tokens = {x: max(round(_TOKENS * might[x] / max(might.values())), 1) for x in _SIDES}
    for name in list(ref.world.traits(battle)):
        board.clear(battle, name)
    board.mark(ref.world.here, link("wages", battle))
    for side, count in tokens.items():
        board.mark(battle, side, count)
    for message in spec.intro.every(board.scene, {}):
        board.tell(message)
    board.say("battle.begins", "notice", name=Named(battle), **tokens)


def engage(ref: Referee, battle: str, roll: Roll) -> None:
    ref.board.mark(battle, "help", int(roll.success))
    ref.tell("battle.helps" if roll.success else "battle.hurts")
    if not roll.success:
        amount = blows.throw(ref, battle, Formula.read(ref.numbers.mishap))
        blows.mishap(ref, HERO, amount or 0, "mishap")


def clash(ref: Referee, battle: str, roll: Roll) -> None:
    """The side that is outled loses a d4 of tokens, and the other one."""
    board, world = ref.board, ref.world
    worse = ref.roll("battle", _LOSS)
    lost = {"ours": 1 if roll.success else worse, "theirs": worse if roll.success else 1}
    lost["theirs"] += world.number(battle, "help")
    lost = {side: min(lost[side], world.number(battle, side)) for side in _SIDES}
    left = {side: board.add(battle, side, -lost[side]) for side in _SIDES}
    board.clear(battle, "help")
    board.say("battle.round", "notice", **left, ours_lost=lost["ours"], theirs_lost=lost["theirs"])
    if all(left.values()):
        board.say("battle.next", "hint")
    else:
        end(ref, battle, "ours" if left["theirs"] else "theirs")


def end(ref: Referee, battle: str, loser: str) -> None:
    ref.board.say(f"battle.lost.{loser}", "notice")
    ref.board.clear(ref.world.here, link("wages", battle))
    ref.board.mark(battle, "lost" if loser == "ours" else "won")
    if loser == "theirs":
        spoils.earn(ref, _LOSS * ref.numbers.experience["challenge"])
