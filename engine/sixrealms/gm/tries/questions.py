"""Lines about a challenge itself: how it stands, and how a crossing is begun."""

from collections.abc import Iterator, Sequence

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.gm.tries import hearing, straying
from sixrealms.language import gists, purposes
from sixrealms.language.moves import (
    Aside,
    Ask,
    Declaration,
    Deed,
    Move,
    Phrase,
    Query,
    Reading,
    Role,
    Speech,
)
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_STANDING, _CROSSING = "challenge", "crossing"  # keys of `challenge_signs` in talk.yaml
_SIGNS = "signs"  # a question that only a try can answer
_BOUND = "bound"  # another, which counts only beside the name of a realm
_FIRST_STEPS = ("use", "take", "put", "equip", "consume", "gesture", "perform")


def meant(finder: Finder, line: Declaration, reading: Reading) -> Reading:
    """The reading itself, unless the line is one of these."""
    table, moves = finder.table, reading.moves
    under_way = challenges.active(table)
    if not under_way and T.REALM_NAME not in table.content.kinds:
        return reading
    asks = _queries(moves)
    every = gists.challenge_signs(line.text, line.lang)
    signs = every & {_STANDING, _CROSSING}
    to_someone = any(isinstance(x, Speech) and (x.called or not x.bare) for x in moves)
    if hearing.is_a_rite(table) and (rest := besides_crossing(finder, line.readings[0])):
        return rest
    if under_way:
        searching = table.content.challenges[under_way].kind == "search"
        if searching and asks and not to_someone and purposes.shown(line.words, line.lang, "trace"):
            return Reading((Query(_SIGNS, line.text),))
        asked = _asks_how_it_stands(reading, signs, to_someone)
        return Reading((Query(_STANDING, line.text),)) if asked and len(moves) < 3 else reading
    if to_someone and (asks or gists.of([line.text], line.lang).has("lesson")):
        return reading
    return _about_crossing(finder, line, reading, every, to_someone)


def _about_crossing(
    finder: Finder, line: Declaration, reading: Reading, signs: frozenset[str], to_someone: bool
) -> Reading:
    """A going to another realm, or a question of how that is done; or else the reading."""
    table, moves = finder.table, reading.moves
    asks = _queries(moves)
    bound = _BOUND in signs and table.world.is_(HERO, T.SORCERER) and _is_bound(finder, line)
    if not asks and (bound or _CROSSING in signs) and (going := _going_to_a_realm(finder, line)):
        # Once the rite has begun, the line's other deeds are played as its first try.
        begins = table.world.is_(HERO, T.SORCERER) and not foes(table.world)
        first = tuple(_way_there(finder, reading) if begins else _first_steps(finder, reading))
        return Reading((*first, going), main=len(first))
    untaught = _BOUND in signs and not asks and not to_someone and len(moves) == 1
    if untaught and not table.world.is_(HERO, T.SORCERER) and _is_bound(finder, line):
        return Reading((Query(_CROSSING, line.text),))
    if _CROSSING not in signs:
        return reading
    return Reading((Query(_CROSSING, line.text),)) if len(moves) == 1 else reading


def besides_crossing(finder: Finder, reading: Reading) -> Reading | None:
    """What a line does as well as saying which realm it is bound for."""
    own, bound = list[Move](), False
    for move in reading.moves[len(_way_there(finder, reading)) :]:
        deed = move.saying if isinstance(move, Speech) else move
        if not isinstance(deed, Deed):
            continue
        words = (*deed.words, *deed.said, *(x.head for x in deed.phrases))
        sets_out = gists.challenge_signs(" ".join(deed.words), finder.lang) & {_BOUND, _CROSSING}
        if not any(names_a_realm(finder, x) for x in words) or not (
            sets_out or deed.intent == "go"
        ):
            own += [move] * (deed.intent != "unknown" and _CROSSING not in sets_out)
            continue
        bound = True
        if isinstance(move, Deed) and move.intent not in ("go", "traverse", "cast", "unknown"):
            kept = tuple(x for x in move.phrases if not names_a_realm(finder, x.head))
            own += [replace(move, phrases=kept)] * bool(kept or move.purpose)
    does = any(isinstance(x, Deed) for x in own)
    return Reading(tuple(own), len(own) - 1) if bound and does else None


def _way_there(finder: Finder, reading: Reading) -> list[Deed]:
    """In `go outside, then cross into Hell`, the rite is held outside."""
    first = reading.moves[0] if len(reading.moves) > 1 else None
    if not isinstance(first, Deed) or not straying.is_a_departure(first):
        return []
    words = (*first.words, *(x.head for x in first.phrases))
    return [] if any(names_a_realm(finder, x) for x in words) else [first]


def _queries(moves: Sequence[Move]) -> list[Query]:
    acts = (y for x in moves for y in (x.acts if isinstance(x, Speech) else [x]))
    return [x.query if isinstance(x, Ask) else x for x in acts if isinstance(x, Ask | Query)]


def _asks_how_it_stands(reading: Reading, signs: frozenset[str], to_someone: bool) -> bool:
    """In a challenge, asking nobody the way comes to the same."""
    asks = _queries(reading.moves)
    lost = any(x.sort == "way" and not x.gist.has("means") for x in asks) and not to_someone
    return lost or bool(signs and (asks or not reading.deeds or _CROSSING in signs))


def _is_bound(finder: Finder, line: Declaration) -> bool:
    """`Being` and `limits` are common words too, so a name has a capital or ends its clause."""
    names = [x for x in line.words[1:] if x.istitle()]
    names += (x.words[-1] for x in line.stretches if x.words)
    put_off = any(isinstance(x, Aside) and x.sort != "remark" for x in line.readings[0].moves)
    return not put_off and any(names_a_realm(finder, x) for x in names)


def _first_steps(finder: Finder, reading: Reading) -> Iterator[Deed]:
    """In `light a fire, to cross into Hell`, the fire is lit."""
    for deed in (x for x in reading.deeds if x.intent in _FIRST_STEPS):
        own = [x for x in deed.all(Role.TARGET) if not names_a_realm(finder, x.head)]
        if own and finder.names_something(own[0].head):
            kept = (x for x in deed.phrases if x.role is not Role.MENTION)
            phrases = tuple(x for x in kept if not names_a_realm(finder, x.head))
            yield replace(deed, phrases=phrases, purpose=None, aim=None, idea=None)


def _going_to_a_realm(finder: Finder, line: Declaration) -> Deed | None:
    if not (name := next((x for x in line.words if names_a_realm(finder, x)), None)):
        return None
    realm = Phrase(name, name, role=Role.TARGET, preposition="to")
    return Deed("go", "walk", phrases=(realm,), words=line.words)


def names_a_realm(finder: Finder, word: str) -> bool:
    tags_of = finder.table.content.tags_of
    return any(T.REALM_NAME in tags_of(x) - {x} for x in finder.words.kinds_for(word))


def answer(table: Table, query: Query) -> bool:
    if query.sort == _STANDING and (id := challenges.active(table)):
        challenges.explain(table, id)
    elif query.sort == _SIGNS:
        table.say("challenge.look-first")
    elif query.sort == _CROSSING:
        table.say("crossing.how" if table.world.is_(HERO, T.SORCERER) else "crossing.untaught")
    else:
        return False
    return True
