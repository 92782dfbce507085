"""Hearing a line as the answer to a dilemma."""

from collections.abc import Iterable

from sixrealms.content.story import Dilemma, Option
from sixrealms.gm import forecasts
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.story import dilemmas, notebook
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, listeners
from sixrealms.language import gists, keywords, leanings, musings, purposes, stances
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, language_of
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T

_PLAIN = 3.0  # of weight, which takes two words at least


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
    if _puts_it_off(typed) and not any(is_label(typed, x) for x in dilemma.options):
        return None
    return _by_its_words(table, memory, typed, id, dilemma)


def _by_its_words(
    table: Table, memory: Memory, typed: Declaration, id: str, dilemma: Dilemma
) -> Choice | None:
    sides = [stances.Side(x.labels, x.phrases, x.senses) for x in dilemma.options]
    matter, supposed = _matter(table, id, dilemma, typed.lang), musings.supposed(typed)
    stance = stances.of(supposed or musings.sentences(typed.text), typed.lang, sides, matter)
    leaning = _leaning(typed, [_meaning(table, x, typed.lang) for x in dilemma.options])
    if not stance:
        return _by_its_meaning(table, memory, typed, dilemma, leaning, matter)
    option = dilemma.options[stance.option]
    borne_out = bool(leaning and leaning.option == stance.option and _is_plain(leaning))
    haggles = _haggles(table, typed, option)
    weighty = option.grave and not (
        stance.verbatim or (borne_out and "paying" not in option.senses)
    )
    return Choice(option, stance.sure or borne_out, haggles, bool(supposed), stance.denied, weighty)


def _leaning(typed: Declaration, options: list[leanings.Meaning]) -> leanings.Leaning | None:
    """People give their reasons first, and a denial among those isn't one of the decision."""
    whole, said = leanings.of(typed, options), musings.sentences(typed.text)
    if len(said) < 2 or said[-1].asks or (whole and _is_plain(whole)):
        return whole
    *reasons, last = (leanings.of(replace(typed, text=x.text), options) for x in said)
    if not last or not _is_plain(last):
        return whole
    return whole if any(x and _is_plain(x) and x.option != last.option for x in reasons) else last


def _puts_it_off(typed: Declaration) -> bool:
    """`First I want a word with the boy` chooses nothing, though it names the boy."""
    return bool(purposes.shown(typed.words, typed.lang, "postponing"))


def _meaning(table: Table, option: Option, lang: str) -> leanings.Meaning:
    def own(phrases: Iterable[str]) -> tuple[str, ...]:
        return tuple(x.replace("|", " ") for x in phrases if language_of(x) == lang)

    senses = (x for sense in option.senses for x in musings.table(lang)["senses"][sense])
    gloss = notebook.wordings(table, [option.stakes, option.outcome.say], lang)
    words = own(x for x in (*option.phrases, *senses) if not stances.denies(x))
    return leanings.Meaning(" ".join(own(option.labels)[:1]), words, tuple(gloss))


def _is_plain(leaning: leanings.Leaning) -> bool:
    """More than one word speaks for the option, and nothing in the line against it."""
    return leaning.is_clear and leaning.weight >= _PLAIN and not leaning.doubtful


def _by_its_meaning(
    table: Table,
    memory: Memory,
    typed: Declaration,
    dilemma: Dilemma,
    leaning: leanings.Leaning | None,
    matter: stances.Matter,
) -> Choice | None:
    """For a line that has no option's key phrase."""
    if not leaning or not musings.sentences(typed.text):
        return None
    option = dilemma.options[leaning.option]
    if leanings.asks(typed):
        supposes = purposes.shown(typed.words, typed.lang, "supposing") or (
            leaning.led and purposes.shown(typed.words, typed.lang, "costing")
        )
        return Choice(option, supposed=True) if supposes and leaning.weight > 1 else None
    first = musings.sentences(typed.text)[0].plain.split()[0]
    if first in musings.table(typed.lang)["inquiring"]:
        return None
    if not _is_plain(leaning):  # a slight leaning still beats a line that can't be played at all
        slight = leaning.weight - leaning.rival > 1 and not leaning.doubtful
        stuck = slight and forecasts.of_line(table, memory, typed).verdict.reason
        return Choice(option, False) if stuck else None
    meaning = _meaning(table, option, typed.lang)
    own = gists.Bag([*meaning.words, *meaning.gloss])
    others = (x for x in typed.words if not matter.belongs(x) and own.likeness(x) < 1)
    elsewhere = any(map(matter.is_foreign, others))
    return Choice(option, leaning.led and not elsewhere, _haggles(table, typed, option))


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
