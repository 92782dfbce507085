"""Details that meet a need of the attempt: a grip for a climb, light for a lock."""

from collections.abc import Collection, Iterator, Sequence

from sixrealms.content.judging import Means, Need
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.tally import Factor
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import link
from sixrealms.world.world import World

HANDS_OFF = frozenset(["none", "look", "spend"])  # uses that put a thing to no work
_IDEA = "idea-"
_USUAL_TOOLS = frozenset(["combat", "locks"])  # here a tool is the ordinary way, and no detail


@dataclass(frozen=True, slots=True)
class Met:
    need: Need
    detail: Detail
    thing: str | None
    weight: int

    @property
    def ploy(self) -> str:
        """The trait by which someone remembers having had it tried on them."""
        return link(T.TRIED, f"{self.need.id}/{self.thing or ''}")


def of(needs: Sequence[Need], scene: Scene, attempt: Attempt) -> list[Need]:
    return [need for need in needs if need.condition.holds(scene, attempt.roles)]


def met(needs: Sequence[Need], world: World, attempt: Attempt) -> Iterator[Met]:
    """Every way in which a detail meets a need. Those that say what is done come first."""
    details = [x for x in attempt.details if not x.idle and (x.uses or x.things)]
    scene = attempt.scene(world)
    own = of(needs, scene, attempt) if details else []
    for spelt_out in (True, False):
        for need in own:
            for means in (each for each in need.means if bool(each.uses) == spelt_out):
                for detail in details:
                    found = _things(means, detail, scene, attempt)
                    yield from (Met(need, detail, thing, means.weight) for thing in found)


def _things(means: Means, detail: Detail, scene: Scene, attempt: Attempt) -> list[str | None]:
    """Each thing with which the detail is such a means; None for the body alone."""
    if means.uses.isdisjoint(detail.uses - detail.plain) if means.uses else HANDS_OFF & detail.uses:
        return []
    roles = attempt.roles
    if not means.with_thing:
        return [None] if not detail.absent and means.condition.holds(scene, roles) else []
    taken = {roles.get("target"), roles.get("part"), opponent(scene.world, attempt)}
    taken.update(detail.shunned)
    if "assumed" in attempt.manners or not _USUAL_TOOLS.isdisjoint(attempt.labels):
        taken.add(roles.get("tool"))
    spare = (x for x in detail.things if x in scene.world.things and x not in taken)
    return [x for x in spare if means.condition.holds(scene, {**roles, "mention": x})]


def opponent(world: World, attempt: Attempt) -> str | None:
    roles = ("source", "target") if attempt.intent == "steal" else ("target", "to")
    about = (attempt.roles.get(role) for role in roles)
    return next((x for x in about if x and world.is_(x, T.CREATURE)), None)


def weigh(
    needs: Sequence[Need], world: World, attempt: Attempt, counted: Sequence[Factor]
) -> list[Factor]:
    """A need counts once, and so does a thing or a stretch of words."""
    scene, other = attempt.scene(world), opponent(world, attempt)
    pluses = [each for each in counted if each.weight > 0]
    spent = {x.thing for x in counted if x.weight} | {x.group for x in pluses}
    # A step that was ruled on as an idea has left a fact, which has counted already.
    ideas = sum(str(each.group).startswith(_IDEA) for each in pluses)
    factors, used = list[Factor](), list[Detail]()
    for each in met(needs, world, attempt):
        if each.detail in used or _has_counted(each, spent, pluses):
            continue
        used.append(each.detail)
        if ideas and each.weight > 0 and (each.detail.apart or each.detail.earlier):
            ideas -= 1
            continue
        spent |= {each.need.group, each.thing}
        factors.append(_factor(each, scene, other))
    return factors


def _has_counted(it: Met, spent: Collection[str | None], pluses: Sequence[Factor]) -> bool:
    if it.need.group in spent:
        return True
    if it.thing:
        return it.thing in spent
    return any(it.detail.text in (x.words or "") for x in pluses if not x.thing)  # as a manner


def _factor(it: Met, scene: Scene, other: str | None) -> Factor:
    need, text = it.need, it.detail.text
    words = None if it.detail.earlier else text
    if need.once and other and scene.world.is_(other, it.ploy):
        return Factor("possibility", 0, say("need.seen", it=Named(other)), words)
    reason = say("need.met", need=need.name.first(scene, {}) or "", words=text)
    return Factor(need.kind, it.weight, reason, words, it.thing, need.group)


def tips(
    needs: Sequence[Need], world: World, attempt: Attempt, factors: Sequence[Factor]
) -> tuple[Message, ...]:
    """What the attempt still lacks."""
    scene, groups = attempt.scene(world), {each.group for each in factors if each.weight > 0}
    # A thing counts once, so a lever that is a plus as a tool leaves leverage uncounted, yet met.
    used = [each.thing for each in factors if each.weight > 0 and each.thing in world.things]

    def is_met(need: Need) -> bool:
        plain = (x.condition for x in need.means if x.with_thing and not x.uses and x.weight > 0)
        held = (x.holds(scene, {**attempt.roles, "mention": str(y)}) for x in plain for y in used)
        return need.group in groups or any(held)

    lacking = (need for need in of(needs, scene, attempt) if not is_met(need))
    return tuple(filter(None, (need.tip.first(scene, attempt.roles) for need in lacking)))
