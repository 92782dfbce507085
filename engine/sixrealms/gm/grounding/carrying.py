"""`Carry the jug upstairs` is two deeds: taking it, and going."""

from collections.abc import Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import UNTYPED
from sixrealms.gm.land import routes
from sixrealms.language import patterns
from sixrealms.language.forms import among
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Gist, Phrase, Query, Role
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T


def unfolded(finder: Finder, deed: Deed, focus: Sequence[str] = ()) -> list[Deed]:
    deed = _with_goal(finder, deed) if deed.intent == "go" else deed
    if fetched := _fetched(finder, deed):
        return fetched
    if deed.method not in ("get", "carry") or not deed.first(Role.TARGET):
        return [deed]
    if deed.method == "carry" and (person := someone(finder, deed, focus)):
        return _borne(finder, deed, person)
    if errand := _delivered(finder, deed):
        return errand
    goal = deed.first(Role.TO)
    things = tuple(x for x in deed.phrases if x is not goal)
    taking = replace(deed, intent="take", method="get", phrases=things, direction=None)
    if (goal and finder.creatures(goal, loosely=True)) or (
        goal and goal.pronoun in ("me", "he", "she")
    ):
        return [taking, replace(deed, intent="give", method="hand", direction=None)]
    if goal and _is_a_place(finder, goal):
        return [taking, _going(deed, (replace(goal, role=Role.TARGET),))]
    # `Take it down` only lifts it from a shelf.
    particle = deed.direction in lexicon(finder.lang).particles & set(map(fold, deed.words))
    heads = deed.direction and not goal and (deed.method == "carry" or not particle)
    return [taking, _going(deed, ())] if heads else [deed]


def someone(finder: Finder, deed: Deed, focus: Sequence[str]) -> str | None:
    """Its direct object, if that is a person."""
    if not (phrase := deed.first(Role.TARGET)) or phrase.preposition or phrase.owners:
        return None
    found = finder.creatures(phrase, loosely=True)
    if phrase.pronoun in ("he", "she"):
        found = [x for x in [finder.antecedent(phrase.pronoun, focus, False)] if x]
    return next((x for x in found if finder.world.is_(x, T.PERSON)), None)


def _borne(finder: Finder, deed: Deed, person: str) -> list[Deed]:
    """A person is carried somewhere without being seized or handed over."""
    goal = deed.first(Role.TO)
    away = goal and not finder.creatures(goal, loosely=True) and finder.remembered(goal)
    if not (goal and (away or _is_a_place(finder, goal))) and not deed.direction:
        return [deed]
    lifting = replace(deed, phrases=tuple(deed.all(Role.TARGET)), direction=None)
    going = _going(deed, (replace(goal, role=Role.TARGET),) if goal else ())
    tags = finder.world.tags(person)
    if T.BORNE not in tags and not tags.isdisjoint((T.DOWNED, T.ASLEEP)):
        return [lifting, going]
    return [deed] if tags.isdisjoint((T.BORNE, T.COMPANION)) else [going]


def _delivered(finder: Finder, deed: Deed) -> list[Deed]:
    """`Carry the cat to Vera in the garden` goes there, and hands it over if she is in."""
    world, ends = finder.world, (*deed.all(Role.TO), *deed.all(Role.VIA))
    away = [(x, it) for x in ends if not finder.creatures(x, True) and (it := finder.remembered(x))]
    whom = next((x for x, it in away if world.is_(it, T.PERSON)), None)
    place = next((x for x in ends if _is_a_place(finder, x)), None)
    if deed.method != "carry" or not (goal := place or whom) or not (whom or len(ends) > 1):
        return []
    things = tuple(deed.all(Role.TARGET))
    taking = replace(deed, intent="take", method="get", phrases=things, direction=None)
    steps = [taking, _going(deed, (replace(goal, role=Role.TARGET),))]
    whom = whom or next((x for x in deed.all(Role.TO) if finder.is_a_known_name(x)), None)
    handed = (*things, replace(whom, role=Role.TO)) if whom else ()
    return (
        [*steps, replace(taking, intent="give", method="hand", phrases=handed)] if whom else steps
    )


def as_a_question(finder: Finder, deed: Deed) -> Query | None:
    """To look round for someone who comes and goes is to ask where they are."""
    sought = deed.first(Role.TARGET) if deed.intent == "search" else None
    moving = list(finder.table.content.timing.schedules)
    if not sought or finder.named_by(sought.head) or not finder.find(sought, moving, loosely=True):
        return None
    return Query(
        "where",
        sought.text,
        sought.words,
        gist=Gist(frozenset(["where"]), (sought,), lang=finder.lang),
    )


def _with_goal(finder: Finder, deed: Deed) -> Deed:
    """`Back to where I saw the gloves` goes to them, and `back indoors` only goes back."""
    goal, indoors = deed.first(Role.TARGET), frozenset(patterns.table(finder.lang)["indoors"])
    if (
        goal
        and among(goal, indoors)
        and not finder.named_by(goal.head)
        and not finder.remembered(goal)
    ):
        rest = tuple(x for x in deed.phrases if x is not goal)
        return replace(deed, phrases=rest) if deed.method == "back" else deed
    seen = (
        x for x in deed.all(Role.MENTION) if not finder.named_by(x.head) and finder.remembered(x)
    )
    if deed.method == "back" and (not goal or goal.pronoun) and (there := next(seen, None)):
        return replace(deed, method="walk", phrases=(replace(there, role=Role.TARGET),))
    return deed


def times(finder: Finder, deed: Deed) -> int:
    """`Go east twice`."""
    if deed.intent != "go" or not deed.direction or foes(finder.world):
        return 1
    return 3 if "three-times" in deed.cued() else 2 if "two-times" in deed.cued() else 1


def _fetched(finder: Finder, deed: Deed) -> list[Deed]:
    """`Go to the landing for the bucket`, or just `go for the bucket` that was left there."""
    links = patterns.table(finder.lang)["fetching"]
    words = [fold(word) for word in deed.words]
    goal = deed.first(Role.TARGET)
    for phrase in deed.phrases if deed.intent == "go" and goal else ():
        if phrase is goal and (finder.named_by(goal.head) or not finder.remembered(goal)):
            continue
        at = words.index(first) if (first := fold(phrase.head)) in words else 0
        before = words[max(at - 2, 0) : at]
        if set(links) & set(before) and _is_loose(finder, phrase):
            wanted = replace(phrase, role=Role.TARGET, preposition="")
            going = replace(deed, phrases=tuple(x for x in deed.phrases if x is not phrase))
            going = deed if phrase is goal else going
            return [going, Deed("take", "get", deed.verb, phrases=(wanted,))]
    return []


def _is_loose(finder: Finder, phrase: Phrase) -> bool:
    named = finder.find(phrase, finder.spoken_of(), loosely=True)
    return any(finder.world.is_(x, T.ITEM) and not finder.world.is_(x, T.FIXED) for x in named)


def _is_a_place(finder: Finder, phrase: Phrase) -> bool:
    if not phrase.head:  # one that the player didn't type
        return phrase.text.removeprefix(UNTYPED) in routes.known(finder.world)
    found = finder.find(phrase, finder.within_reach(), loosely=True)
    found = found or [x for x in [finder.remembered(phrase)] if x]
    return any(finder.world.is_(x, T.PLACE) and x != finder.world.here for x in found)


def _going(deed: Deed, goal: tuple[Phrase, ...]) -> Deed:
    method = "leave" if deed.direction == "out" and not goal else "walk"
    return replace(deed, intent="go", method=method, phrases=goal, particles=(), plain="")
