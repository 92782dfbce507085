"""Skill challenges: so many successes before so many failures."""

from sixrealms.content.compiled import Act
from sixrealms.content.prose import Outcome
from sixrealms.content.story import Stage
from sixrealms.gm.deeds import readiness, twists
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

_HALT = 600  # ticks
_GAINS = ("coaxing", "lore", "making", "noticing", "ritual", "athletics")  # approaches
_CHOICE = 4  # untried ways that are enough for a hint


def active(table: Table) -> str | None:
    """A challenge belongs to its place, and waits there if the hero walks away."""
    return None if table.off_duty else _here(table)


def _here(table: Table) -> str | None:
    world, kept = table.world, table.world.by_things
    if "challenge" not in kept:
        active = (id for id in table.content.challenges if world.value(id, T.ACTIVE) == world.here)
        kept["challenge"] = next(active, None)
    found: str | None = kept["challenge"]
    return found


def own_aim(table: Table) -> str:
    """The player's words for it, if the challenge here is a stage of their own vow or aim."""
    world, threads = table.world, table.content.story.threads
    for thread, at, _ in world.fact("threads", []):
        words = world.fact(f"vow/{thread}")
        if words and active(table) in _begun_by(table, threads[thread].stages[at]):
            return str(words)
    return ""


def _begun_by(table: Table, stage: Stage) -> list[str]:
    return [x for x in stage.opening.words_of("start") if x in table.content.challenges]


def drop(table: Table, stage: Stage) -> None:
    """A challenge goes with the aim that it was a stage of."""
    for id in _begun_by(table, stage):
        close(table, id)
        table.clear(id, T.LOST)


def note_if_left(table: Table, id: str | None) -> None:
    place = table.world.value(id, T.ACTIVE) if id else None
    if id and place and place != table.world.here and not table.world.result:
        table.say("challenge.waits", "notice", name=Named(id), place=Named(str(place)))


def _name_the_gain(table: Table, id: str, step: Act, aim: str) -> None:
    gain = step.approach if step.approach in _GAINS else "other"
    had = table.world.is_(id, link(T.WON, gain))
    table.mark(id, link(T.WON, gain))
    gains = tuple(say(f"undertaking.gain.{x}") for x in table.world.related(id, T.WON))
    table.say("undertaking.more" if had else "undertaking.gained", aim=aim, gains=gains)


def start(table: Table, id: str) -> None:
    spec = table.content.challenges[id]
    if earlier := _here(table):  # a place has one at a time
        close(table, earlier)
    close(table, id)
    for name in list(table.world.traits(id)):
        table.clear(id, name)
    readiness.forget(table)  # nothing done before it began was done for it
    table.mark(id, T.ACTIVE, table.world.here)
    table.mark(table.world.here, T.CONTESTED)
    goal = {"successes": spec.successes, "failures": spec.failures}
    table.say("challenge.begins", "notice", name=Named(id), **goal)
    for message in spec.intro.every(table.scene, {}):
        table.tell(message)
    if spec.barred:
        barred = tuple(say(f"sphere.{sphere}") for sphere in spec.barred)
        table.say("challenge.barred", "notice", spheres=barred)
    if table.content.story.threads:  # an author's own scene has its own hint
        suggest(table, id)


def close(table: Table, id: str) -> None:
    if place := table.world.value(id, T.ACTIVE):
        table.clear(str(place), T.CONTESTED)
        table.clear(id, T.ACTIVE)


def forfeit(table: Table, id: str) -> Outcome:
    close(table, id)
    table.mark(id, T.LOST)
    return table.content.challenges[id].failure


def suggest(table: Table, id: str, asked: bool = False) -> None:
    """Lines for the ways that haven't been tried. As these may be hopeless, then the rest."""
    ways: dict[str, list[Message]] = {"suggest": [], "challenge.again": []}
    for step in table.content.challenges[id].steps:
        if line := step.example.first(table.scene, {}):
            tried = table.world.is_(id, link(T.TRIED, step.id))
            ways["challenge.again" if tried else "suggest"].append(say("quoted", words=line))
    if len(ways["suggest"]) >= _CHOICE:
        del ways["challenge.again"]
    for key, lines in ways.items():
        if lines:
            table.say(key, "hint", lines=tuple(lines))
    if asked:
        twists.remind(table, id)
    if asked and any(step.fits is None for step in table.content.challenges[id].steps):
        table.say("challenge.own-way", "hint")
    if asked or table.world.number(id, T.FAILURES):  # every way may be hopeless from the start
        table.say("challenge.way-out", "hint")


def standing(table: Table, id: str) -> Message:
    spec, world = table.content.challenges[id], table.world
    return say(
        "challenge.standing",
        name=Named(id),
        won=world.number(id, T.SUCCESSES),
        successes=spec.successes,
        lost=world.number(id, T.FAILURES),
        failures=spec.failures,
    )


def explain(table: Table, id: str) -> None:
    """The count, the stakes and the ways that are left."""
    spec, world = table.content.challenges[id], table.world
    table.tell(standing(table, id), "notice")
    wins = spec.successes - world.number(id, T.SUCCESSES)
    table.say("challenge.left", wins=wins, losses=spec.failures - world.number(id, T.FAILURES))
    for message in spec.intro.every(table.scene, {}):
        table.tell(message)
    suggest(table, id, asked=True)


def _marks(step: Act, attempt: Attempt) -> list[str]:
    """What a try is remembered by: its verb, each thing that it used, and each argument."""
    verb, *things = attempt.means or (attempt.method,)
    deed = f"{step.id}/{verb}"
    marks = [step.id, deed, *(f"{deed}/{x}" for x in things)]
    marks += (f"{step.id}/{x}" for x in (*attempt.appeals, *attempt.clues))
    return [link(T.TRIED, x) for x in marks]


def is_stale(world: World, id: str, step: Act, attempt: Attempt) -> bool:
    """Whether this has been tried. Another verb, a new thing or a fresh argument makes it new."""
    return all(world.is_(id, x) for x in _marks(step, attempt))


def _take_time(table: Table, pace: str) -> None:
    """Long work has an hour between its checks, or a night."""
    if pace == "halt":
        table.owed_ticks += _HALT
    elif pace == "rest":
        table.errand = HERO


def count(table: Table, id: str, step: Act, attempt: Attempt, success: bool) -> Outcome | None:
    """Score one check. Returns what follows, if that decides the challenge."""
    spec = table.content.challenges[id]
    for tried in _marks(step, attempt):
        table.mark(id, tried)
    readiness.spend_promises(table)
    if step.aids:
        table.mark(HERO, T.PREPARED if success else T.RATTLED)
        table.say("challenge.aided" if success else "challenge.hindered", "notice")
        return None
    total = table.add(id, T.SUCCESSES if success else T.FAILURES, 1)
    if success and (aim := own_aim(table)):
        _name_the_gain(table, id, step, aim)
    moved = (spec.progress if success else spec.setbacks).nth(total - 1)
    table.tell(moved.first(table.scene, {}))
    table.tell(standing(table, id), "notice")
    if total < (spec.successes if success else spec.failures):
        twists.after_a_try(table, id, success)
        _take_time(table, spec.pace)
        return None
    close(table, id)
    table.mark(id, T.WON if success else T.LOST)
    if success:
        table.rules.reward(table, "challenge", spec.successes)
    return spec.success if success else spec.failure
