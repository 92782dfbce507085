"""Remarks and questions that do something: hold a thing out, invite, borrow, or ask to pass."""

from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import (
    accusations,
    costs,
    listeners,
    presenting,
)
from sixrealms.gm.talk.company_line import Line, Moves
from sixrealms.language import bidding
from sixrealms.language.moves import (
    Ask,
    Deed,
    Gist,
    Move,
    Offer,
    Phrase,
    Query,
    Request,
    Role,
    Speech,
    Terms,
    Voice,
)
from sixrealms.language.speech import handing_over
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO

_FAVOURS = ("open", "give", "trade", "heal")
_SHORT = 7  # words


def meant_by(it: Line, phrase: Phrase) -> list[str]:
    finder, world = it.referents.finder, it.referents.world
    lately = [x for x in it.referents.memory.focus if world.is_(x, T.ITEM)][:1]
    return lately if phrase.pronoun else finder.find(phrase, finder.within_reach(), True)


def asks_for_it_back(it: Line) -> Moves:
    """`Give it back` is said, unless it is a bare command about a thing that the hero has."""
    bidden = (x for x in it.reading.deeds if not x.subject or it.gist.has("polite"))
    deed = next((x for x in bidden if x.intent == "give"), None)
    if not deed or not it.gist.has("restoring") or not (target := deed.first(Role.TARGET)):
        return None
    if any(x.pronoun != "me" and not x.implied for x in deed.all(Role.TO)):
        return None
    things = meant_by(it, target)
    holder = it.holder_of(things)
    deeds = it.reading.deeds
    spoken = len(deeds) == 1 and (holder or len(it.reading.moves) > 1)
    if not (spoken or it.gist.has("polite")):
        return None
    wanted = it.referents.phrase_for(things[0]) if things else target
    return it.said_to(holder, handing_over([wanted]))


def _besides(it: Line, person: str) -> tuple[Move, ...]:
    """What else a line asks of them, or has the hero do, once a thing has been held out."""
    said = (x for x in it.reading.moves if isinstance(x, Speech))
    acts = [x for speech in said for x in speech.acts]
    bidden = (x for act in acts if isinstance(act, Request) for x in act.deeds)
    asked = tuple(x for x in bidden if x.intent in _FAVOURS or x.gist.has("passage", "along"))
    queries = [x for x in acts if isinstance(x, Ask) and x.query.text.endswith("?")]
    if asked:
        return it.said_to(person, Request(asked)) or ()
    return (it.said_to(person, *queries) or ()) if queries else ()


def _has_another_point(it: Line) -> bool:
    """The thing that is held out goes with a deed, or is part of a bargain, or is evidence."""
    own = (x for x in it.reading.deeds if x.voice is Voice.PROMISED or bidding.is_own(x))
    if any(x.intent != "take" for x in own if x.voice is not Voice.PAST):
        return True
    if it.gist.has("proviso", "barter", "price", "loan", "holding", "tender"):
        return True
    said = (x for x in it.reading.moves if isinstance(x, Speech))
    return any(not x.bare or accusations.is_a_charge(x) for x in said)


def presents(it: Line) -> Moves:
    """`Here's my ticket` is a deed, unless it is part of a bargain or goes with one."""
    if not it.people or not (gist := bidding.presentation(it.line)):
        return None
    if _has_another_point(it):
        return None
    finder, memory = it.referents.finder, it.referents.memory
    speech = next((x for x in it.reading.moves if isinstance(x, Speech)), None)
    person = listeners.likeliest(finder, memory, speech or bidding.said_whole(it.line, "claim"))
    if not person or it.has_terms(person) or (speech and speech.called and not it.called):
        return None
    if deed := presenting.deed(it.referents, person, gist):
        return (deed, *_besides(it, person))
    if presenting.is_lacking(finder, gist) and gist.has("mine") and len(it.line.words) < _SHORT:
        raise Unclear(say("unclear.not-held"))
    return None


def proffers(it: Line) -> Moves:
    """`Want some cheese?`, of the hero's own."""
    if (
        not it.gist.has("proffering")
        or it.gist.has("barter", "price", "proviso")
        or it.reading.deeds
    ):
        return None
    named = (x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head))
    own = "?" in it.line.text and any(HERO in it.referents.world.holders(x) for x in named)
    own = own and not it.names_money
    return it.said_to(it.called, Offer(Terms())) if own else None


def invites(it: Line) -> Moves:
    """`Want to come along?` asks them to."""
    bidden = any(isinstance(x, Speech) and x.demands for x in it.reading.moves)
    if not it.gist.has("inviting") or bidden or "?" not in it.line.text:
        return None
    coming = Deed("go", "walk", gist=Gist(frozenset(["along"])))
    return it.said_to(it.called, Request((coming,)))


def offers_on_terms(it: Line) -> Moves:
    """`I offer him the knife if he lets her go` is said, and doesn't wait for him to do it."""
    deeds = it.reading.deeds
    proviso = deeds[0].condition if len(deeds) == 1 and deeds[0].method == "offer" else None
    if not proviso or proviso.sort != "if" or not proviso.claim.deed:
        return None
    named = (x for each in deeds[0].phrases for x in it.referents.finder.creatures(each))
    return it.said_to(next((x for x in named if x in it.people), None), Offer(Terms()))


def borrows_it(it: Line) -> Moves:
    """In `whose is this ladder? Mind if I borrow it?` the question only leads up to the asking."""
    asked = (x for move in it.reading.moves if isinstance(move, Speech) for x in move.demands)
    wanted = [x for deed in asked if deed.intent == "give" for x in deed.all(Role.TARGET)]
    if not it.gist.has("borrowing") or [x.pronoun for x in wanted] != ["it"]:
        return None
    world, finder = it.referents.world, it.referents.finder
    named = [x for word in it.gist.keywords for x in finder.named_by(word.head)]
    things = [x for x in named or meant_by(it, wanted[0]) if world.is_(x, T.ITEM)]
    if not things or any(x in (HERO, *it.people) for x in world.holders(things[0])):
        return None
    return it.said_to(it.called, handing_over([it.referents.phrase_for(things[0])]))


def asks_to_pass(it: Line) -> Moves:
    """`Mind if I go in?`, of the way that they keep."""
    world, finder = it.referents.world, it.referents.finder
    if not it.partner or it.reading.deeds or not (kept := costs.charges(world, it.partner)):
        return None
    asked = (x for move in it.line.readings[0].moves if isinstance(move, Query) for x in move.deeds)
    going = next((x for x in asked if x.intent == "go"), None)
    if not going or not bidding.asks_leave(it.line):
        return None
    ways = {*kept, *map(world.beyond, kept)}
    named = {x for each in going.phrases for x in finder.named_by(each.head)}
    if not (named & ways or (going.method == "enter" and not going.phrases)):
        return None
    passing = Deed("go", "walk", gist=Gist(frozenset(["passage"])))
    return it.said_to(it.partner, Request((passing,)))
