"""Six Realms: a solo role-playing engine. These names are public; all else is private."""

from typing import TYPE_CHECKING

from sixrealms.errors import GameError

if TYPE_CHECKING:
    from sixrealms.session.game import Game, Reply

__all__ = ["Game", "GameError", "Reply"]


def __getattr__(name: str) -> object:
    # Late, so that `parse` and pytest's start-up don't pay for the whole engine.
    if name in __all__:
        from sixrealms.session import game

        return getattr(game, name)
    raise AttributeError(name)
