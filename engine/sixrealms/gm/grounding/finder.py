"""Finding the things that one phrase may mean."""

from collections.abc import Iterable, Sequence

from sixrealms.gm.grounding.vocabulary import GENERAL_NAME, IN_NAME, KIND_NAME, OWN_NAME, vocabulary
from sixrealms.gm.land import atlas, rooms
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.language.declension import decline
from sixrealms.language.forms import is_diminutive, is_real, lemmas, noun_forms
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Repair, Role
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold
from sixrealms.world.things import HERO

_GENDERS = {"he": "mn", "she": "f", "it": "mfn"}


class Finder:
    def __init__(self, table: Table, lang: str) -> None:
        self.table, self.world, self.lang = table, table.world, lang
        self.words = vocabulary(table.content, lang)
        self.repairs: list[Repair] = []
        self._reach: tuple[int | None, list[str]] = None, []

    def within_reach(self) -> list[str]:
        world = self.world
        if self._reach[0] != world.view_version:
            self._reach = world.view_version, self._find_reach()
        return list(self._reach[1])

    def _find_reach(self) -> list[str]:
        world = self.world
        seen = [thing for thing in world.around(known=True) if thing != HERO]
        ways = [*world.exits().values(), *filter(None, map(world.beyond, seen))]
        return list(dict.fromkeys([*seen, world.here, *(x for x in ways if world.is_(x, "place"))]))

    def spoken_of(self) -> list[str]:
        """All that the author named can be talked about, wherever it is."""
        cast = (*self.world.roles.values(), *atlas.landmarks(self.table))
        return [x for x in dict.fromkeys([*self.table.content.opening, *cast]) if x != HERO]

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
        if not atlas.overland(world, world.here) or "place" in self.words.kinds_for(phrase.head):
            return None
        near = [x for x in world.exits().values() if world.is_(x, "place")]
        familiar = rooms.familiar(self.table)
        places = {x: x for x in (*near, *familiar, *atlas.landmarks(self.table))}
        places |= {x: atlas.overland(world, world.place_of(x)) or "" for x in world.roles.values()}
        sought = (x.at.find(world, {}) for x in threads.open_stages(self.table) if x.at)
        for place in filter(None, (*sought, *familiar)):
            people = (x for x in world.contents(place) if x in self.table.content.opening)
            places |= {x: place for x in people if world.is_(x, "person") and self._seen(x)}
        named = {x: self.words.score(world.things[x], forms) for x in places if places[x]}
        scores = {
            x: n + self._detail(x, phrase) + world.is_(x, "sought") / 2
            for x, n in named.items()
            if (n > IN_NAME or (n and x in near and world.is_(x, "chamber")))
            and places[x] != world.here
        }
        return places[max(scores, key=scores.__getitem__)] if scores else None

    def _seen(self, thing: str) -> bool:
        return not self.world.is_(thing, "concealed") and not self.world.is_(thing, "hidden")

    def find(self, phrase: Phrase, among: Sequence[str], loosely: bool = False) -> list[str]:
        """The best matches: more than one only on a tie. `loosely` is for words of speech."""
        bodily = phrase.role is Role.TOOL and self.is_body_part(phrase.head)  # `in a ringing voice`
        names = [phrase.head, *(() if loosely or bodily else reversed(phrase.modifiers))]
        for name in names:
            if found := self._best(
                noun_forms(name), phrase, among, GENERAL_NAME + 1 if loosely else 1
            ):
                return found
        for owner in phrase.owners:  # `the top of the wall`
            found = self.find(owner, among)
            alive = any(self.world.is_(thing, "creature") for thing in found)
            if found and (not alive or self.is_body_part(phrase.head)):
                return found
        read = None if loosely else self._mend(phrase.head, among)
        if not read:
            return []
        self.repairs.append(Repair(phrase.head, read))
        return self._best(lemmas(read), phrase, among, 1)

    def creatures(self, phrase: Phrase, loosely: bool = False) -> list[str]:
        found = self.find(phrase, self.within_reach(), loosely)
        return [thing for thing in found if self.world.is_(thing, "creature")]

    def topics(self, phrase: Phrase) -> list[str]:
        bare = Phrase(phrase.head, phrase.text)
        return self.find(bare, list(self.table.content.topics), loosely=True)

    def next_door(self, phrase: Phrase) -> str | None:
        """The neighbouring place where the named thing stands in plain view."""
        world = self.world
        places = (
            x for x in self.within_reach() if world.is_(x, "place") and not world.is_(x, "hex")
        )
        for place in (each for each in places if each != world.here):
            fixed = [x for x in world.contents(place) if world.is_(x, "fixed")]
            if self.find(phrase, [x for x in fixed if not world.is_(x, "concealed")], loosely=True):
                return place
        return None

    def makeable(self, phrase: Phrase) -> str | None:
        patterns = self.table.content.patterns
        kinds = sorted(self.words.kinds_for(phrase.head))
        return next((kind for kind in kinds if "makeable" in patterns[kind].traits), None)

    def is_body_part(self, word: str) -> bool:
        return not lexicon(self.lang).body.isdisjoint(lemmas(word))

    def owner_of_part(self, phrase: Phrase, ailing: bool = False) -> str | None:
        """The pronoun for whoever `his hand` belongs to; or, if it is treated, `his toothache`."""
        owners = lexicon(self.lang).table["owners"]
        words = [fold(word) for word in (phrase.possessive, *phrase.modifiers)]
        found = next((owners[word] for word in words if word in owners), None)
        treated = ailing and phrase.role is Role.TARGET
        return found if treated or self.is_body_part(phrase.head) else None

    def names_something(self, word: str) -> bool:
        """Whether it is a word for any thing or kind at all, here or not."""
        things, forms = map(self.world.things.__getitem__, self.spoken_of()), lemmas(word)
        named = (thing for thing in things if thing.kind not in ("topic", "challenge"))
        kinds = self.words.kinds_for(word) - {"place", "topic", "challenge"}
        return bool(kinds) or any(self.words.score(x, forms) >= KIND_NAME for x in named)

    def _best(
        self, forms: Iterable[str], phrase: Phrase, among: Sequence[str], least: int
    ) -> list[str]:
        things = self.world.things
        scores = {thing: self.words.score(things[thing], forms) for thing in among}
        # `The ground` is here; another place answers only to its own name, as does a topic.
        scores = {x: n for x, n in scores.items() if n}
        afar = {x for x in scores if x != self.world.here and self.world.is_(x, "place")}
        afar |= scores.keys() & self.table.content.topics.keys()
        scores = {x: n for x, n in scores.items() if n >= (OWN_NAME if x in afar else least)}
        if len(scores) > 1:
            scores = {id: score + 10 * self._detail(id, phrase) for id, score in scores.items()}
        top = max(scores.values(), default=0)
        best = [thing for thing, score in scores.items() if score == top]
        ordinals = lexicon(self.lang).ordinals
        for word in phrase.modifiers:
            for at in (at for at, name in enumerate(ordinals[: len(best)]) if name in lemmas(word)):
                return [best[at]]
        return best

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
        known = sorted(
            {w for thing in among for w in self.words.words_for(self.world.things[thing])}
        )
        if is_real(key):
            return next((name for name in known if is_diminutive(key, name)), None)
        read = next((name for name in known if name.startswith(key)), None) or nearest(key, known)
        if read or self.lang == "en":
            return read
        near = [name for name in known if name[0] == key[0]]
        forms = {fold(form.word) for w in near for p in russian_parses(w)[:2] for form in p.lexeme}
        return nearest(key, sorted(forms))

    def antecedent(self, pronoun: str, focus: Sequence[str], creature: bool) -> str | None:
        """What `it` or `him` stands for. `creature` says that the act wants one."""
        world, reach = self.world, self.within_reach()
        recent = [thing for thing in focus if thing in reach]
        personal = self.lang == "en" and pronoun in ("he", "she")
        if personal or creature:
            recent = [thing for thing in recent if HERO not in world.holders(thing)]
            alive = [thing for thing in recent if world.is_(thing, "creature")]
            present = [
                each for each in reach if world.is_(each, "person" if personal else "creature")
            ]
            if personal:  # a woman at the hero's side doesn't make "him" unclear
                present = [each for each in present if self._agrees(pronoun, each)] or present
                strangers = [each for each in present if not world.is_(each, "companion")]
                present = strangers or present
            only = present if len(present) == 1 and (personal or pronoun != "it") else []
            recent = alive or only or ([] if personal else recent)
        return next((thing for thing in recent if self._agrees(pronoun, thing)), None) or next(
            iter(recent), None
        )

    def _agrees(self, pronoun: str, thing: str) -> bool:
        world = self.world
        if self.lang == "en":
            female, person = world.is_(thing, "female"), world.is_(thing, "person")
            return {"he": not female, "she": female, "it": not person}.get(pronoun, True)
        name = self.table.content.name(world.things[thing]).get("ru")
        noun = name and decline(name.name, name.like, name.animate)
        if not noun or noun.plural:
            return pronoun == "they"
        return noun.gender in _GENDERS.get(pronoun, "")
