"""Whether a deed is better ruled on as an idea than as the stock act that it was read as."""

from collections.abc import Callable, Iterator

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import aims
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.moves import Role, Sign
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.effects import Effect, ForEach
from sixrealms.world.things import HERO

# Acts so general that their verbs stand for all manner of doings.
_HANDLING = ("use", "put", "craft", "gesture", "equip", "close", "force", "throw", "unknown")
_LOOSE_METHODS = ("balance", "ritual", "dig", "touch", "carry", "help", "play", "show")
# Their refusals are about how things stand, and would hold for any wording.
_EXACT_METHODS = ("light", "douse", "lock", "burn", "wake", "wield", "sheathe", "drop")
# These succeed at anything, and say next to nothing.
_BLAND_METHODS = (
    "emote", "handle", "write", "push", "pull", "turn", "shake", "wipe", "balance", "wave",
    "point", "pet", "stand",
)  # fmt: skip
_SHOWY = ("perform", "deceive", "intimidate", "craft", "gesture")
_EXACT = ("open", "take", "go", "attack", "steal", "sneak", "heal", "trade", "flee", "give")
_BARE = 3  # words beside the verb: `I … the old chest`
_NOISES = ("shake", "knock", "ring", "drop", "play", "track", "jump")
_KEPT_IN_HAND = (T.TENDED, T.WEAPON, T.INSTRUMENT)
_SURE = (Sign.DEED, Sign.PURPOSE)


def _is_loose(cast: Cast) -> bool:
    deed = cast.deed
    if deed.intent == "traverse" and (cast.is_of_a_trifle or cast.names_a_detail):
        return True  # `skip a pebble`
    weak = deed.guessed or cast.idea.is_mild
    return weak or deed.intent in _HANDLING or deed.method in _LOOSE_METHODS


def _says_enough(cast: Cast) -> bool:
    """More than a verb and a thing, which a stock refusal or a question answers well enough."""
    idea = cast.idea
    wordy = len(idea.words) > _BARE or (cast.deed.method == "make" and len(idea.words) > 2)
    more = cast.details or cast.nouns > 1 or (cast.nouns and wordy)
    return bool(idea.aim or idea.hopes or idea.is_mild or more)


def _leaves_things_over(cast: Cast, step: Step) -> bool:
    bound = step.bound
    placed = set(bound.attempt.roles.values())
    over = [x for x in cast.used if x not in placed and not cast.world.is_(x, T.CREATURE)]
    return bool(bound.lost or bound.lacking or over or cast.is_on_a_body)


def is_authored(step: Step) -> bool:
    act = step.verdict.act
    return bool(step.verdict.challenge or (act and not act.stock) or step.bound.action.terms)


def _is_served(cast: Cast, step: Step) -> bool:
    attempt, served = step.verdict.attempt, aims.SERVED_BY.get(cast.idea.aim, ())
    if not attempt or step.verdict.reason or step.bound.lost or cast.deed.guessed:
        return False
    if "contest" in attempt.manners:  # the rule system has games of its own
        return True
    if attempt.making and cast.idea.aim in ("fashion", "kindle"):
        return True
    named = attempt.intent in served or attempt.method in served
    if attempt.method in ("toss", "shut", "place") and cast.idea.sign is Sign.DEED:
        return named and bool(step.verdict.check)
    return named and (bool(step.verdict.check) or not _leaves_things_over(cast, step))


# The stock act asks a question, or finds nothing to act on.


def over_a_question(cast: Cast, unclear: Unclear) -> bool:
    idea, deed, question = cast.idea, cast.deed, unclear.question
    if question and question.sort == "which":
        return idea.sign is Sign.DEED
    if idea.sign in _SURE or cast.is_said_to_no_one:
        return True
    strange = deed.intent == "unknown" or deed.guessed
    bare = not (cast.details or idea.hopes or idea.is_mild)
    if question and strange and bare and cast.someone in cast.used:
        return False  # it may be a blow
    pose = strange and not deed.phrases
    bodily = cast.is_on_a_body and deed.intent in ("take", "open", "give", "consume", "defend")
    return (_is_loose(cast) or bodily) and (_says_enough(cast) or pose)


# It refuses.


def _is_barred(cast: Cast, step: Step) -> bool:
    """A shut chest, or another's sabre, is refused for a reason that the player can act on."""
    world, roles = cast.world, step.bound.attempt.roles
    into = roles.get("to") or roles.get("via")
    if cast.deed.intent == "put" and into and world.tags(into) >= {T.CLOSED, T.HOLLOW}:
        return True
    things = (x for role in ("target", "tool") if (x := roles.get(role)))
    return any(x in world.creatures() for thing in things for x in world.holders(thing))


def _is_about_a_door(cast: Cast, step: Step) -> bool:
    """That it is locked, or shut already, is the answer whatever the deed was for."""
    attempt, tags = step.verdict.attempt, cast.world.tags(step.target or HERO)
    swung = attempt and attempt.intent in ("open", "close", "go") and not cast.idea.is_mild
    return bool(swung and not tags.isdisjoint((T.OPEN, T.CLOSED)) and cast.nouns < 2)


def _over_a_refusal(cast: Cast, step: Step) -> bool:
    method = cast.deed.method
    exact = method in _EXACT_METHODS and not cast.idea.is_mild
    exact |= method == "fill" and not cast.idea.hopes and not cast.details and cast.nouns < 2
    barred = _is_about_a_door(cast, step) or (not cast.idea.aim and _is_barred(cast, step))
    misfit = cast.deed.intent == "traverse" and cast.world.is_(step.target or HERO, T.ITEM)
    misfit |= method == "get" and cast.is_on_a_body and step.target == cast.world.here
    return (_is_loose(cast) or misfit) and not exact and _says_enough(cast) and not barred


# It goes ahead, but as something else than was meant. Each of these is a sign of that.


def _is_turned(step: Step) -> bool:
    attempt = step.verdict.attempt
    return bool(attempt and attempt.intent != step.bound.action.intent)


def _rests_on_a_weak_verb(cast: Cast, step: Step) -> bool:
    """A guessed blow at someone is asked about instead."""
    blow = step.verdict.check and cast.someone == step.target and not cast.idea.hopes
    return (cast.idea.is_mild or (cast.deed.guessed and not blow)) and _says_enough(cast)


def _rolls_for_another_end(cast: Cast, step: Step) -> bool:
    """Tossing a sword from hand to hand, to confuse a foe, is no throw."""
    if cast.idea.sign is not Sign.PURPOSE:
        return False
    if not step.verdict.check:
        return cast.deed.method in ("lift", "block", "wave")
    return cast.deed.intent in _SHOWY or (_is_turned(step) and _is_loose(cast))


def _takes_a_part_for_the_whole(cast: Cast, step: Step) -> bool:
    """A tug at a beard fells nobody, and a head put in a barrel doesn't shift it."""
    if not cast.is_on_a_body or cast.deed.intent not in ("use", "put", "craft", "gesture"):
        return False
    attempt = step.verdict.attempt
    hostile = step.target and cast.world.is_(step.target, T.HOSTILE)
    handed = attempt and attempt.intent in ("equip", "take", "consume", "heal", "observe")
    if attempt and attempt.intent == "give":
        handed = any(x.sort in ("hands", "pockets") for x in cast.details)
    return not (hostile and step.verdict.check) and not handed


def _effects(step: Step) -> Iterator[Effect]:
    for effect in step.verdict.act.success.effects if step.verdict.act else ():
        while isinstance(effect, ForEach):
            effect = effect.effect
        yield effect


def _says_next_to_nothing(cast: Cast, step: Step) -> bool:
    attempt, target = step.verdict.attempt, step.target
    if attempt and attempt.method == "dig" and not cast.world.having(frozenset([T.CONCEALED])):
        return bool(cast.deed.phrases) and not step.verdict.check  # a hole is all that comes of it
    if not attempt or attempt.method not in _BLAND_METHODS or step.verdict.check:
        return False

    def is_idle(effect: Effect) -> bool:
        if effect.verb == "clear":
            return not cast.world.is_(target or HERO, effect.word)
        return effect.verb in ("search", "noise") or effect.word == T.INSCRIBED

    worded = attempt.method == "emote" and len(cast.idea.words) > 1
    return all(map(is_idle, _effects(step))) and (worded or _says_enough(cast))


def _only_sets_down(cast: Cast, step: Step) -> bool:
    """What can't go in or on a thing is left beside it, which is seldom what an idea means."""
    attempt, idea = step.verdict.attempt, cast.idea
    if not attempt or attempt.intent != "put" or attempt.method == "drop":
        return False
    beside = {x.word for x in _effects(step) if x.word} == {T.NEAR}
    by_design = any(x.preposition in ("near", "by", "beside") for x in cast.deed.phrases)
    meant = idea.hopes or idea.is_mild
    return bool((beside and meant and not by_design) or (idea.hopes and cast.details))


def _drops_what_mattered(cast: Cast, step: Step) -> bool:
    handling = cast.deed.intent in ("use", "put", "craft") and not step.verdict.check
    if cast.is_for_someone and _is_loose(cast) and step.bound.unused:
        return True
    return handling and bool(cast.idea.aim) and _leaves_things_over(cast, step)


def _mimes_for_a_purpose(cast: Cast, step: Step) -> bool:
    """To act out a storm at sea, so that a sailor feels sick, is to tell him no lie."""
    return cast.deed.method == "pretend" and cast.someone in cast.hoped and not cast.idea.aim


def _stretches_a_rare_verb(cast: Cast, step: Step) -> bool:
    """To swing a bucket in a circle is not to ring it, nor to spread a cloak out to drop it."""
    attempt, deed = step.verdict.attempt, cast.deed
    stretched = cast.idea.is_rare or cast.idea.purposeful
    slight = attempt and attempt.method in _NOISES and stretched
    placed = {*step.bound.attempt.words.values()}
    over = any(x.text not in placed and not x.pronoun for x in deed.phrases) or cast.is_on_the_floor
    return bool(slight and cast.nouns and (over or deed.method == "play") and not cast.plays_music)


def _talks_to_a_thing(cast: Cast, step: Step) -> bool:
    """`Lie under the cart` and `shout down the well` name no listener, and want none."""
    return cast.is_said_to_no_one


def _throws_away_a_lamp(cast: Cast, step: Step) -> bool:
    """The stock way to distract with a thing is to throw it, which suits a pebble."""
    attempt = step.verdict.attempt
    tool = attempt and cast.deed.method == "distract" and attempt.roles.get("tool")
    return bool(tool) and not cast.world.tags(tool or "").isdisjoint(_KEPT_IN_HAND)


def _misses_its_object(cast: Cast, step: Step) -> bool:
    """To beat the dust out of a shelf is not to beat the shelf, nor to leave boots to leave."""
    own = [x.head for x in cast.deed.all(Role.TARGET) if not x.preposition]
    if cast.deed.method == "wait":
        return bool(cast.details) and not cast.deed.condition
    swapped = (
        cast.deed.intent in ("attack", "go", "force") and not cast.someone and not foes(cast.world)
    )
    return swapped and any(x.word in own and (x.is_loose or x.is_bodily) for x in cast.details)


def _parries_a_barrel(cast: Cast, step: Step) -> bool:
    """With no foe about, a verb of defence done to a thing is in another sense."""
    thing = any(not x.pronoun for x in cast.deed.all(Role.TARGET)) and not cast.someone
    return cast.deed.method in ("block", "dodge") and thing and not foes(cast.world)


_MISREADINGS: tuple[Callable[[Cast, Step], bool], ...] = (
    *(_rests_on_a_weak_verb, _rolls_for_another_end, _takes_a_part_for_the_whole),
    *(_says_next_to_nothing, _only_sets_down, _drops_what_mattered, _parries_a_barrel),
    _misses_its_object,
    *(_mimes_for_a_purpose, _stretches_a_rare_verb, _talks_to_a_thing, _throws_away_a_lamp),
)


def _does_the_deed(cast: Cast, step: Step) -> bool:
    """It ties, fills or covers the very things that were named, and that is worth keeping."""
    attempt, bound = step.verdict.attempt, step.bound
    if not attempt or attempt.intent not in ("use", "put", "close", "equip") or step.verdict.check:
        return False
    roles = bound.attempt.roles.keys() - {"last"}
    if bound.lost or bound.lacking or cast.is_on_a_body or len(roles) < 2:
        return False
    slight = _says_next_to_nothing(cast, step) or _only_sets_down(cast, step)
    return not slight and attempt.method != "drop" and any(_effects(step))


def _is_plain(cast: Cast, step: Step) -> bool:
    """An exact verb, with a role for all that it names, means what it says, signs or no."""
    deed, attempt = cast.deed, step.verdict.attempt
    if deed.intent == "cast" and deed.method != "ritual":
        return True
    more = cast.idea.hopes or cast.idea.covers or cast.details or cast.names_a_detail
    if deed.guessed or more or _leaves_things_over(cast, step):
        return False
    if deed.intent == "put" and attempt and not step.verdict.reason:
        into = attempt.roles.get("to")
        return bool(into and not cast.world.tags(into).isdisjoint((T.HOLLOW, T.FLAT)))
    return deed.intent in _EXACT and not cast.idea.is_mild and bool(step.target)


def over_a_ruling(cast: Cast, step: Step) -> bool:
    if is_authored(step) or _is_served(cast, step):
        return False
    if cast.idea.sign is Sign.DEED:
        return not _is_plain(cast, step)
    if step.verdict.reason:
        return _over_a_refusal(cast, step) or _misses_its_object(cast, step)
    return not _does_the_deed(cast, step) and any(x(cast, step) for x in _MISREADINGS)


def follows(cast: Cast, step: Step) -> bool:
    """The stock act does the deed, and the idea adds what it was for."""
    idea, verdict = cast.idea, step.verdict
    plain = not (verdict.reason or verdict.check or is_authored(step) or _is_served(cast, step))
    sequel = idea.sign is Sign.PURPOSE and idea.aim not in aims.NO_SEQUEL
    sequel |= cast.is_for_someone and not idea.aim and cast.deed.intent in ("throw", "use", "put")
    stays = not cast.world.beyond(step.target or HERO)
    ruse = cast.deed.intent == "go" and idea.aim in aims.UNKIND and stays
    return plain and sequel and (_is_loose(cast) or ruse or cast.deed.intent in ("give", "consume"))
