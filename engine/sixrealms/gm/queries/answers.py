"""Answering the player's questions from what the hero can see. Asking is free."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import descriptions, hero_answers, oracle
from sixrealms.gm.queries.subjects import Subject
from sixrealms.language.moves import Query
from sixrealms.world.message import Named


def answer(finder: Finder, memory: Memory, query: Query) -> bool:
    """Returns whether there was an answer to give."""
    subject = Subject(finder, memory, query.words)
    rules = (_of_the_hero, _of_a_thing, _of_a_trait, _of_a_kind, _of_anything, _by_the_oracle)
    return any(rule(finder, query, subject) for rule in rules)


def _of_the_hero(finder: Finder, query: Query, subject: Subject) -> bool:
    return hero_answers.answer(finder, query, subject.thing)


def _of_a_thing(finder: Finder, _: Query, subject: Subject) -> bool:
    table = finder.table
    if not subject.thing:
        return False
    if not subject.traits:
        descriptions.thing(table, subject.thing)
    elif having := subject.having():
        marks = descriptions.traits(table, *having)
        table.say("answer.yes" if marks else "answer.aye", it=Named(having[0]), traits=marks)
    elif not oracle.quality(table, subject.thing, subject.traits):
        table.say("answer.no")
    return True


def _of_a_trait(finder: Finder, _: Query, subject: Subject) -> bool:
    table, world, traits = finder.table, finder.world, subject.traits
    if not traits:
        return False
    near = [thing for thing in finder.within_reach() if thing != world.here]
    found = tuple(Named(x) for x in near if traits & world.tags(x, known=True))
    props = (x for x in table.content.story.oracle if x in table.content.kinds)
    if found or oracle.prop(table, (x for x in props if traits & table.content.tags_of(x))) is None:
        table.say("answer.these" if found else "answer.none", things=found)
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
