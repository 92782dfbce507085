"""Joining a line's steps into a chain of actions."""

from collections.abc import Sequence

from sixrealms.language import roles
from sixrealms.language.clauses import Clause
from sixrealms.language.doubting import doubted
from sixrealms.language.facing import addressed
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.stages import NO_DEED, Context, Line, Step, first
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.tools import in_hand
from sixrealms.language.weighing import TRIFLING, weight
from sixrealms.language.words import plain_words
from sixrealms.structs import replace

_HANDLING = ("take", "equip", "steal", "craft", "open", "close", "use", "trade", "search", "put")

_BLOWS = ("attack", "force", "throw", "grapple", "cast")


def _unspoken(clause: Clause) -> list[str]:
    said = {
        x
        for tag in clause.marks
        if tag.terminal in ("SPEECH", "CONTENT")
        for x in plain_words(tag.text)
    }
    return [word for word in clause.words if word not in said]


def _first_choices(steps: Sequence[Clause], lexicon: Lexicon) -> Sequence[Clause]:
    """`Open it or break it` is one deed. After a proviso, `or` says what to do otherwise."""
    for at, step in enumerate(steps):
        if any(x.link == "condition" for x in step.attached):
            break
        rivals = at and step.mark("VERB") and steps[at - 1].mark("VERB")
        if rivals and step.opener in lexicon.things["alternatives"]:
            return _first_choices([*steps[:at], *steps[at + 1 :]], lexicon)
    return steps


class Chain:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.actions: list[Deed] = []
        self.loose: list[Phrase] = []
        self._language = language(lexicon.lang)
        self._rules = self._language.rules
        self._subject = ""
        self._remarks = 0  # steps that only tell how things are
        self._words: list[str] = []  # outside speech
        self._refrained: Deed | None = None
        self._waiting = NO_DEED  # phrases that came before their verb

    @property
    def _before(self) -> Deed:
        return self.actions[-1] if self.actions else NO_DEED

    def add_sentence(self, steps: Sequence[Clause], asking: bool) -> None:
        # The subject carries over only to a verb that agrees with it: `Ivo nods... then leaves`.
        verb = steps[0].mark("VERB") if steps else None
        if not (verb and verb.verb and verb.text == f"{verb.verb.lemma}s"):
            self._subject = ""
        stating = any(step.mark("STATE") for step in steps)
        for clause in _first_choices(steps, self.lexicon):
            subject = clause.mark("SUBJECT")
            self._subject = subject.text if subject else self._subject
            context = Context(asking, self._subject, self._held(), tuple(self.actions), stating)
            self._words += (x for each in (clause, *clause.attached) for x in _unspoken(each))
            self._add(Step(clause, self.lexicon, context))
        unread = all(action.intent == "unknown" for action in self.actions)
        if asking and unread and any(rule(steps) for rule in self._rules.questions):
            self.actions.append(Deed("question", "ask"))

    def add_skill(self, skill: Sequence[Sense]) -> None:
        """`Brenna edges forward. Stealth +4` sneaks, though no verb says so."""
        hinted = [sense.intent for sense in skill]
        shown = (x.intent in hinted or weight(x, self.lexicon) > TRIFLING for x in self.actions)
        if not skill or not self.actions or any(shown):
            return
        aims = (x.aim for x in self.actions if x.aim and x.aim.intent in hinted)
        faced = [replace(y, implied=True) for x in self.actions for y in x.all(Role.TARGET)]
        named = Deed(skill[0].intent, skill[0].method, phrases=tuple(faced[-1:]))
        self.actions.append(next(aims, named))

    def finish(self) -> list[Deed]:
        slight = (any(rule(x) for rule in self._rules.slight) for x in self.actions)
        if self._remarks and all(slight):
            self.actions.clear()
        if not self.actions:
            self.loose += self._waiting.phrases
            return [self._refrained] if self._refrained else []
        self.actions[-1] = roles.joined(self.actions[-1], self._waiting)
        deeds = [addressed(self.actions, at, self.lexicon) for at in range(len(self.actions))]
        line = Line(deeds, self._words, self._remarks)
        return [doubted(deed, line, self._rules) for deed in deeds]

    def _held(self) -> Phrase | None:
        held = self._before.first(Role.TARGET) if self._before.intent in _HANDLING else None
        return held if held and not held.preposition else None

    def _add(self, step: Step) -> None:
        action = roles.action_of(step.clause, self.lexicon, step.context)
        if action:
            action = self._add_deed(action, step)
        else:
            self._add_verbless(step)
        if action and not step.clause.mark("NOT"):
            for rule in self._rules.meanwhile:
                self._append(*rule(action, step))
        self._add_quotations(action, step)

    def _add_deed(self, action: Deed, step: Step) -> Deed | None:
        """What it came to be read as, if anything."""
        for rule in self._rules.instead:
            action = rule(action, step) or action
        if any(rule(action, step) for rule in self._rules.idle):
            self._remarks += 1
            if not step.context.asking:
                return None
            self.actions.append(Deed("question", "ask", phrases=action.phrases))
            return self.actions[-1]
        if not step.clause.mark("NOT"):
            waiting, self._waiting = self._waiting, NO_DEED
            self._append(roles.joined(action, waiting))
            return action
        if any(rule(action) for rule in self._rules.denials):
            self._remarks += 1
        else:
            self._refrained = Deed("rest", "refrain", action.verb)
        self.loose += action.all(Role.TARGET)
        return action

    def _add_verbless(self, step: Step) -> None:
        """`From behind, …` and `With the rope, …` belong to the verb that comes next."""
        clause = step.clause
        phrases = tuple(roles.phrases_of(clause.slots))
        if clause.mark("STATE"):
            self._remarks += 1
            self.loose += phrases
        else:
            waiting = Deed("", "", phrases=phrases, manners=roles.manners_of(clause))
            waiting = roles.attach(waiting, clause.attached, self.lexicon)
            self._waiting = roles.joined(waiting, self._waiting)
        for rule in self._rules.beside_remarks:
            self._append(*rule(step))

    def _add_quotations(self, action: Deed | None, step: Step) -> None:
        for clause in (step.clause, *step.clause.attached):
            speech = clause.mark("SPEECH")
            if not speech or (clause is step.clause and action and action.speech):
                continue
            # `the word "shibboleth"` is cited, not said.
            cited = speech.text.isalpha() and clause.slots and not self._subject
            cited = cited or any(rule(speech.text, step) for rule in self._rules.citations)
            if action or not cited:
                self._say(speech.text)

    def _append(self, *actions: Deed) -> None:
        for action in actions:
            if self._claims_result(action):
                continue
            action, before = self._with_tool(self._with_antecedents(action)), self._before
            if before.speech and action.intent == "talk" and not before.verb:
                self.actions.pop()  # `"Run," I whisper`
                words = " ".join(filter(None, (before.speech, action.speech)))
                action = roles.spoken(action, words, "", self.lexicon)
            self.actions.append(action)

    def _claims_result(self, action: Deed) -> bool:
        """After a blow, `…and hits for 6` and `…and kills it` add nothing: the dice decide."""
        before, target = self._before, action.first(Role.TARGET)
        bare = (not target or target.head.isdigit()) and not action.first(Role.TOOL)
        if bare and before.intent == action.intent == "attack":
            return True
        earlier = before.first(Role.TARGET)
        same = not target or target.pronoun or (earlier and earlier.head == target.head)
        return bool(same) and before.intent in _BLOWS and action.lemma in self.lexicon.results

    def _with_antecedents(self, action: Deed) -> Deed:
        """Pronouns that stand for the target of the step before."""
        noun = self._before.first(Role.TARGET)
        if not noun:
            return action
        target, tool = action.first(Role.TARGET), action.first(Role.TOOL)
        meant = [tool] if tool and tool.pronoun == "it" and in_hand(self.actions) else []
        if target and target.pronoun and (noun.antecedent or not noun.pronoun):
            meant += [target] if self._language.stands_for(target, noun, self._before) else []
        head = noun.antecedent or noun.head
        phrases = (replace(x, antecedent=head) if x in meant else x for x in action.phrases)
        return replace(action, phrases=tuple(phrases)) if meant else action

    def _with_tool(self, action: Deed) -> Deed:
        target = action.first(Role.TARGET)
        if action.first(Role.TOOL) or (target and target.pronoun):
            return action
        if not (tool := first(rule(action, self.actions) for rule in self._rules.tools)):
            return action
        return replace(
            action, phrases=(*action.phrases, replace(tool, role=Role.TOOL, implied=True))
        )

    def _say(self, words: str) -> None:
        before = self._before
        if before.intent in SPEAKING:
            said = f"{before.speech} {words}" if before.speech else words
            self.actions[-1] = roles.spoken(before, said, "", self.lexicon)
        else:
            self.actions.append(roles.spoken(Deed("talk", "say"), words, "", self.lexicon))
