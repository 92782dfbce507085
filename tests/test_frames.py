"""An answer is of the sort that the question wants, and a statement is taken for what it does."""

import re

import pytest
from conftest import ROOT

from sixrealms import Game
from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.framing import Wanted
from sixrealms.language.patterns import table
from sixrealms.wording.catalogue import catalogue

STORY = """
title: The Dye Works
hero: {has: [knife]}
places:
  yard:
    name: {en: yard, ru: двор}
    text: {en: The gutters run blue because the vats leak., ru: "Канавы синие, ведь чаны текут."}
things:
  hulda: {kind: servant, name: {en: Hulda, ru: Хульда}, is: [female], in: yard, has: [lantern]}
  piet: {kind: smith, name: {en: Piet, ru: Пётр}, is: [male], in: yard}
  ansa: {kind: hunter, name: {en: Ansa, ru: Анса}, is: [female, companion], in: yard}
topics:
  cloth:
    name: {en: the cloth, ru: сукно}
    knower: [hulda]
    say:
      en: “The cloth vanished on Monday. A grey mule stood by the wall.”
      ru: «Сукно пропало в понедельник. У стены стоял серый мул».
"""


def reply(games, *lines):
    game = games[not lines[0].isascii()].copy()
    return [game.step(line).text for line in lines][-1]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (
            "Piet, where were you on Sunday evening?",
            r"Where was I on Sunday evening\?.*(bench|workshop)",
        ),
        ("Хульда, где вы были вчера утром?", r"Где я была вчера утром\?.*(разбирала|чистила)"),
        ("Piet, did you hear anything last night?", "No, I didn't hear anything last night"),
        ("Пётр, ты вчера никого не видел?", "Нет, не видел"),
        ("Piet, how long have you worked here?", "years"),
        ("Piet, tell me a tale", "lock|master"),
        ("Piet, whose lantern is that?", "Not mine. Hulda"),
        ("Piet, why do the gutters run blue?", "the vats leak"),
        ("Piet, who painted the bishop?", r"Who painted the bishop\?.*(name|guessing)"),
        ("Piet, I reckon you poisoned the well", r"I poisoned the well\?.*(proof|show it)"),
        ("Пётр, я тебя обманул, каюсь", "исправляй|не поправит"),
        ("Ansa, don't tell the steward about me", "I won't|I shan't"),
        ("Анса, не выдай меня приказчику", "Не буду|не стану"),
    ],
)
def test_the_answer_fits_the_frame(games, line, says):
    assert re.search(says, reply(games, line))


def test_an_answer_is_the_same_again_and_differs_between_people(games):
    alibi = "Piet, where were you last night?"
    assert reply(games, alibi) == reply(games, alibi, alibi)
    assert not re.search("bench|workshop", reply(games, "Hulda, where were you last night?"))


def test_a_speech_answers_only_what_it_bears_out(games):
    told = "ask Hulda about the cloth"
    assert reply(games, told).startswith("Hulda")
    assert "Yes" in (text := reply(games, told, "was the mule grey?")) or "That's so" in text
    assert "stood by the wall" not in reply(games, told, "does anybody here breed a mule?")
    assert "what Hulda said" in reply(games, told, "Piet, when did the cloth vanish?")
    assert "vanished on Monday" in reply(games, told, "what have I learned?")


def test_a_reason_is_no_second_request(games):
    assert "Ways on" not in reply(games, "Ansa, sit down, you look tired")


def test_a_yes_or_no_question_after_another_is_answered_too():
    with Game(ROOT / "tests" / "scenes" / "tollhouse.yaml", seed=1) as game:
        text = game.step("where is Dunn and do I have any arrows?").text
        assert "Dunn" in text and "you have nothing" in text


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_frame_has_its_words(lang):
    words, said = table(lang), catalogue(lang)
    for section in (
        "frame_parts",
        "frame_wanted",
        "frame_predicate",
        "frame_stance",
        "frame_shown",
    ):
        assert list(words[section]) == list(table("en")[section])
    assert {*words["frame_wanted"], "whether"} == set(Wanted)
    keys = [f"stance.{x}" for x in words["frame_stance"]]
    for walk in (*read_table(GRAMMAR / "walks.yaml"), "any"):
        keys += (f"walk.{walk}.{x}" for x in ("alibi", "doing", "story"))
    assert not [x for x in keys if x not in said]
