"""The tool of a deed that names none, taken from the steps before it."""

from collections.abc import Sequence

from sixrealms.language.moves import Deed, Phrase, Role


def in_hand(earlier: Sequence[Deed]) -> Phrase | None:
    """What the last step picked up or drew."""
    return (
        earlier[-1].first(Role.TARGET)
        if earlier and earlier[-1].method in ("get", "wield")
        else None
    )


def just_taken(action: Deed, earlier: Sequence[Deed]) -> Phrase | None:
    """`grab the poker and hit the rat`."""
    uses = action.intent in ("attack", "force") or action.method == "wipe"
    return in_hand(earlier) if uses else None
