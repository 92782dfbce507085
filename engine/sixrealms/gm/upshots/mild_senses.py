"""A verb is taken in its mild sense when the rest of the line fits that better."""

from collections.abc import Callable

from sixrealms.gm.ideas import aims
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.language import aims as aim_words
from sixrealms.language import deed_sorts
from sixrealms.language.moves import Deed, Role, Sign
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_POSTURES = ("sit", "crouch", "recline")
_ROUGH = ("attack", "grapple", "steal")
_PEACEABLE = ("perform", "gesture", "talk", "go", "give", "cast", "persuade", "heal")
_FOR_ONESELF = ("pad", "forearm", "comfort", "hush", "blend", "groom")
_ENOUGH = 2


def of(clause: Clause) -> Steps | None:
    rules: tuple[Callable[[Clause], Steps | None], ...] = (
        *(
            _remark,
            _posture,
            _friendly_touch,
            _idle_blow,
            _leading,
            _doffing,
            _ramming,
            _visit,
            _carrying_on,
            _opening,
            _serving,
            _going_through,
        ),
    )
    return next((x for rule in rules if (x := rule(clause)) is not None), None)


def rebound(clause: Clause) -> Deed:
    """The deed as the usual rules should be given it."""
    return _for_no_gain(clause) or _of_the_place(clause)


def _for_no_gain(clause: Clause) -> Deed | None:
    """A knife that is given away, or used as tongs, leaves the hero no better armoured."""
    if clause.idea.aim not in _FOR_ONESELF or clause.idea.sign is not Sign.PURPOSE:
        return None
    deed = clause.deed
    if clause.has("removing") and deed.all(Role.SOURCE) and deed.intent in ("equip", "take"):
        return replace(deed, intent="take", method="get", idea=None)
    return replace(deed, idea=None) if deed.intent == "give" else None


def _of_the_place(clause: Clause) -> Deed:
    """In `go into the barn and search it`, it is the barn, and nobody's pockets."""
    deed, before, what = clause.deed, clause.before, clause.object
    if deed.intent != "search" or not (before and what) or before.intent != "go":
        return deed
    here = any(clause.world.here in clause.finder.named_by(x.head) for x in before.phrases)
    rest = tuple(x for x in deed.phrases if x is not what)
    return replace(deed, phrases=rest) if here and what.pronoun in ("it", "he", "she") else deed


def _mildness(clause: Clause, who: str) -> int:
    """The evidence that no harm is meant, less the evidence that it is."""
    world, after = clause.world, clause.after
    tags = world.tags(who)
    mild = (
        not tags.isdisjoint((T.COMPANION, T.FRIENDLY, T.WILLING)),
        clause.has("friendly-touch"),
        clause.has("taking"),
        clause.has("gentle"),
        bool(after and after.intent in _PEACEABLE),
    )
    armed = any(world.is_(x, T.WEAPON) for x in clause.cast.used)
    grave = (
        armed,
        clause.has("harsh") or any(x.kind == "forceful" for x in clause.deed.manners),
        not tags.isdisjoint((T.MONSTER, T.HOSTILE)),
        bool(after and after.intent in ("attack", "steal", "intimidate", "force")),
    )
    return sum(mild) - _ENOUGH * sum(grave)


def _friendly_touch(clause: Clause) -> Steps | None:
    attempt, usual = clause.attempt, clause.usual
    who = usual.target if usual else None
    if not attempt or attempt.intent not in _ROUGH or not clause.has("two-edged") or not who:
        return None
    led = clause.before and clause.before.idea and "friendly-touch" in clause.before.idea.sorts
    led = led or (clause.before and clause.before.method == "pet")
    if who not in clause.world.creatures() or _mildness(clause, who) + bool(led) < _ENOUGH:
        return None
    step = clause.judge.step(clause.stock("gesture.pet", clause.naming(who)))
    return iter([clause.retelling(step)])


def _idle_blow(clause: Clause) -> Steps | None:
    """A light kick at a barrel isn't meant to stave it in."""
    thing, attempt = clause.usual and clause.usual.target, clause.attempt
    if not thing or not attempt or clause.deed.intent != "attack" or attempt.intent != "force":
        return None
    if not clause.has("gentle") or clause.has("harsh") or "tool" in attempt.roles:
        return None
    return clause.play(clause.stock("use.knock", clause.naming(thing)))


def _leading(clause: Clause) -> Steps | None:
    """Whoever has just been taken by the sleeve is pulled to the window, which isn't pulled."""
    before = clause.before.idea if clause.before else None
    if not before or "friendly-touch" not in before.sorts or clause.object:
        return None
    tugged = clause.deed.method in ("pull", "push") and clause.deed.all(Role.TARGET)
    return iter([clause.told(clause.echo)]) if tugged else None


def _posture(clause: Clause) -> Steps | None:
    """To sit or crouch before doing something else is no rest."""
    attempt, after = clause.attempt, clause.after
    method = clause.deed.method if clause.aim == aims.COLOUR else attempt and attempt.method
    if method not in _POSTURES or not after or not clause.usual:
        return None
    if clause.aim:
        return iter([replace(clause.told(clause.echo), folded=True)])
    if after.intent in ("rest", "sneak") or clause.usual.verdict.check:
        return None
    return iter([replace(clause.retelling(clause.usual), folded=True)])


def _remark(clause: Clause) -> Steps | None:
    """A last word in the past tense, about nothing, gives the reason for the deed before."""
    before = clause.before.idea if clause.before else None
    if not before or clause.after or deed_sorts.PAST in before.sorts or clause.deed.direction:
        return None
    joiners = aim_words.table(clause.idea.lang)["joiners"]
    if clause.deed.lemma == fold(clause.idea.verb) or any(x in joiners for x in clause.idea.words):
        return None  # `shred it`; `and smashed it`
    bare = all(x.pronoun or x.implied for x in clause.deed.phrases)
    return iter(()) if bare and clause.has(deed_sorts.PAST) and len(clause.idea.words) < 3 else None


def _doffing(clause: Clause) -> Steps | None:
    """A hat that is swept off is neither wiped nor struck, and needn't have been put on first."""
    thing = clause.thing(clause.object) if clause.has("doffing") else None
    if not thing or not clause.is_held(thing):
        return None
    if clause.attempt and clause.attempt.intent in ("equip", "gesture", "put"):
        return None
    return iter([replace(clause.told(clause.echo), folded=bool(clause.after))])


def _ramming(clause: Clause) -> Steps | None:
    """A shoulder is put to a wall to break it, and not to get over it."""
    attempt, target = clause.attempt, clause.usual.target if clause.usual else None
    run_up = clause.after and clause.after.idea and "ramming" in clause.after.idea.sorts
    if (
        not (clause.has("ramming") or run_up)
        or not attempt
        or attempt.intent != "traverse"
        or not target
    ):
        return None
    if run_up:
        return iter(())  # the blow that follows is the deed
    return clause.play(clause.stock("force.break", clause.naming(target)))


def _visit(clause: Clause) -> Steps | None:
    """To have a look in the next room is to go there."""
    places = (x for x in clause.deed.all(Role.TARGET) if not x.pronoun)
    out_of_sight = clause.deed.method == "look" and not clause.usual
    on_the_way = out_of_sight and clause.after and clause.after.intent == "go"
    place = next(map(clause.place, places), None) if clause.has("visiting") or on_the_way else None
    if not place or (clause.attempt and clause.attempt.intent == "go"):
        return None
    if clause.usual and clause.usual.target not in (None, place, clause.world.here):
        return None  # something here has that name too
    return clause.play(clause.stock("go.walk", clause.naming(place)))


def _carrying_on(clause: Clause) -> Steps | None:
    """After a thing is picked up, `and carry out to the yard` is said of that thing."""
    deed = clause.deed
    goals = [x for x in deed.all(Role.TARGET) if x.preposition]
    if deed.method != "carry" or clause.object or not clause.before or not goals:
        return None
    place = clause.thing(goals[0])
    if not place or not clause.world.is_(place, T.PLACE):
        return None
    return clause.play(clause.stock("go.walk", clause.naming(place)))


def _opening(clause: Clause) -> Steps | None:
    """A thing that has no lid but its boards is opened by looking in, once they are off."""
    thing = clause.usual.target if clause.usual and not clause.attempt else None
    if clause.deed.intent != "open" or not thing:
        return None
    if clause.world.is_(thing, T.OPEN) and clause.before and clause.before.method == "unlock":
        return iter(())  # it came open with the key
    if not clause.world.is_(thing, T.UNFASTENED):
        return None
    return clause.play(clause.stock("observe.look", clause.naming(thing)))


def _serving(clause: Clause) -> Steps | None:
    """To pour oneself a drink is not to pour it away."""
    deed, attempt = clause.deed, clause.attempt
    own = any(x.pronoun in ("self", "me") and not x.preposition for x in deed.phrases)
    if deed.method != "pour" or not own or not attempt or not clause.usual:
        return None
    drink = clause.usual.target
    if (
        not drink
        or not clause.world.is_(drink, T.DRINKABLE)
        or attempt.roles.get("to", HERO) != HERO
    ):
        return None
    if clause.after and clause.after.intent == "consume":
        return iter([replace(clause.told(clause.echo), folded=True)])
    return clause.play(clause.stock("consume.drink", clause.naming(drink)))


def _going_through(clause: Clause) -> Steps | None:
    """In `open the hatch and crawl through`, the way is the hatch."""
    deed, before = clause.deed, clause.before
    if deed.intent != "traverse" or deed.phrases or not before or before.intent != "open":
        return None
    door = clause.thing(before.first(Role.TARGET))
    if not door or not clause.world.beyond(door):
        return None
    shut = clause.world.is_(door, T.CLOSED)  # which has just been said
    return iter(()) if shut else clause.play(clause.stock("go.enter", clause.naming(door)))
