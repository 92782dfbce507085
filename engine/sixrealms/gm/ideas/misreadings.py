"""Signs that a stock act would go ahead as something else than the player meant."""

from collections.abc import Callable, Iterator

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.moves import Role, Sign
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.effects import Effect, ForEach
from sixrealms.world.things import HERO

# Acts so general that their verbs stand for all manner of doings.
_HANDLING = ("use", "put", "craft", "gesture", "equip", "close", "force", "throw", "unknown")
_LOOSE_METHODS = ("balance", "ritual", "dig", "touch", "carry", "help", "play", "show")
# These succeed at anything, and say next to nothing.
_BLAND_METHODS = (
    "emote", "handle", "write", "push", "pull", "turn", "shake", "wipe", "balance", "wave",
    "point", "pet", "stand",
)  # fmt: skip
_SHOWY = ("perform", "deceive", "intimidate", "craft", "gesture")
BARE = 3  # words beside the verb: `I … the old chest`
_NOISES = ("shake", "knock", "ring", "drop", "play", "track", "jump")
_KEPT_IN_HAND = (T.TENDED, T.WEAPON, T.INSTRUMENT)


def is_loose(cast: Cast) -> bool:
    deed = cast.deed
    if deed.intent == "traverse" and (cast.is_of_a_trifle or cast.names_a_detail):
        return True  # `skip a pebble`
    weak = deed.guessed or cast.idea.is_mild
    return weak or deed.intent in _HANDLING or deed.method in _LOOSE_METHODS


def says_enough(cast: Cast) -> bool:
    """More than a verb and a thing, which a stock refusal or a question answers well enough."""
    idea = cast.idea
    wordy = len(idea.words) > BARE or (cast.deed.method == "make" and len(idea.words) > 2)
    more = cast.details or cast.nouns > 1 or (cast.nouns and wordy)
    return bool(idea.aim or idea.hopes or idea.is_mild or more)


def leaves_things_over(cast: Cast, step: Step) -> bool:
    bound = step.bound
    placed = set(bound.attempt.roles.values())
    over = [x for x in cast.used if x not in placed and not cast.world.is_(x, T.CREATURE)]
    return bool(bound.lost or bound.lacking or over or cast.is_on_a_body)


def _is_turned(step: Step) -> bool:
    attempt = step.verdict.attempt
    return bool(attempt and attempt.intent != step.bound.action.intent)


def _rests_on_a_weak_verb(cast: Cast, step: Step) -> bool:
    """A guessed blow at someone is asked about instead."""
    blow = step.verdict.check and cast.someone == step.target and not cast.idea.hopes
    return (cast.idea.is_mild or (cast.deed.guessed and not blow)) and says_enough(cast)


def _rolls_for_another_end(cast: Cast, step: Step) -> bool:
    """Tossing a sword from hand to hand, to confuse a foe, is no throw."""
    if cast.idea.sign is not Sign.PURPOSE:
        return cast.deed.intent == "perform" and cast.is_for_someone and step.target != cast.someone
    if not step.verdict.check or cast.idea.aim == "barrier":
        attempt = step.verdict.attempt
        return bool({cast.deed.method, attempt and attempt.method} & {"lift", "block", "wave"})
    return cast.deed.intent in _SHOWY or (_is_turned(step) and is_loose(cast))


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
    return all(map(is_idle, _effects(step))) and (worded or says_enough(cast))


def _only_sets_down(cast: Cast, step: Step) -> bool:
    """What can't go in or on a thing is left beside it, which is seldom what an idea means."""
    attempt, idea = step.verdict.attempt, cast.idea
    if not attempt or attempt.intent != "put" or attempt.method == "drop":
        return False
    beside = {x.word for x in _effects(step) if x.word} == {T.NEAR}
    by_design = any(x.preposition in ("near", "by", "beside") for x in cast.deed.phrases)
    nowhere = attempt.roles.get("to") in (None, cast.world.here)
    if cast.details and (idea.hopes or nowhere):
        return True
    fixing = not cast.deed.handling.isdisjoint(("inside", "hanging")) and idea.is_rare
    fixing &= cast.world.things[step.target or HERO].count == 1
    return beside and bool(idea.hopes or idea.is_mild or fixing) and not by_design


def _drops_what_mattered(cast: Cast, step: Step) -> bool:
    handling = cast.deed.intent in ("use", "put", "craft") and not step.verdict.check
    if cast.is_for_someone and is_loose(cast) and step.bound.unused:
        return True
    return handling and bool(cast.idea.aim) and leaves_things_over(cast, step)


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


def misses_its_object(cast: Cast, step: Step) -> bool:
    """To beat the dust out of a shelf is not to beat the shelf, nor to leave boots to leave."""
    deed, world = cast.deed, cast.world
    own = [x for x in deed.all(Role.TARGET) if not x.preposition]
    if deed.method == "wait":
        return bool(cast.details) and not deed.condition
    if deed.method == "hide":
        return bool(own and step.verdict.check) and world.is_(step.target or HERO, T.ITEM)
    at_nobody = not (cast.someone or foes(world)) or any(x.possessive == "my" for x in own)
    named = (x for x in cast.details if any(x.word == phrase.head for phrase in own))
    missed = any(x.is_loose or x.is_bodily for x in named)
    return deed.intent in ("attack", "go", "force") and at_nobody and missed


def _only_looks_round(cast: Cast, step: Step) -> bool:
    """Of `press the loaf to see if it is fresh`, the parser keeps the seeing."""
    promoted = cast.idea.purposeful and cast.deed.verb.split()[:1] != [cast.idea.verb]
    return promoted and cast.deed.method == "look" and not step.target and bool(cast.used)


def _strains_at_a_trifle(cast: Cast, step: Step) -> bool:
    """Nobody need roll to get the crumb out of a loaf."""
    trifle = cast.world.tags(step.target or HERO) >= {T.SCENERY, T.WORTHLESS, T.ITEM}
    return trifle and cast.deed.intent == "force" and bool(step.verdict.check)


def _uses_it_as_another(cast: Cast, step: Step) -> bool:
    """A cloak that is used as a cushion isn't put on."""
    likened = cast.idea.hopes and not cast.idea.purposeful
    return bool(likened) and cast.deed.method == "apply" and not step.verdict.check


def _parries_a_barrel(cast: Cast, step: Step) -> bool:
    """With no foe about, a verb of defence done to a thing is in another sense."""
    thing = any(not x.pronoun for x in cast.deed.all(Role.TARGET)) and not cast.someone
    return cast.deed.method in ("block", "dodge") and thing and not foes(cast.world)


def _does_the_deed(cast: Cast, step: Step) -> bool:
    """It ties, fills or covers the very things that were named, and that is worth keeping."""
    attempt, bound = step.verdict.attempt, step.bound
    if not attempt or attempt.intent not in ("use", "put", "close", "equip") or step.verdict.check:
        return False
    roles = bound.attempt.roles.keys() - {"last"}
    if bound.lost or bound.lacking or cast.is_on_a_body or len(roles) < 2:
        return False
    slight = any(x(cast, step) for x in (_says_next_to_nothing, _only_sets_down))
    return not slight and attempt.method != "drop" and any(_effects(step))


_MISREADINGS: tuple[Callable[[Cast, Step], bool], ...] = (
    *(_rests_on_a_weak_verb, _rolls_for_another_end, _takes_a_part_for_the_whole),
    *(_says_next_to_nothing, _only_sets_down, _drops_what_mattered, _parries_a_barrel),
    *(misses_its_object, _only_looks_round, _strains_at_a_trifle, _uses_it_as_another),
    *(_mimes_for_a_purpose, _stretches_a_rare_verb, _talks_to_a_thing, _throws_away_a_lamp),
)


def any_shows(cast: Cast, step: Step) -> bool:
    return not _does_the_deed(cast, step) and any(shows(cast, step) for shows in _MISREADINGS)
