"""Fights with a shape, under both rule systems."""

import pytest
from pit import Pit

from sixrealms.rules.combat.field import Field

pytestmark = pytest.mark.parametrize("rules", ["path", "zodiac"])


def pit_for(rules, **options):
    return Pit("sword", rules=rules, health=60, **options)


def told(pit, line, times=1):
    return " ".join(pit.type(line, 6, 6, 5).text for _ in range(times))


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "shove the first bandit into the second"),
        ("en", "push the bandit into his friend"),
        ("ru", "толкаю первого бандита на второго"),
    ],
)
def test_one_foe_is_shoved_into_another(rules, lang, line):
    pit = pit_for(rules, lang=lang)
    both = [pit.foe(), pit.foe(cell="3,4")]
    fell = [
        x["thing"]
        for x in pit.type(line, 6, 6, 5).events
        if x.get("trait") == "prone" and x["type"] == "marked"
    ]
    assert set(both) <= set(fell)


def test_not_into_one_across_the_field(rules):
    pit = pit_for(rules)
    pit.foe(), pit.foe(cell="9,4")
    assert "too far for a shove" in told(pit, "push one bandit into the other")


def test_a_great_creature_fills_four_cells_and_is_reached_at_any(rules):
    pit = pit_for(rules)
    troll = pit.foe("cellar-troll", "rooted", cell="4,3")
    pit.set("hero", cell="6,5")
    field = Field(pit.world)
    assert [x for x, who in field.standing.items() if who == troll] == [
        (4, 3),
        (5, 3),
        (4, 4),
        (5, 4),
    ]
    told(pit, "stab the troll")
    assert (pit.world.value("hero", "cell"), pit.health(troll) < 200) == ("6,5", True)


def test_it_comes_up_without_treading_on_anyone(rules):
    pit = pit_for(rules)
    pit.set("hero", cell="12,7")
    troll = pit.foe("cellar-troll", cell="6,2", agility=12)
    told(pit, "wait", 3)
    field = Field(pit.world)
    assert (field.distance("hero", troll), len(field.standing)) == (1, 5)


def test_one_who_has_climbed_it_is_not_struck(rules):
    pit = pit_for(rules)
    troll = pit.foe("cellar-troll")
    pit.load({"strength": 1, "zodiac/ploy": 1, "zodiac/ploy/against": 6})
    assert "hang on" in told(pit, "climb the troll")
    assert pit.world.related("hero", "atop") == [troll]
    assert pit.health() == pit.world.number("hero", "full-health")


def test_a_caster_casts_and_a_leader_urges(rules):
    pit = pit_for(rules)
    pit.foe("witch", cell="7,4")
    bandit = pit.foe(cell="6,4")
    assert "bids the ground take hold of you" in told(pit, "wait", 2)
    assert pit.is_(bandit, "urged")


def test_a_foe_drives_the_hero_at_a_fire(rules):
    pit = pit_for(rules)
    pit.add("campfire", cell="1,3")
    pit.foe()
    assert "campfire" in told(pit, "wait", 2)


def test_a_goaded_caster_forgets_its_spells(rules):
    pit = pit_for(rules)
    witch = pit.foe("witch", cell="7,4")
    assert "bids the ground" not in told(pit, "taunt the witch")
    assert pit.is_(witch, "goaded")


def test_a_wolf_follows_once(rules):
    pit = pit_for(rules)
    wolf = pit.foe("wolf", strength=2)
    told(pit, "flee north")
    assert (pit.world.here, pit.world.things[wolf].holder) == ("lane", "lane")
    assert pit.world.fact("fight")["foes"] in (1, [wolf])
    told(pit, "flee south")
    assert (pit.world.here, pit.world.things[wolf].holder) == ("pit", "lane")


@pytest.mark.parametrize("line", ['"Surrender!"', "demand his surrender", "order him to give up"])
def test_a_hurt_foe_yields_when_called_on(rules, line):
    pit = pit_for(rules)
    bandit = pit.foe("bandit", "hurt")
    told(pit, line)
    assert pit.is_(bandit, "yielded")


def test_a_heavy_wound_strips_a_specialisation(rules):
    pit = pit_for(rules)
    wolf = pit.foe(
        "wolf", "grasping", "fearless", health=6 if rules == "zodiac" else 200, strength=4, wisdom=4
    )
    pit.load({"damage": 3, "zodiac/damage": 3})
    assert "loses that strangling grip" in told(pit, "stab the wolf")
    assert pit.is_(wolf, "stripped:grasping")


def test_a_boss_outlives_any_one_blow(rules):
    pit = pit_for(rules)
    boss = pit.foe("bandit", "boss", "helpless", health=2)
    told(pit, "stab the bandit")
    assert pit.health(boss) == 1
