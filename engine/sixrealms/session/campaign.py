"""A campaign in hand: its table, its memory and its save, kept in step with each other."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sixrealms.content.compiled import Content
from sixrealms.gm import opening
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.narration.narrator import Line, Narrator, styles_of, text_of
from sixrealms.narration.voice import Voice
from sixrealms.rules import systems
from sixrealms.rules.protocol import Hero
from sixrealms.scenario import files, loader
from sixrealms.storage.save import Save, Turn
from sixrealms.storage.troubles import damaged
from sixrealms.storage.wishes import Wish
from sixrealms.structs import dataclass
from sixrealms.wording.text import harmless
from sixrealms.world.message import Named, say
from sixrealms.world.state import Key, Rows


@dataclass
class Campaign:
    table: Table
    narrator: Narrator
    save: Save
    memory: Memory
    turn: int = 0

    def __post_init__(self) -> None:
        self._remembered = self.memory.dump()  # as it is in the save

    @classmethod
    def begin(
        cls,
        table: Table,
        narrator: Narrator,
        hero: Hero,
        strict: bool,
        path: Callable[[], Path | None],
        settings: dict[str, str],
    ) -> "Campaign":
        """Leaves the opening's events on the table. No file is made until the story has opened."""

        def open_story() -> None:
            opening.lay_out(table, hero.sheet, strict)
            opening.begin(table, hero.name, hero.gender)

        table.watch.play(open_story, table.world.roll_back)
        _, rows = table.world.commit()
        campaign = cls(table, narrator, Save(path()), Memory())
        settings = settings | {
            "seed": str(table.dice.seed),  # SQLite has no unsigned 64-bit integer
            "lang": narrator.voice.lang,
            "strict": "yes" if strict else "",
            "hero": json.dumps(hero.name, ensure_ascii=False),
        }
        try:
            first = campaign._turn(0, "", narrator.narrate(table.events), "")
            campaign.save.begin(
                settings | campaign._standing(0), table.content.sources, rows, first
            )
        except BaseException:
            campaign.save.close()
            raise
        return campaign

    @classmethod
    def resume(
        cls, path: Path, lang: str, reading: bool = False, wish: Wish | None = None
    ) -> "Campaign | None":
        """Leaves a recap on the table. None if the file is empty."""
        save = Save(path, reading=reading)
        try:
            campaign = cls._load(save, lang, wish or Wish()) if save.has_campaign() else None
        except BaseException:
            save.close()
            raise
        if not campaign:
            save.close()
        return campaign

    @classmethod
    def _load(cls, save: Save, lang: str, wish: Wish) -> "Campaign":
        try:
            wish.check(save)
            save.upgrade()
            settings, last = save.settings(), save.last_turns(1)[0]
            content = loader.load(files.with_installed(save.sources()), settings["rules"])
            table, narrator = set_table(content, settings["rules"], int(settings["seed"]), lang)
            save.fill(table.world)
            memory = Memory.load(settings["memory"])
        except (LookupError, ValueError, TypeError):
            raise damaged(save.path) from None
        if table.world.digest != last.digest:
            raise damaged(save.path)
        if save.backup:
            table.say("saves.upgraded", "notice", file=str(save.backup))
        if moved := wish.moved_to(save):
            save.write_settings(
                {"origin": files.origin_of(moved), "scenario": files.name_of(moved)}
            )
            table.say("saves.moved", "notice", was=settings["origin"], now=files.origin_of(moved))
        opening.recap(table, last.number, last.line)
        return cls(table, narrator, save, memory, last.number)

    def copy(self) -> "Campaign":
        """With a save of its own, in memory. Content and rules never change, so they are shared."""
        table, save = Table(self.table.content, self.table.rules, self.table.dice.seed), self.save
        table.world.load(save.each_row())
        table.dice.all_show = self.table.dice.all_show
        narrator = Narrator(Voice(self.narrator.voice.lang, table.content, table.world))
        return Campaign(table, narrator, save.in_memory(), Memory.load(self._remembered), self.turn)

    def shown(self, look: Callable[[Table], None]) -> tuple[Line, ...]:
        """What `look` says, between turns and without a trace."""
        try:
            with self.table.world.supposing():
                look(self.table)
                return tuple(self.narrator.narrate(self.table.events))
        finally:
            self.table.take_events()

    def name_of(self, thing: str) -> str:
        """With no article, as a list would have it."""
        return harmless(self.narrator.voice.noun(thing).form("bare"))

    def record(self, line: str, lines: Sequence[Line], why: str, meant: str = "") -> None:
        """Close the turn and save it. If it can't be saved, it didn't happen."""
        world = self.table.world
        before, after = world.commit()
        self.memory.lead = []
        try:
            turn = self._turn(self.turn + 1, line, lines, why, meant)
            standing = self._standing(turn.number)
            self.save.write_turn(turn, before, after, standing)
        except BaseException:
            world.restore(before)
            raise
        self.turn, self._remembered = turn.number, standing["memory"]

    @property
    def unsaved(self) -> bool:
        return self.memory.dump() != self._remembered

    def remember(self, line: str) -> None:
        """A line that took no turn may still have asked a question, which a replay will need."""
        self.memory.lead.append(line)
        self.save.write_settings({"memory": (memory := self.memory.dump())})
        self._remembered = memory

    def roll_back(self) -> None:
        """Forget all that isn't saved."""
        self.table.world.roll_back()
        self.table.take_events()
        self.table.errand, self.table.owed_ticks = None, 0
        self.memory = Memory.load(self._remembered)

    def undo(self) -> str | None:
        """Returns the line that was taken back."""
        if self.turn <= int(self.save.settings().get("updated", 0)):
            return None
        line = self.save.last_turns(1)[0].line
        with self.moving() as rows:
            rows |= self.save.take_back()
        return line

    @contextmanager
    def moving(self) -> Iterator[dict[Key, str | None]]:
        """Takes the rows that the save changes in going to another turn, and follows it there."""
        save, world, rows = self.save, self.table.world, dict[Key, str | None]()
        before: Rows = {}
        try:
            with save.transaction():
                yield rows
                before, last = world.restore(rows), save.last_turns(1)[0]
                if world.digest != last.digest:
                    raise damaged(save.path)
                self.memory = Memory.load(save.settings()["memory"])
                save.write_settings(self._standing(last.number))
        except BaseException:
            world.restore(before)
            raise
        self.turn, self._remembered = last.number, self.memory.dump()

    def _turn(
        self, number: int, line: str, lines: Sequence[Line], why: str, meant: str = ""
    ) -> Turn:
        digest = self.table.world.digest
        return Turn(number, line, text_of(lines), why, digest, styles_of(lines), meant)

    def _standing(self, turn: int) -> dict[str, str]:
        """What is saved beside the world, with what a list of campaigns shows."""
        here = say("name", name=Named(self.table.world.here))
        return {
            "turn": str(turn),
            "place": self.narrator.voice.render(here),
            "memory": self.memory.dump(),
            "ended": self.table.world.result or "",
            "played": datetime.now(UTC).isoformat(),
        }


def set_table(content: Content, rules: str, seed: int, lang: str) -> tuple[Table, Narrator]:
    table = Table(content, systems.for_playing(rules, content), seed)
    return table, Narrator(Voice(lang, content, table.world))
