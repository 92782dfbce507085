"""What a scenario's rules could ever do, read off the rules without playing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from sixrealms.content.compiled import Act, Content
from sixrealms.content.prose import Outcome
from sixrealms.structs import dataclass
from sixrealms.world import conditions as test
from sixrealms.world import tags as T
from sixrealms.world.conditions import ALWAYS, Condition, Ref
from sixrealms.world.effects import Effect, ForEach
from sixrealms.world.things import HERO, link

# An outcome, what it hangs on, and the act whose roll must succeed.
Occasion = tuple[Outcome, Condition, str | None]


@dataclass(frozen=True)
class Doing:
    """One effect, and what it hangs on."""

    effect: Effect
    condition: Condition
    roll: str | None = None  # the act that must succeed


def _doings(outcome: Outcome, condition: Condition, roll: str | None) -> Iterator[Doing]:
    for effect in outcome.effects:
        needs = condition
        while isinstance(effect, ForEach):
            needs, effect = test.Both(needs, effect.condition), effect.effect
        yield Doing(effect, needs, roll)


def _of_act(act: Act) -> Iterator[Occasion]:
    for outcome in (act.success, act.on_raise):
        yield outcome, act.condition, act.id if act.approach else None
    yield act.failure, act.condition, None


def occasions(content: Content) -> Iterator[Occasion]:
    story = content.story
    for rule in (*content.rules, *content.reactions):
        yield rule.outcome, rule.condition, None
    for entries in (*story.tables.values(), *content.surges.values()):
        yield from ((entry.outcome, entry.condition, None) for entry in entries)
    steps = (step for each in content.challenges.values() for step in each.steps)
    yield from (each for act in (*content.acts, *steps) for each in _of_act(act))
    yield from ((outcome, ALWAYS, None) for outcome in _unconditional(content))


def _unconditional(content: Content) -> tuple[Outcome, ...]:
    story = content.story
    return (
        *(topic.told for topic in content.topics.values()),
        *(x for each in content.challenges.values() for x in (each.success, each.failure)),
        *(stage.opening for thread in story.threads.values() for stage in thread.stages),
        *(step for clock in story.clocks.values() for step in clock.steps),
        *(truth.answer for truth in story.truths.values()),
        *(option.outcome for each in story.dilemmas.values() for option in each.options),
        *(each.left for each in story.dilemmas.values() if each.left),
    )


def needs(condition: Condition) -> Iterator[Condition]:
    """The tests that must all hold. Those under `or` and `not` may not have to."""
    if isinstance(condition, test.Both):
        yield from (*needs(condition.left), *needs(condition.right))
    else:
        yield condition


def named(ref: Ref | str | None) -> str | None:
    """The very thing that a reference means, if it means just one."""
    exact = isinstance(ref, Ref) and not ref.steps and (ref.fixed or ref.name == HERO)
    return ref.name if isinstance(ref, Ref) and exact else None


class Survey:
    def __init__(self, content: Content) -> None:
        every = list(occasions(content))
        self.content, self.doings = content, [x for each in every for x in _doings(*each)]
        self.cast = {named(casting.thing) for each in every for _, casting in each[0].cast}
        self.places = [x for x in content.opening if T.PLACE in self.tags(x)]
        self.start = content.opening[HERO][1] or ""
        self.moved = {
            named(x.effect.subject) for x in self.doings if x.effect.verb in ("move", "send")
        }
        self.moved |= content.timing.schedules.keys()
        self.ways: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
        for id, (pattern, _, _) in content.opening.items():
            for name, trait in pattern.traits.items():
                relation, _, other = name.partition(":")
                if relation == T.LEADS:
                    self.ways[self.place_of(id)].append((other, id))
                elif relation == T.EXIT:
                    self._add_exit(id, str(trait.value))

        for (place, _), gate in content.gates.items():
            if gate.to and not gate.refusal:
                self._add_exit(place, gate.to)

    def _add_exit(self, place: str, to: str) -> None:
        if to in self.content.opening and T.PLACE not in self.tags(to):
            ends = (
                x.partition(":")[2]
                for x in self.content.opening[to][0].traits
                if x.startswith(link(T.LEADS, ""))
            )
            self.ways[place] += [(end, to) for end in (*ends, self.place_of(to))]
        else:
            self.ways[place].append((to, None))

    def tags(self, id: str) -> frozenset[str]:
        pattern = self.content.opening[id][0]
        stuff = filter(None, [pattern.material])
        return self.content.nature.closure([pattern.kind, *stuff, *pattern.traits])

    def place_of(self, id: str) -> str:
        seen = {id}
        while (holder := self.content.opening[id][1]) in self.content.opening:
            if not holder or holder in seen:
                break
            id, seen = holder, seen | {holder}
        return id

    def reached(
        self, shut: set[str] | None = None, opens: Mapping[str, list[str]] | None = None
    ) -> set[str]:
        """By ways, and by rules that move the hero. A `shut` way needs a place that `opens` it."""
        sent = (x.effect for x in self.doings if x.effect.verb == "move")
        waiting = [self.start, *(named(x.other) or "" for x in sent if named(x.subject) == HERO)]
        waiting += [x for x in self.places if T.HEX in self.content.opening[x][0].traits]
        found, shut, behind = set[str](), shut or set(), defaultdict[str, list[str]](list)
        while waiting:
            if (place := waiting.pop()) in found:
                continue
            found.add(place)
            for lock in (opens or {}).get(place, ()):
                shut.discard(lock)
                waiting += behind.pop(lock, [])
            for to, way in self.ways.get(place, ()):
                (behind[way] if way and way in shut else waiting).append(to)
        return found
