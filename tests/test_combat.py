"""What a fight is under either rule system: order, morale, targets, orders and routes."""

import pytest
from pit import Pit, marked

from sixrealms import Creation
from sixrealms.rules.combat.field import Field
from sixrealms.rules.combat.routes import Gait, Pathfinder


@pytest.fixture(params=["path", "zodiac"])
def pit(request):
    pit = Pit("sword", rules=request.param)
    yield pit
    pit.game.close()


def friend(pit, *traits, cell="1,5"):
    return pit.add("mercenary", "companion", *traits, cell=cell, health=200, full_health=200)


def cell(pit, creature="hero"):
    return Field(pit.world).cells[creature]


def test_a_foe_loses_a_tie_for_the_order(pit):
    foe, ally = pit.foe("wolf"), friend(pit)
    pit.set(foe, initiative=3)
    pit.set(ally, initiative=3)
    pit.set("hero", initiative=4)
    assert "The order is you, the mercenary, the wolf." in pit.type("wait").text


def test_a_dominated_companion_turns_on_its_own_side(pit):
    pit.foe("wolf", "stunned", cell="9,4")
    ally = friend(pit, "dominated", cell="4,4")
    pit.set(ally, initiative=9)
    pit.load(save=1)
    assert "The mercenary closes on you." in pit.type("wait").text


def test_a_cunning_foe_goes_for_the_hurt(pit):
    pit.set(pit.foe("wolf", "cunning", cell="3,2"), initiative=9)
    friend(pit, "hurt", "waiting", cell="1,7")
    assert "on the mercenary" in pit.type("wait").text


def test_a_foe_that_keeps_its_nerve_is_tried_only_once(pit):
    foe = pit.foe(health=1, full_health=200)
    pit.set(foe, initiative=9)
    pit.load({f"valour/{foe}": 6, f"zodiac/nerve/{foe}": 6})
    assert [("wavers" in pit.type("wait").text) for _ in range(2)] == [True, False]


def test_a_dominated_foe_has_no_heart_to_lose(pit):
    foe = pit.foe("bandit", "dominated", health=1, full_health=200)
    pit.set(foe, initiative=9)
    pit.load({f"valour/{foe}": 1, f"zodiac/nerve/{foe}": 1}, save=1)
    assert "wavers" not in pit.type("wait").text
    assert pit.is_(foe, "hostile")


@pytest.mark.parametrize(("shown", "hidden"), [(1, True), (6, False)])
def test_a_foe_looks_for_a_hidden_hero(pit, shown, hidden):
    foe = pit.foe("wolf", cell="6,4")
    pit.set(foe, initiative=9)
    pit.set("hero", "hidden")
    pit.load({f"wit/{foe}": shown, f"zodiac/search/{foe}": shown})
    assert ("casts about for you" if hidden else "spots you") in pit.type("wait").text
    assert pit.is_("hero", "hidden") == hidden


def test_a_companion_whose_patient_is_gone_fights_on(pit):
    foe, ally = pit.foe("wolf", "stunned", cell="5,5"), friend(pit)
    pit.set(ally, f"tends:{pit.add('wolf', 'dead')}", initiative=9)
    assert (ally, "cell") in marked(pit.type("wait"))
    assert cell(pit, ally)[0] > 1 and pit.is_(foe, "fought")


def test_taking_cover_puts_it_in_the_way_of_a_shot(pit):
    pillar, foe = pit.add("pillar", cell="3,4"), pit.foe("archer", "stunned", cell="10,4")
    pit.set("hero", cell="4,3")
    pit.type("take cover")
    assert Field(pit.world).screen(cell(pit, foe), cell(pit)) == pillar


def test_with_no_cover_the_hero_stays_put(pit):
    pit.foe("archer", "stunned", cell="10,4")
    assert "no way" in pit.type("take cover").text
    assert cell(pit) == (1, 4)


def test_a_move_goes_the_way_and_as_far_as_it_says(pit):
    pit.foe("wolf", "stunned", cell="10,4")
    pit.type("go two cells north")
    assert cell(pit) == (1, 2)


def test_an_order_to_attack_ends_with_the_fight(pit):
    foe, ally = pit.foe("wolf", "stunned", cell="10,4"), friend(pit)
    pit.type("mercenary, attack the wolf")
    pit.type("wait")
    assert pit.world.related(ally, "hunts") == [foe]
    pit.set(foe, "dead")
    pit.type("wait")
    assert not pit.world.related(ally, "hunts") and not pit.world.fact("fight")


@pytest.mark.parametrize(("diagonals", "cost"), [(None, 3), (1, 5), (0, 6)])
def test_a_route_in_the_open_costs_its_distance(diagonals, cost):
    gait = Gait(leap=1, diagonals=diagonals)
    ways = Pathfinder(Field(Pit().world), "hero", gait)
    routes = ways.routes()
    assert routes[4, 7].cost == cost
    assert all(x.cost == gait.distance(ways.start, x.end) for x in routes.values())


def test_a_specialisation_goes_to_one_cliche_of_an_invented_hero():
    answers = ["Kestrel", "f", "", "knight", "", "fire mage", "", "bard", ""]
    creation = Creation("arena", seed=3)
    while creation.question:
        creation.answer(answers.pop(0) if answers else "")
    with creation.game as game:
        table = game._campaign.table
        table.mark("hero", "experience", 500)
        game.step("specialise blades")
        cliches = table.world.fact("sheet")["cliches"].values()
        assert [each["specialisations"] for each in cliches] == [["blades"], [], []]
