"""Zodiac biographies: who a clause is about, what it denies, and what the hero then has in play."""

import pytest
from conftest import events, verdict
from zodiac import game, made, number, sheet

from sixrealms import Game
from sixrealms.rules.zodiac.biography import Reading


@pytest.fixture(scope="module")
def read():
    book = Game("yard", seed=1, rules="zodiac")._campaign.table.rules.book

    def read(text, *corrections):
        reading = Reading(book, text)
        for each in corrections:
            reading.correct(each)
        return reading.life

    return read


@pytest.mark.parametrize(
    ("text", "covers", "against"),
    [
        ("I lost an eye.", [], ["noticing"]),
        ("My father was a smith.", [], []),
        ("A smith's daughter.", [], []),
        ("I want to be a cook.", [], []),
        ("I am not a thief.", [], []),
        ("Bad with people, good with horses and knives.", ["animals", "blades"], ["coaxing"]),
        ("I never learned to read or swim.", [], ["lore", "athletics"]),
        ("My aunt taught me to sing.", ["performing"], []),
        ("A cook. My sister, a burglar, hates me.", ["cooking"], []),
        ("A terrible liar.", [], ["lying"]),
        ("Потерял глаз.", [], ["noticing"]),
        ("Отец был кузнецом.", [], []),
        ("Дочь кузнеца.", [], []),
        ("Плавать не умею, зато отлично стреляю.", ["shooting"], ["athletics"]),
        ("Плохо лажу с людьми.", [], ["coaxing"]),
        ("Служил поваром. Охотник Ефим — мой враг.", ["cooking"], []),
    ],
)
def test_subjects_and_negations(read, text, covers, against):
    life = read(text)
    assert (life["covers"], life["against"]) == (covers, against)


@pytest.mark.parametrize(
    ("text", "race", "people"),
    [("Полуэльфийка.", "elf", "полуэльфийка"), ("A tiefling bard.", "other", "tiefling")],
)
def test_any_race_keeps_its_word(read, text, race, people):
    assert (read(text)["race"], read(text)["people"]) == (race, people)
    assert people in made(text).step("biography").text.lower().splitlines()[1]


@pytest.mark.parametrize("text", ["I owe the Guild forty crowns.", "Задолжал гильдии сто монет."])
def test_a_debt_costs_gold_and_has_a_face(read, text):
    life = read(text)
    assert (life["gifts"], [x["kind"] for x in life["ties"]]) == (["poor"], ["creditor"])


def test_what_fits_no_rule_is_kept(read):
    assert read("A cook. I collect blue buttons.")["notes"] == ["I collect blue buttons"]


def test_a_note_helps_where_it_bears():
    hero = made("I grew up among dogs.", scenario="yard")
    assert "your biography (“dogs”) +1" in hero.step("odds calm the dog").text


def test_a_fear_counts_when_it_is_faced():
    hero = made("Afraid of dogs.", scenario="yard")
    assert "your fear (“dogs”) −2" in hero.step("odds calm the dog").text
    assert "your fear" not in hero.step("odds persuade the clerk").text


def test_the_dead_are_not_met():
    hero = made("A cook. Bandits killed my brother Tor.", scenario="first-crossing")
    assert "Tor" not in hero.opening.text + hero.step("wait").text


@pytest.mark.parametrize(
    "answers",
    [
        ("A burglar, afraid of fire.", "not climbing", "not afraid of fire", "I'm also a climber"),
        ("Взломщик, боюсь огня.", "не лазание", "не боюсь огня", "а ещё я скалолаз"),
    ],
)
def test_corrections_stick(read, answers):
    life = read(*answers)
    assert (life["covers"], "fears" in life) == (["locks", "sneaking"], False)


def test_a_correction_is_never_crowded_out(read):
    life = read("A burglar, a ranger and a smith.", "also cooking")
    assert (life["covers"][0], len(life["covers"])) == ("cooking", 6)


@pytest.mark.parametrize(
    ("answers", "power", "limit"),
    [
        (["I can read minds, but it gives me headaches."], "mind-reading", "cost"),
        (["I turn into a wolf at the full moon."], "shape-shifting", "night"),
        (["I can smell gold."], "", "daily"),
        (["I can smell gold.", "it takes time"], "", "slow"),
        (["A cook.", "gift: plants grow when I sing, but it tires me"], "", "tiring"),
        (["Умею читать мысли, но только ночью."], "mind-reading", "night"),
        (["Могу говорить с камнями.", "ценой души"], "", "cost"),
    ],
)
def test_any_gift_has_a_limit(read, answers, power, limit):
    assert [(x["power"], x["limit"]) for x in read(*answers)["powers"]] == [(power, limit)]


def test_a_gift_is_paid_for():
    hero = made("I can read minds, but it hurts.", scenario="yard")
    soul = number(hero, "soul")
    assert events(hero.step("read the clerk's mind"), "rolled")
    assert number(hero, "soul") == soul - 2


@pytest.mark.parametrize(
    ("text", "lang", "line"),
    [
        ("I can smell gold.", "en", "smell gold"),
        ("I can smell gold.", "en", "persuade the clerk with my gift"),
        ("Могу говорить с камнями.", "ru", "применяю дар"),
    ],
)
def test_a_gift_in_the_players_words_works_once_a_day(text, lang, line):
    hero = made(text, scenario="yard", lang=lang)
    assert events(hero.step(line), "rolled")
    assert verdict(hero, line)["ruling"] == "impossible"


@pytest.mark.parametrize(
    ("answers", "lang", "line", "shown"),
    [
        (["axe as a frying pan"], "en", "hit the dog with the frying pan", "frying pan"),
        (["frying pan", "axe"], "en", "hit the dog with the pan", "frying pan"),
        (["сковорода вместо топора"], "ru", "бью пса сковородой", "сковородой"),
    ],
)
def test_gear_is_described_as_anything(answers, lang, line, shown):
    hero = made("", "", "", "Aries", "", "", *answers, scenario="yard", lang=lang)
    told = hero.step(line).text
    assert shown in told and "d4+2" in told


@pytest.mark.parametrize(
    ("name", "race", "sign"), [("Ante", "pony", "pisces"), ("Bao", "panda", "aries")]
)
def test_the_ready_heroes_signs(name, race, sign):
    made_ = sheet(game(answers=[name]))
    assert (made_["life"]["race"], made_["sign"]) == (race, sign)


def test_living_by_the_biography_pays_and_a_level_is_offered():
    hero = made("A burglar.", scenario="yard", faces=[6])
    hero.step("hide behind the crates")
    assert number(hero, "experience") >= 35
    hero._campaign.table.mark("hero", "experience", 750)
    assert ["level 2" in hero.step("wait").text for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("text", "covers", "against"),
    [
        ("Tall and kind, Bram worked the salt mines.", ["might"], []),
        ("I dug graves.", ["ritual", "might"], []),
        ("I never dug graves.", [], []),
        ("I want to run a tavern.", [], []),
        ("My uncle ran a tavern.", [], []),
        ("No burglar, whatever people say, only a locksmith.", ["locks", "making"], []),
        ("She rides and shoots badly.", [], ["animals", "shooting"]),
        ("I can neither swim nor climb.", [], ["athletics", "climbing"]),
        ("I have never in all my life been able to swim.", [], ["athletics"]),
        ("Good at nothing except cooking.", ["cooking"], []),
        ("I am good at telling when people lie.", ["noticing"], []),
        ("A surgeon. I faint at the sight of blood.", ["healing", "lore"], []),
        ("Гонял плоты.", ["athletics", "wilds"], []),
        ("Пошёл в писари.", ["lore"], []),
        ("Степан — бондарь.", ["making"], []),
        ("Плохо стреляет и плавает.", [], ["shooting", "athletics"]),
        ("Стрелять так и не выучилась.", [], ["shooting"]),
        ("С оружием обращаться не умею.", [], ["blades", "shooting"]),
        ("Готовить не люблю, но умею.", ["cooking"], []),
        ("Воровать не стану.", [], []),
    ],
)
def test_work_pairs_and_far_denials(read, text, covers, against):
    life = read(text)
    assert (life["covers"], life["against"]) == (covers, against)


@pytest.mark.parametrize(
    ("text", "fears"),
    [
        ("I am not afraid of anything except moths and wasps.", ["moths", "wasps"]),
        ("Nothing frightens her but geese.", ["geese"]),
        ("Ничего не боюсь, кроме пауков и тёмных подвалов.", ["пауки", "тёмные подвалы"]),
        ("Боится огня.", ["огонь"]),
        ("Собаки меня пугают.", ["собаки"]),
    ],
)
def test_a_fear_is_named_plainly_and_may_be_an_exception(read, text, fears):
    assert read(text)["fears"] == fears


@pytest.mark.parametrize(
    ("text", "kin"),
    [
        ("My wife ran off with her cousin.", ["wife"]),
        ("She misses her cousin.", ["cousin"]),
        ("I hate my mother-in-law.", []),
        ("Жена ушла к своему отцу.", ["wife"]),
        ("Ищу наставника и его дочь.", ["teacher"]),
    ],
)
def test_anothers_kin_are_no_ties(read, text, kin):
    assert [x["kind"] for x in read(text)["ties"]] == kin


@pytest.mark.parametrize("text", ["Candles go out when I lie", "При ней скисает молоко"])
def test_a_gift_may_be_told_as_a_plain_fact(read, text):
    life = read(text)
    assert ([x["words"] for x in life["powers"]], life["covers"]) == ([text], [])


@pytest.mark.parametrize("text", ["I grow flowers.", "My clock stops.", "Я ломаю замки."])
def test_a_plain_fact_is_no_gift(read, text):
    assert "powers" not in read(text)


@pytest.mark.parametrize(
    ("text", "heading", "words"),
    [
        ("A cook. Dogs hate me.", "flaws", "Dogs hate me"),
        ("A dwarf who hates mines.", "flaws", "hates mines"),
        ("A cook. I mean to bring her home.", "aims", "I mean to bring her home"),
        ("I fight with a harpoon.", "talents", "I fight with a harpoon"),
        ("She never tells a lie.", "denials", "She never tells a lie"),
        ("I've got a skillet and a lute.", "keepsakes", "I've got a skillet and a lute"),
        ("I have a mule named Duchess.", "bonds", "I have a mule named Duchess"),
        ("Повар. Людям не верит.", "flaws", "Людям не верит"),
        ("На глаз отличаю любую подделку.", "talents", "На глаз отличаю любую подделку"),
        ("Хану, убившему коня, хочу отомстить.", "aims", "Хану, убившему коня, хочу отомстить"),
        ("Вампиром она не стала.", "denials", "Вампиром она не стала"),
    ],
)
def test_what_no_list_knows_is_kept_under_a_heading(read, text, heading, words):
    assert read(text)["sayings"] == {heading: [words]}


@pytest.mark.parametrize(
    "text",
    ["Just quiet.", "I made a pact in a well.", "Меня прокляла ведьма.", "Плаваю как топор."],
)
def test_no_skill_is_guessed(read, text):
    assert read(text)["covers"] == []


@pytest.mark.parametrize(
    ("text", "lang", "answer", "shown"),
    [
        ("I collect dogs.", "en", "1 is a flaw", "your flaw (“dogs”) −1"),
        ("Я рисую собак.", "ru", "1 — талант", "твой талант («собак») +2"),
    ],
)
def test_an_unclear_clause_is_asked_about_and_the_answer_counts(text, lang, answer, shown):
    hero = made(text, answer, scenario="yard", lang=lang)
    assert shown in hero.step("odds calm the dog" if lang == "en" else "шансы успокоить пса").text


def test_magic_with_no_domain_takes_the_one_that_is_named(read):
    assert read("A wizard.", "frost")["domain"] != read("A wizard.")["domain"]
