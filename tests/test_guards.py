"""Guards, heavy blows, wants, fears and truces, under both rule systems."""

import pytest
from pit import Pit, marked

from sixrealms import Game

pytestmark = pytest.mark.parametrize("rules", ["path", "zodiac"])

LUCKY = (6, 5, 5, 4)
NEVER, ALWAYS = {"wind-up": 1}, {"wind-up": 3}


def facing(rules, kind, *traits, gear=(), dice=NEVER):
    pit = Pit("sword", *gear, rules=rules, health=90)
    pit.load(dice, damage=3)
    return pit, pit.foe(kind, *traits)


def dealt(pit, foe, line):
    before = pit.health(foe)
    pit.type(line, *LUCKY)
    return before - pit.health(foe)


@pytest.mark.parametrize(
    ("guard", "counter"),
    [
        ("shelled", "turn the wolf over onto its back"),
        ("shelled", "отдираю с волка пластину"),
        ("thick-pelted", "trip the wolf"),
        ("never-still", "fling dust in the wolf's eyes"),
        ("high-flying", "taunt the wolf"),
        ("towering", "throw my rope round the wolf's legs"),
        ("self-mending", "thrust my torch at the wolf"),
        ("half-seen", "дразню волка"),
        ("all-parrying", "grab the wolf"),
    ],
)
def test_a_guard_stops_plain_blows_until_it_is_undone(rules, guard, counter):
    pit, wolf = facing(rules, "wolf", guard, gear=("rope", "torch", "tinderbox"))
    stopped = dealt(pit, wolf, "attack the wolf")
    pit.type(counter, *LUCKY)
    assert pit.is_(wolf, "laid-open")
    assert dealt(pit, wolf, "attack the wolf") > 2 * stopped


def test_the_second_stopped_blow_gives_a_clue_and_the_hint_a_line(rules):
    pit, _ = facing(rules, "wolf", "shelled")
    first, second = (pit.type("attack the wolf", *LUCKY).text for _ in range(2))
    assert "plates" in first and "underneath" not in first and "underneath" in second
    assert "“trip the wolf”" in pit.type("hint").text


def test_one_trick_does_not_get_round_a_guard_twice_running(rules):
    pit, _ = facing(rules, "wolf", "all-parrying")
    first, second = (pit.type("stab the wolf from behind", *LUCKY).text for _ in range(2))
    assert "past the guard" in first and "past the guard" not in second


def test_a_heavy_blow_is_shown_a_round_ahead_and_hurts_if_ignored(rules):
    pit, wolf = facing(rules, "wolf", "shelled", dice=ALWAYS)
    pit.type("attack the wolf", *LUCKY)
    assert pit.is_(wolf, "winding-up")
    before, full = pit.health(), pit.world.number("hero", "full-health")
    pit.type("attack the wolf", *LUCKY)
    assert before - pit.health() > full // 3


@pytest.mark.parametrize("line", ["hop sideways", "I brace", "откатываюсь вбок", "trip the wolf"])
def test_any_sensible_answer_spoils_a_heavy_blow(rules, line):
    pit, wolf = facing(rules, "wolf", "shelled", dice=ALWAYS)
    pit.type("attack the wolf", *LUCKY)
    before = pit.health()
    pit.type(line, *LUCKY)
    assert pit.health() == before and pit.is_(wolf, "laid-open")


@pytest.mark.parametrize(
    ("trait", "line", "outcome"),
    [
        ("wants:food", "lob a sausage to the troll", "grateful"),
        ("wants:money", "покачиваю монетой перед троллем", "distracted"),
        ("weak-to-counting", "strew my coins in front of the troll", "distracted"),
        ("fears:fire", "swing my torch about to frighten the troll", "cowed"),
        ("weak-to-noise", "хлопаю в ладоши, чтобы спугнуть тролля", "cowed"),
    ],
)
def test_a_want_or_a_fear_works_and_starts_no_fight(rules, trait, line, outcome):
    pit = Pit("sausage", "coins", "torch", "tinderbox", rules=rules)
    troll = pit.add("cellar-troll", trait, cell="6,4")
    reply = pit.type(line, *LUCKY)
    assert (troll, outcome) in marked(reply) and (troll, "hostile") not in marked(reply)


def test_a_companion_holds_off_and_a_hurt_beast_is_let_go(rules):
    pit, wolf = facing(rules, "wolf", "hurt")
    pit.add("mercenary", "companion", cell="2,3")
    pit.type("mercenary, stop")
    pit.type("wait")
    assert pit.health(wolf) == 200
    assert (wolf, "routed") in marked(pit.type("let the wolf live"))


def test_an_army_takes_orders_in_plain_words_and_a_wordy_retreat_is_confirmed(rules):
    pit = Pit("sword", "drum", rules=rules)
    pit.battle("even")
    assert "yes or no" in pit.type("we had better retreat to the hills").text
    text = pit.type("the militia goes round their rear while I thump my drum", *LUCKY).text
    assert "makes use of the drum" in text and "work round" in text


def test_a_wanderer_soon_meets_a_guarded_foe(rules):
    with Game("wandering", seed=3, rules=rules) as game:
        traits = (x for _ in range(12) for _, x in marked(game.step("north")))
        assert "tested" in traits
