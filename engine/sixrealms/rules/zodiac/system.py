"""The simple check: a d6 and a characteristic, moved by biography and situation."""

from typing import Annotated, Literal

from pydantic import Field

from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.rules import sheets
from sixrealms.rules.checks import Check
from sixrealms.rules.dice import Dice
from sixrealms.rules.protocol import Sheet, Task, sheet_of
from sixrealms.scenario.content import Content
from sixrealms.scenario.format import Many, Spec, Text
from sixrealms.world.message import say
from sixrealms.world.world import World

Characteristic = Literal["agility", "body", "mind", "intuition"]
Score = Annotated[int, Field(ge=-3, le=7)]


class Numbers(Spec):
    tally: int
    difficulties: dict[str, int]
    biography: dict[Literal["covers", "near", "against"], int]
    characteristics: dict[Characteristic, list[str]]


class HeroSheetSpec(Spec):
    agility: Score = 0
    body: Score = 0
    mind: Score = 0
    intuition: Score = 0
    covers: Many[Text] = Field(default_factory=list)
    against: Many[Text] = Field(default_factory=list)


class ZodiacRules:
    def __init__(self, content: Content) -> None:
        self.approaches = content.approaches
        self.numbers = sheets.numbers(content, "zodiac", Numbers)
        self.ready = sheets.ready_hero(content, "zodiac", HeroSheetSpec)
        sheets.check_approaches(content, [*self.ready.covers, *self.ready.against])

    def ready_sheet(self, dice: Dice) -> Sheet:
        return dict(self.ready)

    def situate(self, world: World, attempt: Attempt, task: Task | None) -> Attempt:
        return attempt

    def own_factors(self, world: World, task: Task) -> list[Factor]:
        return []  # biography is priced by itself, and so stays out of the tally

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        return False

    def check(self, world: World, task: Task, leaning: Leaning) -> Check:
        sheet, numbers, approach = sheet_of(world), self.numbers, self.approaches[task.approach]
        tables = numbers.characteristics.items()
        used = next((name for name, ground in tables if task.approach in ground), "intuition")
        name = say(f"zodiac.{used}")
        priced = [(name, sheet[used])]
        bearings = {
            "against": task.approach in sheet["against"],
            "covers": task.approach in sheet["covers"],
            "near": not set(approach.near).isdisjoint(sheet["covers"]),
        }
        for bearing, amount in numbers.biography.items():
            if bearing == next((each for each, holds in bearings.items() if holds), None):
                priced.append((say(f"zodiac.{bearing}", ground=approach.name), amount))
        difficulty = numbers.difficulties[task.difficulty]
        return Check(name, 1, 6, difficulty, numbers.tally * leaning.value, tuple(priced))
