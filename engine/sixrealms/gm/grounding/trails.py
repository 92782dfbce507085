"""`Follow the steward`, of someone who has left: the place that they were seen making for."""

from collections.abc import Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.time import sightings
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_AFTER_SOMEONE = ("creep", "track")


def followed(finder: Finder, deed: Deed, phrase: Phrase, focus: Sequence[str]) -> str | None:
    world = finder.world
    after = deed.method in _AFTER_SOMEONE or deed.intent == "go"
    if not after or phrase.role is not Role.TARGET:
        return None
    gone = {who: to for who, to in sightings.trails(world).items() if not world.sees(who)}
    if not (person := gone and _meant(finder, phrase, list(gone), focus)):
        return None
    if gone[person] == world.here:
        raise Unclear(say("follow.lost", it=Named(person)))
    return gone[person]


def _meant(finder: Finder, phrase: Phrase, gone: list[str], focus: Sequence[str]) -> str | None:
    world = finder.world
    if phrase.pronoun in ("he", "she", "they"):
        people = (x for x in (*focus, *gone) if x in gone or x in world.creatures())
        her = phrase.pronoun == "she"
        fitting = (x for x in people if phrase.pronoun == "they" or world.is_(x, T.FEMALE) == her)
        return found if (found := next(fitting, None)) in gone else None
    if phrase.pronoun:
        return next((x for x in focus[:1] if x in gone and phrase.pronoun == "it"), None)
    named = finder.find(phrase, [*finder.within_reach(), *gone])
    return named[0] if named and named[0] in gone else None
