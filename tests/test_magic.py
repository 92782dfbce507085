"""Each domain's spells, their scale and their price."""

import pytest
from conftest import events
from pit import Pit, marked, rolls

# A domain, its spell in both languages, and what that leaves on the wolf or the hero.
SPELLS = [
    ("fire", "cast fire at the wolf", "колдую огонь на волка", "health"),
    ("fire", "blind the wolf with a spell", "ослепляю волка заклинанием", "blinded"),
    ("fire", "conjure a light", "наколдовываю свет", "hero glowing"),
    ("frost", "cast frost at the wolf", "замораживаю волка магией", "slowed"),
    ("frost", "cast a wave at the wolf", "колдую волну на волка", "wet"),
    ("frost", "cast a ward on myself", "колдую защитный барьер", "hero warded"),
    ("storm", "cast lightning at the wolf", "бью волка заклинанием молнии", "stunned"),
    ("storm", "cast thunder at the wolf", "колдую гром на волка", "deafened"),
    ("storm", "cast a gust of wind at the wolf", "колдую вихрь на волка", "prone"),
    ("earth", "entangle the wolf with a spell", "опутываю волка чарами", "immobilised"),
    ("earth", "turn the wolf to stone by magic", "магией обращаю волка в камень", "petrified"),
    ("mind", "cast sleep on the wolf", "усыпляю волка заклинанием", "asleep"),
    ("mind", "dominate the wolf with my magic", "подчиняю волка чарами", "dominated"),
    ("mind", "cast paralysis on the wolf", "насылаю на волка паралич", "helpless"),
    ("mind", "calm the wolf with a spell", "успокаиваю волка магией", "calm"),
    ("illusion", "cast invisibility", "колдую невидимость", "hero invisible"),
    ("illusion", "cast an illusion at the wolf", "насылаю на волка морок", "distracted"),
    ("death", "curse the wolf with a spell", "насылаю на волка порчу", "weakened"),
    ("death", "cast terror on the wolf", "насылаю на волка ужас", "fright"),
    ("life", "cast a healing spell on myself", "исцеляю себя магией", "hero health"),
    ("way", "cast teleport to the wolf", "колдую телепорт к волку", "hero cell"),
]


def caster(domain):
    pit = Pit()
    pit.table.clear("hero", "fire-magic")
    pit.set("hero", f"{domain}-magic")
    pit.load(blow=1, fear=13, damage=1)
    return pit


def test_every_domain_is_tried():
    assert {f"{each[0]}-magic" for each in SPELLS} == set(Pit().table.content.domains)


@pytest.mark.parametrize(
    ("domain", "line", "leaves"), [(x, line, y) for x, *lines, y in SPELLS for line in lines]
)
def test_a_spell_sets_what_ordinary_means_would(domain, line, leaves):
    pit = caster(domain)
    wolf = pit.foe("wolf", "waiting", cell="5,4")
    *who, trait = leaves.split()
    assert ("".join(who) or wolf, trait) in marked(pit.type(line, 5, 5, 5))


def test_the_dead_rise_as_companions():
    pit = caster("death")
    wolf = pit.add("wolf", "dead")
    pit.type("raise the wolf with a spell", 5, 5, 5)
    assert (pit.is_(wolf, "companion"), pit.health(wolf) > 0) == (True, True)


def test_a_spell_outside_the_domain_costs_nothing():
    pit = caster("fire")
    pit.foe("wolf")
    assert events(pit.type("cast frost at the wolf"), "impossible")


@pytest.mark.parametrize(
    ("line", "difficulty"),
    [
        ("cast fire on the straw", 4),
        ("cast blindness on the wolf", 8),
        ("cast fire on everyone", 12),
        ("cast fire on the crowd", 16),
        ("cast fire at the wolf", 4 + 2),
    ],
)
def test_difficulty_goes_by_scale(line, difficulty):
    pit = caster("fire")
    pit.add("straw")
    pit.foe("wolf")
    assert pit.odds(line)["difficulty"] == difficulty


def test_earlier_spells_are_a_strain_until_the_scene_ends():
    pit, strain = caster("fire"), []
    for line in ("conjure a light", "conjure a light", "north", "wait"):
        strain.append(sum(x["weight"] for x in pit.odds("conjure a light")["factors"]))
        pit.type(line, 5, 5, 5)
    assert strain == [0, -1, -2, 0]


def test_a_failed_spell_lashes_back():
    pit = caster("fire")
    pit.load(mishap=4)
    assert not rolls(pit.type("conjure a light", 1, 1, 1))[0]["success"]
    assert pit.health() == 26
