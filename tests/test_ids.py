from sixrealms.scenario import files, loader
from sixrealms.world import ids


def test_ids_are_spelt_as_saves_spell_them():
    assert ids.generated_id("goblin", 3) == "goblin#3"
    assert ids.generated_id(ids.pool_stem("folk", 12), 3) == "folk.12#3"
    assert ids.generated_id(ids.word_stem("soot"), 3) == "word:soot#3"


def test_a_generated_thing_and_its_belongings_are_told_from_an_authors(yard):
    world = yard._campaign.table.world
    made = ["goblin#3", "goblin#3-knife", "folk.12#3", "word:soot#3"]
    assert all(world.generated(id) for id in made)
    assert not any(world.generated(id) for id in ("guard", "guard-knife", "#coins"))


def test_a_generated_thing_is_named_by_its_id_but_its_belongings_are_not():
    content = loader.load(files.gather(files.locate("wandering")))
    stem = next(iter(content.called))
    assert content.own(f"{stem}#3") is content.called[stem]
    assert content.own(f"{stem}#3-knife") is None
    assert content.own("word:soot#3").name["en"].name == "soot"
