"""An order for a seller, in whatever words."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.talk import acquaintance, dealings, listeners, terms, wares
from sixrealms.language import bidding, gists, shopping
from sixrealms.language.moves import (
    Declaration,
    Deed,
    Gist,
    Manner,
    Move,
    Phrase,
    Reading,
    Role,
    Speech,
    Voice,
)
from sixrealms.structs import replace
from sixrealms.world import tags as T

# With any of these, the line is some other dealing than a plain order.
_OTHER = ("loan", "cheaper", "wager", "owing", "treat", "restoring", "gift", "wares", "selling")
_SENTENCE = 4  # words


def _is_stocked(finder: Finder, seller: str, word: Phrase) -> bool:
    """Their own belongings are bargained for, and not ordered."""
    theirs = any(seller in finder.world.holders(x) for x in finder.named_by(word.head))
    return not theirs and bool(wares.meant(finder, seller, [word], Gist()))


def _goods(finder: Finder, seller: str, item: shopping.Item) -> list[Phrase]:
    """A bare list has little in it but goods and whom they are for: `nice pie` orders none."""
    people = [x for x in item.words if finder.creatures(x, True) or finder.is_a_pet_name(x.head)]
    words = wares.contents([x for x in item.words if x not in people])
    goods = [x for x in words if _is_stocked(finder, seller, x)]
    days = [x for x in words if wares.is_a_day(x)] * bool(goods)
    rest = [x for x in words if x not in (*goods, *days)]
    if any(finder.world.is_(y, T.ITEM) for x in rest for y in finder.named_by(x.head)):
        return []  # with something else that is here, it may be a swap
    return [*goods, *days] if item.asked_for or len(rest) <= item.counted else []


def _order(referents: Referents, line: Declaration, gist: Gist, seller: str) -> Deed | None:
    """As a deed of buying, if the line is one."""
    finder, world = referents.finder, referents.world
    if gist.has(*_OTHER) or gist.offered or world.is_(seller, T.OFFERING):
        return None
    if any(terms.is_money(finder, x) for x in gist.keywords):
        return None
    listed = [(item, _goods(finder, seller, item)) for item in shopping.items(line)]
    if not any(goods and (x.asked_for or x.counted or gist.has("polite")) for x, goods in listed):
        return None
    asks = gist.has("price", "needing") or ("?" in line.text and not gist.has("polite"))
    keywords = tuple(word for _, goods in listed for word in goods)
    return Deed(
        "trade",
        "buy",
        phrases=(referents.phrase_for(seller, Role.SOURCE),),
        manners=(Manner("pricing", ""),) * asks,
        gist=replace(gist, signs=gist.signs & {"either"}, keywords=keywords, numbers=(), wanted=()),
    )


def _is_the_heros(move: Move) -> bool:
    """Rather than words of the order that look like a deed."""
    if isinstance(move, Speech):
        return not move.bare and move.saying.voice in (Voice.OWN, Voice.BIDDEN)
    if not isinstance(move, Deed) or move.intent in ("take", "unknown"):
        return False
    return move.intent == "trade" or (move.voice is Voice.OWN and bidding.is_own(move))


def moves(referents: Referents, line: Declaration, reading: Reading) -> tuple[Move, ...] | None:
    """The order, if the line is one to a seller; and then any question that came with it."""
    finder, world, memory = referents.finder, referents.world, referents.memory
    said = [x for x in reading.moves if isinstance(x, Speech)]
    called = next((listeners.likeliest(finder, memory, x) for x in said if x.called), None)
    seller = called or listeners.partner(world, memory)
    if not seller or not world.related(seller, T.SELLS) or acquaintance.of(world, seller).offer:
        return None
    a_command = reading.deeds and len(line.words) < _SENTENCE  # `take apple`
    if a_command or any(map(_is_the_heros, reading.moves)):
        return None
    deed = _order(referents, line, gists.of([line.text], line.lang), seller)
    return (deed, *(x for x in said[1:] if dealings.only_asks(x))) if deed else None
