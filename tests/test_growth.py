"""How a hero grows, what a hero can carry, and how a hero mends."""

import pytest
from conftest import run_json
from pit import Pit, applied, rolls

from sixrealms import Game
from sixrealms.rules.path.stats import Stats


def level_up(pit):
    pit.write(rises=5)
    wolf = pit.foe("wolf", health=1)
    pit.load({"damage/hero": [pit.score("strength"), 1, 1]})
    reply = pit.type("stab the wolf", 3, 3, 3)
    assert pit.is_(wolf, "dead")
    return reply


def test_a_pairs_die_raises_the_lower_of_its_two():
    pit = Pit()
    pit.write(agility=5, intellect=3)
    pit.foe("wolf")
    pit.type("feint at the wolf", 8)
    assert (pit.score("agility"), pit.score("intellect"), pit.sheet["rises"]) == (5, 4, 1)


def test_no_attribute_rises_past_twelve():
    pit = Pit("sword")
    pit.write(strength=12)
    level_up(pit)
    assert (pit.score("strength"), pit.sheet["level"]) == (12, 1)


@pytest.mark.parametrize(("shown", "gain"), [(1, 0), (12, 16)])
def test_a_level_rolls_changed_values_again_and_keeps_the_better(shown, gain):
    pit = Pit("sword")
    pit.write(constitution=7, health=20)
    pit.load({"hero/health": shown, "hero/speed": 8})
    assert "You reach level 2" in level_up(pit).text
    assert (pit.world.number("hero", "full-health"), pit.sheet["speed"]) == (30 + gain, 6)


def test_a_level_of_a_cliche_costs_a_hundred_times_itself():
    pit = Pit()
    pit.set("hero", experience=399)
    assert "costs 400" in pit.type("train fencer").text
    pit.set("hero", experience=450)
    pit.type("train fencer")
    assert (pit.sheet["cliches"]["combat"]["level"], pit.experience) == (4, 50)
    pit.type("undo")
    assert (pit.sheet["cliches"]["combat"]["level"], pit.experience) == (3, 450)


def test_once_play_goes_on_spending_waits_for_the_next_level():
    pit = Pit("sword")
    pit.set("hero", experience=2000)
    pit.type("train fencer")
    pit.type("cast a spell of light", 3, 3, 3)
    assert "at your next level" in pit.type("train fencer").text
    level_up(pit)
    assert "now level 5" in pit.type("train fencer").text


def test_a_specialisation_adds_a_die_and_a_cliche_holds_only_its_level_of_them():
    pit = Pit("sword")
    pit.set("hero", experience=1000)
    for ground in ("blades", "haggling", "threats"):
        pit.type(f"specialise in {ground}")
    assert "holds no more" in pit.type("specialise in command").text
    pit.foe("wolf")
    assert (pit.odds("stab the wolf")["dice"], pit.odds("punch the wolf")["dice"]) == ("4d6", "3d6")
    assert pit.experience == 700


def test_growth_can_be_asked_for_in_russian():
    pit = Pit(lang="ru")
    pit.set("hero", experience=1000)
    assert "уровня 4" in pit.type("развить боевое").text
    assert "клинки" in pit.type("специализация клинки").text
    assert pit.experience == 500


@pytest.mark.parametrize(
    ("rank", "pay"), [("minion", 10), ("common", 50), ("elite", 150), ("boss", 300)]
)
def test_a_foe_pays_by_rank(rank, pay):
    pit = Pit("sword")
    pit.foe("wolf", rank, health=1)
    pit.type("stab the wolf", 5, 5, 5)
    assert pit.experience == pay


def test_a_scene_pays_if_a_cliche_was_used_and_pacing_earns_nothing():
    pit = Pit()
    for line in ("north", "south"):
        pit.type(line)
    assert pit.experience == 0
    for line in ("cast a spell of light", "north", "south") * 2:
        pit.type(line, 5, 5, 5)
    assert pit.experience == 25


def test_the_same_number_twice_running_is_luck_once_a_level():
    pit = Pit()
    pit.foe("wolf")
    pit.load(blow=1)
    luck = []
    for face in (2, 3, 3, 3):
        pit.type("feint at the wolf", face)
        luck.append(pit.score("luck"))
    assert (luck, pit.score("fate")) == ([3, 3, 4, 4], 4)


def test_a_new_use_of_the_surroundings_earns_fantasy_once():
    pit = Pit("sword")
    pit.add("barrel")
    pit.foe("wolf")
    pit.load(blow=1)
    for _ in range(2):
        pit.type("stab the wolf from above off the barrel", 5, 5, 5)
        assert pit.score("fantasy") == 1


def test_a_fantasy_token_is_spent_for_a_decisive_plus():
    pit = Pit("sword")
    pit.foe("wolf")
    pit.write(fantasy=1)
    assert pit.odds("stab the wolf with fantasy")["modifier"] == 5
    pit.type("stab the wolf with fantasy", 2, 2, 2)
    assert (pit.score("fantasy"), pit.odds("stab the wolf with fantasy")["modifier"]) == (0, 0)


@pytest.mark.parametrize(
    ("realm", "faces", "surged"),
    [("being", (6, 6, 6), True), ("being", (6, 6, 5), False), ("madness", (6, 6, 5), True)],
)
def test_a_surge_takes_three_sixes_or_two_in_madness(realm, faces, surged):
    pit = Pit()
    pit.set("pit", realm)
    assert ("surge" in applied(pit.type("cast a spell of light", *faces))) == surged


def laden(loads):
    """A hero who is so many loads over, and half of one more."""
    pit = Pit("sword")
    coins = pit.give("coins", 1)
    each = pit.stats.weight(coins)
    pit.give("coins", int((12 * loads + 6 - pit.stats.burden()) / each))
    return pit


@pytest.mark.parametrize("loads", [0, 1, 2])
def test_each_further_load_is_minus_one_for_the_body_alone(loads):
    pit = laden(loads)
    pit.foe("wolf")
    assert pit.odds("stab the wolf")["bonus"] == -loads
    assert pit.odds("cast fire at the wolf")["bonus"] == 0


def test_three_loads_over_is_tiring_and_four_can_only_be_lifted():
    tired, stuck = laden(3), laden(4)
    tired.type("north")
    assert (tired.world.here, tired.is_("hero", "tired")) == ("lane", True)
    assert "not carry it" in stuck.type("north").text
    assert stuck.world.here == "pit"


@pytest.mark.parametrize("scenario", ["arena", "yard", "first-crossing"])
def test_a_ready_hero_starts_within_the_free_load(scenario):
    table = Game(scenario, seed=1)._campaign.table
    assert Stats(table.rules.tables, table.world).overload() == 0


def test_a_halt_heals_a_die_of_mettle_twice_a_day_and_a_night_heals_all():
    pit = Pit()
    pit.set("hero", health=1)
    pit.load(halt=7)
    healed = []
    for line in ("rest", "rest", "rest", "sleep"):
        pit.type(line)
        healed.append(pit.health())
    assert healed == [8, 15, 15, 30]


def test_treating_wounds_heals_a_die_and_one_a_raise_once_after_each_fight():
    pit = Pit("sword")
    pit.set("hero", health=16)
    pit.load(mending=2, blow=1)
    [roll] = rolls(pit.type("bandage my wounds", 4, 4, 3))
    assert (roll["difficulty"], roll["raises"], pit.health()) == (6, 1, 20)
    assert not rolls(pit.type("bandage my wounds"))
    pit.foe("wolf", health=1)
    pit.type("stab the wolf", 3, 3, 3)
    assert rolls(pit.type("bandage my wounds"))


def test_there_is_no_resting_in_a_fight():
    pit = Pit()
    pit.foe("wolf")
    assert pit.type("sleep").turn == 0


def test_generated_heroes_keep_to_the_rules():
    heroes = run_json("generate", "hero", "--seed", 1, "--count", 40)
    assert len({str(each) for each in heroes}) == 40
    for hero in heroes:
        own, pairs = hero["attributes"], hero["pairs"]
        six = ("strength", "charisma", "agility", "intellect", "constitution", "wisdom")
        assert all(1 <= own[name] <= 6 for name in six)
        assert (len(own), own["luck"], own["fantasy"], pairs["fate"]) == (8, 3, 0, 3)
        sums = {
            "valour": own["charisma"] + own[hero["key"]],
            "wit": own["agility"] + own["intellect"],
            "mettle": own["constitution"] + own["wisdom"],
        }
        assert all(pairs[name] == total + total % 2 for name, total in sums.items())
        assert hero["toughness"] == pairs["mettle"]
        spent = [50 * x["level"] * (x["level"] + 1) + x["experience"] for x in hero["cliches"]]
        assert spent == [50 * pairs["valour"] + 300, 50 * pairs["wit"], 50 * pairs["mettle"]]


def test_a_cliche_in_use_rolls_its_pair_for_rises_once_for_each_thing():
    pit = Pit()
    pit.foe("bandit", "fearless")
    pit.load(practice=5, blow=1)
    for _ in range(2):
        pit.type("taunt the bandit", 3, 4)
    assert (pit.score("constitution"), pit.score("wisdom"), pit.sheet["rises"]) == (6, 6, 2)


def test_a_roll_with_no_chance_teaches_nothing():
    pit = Pit()
    pit.foe("wolf", "boss")
    pit.load(practice=5, blow=1)
    reply = pit.type("threaten the wolf", 3, 4)
    assert "→ 0%" in reply.text
    assert pit.sheet["rises"] == 0
