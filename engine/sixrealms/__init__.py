"""Six Realms: a solo role-playing engine. These names are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from sixrealms.errors import GameError

if TYPE_CHECKING:
    from sixrealms.narration.narrator import Line
    from sixrealms.session.choices import Choice, Question
    from sixrealms.session.completions import Completion
    from sixrealms.session.creation import Creation
    from sixrealms.session.game import Game
    from sixrealms.session.maps import Battlefield, Country, Hex, Map, Piece
    from sixrealms.session.previews import Factor, Preview
    from sixrealms.session.sitting import Reply
    from sixrealms.session.transcripts import Entry
    from sixrealms.session.views import Exit, Glance, Hint, Place, Thing, View

__all__ = [
    "Battlefield",
    "Choice",
    "Completion",
    "Country",
    "Creation",
    "Entry",
    "Exit",
    "Factor",
    "Game",
    "GameError",
    "Glance",
    "Hex",
    "Hint",
    "Line",
    "Map",
    "Piece",
    "Place",
    "Preview",
    "Question",
    "Reply",
    "Thing",
    "View",
]
_HOMES = {
    "narration.narrator": ("Line",),
    "session.choices": ("Choice", "Question"),
    "session.completions": ("Completion",),
    "session.creation": ("Creation",),
    "session.game": ("Game",),
    "session.maps": ("Battlefield", "Country", "Hex", "Map", "Piece"),
    "session.previews": ("Factor", "Preview"),
    "session.sitting": ("Reply",),
    "session.transcripts": ("Entry",),
    "session.views": ("Exit", "Glance", "Hint", "Place", "Thing", "View"),
}


def __getattr__(name: str) -> object:
    # Late, so that `parse` and pytest's start-up don't pay for the whole engine.
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(name)
