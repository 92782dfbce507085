"""Everyday talk gets an everyday answer, each question gets one, and none of it acts."""

import re

import pytest
from conftest import ROOT

from sixrealms import Game
from sixrealms.language.patterns import table
from sixrealms.wording.catalogue import catalogue

SHRUG = "Couldn't tell you|know nothing about that|Is that so|If you say so|nothing to add"


@pytest.fixture(scope="module")
def opening():
    with Game(ROOT / "tests" / "scenes" / "tollhouse.yaml", seed=1, dev=True) as game:
        yield game


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_each_kind_of_small_talk_has_an_answer_in_each_language(lang):
    for section in ("chat_asked", "chat_told", "chat_bidden"):
        assert list(table(lang)[section]) == list(table("en")[section])
        assert not [x for x in table(lang)[section] if f"chat.{x}" not in catalogue(lang)]


@pytest.mark.parametrize(
    "line",
    [
        "Dunn, how old are you?",
        "ask Dunn how old he is",
        "Dunn, I buried my father last spring",
        "Dunn, I'm so tired",
        "Yarrow, I know you took it",
        "Yarrow, don't tell anyone",
        "Яр, мне страшно",
        "спрашиваю Яра, не устал ли он",
        "Соболезную, Яр. Тяжело, наверное, одному хозяйство тянуть",
    ],
)
def test_small_talk_is_answered_with_no_roll(opening, line):
    text = opening.copy().step(line).text
    assert "“" in text and "to succeed" not in text and "Passing over" not in text
    assert not re.search(SHRUG, text)


def test_each_question_in_a_line_is_answered(opening):
    text = opening.copy().step("Yarrow, who are you and what are you afraid of?").text
    assert "hunter" in text and "Dunn" in text
    text = opening.copy().step("who am I and what am I carrying?").text
    assert "Health" in text and "You carry" in text


def test_meaning_no_harm_takes_nothing_back(opening):
    game = opening.copy()
    game.step("wait")
    assert "Undone" not in game.step("Dunn, I am sorry for last night. I meant no offence.").text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_question_goes_to_whoever_can_answer_it(rules):
    with Game("first-crossing", seed=1, rules=rules) as game:
        assert "She has split" in game.copy().step("when does the moon set?").text
        game.step("Orla, who are you?")
        for line, says in (
            ("what can I hear?", "Nessa breathing"),
            ("за мной кто-нибудь следит?", "Orla can see"),
            ("how did I get here?", "At dusk"),
        ):
            assert says in game.step(line).text


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("do I have any arrows?", "No, you have nothing"),
        ("прощаюсь с Яром", "Go well|Mind how you go"),
    ],
)
def test_a_line_in_the_middle_of_a_talk_is_taken_as_meant(opening, line, says):
    game = opening.copy()
    game.step("hello, Yarrow")
    assert re.search(says, game.step(line).text)


@pytest.mark.parametrize("line", ["I take Yarrow by the hands and dance", "беру Яра за руки"])
def test_taking_a_hand_starts_no_fight(opening, line):
    assert "gentle hand on Yarrow" in opening.copy().step(line).text


def test_an_apology_in_a_sentence_is_accepted(opening):
    game = opening.copy()
    game.step("Yarrow, you idiot")
    assert "No harm done" in game.step("Yarrow, I am sorry for all that. I had no choice.").text
