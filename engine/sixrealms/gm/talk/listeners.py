"""Whom the hero's words are for."""

from collections.abc import Callable, Iterable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.talk import acquaintance, titles
from sixrealms.language.moves import Ask, Courtesy, Phrase, Request, Role, Speech
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_ORDER = 5  # words, at most, in what is said to a pet
_SPEAKERS = frozenset([T.PERSON, T.MONSTER])


def present(world: World) -> list[str]:
    """Those who could hear and understand. A horse is none."""
    able = (x for x in world.having(_SPEAKERS) if x != HERO and world.sees(x))
    return [x for x in able if not world.is_(x, T.UNAWARE)]


def partner(world: World, memory: Memory) -> str | None:
    """Whoever the hero is in the middle of a talk with."""
    return memory.listener if memory.listener in present(world) else None


def knowers(finder: Finder, words: Iterable[str]) -> list[str]:
    """Those here who have something to say of what these words name."""
    topics = finder.table.content.topics
    raised = {x for word in words for x in finder.topics(Phrase(word, word, in_speech=True))}
    return [x for x in present(finder.world) if any(x in topics[id].knowers for id in raised)]


def _answering_to(finder: Finder, title: Phrase) -> str | None:
    """If anyone might, as to `man`, it is left to the scene."""
    found = finder.creatures(title, loosely=True)
    anyone = len(found) > 1 or T.PERSON in finder.words.kinds_for(title.head)
    if anyone and finder.is_a_pet_name(title.head) and not title.head.istitle():
        return None
    found = found or titles.by_its_stem(finder, title, present(finder.world))
    return next(iter(found or titles.unnamed(finder, title, present(finder.world))), None)


def named(finder: Finder, speech: Speech) -> str | None:
    """By a form of address, or as the object of `tell` or `ask`."""
    said = [x for x in speech.saying.all(Role.TARGET) if not x.pronoun]
    said.sort(key=lambda phrase: phrase.implied)
    if speech.called and (called := _answering_to(finder, speech.called)):
        return called
    said = [x for x in said if not (speech.called and x.head == speech.called.head)]
    for creature in (x for phrase in said for x in finder.creatures(phrase)):
        return creature
    bidden = speech.saying.all(Role.TOPIC) if speech.demands and not speech.bare else ()
    found = (x for phrase in bidden for x in finder.creatures(phrase))  # `shout for Bran to shoot`
    return next((x for x in found if finder.world.is_(x, T.COMPANION)), None)


def _suits_the_title(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    return titles.fitting(finder, speech.called, present(finder.world)) if speech.called else []


def _is_described(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    """`You're a smith, aren't you?`, and `what does Yakov sell?`"""
    gist = speech.saying.gist
    words = (x for x in gist.keywords if x.text in gist.signed or gist.has("wares"))
    return [x for word in words for x in finder.named_by(word.head) if gist.has("you-are", "wares")]


def _is_praised(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    """`What a fine boar you are!` is for the boar."""
    gist = speech.saying.gist
    return [x for word in gist.keywords for x in finder.named_by(word.head) if gist.has("praise")]


def _is_no_pet(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    """A tame beast takes orders, but a speech is for someone else."""
    world = finder.world
    pets = (x for x in present(world) if world.is_(x, T.COMPANION) and not world.is_(x, T.PERSON))
    return sorted(set(present(world)) - set(pets)) if len(speech.saying.said) > _ORDER else []


def _is_hostile(finder: Finder, _: Memory, __: Speech) -> list[str]:
    return [x for x in present(finder.world) if finder.world.is_(x, T.HOSTILE)]


def _has_the_thing(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    """`Give me the map` is for whoever has it."""
    world, reach = finder.world, finder.within_reach()
    phrases = (x for deed in speech.demands for x in deed.all(Role.TARGET) if not x.pronoun)
    things = [x for phrase in phrases for x in finder.find(phrase, reach, loosely=True)]
    return [x for x in present(world) if any(x in world.holders(thing) for thing in things)]


def _is_promised_it(finder: Finder, memory: Memory, speech: Speech) -> list[str]:
    """Nothing is brought back to a companion, who is coming too."""
    world, gist = finder.world, speech.saying.gist
    ours = memory.listener in present(world) and world.is_(memory.listener, T.COMPANION)
    if not (ours and gist.has("promise") and gist.has("fetching")):
        return []
    return [x for x in memory.focus if x in present(world) and not world.is_(x, T.COMPANION)][:1]


def _is_partner(finder: Finder, memory: Memory, speech: Speech) -> list[str]:
    to_all = speech.saying.gist.has("anyone") and not speech.saying.gist.has("you")
    return [x for x in [partner(finder.world, memory)] if x and not to_all]


def _knows_of_it(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    topics = [word for phrase in speech.saying.all(Role.TOPIC) for word in phrase.words]
    return knowers(finder, [*speech.saying.said, *topics])


def _takes_orders(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    company = [x for x in present(finder.world) if finder.world.is_(x, T.COMPANION)]
    borrows = speech.saying.gist.has("loan", "sparing", "barter", "exposure")
    only_bids = speech.acts and all(isinstance(x, Request | Courtesy) for x in speech.acts)
    return company if speech.demands and only_bids and not speech.called and not borrows else []


def _awaits_an_answer(finder: Finder, _: Memory, __: Speech) -> list[str]:
    return [x for x in present(finder.world) if acquaintance.of(finder.world, x).asked]


def _is_not_spoken_of(finder: Finder, _: Memory, speech: Speech) -> list[str]:
    """`Who is Agata?` is not put to Agata, though `are you Agata?` is."""
    asked = (x for act in speech.acts if isinstance(act, Ask) for x in act.query.gist.keywords)
    named = {x for word in asked for x in finder.named_by(word.head)}
    gist = speech.saying.gist
    if gist.has("are-you"):
        return [x for word in gist.keywords[:1] for x in finder.named_by(word.head)]
    return [x for x in present(finder.world) if x not in named]


def _is_a_stranger(finder: Finder, _: Memory, __: Speech) -> list[str]:
    return [x for x in present(finder.world) if not finder.world.is_(x, T.COMPANION)]


def _is_a_person(finder: Finder, _: Memory, __: Speech) -> list[str]:
    return [x for x in present(finder.world) if finder.world.is_(x, T.PERSON)]


def _was_just_met(finder: Finder, memory: Memory, _: Speech) -> list[str]:
    return [x for x in memory.focus if x in present(finder.world)][:1]


_SIEVES: tuple[Callable[[Finder, Memory, Speech], list[str]], ...] = (
    *(_suits_the_title, _is_described, _is_praised, _is_no_pet, _is_not_spoken_of),
    *(_is_hostile, _has_the_thing, _is_promised_it),
    *(_is_partner, _awaits_an_answer, _knows_of_it, _takes_orders, _is_a_stranger),
    *(_is_a_person, _was_just_met),
)


def likeliest(finder: Finder, memory: Memory, speech: Speech) -> str | None:
    if creature := named(finder, speech):
        return creature
    among = present(finder.world)
    for sieve in _SIEVES:
        fitting = sieve(finder, memory, speech) if len(among) > 1 else ()
        among = [x for x in among if x in fitting] or among
    return next(iter(among), None)
