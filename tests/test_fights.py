"""Wounds, dying, fear, nerve and company in a fight."""

import pytest
from conftest import events
from pit import Pit, applied, marked, rolls

from sixrealms import Game

MISS, HIT = (1, 1, 2), (3, 3, 3)


def mauled(**options):
    """A hero whom the next bite will fell."""
    pit = Pit("sword", "coins", **options)
    wolf = pit.foe("wolf")
    pit.set("hero", health=2)
    pit.load({f"blow/{wolf}": [4, 4], f"damage/{wolf}": 3})
    return pit, wolf


def test_a_strict_game_has_no_undo_and_no_gift_of_health():

    soft, strict = (Game("yard", seed=1, strict=x) for x in (False, True))
    health = [x._campaign.table.world.number("hero", "health") for x in (soft, strict)]
    assert health[0] - health[1] == 15
    taken = strict.step("take the axe")
    assert strict.step("undo").state == taken.state


def test_a_strict_save_stays_strict(tmp_path):

    with Game("yard", seed=1, strict=True, save=tmp_path / "a") as game:
        game.step("take the axe")
    with Game(save=tmp_path / "a") as game:
        assert "no undo" in game.step("undo").text


def test_the_third_step_of_dying_kills_a_strict_hero():
    pit, _ = mauled(strict=True)
    pit.load(dying=[9, 10, 19, 1, 5])
    reply = pit.type("stab the wolf", *MISS)
    assert (reply.ended, reply.text.count("no worse"), reply.text.count("toward")) == ("lost", 2, 2)


def test_a_twenty_wakes_the_dying_prone_at_one_health():
    pit, _ = mauled(strict=True)
    pit.load(dying=[9, 20], blow=1)
    assert pit.type("stab the wolf", *MISS).ended is None
    assert (pit.health(), pit.is_("hero", "prone"), pit.is_("hero", "dying")) == (1, True, False)
    assert pit.world.number("hero", "death-steps") == 1


def test_a_foe_warns_before_it_fells_the_hero_and_the_story_goes_on():
    pit, wolf = mauled()
    assert "could be your last" in pit.type("stab the wolf", *MISS).text
    assert pit.health() == 1
    pit.load({f"blow/{wolf}": [4, 4]})
    reply = pit.type("stab the wolf", *MISS)
    assert ("hero", "beaten") in marked(reply)
    assert (reply.ended, pit.health() > 15, pit.world.carried()) == (None, True, pit.gear[:1])


def test_a_wound_takes_the_last_used_specialisation_and_a_halt_brings_it_back():
    pit = Pit("sword")
    pit.write(special=["blades", "brawling"])
    wolf = pit.foe("wolf", strength=60)
    pit.load({f"blow/{wolf}": [4, 4], f"damage/{wolf}": [10, 1]}, recover=1)
    pit.type("punch the wolf", 1, 1, 1, 2)
    assert (pit.odds("punch the wolf")["dice"], pit.odds("stab the wolf")["dice"]) == ("3d6", "4d6")
    pit.set(wolf, "dead")
    pit.type("rest")
    assert pit.sheet["disabled"] == []


@pytest.mark.parametrize(("shown", "left"), [(4, 2), (5, 1)])
def test_a_maximum_on_the_constitution_die_restores_one_in_a_fight(shown, left):
    pit = Pit("sword")
    pit.write(special=["blades", "hafts"], disabled=["blades", "hafts"])
    pit.foe("wolf")
    pit.load(recover=shown, blow=1)
    pit.type("defend")
    assert len(pit.sheet["disabled"]) == left


def test_damage_is_two_exploding_dice_and_a_d6_a_raise():
    pit = Pit("sword")
    wolf = pit.foe("wolf")
    pit.load({"damage/hero": [4, 2, 8, 3, 6]})
    [roll] = rolls(pit.type("stab the wolf", 4, 4, 2))
    assert (roll["raises"], pit.health(wolf)) == (1, 200 - 23)


def test_block_is_two_and_the_level_and_the_shield_and_the_armour():
    pit = Pit("sword", "shield")
    pit.give("armour", worn=True)
    wolf = pit.foe("wolf")
    assert rolls(pit.type("stab the wolf"), wolf)[0]["difficulty"] == 2 + 3 + 1 + 2
    assert rolls(pit.type("defend"), wolf)[0]["difficulty"] == 2 + 3 + 1 + 2 + 2


@pytest.mark.parametrize(("health", "dead"), [(24, True), (26, False)])
def test_a_coup_de_grace_kills_if_it_reaches_half_of_full_health(health, dead):
    pit = Pit("sword")
    wolf = pit.foe("wolf", "helpless", "fearless", health=health)
    reply = pit.type("stab the wolf", 1, 2, 2)
    assert ("coup-de-grace" in applied(reply), pit.is_(wolf, "dead")) == (True, dead)


FEAR = {1: "adrenaline", 4: "adrenaline", 5: "dazed", 8: "dazed", 9: "ran", 12: "ran"}
FEAR |= {13: "fright", 16: "fright", 17: "phobia", 18: "phobia", 19: "scarred", 20: "scarred"}


@pytest.mark.parametrize("shown", FEAR)
def test_the_fear_table(shown):
    pit = Pit("sword")
    pit.foe("wolf", "dreadful")
    pit.load(valour=1, fear=shown)
    assert ("hero", FEAR[shown]) in marked(pit.type("stab the wolf", *MISS))
    assert pit.is_("hero", "dazed") == (5 <= shown <= 12 or shown >= 19)
    assert pit.score("charisma") == 4 - (shown >= 19)


def test_adrenaline_lasts_one_turn():
    pit = Pit("sword")
    pit.foe("wolf", "dreadful")
    pit.load(valour=1, fear=1, blow=1)
    bonuses = []
    for _ in range(2):
        pit.type("stab the wolf", *MISS)
        bonuses.append(pit.odds("stab the wolf")["bonus"])
    assert bonuses == [2, 0]


def test_the_dazed_lose_one_attack_but_can_still_defend():
    pit = Pit("sword")
    pit.foe("wolf", "dreadful")
    pit.load(valour=1, fear=5, save=1, blow=1)
    pit.type("stab the wolf", *MISS)
    assert events(pit.type("stab the wolf"), "impossible")
    assert "defend" in applied(pit.type("defend"))
    assert rolls(pit.type("stab the wolf"))


@pytest.mark.parametrize(("condition", "turns"), [("slowed", 1), ("blinded", 1), ("stunned", 2)])
def test_a_save_of_ten_ends_a_condition(condition, turns):
    pit = Pit()
    wolf = pit.foe("wolf", condition)
    pit.load(save=[9, 10], blow=1)
    for _ in range(2 * turns + 1):
        assert pit.is_(wolf, condition)
        pit.type("defend")
    assert not pit.is_(wolf, condition)


@pytest.mark.parametrize(
    ("kind", "traits", "nerve", "fate"),
    [
        ("bandit", [], 3, "yielded"),
        ("wolf", [], 3, "routed"),
        ("bandit", [], 4, "hostile"),
        ("bandit", ["fearless"], 1, "hostile"),
        ("bandit", ["boss"], 1, "hostile"),
    ],
)
def test_a_badly_hurt_foe_may_lose_heart(kind, traits, nerve, fate):
    pit = Pit("sword")
    foe = pit.foe(kind, *traits, health=5, full_health=100)
    pit.load(valour=nerve, blow=1)
    pit.type("stab the " + kind, *MISS)
    assert pit.is_(foe, fate)
    assert pit.experience == (0 if fate == "hostile" else 50)


def test_the_last_of_a_band_loses_heart():
    pit = Pit("sword")
    pit.foe("wolf", health=1)
    bandit = pit.foe("bandit", cell="2,5")
    pit.load(valour=1, blow=1)
    pit.type("defend")
    pit.type("stab the wolf", *HIT)
    assert pit.is_(bandit, "yielded")


def test_a_hurt_foe_yields_to_a_threat_and_gives_up_what_it_has():
    pit = Pit("sword")
    bandit = pit.foe("bandit", "hurt")
    pit.load(blow=1)
    pit.type("defend")
    pit.type("threaten the bandit", 5, 5)
    assert pit.is_(bandit, "yielded")
    assert "coins" in pit.type("search the bandit").text


def test_fleeing_draws_a_free_attack_and_ends_the_fight():
    pit = Pit()
    wolf = pit.foe("wolf", "hurt")  # a sound one would follow
    pit.load(blow=1)
    pit.type("defend")
    reply = pit.type("flee north", 5, 5, 5)
    assert (len(rolls(reply, wolf)), pit.world.here, pit.world.fact("fight")) == (1, "lane", None)


@pytest.mark.parametrize("gear", [("sword",), ("pistol", "pistol-rounds")])
def test_a_lopsided_fight_is_settled_in_one_line(gear):
    pit = Pit(*gear)
    rats = [pit.add("rat", "hostile") for _ in range(2)]
    reply = pit.type("finish the fight")
    assert "It is over in" in reply.text
    assert not any(pit.is_(rat, "hostile") for rat in rats)
    assert (len(reply.text.splitlines()) < 8, pit.experience) == (True, 20)


def test_a_close_fight_is_not():
    pit = Pit("sword")
    pit.foe("wolf", "boss")
    reply = pit.type("finish the fight")
    assert ("too close" in reply.text, reply.turn) == (True, 0)


def company(lang="en"):
    pit = Pit("sword", lang=lang)
    friend = pit.add("knight", "companion", cell="1,5", health=30, full_health=30)
    near, far = pit.foe("wolf", cell="2,4"), pit.foe("bandit", "waiting", cell="6,7")
    pit.load(blow=[1] * 2, damage=1)
    return pit, friend, near, far


def test_a_companion_fights_unasked_and_follows():
    pit, friend, wolf, bandit = company()
    assert rolls(pit.type("stab the wolf"), friend)
    for foe in (wolf, bandit):
        pit.set(foe, "dead")
    pit.type("north")
    assert pit.world.place_of(friend) == "lane"


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("knight, attack the bandit", "hunts"),
        ("tell the knight to kill the bandit", "hunts"),
        ("knight, guard me", "shielding"),
        ("knight, protect me!", "shielding"),
        ("order the knight to fall back", "hanging-back"),
        ("knight, wait here", "waiting"),
        ("knight, heal me", "tends"),
        ("рыцарь, атакуй разбойника", "hunts"),
        ("приказываю рыцарю убить разбойника", "hunts"),
        ("рыцарь, прикрой меня", "shielding"),
        ("рыцарь, отступай", "hanging-back"),
        ("рыцарь, жди здесь", "waiting"),
        ("рыцарь, перевяжи меня", "tends"),
    ],
)
def test_an_order_is_taken_and_costs_no_time(line, state):
    pit, friend, _, bandit = company()
    pit.type(line)
    state = {"hunts": f"hunts:{bandit}", "tends": "tends:hero"}.get(state, state)
    assert (pit.is_(friend, state), pit.world.time) == (True, 0)


def test_a_companion_tends_a_dying_hero():
    pit, wolf = mauled(strict=True)
    friend = pit.add("knight", "companion", cell="1,5")
    pit.load({f"wit/{friend}": 6}, dying=10, blow=1)
    pit.type("stab the wolf", *MISS)
    assert (pit.health() > 0, pit.is_(wolf, "hostile")) == (True, True)


def test_the_map_is_drawn_and_told():
    pit = Pit()
    pit.foe("wolf", cell="6,4")
    pit.add("pillar", cell="1,1")
    reply = pit.type("map")
    rows = [line.text.split() for line in reply.lines if line.drawn]
    assert (rows[4][1], rows[4][6], rows[1][1], len(rows[0])) == ("@", "A", "#", 14)
    assert "@" not in reply.text
    assert "The wolf is 5 cells east" in reply.text
    assert "The pillar is 3 cells north" in reply.text
    assert reply.turn == 0


@pytest.mark.parametrize(
    ("line", "cell"),
    [("move 3 cells north", "1,1"), ("иду на две клетки на восток", "3,4"), ("step east", "2,4")],
)
def test_a_move_by_cells_stays_on_the_field(line, cell):
    pit = Pit()
    pit.foe("wolf", "inert", cell="9,8")
    pit.type(line)
    assert (pit.world.here, pit.world.value("hero", "cell")) == ("pit", cell)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("stab the bandit", 1),
        ("attack", 1),
        ("stab the first bandit", 0),
        ("attack the third", 2),
        ("stab the farthest bandit", 2),
        ("stab the wounded one", 0),
        ("бью третьего разбойника", 2),
        ("добиваю раненого", 0),
        ("бросаюсь на дальнего разбойника", 2),
    ],
)
def test_like_foes_are_told_apart_without_a_question(line, meant):
    pit = Pit("sword")
    bandits = [pit.foe("bandit", "inert", cell=cell) for cell in ("4,4", "2,4", "6,4")]
    pit.set(bandits[0], "hurt")
    pit.type("wait")
    pit.type(line, *HIT)
    assert [each for each in bandits if pit.health(each) < 200] == [bandits[meant]]


def test_a_foes_turn_is_one_paragraph_with_its_roll_inside():
    pit = Pit("sword")
    pit.foe("wolf", cell="5,4")
    pit.load(blow=1)
    turn = pit.type("defend").text.splitlines()[-1]
    assert turn.startswith("The wolf closes on you.") and turn.endswith("(2 against 7).")


def test_a_line_stops_when_the_hero_is_beaten():
    pit, wolf = mauled()
    pit.set(wolf, "warning")
    pit.type("back away and conjure a light", 5, 5, 5)
    assert not pit.is_("hero", "glowing")


@pytest.mark.parametrize("kind", ["wolf", "archer"])
def test_a_foe_can_be_cut_down_as_it_moves_off(kind):
    pit = Pit("sword")
    friend = pit.add("knight", "companion", "waiting", cell="9,8")
    foe = pit.foe(kind, "fearless", f"hunts:{friend}", health=1)
    pit.load({"blow/hero": 6})
    pit.type("defend")
    assert pit.is_(foe, "dead")
