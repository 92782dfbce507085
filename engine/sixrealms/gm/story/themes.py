"""Switching off what the player doesn't want to see."""

from sixrealms.gm.table import Table
from sixrealms.language.choosing import best_named
from sixrealms.world.events import Noted
from sixrealms.world.message import say
from sixrealms.world.things import HERO


def switch(table: Table, words: str) -> None:
    content, off = table.content, set(table.world.fact("themes-off", ()))
    names = {id: content.traits[id].words for id in content.story.themes}
    if chosen := best_named(words, names):
        off ^= {chosen}
        table.emit(Noted("themes-off", sorted(off) or None))
    for id in [chosen] if chosen else names:
        state = say("themes.off" if id in off else "themes.on")
        table.say("themes.line", "list", name=content.trait_name(id, HERO), state=state)
    if not chosen:
        table.say("themes.how" if names else "themes.none", "hint")
