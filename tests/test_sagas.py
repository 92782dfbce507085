"""The Wandering's shapes of plot, vows, dilemmas, prices, livings and inventions."""

from collections import Counter
from statistics import mean

import pytest
from conftest import events, force, holds

from sixrealms import Creation, Game
from sixrealms.gm.things import movement
from sixrealms.language import oaths, reader
from sixrealms.playthrough.simulation import Plan, play

SHAPES = ("theft", "mystery", "siege", "escort", "heist", "feud", "beast-hunt")


def world_of(game):
    return game._campaign.table.world


def threads(game):
    return {id for id, *_ in world_of(game).fact("threads", [])}


def opening(shape, **options):
    game = Game("wandering", seed=SHAPES.index(shape), dev=True, **options)
    assert shape in threads(game)
    return game


def name(game, role, case=""):
    return game._campaign.narrator.voice.noun(world_of(game).roles[role]).form(case)


def test_no_shape_opens_more_than_a_quarter_of_twenty_games():
    games = (Game("wandering", seed=seed) for seed in range(100, 120))
    opened = Counter(shape for game in games for shape in threads(game) & set(SHAPES))
    assert opened.total() == 20 and set(opened) == set(SHAPES) and max(opened.values()) <= 5


@pytest.mark.parametrize("shape", ["theft", "mystery", "heist", "feud", "beast-hunt"])
def test_refusing_the_first_trouble_leads_to_the_story_by_another_road(shape):
    game = opening(shape)
    game.step("I refuse")
    assert "A road of your own" in game.step("turn my back").text
    assert threads(game) == {"own-road"}
    assert "It went badly" in game.step("/go town").text
    assert "the-road" in threads(game) and holds(game, "elder is aggrieved")


@pytest.mark.parametrize("seed", [1, 8, 15, 22])
def test_the_traces_of_a_mystery_fit_one_suspect(seed):
    game = Game("wandering", seed=seed, dev=True)
    seen = " ".join(game.step(f"examine the {x}").text for x in ("footprints", "latch", "corner"))
    signs = {"scrape": "knee|drags", "white smear": "white|flour", "ash": "pipe"}
    fitting = []
    for suspect in (name(game, x) for x in ("lame-miller", "smoking-baker", "lame-smoker")):
        looks = game.step(f"examine {suspect}").text
        marks = (words.split("|") for sign, words in signs.items() if sign in seen)
        fitting += [suspect] * all(any(word in looks for word in each) for each in marks)
    [culprit] = fitting
    assert "doesn't deny it" in game.step(f"I accuse {culprit}").text
    game.step("I say nothing")
    assert holds(game, "hero is through and hero is not botched and guilty is grateful")


@pytest.mark.parametrize(
    ("line", "chosen"),
    [
        ("2", "in-the-open"),
        ("We had better put up a palisade", "behind-stakes"),
        ("обучаю всех, кто может держать вилы", "in-the-open"),
        ("should we build the stockade?", None),
        ("I won't give up the runaway", None),
        ("7", None),
    ],
)
def test_a_dilemma_is_answered_only_by_a_line_that_declares_for_an_option(line, chosen):
    game = opening("siege")
    game.step(line)
    world = world_of(game)
    assert world.related(world.here, "wages") == ([chosen] if chosen else [])
    assert bool(world.fact("dilemmas")) != bool(chosen)


def test_undo_reopens_a_dilemma():
    game = opening("siege")
    before = game.opening.state
    game.step("3")
    assert game.step("undo").state == before and "1) “build" in game.step("goals").text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("I swear by the gods that I'll find my sister!", "find my sister"),
        ("my goal is to become king", "become king"),
        ("Клянусь памятью матери, что найду убийцу", "найду убийцу"),
        ("даю обет освободить деревню", "освободить деревню"),
        ("I swear to you that I will pay", None),
        ("I swear to Anton I will pay", None),
        ("I swear I didn't do it", None),
        ("клянусь, я не брал", None),
        ("клянусь тебе помочь", None),
    ],
)
def test_a_vow_is_told_from_a_promise_and_a_protest(line, words):
    oath = oaths.sworn(reader.read(line))
    assert (oath and oath.text) == words


@pytest.mark.parametrize(
    ("line", "thread"),
    [
        ("I swear to find my brother", "vow-to-find"),
        ("I vow to avenge my brother", "vow-of-revenge"),
        ("I swear I will get rich", "vow-of-riches"),
        ("I swear to free this village", "vow-to-free"),
        ("I swear to slay a dragon", "vow-to-slay"),
        ("I swear to end the feud", "vow-to-restore"),
        ("I vow never to kill again", "vow-of-peace"),
        ("I swear to open the best inn in the land", "vow-to-do"),
        ("клянусь найти сестру", "vow-to-find"),
        ("клянусь, что отомщу за отца", "vow-of-revenge"),
        ("клянусь вернуть отцовский меч", "vow-to-fetch"),
    ],
)
def test_a_vow_becomes_a_thread_under_the_players_own_words(line, thread):
    game = opening("heist")
    game.step(line)
    words = oaths.sworn(reader.read(line)).text
    assert world_of(game).fact(f"vow/{thread}") == words and words in game.step("goals").text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_vow_is_paid_off(rules):
    game = opening("heist", rules=rules)
    game.step("I swear to find my brother")
    assert "too like it" in game.step("I swear to find my sister").text
    for line in ("/go missing-town", "/set jailer is calm", "/go missing-site.heart"):
        game.step(line)
    reply = game.step("come with me")
    assert "Your vow is kept: “find my brother”" in reply.text and "experience" in reply.text
    assert holds(game, "missing is companion") and "vow-to-find" not in threads(game)


def test_a_vow_that_is_renounced_costs():
    game = opening("heist")
    game.step("I swear to get rich")
    game.step("I renounce my vow")
    assert holds(game, "hero is forsworn") and "rich" not in game.step("goals").text


def test_a_biography_seeds_a_thread():
    creation = Creation("wandering", seed=4, rules="zodiac", dev=True)
    for answer in ("Tam", "m", "I am a smith. My sister vanished ten years ago."):
        creation.answer(answer)
    for _ in range(30):
        if creation.question:
            creation.answer("")
    game = creation.game
    assert "looking for your sister" in game.step("/set hero is through").text
    assert {"vow-to-find", "old-tie"} <= threads(game)


PRICED = """
places: {yard: {}, loft: {}}
hero: {has: [rations]}
things: {wall: {kind: wall, in: yard, leads: loft, difficulty: {climbing: hard}}}
tables: {price: [{if: gear is rations, do: remove gear, en: you will drop your food.}]}
"""


@pytest.fixture(params=["path", "zodiac"])
def narrow_miss(request, tmp_path):
    (path := tmp_path / "scenario.yaml").write_text(PRICED)
    game = Game(path, seed=1, rules=request.param, dev=True)
    for total in range(1, 20):
        trial, dice = game.copy(), int(game.preview("climb the wall").dice.partition("d")[0] or 1)
        force(trial, *(max((total + n) // dice, 1) for n in range(dice)))
        if "you will drop your food" in trial.step("climb the wall").text:
            return trial
    pytest.fail("no roll was a narrow miss")


def test_a_narrow_miss_can_be_bought(narrow_miss):
    assert holds(narrow_miss, "hero is in yard")
    narrow_miss.step("pay the price")
    assert holds(narrow_miss, "hero is in loft and not gear is rations")


@pytest.mark.parametrize("line", ["no", "отступиться", "wait"])
def test_a_price_that_is_not_taken_leaves_the_failure(narrow_miss, line):
    narrow_miss.step(line)
    narrow_miss.step("pay the price")
    assert holds(narrow_miss, "hero is in yard and gear is rations")


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("work for a day", "gear is money and gear.count > 25"),
        ("заняться ремеслом", "gear is money and gear.count > 25"),
        ("look for work", "hero is errand-bound"),
        ("ask about rumours", "here.hearsay is charted"),
        ("купить лошадь", "it is own-horse and it is companion and gear.count = 10"),
        ("rent a room", "hero is well-rested and gear.count = 23"),
        ("I perform a rite for rain", "own-rite is active and hero is for-rain"),
        ("провожу обряд, чтобы вызвать дождь", "own-rite is active and hero is for-rain"),
        ("search for the lost temple", "own-search is active"),
        ("ищу затерянный храм", "own-search is active"),
        ("forge an axe", "own-forging is active and workpiece is axe"),
        ("выковать меч", "own-forging is active and workpiece is a sword"),
    ],
)
def test_what_a_hero_can_do_unasked(line, then):
    game = opening("heist")
    game.step("/set make smith in here")
    force(game, *[5] * 4)
    game.step(line)
    assert holds(game, then)


def test_a_challenge_paced_by_rests_takes_a_night_for_each_check():
    game = opening("heist")
    game.step("search for the lost temple")
    assert "Day 2" in game.step("dig").text


@pytest.mark.parametrize(
    "line", ["I walk the road as a sacrament", "иду по дороге, как на богомолье", "I scatter dust"]
)
def test_a_rite_takes_what_the_player_invents(line):
    game = opening("heist")
    game.step("I perform a rite")
    game.step(line)
    assert holds(game, "own-rite.successes = 1 or own-rite.failures = 1")


@pytest.mark.parametrize("line", ["who lives here?", "кто здесь живёт?"])
def test_the_oracle_makes_its_answer_so_and_keeps_to_it(line):
    game = opening("heist")
    world = world_of(game)
    wild = next(x for x in world.exits().values() if world.is_(x, "wild"))
    movement.move(game._campaign.table, "hero", wild)
    game.step(line)
    [dweller] = world.creatures()
    called = game._campaign.narrator.voice.noun(dweller).form("")
    assert called in game.step(line).text and world.creatures() == [dweller]


def test_the_written_campaign_gives_a_clue_before_it_gives_the_way():
    game = Game("six-realms", seed=1, dev=True)
    for line in ("/set stop fortieth-day; start heaven-chapter", "/go porch"):
        game.step(line)
    first = game.step("hint").text
    game.step("/set pass 10")
    game.step("wait")
    assert "only said that it was shut" in first and "“say" not in first
    assert "“say that the gate is open”" in game.step("hint").text


def test_a_bot_that_adds_details_rolls_at_better_odds_than_a_bare_one():
    def chances(bot):
        seen = []
        plan = Plan("wandering", bot=bot, turns=25, fresh=True)
        play(plan, 6, watch=lambda _, reply: seen.extend(events(reply, "judged")))
        return mean(each["chance"] for each in seen)

    assert chances("details") > chances("bare")
