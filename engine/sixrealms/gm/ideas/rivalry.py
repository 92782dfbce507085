"""Whether a deed is better ruled on as an idea than as the stock act that it was read as."""

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import accounting, aims
from sixrealms.gm.ideas.casting import Cast
from sixrealms.gm.ideas.misreadings import (
    BARE,
    any_shows,
    is_loose,
    leaves_things_over,
    misses_its_object,
    says_enough,
)
from sixrealms.language.moves import Deed, Role, Sign
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

# Their refusals are about how things stand, and would hold for any wording.
_EXACT_METHODS = ("light", "douse", "lock", "burn", "wake", "wield", "sheathe", "drop")
_EXACT = ("open", "take", "go", "attack", "steal", "sneak", "heal", "trade", "flee", "give")
_PLACING = ("place", "drop", "toss", "tie", "cover", "wet", "oil", "scatter", "pour", "fill")
_SURE = (Sign.DEED, Sign.PURPOSE)


def is_authored(step: Step) -> bool:
    own = step.verdict.challenge or step.verdict.is_the_storys
    return bool(own or step.bound.action.terms or step.then)


def _is_served(cast: Cast, step: Step) -> bool:
    attempt, served = step.verdict.attempt, aims.SERVED_BY.get(cast.idea.aim, ())
    if not attempt or step.verdict.reason or step.bound.lost or cast.deed.guessed:
        return False
    if cast.idea.aim == "probe" and not attempt.heading.isdisjoint(("behind", "under")):
        return attempt.method in ("look", "rummage")
    if "contest" in attempt.manners:  # the rule system has games of its own
        return True
    if attempt.making and cast.idea.aim in ("fashion", "kindle"):
        return True
    named = attempt.intent in served or attempt.method in served
    if attempt.method == "lift" and cast.idea.aim == "barrier":
        return any(cast.world.is_(x, T.CLOSED) for x in cast.used if x != step.target)
    if attempt.method in ("toss", "shut", "place") and cast.idea.sign is Sign.DEED:
        return named and bool(step.verdict.check)
    return named and (bool(step.verdict.check) or not leaves_things_over(cast, step))


# The stock act asks a question, or finds nothing to act on.


def over_a_question(cast: Cast, unclear: Unclear) -> bool:
    idea, deed, question = cast.idea, cast.deed, unclear.question
    if question and question.sort == "which":
        return idea.sign is Sign.DEED
    if idea.sign in _SURE or cast.is_said_to_no_one:
        return True
    strange = deed.intent == "unknown" or deed.guessed
    if question and strange and _may_be_a_blow(cast):
        return False
    pose = strange and (not deed.phrases or len(idea.words) > BARE)
    bodily = cast.is_on_a_body and deed.intent in ("take", "open", "give", "consume", "defend")
    return (is_loose(cast) or bodily) and (says_enough(cast) or pose)


def _may_be_a_blow(cast: Cast) -> bool:
    """It is done to someone, and nothing in the line shows it to be harmless."""
    idea = cast.idea
    harmless = any(not cast.world.is_(x, T.WEAPON) for x in cast.used if x != cast.someone)
    bare = not (cast.details or idea.hopes or idea.is_mild or (harmless and not foes(cast.world)))
    return bare and cast.someone in cast.used


# It refuses.


def _is_barred(cast: Cast, step: Step) -> bool:
    """A shut chest or a narrow neck is a reason that the player can act on. So is an owner."""
    world, roles = cast.world, step.bound.attempt.roles
    into = roles.get("to") or roles.get("via")
    plain = not (cast.details or cast.idea.hopes)
    if cast.deed.intent == "put" and into and world.is_(into, T.HOLLOW):
        return world.is_(into, T.CLOSED) or plain
    return _is_anothers(cast, step)


def _is_anothers(cast: Cast, step: Step) -> bool:
    world, roles = cast.world, step.bound.attempt.roles
    things = (x for role in ("target", "tool") if (x := roles.get(role)))
    return any(x in world.creatures() for thing in things for x in world.holders(thing))


def _is_about_a_door(cast: Cast, step: Step) -> bool:
    """That it is locked, or shut already, is the answer whatever the deed was for."""
    attempt, tags = step.verdict.attempt, cast.world.tags(step.target or HERO)
    swung = attempt and attempt.intent in ("open", "close", "go") and not cast.idea.is_mild
    tugged = cast.deed.method in ("pull", "push", "shake") and not cast.deed.all(Role.TOOL)
    alone = cast.nouns < 2 or (tugged and T.LOCKED in tags and not cast.idea.hopes)
    return bool(swung and not tags.isdisjoint((T.OPEN, T.CLOSED)) and alone)


def _over_a_refusal(cast: Cast, step: Step) -> bool:
    method = cast.deed.method
    exact = method in _EXACT_METHODS and not cast.idea.is_mild
    exact |= (
        method in ("fill", "set") and not cast.idea.hopes and not cast.details and cast.nouns < 2
    )
    barred = _is_about_a_door(cast, step) or (not cast.idea.aim and _is_barred(cast, step))
    misfit = cast.deed.intent == "traverse" and cast.world.is_(step.target or HERO, T.ITEM)
    misfit |= method == "get" and cast.is_on_a_body and step.target == cast.world.here
    return (is_loose(cast) or misfit) and not exact and says_enough(cast) and not barred


# It goes ahead.


def _is_plain(cast: Cast, step: Step) -> bool:
    """An exact verb, with a role for all that it names, means what it says, signs or no."""
    deed, attempt = cast.deed, step.verdict.attempt
    if deed.intent == "cast" and deed.method != "ritual":
        return True
    more = cast.idea.hopes or cast.idea.covers or cast.details or cast.names_a_detail
    more = more or (deed.intent in ("go", "put") and cast.idea.is_rare and not _is_inside(deed))
    if deed.guessed or more or leaves_things_over(cast, step):
        return False
    if deed.intent == "put" and attempt and not step.verdict.reason:
        into = attempt.roles.get("to")
        return bool(into and not cast.world.tags(into).isdisjoint((T.HOLLOW, T.FLAT)))
    return deed.intent in _EXACT and not cast.idea.is_mild and bool(step.target)


def _is_inside(deed: Deed) -> bool:
    return not deed.handling.isdisjoint(("inside", "upon"))


def _is_guarded(cast: Cast, step: Step) -> bool:
    """Whoever bars the breaking of a door bars it however it is dressed up."""
    world, forced = cast.world, cast.deed.intent in ("force", "open") and step.verdict.reason
    return bool(forced) and any(
        step.target in world.related(x, T.GUARDS) for x in world.creatures()
    )


def _spends_fantasy(cast: Cast) -> bool:
    """`Bend the law` is a move of the rules, and no handiwork."""
    return cast.deed.intent == "cast" and cast.deed.method in ("bend", "cleanse")


def over_a_ruling(cast: Cast, step: Step, falls_short: bool) -> bool:
    if _spends_fantasy(cast):
        return False
    if is_authored(step) or _is_guarded(cast, step):
        return False
    served, attempt = _is_served(cast, step), step.verdict.attempt
    if falls_short and not _is_anothers(cast, step):
        return not (served and attempt and (step.verdict.check or attempt.making))
    if served:
        return False
    if cast.idea.sign is Sign.DEED:
        return not _is_plain(cast, step)
    if any(each.words and each.weight > 0 for each in step.verdict.factors):
        return False  # its details have counted as such
    if step.verdict.reason:
        return _over_a_refusal(cast, step) or misses_its_object(cast, step)
    return any_shows(cast, step)


def follows(cast: Cast, step: Step) -> bool:
    """The stock act does the deed, and the idea adds what it was for."""
    idea, verdict = cast.idea, step.verdict
    plain = not (verdict.reason or verdict.check or is_authored(step) or _is_served(cast, step))
    sequel = idea.sign is Sign.PURPOSE and idea.aim not in aims.NO_SEQUEL
    sequel |= cast.is_for_someone and not idea.aim and cast.deed.intent in ("throw", "use", "put")
    if idea.sign not in _SURE and accounting.says_more(cast, step) and cast.deed.method in _PLACING:
        return not (verdict.reason or verdict.check or is_authored(step))
    sequel &= cast.deed.method != "light"  # a light counts by itself
    stays = not cast.world.beyond(step.target or HERO)
    ruse = cast.deed.intent == "go" and idea.aim in aims.UNKIND and stays
    return plain and sequel and (is_loose(cast) or ruse or cast.deed.intent in ("give", "consume"))
