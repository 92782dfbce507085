"""The overland map, sites and the oracle, in a small world of an author's own."""

import re

import pytest
from conftest import events, force, holds, verdict
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.gm.land import atlas, hexes, terrain

WORLD = """
hero: {has: [rations, knife]}
places:
  inn: {text: Home., realm: being, hex: [0, 0], is: [settled]}
  mill: {text: Sails., realm: being, hex: [0, -4], is: [charted]}
things: {horse: {in: inn, is: [calm]}}
kinds:
  moor: {kind: place}
  town: {kind: place, holds: [farmer]}
  keep: {kind: place, rooms: [cell], heart: [cell], bars: [wall|guard]}
  cell: {kind: place}
atlas:
  being: &country
    lands: {field: moor, steppe: moor, hills: moor, forest: moor, mountains: moor, swamp: moor}
    settlements: town
    sites: keep
  hell: *country
themes: {spiders: {name: spiders, words: [spiders]}}
tables:
  event:
    - {if: via is hex, say: Something passes.}
    - {theme: spiders, say: A web.}
  weather: [{say: Rain., do: here is rainy}]
  taint-mark: [{say: A mark.}]
clocks:
  flood: {name: The flood, days: 2, steps: [Puddles., {do: end drowned}]}
endings: {drowned: {result: lost}}
"""
GOING = {"road": 2, "field": 2, "steppe": 2, "hills": 1, "forest": 1, "mountains": -2, "swamp": -2}
DAY = r"Speed (\d+), (\w+) \S+; the d6 shows (\d) \((\w+)[^)]*\): (\d+) league"


@pytest.fixture
def world(write):
    return lambda seed=1: Game(write(WORLD), seed=seed, dev=True)


def teach_threats(game):
    """Otherwise the cliché is a stretch, and that minus hides what the realm does."""
    social = game._campaign.table.world.fact("sheet")["cliches"]["social"]
    social["covers"] = [*social["covers"], "threats"]


def spot(game):
    world = game._campaign.table.world
    return atlas.where(world, world.here)


@pytest.mark.parametrize("heading", ["north", "southeast"])
def test_a_days_march_is_speed_and_ground_and_the_die(world, heading):
    ways, game, shown_faces = list(hexes.WAYS), world(), set()
    told = "\n".join(game.step(heading).text for _ in range(40))
    for speed, ground, shown, pointed, leagues in re.findall(DAY, told):
        luck = {heading: 1, ways[(ways.index(heading) + 3) % 6]: -1}.get(pointed, 0)
        assert pointed == ways[int(shown) - 1]
        assert int(leagues) == max(int(speed) + GOING[ground] + luck, 1)
        shown_faces.add(shown)
    assert len(shown_faces) == 6 and hexes.apart((0, 0), spot(game)) == 40
    happened = told.count("Something passes.") + told.count("A web.")
    assert told.count("an event") - happened in (0, 1)  # the last day's may be still to come


def test_a_journey_crosses_known_land_and_stops_at_what_is_new(world):
    game, stops = world(), 0
    while not holds(game, "hero is in mill"):
        told, stops = game.step("ride to the mill" if not stops else "go on").text, stops + 1
        assert holds(game, "hero is in mill") or "haven't reached the mill" in told
    assert stops <= 3
    game.step("go to the inn")
    assert "mill" in game.step("map").text


def test_a_mount_sets_the_pace_and_a_slow_friend_does_too(world):
    on_foot, mounted = world(), world()
    mounted.step("ride the horse")
    speeds = [int(re.search(DAY, game.step("north").text)[1]) for game in (on_foot, mounted)]
    assert speeds[1] == 13 != speeds[0]
    mounted.step("/set horse is slowed")
    mounted.step("/set horse is slowed for 99999; camp hero")
    assert re.search(DAY, mounted.step("south").text)[1] == "2"


def test_nights_eat_supplies_and_bring_weather(world):
    game = world()
    assert "Rain." in game.step("north").text
    game.step("/set here is not settled")
    told = [game.step("make camp").text for _ in range(7)]
    assert all("(raining.)" in each for each in told) and holds(
        game, "here is rainy and hero is hungry"
    )
    assert sum("last of your food" in each for each in told) <= 1
    force(game, 6, 6)
    game.step("forage")
    game.step("sleep")
    assert holds(game, "hero is not hungry")


def test_a_clock_runs_while_it_is_ignored(world):
    game = world()
    game.step("/set start flood")
    assert "0 of 2" in game.step("goals").text
    replies = [game.step("sleep") for _ in range(4)]
    assert "Puddles." in replies[1].text and replies[3].ended == "lost"


def test_taint_comes_after_the_days_of_grace_and_fantasy_is_its_cure_and_lever(world):
    game = world()
    sheet = game._campaign.table.world.fact("sheet")
    sheet["attributes"]["fantasy"] = 4
    teach_threats(game)
    game.step("/set cross hell")
    told = [game.step("sleep").text for _ in range(7)]
    assert [("taint" in each) for each in told] == [False] * 4 + [True] * 3
    assert "A mark." in told[-1]
    game.step("shake off the taint")
    assert holds(game, "hero.taint = 2")
    assert verdict(game, "threaten the farmer")["modifier"] == 5
    game.step("bend the law")
    assert verdict(game, "threaten the farmer")["modifier"] == 0
    assert "you have 0" in game.step("shake off the taint").text
    game.step("/set cross being")
    game.step("sleep")
    assert holds(game, "hero.taint = 1")


def test_one_declaration_gets_three_verdicts_in_three_realms(scene):
    def modifier(realm):
        game = scene("farmer: {in: room}", room=f"realm: {realm}", has="rope")
        teach_threats(game)
        return verdict(game, "threaten the farmer")["modifier"]

    assert [modifier(realm) for realm in ("hell", "being", "enchantment")] == [5, 0, -5]


def test_a_theme_can_be_switched_off(world):
    game = world()
    assert "switched off" in game.step("themes spiders").text
    told = "".join(game.step("north").text for _ in range(12))
    assert "Something passes." in told and "A web." not in told


@given(st.integers(0, 2**64 - 1))
def test_land_is_coherent_and_roads_join_settlements(seed):
    near = list(hexes.within((0, 0), 6))
    pairs = [(at, hexes.step(at, "north")) for at in near]
    alike = sum(terrain.land(seed, one) == terrain.land(seed, other) for one, other in pairs)
    assert alike > len(pairs) / 3  # by chance alone it would be about a quarter
    towns = [at for at in near if terrain.landmark(seed, at) == "settlements"]
    assert len(towns) > 3 and all(terrain.has_road(seed, at) for at in towns)


@pytest.mark.parametrize("seed", range(8))
def test_a_site_has_a_loop_a_key_within_reach_and_two_ways_to_its_heart(world, seed):
    table = world(seed)._campaign.table
    state, site = table.world, atlas.nearby(table, "haunt")
    heart, waiting, rooms, bars = state.related(site, "heart")[0], [site], set(), set()
    passages = 0
    while waiting:
        room = waiting.pop()
        for way in state.related(room, "exit"):
            to = state.value(room, f"exit:{way}")
            if to == heart or not state.is_(to, "place"):
                bars.add((room, to))
            elif state.is_(to, "chamber"):
                passages += room != site
                waiting += [to] * (to not in rooms)
                rooms.add(to)
    assert passages / 2 >= len(rooms) and len(bars) == 2
    [door] = [to for _, to in bars if state.is_(to, "locked")]
    assert state.place_of(state.related(door, "key")[0]) in rooms


def test_the_oracles_answer_lasts_and_cannot_be_rerolled_or_milked(world):
    answers = set()
    for seed in range(8):
        game = world(seed)
        first = game.step("is there a cart here?")
        assert events(first, "applied") == [{"type": "applied", "rule": "oracle"}]
        game.step("undo")
        game.step("is there a bucket?")
        assert game.step("is there a cart here?").text == first.text
        assert not events(game.step("is there a cart here?"), "made")
        answers.add(holds(game, "it is cart"))
        for treasure in ("gem", "sword", "key", "coins"):
            assert not events(game.step(f"is there a {treasure} here?"), "made")
    assert answers == {True, False}


def test_a_likely_prop_turns_up_when_reached_for(world):
    games = [world(seed) for seed in range(4)]
    for game in games:
        game.step("pick up a stone")
    assert any(holds(game, "gear is stone and gear is worthless") for game in games)


def test_the_oracle_gives_no_secret_away(world):
    game = world()
    game.step("/set make toadstool in here")
    assert game.step("is the toadstool poisonous?").text == "Not that you can see."
    asked = [game.step("will the harvest be good?").text for _ in range(2)]
    assert "dice" in asked[0] and asked[0].split(": ")[1] == asked[1].split(": ")[1]


ROOMS = """
start: cellar
places:
  inn: {text: Home., realm: being, hex: [0, 0], exits: {down: cellar, up: loft}}
  cellar: {text: Damp., realm: being, under: inn, is: [undisturbed], exits: {up: inn}}
  loft: {text: Dry., realm: being, under: inn, exits: {down: inn}}
  abbey: {text: Far., realm: being, hex: [0, -4]}
threads: {climb: {stages: [{goal: go up., at: loft, until: hero is in abbey}]}}
rules: [{when: hero is in cellar, do: start climb}]
tables: {stir: [A mouse.]}
kinds: {moor: {kind: place}}
atlas:
  being:
    lands: {field: moor, steppe: moor, hills: moor, forest: moor, mountains: moor, swamp: moor}
    settlements: moor
    sites: moor
"""


def test_a_place_that_is_charted_in_play_can_be_travelled_to(write):
    game = Game(write(ROOMS), dev=True)
    game.step("up")
    assert "abbey" not in game.step("map").text
    game.step("/set chart abbey")
    assert "abbey" in game.step("map").text
    assert "leagues a day" in game.step("go to the abbey").text


def test_a_hint_gives_each_step_between_written_rooms(write):
    game = Game(write(ROOMS))
    for _ in range(2):
        assert "go up”" in game.step("hint").text
        game.step("go up")
    assert holds(game, "hero is in loft")


def test_a_written_room_is_walked_to_by_name_unless_the_way_is_barred(write):
    game = Game(write(ROOMS))
    game.step("go to the loft")
    assert holds(game, "hero is in loft")
    game = Game(write(ROOMS + "things: {guard: {in: inn, guards: [loft]}}"))
    game.step("go to the loft")
    assert not holds(game, "hero is in loft")


def test_nothing_stirs_in_an_undisturbed_place(write):
    game = Game(write(ROOMS))
    assert not any("mouse" in game.step("wait").text for _ in range(8))
    game.step("up")
    assert any("mouse" in game.step("wait").text for _ in range(8))


def test_luck_tilts_the_oracle(world):
    plain, lucky = world(), world()
    lucky._campaign.table.world.fact("sheet")["attributes"]["luck"] = 4
    assert "an even chance" in plain.step("is there a ladder here?").text
    assert "a good chance" in lucky.step("is there a ladder here?").text
