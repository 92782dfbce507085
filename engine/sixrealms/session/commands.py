"""The commands that can be typed in play. None of them takes time or a die."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from sixrealms.gm import backstage
from sixrealms.gm.queries import bestiary, descriptions, rooms_map, story_facts
from sixrealms.gm.story import hints, themes
from sixrealms.gm.table import Table
from sixrealms.gm.talk import conversation, shops
from sixrealms.journal import searching
from sixrealms.narration import handbook
from sixrealms.narration.narrator import Line, thrown
from sixrealms.rules import formula
from sixrealms.rules.dice import LARGEST_SEED, Dice, face
from sixrealms.session import checkpoints, maps, turn
from sixrealms.session.sitting import Reply, Sitting
from sixrealms.structs import dataclass, replace

_SPENDING = ("train", "specialise", "perk")
# Is given the command's argument. It speaks through the table, or returns lines, or both.
Handler = Callable[[Sitting, str], Sequence[Line] | None]


@dataclass(frozen=True)
class Command:
    handler: Handler | None = None  # with none, the message `command.NAME` is the whole answer
    argument: Literal["none", "optional", "needed"] = "none"
    is_turn: bool = False  # what it changes is saved, and can be undone
    after_ending: bool = True
    strict_refusal: str | None = None  # the message, if a strict game forbids it
    quits: bool = False
    restarts: bool = False


def _look(show: Callable[[Table], None]) -> Command:
    return Command(lambda sitting, _: show(sitting.table))


def _growth(name: str) -> Command:
    def grow(sitting: Sitting, words: str) -> None:
        if sitting.table.content.grows or name not in _SPENDING:
            sitting.table.rules.grow(sitting.table, name, words)
        else:
            sitting.table.say("without.experience")

    return Command(grow, "optional", is_turn=True, after_ending=False)


def _bestiary(sitting: Sitting, words: str) -> None:
    bestiary.show(sitting.table, words)


def _themes(sitting: Sitting, words: str) -> None:
    themes.switch(sitting.table, words)


def _rules(sitting: Sitting, topic: str) -> list[Line]:
    return handbook.explain(topic, sitting.campaign.narrator.voice, sitting.table.content.system)


def _roll(sitting: Sitting, dice: str) -> None:
    """Dice of their own, so that a roll for fun never shifts the game's."""
    sitting.loose_dice += 1
    table, purpose = sitting.table, f"roll/{sitting.campaign.turn}"
    seed = face(table.dice.seed, purpose, sitting.loose_dice, LARGEST_SEED)
    table.tell(thrown(dice, formula.throw(dice, Dice(seed))), "list")


def _odds(sitting: Sitting, line: str) -> list[Line]:
    narrator, verdict = sitting.campaign.narrator, turn.weigh(sitting.campaign, line)
    if verdict.check:
        sitting.why = tuple(narrator.in_full(verdict))
    return narrator.forecast(verdict)


def _why(sitting: Sitting, _: str) -> Sequence[Line]:
    if not (lines := sitting.last_verdict()):
        sitting.table.say("command.why", "list")
    return lines


def _undo(sitting: Sitting, _: str) -> None:
    if (undone := sitting.campaign.undo()) is None:
        sitting.table.say("command.undo", "list")
    else:
        sitting.why = ()
        sitting.table.say("undo", "notice", line=undone)


def _journal(sitting: Sitting, words: str) -> None:
    searching.search(sitting.table, sitting.campaign.save, words)


def _note(sitting: Sitting, words: str) -> None:
    searching.note(sitting.table, sitting.campaign.save, words)


def _checkpoint(sitting: Sitting, name: str) -> None:
    checkpoints.make(sitting.campaign, name)


def _checkpoints(sitting: Sitting, _: str) -> None:
    checkpoints.show(sitting.campaign)


def _rewind(sitting: Sitting, name: str) -> None:
    sitting.why = ()
    checkpoints.rewind(sitting.campaign, name)


COMMANDS = {
    "none": Command(),  # an empty line
    "again": Command(),  # with nothing to repeat; otherwise it is played as a line
    "help": Command(),
    "save": Command(),
    "restart": Command(restarts=True),
    "quit": Command(quits=True),
    "look": _look(descriptions.place),
    "inventory": _look(descriptions.inventory),
    "sheet": _look(descriptions.sheet),
    "score": _look(story_facts.show_score),
    "time": _look(story_facts.show_time),
    "about": _look(story_facts.about),
    "goal": _look(hints.goals),
    "topics": _look(conversation.leads),
    "map": _look(maps.draw),
    "plan": _look(rooms_map.show),
    "wares": _look(shops.wares),
    "exits": _look(partial(descriptions.exits, asked=True)),
    "bestiary": Command(_bestiary, "optional"),
    "rules": Command(_rules, "optional"),
    "roll": Command(_roll, "optional"),
    "odds": Command(_odds, "needed", after_ending=False),
    "why": Command(_why),
    "journal": Command(_journal, "optional"),
    "note": Command(_note, "optional"),
    "notes": Command(_note),
    "undo": Command(_undo, strict_refusal="command.strict"),
    "checkpoint": Command(_checkpoint, "optional", strict_refusal="checkpoint.strict"),
    "checkpoints": Command(_checkpoints, strict_refusal="checkpoint.strict"),
    "rewind": Command(_rewind, "optional", strict_refusal="checkpoint.strict"),
    "themes": Command(_themes, "optional", is_turn=True, after_ending=False),
    **{name: _growth(name) for name in _SPENDING},
}


def obey(sitting: Sitting, order: turn.Order) -> Reply:
    command = _growth(order.command) if order.of_the_rules else COMMANDS[order.command]

    def keep(lines: list[Line]) -> None:
        if command.is_turn and sitting.table.world.changed:
            sitting.campaign.record(order.typed, lines, "")

    reply = sitting.reply(_answer(sitting, command, order) or (), keep)
    return replace(reply, quit=command.quits, restart=command.restarts)


def _answer(sitting: Sitting, command: Command, order: turn.Order) -> Sequence[Line] | None:
    table, argument = sitting.table, "" if command.argument == "none" else order.argument
    if table.world.result and not command.after_ending:
        table.say("ended.already")
    elif command.strict_refusal and table.world.fact("strict"):
        table.say(command.strict_refusal)
    elif not command.handler or (command.argument == "needed" and not argument):
        table.say(f"command.{order.command}", "list")
    else:
        return command.handler(sitting, argument)
    return None


def obey_author(sitting: Sitting, line: str) -> Reply:
    """A command of `--dev`. It is saved like any line, so that an exported game replays."""
    campaign, faces = sitting.campaign, list(sitting.faces)
    backstage.obey(sitting.table, line, sitting.faces)

    def keep(lines: list[Line]) -> None:
        if sitting.table.world.changed:
            campaign.record(line, lines, "")
        elif faces != sitting.faces:
            campaign.remember(line)

    return sitting.reply(keep=keep)
