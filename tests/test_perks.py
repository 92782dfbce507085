"""Each perk moves a figure of real play by just what its text says."""

import re

import pytest
from conftest import force

from sixrealms import Game
from sixrealms.gm.forecasts import preview
from sixrealms.rules.checks import Rolled
from sixrealms.rules.dice import Dice
from sixrealms.rules.path.numbers import GearSpec
from sixrealms.world.events import Noted

PERKS = list(Game("yard")._campaign.table.content.perks)
SCENE = """
hero:
  is: [{traits}]
  has: [{has}]
  sheets:
    path:
      strength: 4
      cliches:
        combat:
          name: Fighter
          level: 3
          covers: [blades, brawling, shooting, spells]
          domain: fire-magic
        craft: {{name: Jack, level: 2, covers: [locks, climbing, sneaking, healing, athletics]}}
        social: {{name: Talker, level: 2, covers: [lying, threats, coaxing, command]}}
places:
  room: {{is: [visited, {room}], size: [18, 6]}}
  far: {{}}
things: {{{things}}}
kinds:
  arbalest: {{kind: bow, name: arbalest}}
  bauble: {{kind: item, name: bauble, price: 100}}
{more}
"""
ARMY = "{units: [{name: spears, count: 100}]}"


def foe(*traits, rank="common", more="at: [4, 3]"):
    state = ", ".join(["hostile", "fearless", *traits])
    return (
        f"foe: {{kind: person, name: thug, in: room, rank: {rank}, is: [{state}],"
        f" values: {{health: 200, full-health: 200}}, {more}}}"
    )


def table(game):
    return game._campaign.table


def play(game, *lines):
    """A tuple forces the hero's dice. Returns the last reply's text."""
    text = ""
    for line in lines:
        if isinstance(line, tuple):
            force(game, *line)
        else:
            text = game.step(line).text
    return text


def rolls(game, lines):
    seen, board = [], table(game)
    emit = board.emit
    board.emit = lambda event: (seen.append(event), emit(event))
    play(game, *lines)
    return [event for event in seen if isinstance(event, Rolled)]


def bonus(*lines):
    def figure(game):
        play(game, *lines[:-1])
        return preview(table(game), game._campaign.memory, lines[-1]).check.bonus

    return figure


def rolled(by, what, *lines):
    """A number of the last check that someone makes."""
    return lambda game: getattr([x for x in rolls(game, lines) if x.by == by][-1].check, what)


def shown(pattern, *lines):
    return lambda game: int(re.search(pattern, play(game, *lines)).group(1))


def number(thing, name, *lines):
    def figure(game):
        play(game, *lines)
        return table(game).world.number(thing, name)

    return figure


def became(thing, trait, *lines):
    def figure(game):
        play(game, *lines)
        return table(game).world.is_(thing, trait)

    return figure


def damage(line):
    return lambda game: -number("foe", "health", (5, 5, 4), line)(game)


def blows_drawn(game):
    play(game, "go to the thug")
    return sum(each.by == "foe" for each in rolls(game, ["back away"]))


def lowest_save(game):
    """The lowest d20 that ends a condition."""
    board = table(game)
    for face in range(1, 21):
        board.dice.total = lambda purpose, *dice, face=face: (
            face if purpose.startswith("save") else Dice.total(board.dice, purpose, *dice)
        )
        board.mark("hero", "slowed", source="fight")
        if not became("hero", "slowed", "wait")(game):
            return face
    return None


def hurt(figure):
    def after(game):
        table(game).mark("hero", "full-health", 40)
        table(game).mark("hero", "health", 5)
        table(game).mark("hero", "hurt")
        return figure(game)

    return after


STAB, HIT, SPELL = "stab the thug", (5, 5, 4), "cast a fireball at the thug"
LIGHT = ((5, 5, 4), "cast a light spell")
FOE, GUARD = {"things": foe()}, {"things": "guard: {kind: guard, in: room}"}
DOOR = {"things": "door: {kind: door, in: room, is: [locked], leads: far}"}
FAR = {"things": foe("immobilised", more="at: [15, 3]"), "has": "arbalest"}

# The scene, the figure, and how far the perk moves it.
CASES = {
    "second-attack": (FOE, rolled("hero", "bonus", "stab the thug twice"), 2),
    "ambidextrous": (
        FOE | {"has": "knife, sword"},
        rolled("hero", "bonus", "attack the thug with both blades"),
        2,
    ),
    "heavy-handed": (FOE, damage(STAB), 2),
    "far-shooter": (FAR, bonus("shoot the thug"), 2),
    "saddle-shooter": (FAR | {"traits": "mounted"}, bonus("shoot the thug"), 2),
    "quick-loader": (FAR, shown(r"(\d+) more", "shoot the thug", "reload"), -1),
    "arrow-dodger": (
        {"things": foe("spitting", more="at: [12, 3]")},
        rolled("foe", "difficulty", "wait", "wait"),
        2,
    ),
    "parry-master": (FOE, rolled("foe", "difficulty", STAB, STAB), 1),
    "hard-as-nails": ({}, shown(r"Toughness (\d+)", "sheet"), 3),
    "long-strider": ({}, shown(r"Speed (\d+)", "sheet"), 2),
    "first-mover": (FOE, number("hero", "initiative", STAB), 5),
    "owl-sighted": (FOE | {"room": "dark"}, bonus(STAB), 2),
    "eel-backed": ({"things": foe("immobilised")}, blows_drawn, -1),
    "feller": ({"things": foe("immobilised")}, became("foe", "prone", HIT, STAB), 1),
    "blood-letter": (FOE, became("foe", "bleeding", HIT, STAB), 1),
    "giant-killer": ({"things": foe(rank="elite")}, bonus(STAB), 2),
    "back-to-the-wall": (FOE | {"traits": "hurt"}, damage(STAB), 4),
    "anatomist": (FOE, bonus("stab the thug in the leg"), 2),
    "back-stabber": ({"things": foe("distracted")}, damage(STAB), 4),
    "ground-fighter": (FOE | {"traits": "prone"}, bonus(STAB), 2),
    "fairground-wrestler": (FOE, bonus("trip the thug"), 2),
    "steel-nerved": (
        {"things": foe("dreadful")},
        lambda game: next(x for x in rolls(game, ["wait", "wait"]) if x.by == "hero").check.bonus,
        4,
    ),
    "quick-to-rally": ({}, lowest_save, -5),
    "pack-mule": ({}, shown(r"of (\d+) kg", "sheet"), 6),
    "field-surgeon": ({}, hurt(number("hero", "health", (5, 5), "bandage my wounds")), 3),
    "hairpin-artist": (DOOR | {"has": "cloak"}, bonus("pick the lock"), 5),
    "steeplejack": ({"things": "wall: {kind: wall, in: room, leads: far}"}, bonus("climb wall"), 2),
    "soft-stepper": (GUARD, bonus("sneak up to the guard"), 2),
    "otter-born": (
        {"things": "river: {kind: river, in: room, leads: far}"},
        bonus("swim across the river"),
        4,
    ),
    "door-wrecker": (DOOR, bonus("break the door"), 2),
    "measure-twice": (DOOR | {"has": "lockpicks"}, bonus("carefully pick the lock"), 5),
    "trail-reader": (GUARD, bonus("watch the guard"), 2),
    "old-customer": (
        {"things": "seller: {kind: person, in: room, sells: bauble}"},
        shown(r"bauble (\d+)", "wares"),
        -10,
    ),
    "honest-faced": (GUARD, bonus("lie to the guard"), 2),
    "gallows-stare": (GUARD, bonus("threaten the guard"), 2),
    "dog-charmer": (
        {"things": "dog: {kind: dog, in: room, is: [hungry]}"},
        became("dog", "barking", "shout"),
        -1,
    ),
    "born-leader": (
        {"things": foe() + ", ally: {kind: person, in: room, is: [companion]}"},
        rolled("ally", "bonus", "wait", "wait", "wait"),
        2,
    ),
    "map-table": (
        {
            "more": f"battles: {{war: {{ours: {ARMY}, theirs: {ARMY}}}}}\n"
            "rules: [{when: hero is creature, do: start war}]"
        },
        bonus("we hold the line"),
        2,
    ),
    "peace-maker": (FOE, bonus("persuade the thug"), 5),
    "deep-well": ({}, number("hero", "strain", *LIGHT), -1),
    "war-caster": (FOE, damage(SPELL), 3),
    "rite-keeper": (
        {
            "more": "challenges: {rite: {kind: crossing}}\n"
            "rules: [{when: hero is creature, do: start rite}]"
        },
        bonus("pray"),
        2,
    ),
    "afterglow": (FOE, rolled("foe", "difficulty", HIT, SPELL, STAB, STAB), 2),
    "fortunes-pet": ({}, shown(r"Fate shows \d+ of (\d+)", (6, 6, 6), "cast a light spell"), 3),
    "magpie-eyed": (
        {"things": "foe: {kind: person, name: thug, in: room, is: [dead, fought]}"},
        shown(r"(\d+) coins", "search the thug"),
        5,
    ),
    "try-again": (DOOR | {"has": "lockpicks"}, bonus((1, 1), "pick the lock", "pick the lock"), 3),
    "second-wind": ({}, hurt(lambda game: number("hero", "health", "wait")(game) > 5), 1),
}


def begin(write, perk="", lang="en", traits="", has="knife", room="", things="", more=""):
    traits = ", ".join(filter(None, [perk, traits]))
    text = SCENE.format(traits=traits, has=has, room=room, things=things, more=more)
    game = Game(write(text), seed=1, lang=lang)
    table(game).rules.tables._gear["arbalest"] = GearSpec(
        die=6, range=(4, 20, 40), shots=1, reload=3
    )
    return game


def test_there_are_enough_perks_and_each_has_a_case():
    assert len(PERKS) >= 34
    assert set(CASES) == set(PERKS)


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_does_what_it_says(write, perk):
    scene, figure, change = CASES[perk]
    plain, gifted = (figure(begin(write, each, **scene)) for each in ("", perk))
    assert gifted - plain == change


@pytest.mark.parametrize(("lang", "command"), [("en", "perk"), ("ru", "перк")])
def test_every_perk_is_chosen_by_its_name(write, lang, command):
    game = begin(write, lang=lang)
    board, voice = table(game), game._campaign.narrator.voice
    for perk in PERKS:
        name = voice.render(board.content.trait_name(perk, "hero"))
        board.emit(Noted("sheet", board.world.fact("sheet") | {"perks": 1}))
        assert f"{name}: " in play(game, f"{command} {name.lower()}")
        assert perk in board.world.traits("hero"), name
        board.clear("hero", perk)


def test_a_perk_must_be_earned(write):
    game = begin(write)
    assert "Second attack: attack twice" in play(game, "perk second attack")
    assert not table(game).world.is_("hero", "second-attack")
