"""A deed that can't be done isn't told as done, and nor is what hangs on it."""

from collections.abc import Sequence

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import shops, wares
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.language.moves import Deed, Gist, Move, Role
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, any_of, say
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_AILMENTS = (T.HURT, T.BLEEDING, T.DYING, T.POISONED, T.UNCONSCIOUS)
_READYING = ("make", "tie", "oil", "cover", "wear")


def of(clause: Clause) -> Steps | None:
    """None unless the usual ruling would go through the motions for nothing."""
    if unbought := _on_sale(clause):
        raise Unclear(unbought, aside="settled")
    if not (attempt := clause.attempt) or not clause.usual:
        return None
    patient = clause.usual.target if attempt.intent == "heal" else None
    if patient and _is_unhurt(clause.world, patient):
        key = "upshot.unhurt.hero" if patient == HERO else "upshot.unhurt"
        return iter([clause.told(say(key, it=Named(patient)))])
    return None


def _on_sale(clause: Clause) -> Message | None:
    """Goods that the prose has named aren't the hero's to take or wear."""
    what = clause.object
    if clause.deed.method not in ("get", "wear", "tie") or not what or what.pronoun:
        return None
    things = clause.finder.named_by(what.head)
    if not things or not all(clause.world.is_(x, T.BACKDROP) for x in things):
        return None
    if not (found := wares.on_sale(clause.finder, [what], Gist(lang=clause.idea.lang))):
        return None
    return say("upshot.on-sale", it=any_of(found[1]), price=shops.asking(clause.table, *found))


def _is_unhurt(world: World, who: str) -> bool:
    """Only of the party: a stranger may have a hurt that only the story knows of."""
    ours = who == HERO or (world.is_(who, T.COMPANION) and world.generated(who))
    whole = world.number(who, T.HEALTH) >= world.number(who, T.FULL_HEALTH)
    return ours and whole and world.tags(who).isdisjoint(_AILMENTS)


def check_sequel(world: World, step: Step, later: Sequence[Move]) -> None:
    """A refusal ends the line if the rest counts on what was refused."""
    reason, deed = step.verdict.reason, step.bound.action
    if not reason or not (after := next((x for x in later if isinstance(x, Deed)), None)):
        return
    unlit = deed.method in ("light", "burn") and not world.is_(step.target or HERO, T.BURNING)
    if (unlit and step.target) or (deed.method in _READYING and _uses_the_same(deed, after)):
        raise Unclear(reason, aside="settled")


def _uses_the_same(deed: Deed, after: Deed) -> bool:
    nouns = {x.head for x in deed.all(Role.TARGET)}
    used = (*after.all(Role.TARGET), *after.all(Role.TOOL))
    return any(x.pronoun == "it" or x.implied or x.head in nouns for x in used)
