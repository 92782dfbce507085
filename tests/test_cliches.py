"""Invented clichés: what they cover, their knacks and odd parts, and their specialisations."""

import pytest
from conftest import events, verdict

from sixrealms import Creation, Game
from sixrealms.language.lives import cliches as names
from sixrealms.language.lives.wordbook import table
from sixrealms.rules.path import cliches

FIELD = """
hero: {has: [knife]}
places:
  meadow: {is: [outdoors, visited]}
things:
  crates: {kind: crates, in: meadow}
  bell: {kind: bell, in: meadow}
  chest: {kind: chest, in: meadow}
  miller: {kind: farmer, name: {en: miller, ru: мельник}, in: meadow, secret: {wants: [money]}}
"""


@pytest.fixture
def hero(write):
    def hero(combat, craft=("Cook",), social=("Liar",), lang="en", said=None):
        """Each is a name, and then any answers before Enter."""
        creation = Creation(write(FIELD), seed=1, lang=lang, dev=True)
        waiting = ["Ivo", "m", "", *combat, "", *craft, "", *social, "", "2"]
        while creation.question:
            if said is not None:
                said.extend(line.text for line in creation.question)
            creation.answer(waiting.pop(0) if waiting else "")
        return creation.game

    return hero


@pytest.fixture(scope="module")
def content():
    return Game("yard", seed=1, rules="zodiac")._campaign.table.content


def lucky(game, line):
    game.force_dice(*[5] * 6)
    return game.step(line)


@pytest.mark.parametrize(
    ("name", "sphere", "first", "never"),
    [
        ("Disgraced pastry chef", "craft", "cooking", "making"),
        ("Cat burglar", "craft", "locks", "animals"),
        ("Witch hunter", "combat", "blades", "spells"),
        ("Axe-wielding nun", "combat", "hafts", "blades"),
        ("Sailor who can't swim", "craft", "climbing", "athletics"),
        ("Master of disguise", "social", "lying", "command"),
        ("Cheesemonger", "social", "haggling", "performing"),
        ("Ведьма-недоучка", "combat", "spells", "blades"),
        ("Отставной дуэлянт", "combat", "blades", "shooting"),
        ("Охотница на ведьм", "combat", "blades", "spells"),
        ("Бабка со сковородкой", "combat", "hafts", "blades"),
        ("Колокольных дел мастер", "craft", "making", "lore"),
    ],
)
def test_a_cliche_goes_by_its_noun(content, name, sphere, first, never):
    covers = cliches.proposed(names.read(name), sphere, content.approaches)
    assert covers[0] == first
    assert never not in covers


@pytest.mark.parametrize("answer", ["like a burglar", "locks and climbing"])
def test_an_unknown_cliche_is_asked_about(hero, answer):
    said = []
    game = hero(["Archer"], ["Zorbulist", "", answer], said=said)
    assert sum("I don't know what “Zorbulist” does" in line for line in said) == 2
    assert "(craft): locks, climbing" in game.step("sheet").text


@pytest.mark.parametrize(
    ("name", "lang", "line"), [("Druid", "en", "call a wolf"), ("Друид", "ru", "зову волка")]
)
def test_a_druid_calls_one_beast_and_it_leaves_in_time(hero, name, lang, line):
    game = hero([name], lang=lang)
    lucky(game, line)
    assert game.holds("it is wolf and it is companion")
    assert not events(lucky(game, line), "rolled")
    game.step("rest")
    assert not game.holds("it is wolf")


def test_only_a_druid_does(hero):
    game = hero(["Archer"])
    lucky(game, "call a wolf")
    assert not game.holds("it is wolf")


def test_a_beasts_shape_helps_and_hinders(hero):
    game = hero(["Werewolf"])
    lucky(game, "turn into a wolf")
    assert verdict(game, "bite the miller")["modifier"] == 5
    assert "human tongue" in game.step("persuade the miller").text
    game.step("turn back")
    assert game.holds("hero is not beast-shaped")


def test_an_alchemist_brews_once_a_day_or_from_what_is_gathered(hero):
    game = hero(["Archer"], ["Alchemist"])
    lucky(game, "brew a sleeping potion")
    assert not events(lucky(game, "brew acid"), "rolled")
    game.force_dice(6)
    game.step("search for ingredients")
    lucky(game, "brew acid")
    assert game.holds("gear is acid") and not game.holds("gear is herbs")
    game.force_dice(6, 6, 5)
    game.step("throw the sleeping draught at the miller")
    assert game.holds("miller is asleep")


@pytest.mark.parametrize(
    ("name", "lang", "line"),
    [("Pyromancer", "en", "light the crates"), ("Пиромант", "ru", "поджигаю ящики")],
)
def test_a_pyromancer_needs_no_flame(hero, name, lang, line):
    caster, other = hero([name], lang=lang), hero(["Archer"], lang=lang)
    for game in (caster, other):
        lucky(game, line)
    assert (caster.holds("crates is burning"), other.holds("crates is burning")) == (True, False)


def test_a_ranger_needs_no_rope(hero):
    game = hero(["Archer"], ["Ranger"])
    lucky(game, "set a trap")
    assert game.holds("it is trapped")


@pytest.mark.parametrize("name", ["Bell-founder", "Колокольных дел мастер"])
def test_the_odd_part_is_a_plus_only_where_it_bears(hero, name):
    def pluses(line):
        return [
            x for x in verdict(game, line)["factors"] if x["kind"] == "cliche" and x["weight"] > 0
        ]

    game = hero(["Archer"], [name])
    assert (len(pluses("break the bell")), len(pluses("break the crates"))) == (1, 0)


@pytest.mark.parametrize(
    ("words", "lang", "bearing", "other"),
    [
        ("specialise in finding potion ingredients", "en", "search for ingredients", "hunt"),
        ("специализация: поиск ингредиентов", "ru", "искать ингредиенты", "охотиться"),
    ],
)
def test_a_specialisation_is_invented_at_creation(hero, words, lang, bearing, other):
    game = hero(["Archer"], ["Herbalist", words], lang=lang)
    plain = hero(["Archer"], ["Herbalist"], lang=lang)
    level = game._campaign.table.world.fact("sheet")["cliches"]["craft"]["level"]
    assert words.split()[-1] in game.step("sheet").text
    assert verdict(game, bearing)["dice"] == f"{level + 1}d6"
    assert verdict(game, other)["dice"] == verdict(plain, other)["dice"]


def test_specialisations_that_cant_be_paid_for_are_said_to_be(hero):
    wanted, said = [f"specialise in cooking {x}" for x in ("fish", "eggs", "pies", "soup")], []
    game = hero(["Archer"], ["Cook", *wanted], said=said)
    assert any("isn't the experience" in line and "soup" in line for line in said)
    assert "soup" not in game.step("sheet").text


def test_the_word_lists_name_only_what_exists(content):
    interests = table("interests")["interests"].values()
    tags = {x for each in interests for part in ("things", "places") for x in each.get(part, ())}
    assert tags - set(content.names.tags) == set()
    used = {x for each in table("callings")["callings"].values() for x in each.get("life", ())}
    for lang in ("en", "ru"):
        for name in ("doings", "skills", "weapons", "flaws", "fears"):
            used |= {x for id in table(f"{lang}/lives")[name] for x in id.split("+")}
    assert used - set(content.approaches) == set()


@pytest.mark.parametrize(
    ("name", "trades"),
    [
        ("Clerk who forges", ("clerk", "forger")),
        ("Quarry hand", ("miner",)),
        ("Sponge diver", ("diver",)),
        ("Student with a secret", ("student",)),
        ("Дьяк, подделывающий печати", ("clerk", "forger")),
        ("Конокрадка", ("horse-thief",)),
    ],
)
def test_a_trade_by_its_noun_its_work_or_its_place(name, trades):
    assert names.read(name).trades == trades


@pytest.mark.parametrize("name", ["Spy nobody suspects", "Пират на покое"])
def test_an_empty_word_is_no_odd_part(name):
    assert set(names.read(name).odd) <= {name.split()[0]}


def test_all_work_belongs_to_a_trade():
    named = {id for section in table("work").values() for id in section}
    assert named <= set(table("callings")["callings"])


@pytest.mark.parametrize("name", ["Smith afraid of bells", "Кузнец, который боится колоколов"])
def test_what_a_cliche_dreads_is_a_minus(hero, name):
    factors = verdict(hero(["Archer"], [name]), "break the bell")["factors"]
    assert [x["weight"] for x in factors if x["kind"] == "cliche" and x["weight"]] == [-1]


@pytest.mark.parametrize(
    ("name", "colour"), [("Ninja on probation", "on probation"), ("Повар в завязке", "в завязке")]
)
def test_an_idiom_is_colour_and_no_odd_part(name, colour):
    assert (names.read(name).colour, names.read(name).odd) == (colour, ())
