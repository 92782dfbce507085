"""Stated aims, answers to what has just been offered, first tries, and the hero's company."""

import pytest
from conftest import force, holds

from sixrealms import Game
from sixrealms.gm.things import movement

ESCORT = 3  # a seed that opens in a market village, with a ward and a mercenary


@pytest.fixture(scope="module")
def opening():
    return Game("wandering", seed=ESCORT, dev=True)


@pytest.fixture
def game(opening):
    return opening.copy()


def table_of(game):
    return game._campaign.table


def go(game, place):
    """Straight there, as a journey's events are not what is tested."""
    movement.move(table_of(game), "hero", place)
    return game.step("wait").text


def role(game, name):
    return table_of(game).world.roles[name]


def coins(game):
    world = table_of(game).world
    return sum(world.things[x].count for x in world.carried() if world.is_(x, "money"))


def with_a_horse(game):
    table = table_of(game)
    horse = movement.create(table, "horse", table.world.here)
    table.mark(horse, "companion")
    game.step("wait")
    return horse


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("One day I will become a judge", "become a judge"),
        ("Naum, I am searching for my daughter", "find my daughter"),
        ("I have to get my uncle's fiddle back", "get my uncle's fiddle back"),
        ("мечтаю построить мельницу", "построить мельницу"),
        ("разыскиваю свою корову", "найти свою корову"),
    ],
)
def test_a_stated_aim_is_cast_and_listed(game, line, kept):
    game.step(line)
    assert f"Your aim, “{kept}”" in game.step("goals").text


@pytest.mark.parametrize(
    "line", ["I want to eat", "I need to find Naum", "I'm looking for work", "хочу отдохнуть"]
)
def test_what_can_be_done_here_is_no_aim(game, line):
    assert "aim" not in game.step(line).text + game.step("goals").text


def test_a_doubtful_aim_is_asked_about_and_dropped_without_penalty(game):
    assert "yes or no" in game.step("my dream is to outwit a sphinx").text
    assert "outwit a sphinx" in game.step("yes").text
    game.step("give up my aim")
    assert "sphinx" not in game.step("goals").text and not holds(game, "hero is forsworn")


def test_the_aim_that_is_named_is_the_one_given_up():
    game = Game("wandering", seed=1)
    game.step("I want to find my grandmother's thimble")
    game.step("my aim is to become a famous poet")
    assert "thimble" in game.step("I give up my aim of finding the thimble").text
    goals = game.step("goals").text
    assert "poet" in goals and "thimble" not in goals


def test_people_give_the_lead_and_the_search_is_paid_off():
    game = Game("wandering", seed=1)
    game.step("I want to find my grandmother's thimble")
    assert "leagues" in game.step("Olga, have you heard of a thimble?").text
    go(game, role(game, "keepsake-town"))
    assert "go and look" in game.step("ask about the thimble").text
    go(game, site := role(game, "keepsake-site"))
    heart = table_of(game).world.related(site, "heart")[0]
    game.apply("hero is tested")  # or a first fight would come before it
    told = go(game, heart)
    assert "You have done what you set out to do: “find my grandmother's thimble”" in told


def test_a_listed_perk_is_picked_in_any_words(game):
    game.step("perks")
    assert "swim" in game.step("what is Otter good for?").text
    assert "level gives" in game.step("let me have Long stride").text
    assert "Long stride" not in game.step("take the long rope").text


def test_a_hirelings_offer_hears_the_next_line(game):
    game.step("talk to Kondrat")
    assert "offer stands" in game.copy().step("no thanks").text
    before = coins(game)
    assert "falls in" in game.step("good, come along").text and coins(game) == before - 1


def test_an_option_with_no_stakes_written_is_foreseen_and_not_taken(game):
    game.step("/set start the-tribute")
    before = coins(game)
    assert "money in it" in game.step("would it be wrong if I kept it as my fee?").text
    assert coins(game) == before and "Choose" in game.step("goals").text


def test_the_line_that_opens_a_rite_is_its_first_try(game):
    game.step("/set hero is sorcerer")
    force(game, 6, 6, 6)
    told = game.step("I sing a lullaby backwards and cross into Madness").text
    assert "1 of 4 successes" in told and "loves the absurd" in told and "“sing”" not in told


def test_a_crossing_has_a_complication_that_the_next_step_answers(game):
    game.step("/set hero is sorcerer")
    game.step("cross into Hell")
    before = coins(game)
    force(game, 6, 6, 6)
    told = game.step("Hell, I offer four coins for the way in").text
    assert "has a price" in told and "Kondrat" not in told and coins(game) == before - 4
    force(game, 6, 6, 6)
    assert "must answer" in game.step("dance").text
    assert "unanswered" in game.copy().step("bow").text
    assert "answers what has come up" in game.step("strike a bargain").text


def test_a_broken_vow_weighs_on_a_promise_and_not_on_a_rite(game):
    game.step("/set hero is sorcerer; hero is forsworn; hero is resolved")
    lie = game.step("odds lie to Naum").text
    assert "broken a vow" in lie and "see things through" not in lie
    game.step("cross into Heaven")
    assert "broken a vow" not in game.step("swear an oath").text


@pytest.mark.parametrize("line", ["saddle up and gallop to Aspenley", "скачу верхом на север"])
def test_a_line_that_rides_does_ride(game, line):
    with_a_horse(game)
    assert "You ride" in game.step(line).text and holds(game, "hero is mounted")


def test_a_horse_that_is_left_is_said_to_be_and_can_be_asked_after(game):
    with_a_horse(game)
    game.step("leave the horse")
    assert "stays behind" in game.step("go south").text
    assert "waiting at Alderford" in game.step("where's my horse?").text


def test_a_map_gives_the_ways_and_starts_no_journey(game):
    game.step("/set make map in hero")
    here = table_of(game).world.here
    assert game.step("I pore over my map").text.count("leagues") > 2
    assert table_of(game).world.here == here
