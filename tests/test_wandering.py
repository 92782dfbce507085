"""The endless campaign, played by bots and typed at as strangers do."""

import pytest
from conftest import events, force, holds, run_json, verdict

from sixrealms import Game
from sixrealms.gm.deeds import challenges
from sixrealms.playthrough.simulation import Plan, play


@pytest.mark.parametrize(("seed", "lang"), [(2, "en"), (3, "ru")])
def test_the_bot_wins_through_all_six_realms(seed, lang):
    replies = []
    run = play(Plan("wandering", lang=lang), seed, watch=lambda _, reply: replies.append(reply))
    assert (run.result, len(run.realms)) == ("won", 6), run.detail
    assert replies[-1].text.count("\n") > 4  # an epilogue
    assert not any("{" in reply.text for reply in replies)


def test_a_bot_that_acts_at_random_gets_nowhere():
    assert play(Plan("wandering", bot="random", turns=80), 1).result in ("stuck", "timed_out")


def test_twenty_seeds_open_differently():
    def opening(seed):
        campaign = Game("wandering", seed=seed)._campaign
        roles, voice = campaign.table.world.roles, campaign.narrator.voice
        return tuple(voice.noun(roles[role]).form("") for role in ("elder", "scapegoat", "home"))

    assert len(set(map(opening, range(20)))) == 20


def test_a_generated_world_is_the_seeds_own():
    [world] = run_json("generate", "world", "--seed", 7)
    [home] = [each for each in world["hexes"] if (each["q"], each["r"]) == (0, 0)]
    assert home["name"] in Game("wandering", seed=7).opening.text and len(world["hexes"]) == 91


@pytest.fixture
def sorcerer():
    game = Game("wandering", seed=7, dev=True)
    game.step("/set hero is sorcerer; hero is roaming")
    return game


def fail(game, line):
    game._sitting.faces[:] = [-20] * 4  # lower than any die, so that no bonus saves it
    return game.step(line)


def test_a_failed_crossing_splits_the_hero_until_a_night_among_people(sorcerer):
    sorcerer.step("cross into Hell")
    force(sorcerer, 6, 5)
    sorcerer.step("sing")
    for line in ("dance", "bow", "pray"):
        sorcerer.step("/set hero is prepared; hero is blessed")
        fail(sorcerer, line)
    assert holds(sorcerer, "hero is split and here is being")
    assert "like a reflection" in sorcerer.step("look").text
    sorcerer.step("sleep")
    assert holds(sorcerer, "hero is not split")


def test_a_second_crossing_with_no_success_ends_the_story(sorcerer):
    for _ in range(2):
        assert not sorcerer.step("cross into Madness").ended
        reply = [fail(sorcerer, line) for line in ("sing", "dance", "pray")][-1]
    assert events(reply, "ended")[0]["ending"] == "split"


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("name", ["into-hell", "audience", "pursuit", "hunt", "smithing"])
def test_every_line_that_a_challenge_suggests_is_a_check(lang, name):
    game = Game("wandering", seed=7, lang=lang, dev=True)
    game.step(f"/set elder is counterpart; make forge in here; start {name}")
    table, voice = game._campaign.table, game._campaign.narrator.voice
    steps = [x for x in table.content.challenges[challenges.active(table)].steps if x.example]
    lines = [voice.render(step.example.first(table.scene, {})) for step in steps]
    titles = {verdict(game, line)["act"] for line in lines if verdict(game, line)["dice"]}
    assert len(titles) == len(lines) >= 5, (lines, titles)


@pytest.mark.parametrize(("lang", "line"), [("en", "give up"), ("ru", "сдаться")])
@pytest.mark.parametrize("name", ["audience", "pursuit"])
def test_a_challenge_that_goes_badly_can_be_given_up(lang, line, name):
    game = Game("wandering", seed=7, lang=lang, dev=True)
    game.step(f"/set elder is counterpart; start {name}; add 1 to {name}.failures")
    assert line in game.step("hint").text
    game.step(line)
    assert holds(game, f"{name} is lost and {name} is not active and here is not contested")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how much money do I have", "You have 25 coins."),
        ("сколько у меня денег?", "You have 25 coins."),
        ("what time is it?", "It is day 1: morning."),
        ("how badly am I hurt?", "Health "),
        ("ok, what now?", "Your goal: talk to Matvey."),
        ("how much for a shield?", "shield 10"),
        ("Marfa, pour me an ale", "You buy a mug of ale"),
        ("buy two apples and a pie", "2 apples for 2, and have 23 left. You buy a pie"),
        ("sell the sword", "You sell the sword"),
        ("examine the onions", "the onions"),  # only the square's description has them
        ("make a fire", "a small fire"),
        ("find Matvey", "You go up to Matvey."),
        ("I'm going to the Mead Vault", "The Mead Vault\n"),
    ],
)
def test_what_strangers_type_in_a_village(line, answer):
    assert answer in Game("wandering", seed=7).step(line).text


def test_a_pronoun_never_turns_a_blow_on_a_companion(sorcerer):
    sorcerer.step("hire Tamara")
    sorcerer.step("/set make wolf in here; if it is wolf then it is hostile")
    sorcerer.step("look at Tamara")
    assert "wolf" in verdict(sorcerer, "stab her")["act"]


def test_a_surrender_leads_on(sorcerer):
    sorcerer.step("/set make bandit in here; if it is bandit then it is hostile")
    reply = sorcerer.step("I surrender")
    assert not reply.ended and holds(sorcerer, "hero.defeats = 1 and hero is not beaten")


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "cross into Hell"), ("ru", "перейти в Преисподнюю")]
)
def test_a_crossing_before_the_lesson_is_refused_for_that_reason(lang, line):
    with Game("wandering", seed=1, lang=lang) as game:
        text = game.step(line).text
    assert "teach you" in text or "научить" in text
