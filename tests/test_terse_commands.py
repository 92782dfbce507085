"""A terse command takes a short way through the engine, and must come out as by the long one."""

import random

import pytest

from sixrealms import Game
from sixrealms.gm.grounding import terse
from sixrealms.language.lexicon import lexicon


def some_command(game, dice):
    world, words = game._campaign.table.world, lexicon(game.lang)
    things = [x for x in world.around(known=True) if x != "hero"]
    if not things or dice.random() < 0.2:
        return dice.choice(list(words.terse_ways))
    noun = game._campaign.narrator.voice.noun(dice.choice(things))
    name = noun.form("acc" if game.lang == "ru" else "")
    return f"{dice.choice(list(words.terse_verbs))} {name}"


@pytest.mark.parametrize(
    ("scenario", "lang", "rules"),
    [
        ("yard", "en", "path"),
        ("yard", "ru", "zodiac"),
        ("night-boat", "ru", "path"),
        ("wandering", "en", "zodiac"),
    ],
)
def test_both_ways_give_the_same_game(scenario, lang, rules, monkeypatch):
    short = Game(scenario, seed=3, lang=lang, rules=rules)
    long, dice, read, taken = short.copy(), random.Random(1), terse.read, 0
    for _ in range(120):
        line, campaign = some_command(short, dice), short._campaign
        taken += bool(read(campaign.table, campaign.memory, line))
        reply = short.step(line)
        with monkeypatch.context() as patch:
            patch.setattr(terse, "read", lambda *_: None)
            assert long.step(line) == reply, line
        assert long._campaign.memory == campaign.memory, line
    assert taken > 30


@pytest.mark.parametrize("line", ["take cover", "open fire", "take guard", "открыть ключом"])
def test_what_may_mean_more_goes_the_long_way(line):
    campaign = Game("yard", seed=1, lang="en" if line.isascii() else "ru")._campaign
    assert not terse.read(campaign.table, campaign.memory, line)


def test_looking_at_a_thing_prepares_nothing():
    game = Game("yard", seed=1)
    assert game.step("I have a look at the flask of oil").turn == 1
    assert not game._campaign.table.world.fact("readied")


@pytest.mark.parametrize(
    ("line", "thing"),
    [("I quickly drop the rope with a hook", "rope"), ("я кладу верёвку с крюком", "rope")],
)
def test_the_rest_of_a_long_name_is_no_tool(line, thing):
    game = Game("yard", seed=1, lang="en" if line.isascii() else "ru")
    assert {"type": "moved", "thing": thing, "to": "yard"} in game.step(line).events
