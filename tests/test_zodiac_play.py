"""The Zodiac rules in play: turns, trance, the edge of death, growth and theatre."""

import re
from contextlib import ExitStack

import pytest
from conftest import events, holds
from zodiac import applied, fixed, game, number, sheet

from sixrealms import Game

# The hero goes first and doesn't synchronise; foes make plain attacks, hold firm and roll 2.
DICE = {"order/hero": 6, "order": 1, "synchronisation": 4, "technique": 20, "nerve": 6, "damage": 2}
PIT = """
hero: {{has: [{has}], wears: [{wears}], sheets: {{zodiac: {{{sheet}}}}}}}
places: {{pit: {{is: [visited]}}}}
things:
  wolf: {{in: pit, at: [{x}, 5], is: [{mood}],
    values: {{strength: 7, agility: 7, wisdom: 12{health}}}}}
{more}
"""


@pytest.fixture
def pit(write):
    """A wolf with d4 for an attack. The hero stands at x = 2."""
    with ExitStack() as stack:

        def pit(
            has="sword",
            wears="",
            sheet="sign: virgo",
            x=3,
            health=50,
            more="",
            mood="hostile",
            dice=(),
            **options,
        ):
            values = f", health: {health}, full-health: {health}"
            text = PIT.format(
                has=has, wears=wears, sheet=sheet, x=x, health=values, more=more, mood=mood
            )
            kinds = [x.strip() for x in f"{has},{wears}".split(",") if x.strip()]
            played = game(write(text + "".join(f"  {x}: {{}}\n" for x in kinds)), **options)
            stack.enter_context(
                fixed(played, dict(dice) | {x: n for x, n in DICE.items() if x not in dict(dice)})
            )
            return played

        yield pit


def test_an_attack_and_three_cells_fill_a_turn(pit):
    assert "You move 3 cells. You" in pit(x=6).step("attack the wolf").text
    assert "can't get at the wolf this turn" in pit(x=7).step("attack the wolf").text


def test_one_combat_action_and_no_moving_after_it(pit):
    assert "had this turn's combat action" in pit().step("attack the wolf twice").text
    assert "no moving after" in pit().step("use Blinding Cut on the wolf and run north").text


def test_a_kick_is_no_combat_action_and_identifying_shows_the_numbers(pit):
    played = pit()
    played.step("kick the wolf, then strike the wolf with the sword")
    assert number(played, "health", "wolf") <= 50 - 2
    assert re.search(
        r"level 1, a beast, \w+, Health \d+/50, Speed 3", played.step("identify the wolf").text
    )
    assert [each["kind"] for each in sheet(played)["summons"]] == ["wolf"]


def test_synchronising_gives_an_extra_turn_of_five_points(pit):
    played = pit(dice={"synchronisation": 3})
    assert "5 Action Points" in played.step("attack the wolf").text.splitlines()[-1]
    assert number(played, "health") == 10


def test_a_turn_can_be_put_off(pit):
    played = pit()
    assert "You lose 2 Health" in played.step("delay").text
    played.step("attack the wolf")
    assert number(played, "health") == 8  # the wolf has had its turn of this round


def test_a_critical_in_play_but_not_between_people(pit):
    assert (
        "d4+2 = 8"
        in pit("axe", dice={"damage/hero": 1, "critical": 3}).step("attack the wolf").text
    )
    duel = pit(mood="calm", more="  bandit: {in: pit, at: [2, 4]}", dice={"damage/hero": 1})
    assert "critical" not in applied(duel.step("attack the bandit"))


def test_a_bow_has_a_dead_zone_and_a_spear_hits_two_cells(pit):
    assert "You move 3 cells" in pit("bow").step("shoot the wolf").text
    both = pit("spear", more="  bear: {in: pit, at: [4, 5], is: [hostile]}")
    assert "It catches the bear" in both.step("attack the wolf").text


def test_a_pistol_spreads_and_an_orb_strikes_beside_a_friend(pit):
    pistol = pit("wheellock", x=9, health=1, more="  bear: {in: pit, at: [10, 5], is: [hostile]}")
    assert "It catches the bear. 1 damage (1 supernatural)" in pistol.step("shoot the wolf").text
    orb = pit("orb", x=10, more="  hunter: {in: pit, at: [9, 5], is: [companion]}")
    assert "You move" not in orb.step("attack the wolf").text
    assert number(orb, "health", "wolf") < 50


def test_a_combined_action_draws_a_counter_attack(pit):
    played = pit("ember-sword", "granite-shield")
    reply = played.step("use Stone Skin and Ember Cut on the wolf")
    assert {"stone-skin", "ember-cut", "combined-action", "counter-attack"} <= set(applied(reply))


def test_points_are_banked_for_a_time_technique(pit):
    played = pit("bow", x=14)
    assert "7 Action Points, and you have 6" in played.step("use Pinning Shots").text
    assert "2 banked" in played.step("wait").text
    assert "pinning-shots" in applied(played.step("use Pinning Shots"))


def test_gloves_answer_a_hit(pit):
    assert "dark-retort" in applied(pit("gloves").step("attack the wolf"))


def test_changing_weapon_takes_the_turn_and_two_soul(pit):
    played = pit("sword, axe")
    played.step("attack the wolf")
    assert "6 Action Points and 2 Soul" in played.step("wield the sword").text
    assert "you have 0" in played.step("attack the wolf").text
    assert number(played, "soul") == 8


def test_a_medium_may_let_blows_through(pit):
    played = pit(wears="robe", sheet="sign: virgo, blood: 4", dice={"synchronisation": 2})
    assert "You lose 1 Health and 1 Soul" in played.step("wait").text
    played.step("stop blocking")
    assert "You lose 2 Health (" in played.step("wait").text


def test_trance_holds_health_at_1_and_frees_techniques(pit):
    played = pit(wears="robe")
    played._campaign.table.mark("hero", "soul", 1)
    played._campaign.table.mark("hero", "health", 2)
    assert "trance" in applied(played.step("wait"))
    assert "counter-attack" in applied(played.step("use Blinding Cut on the wolf"))
    assert "d4+1 = 3" in played.step("attack the wolf").text
    assert (number(played, "health"), number(played, "soul")) == (1, 0)


def test_positive_rhesus_rages_and_faints_after_winning(pit):
    played = pit(health=5)
    played._campaign.table.mark("hero", "health", 2)
    text = played.step("wait").text
    assert "Rage takes you" in text and "bonuses +3" in text and "You faint" in text
    assert number(played, "health") == 1


@pytest.mark.parametrize(("strict", "ended"), [(False, None), (True, "lost")])
def test_negative_rhesus_panics_and_defeat_leads_on_unless_strict(pit, strict, ended):
    played = pit(sheet="sign: virgo, rhesus: negative", strict=strict, dice={"damage": 4})
    played._campaign.table.mark("hero", "health", 2)
    reply = played.step("wait")
    assert "Panic takes you" in reply.text and "You run" in reply.text and reply.ended == ended
    assert strict or number(played, "health") > 0


def test_a_lost_aura_costs_five_points(pit):
    played = pit()
    played._campaign.table.mark("hero", "eclipsed")
    assert "you have 1" in played.step("restore my aura and attack the wolf").text
    assert not holds(played, "hero is eclipsed")


def test_a_borrowed_speciality_is_a_special_check_and_a_failure_spends_its_use(pit):
    played = pit(sheet="sign: scorpio, skills: {libra: 3}", faces=[1])
    assert "special check on Libra" in played.step("steal spheres from the wolf").text
    assert "used up Thief" in played.step("steal spheres from the wolf").text
    lucky = pit(sheet="sign: scorpio, skills: {libra: 3}", faces=[6])
    assert "You lift 3" in lucky.step("steal spheres from the wolf").text


def test_units_teach_a_swords_ability_and_a_vestments_passive(pit):
    played = pit("sword, sabre", "vestment-of-decay", health=1)
    table = played._campaign.table
    table.mark(table.rules._stats(table.world).weapon(), "units", 18)
    table.mark("vestment-of-decay", "units", 68)
    played.step("attack the wolf")
    assert (sheet(played)["known"], sheet(played)["slots"]) == (
        ["blinding-cut", "slow-decay"],
        ["slow-decay"],
    )
    played.step("wield the sabre")
    played.step("take off the vestment")
    assert "Techniques: Blinding Cut, Slow Decay" in played.step("sheet").text


def test_aspect_changes_at_midnight_and_sleeplessness_tells(pit):
    played = pit(mood="dead")
    played.step("aspect soul")
    assert sheet(played)["aspect"] == "life"
    played._campaign.table.owed_ticks = 14_400
    text = played.step("wait").text
    assert sheet(played)["aspect"] == "soul" and "A night without sleep" in text
    assert "Body 1" in played.step("sheet").text
    played.step("sleep")
    assert "Body 3" in played.step("sheet").text


def test_experience_buys_levels():
    played = game()
    played.step("touch the orrery")
    assert "Health rises to 4. Experience left: 1700." in played.step("train health").text
    played.step("train body")
    assert (number(played, "full-health"), number(played, "mana")) == (18, 6)
    assert "costs 850" not in played.step("train leo").text
    assert "costs 950" in played.step("train leo").text


def test_helpers_groups_and_everyday_acts(write):
    stage = """
        hero: {sheets: {zodiac: {covers: [climbing]}}}
        places: [room, far]
        things:
          wall: {in: room, leads: far, difficulty: {climbing: hard}}
          fence: {kind: wall, name: fence, in: room, leads: far, difficulty: {climbing: fair}}
          hunter: {in: room, is: [companion, of-aries]}
          smith: {in: room, is: [companion, of-leo]}
    """
    helped, group, easy = (game(write(stage)) for _ in range(3))
    assert "helps +1" in helped.step("odds climb the wall").text
    assert re.search(r"In order: .+, .+, .+\.", group.step("we climb the wall together").text)
    reply = easy.step("climb the fence")
    assert "No roll" in reply.text and not events(reply, "rolled") and holds(easy, "hero is in far")


def test_a_signature_act_has_its_uses_and_a_failure_must_wait():
    played = game("yard", faces=[1])
    played.step("climb the wall")
    assert "only just failed" in played.step("climb the wall").text
    played.step("fix signature climbing daily")
    assert played.step("climb the wall as my signature act").ended == "won"


def test_a_fight_survives_a_save_and_an_undo(tmp_path):
    with game(save=tmp_path / "a.sqlite") as played:
        played.step("summon a bear")
        first = played.step("use Blinding Cut on the bear")
    with Game(save=tmp_path / "a.sqlite") as played:
        assert played.opening.state == first.state
        played.step("undo")
        assert played.step("use Blinding Cut on the bear").state == first.state


def test_nothing_of_the_path_shows():
    played = game()
    lines = "help;sheet;perks;specialise;train;cast a fireball;summon a boss;bestiary;defend;aim"
    text = " ".join(played.step(line).text for line in lines.split(";"))
    assert not re.search("[Cc]lich|Fantasy|Block|Toughness|perk", text)
