"""The ruling on the speaking itself, aimed at whoever is meant to hear it."""

from itertools import takewhile

from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import agreements, costs, listeners, titles
from sixrealms.language import gists
from sixrealms.language.interface import language
from sixrealms.language.moves import Ask, Phrase, Role, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say


def ruling(judge: Judge, speech: Speech) -> Step:
    """The ruling on the speaking, with its listener for a target if the scene shows who that is."""
    saying = speech.saying
    own, listener = saying.first(Role.TARGET), listeners.named(judge.referents.finder, speech)
    if not listener and not (own and own.pronoun) and _is_for_the_absent(judge, speech):
        said = judge.step(replace(saying, phrases=(), tone=None, manners=(), acts=()))
        if agreements.is_stock(said) and agreements.is_stock(judge.step(saying)):
            return said
    if not listener and (unheard := _to_nobody_here(judge, speech)):
        return unheard
    if own and own.pronoun and (beast := _just_handled(judge, own)):
        listener = beast
    elif own and not own.implied and not speech.bare:
        return _to_a_thing(judge, speech, own, judge.step(saying))
    if own and own.implied and not listener and (written := _to_what_is_faced(judge, speech, own)):
        return written
    rest = tuple(x for x in saying.phrases if x.role is not Role.TARGET)
    if not (listener := listener or _called(judge, speech)):
        faced = _just_dealt_with(judge, speech)  # before the speech itself names anyone
        to_all = judge.step(replace(saying, phrases=rest) if speech.bare else saying)
        if not (listener := _meant(judge, speech, to_all, faced)):
            return to_all
    to = judge.referents.phrase_for(listener)
    return _to_a_thing(judge, speech, to, judge.step(replace(saying, phrases=(to, *rest))))


def _just_handled(judge: Judge, to: Phrase) -> str | None:
    """In `tie up the horse and tell her to wait`, she is the horse, whatever its sex."""
    referents = judge.referents
    named = [*referents.named_in_line(), *referents.finder.named_by(to.antecedent or "")]
    beast = next((x for x in named if referents.world.is_(x, T.CREATURE)), None)
    third = to.pronoun in ("he", "she", "it")
    return beast if third and beast and referents.world.is_(beast, T.ANIMAL) else None


def _is_nobody_here(finder: Finder, name: Phrase) -> bool:
    """A name, a calling or a relation of the hero's that fits none of those present."""
    world, present = finder.world, listeners.present(finder.world)
    if not name.head or name.pronoun or finder.named_by(name.head):
        return False
    if titles.by_its_stem(finder, name, present):
        return False
    if finder.is_a_pet_name(name.head):
        return name.possessive == "my"
    keeps = any(costs.charges(world, x) for x in present)
    if keeps and T.GUARD in finder.words.kinds_for(name.head):
        return False
    person = language(finder.lang).is_person(name)
    return name.head.istitle() or person or finder.is_a_word_for_someone(name.head)


def _is_aimed_away(judge: Judge, speech: Speech) -> bool:
    referents, saying = judge.referents, speech.saying
    finder, world = referents.finder, referents.world
    own = saying.first(Role.TARGET)
    if name := speech.called or (own if own and not own.pronoun and not own.implied else None):
        return _is_nobody_here(finder, name)
    # In `I kneel at Tom's grave and tell him…`, or `I wave to the driver and shout…`.
    before = takewhile(lambda x: x not in saying.verb.split(), referents.said)
    names = [Phrase(x.removesuffix("'s"), x) for x in [*before][1:] if not gists.is_empty(x)]
    faced = [*referents.named_in_line(), *(y for x in names for y in finder.named_by(x.head))]
    if any(world.is_(x, T.CREATURE) for x in faced):
        return False
    mourns = own and own.pronoun in ("he", "she") and bool({*faced} - {*world.carried()})
    aimed = bool((mourns and not speech.demands) or saying.method == "shout")
    return aimed and any(_is_nobody_here(finder, x) for x in names)


def _to_nobody_here(judge: Judge, speech: Speech) -> Step | None:
    """Words for the dead or the absent are no plea, lie or order to whoever stands by."""
    asks = any(isinstance(x, Ask) for x in speech.acts)
    if speech.bare or asks or not speech.saying.speech or not _is_aimed_away(judge, speech):
        return None
    said, world = judge.step(speech.saying), judge.referents.world
    if not agreements.is_stock(said) or said.target not in listeners.present(world) or foes(world):
        return None
    if (own := said.bound.attempt.roles.get("target")) and world.is_(own, T.FIXED):
        return None
    return narrated.step(judge.referents, speech.saying, say("talk.to-the-absent"))


def _is_for_the_absent(judge: Judge, speech: Speech) -> bool:
    """With only companions by, a shout into a cave isn't for them."""
    world, saying = judge.referents.world, speech.saying
    if saying.method != "shout" or any(x.method != "greet" for x in speech.demands):
        return False
    return all(world.is_(x, T.COMPANION) for x in listeners.present(world))


def _called(judge: Judge, speech: Speech) -> str | None:
    """A crowd or a river may be spoken to, though no creature. Raises Unclear for an absentee."""
    finder = judge.referents.finder
    if not speech.called:
        _check_several(finder, speech)
        return None
    things = finder.find(speech.called, finder.within_reach(), loosely=True)
    thing = next((x for x in things if not finder.world.is_(x, T.PLACE)), None)
    if speech.bare and not thing:
        _check_here(finder, speech.called, listeners.partner(finder.world, judge.referents.memory))
    return thing


def _meant(judge: Judge, speech: Speech, to_all: Step, faced: str | None) -> str | None:
    """A shout is for everyone, and the story may have a use for words said to nobody."""
    finder, memory, act = judge.referents.finder, judge.referents.memory, to_all.verdict.act
    if speech.saying.method == "shout" or not act or not act.stock:
        return None
    if speech.saying.intent == "talk":
        return faced or listeners.likeliest(finder, memory, speech)
    return None if foes(finder.world) else faced or listeners.partner(finder.world, memory)


def _to_what_is_faced(judge: Judge, speech: Speech, faced: Phrase) -> Step | None:
    """`I go up to the crowd and ask…`, if the story has the crowd answer."""
    things = judge.referents.finder.named_by(faced.head)
    if not things or judge.referents.world.is_(things[0], T.PLACE):
        return None
    rest = (x for x in speech.saying.phrases if x is not faced)
    said = judge.step(
        replace(speech.saying, phrases=(judge.referents.phrase_for(things[0]), *rest))
    )
    return said if said.target == things[0] and not agreements.is_stock(said) else None


def _just_dealt_with(judge: Judge, speech: Speech) -> str | None:
    """In `I hand her a coin and ask the way`, she is the one who is asked."""
    referents = judge.referents
    listening = listeners.present(referents.world) if not (speech.bare or speech.called) else []
    lately = (*referents.named_in_line(), *referents.memory.focus[: 2 * (not judge.alone)])
    return next((x for x in lately if x in listening), None)


def _to_a_thing(judge: Judge, speech: Speech, to: Phrase, said: Step) -> Step:
    """Words for a statue or a grave are not for whoever stands by to answer."""
    world, thing = judge.referents.world, said.bound.attempt.roles.get("target")
    if not (thing and speech.saying.speech and world.is_(thing, T.FIXED)):
        return said
    if world.is_(thing, T.CREATURE) or not agreements.is_stock(said):
        return said
    if said.target == thing or to.preposition not in ("", "to", "at"):
        return said
    return narrated.step(judge.referents, speech.saying, say("talk.to-a-thing", it=Named(thing)))


def _check_here(finder: Finder, name: Phrase, partner: str | None) -> None:
    """`Friend` may be anyone; and mid-talk, so may any word that isn't an absentee's name."""
    present = listeners.present(finder.world)
    if not present and len(name.words) > 1 and finder.is_a_pet_name(name.head):
        return  # `my girls` may be bees or hens, and is no call to someone who was met
    people = titles.fitting(finder, name, present)
    vague = people and (finder.is_a_pet_name(name.head) or len(name.words) > 1)
    named = finder.find(name, finder.spoken_of(), loosely=True)
    if not (vague or (partner in people and not named)):
        raise Unclear(say("unclear.absent", words=name.text))


def _check_several(finder: Finder, speech: Speech) -> None:
    """`Both of you` is not for a lone companion."""
    here = listeners.present(finder.world) if speech.saying.gist.has("you-both") else []
    if len(here) == 1 and finder.world.is_(here[0], T.COMPANION) and speech.demands:
        raise Unclear(say("unclear.several", it=Named(here[0])))
