"""A line does the deed that was meant, to the thing that was meant, and harms nobody else."""

import pytest
from pit import Pit, rolls

from sixrealms import Game

QUARRY = """
title: {en: The quarry, ru: Каменоломня}
hero: {has: [sword, shortbow, arrows, crowbar, torch, apple, coins]}
places:
  pit:
    name: {en: quarry, ru: каменоломня}
    is: [outdoors]
    text: {en: A marble girl holds out a bowl., ru: Мраморная девушка протягивает чашу.}
    exits: {north: hut, up: door}
  hut: {name: {en: hut, ru: хижина}, exits: {south: pit}}
  loft: {name: {en: mill, ru: мельница}, exits: {down: pit}}
things:
  mare: {kind: horse, name: {en: cart horse, ru: лошадь}, in: pit}
  lad: {kind: person, name: {en: Tim, ru: Тима}, is: [male, companion, friendly], in: pit}
  mason: {kind: person, name: {en: mason, ru: каменщица}, is: [female], in: pit}
  slab: {kind: fixture, name: {en: slab, ru: плита}, material: stone, is: [heavy], in: pit}
  door: {in: pit, leads: loft}
  ivy: {words: {en: [mill], ru: [мельница]}, in: pit, leads: loft}
  stove: {kind: hearth, name: {en: stove, ru: печь}, in: hut}
  wolf: {in: hut}
acts:
  - when: act is pry|lift|push|pull and target is slab and hero has crowbar
    do: slab is toppled
    say: {en: It grinds aside., ru: Плита отъезжает.}
"""


@pytest.fixture(scope="module")
def quarry(tmp_path_factory):
    paths = {}
    for name, text in {
        "calm": QUARRY.replace("  wolf: {in: hut}\n", ""),
        "fight": QUARRY.replace("wolf: {in: hut}", "wolf: {in: pit, is: [hostile]}"),
    }.items():
        paths[name] = tmp_path_factory.mktemp("quarry") / f"{name}.yaml"
        paths[name].write_text(text, "utf-8")

    def play(line, scene="calm", rules="path"):
        game = Game(paths[scene], seed=1, rules=rules, lang="en" if line.isascii() else "ru")
        return game, [game.step(x) for x in line.split(" / ")][-1]

    return play


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    "line",
    [
        "kick the cart",
        "shoot at the horse trough",
        "drop a coin in the marble girl's bowl",
        "put a coin in the marble girl's cup",
        "talk to the mason / I swing my sword about",
        "заговариваю с каменщицей / бью мечом наотмашь",
        "lift Tim",
        "поднимаю Тиму",
        "take the apple down to the hut",
    ],
)
def test_nobody_is_harmed_who_was_not_meant(quarry, line, rules):
    game, reply = quarry(line, rules=rules)
    assert not game.holds("it is hostile")
    assert "d6" not in reply.text


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("put the apple in the stove", "hero has apple"),
        ("кладу яблоко в печь", "hero has apple"),
        ("throw the apple at the bandit", "hero has apple"),
        ("carry Tim to the hut", "here is hut and lad is in hut"),
        ("несу Тиму в хижину", "here is hut and lad is in hut"),
        ("walk up the mill", "here is loft"),
        ("поднимаюсь на мельницу", "here is loft"),
        ("walk away from the slab", "not hero is near slab"),
        ("отхожу от плиты", "not hero is near slab"),
        ("I eat the apple or go north", "here is pit"),
        ("съедаю яблоко или иду на север", "here is pit"),
        ("shove the crowbar under the slab and heave", "slab is toppled"),
        ("put the crowbar under the slab and lift it", "slab is toppled"),
        ("put the crowbar under the slab / lean on the crowbar", "slab is toppled"),
        ("сую лом под плиту и наваливаюсь", "slab is toppled"),
        ("кладу лом под плиту / давлю на лом", "slab is toppled"),
    ],
)
def test_the_deed_is_the_one_meant(quarry, line, state):
    game, reply = quarry(line)
    assert game.holds(state), reply.text


@pytest.mark.parametrize(
    ("line", "word"),
    [("look at the marble girl", "statue"), ("осматриваю мраморную девушку", "стату")],
)
def test_a_carved_figure_is_nobody_alive(quarry, line, word):
    assert word in quarry(line)[1].text.lower()


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("When it snarls I run up and slash it", "Strike the wolf"),
        ("I draw my sword and ram it into its chest", "Strike the wolf"),
        ("I dive under the wolf and stab at the belly", "Strike the wolf"),
        ("I prod the wolf with my sword", "Strike the wolf"),
        ("I fire an arrow at the wolf", "Shoot at the wolf"),
        ("ныряю под волка и колю в живот", "Ударить волка"),
        ("тычу мечом в волка", "Ударить волка"),
        ("пускаю стрелу в волка", "Выстрелить в волка"),
    ],
)
def test_a_blow_is_not_lost_in_its_telling(quarry, line, title):
    assert title in quarry(line, "fight")[1].text


@pytest.mark.parametrize(
    ("line", "fights"),
    [("I toss a coin", False), ("I pray", False), ("I hurl a stone at them", True)],
)
def test_only_a_blow_is_a_part_in_the_battle(line, fights):
    pit = Pit("sword", health=100)
    pit.battle("even")
    assert bool(rolls(pit.type(line))) == fights


ORCHARD = """
hero: {has: [coins, knife]}
places:
  orchard: {decor: [pear], exits: {north: lane}}
  lane: {exits: {south: orchard}}
things:
  jug: {kind: item, name: {en: jug, ru: кувшин}, in: orchard}
  olga: {kind: person, name: {en: Olga, ru: Ольга}, in: orchard, is: [female]}
  plum: {kind: item, name: {en: plum, ru: слива}, in: orchard}
acts:
  - when: act is take|consume and target is plum
    say: {en: It tastes of August., ru: На вкус это август.}
"""


@pytest.fixture(params=("path", "zodiac"))
def orchard(request, tmp_path):
    path = tmp_path / "orchard.yaml"
    path.write_text(ORCHARD, "utf-8")
    return lambda line: Game(path, seed=1, rules=request.param, lang=("ru", "en")[line.isascii()])


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("I take the jug, leave the gold alone and go north", "hero has coins and here is lane"),
        ("count my coins. Leave the mine", "hero has coins"),
        ("put the knife into Olga's hands", "olga has knife"),
        ("вкладываю нож в руки Ольги", "olga has knife"),
    ],
)
def test_a_stray_word_does_not_decide_where_a_thing_goes(orchard, line, state):
    game = orchard(line)
    text = game.step(line).text
    assert game.holds(state), text


@pytest.mark.parametrize(
    ("line", "once"),
    [
        ("take the plum and eat it", "August"),
        ("беру сливу и съедаю её", "август"),
        ("what time is it now?", "the hour"),
        ("а который сейчас час?", "часа"),
    ],
)
def test_the_answer_comes_once(orchard, line, once):
    assert orchard(line).step(line).text.count(once) == 1


def test_bending_the_knees_makes_nothing(orchard):
    game = orchard("")
    game.step("I bend my knees and heave the jug up into my arms")
    assert "knees (" not in game.step("inventory").text and game.holds("hero has jug")
