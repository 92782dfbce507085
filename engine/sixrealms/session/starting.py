"""From a game's arguments to a sitting: resuming the save, or opening a new story."""

import json
import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from sixrealms.content.located import unknown
from sixrealms.data import LANGUAGES
from sixrealms.errors import GameError
from sixrealms.gm.table import Table
from sixrealms.narration.narrator import Narrator
from sixrealms.rules.dice import LARGEST_SEED
from sixrealms.rules.protocol import Hero
from sixrealms.scenario import files, loader
from sixrealms.session.campaign import Campaign, set_table
from sixrealms.session.sitting import Sitting
from sixrealms.storage.wishes import Wish
from sixrealms.structs import dataclass
from sixrealms.world.message import say

AnyPath = str | os.PathLike[str]
# A function names a new campaign's file, and is called only once there is a hero.
SavePath = AnyPath | Callable[[], AnyPath] | None


class _Default(str):
    """An argument that was left out. A saved campaign's own choice then stands."""


DEFAULT_SCENARIO, DEFAULT_RULES = _Default("first-crossing"), _Default("path")
ENDLESS_SCENARIO = "wandering"


def check_faces(*faces: object) -> None:
    if not all(isinstance(face, int) and face >= 0 for face in faces):
        raise GameError(say("error.faces"))


@dataclass(frozen=True)
class Start:
    scenario: AnyPath
    seed: int | None
    lang: str
    rules: str
    save: SavePath
    strict: bool
    own_dice: bool
    dev: bool
    all_dice: int | None

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise GameError(unknown(self.lang, "language", LANGUAGES))
        if self.seed is not None and not 0 <= self.seed <= LARGEST_SEED:
            raise GameError(say("error.seed", limit=LARGEST_SEED))
        check_faces(self.all_dice or 0)

    @property
    def _story(self) -> str | Path:
        """A string may be a shipped scenario's name."""
        return self.scenario if isinstance(self.scenario, str) else Path(self.scenario)

    def resume(self) -> Sitting | None:
        """None if there is no campaign in the save."""
        if not self.save or callable(self.save) or not Path(self.save).exists():
            return None
        wish = Wish(
            None if isinstance(self.scenario, _Default) else self._story,
            None if isinstance(self.rules, _Default) else self.rules,
            self.strict,
        )
        campaign = Campaign.resume(Path(self.save), self.lang, wish=wish)
        return self._sitting(campaign) if campaign else None

    def set_table(self) -> tuple[Table, Narrator]:
        """For a new campaign, with nothing on it yet."""
        content = loader.load(files.gather(files.locate(self._story)), str(self.rules))
        seed = secrets.randbelow(1_000_000) if self.seed is None else self.seed
        table, narrator = set_table(content, str(self.rules), seed, self.lang)
        table.dice.all_show = self.all_dice
        return table, narrator

    def begin(
        self, table: Table, narrator: Narrator, hero: Hero, answers: Sequence[str] = ()
    ) -> Sitting:
        """`answers` are those that made the hero."""
        where = files.locate(self._story)
        settings = {
            "scenario": files.name_of(where),
            "origin": files.origin_of(where),
            "rules": str(self.rules),
            "answers": json.dumps(answers, ensure_ascii=False),
        }
        return self._sitting(
            Campaign.begin(table, narrator, hero, self.strict, self._new_path, settings)
        )

    def _new_path(self) -> Path | None:
        path = self.save() if callable(self.save) else self.save
        return Path(path) if path else None

    def _sitting(self, campaign: Campaign) -> Sitting:
        campaign.table.dice.all_show = self.all_dice
        return Sitting(campaign, self.own_dice, self.dev)
