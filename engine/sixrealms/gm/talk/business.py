"""People know their own business: what they want, what they have to sell, and what they keep."""

from collections.abc import Sequence

from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    acquaintance,
    bearing,
    costs,
    lives,
    needs,
    own_lines,
    replies,
    shops,
    terms,
)
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_MOST_LISTED = 4
_SHORT = 2  # keywords, in a question that is only about the thing that it names


def _names(heard: Hearing, wants: Sequence[str]) -> bool:
    """Each of `wants` is a thing or a kind."""
    finder, things = heard.finder, [x for x in wants if x in heard.world.things]
    return any(
        finder.find(x, things, loosely=True) or not finder.words.kinds_for(x.head).isdisjoint(wants)
        for x in heard.gist.keywords
    )


def _of_a_met_want(heard: Hearing) -> bool:
    """`How was the pie?`, or `are you warm now?` of one who complained of the cold."""
    met, frame = needs.met(heard.world, heard.person), heard.frame
    if not met or frame.wanted not in (Wanted.WHETHER, Wanted.MANNER, Wanted.OPINION):
        return False
    named = _names(heard, met) and len(heard.gist.keywords) <= _SHORT
    felt = frame.predicate == "needing" or heard.chat in ("hungry", "tired")
    return (named or felt) and replies.plainly(heard, replies.words(heard, "own.content"))


def _of_a_want(heard: Hearing) -> bool:
    world, frame = heard.world, heard.frame
    wanted = needs.unmet(world, heard.person)
    offered = frame.wanted is Wanted.WHETHER and frame.predicate in ("liking", "wanting")
    food = (x for x in wanted if x in world.things and world.is_(x, T.EDIBLE))
    asked = (
        frame.predicate == "pleasing"
        or (offered and frame.whom is Whom.LISTENER and _names(heard, wanted))
        or (heard.chat == "hungry" and any(food))
    )
    return asked and bool(world.related(heard.person, T.WANTS)) and lives.wants(heard)


def goods(table: Table, person: str) -> list[str]:
    """What they have in plain view, and would part with for money."""
    world = table.world
    held = (x for x in world.carried(person) if world.sees(x) and not world.is_(x, T.MONEY))
    given = acquaintance.of(world, person).given
    return [
        x
        for x in held
        if x not in given
        and not terms.wants(table, person, x)
        and shops.price_of(table, x)
        and costs.of_parting(table, person, x) < costs.Cost.DEAR
    ]


def can_name_a_price(heard: Hearing) -> bool:
    """For a thing of their own that the question names."""
    asked = heard.gist.has("price", "wares")
    return asked and not heard.mentions.isdisjoint(goods(heard.table, heard.person))


def _of_their_goods(heard: Hearing) -> bool:
    """Asked for what they haven't got, they say what they have."""
    if heard.frame.predicate != "selling":
        return False
    if heard.world.related(heard.person, T.SELLS):
        shops.wares(heard.table, heard.person, briefly=True)
        return True
    things = tuple(map(Named, goods(heard.table, heard.person)[:_MOST_LISTED]))
    key = "own.goods" if things else "own.goods.none"
    return replies.plainly(heard, replies.words(heard, key, things=things))


def _of_what_they_hold(heard: Hearing) -> bool:
    """`Is the key with you?`"""
    world, words = heard.world, heard.gist.keywords
    if heard.frame.wanted is not Wanted.WHETHER or len(words) != 1 or not heard.gist.has("you"):
        return False
    held = [x for x in world.carried(heard.person) if world.sees(x)]
    plain = heard.frame.predicate in ("", "having", "being")
    things = tuple(map(Named, heard.finder.find(words[0], held, loosely=True))) if plain else ()
    return bool(things) and heard.speak(say("fact.yes", fact=say("fact.has.i", things=things)))


def _of_their_charge(heard: Hearing) -> bool:
    frame, kept = heard.frame, costs.charges(heard.world, heard.person)
    if not kept or frame.predicate != "barring":
        return False
    if frame.wanted in (Wanted.THING, Wanted.PERSON) and frame.whom is Whom.LISTENER:
        return heard.say("life.keeps", thing=Named(kept[0]))
    shut = frame.wanted is Wanted.REASON and set(kept) & heard.mentions
    return bool(shut) and replies.plainly(heard, replies.words(heard, "own.why.charge"))


def _by_their_own_line(heard: Hearing) -> bool:
    """What they say to every comer may well have the answer in it."""
    if not (line := own_lines.written(heard)):
        return False
    if heard.frame.predicate == "accounting":
        heard.table.tell(line)
        return True
    sentences = bearing.excerpts(heard, line, True) if heard.frame.whom is Whom.OTHER else ()
    found = bearing.answering(heard, sentences)
    return found is not None and replies.plainly(heard, found.message)


def pointedly(heard: Hearing) -> bool:
    """To a question of what they want, which comes before a speech that shares a word with it."""
    return bool(heard.queries) and heard.chats and (_of_a_met_want(heard) or _of_a_want(heard))


def broadly(heard: Hearing) -> bool:
    """Once it is clear that their author has written no answer."""
    rules = (_of_their_goods, _of_what_they_hold, _of_their_charge, _by_their_own_line)
    return bool(heard.queries) and heard.chats and any(rule(heard) for rule in rules)
