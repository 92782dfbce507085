"""A foe's guard: what it leaves of a blow. What lays one open is in stock/monsters/guards.yaml."""

from sixrealms.content.compiled import Content
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.rules.board import Board
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_LAPSES = (T.LAID_OPEN, T.INERT, T.HELPLESS, T.LURED, T.ENGROSSED)
_LETS_THROUGH = 8  # one part in so many
_CLUE_AT = 2  # stopped blows, and again at every fourth after that


def holds(world: World, creature: str) -> bool:
    tags = world.tags(creature)
    return T.WELL_GUARDED in tags and tags.isdisjoint(_LAPSES)


def portrait(content: Content, world: World, creature: str) -> Message | None:
    """What can be seen of its guard, while it has one."""
    implies = content.nature.implies
    own = (x for x in world.traits(creature) if T.WELL_GUARDED in implies.get(x, ()))
    if not (guard := next(own, None)) or world.is_(creature, T.UNGUARDED):
        return None
    return content.traits[guard].gained.first(Scene(world), {"it": creature})


def _words(content: Content, world: World, text: str, creature: str) -> Message | None:
    """One of the stock texts on guards, if the creature has one."""
    guarded = world.is_(creature, T.WELL_GUARDED)
    return content.texts[text].first(Scene(world), {"it": creature}) if guarded else None


def tell(board: Board, text: str, creature: str, style: str) -> None:
    board.tell(_words(board.content, board.world, text, creature), style)


def stops(board: Board, blow: Attempt, target: str) -> bool:
    """Whether the guard takes this blow. It says why, or why not."""
    world, own = board.world, blow.actor == HERO
    if not holds(world, target):
        return False
    if way := next(modifiers.bearing_on("bypass", board.content, world, blow, known=False), None):
        if own:
            board.mark(target, T.WISE_TO_IT)
            board.say("guard.bypassed", why=way.name)
        return False
    if not own:
        board.say("guard.stops-other", it=Named(target))
        return True
    if why := _words(board.content, world, "guard-stops", target):
        board.tell_afresh(why)
    if board.add(target, T.STOPPED, 1) % 4 == _CLUE_AT:
        tell(board, "guard-clue", target, "notice")
    return True


def remainder(damage: int) -> int:
    """Of a blow that was stopped."""
    return damage // _LETS_THROUGH
