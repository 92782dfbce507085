"""From one deed, whoever's it is, to a step: its words tied to things, and the ruling on it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import field
from functools import cached_property

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.grounding import open_question, recasting, scenery, sorcery
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.evidence import Evidence
from sixrealms.gm.grounding.intents import AT_CREATURES
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Question
from sixrealms.gm.queries import oracle
from sixrealms.gm.things import containers
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Deed, Phrase, Role, Stretch
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO


@dataclass(frozen=True)
class Step:
    bound: Bound
    verdict: Verdict
    folded: bool = False  # it goes on alongside the next, and takes no time of its own
    then: Callable[[bool], object] | None = None  # what follows, given whether it succeeded
    unsure: Message | None = None  # a question that the player must say yes to first

    @property
    def target(self) -> str | None:
        """As the rules have it, which may be one that the words left out."""
        return self.verdict.binding.get("target")


def _makes_no_sense(step: Step) -> bool:
    """An author's refusal shows that the right thing was meant."""
    act = step.verdict.act
    return not act or (bool(step.verdict.reason) and act.stock)


@dataclass
class Judge:
    referents: Referents
    actions: int = 0  # in this round of a fight
    alone: bool = True  # the line has no other move
    filled: list[str] = field(default_factory=list)  # what the line has put things into
    main: bool = True  # the move in hand is the line's main one
    stretches: tuple[Stretch, ...] = ()  # of the line, that bear on the move in hand

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.referents.finder)

    def step(self, deed: Deed, actor: str = HERO) -> Step:
        """Raises Unclear if no rule can take it up as it stands."""
        if actor == HERO and (spell := self._by_magic(deed)):
            return spell
        try:
            step = self._as_read(deed, actor)
        except Unclear:
            if recast := self._recast(deed, actor, None):
                return recast
            raise
        return self._recast(deed, actor, step.verdict) or step

    def _recast(self, deed: Deed, actor: str, first: Verdict | None) -> Step | None:
        table = self.referents.finder.table
        for other in recasting.others(table.world, deed, first, self.stretches):
            with suppress(Unclear):
                step = self._as_read(other, actor)
                if recasting.is_borne_out(table, step.verdict, first):
                    return step
        return None

    def _as_read(self, deed: Deed, actor: str) -> Step:
        self._check_verb(deed)
        referents, finder = self.referents, self.referents.finder
        if "" in referents.choices and not deed.first(Role.TARGET):
            deed = replace(deed, phrases=(*deed.phrases, Phrase("", "", role=Role.TARGET)))
        try:
            referents.actor = actor
            step = self._ruled(deed)
            step = self._plainly(step) or self._with_another_antecedent(step) or step
        finally:
            referents.actor = HERO
        bound, verdict = step.bound, step.verdict
        if bound.lost:
            self._check_lost(deed, bound.lost, verdict)
        if verdict.ruling is not Ruling.UNCLEAR:
            return step
        if target := bound.attempt.roles.get("target"):
            raise Unclear(say("unclear.aim", verb=deed.verb, it=Named(target)), about=target)
        question = Question("what", "", finder.within_reach())
        raise Unclear(say("unclear.what", verb=deed.verb), question, idle=True)

    def _ruled(self, deed: Deed) -> Step:
        bound = Bound(deed, self.referents)
        if self._turns_up(bound):
            found = deed.intent == "search" and "seeking" in deed.cued(deed.verb) and bound.lost
            if found and not rule_on(self.referents.finder.table, bound.attempt).challenge:
                deed = replace(deed, intent="take", method="get")
            bound = Bound(deed, self.referents)
        attempt = replace(bound.attempt, actions=self.actions or 1)
        attempt = self._measured(self.evidence.added(attempt, deed, self.stretches))
        return Step(bound, rule_on(self.referents.finder.table, attempt))

    def _measured(self, attempt: Attempt) -> Attempt:
        """The rules are told if a thing would overfill what it is put into."""
        table, roles = self.referents.finder.table, attempt.roles
        thing, into = roles.get("target"), roles.get("to") or roles.get("via")
        if not (thing and into and "inside" in attempt.manners and table.world.is_(into, T.HOLLOW)):
            return attempt
        fits = containers.has_room(table, into, thing, attempt.amounts.get(thing))
        return attempt if fits else replace(attempt, manners={**attempt.manners, "no-room": ""})

    def _by_magic(self, deed: Deed) -> Step | None:
        spell = sorcery.as_spell(self.referents.finder.table, deed)
        if not spell or (deed.intent != "unknown" and not _makes_no_sense(self._ruled(deed))):
            return None
        step = self._ruled(spell)
        return None if _makes_no_sense(step) or step.bound.lost else step

    def _plainly(self, step: Step) -> Step | None:
        """One `takes down` a foe by force, but a book from its shelf."""
        deed, thing = step.bound.action, step.bound.attempt.roles.get("target")
        lifeless = thing and self.referents.world.is_(thing, T.ITEM)
        if not (deed.plain and deed.intent in AT_CREATURES and lifeless):
            return None
        intent, _, method = deed.plain.partition(".")
        plain = replace(deed, intent=intent, method=method, plain="")
        return self._ruled(plain) if intent not in AT_CREATURES else None

    def _with_another_antecedent(self, step: Step) -> Step | None:
        """In `open the box, take the cheese and shut it`, `it` is the one that can be shut."""
        referents, deed = self.referents, step.bound.action
        phrase = deed.first(Role.TARGET)
        vague = phrase and (phrase.pronoun in ("it", "he", "she", "they") or phrase.implied)
        if not phrase or not vague or not (_makes_no_sense(step) or self._undoes(step)):
            return None
        lately = referents.named_in_line()
        if deed.intent in ("open", "close") and not self.alone:  # it may have been a room away
            doors = (x for word in referents.said for x in referents.finder.named_by(word))
            lately = list(dict.fromkeys([*lately, *doors]))
        for thing in filter(referents.world.sees, lately):
            meant = replace(referents.phrase_for(thing), preposition=phrase.preposition)
            phrases = tuple(meant if each is phrase else each for each in deed.phrases)
            other = self._ruled(replace(deed, phrases=phrases))
            shuts = deed.intent == "open" and referents.world.is_(thing, T.LOCKED)
            if shuts or not (_makes_no_sense(other) or self._undoes(other)):
                return other
        return None

    def _undoes(self, step: Step) -> bool:
        """After `put the rope in the sack`, it is the sack that is picked up."""
        world = self.referents.world
        holder = step.target and world.things[step.target].holder
        portable = holder and world.is_(holder, T.ITEM) and not world.is_(holder, T.FIXED)
        return step.bound.action.intent == "take" and bool(portable) and holder in self.filled

    def _check_verb(self, deed: Deed) -> None:
        finder = self.referents.finder
        if deed.intent == "unknown":
            for phrase in deed.all(Role.TARGET):
                for thing in finder.find(phrase, finder.within_reach()):
                    self.referents.overheard.insert(0, thing)
                    raise open_question.about_verb(deed, finder.world.is_(thing, T.CREATURE))
            raise Unclear(say("unclear.verb", verb=deed.verb))

    def _check_lost(self, deed: Deed, lost: Phrase, verdict: Verdict) -> None:
        """Some acts stand though their object names nothing here: a rite, a search, a song."""
        idle = not self.referents.finder.names_something(lost.head) or lost.possessive == "my"
        sought = idle or deed.intent == "search"
        stands = (verdict.challenge and sought) or (verdict.act and verdict.act.lenient)
        aside = not self.alone and deed.intent != "heal" and not (verdict.challenge and self.main)
        if not stands or (idle and verdict.check and aside):
            raise Unclear(say("unclear.thing", words=lost.text), idle=idle)

    def _turns_up(self, bound: Bound) -> bool:
        """What the prose has mentioned, or what is likely, is there when it is reached for."""
        finder, deed, missing = self.referents.finder, bound.action, bound.lost or bound.lacking
        if not missing or missing.possessive == "my" or deed.intent in ("trade", "craft"):
            return False
        if finder.is_a_figure(missing):
            return bool(scenery.conjure_figure(self.referents, missing))
        if scenery.conjure(self.referents, missing.head):
            return True
        world = finder.world
        likely = world.generated(world.here) or deed.intent in ("take", "search")
        if deed.intent == "put" and missing.role is Role.TO:
            likely = likely or not finder.remembered(missing)
        return likely and bool(oracle.prop(finder.table, finder.words.kinds_for(missing.head)))
