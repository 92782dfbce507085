"""Whether a line is said or done, whom it is said to, and orders for goods."""

from pathlib import Path

import pytest

from sixrealms import Game

LANDING = Path(__file__).parent / "scenes" / "landing.yaml"


def play(lines, rules="path"):
    lang = "en" if lines.isascii() else "ru"
    game = Game(LANDING, seed=1, lang=lang, rules=rules, all_dice=6)
    replies = [game.step(line) for line in lines.split(" // ")]
    return game, replies[-1].text


@pytest.mark.parametrize(
    "lines",
    [
        "Hello, Dora // I opened a chest like that once. It bit me.",
        "Hello, Dora // My uncle walked north and opened a tavern. He sells eels.",
        "Hello, Brand // Open your eyes, the river is rising",
        "Привет, Дора // Мой дядя ушёл на север и открыл трактир. Он торгует угрями.",
        "Привет, Дора // Не грусти, всё наладится",
    ],
)
def test_what_is_past_or_anothers_is_only_said(lines):
    game, text = play(lines)
    assert game.holds("hero in landing and box is closed")
    assert "Dora" in text or "Brand" in text or "Дора" in text


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("Hello, Dora // I pick up the oar. Whose is this?", "hero has oar"),
        ("Hello, Dora // I have heard enough, so I go east", "hero in bridge"),
        ("They said that it leaks, so I take the bucket", "hero has pail"),
        ("Привет, Дора // захожу в амбар", "hero in barn"),
        ("Привет, Дора // иди на восток", "hero in bridge"),
        ("Привет, Дора // Поднимаю весло. Чьё оно?", "hero has oar"),
    ],
)
def test_the_heros_own_deed_is_done_even_mid_talk(lines, after):
    assert play(lines)[0].holds(after)


@pytest.mark.parametrize(
    ("lines", "speaker"),
    [
        ("Hello, Luka // What is your name, kiddo?", "Tim"),
        ("What is your name, Timmy?", "Tim"),
        ("What is your name, guardsman?", "Brand"),
        ("Hello, Luka // What is your name, my good man?", "Luka"),
        ("Привет, Бранд // Хозяйка, как тебя зовут?", "Дора"),
        ("Привет, Лука // Малой, как тебя зовут?", "Тим"),
    ],
)
def test_a_title_finds_whom_it_suits(lines, speaker):
    assert speaker in play(lines)[1]


@pytest.mark.parametrize("line", ["ask the statue who carved it", "говорю статуе, что я вернусь"])
def test_nobody_answers_for_a_thing(line):
    text = play(line)[1]
    assert "no answer" in text or "Ответа нет" in text


def test_a_request_and_a_question_each_get_an_answer():
    game, text = play("Tim, take the oar and tell me your name")
    assert game.holds("tim has oar")
    assert text.count("Tim") > 1


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    ("lines", "coins"),
    [
        ("Hello, Dora // three ales and a cheese, and be quick", 35),
        ("Luka, half a dozen torches", 34),
        ("Dora, a pie for me and one for the boy", 36),
        ("Luka, how much for two rations? // deal", 38),
        ("Привет, Лука // Заверни мне два одеяла и факел, дорога дальняя", 31),
        ("Hello, Dora // nice pie", 40),
        ("Hello, Dora // My mother baked two pies every Sunday", 40),
        ("Привет, Дора // Моя бабка тоже пироги пекла", 40),
        ("Дора, почём вино? // нет уж, обойдусь водой", 40),
    ],
)
def test_an_order_buys_all_that_it_lists_and_a_remark_nothing(lines, coins, rules):
    assert play(lines, rules)[0].holds(f"purse.count = {coins}")


def test_a_swap_for_what_someone_has_is_an_offer():
    game, text = play("swap the rope for the key")
    assert "Brand" in text
    assert game.holds("hero has key") == game.holds("brand has rope")


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("I put the apple in the bucket, or rather in the chest", "apple in box"),
        ("Беру весло, вернее, ведро", "hero has pail and oar in landing"),
        ("I tell Tim to stay put and go north on my own", "hero in barn and tim in landing"),
        ("Жалко выбрасывать такую верёвку", "hero has rope"),
        ("Luka, three jars of honey for nine coins", "purse.count = 31"),
        ("Hello, Dora // May I take the oar? I'll bring it back", "hero has oar"),
        ("Привет, Дора // Можно я возьму весло? Утром отдам", "hero has oar"),
        ("Беру весло, а то совсем запугал Дору", "hero has oar and dora is not willing"),
        ("Привет, Дора // Заходите в амбар, когда освободитесь", "hero in landing"),
    ],
)
def test_the_rest_of_the_line_is_heard_too(lines, after):
    assert play(lines)[0].holds(after)


def test_a_line_with_no_move_in_one_reading_is_answered():
    assert "Luka" in play("Make it six, Luka, and we have a deal")[1]


def test_a_crowd_that_is_walked_up_to_gives_the_storys_answer():
    game = Game("six-realms", seed=1)
    game.step("go out")
    assert "bucket" in game.step("I go over to the neighbours and ask why they quarrel").text


def test_a_priced_belonging_is_bought_outright(scene):
    game = scene(
        """
        purse: {kind: coins, count: 9}
        shawl: {kind: item, price: 4}
        una: {kind: person, in: room, has: [shawl]}
        """,
        has="purse",
    )
    game.step("I buy the shawl")
    assert game.holds("hero has shawl and purse.count = 5")


@pytest.mark.parametrize("line", ["crawl north", "иду по пристани на север"])
def test_a_going_takes_the_exit_that_it_names(line):
    assert play(line)[0].holds("hero in barn")
