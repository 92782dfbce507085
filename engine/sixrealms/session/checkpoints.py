"""The commands that make checkpoints, list them and return to them."""

from itertools import count

from sixrealms.gm.queries import descriptions
from sixrealms.gm.story import hints
from sixrealms.session.campaign import Campaign
from sixrealms.storage import marks
from sixrealms.storage.folder import folded
from sixrealms.world.message import say

LONGEST_NAME = 60


def _name_in(campaign: Campaign, words: str) -> str | None:
    """None if it is refused."""
    name = " ".join(words.strip('"“”«»').split())
    if len(name) > LONGEST_NAME:
        campaign.table.say("checkpoint.long", limit=LONGEST_NAME)
        return None
    return name


def _spare_name(campaign: Campaign) -> str:
    taken = marks.checkpoints(campaign.save)
    stem = campaign.narrator.voice.render(say("status.turn", turn=campaign.turn))
    names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    return next(name for name in names if folded(name) not in taken)


def make(campaign: Campaign, words: str) -> None:
    if (name := _name_in(campaign, words)) is None:
        return
    name = name or _spare_name(campaign)
    if old := marks.checkpoints(campaign.save).get(folded(name)):
        campaign.table.say("checkpoint.taken", name=old.name, turn=old.turn)
    else:
        marks.add_checkpoint(campaign.save, name)
        campaign.table.say("checkpoint.made", "notice", name=name, turn=campaign.turn)


def show(campaign: Campaign) -> None:
    known = marks.checkpoints(campaign.save).values()
    for each in known:
        campaign.table.say("checkpoint.line", "list", name=each.name, turn=each.turn, at=each.place)
    campaign.table.say("checkpoint.how" if known else "checkpoint.none", "aside")


def rewind(campaign: Campaign, words: str) -> None:
    if name := _name_in(campaign, words):
        _return_to(campaign, name)
    elif name is not None:
        show(campaign)


def _return_to(campaign: Campaign, name: str) -> None:
    table, save = campaign.table, campaign.save
    known = marks.checkpoints(save)
    if not (wanted := known.get(folded(name))):
        table.say("checkpoint.unknown", name=name)
        return show(campaign)
    if wanted.stale:
        return table.say("checkpoint.stale", name=wanted.name)
    # What is left behind gets a checkpoint too, so that returning loses nothing.
    here = save.last_id()
    marked = next((x.name for x in known.values() if x.id == here and not x.stale), None)
    left = marked or _spare_name(campaign)
    with campaign.moving() as rows:
        if not marked:
            marks.add_checkpoint(save, left)
        rows |= marks.return_to(save, wanted)
    table.say("checkpoint.returned", "notice", name=wanted.name, turn=wanted.turn)
    if wanted.id != here:
        table.say("checkpoint.left", "aside", name=left)
    descriptions.place(table)
    return table.say("ended.already", "notice") if table.world.result else hints.goals(table)
