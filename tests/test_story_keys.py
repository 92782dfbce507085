"""Numbers, exits, directions, verbs and switches, as an author writes them."""

from itertools import pairwise

import pytest
from conftest import events, run, run_json

from sixrealms import Creation, Game, GameError

ROOM = "places: {hall: {exits: {north: den}}, den: {exits: {south: hall}}}\n"
BELL = ROOM + "things: {bell: {in: hall}, bob: {kind: person, name: Bob, in: hall}}\n"


@pytest.fixture
def story(write):
    return lambda text, seed=1, **settings: Game(write(text), seed=seed, **settings)


def test_numbers_are_set_compared_and_printed_as_the_rule_leaves_them(story):
    text = (
        BELL
        + """
numbers: {rings: 0, most: 2}
acts:
  - when: act is ring and rings >= most
    do: subtract most from rings; set bell.luck to 2d6
    say: "Back to {rings}, luck {bell.luck}."
  - when: act is ring
    do: add 1 to rings
    say: {en: "{rings} {rings|ring|rings}.", ru: "{rings} {rings|удар|удара|ударов}."}
"""
    )
    game = story(text, all_dice=4)
    assert game.step("ring the bell, then ring the bell").text == "1 ring. 2 rings."
    assert game.step("ring the bell").text == "Back to 0, luck 8."
    assert game.holds("rings = 0 and rings != most and bell.luck > rings")
    assert story(text, lang="ru").step("ring the bell").text == "1 удар."


def test_the_score_is_told_when_it_changes_when_asked_and_at_the_end(story):
    game = story(
        BELL
        + """
score: 3
acts: [{when: act is ring, do: add 2 to score}]
rules: [{when: hero is in den, do: end out}]
endings: {out: {result: won}}
"""
    )
    assert "You score 2 points." in game.step("ring the bell").text
    assert game.step("score").text == "Score: 2 out of 3."
    assert "score 2" in game.view().status
    assert "Score: 2 out of 3." in game.step("north").text


def test_a_story_with_no_score_or_byline_keeps_those_commands_as_they_are(story):
    game = story(BELL)
    assert game.step("score").text == game.step("sheet").text
    assert game.step("about").text == game.step("help").text


def test_ids_that_are_spelt_like_the_rule_languages_words_still_load(story):
    game = story(
        ROOM
        + """
things: {set: {in: hall}, send: {in: hall}, chance: {in: hall}, turn: {in: hall}, era: {in: hall}}
traits: [score]
acts:
  - when: act is sing and chance is in hall and era is not wet
    do: set is wet; move send to den; add 2 to score
    say: "{turn} hums."
"""
    )
    assert game.step("sing").text == "The turn hums."
    assert game.holds("set is wet and send is in den and hall.score = 2")


def test_a_chance_is_rolled_once_a_turn_and_undo_does_not_reroll_it(story):
    rule = "{when: chance 1 in 2, again: true, say: %s}"
    game = story(f"{ROOM}rules: [{rule % 'Drip.'}, {rule % 'Creak.'}]")
    told = [game.step("wait").text for _ in range(60)]
    drips = ["Drip." in text for text in told]
    assert 20 <= sum(drips) <= 40
    assert drips != ["Creak." in text for text in told]
    assert any(map(all, pairwise(drips)))
    game.step("undo")
    assert game.step("wait").text == told[-1]


GATED = """
directions:
  aft: {name: {en: aft, ru: на корму}, words: {en: [astern], ru: [корма]}}
  port: {}
places:
  deck:
    exits:
      aft: stern
      port: {refuse: Only sea.}
      up: {to: bridge, if: hero has badge, refuse: Crew only.}
      down: {to: hold, if: rug is not in deck}
  stern: {}
  bridge: {}
  hold: {}
things:
  badge: {kind: item, in: deck}
  rug: {kind: item, in: deck}
  wine: {kind: item, name: port, in: deck}
"""


@pytest.mark.parametrize(
    "line", ["aft", "go aft", "run astern", "take the badge and walk aft", "иду на корму", "корма"]
)
def test_an_authors_direction_is_gone_in(story, line):
    game = story(GATED)
    assert "aft (the stern)" in game.opening.text
    game.step(line)
    assert game.holds("hero is in stern")


def test_a_directions_word_can_still_name_a_thing(story):
    game = story(GATED)
    assert game.step("port").text == "Only sea."
    game.step("take port")
    assert game.holds("hero has wine")


@pytest.mark.parametrize("line", ["up", "go to the bridge", "climb up", "sneak up", "наверх"])
def test_an_exit_is_refused_until_its_condition_is_true(story, line):
    game = story(GATED)
    game.force_dice(*[20] * 6)
    game.step(line)
    assert game.holds("hero is in deck")
    game.step("take the badge")
    game.step("up")
    assert game.holds("hero is in bridge")


def test_a_refused_exit_leaves_another_to_the_same_place_open(story):
    exits = "{north: den, up: {to: den, if: hero is wet, refuse: Too dry.}}"
    game = story(f"places: {{hall: {{exits: {exits}}}, den: {{}}}}")
    assert game.step("up").text == "Too dry."
    game.step("north")
    assert game.holds("hero is in den")


def test_an_exit_with_no_refusal_is_there_only_while_its_condition_is_true(story):
    game = story(GATED)
    assert "down" not in game.step("exits").text
    game.apply("remove rug")
    assert "down (the hold)" in game.step("exits").text
    game.apply("move rug to deck")
    game.step("down")
    assert game.holds("hero is in deck")


def test_the_map_has_the_rooms_that_were_seen_and_no_name_from_behind_a_door(story):
    game = story("""
        places: {hall: {exits: {east: den, north: door}}, den: {exits: {west: hall}}, crypt: {}}
        things: {door: {in: hall, leads: crypt}}
    """)
    game.step("east")
    reply = game.step("map")
    assert "[A]---(B)" in [line.text for line in reply.lines]
    assert "north (the door) — not yet seen" in reply.text and "crypt" not in reply.text
    assert "cells" in game.step("field").text


@pytest.mark.parametrize("word", ["score", "about", "map", "xyzzy", "hello", "счёт"])
def test_an_authors_verb_wins_over_a_command(story, word):
    verbs = f"verbs: {{own: {{like: recall.think, words: [{word}, undo]}}}}\n"
    game = story(f"{ROOM}{verbs}acts: [{{when: act is own, say: Mine.}}]")
    assert game.step(word).text == "Mine."
    assert game.step("undo").turn == 0


def test_an_act_can_be_named_in_full(story):
    game = story(ROOM + "acts: [{when: act is go.back|rest.wait, say: Not now.}]")
    assert [game.step(x).text for x in ("go back", "wait")] == ["Not now."] * 2
    assert "Not now." not in game.step("north").text


def test_about_gives_the_byline(story):
    game = story(ROOM + "title: Hall\nauthor: A. Nother\nabout: Made in a day.")
    assert "by A. Nother" in game.opening.text
    assert game.step("credits").text == "Hall\nby A. Nother\nMade in a day."


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_experience_and_surges_can_be_switched_off(story, rules):
    def played(more):
        game = story(BELL + more, rules=rules, all_dice=6)
        before = game.step("sheet").text
        game.force_dice(6, 6, 6)
        replies = [game.step("persuade Bob"), game.step("north")]
        applied = [x["rule"] for reply in replies for x in events(reply, "applied")]
        return game.step("sheet").text != before, "surge" in applied

    assert played("") == (True, rules == "path")
    assert played("without: [experience, surges]") == (False, False)


def test_fights_magic_and_hero_making_can_be_switched_off(story, write):
    text = BELL + "without: [fights, magic, creation, health]\n"
    game = story(text)
    assert game.step("punch Bob").text == "Violence will settle nothing here."
    assert game.step("cast a spell").text == "There is no magic in this story."
    assert not any("ealth" in part for part in game.view().status)
    assert Creation(write(text)).question == ()
    game.apply("bob is hostile")
    assert events(game.step("punch Bob"), "rolled")


@pytest.mark.parametrize("era", ["medieval", "modern", "future"])
def test_a_monster_is_of_the_storys_era(story, era):
    eras = {
        "modern": "sewer-brute|wire-gremlin|smog-hag|scrap-hound",
        "future": "rogue-loader|duct-skitter|vat-spawn|signal-wraith",
    }
    for seed in range(12):
        game = story(f"era: {era}\n{ROOM}things: {{beast: {{kind: monster, in: hall}}}}", seed)
        assert {x for x in eras if game.holds(f"beast is {eras[x]}")} == {era} - {"medieval"}


def test_props_are_of_the_storys_era(story):
    def found(era, thing):
        text = f"era: {era}\nplaces: {{cell: {{is: [chamber]}}}}"
        game = story(text, all_dice=1)
        game.step(f"is there a {thing} here?")
        return bool(game.view().things)

    assert [found("medieval", x) for x in ("torch", "cable")] == [True, False]
    assert [found("future", x) for x in ("torch", "cable")] == [False, True]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("acts: [{when: act is sing, do: set turn to 3}]", "can be read, but not changed"),
        ("rules: [{when: scoer > 1}]", "“score”"),
        ("rules: [{when: chance 120%}]", "write a chance as"),
        ("numbers: {turn: 1}", "means something in rules already"),
        ("intro: '{hall.lick}'", "“lick”"),
        ("clocks: {c: {turns: 1, hours: 1, steps: [x]}}", "needs either"),
        ("time: {turn: 2 turns}", "how long a turn lasts"),
    ],
)
def test_a_mistake_is_explained(story, text, said):
    with pytest.raises(GameError, match=said):
        story(ROOM + text)


def test_restart_begins_the_same_story_in_a_new_save(write, tmp_path):
    path, saves = write(ROOM), tmp_path / "saves"
    replies = run_json("play", path, "--saves", saves, lines=["north", "restart", "look"])
    assert [x["turn"] for x in replies] == [0, 1, 0, 0]
    assert "The hall" in replies[-1]["text"] and len(list(saves.glob("*.sqlite"))) == 2


def test_an_update_reports_just_what_changed(write, tmp_path):
    text = (
        BELL
        + "endings: {out: {result: won, say: Out.}}\nrules: [{when: hero is in den, do: end out}]\n"
    )
    command = ("play", write(text), "--saves", tmp_path / "saves")
    run(*command, lines=["wait"])
    write(text + "# A comment.\n")
    assert "Nothing that bears on play has changed." in run(*command, "--update").stdout
    write(text.replace("Out.", "Free.").replace("bell: {", "gong: {kind: bell, "))
    assert run_json(*command, "--update")[0]["events"][0] == {
        "type": "updated",
        "files": [str(command[1])],
        "added": ["gong"],
        "removed": ["bell"],
        "changed": ["out"],
        "kept": [],
    }


def test_the_hero_can_have_a_description(story):
    assert story(ROOM + "hero: {text: Damp but hopeful.}").step("x me").text == "Damp but hopeful."


def test_a_score_is_kept_only_if_some_rule_goes_by_it(story):
    game = story(ROOM + "texts: {score: Notes.}\nacts: [{when: act is turn|sing, do: say score}]")
    assert game.step("score").text == game.step("sheet").text
