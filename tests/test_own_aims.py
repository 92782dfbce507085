"""Aims of trade, undertakings, partners, and lines that a challenge or a fight might mishear."""

import pytest
from conftest import holds
from pit import Pit

from sixrealms import Game

BOTH = pytest.mark.parametrize("rules", ["path", "zodiac"])


def play(game, *lines):
    return [game.step(line).text for line in lines][-1]


def village(*lines, **options):
    game = Game("wandering", seed=4, dev=True, **options)
    play(game, *lines)
    return game


def coins(game):
    world = game._campaign.table.world
    return sum(world.things[x].count for x in world.at_hand() if world.is_(x, "money"))


def name(game, role):
    return game._campaign.narrator.voice.noun(game._campaign.table.world.roles[role]).form("")


def undertaking(**options):
    game = village("I want to become a famous poet", "/go adviser-town", **options)
    assert "A challenge" in play(game, f"talk to {name(game, 'adviser')}")
    return game


@BOTH
def test_a_trader_profits_by_carrying_food_and_is_paid_off_by_sales(rules):
    game = village("my dream is to become a pedlar", rules=rules)
    before = coins(game)
    play(game, "buy 6 honey", "/go first-market")
    assert "widow" in play(game, "sell all my honey") and coins(game) > before
    play(game, "1")
    told = " ".join(play(game, f"sell my {x}") for x in ("rations", "sword", "armour", "knife"))
    assert "pays her debts" in told and "become a pedlar" not in play(game, "goals")


def test_a_dearth_gives_no_profit_on_the_spot():
    game = village("хочу стать торговцем", "/go first-market", lang="ru")
    before = coins(game)
    play(game, "купить мёд", "продать мёд")
    assert coins(game) < before


def test_an_undertaking_leaves_other_business_alone_and_names_its_gains():
    game = undertaking()
    for line in ("Faina, I wager two coins on a throw of the dice", "sell my knife"):
        assert "of 4" not in play(game, line)
    game.force_dice(6, 6, 6, 6)
    assert "you now have a plan" in play(game, "think")


def test_a_lost_undertaking_is_taken_up_with_the_same_adviser():
    game = undertaking()
    adviser = name(game, "adviser")
    assert adviser in play(game, "give up") and name(game, "adviser") == adviser
    assert "A challenge" in play(game, f"talk to {adviser}")
    play(game, "abandon my aim")
    assert holds(game, "here is not contested")


def test_a_partner_takes_no_fee_and_a_share_of_what_is_found():
    game = village("I want to become a trader", "/go first-market")
    before = coins(game)
    assert "A quarter" in play(game, "Faina, come with me for a quarter of the spoils")
    assert coins(game) == before
    play(game, "I want to get rich", "/go hoard-site.heart")
    play(game, "/set if it guards hoard then remove it")
    assert "share" in play(game, "take all the coins")
    assert "share" not in play(game, "drop 20 coins", "take all the coins")


def test_a_journey_proposed_to_a_companion_is_made():
    game = village("I want to become a trader", "/go first-market", "hire Faina")
    assert "leagues a day" in play(game, "Faina, let's return to Rowanby and have a rest")


def test_a_challenge_is_left_only_on_purpose(tmp_path):
    path = tmp_path / "scenario.yaml"
    path.write_text(
        "places: {shed: {exits: {north: yard}}, yard: {}}\n"
        "challenges: {job: {kind: forging}}\n"
        "acts: [{when: act is sing, do: start job}]\n"
    )
    game = Game(path, seed=1)
    assert "Do you go?" in play(game, "sing", "I stroll north a little, pretending to lose heart")
    assert "unfinished" in play(game, "no", "go north")


@BOTH
@pytest.mark.parametrize(
    "line",
    ["finish it", "For the king! I hit the wolf", "Вот тебе! Рублю волка", "dodge and stab it"],
)
def test_a_blow_is_struck_whatever_comes_with_it(rules, line):
    pit = Pit("sword", rules=rules, health=90)
    wolf = pit.foe("wolf")
    pit.type("look at the wolf")
    pit.type(line, 6, 5, 5, 4)
    assert pit.health(wolf) < 200


@BOTH
@pytest.mark.parametrize("line", ["has it got a weak point?", "где у него слабое место?"])
def test_asking_for_a_weak_spot_gives_the_clue_and_takes_no_turn(rules, line):
    pit = Pit("sword", rules=rules)
    pit.foe("wolf", "shelled")
    time = pit.world.time
    assert "underneath" in pit.type(line).text and pit.world.time == time
