"""Compiling the names and descriptions of kinds, things and traits."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any

from sixrealms.content.compiled import Description, TraitInfo
from sixrealms.content.headword import Headword
from sixrealms.content.located import Located
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import NounSpec, PlaceSpec, RealmSpec, ThingSpec, TraitSpec
from sixrealms.scenario.rulebook import Rulebook
from sixrealms.scenario.stage import Stage
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_VAGUE = (T.THING, T.PLACE, T.TOPIC, T.CHALLENGE, T.BATTLE, T.PERSON, T.ITEM, T.FIXTURE)


def words_of(words: Mapping[Any, list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(word) for each in words.values() for word in each))


def called(documents: Documents) -> dict[str, Description]:
    """The names in the pools, by id."""
    return {
        ids.pool_stem(pool, number): Description(_headwords(name), ())
        for pool, names in documents.merged("names").items()
        for number, name in enumerate(names)
    }


def _headwords(name: Mapping[Any, NounSpec]) -> dict[str, Headword]:
    return {str(lang): Headword(**dict(spec)) for lang, spec in name.items()}


class Describer:
    def __init__(self, documents: Documents, stage: Stage, book: Callable[[str], Rulebook]) -> None:
        """`book` gives the rulebook that an entry's prose is read by."""
        self.stage, self.book, self.one_of = stage, book, stage.shared.one_of
        self.pools = documents.merged("names")

    def kinds(self) -> dict[str, Description]:
        return {id: self._description(id, spec, False) for id, spec in self.stage.kinds.items()}

    def things(self) -> dict[str, Description]:
        return {id: self._thing(id, spec) for id, spec in self.stage.specs.items()}

    def traits(self, specs: Mapping[str, TraitSpec]) -> dict[str, TraitInfo]:
        return {id: self._trait(id, spec) for id, spec in specs.items()}

    def _thing(self, id: str, spec: ThingSpec) -> Description:
        """A thing with no name goes by its kind's, or by its id if that kind is too vague."""
        vague = self.stage.opening[id][0].kind in _VAGUE
        return self._description(id, spec, named=not vague or id == HERO)

    def _description(self, id: str, spec: ThingSpec, named: bool) -> Description:
        name = _headwords(spec.name) or ({} if named else {"en": Headword(id.replace("-", " "))})
        hint = spec.hint if isinstance(spec, PlaceSpec) else []
        parts = map(self.book(id).prose, (spec.text, spec.glance, spec.says, spec.shrugs, hint))
        text, glance, says, shrugs, tip = parts
        unlit = self.book(id).prose(spec.unlit if isinstance(spec, PlaceSpec) else [])
        stated = spec.price, spec.weight, spec.era, self._recipe(spec), unlit
        return Description(name, words_of(spec.words), text, glance, says, shrugs, tip, *stated)

    def _recipe(self, spec: ThingSpec) -> dict[str, Any]:
        recipe = dict[str, Any]()
        if spec.called and self.one_of(spec.called, "pool", self.pools):
            recipe["called"] = str(spec.called)
        for key in ("varies", "holds", "rooms", "heart", "doors", "bars"):
            sort = "trait" if key == "varies" else "kind"
            if choices := [self._choices(text, sort) for text in getattr(spec, key)]:
                recipe[key] = tuple(choices if key in ("varies", "holds") else chain(*choices))
        return recipe

    def _choices(self, text: Located, sort: str) -> tuple[str, ...]:
        """From `a | b | nothing`."""
        known = self.stage.traits if sort == "trait" else self.stage.kinds
        names = (Located(x.strip()).at(text.file, text.line, text.column) for x in text.split("|"))
        return tuple(x for x in names if x == "nothing" or self.one_of(x, sort, known))

    def _trait(self, name: str, spec: TraitSpec) -> TraitInfo:
        book = self.book(name)
        for other in [*spec.implies, *spec.excludes]:
            self.one_of(other, "trait", book.names.tags)
        shown, gained, lost = map(book.prose, (spec.name, spec.gained, spec.lost))
        way = book.prose(spec.way if isinstance(spec, RealmSpec) else [])
        return TraitInfo(shown, words_of(spec.words), spec.lasts, gained, lost, way)
