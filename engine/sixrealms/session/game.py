"""A game, and one turn of it. The REPL, the playthroughs and other programs all drive this."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self

from sixrealms.data import LANGUAGES
from sixrealms.errors import GameError
from sixrealms.gm import backstage
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.queries import battlefield, bestiary, descriptions
from sixrealms.gm.story import hints, themes
from sixrealms.gm.table import Table
from sixrealms.gm.talk import conversation, shops
from sixrealms.journal import searching
from sixrealms.language.words import tidy
from sixrealms.narration import handbook, records
from sixrealms.narration.narrator import Line, text_of, thrown
from sixrealms.rules import formula
from sixrealms.rules.dice import LARGEST_SEED, Dice, face
from sixrealms.rules.field import foes
from sixrealms.scenario import files
from sixrealms.scenario.source import unknown
from sixrealms.session import checkpoints, turn
from sixrealms.session.campaign import Ask, Campaign
from sixrealms.storage.wishes import Wish
from sixrealms.world.events import Told
from sixrealms.world.message import Message, say


class _Default(str):
    """An argument that was left out. A saved campaign's own choice then stands."""


DEFAULT_SCENARIO, DEFAULT_RULES = _Default("first-crossing"), _Default("path")
ENDLESS_SCENARIO = "wandering"


def _map(table: Table) -> None:
    """The field in a fight, and the country on the road."""
    overland = atlas.overland(table.world, table.world.here) and not foes(table.world)
    (charts.show if overland else battlefield.sketch)(table)


_LOOKS: dict[str, Callable[[Table], None]] = {
    "look": descriptions.place,
    "inventory": descriptions.inventory,
    "sheet": descriptions.sheet,
    "goal": hints.goals,
    "topics": conversation.leads,
    "map": _map,
    "wares": shops.wares,
    "exits": partial(descriptions.exits, asked=True),
}


@dataclass(frozen=True)
class Reply:
    """What one line led to, as `play --json` prints it."""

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
        rules: str = DEFAULT_RULES,
        save: str | os.PathLike[str] | None = None,
        strict: bool = False,
        own_dice: bool = False,
        dev: bool = False,
        _ask: Ask | None = None,
        _new_save: Callable[[], Path] | None = None,
        _notices: Sequence[Message] = (),
        _loaded: int | None = None,
    ) -> None:
        """The terminal passes `_ask`, to make a hero, and `_new_save`, to name a new campaign."""
        if lang not in LANGUAGES:
            raise GameError(unknown(lang, "language", LANGUAGES))
        if seed is not None and not 0 <= seed <= LARGEST_SEED:
            raise GameError(say("error.seed", limit=LARGEST_SEED))
        path = Path(save) if save else None
        story = scenario if isinstance(scenario, str) else Path(scenario)
        wish = Wish(
            None if isinstance(story, _Default) else story,
            None if isinstance(rules, _Default) else rules,
            strict,
        )
        campaign = Campaign.resume(path, lang, wish=wish) if path and path.exists() else None
        if not campaign:
            where = files.locate(story)
            seed = secrets.randbelow(1_000_000) if seed is None else seed
            name: Callable[[], Path | None] = _new_save or (lambda: path)
            campaign = Campaign.begin(name, where, str(rules), seed, lang, _ask, strict, _loaded)
        campaign.table.dice.all_show = _loaded
        for notice in _notices:
            campaign.table.events.insert(0, Told(notice, "notice"))
        self._own_dice, self._dev, self._loose_dice = own_dice, dev, 0
        self._campaign = campaign
        self._why: list[Line] = []
        self._faces: list[int] = []  # forced on the hero's dice by a playthrough
        self.opening = self._reply(*self._narrate())

    def step(self, line: str) -> Reply:
        """Play one line. When this returns, the turn is safely saved."""
        faces = list(self._faces)

        def take_back() -> None:
            self._campaign.roll_back()
            self._why, self._faces[:] = [], faces

        try:
            return self._campaign.table.watch.play(partial(self._step, line), take_back)
        except BaseException:
            take_back()
            raise

    def close(self) -> None:
        self._campaign.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _step(self, line: str) -> Reply:
        campaign = self._campaign
        if self._dev and line.lstrip().startswith("/"):
            return self._backstage(tidy(line))
        played = turn.play(campaign, line, self._faces, self._own_dice)
        if isinstance(played, turn.Order):
            return self._grow(played) if played.of_the_rules else self._command(played)
        verdict, told = played.verdict, campaign.table.events
        why = campaign.narrator.in_full(verdict, told) if verdict and verdict.check else []
        self._why = why or self._why
        lines, events = self._narrate()
        if played.is_turn:
            campaign.record(played.typed, lines, text_of(why), played.meant)
        elif campaign.unsaved:
            campaign.remember(played.typed)
        return self._reply(lines, events)

    def _command(self, line: turn.Order) -> Reply:
        """No command takes time or a die."""
        campaign, command, more = self._campaign, line.command, list[Line]()
        table, narrator = campaign.table, campaign.narrator
        if command in _LOOKS:
            _LOOKS[command](table)
        elif command == "bestiary":
            bestiary.show(table, line.argument)
        elif command in searching.COMMANDS:
            searching.obey(table, campaign.save, command, line.argument)
        elif command in checkpoints.COMMANDS:
            self._why = [] if command == "rewind" else self._why
            checkpoints.obey(campaign, command, line.argument)
        elif command == "rules":
            more = handbook.explain(line.argument, narrator.voice, table.content.system)
        elif command == "roll":
            # Dice of their own, so that a roll for fun never shifts the game's.
            self._loose_dice += 1
            seed = face(table.dice.seed, f"roll/{campaign.turn}", self._loose_dice, LARGEST_SEED)
            table.tell(thrown(line.argument, formula.throw(line.argument, Dice(seed))), "list")
        elif command in ("train", "specialise", "perk", "themes") and not table.world.result:
            return self._grow(line)
        elif command == "undo" and table.world.fact("strict"):
            table.say("command.strict")
        elif command == "undo" and (undone := campaign.undo()) is not None:
            self._why = []
            table.say("undo", "notice", line=undone)
        elif command == "why" and (self._why or campaign.save.last_why()):
            more = self._why or [Line.of("dice", x) for x in campaign.save.last_why().splitlines()]
        elif command in ("odds", "train", "specialise", "perk", "themes") and table.world.result:
            table.say("ended.already")
        elif command == "odds" and line.argument:
            verdict = turn.weigh(campaign, line.argument).verdict
            more = narrator.forecast(verdict)
            self._why = narrator.in_full(verdict) if verdict.check else self._why
        else:
            table.say(f"command.{command}", "list")
        lines, events = self._narrate()
        return self._reply(lines + more, events, command)

    def _grow(self, line: turn.Order) -> Reply:
        """A choice of the player's takes no time, but is a turn to save and to undo."""
        table, command = self._campaign.table, line.command
        if table.world.result:
            table.say("ended.already")
        elif command == "themes":
            themes.switch(table, line.argument)
        else:
            table.rules.grow(table, command, line.argument)
        lines, events = self._narrate()
        if table.world.changed:
            self._campaign.record(line.typed, lines, "")
        return self._reply(lines, events, command)

    def _backstage(self, line: str) -> Reply:
        campaign, faces = self._campaign, list(self._faces)
        backstage.obey(campaign.table, line, self._faces)
        lines, events = self._narrate()
        if campaign.table.world.changed:
            campaign.record(line, lines, "")
        elif faces != self._faces:
            campaign.remember(line)
        return self._reply(lines, events)

    def _narrate(self) -> tuple[list[Line], list[dict[str, Any]]]:
        narrator, events = self._campaign.narrator, self._campaign.table.take_events()
        return narrator.narrate(events), records.happenings(events, narrator.voice)

    def _reply(
        self, lines: list[Line], events: list[dict[str, Any]], command: str | None = None
    ) -> Reply:
        number, world = self._campaign.turn, self._campaign.table.world
        return Reply(text_of(lines), number, world.digest, world.result, events, lines, command)
