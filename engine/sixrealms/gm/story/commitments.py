"""Lines that are put to the story itself: a price, a choice, a vow, a theory, a recap."""

from collections.abc import Callable
from functools import partial

from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.grounding import glossary
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import map_reading, onward, party, riding
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.story import (
    absentees,
    aims,
    choosing,
    dilemmas,
    director,
    foresight,
    hints,
    ledger,
    marks,
    notebook,
    offers,
    prices,
    remedies,
    theories,
    vows,
)
from sixrealms.gm.stunts import cries
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.language import leanings, musings, oaths, purposes
from sixrealms.language.moves import Declaration
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass
from sixrealms.world.message import Message, Named, say

_AIM = "/aim"  # what the question is about, in place of a dilemma's id


@dataclass(frozen=True)
class _Commitment:
    meaning: Message
    make: Callable[[], None]
    then: Pending | None = None  # what else the line does


def _to_a_price(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if offers.asks_the_price(table, typed):
        return _Commitment(say("dilemma.restating"), lambda: prices.restate(table))
    paid = offers.pays(table, typed) if table.world.fact("price") else None
    if paid is None:
        return None
    meaning = say("price.paid" if paid else "price.refused")
    return _Commitment(meaning, lambda: prices.settle(table, paid))


def _to_a_dilemma(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    id = dilemmas.current(table)
    if not id or not (choice := choosing.heard(table, memory, typed, id)):
        return None
    option, offered = choice.option, dilemmas.offered(table, id)
    line = option.line.first(table.scene, {}) or say("dilemma.decide")

    def decide() -> None:
        dilemmas.decide(table, id)
        carry_out(table, option.outcome, {}, Cause(id))

    def put_again() -> None:
        if choice.denied:
            table.say("dilemma.denied", line=line)
        else:
            table.tell(option.barred.first(table.scene, {}) or say("dilemma.barred", line=line))
        dilemmas.remind(table)

    def ask() -> None:
        at = table.content.story.dilemmas[id].options.index(option)
        table.say("dilemma.unsure", "question", number=offered.index(option) + 1, line=line)
        memory.question = Question("choice", id, [str(at)], Pending(typed.text))

    if foes(table.world):  # any other words are more likely a move in the fight
        plain = choice.sure and (not typed.understood or choosing.is_label(typed, option))
        return _Commitment(line, lambda: table.say("dilemma.later")) if plain else None
    if choice.supposed and option in offered and not choice.denied:
        return _Commitment(say("dilemma.restating"), lambda: foresight.weigh(table, id))
    if choice.haggles or choice.supposed or choice.denied:
        return _Commitment(say("dilemma.restating"), put_again)
    if option not in offered:
        return _Commitment(say("dilemma.restating"), put_again) if choice.sure else None
    return _Commitment(line, decide if choice.sure and not choice.weighty else ask)


def _to_the_stakes(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if not (id := dilemmas.current(table)):
        return None
    otherwise = leanings.asks(typed) and purposes.shown(typed.words, typed.lang, "otherwise")
    if not otherwise and not musings.says(typed, "costing"):
        return None
    return _Commitment(say("dilemma.restating"), lambda: foresight.weigh(table, id))


def _to_the_choices(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if not dilemmas.are_open(table) or not musings.says(typed, "choices"):
        return None
    return _Commitment(say("dilemma.restating"), lambda: dilemmas.restate(table))


def _to_the_goals(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    """Nobody but the game master knows these, whoever was last talked to."""
    if not table.content.story.threads or not purposes.shown(typed.words, typed.lang, "agenda"):
        return None
    return _Commitment(say("notes.recalling"), lambda: hints.goals(table))


def _to_a_recap(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    if not musings.says(typed, "recap") or not (lines := notebook.recap(table, memory, typed)):
        return None
    return _Commitment(say("notes.recalling"), lambda: notebook.read_out(table, lines))


def _to_a_name(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    """`Where is Demyan?` has one answer, whoever is asked."""
    if "whereabouts" not in table.content.story.tables or not (words := musings.sought(typed)):
        return None
    placed = absentees.placed(Finder(table, typed.lang), words)
    return _Commitment(say("notes.recalling"), lambda: table.tell(placed)) if placed else None


def _to_a_who(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if "who" not in table.content.story.tables or not (words := musings.asked_after(typed)):
        return None
    lines = absentees.introduced(Finder(table, typed.lang), words)

    def tell() -> None:
        for line in lines:
            table.tell(line)

    return _Commitment(say("notes.recalling"), tell) if lines else None


def _to_a_mark(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    people = marks.looked_for(table, memory, typed)
    return _Commitment(say("intent.observe"), lambda: marks.show(table, people)) if people else None


def _to_a_theory(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    weigh = theories.heard(table, memory, typed)
    return _Commitment(say("theory.weighing"), weigh) if weigh else None


def _to_a_vow(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if not vows.are_heard(table):
        return None
    dropped = vows.sworn(table) and purposes.shown(typed.words, typed.lang, "dropping")
    if (forsworn := oaths.renounces(typed)) or dropped:
        named = aims.spoken_of(Finder(table, typed.lang), typed.words)
        end = partial(vows.renounce, table, "vow" if forsworn else "aim", named)
        return _Commitment(say("vow.renouncing"), end)
    if oath := oaths.sworn(typed):
        stated = purposes.aim(typed)  # `my goal is…` swears nothing
        sort = "aim" if stated and stated.firm else "vow"
        meaning = say(f"{sort}.swearing", words=oath.text)
        return _Commitment(meaning, lambda: vows.swear(table, oath, typed.lang, sort))
    return None


def _to_a_hireling(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    person = offers.hireling(table, memory, typed.lang)
    if not person or memory.question or not purposes.shown(typed.words, typed.lang, "declining"):
        return None
    declined = say("hireling.declined", it=Named(person))
    return _Commitment(declined, lambda: table.tell(declined))


def _to_a_partner(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    if not (terms := offers.for_a_share(table, memory, typed)):
        return None
    return _Commitment(
        say("ledger.hiring", it=Named(terms[0])), lambda: ledger.take_on(table, *terms)
    )


def _to_a_weak_spot(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    if not (foe := cries.sized_up(table, memory, typed)):
        return None
    return _Commitment(say("weak-spot.asking", it=Named(foe)), lambda: cries.size_up(table, foe))


def _to_an_aim(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    if not vows.are_heard(table) or foes(table.world):
        return None
    asked = memory.question if memory.question and memory.question.about == _AIM else None
    if agreed := bool(asked and musings.agrees(typed)):
        typed = glossary.read(table, memory, asked.pending.line if asked else "")
    if not (aim := purposes.aim(typed)):
        return None
    finder = Finder(table, typed.lang)
    hearer = aims.hearer(finder, memory, typed)
    if not aims.is_their_business(typed) and (id := aims.spoken_of(finder, aim.words)):
        return _Commitment(say("notes.recalling"), lambda: aims.give_lead(table, id, hearer))
    if (sure := agreed or aims.is_an_aim(finder, typed, aim)) is False:
        return None
    if not aim.firm and aims.begins_something(table, memory, typed):
        return None

    def ask() -> None:
        table.say("aim.unsure", "question", words=aim.text)
        memory.question = Question("choice", _AIM, [], Pending(typed.text))

    meaning = say("aim.swearing", words=aim.text)
    if not sure:
        return _Commitment(meaning, ask)
    rest = glossary.read(table, memory, aim.besides) if aim.besides else None
    then = Pending(aim.besides) if rest and aims.is_a_deed(rest) else None
    return _Commitment(meaning, lambda: aims.take_up(finder, typed, aim, hearer), then)


def _to_a_lead(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    if not vows.sworn(table) or not aims.is_an_inquiry(typed) or foes(table.world):
        return None
    finder = Finder(table, typed.lang)
    if not vows.are_heard(table) or aims.is_their_business(typed):
        return None
    if not (id := aims.spoken_of(finder, typed.words)):
        return None
    hearer = aims.hearer(finder, memory, typed)
    return _Commitment(say("notes.recalling"), lambda: aims.give_lead(table, id, hearer))


def _to_the_company(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if not leanings.asks(typed) or not (words := musings.sought(typed)):
        return None
    placed = party.placed(Finder(table, typed.lang), words)
    return _Commitment(say("notes.recalling"), lambda: table.tell(placed)) if placed else None


def _to_a_mount(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    horse = riding.at_hand(table.world)
    if not horse or leanings.asks(typed) or not purposes.shown(typed.words, typed.lang, "sending"):
        return None
    return _Commitment(say("mount.sending", it=Named(horse)), lambda: party.send_back(table, horse))


def _to_a_map(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if foes(table.world) or not map_reading.is_meant(table, typed):
        return None
    return _Commitment(say("map.studying"), lambda: map_reading.study(table, typed))


_RULES = (
    _to_a_price,
    _to_a_vow,
    _to_the_stakes,
    _to_the_choices,
    _to_the_goals,
    _to_a_dilemma,
    _to_a_hireling,
    _to_a_partner,
    _to_a_weak_spot,
    _to_the_company,
    _to_a_mount,
    _to_an_aim,
    _to_a_lead,
    _to_a_map,
    _to_a_recap,
    _to_a_name,
    _to_a_who,
    _to_a_mark,
    _to_a_theory,
)


def _found(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    rules = () if table.world.result or typed.is_terse else _RULES
    return next(filter(None, (rule(table, memory, typed) for rule in rules)), None)


def meaning(table: Table, memory: Memory, typed: Declaration) -> Message | None:
    found = _found(table, memory, typed)
    return found.meaning if found else None


def take_up(table: Table, memory: Memory, typed: Declaration) -> Pending | bool:
    """Returns whether that was all that the line had to say; or else a line to play in its place.

    Any other line turns a price down.
    """
    if typed.is_terse:
        return False
    if (
        table.world.fact("price")
        and not table.world.result
        and not _to_a_price(table, memory, typed)
    ):
        prices.settle(table, paid=False)
        clock.settle(table)
    asked = memory.question if memory.question and memory.question.sort == "choice" else None
    if asked and (musings.agrees(typed) is False or typed.text == asked.pending.line):
        memory.question = None
        return asked.pending
    if not (found := _found(table, memory, typed)):
        memory.question = None if asked else memory.question
        plain = offers.hiring(table, memory, typed) or aims.reached_for(table, typed)
        plain = plain or cries.blow_after(table, memory, typed)
        return plain or onward.meant(table, typed) or remedies.meant(table, typed) or False
    memory.question = None
    found.make()
    if table.world.changed:
        clock.pass_time(table, 1)
        director.follow_up(table)
    return found.then or True
