"""Joining a line's steps into a chain of actions, and finding the one that it leads up to."""

from collections.abc import Sequence
from dataclasses import replace

from sixrealms.language import roles
from sixrealms.language.clauses import Clause
from sixrealms.language.english.kinds import is_listed, is_person
from sixrealms.language.facing import addressed
from sixrealms.language.forms import russian_parses
from sixrealms.language.idle import asks_rules, denies, is_figurative, is_slight
from sixrealms.language.lesser import beside_state, meanwhile, purposed
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.objects import Context
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.weighing import NEED_A_THING, TRIFLING, weight
from sixrealms.language.words import fold

_HANDLING = ("take", "equip", "steal", "craft", "open", "close", "use", "trade", "search", "put")


def _asks_leave(steps: Sequence[Clause]) -> bool:
    """`Can I try again?` names no act, but still asks."""
    return any(step.mark("SUBJECT") and not step.slots for step in steps)


class Chain:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.actions: list[Deed] = []
        self.loose: list[Phrase] = []
        self._subject = ""
        self._remarks = False  # some of the line only tells how things are
        self._stating = False  # and so does some of the sentence in hand
        self._refrained: Deed | None = None
        self._waiting = Deed("", "")  # what came before its verb

    @property
    def _before(self) -> Deed:
        return self.actions[-1] if self.actions else Deed("", "")

    def add_sentence(self, steps: Sequence[Clause], asking: bool) -> None:
        # `Ivo nods... then leaves`
        verb = steps[0].mark("VERB") if steps else None
        if not (verb and verb.verb and verb.text == f"{verb.verb.lemma}s"):
            self._subject = ""
        self._stating = any(step.mark("STATE") for step in steps)
        for step in steps:
            self._add(step, asking)
        unread = all(action.intent == "unknown" for action in self.actions)
        if asking and unread and self.lexicon.lang == "en" and _asks_leave(steps):
            self.actions.append(Deed("question", "ask"))

    def _add(self, step: Clause, asking: bool) -> None:
        subject = step.mark("SUBJECT")
        self._subject = subject.text if subject else self._subject
        held = self._before.first(Role.TARGET) if self._before.intent in _HANDLING else None
        held = held if held and not held.preposition else None
        context = Context(asking, self._subject, held)
        action = roles.action_of(step, self.lexicon, context)
        action = action and purposed(self._as_said(action), self.lexicon)
        self._remarks = self._remarks or bool(step.mark("STATE") and not action)
        if action and (
            is_figurative(action, self.lexicon) or (asking and asks_rules(action, self.lexicon))
        ):
            self._remarks = True
            action = Deed("question", "ask", phrases=action.phrases) if asking else None
            self.actions += [action] if action else []
        elif action is None:
            self._verbless(step)
            for doing in beside_state(step, self.lexicon, context):
                self._append(doing)
        elif step.mark("NOT"):
            if denies(action, self.lexicon):
                self._remarks = True
            else:
                self._refrained = Deed("rest", "refrain", action.verb)
            self.loose += action.all(Role.TARGET)
        else:
            waiting, self._waiting = self._waiting, Deed("", "")
            self._append(roles.joined(action, waiting))
        if action and not step.mark("NOT"):
            for doing in meanwhile(action, step, self.lexicon, context):
                self._append(doing)
        for clause in (step, *step.attached):
            speech = clause.mark("SPEECH")
            # `the word "shibboleth"` is cited, not said.
            cited = speech and speech.text.isalpha() and clause.slots and not self._subject
            cited = cited or (speech and self._is_mention(speech.text))
            if (
                speech
                and not (cited and not action)
                and not (clause is step and action and action.speech)
            ):
                self._say(speech.text)

    def _as_said(self, action: Deed) -> Deed:
        """After `"Not yet,"`, a verb with nothing to handle only says so: `offers Ivo`."""
        before, target = self._before, action.first(Role.TARGET)
        tagged = not before.verb and (before.speech or "").endswith(",")
        handles = action.intent in (*NEED_A_THING, "throw", "attack", "defend", "unknown")
        if self.lexicon.lang != "en" or not (tagged and handles):
            return action
        inverted = target and not action.subject and is_person(target)
        if target and not inverted:
            return action
        return Deed("talk", "say", action.verb, action.lemma, subject=action.subject)

    def _is_mention(self, words: str) -> bool:
        """`It should accept "use key"`: a few bare words inside a remark."""
        bare = words.islower() and len(words.split()) < 4 and words[-1].isalpha()
        return self.lexicon.lang == "en" and bare and self._stating and not self._subject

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
        if self._remarks and all(is_slight(action, self.lexicon) for action in self.actions):
            self.actions.clear()
        if not self.actions:
            self.loose += self._waiting.phrases
            return [self._refrained] if self._refrained else []
        self.actions[-1] = roles.joined(self.actions[-1], self._waiting)
        return [addressed(self.actions, at, self.lexicon) for at in range(len(self.actions))]

    def _verbless(self, step: Clause) -> None:
        """`From behind, …` and `With the rope, …` belong to the verb that comes next."""
        phrases = tuple(roles.phrases_of(step.slots))
        if step.mark("STATE"):
            self.loose += phrases
            return
        waiting = Deed("", "", phrases=phrases, manners=roles.manners_of(step))
        waiting = roles.attach(waiting, step.attached, self.lexicon)
        self._waiting = roles.joined(waiting, self._waiting)

    def _append(self, action: Deed) -> None:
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
        tool = action.first(Role.TOOL)
        if tool and tool.pronoun == "it" and earlier and before.method in ("get", "wield"):
            meant = replace(tool, antecedent=earlier.antecedent or earlier.head)
            action = replace(
                action, phrases=tuple(meant if x is tool else x for x in action.phrases)
            )
        readied = earlier if before.method in ("get", "wield") else self._weapon_for(action)
        uses = action.intent in ("attack", "force") or action.method == "wipe"
        kit = readied and readied.possessive and self.lexicon.lang == "en"
        uses = uses or bool(
            kit and action.method in ("repair", "pick", "treat", "dig", "write", "bind")
        )
        if readied and uses and not action.first(Role.TOOL) and not (target and target.pronoun):
            tool = replace(readied, role=Role.TOOL, implied=True)
            action = replace(action, phrases=(*action.phrases, tool))
        if before.speech and action.intent == "talk" and not before.verb:
            self.actions.pop()  # `"Run," I whisper`
            words = " ".join(filter(None, (before.speech, action.speech)))
            action = roles.spoken(action, words, "", self.lexicon)
        self.actions.append(action)

    def _weapon_for(self, blow: Deed) -> Phrase | None:
        """`Hesper loads her crossbow, kneels and fires`."""
        if self.lexicon.lang != "en" or blow.intent != "attack" or blow.method == "punch":
            return None
        for action in reversed(self.actions):
            if action.intent in ("put", "give", "throw") or action.method == "sheathe":
                break
            held = action.method in ("get", "wield", "reload")
            weapon = action.first(Role.TARGET if held else Role.TOOL)
            if weapon and is_listed(weapon, "weapons", self.lexicon) and weapon.possessive:
                return weapon if held or action.intent in ("attack", "grapple") else None
        return None

    def _stands_for(self, pronoun: Phrase, noun: Phrase) -> bool:
        if noun.pronoun and not noun.antecedent:
            return False
        if self.lexicon.lang == "en":
            limb = noun.possessive and is_listed(noun, "body", self.lexicon)
            apart = limb or pronoun.preposition == "at" or self._before.intent == "cast"
            return pronoun.pronoun in ("it", "they") and not (noun.preposition or apart)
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
            self.actions.append(roles.spoken(Deed("talk", "say"), words, "", self.lexicon))
