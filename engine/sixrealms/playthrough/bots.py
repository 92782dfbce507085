"""Players for `simulate`. A bot types lines, and knows only what a player is shown."""

import random
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Protocol

from sixrealms.game import Game
from sixrealms.narration.voice import catalogue
from sixrealms.playthrough.curiosity import Curiosity

Ask = Callable[[str], str]  # types a command, which takes no turn

_QUOTED = re.compile(r"[“«]([^”»]+)[”»]")
_CHANCE = re.compile(r"→ (\d+)%")
_NUMBERED = re.compile(r"\b1\) ")
_TRIES = 3  # of one line in one spot, before the next hint is heeded
_GOOD = 90  # per cent, at which no other line is weighed


class Bot(Protocol):
    def next_line(self, shown: str, ask: Ask) -> str: ...


class Flailing:
    """Any verb on any word of the place's description."""

    def __init__(self, game: Game, seed: int) -> None:
        lang = game._campaign.narrator.voice.lang
        self.random, self.verbs = random.Random(seed), catalogue(lang)["verbs"].split()
        self.ways = [text for key, text in catalogue(lang).items() if key.startswith("direction.")]

    def next_line(self, shown: str, ask: Ask) -> str:
        words = [word for word in re.findall(r"\w+", ask("look")) if len(word) > 3]
        if self.random.random() < 0.3 or not words:
            return str(self.random.choice([way for way in self.ways if " " not in way]))
        return f"{self.random.choice(self.verbs)} {self.random.choice(words)}"


class Heeding:
    """Asks for a hint, weighs the lines that it quotes, and types the likeliest.

    With no hint that it hasn't worn out, it follows its curiosity.
    """

    def __init__(self, game: Game, seed: int, rash: bool = False) -> None:
        lang, self.random = game._campaign.narrator.voice.lang, random.Random(seed)
        self.curiosity, self.tried = Curiosity(game, seed, rash), Counter[tuple[str, str]]()
        self.rash = rash
        self.automatic = catalogue(lang)["verdict.automatic"]
        self.fighting = catalogue(lang)["hint.fight"].split("{")[0]

    def next_line(self, shown: str, ask: Ask) -> str:
        last = shown.strip().rpartition("\n")[2]
        if _NUMBERED.search(last) and last.endswith("?"):
            return "1"
        hints = re.sub(r"\d+", "", told := ask("hint"))
        for row in told.splitlines() if not self.rash or self.random.random() < 0.5 else ():
            lines: list[str] = _QUOTED.findall(row)
            if row.startswith(self.fighting):  # the first way is the plain one
                return lines[0] if self._chance(lines[0], ask) else self.random.choice(lines)
            if fresh := [line for line in lines if self.tried[hints, line] < _TRIES]:
                line = self._likeliest(fresh, hints, ask)
                self.tried[hints, line] += 1
                return line
        if self.random.random() < 0.05:
            self.tried.clear()
        return self.curiosity.next_line()

    def _likeliest(self, lines: list[str], hints: str, ask: Ask) -> str:
        self.random.shuffle(lines)
        chances = {}
        for line in lines if len(lines) > 1 else ():
            chances[line] = self._chance(line, ask) - 10 * self.tried[hints, line]
            if chances[line] >= _GOOD:
                break
        return max(chances, key=chances.__getitem__, default=lines[0])

    def _chance(self, line: str, ask: Ask) -> int:
        """A line with no roll is taken for an even bet: it may be the start of anything."""
        told = ask(f"odds {line}")
        found = _CHANCE.search(told)
        return int(found[1]) if found else 50 * (self.automatic in told)


BOTS: dict[str, Callable[[Game, int], Bot]] = {
    "hints": Heeding,
    "random": Flailing,
    "rash": partial(Heeding, rash=True),
}
