"""The Path rules, behind the rule-system protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from sixrealms.content.compiled import Content
from sixrealms.content.prose import Outcome
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.language.glossary import Jargon
from sixrealms.language.lives import knacks
from sixrealms.rules import system_tables
from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat import armies, shoving
from sixrealms.rules.combat.field import Cell
from sixrealms.rules.dice import Dice
from sixrealms.rules.path import (
    blows,
    circumstances,
    cliches,
    dice_pools,
    effects,
    growth,
    hero,
    mass_battles,
    rounds,
    sheet_display,
    training,
    wounds,
)
from sixrealms.rules.path.creation import Creation
from sixrealms.rules.path.numbers import GearTable, HeroSheetSpec, Numbers
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.sheet import PathSheet
from sixrealms.rules.path.stats import Stats, Tables
from sixrealms.rules.protocol import Dialogue, Hero, Sheet, Task
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Translated, say
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

_CHOICES = {"train": training.train, "specialise": training.specialise, "perk": training.perk}


def _opened(sheet: Sheet) -> PathSheet:
    """A campaign's sheet is always its own system's."""
    return cast(PathSheet, sheet)


class PathRules:
    def __init__(self, content: Content) -> None:
        self.content, self.numbers = content, system_tables.numbers(content, "path", Numbers)
        self.tables = Tables(
            content, self.numbers, system_tables.numbers(content, "path-gear", GearTable).gear
        )
        self.ready = system_tables.ready_hero(content, "path", HeroSheetSpec)
        own = self.ready.cliches.values()
        system_tables.check_approaches(
            content, (x for each in own for x in (*each.covers, *each.specialisations))
        )
        system_tables.check_domains(content, (each.domain for each in own if each.domain))

    # The hero.

    def ready_sheet(self, dice: Dice) -> Sheet:
        return Sheet(hero.ready(self.ready, self.numbers, dice))

    def create(self, dice: Dice) -> Dialogue[Sheet]:
        return Sheet((yield from Creation(self.numbers, self.content, dice).run()))

    def ready_heroes(self) -> list[Hero]:
        return []

    def outfit(self, board: Board) -> None:
        """A Path hero carries only what the scenario gives."""

    def generate(self, dice: Dice) -> Sheet:
        return Sheet(hero.generated(self.numbers, dice))

    def record(self, sheet: Sheet, lang: str) -> dict[str, Any]:
        made = _opened(sheet)
        return sheet_display.record(made, lang, made["health"] + self.numbers.lone_hero_health)

    def describe(self, world: World) -> list[Message]:
        return sheet_display.describe(Stats(self.tables, world))

    def titles(self, sheet: Sheet) -> list[Message]:
        own = hero.cliches(_opened(sheet)).values()
        return [say("path.title", name=Translated(x["name"]), level=x["level"]) for x in own]

    def gifts(self, sheet: Sheet) -> list[str]:
        own = hero.cliches(_opened(sheet)).values()
        magical = [each for each in own if "spells" in each["covers"]]
        covered = [link(T.COVERS, x) for each in own for x in each["covers"]]
        domains = [each["domain"] for each in magical if each["domain"]]
        return [*covered, *[T.MAGICAL] * bool(magical), *domains]

    def callings(self, sheet: Sheet) -> dict[str, dict[str, str]]:
        return {sphere: each["name"] for sphere, each in hero.cliches(_opened(sheet)).items()}

    def lucky(self, world: World) -> bool:
        return Stats(self.tables, world).score(HERO, "luck") > self.numbers.luck

    def grace(self, world: World) -> int:
        return Stats(self.tables, world).score(HERO, "fantasy")

    def grow(self, board: Board, command: str, words: str) -> None:
        _CHOICES[command](Referee(self.tables, board), words)

    def reward(self, board: Board, deed: str, times: int = 1) -> None:
        ref, each = Referee(self.tables, board), self.numbers.experience_per_success
        ref.earn(times * each if deed == "challenge" else ref.rank(deed).experience)
        if deed == "challenge":
            growth.after_challenge(ref)

    def end_scene(self, board: Board) -> None:
        ref = Referee(self.tables, board)
        if board.world.fact("fight"):
            rounds.end(ref)
        growth.end_scene(ref)

    # Numbers.

    def appraise(self, world: World, thing: str) -> Message | None:
        return sheet_display.appraise(Stats(self.tables, world), thing)

    def full_health(self, world: World, creature: str, dice: Dice) -> int:
        return wounds.full_health(Stats(self.tables, world), creature, dice)

    def speed(self, world: World, creature: str) -> int:
        return Stats(self.tables, world).speed(creature)

    pace = speed

    def distance(self, one: Cell, other: Cell) -> int:
        return Stats.gait.distance(one, other)

    def hoard(self, board: Board, creature: str) -> tuple[int, bool]:
        ref = Referee(self.tables, board)
        count, luck = ref.rank(creature).hoard, ref.score(HERO, "luck") + ref.bonus("finds", HERO)
        worth = board.dice.total("hoard", count, 6) + luck
        return worth, board.dice.total("hoard", 1, 20) <= luck + count

    # Checks.

    def jargon(self, world: World, lang: str) -> Jargon | None:
        sheet = world.fact("sheet")
        able = cliches.knacks(sheet) if sheet else ()
        return knacks.jargon(lang, able) if able else None

    def nicknames(self, world: World, lang: str) -> Mapping[str, str]:
        return {}

    def situate(self, world: World, attempt: Attempt, task: Task | None) -> Attempt:
        stats = Stats(self.tables, world)
        if task and (battle := armies.battle_here(world)):
            return mass_battles.size_up(stats, attempt, battle)
        if attempt.method == "finish":
            rounds.check_lopsided(stats)
        shoving.check(stats, attempt)
        return circumstances.size_up(stats, attempt, task)

    def own_factors(self, world: World, task: Task) -> list[Factor]:
        return dice_pools.factors(Stats(self.tables, world), task)

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        stats = Stats(self.tables, world)
        spent, own = (
            (dice_pools.pool(stats, task).basis, *task.barred),
            hero.cliches(stats.sheet),
        )
        return any(approach in own[each]["covers"] for each in own if each not in spent)

    def check(self, world: World, task: Task, leaning: Leaning) -> Check:
        return dice_pools.check(Stats(self.tables, world), task, leaning)

    # Play.

    def before(self, board: Board, attempt: Attempt) -> bool:
        return effects.set_about(Referee(self.tables, board), attempt)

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
            board.clear(HERO, T.AIMING)
            ref.board.lift(HERO, T.INVISIBLE)
        return growth.after_check(ref, attempt, check, roll, factors)

    def deed(
        self, board: Board, name: str, thing: str, attempt: Attempt | None, roll: Roll | None
    ) -> None:
        effects.carry_out(Referee(self.tables, board), name, thing, attempt, roll)

    def tick(self, board: Board) -> bool:
        return rounds.tick(Referee(self.tables, board))

    def begin_battle(self, board: Board, battle: str) -> None:
        armies.begin(board, battle)
