"""The open move, things that are there without being written, and successes that tell something."""

import pytest

from sixrealms import Game
from sixrealms.language import aims

TAVERN = """
hero: {has: [coins, knife, rope, bread, cloak]}
places:
  bar:
    text: Claw marks run up the post. A nest sits on a ledge.
    exits: {east: yard, down: hatch}
  yard: {is: [outdoors], exits: {west: bar}}
  vault: {exits: {up: bar}}
things:
  coins: {count: 9}
  ida: {kind: innkeeper, name: {en: Ida, ru: Ида}, is: [female], in: bar}
  rolf: {kind: sailor, name: {en: Rolf, ru: {name: Рольф, like: граф}}, is: [male], in: bar}
  smith: {in: yard}
  hatch: {kind: trapdoor, in: bar, is: [locked], leads: vault}
  hearth: {in: bar}
  table: {in: bar}
  stool: {in: bar}
  statue: {in: bar}
  lantern: {on: table, is: [burning]}
  apples: {kind: apple, on: table, count: 3}
topics:
  debt: {name: {en: the debt, ru: долг}, knower: [rolf], guarded: true, say: Forty crowns.}
acts:
  - when: act is force and target is statue
    refuse: The saint is not to be harmed.
"""
TRIPWIRE = "I string the rope across the floor as a tripwire"


@pytest.fixture(scope="module")
def tavern(tmp_path_factory):
    path = tmp_path_factory.mktemp("ideas") / "tavern.yaml"
    path.write_text(TAVERN, "utf-8")
    started = {}

    def start(rules="path", lang="en"):
        if (rules, lang) not in started:
            started[rules, lang] = Game(path, seed=1, rules=rules, lang=lang, dev=True)
        return started[rules, lang].copy()

    return start


def play(game, *lines, die=30):
    for line in lines:
        game.step("/dice" + f" {die}" * 12)
        text = game.step(line).text
    return text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    ("english", "russian", "state"),
    [
        (TRIPWIRE, "натягиваю верёвку поперёк прохода", "here is idea-snare and rope is in here"),
        ("I black my face with soot", "вымазываю лицо золой", "hero is idea-blend"),
        ("I stuff bread in my ears", "залепляю уши хлебом", "hero is idea-stop-senses"),
        ("I heat the knife in the hearth", "накаляю нож в очаге", "knife is idea-heat"),
        ("I juggle apples for Ida", "жонглирую яблоками для Иды", "ida is idea-amuse"),
        (
            "I dazzle Rolf with the lantern",
            "слеплю Рольфа фонарём",
            "rolf is blinded and hero has lantern",
        ),
        (
            "I tie Rolf's laces together",
            "связываю Рольфу шнурки",
            "rolf is idea-tangle and rolf is not bound",
        ),
        (
            "I saw partway through the stool",
            "надпиливаю табурет",
            "stool is idea-weaken and stool is not broken",
        ),
        (
            "I wrap my feet in rags to walk silently",
            "обвязываю ноги тряпьём, чтобы не топать",
            "hero is idea-hush",
        ),
    ],
)
def test_an_idea_leaves_the_same_state_in_either_language(tavern, rules, english, russian, state):
    for line in (english, russian):
        game = tavern(rules)
        text = play(game, line)
        assert game.holds(state), text


def test_both_languages_have_signs_for_every_aim():
    assert aims.table("en")["aims"].keys() == aims.table("ru")["aims"].keys()


@pytest.mark.parametrize(
    ("lang", "line", "told", "remembered"),
    [
        (
            "en",
            "I rub soot on my cheeks",
            "You rub soot on your cheeks.",
            "You have rubbed soot on your cheeks.",
        ),
        ("ru", "мажу лицо сажей", "Ты мажешь лицо сажей.", "Ты намазал лицо сажей."),
        ("ru", "намазать лицо сажей", "Ты мажешь лицо сажей.", "Ты намазал лицо сажей."),
    ],
)
def test_it_is_told_and_remembered_in_the_players_words(tavern, lang, line, told, remembered):
    game = tavern(lang=lang)
    assert told in play(game, line)
    assert remembered in play(game, "examine me").splitlines()
    assert remembered in play(game, "inventory")
    assert remembered not in play(game, "look")


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_tripwire_counts_in_the_odds_and_fells_a_foe(tavern, rules):
    game = tavern(rules)
    assert "you have strung the rope" in play(game, TRIPWIRE, "odds trip Rolf")
    assert "your trap takes his legs" in play(game, "punch Rolf", die=2)
    assert game.holds("here is not idea-snare")


@pytest.mark.parametrize("undoing", ["take the rope", "dismantle the tripwire", "убираю растяжку"])
def test_a_fact_can_be_undone(tavern, undoing):
    game = tavern()
    play(game, TRIPWIRE, undoing)
    assert "strung" not in play(game, "look") + play(game, "odds trip Rolf")


def test_someone_wary_clears_a_trap_away(tavern):
    game = tavern()
    play(game, TRIPWIRE)
    assert "clears your handiwork" in play(game, "watch Ida", die=1)
    assert game.holds("here is not idea-snare")


def test_a_failure_leaves_no_fact(tavern):
    game = tavern()
    assert "You try to string the rope" in play(game, TRIPWIRE, die=1)
    assert game.holds("here is not idea-snare and hero has rope")


def test_the_odds_of_an_idea_change_nothing(tavern):
    game = tavern()
    assert "%" in game.step(f"odds {TRIPWIRE}").text
    assert game.holds("here is not idea-snare and hero has rope")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("I dazzle Rolf with my diamond", "nothing like that to hand"),
        ("I make a sword out of the table", "workshop"),
        ("I saw halfway through the statue", "not to be harmed"),
    ],
)
def test_an_idea_conjures_nothing_and_overrules_no_author(tavern, line, said):
    assert said in play(tavern(), line)


def test_an_idea_opens_no_lock_for_free(tavern):
    game = tavern()
    play(game, "I whittle a key out of firewood", "unlock the hatch with the key", die=1)
    play(game, "I drip wax in the lock so that the hatch opens", die=1)
    assert game.holds("hatch is locked")


def test_heating_takes_a_fire(tavern):
    assert "takes a flame" in play(tavern(), "east", "I heat my knife")


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("put the rope on the table", "rope is in table"),
        ("I put the knife on top of the table", "knife is in table"),
        ("pick the lock of the hatch", "hatch is not locked"),
        ("ставлю фонарь на табурет", "lantern is in stool"),
    ],
)
def test_a_plain_deed_stays_what_it_is(tavern, line, state):
    game = tavern()
    text = play(game, line)
    assert game.holds(state), text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("examine the rafters", "take a rope"),
        ("examine Rolf's boots", "Rolf is down at heel"),
        ("examine the marks", "point one way: east"),
        ("listen at the hatch", "nobody on the other side"),
        ("examine the dragon", "nothing like that"),
    ],
)
def test_what_is_plainly_there_can_be_examined(tavern, line, said):
    assert said in play(tavern(), line)


def test_a_loose_thing_of_the_prose_can_be_carried(tavern):
    assert "nest" in play(tavern(), "take the nest", "east", "inventory")


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_good_look_says_what_is_held_back(tavern, rules):
    assert "keeping something back about the debt" in play(
        tavern(rules), "watch Rolf", "watch Rolf"
    )


def test_a_monsters_tell_is_a_weak_spot(tmp_path):
    path = tmp_path / "den.yaml"
    path.write_text(
        "hero: {has: [sword]}\nplaces: {den: {}}\n"
        "things: {beast: {kind: monster, in: den, secret: {is: [weak-to-silver]}}}\n"
    )
    game = Game(path, seed=1, dev=True)
    assert "never healed" in game.step("examine the monster").text
    assert "a weak spot" in game.step("odds stab the burn").text


@pytest.mark.parametrize("line", ["пододвигаю табурет к огню", "put the stool by the hearth"])
def test_what_is_moved_near_a_fire_does_not_burn(tavern, line):
    game = tavern()
    play(game, line)
    assert game.holds("stool is near hearth and stool is not burning")


def test_a_light_held_up_threatens_nobody(tavern):
    game = tavern()
    told = play(game, "light the lantern", "hold up the lantern and look around")
    assert "You hold the lantern up" in told and "Frighten" not in told


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("cut two eyeholes in the cloak", "cloak is not broken"),
        ("прорезаю в плаще дырку", "cloak is not broken"),
        ("I tie my cloak to the post so that it flaps", "not hero has cloak"),
        ("I hammer a coin into the table for luck", "coins is not broken"),
        ("tip the stool on its side to make a windbreak", "not ida has stool"),
    ],
)
def test_a_stock_act_that_leaves_words_over_gives_way(tavern, line, state):
    game = tavern()
    text = play(game, line)
    assert game.holds(state), text
    assert "Passing over" not in text
    assert any(told in play(game, "look") for told in ("You have", "Your own doing")), text


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("put the knife on the table and the rope on the stool", "rope is in stool"),
        ("хватаю фонарь одним рывком", "hero has lantern"),
        ("I lay the knife on the table as a pointer", "knife is in table"),
    ],
)
def test_colour_leaves_a_stock_act_to_be_done(tavern, line, state):
    game = tavern()
    text = play(game, line)
    assert game.holds(state), text


@pytest.mark.parametrize(
    ("lines", "thing", "remembered"),
    [
        (["carve a cross into the table"], "table", "carved a cross"),
        (["dust Rolf with soot"], "Rolf", "dusted Rolf with soot"),
        (["take the rope", "polish it"], "rope", "polished the rope"),
        (["scoop some ash and smear it over the stool"], "stool", "some ash and smeared it"),
        (["обмазываю табурет сажей"], "stool", "stool, some soot"),
    ],
)
def test_a_fact_shows_on_what_it_was_done_to(tavern, lines, thing, remembered):
    game = tavern()
    play(game, *lines)
    assert remembered in play(game, f"examine {thing}")
    assert remembered in play(game, "look")


def test_a_placing_is_forgotten_once_the_thing_is_picked_up(tavern):
    game = tavern()
    assert "tied" in play(game, "I tie my cloak to the post so that it flaps", "look")
    assert "tied" not in play(game, "take the cloak", "look") + play(game, "inventory")


def test_an_implied_thing_is_named_in_both_languages(tavern):
    assert "splinter" in play(tavern(), "беру щепку")
    assert "щепку" in play(tavern(lang="ru"), "take a splinter")


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("take a stick", "vera has staff"),
        ("беру палку", "vera has staff"),
        ("hurl the jug at the wall", "jug is broken"),
        ("sweep the apples off the table into the sack", "apples is in sack"),
        ("мочу одеяло в ручье", "blanket is wet"),
        ("проверяю, не лежит ли что-нибудь за бочкой", "ring is not concealed"),
        ("put the apples in the jug", "apples is not in jug"),
        ("put two apples in the jug", "jug has apple"),
    ],
)
def test_things_in_a_yard(yard, rules, line, state):
    game = yard[rules].copy()
    text = play(game, line)
    assert game.holds(state), text


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("ideas") / "yard.yaml"
    path.write_text(
        """
places: {yard: {is: [outdoors]}}
things:
  vera: {kind: person, name: {en: Vera, ru: Вера}, in: yard, has: [staff], guards: [barrel]}
  stream: {kind: river, name: {en: stream, ru: ручей}, in: yard}
  wall: {in: yard}
  table: {in: yard}
  barrel: {in: yard}
  sack: {in: yard}
  jug: {on: table}
  blanket: {on: table}
  apples: {kind: apple, on: table, count: 12}
  ring: {in: yard, behind: barrel, is: [concealed]}
""",
        "utf-8",
    )
    return {rules: Game(path, seed=1, rules=rules, dev=True) for rules in ("path", "zodiac")}
