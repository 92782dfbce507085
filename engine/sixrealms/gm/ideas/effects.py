"""Carrying an idea out: its telling, and the effects of the rule language that serve it."""

from collections.abc import Callable, Mapping

from sixrealms.gm.grounding import implied
from sixrealms.gm.ideas import facts, findings
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.judge.attempt import Attempt
from sixrealms.language.interface import language
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, Position


def enact(table: Table, attempt: Attempt, success: bool) -> None:
    """The deed itself is told in the player's words, and its act tells only what comes of it."""
    if not (idea := attempt.idea) or "unspoken" in attempt.manners:
        return
    sort, words = ("done", idea.told.doing) if success else ("tried", idea.told.trying)
    table.say(f"idea.{sort}.{idea.lang}", words=words)
    if success:
        _leave(table, attempt.manners)


def _leave(table: Table, manners: Mapping[str, str]) -> None:
    world, left, worn = table.world, manners.get("letting-go"), manners.get("taking-up")
    if worn and HERO not in world.holders(worn):
        movement.move(table, worn, HERO)
    if left and world.things[left].count == 1:
        holder = manners.get("left-in") or manners.get("left-on") or world.here
        movement.move(table, left, holder, Position.ON if "left-on" in manners else Position.IN)
    elif left and HERO in world.holders(left):
        table.use_up(left)
        table.say("idea.spent", "aside", it=Named(left), count=world.things[left].count)


def _undo(table: Table, thing: str, attempt: Attempt | None) -> None:
    if fact := findings.recalled(table, attempt):
        facts.undo(table, fact)
    elif table.world.is_(thing, T.BUILT_IN):
        facts.take_apart(table, thing)
    if table.world.is_(thing, T.SET_OUT):
        facts.take_back(table, thing)


def _fashion(table: Table, holder: str, attempt: Attempt | None) -> None:
    """It goes by the player's word for it. Whatever that is, it is a trifle and no more."""
    idea = attempt and attempt.idea
    name = idea and language(idea.lang).dictionary_noun(idea.product)
    if attempt and idea and name:
        world, kind = table.world, attempt.manners.get("of-a-kind", T.ITEM)
        names = {**implied.names_for(name, idea.lang), idea.lang: name}
        made = implied.make(table, names.values(), kind, holder, (T.WORTHLESS,))
        if attempt.method == "fashion":
            table.mark(made, T.MAKESHIFT, source=attempt.intent)
        stuff = (x for each in attempt.mentions for x in world.tags(each) if x in implied.STUFF)
        for trait in sorted(set(stuff)):
            table.mark(made, trait)
        table.say("idea.made", it=Named(made))


def _toss(table: Table, *_: object) -> None:
    table.say(table.dice.pick("toss", ["idea.heads", "idea.tails"]))


EFFECTS: Mapping[str, Callable[[Table, str, Attempt | None], None]] = {
    "undo": _undo,
    "fashion": _fashion,
    "toss": _toss,
    "glimpse": findings.glimpse,
    "fathom": findings.insight,
    "peek": lambda table, way, _: findings.beyond(table, way),
    "scout": lambda table, *_: findings.lookout(table),
}
