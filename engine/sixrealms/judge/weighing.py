"""Finding what counts for and against an attempt, by general rules over what the hero knows."""

from collections.abc import Callable, Iterator, Sequence

from sixrealms.content.compiled import Content
from sixrealms.judge import appeals, needs, techniques
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.tally import Factor
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.world import World

_MOST_EXPLAINED = 2  # details that didn't count


def weigh(
    attempt: Attempt, world: World, content: Content, also_good_at: Callable[[str], bool]
) -> list[Factor]:
    factors = _by_rules(_as_used(attempt, world, content), world, content, also_good_at)
    factors += appeals.weigh(content, world, attempt, factors)
    factors += needs.weigh(content.needs, world, attempt, factors)
    factors += techniques.weigh(world, attempt, factors)
    factors += [Factor("possibility", 0, claim) for claim in attempt.false_claims]
    return factors + [*_in_vain(attempt, world, factors)][:_MOST_EXPLAINED]


def helping(attempt: Attempt, world: World, content: Content) -> list[Detail]:
    """The details that bear on how the deed goes."""
    met = (each.detail for each in needs.met(content.needs, world, attempt))
    return [*met, *techniques.shown(attempt)]


def _as_used(attempt: Attempt, world: World, content: Content) -> Attempt:
    """A thing that is only listed or thought of isn't used, and a clue is, in whatever words."""
    used = {x for detail in attempt.details if not detail.idle for x in detail.things}
    idle = {x for detail in attempt.details if detail.idle for x in detail.things}
    shunned = {x for detail in attempt.details for x in detail.shunned}
    idle, used = idle | shunned, used - shunned
    idle -= {*used, attempt.roles.get("target", "")}
    argued = [x for detail in attempt.details if detail.appeals for x in detail.things]
    named = [*(x for x in attempt.mentions if x not in idle), *attempt.clues]
    named += argued if "social" in attempt.labels else []
    manners = dict(attempt.manners)
    busy = manners.get("busy")  # doing what the attempt needs is not a second thing to do
    if busy and any(busy in x.text for x in helping(attempt, world, content)):
        del manners["busy"]
    return replace(attempt, mentions=tuple(dict.fromkeys(named)), manners=manners)


def _by_rules(
    attempt: Attempt, world: World, content: Content, also_good_at: Callable[[str], bool]
) -> list[Factor]:
    scene = attempt.scene(world, known=True)
    factors: list[Factor] = []
    counted: set[tuple[str, str]] = set()
    for rule in content.factors.for_attempt(scene):
        if ("group", rule.group) in counted:
            continue
        for binding in rule.condition.solve(scene, attempt.roles):
            # One fact counts once: a rope is not both a tool and a handhold.
            thing = binding.get(rule.rests or "")
            reason = rule.reason.first(scene, binding)
            if ("thing", thing) in counted or not reason:
                continue
            if rule.second and not also_good_at(rule.second):
                break
            words = attempt.words_for(thing) if thing else attempt.manners.get(rule.rests or "")
            factors.append(Factor(rule.kind, rule.weight, reason, words, thing, rule.group))
            counted |= {("thing", thing)} if thing and rule.weight else set()
            counted |= {("group", rule.group)} if rule.group else set()
            break
    return factors


def _in_vain(attempt: Attempt, world: World, factors: Sequence[Factor]) -> Iterator[Factor]:
    """Why each detail that earned nothing didn't count."""
    involved = (thing for role, thing in attempt.roles.items() if role not in ("via", "last"))
    settled = {*involved, *(each.thing for each in factors)}
    quoted = [each.words for each in factors if each.words]
    for detail in (x for x in attempt.details if not (x.earlier or x.apart)):
        spare = [x for x in detail.things if x not in settled and x in world.things]
        if (
            not detail.technique
            and all(x not in detail.text for x in quoted)
            and (why := _why(detail, spare, attempt, world))
        ):
            yield Factor("possibility", 0, why, detail.text)


def _why(detail: Detail, spare: Sequence[str], attempt: Attempt, world: World) -> Message | None:
    if detail.idle:
        return say(f"detail.{detail.idle}") if spare else None
    if "social" in attempt.labels:
        empty = detail.reason and not detail.appeals
        return say("detail.no-argument", words=detail.text) if empty else None
    if "challenge" in attempt.labels or "none" in detail.uses or attempt.intent == "cast":
        return None  # their words are the step itself
    if detail.absent and not attempt.false_claims:
        return say("claim.missing", words=detail.absent)
    named = (x for x in spare if x in attempt.mentions and not world.whole(x))
    prop = next((x for x in named if world.tags(x).isdisjoint((T.CREATURE, T.PLACE))), None)
    return say("detail.useless", it=Named(prop)) if prop else None
