"""The worked examples of the tabletop rules, each played on the real engine."""

import pytest
from pit import Pit, rolls
from test_monsters import shown

from sixrealms.gm.things import monsters
from sixrealms.rules.path import growth


@pytest.mark.parametrize(("faces", "raises"), [((4, 4, 3), 1), ((4, 4, 4), 2)])
def test_against_four_an_eleven_is_one_raise_and_a_twelve_two(faces, raises):
    [roll] = rolls(Pit().type("cast a spell of light", *faces))
    assert (roll["difficulty"], roll["total"], roll["raises"]) == (4, sum(faces), raises)


@pytest.mark.parametrize(
    ("face", "said"), [(1, "it goes badly"), (2, "of some use"), (3, "it is a gift")]
)
def test_with_fate_three_each_face_has_its_band(face, said):
    pit = Pit()
    pit.load({"surge/fate": face})
    assert pit.score("fate") == 3
    assert said in pit.type("cast a spell of light", 6, 6, 6).text


@pytest.mark.parametrize("fate", [0, 1])
def test_with_fate_under_two_a_surge_is_always_harmful(fate):
    assert growth.BANDS[growth.band(1, fate)] == "harmful"


def test_strength_eight_carries_twenty_four_kilograms():
    pit = Pit()
    pit.write(strength=8)
    assert "load 0 of 24 kg" in pit.type("sheet").text
    assert [pit.stats.overload(kg) for kg in (24, 24.1, 48, 48.1)] == [0, 1, 1, 2]


def test_two_rises_from_a_crossbow_and_four_from_a_sword_make_a_level():
    pit = Pit("sword", "crossbow", "bolts")
    foe = pit.foe("bandit", "fearless", health=900, cell="6,4")
    pit.set(foe, "waiting")
    pit.load(blow=1)
    for line in ["shoot the bandit with the crossbow"] * 2 + ["stab the bandit with the sword"] * 4:
        assert pit.sheet["level"] == 1
        best = pit.score("agility" if "shoot" in line else "strength")
        pit.load({"damage/hero": [best, 1, 1, 1, 1]})
        pit.type(line, 4, 4, 3)
        while "shoot" in line and pit.world.number(pit.gear[1], "fired"):
            pit.type("reload")
    assert (pit.score("agility"), pit.score("strength")) == (6, 8)
    assert (pit.sheet["level"], pit.sheet["perks"], pit.sheet["rises"]) == (2, 1, 0)


@pytest.mark.parametrize(
    ("faces", "result", "paid"),
    [([20, 1, 20, 20, 1, 20, 20, 20], "won", 150), ([20] * 5 + [1] * 3, "lost", 0)],
)
def test_the_temple_takes_six_successes_before_three_failures(faces, result, paid):
    pit = Pit()
    assert "6 successes before 3 failures" in pit.type("east").text
    for face in faces:
        assert pit.is_("temple", "active")
        pit.type("search for tracks", face, face, face)
    assert (pit.is_("temple", result), pit.experience) == (True, paid)


def test_a_monster_of_11_6_9_6_8_is_strong_and_not_graceful():
    pit = Pit()
    numbers = dict(zip(monsters.ROLLS, (11, 6, 9, 6, 8), strict=True))
    pit.table.dice.loaded["monster"] = [5, 6, 3, 3, 4, 5, 3, 3, 4, 4]
    beast = pit.add("monster")
    assert {name: pit.world.number(beast, name) for name in numbers} == numbers
    much, little = (True, False), (False, True)
    seen = shown(pit.type("examine the monster").text, "en")
    assert list(seen.values()) == [much, little, much, little, much]


@pytest.mark.parametrize(("damage", "lost"), [(10, 0), (11, 1), (19, 1), (20, 2)])
def test_wounds_with_health_30_and_toughness_10(damage, lost):
    pit = Pit("sword", strict=True)
    pit.write(special=["blades", "hafts", "brawling"])
    wolf = pit.foe("wolf", strength=60)
    pit.load({f"blow/{wolf}": [4, 4], f"damage/{wolf}": [damage - 1, 1]}, recover=1)
    assert (pit.health(), pit.stats.toughness("hero")) == (30, 10)
    pit.type("stab the wolf", 1, 1, 1, 1)
    assert (pit.health(), len(pit.sheet["disabled"])) == (30 - damage, lost)


def test_armies_of_1000_and_600_have_10_and_6_tokens():
    pit = Pit()
    pit.battle("thousand")
    assert "10 tokens to the enemy's 6" in pit.type("look").text


def test_mixed_troops_are_converted_first():
    pit = Pit()
    pit.battle("even")
    assert "10 tokens to the enemy's 10" in pit.type("look").text


def test_a_hero_with_5_tokens_against_8_is_at_minus_3():
    pit = Pit("sword")
    pit.battle("even", ours=5, theirs=8)
    assert pit.odds("I attack with my sword")["bonus"] == -3


@pytest.mark.parametrize(
    ("battle", "left", "said"),
    [
        ("even", 6, "you 40%: knights 40 of 100, peasants 280 of 700"),
        ("uphill", 2, "you 75%: foot 600 of 800"),
    ],
)
def test_losses_are_the_share_of_tokens_gone(battle, left, said):
    pit = Pit()
    pit.battle(battle, ours=left)
    pit.load({"battle/returns": 1})
    assert said in pit.type("we retreat").text
