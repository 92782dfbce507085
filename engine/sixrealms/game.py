"""A game, and one turn of it. The REPL, the playthroughs and other programs all drive this."""

import json
import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from sixrealms.data import LANGUAGES
from sixrealms.errors import GameError
from sixrealms.gm import describing, heroes, opening, questions, talking
from sixrealms.gm.master import Master
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.table import Table
from sixrealms.gm.verdict import Verdict
from sixrealms.language.declaration import Declaration
from sixrealms.language.reader import read
from sixrealms.narration import records
from sixrealms.narration.narrator import Line, Narrator
from sixrealms.narration.voice import Voice
from sixrealms.rules import systems
from sixrealms.rules.dice import LARGEST_SEED
from sixrealms.scenario import files, loader
from sixrealms.scenario.content import Content
from sixrealms.scenario.source import unknown
from sixrealms.storage.save import Save, Turn
from sixrealms.world.message import Translated, say

DEFAULT_SCENARIO = "first-crossing"

_LOOKS: dict[str, Callable[[Table], object]] = {
    "look": describing.place,
    "inventory": describing.inventory,
    "sheet": describing.sheet,
    "goal": describing.goal,
    "topics": talking.leads,
    "exits": lambda table: describing.exits(table) or table.say("place.no-exits"),
    "help": lambda table: table.say("help", "list"),
    "save": lambda table: table.say("saved"),
    "restart": lambda table: table.say("restart"),
    "quit": lambda table: table.say("goodbye"),
}


@dataclass(frozen=True)
class Reply:
    """What one line led to. The first five fields are those of `play --json`."""

    text: str
    turn: int
    state: str
    ended: str | None
    events: list[dict[str, Any]]
    _lines: list[Line] = field(default_factory=list, repr=False, compare=False)
    _command: str | None = field(default=None, repr=False, compare=False)


class Game:
    """A campaign. With `save`, it is kept in that file, and resumed if the file is there."""

    def __init__(
        self,
        scenario: str | os.PathLike[str] = DEFAULT_SCENARIO,
        *,
        seed: int | None = None,
        lang: str = "en",
        rules: str = "path",
        save: str | os.PathLike[str] | None = None,
        _ask: Callable[[list[Line]], str] | None = None,
    ) -> None:
        """`_ask` puts the questions that make a hero; without it, the ready one is taken."""
        if lang not in LANGUAGES:
            raise GameError(unknown(lang, "language", LANGUAGES))
        if seed is not None and not 0 <= seed <= LARGEST_SEED:
            raise GameError(say("error.seed", limit=LARGEST_SEED))
        self._lang, self._why = lang, list[Line]()
        self._faces: list[int] = []
        path = Path(save) if save else None
        kept = Save(path) if path and path.exists() else None
        try:
            if kept and not kept.blank:
                self.opening = self._resume(kept)
            else:
                where = files.locate(scenario if isinstance(scenario, str) else Path(scenario))
                seed = secrets.randbelow(1_000_000) if seed is None else seed
                hero = self._prepare(where, rules, seed, _ask)
                kept = kept or Save(path)
                self.opening = self._begin(kept, where, rules, hero)
        except BaseException:
            if kept:
                kept.close()
            raise

    def step(self, line: str) -> Reply:
        """Play one line. When this returns, the turn is safely saved."""
        remembered = self._memory.dump()
        try:
            return self._step(line, remembered)
        except BaseException:
            self._table.world.roll_back()
            self._table.take_events()
            self._memory = Memory.load(remembered)
            raise

    def close(self) -> None:
        self._save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # One turn: text, declaration, verdicts and events, prose, the save.

    def _step(self, line: str, remembered: str) -> Reply:
        table, memory = self._table, self._memory
        declaration = read(line, memory.learned)
        if declaration.command == "again" and memory.last_line:
            declaration = read(memory.last_line, memory.learned)
        if declaration.command or not declaration.text:
            return self._command(declaration)
        if table.world.result:
            table.say("ended.already")
            return self._reply()
        pending = self._take_up(declaration)
        master = Master(table, memory, read(pending.line, memory.learned) if pending.line != declaration.text else declaration, pending)
        master.play(self._faces)
        why = self._narrator.in_full(master.verdict, table.events) if master.verdict and master.verdict.check else []
        self._why = why or self._why
        if not master.acted:
            if memory.dump() != remembered:
                self._save.write_settings({"memory": memory.dump()})
            return self._reply()
        memory.last_line = pending.line
        return self._record(declaration.text, why)

    def _take_up(self, declaration: Declaration) -> Pending:
        """The line itself, or the earlier one that it answers a question about."""
        return questions.answered(self._table, self._memory, declaration) or Pending(declaration.text)

    def _record(self, line: str, why: Sequence[Line]) -> Reply:
        world = self._table.world
        lines, events = self._narrate()
        before, after = world.commit()
        turn = Turn(self._turn + 1, line, _text(lines), _text(why), world.digest)
        try:
            self._save.write_turn(turn, before, after, self._standing())
        except BaseException:
            world.restore(before)
            raise
        self._turn = turn.number
        return Reply(turn.text, turn.number, world.digest, world.result, events, lines)

    def _standing(self) -> dict[str, str]:
        """What is saved beside the world, with what a list of campaigns shows."""
        world = self._table.world
        return {
            "memory": self._memory.dump(),
            "ended": world.result or "",
            "played": datetime.now(UTC).isoformat(),
        }

    def _narrate(self) -> tuple[list[Line], list[dict[str, Any]]]:
        events = self._table.take_events()
        return self._narrator.narrate(events), records.happenings(events, self._voice)

    def _reply(self, more: Sequence[Line] = (), command: str | None = None) -> Reply:
        world = self._table.world
        lines, events = self._narrate()
        lines += more
        return Reply(_text(lines), self._turn, world.digest, world.result, events, lines, command)

    # Commands. None takes a turn or a die.

    def _command(self, line: Declaration) -> Reply:
        table, more = self._table, list[Line]()
        if line.command in _LOOKS:
            _LOOKS[line.command](table)
        elif line.command == "undo":
            self._undo()
        elif line.command == "why":
            more = self._why or [Line.of("dice", text) for text in self._save.last_why().splitlines()]
            table.tell(None if more else say("why.nothing"))
        elif line.command == "odds" and line.argument:
            verdict = self._preview(line.argument)
            more = [*self._narrator.verdict(verdict), *self._narrator.risk(verdict)]
            self._why = self._narrator.in_full(verdict) if verdict.check else self._why
        else:
            table.say(f"{line.command}.nothing" if line.command else "unclear.empty")
        return self._reply(more, line.command)

    def _preview(self, text: str) -> Verdict:
        line = read(text, self._memory.learned)
        return Master(self._table, self._memory, line, Pending(line.text)).preview()

    def _undo(self) -> None:
        if not self._turn:
            return self._table.say("undo.nothing")
        line = self._save.last_turns(1)[0].line
        rows, memory = self._save.take_back()
        self._table.world.restore(rows)
        self._memory, self._turn, self._why = Memory.load(memory), self._turn - 1, []
        return self._table.say("undo", "notice", line=line)

    # Starting and resuming.

    def _set_table(self, content: Content, rules: str, seed: int) -> None:
        self._table = Table(content, systems.for_playing(rules, content), seed)
        self._voice = Voice(self._lang, content, self._table.world)
        self._narrator = Narrator(self._voice)

    def _prepare(
        self, where: Path, rules: str, seed: int, ask: Callable[[list[Line]], str] | None
    ) -> heroes.Hero:
        self._set_table(loader.load(files.gather(where)), rules, seed)
        table = self._table
        if not ask:
            return heroes.ready(table.content, table.rules, seed)
        dialogue = heroes.dialogue(table.content, table.rules, seed)
        said = next(dialogue)
        while True:
            lines = [Line.of("story", self._voice.render(each, sentence=True)) for each in said]
            answer = ask(lines)
            try:
                said = dialogue.send(answer)
            except StopIteration as done:
                hero: heroes.Hero = done.value
                return hero

    def _begin(self, save: Save, where: Path, rules: str, hero: heroes.Hero) -> Reply:
        table, world = self._table, self._table.world
        self._save, self._memory, self._turn = save, Memory(), 0
        opening.lay_out(table, hero.sheet)
        opening.begin(table, hero.name, hero.gender)
        _, rows = world.commit()
        reply = self._reply()
        settings = {
            "scenario": files.name_of(where),
            "origin": files.origin_of(where),
            "seed": str(table.dice.seed),  # SQLite has no unsigned 64-bit integer
            "rules": rules,
            "hero": json.dumps(hero.name, ensure_ascii=False),
        }
        first = Turn(0, "", reply.text, "", world.digest)
        save.begin(settings | self._standing(), table.content.sources, rows, first)
        return reply

    def _resume(self, save: Save) -> Reply:
        try:
            settings, last = save.settings(), save.last_turns(1)[0]
            self._set_table(loader.load(save.sources()), settings["rules"], int(settings["seed"]))
            self._table.world.restore(save.rows())
            self._save, self._memory = save, Memory.load(settings["memory"])
            whole = self._table.world.digest == last.digest
        except (KeyError, IndexError, ValueError, TypeError):
            whole = False
        if not whole:
            raise GameError(say("error.save.foreign", file=str(save.path)))
        table, self._turn = self._table, last.number
        hero, health = Translated(table.world.fact("hero")), describing.condition(table)
        table.say("recap", "notice", hero=hero, turn=last.number, health=health)
        table.tell(say("recap.last", line=last.line) if last.line else None, "aside")
        describing.place(table)
        if table.world.result:
            table.say("ended.already")
        else:
            describing.goal(table)
        return self._reply()


def _text(lines: Sequence[Line]) -> str:
    return "\n".join(line.text for line in lines)
