"""Answering the player's questions from what the hero sees or remembers. Asking is free."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import (
    descriptions,
    facts,
    hero_answers,
    inventions,
    means,
    memories,
    oracle,
    passages,
    placings,
    situation,
    standing,
    terms,
)
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.queries.subjects import Subject
from sixrealms.gm.story import notebook, threads
from sixrealms.gm.talk import dues, topics, wares
from sixrealms.gm.time import sightings
from sixrealms.language.gists import Bag
from sixrealms.language.moves import Phrase, Query
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say

_MOST_LISTED = 8
_PLAIN = 2  # keywords, at most, in a question that is only about the thing that it names


def answer(finder: Finder, memory: Memory, query: Query) -> bool:
    """Returns whether there was an answer to give."""
    if _is_a_request(finder, query):
        return False
    subject = Subject(finder, memory, query.words)
    if situation.answer(finder, query) or standing.of_a_state(finder, query):
        return True
    if inventions.answer(finder.table, query, subject.thing) or _of_a_trail(finder, query):
        return True
    if _of_two_places(finder, query):
        return True
    if message := _from_memory(finder, memory, query) or _as_a_fact(finder, memory, query, subject):
        finder.table.tell(message)
        return True
    rules = (_of_a_term, _of_what_to_take, _of_the_hero, _of_a_clock, _of_the_prose, _of_a_thing)
    rest = (_of_a_trait, _of_what_was_learned, _of_a_place, _of_a_kind, _of_anything, _of_a_rule)
    return any(rule(finder, query, subject) for rule in (*rules, *rest, _by_the_oracle))


def _is_a_request(finder: Finder, query: Query) -> bool:
    """`Can I have the lamp?` is for whoever is there to grant it."""
    world = finder.world
    asks = query.sort == "whether" and query.gist.has("wanting") and not query.gist.has("needing")
    return asks and any(world.is_(x, T.PERSON) for x in world.creatures())


def _from_memory(finder: Finder, memory: Memory, query: Query) -> Message | None:
    if left := standing.of_one_left_behind(finder, query):
        return left
    if enough := wares.affordable(finder, query.gist):
        return enough
    if query.gist.has("explored"):
        return memories.explored(finder, memory, query)
    if query.gist.has("dues"):
        return dues.summary(finder.table)
    recall = {"said": memories.said, "known": memories.known}.get(query.sort)
    return recall(finder, memory, query) if recall else None


def _as_a_fact(finder: Finder, memory: Memory, query: Query, subject: Subject) -> Message | None:
    if query.purpose and (found := means.answer(finder, memory, query.purpose)):
        return found
    if query.sort in ("purse", "pack", "wares", "sky") and not query.gist.has("arms", "seller"):
        return None
    meant = [subject.thing] if subject.thing else []
    if not meant and not query.gist.has("own"):
        meant = foes(finder.world)[:1]
    knower = Knower(finder)
    fact = placings.answer(knower, query) or facts.answer(knower, query, meant)
    return fact and say("fact", fact=fact)


def _of_a_term(finder: Finder, query: Query, subject: Subject) -> bool:
    about_the_hero = query.sort in ("purse", "pack", "health", "sky", "wares")
    if not query.gist.has("meaning") or about_the_hero or query.gist.has("skills", "deadline"):
        return False
    if subject.thing and subject.thing != finder.world.here:
        return False
    message = terms.of_a_realm(finder, query) or terms.of_the_rules(finder, query)
    finder.table.tell(message)
    return bool(message)


def _of_a_rule(finder: Finder, query: Query, _: Subject) -> bool:
    """Any other question that names something in the handbook gets what that says."""
    message = terms.of_the_rules(finder, query) if query.sort != "whether" else None
    finder.table.tell(message)
    return bool(message)


def _of_what_to_take(finder: Finder, query: Query, _: Subject) -> bool:
    world = finder.world
    if not query.gist.has("useful"):
        return False
    items = (x for x in finder.within_reach() if world.is_(x, T.ITEM) and world.sees(x))
    free = (x for x in items if not any(world.is_(y, T.CREATURE) for y in world.holders(x)))
    loose = tuple(Named(x) for x in free if not world.is_(x, T.FIXED) and not world.whole(x))
    finder.table.say("answer.loose" if loose else "answer.loose.none", things=loose[:_MOST_LISTED])
    return True


def _of_a_clock(finder: Finder, query: Query, _: Subject) -> bool:
    """`When does the ferry sail?`, where a running clock is named for the ferry."""
    table, seen = finder.table, len(finder.table.events)
    asked = query.sort == "when" and len(query.gist.keywords) <= _PLAIN
    for id, clock in table.content.story.clocks.items() if asked else ():
        name = notebook.bag_of(table, [clock.name], finder.lang)
        if any(name.likeness(x.head) == 1 for x in query.gist.keywords):
            threads.show_clock(table, id)
    return len(table.events) > seen


def _of_the_prose(finder: Finder, query: Query, subject: Subject) -> bool:
    """`Why is the soup still steaming?`, where the soup is only in the room's description."""
    plain = subject.thing in (None, finder.world.here) and query.gist.keywords
    named = any(finder.named_by(x.head) for x in query.gist.keywords[-1:])
    if not plain or (named and query.sort == "what") or query.gist.has("where"):
        return False
    if words := passages.bearing_on(finder, query):
        finder.table.say("answer.told.why" if query.sort == "why" else "answer.told", words=words)
    return bool(words)


def _of_what_was_learned(finder: Finder, query: Query, _: Subject) -> bool:
    """`Who is Jory?`, once someone has said."""
    plain = query.sort != "whether" or len(query.gist.keywords) <= _PLAIN
    raised = plain and any(finder.topics(word) for word in query.gist.keywords)
    message = memories.known(finder, Memory(), query) if raised else None
    finder.table.tell(message)
    return bool(message)


def _of_two_places(finder: Finder, query: Query) -> bool:
    """`Which is nearer, the Toll Tower or the Old Mill?` gets the way to each."""
    if not query.gist.has("either") or not finder.table.content.story.atlas:
        return False
    knower, world = Knower(finder), finder.world
    places = [x for x in knower.named(query.gist.keywords) if world.is_(x, T.HEX)]
    ways = [x for place in places if (x := facts.where(knower, query, place))]
    for way in ways if len(ways) > 1 else ():
        finder.table.say("fact", fact=way)
    return len(ways) > 1


def _of_a_trail(finder: Finder, query: Query) -> bool:
    """`Where is the steward?`, of someone who was seen to leave."""
    trails = {x: y for x, y in sightings.trails(finder.world).items() if not finder.world.sees(x)}
    named = (x for word in query.words for x in finder.find(Phrase(word, word), [*trails], True))
    if person := query.sort == "where" and next(named, None):
        finder.table.say("follow.last-seen", it=Named(person), place=Named(trails[person]))
    return bool(person)


def _of_a_place(finder: Finder, query: Query, _: Subject) -> bool:
    """Something that isn't here: seen before, or never yet."""
    knower = Knower(finder)
    plain = len(query.gist.keywords) <= _PLAIN or query.sort == "where"
    if things := knower.named(query.gist.keywords) if plain else []:
        where = replace(query, gist=replace(query.gist, signs=frozenset(["where"])))
        if fact := facts.answer(knower, where, things):
            finder.table.say("fact", fact=fact)
            return True
    sought = query.sort in ("where", "who") and any(map(finder.names_something, query.words))
    if sought:
        finder.table.say("memory.unseen")
    return sought


def _of_the_hero(finder: Finder, query: Query, subject: Subject) -> bool:
    return hero_answers.answer(finder, query, subject.thing)


def _of_a_thing(finder: Finder, query: Query, subject: Subject) -> bool:
    table = finder.table
    if not subject.thing:
        return False
    if _is_beyond_a_look(finder, query, subject, subject.thing):
        if subject.thing == finder.world.here:
            return False
        table.say("answer.only-a-guess", it=Named(subject.thing))
    elif not subject.traits or query.sort != "whether":
        descriptions.thing(table, subject.thing)
    elif having := subject.having():
        marks = descriptions.traits(table, *having)
        table.say("answer.yes" if marks else "answer.aye", it=Named(having[0]), traits=marks)
    elif not oracle.quality(table, subject.thing, subject.traits):
        table.say("answer.no")
    return True


def _is_beyond_a_look(finder: Finder, query: Query, subject: Subject, thing: str) -> bool:
    """`Is it insured?` is not answered by describing it."""
    content, world = finder.table.content, finder.world
    rest = [x.head for x in query.gist.keywords if not finder.named_by(x.head)]
    unseen = query.sort in ("who", "whether") and rest and not subject.traits
    unseen = unseen and not world.is_(thing, T.MONSTER)
    if not (unseen or query.sort in ("why", "when")) or world.related(thing, T.SHOWS):
        return False
    keys = (key for _, key in content.prose(finder.world.things[thing], "text").passages)
    look = Bag(text for key in keys for text in topics.wordings(content, key, finder.lang))
    return not any(map(look.likeness, rest))


def _of_a_trait(finder: Finder, query: Query, subject: Subject) -> bool:
    table, world, traits = finder.table, finder.world, subject.traits
    if not traits or not query.gist.has("exists") or query.gist.has("bygone"):
        return False
    near = [x for x in finder.within_reach() if not world.is_(x, T.PLACE)]
    found = tuple(Named(x) for x in near if traits & world.tags(x, known=True))
    props = (x for x in table.content.story.oracle if x in table.content.kinds)
    if found or oracle.prop(table, (x for x in props if traits & table.content.tags_of(x))) is None:
        these = "answer.these" if query.sort == "whether" else "answer.which"
        table.say(these if found else "answer.none", things=found)
    return True


def _of_a_kind(finder: Finder, query: Query, _: Subject) -> bool:
    words = query.words if query.gist.has("exists") else ()
    kinds = set[str]().union(*map(finder.words.kinds_for, words))
    if kinds and oracle.prop(finder.table, kinds) is None:
        finder.table.say("answer.none")
    return bool(kinds)


def _of_anything(finder: Finder, query: Query, subject: Subject) -> bool:
    words = [x.head for x in query.gist.keywords]
    particular = len(words) > 1 or any(map(finder.names_something, words))
    if vague := bool(subject.pronouns & {"any", "all"}) and not particular:
        descriptions.place(finder.table)
    return vague


def _by_the_oracle(finder: Finder, query: Query, _: Subject) -> bool:
    """A yes-or-no question about nothing that the story knows of, in a world made by dice."""
    unfixed = query.sort == "whether" and not any(map(finder.names_something, query.words))
    if unfixed := unfixed and bool(finder.table.content.story.atlas):
        oracle.anything(finder.table, query.words)
    return unfixed
