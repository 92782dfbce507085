"""A game, as every front end sees it. docs/api.md is its manual.

All that reads and plays a line is imported late, since an opening needs none of it.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from sixrealms.errors import GameError
from sixrealms.gm import heroes
from sixrealms.language.words import tidy
from sixrealms.narration.narrator import Line
from sixrealms.session import completions, transcripts, views
from sixrealms.session.campaign import Campaign
from sixrealms.session.sitting import Reply, Sitting
from sixrealms.session.starting import (
    DEFAULT_RULES,
    DEFAULT_SCENARIO,
    AnyPath,
    SavePath,
    Start,
    check_faces,
)
from sixrealms.session.threads import alone
from sixrealms.world.conditions import Scene
from sixrealms.world.message import say

if TYPE_CHECKING:
    from sixrealms.session.previews import Preview


class Game:
    """A campaign. With `save`, it is kept in that file, and resumed if the file is there."""

    opening: Reply

    @alone
    def __init__(
        self,
        scenario: AnyPath = DEFAULT_SCENARIO,
        *,
        seed: int | None = None,
        lang: str = "en",
        rules: str = DEFAULT_RULES,
        save: SavePath = None,
        strict: bool = False,
        own_dice: bool = False,
        dev: bool = False,
        all_dice: int | None = None,
    ) -> None:
        """A new campaign has the scenario's ready hero. `Creation` makes another."""
        start = Start(scenario, seed, lang, rules, save, strict, own_dice, dev, all_dice)
        if not (sitting := start.resume()):
            table, narrator = start.set_table()
            sitting = start.begin(table, narrator, heroes.ready(table))
        self._sitting, self.opening = sitting, _opening(sitting)

    @property
    def _campaign(self) -> Campaign:
        return self._sitting.campaign

    # Playing

    @alone
    def step(self, line: str) -> Reply:
        """Play one line. When this returns, the turn is safely saved."""
        from sixrealms.session import answering

        return self._sitting.wholly(lambda: answering.answer(self._sitting, line))

    @alone
    def copy(self) -> "Game":
        """An independent game in memory, which answers every line as this one would."""
        return game_at(self._sitting.copy(), self.opening)

    @alone
    def close(self) -> None:
        self._campaign.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Looking, which changes nothing

    @property
    def lang(self) -> str:
        return self._campaign.narrator.voice.lang

    @property
    def path(self) -> Path | None:
        """Of the save, if it is in a file."""
        return self._campaign.save.path

    @alone
    def view(self) -> views.View:
        """How things stand, as far as the hero knows."""
        return views.of(self._campaign)

    @alone
    def glance(self) -> views.Glance:
        """Part of a view, for a fraction of the work."""
        return views.glance(self._campaign)

    @alone
    def preview(self, line: str) -> "Preview":
        """What `step` would make of this line."""
        from sixrealms.session import answering, previews

        if answering.is_authors(self._sitting, line):
            return previews.Preview("command", command="dev", argument=tidy(line)[1:])
        return previews.of(self._campaign, line)

    @alone
    def complete(self, text: str) -> tuple[completions.Completion, ...]:
        """Words that would finish the last word of a part-typed line."""
        return completions.of(self._campaign, text)

    @alone
    def why(self) -> tuple[Line, ...]:
        """The last verdict in full, as `why` shows it. Empty if nothing has been judged."""
        return self._sitting.last_verdict()

    @alone
    def history(self, count: int = 200) -> tuple[str, ...]:
        """The lines of the latest turns, the oldest first."""
        turns = self._campaign.save.last_turns(max(count, 0))
        return tuple(each.line for each in reversed(turns) if each.line)

    @alone
    def transcript(self, count: int = 200) -> tuple[transcripts.Entry, ...]:
        """The latest turns as they were told, the oldest first."""
        return transcripts.of(self._campaign.save, count)

    @alone
    def snapshot(self) -> bytes:
        """The whole save as one file's contents, even while it is open or only in memory."""
        return self._campaign.save.contents()

    # Writing the campaign down. Few games do, so the writers are imported late.

    @alone
    def journal(self, format: Literal["md", "html"] = "md") -> str:
        from sixrealms.journal import book, markdown, page

        writers, campaign = {"md": markdown.render, "html": page.render}, self._campaign
        if format not in writers:
            raise GameError(say("error.format", formats=tuple(writers)))
        return writers[format](book.write(campaign.table, campaign.narrator, campaign.save))

    @alone
    def playthrough(self, beside: AnyPath | None = None) -> str:
        """As a `.play` file, whose scenario's path is relative to the folder `beside`."""
        from sixrealms.journal import export

        return export.export(self._campaign.save, Path(beside) if beside else None)

    @alone
    def bug_report(self, line: str, error: BaseException) -> str:
        """A `.play` file that leads up to the line at which `step` raised this error."""
        from sixrealms.journal import export

        return export.report(self._campaign.save, tidy(line), error)

    # Testing a scenario

    @property
    @alone
    def forced_dice(self) -> tuple[int, ...]:
        """The faces from `force_dice` that are still to be used."""
        return tuple(self._sitting.faces)

    @alone
    def force_dice(self, *faces: int) -> None:
        """The hero's next dice show these faces, in place of any that were forced before."""
        check_faces(*faces)
        self._sitting.faces[:] = faces

    @alone
    def force_all_dice(self, face: int | None) -> None:
        """Every other die, whoever rolls it, shows this face or its highest. None frees them."""
        check_faces(face or 0)
        self._campaign.table.dice.all_show = face

    @alone
    def holds(self, condition: str) -> bool:
        """Tests a condition of the rule language on the whole world, secrets and all."""
        from sixrealms.scenario import rule_language

        table = self._campaign.table
        return rule_language.condition(condition, table.content.names).holds(Scene(table.world), {})

    @alone
    def apply(self, effects: str) -> Reply:
        """Carries out effects of the rule language, as a turn that takes no time."""
        from sixrealms.scenario import rule_language
        from sixrealms.session import commands

        effects = tidy(effects)
        rule_language.effects(effects, self._campaign.table.content.names)  # raises at a mistake
        return self._sitting.wholly(lambda: commands.obey_author(self._sitting, f"/set {effects}"))


def game_at(sitting: Sitting, opening: Reply | None = None) -> Game:
    game = Game.__new__(Game)
    game._sitting, game.opening = sitting, opening or _opening(sitting)
    return game


def _opening(sitting: Sitting) -> Reply:
    """If it fails there is no game to close, so the save is closed here."""
    try:
        return sitting.reply()
    except BaseException:
        sitting.campaign.save.close()
        raise


def behind_the_screen(game: Game) -> Campaign:
    """The whole world, secrets and all, for the engine's own bots and authors' tools.

    Nothing that shows a game to a player may use it.
    """
    return game._campaign
