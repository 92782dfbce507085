"""Reading the rule language. Every name is checked here, so a typo fails at its line."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from sixrealms.content.located import problem, unknown
from sixrealms.content.names import Names
from sixrealms.data import GRAMMAR
from sixrealms.errors import GameError
from sixrealms.scenario import hours
from sixrealms.structs import replace
from sixrealms.world import conditions as test
from sixrealms.world import tags as T
from sixrealms.world.conditions import ROLES, VARIABLES, Condition, Ref
from sixrealms.world.days import DAY, MINUTE
from sixrealms.world.effects import DEEDS, Casting, Effect, Effects, ForEach, Sum
from sixrealms.world.numbers import (
    READINGS,
    SCORE,
    TIME,
    Chance,
    Number,
    OfThing,
    Own,
    Plain,
    Reading,
    Weighs,
)
from sixrealms.world.things import HERO

LONGEST_RULE = 1000
STANDING = (HERO, "here", *ROLES, *VARIABLES)
_STEPS = ("holder", "whole", "place", "beyond", "exit", "inward", "upward", "onward", "retreat")
_VERBS = (
    *("wear", "remove", "spend", "reveal", "study", "search", "describe", "question", "convince"),
    *("overcome", "buy", "sell", "refit", "list", "loot", "summon"),
    *("decant", "drain", "adjust", "empty", "peer"),
    *("travel", "camp", "chart", "forget", "meet", "forfeit", "recount"),
    *("undo", "fashion", "toss", "glimpse", "fathom", "peek", "scout"),
)
ERAS = ("ancient", "medieval", "modern", "future")
SWITCHES = ("experience", "surges", "fights", "magic", "oracle", "creation", "health")
_WHERE = {"in": "in", "on": "in", "has": "has", "wears": "has"}
_Branch = tuple[Any, ...]  # the grammar's rule, then its tokens and branches
_token = lru_cache(maxsize=4096)(Token)


@cache
def _parser() -> Lark:
    grammar = (GRAMMAR / "rules.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", start=["condition", "effects", "path", "casting"])


@lru_cache(maxsize=16384)
def _tree(text: str, start: str) -> _Branch:
    tree: _Branch = _compact(_parser().parse(text, start=start))
    return tree


def _compact(node: Any) -> Any:
    """Lark's own trees, with each token's position, would be a fifth of a compiler's memory."""
    if isinstance(node, Tree):
        return (node.data, *map(_compact, node.children))
    return node and _token(node.type, node.value)


def forget() -> None:
    for each in (_tree, _token, _ref):
        each.cache_clear()


def _read(text: str, start: str, names: Names, nth: int = 0) -> Any:
    if len(text) > LONGEST_RULE:
        raise GameError(problem(text, "rule.long", limit=LONGEST_RULE))
    try:
        return _Builder(text, names, nth).build(_tree(str(text), start))
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        if token is not None and token.type == "$END":
            raise GameError(problem(text, "rule.short", rule=str(text))) from None
        word = "".join(text[error.pos_in_stream :].split()[:1])
        raise GameError(problem(text, "rule", rule=str(text), word=word)) from None
    except RecursionError:
        raise GameError(problem(text, "rule.long", limit=LONGEST_RULE)) from None


def condition(text: str, names: Names, nth: int = 0) -> Condition:
    """`nth` tells apart rules with the same words, so that each `chance` has a die of its own."""
    found: Condition = _read(text, "condition", names, nth)
    return found


def effects(text: str, names: Names, nth: int = 0) -> Effects:
    found: Effects = _read(text, "effects", names, nth)
    return found


def casting(text: str, names: Names) -> Casting:
    found: Casting = _read(text, "casting", names)
    return found


def reference(text: str, names: Names) -> Ref:
    return _Builder(text, names).ref(_read(text, "path", names))


def is_number(name: str, names: Names) -> bool:
    """Of a slot in a text."""
    return "." in name or name in (*names.numbers, *READINGS, SCORE, TIME)


def number(name: str, names: Names, where: str) -> Number:
    if name == TIME:
        return Reading(TIME, names.starts)
    return _Builder(where, names).number(tuple(name.split(".")))


Path = tuple[str, ...]
_ref = lru_cache(maxsize=4096)(Ref)  # shared, so that compiled content is small


def _on_things(verb: str) -> Any:
    def build(self: "_Builder", path: Path, other: Path | None = None) -> Effect:
        return Effect(verb, self.ref(path), self.ref(other) if other else None)

    return build


class _Builder:
    """A method for each rule of the grammar. Lark's own `Transformer` is five times slower."""

    def __init__(self, text: str, names: Names, nth: int = 0) -> None:
        self.text, self.known, self.nth = text, names, nth

    def build(self, tree: _Branch) -> Any:
        parts = [self.build(x) if isinstance(x, tuple) else x for x in tree[1:]]
        return getattr(self, tree[0])(*parts)

    def one_of(self, name: str, sort: str, known: Collection[str]) -> str:
        if name not in known:
            raise GameError(unknown(name, sort, known, self.text))
        return str(name)

    def is_thing(self, name: str) -> bool:
        return name in STANDING or name in self.known.things

    def ref(self, path: Path) -> Ref:
        name = path[0]
        if not self.is_thing(name):
            self.one_of(name, "thing", [*STANDING, *self.known.things])
        for step in path[1:]:
            self.one_of(step, "relation", [*_STEPS, *self.known.relations])
        return _ref(name, path[1:], name not in STANDING)

    def thing_or_word(self, path: Path, general: bool = False) -> Ref | str:
        if len(path) > 1 or (self.is_thing(path[0]) and not general):
            return self.ref(path)
        if path[0] in self.known.tags:
            return path[0]
        return self.one_of(path[0], "thing", [*self.known.tags, *self.known.things, "anything"])

    def number(self, path: Path) -> Number:
        """A bare trait is the number that the hero's place has."""
        known, name = self.known, path[-1]
        if len(path) > 1:
            trait = self.one_of(name, "trait", [*known.traits, "count"])
            return OfThing(self.ref(path[:-1]), trait)
        if name in known.numbers:
            return Own(name, known.numbers[name])
        if name in known.readings:
            return Reading(name, known.starts)
        if name in known.traits or name == "count":
            return OfThing(self.ref(("here",)), name)
        return Own(self.one_of(name, "number", [*known.readings, SCORE, *known.numbers]))

    def labels(self, *paths: Path) -> Path:
        return tuple(map(".".join, paths))

    def path(self, *names: Token) -> Path:
        return tuple(map(str, names))

    names = path

    def declared(self, word: Token) -> str:
        return str(word)

    # Conditions.

    def either(self, left: Condition, right: Condition) -> Condition:
        return test.Either(left, right)

    def both(self, left: Condition, right: Condition) -> Condition:
        return test.Both(left, right)

    def negated(self, inner: Condition) -> Condition:
        return test.Not(inner)

    def is_declared(self, what: str, no: Token | None, names: Path) -> Condition:
        known = self.known.declared[what]
        found = test.Declared(what, frozenset(self.one_of(name, what, known) for name in names))
        return test.Not(found) if no else found

    def time_is(self, sign: Token, amount: Token) -> Condition:
        return test.Compare(None, "", str(sign), int(amount))

    def compare(self, path: Path, sign: Token, amount: Token) -> Condition:
        if isinstance(number := self.number(path), OfThing):
            return test.Compare(number.thing, number.trait, str(sign), int(amount))
        return Weighs(number, str(sign), Plain(int(amount)))

    def weighs(self, left: Path, sign: Token, right: Path) -> Condition:
        return Weighs(self.number(left), str(sign), self.number(right))

    def clock_is(self, sign: Token, when: Token) -> Condition:
        """An hour means the first time that the clock shows it."""
        starts = self.known.starts
        if when.type == "SPAN":
            ticks = hours.span(when, self.text).length
        else:
            ticks = (hours.hour(when, self.text) - starts) % DAY
        return Weighs(Reading(TIME, starts), str(sign), Plain(ticks // MINUTE))

    def chance(self, good: Token, sides: Token | int = 100) -> Condition:
        if not 0 <= int(good) <= int(sides) or not int(sides):
            raise GameError(problem(self.text, "rule.chance"))
        return Chance(int(good), int(sides), f"{self.text}/{self.nth}/{good.start_pos}")

    def is_nothing(self, path: Path, no: Token | None) -> Condition:
        exists = test.Exists(self.ref(path))
        return exists if no else test.Not(exists)

    def is_tagged(self, path: Path, no: Token | None, article: Token | None, names: Path) -> Any:
        if path == ("era",) and not self.is_thing("era"):
            listed = self.known.era in [self.one_of(name, "era", ERAS) for name in names]
            return test.ALWAYS if listed != bool(no) else test.Not(test.ALWAYS)
        things = [] if article else [name for name in names if self.is_thing(name)]
        tags = (self.one_of(name, "trait", self.known.tags) for name in names if name not in things)
        refs = tuple(self.ref((name,)) for name in things)
        return test.Is(self.ref(path), frozenset(tags), refs, expected=not no)

    def is_same(self, path: Path, no: Token | None, _: Any, name: str, steps: Path) -> Condition:
        return test.Is(self.ref(path), frozenset(), (self.ref((str(name), *steps)),), not no)

    def is_related(self, path: Path, no: Token | None, _: Any, name: str, other: Path) -> Any:
        if path == ("story",) and name == "has" and not self.is_thing("story"):
            on = self.one_of(".".join(other), "switch", SWITCHES) not in self.known.without
            return test.ALWAYS if on else test.Not(test.ALWAYS)
        if name == T.COVERS:
            approach = self.one_of(".".join(other), "approach", self.known.approaches)
            return test.Relates(self.ref(path), T.COVERS, approach, expected=not no)
        relation = _WHERE.get(name) or self.one_of(name, "relation", self.known.relations)
        return test.Relates(self.ref(path), relation, self.thing_or_word(other), expected=not no)

    def relates(self, path: Path, name: str, other: Path) -> Any:
        return self.is_related(path, None, None, name, other)

    def enters(self, path: Path, place: Path) -> Any:
        return self.relates(path, "in", place)

    # Effects.

    def effects(self, *effects: Effect | ForEach) -> Effects:
        return effects

    def for_each(self, condition: Condition, effect: Effect | ForEach) -> ForEach:
        return ForEach(condition, effect)

    def mark(self, path: Path, trait: str, ticks: Token | None) -> Effect:
        trait = self.one_of(trait, "trait", self.known.traits)
        return Effect("mark", self.ref(path), None, trait, int(ticks) if ticks else None)

    def clear(self, path: Path, _: Token, trait: str) -> Effect:
        return replace(self.mark(path, trait, None), verb="clear")

    def relate(self, path: Path, name: str, other: Path, ticks: Token | None) -> Effect:
        relation = self.one_of(name, "relation", self.known.relations)
        lasts = int(ticks) if ticks else None
        return Effect("relate", self.ref(path), self.thing_or_word(other), relation, lasts)

    def unrelate(self, path: Path, name: str, other: Path) -> Effect:
        return replace(self.relate(path, name, other, None), verb="unrelate")

    def unrelate_is(self, path: Path, _: Token, name: str, other: Path) -> Effect:
        return self.unrelate(path, name, other)

    def add(self, amount: Token | Path, path: Path, sign: int = 1) -> Effect:
        number = self.number(path)
        if not isinstance(number, Own | OfThing):
            raise GameError(problem(self.text, "rule.reading", name=path[0]))
        word = number.name if isinstance(number, Own) else number.trait
        return Effect("add", word=word, sum=Sum(number, sign, self._amount(amount)))

    def subtract(self, amount: Token | Path, path: Path) -> Effect:
        return self.add(amount, path, -1)

    def set(self, path: Path, amount: Token | Path) -> Effect:
        return self.add(amount, path, 0)

    def _amount(self, amount: Token | Path) -> Number | tuple[int, int]:
        if isinstance(amount, tuple):
            return self.number(amount)
        count, dice, sides = amount.partition("d")
        return (int(count), int(sides)) if dice else Plain(int(amount))

    def make(self, kind: str, path: Path) -> Effect:
        return Effect("make", self.ref(path), word=self.one_of(kind, "kind", self.known.kinds))

    def noise(self, amount: Token) -> Effect:
        return Effect("noise", amount=int(amount))

    def pass_time(self, amount: Token) -> Effect:
        if amount.type == "SPAN":
            return Effect("pass", amount=hours.span(amount, self.text).length)
        return Effect("pass", amount=min(int(amount), 1000))

    def start(self, path: Path) -> Effect:
        return Effect("start", word=self.one_of(path[0], "challenge", self.known.challenges))

    def improvise(self) -> Effect:
        return Effect("improvise")

    def hint(self) -> Effect:
        return Effect("hint")

    def say(self, text: str) -> Effect:
        return Effect("say", word=self.one_of(text, "text", self.known.texts))

    def end(self, ending: str) -> Effect:
        return Effect("end", word=self.one_of(ending, "ending", self.known.endings))

    def draw(self, table: str) -> Effect:
        return Effect("draw", word=self.one_of(table, "table", self.known.tables))

    def cross(self, realm: str) -> Effect:
        return Effect("cross", word=self.one_of(realm, "realm", self.known.declared["realm"]))

    def stop(self, name: str) -> Effect:
        return replace(self.start((name,)), verb="stop")

    def cast_new(self, kinds: Path, holder: Path | None) -> Casting:
        known = tuple(self.one_of(kind, "kind", self.known.kinds) for kind in kinds)
        return Casting("new", known, self.ref(holder) if holder else None)

    def cast_nearby(self, tag: str) -> Casting:
        return Casting("nearby", (self.one_of(tag, "trait", self.known.tags),))

    def cast_same(self, path: Path) -> Casting:
        return Casting("same", thing=self.ref(path))

    def deed(self, verb: Path, path: Path) -> Effect:
        return Effect(self.one_of(".".join(verb), "effect", (*_VERBS, *DEEDS)), self.ref(path))

    def deed_on_to(self, verb: Path) -> Effect:
        """The role `to` is spelt like a keyword."""
        return self.deed(verb, ("to",))

    move, stack, pay, strike, send = map(_on_things, ("move", "stack", "pay", "strike", "send"))
