"""Making a Path hero, as a dialogue."""

from collections.abc import Mapping

from sixrealms.content.compiled import Content
from sixrealms.language import callings
from sixrealms.rules.dice import Dice
from sixrealms.rules.path import hero
from sixrealms.rules.path.cliche_dialogue import ClicheDialogue
from sixrealms.rules.path.cliches import special_name
from sixrealms.rules.path.hero import ATTRIBUTES, PAIR_OF
from sixrealms.rules.path.numbers import Numbers
from sixrealms.rules.path.sheet import Cliche, PathSheet
from sixrealms.rules.protocol import Dialogue
from sixrealms.world.message import Argument, Message, say


class Creation:
    def __init__(self, numbers: Numbers, content: Content, dice: Dice) -> None:
        self.numbers, self.content, self.dice = numbers, content, dice
        self._news: list[Message] = []

    def _ask(self, key: str, **args: Argument) -> Dialogue[str]:
        lines, self._news = [*self._news, say(f"creation.{key}", **args)], []
        return (yield lines).strip()

    def _tell(self, message: Message) -> None:
        self._news.append(message)

    def run(self) -> Dialogue[PathSheet]:
        attributes = yield from self._attributes()
        cliches, key = dict[str, Cliche](), "strength"
        for sphere in PAIR_OF:
            talk = ClicheDialogue(self.content, sphere, self._ask, self._tell)
            cliches[sphere] = yield from talk.run()
            key = talk.key if sphere == "combat" else key
        yield from self._levels(cliches, hero.pairs(attributes, key))
        return hero.finished(attributes, key, cliches, self.dice)

    def _attributes(self) -> Dialogue[dict[str, int]]:
        rolled = dict(zip(ATTRIBUTES, self.dice.roll("hero", 6, 6), strict=True))
        luck = self.numbers.luck
        while luck:
            self._news.append(say("creation.attributes", **rolled))
            answer = yield from self._ask("reroll", luck=luck)
            if callings.agrees(answer) or callings.refuses(answer):
                break
            if name := callings.choice(answer, ATTRIBUTES):
                shown = self.dice.total("hero", 1, 6)
                rolled[name], luck = max(rolled[name], shown), luck - 1
                what = say(f"path.{name}")
                self._news.append(
                    say("creation.rerolled", what=what, shown=shown, kept=rolled[name])
                )
        return rolled | {"luck": luck, "fantasy": 0}

    def _levels(self, cliches: dict[str, Cliche], pairs: Mapping[str, int]) -> Dialogue[None]:
        numbers = self.numbers
        earned = hero.earned(pairs, numbers)
        fate = numbers.experience_per_fate * pairs["fate"]
        for number, (sphere, cliche) in enumerate(cliches.items() if fate else (), 1):
            now, then = (self._bought(cliche, earned[sphere] + more)[0] for more in (0, fate))
            name = cliche["name"]["en"]
            self._news.append(say("creation.option", number=number, name=name, now=now, then=then))
        while fate:
            answer = yield from self._ask("fate", experience=fate)
            names = {sphere: cliche["name"]["en"] for sphere, cliche in cliches.items()}
            if chosen := callings.choice(answer or "1", tuple(cliches), names):
                earned[chosen], fate = earned[chosen] + fate, 0
        for sphere, cliche in cliches.items():
            cliche["level"], cliche["experience"], kept = self._bought(cliche, earned[sphere])
            for name in cliche["specialisations"][kept:]:
                cliche.get("invented", {}).pop(name, None)
                self._tell(say("creation.unpaid", what=special_name(self.content, name)))
            del cliche["specialisations"][kept:]
        if any(line.key == "creation.unpaid" for line in self._news):
            yield from self._ask("noted")

    def _bought(self, cliche: Cliche, experience: int) -> tuple[int, int, int]:
        """Its level, the experience left, and how many of its specialisations it can hold."""
        kept = len(cliche["specialisations"])
        while True:
            spent = kept * self.numbers.specialisation_cost
            level, left = hero.level_for(experience - spent, self.numbers)
            if kept <= level:
                return level, left, kept
            kept -= 1
