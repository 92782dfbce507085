"""Which of a seller's goods some words mean."""

from collections.abc import Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.talk import listeners, shops
from sixrealms.language import gists
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Gist, Phrase
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, any_of, say
from sixrealms.world.things import Thing

_TOO_WIDE = {T.THING, T.ITEM, T.PLACE, T.PERSON, T.CREATURE}


def contents(words: Sequence[Phrase]) -> list[Phrase]:
    """`A mug of rum` is rum."""
    found, amount = list[Phrase](), None
    for word in words:
        if gists.is_listed(word.head, "vessels"):
            amount = word.amount
        else:
            found.append(replace(word, amount=word.amount or amount))
            amount = None
    return found or list(words)


def kinds_of(finder: Finder, words: Sequence[Phrase], gist: Gist) -> set[str]:
    kinds = {kind for x in contents(words) for kind in finder.words.kinds_for(x.head)} - _TOO_WIDE
    if gist.has("thirst") and kinds <= {T.BEVERAGE, T.LIQUOR}:
        return {T.BEVERAGE}
    return kinds or ({T.EDIBLE} if gist.has("hunger") else set())


def fitting(finder: Finder, seller: str, words: Sequence[Phrase], gist: Gist) -> list[str]:
    """By their own name, by their sort, or by the last word of their name."""
    table, content = finder.table, finder.table.content
    stock = shops.stock(table, seller) if finder.world.related(seller, T.SELLS) else []
    kinds = kinds_of(finder, words, gist)
    found = [x for x in stock if x in kinds]
    found = found or [x for x in stock if not kinds.isdisjoint(content.tags_of(x))]
    return found or [x for x in stock if _shared(_name(finder, x)[-1:], contents(words))]


def meant(finder: Finder, seller: str, words: Sequence[Phrase], gist: Gist) -> str | None:
    """The one that is most fully named, and then the cheapest. `A drink` is a strong one."""
    table, said = finder.table, (*words, *gist.keywords)

    def rank(kind: str) -> tuple[int, bool, int, str]:
        weak = T.LIQUOR not in table.content.tags_of(kind)
        return -_shared(_name(finder, kind), said), weak, shops.asking(table, seller, kind), kind

    return min(fitting(finder, seller, words, gist), key=rank, default=None)


def lots(finder: Finder, seller: str, words: Sequence[Phrase], gist: Gist) -> list[tuple[str, int]]:
    """Each kind that is named, with how many; nought if that isn't said."""
    found = dict[str, int]()
    for word in words:
        if kind := meant(finder, seller, [word], gist):
            found[kind] = found.get(kind) or (word.amount.number if word.amount else 0)
    days = next((x.amount.number for x in gist.keywords if x.amount and is_a_day(x)), 0)
    eaten = [x for x in found if T.EDIBLE in finder.table.content.tags_of(x)]
    return [(x, count or days * (x in eaten)) for x, count in found.items()]


def is_a_day(word: Phrase) -> bool:
    """Food `for three days` is three portions."""
    return gists.is_listed(word.head, "days")


def _name(finder: Finder, kind: str) -> list[str]:
    noun = finder.table.content.name(Thing("", kind)).get(finder.lang)
    return noun.name.split() if noun else []


def is_in_name(finder: Finder, kind: str, word: Phrase) -> bool:
    return bool(_shared(_name(finder, kind), [word]))


def _shared(name: Sequence[str], words: Sequence[Phrase]) -> int:
    said = frozenset[str]().union(*(lemmas(x.head) for x in words))
    return sum(not said.isdisjoint(lemmas(x)) for x in name)


def on_sale(finder: Finder, words: Sequence[Phrase], gist: Gist) -> tuple[str, str] | None:
    """Someone here who sells it, and its kind."""
    people = (x for x in listeners.present(finder.world) if not finder.world.is_(x, T.HOSTILE))
    return next(((x, kind) for x in people if (kind := meant(finder, x, words, gist))), None)


def _meals(finder: Finder) -> Message:
    world = finder.world
    food = (x for x in world.at_hand() if world.is_(x, T.EDIBLE) and not world.is_(x, T.POISONOUS))
    amount = sum(world.things[x].count for x in food)
    return say("food.count", amount=amount) if amount else say("food.none")


def affordable(finder: Finder, gist: Gist) -> Message | None:
    """`Do I have enough for a lantern?` Away from a shop, it goes by the usual price."""
    table = finder.table
    if gist.has("provisioned") and not gist.has("you"):
        return _meals(finder)
    if not gist.has("afford"):
        return None
    if found := on_sale(finder, gist.keywords, gist):
        kind, price = found[1], shops.asking(table, *found)
    else:
        kinds = sorted(kinds_of(finder, gist.keywords, gist))
        goods = (x for x in kinds if T.MONEY not in table.content.tags_of(x))
        if not (kind := next((x for x in goods if shops.usual(table, x)), "")):
            return None
        price = shops.usual(table, kind)
    key = "shop.enough" if price <= (purse := shops.purse(table)) else "shop.not-enough"
    return say(key, it=any_of(kind), price=price, amount=purse)
