"""What was asked for in opening a save, and whether the campaign in it is that."""

from contextlib import suppress
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.scenario import files
from sixrealms.storage.folder import name_of
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass
from sixrealms.world.message import say


@dataclass(frozen=True)
class Wish:
    """Whatever is left out may be anything."""

    scenario: str | Path | None = None
    rules: str | None = None
    strict: bool = False

    def check(self, save: Save) -> None:
        kept, name = save.settings(), name_of(save.path or Path())
        if self.scenario is not None and not self._is_of(save, self.scenario):
            shown = kept["scenario" if is_lost(kept["origin"]) else "origin"]
            raise GameError(say("error.save.other", name=name, scenario=shown))
        if self.rules not in (None, kept["rules"]):
            raise GameError(say("error.save.rules", name=name, rules=kept["rules"]))
        if self.strict and not kept["strict"]:
            raise GameError(say("error.save.gentle", name=name))

    def moved_to(self, save: Save) -> Path | None:
        """Where the campaign's scenario is now, if it has left the place where it was."""
        lost = is_lost(save.settings()["origin"])
        return _located(self.scenario) if lost and self.scenario is not None else None

    @staticmethod
    def _is_of(save: Save, scenario: str | Path) -> bool:
        """A name alone will do if one of the two can't be found to compare."""
        kept, where = save.settings(), _located(scenario)
        if where and (files.origin_of(where) == kept["origin"] or has_files_of(save, where)):
            return True
        alike = files.name_of(Path(scenario)) == kept["scenario"]
        return alike and (not where or is_lost(kept["origin"]))


def is_lost(origin: str) -> bool:
    return not _located(origin)


def has_files_of(save: Save, where: Path) -> bool:
    with suppress(GameError):
        return [x.text for x in save.sources()] == [x.text for x in files.gather(where) if x.own]
    return False


def _located(scenario: str | Path) -> Path | None:
    with suppress(GameError):
        return files.locate(scenario)
    return None
