"""Which words name which things, kinds and traits."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from sixrealms.content.compiled import Content, Description
from sixrealms.language.declension import decline
from sixrealms.language.forms import head_of, noun_forms
from sixrealms.language.interface import language
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.things import Thing
from sixrealms.world.world import World

_SMALL = frozenset(["a", "an", "the", "some", "of", "with", "and", "с", "со", "и", "из", "для"])
_MOST_KEPT = 2000  # things whose words are kept at hand
_MOST_GROUPS = 32  # lists of things whose scores are kept
# How well a word names a thing.
OWN_NAME, KIND_NAME, GENERAL_NAME, IN_NAME = 8, 6, 3, 2


@dataclass(frozen=True, slots=True)
class Naming:
    heads: frozenset[str]
    others: frozenset[str]


class Vocabulary:
    """For one language, so that English play never loads the Russian dictionary."""

    def __init__(self, content: Content, lang: str) -> None:
        self.content, self.lang = content, lang
        self._namings: dict[int, Naming] = {}
        self._scores: dict[tuple[int, str], dict[str, int]] = {}
        self._by_thing: dict[tuple[str, str], dict[str, int]] = {}
        self._whole_names: dict[int, frozenset[str]] = {}
        self._as_objects: dict[int, tuple[str, ...]] = {}
        self._called: tuple[list[str], Mapping[str, Thing], set[str]] = [], {}, set()

    def _forms(self, word: str) -> frozenset[str]:
        return language(self.lang).name_forms(fold(word))

    def _naming(self, description: Description) -> Naming:
        if id(description) not in self._namings:
            heads, others = set[str](), set[str]()
            for name in [*(noun.name for noun in description.name.values()), *description.words]:
                words = name.split() if language_of(name) == self.lang else []
                for at, word in enumerate(words):
                    into = heads if at == head_of(name) else others
                    into |= self._forms(word.strip(",.")) - _SMALL
            noun = description.name.get(self.lang) if language(self.lang).inflects else None
            if noun and (noun.like or noun.forms or noun.name.istitle()):
                # The dictionary can only guess at the forms of an invented name.
                cases = decline(noun.name, noun.like, None if noun.like or noun.forms else True)
                forms = [*cases.forms.values(), *noun.forms.values()]
                at = head_of(noun.name)
                heads |= {fold("".join(form.split()[at : at + 1])) for form in forms}
            self._namings[id(description)] = Naming(frozenset(heads), frozenset(others))
        return self._namings[id(description)]

    def words_for(self, thing: Thing) -> dict[str, int]:
        if (words := self._by_thing.get((thing.id, thing.kind))) is None:
            if len(self._by_thing) > _MOST_KEPT:
                self._by_thing.clear()
            words = self._by_thing[thing.id, thing.kind] = self._words_for(thing)
        return words

    def _words_for(self, thing: Thing) -> dict[str, int]:
        # Generated things differ only in their numbers, and there is no end to them.
        key = (id(self.content.own(thing.id)), thing.kind)
        if key not in self._scores:
            scores: dict[str, int] = {}
            own = self.content.own(thing.id)
            weights = [OWN_NAME, KIND_NAME] if own else [KIND_NAME]
            for depth, description in enumerate(self.content.descriptions(thing)):
                naming = self._naming(description)
                weight = weights[depth] if depth < len(weights) else GENERAL_NAME
                for word in naming.others:
                    scores[word] = max(scores.get(word, 0), IN_NAME if weight >= KIND_NAME else 0)
                for word in naming.heads:
                    scores[word] = max(scores.get(word, 0), weight)
            self._scores[key] = {w: score for w, score in scores.items() if score}
        return self._scores[key]

    def score(self, thing: Thing, forms: Iterable[str]) -> int:
        words = self.words_for(thing)
        best = 0
        for form in forms:
            if form in words:
                best = max(best, words[form])
        return best

    def scores(self, world: World, among: Sequence[str], forms: frozenset[str]) -> dict[str, int]:
        """Of those that the forms name at all. A line asks about the same things many times."""
        kept, key = world.by_kinds, (self, *among)
        if (found := kept.get(key)) is None:
            if len(kept) >= _MOST_GROUPS:
                kept.clear()
            found = kept[key] = {}
        if forms not in found:
            if len(found) > _MOST_KEPT:
                found.clear()
            found[forms] = self._scored(map(world.things.__getitem__, among), forms)
        return dict(found[forms])

    def _scored(self, things: Iterable[Thing], forms: frozenset[str]) -> dict[str, int]:
        kept, found = self._by_thing, {}
        for thing in things:
            words = kept.get((thing.id, thing.kind)) or self.words_for(thing)
            if not words.keys().isdisjoint(forms):
                found[thing.id] = self.score(thing, forms)
        return found

    def words_naming(self, kind: str, words: Iterable[str]) -> int:
        return sum(self.score(Thing("", kind), noun_forms(word)) > 0 for word in words)

    def unsaid(self, kind: str, words: Sequence[str]) -> int:
        """How many words of a kind's name are not among these."""
        name = self.content.kinds[kind].name.get(self.lang)
        spelt = [noun_forms(word) for word in plain_words(name.name if name else "")]
        return sum(all(each.isdisjoint(noun_forms(word)) for word in words) for each in spelt)

    def whole_names(self, thing: Thing) -> frozenset[str]:
        """Its name in every case, folded and without an article."""
        name = self.content.name(thing).get(self.lang)
        if name and id(name) not in self._whole_names:
            forms = [*decline(name.name, name.like).forms.values(), *name.forms.values()]
            spelt = (" ".join(plain_words(fold(x).removeprefix("the "))) for x in forms)
            self._whole_names[id(name)] = frozenset(spelt)
        return self._whole_names[id(name)] if name else frozenset()

    def as_an_object(self, thing: Thing) -> tuple[str, ...]:
        """Its whole name, and its noun alone, in the case that follows `take`. Folded."""
        if not (name := self.content.name(thing).get(self.lang)):
            return ()
        if id(name) not in self._as_objects:
            forms = {**decline(name.name, name.like).forms, **name.forms}
            words = fold(forms.get("acc", name.name)).removeprefix("the ")
            self._as_objects[id(name)] = words, words.split()[head_of(words)]
        return self._as_objects[id(name)]

    def may_be_called(self, name: str, ids: list[str], things: Mapping[str, Thing]) -> bool:
        """Whether any of these has that whole name. Every line asks it of the same long list."""
        asked, among, names = self._called
        if among is not things or asked != ids:
            names = set[str]().union(*(self.whole_names(things[x]) for x in ids if x in things))
            self._called = ids, things, names
        return name in names

    @cached_property
    def _kinds(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for kind, description in self.content.kinds.items():
            one_off = T.STORIED in self.content.patterns[kind].traits
            for word in () if one_off else self._naming(description).heads:
                found.setdefault(word, set()).add(kind)
        return found

    def kinds_for(self, word: str) -> set[str]:
        return {kind for form in noun_forms(word) for kind in self._kinds.get(form, ())}

    @cached_property
    def _traits(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for id, info in self.content.traits.items():
            keys = [key for _, key in info.name.passages]
            shown = [self.content.templates[key][self.lang][0] for key in keys]
            forms = [form for text in shown for form in re.split(r"\{\w+\||[|}]", text)]
            for name in [*forms, *info.words]:
                if len(plain_words(name)) == 1 and language_of(name) == self.lang:
                    for form in self._forms(name.strip()):
                        found.setdefault(form, set()).add(id)
        return found

    def traits_for(self, word: str) -> set[str]:
        forms = language(self.lang).trait_forms(fold(word))
        return {trait for form in forms for trait in self._traits.get(form, ())}


@lru_cache(maxsize=16)
def vocabulary(content: Content, lang: str) -> Vocabulary:
    return Vocabulary(content, lang)
