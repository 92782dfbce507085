"""Finding what counts for and against an attempt, by general rules over what the hero knows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from sixrealms.content.compiled import Content
from sixrealms.judge import appeals, needs
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.world import World

_MOST_EXPLAINED = 2  # details that didn't count


def weigh(
    attempt: Attempt, world: World, content: Content, also_good_at: Callable[[str], bool]
) -> list[Factor]:
    factors = _by_rules(_as_used(attempt), world, content, also_good_at)
    factors += appeals.weigh(content, world, attempt, factors)
    factors += needs.weigh(content.needs, world, attempt, factors)
    factors += [Factor("possibility", 0, claim) for claim in attempt.false_claims]
    return factors + [*_in_vain(attempt, world, factors)][:_MOST_EXPLAINED]


def _as_used(attempt: Attempt) -> Attempt:
    """A thing that is only listed or thought of isn't used, and a clue is, in whatever words."""
    used = {x for detail in attempt.details if not detail.idle for x in detail.things}
    idle = {x for detail in attempt.details if detail.idle for x in detail.things}
    idle -= {*used, *attempt.roles.values()}
    argued = [x for detail in attempt.details if detail.appeals for x in detail.things]
    named = [*(x for x in attempt.mentions if x not in idle), *attempt.clues]
    named += argued if "social" in attempt.labels else []
    return replace(attempt, mentions=tuple(dict.fromkeys(named)))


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
    settled = {*attempt.roles.values(), *(each.thing for each in factors)}
    quoted = [each.words for each in factors if each.words]
    for detail in attempt.details:
        text, things = detail.text, [x for x in detail.things if x not in settled]
        if detail.earlier or detail.apart or any(words in text for words in quoted):
            continue
        if detail.idle and things:
            yield Factor("possibility", 0, say(f"detail.{detail.idle}"), text)
        elif "social" in attempt.labels:
            if detail.reason and not detail.appeals:
                yield Factor("possibility", 0, say("detail.no-argument", words=text), text)
        elif detail.absent and not attempt.false_claims:
            yield Factor("possibility", 0, say("claim.missing", words=detail.absent), text)
        elif props := [x for x in things if x in world.things and not world.is_(x, T.CREATURE)]:
            if "challenge" not in attempt.labels and "none" not in detail.uses:
                yield Factor("possibility", 0, say("detail.useless", it=Named(props[0])), text)
