"""A campaign in hand: its table, its memory and its save, kept in step with each other."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.gm import heroes, opening
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.narration.narrator import Line, Narrator
from sixrealms.narration.voice import Voice
from sixrealms.rules import systems
from sixrealms.rules.protocol import Hero
from sixrealms.scenario import files, loader
from sixrealms.scenario.content import Content
from sixrealms.storage.save import Save, Turn
from sixrealms.world.message import say

Ask = Callable[[list[Line]], str]


@dataclass
class Campaign:
    table: Table
    narrator: Narrator
    save: Save
    memory: Memory
    turn: int = 0

    @classmethod
    def begin(
        cls,
        path: Callable[[], Path | None],
        where: Path,
        rules: str,
        seed: int,
        lang: str,
        ask: Ask | None,
        strict: bool = False,
    ) -> "Campaign":
        """Leaves the opening's events on the table. No file is made until there is a hero."""
        table, narrator = _set_table(loader.load(files.gather(where), rules), rules, seed, lang)
        answers: list[str] = []
        hero = _made_hero(table, narrator, ask, answers) if ask else heroes.ready(table)
        opening.lay_out(table, hero.sheet, strict)
        opening.begin(table, hero.name, hero.gender)
        _, rows = table.world.commit()
        campaign = cls(table, narrator, Save(path()), Memory())
        settings = {
            "scenario": files.name_of(where),
            "origin": files.origin_of(where),
            "seed": str(seed),  # SQLite has no unsigned 64-bit integer
            "rules": rules,
            "lang": lang,
            "answers": json.dumps(answers, ensure_ascii=False),
            "strict": "yes" if strict else "",
            "hero": json.dumps(hero.name, ensure_ascii=False),
        }
        text = "\n".join(line.text for line in narrator.narrate(table.events))
        first = Turn(0, "", text, "", table.world.digest)
        campaign.save.begin(settings | campaign._standing(), table.content.sources, rows, first)
        return campaign

    @classmethod
    def resume(cls, path: Path, lang: str) -> "Campaign | None":
        """Leaves a recap on the table. None if the file is empty."""
        save = Save(path)
        try:
            campaign = None if save.blank else cls._load(save, lang)
        except BaseException:
            save.close()
            raise
        if not campaign:
            save.close()
        return campaign

    @classmethod
    def _load(cls, save: Save, lang: str) -> "Campaign":
        damaged = GameError(say("error.save.foreign", file=str(save.path)))
        try:
            settings, last = save.settings(), save.last_turns(1)[0]
            content = loader.load(save.sources(), settings["rules"])
            table, narrator = _set_table(content, settings["rules"], int(settings["seed"]), lang)
            table.world.restore(save.rows())
            memory = Memory.load(settings["memory"])
        except (LookupError, ValueError, TypeError):
            raise damaged from None
        if table.world.digest != last.digest:
            raise damaged
        opening.recap(table, last.number, last.line)
        return cls(table, narrator, save, memory, last.number)

    def record(self, line: str, text: str, why: str) -> None:
        """Close the turn and save it. If it can't be saved, it didn't happen."""
        world = self.table.world
        before, after = world.commit()
        self.memory.lead = []
        try:
            turn = Turn(self.turn + 1, line, text, why, world.digest)
            self.save.write_turn(turn, before, after, self._standing())
        except BaseException:
            world.restore(before)
            raise
        self.turn += 1

    def undo(self) -> str | None:
        """Returns the line that was taken back."""
        if self.turn <= int(self.save.settings().get("updated", 0)):
            return None
        line = self.save.last_turns(1)[0].line
        rows, memory = self.save.take_back()
        self.table.world.restore(rows)
        self.memory, self.turn = Memory.load(memory), self.turn - 1
        return line

    def _standing(self) -> dict[str, str]:
        """What is saved beside the world, with what a list of campaigns shows."""
        return {
            "memory": self.memory.dump(),
            "ended": self.table.world.result or "",
            "played": datetime.now(UTC).isoformat(),
        }


def _set_table(content: Content, rules: str, seed: int, lang: str) -> tuple[Table, Narrator]:
    table = Table(content, systems.for_playing(rules, content), seed)
    return table, Narrator(Voice(lang, content, table.world))


def _made_hero(table: Table, narrator: Narrator, ask: Ask, answers: list[str]) -> Hero:
    dialogue = heroes.dialogue(table)
    said = next(dialogue)
    while True:
        answer = ask([Line.of("story", narrator.voice.render(x, sentence=True)) for x in said])
        answers.append(answer)
        try:
            said = dialogue.send(answer)
        except StopIteration as done:
            hero: Hero = done.value
            return hero
