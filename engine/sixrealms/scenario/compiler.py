"""Compiling a scenario's documents, with the stock ones, into Content."""

from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile
from pathlib import PurePath
from typing import Any, get_args

from sixrealms.content import compiled
from sixrealms.content.compiled import Content
from sixrealms.content.located import problem
from sixrealms.content.prose import Prose
from sixrealms.content.source import Source
from sixrealms.content.story import Entry
from sixrealms.content.ways import Gate
from sixrealms.errors import GameError
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold
from sixrealms.scenario import (
    exits,
    format,
    judging,
    naming,
    source,
    story_loader,
    switches,
    timing,
)
from sixrealms.scenario.descriptions import Describer, called, words_of
from sixrealms.scenario.documents import Document, Documents
from sixrealms.scenario.opening import set_stage
from sixrealms.scenario.rulebook import Rulebook, Shared
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message
from sixrealms.world.numbers import SCORE
from sixrealms.world.sieve import Sieve
from sixrealms.world.things import Nature

_Books = list[tuple[Rulebook, Document]]


def checked(sources: tuple[Source, ...], system: str) -> Content:
    """Raises a GameError with every problem that the files have."""
    documents = Documents(sources, system)
    try:
        loaded = build(documents)
    except GameError as error:
        raise GameError(*in_order(documents.problems or error.problems)) from None
    if documents.problems:
        raise GameError(*in_order(documents.problems))
    return loaded


def build(documents: Documents) -> Content:
    """As much as can be made of them. What is wrong is added to their problems."""
    return _Compiler(documents).content()


def in_order(problems: Iterable[Message]) -> list[Message]:
    found = {repr(each): each for each in problems}.values()
    dropped = {each.args["name"] for each in found if each.key == source.DROPPED}

    def follows(each: Message) -> bool:
        what = each.args.get("what")
        unknown = isinstance(what, Message) and what.key.startswith("error.unknown")
        return unknown and isinstance(what, Message) and what.args["name"] in dropped

    return sorted((x for x in found if x.key != source.DROPPED and not follows(x)), key=_position)


class _Compiler:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.approaches = documents.merged("approaches")
        self.shared = Shared(lexicon("en").methods, self.approaches, documents.problems)
        self.kinds, self.places = documents.merged("kinds"), documents.merged("places")
        self.materials, self.realms = documents.merged("materials"), documents.merged("realms")
        self.perks, self.domains = documents.merged("perks"), documents.merged("domains")
        self.traits = documents.merged("traits") | self.realms | self.perks | self.domains
        self.traits |= documents.merged("themes")
        self.battles = documents.merged("battles")
        self.topics, self.texts = documents.merged("topics"), documents.merged("texts")
        self.endings = documents.merged("endings")
        self.challenges = documents.section("challenges", stock=False)
        heroes = [each.hero for _, each in documents if each.hero]
        name = next(hero.name for hero in heroes if hero.name)
        self.hero = heroes[0].model_copy(update={"name": name})
        self.stage = set_stage(documents, self.shared, self.hero, self.traits)
        tags = {*self.kinds, *self.materials, *self.traits}
        ways = [*lexicon("en").table["directions"], *documents.merged("directions")]
        self.stage.check_references(tags, self.places, ways)
        self.names = naming.names(documents, self.stage.opening, self.traits, tags)
        self.own = Rulebook(self.shared, self.names, "")
        self.stock = Rulebook(self.shared, self.names.for_stock(), "")

    def _book(self, name: str) -> Rulebook:
        """For an entry, the rulebook of the side that wrote it."""
        return self.stock if self.documents.is_stock(name) else self.own

    def _topic(self, spec: format.TopicSpec) -> compiled.Topic:
        for thing in [*spec.about, *spec.knower]:
            self.shared.one_of(thing, "thing", self.names.things)
        if spec.price:
            self.shared.one_of(spec.price, "thing", [*self.names.things, *self.names.tags])
        told, withheld = self.own.outcome(spec), self.own.prose(spec.withheld)
        guarded = spec.guarded or bool(spec.price)
        return compiled.Topic(
            tuple(spec.about), tuple(spec.knower), guarded, spec.price, told, withheld
        )

    def _challenge(self, id: str, spec: format.ChallengeSpec) -> compiled.Challenge:
        kinds, book = self.documents.section("challenges", stock=True), self.own
        known = spec.kind and self.shared.one_of(spec.kind, "challenge", kinds)
        base = kinds[str(spec.kind)] if known else format.ChallengeSpec()
        if spec.realm:
            self.shared.one_of(spec.realm, "realm", self.realms)
        # The author's difficulty is for every step, whatever the stock ones state.
        usual = [
            x.model_copy(update={"difficulty": None}) if spec.difficulty else x for x in base.steps
        ]
        steps = (*book.acts(id, spec.steps), *self.stock.acts(f"{id}-stock", usual))
        if not steps and not spec.kind:
            self.shared.problems.append(problem(id, "missing", name="steps"))
        return compiled.Challenge(
            kind=spec.kind,
            successes=spec.successes or base.successes or 4,
            failures=spec.failures or base.failures or 3,
            difficulty=spec.difficulty or base.difficulty or "fair",
            pitched=spec.pitched or (base.pitched and not spec.difficulty),
            realm=spec.realm,
            barred=tuple(spec.barred or base.barred),
            intro=book.prose(spec.intro or base.intro),
            steps=steps,
            written=len(spec.steps),
            progress=book.prose(spec.progress),
            setbacks=book.prose(spec.setbacks),
            gains=book.prose(spec.gains) or self.stock.prose(base.gains),
            slips=book.prose(spec.slips) or self.stock.prose(base.slips),
            success=book.outcome(spec.success),
            failure=book.outcome(spec.failure),
            pace=spec.pace,
        )

    def _monsters(self) -> compiled.Monsters:
        spec: format.MonstersSpec = self.documents.first("monsters")

        def table(entries: Mapping[str, str], sort: str, known: Collection[str]) -> Any:
            fitting = (name for name in entries if self.shared.one_of(name, sort, known))
            return {str(name): self.stock.condition(entries[name]) for name in fitting}

        return compiled.Monsters(
            table(spec.bodies, "kind", self.kinds),
            table(spec.habitats, "kind", self.kinds),
            {str(name): table(each, "trait", self.traits) for name, each in spec.traits.items()},
            table(spec.wants, "trait", self.names.tags),
            table(spec.fears, "trait", self.names.tags),
            tuple(map(self.stock.prose, spec.features)),
            self.stock.prose(spec.tells),
        )

    def _battle(self, spec: format.BattleSpec) -> compiled.Battle:
        units = tuple(self.own.prose(unit.name) for unit in spec.ours.units)
        armies = {T.OURS: _army(spec.ours), T.THEIRS: _army(spec.theirs)}
        return compiled.Battle(self.own.prose(spec.intro), armies, units)

    def _verb(self, spec: format.VerbSpec) -> tuple[str, tuple[str, ...]]:
        self.shared.one_of(spec.like, "act", self.shared.methods)
        return str(spec.like), tuple(map(fold, words_of(spec.words)))

    def _spells(self, spec: format.DomainSpec) -> tuple[str, ...]:
        return tuple(x for x in spec.spells if self.shared.one_of(x, "manner", lexicon("en").cues))

    def _approach(self, spec: format.ApproachSpec) -> compiled.Approach:
        passages = self.stock.prose(spec.name).passages
        name = Message(passages[0][1] if passages else "")
        return compiled.Approach(spec.sphere, name, tuple(spec.near), spec.raw)

    def _nature(self) -> Nature:
        specs = self.traits | self.materials
        implies = {str(name): tuple(map(str, spec.implies)) for name, spec in specs.items()}
        for kind, parent in self.stage.parents.items():
            implies[str(kind)] = (*implies.get(kind, ()), *([str(parent)] if parent else []))
        excludes = {str(name): tuple(map(str, spec.excludes)) for name, spec in specs.items()}
        return Nature(implies, excludes)

    def _prose(self, key: str) -> Prose:
        return self.own.prose(self.documents.first(key) or [])

    def _books(self) -> _Books:
        """Each file has a rulebook of its own, which numbers its rules."""
        books = []
        for file, document in self.documents:
            names = (self.stock if file.stock else self.own).names
            prefix = _stem(file, self.documents.sources)
            books.append((Rulebook(self.shared, names, prefix, file.stock), document))
        return books

    def _stock_endings(self) -> frozenset[str]:
        documents = self.documents
        return frozenset(x for x in self.endings if documents.is_stock(x) or documents.is_packed(x))

    def _most_points(self) -> int | None:
        return self.documents.first("score") or (0 if SCORE in self.shared.read else None)

    def _acts(self, books: _Books, gates: Mapping[tuple[str, str], Gate]) -> list[compiled.Act]:
        """An exit's refusal comes before the author's acts, and a switch's after them."""
        acts = [*exits.refusals(gates, self.own)]
        acts += _flat(book.acts("act", each.acts) for book, each in books if not book.stock)
        acts += switches.refusals(self.names.without, self.stock)
        acts += _flat(book.acts("act", each.acts) for book, each in books if book.stock)
        return acts

    def content(self) -> Content:
        books = self._books()
        describer = Describer(self.documents, self.stage, self._book)
        for thing in self.hero.knows:
            self.shared.one_of(thing, "thing", self.names.things)
        modifiers = _modifiers(books)
        story = story_loader.story(self.documents, books, self.own)
        gates, without = exits.gates(self.documents, self.own), self.names.without
        return Content(
            sources=self.documents.sources,
            system=self.documents.system,
            title=self._prose("title"),
            intro=self._prose("intro"),
            goal=self._prose("goal"),
            hints=self._prose("hints"),
            story=replace(story, oracle={}) if "oracle" in without else story,
            called=called(self.documents),
            verbs={id: self._verb(spec) for id, spec in self.documents.merged("verbs").items()},
            hero=_hero(self.hero),
            nature=self._nature(),
            opening=self.stage.opening,
            patterns=self.stage.patterns,
            parents=self.stage.parents,
            kinds=describer.kinds(),
            things=describer.things(),
            traits=describer.traits(self.materials | self.traits),
            realms=tuple(self.realms),
            approaches={id: self._approach(spec) for id, spec in self.approaches.items()},
            acts=Sieve(self._acts(books, gates)),
            factors=Sieve(_flat(map(book.factor, each.factors) for book, each in books)),
            needs=judging.needs(self.documents.merged("needs"), self._book),
            appeals=judging.appeals(self.documents.merged("appeals"), self._book),
            rules=Sieve(_flat(book.rules("rule", each.rules) for book, each in books)),
            reactions=Sieve(_flat(book.rules("reaction", x.reactions) for book, x in books)),
            topics={id: self._topic(spec) for id, spec in self.topics.items()},
            challenges={id: self._challenge(id, spec) for id, spec in self.challenges.items()},
            endings={id: (x.result, self.own.prose(x.say)) for id, x in self.endings.items()},
            stock_endings=self._stock_endings(),
            texts={id: self._book(id).prose(spec) for id, spec in self.texts.items()},
            monsters=self._monsters(),
            perks={id: self._book(id).prose(spec.text) for id, spec in self.perks.items()},
            domains={id: self._spells(spec) for id, spec in self.domains.items()},
            modifiers=modifiers,
            surges=_surges([] if "surges" in without else books),
            battles={id: self._battle(spec) for id, spec in self.battles.items()},
            era=self.names.era,
            coin=self.documents.first("coin") or 1,
            author=self._prose("author"),
            about=self._prose("about"),
            without=without,
            directions=exits.directions(self.documents, self.own),
            gates=gates,
            # These go by what all the rules and texts above have asked for.
            most_points=self._most_points(),
            timing=timing.timing(self.documents, self.names.starts, self.shared.read),
            chancy=tuple(self.shared.chancy),
            figures=self.shared.figures,
            moments=tuple(sorted(self.shared.moments)),
            systems=self.documents.section("systems", stock=True),
            templates=self.shared.templates,
            names=self.names,
        )


def _position(problem: Message) -> tuple[str, int]:
    line = problem.args.get("line")
    return str(problem.args.get("file")), line if isinstance(line, int) else 0


def _stem(file: Source, sources: Iterable[Source]) -> str:
    """Rule ids are saved, so they mustn't depend on where the folder lies."""
    side = file.stock, file.packed
    folders = [
        PurePath(each.name).parent.parts for each in sources if (each.stock, each.packed) == side
    ]
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))))
    inner = PurePath(*PurePath(file.name).parts[shared:]).with_suffix("").as_posix()
    return f"{'stock/' if file.stock else 'pack/' * file.packed}{inner}/"


def _hero(spec: format.HeroSpec) -> compiled.Hero:
    name = {str(lang): text for lang, text in spec.name.items()}
    return compiled.Hero(name, spec.gender, tuple(spec.knows), spec.sheets)


def _army(spec: format.ArmySpec) -> compiled.Army:
    units = tuple(compiled.Unit(unit.count, unit.worth) for unit in spec.units)
    return compiled.Army(units, spec.commander, spec.support, spec.ground, tuple(spec.is_))


def _modifiers(books: _Books) -> dict[str, Sieve[compiled.Modifier]]:
    every = _flat(map(book.modifier, each.modifiers) for book, each in books)
    return {stat: Sieve(x for x in every if stat in x.adds) for stat in get_args(format.Stat)}


def _surges(books: _Books) -> dict[str, tuple[Entry, ...]]:
    return {
        band: tuple(
            Entry(rule.id, rule.condition, rule.outcome)
            for book, each in books
            for rule in book.rules(band, each.surges.get(band, ()))
        )
        for band in ("harmful", "useful", "great")
    }


def _flat(groups: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(item for group in groups for item in group)
