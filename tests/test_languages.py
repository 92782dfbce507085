"""English and Russian answer the same questions, each in its own way."""

import subprocess
import sys

import pytest

from sixrealms.language.interface import Referent, language, language_for
from sixrealms.language.words import Word

EN, RU = language("en"), language("ru")


def test_the_script_picks_the_language():
    assert (language_for("oak door"), language_for("дубовая дверь")) == (EN, RU)


def test_english_is_read_without_the_russian_dictionary():
    code = (
        "import sys; from sixrealms.language.reader import read;"
        "assert read('I pry the lid off with my knife').understood;"
        "assert 'pymorphy3' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_word_forms():
    assert "lock" in EN.lemmas("locked") - EN.noun_forms("locked")
    assert "lock" in EN.name_forms("locks") - EN.trait_forms("locks")
    assert "the" not in EN.search_forms("thing")
    assert "замок" in RU.name_forms("замком") & RU.search_forms("замком")
    assert "дверью" in RU.inflections("дверь")
    assert (EN.dictionary_noun("soot"), EN.dictionary_noun("slowly")) == ("soot", None)
    assert RU.dictionary_noun("камнями") == "камни"


def test_names():
    assert EN.head_of(["flask", "of", "oil"]) == 0
    assert RU.head_of(["дубовая", "дверь"]) == 1
    assert EN.decline("oak door").forms == {"": "oak door"}
    assert RU.undeclined("Ольховки", "gen") == "Ольховка"
    assert RU.agreeing("второй", "f", False, "dat") == "второй"
    assert RU.agreeing("злой", "f", False) == "злая"
    assert RU.agreeing("злой", "m", True, "ins") == "злыми"
    assert (RU.smoothed("Вы берёте с ", "стола"), EN.smoothed("a ", "cup")) == (
        "Вы берёте со ",
        "a ",
    )


def test_pronouns_go_by_the_thing_in_english_and_by_its_name_in_russian():
    door = Referent(RU.decline("дверь"))
    assert [x for x in ("he", "she", "they") if RU.pronoun_fits(x, door)] == ["she"]
    widow = Referent(None, female=True, person=True)
    assert [x for x in ("he", "she", "it") if EN.pronoun_fits(x, widow)] == ["she"]


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("is_own", "i", "hold"),
        ("is_own", "держу", "держи"),
        ("is_for_us", "держим", "держу"),
        ("is_for_you", "продаешь", "продаю"),
        ("is_promised", "продам", "продаю"),
        ("may_be_called", "baron", "barrel"),
        ("may_be_called", "мельник", "мельнику"),
    ],
)
def test_signs_of_whom_a_sentence_is_for(question, yes, no):
    ask = getattr(language_for(yes).signs, question)
    assert ask(Word(yes, 0, 0, yes))
    assert not ask(Word(no, 0, 0, no))
