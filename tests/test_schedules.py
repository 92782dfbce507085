"""People who walk about, and the story's clock."""

import pytest

from sixrealms import Game, GameError
from sixrealms.gm.time import walking
from sixrealms.session.game import behind_the_screen

SHIP = """
time: {starts: "23:50", turn: 1 minute}
places:
  saloon: {name: {en: saloon, ru: салон}, exits: {south: deck, north: door}}
  deck: {name: {en: deck, ru: палуба}, exits: {north: saloon, south: stern}}
  stern: {name: {en: stern, ru: корма}, exits: {north: deck}}
  pantry: {exits: {south: door}}
things:
  door: {in: saloon, leads: pantry, is: [locked], key: key}
  key: {}
  bell: {in: saloon}
  steward: {kind: person, name: {en: steward, ru: стюард}, STEWARD}
"""
ROUND = "schedule: [saloon for 1 turn, stern for 2 minutes]"


@pytest.fixture
def ship(write):
    def ship(steward=ROUND, more="", **settings):
        return Game(write(SHIP.replace("STEWARD", steward) + more), seed=1, **settings)

    return ship


def whereabouts(game, turns):
    places = ("saloon", "deck", "stern", "pantry")
    found = []
    for _ in range(turns):
        game.step("wait")
        found.append(next(x for x in places if game.holds(f"steward is in {x}")))
    return " ".join(found)


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_round_goes_one_way_a_turn_and_repeats(ship, rules):
    assert whereabouts(ship(rules=rules), 7) == "deck stern stern deck saloon deck stern"


def test_comings_and_goings_are_told(ship):
    game = ship()
    assert "The steward goes south, toward the deck." in game.step("wait").text
    assert "The steward comes from the deck." in game.step("wait for the steward").text
    game = ship(lang="ru")
    assert "Стюард уходит на юг, в сторону палубы." in game.step("ждать").text
    assert "Со стороны палубы приходит стюард." in game.step("ждать стюарда").text


@pytest.mark.parametrize(
    "line",
    ["follow the steward", "follow him", "go after the steward", "идти за стюардом", "иду за ним"],
)
def test_someone_who_has_left_can_be_followed(ship, line):
    game = ship()
    game.step("wait")
    game.step(line)
    assert game.holds("hero is in deck")
    game.step(line)
    assert game.holds("hero is in stern and steward is in stern")


def test_a_trail_ends_where_they_were_last_seen_to_go(ship):
    game = ship("schedule: [saloon for 1 turn, stern for 1 hour]")
    for line in ("wait", "wait", "follow the steward"):
        game.step(line)
    reply = game.step("follow the steward")
    assert "didn't see where he went next" in reply.text
    assert game.holds("hero is in deck") and reply.turn == 3


def test_the_game_master_says_where_someone_was_last_seen_going(ship):
    game = ship("schedule: [saloon for 1 turn, stern for 1 hour]")
    for line in ("wait", "wait"):
        game.step(line)
    for line in ("where is the steward?", "where did the steward go?", "куда ушёл стюард?"):
        assert game.step(line).text == "You last saw the steward making for the deck."


def test_a_locked_door_lets_through_only_someone_with_its_key(ship):
    errand = "schedule: [saloon for 1 turn, pantry for 1 hour]"
    assert whereabouts(ship(errand), 3) == "saloon saloon saloon"
    game = ship(f"has: [key], {errand}")
    assert "leaves by the door, and locks it again" in game.step("wait").text
    game.step("follow the steward")
    assert game.holds("steward is in pantry and hero is in saloon and door is locked")


def test_someone_held_up_by_a_door_goes_on_once_it_is_unlocked(ship):
    game = ship("in: saloon, schedule: pantry at 23:51")
    assert whereabouts(game, 3) == "saloon saloon saloon"
    game.apply("door is not locked")
    assert whereabouts(game, 1) == "pantry"


def test_an_appointment_past_midnight_breaks_into_the_round_which_then_goes_on(ship):
    game = ship("schedule: [saloon for 1 hour, deck at 12:02 am for 2 minutes]")
    game.step("wait until midnight")
    assert whereabouts(game, 4) == "saloon deck deck saloon"


def test_someone_off_stage_turns_up_at_their_hour_and_cuts_a_wait_short(ship):
    reply = ship("schedule: saloon at 00:10").step("wait an hour")
    assert "The steward comes along. It is 00:10." in reply.text


@pytest.mark.parametrize("effect", ["steward is asleep", "stop steward", "steward is bound"])
def test_what_keeps_someone_where_they_are(ship, effect):
    game = ship()
    game.apply(effect)
    assert whereabouts(game, 2) == "saloon saloon"


def test_a_stopped_schedule_can_be_started_again_and_the_removed_stay_away(ship):
    game = ship()
    game.apply("stop steward")
    game.step("wait")
    game.apply("start steward")
    assert whereabouts(game, 3) == "saloon deck stern"
    game.apply("remove steward")
    game.step("wait 10 minutes")
    assert game.holds("steward.holder is nothing")


def test_anyone_can_be_sent_somewhere(ship):
    game = ship("in: saloon", "acts: [{when: act is ring, do: send steward to stern}]")
    assert "goes south" in game.step("ring the bell").text
    assert whereabouts(game, 2) == "stern stern"
    table = behind_the_screen(game).table
    assert not walking.send(table, "steward", "pantry")
    assert walking.send(table, "steward", "saloon")
    assert whereabouts(game, 2) == "deck saloon"


def test_a_move_is_told_unless_its_rule_has_words_of_its_own(ship):
    more = """
acts:
  - {when: act is ring, do: move steward to deck}
  - {when: act is sing, do: move steward to deck, say: He flees.}
"""
    assert "The steward goes south" in ship("in: saloon", more).step("ring the bell").text
    game = ship("in: saloon", more)
    assert game.step("sing").text == "He flees."
    game.step("follow the steward")
    assert game.holds("hero is in deck")


def test_a_sleeper_sees_nobody_pass(ship):
    assert "steward" not in ship().step("sleep").text.split("wake whole")[0]


def test_a_walk_is_saved_and_undone(ship, tmp_path):
    with ship(save=tmp_path / "a.sqlite") as game:
        first = game.step("wait").state
    with ship(save=tmp_path / "a.sqlite") as game:
        assert whereabouts(game, 1) == "stern"
        assert game.step("undo").state == first


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("wait", "23:51"),
        ("wait ten minutes", "00:00"),
        ("wait for half an hour", "00:20"),
        ("wait until 1:15", "01:15"),
        ("wait till two o'clock", "02:00"),
        ("жду полчаса", "00:20"),
        ("подождать до 0:05", "00:05"),
        ("жду до двух часов ночи", "02:00"),
        ("wait 3 turns", "23:53"),
        ("жду два хода", "23:52"),
        ("wait a bit", "23:51"),
        ("look", "23:50"),
    ],
)
def test_waiting_by_the_clock(ship, line, shown):
    game = ship("in: stern")
    game.step(line)
    assert game.step("time").text == f"It is {shown}."
    assert shown in game.view().status


@pytest.mark.parametrize(
    ("span", "lines"),
    [
        ("turns: 3", ["wait", "look", "ring the bell", "wait"]),
        ("minutes: 5", ["wait 4 minutes", "wait"]),
        ("hours: 1, minutes: 30", ["wait 89 minutes", "wait"]),
        ("days: 1", ["sleep", "sleep", "sleep"]),
    ],
)
def test_a_clock_needs_no_map(ship, span, lines):
    more = f"""
clocks: {{pilot: {{name: The pilot comes, {span}, steps: [{{do: end late}}]}}}}
rules: [{{when: turn = 0, do: start pilot}}]
endings: {{late: {{result: lost}}}}
"""
    game = ship("in: stern", more)
    assert "The pilot comes: in " in game.step("goal").text
    assert [game.step(line).ended for line in lines] == [None] * (len(lines) - 1) + ["lost"]


def test_a_clock_can_repeat(ship):
    more = """
numbers: {air: 10}
clocks: {leak: {turns: 1, repeats: true, steps: [{do: subtract 1 from air}]}}
rules: [{when: turn = 0, do: start leak}]
"""
    game = ship("in: stern", more)
    for line in ("wait", "ring the bell", "wait 3 turns"):
        game.step(line)
    assert game.holds("air = 5 and turn = 5")


@pytest.mark.parametrize("when", ["time >= 00:10", "time >= 20 minutes", "day = 2 and minute = 10"])
def test_a_rule_waits_for_its_hour_even_through_a_long_rest(ship, when):
    game = ship("in: stern", f'rules: [{{when: "{when}", say: "Bell at {{time}}."}}]')
    assert "Bell" not in game.step("wait 5 minutes").text
    assert "Bell at 00:10." in game.step("sleep").text


@pytest.mark.parametrize(
    ("schedule", "said"),
    [
        ("salon for 2 turns", "“saloon”"),
        ("saloon at 25:00", "is no hour"),
        ("saloon for a while", "is no span"),
        ("saloon until 21:00", "is no stop"),
    ],
)
def test_a_bad_stop_is_explained(ship, schedule, said):
    with pytest.raises(GameError, match=said):
        ship(f"schedule: [{schedule}]")
