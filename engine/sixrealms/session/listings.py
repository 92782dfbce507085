"""A list of perks or of training has just been shown, and the next line may pick from it."""

import re

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.language import gists, keywords, leanings, purposes
from sixrealms.language.moves import Declaration
from sixrealms.session.campaign import Campaign
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Told

LISTS = ("perk", "train")  # commands
_NUMBERED = re.compile(r"\d+\) ")
_PRICED = re.compile(r"([^,:.]+?) \d+ \w+ \d+[,.]")  # `Body 3 for 550`, of several in a row
_KEPT = 20  # lines
_SPARE = 2  # words that have nothing to do with the option
_PICKED = 1.0  # of weight, by which an option must lead


@dataclass(frozen=True)
class Pick:
    command: str
    name: str
    entry: str  # as it was listed
    asked: bool  # the line only asks about it


def _entries(campaign: Campaign, command: str) -> list[tuple[str, str]]:
    """Each with its name. They are read off the list itself, so any rule system's will do."""
    table, seen = campaign.table, len(campaign.table.events)
    with table.trial():
        table.rules.grow(table, command, "")
        events = table.events[seen:]
    found = list[tuple[str, str]]()
    for event in (x for x in events if isinstance(x, Told) and x.style == "list"):
        for text in (
            _NUMBERED.sub("", x.text.strip(), 1) for x in campaign.narrator.narrate([event])
        ):
            row = [(x[1].strip(), x[0].strip(" ,.")) for x in _PRICED.finditer(text)]
            found += row if len(row) > 1 else [(text.partition(":")[0], text)] * (":" in text)
    return found


def age(memory: Memory) -> None:
    """After another line, a pick must name its option, and in time the list is forgotten."""
    memory.listed_ago += bool(memory.listed)
    if memory.listed_ago > _KEPT:
        memory.listed, memory.listed_ago = "", 0


def picked(campaign: Campaign, typed: Declaration) -> Pick | None:
    table, command = campaign.table, campaign.memory.listed
    if not command or campaign.memory.question or not table.content.grows:
        return None
    fresh, takes = not campaign.memory.listed_ago, purposes.shown(typed.words, typed.lang, "taking")
    if not (fresh or takes):
        return None
    entries = _entries(campaign, command)
    if number := keywords.number(typed):
        return Pick(command, *entries[number - 1], False) if number <= len(entries) else None
    leaning = leanings.of(typed, [leanings.Meaning(x, gloss=(text,)) for x, text in entries])
    if not leaning or leaning.weight - leaning.rival < _PICKED:
        return None
    (name, entry), asks = entries[leaning.option], leanings.asks(typed)
    if asks:
        return Pick(command, name, entry, True) if leaning.named else None
    finder = Finder(table, typed.lang)
    fits = _is_a_pick(finder, typed, entry, leaning, fresh, bool(takes))
    return Pick(command, name, entry, False) if fits else None


def _is_a_pick(
    finder: Finder,
    typed: Declaration,
    entry: str,
    leaning: leanings.Leaning,
    fresh: bool,
    takes: bool,
) -> bool:
    """Whether the line says little besides the entry, and names nothing in the scene."""
    own = gists.Bag([entry])
    full = [x for x in typed.words if not gists.is_empty(x)]
    spare = [
        x for x in full if not own.likeness(x) and not purposes.shown([x], typed.lang, "taking")
    ]
    # `Take the heavy sack` is no perk, unless a perk has just that name.
    things = [x for word in (spare if leaning.named else full) for x in finder.named_by(word)]
    if any(not finder.world.is_(x, T.PLACE) for x in things) or leaning.doubtful:
        return False
    return (takes or not spare) if leaning.named else (fresh and takes and len(spare) < _SPARE)
