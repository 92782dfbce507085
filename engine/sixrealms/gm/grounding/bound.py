"""Tying a deed's words to things."""

from collections.abc import Collection
from itertools import takewhile

from sixrealms.gm.grounding import amounts, blows, codes, cues, fighters, handling, scenery
from sixrealms.gm.grounding.intents import AT_CREATURES, MOVING, NEED_NO_THING, TALKING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.judge.attempt import Attempt
from sixrealms.language import patterns
from sixrealms.language.forms import among, lemmas, noun_forms
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_ON_THE_WAY = ("along", "behind", "over", "under")
_INTO = ("in", "into", "inside", "on", "onto")


class Bound:
    """One deed, as an attempt, with what became of the words that named nothing."""

    def __init__(self, action: Deed, referents: Referents) -> None:
        self._referents, self._finder, self._world = referents, referents.finder, referents.world
        self.action = self._pocketed(self._split_recipient(action))
        self.lost: Phrase | None = None  # a target that isn't here
        self.lacking: Phrase | None = None  # a tool that isn't here
        self._unused: list[Phrase] = []
        self._roles: dict[str, str] = {} if referents.actor == HERO else {"actor": referents.actor}
        self._named: dict[str, Phrase] = {}
        self._claims: list[Message] = []
        self._making: str | None = None
        # Pronouns last, so that `give it the bone` doesn't take `it` for the bone.
        for phrase in sorted(self.action.phrases, key=lambda phrase: bool(phrase.pronoun)):
            if phrase.role is not Role.WITHOUT:
                self._bind(phrase)
        if into := fighters.shoved_into(self._finder, self.action, self._roles):
            self._roles["to"], self._unused, self.lacking = into, [], None
        self._cues = cues.of(self.action, self._finder, self._words_for(self._roles.get("target")))
        self._pass_over_cues()
        if self.action.method == "buy":  # its words are for what is on sale, not what is here
            self._unused, self._claims = [], []
        self._pass_over_figure_of_speech()
        self.attempt = self._attempt()

    @property
    def unused(self) -> list[str]:
        """Words for a real thing that found no use. The rest were only colour."""
        real = self._finder.names_something
        open_air = frozenset(patterns.table(self._finder.lang)["open_air"])
        nouns = (x for x in self._unused if not among(x, open_air))
        return [x.text for x in nouns if real(x.head) and not self._changes_nothing(x)]

    def _changes_nothing(self, phrase: Phrase) -> bool:
        """What a thing is handled for, once the thing itself is known."""
        if "target" not in self._roles or self.action.intent not in ("take", "give", "put"):
            return False
        return (
            phrase.role is Role.MENTION and phrase.preposition == "for" and not phrase.in_exchange
        )

    def account_for(self, words: Collection[str]) -> None:
        """Another step has a use for these."""
        self._unused = [phrase for phrase in self._unused if phrase.head not in words]

    def excuse(self) -> None:
        """The deed is told back whole, so none of its words has gone unused."""
        self._unused, self.lost, self.lacking = [], None, None

    def _split_recipient(self, action: Deed) -> Deed:
        """`give mule apple` reads as one phrase, until the mule turns out to be here."""
        target, finder = action.first(Role.TARGET), self._finder
        if action.intent not in ("give", "trade", "throw") or action.first(Role.TO) or not target:
            return action
        before = takewhile(lambda word: word != target.head, action.words[1:])
        for who in (Phrase(word, word, role=Role.TO) for word in (*target.modifiers, *before)):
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
        self._named.setdefault(thing, phrase)
        if phrase.role is not Role.MENTION:
            self._roles.setdefault(phrase.role.value, thing)
        for word in phrase.modifiers:
            untrue = finder.words.traits_for(word) and not finder.describes(word, thing)
            if untrue and not self._is_only_a_manner_of_speaking(word, phrase):
                self._claims.append(say("claim.thing", thing=Named(thing), words=word))

    def _is_only_a_manner_of_speaking(self, word: str, phrase: Phrase) -> bool:
        """It is the prose's own word, or is said of a part of someone, or means `my own`."""
        finder = self._finder
        own = among(Phrase(word, word), frozenset(lexicon(finder.lang).things["ones_own"]))
        return (
            own
            or finder.is_body_part(phrase.head)
            or scenery.says_of(self._referents, word, phrase.head)
        )

    def _plausible(self, phrase: Phrase) -> bool:
        """A phrase carried over from another step is kept only if it fits this one."""
        if phrase.role is Role.TARGET and self.action.intent in AT_CREATURES:
            return bool(self._finder.creatures(phrase))
        return bool(self._finder.find(phrase, self._finder.within_reach()))

    def _raise_topics(self, phrase: Phrase) -> None:
        finder = self._finder
        addressee = phrase.role is Role.TARGET and finder.creatures(Phrase(phrase.head, ""))
        for topic in () if addressee or phrase.pronoun else finder.topics(phrase):
            self._named.setdefault(topic, phrase)

    def _miss(self, phrase: Phrase) -> None:
        finder, intent = self._finder, self.action.intent
        if phrase.pronoun or phrase.in_speech:
            return
        someone = self.action.method != "ask" and finder.is_a_known_name(phrase)
        real = someone or finder.names_something(phrase.head)
        if someone and phrase.role is Role.VIA:
            return  # a candle for the dead doesn't claim that they are here
        if phrase.role is Role.TARGET and intent in SPEAKING and not real:
            self._bind(replace(phrase, role=Role.TOPIC))  # `ask the way`
        elif phrase.role is Role.TARGET and intent == "craft":
            self._making = finder.makeable(phrase)
        elif phrase.role is Role.TARGET and intent not in NEED_NO_THING:
            self.lost = self.lost or phrase
        else:
            self._miss_a_lesser_part(phrase, someone, real)

    def _miss_a_lesser_part(self, phrase: Phrase, someone: bool, real: bool) -> None:
        """A missing recipient or tool matters. Most else is only noted as unused."""
        finder, intent = self._finder, self.action.intent
        if real and self._is_where_it_goes(phrase):
            self.lost = self.lost or phrase
        elif intent == "go" and phrase.preposition == "behind" and "target" in self._roles:
            return  # «иду в город за деньгами» says what for, and claims nothing
        elif real and phrase.role in (Role.TOOL, Role.VIA) and intent not in TALKING:
            self.lacking = phrase
            self._claims.append(say("claim.missing", words=phrase.text))
        elif someone and "mourning" in self.action.cued():
            return
        elif intent not in TALKING and not finder.is_body_part(phrase.head):
            self._unused.append(phrase)

    def _is_where_it_goes(self, phrase: Phrase) -> bool:
        """Without this, a gift would go to whoever is nearest, and a part on the floor."""
        intent, finder = self.action.intent, self._finder
        if intent == "put" and phrase.role in (Role.TO, Role.VIA):
            return phrase.preposition in _INTO and not finder.is_body_part(phrase.head)
        at_someone = intent == "throw" and finder.is_a_word_for_someone(phrase.head)
        meant = intent == "give" or (at_someone and not foes(self._world))
        return meant and phrase.role is Role.TO

    def _words_for(self, *things: str | None) -> list[str]:
        return [word for x in things if x in self._named for word in self._named[x].words]

    def _pass_over_cues(self) -> None:
        """`The head` and `a fireball` name no thing, and haven't gone unused."""
        words = set(self._cues.values())
        self._unused = [phrase for phrase in self._unused if words.isdisjoint(phrase.words)]
        if self.lost and self.lost.head in words:
            self.lost = None
        if self.lacking and not words.isdisjoint(self.lacking.words):
            self.lacking, self._claims = None, []

    def _asks_for_a_kind(self) -> bool:
        intent = self.action.intent
        vague = self.lost or self._roles.get("target") == self._world.here
        unsure = intent in ("give", "take") and any(x.modifiers for x in self.action.phrases)
        unsure = unsure or (intent == "give" and "to" not in self._roles)
        return bool(vague or unsure) or intent in ("trade", "talk", "persuade", "cast", "craft")

    def _kinds(self) -> tuple[str, ...]:
        """What is asked for, whether or not one is here already."""
        if not self._asks_for_a_kind():
            return handling.kinds_by_name(self._finder, self.action, self._roles.get("target"))
        intent, target = self.action.intent, self._roles.get("target")
        hearer = target if target and self._world.is_(target, T.PERSON) and intent != "cast" else ""
        bound = self._words_for(self._roles.get("source"), hearer)
        kinds = cues.kinds_named(self.action, self._finder, bound)
        at_hand = intent == "take" and target and kinds and self._world.is_(target, kinds[0])
        return () if at_hand else kinds

    def _pass_over_figure_of_speech(self) -> None:
        """In `stride into the night` and `kill the vermin`, the act is plain without its noun."""
        if not (lost := self.lost):
            return
        others = [self._roles[role] for role in ("to", "via", "source") if role in self._roles]
        if self.action.intent in MOVING:  # `with my sword in hand` is nowhere to go
            others = [x for x in others if HERO not in self._world.holders(x)]
        figurative = not self._finder.names_something(lost.head) and self._is_plain(others)
        if figurative or self._is_on_the_way(lost):
            self._roles |= {"target": others[0]} if others else {}
            self._unused.append(lost)
            self.lost = None

    def _is_on_the_way(self, lost: Phrase) -> bool:
        """`Out over the threshold` says which way without its noun."""
        action = self.action
        plain = action.direction or action.method == "leave"
        open_air = patterns.table(self._finder.lang)["open_air"]
        if action.intent == "go" and action.method == "leave" and among(lost, frozenset(open_air)):
            return True
        return action.intent == "go" and bool(plain) and lost.preposition in _ON_THE_WAY

    def _is_plain(self, others: list[str]) -> bool:
        action, world = self.action, self._world
        if action.intent in MOVING:
            return bool(action.direction or action.particles or others)
        hostile = any(world.is_(x, T.HOSTILE) for x in world.around(known=True))
        aimed = action.intent in AT_CREATURES and (others or hostile)
        return bool(aimed or (action.intent in ("assist", "observe") and others))

    def _take_the_way(self, manners: dict[str, str]) -> None:
        """A direction stands for the exit that lies in it."""
        action, target = self.action, self.action.first(Role.TARGET)
        way = self._world.exits().get(action.direction or self._slope())
        if way and "cells" not in manners and action.intent in (*MOVING, "observe", "open"):
            self._roles.setdefault("target", way)
            if action.intent == "go" and target and target.preposition in ("under", "with"):
                self._roles["target"] = way  # `north, under the trees`; `upstairs with it`

    def _look_at_what_is_named(self) -> None:
        """`Check whether the gate is locked` looks at the gate."""
        action, roles = self.action, self._roles
        aimed = any(not x.implied for x in action.all(Role.TARGET)) or action.direction
        if action.intent == "observe" and "target" not in roles and not aimed:
            named = (x for word in action.words for x in self._finder.named_by(word))
            if thing := next((x for x in named if x not in roles.values()), None):
                roles["target"] = thing

    def _last(self) -> dict[str, str]:
        """What was last dealt with; in a fight, the foe that the words best fit."""
        action, finder, against = self.action, self._finder, foes(self._world)
        last = [thing for thing in self._referents.memory.focus if finder.table.in_sight(thing)]
        if action.intent in (*AT_CREATURES, "cast", "throw") and against:
            last = [fighters.pick(finder, last, action, action.phrases, against)]
        return {"last": last[0]} if last else {}

    def _heading(self, manners: dict[str, str]) -> frozenset[str]:
        action, target = self.action, self.action.first(Role.TARGET)
        aims = [x for x in action.phrases if x is target or target in self._unused]
        heading = {action.direction or "", *(x.preposition for x in aims), *action.particles}
        return frozenset(heading | (manners.keys() & {"behind"}))

    def _own_verbs(self) -> frozenset[str]:
        typed = set[str]().union(*map(lemmas, self.action.verb.split()))
        verbs = self._finder.table.content.verbs.items()
        return frozenset(id for id, (_, words) in verbs if not typed.isdisjoint(words))

    def _attempt(self) -> Attempt:
        action, world, finder, manners = self.action, self._world, self._finder, self._manners()
        self._take_the_way(manners)
        self._look_at_what_is_named()
        if "paired" in manners and len(arms := blows.pair(action, world)) > 1:
            self._roles["tool"] = arms["off-hand" in manners]
        kinds, heading = self._kinds(), self._heading(manners)
        if kinds and action.intent == "cast":
            self._unused = []  # a rite's words say what it is for
        shunned = (
            x for each in action.all(Role.WITHOUT) for x in finder.find(each, world.carried())
        )
        count, singly = amounts.asked_for(action)
        cued = (n for n, x in enumerate(("two", "three", "four"), 2) if x in manners)
        return Attempt(
            action.intent,
            action.method,
            self._roles | self._last(),
            tuple(self._named),
            manners,
            heading,
            {thing: phrase.text for thing, phrase in self._named.items() if phrase.head},
            action.speech,
            verbs=self._own_verbs(),
            false_claims=tuple(self._claims),
            shunned=tuple(shunned),
            wording=action.words,
            making=self._making,
            kinds=kinds,
            named=finder.table.content.tags_of(kinds[0]) if kinds else frozenset(),
            count=next(cued, 1) if count == 1 or action.intent == "cast" else count,
            singly=singly,
            amounts=amounts.meant(finder.table, action, self._named),
            numbers=action.numbers,
            clause=(*action.words, *action.said),
            gist=action.gist,
            acts=action.acts,
            terms={
                **action.terms,
                **codes.settings_named(finder, action, self._roles.get("target")),
            },
        )

    def _slope(self) -> str:
        """`Climb down` and `descend` name no direction, but mean one."""
        action = self.action
        named = any(each.preposition != "with" for each in action.all(Role.TARGET))
        if named or self._world.related(HERO, T.ATOP) or foes(self._world):
            return ""
        ways = (lexicon(self._finder.lang).directions.whole([x]) for x in action.particles)
        said = (x for x in ways if x in ("up", "down") and action.intent in ("go", "traverse"))
        return str(next(said, lexicon(self._finder.lang).table["slopes"].get(action.lemma, "")))

    def _is_of_another(self, state: str) -> bool:
        """`While he is distracted` claims nothing for the hero."""
        finder, said = self._finder, self._referents.said
        before = said[: said.index(state)][-3:] if state in said else ()
        others = lexicon(finder.lang).things["third_persons"]
        named = (x for word in before for x in finder.named_by(word))
        return any(x.lower() in others for x in before) or any(
            x != HERO and self._world.is_(x, T.CREATURE) for x in named
        )

    def _manners(self) -> dict[str, str]:
        action, manners = self.action, dict.fromkeys(sorted(self.action.handling), "") | self._cues
        if action.method in lexicon(self._finder.lang).manner_kinds:  # `make a wild attack`
            manners[action.method] = action.verb
        for manner in reversed(action.manners):
            if manner.kind != "claim":
                manners[manner.kind] = manner.text
            elif self._is_of_another(manner.text):
                continue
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
        return manners | ({"making": ""} if self._making else {})
