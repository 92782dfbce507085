"""Mistakes in single rules: an act that is never reached, a verb that can't work, an empty role."""

from collections.abc import Collection, Iterator, Sequence

from sixrealms.authoring.logic import Logic
from sixrealms.content.compiled import Act
from sixrealms.content.located import Located, problem
from sixrealms.errors import GameError
from sixrealms.language.reader import is_kept
from sixrealms.scenario import rule_language
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import ActSpec, OutcomeSpec, PassageSpec
from sixrealms.wording import templates
from sixrealms.world.conditions import ALWAYS, ROLES, Condition, Declared, Ref
from sixrealms.world.message import Message
from sixrealms.world.parts import parts

_OF_AN_ATTEMPT = {*ROLES, "mention", "speech"} - {"actor"}


class RuleChecks:
    def __init__(self, logic: Logic, documents: Documents) -> None:
        self.logic, self.documents, self.content = logic, documents, logic.content

    def problems(self) -> Iterator[Message]:
        yield from self._shadowed()
        yield from self._verbs()
        yield from self._roles()

    def written_acts(self) -> list[tuple[ActSpec, Act]]:
        specs = [x for file, each in self.documents if not file.stock for x in each.acts]
        acts = [x for x in self.content.acts if not x.stock and not x.id.startswith("exit/")]
        return list(zip(specs, acts, strict=False))

    def _shadowed(self) -> Iterator[Message]:
        """The first act that fits decides, so a narrow one has to come before a wide one."""
        deciding: list[tuple[ActSpec, Act]] = []
        for spec, act in self.written_acts():
            wider = (x for x, y in deciding if self.logic.implies(act.condition, y.condition))
            if (first := next(wider, None)) and isinstance(first.when, Located):
                yield problem(
                    spec.when, "check.shadow", first=f"{first.when.file}:{first.when.line}"
                )
            if not spec.instead and act.condition != ALWAYS:  # which is what a mistake leaves
                deciding.append((spec, act))

    def _verbs(self) -> Iterator[Message]:
        for spec in self.documents.section("verbs", stock=False).values():
            for word in {str(x): x for each in spec.words.values() for x in each}.values():
                if is_kept(word):
                    yield problem(word, "check.verb.kept", word=str(word))
                elif len(word.split()) > 1:
                    yield problem(word, "check.verb.long", word=str(word))

    def _roles(self) -> Iterator[Message]:
        """Only an act has an attempt to speak of."""
        for file, document in self.documents:
            if file.stock:
                continue
            for rule in (*document.rules, *document.reactions):
                for text in filter(None, (rule.when, rule.if_)):
                    yield from self._report(text, self._tested(text), (), "rule")
                yield from self._outcome(rule, "rule")
            for topic in document.topics.values():
                yield from self._outcome(topic, "topic")
                yield from self._passages(topic.withheld, (), "topic")
            for thing in (*document.places.values(), *document.things.values()):
                own = [*thing.text, *thing.glance, *thing.says, *thing.shrugs]
                yield from self._passages(own, (), "thing")
            for step in (x for clock in document.clocks.values() for x in clock.steps):
                yield from self._outcome(step, "rule")
            told = (x for ending in document.endings.values() for x in ending.say)
            yield from self._passages([*document.intro, *document.goal, *told], (), "rule")

    def _outcome(self, spec: OutcomeSpec, sort: str) -> Iterator[Message]:
        yield from self._passages([*spec.say, *spec.recall], spec.cast, sort)
        for text in spec.do:
            try:
                effects = rule_language.effects(text, self.content.names)
            except GameError:
                continue  # the compiler has reported it
            yield from self._report(text, _names_in(effects), spec.cast, sort)

    def _passages(
        self, passages: Sequence[PassageSpec], cast: Collection[str], sort: str
    ) -> Iterator[Message]:
        for passage in passages:
            if passage.if_:
                yield from self._report(passage.if_, self._tested(passage.if_), cast, sort)
            for text in dict.fromkeys([*passage.en, *passage.ru]):
                yield from self._report(text, _slots(text), cast, sort)

    def _tested(self, text: str) -> set[str]:
        try:
            return _names_in(rule_language.condition(text, self.content.names))
        except GameError:
            return set()

    def _report(
        self, where: str, names: set[str], cast: Collection[str], sort: str
    ) -> Iterator[Message]:
        for name in sorted(names - set(cast))[:1]:
            yield problem(where, f"check.role.{sort}", name=name)


def _names_in(rule: Condition | tuple[object, ...]) -> set[str]:
    """Those that only an attempt gives a meaning."""
    refs = {x.name for x in parts(rule) if isinstance(x, Ref) and not x.fixed}
    return refs & _OF_AN_ATTEMPT | {x.what for x in parts(rule) if isinstance(x, Declared)}


def _slots(text: str) -> set[str]:
    try:
        slots = (x for x in templates.parse(text) if not isinstance(x, str))
        return {slot.name.partition(".")[0] for slot in slots} & _OF_AN_ATTEMPT
    except ValueError:
        return set()
