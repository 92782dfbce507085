"""A deed that changes nothing, and is only told."""

from sixrealms.content.compiled import Act
from sixrealms.content.prose import Outcome, Prose
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language.moves import Deed, Sign
from sixrealms.structs import replace
from sixrealms.world.conditions import Condition
from sixrealms.world.message import Message, say

_TOLD = Act(
    id="narrated",
    named=False,
    condition=Condition(),
    title=Prose(),
    becomes=None,
    recasts={},
    refusal=Prose(),
    approach=None,
    difficulty=None,
    assumes=(),
    ticks=1,
    success=Outcome(),
    failure=Outcome(),
    on_raise=Outcome(),
    risk=Prose(),
    aids=False,
    example=Prose(),
    fits=None,
    lenient=True,
    free=False,
    anyone=False,
    stock=True,
)


def step(referents: Referents, deed: Deed, told: Message) -> Step:
    bound = Bound(Deed("gesture", "emote", deed.verb), referents)
    bound.attempt = replace(bound.attempt, roles={})
    title = say(f"intent.{deed.intent if deed.intent != 'unknown' else 'gesture'}")
    verdict = Verdict(Ruling.AUTOMATIC, bound.attempt, _TOLD, title=title, ticks=1)
    return Step(bound, verdict, then=lambda _: referents.finder.table.tell(told))


def as_told(deed: Deed) -> Deed | None:
    """The same deed, as one that the open move will tell back in the player's words."""
    if not deed.idea:
        return None
    idea = replace(deed.idea, aim="colour", sign=Sign.DEED, words=(), hopes=(), pronoun="")
    return Deed("gesture", "emote", deed.verb, idea=idea, words=deed.words)
