"""People know their own lives, do what they agree to, and deal to the coin."""

import re

import pytest
from conftest import ROOT, events
from hypothesis import given, settings
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.language.lexicon import lexicon

SCENE = ROOT / "tests" / "scenes" / "tollhouse.yaml"


@pytest.fixture(scope="module", params=("path", "zodiac"))
def opening(request):
    with Game(SCENE, seed=1, rules=request.param, dev=True) as game:
        yield game


@pytest.fixture
def game(opening):
    return opening.copy()


def play(game, *lines, face=30):
    for line in lines:
        game.force_dice(*[face] * 12)
        reply = game.step(line)
    return reply


def coins(game, holder="hero"):
    world = game._campaign.table.world
    return sum(world.things[x].count for x in world.carried(holder) if world.is_(x, "money"))


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (["Yarrow, who are you?"], "I'm Yarrow.*hunter"),
        (["Яр, чем ты промышляешь?"], "hunter"),
        (["Yarrow, what are you afraid of?"], "Dunn"),
        (["Yarrow, is there anything that you fancy?"], "pie"),
        (["ask Yarrow what he thinks of Dunn"], "frightens"),
        (["Яр, как пройти к кузнецу?"], "forge, north"),
        (["ask Yarrow about the flood"], "Dunn"),
        (["Dunn, why is the river so high?"], "dam"),
        (["Dunn, any news?", "when was that?"], "Monday"),
        (["Дунн, что нового?", "а что за мельник?"], "miller.*(know|tell you more)"),
        (["greet Yarrow", "I'm Ada"], "Well met"),
        (["kick the barrel", "Yarrow, did you see that?"], "I saw you.*barrel"),
        (["insult Yarrow", "Yarrow, what do you think of me?"], "manners"),
        (["ask Dunn about the flood", "north", "what did Dunn say?"], "dam"),
        (["north", "south", "где я видел наковальню?"], "forge"),
        (["have I been everywhere?"], "north"),
        (["what are wagers?"], "rules"),
        (["who has the bow?"], "^Yarrow has"),
    ],
)
def test_an_answer(game, lines, says):
    assert re.search(says, play(game, *lines).text, re.S)


def test_a_trifle_needs_no_roll_and_a_dear_favour_does(game):
    assert not events(play(game, "Yarrow, open the chest"), "rolled")
    assert game.holds("chest is open")
    play(game, "Yarrow, give me your bow", face=1)
    assert game.holds("yarrow has bow")


@pytest.mark.parametrize(
    "line", ["Yarrow, give me the locket", "Yarrow, kill Dunn", "Hob, come with me"]
)
def test_some_things_no_roll_will_get(game, line):
    game.apply("move hob to here")
    assert not events(play(game, line), "rolled")
    assert game.holds("yarrow has locket and hob is not companion and dunn is not hurt")


@pytest.mark.parametrize(
    ("lines", "then"),
    [
        (["Yarrow, will you join me?", "north"], "yarrow is in forge"),
        (["Яр, пойдём со мной", "Яр, ты свободен", "north"], "yarrow is in tollhouse"),
        (["Yarrow, take me to the smith"], "hero is in forge and yarrow is in forge"),
        (["north", "south", "Yarrow, fetch the tongs"], "hero has tongs"),
        (["Яр, принеси мне кувшин"], "hero has jug"),
        (["Yarrow, keep Dunn talking"], "dunn is distracted"),
        (["Yarrow, Dunn is coming for you!"], "yarrow is in forge"),
        (["give Yarrow the rope", "Yarrow, give me the rope back"], "hero has rope"),
        (["Яр, я тебе пирог, а ты мне карту"], "hero has map and not hero has pie"),
    ],
)
def test_whoever_agrees_does_it(game, lines, then):
    reply = play(game, *lines)
    assert game.holds(then), reply.text


def test_a_counter_offer_stands_until_it_is_taken(game):
    price = re.search(r"(\d+) coins", play(game, "I offer Yarrow a coin for his map").text)
    assert coins(game) == 90
    play(game, "deal")
    assert game.holds("hero has map") and coins(game) == 90 - int(price[1])


def test_half_now_leaves_a_debt_that_shows_and_can_be_paid(game):
    play(game, "Yarrow, I'll pay you ten coins to come with me, half now and half after")
    assert game.holds("yarrow is companion") and coins(game) == 85
    assert "You owe Yarrow 5 coins" in game.step("goals").text
    play(game, "pay Yarrow")
    assert coins(game) == 80 and "owe" not in game.step("goals").text


def test_a_debt_that_is_not_paid_is_called_in_and_then_held_against_the_hero(game):
    play(game, "Yarrow, lend me two coins")
    game.apply("pass 70")
    assert (
        "still waiting"
        in play(
            game,
            "wait",
        ).text
        + play(game, "wait").text
    )
    game.apply("pass 70")
    play(game, "wait", "wait")
    assert game.holds("yarrow is betrayed")


def test_a_wager_on_a_feat_goes_by_its_roll(game):
    play(game, "I bet Yarrow two coins that I can break the barrel", face=1)
    assert coins(game) == 88


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    amount=st.integers(1, 120),
    line=st.sampled_from(["I offer Yarrow {} coins for the map", "даю Яру {} монет за карту"]),
)
def test_the_amount_said_is_the_amount_paid(opening, amount, line):
    game = opening.copy()
    play(game, line.format(amount))
    paid = amount if game.holds("hero has map") else 0
    assert (coins(game), coins(game, "yarrow")) == (90 - paid, 4 + paid)


SOCIAL = ("persuade", "deceive", "intimidate")


@pytest.mark.parametrize("person", ["Yarrow", "Dunn"])
def test_a_won_roll_is_never_only_a_mood(opening, person):
    senses = {
        x.method: verb
        for verb, each in lexicon("en").verbs.items()
        for x in each[-1:]
        if x.intent in SOCIAL and not (x.takes or x.needs)
    }
    rolled = 0
    for verb in senses.values():
        game = opening.copy()
        reply = play(game, f"{verb} {person}")
        if events(reply, "rolled"):
            rolled += 1
            told = re.search(r"“|no longer keep|would talk|unlocks", reply.text)
            done = events(reply, "moved") or game.holds(f"{person.lower()} is distracted")
            assert told or done, reply.text
    assert rolled >= 8
