"""From an attempt to a verdict. Nothing here rolls or changes anything."""

from collections.abc import Iterator

from sixrealms.content.compiled import Act
from sixrealms.gm.deeds import advice, challenges
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.ideas import facts
from sixrealms.gm.table import Table
from sixrealms.judge import needs, techniques
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning, tally
from sixrealms.judge.weighing import weigh
from sixrealms.rules.checks import Check
from sixrealms.rules.protocol import Barred, Task
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.conditions import ROLES, Binding
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link

_MOST_HANDOVERS = 12
_CAREFUL = 3  # times as long
_HARDER = {"easy": "fair", "fair": "hard", "hard": "very-hard", "very-hard": "heroic"}
_NEARLY_SURE, _FAIR_BET = 0.7, 0.35
LONG = 100  # ticks: such an act can't be hurried, and can be disturbed


def rule_on(table: Table, attempt: Attempt, known: bool = True) -> Verdict:
    """The first act that fits decides. With `known`, it goes by what the hero knows alone."""
    used: set[str] = set()
    authored = False
    for _ in range(_MOST_HANDOVERS):
        fitting = _fitting(table, attempt, known)
        found = next((each for each in fitting if each[0].id not in used), None)
        if not found:
            break
        act, binding, challenge = found
        authored = authored or not act.stock
        if not act.becomes and not act.recasts:
            ruled = _verdict(table, attempt, act, binding, challenge)
            if isinstance(ruled, Verdict):
                return replace(ruled, is_the_storys=True) if authored else ruled
            attempt = ruled
        else:
            attempt = _hand_over(table, attempt, act, binding)
        used.add(act.id)
    return Verdict(Ruling.UNCLEAR, attempt)


def _fitting(
    table: Table, attempt: Attempt, known: bool
) -> Iterator[tuple[Act, Binding, str | None]]:
    scene, challenge = attempt.scene(table.world, known), challenges.active(table)
    going_on = challenge and attempt.method != "surrender"
    steps = table.content.challenges[challenge].steps if challenge and going_on else ()
    if "incidental" in attempt.manners:  # only what the challenge forbids still holds
        steps = tuple(x for x in steps if x.refusal)
    for acts, within in ((steps, challenge), (table.content.acts.for_attempt(scene), None)):
        for act in acts:
            if (binding := act.condition.first(scene, attempt.roles)) is not None:
                yield act, binding, within


def _hand_over(table: Table, attempt: Attempt, act: Act, binding: Binding) -> Attempt:
    changed = {role: ref and ref.find(table.world, binding) for role, ref in act.recasts.items()}
    roles = {role: thing for role, thing in {**attempt.roles, **changed}.items() if thing}
    intent, method = act.becomes.split(".") if act.becomes else (attempt.intent, attempt.method)
    return replace(attempt, intent=intent, method=method, roles=roles)


def _verdict(
    table: Table, attempt: Attempt, act: Act, binding: Binding, challenge: str | None
) -> Verdict | Attempt:
    """Or the attempt that the rule system makes of it instead."""
    attempt = _assume_tool(table, attempt, act)
    binding = {**attempt.roles, **binding}
    scene = attempt.scene(table.world)
    title = act.title.first(scene, binding) or _plain_title(attempt)
    if act.refusal:
        reason = act.refusal.first(scene, binding) or say("unclear.act")
        return Verdict(Ruling.IMPOSSIBLE, attempt, act, binding, title, reason)
    world, system, ticks = table.world, table.rules, _ticks(act, attempt)
    if act.success.words_of("invoke"):
        attempt = replace(attempt, manners={**attempt.manners, "invoked": ""})
    task = _task(table, attempt, act, act.approach, challenge) if act.approach else None
    own, situated = attempt.actor == HERO, task.attempt if task else attempt
    try:
        # Only the hero has a sheet, and turns on the field that a line must fit into.
        situated = system.situate(world, situated, task) if own else situated
    except Barred as barred:
        return Verdict(Ruling.IMPOSSIBLE, attempt, act, binding, title, barred.reason)
    if situated.intent != attempt.intent:
        return situated
    if not task or "routine" in situated.manners:
        return _set_up(table, Verdict(Ruling.AUTOMATIC, situated, act, binding, title, ticks=ticks))
    attempt, task = situated, replace(task, attempt=situated)
    stated, pitched = task.difficulty, _is_pitched(table, attempt, challenge)
    task, factors = _pitched(table, task) if pitched else task, _factors(table, task)
    check = system.check(world, task, tally(factors))
    if not check.chance:
        check = replace(check, eventful=_is_worth_failing(table, act, check, challenge))
    if task.difficulty != stated:
        check = replace(check, notes=(*check.notes, say("verdict.pitched")))
    return Verdict(
        Ruling.ROLL,
        attempt,
        act,
        binding,
        title,
        factors=tuple(factors),
        check=check,
        advice=advice.on(table, task, factors, check),
        risk=act.risk.first(scene, binding) or (say("challenge.risk") if challenge else None),
        challenge=challenge,
        ticks=ticks,
    )


def _is_worth_failing(table: Table, act: Act, check: Check, challenge: str | None) -> bool:
    """A battle must go on though its general has no chance. The hero's own aim can wait."""
    if act.success.words_of("clash"):
        return True
    return check.eventful and not (challenge and challenges.own_aim(table))


def _set_up(table: Table, verdict: Verdict) -> Verdict:
    """A blow that has no roll gains by its details, through a manner that the rules price."""
    attempt = verdict.attempt
    if not attempt or attempt.intent != "attack" or "invoked" not in attempt.manners:
        return verdict
    approach = "shooting" if attempt.method == "shoot" else "brawling"
    attempt = replace(attempt, labels=attempt.labels | {"combat", approach})
    factors = needs.weigh(table.content.needs, table.world, attempt, ())
    factors += techniques.weigh(table.world, attempt, factors)
    if (spare := sum(each.weight for each in factors)) > 0:
        manner = "well-set-up" if spare > 1 else "set-up"
        attempt = replace(attempt, manners={**attempt.manners, manner: ""})
    return replace(verdict, attempt=attempt, factors=tuple(factors)) if factors else verdict


def _is_pitched(table: Table, attempt: Attempt, challenge: str | None) -> bool:
    """So is a favour that costs something, or Charm alone would get it."""
    if challenge:
        return table.content.challenges[challenge].pitched
    return attempt.manners.get("cost") == "hard"


def _pitched(table: Table, task: Task) -> Task:
    """A band harder for as long as a bare line would be nearly sure, and would stay a fair bet."""
    harder = replace(task, difficulty=_HARDER.get(task.difficulty, task.difficulty))
    bare, then = (table.rules.check(table.world, x, Leaning.EVEN).chance for x in (task, harder))
    return _pitched(table, harder) if bare > _NEARLY_SURE and _FAIR_BET <= then < bare else task


def _factors(table: Table, task: Task) -> list[Factor]:
    world, system, own = table.world, table.rules, task.attempt.actor == HERO

    def also_good_at(approach: str) -> bool:
        return own and system.also_good_at(world, task, approach)

    weighed = weigh(task.attempt, world, table.content, also_good_at)
    return [*(system.own_factors(world, task) if own else ()), *facts.quoted(table, weighed)]


def _plain_title(attempt: Attempt) -> Message:
    things = (Named(attempt.roles[x]) for x in ("target", "to", "tool") if x in attempt.roles)
    intent, named = say(f"intent.{attempt.intent}"), tuple(things)
    return say("title.things", intent=intent, things=named) if named else intent


def _assume_tool(table: Table, attempt: Attempt, act: Act) -> Attempt:
    """The tool that a verb implies is assumed, if it is carried."""
    if not act.assumes or "tool" in attempt.roles or "barehanded" in attempt.manners:
        return attempt
    world = table.world
    gear = [thing for thing in world.at_hand(attempt.actor) if thing not in attempt.shunned]
    gear.sort(key=lambda thing: not world.is_(thing, T.WIELDED))
    for tag in act.assumes:
        for thing in (x for x in gear if world.is_(x, tag) and x != attempt.roles.get("target")):
            roles, manners = {**attempt.roles, "tool": thing}, {**attempt.manners, "assumed": ""}
            return replace(attempt, roles=roles, manners=manners)
    return attempt


def _ticks(act: Act, attempt: Attempt) -> int:
    if act.ticks >= LONG or attempt.method == "withdraw":
        return act.ticks
    if "hurried" in attempt.manners:
        return min(act.ticks, 1)
    return act.ticks * _CAREFUL if "careful" in attempt.manners else act.ticks


def _task(table: Table, attempt: Attempt, act: Act, approach: str, challenge: str | None) -> Task:
    world, roles = table.world, attempt.roles
    attempt = _in_context(table, attempt, act, approach, challenge)
    if challenge:
        spec = table.content.challenges[challenge]
        return Task(approach, act.difficulty or spec.difficulty, attempt, spec.barred)
    cost = attempt.manners.get("cost") if act.stock else None  # of a favour, to whoever is asked
    stated = [
        world.value(roles[role], link(T.DIFFICULTY, approach))
        for role in ("part", "target")
        if role in roles
    ]
    return Task(approach, str(next(filter(None, (*stated, cost, act.difficulty)), "fair")), attempt)


def trick(attempt: Attempt) -> str:
    """What makes two tries the same: the means, not the wording."""
    means = (attempt.roles.get(role, "") for role in ROLES if role not in ("target", "last"))
    named = {*attempt.mentions, *attempt.clues} - set(attempt.roles.values())
    uses = {x for each in attempt.details if not each.apart for x in each.uses - each.plain}
    return "/".join([*means, *sorted(named), *sorted(attempt.appeals), *sorted(uses)])


def _in_context(
    table: Table, attempt: Attempt, act: Act, approach: str, challenge: str | None
) -> Attempt:
    world, content = table.world, table.content
    labels = {act.id, approach, content.approaches[approach].sphere}
    realm = next((name for name in content.realms if world.is_(world.here, name)), "")
    manners = dict(attempt.manners)
    target = attempt.roles.get("target", world.here)
    if challenge:
        labels.add("challenge")
        realm = content.challenges[challenge].realm or realm
        manners |= {"repeated": ""} if challenges.is_stale(world, challenge, act, attempt) else {}
    elif world.value(target, link(T.TRIED, act.id)) == trick(attempt):
        manners["retried"] = ""
    realm = "" if world.is_(world.here, T.BENT) else realm
    return replace(attempt, labels=frozenset(labels), realm=realm, manners=manners)
