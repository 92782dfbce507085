"""The Zodiac's tables, read once from the content."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sixrealms.content.compiled import Content
from sixrealms.language.glossary import Index
from sixrealms.language.words import language_of
from sixrealms.rules import system_tables
from sixrealms.rules.zodiac.numbers import Gear, GearTable, Numbers, Techniques
from sixrealms.world import tags as T
from sixrealms.world.message import Translated
from sixrealms.world.things import Thing


class Book:
    def __init__(self, content: Content) -> None:
        self.content, self.numbers = content, system_tables.numbers(content, "zodiac", Numbers)
        self.techniques = system_tables.numbers(content, "zodiac-techniques", Techniques).techniques
        self.table = system_tables.numbers(content, "zodiac-gear", GearTable)
        self.gear = self.table.gear
        self._indexes: dict[tuple[str, str], Index] = {}

    def entry(self, kind: str) -> str | None:
        """The kind whose numbers this one goes by: gear may be described as anything."""
        tags, at = self.content.tags_of(kind), kind
        while at and at not in self.gear:
            at = self.content.parents[at] or ""
        likenesses = self.table.likenesses.items() if T.WEAPON in tags else ()
        return at or next((like for tag, like in likenesses if tag in tags), None)

    def gear_of(self, kind: str) -> Gear | None:
        entry = self.entry(kind) or ""
        return self.gear.get(entry) or self.table.makeshift.get(entry)

    def price(self, kind: str) -> int:
        return int(self.content.stated(Thing("", kind), "price") or 0)

    def _shelf(self, name: str) -> Mapping[str, Any]:
        numbers = self.numbers
        shelves: dict[str, Mapping[str, Any]] = {
            "techniques": self.techniques,
            "titles": numbers.titles,
            "eidolons": numbers.eidolons,
        }
        return shelves[name]

    def name(self, shelf: str, id: str) -> Translated:
        return Translated(self._shelf(shelf)[id].name)

    def index(self, shelf: str, lang: str) -> Index:
        """Of the techniques, Titles, eidolons, gear or creatures, by name."""
        if (shelf, lang) not in self._indexes:
            self._indexes[shelf, lang] = Index(self._names(shelf, lang))
        return self._indexes[shelf, lang]

    def _names(self, shelf: str, lang: str) -> dict[str, list[str]]:
        content = self.content
        if shelf not in ("gear", "creatures"):
            return {x: [y.name[lang].removeprefix("the ")] for x, y in self._shelf(shelf).items()}
        alive = (kind for kind in content.kinds if T.CREATURE in content.tags_of(kind))
        specs = {
            x: content.kinds[x].name.get(lang) for x in (self.gear if shelf == "gear" else alive)
        }
        return {kind: [spec.name.removeprefix("some ")] for kind, spec in specs.items() if spec}

    def named(self, shelf: str, text: str) -> list[str]:
        return self.index(shelf, language_of(text)).ids(text)


@lru_cache(maxsize=8)
def book_of(content: Content) -> Book:
    return Book(content)
