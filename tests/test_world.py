"""The game master's loop: traits, time, rules, people, monsters and challenges."""

import re

import pytest
from conftest import events, force, holds, verdict
from test_monsters import shown

from sixrealms import Game

BEAST = "beast: {kind: monster, in: room, guards: [far]}"
EXIT = "exits: {east: far}"


def test_fire_crosses_one_gap_a_tick(scene):
    game = scene(
        """
        a: {kind: straw, in: room, is: [burning]}
        b: {kind: straw, in: room, near: a}
        c: {kind: straw, in: room, near: b}
        d: {kind: straw, in: room, near: a, is: [wet]}
        """
    )
    game.step("nod")
    assert holds(game, "b is burning and c is not burning")
    game.step("nod")
    assert holds(game, "c is burning and d is not burning")


def test_a_trait_lapses_and_excludes_its_rivals(scene):
    game = scene("guard: {in: room, is: [wary]}")
    force(game, 6, 6)
    game.step("distract the guard")
    assert holds(game, "guard is yielding")
    assert "The guard turns back to you." in game.step("wait").text
    game.step("kick the guard")
    assert holds(game, "guard is not wary")


@pytest.mark.parametrize("line", ["open the chest", "pry the chest open", "отпираю сундук"])
def test_a_rule_matches_the_state_and_not_the_wording(scene, line):
    more = "rules: [{when: chest is open, do: end found}]\nendings: {found: {result: won}}"
    game = scene("chest: {in: room}", more=more)
    force(game, 20, 20, 20)
    assert game.step(line).ended == "won"


def test_a_rule_fires_once_unless_it_says_again(scene):
    rules = """
    rules:
      - {when: hero has stone, say: Once.}
      - {when: hero has stone, again: yes, say: Anew.}
    """
    game = scene("stone: {in: room}", more=rules)
    texts = [game.step(line).text for line in ("take stone", "nod", "drop stone", "take stone")]
    assert [("Once." in text, "Anew." in text) for text in texts] == [
        (1, 1),
        (0, 0),
        (0, 0),
        (0, 1),
    ]


def test_rules_that_set_each_other_off_are_cut_short(scene):
    rules = """
    rules:
      - {when: chest is open, again: yes, do: chest is closed}
      - {when: chest is closed, again: yes, do: chest is open}
    """
    assert scene("chest: {in: room}", more=rules).step("nod").turn == 1


TOPIC = "topics: {ford: {knower: guard, price: money, say: Two miles upstream.}}"


def test_a_topic_has_a_price_and_the_question_stays_open(scene):
    game = scene("guard: {in: room}", has="coins", more=TOPIC)
    assert "the ford" in game.step("topics").text
    assert "won't say" in game.step("ask the guard about the ford").text
    game.step("wait")
    assert "Two miles upstream." in game.step("yes").text
    assert holds(game, "hero knows ford and guard has coins")


def test_an_unknown_topic_is_answered_in_character(scene):
    game = scene("guard: {in: room, shrugs: He spits.}", more=TOPIC)
    assert game.step("ask the guard about dragons").text.startswith("He spits.")


def test_a_promise_is_remembered(scene):
    game = scene("guard: {in: room}")
    game.step("promise the guard to come back")
    game.step("wait")
    assert [each["weight"] for each in verdict(game, "persuade the guard")["factors"]] == [0, 1]


def test_evidence_breaks_a_lie(yard):
    force(yard, 6, 6)
    yard.step("lie to the clerk that I am the baron's nephew")
    assert holds(yard, "clerk believes baron")
    assert "what your word is worth" in yard.step("stab the guard").text
    assert holds(yard, "clerk is betrayed and not clerk believes baron")
    assert verdict(yard, "lie to the clerk")["modifier"] == -5


def test_monsters_are_five_rolls_and_their_words_follow(write):
    path = write(f"places: [room, far]\nthings:\n  {BEAST}")
    names = set()
    for seed in range(40):
        text = Game(path, seed=seed).opening.text
        rolls = [int(n) for n in re.findall(r"[A-Z][a-z]+ (\d+)", text)]
        assert len(rolls) == 5 and all(2 <= roll <= 12 for roll in rolls)
        told = shown(text.split("Strength ")[0], "en")
        assert list(told.values()) == [(roll > 7, roll < 7) for roll in rolls]
        names.add(re.search(r"\b[Aa]n? (?!shadow is)(.*?)(?: rises| is here| comes|\.)", text)[1])
    assert len(names) >= 20


@pytest.mark.parametrize(
    "lines",
    [
        ["stab the monster", "again"],
        ["persuade the monster to let me by"],
        ["tell it that its lair is on fire"],
        ["sneak past the monster"],
        ["run past the monster"],
    ],
)
def test_a_monster_can_be_got_past_in_many_ways_and_pays_once(scene, lines):
    game = scene(BEAST, room=EXIT)
    assert "stands in your way" in game.step("east").text
    game.step("x monster")
    told = ""
    for line in [*lines, "east"]:
        force(game, 20, 20, 20)
        told += game.step(line).text
    assert holds(game, "hero is in far") and told.count("You gain 50 experience") == 1


def test_a_foe_strikes_back_and_can_be_fled(scene):
    game = scene(BEAST, room="exits: {east: far, west: home}".replace(", west: home", ""))
    force(game, 1, 1, 1)
    reply = game.step("stab the monster")
    assert [roll["by"] for roll in events(reply, "rolled")] == ["hero", "beast"]
    force(game, 6, 6)
    game.step("flee east")
    assert holds(game, "hero is in far")


def test_a_beaten_hero_is_robbed_and_the_story_goes_on(scene):
    game = scene("ogre: {kind: wolf, in: room, rank: boss, is: [hostile]}", has="coins")
    texts = [game.step("wait").text for _ in range(12)]
    assert any("pockets turned out" in text for text in texts)
    assert holds(game, "not hero has coins and hero.health > 0")


TEMPLE = """
challenges:
  temple:
    successes: 6
    failures: 3
    barred: [craft]
    steps:
      - {when: act is search, roll: wilds}
      - {when: act is think, roll: lore, aids: yes}
    success: {do: end found}
    failure: {do: end lost}
rules: [{when: hero enters room, do: start temple}]
endings: {found: {result: won}, lost: {result: lost}}
"""


def play_temple(scene, faces):
    game = scene("stone: {}", more=TEMPLE)
    assert "6 successes before 3 failures" in game.opening.text
    for face in faces:
        force(game, face)
        reply = game.step("search")
    return game, reply


def test_six_successes_before_three_failures_pay_experience(scene):
    game, reply = play_temple(scene, [1, 1, *[20] * 6])
    assert reply.ended == "won"
    assert holds(game, "hero.experience = 150")


def test_three_failures_pay_nothing(scene):
    game, reply = play_temple(scene, [*[20] * 5, 1, 1, 1])
    assert reply.ended == "lost"
    assert holds(game, "hero.experience = 0")


def test_a_barred_cliche_gives_way_to_the_pair_and_a_repeat_is_a_minus(scene):
    game, _ = play_temple(scene, [20])
    ruled = verdict(game, "search")
    assert (ruled["dice"], ruled["modifier"]) == ("1d8", -5)
    force(game, 20)
    game.step("think")
    assert holds(game, "temple.successes = 1 and hero is prepared")


def test_the_world_moves_only_with_time(yard):
    for line in ("look", "odds climb the wall", "why", "i", "sheet", "goal", "topics", "exits"):
        assert yard.step(line).text
    assert yard.step("help").state == yard.opening.state


def test_oil_on_the_ground_fells_a_foe_and_burns(scene):
    game = scene("guard: {in: room}\nhearth: {in: room}", has="oil")
    game.step("pour oil on the floor")
    assert "skids on the patch of oil" in game.step("kick the guard").text
    assert verdict(game, "kick the guard")["bonus"] == 2
    game.step("pour oil on the floor")
    assert "goes up in flames" in game.step("light the puddle").text


def test_a_kind_can_come_with_belongings(scene):
    game = scene("a: {kind: jailer, in: room}", more="kinds: {jailer: {kind: guard, wears: keys}}")
    assert "The jailer has keys." in game.step("x jailer").text
