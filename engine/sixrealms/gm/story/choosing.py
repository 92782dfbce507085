"""Hearing a line as the answer to a dilemma."""

from dataclasses import dataclass

from sixrealms.content.story import Dilemma, Option
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.story import dilemmas, notebook
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, listeners
from sixrealms.language import gists, keywords, musings, stances
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold
from sixrealms.world import tags as T


@dataclass(frozen=True)
class Choice:
    option: Option
    sure: bool = True
    haggles: bool = False  # the line names a sum of its own for it
    supposed: bool = False  # it only asks what would follow
    denied: bool = False
    weighty: bool = False  # a grave option, chosen in other words than its own


def heard(table: Table, memory: Memory, typed: Declaration, id: str) -> Choice | None:
    """It may be an option that isn't on offer, so that its words aren't taken for another's."""
    dilemma, question = table.content.story.dilemmas[id], memory.question
    ours = question and question.sort == "choice"
    if question and ours and question.about == id and musings.agrees(typed):
        return Choice(dilemma.options[int(question.options[0])])
    if number := keywords.number(typed) or musings.ordinal(typed):
        options = dilemmas.offered(table, id)
        free = ours or not question  # another question has the first claim on a number
        return Choice(options[number - 1]) if free and number <= len(options) else None
    if (question and musings.agrees(typed) is not None) or _answers_an_offer(table, typed):
        return None
    sides = [stances.Side(x.labels, x.phrases, x.senses) for x in dilemma.options]
    matter, supposed = _matter(table, id, dilemma, typed.lang), musings.supposed(typed)
    stance = stances.of(supposed or musings.sentences(typed.text), typed.lang, sides, matter)
    if not stance:
        return None
    option = dilemma.options[stance.option]
    haggles, weighty = _haggles(table, typed, option), option.grave and not stance.verbatim
    return Choice(option, stance.sure, haggles, bool(supposed), stance.denied, weighty)


def _answers_an_offer(table: Table, typed: Declaration) -> bool:
    """`Agreed` is for whoever has just named a price."""
    world = table.world
    waiting = any(acquaintance.of(world, x).offer for x in listeners.present(world))
    return waiting and gists.of([typed.text], typed.lang).has("accept", "refuse")


def _haggles(table: Table, typed: Declaration, option: Option) -> bool:
    texts = notebook.wordings(table, [option.barred], typed.lang)
    asked = {x for text in texts for x in gists.of([text], typed.lang).numbers}
    named = gists.of([typed.text], typed.lang).numbers
    return bool(asked and named) and asked.isdisjoint(named)


def _matter(table: Table, id: str, dilemma: Dilemma, lang: str) -> stances.Matter:
    world, finder = table.world, Finder(table, lang)
    stake = set(map(fold, dilemma.about))
    of_a_site = any(x.choice == id for x in table.content.story.truths.values())
    prize = world.roles.get("treasure") if of_a_site else None
    for thing in filter(None, [prize, *notebook.things_in(table, dilemma.question)]):
        if not world.is_(thing, T.CREATURE) and not world.is_(thing, T.PLACE):
            stake |= finder.words.words_for(world.things[thing]).keys()
    bag = notebook.bag_of(table, [dilemma.question, *(x.line for x in dilemma.options)], lang)

    def is_a_name(word: str) -> bool:
        people = (world.is_(x, T.PERSON) for x in finder.named_by(word))
        return any(people) or finder.is_a_pet_name(word) or word in musings.table(lang)["elders"]

    return stances.Matter(
        frozenset(stake),
        belongs=lambda word: bag.likeness(word) == 1 or is_a_name(word),
        is_a_name=is_a_name,
        is_a_thing=finder.names_something,
        is_foreign=lambda word: bool(finder.named_by(word)),
    )


def is_label(typed: Declaration, option: Option) -> bool:
    return " ".join(map(fold, typed.words)) in map(fold, option.labels)
