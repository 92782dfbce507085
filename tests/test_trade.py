"""Shops, haggling, repair and loot."""

import pytest
from pit import Pit, rolls

from sixrealms.gm.talk import shops
from sixrealms.judge.attempt import Attempt


def shop(*gear, coins=5000, lang="en"):
    pit = Pit(*gear, lang=lang)
    pit.give("coins", coins)
    return pit, pit.add("smith")


def purse(pit):
    return shops.purse(pit.table)


def cost(pit, line):
    before = purse(pit)
    pit.type(line)
    return before - purse(pit)


@pytest.mark.parametrize(
    ("lang", "wares", "buy", "sell"),
    [
        ("en", "wares", "buy a sword", "sell the sword"),
        ("ru", "товары", "покупаю меч", "продаю меч"),
    ],
)
def test_a_thing_costs_its_listed_price_and_sells_for_half(lang, wares, buy, sell):
    pit, _ = shop(lang=lang)
    listed, price = pit.type(wares).text, cost(pit, buy)
    assert f"sword {price}" in listed or f"меч — {price}" in listed
    assert (price > 0, -cost(pit, sell)) == (True, price // 2)


def test_nothing_is_sold_on_credit():
    pit, _ = shop(coins=1)
    assert cost(pit, "buy a sword") == 0
    assert len(pit.world.carried()) == 1


@pytest.mark.parametrize(("faces", "share"), [((1, 1), 1.2), ((4, 4), 0.85), ((6, 5), 0.7)])
def test_haggling_moves_prices_once(faces, share):
    pit, _ = shop()
    usual = cost(pit, "buy a sword")
    pit.type("haggle with the smith", *faces)
    assert cost(pit, "buy a sword") == pytest.approx(usual * share, abs=1)
    assert not rolls(pit.type("haggle with the smith"))


@pytest.mark.parametrize("standing", [[], ["bargained"], ["outbargained"], ["insulted"]])
def test_no_buying_and_selling_makes_money(standing):
    """Not even for a hero with every perk, who sells a thing's contents one by one."""
    pit = Pit()
    table, world = pit.table, pit.world
    pit.set("hero", *table.content.perks)
    seller = pit.add("merchant", "timeless", "sells:item", *standing)
    coins = pit.give("coins", 1_000_000)
    for kind in shops.stock(table, seller):
        before = purse(pit)
        shops.buy(table, seller, Attempt("trade", "buy", kinds=(kind,)))
        bought = [x for x in world.around() if "hero" in world.holders(x) and x != coins]
        for thing in sorted(bought, reverse=True):
            shops.sell(table, seller, thing)
        assert bought and purse(pit) <= before, kind
        for thing in bought:
            table.use_up(thing, 10**6)
        table.take_events()


@pytest.mark.parametrize("line", ["ask the smith to repair my sword", "прошу кузнеца починить меч"])
def test_a_smith_mends_for_a_quarter_of_the_price(line):
    pit, _ = shop("sword")
    pit.set(pit.gear[0], "broken", wear=40)
    paid = cost(pit, line)
    assert not pit.world.tags(pit.gear[0]) & {"broken", "wear"}
    assert paid == pytest.approx(cost(pit, "buy a sword") / 4, abs=1)


def test_a_weapon_wears_out():
    pit = Pit("sword")
    pit.foe("wolf")
    pit.set(pit.gear[0], wear=pit.stats.gear(pit.gear[0]).durability - 1)
    pit.type("stab the wolf", 1, 1, 1)
    assert not pit.is_(pit.gear[0], "broken")
    pit.type("stab the wolf", 3, 3, 3)
    assert pit.is_(pit.gear[0], "broken")


@pytest.mark.parametrize("line", ["search the bandit", "loot the body", "обыскиваю труп"])
def test_the_fallen_are_looted_once(line):
    pit = Pit("sword")
    bandit = pit.foe("bandit", health=1)
    axe = pit.give("axe", to=bandit)
    pit.type("stab the bandit", 5, 5, 5)
    assert cost(pit, line) < 0
    assert pit.world.things[axe].holder == "pit"
    assert cost(pit, line) == 0
