"""Checks: simple, helped, opposed, in a group, and special."""

from sixrealms.content.prose import Outcome
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Leaning
from sixrealms.language.lives import interests
from sixrealms.language.lives.statement import Heading
from sixrealms.rules import details
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat import armies
from sixrealms.rules.combat.sides import foes, friends
from sixrealms.rules.protocol import Barred, Task
from sixrealms.rules.zodiac import circle, creatures, gifts, specialities
from sixrealms.rules.zodiac.descriptions import plain
from sixrealms.rules.zodiac.referee import Referee, barred
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link

_WATCHFUL = (T.ASLEEP, T.WARY, T.ALERT, T.HOSTILE)
_USUAL = ("easy", "fair", "hard")
_FAMILIAR = (Heading.FACT, Heading.AIM, Heading.BOND, Heading.KEEPSAKE)


def _characteristic(stats: Stats, approach: str) -> str:
    tables = stats.numbers.characteristics.items()
    return next((name for name, ground in tables if approach in ground), "intuition")


def _bearing(stats: Stats, approach: str) -> str | None:
    life, near = stats.sheet["life"], stats.content.approaches[approach].near
    bearings = {
        "against": approach in life["against"],
        "covers": approach in life["covers"],
        "near": not set(near).isdisjoint(life["covers"]),
    }
    return next((each for each, holds in bearings.items() if holds), None)


def _in_own_words(stats: Stats, task: Task, *headings: str) -> str | None:
    """The word of a fear, a note or a saying that bears on it."""
    life = stats.sheet["life"]
    every = {"fears": life.get("fears", []), "notes": life.get("notes", [])}
    every |= life.get("sayings", {})
    nouns = [
        x for each in headings for text in every.get(each, ()) for x in interests.nouns_in(text)
    ]
    found = details.bearing(nouns, stats.content, stats.world, task, anywhere="fears" in headings)
    if found or {Heading.TALENT, Heading.FLAW}.isdisjoint(headings):
        return found.word if found else None
    return next((x for x in nouns if details.is_declared([x], task)), None)


def _from_life(stats: Stats, task: Task) -> list[tuple[Message, int]]:
    """Biography is priced by itself, and stays out of the tally."""
    approach, worth = task.approach, stats.numbers.biography
    if task.difficulty in _USUAL and approach != "speciality" and not _rival(stats, task):
        worth = worth | {"covers": worth["usual"]}
    name, bearing = stats.content.approaches[approach].name, _bearing(stats, approach)
    priced = [(word(bearing, ground=name), worth[bearing])] if bearing else []
    if bearing != "covers" and gifts.used_in(stats, task.attempt):
        priced = [(word("by-gift"), worth["covers"])]
    elif bearing in (None, "near") and (talent := _in_own_words(stats, task, Heading.TALENT)):
        priced = [(word("by-talent", words=talent), worth["usual"])]
    elif not bearing and (note := _in_own_words(stats, task, *_FAMILIAR)):
        priced = [(word("by-note", words=note), worth["near"])]
    if bearing != "against" and (fear := _in_own_words(stats, task, "fears")):
        priced.append((word("by-fear", words=fear), worth["against"]))
    elif bearing != "against" and (flaw := _in_own_words(stats, task, Heading.FLAW)):
        priced.append((word("by-flaw", words=flaw), worth["flaw"]))
    if stats.sheet["signatures"].get(approach) == "bonus":
        priced.append((word("signature"), stats.numbers.signature.bonus))
    return priced


def _rival(stats: Stats, task: Task) -> str | None:
    target = task.attempt.roles.get("target")
    contest = task.approach in stats.numbers.opposed or "contest" in task.attempt.manners
    return target if contest and target in stats.world.creatures() else None


def _is_everyday(stats: Stats, task: Task) -> bool:
    """Nothing presses, nobody resists, and the plot doesn't hang on it."""
    world, attempt = stats.world, task.attempt
    if task.difficulty not in stats.numbers.routine or "challenge" in attempt.labels:
        return False
    if armies.battle_here(world):
        return False
    target, others = attempt.roles.get("target"), world.creatures()
    watched = any(not world.tags(each).isdisjoint(_WATCHFUL) for each in others)
    plain_act = not watched and target not in others and "by-sign" not in attempt.manners
    if _in_own_words(stats, task, "fears"):
        return False
    return plain_act and _bearing(stats, task.approach) == "covers" and task.approach != "spells"


def _signature(stats: Stats, task: Task) -> str:
    """The terms on which this one needs no roll."""
    terms, name = (
        stats.sheet["signatures"].get(task.approach),
        stats.content.approaches[task.approach].name,
    )
    if not terms:
        raise barred("signature", ground=name)
    if terms in ("bonus", "check"):
        return ""
    if task.difficulty in stats.numbers.signature.beyond or "challenge" in task.attempt.labels:
        raise barred("signature.beyond")
    if terms == "daily" and stats.used(f"signature/{task.approach}") >= stats.level:
        raise barred("uses", name=name, count=stats.level)
    if terms == "cost" and stats.soul < stats.numbers.signature.soul:
        raise barred("dry", what=word("soul"))
    if terms == "slow" and foes(stats.world):
        raise barred("fight")
    return str(terms)


def situate(stats: Stats, task: Task) -> Attempt:
    """Marks what needs no roll, and bars what has only just failed."""
    attempt, world = task.attempt, stats.world
    if "signature" in attempt.manners and (terms := _signature(stats, task)):
        return replace(
            attempt, manners={**attempt.manners, "routine": terms, "ground": task.approach}
        )
    if _is_everyday(stats, task):
        return replace(attempt, manners={**attempt.manners, "routine": "", "ground": task.approach})
    tried = world.is_(attempt.roles.get("target", world.here), link(T.FAILED, task.approach))
    fighting = foes(world) or armies.battle_here(world)  # each round is a fresh try
    if tried and "retried" in attempt.manners and not fighting:
        raise Barred(say("too-soon"))
    if _counts_companions(stats, task):
        return replace(attempt, manners={**attempt.manners, "assisted": ""})
    return attempt


def _counts_companions(stats: Stats, task: Task) -> bool:
    """If the check prices their help itself, the tally must leave it out."""
    world = stats.world
    alone = all(each == HERO for each in friends(world))
    if alone or foes(world) or task.approach == "speciality" or task.attempt.intent == "attack":
        return False
    return not {"helpers", "group-check"}.isdisjoint(check(stats, task, Leaning.EVEN).rules)


def waive(ref: Referee, attempt: Attempt) -> None:
    terms, approach = attempt.manners["routine"], attempt.manners["ground"]
    ref.board.applies("signature" if terms else "biography")
    rule = ref.numbers.signature
    ref.tell(
        f"waived.{terms or 'everyday'}",
        "dice",
        ground=ref.content.approaches[approach].name,
        soul=rule.soul,
    )
    if terms == "daily":
        ref.use(f"signature/{approach}")
    elif terms == "cost":
        ref.shift(T.SOUL, -rule.soul)
    elif terms == "slow":
        ref.board.owed_ticks += rule.ticks


def _decides(stats: Stats, task: Task) -> bool:
    """Whether one more success would win the challenge in hand."""
    world, every = stats.world, stats.content.challenges
    active = (
        x
        for x in every
        if "challenge" in task.attempt.labels and world.value(x, T.ACTIVE) == world.here
    )
    return any(world.number(id, T.SUCCESSES) == every[id].successes - 1 for id in active)


def _special(stats: Stats, task: Task, sign: str, strength: int, modifier: int) -> Check:
    """Arriving with enough strength is one sum, so the odds are those of any other check."""
    sheet, main = stats.sheet, stats.sign
    priced = [(word("level.of", sign=word(main)), stats.level_in(main))]
    far = circle.steps(main, sheet["rhesus"], sign)
    if far:
        needed = far + max(strength - stats.level_in(sign), 0)
    else:
        needed = strength
        priced.append((word("vigour"), min(sheet["levels"]["health"], sheet["levels"]["soul"])))
    note = word("walk.ahead" if far else "walk.none", steps=far, sign=word(sign))
    return Check(
        word("special", sign=word(sign)),
        1,
        6,
        needed,
        modifier,
        (*priced, *_from_life(stats, task)),
        notes=(note, *[word("strength", strength=strength)] * bool(strength)),
        rules=("special-check",),
        eventful=bool(far) and task.approach != "speciality",
        basis=f"{task.approach}/{sign}",
        telling=task.approach == "speciality",
    )


def _simple(stats: Stats, task: Task, modifier: int) -> Check:
    book, world, used = stats.book, stats.world, _characteristic(stats, task.approach)
    priced = [(word(used), stats.score(used)), *_from_life(stats, task)]
    check = Check(
        word(used),
        1,
        6,
        stats.numbers.difficulties[task.difficulty],
        modifier,
        basis=f"{task.approach}/",
    )
    company = [x for x in friends(world) if x != HERO and world.is_(x, T.PERSON)]
    if rival := _rival(stats, task):
        if stats.cowed(rival):
            note = word("shines.gemini", it=Named(rival))
            return replace(check, difficulty=0, modifier=0, notes=(note,), rules=("power-gemini",))
        theirs = creatures.score(
            book, world, rival, used
        )  # the higher total wins, and a tie doesn't
        return replace(
            check, priced=tuple(priced), difficulty=theirs + 1, opposed=6, rules=("contest",)
        )
    if company and "together" in task.attempt.manners:
        note = word("group.all" if task.approach in stats.numbers.all_must else "group.any")
        return replace(
            check, priced=tuple(priced), notes=(note,), rules=("group-check",), telling=True
        )
    helpers = [x for x in company if creatures.score(book, world, x, used) and not foes(world)]
    priced += [(word("helper", it=Named(each)), 1) for each in helpers]
    return replace(check, priced=tuple(priced), rules=("helpers",) * bool(helpers))


def _anothers(stats: Stats, task: Task, leaning: Leaning) -> Check:
    """Only the hero has a biography, or walks round the Signs."""
    actor, used = task.attempt.actor, _characteristic(stats, task.approach)
    priced = ((word(used), creatures.score(stats.book, stats.world, actor, used)),)
    difficulty, modifier = stats.numbers.difficulties[task.difficulty], stats.numbers.tally
    return Check(
        word("name", name=Named(actor)), 1, 6, difficulty, modifier * leaning.value, priced
    )


def check(stats: Stats, task: Task, leaning: Leaning) -> Check:
    """A challenge's step is rolled even with no chance: losing one moves the story too."""
    labels, easier = task.attempt.labels, stats.numbers.in_a_challenge
    if "challenge" in labels or ("social" in labels and task.difficulty == "very-hard"):
        task = replace(task, difficulty=easier.get(task.difficulty, task.difficulty))
    if task.attempt.actor != HERO:
        return _anothers(stats, task, leaning)
    made = _check(stats, task, leaning)
    return replace(made, eventful=True) if "challenge" in labels else made


def _check(stats: Stats, task: Task, leaning: Leaning) -> Check:
    numbers, attempt = stats.numbers, task.attempt
    modifier, strength = numbers.tally * leaning.value, numbers.strengths[task.difficulty]
    if task.approach == "speciality":
        sign = specialities.sign_of(stats, attempt.manners["power"])
        return _special(stats, task, sign, attempt.blow["strength"], modifier)
    if "signature" in attempt.manners and stats.sheet["signatures"].get(task.approach) == "check":
        return _special(stats, task, stats.sign, strength, modifier)
    sign = next(
        (x for x, each in numbers.signs.items() if task.approach in each.covers), "ophiuchus"
    )
    if "by-sign" in attempt.manners:
        return _special(stats, task, sign, strength, modifier)
    if task.difficulty in numbers.special or _decides(stats, task):
        special = _special(stats, task, sign, strength, modifier)
        if special.chance:
            return special
    return _simple(stats, task, modifier)


def _in_a_group(ref: Referee, approach: str, check: Check, roll: Roll) -> Roll:
    """The totals also give the order."""
    world, used = ref.world, _characteristic(ref, approach)
    totals = {HERO: roll.total}
    for each in (x for x in friends(world) if x != HERO and world.is_(x, T.PERSON)):
        own = creatures.score(ref.book, world, each, used)
        totals[each] = ref.roll(f"group/{each}", 6) + own + check.modifier
    order = sorted(totals, key=lambda each: -totals[each])
    passed = [total >= check.difficulty for total in totals.values()]
    success = all(passed) if approach in ref.numbers.all_must else any(passed)
    shown = tuple(word("pair", what=Named(x), amount=plain(totals[x])) for x in order)
    ref.tell("group.won" if success else "group.lost", "dice", totals=shown)
    return replace(roll, success=success)


def _walk(ref: Referee, attempt: Attempt, sign: str, roll: Roll) -> Outcome | None:
    """Shows the walk. One that falls short does something else."""
    walk = circle.walk(ref.sign, ref.sheet["rhesus"], sign, roll.total)
    stop, way = walk.passed[-1], word("name", name=word(walk.passed[0]))
    for each in walk.passed[1:]:
        way = word("walk.step", way=way, sign=word(each))
    if circle.is_main(ref.sign, sign):
        ref.tell("walk.home", "dice", sign=word(ref.sign), strength=roll.total)
        return None
    strength = walk.left + ref.level_in(stop)
    ref.tell(
        "walk.arrives" if walk.arrived else "walk.short",
        "dice",
        way=way,
        strength=strength,
        sign=word(sign),
    )
    if walk.arrived:
        return None
    ref.board.applies("fell-short")
    ref.board.mark(HERO, T.STRAY, strength)
    scene, table = (
        attempt.scene(ref.world, known=False),
        ref.content.story.tables.get(f"stray-{stop}", ()),
    )
    for entry in table:
        if (binding := entry.condition.first(scene, attempt.roles)) is not None:
            return entry.outcome.bound(binding)
    return None


def rolled(ref: Referee, attempt: Attempt, check: Check, roll: Roll) -> tuple[Roll, Outcome | None]:
    approach, sign = check.basis.split("/")
    if "group-check" in check.rules:
        roll = _in_a_group(ref, approach, check, roll)
    if not roll.success:
        target = attempt.roles.get("target", ref.world.here)
        ref.board.mark(target, link(T.FAILED, approach), ticks=ref.numbers.retry_after)
    return roll, _walk(ref, attempt, sign, roll) if sign else None
