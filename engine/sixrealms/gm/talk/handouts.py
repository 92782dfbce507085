"""Deeds of the hero's that are dealings of a small sort: a treat, a horse left, a hat passed."""

from collections.abc import Iterable
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    gifts,
    listeners,
    purses,
    services,
    shops,
    wares,
)
from sixrealms.gm.things import movement
from sixrealms.language.finishing import with_gist
from sixrealms.language.moves import Amount, Deed, Gist, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO

Steps = Iterable[Step] | None
_TIPS = (1, 1, 2, 3)  # coins
_TIPPED = "tipped"


def _named(judge: Judge, deed: Deed) -> list[str]:
    """Creatures, by name or by pronoun."""
    referents, finder = judge.referents, judge.referents.finder
    found = list[str | None]()
    for phrase in (x for x in deed.phrases if x.role is not Role.SOURCE):
        if phrase.pronoun in ("he", "she", "it") and phrase.antecedent:
            found += finder.named_by(phrase.antecedent)[:1]
        elif phrase.pronoun in ("he", "she", "it"):
            found.append(finder.antecedent(phrase.pronoun or "", referents.memory.focus, True))
        elif phrase.head:
            found += finder.creatures(phrase, loosely=True)[:1]
        else:
            found.append(referents.choices.get(phrase.text))
    return [x for x in found if x and x in finder.world.creatures()]


def _feed(table: Table, beast: str, food: str) -> None:
    table.say("deal.fed", it=Named(beast), thing=any_of(table.world.things[food].kind))
    table.use_up(food, 1)
    table.clear(beast, T.HUNGRY)
    table.mark(beast, T.CALM)


def _stand(table: Table, guest: str, seller: str, kind: str) -> None:
    price, purse = shops.asking(table, seller, kind), purses.of(table, HERO)
    if price > purse:
        return table.say("shop.dear", price=price, amount=purse)
    purses.pay(table, HERO, seller, price)
    table.say("deal.treat", it=Named(guest), thing=any_of(kind), price=purses.named(price))
    if T.EDIBLE not in (tags := table.content.tags_of(kind)) and T.BEVERAGE not in tags:
        movement.create(table, kind, guest)
    return gifts.please(table, guest, tags)


def treat(judge: Judge, guest: str, gist: Gist, buying: bool) -> Steps:
    """From the pack before the shop, unless the hero says that they buy it."""
    finder, world, phrase_for = (
        judge.referents.finder,
        judge.referents.world,
        judge.referents.phrase_for,
    )
    words = [x for x in gist.keywords if not finder.creatures(x, loosely=True)]
    pack = [x for x in world.at_hand() if not world.tags(x).isdisjoint((T.EDIBLE, T.BEVERAGE))]
    own = next((x for word in words for x in finder.find(word, pack, loosely=True)), None)
    if own and not buying:
        wanted = not world.tags(own).isdisjoint(world.related(guest, T.WANTS))
        if world.is_(guest, T.ANIMAL) and not wanted and world.is_(own, T.EDIBLE):
            return [agreements.settled(judge, guest, partial(_feed, finder.table, guest, own))]
        one = replace(phrase_for(own), amount=Amount(1))
        return [judge.step(Deed("give", "hand", phrases=(one, phrase_for(guest, Role.TO))))]
    if not wares.kinds_of(finder, words, gist):
        gist = replace(gist, signs=gist.signs | {"thirst"})
    if not (sale := wares.on_sale(finder, words, gist)):
        return None
    return [agreements.settled(judge, guest, partial(_stand, finder.table, guest, *sale))]


def _treats(judge: Judge, deed: Deed) -> Steps:
    buying = deed.method == "buy"
    if deed.intent == "heal" and deed.first(Role.TO):  # `treat him to an apple`
        deed = with_gist(deed, judge.referents.finder.lang)
    if not (deed.gist.has("treat") or (buying and deed.first(Role.TO))):
        return None
    guests = [x for x in _named(judge, deed) if not judge.referents.world.is_(x, T.HOSTILE)]
    return treat(judge, guests[0], deed.gist, buying) if guests else None


def _names_a_belonging(judge: Judge, deed: Deed) -> bool:
    finder, world = judge.referents.finder, judge.referents.world
    things = (x for each in deed.phrases for x in finder.named_by(each.head))
    return any(HERO in world.holders(x) for x in things)


def _leaves_an_animal(judge: Judge, deed: Deed) -> Steps:
    finder, world = judge.referents.finder, judge.referents.world
    ours = [x for x in world.creatures() if world.is_(x, T.ANIMAL) and world.is_(x, T.COMPANION)]
    target = deed.first(Role.TARGET)
    if not ours or not target:
        return None
    if not (deed.gist.has("leaving") or with_gist(deed, finder.lang).gist.has("leaving")):
        return None
    beast = next((x for x in _named(judge, replace(deed, phrases=(target,))) if x in ours), None)
    rest = replace(deed, phrases=tuple(x for x in deed.phrases if x is not target))
    keeper = next((x for x in _named(judge, rest) if x in listeners.present(world)), None)
    if not beast or _names_a_belonging(judge, rest):
        return None  # `give the horse an apple`
    if keeper:
        left = partial(services.take_animal, finder.table, keeper, beast)
        return [agreements.settled(judge, keeper, left)]
    if deed.intent == "give" or world.is_(beast, T.RIDDEN):
        return None
    return [agreements.settled(judge, beast, partial(services.stay, finder.table, beast))]


def _collect(table: Table, pleased: bool) -> None:
    """Each onlooker gives only once."""
    world = table.world
    people = (x for x in listeners.present(world) if world.is_(x, T.PERSON))
    crowd = [x for x in people if not world.is_(x, T.COMPANION)]
    givers = [x for x in crowd if _TIPPED not in acquaintance.of(world, x).heard]
    givers = [x for x in givers if purses.of(table, x)]
    if not (pleased and givers):
        return table.say("busk.nobody" if not crowd else "busk.spent" if pleased else "busk.cold")
    before = purses.of(table, HERO)
    for giver in givers:
        purses.pay(table, giver, HERO, min(table.dice.pick("tips", _TIPS), purses.of(table, giver)))
        with acquaintance.changing(table, giver) as known:
            known.heard.append(_TIPPED)
    return table.say("busk.paid", coins=purses.named(purses.of(table, HERO) - before))


def _busks(judge: Judge, deed: Deed) -> Steps:
    if all(x.kind != "busking" for x in deed.manners):
        return None
    finder = judge.referents.finder
    held = (x for x in deed.phrases if finder.find(x, finder.world.at_hand(), loosely=True))
    played = tuple(x for x in held if x.role in (Role.TARGET, Role.TOOL))
    step = judge.step(replace(deed, phrases=played, aim=None))
    return [replace(step, then=partial(_collect, finder.table))]


def steps(judge: Judge, deed: Deed) -> Steps:
    return _busks(judge, deed) or _treats(judge, deed) or _leaves_an_animal(judge, deed)
