"""Piles, containers, liquids, clothes, darkness, devices and bodies, and what holds of them all."""

import re
from collections import Counter

import pytest
from conftest import ROOT, verdict
from hypothesis import given, settings
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.world.message import any_of, say

STOREROOM = ROOT / "corpus" / "scenes" / "storeroom.yaml"


@pytest.fixture(scope="module", params=["path", "zodiac"])
def store(request):
    """Never played itself: each test takes a copy."""
    with Game(STOREROOM, seed=1, rules=request.param) as game:
        yield game


def world_of(game):
    return game._campaign.table.world


def played(game, *lines):
    game = game.copy()
    for line in lines:
        game.step(line)
    return game


def goods(game, within=None):
    """How many there are of each kind of solid thing, anywhere or inside one holder."""
    world, counts = world_of(game), Counter()
    for id, thing in world.things.items():
        holders = list(world.holders(id))
        on_stage = holders and world.is_(holders[-1], "place")
        solid = world.is_(id, "item") and thing.kind not in ("waterskin", "empty-skin")
        if on_stage and solid and within in (None, thing.holder):
            counts[thing.kind] += thing.count
    return counts


# Properties.

THINGS = [
    "the knife",
    "the sack",
    "the jug",
    "the bottle",
    "the cloak",
    "the hat",
    "the rope",
    "it",
]
THINGS += [
    "everything",
    "the rest",
    "the apples",
    "my coins",
    "an apple",
    "a coin",
    "half the apples",
]
THINGS += ["2 apples", "7 coins", "a few coins", "all but one coin", "30 coins"]
PLACES = ["the sack", "the jug", "the hat", "the chest", "the barrel", "the table", "the bottle"]
FORMS = ["take {0}", "take {0} from {1}", "drop {0}", "put {0} in {1}", "put {0} on {1}", "eat {0}"]
FORMS += ["put {0} under {1}", "throw {0} into {1}", "throw {0}", "give {0} to Wat", "empty {1}"]
FORMS += ["put {0} back", "wear {0}", "close {1}", "hang {0} on {1}", "tie the rope to {1}"]
VESHCHI = [
    "нож",
    "мешок",
    "кувшин",
    "шляпу",
    "всё",
    "яблоки",
    "яблоко",
    "две монеты",
    "половину монет",
]
MESTA = ["мешок", "кувшин", "шляпу", "сундук", "бочку", "стол"]
FORMY = ["беру {0}", "бросаю {0}", "кладу {0} в {1}", "кладу {0} на {1}", "кидаю {0} в {1}"]
FORMY += ["даю Фоме {0}", "вытряхиваю {1}", "кладу {0} обратно", "съедаю {0}"]


def lines_of(*parts):
    return st.builds(str.format, *map(st.sampled_from, parts))


LINES = st.lists(lines_of(FORMS, THINGS, PLACES) | lines_of(FORMY, VESHCHI, MESTA), max_size=8)
USED_UP = re.compile(r"You eat|swallows|\beats\b|takes .* well pleased|to ash")
KINDS = {"apple": "apple", "apples": "apple", "coin": "coins", "coins": "coins"}
TAKEN = re.compile(r"You take (?!off)(\d+|an?|the) (\w+)(?: out)?\.")
PUT = re.compile(r"You (?:put|throw|hang) (\d+|an?|the) (\w+) (?:in|into|on|on to) the (\w+)\.")


@settings(max_examples=25)
@given(lines=LINES)
def test_no_line_makes_or_destroys_goods_without_saying_so(store, lines):
    game = store.copy()
    for line in lines:
        before, reply = goods(game), game.step(line)
        after = goods(game)
        rolled = any(event["type"] == "rolled" for event in reply.events)  # it may have surged
        assert rolled or not after - before, (line, reply.text)
        assert rolled or not before - after or USED_UP.search(reply.text), (line, reply.text)
        assert rolled or after["coins"] == before["coins"], (line, reply.text)


@settings(max_examples=25)
@given(lines=LINES)
def test_what_is_said_to_have_moved_has_moved(store, lines):
    game = store.copy()
    for line in lines:
        holders = ("hero", "sack", "jug", "hat", "chest", "barrel", "table", "bottle")
        before, text = {x: goods(game, x) for x in holders}, game.step(line).text
        for count, name, *to in [*TAKEN.findall(text), *PUT.findall(text)]:
            holder, kind = (*to, "hero")[0], KINDS.get(name, name)
            if kind in goods(store) and holder in holders:
                least = int(count) if count.isdigit() else 1
                now, then = goods(game, holder)[kind], before[holder][kind]
                assert now - then >= least or (now == then >= least and to), (line, text)


@settings(max_examples=25)
@given(lines=LINES)
def test_no_container_holds_itself(store, lines):
    things = world_of(played(store, *lines)).things
    for id in things:
        passed = set()
        while id is not None:
            assert id not in passed
            passed.add(id)
            id = things[id].holder


SYNONYMS = [
    [
        "take two apples",
        "get 2 apples",
        "pick up a couple of apples",
        "беру два яблока",
        "взять пару яблок",
    ],
    [
        "drop five coins",
        "drop half of my coins",
        "put down all but five coins",
        "бросаю половину монет",
    ],
    [
        "put the knife in the sack",
        "place knife into sack",
        "stuff my knife in the sack",
        "сую нож в мешок",
    ],
    ["throw the knife into the barrel", "toss knife in barrel", "кидаю нож в бочку"],
    ["wear the cloak", "put on the cloak", "don cloak", "put the cloak on", "надеваю плащ"],
    ["switch on the radio", "turn the radio on", "activate the radio", "включаю радио"],
    ["douse the brazier", "turn off the brazier", "extinguish brazier", "гашу жаровню"],
    ["pour water into the jug", "put water in the jug", "наливаю воду в кувшин"],
    ["enter 4711", "type 4-7-1-1", "4711", "open the strongbox with 4711", "ввожу код 4711"],
    ["tie the rope to the table", "fix the rope to the table", "привязываю верёвку к столу"],
]


@pytest.mark.parametrize("lines", SYNONYMS, ids=lambda lines: lines[0])
def test_synonyms_leave_the_same_state(store, lines):
    """The judge also keeps a deed's own words, to quote later; they are left out."""

    def state(game):
        world = world_of(game)
        return world.time, world.things, {id: dict(world.traits(id)) for id in world.things}

    first, *others = (state(played(store, line)) for line in lines)
    assert [line for line, each in zip(lines[1:], others, strict=True) if each != first] == []
    assert first[1:] != state(store)[1:]


# Piles.


@pytest.mark.parametrize(
    ("lang", "kind", "names"),
    [
        ("en", "apple", ["an apple", "2 apples", "5 apples", "21 apples"]),
        ("en", "coins", ["a coin", "2 coins", "5 coins", "21 coins"]),
        ("en", "bread", ["a loaf of bread", *(f"{n} loaves of bread" for n in (2, 5, 21))]),
        ("en", "rum", ["a portion of rum", *(f"{n} portions of rum" for n in (2, 5, 21))]),
        ("ru", "apple", ["яблоко", "2 яблока", "5 яблок", "21 яблоко"]),
        ("ru", "coins", ["монета", "2 монеты", "5 монет", "21 монета"]),
        ("ru", "rum", ["порция рома", "2 порции рома", "5 порций рома", "21 порция рома"]),
        (
            "ru",
            "musket-balls",
            ["свинцовая пуля", "2 свинцовые пули", "5 свинцовых пуль", "21 свинцовая пуля"],
        ),
        (
            "ru",
            "healing-potion",
            ["целебное зелье", "2 целебных зелья", "5 целебных зелий", "21 целебное зелье"],
        ),
    ],
)
def test_a_counted_noun_agrees_with_its_number(scene, lang, kind, names):
    voice = scene("table: {in: room}", lang=lang)._campaign.narrator.voice
    assert [voice.render(say("name", name=any_of(kind, n))) for n in (1, 2, 5, 21)] == names


def test_a_portion_keeps_its_name_and_answers_to_its_piles_rules(scene):
    things = """
        pearls: {kind: gem, name: black pearl, count: 5}
        crow: {kind: animal, in: room, wants: pearls}
    """
    game = scene(things, has="pearls")
    assert game.step("drop two pearls").text == "You put down 2 black pearls."
    game.step("take them")
    assert game.holds("pearls.count = 5")
    game.step("give a pearl to the animal")
    assert game.holds("crow is grateful and pearls.count = 4 and crow has gem")
    assert "a black pearl" in game.step("x animal").text


def test_coins_leave_a_purse_as_coins_and_go_back_into_it(yard):
    assert yard.step("drop 2 coins").text == "You put down 2 coins."
    yard.step("take the coins")
    assert "a purse of coins (5 coins)" in yard.step("i").text


def test_too_many_is_refused_and_weighing_splits_nothing(store):
    game = store.copy()
    assert "only 10 coins" in game.step("drop 11 coins").text
    assert game.step("odds throw 3 coins at the jug").state == store.opening.state


def test_a_shop_deals_in_any_number(scene):
    game = scene(
        "keeper: {kind: person, in: room, sells: [food, arrows]}\ncoins: {count: 30}", has="coins"
    )
    assert "10 apples for 10" in game.step("buy 10 apples").text
    assert "4 arrows for 1" in game.step("buy four arrows").text
    assert "4 apples for 2" in game.step("sell 4 apples").text
    assert goods(game, "hero") == {"apple": 6, "arrows": 4, "coins": 21}


def test_what_is_in_an_open_bag_is_listed_and_at_hand(store):
    game = played(store, "put the tinderbox in the sack", "down")
    assert "a sack (holding a tinderbox)" in game.step("i").text
    assert "You light the lantern" in game.step("light the lantern").text


def test_a_thing_never_seen_in_a_shut_chest_stays_unknown(store):
    game = played(store, "take the ring")
    assert game.holds("chest is closed and ring is in chest")


# Darkness.


def test_the_dark_gives_the_same_answer_whether_a_thing_is_there_or_not(store):
    game = played(store, "down")
    assert game.step("take the scroll").text == game.step("take the shovel").text


@pytest.mark.parametrize(
    ("hide", "show"),
    [
        ("cover the lantern with the cloak", "take the cloak"),
        ("put out the lantern", "light the lantern"),
        ("put the lantern in the sack and tie the sack shut", "open the sack"),
    ],
)
def test_a_light_can_be_hidden_and_shown(store, hide, show):
    game = played(store, "light the lantern", "down")
    assert "Darkness closes in" in game.step(hide).text
    assert "scroll" not in game.step("look").text
    assert "scroll" in game.step(show).text
    assert "scroll" not in game.step("undo").text + game.step("look").text


def test_an_author_can_darken_a_place_and_word_it(scene):
    rule = "rules: [{when: cloak is worn, do: room is pitch-dark}]"
    game = scene("gem: {in: room}", has="cloak", more=rule, room="text: Gilded., unlit: Inky.")
    game.step("wear the cloak")
    assert game.step("look").text == "The room\nInky."


# Devices.


def test_a_password_is_spoken_and_a_code_is_not(scene):
    things = "door: {in: room, is: locked, password: open sesame}\nstrongbox: {in: room, code: 12}"
    game = scene(things)
    for line in ('say "12"', 'say "sesame"', "pick the door"):
        game.step(line)
    assert game.holds("door is locked and strongbox is locked")
    game.step('shout "Open, sesame!"')
    assert game.holds("door is open")


def test_a_dial_keeps_to_its_range_and_rules_see_it(scene):
    more = "rules: [{when: knob.setting = 3, say: A panel slides back.}]"
    game = scene("knob: {kind: fixture, name: knob, in: room, dial: 3}", more=more)
    assert "from 0 to 3" in game.step("set the knob to 9").text
    game.step("set the knob to 2")
    assert "A panel slides back" in game.step("turn the knob up").text


def test_a_thing_named_like_a_device_works_as_one(scene):
    game = scene("lamp: {kind: lantern, name: electric torch}", has="lamp", room="is: pitch-dark")
    game.step("switch on the torch")
    assert game.holds("room is not unlit and lamp is not burning")


# Clothes, arrangement and bodies.


def test_what_is_worn_or_left_leaning_counts(scene):
    game = scene(
        "wall: {in: room, leads: far}\nladder: {in: room}\nstrongbox: {in: room}", has="gloves"
    )

    def reasons(line):
        return str(verdict(game, line)["factors"])

    assert "gloves" not in reasons("pick the lock") and "ladder" not in reasons("climb the wall")
    game.step("wear the gloves and lean the ladder against the wall")
    assert "gloves" in reasons("pick the lock") and "ladder" in reasons("climb the wall")


def test_a_sleeping_companion_is_left_behind_unless_carried(scene):
    things = "wat: {kind: mercenary, name: Wat, in: room, is: [companion, asleep, enchanted]}"
    game = scene(things, room="exits: {east: far}")
    assert "left behind" in (alone := game.copy()).step("east").text
    assert alone.holds("wat is in room")
    assert played(game, "carry Wat", "east").holds("wat is in far")


def test_bound_hands_take_nothing(scene):
    game = scene("gem: {in: room}", more="rules: [{when: hero is in room, do: hero is bound}]")
    assert "tied up" in game.step("take the gem").text


def test_a_thing_of_stone_is_no_pebble(scene):
    game = scene("altar: {in: room}\ngem: {on: altar}", has="rope")
    game.step("take all")
    game.step("tie the rope to the altar")
    assert game.holds("hero has gem and altar is not item and not hero has rope")
