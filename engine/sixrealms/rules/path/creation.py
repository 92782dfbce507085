"""Making a Path hero, as a dialogue."""

from collections.abc import Mapping

from sixrealms.content.compiled import Content
from sixrealms.language import callings
from sixrealms.language.choosing import best_named
from sixrealms.rules.dice import Dice
from sixrealms.rules.path import hero
from sixrealms.rules.path.hero import ATTRIBUTES, PAIR_OF
from sixrealms.rules.path.numbers import Numbers
from sixrealms.rules.path.sheet import Cliche, PathSheet
from sixrealms.rules.protocol import Dialogue
from sixrealms.world.message import Argument, Message, say
from sixrealms.world.things import HERO

MOST_COVERED = 5
LONGEST_NAME = 60


class Creation:
    def __init__(self, numbers: Numbers, content: Content, dice: Dice) -> None:
        self.numbers, self.content, self.dice = numbers, content, dice
        self.approaches = {id: each for id, each in content.approaches.items() if not each.raw}
        self._news: list[Message] = []

    def _ask(self, key: str, **args: Argument) -> Dialogue[str]:
        lines, self._news = [*self._news, say(f"creation.{key}", **args)], []
        return (yield lines).strip()

    def run(self) -> Dialogue[PathSheet]:
        attributes = yield from self._attributes()
        cliches, key = dict[str, Cliche](), "strength"
        for sphere in PAIR_OF:
            name, covers, its_key = yield from self._cliche(sphere)
            cliches[sphere] = {
                "name": {"en": name, "ru": name},
                "covers": covers,
                "level": 0,
                "specialisations": [],
                "domain": (yield from self._domain(name)) if "spells" in covers else None,
                "experience": 0,
            }
            key = its_key if sphere == "combat" else key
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

    def _cliche(self, sphere: str) -> Dialogue[tuple[str, list[str], str]]:
        while True:
            name = yield from self._ask(f"cliche.{sphere}")
            if callings.too_broad(name):
                self._news.append(say("creation.veto", name=name))
            elif len(name) > LONGEST_NAME:
                self._news.append(say("creation.long", limit=LONGEST_NAME))
            elif name:
                break
        own = [id for id, approach in self.approaches.items() if approach.sphere == sphere]
        covers, key = callings.ground(name, own)
        if not covers:
            covers = own[:2]
            self._news.append(say("creation.strange", name=name))
        while True:
            ground = tuple(self.approaches[id].name for id in covers)
            self._news.append(say("creation.covers", name=name, ground=ground))
            if sphere == "combat":
                self._news.append(say("creation.key", what=say(f"path.{key}")))
            answer = yield from self._ask("confirm")
            if callings.agrees(answer):
                return name, covers, key
            covers = self._corrected(covers, answer)

    def _domain(self, name: str) -> Dialogue[str]:
        """From the cliché's own words, or else by asking."""
        content, answer = self.content, name
        words = {id: list(content.traits[id].words) for id in content.domains}
        while not (domain := best_named(answer, words)):
            shown = (content.trait_name(id, HERO) for id in words)
            options = tuple(say("option", number=n, label=x) for n, x in enumerate(shown, 1))
            answer = (yield from self._ask("domain", options=options)) or "1"
        self._news.append(say("creation.magic", name=name, domain=content.trait_name(domain, HERO)))
        return domain

    def _corrected(self, covers: list[str], answer: str) -> list[str]:
        added, dropped = callings.correction(answer)
        changed = [id for id in dict.fromkeys([*covers, *added]) if id not in dropped]
        if not added and not dropped:
            names = tuple(approach.name for approach in self.approaches.values())
            self._news.append(say("creation.approaches", names=names))
        elif not 0 < len(changed) <= MOST_COVERED:
            self._news.append(say("creation.limit", limit=MOST_COVERED))
        else:
            return changed
        return covers

    def _levels(self, cliches: dict[str, Cliche], pairs: Mapping[str, int]) -> Dialogue[None]:
        numbers = self.numbers
        earned = hero.earned(pairs, numbers)
        fate = numbers.experience_per_fate * pairs["fate"]
        for number, (sphere, cliche) in enumerate(cliches.items() if fate else (), 1):
            now, then = (hero.level_for(earned[sphere] + more, numbers)[0] for more in (0, fate))
            name = cliche["name"]["en"]
            self._news.append(say("creation.option", number=number, name=name, now=now, then=then))
        while fate:
            answer = yield from self._ask("fate", experience=fate)
            names = {sphere: cliche["name"]["en"] for sphere, cliche in cliches.items()}
            if chosen := callings.choice(answer or "1", tuple(cliches), names):
                earned[chosen], fate = earned[chosen] + fate, 0
        for sphere, cliche in cliches.items():
            cliche["level"], cliche["experience"] = hero.level_for(earned[sphere], numbers)
