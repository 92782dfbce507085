"""The Path rules, behind the rule-system protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixrealms.content.compiled import Content
from sixrealms.content.prose import Outcome
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.language.moves import Declaration
from sixrealms.rules import sheets
from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.dice import Dice
from sixrealms.rules.field import Cell, apart
from sixrealms.rules.path import (
    battles,
    blows,
    deeds,
    growth,
    hero,
    pools,
    rounds,
    sheet,
    sizing,
    training,
    wounds,
)
from sixrealms.rules.path.creation import Creation
from sixrealms.rules.path.numbers import GearTable, HeroSheetSpec, Numbers
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.stats import Stats, Tables
from sixrealms.rules.protocol import Dialogue, Hero, Sheet, Task
from sixrealms.world.message import Message, Translated, say
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

_CHOICES = {"train": training.train, "specialise": training.specialise, "perk": training.perk}


class PathRules:
    def __init__(self, content: Content) -> None:
        self.content, self.numbers = content, sheets.numbers(content, "path", Numbers)
        self.tables = Tables(
            content, self.numbers, sheets.numbers(content, "path-gear", GearTable).gear
        )
        self.ready = sheets.ready_hero(content, "path", HeroSheetSpec)
        cliches = self.ready.cliches.values()
        sheets.check_approaches(
            content, (x for each in cliches for x in (*each.covers, *each.specialisations))
        )
        sheets.check_domains(content, (each.domain for each in cliches if each.domain))

    # The hero.

    def ready_sheet(self, dice: Dice) -> Sheet:
        return hero.ready(self.ready, self.numbers, dice)

    def create(self, dice: Dice) -> Dialogue:
        return Creation(self.numbers, self.content, dice).run()

    def ready_heroes(self) -> list[Hero]:
        return []

    def outfit(self, board: Board) -> None:
        """A Path hero carries only what the scenario gives."""

    def command(self, text: str) -> tuple[str, str] | None:
        return None

    def generate(self, dice: Dice) -> Sheet:
        return hero.generated(self.numbers, dice)

    def record(self, made: Sheet, lang: str) -> dict[str, Any]:
        return sheet.record(made, lang, made["health"] + self.numbers.lone_hero_health)

    def describe(self, world: World) -> list[Message]:
        return sheet.describe(Stats(self.tables, world))

    def titles(self, made: Sheet) -> list[Message]:
        cliches = hero.cliches(made).values()
        return [say("path.title", name=Translated(x["name"]), level=x["level"]) for x in cliches]

    def gifts(self, made: Sheet) -> list[str]:
        magical = [each for each in hero.cliches(made).values() if "spells" in each["covers"]]
        covered = [
            link("covers", x) for each in hero.cliches(made).values() for x in each["covers"]
        ]
        domains = [each["domain"] for each in magical if each["domain"]]
        return [*covered, *["magical"] * bool(magical), *domains]

    def callings(self, made: Sheet) -> dict[str, dict[str, str]]:
        return {sphere: each["name"] for sphere, each in hero.cliches(made).items()}

    def lucky(self, world: World) -> bool:
        return Stats(self.tables, world).score(HERO, "luck") > self.numbers.luck

    def grace(self, world: World) -> int:
        return Stats(self.tables, world).score(HERO, "fantasy")

    def grow(self, board: Board, command: str, words: str) -> None:
        _CHOICES[command](Referee(self.tables, board), words)

    def reward(self, board: Board, deed: str, times: int = 1) -> None:
        ref, each = Referee(self.tables, board), self.numbers.experience_per_success
        growth.earn(ref, times * each if deed == "challenge" else ref.rank(deed).experience)

    def end_scene(self, board: Board) -> None:
        ref = Referee(self.tables, board)
        if board.world.fact("fight"):
            rounds.end(ref)
        growth.end_scene(ref)

    # Numbers.

    def appraise(self, world: World, thing: str) -> Message | None:
        return sheet.appraise(Stats(self.tables, world), thing)

    def full_health(self, world: World, creature: str, dice: Dice) -> int:
        return wounds.full_health(Stats(self.tables, world), creature, dice)

    def speed(self, world: World, creature: str) -> int:
        return Stats(self.tables, world).speed(creature)

    pace = speed

    def distance(self, one: Cell, other: Cell) -> int:
        return apart(one, other)

    def hoard(self, board: Board, creature: str) -> tuple[int, bool]:
        ref = Referee(self.tables, board)
        count, luck = ref.rank(creature).hoard, ref.score(HERO, "luck") + ref.bonus("finds", HERO)
        worth = board.dice.total("hoard", count, 6) + luck
        return worth, board.dice.total("hoard", 1, 20) <= luck + count

    # Checks.

    def hear(self, world: World, line: Declaration, learned: Mapping[str, str]) -> Declaration:
        return line

    def situate(self, world: World, attempt: Attempt, task: Task | None) -> Attempt:
        stats = Stats(self.tables, world)
        if task and (battle := battles.active(world)):
            return battles.size_up(stats, attempt, battle)
        if attempt.method == "finish":
            rounds.check_lopsided(stats)
        return sizing.size_up(stats, attempt, task)

    def own_factors(self, world: World, task: Task) -> list[Factor]:
        return pools.factors(Stats(self.tables, world), task)

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        stats = Stats(self.tables, world)
        spent, cliches = (pools.pool(stats, task).basis, *task.barred), hero.cliches(stats.sheet)
        return any(approach in cliches[each]["covers"] for each in cliches if each not in spent)

    def check(self, world: World, task: Task, leaning: Leaning) -> Check:
        return pools.check(Stats(self.tables, world), task, leaning)

    # Play.

    def before(self, board: Board, attempt: Attempt) -> bool:
        return deeds.set_about(Referee(self.tables, board), attempt)

    def rolled(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll
    ) -> tuple[Roll, Outcome | None]:
        return roll, None

    def after(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll, factors: Sequence[Factor]
    ) -> Outcome | None:
        ref = Referee(self.tables, board)
        if "melee" in attempt.blow or "ranged" in attempt.blow:
            blows.stray(ref, attempt, roll)
            blows.more_shots(ref, attempt, check)
            board.clear(HERO, "aiming")
            ref.board.lift(HERO, "invisible")
        return growth.after_check(ref, attempt, check, roll, factors)

    def deed(
        self, board: Board, name: str, thing: str, attempt: Attempt | None, roll: Roll | None
    ) -> None:
        deeds.carry_out(Referee(self.tables, board), name, thing, attempt, roll)

    def tick(self, board: Board) -> bool:
        return rounds.tick(Referee(self.tables, board))

    def begin_battle(self, board: Board, battle: str) -> None:
        battles.begin(Referee(self.tables, board), battle)
