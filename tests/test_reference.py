"""What an author looks names up in."""

from conftest import ROOT

from sixrealms import Game
from sixrealms.authoring import reference
from sixrealms.authoring.schema import meanings, schema
from sixrealms.session.game import behind_the_screen


def shapes():
    whole = schema()
    return {"Document": whole, **whole["definitions"]}


def test_every_key_of_the_schema_has_a_description():
    """They are in scenarios/reference/keys.yaml."""
    keys = ((name, *key) for name, x in shapes().items() for key in x["properties"].items())
    assert [f"{name}.{key}" for name, key, x in keys if not x.get("description")] == []


def test_no_description_is_of_a_key_that_has_gone():
    found = shapes()
    keys = ((name, key) for name, keys in meanings().items() if name != "Spec" for key in keys)
    assert [(name, key) for name, key in keys if key not in found[name]["properties"]] == []


def test_the_stock_reference_is_current():
    written = (ROOT / "docs" / "stock.md").read_text("utf-8")
    assert written == reference.page(), "run: python tools/write_reference.py"


def test_the_reference_names_all_the_stock(write):
    content, page = behind_the_screen(Game(write("places: [a]"))).table.content, reference.page()
    assert [name for name in content.names.tags if f"`{name}`" not in page] == []
