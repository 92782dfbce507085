"""Whatever its verb, a deed that moves a thing somewhere is a putting, a taking or a carrying."""

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Deed, Move, Phrase, Reading, Role, Sign, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

# With a thing and a place for it, these say only how it is got there.
_SHIFTING = ("wipe", "shake", "push", "pull", "handle", "knock", "lift", "shove", "help")
_HANDLING = {"in": "inside", "into": "inside", "on": "upon", "onto": "upon"}
_DISLODGING = ("shake", "knock", "wipe")


def meant(referents: Referents, reading: Reading) -> Reading:
    """Where the line's moves aren't one for each thing that is moved."""
    finder, moves = referents.finder, reading.moves
    for at, move in enumerate(moves):
        if isinstance(move, Speech) and (coaxed := _coaxed(finder, move)):
            return replace(reading, moves=(*moves[:at], coaxed, *moves[at + 1 :]))
        if pair := _from_two_places(finder, move):
            return replace(reading, moves=(*moves[:at], *pair, *moves[at + 1 :]))
        if caught := at + 1 < len(moves) and _caught(referents, move, moves[at + 1]):
            main = reading.main - (reading.main > at)
            return replace(reading, moves=(*moves[:at], caught, *moves[at + 2 :]), main=main)
    return reading


def refitted(referents: Referents, deed: Deed) -> Deed:
    rules = (_shifted, _handed, _shouldered, _taken_along, _brought)
    return next(filter(None, (rule(referents, deed) for rule in rules)), deed)


def _only(finder: Finder, phrase: Phrase | None) -> str | None:
    found = finder.named_by(phrase.head) if phrase and not phrase.pronoun else []
    return found[0] if len(found) == 1 else None


def _is_loose(finder: Finder, thing: str) -> bool:
    tags = finder.world.tags(thing)
    return T.ITEM in tags and tags.isdisjoint((T.FIXED, T.LIQUID, T.HEAVY))


def _putting(deed: Deed, what: Phrase, where: Phrase) -> Deed:
    return Deed(
        "put",
        "place",
        deed.verb,
        phrases=(replace(what, role=Role.TARGET, preposition=""), replace(where, role=Role.TO)),
        manners=deed.manners,
        words=deed.words,
        condition=deed.condition,
        handling=frozenset([_HANDLING[where.preposition]]),
    )


def _is_the_storys(finder: Finder, intent: str, method: str, thing: str, to: str) -> bool:
    return rule_on(finder.table, Attempt(intent, method, {"target": thing, "to": to})).is_the_storys


def _shifted(referents: Referents, deed: Deed) -> Deed | None:
    """`Sweep the coins into the sack`."""
    where = next((x for x in deed.all(Role.TO) if x.preposition in _HANDLING), None)
    what, finder = deed.first(Role.TARGET), referents.finder
    vague = deed.guessed or deed.intent in ("go", "unknown") or deed.method in _SHIFTING
    if not (where and what and vague) or what.preposition or foes(finder.world):
        return None
    lately = (*referents.named_in_line(), *referents.memory.focus)
    thing = _only(finder, what)
    if what.pronoun in ("it", "they") and (to := _only(finder, where)):
        thing = finder.antecedent(what.pronoun, [x for x in lately if x != to], False)
    if not thing or not (to := _only(finder, where)) or to == thing:
        return None
    if _is_the_storys(finder, deed.intent, deed.method, thing, to):
        return None
    moved = _is_the_storys(finder, "put", "place", thing, to) or _goes_in(finder, deed, thing, to)
    return _putting(deed, what, where) if moved else None


def _goes_in(finder: Finder, deed: Deed, thing: str, to: str) -> bool:
    """A sack that is shaken into a chest is emptied, and a rag wiped on a table stays in hand."""
    world, idea = finder.world, deed.idea
    if not _is_loose(finder, thing) or (idea and idea.sign is Sign.PURPOSE):
        return False
    if deed.method == "shake" and world.is_(thing, T.HOLLOW):
        return False
    if "inside" in deed.handling:
        return world.is_(to, T.HOLLOW)
    return world.is_(to, T.FLAT) and HERO not in world.holders(thing)


def _handed(referents: Referents, deed: Deed) -> Deed | None:
    """What is put into someone's hands is given to them."""
    finder, what = referents.finder, deed.first(Role.TARGET)
    hands = (x for x in deed.phrases if x.preposition in ("in", "into") and x is not what)
    into = next((x for x in hands if finder.is_listed(x.head, "hands")), None)
    if deed.method != "place" or not what or not into or finder.is_body_part(what.head):
        return None
    whom = next((x for x in into.owners if finder.creatures(x, loosely=True)), None)
    if not whom and (pronoun := finder.owner_of_part(into)) in ("he", "she"):
        whom = replace(into, pronoun=pronoun)
    if not whom:
        return None
    phrases = (what, replace(whom, role=Role.TO, preposition="to"))
    return Deed("give", "hand", deed.verb, phrases=phrases, words=deed.words)


def _coaxed(finder: Finder, speech: Speech) -> Deed | None:
    """A thing is not talked into a basket."""
    what = None if speech.bare else speech.saying.first(Role.TARGET)
    if not what or not (thing := _only(finder, what)) or not _is_loose(finder, thing):
        return None
    places = (x for deed in (speech.saying, *speech.demands) for x in deed.phrases)
    where = next((x for x in places if x.preposition in ("in", "into")), None)
    hollow = where and (to := _only(finder, where)) and finder.world.is_(to, T.HOLLOW)
    moving = speech.demands and all(x.intent == "go" for x in speech.demands)
    return _putting(speech.saying, what, where) if where and hollow and moving else None


def _caught(referents: Referents, holding: Move, jolt: Move) -> Deed | None:
    """`Hold the hat under the apple and shake the branch`."""
    if not isinstance(holding, Deed) or not isinstance(jolt, Deed):
        return None
    if jolt.method not in _DISLODGING or holding.intent not in ("take", "put"):
        return None
    finder, vessel = referents.finder, holding.first(Role.TARGET)
    what = next((x for x in holding.phrases if x.preposition in ("under", "beneath")), None)
    thing, to = _only(finder, what), _only(finder, vessel)
    if not (what and vessel and thing and to) or not finder.world.is_(to, T.HOLLOW):
        return None
    jolted = _only(finder, jolt.first(Role.TARGET)) or thing
    if not _is_loose(finder, thing) or _is_the_storys(finder, jolt.intent, jolt.method, jolted, to):
        return None
    return _putting(jolt, what, replace(vessel, preposition="into"))


def _from_two_places(finder: Finder, deed: Move) -> tuple[Deed, ...]:
    """`Take the cup from the shelf and the key from the hook` is two takings."""
    if not isinstance(deed, Deed) or deed.method != "get" or len(deed.phrases) != 4:
        return ()
    first, source, second, other = deed.phrases
    if first.role is not Role.TARGET or {source.role, other.role} != {Role.SOURCE}:
        return ()
    at = deed.words.index(source.head) if source.head in deed.words else len(deed.words)
    after = deed.words[at + 1 : at + 3]
    if not after or not finder.is_listed(after[0], "joints") or after[-1] == second.preposition:
        return ()
    pairs = ((first, source), (replace(second, role=Role.TARGET, preposition=""), other))
    return tuple(replace(deed, phrases=x, idea=None) for x in pairs)


def _shouldered(referents: Referents, deed: Deed) -> Deed | None:
    """It takes no force to shoulder a ladder, or to heave it up into one's arms."""
    if deed.method != "lift":
        return None
    own = [x for x in deed.phrases[1:] if x.possessive == "my" and x.preposition in _HANDLING]
    borne = [x for x in own if referents.finder.is_body_part(x.head)]
    if not (deed.guessed or borne) or len(deed.phrases) != 1 + len(borne):
        return None
    thing = _only(referents.finder, deed.first(Role.TARGET))
    tags = referents.world.tags(thing) if thing else frozenset()
    if T.ITEM not in tags or T.FIXED in tags:
        return None
    taking = replace(deed, intent="take", method="get", phrases=deed.phrases[:1])
    return replace(taking, guessed=False, doubt=0, idea=None, handling=frozenset())


def _taken_along(referents: Referents, deed: Deed) -> Deed | None:
    """«Несу сторожу» names no load: it is what was last handled."""
    if deed.method != "carry" or deed.all(Role.TARGET) or not deed.all(Role.TO):
        return None
    lately = (*referents.named_in_line(), *referents.memory.focus)
    load = next((x for x in lately if HERO in referents.world.holders(x)), None)
    return replace(deed, phrases=(referents.phrase_for(load), *deed.phrases)) if load else None


def _brought(referents: Referents, deed: Deed) -> Deed | None:
    """Someone who is named after the load, with no preposition, is to be given it."""
    if deed.method != "carry" or len(deed.phrases) != 2 or deed.phrases[1].preposition:
        return None
    finder, (load, whom) = referents.finder, deed.phrases
    known = _only(finder, whom) or finder.remembered(whom)
    if whom.role is not Role.MENTION or not known or not finder.world.is_(known, T.PERSON):
        return None
    return replace(deed, phrases=(load, replace(whom, role=Role.TO)))
