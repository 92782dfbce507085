"""A deed that means something else beside the one before or after it, or holds a second."""

from collections.abc import Sequence

from sixrealms.gm.grounding import attacks, levering, narrated
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.land import riding
from sixrealms.language.forms import among
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Phrase, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO


def deeds(
    referents: Referents, deed: Deed, earlier: Sequence[Move], later: Sequence[Move]
) -> list[Deed]:
    """What is to be played for it, which may be nothing."""
    before = next((x for x in earlier[-1:] if isinstance(x, Deed)), None)
    after = next((x for x in later[:1] if isinstance(x, Deed)), None)
    if _is_shown_already(referents, deed, before) or (earlier and _is_a_hope(referents, deed)):
        return []
    if _only_steals_up(deed, after) or attacks.is_footwork(referents, deed, later):
        return []
    if levering.is_only_set(referents, deed, later) or _only_sparks(referents, deed, after):
        return []
    deed = _knock(referents, deed, after) or deed
    deed = _through(referents, deed, before) or deed
    deed = _peep(referents, deed, after) or _inside(referents, deed, before) or deed
    deed = _slid_under(deed) or _hand_in_hand(referents, deed) or deed
    deed = _replacement(referents, deed, before) or _stairs(referents, deed) or deed
    readying = (_mounting, _dismounting, _lit_on_the_way, levering.picking_up)
    return [*(x for rule in readying for x in rule(referents, deed)), deed]


def _listed(referents: Referents, phrase: Phrase, name: str) -> bool:
    return among(phrase, frozenset(lexicon(referents.finder.lang).things[name]))


def _things(referents: Referents, deed: Deed | None, *roles: Role) -> list[str]:
    finder = referents.finder
    nouns = (x for x in (deed.phrases if deed else ()) if x.role in roles and not x.pronoun)
    return [x for each in nouns for x in finder.find(each, finder.within_reach(), loosely=True)]


def _is_a_hope(referents: Referents, deed: Deed) -> bool:
    """`…, to soften his heart` says what the deed before was for, and handles nothing."""
    finder, targets = referents.finder, deed.all(Role.TARGET)
    if not any(_listed(referents, Phrase(x, x), "purposes") for x in deed.words[:1]):
        return False
    real = any(
        x.pronoun or finder.names_something(x.head) or finder.named_by(x.head) for x in targets
    )
    return bool(targets) and not real and deed.intent in ("use", "force", "take", "open", "unknown")


def _only_steals_up(deed: Deed, after: Deed | None) -> bool:
    """`Sneak up and take it` is one try, and the taking has the roll for stealth."""
    if deed.method != "creep" or deed.direction or not after or not after.idea:
        return False
    aimless = all(x.implied for x in deed.all(Role.TARGET))
    drawn_off = "removing" in after.idea.sorts and bool(after.all(Role.SOURCE))
    return aimless and (after.intent == "steal" or (drawn_off and after.intent == "unknown"))


def _only_sparks(referents: Referents, deed: Deed, after: Deed | None) -> bool:
    """`Strike a spark and light the torch` lights one thing."""
    if deed.method != "light" or not after or after.method != "light":
        return False
    targets = deed.all(Role.TARGET)
    sparks = all(_listed(referents, x, "sparks") for x in targets)
    return bool(targets) and sparks and bool(_things(referents, after, Role.TARGET))


def _knock(referents: Referents, deed: Deed, after: Deed | None) -> Deed | None:
    """`Knock and go in` is at the door, and not at whatever the hero stands by."""
    if deed.method != "knock" or deed.phrases:
        return None
    world = referents.world
    if world.having(frozenset([T.DOOR]), known=True):
        return None
    enters = after and after.intent == "go"
    return narrated.as_told(deed) if enters or not world.related(HERO, T.NEAR) else None


def _through(referents: Referents, deed: Deed, before: Deed | None) -> Deed | None:
    """After a door is opened, a going that names no way is through that door."""
    if deed.intent != "go" or deed.method not in ("walk", "enter") or deed.phrases:
        return None
    if not before or before.intent != "open" or deed.direction not in (None, "in", "ahead"):
        return None
    world = referents.world
    opened = (*_things(referents, before, Role.TARGET), *referents.memory.focus[:1])
    if not (door := next((x for x in opened if world.sees(x) and world.beyond(x)), None)):
        return None
    phrases = (replace(referents.phrase_for(door), preposition="through"),)
    return replace(deed, method="walk", phrases=phrases, direction=None, idea=None)


def _hand_in_hand(referents: Referents, deed: Deed) -> Deed | None:
    """To take a friend by the hand is not to seize them."""
    finder, world = referents.finder, referents.world
    held = any(x.role is not Role.TARGET and _listed(referents, x, "hands") for x in deed.phrases)
    people = [x for x in _things(referents, deed, Role.TARGET) if world.is_(x, T.PERSON)]
    if deed.intent != "take" or not held or not people or foes(finder.world):
        return None
    phrases = tuple(deed.all(Role.TARGET))
    return replace(deed, intent="gesture", method="pet", phrases=phrases, idea=None)


def _mounting(referents: Referents, deed: Deed) -> list[Deed]:
    """The line may have come to the horse only since it began."""
    world, goal = referents.world, deed.first(Role.TARGET)
    bound = deed.direction or (goal and (goal.preposition == "to" or not goal.head))
    if deed.method != "ride" or not bound or world.is_(HERO, T.MOUNTED):
        return []
    if not (horse := riding.at_hand(world)):
        return []
    mount = referents.phrase_for(horse)
    return [] if mount in deed.phrases else [Deed("go", "ride", deed.verb, phrases=(mount,))]


def _dismounting(referents: Referents, deed: Deed) -> list[Deed]:
    """A mount is tied up from the ground."""
    world = referents.world
    if deed.method not in ("bind", "tie") or not world.is_(HERO, T.MOUNTED):
        return []
    ridden = any(world.is_(x, T.RIDDEN) for x in _things(referents, deed, Role.TARGET))
    return [Deed("traverse", "dismount", deed.verb)] if ridden else []


def _looks_within(deed: Deed) -> bool:
    vague = all(x.pronoun or x.implied for x in deed.all(Role.TARGET))
    return deed.intent in ("observe", "search") and vague and "within" in deed.cued()


def _peep(referents: Referents, deed: Deed, after: Deed | None) -> Deed | None:
    """A blanket that is lifted to see under it takes no strength."""
    peeping = "within" in deed.cued() or (after and after.intent in ("observe", "search"))
    things = _things(referents, deed, Role.TARGET)
    if deed.method != "lift" or not peeping or not things:
        return None
    world, thing = referents.world, things[0]
    covering = any(_listed(referents, x, "coverings") for x in deed.all(Role.TARGET))
    if not covering or world.is_(thing, T.ITEM) or world.is_(thing, T.CLOSED):
        return None
    return Deed("observe", "look", deed.verb, phrases=(referents.phrase_for(thing),))


def _is_shown_already(referents: Referents, deed: Deed, before: Deed | None) -> bool:
    """To open a thing is to be told what is in it, and so it is to lift its cover."""
    if before and _peep(referents, before, deed):
        return _looks_within(deed) and deed.intent == "observe"
    if not before or before.method not in ("unclose", "untie") or deed.intent != "observe":
        return False
    things = _things(referents, before, Role.TARGET)
    return _looks_within(deed) and any(referents.world.is_(x, T.HOLLOW) for x in things)


def _inside(referents: Referents, deed: Deed, before: Deed | None) -> Deed | None:
    """`See what is inside` is said of the thing last handled, and never of the room."""
    if deed.intent != "observe" or deed.all(Role.TARGET) or not _looks_within(deed):
        return None
    if _things(referents, deed, *Role) or (before and before.intent == "go"):
        return None
    lately = (*_things(referents, before, Role.TARGET), *referents.memory.focus[:1])
    thing = next((x for x in lately if referents.world.sees(x)), None)
    if not thing or referents.world.is_(thing, T.CREATURE):
        return None
    return replace(deed, phrases=(referents.phrase_for(thing),), direction=None, idea=None)


def _replacement(referents: Referents, deed: Deed, before: Deed | None) -> Deed | None:
    """`The new one` is of the sort last named, and `its place` is where that came out of."""
    finder, world, target = referents.finder, referents.world, deed.first(Role.TARGET)
    if deed.intent != "put" or not target:
        return None
    spare = any(_listed(referents, Phrase(x, x), "spares") for x in target.words)
    elided = spare and not finder.names_something(target.head) and not finder.named_by(target.head)
    ends = [x for x in deed.phrases if x.role in (Role.TO, Role.VIA)]
    instead = "in-its-place" in deed.cued()
    if not (elided or (spare and instead)):
        return None
    lately = (*_things(referents, before, Role.TARGET), *referents.memory.focus)
    meant = lately if elided else _things(referents, deed, Role.TARGET)
    if not (thing := next((x for x in meant if world.is_(x, T.ITEM) and world.sees(x)), None)):
        return None
    if instead or not ends:
        socket = referents.phrase_for(_socket(referents, thing, before), Role.TO)
        ends = [replace(socket, preposition="in")]
        deed = replace(deed, handling=deed.handling - {"upon"} | {"inside"})
    return replace(deed, phrases=(referents.phrase_for(thing), *ends), idea=None, direction=None)


def _socket(referents: Referents, thing: str, before: Deed | None) -> str:
    world = referents.world
    fixtures = [x for x in world.around(known=True) if world.is_(x, T.FIXED)]
    hollow = [x for x in fixtures if world.is_(x, T.HOLLOW) and not world.is_(x, T.ITEM)]
    found = _things(referents, before, Role.SOURCE) or hollow
    if len(found) != 1:
        raise Unclear(say("unclear.where-to", it=Named(thing)), about=thing, aside="settled")
    return found[0]


def _slid_under(deed: Deed) -> Deed | None:
    """A blade that is only slid under a door forces nothing."""
    tool, under = deed.first(Role.TOOL), deed.first(Role.TARGET)
    if deed.method != "pry" or not (tool and under) or "sliding-under" not in deed.cued():
        return None
    if deed.aim or deed.purpose:
        return None
    phrases = (replace(tool, role=Role.TARGET), replace(under, role=Role.VIA, preposition="under"))
    return replace(deed, intent="put", method="place", phrases=phrases)


def _stairs(referents: Referents, deed: Deed) -> Deed | None:
    """Where a way leads up or down, there are stairs, whatever the way is called."""
    target, exits = deed.first(Role.TARGET), referents.world.exits()
    if deed.intent not in ("go", "traverse") or not target:
        return None
    if not _listed(referents, target, "stairways"):
        return None
    named = referents.finder.named_by(target.head)
    if named and (named != [referents.world.here] or target.preposition != "along"):
        return None
    said = (deed.direction, target.preposition, *deed.particles)
    down = "down" in said or "descending" in deed.cued()
    up = "up" in said or deed.intent == "traverse"
    wanted = ("down",) if down else ("up",) if up else ("up", "down")
    ways = [x for x in wanted if x in exits]
    going = Deed("go", "walk", deed.verb, manners=deed.manners, words=deed.words)
    return replace(going, direction=ways[0]) if len(ways) == 1 else None


def _lit_on_the_way(referents: Referents, deed: Deed) -> list[Deed]:
    """`Run in, switching on the flashlight`: it is lit first, so that the place is seen."""
    world = referents.world
    if deed.intent not in ("go", "sneak") or "lighting-up" not in deed.cued():
        return []
    lamps = [x for x in _things(referents, deed, Role.MENTION, Role.TOOL) if x in world.at_hand()]
    return [Deed("use", "light", deed.verb, phrases=(referents.phrase_for(x),)) for x in lamps[:1]]
