"""Finding what counts for and against an attempt, by general rules over what the hero knows."""

from collections.abc import Callable

from sixrealms.content.compiled import FactorRule
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.world.sieve import Sieve
from sixrealms.world.world import World


def weigh(
    attempt: Attempt, world: World, rules: Sieve[FactorRule], also_good_at: Callable[[str], bool]
) -> list[Factor]:
    scene = attempt.scene(world, known=True)
    factors: list[Factor] = []
    counted: set[tuple[str, str]] = set()
    for rule in rules.for_attempt(scene):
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
            words = attempt.words.get(thing) if thing else attempt.manners.get(rule.rests or "")
            factors.append(Factor(rule.kind, rule.weight, reason, words, thing))
            counted |= {("thing", thing)} if thing and rule.weight else set()
            counted |= {("group", rule.group)} if rule.group else set()
            break
    return factors + [Factor("possibility", 0, claim) for claim in attempt.false_claims]
