"""Answering the player's questions from what the hero sees or remembers. Asking is free."""

from dataclasses import replace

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
    terms,
)
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.queries.subjects import Subject
from sixrealms.gm.talk import dues, wares
from sixrealms.gm.time import sightings
from sixrealms.language.moves import Phrase, Query
from sixrealms.rules.combat.sides import foes
from sixrealms.world.message import Message, Named, say


def answer(finder: Finder, memory: Memory, query: Query) -> bool:
    """Returns whether there was an answer to give."""
    subject = Subject(finder, memory, query.words)
    if inventions.answer(finder.table, query, subject.thing) or _of_a_trail(finder, query):
        return True
    if message := _from_memory(finder, memory, query) or _as_a_fact(finder, memory, query, subject):
        finder.table.tell(message)
        return True
    rules = (_of_the_hero, _of_a_term, _of_a_thing, _of_a_trait, _of_what_was_learned, _of_a_place)
    rest = (_of_a_kind, _of_anything, _by_the_oracle)
    return any(rule(finder, query, subject) for rule in (*rules, *rest))


def _from_memory(finder: Finder, memory: Memory, query: Query) -> Message | None:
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
    fact = facts.answer(Knower(finder), query, meant)
    return fact and say("fact", fact=fact)


def _of_a_term(finder: Finder, query: Query, subject: Subject) -> bool:
    if not query.gist.has("meaning") or (subject.thing and subject.thing != finder.world.here):
        return False
    message = terms.of_a_realm(finder, query) or terms.of_the_rules(finder, query)
    finder.table.tell(message)
    return bool(message)


def _of_what_was_learned(finder: Finder, query: Query, _: Subject) -> bool:
    """`Who is Jory?`, once someone has said."""
    raised = any(finder.topics(word) for word in query.gist.keywords)
    message = memories.known(finder, Memory(), query) if raised else None
    finder.table.tell(message)
    return bool(message)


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
    if things := knower.named(query.gist.keywords):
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
    if not subject.traits or query.sort != "whether":
        descriptions.thing(table, subject.thing)
    elif having := subject.having():
        marks = descriptions.traits(table, *having)
        table.say("answer.yes" if marks else "answer.aye", it=Named(having[0]), traits=marks)
    elif not oracle.quality(table, subject.thing, subject.traits):
        table.say("answer.no")
    return True


def _of_a_trait(finder: Finder, query: Query, subject: Subject) -> bool:
    table, world, traits = finder.table, finder.world, subject.traits
    if not traits:
        return False
    near = [thing for thing in finder.within_reach() if thing != world.here]
    found = tuple(Named(x) for x in near if traits & world.tags(x, known=True))
    props = (x for x in table.content.story.oracle if x in table.content.kinds)
    if found or oracle.prop(table, (x for x in props if traits & table.content.tags_of(x))) is None:
        these = "answer.these" if query.sort == "whether" else "answer.which"
        table.say(these if found else "answer.none", things=found)
    return True


def _of_a_kind(finder: Finder, query: Query, _: Subject) -> bool:
    kinds = set[str]().union(*map(finder.words.kinds_for, query.words))
    if kinds and oracle.prop(finder.table, kinds) is None:
        finder.table.say("answer.none")
    return bool(kinds)


def _of_anything(finder: Finder, _: Query, subject: Subject) -> bool:
    if vague := bool(subject.pronouns & {"any", "all"}):
        descriptions.place(finder.table)
    return vague


def _by_the_oracle(finder: Finder, query: Query, _: Subject) -> bool:
    """A yes-or-no question about nothing that the story knows of, in a world made by dice."""
    unfixed = query.sort == "whether" and not any(map(finder.names_something, query.words))
    if unfixed := unfixed and bool(finder.table.content.story.atlas):
        oracle.anything(finder.table, query.words)
    return unfixed
