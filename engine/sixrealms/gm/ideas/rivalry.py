"""Whether a deed is better ruled on as an idea than as the stock act that it was read as."""

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import aims
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.moves import Sign
from sixrealms.world import tags as T

# Acts so general that their verbs stand for all manner of doings.
_HANDLING = ("use", "put", "craft", "gesture", "equip", "close", "force", "throw", "unknown")
_LOOSE_METHODS = ("balance", "ritual", "dig", "touch", "carry", "help", "play", "show")
# Their refusals are about how things stand, and would hold for any wording.
_EXACT_METHODS = ("fill", "light", "douse", "lock", "burn", "wake", "wield", "sheathe", "drop")
# These succeed at anything, and say next to nothing.
_BLAND_METHODS = ("emote", "handle", "write", "push", "pull", "turn", "shake", "wipe", "balance")
_BLAND_METHODS += ("wave", "point", "pet", "stand")
_SURE = (Sign.DEED, Sign.PURPOSE)


def _is_loose(cast: Cast) -> bool:
    deed = cast.deed
    return deed.intent in _HANDLING or deed.method in _LOOSE_METHODS or deed.guessed


def _says_enough(cast: Cast) -> bool:
    """More than a verb and a thing, which a stock refusal or a question answers well enough."""
    idea = cast.idea
    return bool(idea.aim or idea.purposeful or cast.details or cast.nouns > 1)


def _leaves_words_over(cast: Cast, step: Step) -> bool:
    bound = step.bound
    placed = set(bound.attempt.roles.values())
    over = [x for x in cast.used if x not in placed and not cast.world.is_(x, T.CREATURE)]
    return bool(bound.lost or bound.lacking or over or [x for x in cast.details if x.is_bodily])


def is_authored(step: Step) -> bool:
    act = step.verdict.act
    return bool(step.verdict.challenge or (act and not act.stock) or step.bound.action.terms)


def over_a_question(cast: Cast, unclear: Unclear) -> bool:
    idea, deed, question = cast.idea, cast.deed, unclear.question
    if question and question.sort == "which":
        return idea.sign is Sign.DEED
    if idea.sign in _SURE:
        return True
    strange = deed.intent == "unknown" or deed.guessed
    if strange and cast.someone in cast.used and not cast.details:
        return False  # it may be a blow
    pose = strange and not deed.phrases
    return (_is_loose(cast) or _is_bodily(cast)) and (_says_enough(cast) or pose)


def _is_bodily(cast: Cast) -> bool:
    harmless = cast.deed.intent in ("take", "open", "give", "consume")
    return harmless and any(x.is_bodily for x in cast.details)


def _is_served(cast: Cast, step: Step) -> bool:
    attempt, served = step.verdict.attempt, aims.SERVED_BY.get(cast.idea.aim, ())
    if not attempt or step.verdict.reason or step.bound.lost or cast.deed.guessed:
        return False
    if "contest" in attempt.manners:  # the rule system has games of its own
        return True
    if attempt.method in ("toss", "shut", "place") and cast.idea.sign is Sign.DEED:
        return bool(step.verdict.check)
    named = attempt.intent in served or attempt.method in served
    return named and (bool(step.verdict.check) or not _leaves_words_over(cast, step))


def over_a_ruling(cast: Cast, step: Step) -> bool:
    idea, deed, verdict = cast.idea, cast.deed, step.verdict
    if is_authored(step) or _is_served(cast, step):
        return False
    if idea.sign is Sign.DEED:
        return True
    if verdict.reason:
        open_ = _is_loose(cast) and deed.method not in _EXACT_METHODS
        return open_ and _says_enough(cast) and not _is_barred(cast, step)
    if verdict.check:
        figurative = deed.guessed or deed.intent in ("perform", "deceive", "craft", "gesture")
        return idea.sign is Sign.PURPOSE and figurative
    if not _is_loose(cast):
        return False
    bland = verdict.attempt and verdict.attempt.method in _BLAND_METHODS
    if deed.guessed or bland or (idea.aim and _only_sets_down(cast, step)):
        return _says_enough(cast)
    return _leaves_words_over(cast, step) and bool(idea.aim or cast.details)


def _only_sets_down(cast: Cast, step: Step) -> bool:
    """What can't go in or on a thing is left beside it, which is seldom what an idea means."""
    attempt = step.verdict.attempt
    into = attempt and attempt.intent == "put" and attempt.roles.get("to")
    return bool(into and cast.world.tags(into).isdisjoint((T.HOLLOW, T.FLAT)))


def _is_barred(cast: Cast, step: Step) -> bool:
    """A shut chest, or another's sabre, is refused for a reason that the player can act on."""
    world, roles = cast.world, step.bound.attempt.roles
    into = roles.get("to") or roles.get("via")
    shut = into and cast.deed.intent == "put" and world.is_(into, T.CLOSED) and not cast.idea.aim
    things = [x for role in ("target", "tool") if (x := roles.get(role)) and not cast.idea.aim]
    held = any(x in world.creatures() for thing in things for x in world.holders(thing))
    return bool(shut and world.is_(into or "", T.HOLLOW)) or held


def follows(cast: Cast, step: Step) -> bool:
    """The stock act does the deed, and the idea adds what it was for."""
    idea, verdict = cast.idea, step.verdict
    plain = not (verdict.reason or verdict.check or is_authored(step) or _is_served(cast, step))
    sequel = idea.sign is Sign.PURPOSE and idea.aim not in aims.NO_SEQUEL
    return plain and sequel and (_is_loose(cast) or cast.deed.intent in ("give", "consume"))
