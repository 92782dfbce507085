"""The tabletop game's worked examples, and making heroes."""

import re

import pytest
from conftest import ROOT, events, force, run, run_json
from zodiac import ARCHETYPES, fixed, game, made, number, sheet

from sixrealms import Game
from sixrealms.narration.handbook import explain, topics
from sixrealms.narration.voice import Voice
from sixrealms.rules.zodiac import birth, circle, damage
from sixrealms.rules.zodiac.damage import Formula, Toll
from sixrealms.wording.catalogue import catalogue
from sixrealms.wording.text import capital

HEROES = [
    ("4+", "Gemini", "Capricorn, Aquarius, Pisces", "staff", "hat, caftan",
     (-1, -1, 1, 2), (10, 10, 4), 50, {"md-life": 2, "pd": 1}),
    ("1+", "Scorpio", "Taurus, Virgo 2", "sword", "vestment of decay",
     (0, -2, 2, 1), (10, 10, 4), 50, {"md-mana": 1, "md-time": 1}),
    ("3-", "Pisces", "", "air switch", "robe, two rings of life",
     (-2, 2, 0, 1), (14, 10, 4), 0, {"pdd": 1}),
    ("2-", "Aries", "", "gloves", "cap, caftan, ring of life",
     (3, 0, -2, 0), (12, 20, 6), 40, {"md-life": 1, "pd": 1}),
]  # fmt: skip
SKILLS = [
    {"gemini": 1, "capricorn": 1, "aquarius": 1, "pisces": 1},
    {"scorpio": 1, "taurus": 1, "virgo": 2},
    {"pisces": 1, "aries": 1, "taurus": 1, "gemini": 1},
    {"aries": 1, "taurus": 1, "gemini": 1, "cancer": 1},
]
SCORPIO, PISCES = ("1+", "Scorpio", "Taurus, Virgo 2"), ("3-", "Pisces")


def record(played):
    return played._campaign.table.rules.record(sheet(played), "en")


@pytest.mark.parametrize("at", range(4))
def test_creation_reproduces_the_four_heroes_and_so_do_the_ready_ones(at):
    blood, sign, skills, weapon, gear, scores, pools, gold, defences = HEROES[at]
    own = made("A tramp.", "", blood, sign, skills, "", weapon, gear)
    for hero in (own, game(answers=[str(at + 1)])):
        got = record(hero)
        assert tuple(got["characteristics"].values()) == scores
        assert (got["health"], got["soul"], got["mana"]) == pools
        assert (got["gold"], got["defences"], got["signs"]) == (gold, defences, SKILLS[at])
        assert (number(hero, "health"), number(hero, "soul")) == pools[:2]


def test_a_sign_by_the_dice_follows_rhesus():
    assert circle.rolled(5, 2, "positive") == ("virgo",)
    assert circle.rolled(5, 2, "negative") == ("scorpio",)
    assert circle.rolled(1, 6, "positive") == ("pisces",)


def test_the_three_choices_on_a_double():
    assert sheet(made("", "", "1+", "3 3", "1"))["sign"] == "ophiuchus"
    assert sheet(made("", "", "1-", "3 3", "1"))["sign"] == "cetus"
    raised = record(made("", "", "1+", "3 3", "Sagittarius"))
    assert (raised["sign"], raised["characteristics"]["body"]) == ("sagittarius", -1)
    assert sum(record(made("", "", "1+", "3 3", "reroll"))["signs"].values()) == 5


def test_a_veteran_keeps_what_is_spare_and_no_sign_passes_5():
    past = ["veteran", "main 6, health 2", "", "ember sword", "mail shirt", ""]
    hero = made("", "", "3+", "Leo", "", *past, "Wind Lash, Thick Hide", "", "mana")
    got = sheet(hero)
    assert (got["levels"]["leo"], got["levels"]["health"]) == (5, 3)
    assert number(hero, "experience") == 7000 - (750 + 850 + 950 + 1050) - (120 + 250)
    assert (got["start"]["gold"], got["known"]) == (1000 - 170 - 190, ["wind-lash", "thick-hide"])
    assert got["start"]["units"] == 100 - 16 - 50


@pytest.mark.parametrize(
    "text",
    [
        "A dwarf burglar from Greywater, with telekinesis. I cannot swim. "
        "My brother Tor is a cook.",
        "Гном, взломщик из Ольховки, с телекинезом. Не умею плавать. Брат Тор — повар.",
    ],
)
def test_a_biography_is_read_in_either_language(text):
    life = sheet(made(text))["life"]
    assert (life["race"], life["gifts"]) == ("dwarf", ["telekinesis"])
    assert "locks" in life["covers"] and "cooking" not in life["covers"]
    assert life["against"] == ["athletics"]
    assert [*life["home"].values()] in (["Greywater"], ["Ольховка"])
    assert [(x["kind"], *x["name"].values()) for x in life["ties"]] in (
        [("brother", "Tor")],
        [("brother", "Тор")],
    )


def test_the_player_corrects_what_was_read():
    life = sheet(made("An elf cook.", "also locks, not cooking, not elf", "afraid of heights"))[
        "life"
    ]
    assert (life["race"], life["against"]) == ("human", ["climbing"])
    assert "locks" in life["covers"] and {"cooking", "noticing"}.isdisjoint(life["covers"])


def test_kin_come_into_the_world_and_answer_to_their_names():
    hero = made("A cook from Greywater. My brother Tor.", scenario="first-crossing")
    assert "your brother Tor" in hero.step("wait").text
    assert "falls in beside you" in hero.step("hire Tor").text
    assert "they know you here" in hero.step("odds lie to Orla").text


def test_a_home_is_a_place_on_the_map():
    hero = made("A cook from Greywater.", scenario="wandering")
    assert "lane to your old home goes east" in hero.opening.text + hero.step("wait").text
    assert "The door still sticks" in hero.step("east").text
    assert "You take" in hero.step("take the bread").text
    assert "the old home (east)" in hero.step("west").text


def test_only_a_biography_allows_telekinesis():
    line = "fetch the axe with my mind"
    assert "Nothing in your biography" in game("yard").step(line).text
    assert "floats across to you" in game("yard", answers=["3"], faces=[6]).step(line).text


def test_the_drinking_bout():
    drinker = made("A practised drinker.", "", "1+", "Aries", scenario="first-crossing")
    force(drinker, 2)
    with fixed(drinker, {"check/against": 3}):
        reply = drinker.step("outdrink Orla")
    assert events(reply, "rolled")[0]["total"] == 2 - 2 + 4 > 3 + 0
    assert events(reply, "judged")[0]["opposed"] == "d6"


@pytest.mark.parametrize(
    ("hero", "line", "face", "shown"),
    [
        (
            SCORPIO,
            "by the stars, climb the wall",
            5,
            "Gemini → Taurus: you arrive with strength 1.",
        ),
        (
            PISCES,
            "by the stars, threaten the clerk",
            5,
            "Pisces → Aries: you arrive with strength 6.",
        ),
        (
            SCORPIO,
            "by the stars, repair the hinges",
            6,
            "Aries, short of Aquarius: the roll ran out on the way",
        ),
    ],
)
def test_the_worked_walks(write, hero, line, face, shown):
    stage = """
        places: [room, far]
        things:
          wall: {in: room, leads: far}
          clerk: {kind: person, in: room}
          hinges: {in: room, is: [broken]}
    """
    played = made("", "", *hero, scenario=write(stage), faces=[face])
    text = played.step(line).text
    assert shown in text
    assert ("You jump to a blunt conclusion" in text) == ("short" in shown)


def test_walks_from_outside_the_circle_and_to_it():
    assert circle.walk("ophiuchus", "positive", "aquarius", 3).passed[1:] == (
        "aries",
        "pisces",
        "aquarius",
    )
    assert circle.steps("cetus", "negative", "scorpio") == 2
    assert circle.steps("leo", "positive", "ophiuchus") == 12


def test_the_worked_damage():
    assert damage.soak(5, Formula.read("d4+2").sort("physical"), {"pdd": 4}, "fighter") == Toll(
        1, 2, 4
    )
    assert damage.soak(4, "air", {"md-mana": 3}, "trickster") == Toll(1, 2, 3)
    assert [damage.soak(3, "earth", {"md-life": n}, "mage").health for n in (0, 2)] == [3, 1]
    assert [damage.soak(5, "fixed", {"pd": 4}, x).soul for x in ARCHETYPES] == [4, 4, 2, 4]
    assert [damage.soak(2, "dark", {}, x).soul for x in ARCHETYPES] == [0, 2, 1, 0]
    assert damage.soak(9, "mystic", {}, level=2).health == 2
    assert damage.soak(9, "mystic", {"pd": 1, "md-soul": 2}).health == 6
    assert damage.soak(3, "supernatural", dict.fromkeys(damage.DEFENCES, 9)).health == 3


def test_the_worked_criticals():
    formula = Formula.read("d4+2")
    assert [damage.critical(formula, shown, 1) for shown in (1, 2, 3, 4)] == [8, None, None, 3]
    assert [damage.critical(formula, shown, 3) for shown in (1, 2, 3, 4)] == [3, None, 8, None]
    assert damage.critical(formula, 2, 2, special=True) == 4


def test_other_signs_are_cheaper_by_blood_or_by_element():
    hero = game(answers=["2"])  # a Scorpio of group 1
    book = hero._campaign.table.rules.book
    assert [birth.cost(book, sheet(hero), x) for x in ("cancer", "libra", "leo")] == [175, 100, 350]


def test_there_is_enough_to_reach_level_5():
    book = game()._campaign.table.rules.book
    taught = {gear.technique for gear in book.gear.values()} - {""}
    assert len(book.techniques) >= 40
    assert taught == {id for id, each in book.techniques.items() if each.units}
    assert len({gear.type for gear in book.gear.values()} - {""}) == 10
    assert {gear.level for gear in book.gear.values() if gear.type} == {1, 2, 3, 4, 5}


def test_generate_gives_the_sheet_as_json():
    heroes = run_json("generate", "hero", "--rules", "zodiac", "--seed", 1, "--count", 40)
    for hero in heroes:
        assert hero["mana"] == 2 * max(hero["characteristics"].values())
        assert hero["soul"] == (20 if hero["blood"] == 2 else 10) and hero["health"] >= 10
        assert list(hero["characteristics"]) == ["agility", "body", "mind", "intuition"]
    assert len({x["sign"] for x in heroes}) > 8 and len({x["rhesus"] for x in heroes}) == 2


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_handbook_finds_each_topic_and_has_no_path_words(lang):
    for topic in topics("zodiac").values():
        title = capital(topic["names"][lang][0])
        found = {explain(x, Voice(lang), "zodiac")[0].text for x in topic["names"][lang]}
        assert found == {title}
        assert not re.search("clich|Fantasy|Block|клише|Фантази|Блок[ау ]", topic[lang])
    assert "Kulkov" in run("rules", "--rules", "zodiac", "author").stdout


def test_every_message_that_the_rules_name_exists():
    code = "".join(
        x.read_text("utf-8") for x in (ROOT / "engine/sixrealms/rules/zodiac").glob("*.py")
    )
    named = set(re.findall(r'(?:word|ref\.tell|_tell)\(\s*"([a-z.-]+)"', code))
    named |= {f"no.{key}" for key in re.findall(r'barred\(\s*"([a-z.-]+)"', code)}
    assert len(named) > 100
    assert {key for key in named if f"zodiac.{key}" not in catalogue("en")} == set()


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_piece_of_gear_is_named_and_described(lang):
    played = game(lang=lang)
    table, voice = played._campaign.table, played._campaign.narrator.voice
    for kind in table.rules.book.gear:
        thing = table.spawn(kind, "hero")
        assert table.rules.book.named("gear", voice.noun(thing).form("acc")) == [kind]
        assert voice.render(table.rules.appraise(table.world, thing))


def test_an_entry_or_a_file_can_belong_to_one_system(write):
    write("system: zodiac\nthings: {orb: {in: room}}", "more.yaml")
    stage = write(
        "places: {room: {text: [{system: path, en: clichés}, {system: zodiac, en: Signs}]}}"
    )
    path, zodiac = (Game(stage.parent, rules=x).opening.text for x in ("path", "zodiac"))
    assert "clichés" in path and "Signs" not in path and "orb" not in path
    assert "Signs" in zodiac and "clichés" not in zodiac and "orb" in zodiac
