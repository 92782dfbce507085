"""A detail that a monster's portrait dwells on is a weak spot, to be studied or struck at."""

from sixrealms.gm.grounding import cues, scenery
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.things import monsters
from sixrealms.language.forms import noun_forms
from sixrealms.language.interface import language
from sixrealms.language.moves import Deed, Manner, Phrase, Role
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene


def _bearer(referents: Referents, phrase: Phrase) -> tuple[str, bool] | None:
    """The monster whose portrait has this noun, and whether it is in the tell of its weakness."""
    finder, table, forms = referents.finder, referents.finder.table, noun_forms(phrase.head)
    here = [x for x in table.world.creatures() if table.world.is_(x, T.MONSTER)]
    if not here or phrase.pronoun or not language(finder.lang).dictionary_noun(fold(phrase.head)):
        return None
    for monster in here:
        tell = table.content.monsters.tells.first(Scene(table.world), {"it": monster})
        for message in monsters.portrait(table, monster):
            named = forms & scenery.words_in(table, [message.key], finder.lang)
            if named and not finder.named_by(phrase.head):
                return monster, message == tell
    return None


def is_one(referents: Referents, phrase: Phrase) -> bool:
    return bool(_bearer(referents, phrase))


def aimed(referents: Referents, deed: Deed) -> Deed:
    """`Shoot at the burn` shoots the monster, and `examine the burn` sizes it up."""
    if deed.intent not in ("attack", "throw", "cast", "observe"):
        return deed
    for phrase in (x for x in deed.phrases if x.role is not Role.TOOL):
        if cues.is_called_shot(deed, phrase) or not (found := _bearer(referents, phrase)):
            continue
        monster, telling = found
        role = Role.TO if deed.intent == "throw" else Role.TARGET
        rest = tuple(x for x in deed.phrases if x is not phrase and x.role is not role)
        deed = replace(deed, phrases=(*rest, referents.phrase_for(monster, role)))
        if deed.intent == "observe":
            return replace(deed, method="watch") if telling else deed
        spot = (Manner("weak-spot", phrase.text),) * telling
        return replace(deed, manners=(*deed.manners, *spot))
    return deed
