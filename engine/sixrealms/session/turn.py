"""One line, from its text to events on the table. No other file here asks what a line means."""

from copy import deepcopy
from dataclasses import dataclass

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding import open_question
from sixrealms.gm.master import Master, preview
from sixrealms.gm.memory import Pending
from sixrealms.language.moves import Declaration
from sixrealms.session.campaign import Campaign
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


@dataclass(frozen=True)
class Foreseen:
    verdict: Verdict
    reading: Message | None  # what the line is taken to mean, in plain words


def play(campaign: Campaign, line: str, faces: list[int], own_dice: bool) -> Order | Played:
    """`faces` are forced on the hero's dice, and are removed as they are used."""
    table, memory = campaign.table, campaign.memory
    typed = declaration = table.read(line, memory.learned)
    if order := _order(campaign, typed):
        return order

    # The line may be the answer that an earlier one was waiting for.
    if typed.command == "again":
        pending: Pending | None = Pending(memory.last_line)
    else:
        pending = open_question.take_up(table, memory, typed)
    if pending and pending.line != typed.text:
        declaration = table.read(pending.line, memory.learned)

    if table.world.result:
        table.say("ended.strictly" if table.world.fact("strict") else "ended.already")
    if table.world.result or not pending:
        return Played(typed.text)
    master = Master(table, memory, declaration, pending, own_dice)
    master.play(faces)
    is_turn = master.acted or table.world.changed  # the oracle changes it too
    if is_turn:
        memory.last_line = declaration.text
    meant = "" if declaration is typed else declaration.text
    return Played(typed.text, is_turn, meant, master.verdict)


def foresee(campaign: Campaign, line: str) -> Order | Foreseen:
    """What `play` would make of a line. It changes nothing."""
    typed = campaign.table.read(line, campaign.memory.learned)
    meant = campaign.memory.last_line if typed.command == "again" else line
    return _order(campaign, typed) or weigh(campaign, meant)


def weigh(campaign: Campaign, line: str) -> Foreseen:
    """The verdict on a line that is taken for a declaration, as after `odds`."""
    verdict = preview(campaign.table, campaign.memory, line)
    return Foreseen(verdict, verdict.title)


def picked_by(campaign: Campaign, line: str) -> str | None:
    """The thing that this line would pick, in answer to the open question. It changes nothing."""
    table, memory = campaign.table, deepcopy(campaign.memory)
    question, typed = memory.question, table.read(line, memory.learned)
    if not question or _order(campaign, typed):
        return None
    pending = open_question.take_up(table, memory, typed)
    table.take_events()
    return pending.choices.get(question.about) if pending else None


def _order(campaign: Campaign, typed: Declaration) -> Order | None:
    if own := campaign.table.rules.command(typed.text):
        return Order(typed.text, *own, of_the_rules=True)
    repeats = typed.command == "again" and campaign.memory.last_line
    if repeats or (typed.text and not typed.command):
        return None
    return Order(typed.text, typed.command or "none", typed.argument)
