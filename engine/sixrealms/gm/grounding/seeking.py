"""Looking for a thing, looking in several places, and looking out over the land."""

from collections.abc import Sequence

from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.land import atlas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Manner, Move, Phrase, Role
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say

_HIDING = ("under", "behind", "beneath", "in", "into", "inside")


def searches(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> list[Deed]:
    """One deed for each place that is searched."""
    if deed.intent != "search":
        return [deed]
    deed = replace(deed, idea=None) if "for-anything" in deed.cued() else deed
    places = [x for x in deed.phrases if x.role in (Role.TARGET, Role.VIA) and _is_a_spot(x)]
    joined = any(fold(x) in lexicon(referents.finder.lang).things["joints"] for x in deed.words)
    if len(places) > 1 and joined:
        rest = tuple(x for x in deed.phrases if x not in places and x.role is not Role.TARGET)
        each = ((replace(x, role=Role.TARGET), *rest) for x in places)
        return [replace(deed, phrases=x, idea=None) for x in each]
    return [_for_a_thing(referents, deed, earlier)]


def _is_a_spot(phrase: Phrase) -> bool:
    return phrase.preposition in _HIDING and not phrase.pronoun


def _for_a_thing(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed:
    """What is looked for is not what is looked in."""
    finder, sought = referents.finder, deed.first(Role.TARGET)
    if not sought or "seeking" not in deed.cued(deed.verb) or sought.preposition not in ("", "for"):
        return deed
    before = {x.head for move in earlier if isinstance(move, Deed) for x in move.phrases}
    if sought.implied or sought.head in before:
        return deed
    found = finder.find(replace(sought, owners=()), finder.within_reach(), True)
    if found and not sought.pronoun:
        if finder.world.is_(found[0], T.PERSON) and found[0] in finder.world.creatures():
            person = referents.phrase_for(found[0])
            return replace(deed, intent="go", method="walk", phrases=(person,), idea=None)
        return replace(deed, manners=(*deed.manners, Manner("sought", "")))
    return _in_the_spot_named(finder, deed, sought)


def _in_the_spot_named(finder: Finder, deed: Deed, sought: Phrase) -> Deed:
    """`Look for a key under the mat` searches the mat."""
    where = next((x for x in deed.all(Role.VIA) if finder.named_by(x.head)), None)
    vague = sought.pronoun not in (None, "he", "she") and bool(deed.phrases[1:])
    if not where and not vague:
        return deed
    rest = (x for x in deed.phrases if x is not sought and x is not where)
    own = () if vague else (replace(sought, role=Role.TOPIC, in_speech=True),)
    spot = (replace(where, role=Role.TARGET),) if where else ()
    return replace(deed, phrases=(*spot, *own, *rest))


def view(judge: Judge, deed: Deed) -> Step | None:
    """The land round about, unless something here answers to the word, or the story has a say."""
    referents = judge.referents
    finder, world = referents.finder, referents.world
    if deed.intent != "observe" or "view" not in deed.cued():
        return None
    if any(x != world.here for each in deed.all(Role.TARGET) for x in finder.named_by(each.head)):
        return None
    plain = judge.step(replace(deed, phrases=(), direction=None))
    if plain.verdict.challenge or not (plain.verdict.act and plain.verdict.act.stock):
        return None
    above = atlas.overland(world, world.here)
    outdoors = not world.tags(world.here).isdisjoint((T.OUTDOORS, T.HEX, T.HIGH))
    sights = _sights(referents, above or world.here) if outdoors else ()
    if not sights or world.is_(world.here, T.UNLIT):
        return plain
    return narrated.step(referents, deed, say("view", sights=sights))


def _sights(referents: Referents, place: str) -> tuple[Message, ...]:
    world, alike = referents.world, dict[str, list[Message]]()
    for direction, way in world.exits(place).items():
        far = world.is_(way, T.HEX) or not world.is_(place, T.HEX)
        if far and world.is_(way, T.PLACE) and not world.is_(way, T.CONCEALED):
            seen = ids.any_id(world.things[way].kind) if world.is_(way, T.WILD) else way
            alike.setdefault(seen, []).append(say(f"direction.{direction}"))
    return tuple(say("place.land", direction=tuple(alike[x]), it=Named(x)) for x in alike)
