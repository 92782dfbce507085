"""However weak the hero is, the Wandering has a way on."""

import pytest
from conftest import holds
from test_sagas import name, opening


@pytest.fixture(scope="module")
def guarded():
    game = opening("theft")
    game.step(f"talk to {name(game, 'elder')}")
    game.apply("move hero to lair.heart; hero is sorcerer")
    assert holds(game, "foe is in here and foe guards prize")
    return game


def test_the_hint_in_a_fight_names_surrender(guarded):
    (game := guarded.copy()).apply("foe is hostile")
    assert "“surrender”" in game.step("hint").text


def test_a_guard_tires_of_beating_the_hero(guarded):
    game = guarded.copy()
    for _ in range(3):
        assert holds(game, "foe is not yielding")
        game.apply("foe is hostile")
        game.step("surrender")
        if holds(game, "here is contested"):
            game.step("give up")
    assert holds(game, "foe is yielding")


def test_failed_crossings_make_the_next_one_short():
    game = opening("theft")
    for _ in range(3):
        assert "One success will do" not in game.apply("start into-madness").text
        game.apply("add 1 to into-madness.successes")
        game.step("give up")
    assert "One success will do" in game.apply("start into-madness").text
    assert holds(game, "into-madness.successes = 3")
