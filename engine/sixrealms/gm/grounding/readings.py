"""Choosing among a line's readings by what is here and what is going on.

The words alone give each reading a weight. Each rule here changes it, for one move.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import implied, knowers, paraphrase, running, scenery
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import MOVING, NEED_NO_THING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Question
from sixrealms.gm.queries import terms
from sixrealms.gm.talk import acquaintance, listeners
from sixrealms.language import gists
from sixrealms.language.moves import (
    Aside,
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
from sixrealms.world.things import HERO

_CLEAR = 0.6  # the least lead that makes a winner
_WRITTEN_FOR = 5  # outweighs all but a name
_KNOWN = 4  # outweighs being in the middle of a talk
_MOST_OFFERED = 3
_SENTENCE = 4  # words
_ABOUT_THE_HERO = ("purse", "health", "pack", "sky", "known", "said")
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
_TO_A_PERSON = ("name", "trade", "past", "howdy", "news", "reward", "witness")
_REMARKS = (
    "thanks",
    "apology",
    "farewell",
    "insult",
    "jeer",
    "praise",
    "comfort",
    "alarm",
    "introduction",
    "barter",
)
_GOING = ("walk", "enter", "leave", "back")
_DONE_ALONE = ("rest", "cast", "attack", "perform", "craft", "hide", "trade", "meta")
# What the hero still does, rather than says, while bargaining.
_STILL_DONE = (*SPEAKING, "observe", "perform", "gesture", "attack", "cast", "rest", "recall")
_EVERYDAY = ("buy", "drink", "eat", "feed", "ride", "dismount")


@dataclass(frozen=True)
class _Scene:
    finder: Finder
    memory: Memory
    line: Declaration

    @cached_property
    def listening(self) -> list[str]:
        return listeners.present(self.finder.world)

    @cached_property
    def partner(self) -> str | None:
        return listeners.partner(self.finder.world, self.memory)

    @cached_property
    def is_open_question(self) -> bool:
        """It could be put to the game master or to someone here, and neither is named."""
        moves = [move for reading in self.line.readings for move in reading.moves]
        asked = [x for x in moves if isinstance(x, Query) and not x.deeds]
        meant = any(x.gist.has("you") for x in asked)
        meant |= any(isinstance(x, Speech) and x.called for x in moves)
        return bool(asked and self.listening) and not meant

    @cached_property
    def speaks_of_oneself(self) -> bool:
        moves = (move for reading in self.line.readings for move in reading.moves)
        return any(isinstance(x, Speech) and x.saying.gist.has("own") for x in moves)

    @cached_property
    def voices(self) -> frozenset[Voice]:
        said = (x for each in self.line.readings for x in each.moves if isinstance(x, Speech))
        return frozenset[Voice]().union(*(x.voices for x in said))

    @cached_property
    def talks(self) -> bool:
        """Some of the line is plainly talk, or it has the loose build of talk and comes in one."""
        best = self.line.readings[0].moves
        if any(isinstance(x, Speech) and x.bare for x in best):
            return bool(self.listening)
        remarks = not TELLING.isdisjoint(self.voices) or any(isinstance(x, Aside) for x in best)
        return bool(self.partner) and remarks

    def lacks_its_object(self, deed: Deed) -> bool:
        finder, target = self.finder, deed.first(Role.TARGET)
        if not target or deed.direction or deed.intent in (*_DONE_ALONE, "gesture"):
            return False
        if target.pronoun or implied.find(finder, target.head):
            return False
        if finder.find(target, finder.within_reach(), loosely=True):
            return False
        afar = deed.intent in MOVING and (finder.on_the_map(target) or finder.remembered(target))
        return not (afar or scenery.is_told(Referents(finder, self.memory, {}), target.head))

    def anyone_is(self, trait: str) -> bool:
        return any(self.finder.world.is_(each, trait) for each in self.listening)

    def names_a_thing(self, words: tuple[str, ...]) -> bool:
        """One that is in sight, and isn't a listener or the place itself."""
        others = (*self.listening, self.finder.world.here)
        return any(x not in others for word in words for x in self.finder.named_by(word))


# Words that are said with no quotes.


def _has_a_listener(scene: _Scene, speech: Speech) -> float:
    world = scene.finder.world
    if speech.called:
        return 3 if listeners.named(scene.finder, speech) else 0
    if world.is_(world.here, T.HEARKENING) and all(isinstance(x, Tell) for x in speech.acts):
        if any(x.intent == "go" and not x.actor for x in scene.line.readings[0].deeds):
            return -3  # the hero's own going is done, and not merely said
        return 3 if len(scene.line.words) > 1 else 0
    return 0 if scene.listening else -12


def _goes_on_talking(scene: _Scene, speech: Speech) -> float:
    """In the middle of a talk, a sentence is more talk."""
    weight = 2 if scene.partner else 1 if scene.anyone_is(T.GREETED) else 0
    if any(isinstance(act, Ask) for act in speech.acts):
        return weight if scene.partner else 0
    return weight / 2 if speech.demands or len(scene.line.words) < 3 else weight


def _has_nothing_to_act_on(scene: _Scene, speech: Speech) -> float:
    """Mid-talk, `oh, come on` and `I'll find it` would be deeds done to nothing that is here."""
    finder, deeds = scene.finder, scene.line.readings[0].deeds
    if not (scene.partner and speech.chatty and deeds) or scene.anyone_is(T.HOSTILE):
        return 0
    phrases = (x for deed in deeds for x in deed.phrases if not x.pronoun)
    things = {x for each in phrases for x in finder.find(each, finder.within_reach(), True)}
    compass = any(deed.direction in finder.world.exits() for deed in deeds if deed.direction)
    alone = any(deed.intent in _DONE_ALONE for deed in deeds)
    return 6 * (not (things or alone or (compass and len(scene.line.words) <= _SENTENCE + 1)))


def _is_a_going(scene: _Scene, speech: Speech) -> float:
    """`I go out to look for Osip` ends a talk, as a blow does, though it names a topic."""
    spoken = speech.chatty or speech.called or speech.retort or speech.saying.gist.has("you")
    stated = all(isinstance(act, Tell) for act in speech.acts)
    goes = any(x.method in _GOING or x.intent == "attack" for x in scene.line.readings[0].deeds)
    return -8 * (goes and stated and not spoken and len(scene.line.readings) == 2)


def _is_plainly_done(scene: _Scene, speech: Speech) -> float:
    """`I climb up and look about` is done, even if someone is waiting for an answer."""
    deeds = scene.line.readings[0].deeds
    spoken = speech.chatty or speech.called or speech.retort or speech.saying.gist.has("you")
    if spoken or scene.voices != {Voice.OWN} or any(x.intent in SPEAKING for x in deeds):
        return 0
    return -8 * (len(deeds) > 1 and len(scene.line.readings) == 2)


def _bids_mid_talk(scene: _Scene, speech: Speech) -> float:
    """An order that has a reason with it is for whoever the hero is talking to."""
    reasoned = Voice.BIDDEN in speech.voices and len(speech.voices) > 1
    return 1.0 * bool(scene.partner and reasoned and Voice.OWN not in speech.voices)


def _raises_a_topic(scene: _Scene, speech: Speech) -> float:
    words = speech.saying.said
    looks = any(map(scene.finder.words.traits_for, words))  # `is the bell cracked?`
    return 2.5 * bool(not speech.demands and not looks and listeners.knowers(scene.finder, words))


def _answers_them(scene: _Scene, speech: Speech) -> float:
    """They have asked something, or named their terms."""
    gist = speech.saying.gist
    known = acquaintance.of(scene.finder.world, scene.partner) if scene.partner else None
    if (
        known
        and known.offer
        and (gist.has("accept", "refuse", "cheaper") or (gist.numbers and not speech.demands))
    ):
        return (
            8
            if len(gist.keywords) < 3
            and (not scene.line.understood or gist.has("accept", "counter"))
            else 2
        )
    if known and known.last and gist.has("more") and not gist.keywords:
        return 7
    plain = (
        len(scene.line.words) > 2
        and not scene.names_a_thing(scene.line.words)
        and not speech.demands
    )
    if speech.acts and all(isinstance(x, Ask) for x in speech.acts):
        return 0  # a question is no answer to theirs
    return 7 * bool(known and known.asked and (plain or not scene.line.understood))


def _is_what_people_say(scene: _Scene, speech: Speech) -> float:
    gist = speech.saying.gist
    own = (
        x.query.sort in _ABOUT_THE_HERO[:3] or x.query.gist.has("skills")
        for x in speech.acts
        if isinstance(x, Ask)
    )
    if any(own) and gist.has("own") and not speech.called:
        return -4
    if gist.has(*_TO_A_PERSON) or (speech.called and gist.has("comfort")):
        return 2.5
    if any(isinstance(x, Tell) and x.claim.chat for x in speech.acts):
        return 2.5
    return 1.5 * bool(gist.has(*_REMARKS) and not scene.line.understood)


def _argues(scene: _Scene, speech: Speech) -> float:
    """In a bargaining, `I give you my word` is an argument and gives nothing."""
    line = scene.line
    if len(line.words) < _SENTENCE or not scene.anyone_is(T.GREETED):
        return 0
    done = line.understood and line.actions[line.main].intent in _STILL_DONE
    done |= any(x.method in _EVERYDAY for x in line.actions[:1])
    arguing = speech.retort or (scene.anyone_is(T.COUNTERPART) and not done)
    return 8 * (arguing and not scene.names_a_thing(line.words))


def _gives_a_reason(scene: _Scene, speech: Speech) -> float:
    """An argument goes with a request, whether that is in the same breath or in the one before."""
    if not speech.appeals:
        return 0
    pleading = any(deed.intent == "persuade" for deed in scene.line.actions)
    return 4 if speech.called and speech.demands else 2.5 * pleading


def _calls_to_yield(scene: _Scene, speech: Speech) -> float:
    demanded = any(deed.method == "surrender" for deed in speech.demands)
    return (2.3 if scene.partner else 3.3) * (demanded and scene.anyone_is(T.HOSTILE))


def _warns_off(scene: _Scene, speech: Speech) -> float:
    """`Get away from her!` is shouted by one who then attacks."""
    return 3.3 * running.warns_off(speech, scene.line.actions[1:])


def _raises_a_cry(scene: _Scene, speech: Speech) -> float:
    """In a chase, `Stop, thief!` is neither a deed nor an order, and there is nothing to ask."""
    line, contested = scene.line, scene.finder.world.is_(scene.finder.world.here, T.CONTESTED)
    return 5 * (contested and "hue" in gists.challenge_signs(line.text, line.lang))


def _is_theirs_to_do(scene: _Scene, speech: Speech) -> float:
    """`Drop the dagger` is for the one who holds it."""
    finder, world = scene.finder, scene.finder.world
    lets_go = (x for x in speech.demands if x.intent == "put" or x.method in ("sheathe", "hand"))
    phrases = (x for deed in lets_go for x in deed.all(Role.TARGET) if not x.pronoun)
    things = [x for each in phrases for x in finder.find(each, finder.within_reach(), True)]
    holders = {holder for thing in things for holder in world.holders(thing)}
    return 4 * (HERO not in holders and not holders.isdisjoint(scene.listening))


_SAID: tuple[Callable[[_Scene, Speech], float], ...] = (
    *(_has_a_listener, _goes_on_talking, _raises_a_topic),
    *(_answers_them, _is_what_people_say, _argues, _gives_a_reason),
    *(_calls_to_yield, _is_theirs_to_do, _has_nothing_to_act_on, _warns_off, _raises_a_cry),
    *(_is_a_going, _is_plainly_done, _bids_mid_talk),
)


def _can_be_seen(scene: _Scene, query: Query) -> float:
    if query.sort in _ABOUT_THE_HERO or query.purpose or query.gist.has(*_TO_THE_MASTER):
        return 3
    if query.situation and query.gist.has("own"):
        return 6
    if query.situation or query.gist.has("mine") or terms.is_asked_for(scene.finder, query):
        return 3
    return 2 if query.deeds or scene.names_a_thing(query.words) else 0


def _is_explained(scene: _Scene, deed: Deed) -> float:
    """A deed whose verb or object is left over explains little."""
    finder, target = scene.finder, deed.first(Role.TARGET)
    others = finder.creatures(deed.actor, loosely=True) if deed.actor else []
    if any(not finder.world.is_(x, T.COMPANION) for x in others) and not scene.speaks_of_oneself:
        return -6  # it tells of them, since their deeds aren't the player's to declare
    if deed.idea and deed.idea.sign in (Sign.DEED, Sign.PURPOSE):
        return 0
    if deed.intent == "unknown":  # with no phrases, only the open move has made a deed of it
        return 0 if deed.idea and not deed.phrases and len(deed.idea.words) > 3 else -2
    if not target or target.pronoun or deed.intent in (*NEED_NO_THING, *MOVING):
        return 0
    return 0 if finder.find(target, finder.within_reach(), loosely=True) else -1


def _is_only_talk(scene: _Scene, deed: Deed) -> float:
    """Amid talk, a deed is only spoken of if it is past or another's, or its object isn't here."""
    if not scene.listening or scene.anyone_is(T.HOSTILE):
        return 0
    others = scene.finder.creatures(deed.actor, loosely=True) if deed.actor else []
    if deed.voice in TELLING and not any(scene.finder.world.is_(x, T.COMPANION) for x in others):
        several = len(scene.line.readings[0].moves) > 1 and scene.voices <= TELLING
        told = scene.talks and (several or deed.subject or scene.lacks_its_object(deed))
        return -4 * bool(told)
    in_a_chain = deed.voice is Voice.OWN and len(scene.line.readings[0].deeds) > 1
    return -6 * (scene.talks and not in_a_chain and scene.lacks_its_object(deed))


def _has_something_to_correct(scene: _Scene, correction: Correction) -> float:
    named = all(scene.finder.named_by(each.head) for each in correction.right)
    possible = named and (scene.memory.untaken or scene.memory.last_line)
    return 0 if correction.sure or possible else -3


def _finds_its_answer(scene: _Scene, move: Move) -> float:
    """A question that names no listener goes to whoever can answer it."""
    if not scene.is_open_question:
        return 0
    if isinstance(move, Query) and not move.deeds:
        return _KNOWN * knowers.master_knows(scene.finder, scene.memory, move)
    if isinstance(move, Speech) and move.bare and any(isinstance(x, Ask) for x in move.acts):
        return _KNOWN * knowers.listener_knows(scene.finder, scene.memory, move)
    return 0


def _turns_away(reading: Reading) -> bool:
    """Of two questions in one breath, the second is hardly for another listener."""
    for move, after in pairwise(reading.moves):
        if not (isinstance(move, Speech) and isinstance(after, Query)):
            continue
        own = after.sort in _ABOUT_THE_HERO if move.called else after.gist.has("own")
        if any(isinstance(x, Ask) for x in move.acts) and not own:
            return True
    return False


def _fit(scene: _Scene, move: Move) -> float:
    match move:
        case Speech(bare=True):
            return sum(rule(scene, move) for rule in _SAID)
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


def _is_written_for(scene: _Scene, reading: Reading) -> bool:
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
    scene = _Scene(finder, memory, line)
    scores = [x.weight + sum(_fit(scene, move) for move in x.moves) for x in line.readings]
    for at, reading in enumerate(line.readings):
        scores[at] -= _KNOWN * _turns_away(reading)
        scores[at] += max((_finds_its_answer(scene, move) for move in reading.moves), default=0)
    for at, reading in enumerate(line.readings):
        if _is_contested(scores, at):
            scores[at] += _WRITTEN_FOR * _is_written_for(scene, reading)
    ranked = sorted(range(len(scores)), key=lambda at: -scores[at])
    close = [at for at in ranked if scores[ranked[0]] - scores[at] < _CLEAR][:_MOST_OFFERED]
    labels = {repr(x): (at, x) for at in reversed(close) if (x := label(finder, memory, line, at))}
    same = len({_doings(line.readings[at]) for at in close[:2]}) == 1
    same = same and bool(line.readings[ranked[0]].deeds)
    if same or len(labels) < 2 or not all(_acts(line.readings[at]) for at in close[:2]):
        return ranked[0]
    offered = sorted(labels.values(), key=lambda each: ranked.index(each[0]))
    options = tuple(say("option", number=n, label=x) for n, (_, x) in enumerate(offered, 1))
    question = Question("reading", options=[str(at) for at, _ in offered])
    raise Unclear(say("unclear.reading", options=options), question)


def label(finder: Finder, memory: Memory, line: Declaration, number: int) -> Message | None:
    return paraphrase.of(finder, memory, nth(line, number))


def nth(line: Declaration, number: int) -> Reading:
    """A line that is taken up again may have fewer readings, in a scene that has changed."""
    return line.readings[min(number, len(line.readings) - 1)]
