"""Tying an action's words to things."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from sixrealms.gm import describing
from sixrealms.gm.finding import Finder
from sixrealms.gm.memory import Memory, Question
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.language.declaration import Action, Phrase, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, Position

_AT_CREATURES = (*SPEAKING, "attack", "grapple", "heal")
# These make sense whatever they name: a song, a spell, a hope.
_NEED_NO_THING = ("perform", "gesture", "cast", "rest", "recall", "flee", "defend", "craft")


class Unclear(Exception):
    """The line can't be acted on as it stands."""

    def __init__(self, reason: Message, question: Question | None = None, about: str = "") -> None:
        self.reason, self.question, self.about = reason, question, about


class Binder:
    def __init__(self, table: Table, memory: Memory, lang: str, choices: Mapping[str, str]) -> None:
        self.table, self.world, self.memory, self.choices = table, table.world, memory, choices
        self.finder = Finder(table, lang)
        self.unused: list[str] = []
        self._overheard: list[str] = []
        self.lost: Phrase | None = None  # a target that isn't here
        self.lacking: Phrase | None = None  # a tool that isn't here

    def overhear(self, phrases: Iterable[Phrase]) -> None:
        """What a line names without acting on it can still be its `him`."""
        reach = self.finder.within_reach()
        self._overheard = [x for phrase in phrases for x in self.finder.find(phrase, reach)[:1]]

    def other_subject(self, action: Action) -> str | None:
        """The creature, if the line has someone here act in the hero's place."""
        head = action.subject.rpartition(" ")[2]
        if not head or head in self.world.fact("hero", {}).values():
            return None
        found = self.finder.find(Phrase(head, head), self.finder.within_reach(), loosely=True)
        return next((thing for thing in found if self.world.is_(thing, "creature")), None)

    def each_target(self, action: Action) -> list[Action]:
        """`take the cup and the key` and `take all` are one action for each thing."""
        targets = action.all(Role.TARGET)
        if targets and targets[0].pronoun == "all" and action.intent in ("take", "put"):
            targets = self._everything(action, targets[0])
        if not targets or action.intent not in ("take", "put", "give", "observe", "equip"):
            return [action]
        rest = tuple(phrase for phrase in action.phrases if phrase.role is not Role.TARGET)
        return [replace(action, phrases=(target, *rest)) for target in targets]

    def _everything(self, action: Action, phrase: Phrase) -> list[Phrase]:
        world, reach = self.world, self.finder.within_reach()
        left = {x for each in action.all(Role.WITHOUT) for x in self.finder.find(each, reach)}
        things = [x for x in world.carried() if world.things[x].position is not Position.WORN]
        if action.intent == "take":
            loose = [x for x in reach if world.is_(x, "item") and not world.is_(x, "fixed")]
            things = [
                x for x in loose if not any(world.is_(y, "creature") for y in world.holders(x))
            ]
        chosen = [thing for thing in things if thing not in left]
        if not chosen:
            raise Unclear(say("unclear.all"))
        self.choices = {**self.choices, **{f"#{thing}": thing for thing in chosen}}
        return [replace(phrase, text=f"#{thing}", pronoun=None) for thing in chosen]

    def bind(self, action: Action) -> Attempt:
        self.lost = self.lacking = None
        self._roles: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self._claims: list[Message] = []
        action = self._split_recipient(action)
        # Pronouns last, so that `give it the bone` doesn't take `it` for the bone.
        for phrase in sorted(action.phrases, key=lambda phrase: bool(phrase.pronoun)):
            if phrase.role is not Role.WITHOUT:
                self._bind(action, phrase)
        target = action.first(Role.TARGET)
        heading = {action.direction or "", target.preposition if target else "", *action.particles}
        heading |= {manner.kind for manner in action.manners if manner.kind == "behind"}
        way = self.world.exits().get(action.direction or "")
        if way and action.intent in ("go", "flee", "sneak", "traverse", "observe", "open"):
            self._roles.setdefault("target", way)
        last = next(iter(x for x in self.memory.focus if self.table.in_sight(x)), None)
        shunned = action.all(Role.WITHOUT)
        return Attempt(
            action.intent,
            action.method,
            self._roles | ({"last": last} if last else {}),
            tuple(self._words),
            self._manners(action),
            frozenset(heading),
            self._words,
            action.speech,
            false_claims=tuple(self._claims),
            shunned=tuple(
                x for each in shunned for x in self.finder.find(each, self.world.carried())
            ),
        )

    def _manners(self, action: Action) -> dict[str, str]:
        manners = {}
        for manner in reversed(action.manners):
            if manner.kind != "claim":
                manners[manner.kind] = manner.text
            elif self.finder.words.traits_for(manner.text) - self.world.tags(HERO):
                self._claims.append(say("claim.hero", words=manner.text))
        behind = [
            x for x in action.phrases if x.preposition == "behind" and x.role is not Role.TARGET
        ]
        for phrase in behind:  # `from behind him`
            found = self.finder.find(phrase, self.finder.within_reach())
            if phrase.pronoun or any(self.world.is_(thing, "creature") for thing in found):
                manners["behind"] = phrase.text
        if action.speech and action.tone:
            manners |= {"speech": action.speech, action.tone: action.speech}
        elif topic := action.first(Role.TOPIC):
            manners["query"] = topic.text
        return manners

    def _split_recipient(self, action: Action) -> Action:
        """`give mule apple` reads as one phrase, until the mule turns out to be here."""
        target = action.first(Role.TARGET)
        if action.intent not in ("give", "trade", "throw") or action.first(Role.TO) or not target:
            return action
        reach = self.finder.within_reach()
        for word in target.modifiers:
            who = Phrase(word, word, role=Role.TO)
            if any(
                self.world.is_(x, "creature") for x in self.finder.find(who, reach, loosely=True)
            ):
                return replace(action, phrases=(*action.phrases, who))
        return action

    def _bind(self, action: Action, phrase: Phrase) -> None:
        if phrase.implied and not self._plausible(action, phrase):
            return None
        thing = self._thing(action, phrase)
        for owner in phrase.owners:
            self._bind(action, replace(owner, role=Role.MENTION))
        if thing is None:
            return self._miss(action, phrase)
        self._words.setdefault(thing, phrase.text if phrase.text[:1] != "#" else phrase.head)
        if phrase.role is not Role.MENTION:
            self._roles.setdefault(phrase.role.value, thing)
        for word in phrase.modifiers:
            if self.finder.words.traits_for(word) and not self.finder.describes(word, thing):
                self._claims.append(say("claim.thing", thing=Named(thing), words=word))
        return None

    def _plausible(self, action: Action, phrase: Phrase) -> bool:
        """A phrase carried over from another step is kept only if it fits this one."""
        found = self.finder.find(phrase, self.finder.within_reach())
        aimed = phrase.role is Role.TARGET and action.intent in _AT_CREATURES
        return any(self.world.is_(thing, "creature") or not aimed for thing in found)

    def _thing(self, action: Action, phrase: Phrase) -> str | None:
        finder, role = self.finder, phrase.role
        if self.choices.get(phrase.text) in finder.within_reach():
            return self.choices[phrase.text]
        if phrase.pronoun:
            return self._pronoun(action, phrase)
        talking = action.intent in (*SPEAKING, "recall", "perform", "cast")
        loosely = role is Role.MENTION and phrase.text == phrase.head
        if talking and role in (Role.TOPIC, Role.MENTION):
            topics = finder.find(phrase, list(self.table.content.topics), loosely)
            for topic in topics:
                self._words.setdefault(topic, phrase.text)
            found = finder.find(phrase, finder.within_reach(), loosely) or topics
            return next(iter(found or finder.find(phrase, finder.spoken_of(), loosely)), None)
        found = finder.find(phrase, finder.within_reach(), loosely)
        if not found and talking and role is not Role.TARGET:
            return self._thing(action, replace(phrase, role=Role.MENTION))
        if not found and action.intent == "recall":
            return next(iter(finder.find(phrase, finder.spoken_of())), None)
        return self._settle_tie(action, phrase, found) if found else None

    def _pronoun(self, action: Action, phrase: Phrase) -> str | None:
        if phrase.pronoun in ("me", "all", "any"):
            return HERO if phrase.pronoun == "me" and phrase.role is Role.TARGET else None
        aimed = action.intent in _AT_CREATURES or action.method in ("watch", "creep", "feed")
        at_creature = phrase.role is Role.TARGET and aimed
        wanted = at_creature or (phrase.role is Role.TO and action.intent in ("give", "trade"))
        focus = [x for x in (*self._overheard, *self.memory.focus) if x not in self._roles.values()]
        thing = self.finder.antecedent(phrase.pronoun or "", focus, wanted)
        if not thing and phrase.role is Role.TARGET and action.intent not in _NEED_NO_THING:
            options = self.finder.within_reach()
            raise Unclear(
                say("unclear.pronoun", words=phrase.text), Question("what", phrase.text, options)
            )
        return thing

    def _settle_tie(self, action: Action, phrase: Phrase, found: list[str]) -> str:
        """Sieve by what makes sense, and ask only if that leaves a real choice."""
        world = self.world
        mine = phrase.role is Role.TOOL or action.intent in ("put", "give", "throw", "consume")
        sieves: list[Callable[[str], bool]] = [
            lambda thing: thing not in self._roles.values(),
            lambda thing: not world.is_(thing, "place"),
            lambda thing: action.intent not in _AT_CREATURES or not world.is_(thing, "dead"),
            lambda thing: (HERO in world.holders(thing)) == mine or action.intent == "observe",
            lambda thing: action.intent != "open" or world.is_(thing, "closed"),
            lambda thing: action.intent != "close" or world.is_(thing, "open"),
        ]
        for sieve in sieves:
            found = [thing for thing in found if sieve(thing)] or found
        labels = describing.labels(self.table, found) if len(found) > 1 else []
        alike = all(world.is_(x, "item") and world.tags(x) == world.tags(found[0]) for x in found)
        unnamed = len({repr(self.table.content.name(world.things[x])) for x in found}) == 1
        if not labels or (alike and unnamed) or phrase.role is Role.MENTION:
            return found[0]
        numbered = (say("option", number=n, label=label) for n, label in enumerate(labels, 1))
        reason = say("unclear.which", words=phrase.text, options=tuple(numbered))
        raise Unclear(reason, Question("which", phrase.text, found))

    def _miss(self, action: Action, phrase: Phrase) -> None:
        if phrase.pronoun or (phrase.role is Role.MENTION and phrase.text == phrase.head):
            return
        real = self.finder.names_something(phrase.head)
        if phrase.role is Role.TARGET and action.intent in SPEAKING and not real:
            self._bind(action, replace(phrase, role=Role.TOPIC))  # `ask the way`
        elif phrase.role is Role.TARGET and action.intent not in _NEED_NO_THING:
            self.lost = self.lost or phrase
        elif real and phrase.role in (Role.TOOL, Role.VIA):
            self.lacking = phrase
            self._claims.append(say("claim.missing", words=phrase.text))
        elif phrase.role is not Role.TOPIC or action.intent not in SPEAKING:
            self.unused.append(phrase.text)
