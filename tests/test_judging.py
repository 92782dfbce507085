import pytest
from conftest import events, force, holds, run, run_json, verdict
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.judge.tally import Factor, Leaning, tally
from sixrealms.world.message import say

YARD = Game("yard", seed=1)


def weights(game, line):
    return [
        (each["kind"], each["weight"]) for each in verdict(game, line)["factors"] if each["weight"]
    ]


def factors(*values):
    return [Factor("tool", value, say("name", name="")) for value in values]


@pytest.mark.parametrize(
    ("values", "leaning"),
    [
        ((), Leaning.EVEN),
        ((1,), Leaning.EVEN),
        ((-1,), Leaning.EVEN),
        ((1, -1), Leaning.EVEN),
        ((2, -1), Leaning.EVEN),
        ((2,), Leaning.FOR),
        ((1, 1, 1, -1), Leaning.FOR),
        ((-2,), Leaning.AGAINST),
        ((1, -1, -1), Leaning.AGAINST),
    ],
)
def test_the_tally(values, leaning):
    assert tally(factors(*values)) is leaning


@given(st.lists(st.integers(-2, 2), max_size=8), st.integers(1, 2))
def test_a_plus_never_worsens_the_tally(values, plus):
    assert tally(factors(*values, plus)).value >= tally(factors(*values)).value


@pytest.mark.parametrize(
    ("line", "factor"),
    [
        ("shoot the guard with the straw", ("tool", -2)),
        ("scale the wall on my rope", ("tool", 2)),
        ("scale the wall from the crates", ("position", 1)),
        ("scale the wall", ("surroundings", -1)),
        ("scale the wall blindfolded", ("difficulty", -2)),
        ("jimmy the lock pin by pin", ("difficulty", 1)),
        ("jimmy the lock patiently", ("speed", 1)),
        ("jimmy the lock hastily", ("speed", -1)),
        ("jimmy the lock while whistling", ("speed", -1)),
        ("knife the guard", ("target", 2)),
        ("knife the guard in the eye", ("difficulty", -1)),
        ("quietly knife the guard", ("cliche", 1)),
        ("smash the hinges", ("knowledge", 2)),
        ("bribe the clerk", ("target", 2)),
        ("leap the wall in one bound", None),
        ("vault onto the wall from the crates", ("possibility", -2)),
    ],
)
def test_each_kind_of_factor(line, factor):
    if factor:
        assert factor in weights(YARD, line)
    else:
        assert verdict(YARD, line)["ruling"] == "impossible"


def test_state_and_a_repeated_trick_count(yard):
    yard.step("feed the dog")
    force(yard, 1, 1, 1)
    yard.step("pick the lock")
    assert ("knowledge", -1) in weights(yard, "pick the lock")
    assert ("knowledge", -1) not in weights(yard, "pick the lock with the dagger")
    yard.step("pray")
    assert ("state", 1) in weights(yard, "pick the lock")


def test_a_loosely_related_cliche_is_a_heavy_minus(scene):
    sheet = "{agility: 1, intellect: 1, cliches: {craft: {name: Smith, level: 4, covers: making}}}"
    game = scene(
        "chest: {in: room, is: [locked]}", has=f"lockpicks], sheets: {{path: {sheet}}}, is: ["
    )
    ruled = verdict(game, "pick the lock")
    assert (ruled["dice"], ruled["modifier"]) == ("4d6", -5)


def test_with_no_cliche_the_pair_rolls_as_one_die():
    assert verdict(YARD, "smash the door")["dice"] == "1d8"


def test_the_ordinary_way_is_shown_and_weighs_nothing():
    shown = [(each["kind"], each["weight"]) for each in verdict(YARD, "jimmy the lock")["factors"]]
    assert shown == [("cliche", 0), ("tool", 0)]


@pytest.mark.parametrize(
    ("plain", "padded"),
    [
        ("jimmy the lock slowly", "jimmy the lock slowly, gingerly, step by step"),
        ("scale the wall by rope", "scale the wall by rope, with the rope, using my hook"),
        ("knife the guard", "knife the snoring guard and slay him"),
        ("bluff the clerk", "bluff the clerk from behind"),
        ("scale the wall", "scale the dry wall on a ladder"),
        ("scale the wall", "scale the wall, but not by the ivy"),
    ],
)
def test_padding_and_false_claims_earn_nothing(plain, padded):
    assert weights(YARD, padded) == weights(YARD, plain)


def test_a_false_claim_is_answered():
    reasons = [each["reason"] for each in verdict(YARD, "bluff the drunk clerk")["factors"]]
    assert "“drunk” isn't true of the clerk, and earns nothing" in reasons


ACTS = st.sampled_from(["scale the wall", "jimmy the lock", "bluff the clerk", "calm the dog"])
WAYS = st.sampled_from(["", "hastily", "blindfolded", "with the dagger", "with one hand"])


@given(ACTS, WAYS, st.sampled_from(["masterfully", "like a pro", "with great skill", "easily"]))
def test_self_praise_never_raises_the_odds(act, way, praise):
    assert (
        verdict(YARD, f"{act} {way} {praise}")["chance"] == verdict(YARD, f"{act} {way}")["chance"]
    )


@given(WAYS, st.sampled_from(["using the rope", "by the ivy", "from the crates"]))
def test_a_true_plus_never_lowers_the_odds(way, plus):
    line = f"scale the wall {way}"
    assert verdict(YARD, f"{line} {plus}")["chance"] >= verdict(YARD, line)["chance"]


def test_care_takes_three_times_as_long_and_force_makes_noise():
    times = []
    for line in ("pick the lock", "carefully pick the lock"):
        times.append(events(Game("yard", seed=1).step(line), "ticked")[-1]["time"])
    assert times == [3, 9]
    assert "stirs" in Game("yard", seed=1).step("grab the axe with all my strength").text


def test_a_secret_stays_out_of_the_odds_and_interrupts_the_act(scene):
    game = scene(
        """
        gate: {kind: door, in: room, secret: {is: [locked]}}
        wolf: {in: room, secret: {is: [gullible]}}
        """
    )
    assert verdict(game, "open the gate")["ruling"] == "automatic"
    assert weights(game, "distract the wolf") == []
    reply = game.step("open the gate")
    assert "You notice that the door is locked." in reply.text
    assert holds(game, "gate is closed")


def test_what_no_roll_could_do_is_said_first_and_costs_nothing(yard):
    reply = yard.step("kick the door down")
    assert "No roll could manage that" in reply.text
    assert (reply.turn, reply.state) == (0, yard.opening.state)


def test_one_declaration_is_judged_by_each_realms_law(scene):
    found = {}
    for realm in ("being", "heaven", "hell", "enchantment"):
        game = scene("guard: {in: room}", has="", room=f"realm: {realm}")
        found[realm] = [
            sum(x["weight"] for x in verdict(game, line)["factors"] if x["kind"] == "realm")
            for line in ("threaten the guard", "fool the guard")
        ]
    assert found == {"being": [0, 0], "heaven": [0, -2], "hell": [2, 0], "enchantment": [-2, 0]}


def test_the_judge_command_explains_in_either_language():
    lines = ["scale the wall on my rope", "take axe", "fly", "gleep"]
    verdicts = run_json("judge", "yard", "--lang", "ru", lines=lines)
    assert [each["ruling"] for each in verdicts] == ["roll", "automatic", "impossible", "unclear"]
    rope = {"kind": "tool", "weight": 2, "reason": "верёвка держит", "words": "my rope"}
    assert rope in verdicts[0]["factors"]
    assert "81 rolls in 216" in run("judge", "yard", lines=lines[:1]).stdout


def test_the_zodiac_check_prices_the_same_factors_its_own_way():
    lines = [
        "scale the wall",
        "scale the wall by the ivy with my rope",
        "bluff the clerk blindfolded",
    ]
    path, zodiac = (
        run_json("judge", "yard", "--rules", x, lines=lines) for x in ("path", "zodiac")
    )
    assert [each["factors"] for each in zodiac] == [each["factors"][1:] for each in path]
    priced = [(x["dice"], x["bonus"], x["modifier"], x["difficulty"]) for x in zodiac]
    assert priced == [("1d6", 7, 0, 10), ("1d6", 7, 2, 10), ("1d6", 0, -2, 6)]
    assert [each["chance"] for each in zodiac] == [4 / 6, 1, 0]
