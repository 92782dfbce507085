"""From a typed line to its reply: a command is obeyed, and anything else is played and saved."""

from sixrealms.language.words import tidy
from sixrealms.narration.narrator import Line, text_of
from sixrealms.session import commands, turn
from sixrealms.session.sitting import Reply, Sitting


def is_authors(sitting: Sitting, line: str) -> bool:
    return sitting.dev and line.lstrip().startswith("/")


def answer(sitting: Sitting, line: str) -> Reply:
    campaign = sitting.campaign
    if is_authors(sitting, line):
        return commands.obey_author(sitting, tidy(line))
    played = turn.play(campaign, line, sitting.faces, sitting.own_dice)
    if isinstance(played, turn.Order):
        return commands.obey(sitting, played)
    verdict, events = played.verdict, campaign.table.events
    why = campaign.narrator.in_full(verdict, events) if verdict and verdict.check else []
    sitting.why = tuple(why) or sitting.why

    def keep(lines: list[Line]) -> None:
        if played.is_turn:
            campaign.record(played.typed, lines, text_of(why), played.meant)
        elif campaign.unsaved:
            campaign.remember(played.typed)

    return sitting.reply(keep=keep)
