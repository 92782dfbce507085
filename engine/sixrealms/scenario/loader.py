"""From source files to Content."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import PurePath
from typing import Any, get_args

from sixrealms.cache import kept
from sixrealms.data import GRAMMAR
from sixrealms.errors import GameError
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold
from sixrealms.scenario import content, format, naming, scoping, source, story_loader
from sixrealms.scenario.content import Content, Description
from sixrealms.scenario.documents import Documents, inputs_of
from sixrealms.scenario.files import Source
from sixrealms.scenario.format import NounSpec, ThingSpec
from sixrealms.scenario.prose import Prose
from sixrealms.scenario.rule_language import STANDING
from sixrealms.scenario.rulebook import Rulebook, Shared
from sixrealms.scenario.source import Located, problem
from sixrealms.scenario.stage import Stage
from sixrealms.scenario.story import Entry
from sixrealms.world.message import Message
from sixrealms.world.sieve import Sieve
from sixrealms.world.things import HERO, Nature

_VAGUE = ("thing", "place", "topic", "challenge", "battle", "person")


@lru_cache(maxsize=8)
def load(sources: tuple[Source, ...], system: str = scoping.USUAL) -> Content:
    """A scenario's files come first: their rules are tried before the stock ones."""
    inputs = ("content", system, *inputs_of(sources), *_grammars())
    return kept(inputs, lambda: _checked(sources, system))


@cache
def _grammars() -> list[str]:
    """A rule may name any English act or manner."""
    paths = [GRAMMAR / "rules.lark", *sorted((GRAMMAR / "en").glob("*.yaml"))]
    return [path.read_text("utf-8") for path in paths]


def _checked(sources: tuple[Source, ...], system: str) -> Content:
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
    return _Loader(documents).content()


def in_order(problems: Iterable[Message]) -> list[Message]:
    found = {repr(each): each for each in problems}.values()
    dropped = {each.args["name"] for each in found if each.key == source.DROPPED}

    def follows(each: Message) -> bool:
        what = each.args.get("what")
        unknown = isinstance(what, Message) and what.key.startswith("error.unknown")
        return unknown and isinstance(what, Message) and what.args["name"] in dropped

    return sorted((x for x in found if x.key != source.DROPPED and not follows(x)), key=_position)


class _Loader:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.top = Located().at(documents.sources[0].name, 1)
        self.approaches = documents.merged("approaches")
        self.shared = Shared(lexicon("en").methods, self.approaches, documents.problems)
        self.kinds, self.places = documents.merged("kinds"), documents.merged("places")
        self.materials, self.realms = documents.merged("materials"), documents.merged("realms")
        self.perks, self.domains = documents.merged("perks"), documents.merged("domains")
        self.traits = documents.merged("traits") | self.realms | self.perks | self.domains
        self.traits |= documents.merged("themes")
        self.pools = documents.merged("names")
        self.battles = documents.merged("battles")
        self.topics, self.texts = documents.merged("topics"), documents.merged("texts")
        self.endings = documents.merged("endings")
        self.challenges = documents.section("challenges", stock=False)
        heroes = [each.hero for _, each in documents if each.hero]
        name = next(hero.name for hero in heroes if hero.name)
        self.hero = heroes[0].model_copy(update={"name": name})
        self.stage = self._set_stage()
        tags = {*self.kinds, *self.materials, *self.traits}
        self.stage.check_references(tags, self.places, lexicon("en").table["directions"])
        self.names = naming.names(documents, self.stage.opening, self.traits, tags)
        self.own = Rulebook(self.shared, self.names, "")
        self.stock = Rulebook(self.shared, self.names.for_stock(), "")

    def _book(self, name: str) -> Rulebook:
        """For an entry, the rulebook of the side that wrote it."""
        return self.stock if self.documents.is_stock(name) else self.own

    def _set_stage(self) -> Stage:
        hero, start = self.hero, self.documents.first("start") or next(iter(self.places), None)
        if start is None:
            raise GameError(problem(self.top, "scenario.nowhere"))
        self.shared.one_of(start, "place", self.places)
        things: dict[str, ThingSpec] = {}
        sections = [
            self.places,
            self.documents.merged("things"),
            {
                id: ThingSpec(kind="topic", name=x.name, words=x.words)
                for id, x in self.topics.items()
            },
            {id: ThingSpec(kind="challenge", name=x.name) for id, x in self.challenges.items()},
            {
                id: ThingSpec(kind="battle", name=x.name, words=x.words)
                for id, x in self.battles.items()
            },
        ]
        for id, spec in (entry for section in sections for entry in section.items()):
            if id in STANDING:
                self.shared.problems.append(problem(id, "reserved", name=str(id)))
            elif id in things:
                self.shared.problems.append(source.twice(id, things))
            things[id] = spec
        for id, place in self.places.items():
            for number, name in enumerate(place.decor, 1):
                stated = {"kind": "backdrop", "name": name, "in_": id}
                things[f"{id}-decor-{number}"] = ThingSpec().model_copy(update=stated)
        facts = {"is_": [*hero.is_], "has": hero.has, "wears": hero.wears}
        things[HERO] = ThingSpec().model_copy(update={"kind": "person", "in_": start, **facts})
        for place in self.places.values():
            if holder := place.in_ or place.on:
                self.shared.problems.append(problem(holder, "place.inside"))
            if place.realm:
                self.shared.one_of(place.realm, "realm", self.realms)
        self._check_hexes()
        for topic in (each for spec in things.values() for each in spec.clue):
            self.shared.one_of(topic, "topic", self.topics)
        excludes = {name: tuple(spec.excludes) for name, spec in self.traits.items()}
        return Stage(self.shared, self.kinds, things, excludes, self.materials)

    def _check_hexes(self) -> None:
        atlas, taken = self.documents.merged("atlas"), set[object]()
        for id, place in self.places.items():
            if place.hex and (place.realm not in atlas or (place.realm, place.hex) in taken):
                self.shared.problems.append(problem(id, "hex"))
            taken.add((place.realm, place.hex))

    def _description(self, id: str, spec: ThingSpec, named: bool) -> Description:
        book = self._book(id)
        name = spec.name or ({} if named else {"en": NounSpec(name=id.replace("-", " "))})
        hint = spec.hint if isinstance(spec, format.PlaceSpec) else []
        parts = map(book.prose, (spec.text, spec.glance, spec.says, spec.shrugs, hint))
        text, glance, says, shrugs, tip = parts
        stated = spec.price, spec.weight, spec.era, self._recipe(spec)
        return Description(name, _words(spec.words), text, glance, says, shrugs, tip, *stated)

    def _recipe(self, spec: ThingSpec) -> dict[str, Any]:
        one_of, recipe = self.shared.one_of, dict[str, Any]()
        if spec.called and one_of(spec.called, "pool", self.pools):
            recipe["called"] = str(spec.called)
        for key in ("varies", "holds", "rooms", "heart", "doors", "bars"):
            sort, known = ("trait", self.traits) if key == "varies" else ("kind", self.kinds)
            choices = []
            for text in getattr(spec, key):
                names = [
                    Located(x.strip()).at(text.file, text.line, text.column)
                    for x in text.split("|")
                ]
                choices.append(tuple(x for x in names if x == "nothing" or one_of(x, sort, known)))
            if choices:
                recipe[key] = tuple(choices) if key in ("varies", "holds") else _flat(choices)
        return recipe

    def _thing(self, id: str, spec: ThingSpec) -> Description:
        """A thing with no name goes by its kind's, or by its id if that kind is too vague."""
        vague = self.stage.opening[id][0].kind in _VAGUE
        return self._description(id, spec, named=not vague or id == HERO)

    def _trait(self, name: str, spec: format.TraitSpec) -> content.TraitInfo:
        book = self._book(name)
        for other in [*spec.implies, *spec.excludes]:
            self.shared.one_of(other, "trait", self.names.tags)
        prose = map(book.prose, (spec.name, spec.gained, spec.lost))
        shown, gained, lost = prose
        way = book.prose(spec.way if isinstance(spec, format.RealmSpec) else [])
        return content.TraitInfo(shown, _words(spec.words), spec.lasts, gained, lost, way)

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
        kinds, book = self.documents.section("challenges", stock=True), self.own
        known = spec.kind and self.shared.one_of(spec.kind, "challenge", kinds)
        base = kinds[str(spec.kind)] if known else format.ChallengeSpec()
        if spec.realm:
            self.shared.one_of(spec.realm, "realm", self.realms)
        steps = (*book.acts(id, spec.steps), *self.stock.acts(f"{id}-stock", base.steps))
        if not steps and not spec.kind:
            self.shared.problems.append(problem(id, "missing", name="steps"))
        return content.Challenge(
            kind=spec.kind,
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
        spec: format.MonstersSpec = self.documents.first("monsters")

        def table(entries: Mapping[str, str], sort: str, known: Collection[str]) -> Any:
            fitting = (name for name in entries if self.shared.one_of(name, sort, known))
            return {str(name): self.stock.condition(entries[name]) for name in fitting}

        return content.Monsters(
            table(spec.bodies, "kind", self.kinds),
            table(spec.habitats, "kind", self.kinds),
            {str(name): table(each, "trait", self.traits) for name, each in spec.traits.items()},
            table(spec.wants, "trait", self.names.tags),
            table(spec.fears, "trait", self.names.tags),
            tuple(map(self.stock.prose, spec.features)),
            self.stock.prose(spec.tells),
        )

    def _battle(self, spec: format.BattleSpec) -> content.Battle:
        units = tuple(self.own.prose(unit.name) for unit in spec.ours.units)
        armies = {"ours": spec.ours, "theirs": spec.theirs}
        return content.Battle(self.own.prose(spec.intro), armies, units)

    def _verb(self, spec: format.VerbSpec) -> tuple[str, tuple[str, ...]]:
        self.shared.one_of(spec.like, "act", self.shared.methods)
        return str(spec.like), tuple(map(fold, _words(spec.words)))

    def _spells(self, spec: format.DomainSpec) -> tuple[str, ...]:
        return tuple(x for x in spec.spells if self.shared.one_of(x, "manner", lexicon("en").cues))

    def _approach(self, spec: format.ApproachSpec) -> content.Approach:
        passages = self.stock.prose(spec.name).passages
        name = Message(passages[0][1] if passages else "")
        return content.Approach(spec.sphere, name, tuple(spec.near), spec.raw)

    def _nature(self) -> Nature:
        specs = self.traits | self.materials
        implies = {str(name): tuple(map(str, spec.implies)) for name, spec in specs.items()}
        for kind, parent in self.stage.parents.items():
            implies[str(kind)] = (*implies.get(kind, ()), *([str(parent)] if parent else []))
        excludes = {str(name): tuple(map(str, spec.excludes)) for name, spec in specs.items()}
        return Nature(implies, excludes)

    def _prose(self, key: str) -> Prose:
        return self.own.prose(self.documents.first(key) or [])

    def content(self) -> Content:
        books = [
            (
                Rulebook(
                    self.shared,
                    (self.stock if file.stock else self.own).names,
                    _stem(file, self.documents.sources),
                ),
                each,
            )
            for file, each in self.documents
        ]
        for thing in self.hero.knows:
            self.shared.one_of(thing, "thing", self.names.things)
        modifiers = _flat(map(book.modifier, each.modifiers) for book, each in books)
        return Content(
            sources=self.documents.sources,
            system=self.documents.system,
            title=self._prose("title"),
            intro=self._prose("intro"),
            goal=self._prose("goal"),
            hints=self._prose("hints"),
            story=story_loader.story(self.documents, books, self.own),
            called={
                f"{pool}.{number}": Description(name, ())
                for pool, names in self.pools.items()
                for number, name in enumerate(names)
            },
            verbs={id: self._verb(spec) for id, spec in self.documents.merged("verbs").items()},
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
            acts=Sieve(_flat(book.acts("act", each.acts) for book, each in books)),
            factors=Sieve(_flat(map(book.factor, each.factors) for book, each in books)),
            rules=Sieve(_flat(book.rules("rule", each.rules) for book, each in books)),
            reactions=Sieve(_flat(book.rules("reaction", x.reactions) for book, x in books)),
            topics={id: self._topic(spec) for id, spec in self.topics.items()},
            challenges={id: self._challenge(id, spec) for id, spec in self.challenges.items()},
            endings={id: (x.result, self.own.prose(x.say)) for id, x in self.endings.items()},
            stock_endings=frozenset(
                x for x in self.endings if self.documents.is_stock(x) or self.documents.is_packed(x)
            ),
            texts={id: self._book(id).prose(spec) for id, spec in self.texts.items()},
            monsters=self._monsters(),
            perks={id: self._book(id).prose(spec.text) for id, spec in self.perks.items()},
            domains={id: self._spells(spec) for id, spec in self.domains.items()},
            modifiers={
                stat: Sieve(each for each in modifiers if stat in each.adds)
                for stat in get_args(format.Stat)
            },
            surges={
                band: tuple(
                    Entry(rule.id, rule.condition, rule.outcome)
                    for book, each in books
                    for rule in book.rules(band, each.surges.get(band, ()))
                )
                for band in ("harmful", "useful", "great")
            },
            battles={id: self._battle(spec) for id, spec in self.battles.items()},
            era=self.documents.first("era") or "medieval",
            coin=self.documents.first("coin") or 1,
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


def _words(words: Mapping[Any, list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(word) for each in words.values() for word in each))


def _flat(groups: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(item for group in groups for item in group)
