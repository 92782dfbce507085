"""A going that names where it is bound goes there, whatever else it names on the way."""

from contextlib import suppress

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.land import atlas, routes
from sixrealms.language import journey_words
from sixrealms.language.forms import among, noun_forms
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Phrase, Request, Role, Speech
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_TOWARD = ("to", "onto", "for", "toward", "towards", "into", "in")
_ALONG = ("", "along", "down", "up", "on", "by")
_PACES = ("run", "ride")
_MERE_WORDS = frozenset([T.PLACE, T.BACKDROP, T.IMPLIED])


def meant(referents: Referents, move: Move, after: Deed | None) -> Move:
    """`after` is the line's next deed."""
    if isinstance(move, Deed):
        return _rebound(referents, move, after)
    if not isinstance(move, Speech) or not move.saying.gist.has("together"):
        return move
    acts = (
        Request(tuple(_rebound(referents, y, None) for y in x.deeds))
        if isinstance(x, Request)
        else x
        for x in move.acts
    )
    return replace(move, acts=tuple(acts))


def _rebound(referents: Referents, deed: Deed, after: Deed | None) -> Deed:
    if deed.intent != "go" and deed.method != "track":
        place = _taken_to(referents, deed) if deed.phrases[1:] else None
        return _going(deed, (referents.phrase_for(place),), None) if place else deed
    nouns = [x for x in deed.phrases if not (x.pronoun or x.in_speech or x.implied)]
    if not (nouns or after) or foes(referents.world):
        return deed
    repairs = len(referents.finder.repairs)
    if place := _goal(referents, deed, nouns) if nouns else _errand(referents, deed, after):
        return _going(deed, (referents.phrase_for(place),), None)
    del referents.finder.repairs[repairs:]  # they were made for a reading that isn't taken
    return _along_the_road(referents.finder, deed, nouns) or deed


def _going(deed: Deed, phrases: tuple[Phrase, ...], direction: str | None) -> Deed:
    method = deed.method if deed.method in _PACES else "walk"
    plain = replace(deed, intent="go", method=method, particles=(), idea=None)
    return replace(plain, phrases=phrases, direction=direction)


def _goal(referents: Referents, deed: Deed, nouns: list[Phrase]) -> str | None:
    """None where the words as they stand lead there already, or lead nowhere."""
    finder = referents.finder
    ends = [x for x in nouns if x.preposition in _TOWARD and not _is_a_road(finder, x)]
    if deed.method == "track":  # a trail may lead into any wood, but a town is travelled to
        return next(filter(None, (_landmark(referents, x) for x in ends)), None)
    if ends := ends or _unmarked_ends(deed, nouns):
        return _by_way_of(referents, nouns[: nouns.index(ends[0])], ends[0])
    # `Leave town, heading for the abbey`.
    named = (x for x in nouns[1:] if x.role is Role.MENTION and not x.preposition)
    return next(filter(None, (_landmark(referents, x) for x in named)), None)


def _unmarked_ends(deed: Deed, nouns: list[Phrase]) -> list[Phrase]:
    """Where no preposition says `to`."""
    if nouns[0].preposition == "through":  # «через двор на улицу»
        return [x for x in nouns[1:2] if x.preposition == "on"]
    bare = (x for x in nouns[:1] if x.role is Role.TARGET and not x.preposition)
    return [*bare] if deed.method != "leave" else []


def _by_way_of(referents: Referents, before: list[Phrase], end: Phrase) -> str | None:
    finder = referents.finder
    if end.owners and among(end, journey_words.listed("bearings", finder.lang)):
        return _place(referents, end.owners[0])
    first = (x for x in before if x.role is not Role.TOOL)
    way = [x for x in first if x.preposition != "with"]
    if not all(_is_only_the_way(finder, x) for x in way):
        return None
    if way and end.preposition == "for" and not end.head.istitle():
        return _landmark(referents, end)
    return _overlooked(referents, end) or (_place(referents, end) if way else None)


def _taken_to(referents: Referents, deed: Deed) -> str | None:
    """To take the path, a companion or what is in hand to a place is to go there."""
    finder, world, what = referents.finder, referents.world, deed.first(Role.TARGET)
    end = next((x for x in deed.phrases if x.preposition in _TOWARD and x is not what), None)
    if not end or not what or what.preposition or end.preposition == "for" or foes(world):
        return None
    taking = deed.method in ("get", "carry", "protect") or deed.plain == "take.get"
    if _is_a_road(finder, what):
        ready = (taking or deed.intent == "unknown") and _is_only_the_way(finder, what)
    else:
        things = finder.named_by(what.head) if taking and not deed.all(Role.SOURCE) else []
        ready = any(HERO in world.holders(x) or _comes_along(world, x) for x in things)
    return (_overlooked(referents, end) or _place(referents, end)) if ready else None


def _comes_along(world: World, thing: str) -> bool:
    return world.is_(thing, T.COMPANION) and world.tags(thing).isdisjoint((T.WAITING, T.DOWNED))


def _errand(referents: Referents, deed: Deed, after: Deed | None) -> str | None:
    """In `go and free him at the abbey`, the abbey says where to."""
    if deed.method != "walk" or deed.phrases or deed.direction or deed.particles or not after:
        return None
    there = (x for x in after.phrases if x.preposition in ("in", "into", "at"))
    return next(filter(None, (_landmark(referents, x) for x in there)), None)


def _landmark(referents: Referents, phrase: Phrase) -> str | None:
    finder = referents.finder
    whole = finder.landmark_called(" ".join(phrase.words))
    place = whole or (_place(referents, phrase) if phrase.head.istitle() else None)
    return place if place and finder.world.is_(place, T.HEX) else None


def _as_usual(referents: Referents, phrase: Phrase) -> str | None:
    with suppress(Unclear):
        return referents.thing(Deed("go", "walk"), replace(phrase, role=Role.TARGET), ())
    return None


def _place(referents: Referents, phrase: Phrase) -> str | None:
    """Another place, by its own name and not by that of something in it."""
    finder, found = referents.finder, _as_usual(referents, phrase)
    if not found or found == finder.world.here or not finder.world.is_(found, T.PLACE):
        return None
    word = next((x.read for x in finder.repairs if x.typed == phrase.head), phrase.head)
    named = _names(finder, word, found) or finder.landmark_called(word)
    return found if named else None


def _overlooked(referents: Referents, phrase: Phrase) -> str | None:
    """A known place, where the noun alone would be taken for another, or for mere scenery."""
    finder, world = referents.finder, referents.world
    found = _as_usual(referents, phrase)
    if found and world.is_(found, T.PLACE):
        telling = [x for x in phrase.modifiers if not _names(finder, x, found)]
        return _only_place(finder, [phrase.head, *telling]) if telling else None
    if (found and not world.is_(found, T.BACKDROP)) or finder.named_by(phrase.head)[1:]:
        return None
    if _names(finder, phrase.head, world.here):
        return None
    return _settlement(finder, phrase) or _only_place(finder, [phrase.head])


def _names(finder: Finder, word: str, thing: str) -> bool:
    return bool(finder.words.score(finder.world.things[thing], noun_forms(word)))


def _only_place(finder: Finder, words: list[str]) -> str | None:
    world = finder.world
    near = (x for x in {**routes.known(world), **routes.glimpsed(world)} if x != world.here)
    found = [x for x in near if all(_names(finder, word, x) for word in words)]
    return found[0] if len(found) == 1 else None


def _settlement(finder: Finder, phrase: Phrase) -> str | None:
    """Any word for one will do for the nearest that is known, be it a hamlet or a town."""
    world = finder.world
    if not among(phrase, journey_words.listed("settlements", finder.lang)):
        return None
    known = (*routes.known(world), *atlas.landmarks(finder.table))
    nearest = next((x for x in known if world.is_(x, T.SETTLED)), None)
    return nearest if nearest != world.here else None


def _is_a_road(finder: Finder, phrase: Phrase) -> bool:
    return among(phrase, journey_words.listed("roads", finder.lang))


def _is_only_the_way(finder: Finder, phrase: Phrase) -> bool:
    """A door, a ledge or a boat is taken by its own rules."""
    world, things = finder.world, finder.named_by(phrase.head)
    return all(world.tags(x) & _MERE_WORDS or _comes_along(world, x) for x in things)


def _along_the_road(finder: Finder, deed: Deed, nouns: list[Phrase]) -> Deed | None:
    """To take the road is to travel on, and not to walk up to it."""
    if len(nouns) != 1 or deed.intent != "go" or not finder.world.is_(finder.world.here, T.HEX):
        return None
    road = nouns[0]
    if road.preposition not in _ALONG or not _is_a_road(finder, road) or road.owners:
        return None
    if deed.method not in ("walk", "follow", *_PACES) or not _is_only_the_way(finder, road):
        return None
    ways = (deed.direction, *(lexicon(finder.lang).directions.whole([fold(x)]) for x in road.words))
    return _going(deed, (), next((x for x in ways if x and x not in _ALONG), None))
