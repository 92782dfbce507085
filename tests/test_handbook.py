import re

import pytest
from conftest import run

from sixrealms import Game
from sixrealms.language.reader import read
from sixrealms.narration.handbook import explain, topics
from sixrealms.narration.voice import Voice
from sixrealms.wording.text import capital

LANGS = ("en", "ru")
REQUIRED = {
    "manoeuvres": """crawl crouch drop-prone rough-ground jump run several-actions free-action aim
        area-effect dive-for-cover two-weapons unarmed-defender unsteady-footing wild-attack
        withdraw obstacle shooting-in-melee touch trick ganging-up grapple bystanders non-lethal
        defend disarm the-drop called-shot automatic-fire suppression""",
    "gear": """armour armour-piercing heavy-weapon explosive minimum-strength shields range
        rate-of-fire double-tap burst reach reload snap-fire calibre durability""",
    "conditions": """unconscious bleeding helpless dominated slowed surprised dazed prone
        immobilised deafened petrified weakened blinded marked stunned restrained dying invisible
        flanked""",
}


def title(id, lang):
    return capital(topics()[id]["names"][lang][0])


def found(words, lang):
    return explain(words, Voice(lang))[0].text


def quoted(pattern, lang):
    texts = "".join(topic[lang] for topic in topics().values())
    return re.findall(pattern, texts, re.MULTILINE)


@pytest.mark.parametrize("lang", LANGS)
def test_every_topic_is_found_by_each_of_its_names(lang):
    names = [(id, name) for id, topic in topics().items() for name in topic["names"][lang]]
    # Words of two letters are too short to be looked up.
    assert [x for id, x in names if found(x, lang) != title(id, lang)] == []


@pytest.mark.parametrize(
    ("words", "lang", "id"),
    [
        ("surge", "en", "surge"),
        ("called shots", "en", "called-shot"),
        ("grappel", "en", "grapple"),
        ("cliches", "en", "cliches"),
        ("укрытия", "ru", "cover"),
        ("яростную атаку", "ru", "wild-attack"),
        ("подъем", "ru", "raises"),
        ("бронебойнасть", "ru", "armour-piercing"),
        ("cover", "ru", "cover"),
    ],
)
def test_a_topic_is_found_inflected_or_misspelt(words, lang, id):
    assert found(words, lang) == title(id, lang)


@pytest.mark.parametrize("group", REQUIRED)
def test_every_manoeuvre_property_and_condition_has_a_topic(group):
    assert {id for id, x in topics().items() if x["group"] == group} >= set(REQUIRED[group].split())


def test_every_named_modifier_has_a_topic(yard):
    modifiers = yard._campaign.table.content.modifiers.values()
    assert {x.id for each in modifiers for x in each if x.id} <= topics().keys()


@pytest.mark.parametrize("lang", LANGS)
def test_a_topic_is_short_and_in_its_language(lang):
    for id, topic in topics().items():
        lines = topic[lang].splitlines()
        assert 1 <= len(lines) <= 4, id
        assert all(bool(re.search("[а-я]", line)) == (lang == "ru") for line in lines), id


@pytest.mark.parametrize("lang", LANGS)
def test_every_example_is_understood(lang):
    lines = " ".join(quoted("^(?:Type|Набери) .*", lang))
    examples = [read(each) for each in re.findall("[“«](.+?)[”»]", lines)]
    assert len(examples) > 60
    assert [x.text for x in examples if not x.command and not x.understood] == []


@pytest.mark.parametrize("lang", LANGS)
def test_every_cross_reference_is_a_title(lang):
    titles = {title(id, lang) for id in topics()}
    assert set(map(capital, quoted("[“«](?:rules|правила) (.+?)[”»]", lang))) <= titles


@pytest.mark.parametrize(("lang", "line"), [("en", "rules xyzzy"), ("ru", "правила абракадабра")])
def test_an_unknown_topic_lists_them_all(lang, line):
    text = Game("yard", seed=1, lang=lang).step(line).text
    assert line.split()[1] in text
    assert all(topic["names"][lang][0] in text for topic in topics().values())


def test_the_command_explains_a_topic():
    assert "barely show" in run("rules", "cover").stdout
