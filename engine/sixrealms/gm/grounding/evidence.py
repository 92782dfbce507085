"""What a line gives the judge: its stretches tied to things, and the clues that it uses."""

from collections.abc import Iterable, Iterator, Sequence

from sixrealms.gm.deeds import readiness
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.reasons import Reason
from sixrealms.gm.grounding.setting import Setting
from sixrealms.gm.grounding.techniques import Claimed
from sixrealms.judge.appeals import openness
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.needs import HANDS_OFF
from sixrealms.language import stretches
from sixrealms.language.circumstances import is_a
from sixrealms.language.moves import Deed, Manner, Phrase, Request, Role, Stretch
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_CLUE = 2  # words in common with what the hero was told
_ARGUING = ("talk", "persuade", "deceive", "intimidate", "trade")
_PRESSING = ("persuade", "deceive", "trade")
_MANNERS = {"menace": "threat", "insult": "rude"}
_SHOWN = frozenset(["gain", "evidence"])  # appeals that rest on having the thing
_ALLIES = frozenset([T.COMPANION, T.FRIENDLY, T.WILLING])


def _only_handled(deed: Deed) -> str:
    """The words for what is just looked at or picked up. To `take the oil` greases nothing."""
    idle = deed.intent in ("observe", "search", "open", "close") or deed.method in ("get", "drop")
    phrases = (x for each in deed.all(Role.TARGET) for x in (each, *each.owners))
    return " ".join(x.text for x in phrases) if idle else ""


class Evidence:
    """For one line. It remembers what each word meant, since a step may use a thing up."""

    def __init__(self, finder: Finder) -> None:
        self.finder, self.world = finder, finder.world
        self._meant: dict[str, str] = {}
        self._settings: dict[str, Setting] = {}

    @property
    def setting(self) -> Setting:
        return self._settings.setdefault(self.world.here, Setting(self.finder))

    def thing(self, word: str) -> str | None:
        """Of things that are alike, the hero's own; of locks, one that is locked."""
        world, found = self.world, self.finder.named_by(stretches.unowned(word))
        if found:
            found.sort(key=lambda x: not world.is_(world.whole(x) or x, T.LOCKED))
            self._meant[word] = min(found, key=lambda x: HERO not in world.holders(x))
        meant = self._meant.get(word)
        gone = meant in world.things and world.things[meant or ""].holder is None
        return meant if found or gone else None

    def added(self, attempt: Attempt, deed: Deed, line: Sequence[Stretch]) -> Attempt:
        details = [self._detail(each, deed, attempt) for each in line]
        for at in range(1, len(details)):
            details[at] = self._following(details[at], details[at - 1])
        heard = {
            _MANNERS[appeal]: detail.text
            for detail in (details if attempt.intent in _ARGUING else ())
            for appeal in detail.appeals
            if appeal in _MANNERS
        }
        details += readiness.recalled(self.world) if attempt.actor == HERO else []
        clues, manners = dict(self._clues(line, attempt)), {**heard, **attempt.manners}
        return replace(attempt, details=tuple(details), clues=clues, manners=manners)

    def _detail(self, stretch: Stretch, deed: Deed, attempt: Attempt) -> Detail:
        listener = attempt.roles.get("target")
        worded = tuple(x.kind for x in self._appeals(stretch, listener) if x.text != deed.verb)
        reason = self._reason(stretch, deed, attempt)
        concerns = dict(reason.concerns()) if reason else {}
        appeals = self._appeals_made(worded, concerns, reason)
        things = self._things_named(stretch, deed, listener, bool(appeals))
        aimed = self._party(attempt) in things and deed.verb not in stretch.words
        detail = Detail(
            stretch.text,
            frozenset(["help"]) if "menace" in appeals else self._uses(stretch, deed, aimed),
            tuple(dict.fromkeys(x for x in things if x != self.world.here)),
            appeals,
            "" if "knack" in attempt.manners else self._absent(stretch, appeals, attempt),
            stretch.idle,
            stretch.reason,
            plain=self._plain_uses(stretch, deed),
            shunned=tuple(filter(None, map(self.thing, stretch.shunned))),
            concerns=frozenset(concerns),
            apart=stretch.apart,
        )
        return self._with_technique(detail, stretch, attempt)

    def _appeals_made(
        self, appeals: tuple[str, ...], concerns: Iterable[str], reason: Reason | None
    ) -> tuple[str, ...]:
        """Those of its words and of the listener's concerns; failing them, plain good sense."""
        if reason and reason.grounds.loosely and reason.bears():
            # A loaded word is only a guess at the appeal, and a guess costs the player nothing.
            leans = openness(self.finder.table.content, self.world, reason.listener, known=True)
            appeals = tuple(x for x in appeals if leans.get(x, 0) >= 0)
        appeals = tuple(dict.fromkeys([*concerns, *appeals]))
        return appeals or ("sense",) * bool(reason and reason.bears())

    def _things_named(
        self, stretch: Stretch, deed: Deed, listener: str | None, appeals: bool
    ) -> list[str]:
        """Only an appeal may lean on what is not at hand."""
        words = [word for word in stretch.words if word != deed.verb]
        named = (self.thing(x) or (self._afar(x) if appeals else None) for x in words)
        return [x for x in named if x and (appeals or self._is_at_hand(x, listener))]

    @staticmethod
    def _plain_uses(stretch: Stretch, deed: Deed) -> frozenset[str]:
        """Those that only repeat the verb of the deed, or of what it asks for."""
        asked = (x.verb for act in deed.acts if isinstance(act, Request) for x in act.deeds)
        verbs = " ".join((deed.verb, *asked))
        return frozenset(x.kind for x in stretch.uses if x.text and x.text in verbs)

    def _with_technique(self, detail: Detail, stretch: Stretch, attempt: Attempt) -> Detail:
        how, appeals = stretch.how, detail.appeals
        if not how or (appeals and attempt.intent in _ARGUING) or not (how.text or stretch.apart):
            return detail
        claimed = Claimed(self.setting, self.thing, attempt, detail, how, stretch.meanwhile)
        text = stretch.text if stretch.apart else how.text
        return replace(detail, technique=text) if claimed.stands() else detail

    def _reason(self, stretch: Stretch, deed: Deed, attempt: Attempt) -> Reason | None:
        listener = attempt.roles.get("target")
        if not listener or not stretch.grounds or attempt.intent not in _PRESSING:
            return None
        if not set(deed.verb.split()[:1]).isdisjoint(stretch.grounds.words):
            return None  # it is the request itself
        if self._is_for_another(stretch, listener) or not self.world.is_(listener, T.CREATURE):
            return None
        if attempt.intent != "persuade" and not stretch.reason:
            return None  # a lie or a threat is itself no reason for believing it
        return Reason(
            self.setting,
            lambda x: self.thing(x) or self._afar(x),
            listener,
            stretch.grounds,
            stretch.reason,
        )

    def _uses(self, stretch: Stretch, deed: Deed, aimed: bool) -> frozenset[str]:
        """`aimed` says that it is a step of its own, done to the other party."""
        handled = "" if stretch.apart else _only_handled(deed)
        own = (x for x in stretch.uses if not (x.text and x.text in handled))
        uses = frozenset(x.kind for x in own if not self._is_a_name(x.text))
        if self._is_anothers(stretch):
            return frozenset(["none"]) | uses & {"time"}
        return uses | {"at"} if aimed and uses.isdisjoint(HANDS_OFF) else uses

    def _party(self, attempt: Attempt) -> str | None:
        """Whom it is done to: of a theft, the one who has the thing."""
        target = attempt.roles.get("target")
        robbed = attempt.intent == "steal" and target and self._is_a_prop(target)
        return self.world.things[target].holder if robbed and target else target

    def _following(self, detail: Detail, before: Detail) -> Detail:
        """In `scoop up ash, and fling it at him`, the second step has the first one's thing."""
        own, taken = ([x for x in each.things if self._is_a_prop(x)] for each in (detail, before))
        carried = detail.apart and before.apart and not (own or detail.absent or before.idle)
        if not carried or not detail.uses or not HANDS_OFF.isdisjoint(before.uses):
            return detail
        return replace(detail, things=(*detail.things, *taken))

    def _is_a_prop(self, thing: str) -> bool:
        return not self.world.is_(thing, T.CREATURE)

    def _is_for_another(self, stretch: Stretch, listener: str | None) -> bool:
        """What another step says to someone else is no argument here."""
        opening = map(self.thing, stretch.words[1:4] if stretch.apart and stretch.tells else ())
        people = [x for x in opening if x and self.world.is_(x, T.PERSON)]
        return bool(people) and people[0] != listener

    def _appeals(self, stretch: Stretch, listener: str | None) -> tuple[Manner, ...]:
        if self._is_for_another(stretch, listener):
            return ()
        # `My legendary charm` flatters nobody else, and `the child` may only be the listener.
        boasts = [x for x in stretch.appeals if x.kind == "pride" and x.text in stretch.claimed]
        made = (x for x in stretch.appeals if x not in boasts)
        return tuple(x for x in made if not self._names(x.text, listener))

    def _is_a_name(self, words: str) -> bool:
        """A name may begin like a verb."""
        thing = self.thing(words) if words.istitle() and " " not in words else None
        return thing is not None and not self._is_a_prop(thing)

    def _names(self, words: str, thing: str | None) -> bool:
        return bool(thing) and " " not in words and self.thing(words) == thing

    def _afar(self, word: str) -> str | None:
        """One may speak of what isn't here."""
        bare, finder = stretches.unowned(word), self.finder
        return next(iter(finder.find(Phrase(bare, bare), finder.spoken_of(), loosely=True)), None)

    def _is_anothers(self, stretch: Stretch) -> bool:
        """`While the guard holds the lamp` is not the player's to say."""
        opening = map(self.thing, stretch.words[1:3] if stretch.meanwhile else ())
        doers = (self.world.tags(each) for each in opening if each)
        return any(T.CREATURE in tags and tags.isdisjoint(_ALLIES) for tags in doers)

    def _is_at_hand(self, thing: str, target: str | None) -> bool:
        """What a bystander holds isn't there to be used."""
        holders = (self.world.tags(x) for x in self.world.holders(thing) if x not in (HERO, target))
        return all(T.CREATURE not in x or T.COMPANION in x or T.DEAD in x for x in holders)

    def _absent(self, stretch: Stretch, appeals: Sequence[str], attempt: Attempt) -> str:
        """A word for a real sort of thing, where the stretch leans on one and there is none."""
        belied = (x for x in stretch.words if self.setting.belies(x))
        listener = attempt.roles.get("target")
        if attempt.intent not in _ARGUING and (weather := next(belied, None)):
            return weather
        if (
            stretch.grounds
            and stretch.grounds.tie
            and not self._is_bound_to_hero(listener, stretch)
        ):
            return stretch.grounds.tie
        # In `a sack of rubies`, the sack is not what is offered.
        beside = (T.CREATURE, T.HOLLOW) if "gain" in appeals else (T.CREATURE,)
        things = filter(None, map(self.thing, stretch.words))
        if any(self.world.tags(each).isdisjoint(beside) for each in things):
            return ""
        return self._empty_claim(stretch, appeals)

    def _empty_claim(self, stretch: Stretch, appeals: Sequence[str]) -> str:
        """A word for what is boasted of, shown or used, though there is none."""
        feared = (x.text for x in stretch.appeals if x.kind == "fear" and x.text in stretch.claimed)
        if boast := next((x for x in feared if not self.thing(x)), None):
            return boast  # `my army`
        grounds = stretch.grounds
        spoken_of = grounds and (grounds.ahead or grounds.loosely) and "evidence" not in appeals
        shown = any(x.kind in _SHOWN for x in stretch.appeals) and not spoken_of
        words = stretch.nouns if shown or not appeals else stretch.claimed
        return next((x for x in words if self._is_missing(x, bool(appeals), shown)), "")

    def _is_bound_to_hero(self, listener: str | None, stretch: Stretch) -> bool:
        """Whether `he owes me` or `she is my sister` may be true."""
        if not listener or not self.world.tags(listener).isdisjoint(_ALLIES):
            return True
        said = frozenset[str]().union(*stretches.gist(stretch.text, self.finder.lang))
        told = self.setting.about(listener) | self.setting.story
        return bool(self.world.related(listener, T.OWES)) or not said.isdisjoint(told)

    def _is_missing(self, word: str, argued: bool, shown: bool) -> bool:
        """An argument may speak of people who aren't here, but can't offer such goods."""
        kinds = [*map(self.finder.table.content.tags_of, self.finder.words.kinds_for(word))]
        if not kinds or self.thing(word) or stretches.is_everywhere(word):
            return False
        if not shown and (self.setting.has(word) or is_a(word, "features", self.finder.lang)):
            return False
        goods, people = all(T.ITEM in x for x in kinds), any(T.PERSON in x for x in kinds)
        return goods or not argued or not (shown or people)

    def _clues(self, line: Sequence[Stretch], attempt: Attempt) -> Iterator[tuple[str, str]]:
        """Each topic that the hero knows and the line draws on, with the words that do."""
        finder, world, content = self.finder, self.world, self.finder.table.content
        known = [x for x in world.related(HERO, T.KNOWS) if x in content.topics]
        parties = [world.things[x] for x in attempt.roles.values() if x in world.things]
        said = {
            forms: each.text
            for each in (line if known else ())
            for forms in (() if each.idle else stretches.gist(each.text, finder.lang))
            if not any(finder.words.score(party, forms) for party in parties)
        }
        for topic in known if len(said) >= _CLUE else ():
            keys = (key for _, key in content.topics[topic].told.say.passages)
            told = " ".join(text for key in keys for text in content.templates[key][finder.lang])
            gist = frozenset[str]().union(*stretches.gist(told, finder.lang))
            shared = [text for forms, text in said.items() if not gist.isdisjoint(forms)]
            if len(shared) >= _CLUE:
                yield topic, shared[0]
