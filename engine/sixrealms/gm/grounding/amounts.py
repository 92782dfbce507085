"""How many of a pile a deed is about."""

from collections.abc import Mapping

from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, piles
from sixrealms.language.moves import Amount, Deed, Phrase, Role
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_A_FEW = 3
_PARTING = ("put", "give", "throw", "consume", "trade")
_HANDLING = (*_PARTING, "take", "steal", "use", "force", "equip", "sneak", "craft")


def meant(table: Table, deed: Deed, named: Mapping[str, Phrase]) -> dict[str, int]:
    """For each pile that the deed names. Raises Unclear if it parts with more than there is."""
    counts = dict[str, int]()
    for thing, phrase in named.items():
        handled = phrase.role is Role.TARGET and deed.intent in _HANDLING and deed.method != "buy"
        if (handled or phrase.amount) and likeness.is_pile(table.world, thing):
            there = piles.available(table, thing)
            count = _count(table, deed, phrase, thing, there)
            if handled and (count < 1 or (count > there and _is_countable(table, deed, thing))):
                key = "amount.none" if count < 1 else "amount.short"
                raise Unclear(say(key, it=Named(thing, there)), aside="settled")
            counts |= {thing: min(count, there)} if count > 0 and there > 1 else {}
    return counts


def _is_countable(table: Table, deed: Deed, thing: str) -> bool:
    """Whoever reaches for too many takes what there is; and one loaf can be cut in two."""
    whole = table.world.things[thing].count == 1 and deed.intent == "consume"
    return deed.intent in _PARTING and not whole


def _count(table: Table, deed: Deed, phrase: Phrase, thing: str, there: int) -> int:
    it = table.world.things[thing]
    measured = likeness.is_measured(table.content, it)
    vague = measured and phrase.amount in (Amount(1), Amount(share="few"))  # `a flask`, `some oil`
    if phrase.amount and not phrase.whole and not vague:
        return share_of(phrase.amount, there)
    if deed.intent == "consume" or deed.method == "feed":
        return there if phrase.amount == Amount(share="all") else 1
    if measured:
        poured = deed.method == "pour" and "emptying" not in deed.handling
        return 1 if poured or deed.intent == "use" else it.count
    if phrase.amount and phrase.amount != Amount(1):
        return share_of(phrase.amount, there)
    if table.world.is_(thing, T.LIQUID) and deed.intent in ("put", "take"):
        return there
    # Nobody hands over, or throws away, all their money without saying so.
    wary = table.world.is_(thing, T.MONEY) and (deed.intent in ("give", "throw", "trade"))
    return 1 if phrase.single or wary else there


def share_of(amount: Amount, there: int) -> int:
    shares = {
        "": amount.number,
        "none": 0,
        "half": max(there // 2, 1),
        "few": min(_A_FEW, max(there - 1, 1)),
        "but": there - amount.number,
    }
    return shares.get(amount.share, there)


def asked_for(deed: Deed) -> tuple[int, bool]:
    """How many are to be bought, and whether that counts single ones, rather than lots."""
    for phrase in deed.phrases:
        goods = not phrase.in_exchange and phrase.role in (Role.TARGET, Role.MENTION, Role.TOPIC)
        if goods and phrase.amount and phrase.amount.share in ("", "few"):
            return phrase.amount.number or _A_FEW, not phrase.whole and bool(phrase.amount.number)
    return 1, False
