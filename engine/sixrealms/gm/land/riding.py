"""A line that says it rides does ride, if there is a mount at hand."""

from sixrealms.gm.grounding.referents import Referents
from sixrealms.language import purposes
from sixrealms.language.moves import Declaration, Deed, Move, Phrase, Reading, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World


def at_hand(world: World) -> str | None:
    """The hero's own. A stranger's horse is mounted only by naming it."""
    ours = (x for x in world.creatures() if {T.HORSE, T.COMPANION} <= world.tags(x))
    return next((x for x in ours if world.tags(x).isdisjoint((T.DOWNED, T.HOSTILE))), None)


def meant(referents: Referents, line: Declaration, reading: Reading) -> Reading:
    """`Mount up and ride to the mill` is a mounting and then a journey, however it is put."""
    finder, world = referents.finder, referents.world
    goings = [x for x in reading.deeds if x.intent == "go" and x.method != "leave"]
    if not goings or not (horse := at_hand(world)):
        return reading
    if not _is_on_horseback(line, reading, goings):
        return reading

    def is_tack(phrase: Phrase) -> bool:
        riding = purposes.shown([phrase.head], line.lang, "riding")
        return bool(riding) or horse in finder.named_by(phrase.head) or phrase.pronoun is not None

    def only_mounts(move: Move) -> bool:
        if not isinstance(move, Deed) or move.direction not in (None, "up"):
            return False
        return move.method == "ride" and all(map(is_tack, move.phrases))

    last = goings[-1]
    if only_mounts(last) and (last.phrases or last.particles or len(goings) > 1):
        return reading
    mount = Deed("go", "ride", last.verb, phrases=(referents.phrase_for(horse, Role.TARGET),))
    going = replace(last, phrases=tuple(x for x in last.phrases if not is_tack(x)))
    moves = list[Move]()
    for move in reading.moves:
        if move is last:
            moves += [mount] * (not world.is_(HERO, T.MOUNTED))
            moves += [going] * (not only_mounts(last))
        elif not only_mounts(move):
            moves.append(move)
    return replace(reading, moves=tuple(moves), main=len(moves) - 1) if moves else reading


def _is_on_horseback(line: Declaration, reading: Reading, goings: list[Deed]) -> bool:
    rides = any(x.method == "ride" for x in goings)
    # To leave the horse is to alight. To go out, and then ride, is not.
    left = any(x.method == "leave" and (x.phrases or not rides) for x in reading.deeds)
    alights = left or any(x.method == "dismount" for x in reading.deeds)
    return not alights and bool(rides or purposes.shown(line.words, line.lang, "riding"))
