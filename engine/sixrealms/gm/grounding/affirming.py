"""Words that a story's own rule hears, before they can be taken for a remark or a call in vain."""

from collections.abc import Sequence

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import listeners
from sixrealms.language import gists, patterns
from sixrealms.language.moves import Aside, Declaration, Deed, Manner, Move, Role, Speech, Tell
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import tags as T


def step(judge: Judge, line: Declaration, moves: Sequence[Move]) -> Step | None:
    """The whole line as one thing said aloud, if the story has a rule for that."""
    finder, world = judge.referents.finder, judge.referents.world
    if challenges.active(finder.table) or len(line.words) < 2 or not moves:
        return None
    listens = world.is_(world.here, T.HEARKENING) and "?" not in line.text
    if not (listens and all(_affirms(finder, x) for x in moves)) and not _bids_a_thing(
        finder, line
    ):
        return None
    # With a stranger by, it may be no more than talk, which a rule can tell by `act is chat`.
    overheard = any(not world.is_(x, T.COMPANION) for x in listeners.present(world))
    try:
        said = judge.step(_said(line, "chat" if overheard else "say"))
    except Unclear:
        return None
    return said if said.verdict.act and not said.verdict.act.stock else None


def _bids_a_thing(finder: Finder, line: Declaration) -> bool:
    """`Dear briars, let me through`, with nobody else there to mean."""
    first = next(iter(line.readings[0].moves), None)
    if not (isinstance(first, Speech) and first.bare and first.demands) or len(line.stretches) < 2:
        return False
    name = line.stretches[0].words
    return (
        0 < len(name) <= 2
        and not listeners.present(finder.world)
        and bool(finder.named_by(name[-1]))
    )


def _affirms(finder: Finder, move: Move) -> bool:
    """A remark, a word to someone absent, or a deed that is told of another."""
    if isinstance(move, Speech):
        if listeners.named(finder, move):
            return False
        tells = all(isinstance(x, Tell) for x in move.acts)
        if move.bare:
            return bool(move.called) or tells
        absent = any(not (x.pronoun or x.implied) for x in move.saying.all(Role.TARGET))
        return tells and absent and move.saying.method in ("say", "tell", "whisper")
    if isinstance(move, Deed) and move.actor:
        hero = move.actor.head in finder.world.fact("hero", {}).values()
        return not hero and not finder.creatures(move.actor, loosely=True)
    return isinstance(move, Aside) and move.sort in ("remark", "wish")


def _said(line: Declaration, method: str) -> Deed:
    gist = gists.of([line.text], line.lang)
    denied = any(fold(x) in patterns.table(line.lang)["denials"] for x in line.words)
    said = Deed("talk", method, words=line.words, said=line.words, gist=gist)
    manners = (Manner("denial", line.text),) * denied
    return replace(said, phrases=gist.keywords, manners=manners, speech=line.text, tone="claim")
