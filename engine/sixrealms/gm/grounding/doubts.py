"""Asking before much is staked on a guess, or on gear that the hero hasn't got."""

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas.aims import AT_A_VICTIM
from sixrealms.gm.memory import Question
from sixrealms.gm.tries import straying
from sixrealms.judge.attempt import Attempt
from sixrealms.language.doubting import UNSURE
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_GRAVE = ("attack", "force", "steal", "grapple", "throw", "consume")
_HARMFUL = ("attack", "grapple", "throw")
_VIOLENT = (*_HARMFUL, "cast")
_PLAIN_ORDER = 2  # words


def make_sure(judge: Judge, step: Step) -> None:
    world, alone = judge.referents.world, judge.alone
    verdict, deed, lacking = step.verdict, step.bound.action, step.bound.lacking
    if verdict.reason or not (attempt := verdict.attempt) or not verdict.act:
        return
    if verdict.challenge and not deed.mended and attempt.means:
        return  # it is rolled under the player's own words, and starts no fight
    if unfinished := straying.from_challenge(judge, step):
        raise Unclear(say("sure.leaving", name=Named(unfinished)), Question("sure"))
    if lacking and _is_rolled_without_a_tool(step, attempt):
        raise Unclear(say("sure.lacking", words=lacking.text), Question("sure"))
    if _throws_on_a_false_claim(world, step, attempt):
        raise Unclear(
            say("sure.guess", verb=deed.verb, read=say("intent.attack")), Question("sure")
        )
    fight = _starts_a_fight(world, step, attempt, alone)
    if step.target in world.creatures() and (fight or _turns_on_a_friend(world, step, attempt)):
        raise Unclear(say("sure.attack", verb=deed.verb, it=Named(step.target)), Question("sure"))
    if fight or _is_a_guess(step, attempt):
        read_as = say(f"intent.{attempt.intent}")
        raise Unclear(say("sure.guess", verb=deed.verb, read=read_as), Question("sure"))
    if verdict.act.id == "quit-the-field" and len(judge.referents.said) > _PLAIN_ORDER:
        raise Unclear(say("sure.retreat"), Question("sure"))
    if bystander := _bystander(judge, step, attempt):
        raise Unclear(say("sure.victim", it=Named(bystander)), Question("sure"))


def _is_rolled_without_a_tool(step: Step, attempt: Attempt) -> bool:
    return bool(step.verdict.check) and "tool" not in attempt.roles and not step.verdict.challenge


def _throws_on_a_false_claim(world: World, step: Step, attempt: Attempt) -> bool:
    throws = step.bound.action.intent == "throw"
    return bool(throws and attempt.false_claims and step.verdict.check and not foes(world))


def _turns_on_a_friend(world: World, step: Step, attempt: Attempt) -> bool:
    tags = world.tags(step.target or HERO)
    friend = not tags.isdisjoint((T.COMPANION, T.FRIENDLY)) and T.HOSTILE not in tags
    rough = attempt.intent in ("attack", "grapple") and attempt.actor == HERO
    idea = step.bound.action.idea
    doubtful = bool(idea and "two-edged" in idea.sorts)  # `attack him` is meant
    return friend and rough and doubtful and not foes(world) and not step.verdict.is_the_storys


def _is_a_guess(step: Step, attempt: Attempt) -> bool:
    """Whether the verb is too doubtful to act on."""
    verdict, deed = step.verdict, step.bound.action
    guessed = (deed.guessed or deed.doubt >= UNSURE) and (verdict.check or deed.intent in _GRAVE)
    # With nothing here to bear it out, a mended verb may be just noise.
    noise = deed.mended and not attempt.mentions and not deed.direction
    return bool(guessed or noise)


def _bystander(judge: Judge, step: Step, attempt: Attempt) -> str | None:
    """Someone peaceful who would be hurt, though the player may never have thought of them."""
    referents, target = judge.referents, step.target
    world, memory = referents.world, referents.memory
    harmful = attempt.intent in _HARMFUL or (attempt.idea and attempt.method in AT_A_VICTIM)
    if not target or not harmful or attempt.actor != HERO or foes(world):
        return None
    if not world.is_(target, T.CREATURE) or world.is_(target, T.MONSTER) or target == HERO:
        return None
    named = any(target in referents.finder.named_by(word) for word in referents.said)
    named = named or target in (*referents.named_in_line(), *referents.choices.values())
    in_mind = target in (memory.listener, *memory.focus[:1], *referents.at_first)
    # `Hit him`, of the only man here, leaves no doubt. A throw may be meant for anything.
    plain = judge.alone and step.bound.action.intent != "throw"
    plain = plain and not world.is_(target, T.COMPANION)
    pointed = _is_pointed_at(step, attempt) or len(referents.said) <= _PLAIN_ORDER
    return None if named or (pointed and (in_mind or plain)) else target


def _is_pointed_at(step: Step, attempt: Attempt) -> bool:
    """Some word stands for the victim, who wasn't merely supplied by the rules."""
    if attempt.intent == "idea" and attempt.idea:
        return bool(attempt.idea.pronoun or attempt.idea.hopes_for_someone)
    return step.target in step.bound.attempt.mentions


def _starts_a_fight(world: World, step: Step, attempt: Attempt, alone: bool) -> bool:
    """By a verb that needn't have meant it. A hand on someone's arm may be no attack."""
    deed, target = step.bound.action, attempt.roles.get("target")
    turned = attempt.intent in _VIOLENT and deed.intent not in _VIOLENT
    turned |= deed.method == "grab" and not alone
    turned |= deed.intent == "attack" and not alone and not deed.phrases and not foes(world)
    peaceful = target and world.tags(target).isdisjoint((T.HOSTILE, T.MONSTER))
    return bool(turned and peaceful and step.verdict.check)
