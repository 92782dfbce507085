"""What can be seen of conditions without playing: that one can't be true, or implies another."""

from itertools import combinations

from sixrealms.authoring.survey import Survey, named, needs
from sixrealms.language.lexicon import lexicon
from sixrealms.structs import replace
from sixrealms.world import conditions as test
from sixrealms.world.conditions import COMPARISONS, Condition, Ref
from sixrealms.world.message import Message, say
from sixrealms.world.numbers import Number, OfThing, Plain, Weighs


class Logic:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.content, self.places = survey, survey.content, set(survey.places)
        self.methods = lexicon("en").methods

    def clash(self, condition: Condition) -> Message | None:
        """Why two of its tests can't both hold."""
        tests = [self._plain(each) for each in needs(condition)]
        rules = (_opposites, self._two_places, self._two_things, self._rivals, self._two_acts)
        found = (rule(a, b) for a, b in combinations(tests, 2) for rule in rules)
        return next(filter(None, found), None) or _no_such_number(tests)

    def implies(self, narrow: Condition, wide: Condition) -> bool:
        if isinstance(wide, test.Both):
            return self.implies(narrow, wide.left) and self.implies(narrow, wide.right)
        if isinstance(narrow, test.Either):
            return self.implies(narrow.left, wide) and self.implies(narrow.right, wide)
        if isinstance(wide, test.Either):
            return self.implies(narrow, wide.left) or self.implies(narrow, wide.right)
        if isinstance(narrow, test.Both):
            return self.implies(narrow.left, wide) or self.implies(narrow.right, wide)
        return narrow == wide or self._is_a_case_of(narrow, wide)

    def _is_a_case_of(self, narrow: Condition, wide: Condition) -> bool:
        match narrow, wide:
            case test.Declared() as one, test.Declared() as other if one.what == other.what:
                return all(not other.names.isdisjoint(self._wider(one.what, x)) for x in one.names)
            case test.Is(expected=True) as one, test.Exists(subject):
                return one.subject == subject
            case test.Is(expected=True) as one, test.Is(expected=True) as other:
                return one.subject == other.subject and self._is_among(one, other)
        return False

    def _is_among(self, one: test.Is, other: test.Is) -> bool:
        closure, opening = self.content.nature.closure, self.content.opening

        def fits(ref: Ref) -> bool:
            kinds = closure([opening[ref.name][0].kind]) if named(ref) in opening else ()
            return ref in other.things or not other.tags.isdisjoint(kinds)

        tags = (not other.tags.isdisjoint(closure([tag])) for tag in one.tags)
        return all(tags) and all(map(fits, one.things))

    def _methods(self, name: str) -> list[str]:
        """The stock acts that a name stands for. A verb may be handed over, so it is left out."""
        other = name in self.content.verbs or name in self.content.approaches
        return [] if other else [x for x in self.methods if name in (x, *x.split("."))]

    def _wider(self, what: str, name: str) -> set[str]:
        """Every name that is true of an attempt if this one is."""
        like = self.content.verbs[name][:1] if name in self.content.verbs else self._methods(name)
        shared = [{x, *x.split(".")} for x in like] if what == "act" else []
        return {name, *(set.intersection(*shared) if shared else ())}

    def _plain(self, condition: Condition) -> Condition:
        """`here is hall` as `hero is in hall`, and `not X is wet` as `X is not wet`."""
        match condition:
            case test.Is(Ref("here", ()), tags, (place,), expected) if not tags and place.fixed:
                return test.Relates(Ref("hero"), "in", place, expected)
            case test.Not(test.Is() | test.Relates() as inner) if named(inner.subject):
                return replace(inner, expected=not inner.expected)
        return condition

    def _two_places(self, a: Condition, b: Condition) -> Message | None:
        match a, b:
            case test.Relates(one, "in", x, True), test.Relates(other, "in", y, True):
                both = {named(x) or "", named(y) or ""}
                if one == other and len(both) == 2 and both <= self.places:
                    return say("check.two-places", name=one.name, both=tuple(sorted(both)))
        return None

    def _two_things(self, a: Condition, b: Condition) -> Message | None:
        if not (isinstance(a, test.Is) and isinstance(b, test.Is) and _of_one_thing(a, b)):
            return None
        first, second = ({named(x) or "" for x in each.things} for each in (a, b))
        fixed = not a.tags and not b.tags and first | second <= self.content.opening.keys()
        if fixed and first.isdisjoint(second):
            return say("check.two-things", name=a.subject.name, both=(min(first), min(second)))
        return None

    def _rivals(self, a: Condition, b: Condition) -> Message | None:
        if not (isinstance(a, test.Is) and isinstance(b, test.Is) and _of_one_thing(a, b)):
            return None
        nature, pairs = self.content.nature, [(x, y) for x in a.tags for y in b.tags]
        implied = {each for others in nature.implies.values() for each in others}

        def exclude(x: str, y: str) -> bool:
            return y in nature.excludes.get(x, ()) and y not in implied

        if (
            pairs
            and not a.things + b.things
            and all(exclude(*x) and exclude(*x[::-1]) for x in pairs)
        ):
            return say("check.two-things", name=a.subject.name, both=min(pairs))
        return None

    def _two_acts(self, a: Condition, b: Condition) -> Message | None:
        match a, b:
            case test.Declared("act", one), test.Declared("act", other):
                meant = [[self._methods(name) for name in names] for names in (one, other)]
                first, second = ({x for each in names for x in each} for names in meant)
                if all(map(all, meant)) and first.isdisjoint(second):
                    return say("check.two-things", name="act", both=(min(one), min(other)))
        return None


def _of_one_thing(a: test.Is, b: test.Is) -> bool:
    return a.subject == b.subject and a.expected and b.expected


def _opposites(a: Condition, b: Condition) -> Message | None:
    denied = isinstance(a, test.Is | test.Relates) and replace(a, expected=not a.expected) == b
    return say("check.opposites") if denied or a == test.Not(b) or b == test.Not(a) else None


def _no_such_number(tests: list[Condition]) -> Message | None:
    bounds: dict[Number, list[tuple[str, int]]] = {}
    for each in tests:
        match each:
            case test.Compare(subject, trait, sign, amount):
                number = OfThing(subject or Ref("time"), trait)
                bounds.setdefault(number, []).append((sign, amount))
            case Weighs(left, sign, Plain(amount)):
                bounds.setdefault(left, []).append((sign, amount))
    for limits in bounds.values():
        near = (amount + step for _, amount in limits for step in (-1, 0, 1))
        if not any(all(COMPARISONS[sign](x, amount) for sign, amount in limits) for x in near):
            return say("check.no-number", both=tuple(f"{sign} {n}" for sign, n in limits))
    return None
