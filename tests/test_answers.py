"""The people of the Wandering's troubles answer what they would obviously be asked."""

import pytest
from conftest import holds
from test_sagas import name, opening


@pytest.mark.parametrize(
    ("shape", "who", "question", "heard"),
    [
        ("theft", "elder", "who stole it?", "only the trail"),
        ("mystery", "lame-miller", "where were you that night?", "stable"),
        ("mystery", "elder", "who has a limp?", "Two of them limp"),
        ("siege", "elder", "who is the runaway?", "drummer"),
        ("escort", "elder", "who is after you?", "catchpole"),
        ("heist", "elder", "why do you want the list?", "page two"),
        ("feud", "elder", "what happened between them?", "north gate"),
        ("beast-hunt", "elder", "what is the reward?", "ten coins"),
    ],
)
def test_the_cast_answer_for_their_own_story(shape, who, question, heard):
    game = opening(shape)
    assert heard in game.step(f"{name(game, who)}, {question}").text


@pytest.mark.parametrize(
    ("words", "accuses"),
    [("it was {}", True), ("it was not {}", False), ("{} said it was dark", False)],
)
def test_only_a_plain_naming_is_an_accusation(words, accuses):
    game = opening("mystery")
    game.step(f"I tell {name(game, 'elder')} that {words.format(name(game, 'guilty'))}")
    assert holds(game, "guilty is unmasked") == accuses
