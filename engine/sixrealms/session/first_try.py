"""The line that opens a challenge is also its first try, if it holds a deed."""

from sixrealms.gm import forecasts
from sixrealms.gm.deeds import challenges
from sixrealms.gm.master import Master
from sixrealms.gm.memory import Pending
from sixrealms.gm.tries import questions
from sixrealms.language.moves import Deed
from sixrealms.world.events import Told

_DESCRIBED = 7  # words, in a line that does more than name the challenge
_SUPERSEDED = ("suggest", "challenge.again", "reading.ignored")


def play(opener: Master, since: int) -> Master | None:
    """`opener` has just begun a challenge, with the table's events from `since` on."""
    table, memory, steps, line = opener.table, opener.memory, opener.steps, opener.steps.line
    if not (id := challenges.active(table)) or opener.verdict or memory.question:
        return None
    crossing = table.content.challenges[id].kind == "crossing"
    tracks = any(isinstance(x, Deed) and x.method == "track" for x in steps.reading.moves)
    if crossing:
        pending = Pending(line.text)
        due = bool(questions.besides_crossing(steps.finder, line.readings[0]))
    else:
        pending = Pending(line.text, min(steps.at, steps.reading.main))
        described = tracks or len(line.words) >= _DESCRIBED
        due = described and bool(forecasts.of_line(table, memory, line, pending).verdict.challenge)
    if not due:
        return None
    told = table.events[since:]
    kept = [x for x in told if not (isinstance(x, Told) and x.message.key in _SUPERSEDED)]
    table.events[since:] = kept
    master = Master(table, memory, line, pending, opener.faces, opener.own_dice)
    master.play()
    if challenges.active(table) == id and table.content.story.threads and not memory.question:
        challenges.suggest(table, id)
    return master
