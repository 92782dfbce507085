"""In the shipped scenes, +5 is earned by thinking."""

import pytest
from conftest import force, verdict

from sixrealms import Game
from sixrealms.gm.grounding.finder import Finder

VERBS = """climb, jump, swim, hide, sneak past, watch, search, take, open, unlock, break, burn,
    lift, throw, attack, grab, talk to, persuade, bribe, trick, threaten, steal,
    sing to, bow to, go to"""
ROUTE = {
    "cottage": ["ask Orla about Nessa", "ask her about the lullaby", "ask her how to cross"],
    "landing": ["take all", "east"],
    "marsh": ["pay", "take pole", "east"],
    "causeway": ["listen", "search", "jump"],
    "ring": ["persuade the monster", "east"],
    "hall": ["bow", "sing", "say my name", "dance"],
}


def at(place):
    game = Game("yard" if place == "yard" else "first-crossing", seed=1)
    for stop in ROUTE if place != "yard" else ():
        for line in ROUTE[stop]:
            force(game, 20, 20, 20)
            game.step(line)
        if stop == place:
            break
    assert game._campaign.table.world.here == place
    return game


@pytest.mark.parametrize("places", [["yard"], list(ROUTE)], ids=["yard", "first-crossing"])
def test_under_a_quarter_of_bare_rolls_get_plus_five(places):
    modifiers = []
    for game in map(at, places):
        voice = game._campaign.narrator.voice
        for thing in Finder(game._campaign.table, "en").within_reach():
            for verb in VERBS.split(","):
                ruled = verdict(game, f"{verb} {voice.noun(thing).form('')}")
                modifiers += [ruled["modifier"]] if ruled["ruling"] == "roll" else []
    assert len(modifiers) > 100
    assert modifiers.count(5) < len(modifiers) / 4


@pytest.mark.parametrize(
    ("place", "better", "worse"),
    [
        ("yard", "scale the wall by rope and ivy", "scale the wall in a rush"),
        ("yard", "smash the hinges with the axe", "smash the door with the straw"),
        ("yard", "steal the keys from behind", "steal the keys openly and noisily"),
        ("yard", "threaten the clerk with the baron", "persuade the clerk with my dagger"),
        ("yard", "slowly calm the dog with food", "calm the dog with the rope"),
        ("landing", "convince the ferryman with Orla", "persuade the ferryman with my knife"),
        ("landing", "swim the river using the rope", "swim the river blindfolded"),
        (
            "landing",
            "pry the lock with the pole with all my might",
            "hastily pick the lock with the rope",
        ),
        ("marsh", "test the ground with the pole", "search with my eyes closed"),
        (
            "causeway",
            "douse the lantern, then sneak past the monster slowly by the reeds",
            "sneak past the monster",
        ),
        ("ring", "drop the knife and sing", "rudely shout my defiance"),
        ("hall", "drop the knife and politely persuade the Piper", "threaten the Piper"),
        ("hall", "sing Nessa the lullaby", "order Nessa to stop"),
    ],
)
def test_every_obstacle_has_a_good_way_and_a_bad_one(place, better, worse):
    game = at(place)
    assert [verdict(game, line)["modifier"] for line in (better, worse)] == [5, -5]
