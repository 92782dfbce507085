"""One deed into its steps: a lid to lift first, a thing to take, each of several blows."""

from collections.abc import Iterator

from sixrealms.gm.grounding import (
    blows,
    carrying,
    handling,
    known_ways,
    plurals,
)
from sixrealms.gm.grounding.colour import Colour
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.progress import Progress
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import weak_spots
from sixrealms.gm.memory import Pending
from sixrealms.gm.talk import requests
from sixrealms.language.moves import (
    Deed,
    Role,
)
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_PARTING = ("give", "trade", "put")


class Unfolding:
    def __init__(self, judge: Judge, progress: Progress, colour: Colour, pending: Pending) -> None:
        self.judge, self.progress, self.colour, self.pending = judge, progress, colour, pending
        self.finder, self.memory = judge.referents.finder, judge.referents.memory
        self.table = self.finder.table
        self._lead: Deed | None = None  # that only led up to the next blow
        self._handled: list[str] = []

    def steps(self, deed: Deed) -> Iterator[Step]:
        deed = deed.aim if deed.intent == "gesture" and deed.aim else deed  # `lie down to sleep`
        deed = weak_spots.aimed(self.judge.referents, deed)
        deed = blows.as_charge(
            replace(deed, manners=(*self.colour.carried, *deed.manners)), self.finder
        )
        deed = blows.led_by(deed, self._lead) if self._lead else deed
        self.colour.carried, self._lead = (
            (),
            deed if blows.leads_up(deed, self.progress.later) else None,
        )
        if self._lead:
            return
        if (counted := self._counted_out(deed)) is None:
            return
        deed = counted
        if (dealt := requests.of_deed(self.judge, deed)) is not None:
            yield from dealt
            return
        deed = handling.in_a_fight(self.finder, deed, self.progress.earlier, self.progress.later)
        deed = handling.understood(self.judge.referents, deed)
        if box := handling.shut_on(self.finder, deed):
            lid = self.judge.referents.phrase_for(box)
            yield self.judge.step(Deed("open", "unclose", deed.verb, phrases=(lid,)))
            if self.table.world.is_(box, T.CLOSED):
                return
        *first, last = carrying.unfolded(self.finder, deed, self.memory.focus)
        for taking in first:
            yield from (x for x in self._each(taking) if not self._is_in_hand(x))
        yield from self._each(last)

    def _counted_out(self, deed: Deed) -> Deed | None:
        """`Count out five coins and hand them over` is one giving, of what was counted."""
        gives = any(isinstance(x, Deed) and x.intent in _PARTING for x in self.progress.later[:1])
        if gives and deed.gist.has("counting"):
            return None
        before = self.progress.reading.moves[self.progress.at - 1] if self.progress.at else None
        if (
            not isinstance(before, Deed)
            or not before.gist.has("counting")
            or deed.intent not in _PARTING
        ):
            return deed
        rest = (
            x for x in deed.phrases if x.role is not Role.TARGET or not (x.pronoun or x.implied)
        )
        return replace(deed, phrases=(*before.all(Role.TARGET), *rest))

    def _is_in_hand(self, step: Step) -> bool:
        return bool(step.target) and HERO in self.table.world.holders(step.target or HERO)

    def _each(self, deed: Deed) -> Iterator[Step]:
        several = plurals.one_by_one(deed, self.judge.referents)
        struck = self.pending.blow if self.progress.at == self.pending.step else 0
        for blow, each in (
            x for one in several for x in enumerate(blows.each_blow(one, self.finder))
        ):
            if blow < struck:
                continue
            self.progress.blow = blow
            try:
                step = self.judge.step(each)
            except Unclear as unclear:
                if len(several) == 1 or unclear.question:
                    raise
                self.table.tell(unclear.reason, "question")
                continue
            if not self.colour.absorbs(step):
                self._group(step)
                yield from known_ways.steps(self.judge, step)

    def _group(self, step: Step) -> None:
        """`Them` means all the loose things that a line has handled so far."""
        roles = step.bound.attempt.roles
        thing, into = roles.get("target"), roles.get("to") or roles.get("via")
        self.judge.filled += [into] if into and step.bound.action.intent == "put" else []
        if thing and self.table.world.is_(thing, T.ITEM):
            self._handled += [thing] * (thing not in self._handled)
            self.memory.group = list(self._handled)
