"""Mass battles, from the first token to the count of the dead."""

import pytest
from pit import Pit, rolls


def battle(name="even", *gear, **tokens):
    pit = Pit("sword", *gear, health=100)
    pit.battle(name, **tokens)
    pit.load({f"battle/{name}": 1, "battle/harm": 1, "battle/returns": 1}, morale=20)
    return pit


def tokens(pit, name="even"):
    return tuple(pit.world.number(name, side) for side in ("ours", "theirs"))


@pytest.mark.parametrize(
    ("faces", "harm", "help"),
    [((1, 1, 1), 4, 0), ((1, 1, 2), 3, 1), ((3, 3, 2), 2, 2), ((4, 4, 4), 0, 2)],
)
def test_the_heros_part_costs_health_and_helps_the_army(faces, harm, help):
    pit = battle()
    before = pit.odds("we hold the line")["bonus"]
    pit.type("I attack with my sword", *faces)
    assert (100 - pit.health(), pit.odds("we hold the line")["bonus"] - before) == (harm, help)


def test_the_hero_has_one_part_a_round():
    pit = battle()
    pit.type("I attack with my sword", 1, 1, 1)
    assert not rolls(pit.type("I attack with my sword"))


def test_lead_support_and_ground_add_up():
    assert battle("thousand").odds("we hold the line")["bonus"] == 4
    assert battle("uphill").odds("we hold the line")["bonus"] == 2 - 3


def test_a_veteran_adds_one_for_each_rank():
    pit = battle()
    pit.write(level=9)
    assert pit.odds("I attack with my sword")["bonus"] == 2


def test_the_plan_is_judged():
    pit = battle("uphill")
    pit.add("reeds")
    plans = ("we lay an ambush in the reeds", "we hold the line", "we charge")
    assert [pit.odds(plan)["modifier"] for plan in plans] == [5, 0, -5]


@pytest.mark.parametrize("line", ["we hold the line while I attack", "мы держим строй, а я рублю"])
def test_a_success_and_each_raise_cost_a_token(line):
    pit = battle()
    pit.load({"battle/even": [4, 4]})
    pit.type(line, 1, 1, 2, 6, 5)
    assert tokens(pit) == (10 - 2, 10 - 3)


def test_a_round_spends_3d6_shots():
    pit = battle("even", "bow")
    arrows = pit.give("arrows", 20)
    pit.load({"battle/shots": 4})
    pit.type("we hold the line while I shoot")
    assert pit.world.things[arrows].count == 8


def test_an_archer_with_no_arrows_is_told_so():
    reply = battle("even", "bow").type("I shoot")
    assert ("ammunition" in reply.text, reply.turn) == (True, 0)


def test_failed_morale_leaves_one_last_round():
    pit = battle()
    pit.load(morale=4)
    assert "enemy wavers" in pit.type("we hold the line", 2, 2).text
    assert "The day is yours" in pit.type("we hold the line", 1, 1).text
    assert pit.is_("even", "won")


def test_morale_of_one_or_less_is_a_rout():
    pit = battle()
    pit.load(morale=2)
    assert "breaks and runs" in pit.type("we hold the line", 2, 2).text


def test_the_fearless_and_the_fortified_add_two_each():
    pit = battle("uphill")
    pit.load(morale=1)
    reply = pit.type("we hold the line", 2, 3)
    assert rolls(reply, "uphill")[1]["total"] == 1 + 4 - 1


@pytest.mark.parametrize(
    ("theirs", "morale", "left"), [(1, 20, (8 + 2, 3)), (5, 1, (8 + 2, 4 + 1))], ids=["won", "rout"]
)
def test_lost_tokens_return_by_how_it_ended(theirs, morale, left):
    pit = battle(ours=8, theirs=theirs)
    pit.load({"battle/returns": [4, 5, 6, 5, 4, 3, 2, 1, 5, 1, 1, 1]}, morale=morale)
    pit.type("we hold the line", 1, 1)
    assert tokens(pit) == left


@pytest.mark.parametrize("seed", range(8))
def test_a_battle_left_to_the_dice_comes_to_an_end(seed):
    pit = Pit("sword", seed=seed)
    pit.battle("uphill")
    for _ in range(20):
        if pit.world.related("pit", "wages"):
            pit.type("we hold the line while I attack")
    assert pit.is_("uphill", "won") != pit.is_("uphill", "lost")


def test_a_general_with_no_chance_still_fights_the_battle_out():
    pit = Pit("sword", rules="zodiac")
    pit.battle("uphill")
    pit.write(scores=pit.sheet["scores"] | {"mind": -9})
    assert pit.game.preview("we hold the line").chance == 0
    for _ in range(10):
        if pit.world.related("pit", "wages"):
            pit.type("we hold the line")
    assert pit.is_("uphill", "lost")
