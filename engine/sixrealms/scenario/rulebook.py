"""Compiling one file's rules and prose, noting every problem instead of stopping at the first."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar, get_args

from sixrealms.content.compiled import Act, FactorRule, Modifier, Rule
from sixrealms.content.located import Located, problem, unknown
from sixrealms.content.names import Names
from sixrealms.content.prose import Outcome, Prose, Where
from sixrealms.errors import GameError
from sixrealms.scenario import format, rule_language
from sixrealms.scenario.rule_language import STANDING
from sixrealms.structs import replace
from sixrealms.wording import templates
from sixrealms.world.conditions import ALWAYS, ROLES, VARIABLES, Both, Condition, Ref
from sixrealms.world.effects import Casting, Effects
from sixrealms.world.message import Message
from sixrealms.world.numbers import SCORE, TIME, TURN, Chance, Number, Own, Reading
from sixrealms.world.parts import parts

T = TypeVar("T")
_SILENCE, _NOTHING = Prose(), Outcome()  # shared, so that compiled content is small
_TIME = re.compile(r"\btime\s*[!<=>]+\s*(\d{1,9})")
_CHANCE = re.compile(r"\bchance\s+\d")
_NUMBERED = re.compile(r"turn|chance|time|day|hour|minute|score")  # spares a look inside the rest


class Shared:
    """What all the files of one scenario add to."""

    def __init__(
        self, methods: Collection[str], approaches: Collection[str], problems: list[Message]
    ) -> None:
        self.methods, self.approaches, self.problems = methods, approaches, problems
        self.templates: dict[str, dict[str, list[str]]] = {}
        self.moments: set[int] = set()
        self.read: set[str] = set()  # `turn`, `time` and `score`, if anything goes by them
        self.figures: dict[str, dict[str, Number]] = {}
        self.chancy: list[str] = []
        self.met = Counter[str]()  # how often each rule with a `chance` has been written

    def one_of(self, name: str, sort: str, known: Collection[str]) -> bool:
        if name not in known:
            self.problems.append(unknown(name, sort, known))
        return name in known


class Rulebook:
    def __init__(self, shared: Shared, names: Names, prefix: str, stock: bool = False) -> None:
        self.stock = stock
        self.shared, self.names, self.prefix = shared, names, prefix

    def _read(self, reader: Callable[[str, Names], T], text: str, otherwise: T) -> T:
        try:
            return reader(text, self.names)
        except GameError as error:
            self.shared.problems += error.problems
            return otherwise

    def _rule(self, reader: Callable[[str, Names, int], T], text: str, otherwise: T) -> T:
        """A condition, or effects."""
        self.shared.met.update([str(text)] if _CHANCE.search(text) else ())
        nth = self.shared.met[text]
        rule = self._read(lambda text, names: reader(text, names, nth), text, otherwise)
        self._note(parts(rule) if _NUMBERED.search(text) else ())
        return rule

    def _note(self, used: Iterable[object]) -> None:
        """Turns, minutes and a score are kept only where something goes by them."""
        for part in used:
            match part:
                case Chance() | Reading("turn"):
                    self.shared.read.add(TURN)
                case Reading():
                    self.shared.read.add(TIME)
                case Own("score"):
                    self.shared.read.add(SCORE)

    def refusing(self, id: str, condition: Condition, refusal: Prose) -> Act:
        """An act that no file has, for a key that forbids something."""
        blank = self._act(id, format.ActSpec(when=""))
        return replace(blank, condition=condition, refusal=refusal, lenient=True)

    def condition(self, *texts: str | None) -> Condition:
        self.shared.moments.update(int(n) for text in texts if text for n in _TIME.findall(text))
        found = [self._rule(rule_language.condition, text, ALWAYS) for text in texts if text]
        return Both(*found) if len(found) == 2 else found[0] if found else ALWAYS

    def prose(self, passages: Sequence[format.PassageSpec]) -> Prose:
        if not passages:
            return _SILENCE
        return Prose(tuple((self.condition(each.if_), self._passage(each)) for each in passages))

    def _passage(self, passage: format.PassageSpec) -> str:
        figures: dict[str, Number] = {}
        for text in dict.fromkeys([*passage.en, *passage.ru]):
            self._check_template(text, figures)
        # A save keeps some keys, so one goes by its words and not by its place in the files.
        en, ru = [*map(str, passage.en)], [*map(str, passage.ru)]
        words = repr([*en, None, *ru]).encode()
        key = f"text.{hashlib.blake2b(words, digest_size=6).hexdigest()}"
        # A scenario in one language is shown in it to everyone.
        both = {"en": en or ru or [""], "ru": ru or en or [""]}
        self.shared.templates[key] = both
        if figures:
            self.shared.figures[key] = figures
        return key

    def _check_template(self, text: str, figures: dict[str, Number]) -> None:
        """The numbers that it prints are added to `figures`."""
        if "{" not in text and "}" not in text:
            return
        general, things = (*STANDING, "speech", *get_args(format.Sphere)), self.names.things
        try:
            for slot in templates.parse(text):
                if isinstance(slot, str) or slot.name in general or slot.name in things:
                    continue
                if not rule_language.is_number(slot.name, self.names):
                    known = [*general, *things, *self.names.numbers]
                    raise GameError(unknown(slot.name, "thing", known, text))
                figures[slot.name] = rule_language.number(slot.name, self.names, text)
                self._note([figures[slot.name]])
        except GameError as error:
            self.shared.problems += error.problems
        except ValueError as error:
            self.shared.problems.append(problem(text, "template", piece=str(error)))

    def outcome(self, spec: format.OutcomeSpec) -> Outcome:
        none: Effects = ()
        effects = [x for text in spec.do for x in self._rule(rule_language.effects, text, none)]
        cast = tuple(
            (str(role), self._read(rule_language.casting, text, Casting("same")))
            for role, text in spec.cast.items()
            if self.shared.one_of(role, "role", [*ROLES, *VARIABLES, *self.names.roles])
        )
        if not (effects or cast or spec.say or spec.recall):
            return _NOTHING
        written = (x for x in (*spec.do, *spec.cast.values()) if isinstance(x, Located))
        where = next((Where(text.file, text.line) for text in written), None)
        told, recall = self.prose(spec.say), self.prose(spec.recall)
        return Outcome(tuple(effects), told, cast, recall, where=where)

    def reference(self, text: str) -> Ref | None:
        return self._read(rule_language.reference, text, None)

    def rules(self, section: str, specs: Sequence[format.RuleSpec]) -> list[Rule]:
        rules = [
            Rule(
                f"{self.prefix}{section}-{number}",
                self.condition(spec.when, spec.if_),
                self.outcome(spec),
                spec.again,
            )
            for number, spec in enumerate(specs, 1)
        ]
        for rule, spec in zip(rules, specs, strict=True):
            if spec.again and _CHANCE.search(f"{spec.when} {spec.if_}"):
                self.shared.chancy.append(rule.id)
        return rules

    def factor(self, spec: format.FactorSpec) -> FactorRule:
        if spec.second:
            self.shared.one_of(spec.second, "approach", self.shared.approaches)
        if spec.rests:
            self.shared.one_of(spec.rests, "thing", [*STANDING, *self.names.declared["manner"]])
        return FactorRule(
            self.condition(spec.when, spec.if_),
            spec.kind,
            spec.weight,
            self.prose(spec.because),
            spec.rests,
            spec.group,
            spec.second,
        )

    def modifier(self, spec: format.ModifierSpec) -> Modifier:
        if spec.per:
            self.shared.one_of(spec.per, "blow", self.names.declared["blow"])
        condition = self.condition(spec.when, spec.if_)
        return Modifier(spec.id, condition, self.prose(spec.name), spec.adds, spec.per, spec.group)

    def acts(self, section: str, specs: Sequence[format.ActSpec]) -> list[Act]:
        return [self._act(f"{section}-{number}", spec) for number, spec in enumerate(specs, 1)]

    def _act(self, id: str, spec: format.ActSpec) -> Act:
        shared = self.shared
        becomes = spec.instead.get("act")
        if becomes:
            shared.one_of(becomes, "act", shared.methods)
        if spec.roll:
            shared.one_of(spec.roll, "approach", shared.approaches)
        for tag in spec.assumes:
            shared.one_of(tag, "kind", self.names.tags)
        recasts = {
            str(role): None
            if text == "nothing"
            else self._read(rule_language.reference, text, None)
            for role, text in spec.instead.items()
            if shared.one_of(role, "key", [*ROLES, "act"]) and role != "act"
        }
        return Act(
            id=str(spec.id or self.prefix + id),
            named=bool(spec.id),
            condition=self.condition(spec.when, spec.if_),
            title=self.prose(spec.title),
            becomes=becomes,
            recasts=recasts,
            refusal=self.prose(spec.refuse),
            approach=spec.roll,
            difficulty=spec.difficulty,
            assumes=tuple(spec.assumes),
            ticks=spec.ticks,
            success=self.outcome(spec),
            failure=self.outcome(spec.failure),
            on_raise=self.outcome(spec.raise_),
            risk=self.prose(spec.risk),
            aids=spec.aids,
            example=self.prose(spec.example),
            fits=None if spec.fits == "example" else self.condition(spec.fits),
            lenient=spec.lenient,
            free=spec.free,
            stock=self.stock,
            anyone=bool(re.search(r"\bactor\b", repr([spec.when, spec.if_, spec.do, spec.say]))),
        )
