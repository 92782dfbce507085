"""Which campaign `play SCENARIO` means, when no save is named."""

import re
from dataclasses import field
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.scenario import files
from sixrealms.storage import folder, troubles, wishes
from sixrealms.storage.file import log_of
from sixrealms.storage.folder import Campaign
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass
from sixrealms.world.message import Message, say

LONGEST_NAME = 30


@dataclass
class Choice:
    path: Path | None = None  # none for a new campaign
    notices: list[Message] = field(default_factory=list)  # of a later one that was passed over


def name_for(scenario: str | Path) -> str:
    """What a new campaign is called, before any number."""
    return files.name_of(Path(scenario))[:LONGEST_NAME] or "game"


def latest(saves: Path, where: Path, rules: str, strict: bool) -> Choice:
    """The latest unfinished campaign of this scenario. None is passed over in silence."""
    found, choice = folder.campaigns(saves), Choice()
    for each in (x for x in found if x.settings and not x.settings["ended"]):
        if not _is_of(each, where):
            choice.notices += _namesake(each, where)
        elif each.settings["rules"] != rules:
            notice = say("saves.other-rules", name=each.name, rules=each.settings["rules"])
            choice.notices.append(notice)
        elif each.settings["strict"] or not strict:
            choice.path = each.path
            break
    choice.notices = choice.notices[:1]
    for each in found:
        if each.trouble and _may_be_of(each, where) and _is_later(each.path, choice.path):
            if each.trouble.key in (troubles.BUSY, troubles.NEWER):
                raise GameError(each.trouble, say("error.save.instead"))
            choice.notices.append(say("saves.passed-over", name=each.name, trouble=each.trouble))
    return choice


def _is_of(campaign: Campaign, where: Path) -> bool:
    """A scenario that has been moved is known by its text."""
    origin = campaign.settings["origin"]
    if not wishes.is_lost(origin):
        return origin == files.origin_of(where)
    with Save(campaign.path, reading=True) as save:
        return wishes.has_files_of(save, where)


def _namesake(campaign: Campaign, where: Path) -> list[Message]:
    """It may be this scenario, moved and edited since."""
    kept = campaign.settings
    alike = kept["scenario"] == files.name_of(where) and wishes.is_lost(kept["origin"])
    return [say("saves.namesake", name=campaign.name, was=kept["origin"])] if alike else []


def _may_be_of(unreadable: Campaign, where: Path) -> bool:
    if origin := folder.origin_at_a_glance(unreadable.path):
        return origin == files.origin_of(where)
    usual = re.escape(folder.folded(name_for(where)))
    return bool(re.fullmatch(rf"{usual}(-\d+)?", folder.folded(unreadable.name)))


def _is_later(path: Path, than: Path | None) -> bool:
    """One with a log is being played now, or was when its game was killed."""
    return not than or log_of(path).exists() or path.stat().st_mtime > than.stat().st_mtime
