"""Players for `simulate`. A bot types lines, and knows only what a player is shown."""

import random
import re
from collections import Counter
from collections.abc import Callable
from typing import Protocol

from sixrealms.language.reader import read
from sixrealms.narration.voice import catalogue
from sixrealms.playthrough.curiosity import Curiosity
from sixrealms.session.game import Game

Ask = Callable[[str], str]  # types a command, which takes no turn

_QUOTED = re.compile(r'[“«"]([^”»"]+)[”»"]')
_CHANCE = re.compile(r"→ (\d+)%")
_NUMBERED = re.compile(r"\b1\) ")
_TRIES = 2  # of one line in one spot, before the next hint is heeded
_GOOD = 90  # per cent, at which no other line is weighed


def _deed(line: str) -> str:
    """What a hint would have the player do; nothing, if it only names a command."""
    said = read(line)
    return said.argument if said.command == "odds" else "" if said.command else line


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

    def __init__(self, game: Game, seed: int, rash_from: int | None = None) -> None:
        """From the turn `rash_from`, it seldom heeds a hint, and takes any risk."""
        lang, self.random = game._campaign.narrator.voice.lang, random.Random(seed)
        self.curiosity, self.tried = Curiosity(game, seed), Counter[tuple[str, str]]()
        self.rash_from, self.turn = rash_from, 0
        self.automatic = catalogue(lang)["verdict.automatic"]
        self.halted = catalogue(lang)["travel.halted"].split("}")[-1]
        self.fighting = catalogue(lang)["hint.fight"].split("{")[0]
        self.too_soon, self.last = catalogue(lang)["too-soon"], ("", "")

    def next_line(self, shown: str, ask: Ask) -> str:
        last = shown.strip().rpartition("\n")[2]
        if _NUMBERED.search(last) and last.endswith("?"):
            return "1"
        if last == self.too_soon:  # that was no try, and the reply says how to wait
            self.tried[self.last] -= 1
            return str(_QUOTED.findall(last)[0])
        self.turn += 1
        if self.halted in shown:  # the line worked, though the journey isn't over
            self.tried.clear()
        rash = self.curiosity.rash = self.rash_from is not None and self.turn > self.rash_from
        told = ask("hint")
        spot = told + self.curiosity.table.world.here
        for row in told.splitlines() if not rash or self.random.random() < 0.2 else ():
            lines = [x for x in map(_deed, _QUOTED.findall(row)) if x]
            if row.startswith(self.fighting):  # the first way is the plain one
                return lines[0] if self._chance(lines[0], ask) else self.random.choice(lines)
            if fresh := [line for line in lines if self.tried[spot, line] < _TRIES]:
                line = self._likeliest(fresh, spot, ask)
                self.tried[spot, line] += 1
                self.last = spot, line
                return line
        return self.curiosity.next_line()

    def _likeliest(self, lines: list[str], spot: str, ask: Ask) -> str:
        self.random.shuffle(lines)
        chances = {}
        for line in lines if len(lines) > 1 else ():
            chances[line] = self._chance(line, ask) - 10 * self.tried[spot, line]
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
}
