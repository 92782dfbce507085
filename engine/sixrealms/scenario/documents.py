"""A scenario's files and the stock ones, read and merged section by section."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

from pydantic import VERSION, Field

from sixrealms.cache import kept
from sixrealms.content.located import twice, unknown
from sixrealms.content.source import Source
from sixrealms.errors import GameError
from sixrealms.scenario import files, format, judging, scoping, source, truth_format
from sixrealms.scenario import story_format as story
from sixrealms.scenario.files import inputs_of
from sixrealms.scenario.format import Keyed, Many, Name, Spec, Text
from sixrealms.world.message import Message


class Document(Spec):
    uses: Many[Text] = []
    title: format.ProseSpec = []
    author: format.ProseSpec = []
    about: format.ProseSpec = []
    intro: format.ProseSpec = []
    goal: format.ProseSpec = []
    hints: format.ProseSpec = []
    start: Text | None = None
    time: format.TimeSpec | None = None
    numbers: dict[Text, format.Count] = {}
    score: int | None = Field(default=None, ge=1, le=1_000_000)
    without: Many[format.Switch] = []
    directions: Keyed[format.DirectionSpec] = {}
    hero: format.HeroSpec | None = None
    places: Keyed[format.PlaceSpec] = {}
    things: Keyed[format.ThingSpec] = {}
    topics: Keyed[format.TopicSpec] = {}
    challenges: Keyed[format.ChallengeSpec] = {}
    endings: Keyed[format.EndingSpec] = {}
    texts: dict[Text, format.ProseSpec] = {}
    rules: list[format.RuleSpec] = []
    reactions: list[format.RuleSpec] = []
    factors: list[format.FactorSpec] = []
    needs: dict[Text, judging.NeedSpec] = {}
    appeals: dict[Text, judging.AppealSpec] = {}
    acts: list[format.ActSpec] = []
    kinds: Keyed[format.ThingSpec] = {}
    traits: Keyed[format.TraitSpec] = {}
    materials: Keyed[format.TraitSpec] = {}
    realms: Keyed[format.RealmSpec] = {}
    approaches: Keyed[format.ApproachSpec] = {}
    verbs: dict[Text, format.VerbSpec] = {}
    perks: Keyed[format.PerkSpec] = {}
    domains: Keyed[format.DomainSpec] = {}
    modifiers: list[format.ModifierSpec] = []
    surges: dict[Literal["harmful", "useful", "great"], list[format.RuleSpec]] = {}
    battles: dict[Text, format.BattleSpec] = {}
    era: format.Era | None = None
    coin: int | None = Field(default=None, ge=1)
    roles: Many[Text] = []
    manners: Many[Text] = []  # that a rule system hears for itself
    names: dict[Text, list[Name]] = {}
    tables: dict[Text, list[story.Entry]] = {}
    threads: dict[Text, story.ThreadSpec] = {}
    clocks: dict[Text, story.ClockSpec] = {}
    truths: dict[Text, truth_format.TruthSpec] = {}
    dilemmas: dict[Text, truth_format.DilemmaSpec] = {}
    atlas: dict[Text, story.CountrySpec] = {}
    oracle: story.OracleSpec = story.OracleSpec()
    themes: Keyed[format.TraitSpec] = {}
    monsters: format.MonstersSpec | None = None
    systems: dict[Text, Any] = {}


@lru_cache(maxsize=256)
def _document(file: Source, system: str) -> tuple[Document, list[Message], bool]:
    """With its problems, and whether the whole of it is that system's own."""
    problems: list[Message] = []
    raw = source.load(file, problems)
    own, raw = scoping.owner(raw) == system, scoping.under(system, raw) if system else raw
    if not file.stock and isinstance(raw, dict) and "systems" in raw:
        # A scenario holds no system's numbers.
        problems.append(unknown(next(key for key in raw if key == "systems"), "key", ()))
    return truth_format.unfolded(source.salvage(Document, raw, file.name, problems)), problems, own


def _read(file: Source, system: str) -> tuple[Document, list[Message], bool]:
    """A file that names no system is read once for all of them."""
    return _document(file, system if "system" in file.text else "")


@lru_cache(maxsize=4)
def _stock(
    files: tuple[Source, ...], system: str
) -> dict[Source, tuple[Document, list[Message], bool]]:
    """All scenarios share these, so a new or edited one needn't wait for them."""
    try:
        found = kept(
            ("stock", system, VERSION, *inputs_of(files)),
            lambda: [_read(file, system) for file in files],
        )
    except GameError:
        return {}
    return dict(zip(files, found, strict=True))


def forget() -> None:
    _document.cache_clear()
    _stock.cache_clear()


class Documents:
    def __init__(self, sources: tuple[Source, ...], system: str = scoping.USUAL) -> None:
        self.sources, self.system = sources, system
        self._amending: set[str] = set()
        self.problems: list[Message] = []
        self._documents: list[tuple[Source, Document]] = []
        stock = _stock(tuple(file for file in sources if file.stock), system)
        for file in sources:
            try:
                document, problems, own = stock.get(file) or _read(file, system)
                self._amending |= {file.name} if own and file.stock else set()
                self._documents.append((file, document))
                self.problems += problems
            except GameError as error:
                self.problems += error.problems
        if len(self._documents) < len(sources):
            raise GameError(*self.problems)
        for file, document in self:
            for name in document.uses:
                known = files.packs() if file is sources[0] else []
                self.problems += [unknown(name, "pack", known)] * (name not in known)
        self._stock_names = {file.name for file in sources if file.stock}
        # A system's own stock rules are tried before the general ones.
        self._documents.sort(key=lambda x: x[0].stock and 1 + (x[0].name not in self._amending))

    def __iter__(self) -> Iterator[tuple[Source, Document]]:
        return iter(self._documents)

    def section(self, name: str, stock: bool) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for file, document in (each for each in self if each[0].stock == stock):
            for id, entry in getattr(document, name).items():
                first = next(x for x in entries if x == id) if id in entries else None
                if first is None:
                    entries[id] = entry
                elif getattr(first, "file", "") in self._amending and isinstance(entry, Spec):
                    own = entries[id]  # a system's own entry amends the general one
                    entries[id] = entry.model_copy(
                        update={x: getattr(own, x) for x in own.model_fields_set}
                    )
                elif not file.packed:
                    self.problems.append(twice(id, entries))
        return entries

    def merged(self, name: str) -> dict[str, Any]:
        """A scenario's entry replaces a stock one of the same id."""
        own = self.section(name, stock=False)
        return {id: x for id, x in self.section(name, stock=True).items() if id not in own} | own

    def first(self, key: str) -> Any:
        return next(filter(None, (getattr(document, key) for _, document in self)), None)

    def is_packed(self, id: str) -> bool:
        return Source(getattr(id, "file", ""), "").packed

    def is_stock(self, id: str) -> bool:
        return getattr(id, "file", "") in self._stock_names
