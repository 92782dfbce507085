"""Lines about a challenge itself: how it stands, and how a crossing is begun."""

from collections.abc import Sequence

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.language import gists
from sixrealms.language.moves import (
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
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_STANDING, _CROSSING = "challenge", "crossing"  # keys of `challenge_signs` in talk.yaml


def meant(finder: Finder, line: Declaration, reading: Reading) -> Reading:
    """The reading itself, unless the line is one of these."""
    table, moves = finder.table, reading.moves
    under_way = challenges.active(table)
    if not under_way and T.REALM_NAME not in table.content.kinds:
        return reading
    asks = _queries(moves)
    signs = gists.challenge_signs(line.text, line.lang) & {_STANDING, _CROSSING}
    to_someone = any(isinstance(x, Speech) and (x.called or not x.bare) for x in moves)
    if under_way:
        asked = _asks_how_it_stands(reading, signs, to_someone)
        return Reading((Query(_STANDING, line.text),)) if asked and len(moves) < 3 else reading
    if _CROSSING not in signs or (asks and to_someone):
        return reading
    if not asks and (going := _going_to_a_realm(finder, line)):
        return Reading((going,))
    return Reading((Query(_CROSSING, line.text),)) if len(moves) == 1 else reading


def _queries(moves: Sequence[Move]) -> list[Query]:
    acts = (y for x in moves for y in (x.acts if isinstance(x, Speech) else [x]))
    return [x.query if isinstance(x, Ask) else x for x in acts if isinstance(x, Ask | Query)]


def _asks_how_it_stands(reading: Reading, signs: frozenset[str], to_someone: bool) -> bool:
    """In a challenge, asking nobody the way comes to the same."""
    asks = _queries(reading.moves)
    lost = any(x.sort == "way" and not x.gist.has("means") for x in asks) and not to_someone
    return lost or bool(signs and (asks or not reading.deeds or _CROSSING in signs))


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
    elif query.sort == _CROSSING:
        table.say("crossing.how" if table.world.is_(HERO, T.SORCERER) else "crossing.untaught")
    else:
        return False
    return True
