"""The commands of `play --dev`, which start with a slash."""

from sixrealms.content.prose import Outcome
from sixrealms.errors import GameError
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.story import director
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.scenario import rule_language
from sixrealms.world.conditions import Scene


def obey(table: Table, line: str, faces: list[int]) -> None:
    """Things are named by id, in the rule language."""
    command, _, rest = line.removeprefix("/").strip().partition(" ")
    names, words = table.content.names, rest.split()
    try:
        if command in ("go", "set") and words:
            text = f"move hero to {rest}" if command == "go" else rest
            carry_out(table, Outcome(rule_language.effects(text, names)), {}, Cause("dev"))
            clock.settle(table)
            director.follow_up(table)
            table.say("dev.done", "aside")
        elif command == "show" and len(words) < 2:
            made = rest in table.world.things
            thing = (
                rest
                if made
                else rule_language.reference(rest or "here", names).find(table.world, {})
            )
            _show(table, thing)
        elif command == "show":
            true = rule_language.condition(rest, names).holds(Scene(table.world), {})
            table.say("dev.true" if true else "dev.false", "aside")
        elif (
            command == "dice"
            and words
            and all(x.isascii() and x.isdigit() and len(x) < 9 for x in words)
        ):
            faces[:] = map(int, words)
            table.say("dev.dice", "aside", faces=" ".join(words))
        else:
            table.say("dev.help", "list")
    except GameError as error:
        for problem in error.problems:
            table.tell(problem, "question")


def _show(table: Table, id: str | None) -> None:
    world = table.world
    if not id:
        return table.say("dev.nothing", "aside")
    traits = tuple(
        name + ("" if trait.value is True else f" = {trait.value}") + "?" * (not trait.known)
        for name, trait in sorted(world.traits(id).items())
    )
    thing, held = world.things[id], tuple(world.contents(id))
    shown = {"id": id, "kind": thing.kind, "holder": thing.holder or "—"}
    return table.say("dev.thing", "list", **shown, traits=traits or "—", things=held or "—")
