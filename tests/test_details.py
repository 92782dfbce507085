"""What the player writes decides the roll: needs, preparations, appeals, clues and stakes."""

import subprocess
import sys

import pytest
from conftest import ROOT

from sixrealms import Game, GameError

JUDGING = ROOT / "corpus" / "judging"
CLIMB = "I climb the wall"
PLEA = "I persuade the warden to open the gate"


def quay(rules="path", lang="en"):
    return Game(JUDGING / "quay.yaml", seed=1, rules=rules, lang=lang, dev=True)


def worth(game, line):
    preview = game.preview(line)
    assert preview.ruling == "roll", preview
    return sum(factor.weight for factor in preview.factors)


def reasons(game, line):
    return " / ".join(factor.reason for factor in game.preview(line).factors)


def rolls(reply):
    return [x for x in reply.events if x["type"] == "rolled" and x["by"] == "hero"]


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_the_judging_corpus_keeps_its_score(rules):
    command = [sys.executable, ROOT / "tools" / "score_judging.py", "--rules", rules]
    done = subprocess.run([*command, "--at-least", "90"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_scorer_refuses_a_scene_that_is_not_there(tmp_path):
    command = [sys.executable, ROOT / "tools" / "score_judging.py", tmp_path / "nowhere"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("rules", "modifier"), [("path", 5), ("zodiac", 2)])
@pytest.mark.parametrize(
    "line",
    [
        "I dust my palms with sand, take a run-up and climb the wall",
        "Натираю руки песком и с разбегу лезу на стену",
    ],
)
def test_two_needs_met_turn_the_tally(rules, modifier, line):
    game = quay(rules)
    assert game.preview(CLIMB).modifier == 0
    assert game.preview(line).modifier == modifier


def test_a_need_counts_once_however_it_is_met():
    game = quay()
    twice = "I rub sand on my hands, take off my boots and climb the wall"
    assert worth(game, twice) == worth(game, CLIMB) + 1


def test_a_pose_is_no_deed_and_no_second_roll():
    game = quay()
    game.force_all_dice(6)
    reply = game.step("I brace my foot against the barrel and shove the warden")
    assert len(rolls(reply)) == 1
    assert "firm footing" in reply.text
    assert not game.holds("hero is hidden")


def test_a_preparation_that_is_a_deed_is_done():
    game = quay()
    assert "less light" in game.step("I put out the torch and sneak past the warden").text
    assert not game.holds("torch is burning")


def test_an_earlier_line_prepares_one_roll():
    game = quay()
    bare = worth(game, "I sneak past the warden")
    game.step("I put out the torch")
    assert worth(game, "I sneak past the warden") == bare + 1
    assert worth(game, CLIMB) == worth(quay(), CLIMB)
    game.step("I sneak past the warden")
    assert "less light" not in reasons(game, "I sneak past the warden")


def test_nobody_falls_for_a_ploy_twice():
    game, line = quay(), "I bump into Dessa and steal her necklace"
    assert "a distraction" in reasons(game, line)
    game.force_all_dice(1)
    game.step(line)
    assert "won't fall for that twice" in reasons(game, line)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"{CLIMB}, using the cart, the barrel and the sand", "a list of things"),
        (f"{CLIMB}, thinking of the cart", "thinking of a thing"),
        (f"{CLIMB} under the bell", "the bell does nothing for this"),
        ("I sneak past the warden behind the curtain", "isn't here"),
        (f"{PLEA} because the fish is wet", "gives no reason"),
    ],
)
def test_the_verdict_says_why_a_detail_did_not_count(line, why):
    game = quay()
    assert worth(game, line) == 0
    assert why in reasons(game, line)


def test_the_verdict_says_when_one_more_plus_would_do():
    assert "One more plus would give +5" in quay().step(f"{CLIMB} with a run-up").text
    assert "Ещё один плюс — и будет +2" in quay("zodiac", "ru").step("лезу на стену с разбегу").text
    assert "plus" not in quay().step(CLIMB).text
    assert "2 more pluses" in quay().step(f"odds {CLIMB}").text


def test_a_trade_shows_what_moves_someone():
    game = quay()
    assert worth(game, f"{PLEA}, since it is his duty") == 2
    assert worth(game, f"{PLEA}, since my mother is dying") == 1


def test_a_new_argument_is_not_the_same_trick():
    game = quay()
    game.force_all_dice(1)
    game.step(f"{PLEA}, and swear to be quick")
    assert "same trick" in reasons(game, f"{PLEA}, and swear to be quick")
    assert "same trick" not in reasons(game, f"{PLEA}, warning him of the danger")


STATED = """
places: {hall: {}}
things:
  chest: {in: hall, is: [locked], key: key}
  porter:
    kind: person
    name: porter
    in: hall
    has: [key]
    keeps: [chest]
    secret: {is: [open-to-pity, deaf-to-oath]}
"""
ASKED = "I persuade the porter to open the chest"


def test_an_authors_secret_counts_once_it_is_found_out(write):
    game = Game(write(STATED), seed=1, dev=True)
    pity, oath = f"{ASKED}, since my mother is dying", f"{ASKED}, and swear to be quick"
    assert (worth(game, pity), worth(game, oath)) == (1, 1)
    game.force_all_dice(6)
    assert "soft-hearted" in game.step("I watch the porter").text
    assert (worth(game, pity), worth(game, oath)) == (2, -1)


def test_trying_an_argument_shows_how_it_is_taken(write):
    game = Game(write(STATED), seed=1, dev=True)
    game.force_all_dice(1)
    assert "distrustful of promises" in game.step(f"{ASKED}, and swear to be quick").text
    assert "soft-hearted" not in game.step("look at the porter").text


def test_everyone_has_a_soft_spot_and_a_sore_one(write):
    game = Game(write(STATED.replace("secret: {is: [open-to-pity, deaf-to-oath]}", "")), dev=True)
    game.force_all_dice(6)
    marked = [x.get("trait", "") for x in game.step("I watch the porter").events]
    assert sorted(x[:7] for x in marked if "-to-" in x) == ["deaf-to", "open-to"]


def test_a_clue_counts_in_any_words_once_it_is_known():
    game, line = quay(), "I threaten the warden, mentioning two casks that the ledger missed"
    before = worth(game, line)
    game.step("I ask Dessa about the contraband")
    assert worth(game, line) == before + 1
    assert "what you know of the contraband" in reasons(game, line)


SURE = """
places: {hall: {}}
things: {tree: {in: hall, difficulty: {climbing: easy}}, rope: {in: hall}}
"""


def test_what_is_sure_is_not_rolled(write):
    reply = Game(write(SURE), seed=1).step("I climb the tree using the rope")
    assert "100%" in reply.text and "no roll" in reply.text
    assert not rolls(reply)
    assert any(x.get("trait") == "atop:tree" for x in reply.events)


RITE = """
hero:
  sheets:
    path:
      {strength: 3, charisma: 3, agility: 3, intellect: 3, constitution: 3, wisdom: 3, charm: %d,
       cliches: {
         combat: {name: Guard, level: 1, covers: [blades]},
         craft: {name: Seer, level: %d, covers: [ritual]},
         social: {name: Singer, level: 2, covers: [performing]}}}
places: {hall: {}}
challenges: {vigil: {kind: ritual}}
rules: [{when: hero is in hall, do: start vigil}]
"""


@pytest.mark.parametrize(("charm", "level"), [(1, 2), (4, 3), (5, 2)])
def test_a_bare_step_of_a_rite_is_an_even_bet_for_a_fitting_hero(write, charm, level):
    game = Game(write(RITE % (charm, level)), seed=1)
    for line in ("I sing", "I meditate"):
        assert 35 <= game.preview(line).percent <= 70, line


def test_a_blow_shows_the_sum_of_its_damage():
    game = quay()
    game.force_dice(5, 5, 4)
    told = game.step("I stab the warden").text
    amount, _, parts = told.partition(" damage (")
    shown = [int(part.split()[-1]) for part in parts.partition(")")[0].split(" + ")]
    assert len(shown) == 3
    assert sum(shown) == int(amount.split()[-1])


def test_a_detail_adds_to_a_zodiac_blow_which_has_no_roll():
    assert "an opening +1" in quay("zodiac").step("I feint left and stab the warden").text
    assert "opening" not in quay("zodiac").step("I stab the warden").text


NEED = """
places: {hall: {}}
things: {tree: {in: hall}, honey: {in: hall}}
needs:
  stickiness:
    {name: sticky hands, when: act is climbing, kind: tool, met: [{by: %s, if: mention is honey}]}
"""


def test_an_author_can_add_a_need(write):
    game = Game(write(NEED % "rub"), seed=1)
    assert "sticky hands" in reasons(game, "I smear honey on my hands and climb the tree")
    with pytest.raises(GameError, match="“rubb” is not a known use"):
        Game(write(NEED % "rubb"))
