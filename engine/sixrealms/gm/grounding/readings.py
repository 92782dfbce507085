"""Choosing among a line's readings by what is here and what is going on.

The words alone give each reading a weight. Each rule here changes it, for one move.
"""

from itertools import pairwise

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import knowers, paraphrase, unquoted
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import MOVING, NEED_NO_THING
from sixrealms.gm.grounding.occasion import Occasion
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.grounding.unquoted import ABOUT_THE_HERO, DECISIVE, SENTENCE
from sixrealms.gm.memory import Memory, Question
from sixrealms.gm.queries import terms
from sixrealms.language import bidding, gists
from sixrealms.language.moves import (
    Ask,
    Correction,
    Declaration,
    Deed,
    Move,
    Query,
    Reading,
    Role,
    Sign,
    Speech,
    Tell,
    Voice,
)
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.voices import TELLING
from sixrealms.world import tags as T
from sixrealms.world.message import Message, say

_CLEAR = 0.6  # the least lead that makes a winner
_WRITTEN_FOR = 5  # outweighs all but a name
_KNOWN = 4  # outweighs being in the middle of a talk
_MOST_OFFERED = 3
_TO_THE_MASTER = (
    "deadline",
    "explored",
    "skills",
    "dues",
    "hurt",
    "party",
    "whereami",
    "exits",
    "company",
)
_HANDLING = ("take", "observe", "search", "open", "equip")


def _can_be_seen(scene: Occasion, query: Query) -> float:
    if query.deeds and query.gist.has("you") and query.gist.has("own") and scene.listening:
        return -2  # `if I guard you, will you come?`
    if query.sort in ABOUT_THE_HERO or query.purpose or query.gist.has(*_TO_THE_MASTER):
        return 3
    if query.situation and query.gist.has("own"):
        return 6
    if query.situation or query.gist.has("mine") or terms.is_asked_for(scene.finder, query):
        return 3
    return 2 if query.deeds or scene.names_a_thing(query.words) else 0


def _is_explained(scene: Occasion, deed: Deed) -> float:
    """A deed whose verb or object is left over explains little."""
    finder, target = scene.finder, deed.first(Role.TARGET)
    if deed.idea and deed.idea.sign in (Sign.DEED, Sign.PURPOSE):
        return 0
    if deed.intent == "unknown":  # with no phrases, only the open move has made a deed of it
        return 0 if deed.idea and not deed.phrases and len(deed.idea.words) > 3 else -2
    if not target or target.pronoun or deed.intent in (*NEED_NO_THING, *MOVING):
        return 0
    return 0 if finder.find(target, finder.within_reach(), loosely=True) else -1


def _is_only_talk(scene: Occasion, deed: Deed) -> float:
    """Amid talk, a deed is only spoken of if it is past or another's, or its object isn't here."""
    if not scene.listening or scene.anyone_is(T.HOSTILE):
        return 0
    others = scene.finder.creatures(deed.actor, loosely=True) if deed.actor else []
    if deed.voice in TELLING and not any(scene.finder.world.is_(x, T.COMPANION) for x in others):
        told = scene.tells_a_story or deed.voice is not Voice.PAST or scene.lacks_its_object(deed)
        return -4 * (told and scene.talks)
    if deed.voice in (Voice.OURS, Voice.PROMISED) and not TELLING.isdisjoint(scene.voices):
        aimless = not (deed.direction or deed.first(Role.TARGET)) or scene.lacks_its_object(deed)
        return -4 * (scene.talks and aimless)
    in_a_chain = deed.voice is Voice.OWN and len(scene.line.readings[0].deeds) > 1
    return -6 * (scene.talks and not in_a_chain and scene.lacks_its_object(deed))


def _has_something_to_correct(scene: Occasion, correction: Correction) -> float:
    named = all(scene.finder.named_by(each.head) for each in correction.right)
    possible = named and (scene.memory.untaken or scene.memory.last_line)
    return 0 if correction.sure or possible else -3


def _finds_its_answer(scene: Occasion, move: Move) -> float:
    """A question that names no listener goes to whoever can answer it."""
    if not scene.is_open_question:
        return 0
    if isinstance(move, Query) and not move.deeds:
        return _KNOWN * knowers.master_knows(scene.finder, scene.memory, move)
    if isinstance(move, Speech) and move.bare and any(isinstance(x, Ask) for x in move.acts):
        return _KNOWN * knowers.listener_knows(scene.finder, scene.memory, move)
    return 0


def _is_plainly_done(scene: Occasion, deed: Deed) -> bool:
    """The hero's own deed, now, on what is here: `I grab his collar`, «выхожу на мост»."""
    if deed.intent in (*SPEAKING, "unknown", "recall", "question") or deed.guessed:
        return False
    gist = gists.of([" ".join(deed.words)], scene.line.lang)
    if deed.voice is not Voice.OWN or gist.has("you", "promise") or deed.condition:
        return False
    if len(scene.line.readings[0].deeds) > 1 or not scene.lacks_its_object(deed):
        return True
    # This comes last, as it goes through every landmark of a long campaign.
    target = deed.first(Role.TARGET)
    return bool(target and deed.intent not in MOVING and scene.finder.names_something(target.head))


def _only_says_it(scene: Occasion, reading: Reading) -> bool:
    """It takes a plain deed for words, as it might if someone were waiting for an answer."""
    kept = {x.words for x in reading.deeds}
    said = [x for x in reading.moves if isinstance(x, Speech) and x.bare]
    if not said or any(x.retort for x in said):
        return False
    return any(
        x.words not in kept and _is_plainly_done(scene, x) for x in scene.line.readings[0].deeds
    )


def _breaks_off(reading: Reading) -> bool:
    """In `You have lied enough. Write and say so`, the order is for the same listener."""
    for at, (move, after) in enumerate(pairwise(reading.moves), 1):
        if not (isinstance(move, Speech) and move.bare):
            continue
        if not (isinstance(after, Deed) and after.voice is Voice.BIDDEN):
            continue
        if move.called and after.method == "run" and not after.direction:
            return True  # `Osk, the barn is alight. Run!`
        if move.saying.gist.has("you"):
            rest = [x.saying if isinstance(x, Speech) else x for x in reading.moves[at:]]
            words = sum(len(x.words) for x in rest if isinstance(x, Deed))
            sets_out = after.intent in MOVING and bool(after.direction or after.phrases)
            return words >= SENTENCE and not sets_out
    return False


def _obeys_its_own_words(reading: Reading) -> bool:
    """«Верните его», after something said, is no deed of the hero's: nobody is so polite to one."""
    spoken = (at for at, x in enumerate(reading.moves) if isinstance(x, Speech) and x.bare)
    later = reading.moves[next(spoken, len(reading.moves)) :]
    bidden = (x for x in later if isinstance(x, Deed) and x.voice is Voice.BIDDEN)
    return any(bidding.is_polite(x) for x in bidden)


def _turns_away(reading: Reading) -> bool:
    """Of two questions in one breath, the second is hardly for another listener."""
    for move, after in pairwise(reading.moves):
        if not (isinstance(move, Speech) and isinstance(after, Query)):
            continue
        own = after.sort in ABOUT_THE_HERO if move.called else after.gist.has("own")
        if any(isinstance(x, Ask) for x in move.acts) and not own:
            return True
    return False


def _leaves_them_unasked(reading: Reading) -> bool:
    """In `Osk, I'm new here. Where is the mill?` the question is for Osk."""
    for move, after in pairwise(reading.moves):
        if isinstance(move, Speech) and isinstance(after, Query) and move.called:
            own = after.sort in ABOUT_THE_HERO or after.situation or after.gist.has("skills")
            return not own and not move.demands
    return False


def _asks_a_bystander(scene: Occasion, reading: Reading) -> bool:
    """In `I take the amulet, what does it do?` the question is the player's own."""
    for move, after in pairwise(reading.moves):
        if not (isinstance(move, Deed) and isinstance(after, Speech) and after.bare):
            continue
        asks = all(isinstance(x, Ask) for x in after.acts) and not after.called
        if asks and move.intent in _HANDLING and not after.saying.gist.has("you"):
            return not any(scene.finder.creatures(x, loosely=True) for x in move.phrases)
    return False


def _answers_a_shout(reading: Reading) -> bool:
    """What follows `I call out:` is more of the call, and not for whoever stands by."""
    for move, after in pairwise(reading.moves):
        if isinstance(move, Speech) and move.saying.method == "shout":
            tells = isinstance(after, Speech) and all(isinstance(x, Tell) for x in after.acts)
            return tells and isinstance(after, Speech) and after.bare and not after.called
    return False


_MISHEARD = (_leaves_them_unasked, _answers_a_shout, _obeys_its_own_words)


def _fit(scene: Occasion, move: Move) -> float:
    match move:
        case Speech(bare=True):
            return sum(rule(scene, move) for rule in unquoted.RULES)
        case Query():
            return _can_be_seen(scene, move)
        case Deed():
            return _is_explained(scene, move) + _is_only_talk(scene, move)
        case Correction():
            return _has_something_to_correct(scene, move)
    return 0


def _is_contested(scores: list[float], at: int) -> bool:
    rival = max(score for other, score in enumerate(scores) if other != at)
    return -_CLEAR < rival - scores[at] < _WRITTEN_FOR


def _is_written_for(scene: Occasion, reading: Reading) -> bool:
    """The story has a rule of its own for this very deed, such as an arena's `give me a sling`."""
    table, moves = scene.finder.table, (x for each in scene.line.readings for x in each.moves)
    if not reading.deeds or any(isinstance(x, Speech) and x.called for x in moves):
        return False
    try:
        bound = Bound(reading.deeds[0], Referents(Finder(table, scene.line.lang), scene.memory, {}))
    except Unclear:
        return False
    verdict = rule_on(table, bound.attempt)
    if not (act := verdict.act) or act.stock or verdict.challenge:
        return False
    return act.lenient or not bound.lost


def _acts(reading: Reading) -> bool:
    return any(isinstance(x, Deed) or (isinstance(x, Speech) and x.demands) for x in reading.moves)


def _doings(reading: Reading) -> str:
    """Readings that do the same, and differ only in who hears the rest, aren't worth a question."""
    return repr([(x.intent, x.method, [y.head for y in x.phrases]) for x in reading.deeds])


def choose(finder: Finder, memory: Memory, line: Declaration) -> int:
    """The best reading's number. Raises Unclear if it would act, and has no clear lead."""
    if len(line.readings) == 1:
        return 0
    scores = _scores(finder, memory, line)
    ranked = sorted(range(len(scores)), key=lambda at: -scores[at])
    close = [at for at in ranked if scores[ranked[0]] - scores[at] < _CLEAR][:_MOST_OFFERED]
    if len(close) == 1:
        return ranked[0]
    labels = {repr(x): (at, x) for at in reversed(close) if (x := label(finder, memory, line, at))}
    same = len({_doings(line.readings[at]) for at in close[:2]}) == 1
    if same or len(labels) < 2 or not all(_acts(line.readings[at]) for at in close[:2]):
        return ranked[0]
    offered = sorted(labels.values(), key=lambda each: ranked.index(each[0]))
    options = tuple(say("option", number=n, label=x) for n, (_, x) in enumerate(offered, 1))
    question = Question("reading", options=[str(at) for at, _ in offered])
    raise Unclear(say("unclear.reading", options=options), question)


def _scores(finder: Finder, memory: Memory, line: Declaration) -> list[float]:
    scene = Occasion(finder, memory, line)
    scores = [x.weight + sum(_fit(scene, move) for move in x.moves) for x in line.readings]
    for at, reading in enumerate(line.readings):
        scores[at] -= _KNOWN * (_turns_away(reading) + _breaks_off(reading))
        scores[at] -= DECISIVE * _only_says_it(scene, reading)
        if len(reading.moves) > 1:
            scores[at] -= DECISIVE * sum(rule(reading) for rule in _MISHEARD)
            scores[at] -= _KNOWN * _asks_a_bystander(scene, reading)
        scores[at] += max((_finds_its_answer(scene, move) for move in reading.moves), default=0)
    for at, reading in enumerate(line.readings):
        if _is_contested(scores, at):
            scores[at] += _WRITTEN_FOR * _is_written_for(scene, reading)
    return scores


def label(finder: Finder, memory: Memory, line: Declaration, number: int) -> Message | None:
    return paraphrase.of(finder, memory, nth(line, number))


def nth(line: Declaration, number: int) -> Reading:
    """A line that is taken up again may have fewer readings, in a scene that has changed."""
    return line.readings[min(number, len(line.readings) - 1)]
