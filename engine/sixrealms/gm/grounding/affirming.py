"""Words that a story's own rule hears, before they can be taken for a remark or a call in vain."""

from collections.abc import Sequence
from dataclasses import replace

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import listeners
from sixrealms.language import gists, patterns
from sixrealms.language.moves import Aside, Declaration, Deed, Manner, Move, Role, Speech, Tell
from sixrealms.language.words import fold
from sixrealms.world import tags as T


def step(judge: Judge, line: Declaration, moves: Sequence[Move]) -> Step | None:
    """The whole line as one thing said aloud, in a place that listens and has a rule for it."""
    finder, world = judge.referents.finder, judge.referents.world
    if not world.is_(world.here, T.HEARKENING) or challenges.active(finder.table):
        return None
    if "?" in line.text or len(line.words) < 2 or not moves:
        return None
    if not all(_affirms(finder, x) for x in moves):
        return None
    # With a stranger by, it may be no more than talk, which a rule can tell by `act is chat`.
    overheard = any(not world.is_(x, T.COMPANION) for x in listeners.present(world))
    try:
        said = judge.step(_said(line, "chat" if overheard else "say"))
    except Unclear:
        return None
    return said if said.verdict.act and not said.verdict.act.stock else None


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
