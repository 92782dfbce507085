"""How far the scene shows that words with no quotes are said to someone."""

from collections.abc import Callable

from sixrealms.gm.grounding import running
from sixrealms.gm.grounding.occasion import DONE_ALONE, Occasion
from sixrealms.gm.talk import acquaintance, calling, listeners
from sixrealms.language import gists
from sixrealms.language.interface import language
from sixrealms.language.moves import (
    Ask,
    Offer,
    Role,
    Speech,
    Tell,
    Voice,
)
from sixrealms.language.tagger import SPEAKING
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

DECISIVE = 8  # outweighs being asked a question
SENTENCE = 4  # words
ABOUT_THE_HERO = ("purse", "health", "pack", "sky", "known", "said")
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
# What the hero still does, rather than says, while bargaining.
_STILL_DONE = (*SPEAKING, "observe", "perform", "gesture", "attack", "cast", "rest", "recall")
_EVERYDAY = ("buy", "drink", "eat", "feed", "ride", "dismount")


def _has_a_listener(scene: Occasion, speech: Speech) -> float:
    world = scene.finder.world
    if speech.called:
        return 3 if listeners.named(scene.finder, speech) else 0
    name = calling.with_its_call(scene.finder, speech).called if speech.demands else None
    if name and not scene.finder.named_by(name.head):
        return DECISIVE  # someone out of sight, whose name the reader took for a common word
    if world.is_(world.here, T.HEARKENING) and all(isinstance(x, Tell) for x in speech.acts):
        if any(x.intent == "go" and not x.actor for x in scene.line.readings[0].deeds):
            return -3  # the hero's own going is done, and not merely said
        return 3 if len(scene.line.words) > 1 else 0
    return 0 if scene.listening else -12


def _goes_on_talking(scene: Occasion, speech: Speech) -> float:
    """In the middle of a talk, a sentence is more talk."""
    weight = 2 if scene.partner else 1 if scene.anyone_is(T.GREETED) else 0
    if any(isinstance(act, Ask) for act in speech.acts):
        return weight if scene.partner else 0
    return weight / 2 if speech.demands or len(scene.line.words) < 3 else weight


def _has_nothing_to_act_on(scene: Occasion, speech: Speech) -> float:
    """Mid-talk, `oh, come on` and `I'll find it` would be deeds done to nothing that is here."""
    finder, deeds = scene.finder, scene.line.readings[0].deeds
    if not (scene.partner and speech.chatty and deeds) or scene.anyone_is(T.HOSTILE):
        return 0
    phrases = (x for deed in deeds for x in deed.phrases if not x.pronoun)
    things = {x for each in phrases for x in finder.find(each, finder.within_reach(), True)}
    compass = any(deed.direction in finder.world.exits() for deed in deeds if deed.direction)
    alone = any(deed.intent in DONE_ALONE for deed in deeds)
    return 6 * (not (things or alone or (compass and len(scene.line.words) <= SENTENCE + 1)))


def _bids_mid_talk(scene: Occasion, speech: Speech) -> float:
    """An order that has a reason with it is for whoever the hero is talking to."""
    bids = speech.demands and Voice.BIDDEN in speech.voices and Voice.OWN not in speech.voices
    if not (scene.partner and bids):
        return 0
    forbids = any(x.method == "refrain" for x in speech.demands)
    weight = 2.5 if language(scene.line.lang).inflects else 1  # its commands have other forms
    return weight * (forbids or len(speech.voices) > 1)


def _raises_a_topic(scene: Occasion, speech: Speech) -> float:
    words = speech.saying.said
    looks = any(map(scene.finder.words.traits_for, words))  # `is the bell cracked?`
    return 2.5 * bool(not speech.demands and not looks and listeners.knowers(scene.finder, words))


def _answers_an_offer(scene: Occasion, speech: Speech) -> float:
    gist = speech.saying.gist
    if not (gist.has("accept", "refuse", "cheaper") or (gist.numbers and not speech.demands)):
        return 0
    plain = not scene.line.understood or gist.has("accept", "counter")
    return 8 if plain and len(gist.keywords) < 3 else 2


def _answers_them(scene: Occasion, speech: Speech) -> float:
    """They have asked something, or named their terms."""
    gist = speech.saying.gist
    known = acquaintance.of(scene.finder.world, scene.partner) if scene.partner else None
    if known and known.offer and (weight := _answers_an_offer(scene, speech)):
        return weight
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


def _is_what_people_say(scene: Occasion, speech: Speech) -> float:
    gist = speech.saying.gist
    own = (
        x.query.sort in ABOUT_THE_HERO[:3] or x.query.gist.has("skills")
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


def _argues(scene: Occasion, speech: Speech) -> float:
    """In a bargaining, `I give you my word` is an argument and gives nothing."""
    line = scene.line
    if len(line.words) < SENTENCE or not scene.anyone_is(T.GREETED):
        return 0
    done = line.understood and line.actions[line.main].intent in _STILL_DONE
    done |= any(x.method in _EVERYDAY for x in line.actions[:1])
    arguing = speech.retort or (scene.anyone_is(T.COUNTERPART) and not done)
    return 8 * (arguing and not scene.names_a_thing(line.words))


def _gives_a_reason(scene: Occasion, speech: Speech) -> float:
    """An argument goes with a request, whether that is in the same breath or in the one before."""
    if not speech.appeals:
        return 0
    pleading = any(deed.intent == "persuade" for deed in scene.line.actions)
    return 4 if speech.called and speech.demands else 2.5 * pleading


def _sounds_them_out(scene: Occasion, speech: Speech) -> float:
    """`If I pay, will you…?` is no question about the odds."""
    offers = any(isinstance(x, Offer) and x.terms.yours for x in speech.acts)
    return DECISIVE * (offers and "?" in scene.line.text)


def _calls_to_yield(scene: Occasion, speech: Speech) -> float:
    demanded = any(deed.method == "surrender" for deed in speech.demands)
    return (2.3 if scene.partner else 3.3) * (demanded and scene.anyone_is(T.HOSTILE))


def _warns_off(scene: Occasion, speech: Speech) -> float:
    """`Get away from her!` is shouted by one who then attacks."""
    return 3.3 * running.warns_off(speech, scene.line.actions[1:])


def _raises_a_cry(scene: Occasion, speech: Speech) -> float:
    """In a chase, `Stop, thief!` is neither a deed nor an order, and there is nothing to ask."""
    line, contested = scene.line, scene.finder.world.is_(scene.finder.world.here, T.CONTESTED)
    return 5 * (contested and "hue" in gists.challenge_signs(line.text, line.lang))


def _is_theirs_to_do(scene: Occasion, speech: Speech) -> float:
    """`Drop the dagger` is for the one who holds it."""
    finder, world = scene.finder, scene.finder.world
    lets_go = (x for x in speech.demands if x.intent == "put" or x.method in ("sheathe", "hand"))
    phrases = (x for deed in lets_go for x in deed.all(Role.TARGET) if not x.pronoun)
    things = [x for each in phrases for x in finder.find(each, finder.within_reach(), True)]
    holders = {holder for thing in things for holder in world.holders(thing)}
    return 4 * (HERO not in holders and not holders.isdisjoint(scene.listening))


RULES: tuple[Callable[[Occasion, Speech], float], ...] = (
    *(_has_a_listener, _goes_on_talking, _raises_a_topic),
    *(_answers_them, _is_what_people_say, _argues, _gives_a_reason),
    *(_calls_to_yield, _is_theirs_to_do, _has_nothing_to_act_on, _warns_off, _raises_a_cry),
    *(_bids_mid_talk, _sounds_them_out),
)
