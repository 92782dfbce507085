"""A caster needs no tinderbox: what ordinary means can't do, their magic may."""

from sixrealms.gm.table import Table
from sixrealms.language.moves import Deed, Manner, Role
from sixrealms.structs import replace
from sixrealms.world.things import HERO

# The spell that does the work of each ordinary method.
_STANDS_IN = {
    "burn": ("flame",),
    "light": ("flame", "glow"),
    "douse": ("flood", "gust"),
    "wet": ("flood",),
    "break": ("sunder",),
    "unlock": ("sunder",),
    "bind": ("root",),
    "disguise": ("phantom",),
}


def as_spell(table: Table, deed: Deed) -> Deed | None:
    """The same deed by the hero's magic, if that has a spell for it and no tool was named."""
    domains = table.content.domains.items()
    own = {x for name, spells in domains if table.world.is_(HERO, name) for x in spells}
    wanted = _STANDS_IN.get(deed.method, ())
    if deed.intent == "unknown":
        wanted = tuple(deed.cued(deed.verb))
    spell = next((each for each in wanted if each in own), None)
    tool = deed.first(Role.TOOL)
    if not spell or (tool and not deed.cued(*tool.words)):
        return None
    return replace(deed, intent="cast", method="spell", cues=(Manner(spell, deed.verb), *deed.cues))
