"""Joining a line's steps into a chain of actions, and finding the one that it leads up to."""

from collections.abc import Sequence
from dataclasses import replace

from sixrealms.language import roles
from sixrealms.language.clauses import Clause
from sixrealms.language.declaration import Action, Phrase, Role
from sixrealms.language.forms import lemmas, russian_parses
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold

# How much each intent is the point of a line, rather than a step towards it; 4 for the rest.
_WEIGHTS = {
    "unknown": 0, "gesture": 1, "question": 1.5, "rest": 1.8, "go": 2.2, "observe": 2.2,
    "recall": 2.2, "equip": 3, "take": 3, "talk": 3.4, "attack": 5, "cast": 5,
}  # fmt: skip
_NEED_A_THING = ("use", "take", "put", "give", "craft", "force", "open", "close", "equip", "trade")
_FACING = ("go", "observe", "gesture", "sneak", "traverse")
_WONDERING = ("observe", "search", "recall")
_HANDLING = ("take", "equip", "steal", "craft", "open", "close", "use", "trade", "search", "put")


def _weight(action: Action) -> float:
    aimed = bool(action.first(Role.TARGET))
    if action.guessed or (action.intent in _NEED_A_THING and not aimed):
        return 1.2
    if action.method in ("decline", "agree", "thank", "apologise"):
        return 2.1
    if action.speech and not action.verb:
        return 2.6
    full = action.method == "sleep" or (action.speech and action.intent == "talk")
    return 4 if full or action.intent not in _WEIGHTS else _WEIGHTS[action.intent] + 0.1 * aimed


def main_of(actions: Sequence[Action]) -> int:
    """The weightiest, and of those the last."""
    # Beside `I climb`, a bare `Stop!` or `Take 20` is table talk.
    personal = any(action.subject for action in actions)
    weights = [
        _weight(action) - 3 * (personal and bool(action.lemma) and not action.subject)
        for action in actions
    ]
    return max(range(len(actions)), key=lambda at: (weights[at], at), default=0)


class Chain:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.actions: list[Action] = []
        self.loose: list[Phrase] = []
        self._subject = ""
        self._refrained: Action | None = None
        self._waiting = Action("", "")  # what came before its verb

    @property
    def _before(self) -> Action:
        return self.actions[-1] if self.actions else Action("", "")

    def add_sentence(self, steps: Sequence[Clause], asking: bool) -> None:
        self._subject = ""
        for step in steps:
            self._add(step, asking)

    def _add(self, step: Clause, asking: bool) -> None:
        subject = step.mark("SUBJECT")
        self._subject = subject.text if subject else self._subject
        held = self._before.first(Role.TARGET) if self._before.intent in _HANDLING else None
        held = held if held and not held.preposition else None
        context = roles.Context(asking, self._subject, held)
        action = roles.action_of(step, self.lexicon, context)
        if action and self._table_talk(action):
            action = None
        elif action is None:
            self._verbless(step)
        elif step.mark("NOT"):
            self._refrained = Action("rest", "refrain", action.verb)
            self.loose += action.all(Role.TARGET)
        else:
            waiting, self._waiting = self._waiting, Action("", "")
            self._append(roles.joined(action, waiting))
        if action and action.intent == "gesture":
            for doing in roles.doings(step, self.lexicon, context):
                self._append(doing)
        for clause in (step, *step.attached):
            speech = clause.mark("SPEECH")
            if speech and not (clause is step and action and action.speech):
                self._say(speech.text)

    def _table_talk(self, action: Action) -> bool:
        """`I roll my dice` happens at the table, not in the story."""
        target = action.first(Role.TARGET)
        about_play = target and not self.lexicon.table_talk.isdisjoint(lemmas(target.head))
        return bool(about_play) and action.intent in ("use", "take", "give", "put", "trade")

    def finish(self) -> list[Action]:
        if not self.actions:
            self.loose += self._waiting.phrases
            return [self._refrained] if self._refrained else []
        self.actions[-1] = roles.joined(self.actions[-1], self._waiting)
        return [self._addressed(at) for at in range(len(self.actions))]

    def _verbless(self, step: Clause) -> None:
        """`From behind, …` and `With the rope, …` belong to the verb that comes next."""
        phrases = tuple(roles.phrases_of(step.slots))
        if step.mark("STATE"):
            self.loose += phrases
            return
        waiting = Action("", "", phrases=phrases, manners=roles.manners_of(step))
        waiting = roles.attach(waiting, step.attached, self.lexicon)
        self._waiting = roles.joined(waiting, self._waiting)

    def _append(self, action: Action) -> None:
        before, target = self._before, action.first(Role.TARGET)
        earlier = before.first(Role.TARGET)
        same = not target or target.pronoun or (earlier and earlier.head == target.head)
        blow = before.intent in ("attack", "force", "throw", "grapple", "cast")
        bare = not target or target.head.isdigit()  # `… and hits for 6`
        again = bare and before.intent == action.intent == "attack" and not action.first(Role.TOOL)
        if again or (same and blow and action.lemma in self.lexicon.results):
            return  # a claimed result counts for nothing
        if target and target.pronoun and earlier and self._stands_for(target, earlier):
            meant = replace(target, antecedent=earlier.antecedent or earlier.head)
            action = replace(
                action, phrases=tuple(meant if x is target else x for x in action.phrases)
            )
        readied = earlier if before.method in ("get", "wield") else None
        uses = action.intent in ("attack", "force") or action.method == "wipe"
        if readied and uses and not action.first(Role.TOOL) and not (target and target.pronoun):
            tool = replace(readied, role=Role.TOOL, implied=True)
            action = replace(action, phrases=(*action.phrases, tool))
        if before.speech and action.intent == "talk" and not before.verb:
            self.actions.pop()  # `"Run," I whisper`
            words = " ".join(filter(None, (before.speech, action.speech)))
            action = roles.spoken(action, words, "", self.lexicon)
        self.actions.append(action)

    def _stands_for(self, pronoun: Phrase, noun: Phrase) -> bool:
        if noun.pronoun and not noun.antecedent:
            return False
        if self.lexicon.lang == "en":
            return pronoun.pronoun in ("it", "they") and not noun.preposition
        wanted = {"he": ("masc", "neut"), "she": ("femn",), "they": ("plur",)}
        parses = russian_parses(fold(noun.antecedent or noun.head))
        fits = any(mark in x.tag for x in parses for mark in wanted.get(pronoun.pronoun or "", ()))
        return (fits or not parses) and not noun.preposition

    def _say(self, words: str) -> None:
        before = self._before
        if before.intent in SPEAKING:
            said = f"{before.speech} {words}" if before.speech else words
            self.actions[-1] = roles.spoken(before, said, "", self.lexicon)
        else:
            self.actions.append(roles.spoken(Action("talk", "say"), words, "", self.lexicon))

    def _addressed(self, at: int) -> Action:
        """Words and blows with no target are for whoever the hero turns to."""
        action = self.actions[at]
        speaking = action.intent in SPEAKING
        target = action.first(Role.TARGET)
        about = action.aim and action.aim.first(Role.TARGET)
        about = about or (action.first(Role.MENTION) if action.intent in _WONDERING else None)
        if not target and about and not action.speech:  # `check where the tracks lead`
            implied = replace(about, role=Role.TARGET, implied=True)
            return replace(action, phrases=(implied, *action.phrases))
        if target or not (speaking or action.intent in ("attack", "grapple")):
            return action
        others = [*reversed(self.actions[:at]), *(self.actions[at + 1 :] if speaking else ())]
        facing = (*_FACING, *SPEAKING) if speaking else (*_FACING, "attack", "grapple")
        faced = [x for each in others if each.intent in facing for x in each.all(Role.TARGET)]
        faced = [
            x for x in faced if x.pronoun != "me" and self.lexicon.body.isdisjoint(lemmas(x.head))
        ]
        people = [x for x in faced if x.head.istitle() or x.pronoun in ("he", "she")]
        for phrase in (people or faced)[:1]:
            return replace(action, phrases=(replace(phrase, implied=True), *action.phrases))
        return action
