"""Reading the rule language. Every name is checked here, so a typo fails at its line."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from sixrealms.content.located import problem, unknown
from sixrealms.content.names import Names
from sixrealms.data import GRAMMAR
from sixrealms.errors import GameError
from sixrealms.world import conditions as test
from sixrealms.world import tags as T
from sixrealms.world.conditions import ROLES, VARIABLES, Condition, Ref
from sixrealms.world.effects import DEEDS, Casting, Effect, Effects, ForEach
from sixrealms.world.things import HERO

LONGEST_RULE = 1000
STANDING = (HERO, "here", *ROLES, *VARIABLES)
_STEPS = ("holder", "whole", "place", "beyond", "exit", "inward", "upward", "onward", "retreat")
_VERBS = (
    *("wear", "remove", "spend", "reveal", "study", "search", "describe", "question", "convince"),
    *("overcome", "buy", "sell", "refit", "list", "loot", "summon"),
    *("travel", "camp", "chart", "forget", "meet", "forfeit", "recount"),
)
_WHERE = {"in": "in", "on": "in", "has": "has", "wears": "has"}


@cache
def _parser() -> Lark:
    grammar = (GRAMMAR / "rules.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", start=["condition", "effects", "path", "casting"])


@lru_cache(maxsize=16384)
def _tree(text: str, start: str) -> Tree[Token]:
    return _parser().parse(text, start=start)


def _read(text: str, start: str, names: Names) -> Any:
    if len(text) > LONGEST_RULE:
        raise GameError(problem(text, "rule.long", limit=LONGEST_RULE))
    try:
        return _Builder(text, names).build(_tree(str(text), start))
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        if token is not None and token.type == "$END":
            raise GameError(problem(text, "rule.short", rule=str(text))) from None
        word = "".join(text[error.pos_in_stream :].split()[:1])
        raise GameError(problem(text, "rule", rule=str(text), word=word)) from None
    except RecursionError:
        raise GameError(problem(text, "rule.long", limit=LONGEST_RULE)) from None


def condition(text: str, names: Names) -> Condition:
    found: Condition = _read(text, "condition", names)
    return found


def effects(text: str, names: Names) -> Effects:
    found: Effects = _read(text, "effects", names)
    return found


def casting(text: str, names: Names) -> Casting:
    found: Casting = _read(text, "casting", names)
    return found


def reference(text: str, names: Names) -> Ref:
    return _Builder(text, names).ref(_read(text, "path", names))


Path = tuple[str, ...]
_ref = lru_cache(maxsize=4096)(Ref)  # shared, so that compiled content is small


def _on_things(verb: str) -> Any:
    def build(self: "_Builder", path: Path, other: Path | None = None) -> Effect:
        return Effect(verb, self.ref(path), self.ref(other) if other else None)

    return build


class _Builder:
    """A method for each rule of the grammar. Lark's own `Transformer` is five times slower."""

    def __init__(self, text: str, names: Names) -> None:
        self.text, self.known = text, names

    def build(self, tree: Tree[Token]) -> Any:
        parts = [self.build(x) if isinstance(x, Tree) else x for x in tree.children]
        return getattr(self, tree.data)(*parts)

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

    def counter(self, path: Path) -> tuple[Ref, str]:
        trait = self.one_of(path[-1], "trait", [*self.known.traits, "count"])
        return self.ref(path[:-1] or ("here",)), trait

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
        return test.Compare(*self.counter(path), str(sign), int(amount))

    def is_nothing(self, path: Path, no: Token | None) -> Condition:
        exists = test.Exists(self.ref(path))
        return exists if no else test.Not(exists)

    def is_tagged(self, path: Path, no: Token | None, article: Token | None, names: Path) -> Any:
        things = [] if article else [name for name in names if self.is_thing(name)]
        tags = (self.one_of(name, "trait", self.known.tags) for name in names if name not in things)
        refs = tuple(self.ref((name,)) for name in things)
        return test.Is(self.ref(path), frozenset(tags), refs, expected=not no)

    def is_same(self, path: Path, no: Token | None, _: Any, name: str, steps: Path) -> Condition:
        return test.Is(self.ref(path), frozenset(), (self.ref((str(name), *steps)),), not no)

    def is_related(self, path: Path, no: Token | None, _: Any, name: str, other: Path) -> Any:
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

    def add(self, amount: Token, path: Path) -> Effect:
        thing, trait = self.counter(path)
        return Effect("add", thing, None, trait, int(amount))

    def make(self, kind: str, path: Path) -> Effect:
        return Effect("make", self.ref(path), word=self.one_of(kind, "kind", self.known.kinds))

    def noise(self, amount: Token) -> Effect:
        return Effect("noise", amount=int(amount))

    def pass_time(self, amount: Token) -> Effect:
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

    move, stack, pay, strike = map(_on_things, ("move", "stack", "pay", "strike"))
