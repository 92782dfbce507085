"""Settling by the dice what nothing has fixed. An answer lasts, however often it is asked for."""

from collections.abc import Iterable

from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.language.forms import lemmas
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, any_of, say

_BEST = 5  # chances in six
_MOST_PROPS = 4  # that one place will yield


def _chance(table: Table, what: str, thing: str) -> int:
    odds = table.content.story.oracle.get(what, ())
    return next((n for fits, n in odds if fits.holds(Scene(table.world), {"it": thing})), 0)


def _asked(table: Table, question: str, chance: int) -> bool:
    """The die is keyed by the question, so neither undo nor another order of asking rerolls it."""
    answer = table.dice.shown(f"oracle/{question}", 0, 6) <= chance
    table.emit(Noted(f"oracle/{question}", answer))
    table.applies("oracle")
    return answer


def prop(table: Table, kinds: Iterable[str]) -> str | None:
    """A likely thing that nobody had mentioned. What the oracle gives is never worth selling."""
    world, here = table.world, table.world.here
    unasked = (x for x in kinds if world.fact(f"oracle/{here}/{x}") is None)
    chances = {x: _chance(table, x, here) for x in unasked if x in table.content.kinds}
    kind = max(sorted(chances), key=chances.__getitem__, default="")
    if not chances.get(kind) or world.number(here, T.PROPS) >= _MOST_PROPS:
        return None
    lucky = table.rules.lucky(world)
    chance = min(chances[kind] + 2 * lucky, _BEST)
    odds = say(f"oracle.odds.{chance}")
    if not _asked(table, f"{here}/{kind}", chance):
        table.say("oracle.none", odds=odds, it=any_of(kind))
        return ""
    table.add(here, T.PROPS, 1)
    id = making.make(table, kind, here)
    table.mark(id, T.WORTHLESS)
    table.say("oracle.prop", odds=odds, it=Named(id))
    return id


def quality(table: Table, thing: str, traits: Iterable[str]) -> bool:
    """Of a thing that no author wrote. Returns whether it has answered."""
    world, excludes = table.world, table.content.nature.excludes
    for trait in sorted(traits) if table.world.generated(thing) else ():
        chance, own = _chance(table, trait, thing), world.tags(thing, known=True)
        open_ = own.isdisjoint(excludes.get(trait, ())) and not world.is_(thing, trait)
        if chance and open_ and world.fact(f"oracle/{thing}/{trait}") is None:
            if not _asked(table, f"{thing}/{trait}", chance):
                return False  # a plain no, which is also all that a secret gets
            table.mark(thing, trait, source="oracle")
            marks = descriptions.traits(table, thing, [trait])
            table.say("oracle.is", odds=say(f"oracle.odds.{chance}"), it=Named(thing), traits=marks)
            return True
    return False


def anything(table: Table, words: Iterable[str]) -> None:
    """A yes or a no on what the world has no facts about."""
    question = " ".join(sorted({min(lemmas(word)) for word in words if len(word) > 3}))
    again = table.world.fact(f"oracle/{question}") is not None
    answer = say("oracle.yes" if _asked(table, question, 3) else "oracle.no")
    table.say("oracle.again" if again else "oracle.free", answer=answer)
