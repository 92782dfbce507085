"""One line, from its text to events on the table. No other file here asks what a line means."""

from copy import deepcopy

from sixrealms.gm import focus, forecasts
from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.forecasts import Forecast
from sixrealms.gm.grounding import corrections, glossary, open_question, readings, terse
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.land import onward, party
from sixrealms.gm.master import Master
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.story import commitments, ledger, notebook
from sixrealms.gm.stunts import cries
from sixrealms.gm.table import Table
from sixrealms.gm.time import turns
from sixrealms.gm.tries import bearing
from sixrealms.language.moves import Correction, Declaration
from sixrealms.rules.combat.sides import company
from sixrealms.session import first_try, listings
from sixrealms.session.campaign import Campaign
from sixrealms.structs import dataclass
from sixrealms.world.events import Told
from sixrealms.world.message import Message


@dataclass(frozen=True)
class Order:
    """A line that is a command. Nothing has been done about it yet."""

    typed: str
    command: str  # `none` for an empty line
    argument: str = ""
    of_the_rules: bool = False  # only the rule system in play has it


@dataclass(frozen=True)
class Played:
    """A line that went to the game master, whose answer is in the table's events."""

    typed: str
    is_turn: bool = False
    meant: str = ""  # the declaration, if the line only answered for it or repeated it
    verdict: Verdict | None = None  # on the last roll


def _read(campaign: Campaign, line: str) -> Declaration:
    return glossary.read(campaign.table, campaign.memory, line)


def _read_new(campaign: Campaign, line: str) -> Declaration:
    return terse.read(campaign.table, campaign.memory, line.strip()) or _read(campaign, line)


def play(campaign: Campaign, line: str, faces: list[int], own_dice: bool) -> Order | Played:
    """`faces` are forced on the hero's dice, and are removed as they are used."""
    table, typed = campaign.table, _read_new(campaign, line)
    if answer := _to_the_program(campaign, typed):
        return answer
    with bearing.heeded(table, typed):
        return _declare(campaign, typed, faces, own_dice)


def _declare(campaign: Campaign, typed: Declaration, faces: list[int], own_dice: bool) -> Played:
    table = campaign.table
    with_us, balance = company(table.world), ledger.balance(table)
    if (taken := commitments.take_up(table, campaign.memory, typed)) is True:
        ledger.post(table, balance)
        party.account_for(table, with_us)
        notebook.take_down(table, campaign.memory)
        return Played(typed.text, table.world.changed)
    correction = None if taken else _correction(campaign, typed)
    pending = taken or _to_play(campaign, typed, correction)
    if table.world.result:
        _say_it_is_over(table)
        return Played(typed.text)
    if not pending:
        return Played(typed.text)

    memory = campaign.memory
    meant = typed if pending.line == typed.text else _read(campaign, pending.line)
    master = Master(table, memory, meant, pending, faces, own_dice)
    turns.begin(table)
    under_way, here, seen = challenges.active(table), table.world.here, len(table.events)
    master.play()
    if not under_way and table.world.here == here and (tried := first_try.play(master, seen)):
        master.verdict = tried.verdict
    if correction and master.acted and not memory.question:
        _go_on(campaign, typed, correction, faces, own_dice)
    ledger.post(table, balance)
    challenges.note_if_left(table, under_way)
    if master.acted and not table.world.fact("round-open"):
        _close_the_turn(table, memory)
    table.say_what_waited()
    party.account_for(table, with_us)
    notebook.take_down(table, memory)
    is_turn = master.acted or table.world.changed  # the oracle changes it too
    held = _held(campaign, faces, own_dice) if master.acted else None
    _remember_the_line(memory, meant.text, is_turn)
    verdict = (held and held.verdict) or master.verdict
    return Played(typed.text, is_turn, "" if meant is typed else meant.text, verdict)


def _remember_the_line(memory: Memory, text: str, is_turn: bool) -> None:
    memory.untaken = "" if is_turn else text
    memory.last_line = text if is_turn else memory.last_line


def _to_the_program(campaign: Campaign, typed: Declaration) -> Order | Played | None:
    """A command, or a pick from the list that the last one showed."""
    memory, order = campaign.memory, _order(campaign, typed)
    pick = None if order else listings.picked(campaign, typed)
    if pick and pick.asked:
        campaign.table.say("listed.entry", "list", words=pick.entry)
        return Played(typed.text)
    if order and order.command in listings.LISTS and not order.argument:
        memory.listed, memory.listed_ago = order.command, 0
        campaign.remember(typed.text)
    elif not order or order.command in listings.LISTS:
        listings.age(memory)
    return Order(typed.text, pick.command, pick.name) if pick else order


def _to_play(
    campaign: Campaign, typed: Declaration, correction: Correction | None
) -> Pending | None:
    """The line that is meant, which may be an earlier one."""
    if correction:
        return _corrected(campaign, correction)
    if typed.command == "again":
        return Pending(campaign.memory.last_line)
    # The line may be the answer that an earlier one was waiting for.
    return open_question.take_up(campaign.table, campaign.memory, typed)


def _say_it_is_over(table: Table) -> None:
    table.say("ended.strictly" if table.world.fact("strict") else "ended.already")


def _close_the_turn(table: Table, memory: Memory) -> None:
    seen = len(table.events)
    turns.close(table)
    focus.on_events(table, memory, seen)


def _go_on(
    campaign: Campaign, typed: Declaration, correction: Correction, faces: list[int], own_dice: bool
) -> None:
    """With whatever the line says after its correction."""
    for number, reading in enumerate(typed.readings):
        if correction in reading.moves[:-1]:
            rest = Pending(typed.text, reading.moves.index(correction) + 1, reading=number)
            Master(campaign.table, campaign.memory, typed, rest, faces, own_dice).play()
            return


def _held(campaign: Campaign, faces: list[int], own_dice: bool) -> Master | None:
    """Plays the deed that was waiting, if its moment has come."""
    table, memory = campaign.table, campaign.memory
    if not (pending := memory.held) or table.world.result or memory.question:
        return None
    if memory.held_in != table.world.here:
        memory.held = None
        return None
    master = Master(table, memory, _read(campaign, pending.line), pending, faces, own_dice)
    if not master.waiting.is_due():
        return None
    memory.held = None
    table.say("condition.now", "notice")
    master.play()
    return master


def _correction(campaign: Campaign, typed: Declaration) -> Correction | None:
    """An answer to the game master's own question is none, though it begins with `no`."""
    moves = (move for reading in typed.readings for move in reading.moves)
    if not any(isinstance(move, Correction) for move in moves):
        return None
    table, memory = campaign.table, campaign.memory
    if picked_by(campaign, typed.text):
        return None
    try:
        chosen = readings.choose(Finder(table, typed.lang), memory, typed)
    except Unclear:
        return None
    return next((x for x in typed.readings[chosen].moves if isinstance(x, Correction)), None)


def _corrected(campaign: Campaign, correction: Correction) -> Pending | None:
    """Takes back the last line, if it was a turn, and gives the one that was meant."""
    table, memory = campaign.table, campaign.memory
    last = _read(campaign, memory.untaken or memory.last_line)
    meant = corrections.pending(Finder(table, last.lang), memory, last, correction)
    memory.question = None
    if not meant or not (last.text or meant.line):
        table.say("correction.nothing", "question")
        return None
    if last.text and not memory.untaken:
        if table.world.fact("strict"):
            table.say("command.strict")
            return None
        if (undone := campaign.undo()) is not None:
            table.say("undo", "notice", line=undone)
            campaign.memory.focus = memory.focus  # `it` still means what it did
            campaign.remember(undone)  # a replay needs the line that is corrected
    elif not meant.line:
        table.say("sure.dropped")
    return meant if meant.line else None


def foresee(campaign: Campaign, line: str) -> Order | Forecast:
    """What `play` would make of a line. It changes nothing."""
    typed = _read_new(campaign, line)
    if order := _order(campaign, typed):
        return order
    if (pick := listings.picked(campaign, typed)) and not pick.asked:
        return Order(typed.text, pick.command, pick.name)
    if meaning := commitments.meaning(campaign.table, campaign.memory, typed):
        return Forecast(Verdict(Ruling.AUTOMATIC, title=meaning), meaning)
    table, memory = campaign.table, campaign.memory
    if typed.command == "again":
        return forecasts.of_line(table, memory, _read(campaign, memory.last_line))
    if journey := onward.meant(table, typed):
        return forecasts.of_line(table, memory, _read(campaign, journey.line))
    if memory.question:
        return _as_answer(campaign, typed)
    if blow := cries.blow_after(table, memory, typed):
        return forecasts.of_line(table, memory, _read(campaign, blow.line))
    with bearing.heeded(table, typed):
        return forecasts.of_line(table, memory, typed)


def _as_answer(campaign: Campaign, typed: Declaration) -> Forecast:
    """An answer is foreseen as the line that it answers for."""
    table, memory = campaign.table, deepcopy(campaign.memory)
    pending = open_question.take_up(table, memory, typed)
    said = next((x.message for x in table.take_events() if isinstance(x, Told)), None)
    if pending:
        meant = glossary.read(table, memory, pending.line)  # with a verb that was just taught
        return forecasts.of_line(table, memory, meant, pending)
    if memory.question:  # it wouldn't do
        return Forecast(Verdict(Ruling.UNCLEAR, reason=said))
    return Forecast(Verdict(Ruling.AUTOMATIC), said)


def weigh(campaign: Campaign, line: str) -> Verdict:
    """The verdict on a line that is taken for a declaration, as after `odds`."""
    return forecasts.preview(campaign.table, campaign.memory, line)


def offered_readings(campaign: Campaign) -> list[Message]:
    """Those of the open question, in plain words."""
    table, memory, question = campaign.table, campaign.memory, campaign.memory.question
    line = _read(campaign, question.pending.line if question else "")
    numbers = map(int, question.options if question else ())
    labels = (readings.label(Finder(table, line.lang), memory, line, x) for x in numbers)
    return [label for label in labels if label]


def picked_by(campaign: Campaign, line: str) -> str | None:
    """The thing that this line would pick, in answer to the open question. It changes nothing."""
    table, memory = campaign.table, deepcopy(campaign.memory)
    question, typed = memory.question, _read(campaign, line)
    if not question or _order(campaign, typed):
        return None
    pending = open_question.take_up(table, memory, typed)
    table.take_events()
    return pending.choices.get(question.about) if pending else None


def _order(campaign: Campaign, typed: Declaration) -> Order | None:
    repeats = typed.command == "again" and campaign.memory.last_line
    if repeats or (typed.text and not typed.command):
        return None
    return Order(typed.text, typed.command or "none", typed.argument, typed.of_the_rules)
