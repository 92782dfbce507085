"""One deed of a line, beside what the usual rules would make of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import field
from functools import cached_property

from sixrealms.content.prose import Prose
from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas.casting import Cast
from sixrealms.judge.attempt import Attempt
from sixrealms.language import deed_sorts
from sixrealms.language.forms import noun_forms
from sixrealms.language.moves import Deed, Idea, Phrase, Query, Role
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, say
from sixrealms.world.things import HERO

Steps = Iterator[Step | Query]
_ANYWHERE = ("find", "overheard")  # tables that answer the same whatever is searched or heard


@dataclass
class Clause:
    judge: Judge
    deed: Deed
    idea: Idea
    play: Callable[[Deed], Steps]  # by the usual rules
    before: Deed | None = None
    after: Deed | None = None
    shown: set[str] = field(default_factory=set)  # what the line has had a look at so far
    usual: Step | None = None  # the first step that those rules make of it, if any

    def __post_init__(self) -> None:
        self.referents = self.judge.referents
        self.finder, self.world = self.referents.finder, self.referents.world
        self.table = self.finder.table

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.referents, self.deed, self.idea)

    def has(self, *sorts: str) -> bool:
        return not self.idea.sorts.isdisjoint(sorts)

    def is_listed(self, word: str, name: str) -> bool:
        return deed_sorts.is_listed(word, name, self.idea.lang)

    # The usual ruling.

    @property
    def attempt(self) -> Attempt | None:
        """None if it would be refused, or not understood."""
        step = self.usual
        return step.verdict.attempt if step and not step.verdict.reason else None

    @property
    def aim(self) -> str:
        """Of the idea that it would be ruled on as."""
        return self.attempt.method if self.attempt and self.attempt.intent == "idea" else ""

    @property
    def draws_at_random(self) -> bool:
        act = self.usual.verdict.act if self.usual else None
        return bool(act and any(x in _ANYWHERE for x in act.success.words_of("draw")))

    @property
    def is_the_storys(self) -> bool:
        if not self.usual or self.draws_at_random:
            return False
        verdict = self.usual.verdict
        return bool(verdict.challenge or verdict.is_the_storys or self.usual.bound.action.terms)

    # Things.

    def thing(self, phrase: Phrase | None) -> str | None:
        """What it means, if that is within reach and leaves no doubt."""
        if phrase:
            with suppress(Unclear):
                found = self.referents.thing(self.deed, phrase, ())
                return found if found in self.finder.within_reach() else None
        return None

    def place(self, phrase: Phrase) -> str | None:
        """Another place, that goes by this name and that the hero could set out for."""
        with suppress(Unclear):
            found = self.referents.thing(Deed("go", "walk"), replace(phrase, role=Role.TARGET), ())
            if found and found != self.world.here and self.world.is_(found, T.PLACE):
                named = self.finder.words.score(self.world.things[found], noun_forms(phrase.head))
                return found if named else None
        return None

    @cached_property
    def object(self) -> Phrase | None:
        return next((x for x in self.deed.all(Role.TARGET) if x.preposition in ("", "off")), None)

    def is_loose(self, thing: str | None) -> bool:
        tags = self.world.tags(thing) if thing else frozenset()
        return T.ITEM in tags and tags.isdisjoint((T.FIXED, T.LIQUID))

    def is_held(self, thing: str) -> bool:
        return HERO in self.world.holders(thing)

    def naming(self, thing: str, role: Role = Role.TARGET, preposition: str = "") -> Phrase:
        return replace(self.referents.phrase_for(thing, role), preposition=preposition)

    # Steps.

    def stock(self, act: str, *phrases: Phrase, handling: tuple[str, ...] = ()) -> Deed:
        """A plain deed that is done in the manner of this one."""
        intent, method = act.split(".")
        deed = Deed(intent, method, self.deed.verb, phrases=phrases, manners=self.deed.manners)
        return replace(deed, handling=frozenset(handling))

    @property
    def echo(self) -> Message:
        return say(f"idea.done.{self.idea.lang}", words=self.idea.told.doing)

    def told(self, message: Message) -> Step:
        return narrated.step(self.referents, self.deed, message)

    def doing(self, work: Callable[[], None]) -> Step:
        """A step that takes a turn, and that no act rule has a say in."""
        return replace(self.told(self.echo), then=lambda _: work())

    def in_own_words(self, step: Step) -> Step:
        """The player's words tell a move that has no roll, refusal or reply to report."""
        attempt = step.verdict.attempt
        moves = attempt and attempt.intent in ("take", "put", "equip")
        return self.retelling(step) if moves else step

    def retelling(self, step: Step) -> Step:
        if not (attempt := step.verdict.attempt) or not is_plain(step):
            return step
        quiet = silenced(step)
        return replace(
            quiet, verdict=replace(quiet.verdict, attempt=replace(attempt, idea=self.idea))
        )


def is_plain(step: Step) -> bool:
    verdict = step.verdict
    stock = verdict.act and verdict.act.stock and not verdict.is_the_storys
    return bool(stock and not (verdict.check or verdict.reason or step.then))


def silenced(step: Step) -> Step:
    """The same, with its effects and none of its words."""
    if not (act := step.verdict.act):
        return step
    act = replace(act, success=replace(act.success, say=Prose()))
    return replace(step, verdict=replace(step.verdict, act=act))
