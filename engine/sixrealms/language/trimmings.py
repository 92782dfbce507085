"""Words after a deed that aren't part of it, and that would mislead the grammar."""

from collections.abc import Callable
from itertools import pairwise

from sixrealms.language import stretches
from sixrealms.language.moves import Declaration, Deed, Move, Reading, Request, Speech
from sixrealms.language.patterns import Run
from sixrealms.structs import replace

_Read = Callable[[str], Declaration]


def without_chatter(line: Declaration, read: _Read) -> Declaration:
    """`I break the door, um, well, you know` is a breaking, and no small talk."""
    if stretches.is_jointless(line.text, line.lang):
        return line
    cuts = stretches.unquoted(line.text, line.lang)
    runs = [Run(words, line.lang) for words in cuts]
    keep = len(cuts)
    while keep > 1 and _is_idle(runs[keep - 1]):
        keep -= 1
    if not any("chatter" in run.sorts("signs") for run in runs[keep:]):
        return line
    short = read(line.text[: cuts[keep - 1][-1].end])
    declared = short.understood and all(map(_is_declared, short.readings[0].moves))
    return short if declared else line


def _is_idle(run: Run) -> bool:
    return run.past_fillers() == len(run.words) or "chatter" in run.sorts("signs")


def _is_declared(move: Move) -> bool:
    return isinstance(move, Deed) or (isinstance(move, Speech) and not move.bare)


def with_plain_request(line: Declaration, read: _Read) -> Declaration:
    """In `I persuade her to open up: the rats are in`, all that is asked comes before the colon."""
    if not any(map(_request_in, line.readings)):
        return line
    cuts = stretches.unquoted(line.text, line.lang)
    for before, cut in pairwise(cuts):
        end, signs = before[-1].end, Run(cut, line.lang).sorts("signs").keys()
        listed = any(x.idle == "list" and line.text.find(x.text) < end for x in line.stretches)
        heap = listed and any(Run(x, line.lang).sorts("appeals") for x in cuts[1:])
        colon = line.text[end : cut[0].start].strip() in (":", "—", "–")
        if colon or heap or not signs.isdisjoint(("explaining", "claiming", "boasting")):
            asked = next(filter(None, map(_request_in, read(line.text[:end]).readings)), None)
            return _asking(line, asked) if asked else line
    return line


def _request_in(reading: Reading) -> Speech | None:
    first = reading.moves[0] if reading.moves else None
    reported = isinstance(first, Speech) and not first.bare and first.saying.intent == "persuade"
    return first if isinstance(first, Speech) and reported and first.demands else None


def _asking(line: Declaration, asked: Speech) -> Declaration:
    """The whole line is still said, and all that it names is heard. Only an offer sets terms."""
    runs = (Run(words, line.lang) for words in stretches.unquoted(line.text, line.lang))
    offers = any("gain" in run.sorts("appeals") for run in runs)

    def mended(reading: Reading) -> Reading:
        if not (whole := _request_in(reading)):
            return reading
        terms = whole.saying if offers else asked.saying
        saying = replace(whole.saying, gist=terms.gist, cues=terms.cues)
        rest = (act for act in whole.acts if not isinstance(act, Request))
        speech = replace(whole, saying=saying, acts=(*asked.acts, *rest))
        return replace(reading, moves=(speech, *reading.moves[1:]))

    return replace(line, readings=tuple(map(mended, line.readings)))
