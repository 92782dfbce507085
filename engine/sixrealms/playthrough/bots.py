"""Players for `simulate`. A bot types lines, and knows only what a player is shown."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from sixrealms import Game, Glance, Preview, Question
from sixrealms.narration.narrator import text_of
from sixrealms.playthrough.curiosity import Curiosity
from sixrealms.wording.catalogue import catalogue

_QUOTED = re.compile(r'[“«"]([^”»"]+)[”»"]')
_TRIES = 2  # of one line in one spot, before the next hint is heeded
_ROAMING = 12  # turns without a hint, after which the worn ones are worth another try
_LONG_FIGHT = 30  # turns, after which it is given up
_GOOD = 90  # per cent, at which no other line is weighed


class Bot(Protocol):
    def next_line(self, shown: str) -> str: ...


class Flailing:
    """Any verb on any word of the place's description."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game, lang = game, game.lang
        self.random, self.verbs = random.Random(seed), catalogue(lang)["verbs"].split()
        self.ways = [text for key, text in catalogue(lang).items() if key.startswith("direction.")]

    def next_line(self, shown: str) -> str:
        described = text_of(self.game.view().place.lines)
        words = [word for word in re.findall(r"\w+", described) if len(word) > 3]
        if self.random.random() < 0.3 or not words:
            return str(self.random.choice([way for way in self.ways if " " not in way]))
        return f"{self.random.choice(self.verbs)} {self.random.choice(words)}"


class Heeding:
    """Asks for a hint, weighs the lines that it quotes, and types the likeliest.

    With no hint that it hasn't worn out, it follows its curiosity.
    """

    def __init__(self, game: Game, seed: int, rash_from: int | None = None) -> None:
        """From the turn `rash_from`, it seldom heeds a hint, and takes any risk."""
        lang, self.random = game.lang, random.Random(seed)
        self.curiosity, self.tried = Curiosity(game, seed), Counter[tuple[str, str]]()
        self.rash_from, self.turn = rash_from, 0
        self.roamed = self.fought = 0  # turns running
        self.game, self.deeds = game, dict[str, str]()
        self.previews = dict[str, Preview]()  # in this turn
        self.halted = catalogue(lang)["travel.halted"].split("}")[-1]
        self.fighting = catalogue(lang)["hint.fight"].split("{")[0]
        self.too_soon, self.last = catalogue(lang)["too-soon"], ("", "")

    def next_line(self, shown: str) -> str:
        self.curiosity.experiments.see(shown)
        last, view = shown.strip().rpartition("\n")[2], self.game.glance()
        self.previews.clear()
        if view.question and _offers(last, view.question):
            return view.question.choices[0].line
        if last == self.too_soon:  # that was no try, and the reply says how to wait
            self.tried[self.last] -= 1
            return str(_QUOTED.findall(last)[0])
        self.turn += 1
        if self.halted in shown:  # the line worked, though the journey isn't over
            self.tried.clear()
        rash = self.curiosity.rash = self.rash_from is not None and self.turn > self.rash_from
        heeds = not rash or self.random.random() < 0.2
        line = self._hinted(view) if heeds else None
        self.roamed = 0 if line else self.roamed + 1
        if self.roamed == _ROAMING:
            self.tried.clear()
        return line or self.curiosity.next_line()

    def _hinted(self, view: Glance) -> str | None:
        spot = repr((view.place, view.goals, view.hints))
        fighting = any(x.text.startswith(self.fighting) for x in view.hints)
        self.fought = self.fought + 1 if fighting else 0
        for before, hint in zip([None, *view.hints], view.hints, strict=False):
            lines = [x for x in map(self._deed, hint.lines) if x]
            if hint.text.startswith(self.fighting):
                return self._counter(before.lines if before else ()) or self._in_a_fight(*lines)
            if fighting:
                continue
            if fresh := [line for line in lines if self.tried[spot, line] < _TRIES]:
                line = self._likeliest(fresh, spot)
                self.tried[spot, line] += 1
                self.last = spot, line
                return line
        return None

    def _counter(self, lines: Sequence[str]) -> str | None:
        """Of those that a hint gives against a foe's guard or its heavy blow."""
        usable = [x for x in lines if self._chance(x)] if self.fought <= _LONG_FIGHT else []
        return max(usable, key=self._chance, default=None)

    def _in_a_fight(self, blow: str, *others: str) -> str:
        """The hint names the plain blow first, and surrender last."""
        *ways, surrender = others
        if self.fought > _LONG_FIGHT:
            return surrender
        if self._chance(blow):
            return blow
        rolled = [x for x in ways if self._preview(x).ruling == "roll" and self._chance(x)]
        return max(rolled, key=self._chance, default=surrender)

    def _deed(self, line: str) -> str:
        """What a hint would have the player do; nothing, if it only names a command."""
        if line not in self.deeds:
            seen = self._preview(line)
            weighed = seen.argument if seen.command == "odds" else ""
            self.deeds[line] = weighed if seen.command else line
        return self.deeds[line]

    def _preview(self, line: str) -> Preview:
        if line not in self.previews:
            self.previews[line] = self.game.preview(line)
        return self.previews[line]

    def _likeliest(self, lines: list[str], spot: str) -> str:
        self.random.shuffle(lines)
        chances = {}
        for line in lines if len(lines) > 1 else ():
            chances[line] = self._chance(line) - 10 * self.tried[spot, line]
            if chances[line] >= _GOOD:
                break
        return max(chances, key=chances.__getitem__, default=lines[0])

    def _chance(self, line: str) -> int:
        """A line with no roll is taken for an even bet: it may be the start of anything."""
        preview = self._preview(line)
        return 50 if preview.ruling == "automatic" else preview.percent


def _offers(said: str, question: Question) -> bool:
    """Whether the choices have just been listed. A question stays open when it is passed over."""
    return any(f"{each.line}) {each.label}" in said for each in question.choices)
