"""Monsters follow from their five rolls and their place, and have weaknesses that can be used."""

import itertools
import re
from functools import cache

import pytest
from conftest import ROOT, force, holds, run, run_json, verdict

from sixrealms import Game
from sixrealms.gm.things import monsters
from sixrealms.world.conditions import Scene

LANGUAGES = ("en", "ru")
ROLLS = ("strength", "agility", "wisdom", "charisma", "luck")
LANDS = ("watery", "wooded", "rocky", "dark", "outdoors", "visited")  # the last is a bare room
ALIEN = ("heaven", "hell", "limits", "madness", "enchantment")
TABLES = Game("yard")._campaign.table.content.monsters

# What a reader would take for much of a thing, and for little of it.
SIGNS = {
    "en": {
        "strength": (
            "strong|strength|mighty|hulking|brawny",
            "slight|puny|frail|feeble|scrawny|wizened",
        ),
        "agility": ("swift|speed|deft|nimbl|darting", "clums|awkward|sluggish|lumbering|ponderous"),
        "wisdom": (r"wise|wit\b|shrewd|sagacious|canny", r"dim\b|dull|vacant|witless|addled"),
        "charisma": (
            r"majesty|charm\b|charming|stately|resplendent",
            "charmless|unpleasant|repulsive|uncouth|loathsome",
        ),
        "luck": (r"luck\b|lucky|fortunate", "unlucky|hapless|luckless|battered"),
    },
    "ru": {
        "strength": (
            r"силищ|сил(ы|ой)\b|сильн|мощь|могуч|дюж",
            "хлипк|хил|немощ|тщедушн|чахл",
        ),
        "agility": ("стремител|быстрот|ловк|юрк", "неуклюж|неловк|неповоротлив"),
        "wisdom": (r"(пре)?мудр|ум(а|ом)?\b|смекалист", "туго|бессмысленн|бестолков|ошалел"),
        "charisma": ("велич|обая|блистательн", "неприятн|отвратительн|неказист|мерзк"),
        "luck": ("удач|(по)?вез(ёт|ло|уч)", "неудач|бедолаг|горемычн|потрёпанн"),
    },
}

# What the hero needs, and what to type. Of several lines, the last gains the plus.
USES = {
    "weak-to-fire": (
        "torch, tinderbox",
        "light the torch; hit the monster with the torch",
        "зажечь факел; ударить чудовище факелом",
    ),
    "weak-to-iron": ("knife", "stab the monster", "ударить чудовище ножом"),
    "weak-to-silver": ("goblet", "hit the monster with the goblet", "ударить чудовище кубком"),
    "weak-to-clubs": ("club", "hit the monster with the club", "ударить чудовище дубиной"),
    "weak-to-water": (
        "knife, waterskin",
        "pour water on the monster; stab the monster",
        "облить чудовище водой; ударить чудовище ножом",
    ),
    "weak-to-salt": ("salt", "throw salt at the monster", "бросить соль в чудовище"),
    "weak-to-light": ("knife, brand", "stab the monster", "ударить чудовище ножом"),
    "weak-to-noise": ("knife", "stab the monster with a roar", "с криком ударить чудовище"),
    "weak-to-song": ("knife", "sing to the monster", "спеть чудовищу"),
    "weak-in-the-leg": ("knife", "stab the monster in the leg", "ударить чудовище в ногу"),
    "weak-in-the-head": ("knife", "stab the monster in the head", "ударить чудовище в голову"),
    "weak-in-the-plates": (
        "knife",
        "stab the monster through a gap in the armour",
        "ударить чудовище в щель в броне",
    ),
    "weak-to-flattery": ("knife", "flatter the monster", "польстить чудовищу"),
    "weak-to-counting": ("coins", "distract the monster with coins", "отвлечь чудовище монетами"),
}
WATCH = {"en": "watch the monster", "ru": "понаблюдать за чудовищем"}


@cache
def generated(lang):
    return run_json("generate", "monster", "--seed", 1, "--count", 200, "--lang", lang)


def shown(text, lang):
    """For each roll, whether the text shows much of it, and whether little."""
    return {
        roll: tuple(bool(re.search(rf"\b({words})", text.lower())) for words in pair)
        for roll, pair in SIGNS[lang].items()
    }


def lair(scene, weakness, has="knife", lang="en"):
    beast = f"kind: monster, in: room, rank: boss, fears: [snake], secret: {{is: [{weakness}]}}"
    return scene(f"beast: {{{beast}}}", has=has, lang=lang)


def study(game, lang="en"):
    force(game, 20, 20, 20)
    return game.step(WATCH[lang]).text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_monster_is_whole(lang):
    assert len(generated(lang)) == 200
    for monster in generated(lang):
        assert tuple(monster["attributes"]) == ROLLS
        assert all(2 <= roll <= 12 for roll in monster["attributes"].values())
        parts = ("name", "description", "temper", "weakness", "wants", "fears")
        assert all(monster[part] for part in parts), monster
        assert len(monster["cliches"]) == 3 and all(monster["cliches"]), monster
        assert len(monster["description"].split()) <= 75, monster
        assert not re.search("[a-z{]" if lang == "ru" else "[а-я{]", monster["description"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_descriptions_differ(lang):
    assert len({monster["description"] for monster in generated(lang)}) >= 190


@pytest.mark.parametrize("lang", LANGUAGES)
def test_words_show_the_numbers_and_never_contradict_them(lang):
    for monster in generated(lang):
        expected = {roll: (n > 7, n < 7) for roll, n in monster["attributes"].items()}
        assert shown(monster["description"], lang) == expected, monster
        assert shown(f"{monster['name']} {monster['description']}", lang) == expected, monster


@pytest.mark.parametrize(("lang", "great"), [("en", "enormous strength"), ("ru", "силищей")])
def test_the_worked_monster(scene, lang, great):
    values = "{strength: 11, agility: 6, wisdom: 9, charisma: 6, luck: 8}"
    game = scene(f"beast: {{kind: monster, in: room, values: {values}}}", lang=lang)
    text = game.opening.text.split("Strength 11" if lang == "en" else "Сила 11")[0]
    much, little = (True, False), (False, True)
    assert list(shown(text, lang).values()) == [much, little, much, little, much]
    assert great in text


@pytest.mark.parametrize("place", [*LANDS, *ALIEN])
def test_any_rolls_anywhere_have_a_body_of_that_place(scene, place):
    room = f"realm: {place}, is: [watery]" if place in ALIEN else f"is: [{place}]"
    table = scene("beast: {kind: monster, in: room}", room=room)._campaign.table

    def fitting(entries):
        scene = Scene(table.world)
        return {name for name, fits in entries.items() if fits.holds(scene, {"it": "beast"})}

    local = fitting(TABLES.habitats)
    assert table.world.things["beast"].kind in local and 3 <= len(local) <= 6
    for rolls in itertools.product((2, 7, 12), repeat=5):
        for name, roll in zip(ROLLS, rolls, strict=True):
            table.mark("beast", name, roll)
        assert fitting(TABLES.bodies) & local, rolls
        assert fitting(TABLES.wants), rolls
        assert all(fitting(TABLES.traits[sort]) for sort in TABLES.traits.keys() - {"weakness"})


def test_about_a_third_fight_in_a_dangerous_way():
    content = Game("yard")._campaign.table.content
    styles = "dreadful grasping spitting rending venomous crushing chilling dazzling"
    dangerous = {
        content.templates[content.traits[id].name.passages[0][1]]["en"][0]
        for id in TABLES.traits["combat"]
        if content.nature.closure([id]) & set(styles.split())
    }
    assert 40 <= sum(monster["cliches"][0] in dangerous for monster in generated("en")) <= 85


def test_later_creatures_of_a_species_are_much_the_same(scene):
    ids = [f"bear-{letter}" for letter in "abcdef"]
    game = scene("\n".join(f"{id}: {{kind: moss-bear, in: room}}" for id in ids))
    table, first = game._campaign.table, ids[0]
    for id in ids[1:]:
        for roll in ROLLS:
            assert abs(table.world.number(id, roll) - table.world.number(first, roll)) <= 1
        for sort in ("epithet", "temper", "weakness"):
            assert monsters.drawn(table, id, sort) == monsters.drawn(table, first, sort)
    assert len({tuple(monsters.drawn(table, id, x) for x in monsters.CLICHES) for id in ids}) > 1


def test_what_an_author_states_outranks_the_species(scene):
    game = scene("""
        a: {kind: eel-hound, in: room, is: [scrawny, weak-to-salt], values: {strength: 3}}
        b: {kind: eel-hound, in: room, is: [weak-to-song], values: {strength: 9}}
    """)
    assert holds(game, "b is not scrawny and b is not weak-to-salt")


def test_the_bestiary_shows_a_weakness_once_it_is_learned(scene):
    game = lair(scene, "weak-to-silver")
    before = game.step("bestiary").text + game.step("examine the monster").text
    assert "round as a coin" in before and "poisoned by silver" not in before
    assert "poisoned by silver" in study(game)
    assert "poisoned by silver" in game.step("bestiary").text


def test_every_weakness_has_a_use_and_a_tell():
    assert USES.keys() == TABLES.traits["weakness"].keys()
    assert len(TABLES.tells.passages) == len(USES)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("weakness", USES)
def test_a_weakness_gives_a_plus_once_it_is_known(scene, weakness, lang):
    has, *lines = USES[weakness]
    *before, line = lines[LANGUAGES.index(lang)].split("; ")
    game = lair(scene, weakness, has, lang)
    for each in before:
        game.step(each)

    def knowledge():
        return [x["weight"] for x in verdict(game, line)["factors"] if x["kind"] == "knowledge"]

    assert not knowledge()
    study(game, lang)
    assert 2 in knowledge()


def test_a_weakness_adds_damage_even_while_unknown(scene):
    def damage(weakness):
        game = lair(scene, weakness, "goblet")
        force(game, 6, 5, 5)
        text = game.step("hit the monster with the goblet").text
        return int(re.search(r"(\d+) damage", text)[1])

    assert damage("weak-to-silver") == damage("weak-to-song") + 6


@pytest.mark.parametrize(
    ("name", "what", "lang"),
    [
        ("monsters.txt", "monster", "en"),
        ("monsters.ru.txt", "monster", "ru"),
        ("heroes.txt", "hero", "en"),
    ],
)
def test_the_catalogue_is_current(name, what, lang):
    command = f"generate {what} --seed 1 --count 12 --lang {lang}"
    kept = (ROOT / "tests" / "catalogue" / name).read_text("utf-8")
    advice = f"If the change is meant, run: sixrealms {command} > tests/catalogue/{name}"
    assert run(*command.split()).stdout == kept, advice
