"""Lines typed during a challenge: what is rolled, what it is called, and what is left alone."""

import pytest

from sixrealms import Game

STORY = """
uses: [country]
places: {yard: {}}
things:
  osk: {kind: person, name: {en: Osk, ru: Оск}, in: yard, is: [counterpart]}
  bran: {kind: person, name: {en: Bran, ru: Бран}, in: yard, is: [companion]}
  blade: {kind: knife, in: hero}
  loaf: {kind: bread, in: hero}
topics:
  letter: {name: letter, words: [note], knower: bran, say: It was smudged.}
challenges:
  hearing:
    successes: 9
    steps: [{when: act is persuade and mention is letter, lenient: true, roll: coaxing}]
  race: {kind: chase, successes: 9, intro: Lose and he is gone.}
  vigil: {kind: ritual, successes: 9}
  plea: {kind: negotiation, successes: 9}
  own:
    successes: 9
    gains: Nearer.
    steps:
      - when: act is climb|jump
        fits: act is climb
        lenient: true
        title: Go up
        roll: climbing
        say: A view.
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    path = tmp_path_factory.mktemp("challenges") / "scenario.yaml"
    path.write_text(STORY, encoding="utf-8")
    with Game(path, seed=1, dev=True) as game:
        yield game


def begun(story, name):
    game = story.copy()
    game.apply(f"start {name}" if name == "plea" else f"osk is not counterpart; start {name}")
    game.force_all_dice(5)
    return game


def rolls(game, name):
    scored = [(won, lost) for won in range(3) for lost in range(3)]
    holds = (
        x for x in scored if game.holds(f"{name}.successes = {x[0]} and {name}.failures = {x[1]}")
    )
    return sum(next(holds))


def test_a_step_keeps_its_words_only_for_a_deed_that_it_fits(story):
    assert "Go up" in begun(story, "own").step("climb").text
    text = begun(story, "own").step("I jump over the ditch").text
    assert "Jump over the ditch" in text
    assert "Go up" not in text and "A view" not in text


@pytest.mark.parametrize(
    ("name", "line", "count"),
    [
        ("race", "I weave between the carts and duck under an awning", 1),
        ("vigil", "звоню в колокольчик и слушаю, пока звук не растает", 1),
        ("vigil", "Heaven, hear me and open your gate", 1),
        ("vigil", "I swear that I will find her and bring her home", 1),
        ("plea", "Nobody in the valley keeps bees like you. Who else would I learn from?", 1),
        ("plea", "Teach me and I will carry your water for a month", 1),
        ("plea", "offer Osk the bread", 0),
        ("plea", "thanks, that is kind of you", 0),
    ],
)
def test_a_line_is_one_try_or_an_everyday_act(story, name, line, count):
    game = begun(story, name)
    text = game.step(line).text
    assert rolls(game, name) == count
    assert "Passing over" not in text and "isn't here" not in text


def test_a_repeat_goes_by_the_deed_and_not_by_its_step(story):
    game = begun(story, "vigil")
    game.step("pray")
    assert "tried this way" not in game.step("odds listen to the wind").text
    assert "tried this way" in game.step("odds pray").text


def test_what_was_advised_counts_as_a_plus(story):
    game = begun(story, "vigil")
    assert "its tokens" in game.step("odds light a little fire and pray").text
    game.step("Bran, help me")
    assert "a friend's help" in game.step("odds pray").text


@pytest.mark.parametrize("line", ["what happens if I fail?", "what can I try?", "как мои дела?"])
def test_asking_tells_the_count_the_stakes_and_the_ways(story, line):
    text = begun(story, "race").step(line).text
    assert all(x in text for x in ("0 of 9", "Lose and he is gone", "run faster"))


def test_a_crossing_is_begun_by_naming_the_realm(story):
    game = story.copy()
    game.apply("hero is sorcerer")
    assert "cross into Heaven" in game.step("how do I make the crossing?").text
    game.step("I name Heaven and begin the crossing")
    assert game.holds("into-heaven is active")


def test_what_is_told_as_put_down_is_put_down(story):
    game = begun(story, "vigil")
    assert "You lay your knife" in game.step("I lay my knife on the ground as a gift").text
    assert game.holds("not hero has blade")


def test_a_way_that_rests_on_a_topic_is_rolled_whoever_is_pleaded_with(story):
    game = begun(story, "hearing")
    game.step("I plead with them: you have lost fifty years over a smudged note")
    assert rolls(game, "hearing") == 1


@pytest.mark.parametrize("line", ["tackle him", "хватаю его за шиворот"])
def test_a_success_is_not_told_as_a_mere_try(story, line):
    text = begun(story, "race").step(line).text
    assert "goes your way" in text and "You try" not in text


@pytest.mark.parametrize("line", ["Держи вора!", "Somebody stop that man"])
def test_a_hue_and_cry_is_a_shout(story, line):
    assert "Raise a cry" in begun(story, "race").step(line).text


@pytest.mark.parametrize(
    "line",
    [
        "Такого мастера, как ты, не сыскать, у кого же ещё учиться?",
        "Who else could teach me but you?",
    ],
)
def test_flattery_counts_though_it_ends_in_a_question(story, line):
    assert "Flatter Osk" in begun(story, "plea").step(line).text


@pytest.mark.parametrize(
    "line",
    ["I name Hell as the place where I am going", "развожу костёр, чтобы перейти в Преисподнюю"],
)
def test_naming_a_realm_as_the_goal_begins_the_crossing(story, line):
    game = story.copy()
    game.apply("osk is not counterpart; hero is sorcerer; make tinderbox in hero")
    game.step(line)
    assert game.holds("into-hell is active")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("plea", "Please teach me, for those poor people have nobody else"),
        ("plea", "Он и твой паром заберёт. Тебе самой выгодно меня научить"),
        ("race", "Osk, give it back and my friend here will cure your toothache"),
    ],
)
def test_a_speech_is_not_named_for_a_way_that_it_only_borrows(story, name, line):
    text = begun(story, name).step(line).text
    assert "against" in text
    assert "Flatter" not in text and "Raise a cry" not in text


@pytest.mark.parametrize(
    ("name", "line"), [("vigil", "показываю Брану нож"), ("plea", "show Osk the bread")]
)
def test_showing_a_thing_is_no_try(story, name, line):
    game = begun(story, name)
    game.step(line)
    assert rolls(game, name) == 0


def test_help_is_credited_to_whoever_was_asked(story):
    game = begun(story, "vigil")
    game.apply("osk is companion")
    for who in ("Osk", "Bran"):
        assert f"{who} lends a hand" in game.copy().step(f"sing and ask {who} to help me").text


def test_what_is_owed_includes_the_account_with_hell(story):
    game = story.copy()
    game.apply("add 4 to hero.hell-debt")
    assert "Hell: 4" in game.step("what do I owe?").text
