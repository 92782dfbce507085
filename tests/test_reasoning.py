"""Choices, theories, recaps, vows and journeys, in the player's own words."""

import re

import pytest
from conftest import holds
from test_sagas import name, opening, threads
from test_truths import dig, put

from sixrealms import Game


def say(game, line):
    """`{role}` stands for that role's name."""
    return game.step(re.sub(r"\{([\w-]+)\}", lambda x: name(game, x[1]), line)).text


@pytest.fixture(scope="module")
def village():
    return opening("escort")


@pytest.fixture(scope="module")
def waylaid(village):
    say(game := village.copy(), "go to {haven}")
    return game


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("I have eighteen coins and a pie. Take those and let the sister go.", "Twenty coins"),
        ("I will never hand her over to you", "won't get stained"),
        ("I hand her over", "doesn't struggle"),
        ("Maybe I should hand her over", "Do you mean 1)"),
        ("I accept that you have a job to do, but she stays", "won't get stained"),
        ("I won't pay you a penny", "Not “buy the sister out”"),
        ("what are my choices now?", "3) “buy the sister out”"),
        ("I give her a ration", "takes a ration"),
    ],
)
def test_a_dilemma_hears_what_a_line_means(waylaid, line, reply):
    assert reply in say(waylaid.copy(), line)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Вот тебе двадцать монет, отпусти сестру", "receipt"),
        ("She is all yours, officer.", "doesn't struggle"),
    ],
)
def test_what_costs_or_betrays_is_confirmed_unless_its_label_is_typed(waylaid, line, reply):
    game = waylaid.copy()
    assert "Do you mean" in say(game, line)
    assert reply in say(game, "yes")


def test_a_leaning_is_confirmed_before_it_counts(waylaid):
    say(game := waylaid.copy(), "Maybe I should hand her over")
    assert holds(game, "elder is companion")
    assert "doesn't struggle" in say(game, "yes")


def test_a_choice_that_is_overtaken_says_so(waylaid):
    assert "has passed" in waylaid.copy().apply("pursuer is willing").text


def test_a_broken_journey_goes_on_whoever_is_listening(waylaid):
    say(game := waylaid.copy(), "3")
    say(game, "hello, {elder}")
    assert "Day 2" in say(game, "go on")


def test_the_past_can_be_asked_after_and_reasoned_about(village):
    game = village.copy()
    first = say(game, "ask the smith about the feud")
    assert "as you heard" in say(game, "ask the merchant about the feud")
    assert first in say(game, "what do I know so far about {lost-girl}?")
    assert "is dead" in say(game, "where is {culprit}?")
    assert "It fits" in say(game, "I think {culprit} stole it") and "vow-to-restore" in threads(
        game
    )
    game.apply("chronicle is cleared")
    say(game, "smith, {scapegoat} is innocent")
    assert "That's over" in say(game, "ask the merchant about the feud")


@pytest.mark.parametrize(
    ("line", "thread"),
    [("I vow to free {elder}'s sister", "vow-for-kin"), ("I swear to find a ruin", "vow-to-reach")],
)
def test_a_vow_is_cast_onto_what_is_there(village, line, thread):
    say(game := village.copy(), line)
    assert thread in threads(game)


def test_a_right_theory_stands_for_the_last_clue():
    game = Game("wandering", seed=1, dev=True)
    world = game._campaign.table.world
    put(
        game, next(x for x in dig(game, "being", 30) if world.value(x, "truth") == "shuttered-room")
    )
    assert "too early" in say(game, "I think the girl escaped")
    for clue, line in (("clue-1", "examine the scratches"), ("clue-3", "read the receipts")):
        kind = f"shuttered-room-{clue}"
        put(game, next(world.place_of(x) for x, y in world.things.items() if y.kind == kind))
        say(game, line)
    assert "Two hundred and six days" in say(game, "I bet the housekeeper murdered her")
    assert "comes out" in say(game, "You let her go, didn't you?")
    assert "take a chill" not in say(game, "ask the housekeeper about the shutters")
