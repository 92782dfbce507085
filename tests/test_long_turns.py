"""Turns that could run on: a long sleep, a rule that sets itself off, a mount that turns."""

import pytest
from conftest import holds

from sixrealms import Game

ROOM = "places: [room]\nthings: {rat: {in: room}, bell: {in: room}}\ntraits: []\n"


def test_noise_keeps_the_hero_from_sleep_until_it_stops(yard):
    yard.step("shout")
    assert yard.step("sleep").text == "The noise won't let you sleep."
    yard.step("wait")
    assert yard.step("sleep").text == "You sleep the night through, and wake whole."


def test_a_noise_in_the_night_wakes_the_hero(write):
    game = Game(write(ROOM + "rules: [{when: time >= 900, do: noise 3, say: A crash.}]"))
    assert game.step("sleep").text == "A crash. The noise won't let you sleep."
    assert holds(game, "time < 910")


def test_what_goes_on_all_through_a_wait_is_told_once(write):
    game = Game(write(ROOM + "reactions: [{when: hero is in room, say: Drip.}]"))
    assert game.step("rest for an hour").text.count("Drip.") <= 2  # and once as it ends


@pytest.mark.parametrize(
    "loop",
    [
        "reactions: [{when: it is a rat, do: make rat in here}]",
        "reactions: [{when: hero is in room, do: if it is a rat then make rat in here}]",
        "rules: [{when: it is a rat and time > 5, do: make rat in here}]",
        "threads: {t: {stages: [{do: start t}]}}\nrules: [{when: time > 5, do: start t}]",
        "challenges: {c: {kind: search, failure: {do: start c; forfeit here}}}\n"
        "acts: [{when: act is wait, do: start c; forfeit here}]",
    ],
)
def test_a_rule_that_sets_itself_off_is_named_and_the_turn_is_kept(write, tmp_path, loop):
    path = write(ROOM + loop)
    with Game(path, save=tmp_path / "s") as game:
        replies = [game.step("wait") for _ in range(4)]
        assert len(game._campaign.table.world.things) < 300
    assert any(f"{path}:4: this rule keeps setting itself off" in x.text for x in replies)
    with Game(save=tmp_path / "s") as game:
        assert (game.opening.turn, game.opening.state) == (4, replies[-1].state)


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_mount_is_not_fought_from_its_own_saddle(write, rules):
    game = Game(write("places: [room]\nthings: {horse: {in: room}}"), rules=rules, dev=True, seed=1)
    game.step("ride the horse")
    assert game.step("dismount").text == "You dismount."
    game.step("ride the horse")
    assert "saddle" in game.step("attack the horse").text  # refused, or thrown
    game.step("/set horse is hostile")
    assert holds(game, "hero is not mounted and horse is not ridden")
    assert game.step("wait").turn > 3


@pytest.mark.parametrize("strict", [False, True])
def test_only_a_gentle_game_warns_of_a_killing_blow(strict):
    game = Game("arena", seed=1, strict=strict)
    told = "".join(game.step(line).text for line in ("summon two bandits", *["wait"] * 12))
    assert "You take" in told and ("blow could be your last" in told) != strict
