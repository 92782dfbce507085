"""`Go on` and `let us turn back to X`, which are journeys whoever is listening."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import riding
from sixrealms.gm.memory import Pending
from sixrealms.gm.table import Table
from sixrealms.language import musings, purposes
from sixrealms.language.moves import Declaration, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T


def meant(table: Table, typed: Declaration) -> Pending | None:
    """The same journey in plain words, if that is what the line comes to."""
    world = table.world
    if not table.content.story.atlas or foes(world):
        return None
    if (place := _proposed(table, typed) or musings.journey(typed)) is None:
        return None
    if place:
        known = Finder(table, typed.lang).landmark_called(place.removeprefix("the "))
    else:
        known = world.fact("bound-for") if world.value(world.here, T.HEX) else None
    if not known:
        return None
    # What comes before is kept only if it does something.
    earlier = [x.text for x in musings.sentences(typed.text)[:-1]]
    deeds = [x for x in typed.readings[0].deeds[:1] if x.intent not in ("unknown", "go")]
    rides = purposes.shown(typed.words, typed.lang, "riding")
    plain = musings.plainly(typed, place, bool(rides and riding.at_hand(world)))
    return Pending(" ".join([*(earlier if deeds else []), plain]))


def _proposed(table: Table, typed: Declaration) -> str | None:
    """`Bran, let's go to X and ask there`. What is to be done there can wait for the arrival."""
    last, world = next(reversed(typed.readings[0].moves), None), table.world
    if not isinstance(last, Speech) or not purposes.shown(typed.words, typed.lang, "proposing"):
        return None
    finder = Finder(table, typed.lang)
    called = finder.named_by(last.called.head) if last.called else []
    if any(world.is_(x, T.PERSON) and not world.is_(x, T.COMPANION) for x in called):
        return None  # that asks them along
    goings = (x for x in last.demands[:1] if x.intent == "go")
    ends = (x.head for each in goings for x in each.phrases if x.preposition in ("to", "for"))
    places = (*musings.destinations(typed), *ends)
    return next((x for x in places if finder.landmark_called(x.removeprefix("the "))), None)
