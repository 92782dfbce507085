"""Mass battles: the hero's part, the commanders' rolls, morale and losses."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat import armies
from sixrealms.rules.combat.armies import SIDES
from sixrealms.rules.path import circumstances, wounds
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.protocol import Barred
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO, link

_GRADES = {"none": 0, "light": 1, "medium": 2, "heavy": 3, "slight": 1, "fair": 2, "great": 3}
_LEVELS_A_RANK = 4
_TARGET = 4
# By the hero's check (a failure, a success, a raise, two): d6 of damage, and help to the army.
_PARTS = ((4, 0), (3, 1), (2, 2), (0, 2))
_RETURNS = {"won": 4, "lost": 5, "routed": 6}


def _share_lost(began: int, left: int) -> int:
    """In per cent."""
    return round(100 * (began - left) / began)


def _other(side: str) -> str:
    return SIDES[side == T.OURS]


def _edge(stats: Stats, battle: str, side: str) -> dict[str, int]:
    sides, world = stats.content.battles[battle].armies, stats.world
    return {
        "lead": max(world.number(battle, side) - world.number(battle, _other(side)), 0),
        "support": _GRADES[sides[side].support],
        "ground": _GRADES[sides[_other(side)].ground],
    }


def size_up(stats: Stats, attempt: Attempt, battle: str) -> Attempt:
    world = stats.world
    if "plan" in attempt.manners:
        blow = _edge(stats, battle, T.OURS) | {"part": world.number(battle, T.HELP)}
    else:
        tool = attempt.roles.get("tool")
        if tool and stats.gear(tool).calibre and not stats.ammunition(HERO, tool):
            raise Barred(say("fight.no-ammunition", it=Named(tool)))
        lead = world.number(battle, T.OURS) - world.number(battle, T.THEIRS)
        blow = {"lead": lead, "veteran": (stats.sheet["level"] - 1) // _LEVELS_A_RANK}
    return replace(attempt, blow={name: number for name, number in blow.items() if number})


def carry_out(ref: Referee, effect: str, battle: str, attempt: Attempt, roll: Roll) -> None:
    match effect:
        case "engage":
            _engage(ref, battle, attempt, roll)
        case "clash":
            _clash(ref, battle, roll)
        case "concede":
            _end(ref, battle, T.OURS, "lost")


def _engage(ref: Referee, battle: str, attempt: Attempt, roll: Roll) -> None:
    """The hero's own part in a round."""
    board, tool = ref.board, attempt.roles.get("tool")
    dice, help = _PARTS[min(roll.success + roll.raises, 3)]
    board.mark(battle, T.HELP, help)
    board.say(f"battle.part.{help}")
    if tool and (heap := ref.ammunition(HERO, tool)):
        spent = ref.dice.total("battle/shots", 3, 6) * (3 if circumstances.mode_of(attempt) else 1)
        board.say("battle.shots", "dice", count=min(spent, ref.world.things[heap].count))
        board.use_up(heap, spent)
    if attempt.intent == "cast":  # two dice of power
        board.add(HERO, T.STRAIN, ref.dice.total("battle/power", 2, 6) // 6)
    if dice:
        wounds.harm(ref, HERO, ref.dice.total("battle/harm", dice, 6))


def _clash(ref: Referee, battle: str, roll: Roll) -> None:
    """Both commanders have rolled on the same standing; now the tokens go."""
    board, world, enemy = ref.board, ref.world, ref.content.battles[battle].armies[T.THEIRS]
    edge = _edge(ref, battle, T.THEIRS)
    lore = ref.numbers.ranks[enemy.commander].lore
    check = Check(
        say("battle.commander"), lore, 6, _TARGET, edge["lead"] + edge["support"] - edge["ground"]
    )
    answer = ref.roll(replace(check, raise_every=ref.numbers.raise_every), battle, "battle")
    lost = armies.losses(world, battle, answer.success + answer.raises, roll.success + roll.raises)
    tide = "even" if lost[T.OURS] == lost[T.THEIRS] else min(SIDES, key=lost.__getitem__)
    board.say(f"battle.tide.{tide}")
    left = armies.end_round(board, battle, lost)
    # If both sides break at once, the one with more tokens left holds the field.
    for side in sorted(SIDES, key=lambda each: (left[each], each == T.OURS)):
        if not left[side] or world.is_(battle, link(T.WAVERING, side)):
            return _end(ref, battle, side, "lost")
    for side in (each for each in reversed(SIDES) if lost[each]):
        morale = _morale(ref, battle, side)
        if morale.total <= 1:
            return _end(ref, battle, side, "routed")
        if not morale.success:
            board.mark(battle, link(T.WAVERING, side))
            board.say(f"battle.wavers.{side}", "danger")
    return board.say("battle.next", "hint")


def _morale(ref: Referee, battle: str, side: str) -> Roll:
    army = ref.content.battles[battle].armies[side]
    gone = armies.first_tokens(ref.content, battle)[side] - ref.world.number(battle, side)
    bonus = 2 * len(set(army.is_)) - gone
    valour = (
        ref.score(HERO, "valour")
        if side == T.OURS
        else 4 + 2 * ref.numbers.ranks[army.commander].lore
    )
    bonus += ref.bonus("nerve", HERO) if side == T.OURS else 0
    return ref.roll(
        Check(say(f"battle.morale.{side}"), 1, valour, _TARGET, bonus), battle, f"morale/{side}"
    )


def _end(ref: Referee, battle: str, loser: str, how: str) -> None:
    board, world, began = ref.board, ref.world, armies.first_tokens(ref.content, battle)
    board.say(f"battle.{how}.{loser}", "notice")
    share = {}
    for side in SIDES:
        gone = began[side] - world.number(battle, side)
        rolled = ref.dice.roll("battle/returns", gone, 6)
        back = sum(shown >= _RETURNS[how if side == loser else "won"] for shown in rolled)
        share[side] = _share_lost(began[side], board.add(battle, side, back))
    spec = ref.content.battles[battle]
    units = tuple(
        say(
            "battle.unit",
            name=name.first(board.scene, {}) or "",
            lost=round(unit.count * share[T.OURS] / 100),
            count=unit.count,
        )
        for name, unit in zip(spec.units, spec.armies[T.OURS].units, strict=True)
    )
    board.say("battle.losses", units=units, **share)
    armies.decide(board, battle, loser)
