"""Every surge fits some scene, changes it, can be told, and decides no story."""

import re

import pytest
from conftest import force

from sixrealms import Game
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.time import clock
from sixrealms.world.conditions import Scene

SURGES = Game("yard")._campaign.table.content.surges
EVERY = [(band, at) for band, rules in SURGES.items() for at in range(len(rules))]
BARE = "hero: {is: []}\nplaces: {room: {is: [visited]}}"
BUSY = """
hero: {is: [magical, hurt], has: [blade, coins]}
places: {room: {is: [visited]}, far: {}}
things:
  blade: {kind: sword, is: [wielded], values: {wear: 3}}
  door: {kind: door, in: room, is: [locked], leads: far}
  wall: {kind: wall, in: room, leads: far}
  guard: {kind: guard, in: room, guards: door, keeps: door}
  friend: {kind: healer, in: room, is: [companion]}
  wolf: {kind: wolf, in: room, is: [hostile, hurt], guards: wall,
    values: {health: 1, full-health: 20}}
"""
DECISIVE = {"dead", "downed", "yielding", "hostile", "locked", "closed", "open", "beaten"}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("surges")
    for name, text in (("bare", BARE), ("busy", BUSY)):
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    made = {
        (name, lang): Game(folder / f"{name}.yaml", seed=1, lang=lang)
        for name in ("bare", "busy")
        for lang in ("en", "ru")
    }
    for game in made.values():
        game._campaign.table.mark("hero", "health", 7)
        game._campaign.table.take_events()
    return made


def state(world):
    return {id: (thing, dict(world.traits(id))) for id, thing in world.things.items()}


def standing(world, things):
    return {id: (world.place_of(id), world.tags(id) & DECISIVE) for id in things}


def fitting(table, band):
    return [x for x in table.content.surges[band] if x.condition.holds(Scene(table.world), {})]


def test_each_band_has_enough_and_many_fit_anywhere(games):
    assert set(SURGES) == {"harmful", "useful", "great"}
    for band, rules in SURGES.items():
        assert len(rules) >= 22
        assert len(fitting(games["bare", "en"]._campaign.table, band)) >= 12


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(("band", "at"), EVERY)
def test_a_surge_changes_the_world_and_decides_nothing(games, band, at, lang):
    campaign = games["busy", lang]._campaign
    table, world, voice = campaign.table, campaign.table.world, campaign.narrator.voice
    voice.phrases = {**voice.phrases, "noun.something": {"": "UNFILLED"}}
    rule = table.content.surges[band][at]
    binding = rule.condition.first(Scene(world), {})
    assert binding is not None
    before = state(world)
    stood = standing(world, before)
    with world.supposing():
        carry_out(table, rule.outcome, binding, Cause("surge"))
        clock.settle(table)
        lines = [line.text for line in campaign.narrator.narrate(table.take_events())]
        assert state(world) != before
        assert standing(world, before) == stood
        assert world.number("hero", "health") >= 1
        for thing, (_, traits) in state(world).items():
            for name in traits.keys() - before.get(thing, (None, {}))[1].keys():
                table.tell_change(thing, name, gained=False)
        lines += [line.text for line in campaign.narrator.narrate(table.take_events())]
    assert len(lines[0]) > 40
    assert not re.search("UNFILLED|[{}|]", " ".join(lines))
    assert bool(re.search("[а-я]", lines[0])) == (lang == "ru")


@pytest.mark.parametrize(("lang", "line"), [("en", "climb the wall"), ("ru", "лезу на стену")])
def test_a_maximum_roll_frees_one(scene, lang, line):
    game = scene("wall: {kind: wall, in: room, leads: far}", lang=lang)
    force(game, 6, 6)
    reply = game.step(line)
    assert ("A surge!" if lang == "en" else "Прорыв!") in reply.text
    world = game._campaign.table.world
    assert sum(world.fact(f"seen/{x.id}", 0) for band in SURGES.values() for x in band) == 1


def test_a_lasting_surge_counts_and_then_wears_off(scene):
    game = scene("wall: {kind: wall, in: room, leads: far}")
    game._campaign.table.mark("hero", "snail-palmed")
    assert "a snail's grip" in game.step("odds climb the wall").text
    assert "Your palms dry." in game.step("rest").text
    assert "a snail's grip" not in game.step("odds climb the wall").text


def test_the_goose_leaves_and_the_clay_soldier_stays(scene):
    game = scene("wall: {kind: wall, in: room}")
    table = game._campaign.table
    for rule in (*table.content.surges["harmful"], *table.content.surges["great"]):
        if {"omen-goose", "clay-soldier"} & {getattr(x, "word", "") for x in rule.outcome.effects}:
            carry_out(table, rule.outcome, {}, Cause("surge"))
    assert "the goose gives you away" in game.step("odds hide").text
    assert "walks back into thin air" in game.step("rest").text
    assert "will stay put" in game.step("tell the clay soldier to wait").text
