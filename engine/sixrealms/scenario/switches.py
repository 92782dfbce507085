"""`without`: the parts of the game that a story has switched off."""

from collections.abc import Collection, Iterator

from sixrealms.content.compiled import Act
from sixrealms.content.prose import Prose
from sixrealms.scenario.rulebook import Rulebook
from sixrealms.world.conditions import ALWAYS

# A story that sets someone on the hero still lets the hero answer.
_FORBIDDEN = {
    "fights": "act is attack|grapple and target is creature and target is not hostile|hero",
    "magic": "act is cast and act is not pray",
}


def refusals(without: Collection[str], book: Rulebook) -> Iterator[Act]:
    for name, text in _FORBIDDEN.items():
        if name in without:
            reason = Prose(((ALWAYS, f"without.{name}"),))
            yield book.refusing(f"without/{name}", book.condition(text), reason)
