"""Which dice are rolled, against what, and with what added."""

from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.rules import modifiers
from sixrealms.rules.checks import Check, signed
from sixrealms.rules.combat import armies
from sixrealms.rules.path import cliches, hero
from sixrealms.rules.path.hero import PAIR_OF
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.protocol import Task
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, Translated, say
from sixrealms.world.things import HERO

_PARTS = ("vitals", "leg", "arm")


@dataclass(frozen=True, slots=True)
class Pool:
    name: Message
    count: int
    sides: int
    basis: str  # the cliché's sphere, or the pair or attribute
    loose: bool = False
    specialisation: str = ""


def _die(stats: Stats, creature: str, attribute: str) -> Pool:
    return Pool(say(f"path.{attribute}"), 1, max(stats.score(creature, attribute), 2), attribute)


def _best_feat(stats: Stats, creature: str, approach: str) -> Pool:
    dice = (_die(stats, creature, name) for name in stats.numbers.feats[approach])
    return max(dice, key=lambda pool: pool.sides)


def pool(stats: Stats, task: Task) -> Pool:
    """The best cliché that covers the task; else the better of a loose one and the pair."""
    actor, approach = task.attempt.actor, stats.content.approaches[task.approach]
    if task.approach in stats.numbers.feats:
        return _best_feat(stats, actor, task.approach)
    if actor != HERO:
        return Pool(say("name", name=Named(actor)), stats.level(actor), 6, "combat")
    fitting, options = [], [_die(stats, HERO, PAIR_OF[approach.sphere])]
    for sphere, each in hero.cliches(stats.sheet).items():
        own = Pool(say("name", name=Translated(each["name"])), each["level"], 6, sphere)
        if sphere in task.barred:
            continue
        if special := cliches.special_for(stats, each, task):
            fitting.append(replace(own, count=own.count + 1, specialisation=special))
        elif task.approach in each["covers"] or cliches.grants(each, task):
            fitting.append(own)
        elif not set(approach.near).isdisjoint(each["covers"]):
            options.append(replace(own, loose=True))
    if fitting:
        return max(fitting, key=lambda each: (each.count, each.basis == approach.sphere))
    # Chosen before any other factor is known, so that a plus can never worsen the dice.
    hopeless = options[0].sides < stats.numbers.difficulties.get(task.difficulty, 0)
    return max(options, key=lambda each: _mean(stats, each, with_charm=hopeless))


def _mean(stats: Stats, rolled: Pool, with_charm: bool) -> float:
    """Charm tips the choice only where the pair's die can't reach, since a stretch costs pluses."""
    charm = stats.sheet["charm"] * (with_charm and rolled.basis == "social")
    return rolled.count * (rolled.sides + 1) / 2 + charm - stats.numbers.tally * rolled.loose


def factors(stats: Stats, task: Task) -> list[Factor]:
    rolled, ground = pool(stats, task), stats.content.approaches[task.approach].name
    key = "pair" if rolled.basis not in PAIR_OF else "loose" if rolled.loose else "fits"
    if rolled.specialisation:
        key, ground = "specialised", cliches.special_name(stats.content, rolled.specialisation)
    reason = say(f"path.factor.{key}", name=rolled.name, ground=ground)
    found = [Factor("cliche", -2 if rolled.loose else 0, reason), *cliches.odd_factor(stats, task)]
    if words := task.attempt.manners.get("inspired"):
        spent = Factor("state", 2, say("path.fantasy.spent"), words)
        none = Factor("possibility", 0, say("path.fantasy.none"), words)
        found.append(spent if stats.score(HERO, "fantasy") else none)
    return found


def aimed_at(attempt: Attempt) -> str:
    return next((part for part in _PARTS if part in attempt.manners), "torso")


def _defence(stats: Stats, attempt: Attempt, notes: list[Message], rules: list[str]) -> int:
    target, gear = attempt.roles.get("target"), stats.gear(attempt.roles.get("tool"))
    if not target or not stats.world.is_(target, T.CREATURE):
        return 4 if "ranged" in attempt.blow else 2
    if gear.blast:
        return 4
    armour = 0 if "gap" in attempt.manners else stats.armour(target, aimed_at(attempt))
    rules += ["armour"] if armour else []
    if pierced := min(gear.piercing, armour):
        notes.append(say("path.pierced", amount=pierced))
        rules.append("armour-piercing")
    if "ranged" in attempt.blow and "engaged" not in attempt.blow:
        return 4 + armour - pierced
    rules += ["block"] if stats.parry(target) else []
    return stats.guard(target) + armour - pierced


def _has_degrees(stats: Stats, task: Task) -> bool:
    """Raises add to a blow, a cure and a battle's round."""
    fighting = "combat" in task.attempt.labels and "challenge" not in task.attempt.labels
    return fighting or task.approach == "healing" or bool(armies.battle_here(stats.world))


def check(stats: Stats, task: Task, leaning: Leaning = Leaning.EVEN) -> Check:
    rolled, numbers, attempt = pool(stats, task), stats.numbers, task.attempt
    notes, rules, target = list[Message](), list[str](), attempt.roles.get("target")
    charming = rolled.basis == "social" and "plan" not in attempt.manners  # not a battle's lore
    priced = [(say("path.charm.added"), stats.sheet["charm"])] if charming else []
    opposed = harder = 0
    priced = [] if "knack" in attempt.manners else priced
    if task.approach in numbers.opposed and target:
        difficulty, opposed = 0, _best_feat(stats, target, task.approach).sides
    elif task.difficulty == "block":
        difficulty = _defence(stats, attempt, notes, rules)
    else:
        difficulty = numbers.difficulties[task.difficulty]
    for stat in ("roll", "defence", "damage") if attempt.blow else ("roll", "defence"):
        for each in modifiers.bearing_on(stat, stats.content, stats.world, attempt):
            rules += [each.rule] if each.rule else []
            if stat == "roll":
                priced.append((each.name, each.amount))
            elif stat == "damage" and any(name == each.name for name, _ in priced):
                harder += each.amount
            elif each.amount:
                notes.append(say(f"path.note.{stat}", name=each.name, amount=signed(each.amount)))
            else:
                notes.append(each.name)
            difficulty += each.amount * (stat == "defence")
    notes += [say("path.note.also", amount=signed(harder))] if harder else []
    untrained = rolled.basis in PAIR_OF.values() and task.approach not in numbers.feats
    return Check(
        say(f"path.untrained.{rolled.basis}") if untrained else rolled.name,
        rolled.count,
        rolled.sides,
        difficulty,
        numbers.tally * leaning.value,
        tuple(priced),
        numbers.raise_every,
        opposed,
        tuple(notes),
        tuple(dict.fromkeys(rules)),
        rolled.basis,
        telling=_has_degrees(stats, task),
    )
