"""A line is read in its scene: whom it is for, what it asks, and in what order it happens."""

import subprocess
import sys

import pytest
from conftest import ROOT, events
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.language.moves import (
    Amount,
    Aside,
    Ask,
    Correction,
    Deed,
    Offer,
    Query,
    Request,
    Speech,
    Threat,
)
from sixrealms.language.reader import read

SCENES = ROOT / "corpus" / "scenes"
SYSTEMS = ("path", "zodiac")


@pytest.fixture(params=SYSTEMS)
def bakery(request):
    with Game(SCENES / "bakery.yaml", seed=1, rules=request.param, dev=True) as game:
        game.force_dice(*[30] * 12)
        yield game


def moves(line):
    return read(line).readings[0].moves


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_corpus_scene_is_played_as_meant(rules):
    scorer = [sys.executable, ROOT / "tools" / "score.py", "scenes", SCENES / "bakery.yaml"]
    done = subprocess.run(
        [*scorer, "--rules", rules, "--at-least", "100", "-v"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("line", "sorts"),
    [
        ("I open the chest. Is it empty?", [Deed, Query]),
        ("открываю сундук. Там пусто?", [Deed, Query]),
        ("I toss him the rope: it's yours!", [Deed, Speech]),
        ("no wait, I meant the rope", [Correction]),
        ("I wish I had a rope", [Aside]),
        ("вот бы мне верёвку", [Aside]),
    ],
)
def test_a_line_is_a_list_of_typed_moves(line, sorts):
    assert [type(move) for move in moves(line)] == sorts


@pytest.mark.parametrize(
    ("line", "sort", "demanded"),
    [
        ("Ivan, where is the key?", Ask, []),
        ("I ask Ivan to open the gate", Request, ["open"]),
        ("прошу Ивана открыть ворота", Request, ["open"]),
        ('"Drop it or I shoot!"', Threat, ["put"]),
        ("Иван, брось нож, а то выстрелю", Threat, ["put"]),
        ("threaten to burn the barn unless he opens the gate", Threat, ["open"]),
        ("Ivan, open the gate and I'll pay you well", Offer, ["open"]),
    ],
)
def test_speech_says_what_it_asks_for(line, sort, demanded):
    (speech,) = moves(line)
    assert [type(act) for act in speech.acts] == [sort]
    assert [deed.intent for deed in speech.demands] == demanded


@pytest.mark.parametrize(
    ("line", "amount"),
    [
        ("drop twenty five coins", Amount(25)),
        ("take a few onions", Amount(share="few")),
        ("take two of the apples", Amount(2)),
        ("беру 3 яблока", Amount(3)),
        ("кладу двенадцать монет", Amount(12)),
    ],
)
def test_a_phrase_has_its_amount(line, amount):
    assert moves(line)[0].phrases[0].amount == amount


def test_a_question_has_its_sort_and_speech_its_appeals():
    asked = ("who has the key?", "где ключ?", "how many apples are left", "заперт ли люк?")
    assert [moves(x)[0].sort for x in asked] == ["who", "where", "how-many", "whether"]
    (plea,) = moves("Vera, your sister is starving, and I can pay you")
    assert {appeal.kind for appeal in plea.appeals} == {"kinship", "pity", "gain"}


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("line", ["сдавайся!", "surrender!", "drop your club or I'll kill you"])
def test_a_call_to_yield_is_a_demand(rules, line):
    with Game("arena", seed=1, rules=rules) as game:
        game.step("summon a bandit")
        assert game.preview(line).reading != "Flee"
        game.force_dice(30, 30, 30)
        assert events(game.step(line), "judged")[0]["act"].endswith("to yield")
        assert game.holds("hero is not beaten")


def test_close_readings_are_offered_by_number_at_no_cost(bakery):
    asked = bakery.step("drop the dagger")
    choices = bakery.view().question.choices
    assert (asked.turn, bakery.view().question.sort, len(choices)) == (0, "reading", 2)
    to_pavel = next(choice for choice in choices if "Pavel" in choice.label)
    assert to_pavel.label in asked.text
    bakery.step(to_pavel.line)
    assert bakery.holds("not pavel has dagger")


def test_the_preview_says_how_a_line_is_read(bakery):
    reading = bakery.preview("I take the jug. Vera, what about the debt?").reading
    assert reading == "Take (the jug), then say it to Vera"


def test_asking_leave_gives_the_odds_and_waits_for_a_yes(bakery):
    assert bakery.step("can I open the chest?").turn == 0
    bakery.step("yes")
    assert bakery.holds("chest is open")


def test_a_held_deed_fires_when_its_moment_comes_even_after_a_restart(tmp_path):
    where = {"save": tmp_path / "game.sqlite", "dev": True}
    with Game(SCENES / "bakery.yaml", seed=1, **where) as game:
        game.step("when Pavel falls asleep I take the jug")
    with Game(SCENES / "bakery.yaml", **where) as game:
        game.apply("pavel is asleep")
        assert game.holds("not hero has jug")
        assert "moment has come" in game.step("wait").text
        assert game.holds("hero has jug")


def test_a_held_deed_is_dropped_on_leaving(bakery):
    for line in ("when Pavel falls asleep I take the jug", "east", "/set pavel is asleep", "west"):
        bakery.step(line)
    bakery.step("wait")
    assert bakery.holds("not hero has jug")


def test_a_held_blow_meets_the_foe_as_he_closes():
    with Game("arena", seed=1) as game:
        game.step("summon a bandit")
        reply = game.step("when he comes close I stab him")
        assert reply.text.index("closes on you") < reply.text.index("Strike the bandit")


def test_another_rolls_their_own_dice(bakery):
    reply = bakery.step("Ivan, pick the lock of the trapdoor")
    assert [roll["by"] for roll in events(reply, "rolled")] == ["ivan"]
    assert bakery.holds("hatch is not locked")


def test_a_pronoun_may_mean_what_a_failed_step_named(bakery):
    reply = bakery.step("Слеплю Павла фонарём и бью его")
    assert "Pavel" in reply.text and "?" not in reply.text and not bakery.view().question


def test_a_correction_replays_from_an_export(bakery, tmp_path):
    from sixrealms.playthrough import runner

    bakery.force_dice()
    for line in ("take the bow", "take the jug", "no, the candle"):
        last = bakery.step(line)
    assert last.turn == 2
    (path := tmp_path / "corrected.play").write_text(bakery.playthrough(tmp_path), "utf-8")
    assert not runner.run(path)


def test_a_strict_game_refuses_a_correction():
    with Game(SCENES / "bakery.yaml", seed=1, strict=True) as game:
        game.step("take the jug")
        game.step("no wait, I meant the candle")
        assert game.holds("hero has jug and not hero has candle")


@pytest.fixture(scope="module")
def fresh():
    with Game(SCENES / "bakery.yaml", seed=1) as game:
        yield game


@given(
    st.sampled_from(
        ["what if I {}?", "could I {}?", "should I {}?", "how hard would it be to {}?"]
    ),
    st.sampled_from(["take", "break", "eat", "open", "steal", "attack", "climb", "throw", "burn"]),
    st.sampled_from(["the jug", "the chest", "Pavel", "the bread", "his map", "the trapdoor"]),
)
def test_a_question_never_acts(fresh, frame, verb, thing):
    reply = fresh.copy().step(frame.format(f"{verb} {thing}"))
    assert (reply.turn, reply.state) == (0, fresh.opening.state)
