"""The Zodiac rules, behind the rule-system protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from sixrealms.content.compiled import Content
from sixrealms.content.located import unknown
from sixrealms.content.prose import Outcome
from sixrealms.errors import GameError
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.language.glossary import Jargon
from sixrealms.rules import system_tables
from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat import armies, shoving
from sixrealms.rules.combat.field import Cell
from sixrealms.rules.dice import Dice
from sixrealms.rules.protocol import Barred, Dialogue, Hero, Sheet, Task
from sixrealms.rules.zodiac import (
    action_points,
    biography,
    birth,
    checks,
    crafts,
    days,
    effects,
    gifts,
    growth,
    jargon,
    life_display,
    meetings,
    rounds,
    sheet_commands,
    sheet_display,
)
from sixrealms.rules.zodiac.book import book_of
from sixrealms.rules.zodiac.creation import Creation
from sixrealms.rules.zodiac.numbers import HeroSheetSpec, ReadyHeroes
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.sheet import ZodiacSheet
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Moved, Noted
from sixrealms.world.message import Message
from sixrealms.world.things import HERO, Position, link
from sixrealms.world.world import World

_SPHERES = ("combat", "craft", "social")


def _opened(sheet: Sheet) -> ZodiacSheet:
    """A campaign's sheet is always its own system's."""
    return cast(ZodiacSheet, sheet)


class ZodiacRules:
    def __init__(self, content: Content) -> None:
        self.content, self.book = content, book_of(content)
        self.ready = system_tables.ready_hero(content, "zodiac", HeroSheetSpec)
        system_tables.check_approaches(content, [*self.ready.covers, *self.ready.against])
        kinds = filter(None, [self.ready.weapon, *self.ready.gear])
        if problems := [
            unknown(x, "kind", self.book.gear) for x in kinds if x not in self.book.gear
        ]:
            raise GameError(*problems)

    def _stats(self, world: World) -> Stats:
        return Stats(self.book, world)

    def _ref(self, board: Board) -> Referee:
        return Referee(self.book, board)

    # The hero.

    def ready_sheet(self, dice: Dice) -> Sheet:
        return Sheet(birth.ready(self.book, self.ready))

    def ready_heroes(self) -> list[Hero]:
        heroes = system_tables.numbers(self.content, "zodiac-heroes", ReadyHeroes).heroes
        return [
            Hero(
                {str(x): y for x, y in each.name.items()},
                each.gender,
                Sheet(birth.ready(self.book, each.sheet)),
            )
            for each in heroes
        ]

    def create(self, dice: Dice) -> Dialogue[Sheet]:
        return Sheet((yield from Creation(self.book, dice).run()))

    def generate(self, dice: Dice) -> Sheet:
        return Sheet(birth.generated(self.book, dice))

    def outfit(self, board: Board) -> None:
        ref = self._ref(board)
        start = ref.sheet["start"]
        board.emit(Noted("zodiac/seed", board.dice.seed))
        board.emit(Noted("zodiac/all-dice", board.dice.all_show))
        weapon = ref.best_weapon()
        if kind := start["weapon"]:  # a second of the same would only have to be told apart
            alike = (x for x in ref.arms() if board.world.things[x].kind == kind)
            weapon = None if kind in start.get("called", ()) else next(alike, None)
            weapon = weapon or self._hand_out(ref, kind, Position.IN)
        if weapon and (start["weapon"] or not ref.weapon()):
            ref.wield(weapon, ref.arms())
            board.mark(weapon, T.UNITS, start["units"])
        slots = {self.book.gear[kind].slot for kind in start["gear"]} - {"", "accessory"}
        for thing, gear in ref.equipped().items():
            if gear.slot in slots:  # the player's own choice is worn, and the scenario's carried
                board.emit(Moved(thing, HERO))
        for kind in start["gear"]:
            self._hand_out(ref, kind, Position.WORN if self.book.gear[kind].slot else Position.IN)
        for kind in ref.numbers.kit if start["weapon"] else ():
            if not any(board.world.is_(each, kind) for each in board.world.carried()):
                ref.make(kind)
        crafts.add_gold(ref, start["gold"])
        board.mark(HERO, T.EXPERIENCE, start["experience"])
        for pool in (T.SOUL, T.MANA):
            board.mark(HERO, pool, ref.most(pool))

    def _hand_out(self, ref: Referee, kind: str, position: Position) -> str:
        return ref.make(kind, HERO, position, ref.sheet["start"].get("called", {}).get(kind, ""))

    def record(self, sheet: Sheet, lang: str) -> dict[str, Any]:
        return sheet_display.record(self.book, _opened(sheet))

    def describe(self, world: World) -> list[Message]:
        return sheet_display.describe(self._stats(world))

    def titles(self, sheet: Sheet) -> list[Message]:
        made = _opened(sheet)
        archetype = self.book.numbers.bloods[made["blood"] - 1].archetype
        race = [life_display.race_name(made["life"])] * (made["life"]["race"] != "human")
        return [*race, word(made["sign"]), word(archetype)]

    def gifts(self, sheet: Sheet) -> list[str]:
        life = _opened(sheet)["life"]
        born = [each.trait for each in biography.traits(self.book, life) if each.trait]
        magic = [T.MAGICAL, life["domain"]] if life["domain"] else []
        return [*(link(T.COVERS, each) for each in life["covers"]), *born, *magic]

    def callings(self, sheet: Sheet) -> dict[str, dict[str, str]]:
        covers = _opened(sheet)["life"]["covers"]
        trades, called = self.book.numbers.trades, {}
        for sphere in _SPHERES:
            own = (x for x in covers if self.content.approaches[x].sphere == sphere)
            name = trades[next((each for each in own if each in trades), sphere)]
            called[sphere] = {str(lang): each for lang, each in name.items()}
        return called

    def lucky(self, world: World) -> bool:
        return False

    def grace(self, world: World) -> int:
        return max(self._stats(world).score("intuition"), 0)

    def grow(self, board: Board, command: str, words: str) -> None:
        sheet_commands.grow(self._ref(board), command, words)

    def reward(self, board: Board, deed: str, times: int = 1) -> None:
        """A foe that is beaten in a fight pays at its end."""
        ref, each = self._ref(board), self.book.numbers.experience
        if deed not in board.world.things or deed == "challenge":
            ref.earn(times * each["challenge"])
            ref.credit("challenges")
        elif deed not in ref.fight.get("foes", []) and not board.world.is_(deed, T.PAID):
            board.mark(deed, T.PAID)
            ref.earn(each["outwitted"] * ref.profile(deed).level)

    def end_scene(self, board: Board) -> None:
        if (ref := self._ref(board)).fight:
            rounds.end(ref)
        growth.end_scene(ref)
        board.clear(board.world.here, T.BENT)

    # Numbers.

    def appraise(self, world: World, thing: str) -> Message | None:
        return sheet_display.appraise(self._stats(world), thing)

    def full_health(self, world: World, creature: str, dice: Dice) -> int:
        stats = self._stats(world)
        return stats.most(T.HEALTH) if creature == HERO else stats.profile(creature).health

    def speed(self, world: World, creature: str) -> int:
        return self._stats(world).speed(creature)

    def pace(self, world: World, creature: str) -> int:
        """Companions keep up, and a mount does better."""
        numbers = self.book.numbers
        walking = self.speed(world, HERO) if creature == HERO else numbers.speed + 1
        return walking + numbers.march * (1 + world.is_(creature, T.HORSE))

    def distance(self, one: Cell, other: Cell) -> int:
        return Stats.gait.distance(one, other)

    def hoard(self, board: Board, creature: str) -> tuple[int, bool]:
        ref = self._ref(board)
        count = ref.numbers.ranks[ref.profile(creature).rank].hoard
        return board.dice.total("hoard", 2 * count, 6), board.dice.total("hoard", 1, 20) <= count

    # Checks.

    def jargon(self, world: World, lang: str) -> Jargon | None:
        stats = self._stats(world)
        return jargon.of(stats, lang) if stats.has_hero else None

    def nicknames(self, world: World, lang: str) -> Mapping[str, str]:
        stats = self._stats(world)
        ties = stats.sheet["life"]["ties"] if stats.has_hero else ()
        return {tie["name"][lang]: tie["kind"] for tie in ties if lang in tie["name"]}

    def situate(self, world: World, attempt: Attempt, task: Task | None) -> Attempt:
        ref = Referee.onlooker(self.book, world)
        gifts.check_limit(ref, attempt)
        shoving.check(ref, attempt)
        if plan := action_points.plan_for(ref, attempt, rolled=bool(task)):
            action_points.afford(ref, attempt, plan)
            aimed = {"target": plan.target} if plan.target and "power" in attempt.manners else {}
            blow = {"strength": plan.strength, "rolled": int(bool(task))}
            attempt = replace(attempt, roles={**attempt.roles, **aimed}, blow=blow)
        return checks.situate(ref, replace(task, attempt=attempt)) if task else attempt

    def own_factors(self, world: World, task: Task) -> list[Factor]:
        return []  # biography is priced by itself, and so stays out of the tally

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        return False

    def check(self, world: World, task: Task, leaning: Leaning) -> Check:
        return checks.check(self._stats(world), task, leaning)

    # Play.

    def before(self, board: Board, attempt: Attempt) -> bool:
        ref = self._ref(board)
        try:
            plan = action_points.plan_for(ref, attempt, rolled=bool(attempt.blow.get("rolled")))
        except Barred as refusal:
            board.tell(refusal.reason)
            return False
        if plan and not action_points.begin(ref, plan):
            return False
        target = attempt.roles.get("target", HERO)
        if attempt.intent == "attack" and board.world.is_(target, T.ASLEEP):
            board.mark(target, T.HELPLESS, source="fight")  # it is awake before the blow is counted
        if attempt.method == "sleep":
            days.sleep(ref)
        if "routine" in attempt.manners:
            checks.waive(ref, attempt)
            growth.after_routine(ref, attempt)
        gifts.pay(ref, attempt)
        return True

    def rolled(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll
    ) -> tuple[Roll, Outcome | None]:
        ref = self._ref(board)
        roll, instead = checks.rolled(ref, attempt, check, roll)
        failed = not roll.success and "borrowed" in attempt.manners
        if failed and (plan := action_points.own_plan(ref, attempt)) and plan.failed:
            plan.failed()
            action_points.finish(ref, plan)
        return roll, instead

    def after(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll, factors: Sequence[Factor]
    ) -> Outcome | None:
        growth.after_check(self._ref(board), attempt, check, roll, factors)
        return None

    def deed(
        self, board: Board, name: str, thing: str, attempt: Attempt | None, roll: Roll | None
    ) -> None:
        effects.carry_out(self._ref(board), name, thing, attempt, roll)

    def tick(self, board: Board) -> bool:
        ref = self._ref(board)
        ref.refresh()
        days.keep_time(ref)
        meetings.meet_people(ref)
        growth.remind(ref)
        return rounds.tick(ref)

    def begin_battle(self, board: Board, battle: str) -> None:
        armies.begin(board, battle)
