"""What a line would lead to, as plain data."""

from dataclasses import dataclass
from typing import Literal

from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.forecasts import Forecast
from sixrealms.narration import records
from sixrealms.narration.narrator import Line, percent
from sixrealms.session import turn
from sixrealms.session.campaign import Campaign
from sixrealms.wording.text import capital
from sixrealms.world.message import say


@dataclass(frozen=True)
class Factor:
    kind: str
    weight: int
    reason: str
    words: str | None  # the player's own, that earned it


@dataclass(frozen=True)
class Preview:
    ruling: Literal["roll", "automatic", "impossible", "unclear", "command"]
    reading: str | None = None  # what the line is taken to mean, in plain words
    reason: str | None = None  # why it is impossible, or unclear
    is_deed: bool = False  # some rule takes it up as a thing that the hero does
    chance: float = 0.0
    percent: int = 0  # never 0 or 100 unless it is so
    modifier: int = 0
    dice: str | None = None
    difficulty: int | None = None
    factors: tuple[Factor, ...] = ()
    risk: str | None = None
    lines: tuple[Line, ...] = ()  # as `odds` shows it
    command: str | None = None
    argument: str = ""


def of(campaign: Campaign, line: str) -> Preview:
    foreseen, voice = turn.foresee(campaign, line), campaign.narrator.voice
    if isinstance(foreseen, turn.Order):
        return Preview("command", command=foreseen.command, argument=foreseen.argument)
    if campaign.table.world.result:
        over = "ended.strictly" if campaign.table.world.fact("strict") else "ended.already"
        foreseen = Forecast(Verdict(Ruling.IMPOSSIBLE, reason=say(over)))
    verdict, told = foreseen.verdict, records.verdict(foreseen.verdict, voice)
    return Preview(
        **{x: told[x] for x in ("ruling", "reason", "chance", "modifier", "dice", "difficulty")},
        reading=capital(voice.render(foreseen.meaning)) if foreseen.meaning else None,
        is_deed=verdict.act is not None,
        percent=percent(verdict.check.chance) if verdict.check else round(100 * told["chance"]),
        factors=tuple(
            Factor(x["kind"], x["weight"], x["reason"], x["words"] or None) for x in told["factors"]
        ),
        risk=voice.render(verdict.risk) if verdict.risk else None,
        lines=tuple(campaign.narrator.forecast(verdict)),
    )
