"""From source files to Content."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import PurePath
from typing import Any

from sixrealms.errors import GameError
from sixrealms.language.lexicon import lexicon
from sixrealms.scenario import content, format, source
from sixrealms.scenario.content import Content, Description, Prose
from sixrealms.scenario.files import Source
from sixrealms.scenario.format import Document, NounSpec, ThingSpec
from sixrealms.scenario.rule_language import STANDING, Names
from sixrealms.scenario.rulebook import Rulebook, Shared
from sixrealms.scenario.source import Located, problem
from sixrealms.scenario.stage import Stage
from sixrealms.world.message import Message
from sixrealms.world.things import HERO, Nature

# Manners that come from how a line is built, or from what was tried before.
_OTHER_MANNERS = (
    "request",
    "query",
    "threat",
    "claim",
    "speech",
    "busy",
    "retried",
    "repeated",
    "assumed",
    "unplaced",
    "making",
    "flattery",
    "plea",
)


@lru_cache(maxsize=128)
def _document(file: Source) -> Document:
    return source.validate(Document, source.load(file), file.name, _keys())


@cache
def _keys() -> set[str]:
    return format.all_keys()


@lru_cache(maxsize=8)
def load(sources: tuple[Source, ...]) -> Content:
    """A scenario's files come first: their rules are tried before the stock ones."""
    documents, problems = [], list[Message]()
    for file in sources:
        try:
            documents.append((file, _document(file)))
        except GameError as error:
            problems += error.problems
    if problems:
        raise GameError(*problems)
    return _Loader(documents).content()


class _Loader:
    def __init__(self, documents: list[tuple[Source, Document]]) -> None:
        self.documents = documents
        self.top = Located().at(documents[0][0].name, 1)
        self.shared = Shared(lexicon("en").methods, ())
        self.approaches = self._merged("approaches")
        self.shared.approaches = self.approaches
        self.kinds, self.places = self._merged("kinds"), self._merged("places")
        self.materials, self.realms = self._merged("materials"), self._merged("realms")
        self.traits = self._merged("traits") | self.realms
        self.topics, self.texts = self._merged("topics"), self._merged("texts")
        self.endings = self._merged("endings")
        self.challenges = self._merged("challenges", stock=False)
        heroes = [each.hero for _, each in documents if each.hero]
        name = next(hero.name for hero in heroes if hero.name)
        self.hero = heroes[0].model_copy(update={"name": name})
        self.stage = self._set_stage()
        tags = {*self.kinds, *self.materials, *self.traits}
        self.stage.check_references(tags, lexicon("en").table["directions"])
        self.names = self._names(tags)
        self.own = Rulebook(self.shared, self.names, "")
        self.stock = Rulebook(self.shared, self.names.for_stock(), "")

    def _merged(self, section: str, stock: bool | None = None) -> dict[str, Any]:
        """One section of every file. A scenario may replace a stock entry, but not its own."""
        own: dict[str, Any] = {}
        shipped: dict[str, Any] = {}
        for file, document in self.documents:
            into = shipped if file.stock else own
            for name, entry in getattr(document, section).items():
                if name in into:
                    self.shared.problems.append(source.twice(name, into))
                into[name] = entry
        return shipped | own if stock is None else shipped if stock else own

    def _first(self, key: str) -> Any:
        return next(filter(None, (getattr(each, key) for _, each in self.documents)), None)

    def _book(self, name: str) -> Rulebook:
        """For an entry, the rulebook of the side that wrote it."""
        stock = {file.name for file, _ in self.documents if file.stock}
        return self.stock if getattr(name, "file", "") in stock else self.own

    def _set_stage(self) -> Stage:
        hero, start = self.hero, self._first("start") or next(iter(self.places), None)
        if start is None:
            raise GameError(problem(self.top, "scenario.nowhere"))
        self.shared.one_of(start, "place", self.places)
        things: dict[str, ThingSpec] = {}
        sections = [
            self.places,
            self._merged("things"),
            {
                id: ThingSpec(kind="topic", name=x.name, words=x.words)
                for id, x in self.topics.items()
            },
            {id: ThingSpec(kind="challenge", name=x.name) for id, x in self.challenges.items()},
        ]
        for id, spec in (entry for section in sections for entry in section.items()):
            if id in STANDING:
                self.shared.problems.append(problem(id, "reserved", name=str(id)))
            elif id in things:
                self.shared.problems.append(source.twice(id, things))
            things[id] = spec
        facts = {"is_": [*hero.is_], "has": hero.has, "wears": hero.wears}
        things[HERO] = ThingSpec().model_copy(update={"kind": "person", "in_": start, **facts})
        for place in self.places.values():
            if place.realm:
                self.shared.one_of(place.realm, "realm", self.realms)
        excludes = {name: tuple(spec.excludes) for name, spec in self.traits.items()}
        return Stage(self.shared, self.kinds, things, excludes, self.materials)

    def _names(self, tags: set[str]) -> Names:
        words = lexicon("en")
        challenges = [spec for _, each in self.documents for spec in each.challenges.values()]
        acts = [act for _, each in self.documents for act in each.acts]
        acts += [step for challenge in challenges for step in challenge.steps]
        labels = {part for method in words.methods for part in method.split(".")}
        labels |= {*self.approaches, *(act.id for act in acts if act.id), "question", "challenge"}
        labels |= {spec.sphere for spec in self.approaches.values()} | {"refrain"}
        tables = words.table["tags"]
        prepositions = {each.split()[-1] for tag in tables.values() for each in tag}
        return Names(
            things=self.stage.opening,
            kinds=self.kinds,
            traits=self.traits,
            tags=tags,
            relations=[name for name, spec in self.traits.items() if spec.relation],
            declared={
                "act": labels,
                "manner": {*words.manner_kinds, *_OTHER_MANNERS},
                "heading": {*words.table["directions"], *prepositions},
                "realm": self.realms,
            },
            texts=self.texts,
            endings=self.endings,
            challenges=self.challenges,
        )

    def _description(self, id: str, spec: ThingSpec, named: bool) -> Description:
        book = self._book(id)
        name = spec.name or ({} if named else {"en": NounSpec(name=id.replace("-", " "))})
        hint = spec.hint if isinstance(spec, format.PlaceSpec) else []
        prose = map(book.prose, (spec.text, spec.glance, spec.says, spec.shrugs, hint))
        return Description(name, _words(spec.words), *prose)

    def _thing(self, id: str, spec: ThingSpec) -> Description:
        """A thing with no name goes by its kind's, or by its id if that kind is too vague."""
        vague = self.stage.opening[id][0].kind in ("thing", "place", "topic", "challenge", "person")
        return self._description(id, spec, named=not vague or id == HERO)

    def _trait(self, name: str, spec: format.TraitSpec) -> content.TraitInfo:
        book = self._book(name)
        for other in [*spec.implies, *spec.excludes]:
            self.shared.one_of(other, "trait", self.names.tags)
        prose = map(book.prose, (spec.name, spec.gained, spec.lost))
        shown, gained, lost = prose
        return content.TraitInfo(shown, _words(spec.words), spec.lasts, gained, lost)

    def _topic(self, spec: format.TopicSpec) -> content.Topic:
        for thing in [*spec.about, *spec.knower]:
            self.shared.one_of(thing, "thing", self.names.things)
        if spec.price:
            self.shared.one_of(spec.price, "thing", [*self.names.things, *self.names.tags])
        told, withheld = self.own.outcome(spec), self.own.prose(spec.withheld)
        guarded = spec.guarded or bool(spec.price)
        return content.Topic(
            tuple(spec.about), tuple(spec.knower), guarded, spec.price, told, withheld
        )

    def _challenge(self, id: str, spec: format.ChallengeSpec) -> content.Challenge:
        kinds, book = self._merged("challenges", stock=True), self.own
        known = spec.kind and self.shared.one_of(spec.kind, "challenge", kinds)
        base = kinds[str(spec.kind)] if known else format.ChallengeSpec()
        if spec.realm:
            self.shared.one_of(spec.realm, "realm", self.realms)
        steps = (*book.acts(id, spec.steps), *self.stock.acts(f"{id}-stock", base.steps))
        if not steps and not spec.kind:
            self.shared.problems.append(problem(id, "missing", name="steps"))
        return content.Challenge(
            successes=spec.successes or base.successes or 4,
            failures=spec.failures or base.failures or 3,
            difficulty=spec.difficulty or base.difficulty or "fair",
            realm=spec.realm,
            barred=tuple(spec.barred or base.barred),
            intro=book.prose(spec.intro or base.intro),
            steps=steps,
            progress=book.prose(spec.progress),
            setbacks=book.prose(spec.setbacks),
            success=book.outcome(spec.success),
            failure=book.outcome(spec.failure),
        )

    def _monsters(self) -> content.Monsters:
        spec: format.MonstersSpec = self._first("monsters")
        for kind in spec.bodies:
            self.shared.one_of(kind, "kind", self.kinds)
        for tag in [*spec.wants, *spec.fears]:
            self.shared.one_of(tag, "trait", self.names.tags)
        bodies = {str(kind): self.stock.condition(fits) for kind, fits in spec.bodies.items()}
        features = tuple(map(self.stock.prose, spec.features))
        return content.Monsters(bodies, features, tuple(spec.wants), tuple(spec.fears))

    def _approach(self, spec: format.ApproachSpec) -> content.Approach:
        passages = self.stock.prose(spec.name).passages
        name = Message(passages[0][1] if passages else "")
        return content.Approach(spec.sphere, name, tuple(spec.near))

    def _nature(self) -> Nature:
        specs = self.traits | self.materials
        implies = {str(name): tuple(map(str, spec.implies)) for name, spec in specs.items()}
        for kind, parent in self.stage.parents.items():
            implies[str(kind)] = (*implies.get(kind, ()), *([str(parent)] if parent else []))
        excludes = {str(name): tuple(map(str, spec.excludes)) for name, spec in specs.items()}
        return Nature(implies, excludes)

    def _prose(self, key: str) -> Prose:
        return self.own.prose(self._first(key) or [])

    def content(self) -> Content:
        books = [
            (Rulebook(self.shared, self._book(Located().at(file.name, 0)).names, _stem(file)), each)
            for file, each in self.documents
        ]
        for thing in self.hero.knows:
            self.shared.one_of(thing, "thing", self.names.things)
        loaded = Content(
            sources=tuple(file for file, _ in self.documents),
            title=self._prose("title"),
            intro=self._prose("intro"),
            goal=self._prose("goal"),
            hero=self.hero,
            nature=self._nature(),
            opening=self.stage.opening,
            patterns=self.stage.patterns,
            parents=self.stage.parents,
            kinds={id: self._description(id, spec, False) for id, spec in self.kinds.items()},
            things={id: self._thing(id, spec) for id, spec in self.stage.specs.items()},
            traits={id: self._trait(id, x) for id, x in (self.materials | self.traits).items()},
            realms=tuple(self.realms),
            approaches={id: self._approach(spec) for id, spec in self.approaches.items()},
            acts=_flat(book.acts("act", each.acts) for book, each in books),
            factors=_flat(map(book.factor, each.factors) for book, each in books),
            rules=_flat(book.rules("rule", each.rules) for book, each in books),
            reactions=_flat(book.rules("reaction", each.reactions) for book, each in books),
            topics={id: self._topic(spec) for id, spec in self.topics.items()},
            challenges={id: self._challenge(id, spec) for id, spec in self.challenges.items()},
            endings={id: (x.result, self.own.prose(x.say)) for id, x in self.endings.items()},
            texts={id: self._book(id).prose(spec) for id, spec in self.texts.items()},
            monsters=self._monsters(),
            systems=self._merged("systems", stock=True),
            templates=self.shared.templates,
            names=self.names,
        )
        if problems := list({repr(each): each for each in self.shared.problems}.values()):
            raise GameError(*sorted(problems, key=_position))
        return loaded


def _position(problem: Message) -> tuple[str, int]:
    line = problem.args.get("line")
    return str(problem.args.get("file")), line if isinstance(line, int) else 0


def _stem(file: Source) -> str:
    """Rule ids are saved, so they mustn't depend on where the folder lies."""
    return f"{'stock/' if file.stock else ''}{PurePath(file.name).stem}/"


def _words(words: Mapping[Any, list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(word) for each in words.values() for word in each))


def _flat(groups: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(item for group in groups for item in group)
