"""From parsed clauses to actions: who is the target, what only prepares, what is meant."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.declaration import Action, Manner, Phrase, Role
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words

_ROLES = {
    "object": Role.MENTION,
    "tool": Role.TOOL,
    "company": Role.TOOL,
    "recipient": Role.TO,
    "aim": Role.TO,
    "source": Role.SOURCE,
    "place": Role.VIA,
    "topic": Role.TOPIC,
    "without": Role.WITHOUT,
}
# Where the target is looked for, in turn.
_TARGETS = ("object", "aim", "recipient", "place", "source", "topic")
_SPOKEN_TO = ("object", "recipient", "company", "aim", "source")
_HANDING = ("give", "throw", "trade")
# Acts whose object is a means to the main one: `showing him the pass`.
_SUPPLYING = ("give", "throw", "equip", "take", "put", "use", "trade", "gesture")
# How much each intent is the point of a line, rather than a step towards it.
_WEIGHTS = {
    "unknown": 0, "gesture": 1, "question": 1.5, "rest": 2, "go": 2, "observe": 2, "recall": 2,
    "equip": 3, "take": 3, "talk": 4, "attack": 6,
}  # fmt: skip


def main_of(actions: Sequence[Action]) -> int:
    def weight(at: int) -> tuple[float, int]:
        action = actions[at]
        return (1.2 if action.guessed else _WEIGHTS.get(action.intent, 4)), at

    return max(range(len(actions)), key=weight, default=0)


class Assembler:
    """Collects the actions of a line, a step at a time."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.actions: list[Action] = []
        self.loose: list[Phrase] = []
        self.refrained: Action | None = None
        self._waiting = Action("", "")  # what came before its verb

    def add(self, step: Clause, asking: bool) -> None:
        action = self._action(step, asking)
        if action is None:
            self._verbless(step)
        elif step.mark("NOT"):
            self.refrained = Action("rest", "refrain", action.verb)
            self.loose += action.all(Role.TARGET)
        else:
            action = _joined(self._attach(action, step.attached), self._waiting)
            self._waiting = Action("", "")
            self._append(self._resolve_use(action))
        speech = step.mark("SPEECH")
        if speech and not (action and action.speech):
            self._say(speech.text)

    def finish(self) -> list[Action]:
        if self.actions:
            self.actions[-1] = _joined(self.actions[-1], self._waiting)
        else:
            self.loose += self._waiting.phrases
        return self.actions or ([self.refrained] if self.refrained else [])

    def _verbless(self, step: Clause) -> None:
        """`From behind, …` and `With the rope, …` belong to the verb that comes next."""
        if step.mark("STATE"):
            self.loose += [thing for slot in step.slots for thing in slot.things]
            return
        waiting = Action("", "", phrases=tuple(_phrases(step.slots)), manners=_manners(step))
        self._waiting = _joined(self._attach(waiting, step.attached), self._waiting)

    def _action(self, clause: Clause, asking: bool = False) -> Action | None:
        tag, direction = clause.mark("VERB"), clause.mark("DIRECTION")
        slots = [slot for slot in clause.slots if slot.things]
        query = clause.mark("QUERY")
        if tag and tag.verb and not query:
            sense = tag.verb.sense
            action = Action(sense.intent, sense.method, tag.text, tag.verb.lemma)
            action = replace(action, guessed=tag.verb.guessed, mended=tag.verb.mended)
        elif query or (asking and (slots or clause.mark("STATE"))):
            asked = [word.text for word in clause.marks if word.terminal in ("STATE", "MANNER")]
            slots += [Slot("topic", "", (Phrase(word, word),)) for word in asked if word]
            action = Action("question", "ask", query.value if query else "")
        elif _heads_somewhere(clause, slots):
            action = Action("go", "walk")
        else:
            return None
        action = replace(
            action,
            phrases=tuple(self._cast(action, slots)),
            manners=_manners(clause),
            direction=direction.value if direction else None,
            particles=tag.verb.particles if tag and tag.verb else (),
        )
        speech = clause.mark("CONTENT") or clause.mark("SPEECH")
        if speech and action.intent in (*SPEAKING, "cast", "perform"):
            return self._spoken(action, speech.text, speech.value)
        return action

    def _cast(self, action: Action, slots: list[Slot]) -> Iterator[Phrase]:
        """Give each phrase its role."""
        objects = [slot for slot in slots if slot.name == "object"]
        if action.intent in _HANDING and len(objects) > 1:  # `give the mule the apple`
            slots[slots.index(objects[0])] = replace(objects[0], name="recipient")
        elif action.intent == "attack" and objects and self._is_weapon(objects[0].things[0]):
            slots[slots.index(objects[0])] = replace(objects[0], name="tool")
        order = _SPOKEN_TO if action.intent in SPEAKING else _TARGETS
        if action.method in ("apply", "play", "handle", "emote"):
            order = (*order, "tool", "company")
        elif action.intent in ("attack", "grapple", "assist"):
            order = (*order, "company")
        target = next((slot for name in order for slot in slots if slot.name == name), None)
        for slot in slots:
            yield from _phrases([slot], Role.TARGET if slot is target else None)

    def _is_weapon(self, phrase: Phrase) -> bool:
        return not self.lexicon.weapons.isdisjoint(lemmas(phrase.head))

    def _spoken(self, action: Action, words: str, tone: str) -> Action:
        """Speech is never read as commands, but what it names is on the table."""
        keys = [fold(word) for word in plain_words(words.replace("'ll", " will"))]
        if any(self.lexicon.threats.match(keys, at) for at in range(len(keys))):
            tone = "threat"
        elif not tone:
            orders = any(self.lexicon.bare(lemma) for key in keys[:1] for lemma in lemmas(key))
            tone = "query" if "?" in words else "request" if orders else "claim"
        named = []
        for word in plain_words(words):
            if self.lexicon.tags["NOT"].match([fold(word)]) or fold(word).endswith("n't"):
                break
            named.append(Phrase(word, word))
        return replace(action, speech=words, tone=tone, phrases=(*action.phrases, *named))

    def _attach(self, action: Action, attached: Iterable[Clause]) -> Action:
        for clause in attached:
            inner = self._action(clause)
            named = list(_phrases(clause.slots, Role.MENTION))
            if clause.link == "instead" or clause.mark("NOT"):
                continue
            if clause.link == "purpose" and not action.purpose:
                action = replace(action, purpose=clause.text, aim=inner)
            elif clause.link == "condition":
                action = replace(action, condition=clause.text)
                continue
            elif clause.link == "means":
                action = _by_means(action, inner, clause)
                continue
            elif action.aim:
                continue
            action = replace(action, phrases=(*action.phrases, *named))
        return action

    def _resolve_use(self, action: Action) -> Action:
        """`use the knife to cut the cord` is cutting, with the knife."""
        tool = action.first(Role.TARGET)
        if action.method != "apply" or not action.aim:
            return action
        phrases = (replace(tool, role=Role.TOOL),) if tool else ()
        means = Action("", "", phrases=phrases, manners=action.manners)
        return _joined(action.aim, means)

    def _append(self, action: Action) -> None:
        before = self.actions[-1] if self.actions else None
        target = action.first(Role.TARGET)
        if before and action.lemma in self.lexicon.results:
            first = before.first(Role.TARGET)
            same = not target or target.pronoun or (first and first.head == target.head)
            if same and before.intent in ("attack", "force", "throw", "grapple", "cast"):
                return  # a claimed result counts for nothing
        readied = before and before.method in ("get", "wield") and before.first(Role.TARGET)
        uses = action.intent in ("attack", "force") or action.method == "wipe"
        if readied and uses and not action.first(Role.TOOL) and not (target and target.pronoun):
            action = replace(action, phrases=(*action.phrases, replace(readied, role=Role.TOOL)))
        if before and before.speech and action.intent == "talk" and not before.verb:
            self.actions.pop()  # `"Run," I whisper`
            action = self._spoken(action, before.speech, "") if not action.speech else action
        self.actions.append(action)

    def _say(self, words: str) -> None:
        """Quoted words beside a gesture are said to whoever the gesture was for."""
        before = self.actions[-1] if self.actions else None
        if before and before.intent in SPEAKING:
            said = f"{before.speech} {words}" if before.speech else words
            self.actions[-1] = self._spoken(before, said, "")
            return
        faced = before and before.intent in ("gesture", "observe") and before.first(Role.TARGET)
        action = Action("talk", "say", phrases=(faced,) if faced else ())
        self.actions.append(self._spoken(action, words, ""))


def _heads_somewhere(clause: Clause, slots: list[Slot]) -> bool:
    """A bare `north`, or `to the mill`."""
    if clause.mark("STATE") or clause.mark("SUBJECT") or clause.link:
        return False
    if slots and slots[0].name == "object":
        return False
    way = slots and (slots[0].name == "recipient" or slots[0].preposition == "through")
    return bool(clause.mark("DIRECTION") or (way and slots[0].preposition))


def _by_means(action: Action, inner: Action | None, clause: Clause) -> Action:
    manners = list(_manners(clause))
    phrases = [replace(phrase, role=Role.MENTION) for phrase in _phrases(clause.slots)]
    if inner and inner.intent in _SUPPLYING and not action.first(Role.TOOL):
        means = inner.first(Role.TOOL) or inner.first(Role.TARGET)
        direct = means and not means.preposition and not means.pronoun
        phrases += [replace(means, role=Role.TOOL)] if means and direct else []
    elif inner and (inner.intent == "perform" or inner.method == "shout"):
        manners += [Manner("loud", clause.text), Manner("busy", clause.text)]
    elif inner and inner.intent in ("consume", "attack", "craft"):
        manners.append(Manner("busy", clause.text))
    elif inner and inner.intent == "sneak":
        manners.append(Manner("quiet", clause.text))
    elif not inner and not clause.slots[1:]:
        manners += [Manner("claim", phrase.text) for phrase in phrases]
    if inner and inner.speech:
        phrases += inner.all(Role.MENTION)
    return _joined(action, Action("", "", phrases=tuple(phrases), manners=tuple(manners)))


def _joined(action: Action, extra: Action) -> Action:
    return replace(
        action,
        phrases=action.phrases + extra.phrases,
        manners=action.manners + extra.manners,
        condition=action.condition or extra.condition,
    )


def _manners(clause: Clause) -> tuple[Manner, ...]:
    return tuple(Manner(tag.value, tag.text) for tag in clause.marks if tag.terminal == "MANNER")


def _phrases(slots: Iterable[Slot], role: Role | None = None) -> Iterator[Phrase]:
    for slot in slots:
        for thing in slot.things:
            own = Role.WITHOUT if slot.name == "without" else role or _ROLES[slot.name]
            yield replace(thing, role=own, preposition=slot.preposition)
