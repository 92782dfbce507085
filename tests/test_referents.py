"""A clause's unspoken object, things that are out of sight, and ways of going."""

import pytest
from conftest import holds

from sixrealms import Game

YARD = """
hero: {has: [knife, tinderbox, bread]}
places:
  yard: {is: [outdoors], exits: {east: lane, north: shed}, text: A church leans over it.}
  shed: {name: {en: shed, ru: сарай}, exits: {south: yard}}
  lane: {exits: {west: yard, east: mill}}
  mill: {name: {en: mill, ru: мельница}, exits: {west: lane}}
things:
  horse: {in: yard, is: [friendly]}
  ann: {kind: person, name: {en: Mira, ru: Мира}, in: yard, is: [female, companion]}
  egor: {kind: person, name: {en: Egor, ru: Егор}, in: yard, is: [male]}
  smith: {kind: person, name: {en: smith, ru: кузнец}, in: shed, is: [male]}
  hammer: {in: shed}
  bed: {in: yard}
  sack: {in: yard}
  key: {in: sack, is: [concealed]}
  river: {in: yard}
  wall: {in: yard, leads: mill}
topics:
  kit: {name: {en: Kit, ru: Митя}, say: He is dead.}
"""


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("yard") / "yard.yaml"
    path.write_text(YARD, encoding="utf-8")
    with Game(path, seed=1, dev=True) as game:
        yield game


@pytest.mark.parametrize(
    ("lines", "told", "state"),
    [
        ("подхожу к лошади и глажу по шее", "hand on the horse", ""),
        ("глажу лошадь и угощаю её хлебом", "horse", "not hero has bread"),
        ("wash the bite on Mira", "Treat Mira", ""),
        ("привет, Егор; развожу костёр, бросаю в него нож", "campfire", "egor is not hostile"),
        ("take the sack and throw the knife at him", "attack on Egor", "hero has knife"),
        ("eat the bread; give Egor the bread", "You have eaten", ""),
        ("n; s; take the hammer", "last saw it in the shed", "hero is in yard"),
        ("n; s; take the hammer; yes", "", "hero has hammer"),
        ("n; s; схожу за молотком", "", "hero has hammer"),
        ("n; s; e; I run back to tell the smith", "", "hero is in shed"),
        ("take the hammer", "nothing like that", "hero is in yard"),
        ("let's go see the smith", "", "hero is in shed"),
        ("tell Kit that I am sorry", "Kit isn't here to answer", ""),
        ("look for Egor", "You go up to Egor", ""),
        ("проверяю, нет ли чего в мешке", "You find a key", ""),
        ("look under the bed and in the sack", "You find a key", ""),
        ("go east twice", "", "hero is in mill"),
        ("go east twice; w; w; go to the mill", "mill", "hero is in mill"),
        ("take the sack and head for the shed", "", "hero is in shed and hero has sack"),
        ("go into the church", "come out again", ""),
        ("сажусь в седло", "", "hero is mounted"),
        ("sit down and wait for sunset", "only as things happen", ""),
        ("swim the river", "same spot", "hero is in yard"),
        ("tie the knife to the bed; untie the knife", "untie", "hero has knife"),
        ("admire the view", "the shed (north)", ""),
    ],
)
def test_a_line_is_tied_to_the_right_things(yard, lines, told, state):
    game = yard.copy()
    game.force_all_dice(6)
    *_, reply = map(game.step, lines.split("; "))
    assert told in reply.text
    assert not state or holds(game, state)


def test_a_knife_thrown_in_a_fight_is_not_for_a_friend(scene):
    game = scene("wolf: {in: room, is: [hostile]}\nbran: {kind: person, in: room, is: [companion]}")
    assert "at the wolf" in game.step("back away from him. Throw my knife at him").text


def test_a_name_that_looks_plural_is_one_woman(scene):
    game = scene("ann: {kind: person, name: Мира, in: room, is: [female]}", lang="ru")
    assert "касаешься Миры" in game.step("обнимаю Миру").text
    assert "Мира отвечает" in game.step("кланяюсь Мире").text
