import re

import pytest
from conftest import ROOT

from sixrealms import Game
from sixrealms.language.declension import decline
from sixrealms.narration.voice import Voice
from sixrealms.scenario import files
from sixrealms.wording import templates
from sixrealms.wording.catalogue import catalogue
from sixrealms.world.message import Message, Named, say

NOUNS = """
places: [room]
things:
  m: {name: {en: old anvil, ru: старый замок}}
  alive: {kind: person, name: {en: Ivo, ru: хмурый кузнец}}
  f: {kind: person, is: female, name: {en: heiress, ru: рыжая мышь}}
  n: {name: {en: some straw, ru: длинное копьё}}
  many: {name: {en: iron shears, ru: ржавые ножницы}}
  made-up: {name: {en: skrig, ru: {name: скрыг, like: зубр}}}
"""
CLASSES = ("m", "alive", "f", "n", "many", "made-up", "hero")


def slots(template):
    return [piece for piece in templates.parse(template) if isinstance(piece, templates.Slot)]


def variants(entry):
    return [] if isinstance(entry, dict) else [entry] if isinstance(entry, str) else entry


def all_templates(lang):
    found = [text for entry in catalogue(lang).values() for text in variants(entry)]
    for name in files.shipped():
        own = Game(name)._campaign.table.content.templates
        found += [text for each in own.values() for text in each[lang]]
    return sorted(set(found))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_template_renders_with_every_class_of_noun(write, lang):
    voice = Game(write(NOUNS), lang=lang)._campaign.narrator.voice
    forms = {
        "en": {"a", "bare", "he", "him", "his"},
        "ru": {"gen", "dat", "acc", "ins", "prep", "loc", "who"},
    }
    for template in all_templates(lang):
        voice.phrases = {**catalogue(lang), "tried": template}
        for slot in slots(template):
            assert slot.form in {"", "or", "list", "at", *forms[lang]}, template
            assert len(slot.choices) in ((0, 2) if lang == "en" else (0, 2, 3, 4)), template
        for noun in CLASSES:
            text = voice.render(Message("tried", {x.name: Named(noun) for x in slots(template)}))
            assert text.strip() and ("{{" in template or not re.search("[{}|]", text)), template


def test_both_catalogues_have_the_same_messages_and_arguments():
    english, russian = catalogue("en"), catalogue("ru")
    assert english.keys() - {"pronouns"} == russian.keys()
    for key in russian:
        names = [
            {x.name for t in variants(each[key]) for x in slots(t)} for each in (english, russian)
        ]
        assert names[1] <= names[0] | {"it"}, key


def test_every_message_that_the_code_names_exists():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "engine").rglob("*.py"))
    named = set(re.findall(r'say\(\s*"([a-z.-]+)"', code))
    named |= {f"error.{key}" for key in re.findall(r'problem\([^"\n]*, "([a-z.-]+)"', code)}
    assert len(named) > 100
    assert named <= catalogue("en").keys()


def test_all_shipped_text_is_in_both_languages():
    for name in files.shipped():
        content = Game(name)._campaign.table.content
        for both in content.templates.values():
            assert re.search("[а-я]", both["ru"][0]) or not re.search("[a-z]{3}", both["en"][0])
            assert not re.search("[а-я]", both["en"][0])
        for id, description in (content.kinds | content.things).items():
            assert set(description.name) in (set(), {"en", "ru"}), id


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ("m", "старый замок со старым замком, о старом замке; открыт"),
        ("alive", "хмурого кузнеца с хмурым кузнецом, о хмуром кузнеце; открыт"),
        ("f", "рыжую мышь с рыжей мышью, о рыжей мыши; открыта"),
        ("n", "длинное копьё с длинным копьём, о длинном копье; открыто"),
        ("many", "ржавые ножницы с ржавыми ножницами, о ржавых ножницах; открыты"),
        ("made-up", "скрыга со скрыгом, о скрыге; открыт"),
    ],
)
def test_russian_nouns_decline_and_agree(write, noun, expected):
    voice = Game(write(NOUNS), lang="ru")._campaign.narrator.voice
    voice.phrases = {"t": "{it:acc} с {it:ins}, о {it:prep}; {it|открыт|открыта|открыто|открыты}"}
    assert voice.render(say("t", it=Named(noun))) == expected


def test_english_articles_and_number(write):
    voice = Game(write(NOUNS))._campaign.narrator.voice
    voice.phrases = {**voice.phrases, "t": "{it:a}; {it} {it|is|are} {it:his}"}
    assert [voice.render(say("t", it=Named(noun))) for noun in CLASSES[:5]] == [
        "an old anvil; the old anvil is its",
        "Ivo; Ivo is his",
        "an heiress; the heiress is her",
        "some straw; the straw is its",
        "iron shears; the iron shears are their",
    ]


def test_a_possessive_declines_with_its_noun():
    assert decline("Митина миска").forms["acc"] == "Митину миску"


def test_only_some_nouns_have_a_second_locative():
    assert [decline(noun).forms["loc"] for noun in ("мост", "стол")] == ["мосту", "столе"]


@pytest.mark.parametrize(
    ("amount", "word"), [(1, "очко"), (22, "очка"), (11, "очков"), (50, "очков")]
)
def test_russian_plurals(amount, word):
    assert f"{amount} {word} " in Voice("ru").render(say("experience", amount=amount))
