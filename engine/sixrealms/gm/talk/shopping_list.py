"""An order for a seller, in whatever words: the goods in it, and whom it is for."""

from dataclasses import replace

from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.talk import listeners, terms, wares
from sixrealms.language import shopping
from sixrealms.language.moves import Declaration, Deed, Gist, Manner, Phrase, Role
from sixrealms.world import tags as T

# With any of these, the line is some other dealing than a plain order.
_OTHER = ("loan", "cheaper", "wager", "owing", "treat", "restoring", "gift")


def _is_stocked(referents: Referents, seller: str, word: Phrase) -> bool:
    """`The rope`, with one at hand, is that one; `a rope` or `two ropes` is theirs."""
    finder = referents.finder
    if finder.creatures(word, loosely=True) or not wares.meant(finder, seller, [word], Gist()):
        return False
    own = any(seller in finder.world.holders(x) for x in finder.named_by(word.head))
    return not own


def order(referents: Referents, line: Declaration, gist: Gist, to: str | None) -> Deed | None:
    """As a deed of buying. `to` is whom the line is said to."""
    finder, world = referents.finder, referents.world
    if not to or to not in listeners.present(world) or not world.related(to, T.SELLS):
        return None
    if gist.has(*_OTHER) or gist.offered or world.is_(to, T.OFFERING):
        return None
    if any(terms.is_money(finder, x) for x in gist.keywords):
        return None
    words = wares.contents(shopping.listed(line))
    goods = [x for x in words if _is_stocked(referents, to, x)]
    unsold = (x for x in words if x not in goods and finder.named_by(x.head))
    if not goods or any(world.is_(y, T.ITEM) for x in unsold for y in finder.named_by(x.head)):
        return None  # with something else that is here, it may be a swap
    days = (x for x in words if wares.is_a_day(x))
    asks = gist.has("price", "needing") or "?" in line.text and not gist.has("polite")
    return Deed(
        "trade",
        "buy",
        phrases=(referents.phrase_for(to, Role.SOURCE),),
        manners=(Manner("pricing", ""),) * asks,
        gist=replace(gist, signs=frozenset(), keywords=(*goods, *days), numbers=(), wanted=()),
    )
