"""Which arguments move a person, and what the hero's arguments are worth."""

import zlib
from collections.abc import Collection, Iterator

from sixrealms.content.compiled import Content
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.tally import Factor
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named, say
from sixrealms.world.world import World

_PLEADING = frozenset(["coaxing", "haggling", "command", "lying"])
_FRIGHTENING = ("fear", "authority", "evidence")  # the appeals that a threat can make
_MOST_HEARD = 3  # in one stretch of a line; more is a heap of words, and no argument


def trait(appeal: str, lean: int) -> str:
    return f"{'open' if lean > 0 else 'deaf'}-to-{appeal}"


def openness(content: Content, world: World, person: str, known: bool = False) -> dict[str, int]:
    """1 for each appeal that moves them, and −1 for each that puts them off.

    With `known`, only what the hero can see or has found out.
    """
    scene, tags, found = Scene(world, known), world.tags(person, known), dict[str, int]()
    for id, appeal in content.appeals.items():
        stated = [lean for lean in (1, -1) if trait(id, lean) in tags]
        plain = {1: appeal.moves, -1: appeal.repels}.items()
        shown = (lean for lean, x in plain if x and x.holds(scene, {"target": person}))
        if lean := stated[0] if stated else next(shown, 0):
            found[id] = lean
    return found if known else _quirks(content, world, person, found) | found


def _quirks(content: Content, world: World, person: str, plain: Collection[str]) -> dict[str, int]:
    """A soft spot and a sore one, unless the author has stated them. They go by the id alone."""
    if not world.is_(person, T.PERSON):
        return {}
    order = sorted(content.appeals, key=lambda x: zlib.crc32(f"{x}/{person}/{x}".encode()))
    marked, quirks = world.tags(person), dict[str, int]()
    for lean in (1, -1):
        if not any(trait(x, lean) in marked for x in order):
            free = [x for x in order if x not in plain and x not in quirks]
            quirks |= dict.fromkeys(free[:1], lean)
    return quirks


def heard(content: Content, attempt: Attempt) -> Iterator[tuple[str, Detail]]:
    """Each appeal that is an argument in this sort of attempt, with where it was made."""
    pleading = not _PLEADING.isdisjoint(attempt.labels)
    fitting = content.appeals if pleading else _FRIGHTENING if "threats" in attempt.labels else ()
    for detail in attempt.details:
        if len(detail.appeals) <= _MOST_HEARD:
            yield from ((each, detail) for each in detail.appeals if each in fitting)


def weigh(content: Content, world: World, attempt: Attempt, counted: list[Factor]) -> list[Factor]:
    """The best argument counts, and so does the worst. `counted` are the factors so far."""
    listener = attempt.roles.get("target")
    if listener and world.is_(listener, T.ANIMAL):
        return []
    leans = openness(content, world, listener, known=True) if listener else {}
    spent = {x.thing for x in counted if x.weight > 0} - {listener}
    found = [
        _factor(
            content,
            world,
            attempt,
            appeal,
            detail,
            int(appeal in detail.concerns) or leans.get(appeal, 0),
        )
        for appeal, detail in heard(content, attempt)
        if spent.isdisjoint(detail.things)  # the thing that it names has counted already
    ]
    found.sort(key=lambda each: -each.weight)
    best = [each for each in found[:1] if each.weight >= 0]
    worst = [x for x in found[-1:] if x.weight < 0 and all(x.words != y.words for y in best)]
    return best + worst


def _factor(
    content: Content, world: World, attempt: Attempt, appeal: str, detail: Detail, lean: int
) -> Factor:
    listener = attempt.roles.get("target", world.here)
    name = _name(content, world, appeal)

    def reason(key: str) -> Message:
        return say(f"appeal.{key}", appeal=name, it=Named(listener))

    if detail.absent:
        return Factor("possibility", 0, say("claim.missing", words=detail.absent), detail.text)
    if appeal == "oath" and world.is_(listener, T.BETRAYED):
        return Factor("possibility", 0, reason("forsworn"), detail.text)
    if appeal == "evidence" and not ({*detail.things} - {listener} or attempt.clues):
        return Factor("possibility", 0, reason("unproven"), detail.text)
    key, weight = {1: ("moves", 2), 0: ("made", 1), -1: ("repels", -1)}[lean]
    return Factor("target", weight, reason(key), detail.text, group=appeal)


def tips(content: Content, world: World, attempt: Attempt, factors: list[Factor]) -> list[Message]:
    """The arguments that are known to move the listener; or else to make one, or find out."""
    listener = attempt.roles.get("target")
    if _PLEADING.isdisjoint(attempt.labels) or not listener or not world.is_(listener, T.PERSON):
        return []
    made = {each.group for each in factors} & content.appeals.keys()
    leans = openness(content, world, listener, known=True)
    if moving := [x for x, lean in leans.items() if lean > 0 and x not in made]:
        return [say("advice.appeal", appeal=_name(content, world, moving[0]))]
    return [say("advice.watch", it=Named(listener)) if made else say("advice.reason")]


def _name(content: Content, world: World, appeal: str) -> Message:
    return content.appeals[appeal].name.first(Scene(world), {}) or say("name", name=appeal)
