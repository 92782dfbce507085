"""Nets, flames, banes, lures, high ground and orders, under both rule systems."""

import pytest
from pit import Pit, marked, rolls

pytestmark = pytest.mark.parametrize("rules", ["path", "zodiac"])

LUCKY = (6, 5, 5, 4)


def pit_for(rules, *gear):
    return Pit("sword", *gear, rules=rules, health=60)


@pytest.mark.parametrize(
    ("gear", "line", "trait"),
    [
        ("net", "I throw the net over the troll", "entangled"),
        ("rope", "throw my rope round its legs, since it is clumsy", "entangled"),
        ("blanket", "набрасываю одеяло ему на голову", "blinded"),
    ],
)
def test_a_thing_thrown_over_a_monster_starts_the_fight_and_hampers_it(rules, gear, line, trait):
    pit = pit_for(rules, gear)
    troll = pit.add("cellar-troll", cell="9,4")
    reply = pit.type(line, *LUCKY)
    assert {(troll, trait), (troll, "hostile")} <= marked(reply)
    told = reply.text + pit.type("wait").text
    assert "still entangled" in told or "no state to attack" in told


@pytest.mark.parametrize(
    ("gear", "weakness", "line"),
    [
        (("torch", "tinderbox"), "weak-to-fire", "I drive it back with my torch"),
        (("waterskin",), "weak-to-water", "плескаю в него водой из фляги"),
        (("food",), "weak-to-salt", "fling a pinch of salt at the leech"),
    ],
)
def test_a_weakness_does_real_harm(rules, gear, weakness, line):
    pit = pit_for(rules, *gear)
    leech = pit.foe("debt-leech", weakness)
    pit.type(line, *LUCKY)
    assert pit.health(leech) <= 198


def test_a_boulder_keeps_a_wolf_off_and_can_be_charged_into(rules):
    pit = pit_for(rules)
    pit.add("boulder", cell="1,3")
    wolf = pit.foe("wolf")
    assert "can't reach" in pit.type("climb onto the boulder").text
    pit.type("I taunt the wolf, and leap aside so that it hits the boulder", *LUCKY)
    assert pit.health(wolf) < 200


def test_a_lure_works_once(rules):
    pit = pit_for(rules, "drum")
    wolf = pit.foe("wolf")
    pit.type("beat my drum to lure the wolf away", *LUCKY)
    assert not pit.is_(wolf, "hostile")
    assert "second time" in pit.type("lure the wolf away").text


def test_a_set_up_and_a_blow_are_one_action(rules):
    pit = pit_for(rules)
    wolf = pit.foe("wolf")
    reply = pit.type("I flick my shirt in its face, then slash it with my sword", *LUCKY)
    assert "opening" in reply.text
    assert len(rolls(reply)) <= 1
    assert pit.health(wolf) < 200


def test_a_reason_for_a_blow_is_not_waited_for(rules):
    pit = pit_for(rules)
    wolf = pit.foe("wolf")
    pit.type("рублю волка, пока он слепой", *LUCKY)
    assert pit.health(wolf) < 200


@pytest.mark.parametrize(
    ("naming", "order"),
    [
        ("I'll call him Bishop", "Bishop, get him!"),
        ("назову пса Шмыгом", "Шмыг, фас!"),
        ("назову пса Соломкой", "фас!"),
    ],
)
def test_an_animal_answers_to_its_name_and_attacks_on_an_order(rules, naming, order):
    pit = pit_for(rules)
    dog = pit.add("dog", "companion", "hanging-back")
    assert "Шмыгом" not in pit.type(naming).text
    wolf = pit.foe("wolf")
    reply = pit.type(order)
    assert {(dog, f"hunts:{wolf}"), (dog, "early")} <= marked(reply)
    assert not rolls(reply)


def test_wounds_are_dressed_beside_another_deed(rules):
    pit = pit_for(rules, "waterskin")
    pit.set("hero", health=6)
    pit.type("перевязываю раны и пью воду", *LUCKY)
    assert pit.health() > 6
