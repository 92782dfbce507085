"""An idiom or a rare sense gives way when its object doesn't fit it."""

from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import MOVING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language import deed_sorts
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Reading, Role, Sign
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_WAYS = frozenset([T.PLACE, T.DOOR, T.PASSAGE, T.CLIMBABLE, T.SWIMMABLE, T.CREATURE])
_BY_HAND = ("attack", "put", "force", "use")


def without_false_goings(finder: Finder, reading: Reading) -> Reading:
    """Settled for the whole line at once, since a challenge sorts its moves before any is made."""
    moves = (_no_going(finder, x) or x if isinstance(x, Deed) else x for x in reading.moves)
    return replace(reading, moves=tuple(moves))


def _no_going(finder: Finder, deed: Deed) -> Deed | None:
    """`Strike out a word` and `beat it flat with a stone` take the hero nowhere."""
    if deed.intent not in ("go", "flee") or not deed.idea or not deed.phrases:
        return None
    plain, _, method = deed.plain.partition(".")
    nouns = [x for x in deed.phrases if x.role in (Role.TARGET, Role.TO, Role.SOURCE)]
    if any(_is_somewhere(finder, x) for x in nouns):
        return None
    if not _is_handwork(finder, deed, nouns, plain):
        return None
    if plain != "put":  # nor is it a blow: only an idea can rule on it
        plain, method = "unknown", ""
    return replace(deed, intent=plain, method=method, plain="", direction=None, particles=())


def _is_handwork(finder: Finder, deed: Deed, nouns: list[Phrase], plain: str) -> bool:
    direct = [x for x in nouns if not x.preposition and x.text != x.head]
    if deed.particles in (("out",), ("off",)):
        written = any(_listed(finder, x, "struck_out") for x in direct)
        return bool(direct) and (plain in _BY_HAND or written)
    shaped = any(x.preposition == "into" and is_lifeless(x.head) for x in nouns)
    worked = shaped or bool(deed.all(Role.TOOL))
    return deed.particles == ("it",) and plain in _BY_HAND and worked


def _is_somewhere(finder: Finder, phrase: Phrase) -> bool:
    world, content = finder.world, finder.table.content
    tags = [content.tags_of(x) for x in finder.words.kinds_for(phrase.head)]
    tags += [world.tags(x) for x in finder.named_by(phrase.head)]
    opening = deed_sorts.is_listed(phrase.head, "openings", finder.lang)
    return opening or phrase.head.istitle() or any(not _WAYS.isdisjoint(x) for x in tags)


def _listed(finder: Finder, phrase: Phrase, name: str) -> bool:
    return among(phrase, frozenset(lexicon(finder.lang).things[name]))


def refitted(referents: Referents, deed: Deed) -> Deed:
    """By what is here as the deed comes to be done."""
    if deed.intent in MOVING:
        other = _away_from(referents.finder, deed) or _by_the_door(referents.finder, deed)
        return other or _by_the_exit(referents.finder, deed)
    if not deed.idea:
        return deed
    rules = (_fished_out, _pinned_on, _held_to_the_light, _taken_off, _doffed, _called_to_mind)
    return next(filter(None, (rule(referents.finder, deed) for rule in rules)), deed)


def _by_the_exit(finder: Finder, deed: Deed) -> Deed:
    """`Up the stairs`, on the stairs, and `crawl south` both take the exit that they name."""
    world = finder.world
    way = deed.direction or next((x.preposition for x in deed.all(Role.TARGET)), "")
    if way not in world.exits() or deed.method not in ("walk", "crawl"):
        return deed
    elsewhere = any(finder.named_by(x.head) != [world.here] for x in deed.phrases)
    if elsewhere or (deed.method == "walk" and not deed.phrases):
        return deed
    return replace(deed, intent="go", method="walk", direction=way, phrases=(), idea=None)


def _by_the_door(finder: Finder, deed: Deed) -> Deed | None:
    """`Go up the tower` takes its stairs while they are open, and not the ivy outside."""
    world = finder.world
    if len(deed.phrases) != 1 or deed.method not in ("walk", "run", "climb", "enter"):
        return None
    named = finder.named_by(deed.phrases[0].head)
    walls = [x for x in named if world.is_(x, T.CLIMBABLE) and world.beyond(x)]
    for top in filter(None, map(world.beyond, walls)):
        doors = (x for x in world.exits().values() if world.beyond(x) == top)
        door = next((x for x in doors if world.tags(x).isdisjoint((T.LOCKED, T.CLIMBABLE))), None)
        if door and finder.find(deed.phrases[0], [top], loosely=True):
            way = next(x for x, to in world.exits().items() if to == door)
            return replace(deed, intent="go", method="walk", direction=way, phrases=(), idea=None)
    return None


def _away_from(finder: Finder, deed: Deed) -> Deed | None:
    """To step away from a thing is not to go up to it."""
    world, thing = finder.world, deed.first(Role.TARGET)
    if not thing or thing.preposition != "from" or deed.intent not in ("go", "flee"):
        return None
    if deed.direction in world.exits() or deed.first(Role.TO) or deed.method in ("back", "retreat"):
        return None
    named = finder.named_by(thing.head)
    if any(world.is_(x, T.PLACE) for x in named) or (not named and _is_somewhere(finder, thing)):
        return None
    if foes(world):
        backing = replace(deed, intent="flee", method="withdraw", idea=None)
        return backing if deed.intent == "go" else None
    return None if world.related(HERO, T.ATOP) else narrated.as_told(deed)


def _has(deed: Deed, sort: str) -> bool:
    return bool(deed.idea and sort in deed.idea.sorts)


def _item(finder: Finder, deed: Deed) -> str | None:
    """Its direct object, if that is a loose thing."""
    objects = (x for x in deed.all(Role.TARGET) if not x.preposition and not x.pronoun)
    found = (x for each in objects for x in finder.find(each, finder.within_reach()))
    return next((x for x in found if finder.world.is_(x, T.ITEM)), None)


def _fished_out(finder: Finder, deed: Deed) -> Deed | None:
    """A glove that is fished out of a bin is only taken."""
    if deed.method != "track" or not deed.idea or not _has(deed, "removing"):
        return None
    if deed.idea.aim == "fetch" or not deed.all(Role.SOURCE) or not _item(finder, deed):
        return None
    idea = replace(deed.idea, aim="", sign=Sign.NONE)
    return replace(deed, intent="take", method="get", idea=idea)


def _pinned_on(finder: Finder, deed: Deed) -> Deed | None:
    """What the hero holds and pins on someone is given to them, and nobody is seized."""
    if deed.intent not in ("grapple", "take") or not _has(deed, "placing"):
        return None
    world, thing = finder.world, _item(finder, deed)
    if not thing or HERO not in world.holders(thing) or world.is_(thing, T.WEAPON):
        return None
    for phrase in (x for x in deed.phrases if x.preposition in ("on", "onto", "to")):
        found = finder.creatures(phrase)
        if found and not any(world.is_(x, T.HOSTILE) for x in found):
            objects = (x for x in deed.all(Role.TARGET) if not x.preposition)
            phrases = (*objects, replace(phrase, role=Role.TO, preposition="to"))
            return replace(deed, intent="give", method="hand", phrases=phrases, idea=None)
    return None


def _held_to_the_light(finder: Finder, deed: Deed) -> Deed | None:
    """That is a way of looking at it."""
    lights = [x for x in deed.phrases if x.preposition and _listed(finder, x, "daylight")]
    objects = tuple(x for x in deed.all(Role.TARGET) if not x.preposition)
    if not (lights and objects and _has(deed, "holding-up")) or (deed.idea and deed.idea.hopes):
        return None
    return replace(
        deed, intent="observe", method="look", phrases=objects, idea=None, direction=None
    )


def _taken_off(finder: Finder, deed: Deed) -> Deed | None:
    """To take a worn thing from one's own head or ears is to stop wearing it."""
    sources = (x for x in deed.all(Role.SOURCE) if x.possessive in ("", "my") and not x.owners)
    if deed.method != "get" or not any(finder.is_body_part(x.head) for x in sources):
        return None
    world, thing = finder.world, _item(finder, deed)
    if not thing or HERO not in world.holders(thing) or not world.is_(thing, T.WORN):
        return None
    return replace(deed, intent="equip", method="doff")


def _doffed(finder: Finder, deed: Deed) -> Deed | None:
    """A cap that is taken off is a bottle's only if it isn't the hero's hat."""
    if deed.intent != "open" or deed.particles != ("off",) or not (thing := _item(finder, deed)):
        return None
    worn = finder.world.is_(thing, T.WEARABLE) and HERO in finder.world.holders(thing)
    return replace(deed, intent="equip", method="doff") if worn else None


def _called_to_mind(finder: Finder, deed: Deed) -> Deed | None:
    """Whoever is only named in what the hero tries to remember isn't being sized up."""
    named = [x for x in deed.all(Role.TARGET) if x.implied] if deed.intent == "recall" else []
    if not any(x.preposition and finder.creatures(x) for x in named):
        return None
    return replace(deed, phrases=(), idea=None)
