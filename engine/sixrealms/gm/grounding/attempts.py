"""Tying an action's words to things."""

from dataclasses import replace

from sixrealms.gm.deeds import rounds
from sixrealms.gm.grounding import cues, fighters
from sixrealms.gm.grounding.referents import AT_CREATURES, MOVING, NEED_NO_THING, TALKING, Referents
from sixrealms.judge.attempt import Attempt
from sixrealms.language.forms import lemmas, noun_forms
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_ON_THE_WAY = ("along", "behind", "over", "under")


class Bound:
    """One action, as an attempt, with what became of the words that named nothing."""

    def __init__(self, action: Deed, referents: Referents, line: str = "") -> None:
        self._line = line
        self._referents, self._finder, self._world = referents, referents.finder, referents.world
        self.action = self._pocketed(self._split_recipient(action))
        self.lost: Phrase | None = None  # a target that isn't here
        self.lacking: Phrase | None = None  # a tool that isn't here
        self.unused: list[str] = []
        self._roles: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self._claims: list[Message] = []
        self._making: str | None = None
        # Pronouns last, so that `give it the bone` doesn't take `it` for the bone.
        for phrase in sorted(self.action.phrases, key=lambda phrase: bool(phrase.pronoun)):
            if phrase.role is not Role.WITHOUT:
                self._bind(phrase)
        self._cues = cues.of_action(self.action, self._finder, line, self._target_words())
        self._pass_over_cues()
        if self.action.method == "buy":  # its words are for what is on sale, not what is here
            self.unused, self._claims = [], []
        self._pass_over_figure_of_speech()
        self.attempt = self._attempt()

    def _split_recipient(self, action: Deed) -> Deed:
        """`give mule apple` reads as one phrase, until the mule turns out to be here."""
        target, finder = action.first(Role.TARGET), self._finder
        if action.intent not in ("give", "trade", "throw") or action.first(Role.TO) or not target:
            return action
        for who in (Phrase(word, word, role=Role.TO) for word in target.modifiers):
            if finder.creatures(who, loosely=True):
                return replace(action, phrases=(*action.phrases, who))
        return action

    def _pocketed(self, action: Deed) -> Deed:
        """To put a thing in a pocket is to keep it, though no pocket is among the things."""
        finder = self._finder
        for place in (
            (*action.all(Role.TO), *action.all(Role.VIA)) if action.intent == "put" else ()
        ):
            own = not place.owners and place.possessive in ("", "my")
            pocket = not lemmas(place.head).isdisjoint(lexicon(finder.lang).table["pockets"])
            if own and pocket and not finder.find(place, finder.within_reach(), loosely=True):
                rest = tuple(each for each in action.phrases if each is not place)
                return replace(action, intent="take", method="get", phrases=rest)
        return action

    def _bind(self, phrase: Phrase) -> None:
        action, finder = self.action, self._finder
        if phrase.implied and not self._plausible(phrase):
            return
        if action.intent in TALKING:
            self._raise_topics(phrase)
        thing = self._referents.thing(action, phrase, self._roles.values())
        if not thing and phrase.role is Role.TOPIC and action.method == "ask":
            asked = fold(phrase.head) in lexicon(finder.lang).table["the_asked"]
            thing = self._roles.get("target") if asked else None
        for owner in phrase.owners:  # unless it is part of the name: `the Chamber of Weights`
            if not thing or not finder.words.score(
                self._world.things[thing], noun_forms(owner.head)
            ):
                self._bind(replace(owner, role=Role.MENTION))
        if thing is None:
            self._miss(phrase)
            return
        self._words.setdefault(thing, phrase.head if phrase.text[:1] == "#" else phrase.text)
        if phrase.role is not Role.MENTION:
            self._roles.setdefault(phrase.role.value, thing)
        for word in phrase.modifiers:
            if finder.words.traits_for(word) and not finder.describes(word, thing):
                self._claims.append(say("claim.thing", thing=Named(thing), words=word))

    def _plausible(self, phrase: Phrase) -> bool:
        """A phrase carried over from another step is kept only if it fits this one."""
        if phrase.role is Role.TARGET and self.action.intent in AT_CREATURES:
            return bool(self._finder.creatures(phrase))
        return bool(self._finder.find(phrase, self._finder.within_reach()))

    def _raise_topics(self, phrase: Phrase) -> None:
        finder = self._finder
        addressee = phrase.role is Role.TARGET and finder.creatures(Phrase(phrase.head, ""))
        for topic in () if addressee or phrase.pronoun else finder.topics(phrase):
            self._words.setdefault(topic, phrase.text)

    def _miss(self, phrase: Phrase) -> None:
        finder, intent = self._finder, self.action.intent
        if phrase.pronoun or phrase.in_speech:
            return
        real = finder.names_something(phrase.head)
        if phrase.role is Role.TARGET and intent in SPEAKING and not real:
            self._bind(replace(phrase, role=Role.TOPIC))  # `ask the way`
        elif phrase.role is Role.TARGET and intent == "craft":
            self._making = finder.makeable(phrase)
        elif phrase.role is Role.TARGET and intent not in NEED_NO_THING:
            self.lost = self.lost or phrase
        elif real and phrase.role is Role.TO and intent == "give":
            self.lost = self.lost or phrase  # or the gift would go to whoever is nearest
        elif real and phrase.role in (Role.TOOL, Role.VIA) and intent not in TALKING:
            self.lacking = phrase
            self._claims.append(say("claim.missing", words=phrase.text))
        elif intent not in TALKING and not finder.is_body_part(phrase.head):
            self.unused.append(phrase.text)

    def _target_words(self) -> list[str]:
        target = self._roles.get("target")
        return plain_words(self._words[target]) if target else []

    def _pass_over_cues(self) -> None:
        """`The head` and `a fireball` name no thing, and haven't gone unused."""
        words = set(self._cues.values())
        self.unused = [text for text in self.unused if words.isdisjoint(plain_words(text))]
        if self.lost and self.lost.head in words:
            self.lost = None
        if self.lacking and not words.isdisjoint(plain_words(self.lacking.text)):
            self.lacking, self._claims = None, []

    def _kinds(self) -> tuple[str, ...]:
        """What is asked for, whether or not one is here already."""
        intent, target = self.action.intent, self._roles.get("target")
        vague = (
            self.lost or intent == "craft" or target == self._world.here
        )  # «небеса» is a word for the sky too
        unsure = intent in ("give", "take") and any(x.modifiers for x in self.action.phrases)
        asked = unsure or (intent == "give" and "to" not in self._roles)
        if intent not in ("trade", "talk", "persuade", "cast") and not vague and not asked:
            return ()
        hearers = [
            x
            for x in self._words
            if x == self._roles.get("source")
            or (x == target and self._world.is_(x, "person") and intent != "cast")
        ]
        bound = [word for each in hearers for word in plain_words(self._words[each])]
        kinds = cues.kinds_named(self.action, self._finder, bound)
        at_hand = intent == "take" and target and kinds and self._world.is_(target, kinds[0])
        return () if at_hand else kinds

    def _hands(self, manners: dict[str, str]) -> None:
        if "paired" in manners and len(arms := rounds.pair(self.action, self._world)) > 1:
            self._roles["tool"] = arms["off-hand" in manners]

    def _pass_over_figure_of_speech(self) -> None:
        """In `stride into the night` and `kill the vermin`, the act is plain without its noun."""
        lost, intent = self.lost, self.action.intent
        if not lost:
            return
        # `Up the creaking steps` and `out over the threshold` say which way without their nouns.
        plain = self.action.direction or self.action.method == "leave"
        on_the_way = intent == "go" and plain and lost.preposition in _ON_THE_WAY
        if self._finder.names_something(lost.head) and not on_the_way:
            return
        others = [self._roles[role] for role in ("to", "via", "source") if role in self._roles]
        foes = [x for x in self._world.around(known=True) if self._world.is_(x, "hostile")]
        directed = self.action.direction or self.action.particles or others
        aimed = (intent in AT_CREATURES and (others or foes)) or (intent == "assist" and others)
        if on_the_way or (intent in MOVING and directed) or aimed:
            self._roles |= {"target": others[0]} if others else {}
            self.unused.append(lost.text)
            self.lost = None

    def _attempt(self) -> Attempt:
        action, world, finder = self.action, self._world, self._finder
        target, manners = action.first(Role.TARGET), self._manners()
        aims = [x for x in action.phrases if x is target or (target and target.text in self.unused)]
        heading = {action.direction or "", *(x.preposition for x in aims), *action.particles}
        way = world.exits().get(action.direction or self._slope())
        if way and "cells" not in manners and action.intent in (*MOVING, "observe", "open"):
            self._roles.setdefault("target", way)
            if action.intent == "go" and target and target.preposition == "under":
                self._roles["target"] = way  # `north, under the trees`
        last = [thing for thing in self._referents.memory.focus if finder.table.in_sight(thing)]
        if action.intent in (*AT_CREATURES, "cast", "throw") and (against := foes(world)):
            last = [fighters.pick(finder, last, action, plain_words(self._line), against)]
        shunned = [
            x for each in action.all(Role.WITHOUT) for x in finder.find(each, world.carried())
        ]
        self._hands(manners)
        kinds = self._kinds()
        if kinds and action.intent == "cast":
            self.unused = []  # a rite's words say what it is for
        return Attempt(
            action.intent,
            action.method,
            self._roles | ({"last": last[0]} if last else {}),
            tuple(self._words),
            manners,
            frozenset(heading | (manners.keys() & {"behind"})),
            self._words,
            action.speech,
            verbs=frozenset(
                id
                for id, (_, words) in finder.table.content.verbs.items()
                if any(not lemmas(word).isdisjoint(words) for word in plain_words(action.verb))
            ),
            false_claims=tuple(self._claims),
            shunned=tuple(shunned),
            making=self._making,
            kinds=kinds,
            named=finder.table.content.tags_of(kinds[0]) if kinds else frozenset(),
        )

    def _slope(self) -> str:
        """`Climb down` and `descend` name no direction, but mean one."""
        action = self.action
        if action.first(Role.TARGET) or self._world.related(HERO, "atop") or foes(self._world):
            return ""
        said = (x for x in action.particles if action.method == "climb" and x in ("up", "down"))
        return str(next(said, lexicon(self._finder.lang).table["slopes"].get(action.lemma, "")))

    def _manners(self) -> dict[str, str]:
        action, manners = self.action, dict(self._cues)
        if action.method in lexicon(self._finder.lang).manner_kinds:  # `make a wild attack`
            manners[action.method] = action.verb
        for manner in reversed(action.manners):
            if manner.kind != "claim":
                manners[manner.kind] = manner.text
            elif self._finder.words.traits_for(manner.text) - self._world.tags(HERO):
                self._claims.append(say("claim.hero", words=manner.text))
        for phrase in action.phrases:  # `from behind him`
            behind = phrase.preposition == "behind" and phrase.role is not Role.TARGET
            if behind and (phrase.pronoun or self._finder.creatures(phrase)):
                manners["behind"] = phrase.text
        if action.speech and action.tone:
            manners |= {"speech": action.speech, action.tone: action.speech}
        elif topic := action.first(Role.TOPIC):
            manners["query"] = topic.text
        said = action.speech or " ".join(x.text for x in action.all(Role.TOPIC))
        if not lexicon(self._finder.lang).denials.isdisjoint(map(fold, plain_words(said))):
            manners["denial"] = said
        return manners | ({"making": ""} if self._making else {})
