"""One reply never says the same thing twice."""

from sixrealms.gm.table import Table
from sixrealms.world.events import Told


def drop(table: Table, since: int, before: int | None = None) -> None:
    """Of the lines told from `since` on, those that were already told from `before` on."""
    earlier = table.events[since if before is None else before : since]
    said, kept = [x.message for x in earlier if isinstance(x, Told)], []
    for event in table.events[since:]:
        if not isinstance(event, Told) or event.message not in said:
            kept.append(event)
        said += [event.message] if isinstance(event, Told) else []
    table.events[since:] = kept


def drop_retelling(table: Table, since: int, before: int) -> None:
    """As `drop`, where the same passages may have been handed other roles."""
    said = [_wording(x) for x in table.events[before:since] if isinstance(x, Told)]
    told = table.events[since:]
    table.events[since:] = [x for x in told if not (isinstance(x, Told) and _wording(x) in said)]


def _wording(told: Told) -> tuple[str, list[int]]:
    """A passage that counts something is new each time."""
    return told.message.key, [x for x in told.message.args.values() if isinstance(x, int)]


def drop_echoes(table: Table, since: int) -> None:
    """Takes the hero's remembered deeds out of an answer that they have no bearing on."""
    told = table.events[since:]
    kept = [x for x in told if not (isinstance(x, Told) and x.message.key.startswith("idea.fact."))]
    table.events[since:] = kept
    if told and not kept:
        table.say("unclear.question", "question")
