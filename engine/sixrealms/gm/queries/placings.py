"""`Is the knife in the basket?` gets a yes or a no, and where the knife is."""

from sixrealms.gm.queries import facts
from sixrealms.gm.queries.knower import Knower
from sixrealms.language import framing
from sixrealms.language.moves import Query
from sixrealms.world import tags as T
from sixrealms.world.message import Message, say

_WORDS = 3  # keywords, at most: two things and a verb


def answer(knower: Knower, query: Query) -> Message | None:
    world, words = knower.world, query.gist.keywords
    if query.sort != "whether" or not 1 < len(words) <= _WORDS:
        return None
    if not framing.shows(query.text, "placing") or not (holders := knower.named(words[-1:])):
        return None
    holder, things = holders[0], knower.named(words[:-1])
    if thing := next((x for x in things if x != holder), None):
        if not (where := facts.where(knower, query, thing)):
            return None
        return say("fact.yes" if holder in world.holders(thing) else "fact.no", fact=where)
    unseen = any(knower.finder.names_something(x.head) for x in words[:-1])
    open_ = world.sees(holder) and world.is_(holder, T.HOLLOW) and not world.is_(holder, T.CLOSED)
    return say("fact.no.bare") if unseen and open_ else None
