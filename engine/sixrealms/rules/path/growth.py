"""What the dice do for a hero: rises and levels, Luck, Fantasy and surges."""

from collections.abc import Sequence

from sixrealms.content.prose import Outcome
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.rules import drawing, invention
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.path import cliches, hero
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.sheet import PathSheet
from sixrealms.rules.protocol import Task
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.events import Noted
from sixrealms.world.message import say
from sixrealms.world.things import HERO, link

BANDS = ("harmful", "useful", "great")
_BENDING = 3


def end_scene(ref: Referee) -> None:
    """A place pays once a day, so that pacing in and out earns nothing."""
    board, world = ref.board, ref.world
    if world.is_(HERO, T.PRACTISED) and not world.is_(world.here, T.PAID):
        board.mark(world.here, T.PAID, ticks=DAY)
        ref.earn(ref.numbers.experience_per_scene)
    for name in (T.PRACTISED, T.STRAIN):
        board.clear(HERO, name)
    board.clear(world.here, T.BENT)


def rise(ref: Referee, die: str, key: str = "path.rise") -> None:
    """An attribute's die has shown its maximum. A pair's raises the lower of its two."""
    sheet, board = ref.draft(), ref.board
    attributes = sheet["attributes"]
    name = min(hero.members(die, sheet["key"]), key=attributes.__getitem__)
    if attributes[name] >= ref.numbers.highest_score or not ref.content.grows:
        return
    attributes[name] += 1
    sheet["rises"] += 1
    rises, needed = sheet["rises"], ref.numbers.rises_per_level
    what = say(f"path.{name}")
    board.say_last(key, what=what, score=attributes[name], rises=rises, needed=needed)
    if rises == needed:
        _level_up(ref, sheet)
    ref.keep(sheet)


def _level_up(ref: Referee, sheet: PathSheet) -> None:
    board = ref.board
    paired = hero.pairs(sheet["attributes"], sheet["key"])
    for name, (count, pair) in hero.DERIVED.items():
        if paired[pair] != sheet["rolled_on"][pair]:
            gain = max(ref.dice.total(f"hero/{name}", count, paired[pair]) - sheet[name], 0)
            sheet[name] += gain
            for each in (T.HEALTH, T.FULL_HEALTH) if name == "health" else ():
                board.add(HERO, each, gain)
    sheet |= {"rises": 0, "level": sheet["level"] + 1, "perks": sheet["perks"] + 1}
    sheet |= {"rolled_on": paired, "may_spend": True, "lucky": False}
    board.clear(HERO, T.TRAINED)
    board.say_last("path.level", level=sheet["level"])


def after_check(
    ref: Referee, attempt: Attempt, check: Check, roll: Roll, factors: Sequence[Factor]
) -> Outcome | None:
    board, world = ref.board, ref.world
    if "inspired" in attempt.manners and ref.score(HERO, "fantasy"):
        _add(ref, "fantasy", -1)
    elif roll.success and ref.content.grows and invention.is_new(board, attempt, factors):
        _add(ref, "fantasy", 1)
        board.say_last("path.fantasy.earned")
    if world.is_(HERO, T.TRAINED):
        board.clear(HERO, T.TRAINED)
        ref.keep(ref.draft() | {"may_spend": False})
    if "spells" in attempt.labels:
        board.add(HERO, T.STRAIN, 1)
    if check.basis not in hero.PAIR_OF:
        if not check.sure:
            _count_luck(ref, check.basis, roll.faces[0])
        if roll.faces[0] == check.sides:
            rise(ref, check.basis)
        return None
    if not world.is_(HERO, T.PRACTISED):
        board.mark(HERO, T.PRACTISED)
    if used := _specialisation_used(ref, attempt, check):
        board.emit(Noted("used", list(dict.fromkeys([used, *world.fact("used", [])]))))
    _practise(ref, attempt, check)
    return _surge(ref, attempt) if _surges(ref, roll.faces) else None


def _approach(ref: Referee, attempt: Attempt) -> str:
    return next((x for x in ref.content.approaches if x in attempt.labels), "")


def _specialisation_used(ref: Referee, attempt: Attempt, check: Check) -> str | None:
    task = Task(_approach(ref, attempt), "", attempt)
    return cliches.special_for(ref, ref.sheet["cliches"][check.basis], task)


def _add(ref: Referee, name: str, amount: int) -> None:
    sheet = ref.draft()
    sheet["attributes"][name] += amount
    ref.keep(sheet)


def spend_fantasy(ref: Referee, deed: str) -> None:
    """Three tokens bend a realm's law for a scene, and one washes off a point of taint."""
    board, world, cost = ref.board, ref.world, _BENDING if deed == "bend" else 1
    if ref.score(HERO, "fantasy") < cost:
        return board.say("path.fantasy.short", cost=cost, amount=ref.score(HERO, "fantasy"))
    _add(ref, "fantasy", -cost)
    if deed == "bend":
        board.mark(world.here, T.BENT, source="fantasy")
        return board.say("path.fantasy.bends")
    return board.say("taint.fades", "notice", taint=board.add(HERO, T.TAINT, -1))


def _count_luck(ref: Referee, die: str, shown: int) -> None:
    if ref.world.fact(f"last/{die}") == shown and not ref.sheet["lucky"] and ref.content.grows:
        _add(ref, "luck", 1)
        ref.keep(ref.draft() | {"lucky": True})
        ref.board.say("path.lucky", "notice", what=say(f"path.{die}"), shown=shown)
    ref.board.emit(Noted(f"last/{die}", shown))


def _practise(ref: Referee, attempt: Attempt, check: Check) -> None:
    """The dice of the cliché's pair are rolled beside it, once for each way with each thing."""
    world, target = ref.world, attempt.roles.get("target", ref.world.here)
    practised = link(T.PAID, _approach(ref, attempt))
    if not 0 < check.chance < 1 or (
        world.is_(target, practised) and "challenge" not in attempt.labels
    ):
        return
    ref.board.mark(target, practised, ticks=DAY)
    _try_for_rises(ref, hero.members(hero.PAIR_OF[check.basis], ref.sheet["key"]))


def after_challenge(ref: Referee) -> None:
    """One that is won tries the three lowest attributes."""
    _try_for_rises(ref, sorted(hero.ATTRIBUTES, key=ref.sheet["attributes"].__getitem__)[:3])


def _try_for_rises(ref: Referee, attributes: Sequence[str]) -> None:
    for name in dict.fromkeys(attributes):
        sides = max(ref.sheet["attributes"][name], 2)
        if ref.dice.total(f"practice/{name}", 1, sides) == sides:
            rise(ref, name, "path.rise.practice")


def _surges(ref: Referee, faces: tuple[int, ...]) -> bool:
    sixes = faces.count(6)
    if len(faces) == 1:
        return bool(sixes) and ref.dice.total("surge/confirm", 1, 6) == 6
    return sixes >= min(len(faces), 2 if ref.world.is_(ref.world.here, T.MADNESS) else 3)


def band(shown: int, fate: int) -> int:
    return 3 * (shown - 1) // fate if fate > 1 else 0


def _surge(ref: Referee, attempt: Attempt) -> Outcome | None:
    board, world = ref.board, ref.world
    fate = ref.score(HERO, "fate") + ref.bonus("fate", HERO)
    shown = ref.dice.total("surge/fate", 1, fate) if fate > 1 else 1
    name, scene = BANDS[band(shown, fate)], attempt.scene(world, known=False)
    drawn = drawing.select(board, "surge", ref.content.surges[name], scene, attempt.roles)
    if not drawn:
        return None
    board.applies("surge")
    board.say(f"path.surge.{name}", "notice", shown=shown, fate=fate)
    return drawn[0].outcome.bound(drawn[1])
