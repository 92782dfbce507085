"""What people make of a step: they see it, take a gift, pay a wager, or give something up."""

from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    conversation,
    costs,
    dues,
    gifts,
    listeners,
    lives,
    shops,
    topics,
    wagers,
)
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.tagger import SPEAKING
from sixrealms.world import tags as T
from sixrealms.world.events import Cleared, Counted, Ended, Event, Marked, Moved
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_NOTABLE = ("attack", "grapple", "force", "steal", "heal", "cast", "intimidate")
_SOCIAL = ("persuade", "intimidate", "deceive", "trade")


class Aftermath:
    """Made before the step is resolved, and followed once it has been."""

    def __init__(self, table: Table, step: Step) -> None:
        self.table, self.world, self.step = table, table.world, step
        self.attempt = step.verdict.attempt or step.bound.attempt
        self._giving = self.attempt.intent in ("give", "trade") and self.attempt.actor == HERO
        self._purse, self._seen = shops.purse(table) if self._giving else 0, len(table.events)
        self._onlookers = listeners.present(table.world)

    def follow(self, success: bool) -> None:
        step, attempt = self.step, self.attempt
        if attempt.intent in SPEAKING and step.target in self.table.content.timing.schedules:
            # Nobody walks off in the middle of a talk.
            ticks = 2 * max(self.table.content.timing.turn, 1) + 1
            self.table.mark(step.target or HERO, T.DETAINED, ticks=ticks)
        if step.then:
            step.then(success)
        elif attempt.actor == HERO:
            self._witness(success)
            self._gift()

    def _witness(self, success: bool) -> None:
        step, intent = self.step, self.attempt.intent
        seen = intent in _NOTABLE and step.target and (intent != "steal" or not success)
        for person in (x for x in self._onlookers if self.world.is_(x, T.PERSON)):
            if acquaintance.of(self.world, person).stake and intent != "talk":
                wagers.decide(self.table, person, success if step.verdict.check else None)
            if (
                seen
                and step.target
                and not self.world.is_(person, T.HOSTILE)
                and not self.world.is_(HERO, T.HIDDEN)
            ):
                with acquaintance.changing(self.table, person) as known:
                    known.witness(intent, step.target)

    def _gift(self) -> None:
        to, thing = self.step.verdict.binding.get("to"), self.step.target
        if not self._giving or not to or not thing or to not in self._onlookers:
            return
        coins = self._purse - shops.purse(self.table)
        if coins > 0:
            dues.paid(self.table, to, coins)
        elif to in self.world.holders(thing) and not self.world.is_(to, T.GRATEFUL):
            with acquaintance.changing(self.table, to) as known:
                known.given.append(thing)
        if coins > 0 or to in self.world.holders(thing):
            gifts.please(self.table, to, {thing, *self.world.tags(thing)})
        if coins <= 0 and to in self.world.holders(thing):
            gifts.welcome(self.table, to, thing)

    def _is_only_a_mood(self, person: str) -> bool:
        def counts(event: Event) -> bool:
            if isinstance(event, Marked | Cleared):
                learned = event.thing == HERO and event.name.startswith(link(T.KNOWS, ""))
                return learned or (
                    self.world.sees(event.thing) and not self.world.is_(event.thing, T.CREATURE)
                )
            return isinstance(event, Moved | Counted | Ended)

        return not any(map(counts, self.table.events[self._seen :]))

    def _has_no_prize_of_its_own(self) -> bool:
        """A social roll of the hero's, for which nothing else says what was won."""
        step, attempt = self.step, self.attempt
        social = step.verdict.check and attempt.intent in _SOCIAL and attempt.actor == HERO
        if not social or "cost" in attempt.manners or not agreements.is_stock(step):
            return False
        # `then` has given what was asked, and a fight's own words tell of a surrender.
        return not step.then and not self.world.is_(step.target or HERO, T.YIELDED)

    def deliver(self) -> None:
        """A won roll is never only a mood: they give way, or tell something, and it is said."""
        table, world, person = self.table, self.world, self.step.target
        if not person or not self._has_no_prize_of_its_own():
            return
        if not (world.is_(person, T.WILLING) and self._is_only_a_mood(person)):
            return
        if (
            world.related(person, T.OWES)
            or not world.sees(person)
            or not world.is_(person, T.CREATURE)
        ):
            return  # the answer that they dodged follows by itself
        secrets = tuple(
            Named(x) for x in topics.fresh(table, person) if table.content.topics[x].guarded
        )
        heard = Hearing(table, person, self.attempt)
        if told := conversation.asked_for(heard):
            carry_out(table, told, {"it": person}, Cause("talk"))
        elif kept := tuple(map(Named, costs.charges(world, person))):
            table.say("service.aside", it=Named(person), things=kept)
        elif secrets:
            table.say("won.secrets", it=Named(person), topics=secrets)
        elif world.is_(person, T.PERSON):
            lives.confide(heard)
            table.say("won.favours", "hint", it=Named(person))
        else:
            table.say("service.peace", it=Named(person))
