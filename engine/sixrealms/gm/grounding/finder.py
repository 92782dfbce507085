"""Finding the things that one phrase may mean."""

from collections.abc import Sequence
from functools import cached_property

from sixrealms.gm.grounding.vocabulary import GENERAL_NAME, IN_NAME, KIND_NAME, OWN_NAME, vocabulary
from sixrealms.gm.land import atlas, rooms, routes
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.language import patterns
from sixrealms.language.declension import decline
from sixrealms.language.forms import is_diminutive, is_lifeless, is_real, lemmas, noun_forms
from sixrealms.language.interface import Referent, language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Repair, Role
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

PET_NAMES = "pet-names"  # the fact that keeps what the player has called each animal
_GENDERS = {"he": "mn", "she": "f", "it": "mfn"}


def _spellings(name: str) -> set[str]:
    return {fold(name), *noun_forms(name), *map(fold, decline(name).forms.values())}


class Finder:
    def __init__(self, table: Table, lang: str) -> None:
        self.table, self.world, self.lang = table, table.world, lang
        self.words = vocabulary(table.content, lang)
        self.repairs: list[Repair] = []

    def within_reach(self) -> list[str]:
        kept = self.world.by_things
        if "reach" not in kept:
            kept["reach"] = self._find_reach()
        return list(kept["reach"])

    def _find_reach(self) -> list[str]:
        world = self.world
        seen = [thing for thing in world.around(known=True) if thing != HERO]
        ways = [*world.exits().values(), *filter(None, map(world.beyond, seen))]
        return list(dict.fromkeys([*seen, world.here, *(x for x in ways if world.is_(x, T.PLACE))]))

    def spoken_of(self) -> list[str]:
        """All that the author named can be talked about, wherever it is."""
        cast = (*self.world.roles.values(), *atlas.landmarks(self.table))
        named = dict.fromkeys([*self.table.content.opening, *cast])
        # A save has none of what a pack has gained since it began.
        return [x for x in named if x != HERO and x in self.world.things]

    def landmark_called(self, words: str) -> str | None:
        """Another hex, by its whole name in any case. One that the story points to comes first."""
        world, name = self.world, fold(words)
        if not self.words.may_be_called(name, atlas.ever_charted(self.table), world.things):
            return None
        for id in sorted(atlas.landmarks(self.table), key=lambda x: x not in world.roles.values()):
            if id != world.here and name in self.words.whole_names(world.things[id]):
                return id
        return None

    def on_the_map(self, phrase: Phrase) -> str | None:
        """The nearest place that the words name; or where someone of the story is to be found."""
        world, forms = self.world, noun_forms(phrase.head)
        if not atlas.overland(world, world.here) or T.PLACE in self.words.kinds_for(phrase.head):
            return None
        near = [x for x in world.exits().values() if world.is_(x, T.PLACE)]
        places = self._charted(near)
        named = {x: self.words.score(world.things[x], forms) for x in places}
        scores = {
            x: n + self._detail(x, phrase) + world.is_(x, T.SOUGHT) / 2
            for x, n in named.items()
            if n > IN_NAME or (n and x in near and world.is_(x, T.CHAMBER))
        }
        return places[max(scores, key=scores.__getitem__)] if scores else None

    def _charted(self, near: list[str]) -> dict[str, str]:
        """What can be set out for by name, each with the place that it is in."""
        world, familiar = self.world, rooms.familiar(self.table)
        places = {x: x for x in (*near, *familiar, *atlas.landmarks(self.table))}
        places |= {x: self._way_to(x) for x in world.roles.values()}
        sought = (x.at.find(world, {}) for x in threads.open_stages(self.table) if x.at)
        for place in filter(None, (*sought, *familiar)):
            people = (x for x in world.contents(place) if x in self.table.content.opening)
            places |= {x: place for x in people if world.is_(x, T.PERSON) and self.is_seen(x)}
        return {x: place for x, place in places.items() if place and place != world.here}

    def _way_to(self, thing: str) -> str:
        """Its own room, if the hero has been there and is at that site; or else its hex."""
        world, room = self.world, self.world.place_of(thing)
        above = atlas.overland(world, room) or ""
        near = above == atlas.overland(world, world.here) and world.is_(room, T.VISITED)
        return room if near else above

    def remembered(self, phrase: Phrase) -> str | None:
        """A place that the hero has been to and can walk back to, or something seen in one."""
        world = self.world
        places = [x for x in routes.known(world) if x != world.here]
        forms = noun_forms(phrase.head)
        for place in sorted(places, key=lambda x: -self._detail(x, phrase)):
            if self.words.score(world.things[place], forms) > GENERAL_NAME:
                return place
        for place in routes.glimpsed(world):
            least = KIND_NAME if world.is_(place, T.CHAMBER) else OWN_NAME  # named by its kind
            if self.words.score(world.things[place], forms) >= least:
                return place
        seen = [x for place in places for x in self.on_show(place)]
        return next(iter(self.find(phrase, seen, loosely=True)), None) or self._for_short(phrase)

    def _for_short(self, phrase: Phrase) -> str | None:
        """«Машинное» is the engine room, if only one known place's name starts so."""
        world, forms = self.world, lemmas(phrase.head)
        places = dict.fromkeys((*routes.known(world), *routes.glimpsed(world)))
        names = ((x, self.table.content.name(world.things[x]).get(self.lang)) for x in places)
        starts = ((x, name.name.split()[0]) for x, name in names if name and " " in name.name)
        found = [x for x, word in starts if x != world.here and not forms.isdisjoint(lemmas(word))]
        return found[0] if len(found) == 1 and not self.names_something(phrase.head) else None

    def close_by(self, phrase: Phrase) -> str | None:
        """Someone who is to be found just off a known place, as a smith is in his smithy."""
        world, walkers = self.world, self.table.content.timing.schedules
        places = (x for x in routes.glimpsed(world) if not world.is_(x, T.CHAMBER))
        there = (x for place in places for x in world.contents(place) if x not in walkers)
        people = (x for x in there if world.is_(x, T.PERSON) and self.is_seen(x))
        peaceful = [x for x in people if world.tags(x).isdisjoint((T.HOSTILE, T.MONSTER, T.DEAD))]
        return next(iter(self.find(phrase, peaceful, loosely=True)), None)

    def acquaintances(self) -> list[str]:
        """Those who have told the hero something, and those who were just left behind."""
        world = self.world
        left = (x for place in world.related(HERO, T.FROM) for x in world.contents(place))
        known = (x for x in (*world.fact("talked", []), *left) if x in world.things)
        return [x for x in known if world.is_(x, T.PERSON) and self.is_seen(x)]

    def is_a_known_name(self, phrase: Phrase) -> bool:
        """Of someone who has been met, or is talked about."""
        named = phrase.head.istitle()
        return named and bool(self.topics(phrase) or self.find(phrase, self.acquaintances(), True))

    def on_show(self, holder: str) -> list[str]:
        world, found = self.world, []
        for thing in filter(self.is_seen, world.contents(holder)):
            found += [thing, *(() if world.is_(thing, T.CLOSED) else self.on_show(thing))]
        return found

    def is_seen(self, thing: str) -> bool:
        return not self.world.is_(thing, T.CONCEALED) and not self.world.is_(thing, T.HIDDEN)

    def find(self, phrase: Phrase, among: Sequence[str], loosely: bool = False) -> list[str]:
        """The best matches: more than one only on a tie. `loosely` is for words of speech."""
        bodily = phrase.role is Role.TOOL and self.is_body_part(phrase.head)  # `in a ringing voice`
        if phrase.owners and (owned := self._of_owner(phrase, among)):
            return owned
        if phrase.modifiers and self.is_a_figure(phrase):
            return self._figures(phrase, among)
        names = [phrase.head, *(() if loosely or bodily else reversed(phrase.modifiers))]
        for name in names:
            found = self._best(noun_forms(name), phrase, among, GENERAL_NAME + 1 if loosely else 1)
            if found == [self.world.here] and phrase.modifiers and self._is_elsewhere(phrase):
                return []
            if found := [x for x in found if loosely or not self._is_a_namesake(x, name, phrase)]:
                return found
        return self._failing_a_name(phrase, among, loosely)

    def _failing_a_name(self, phrase: Phrase, among: Sequence[str], loosely: bool) -> list[str]:
        """What it is a part of, or a slip for."""
        for owner in phrase.owners:  # `the top of the wall`
            found = self.find(owner, among)
            alive = any(self.world.is_(thing, T.CREATURE) for thing in found)
            if found and (not alive or self.is_body_part(phrase.head)):
                return found
        read = None if loosely else self._mend(phrase.head, among)
        if not read:
            return []
        self.repairs.append(Repair(phrase.head, read))
        return self._best(lemmas(read), phrase, among, 1)

    def _is_elsewhere(self, phrase: Phrase) -> bool:
        """Any room is `the room`, but only one is `the engine room`."""
        world, forms = self.world, noun_forms(phrase.head)
        places = (x for x in self.spoken_of() if world.is_(x, T.PLACE))
        rivals = (x for x in places if self.words.score(world.things[x], forms) >= OWN_NAME)
        return any(self._detail(x, phrase) > self._detail(world.here, phrase) for x in rivals)

    def _is_peaceful(self, thing: str) -> bool:
        tags = self.world.tags(thing)
        return T.CREATURE in tags and tags.isdisjoint((T.HOSTILE, T.DEAD))

    def _is_a_namesake(self, thing: str, word: str, phrase: Phrase) -> bool:
        """A post horse is no `fence post`, and no `horse trough` either."""
        head = phrase.head
        if not self._is_peaceful(thing) or self.is_body_part(head) or head.istitle():
            return False
        if word != head:
            return is_lifeless(head)
        if self._scores(noun_forms(head), [thing]).get(thing) != IN_NAME:
            return False
        if self.world.is_(thing, T.PERSON):
            return is_lifeless(head)
        noun = language(self.lang).dictionary_noun(fold(head))
        return bool(noun) and not self.is_a_word_for_someone(head)

    def is_a_word_for_someone(self, word: str) -> bool:
        tags_of = self.table.content.tags_of
        return any(T.CREATURE in tags_of(x) for x in self.words.kinds_for(word))

    def is_listed(self, word: str, name: str) -> bool:
        """In that list of things.yaml."""
        return not lemmas(word).isdisjoint(lexicon(self.lang).things[name])

    def is_a_figure(self, phrase: Phrase) -> bool:
        """`The stone woman` is a statue, unless the story has one who walks."""
        carved = [x for x in phrase.modifiers if self.is_listed(x, "carved")]
        head = phrase.head
        if not carved or not (self.is_listed(head, "women") or self.is_a_word_for_someone(head)):
            return False
        return not any(
            self.describes(carved[0], x) or not self._is_peaceful(x) for x in self.named_by(head)
        )

    def _figures(self, phrase: Phrase, among: Sequence[str]) -> list[str]:
        lifeless = [x for x in among if not self.world.is_(x, T.CREATURE)]
        names = (phrase.head, *lexicon(self.lang).things["statues"])
        return next(
            filter(None, (self._best(noun_forms(x), phrase, lifeless, 1) for x in names)), []
        )

    def _of_owner(self, phrase: Phrase, among: Sequence[str]) -> list[str]:
        """`The lock of the trapdoor` is not the lock of the chest, though only that is a thing."""
        world = self.world
        for owner in (x for x in phrase.owners if not x.pronoun):
            wholes = [x for x in self.find(owner, among, True) if not world.is_(x, T.CREATURE)]
            found = self._best(noun_forms(phrase.head), phrase, among, 1) if wholes else []
            if found and all(world.whole(x) and world.whole(x) not in wholes for x in found):
                return wholes
        return []

    def named_by(self, word: str) -> list[str]:
        """What one word surely names, of all that is within reach."""
        kept, key = self.world.worked_out, ("named", self.lang, word)
        if key not in kept:
            kept[key] = self.find(Phrase(word, word), self.within_reach(), loosely=True)
        return list(kept[key])

    def slip_for(self, word: str) -> str | None:
        """The word for something here that this one is a letter away from."""
        small = lexicon(self.lang).pronouns.whole([fold(word)])
        if small or self.named_by(word) or self.names_something(word):
            return None
        known, key = self._known_words(self.within_reach()), fold(word)
        forms = self._inflected(key, known)
        return None if any(x.startswith(key) for x in known) else nearest(key, forms or known)

    def slip_for_a_place(self, word: str) -> str | None:
        """The same, among the places that the hero knows of."""
        near = (*routes.known(self.world), *routes.glimpsed(self.world))
        return self._mend(word, [*near, *atlas.landmarks(self.table)])

    def _known_words(self, among: Sequence[str]) -> list[str]:
        return sorted({w for x in among for w in self.words.words_for(self.world.things[x])})

    def _inflected(self, key: str, known: Sequence[str]) -> list[str]:
        alike = (word for word in known if word[0] == key[0])
        return sorted({form for word in alike for form in language(self.lang).inflections(word)})

    def creatures(self, phrase: Phrase, loosely: bool = False) -> list[str]:
        found = self.find(phrase, self.within_reach(), loosely)
        return [thing for thing in found if self.world.is_(thing, T.CREATURE)]

    def topics(self, phrase: Phrase) -> list[str]:
        bare = Phrase(phrase.head, phrase.text)
        return self.find(bare, list(self.table.content.topics), loosely=True)

    def next_door(self, phrase: Phrase) -> str | None:
        """The neighbouring place where the named thing stands in plain view."""
        world = self.world
        places = (
            x for x in self.within_reach() if world.is_(x, T.PLACE) and not world.is_(x, T.HEX)
        )
        for place in (each for each in places if each != world.here):
            fixed = [x for x in world.contents(place) if world.is_(x, T.FIXED)]
            if self.find(phrase, [x for x in fixed if not world.is_(x, T.CONCEALED)], loosely=True):
                return place
        return None

    def makeable(self, phrase: Phrase) -> str | None:
        patterns = self.table.content.patterns
        kinds = sorted(self.words.kinds_for(phrase.head))
        return next((kind for kind in kinds if T.MAKEABLE in patterns[kind].traits), None)

    def is_a_pet_name(self, word: str) -> bool:
        """A word that anyone might be called by, rather than a name or a calling."""
        return not lemmas(word).isdisjoint(patterns.table(self.lang)["pet_names"])

    def is_body_part(self, word: str) -> bool:
        return not lexicon(self.lang).body.isdisjoint(lemmas(word))

    def owner_of_part(self, phrase: Phrase, ailing: bool = False) -> str | None:
        """The pronoun for whoever `his hand` belongs to; if `ailing`, `his toothache` too."""
        owners = lexicon(self.lang).table["owners"]
        words = [fold(word) for word in (phrase.possessive, *phrase.modifiers)]
        found = next((owners[word] for word in words if word in owners), None)
        treated = ailing and phrase.role is Role.TARGET
        return found if treated or self.is_body_part(phrase.head) else None

    def names_something(self, word: str) -> bool:
        """Whether it is a word for any thing or kind at all, here or not."""
        if self.words.kinds_for(word) - {T.PLACE, T.TOPIC, T.CHALLENGE}:
            return True
        things, forms = map(self.world.things.__getitem__, self.spoken_of()), noun_forms(word)
        named = (thing for thing in things if thing.kind not in (T.TOPIC, T.CHALLENGE))
        return any(self.words.score(x, forms) >= KIND_NAME for x in named)

    def _best(
        self, forms: frozenset[str], phrase: Phrase, among: Sequence[str], least: int
    ) -> list[str]:
        if not (scores := self._scores(forms, among)):
            return []
        # `The ground` is here; another place answers only to its own name, as does a topic.
        afar = {x for x in scores if x != self.world.here and self.world.is_(x, T.PLACE)}
        afar |= scores.keys() & self.table.content.topics.keys()
        scores = {x: n for x, n in scores.items() if n >= (OWN_NAME if x in afar else least)}
        if len(scores) > 1:
            scores = {id: score + 10 * self._detail(id, phrase) for id, score in scores.items()}
        top = max(scores.values(), default=0)
        best = [thing for thing, score in scores.items() if score == top]
        return [best[phrase.nth - 1]] if phrase.modifiers and 0 < phrase.nth <= len(best) else best

    def _scores(self, forms: frozenset[str], among: Sequence[str]) -> dict[str, int]:
        things = self.world.things
        scores = self.words.scores(self.world, among, forms)
        if self._nicknames and (kind := next(filter(None, map(self._nicknames.get, forms)), None)):
            scores |= {thing: OWN_NAME for thing in among if things[thing].kind == kind}
        for beast, name in self.world.fact(PET_NAMES, {}).items():
            if beast in among and not forms.isdisjoint(_spellings(name)):
                scores[beast] = OWN_NAME + 1
        for thing, name in self._unmasked.items():
            if thing in among and self.words.score(things[name], forms) >= OWN_NAME:
                scores[thing] = OWN_NAME + 1
        if not forms.isdisjoint(patterns.table(self.lang)["companions"]):
            scores |= {x: OWN_NAME for x in among if self.world.is_(x, T.COMPANION)}
        return scores

    @cached_property
    def _unmasked(self) -> dict[str, str]:
        """Each with the thing whose name they now go by."""
        world = self.world
        return {x: name for x in world.roles.values() for name in world.related(x, T.KNOWN_AS)}

    @cached_property
    def _nicknames(self) -> dict[str, str]:
        names = self.table.rules.nicknames(self.world, self.lang).items()
        return {fold(x): kind for name, kind in names for x in decline(name).forms.values()}

    def _detail(self, thing: str, phrase: Phrase) -> int:
        """How many of the phrase's other words are true of the thing."""
        world = self.world
        holders = [world.things[holder] for holder in world.holders(thing)]
        owned = sum(
            any(
                self.words.score(other, lemmas(owner.head))
                for other in (world.things[thing], *holders)
            )
            for owner in phrase.owners
        )
        return owned + sum(self.describes(word, thing) for word in phrase.modifiers)

    def describes(self, word: str, thing: str) -> bool:
        world = self.world
        direction = lexicon(self.lang).directions.whole([fold(word)])
        return bool(
            self.words.score(world.things[thing], noun_forms(word))
            or self.words.traits_for(word) & world.tags(thing, known=True)
            or (direction and world.exits().get(direction) == thing)
        )

    def _mend(self, word: str, among: Sequence[str]) -> str | None:
        """A slip, or a clipped form, of a word for something here. Real words are left alone."""
        key = fold(word)
        small = (
            lexicon(self.lang).pronouns.whole([key]) or key in lexicon(self.lang).table["owners"]
        )
        if len(key) < 3 or small or self.names_something(word):
            return None
        known = self._known_words(among)
        if is_real(key):
            return next((name for name in known if is_diminutive(key, name)), None)
        read = next((name for name in known if name.startswith(key)), None) or nearest(key, known)
        return read or nearest(key, self._inflected(key, known))

    def antecedent(self, pronoun: str, focus: Sequence[str], creature: bool) -> str | None:
        """What `it` or `him` stands for. `creature` says that the act wants one."""
        reach = self.within_reach()
        recent = [thing for thing in focus if thing in reach]
        personal = language(self.lang).pronouns_mean_people and pronoun in ("he", "she")
        if personal or creature:
            recent = self._creatures_first(pronoun, recent, personal, creature)
        agreeing = [thing for thing in recent if self._agrees(pronoun, thing)]
        if not agreeing and (personal or creature):
            agreeing = [x for x in self._only_one(pronoun, personal) if self._agrees(pronoun, x)]
        return next(iter(agreeing or recent), None)

    def _creatures_first(
        self, pronoun: str, recent: list[str], personal: bool, creature: bool
    ) -> list[str]:
        """A lifeless thing will do only if no creature does, and the pronoun isn't a person's."""
        recent = [thing for thing in recent if HERO not in self.world.holders(thing)]
        alive = [thing for thing in recent if self.world.is_(thing, T.CREATURE)]
        alive = alive or (foes(self.world)[:1] if creature and pronoun == "it" else [])
        return alive or self._only_one(pronoun, personal) or ([] if personal else recent)

    def _only_one(self, pronoun: str, personal: bool) -> list[str]:
        """Whoever is alone in fitting it. A woman at the hero's side doesn't make `him` unclear."""
        world = self.world
        present = [x for x in self.within_reach() if world.is_(x, T.CREATURE)]
        if pronoun in ("he", "she"):
            people = [x for x in present if world.is_(x, T.PERSON)]
            present = people if personal else people or present
            present = [x for x in present if self._agrees(pronoun, x)] or present
            present = [x for x in present if not world.is_(x, T.COMPANION)] or present
        return present if len(present) == 1 and pronoun != "it" else []

    def _agrees(self, pronoun: str, thing: str) -> bool:
        tags, name = self.world.tags(thing), self.table.content.name(self.world.things[thing])
        noun = name.get(self.lang)
        animate = True if T.PERSON in tags else noun.animate if noun else None
        declined = decline(noun.name, noun.like, animate) if noun else None
        referent = Referent(declined, T.FEMALE in tags, T.PERSON in tags)
        return language(self.lang).pronoun_fits(pronoun, referent)
