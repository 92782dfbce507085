"""Nothing that a release offered has gone. `release/` has what each one offered."""

import difflib
import json

import pytest
import surface

from sixrealms.language.reader import read

pytestmark = pytest.mark.parametrize(
    "pinned",
    [json.loads(path.read_text("utf-8")) for path in surface.RELEASES],
    ids=[path.stem for path in surface.RELEASES],
)


@pytest.mark.parametrize("name", surface.LISTS)
def test_every_name_is_still_there(pinned, name):
    assert sorted(set(pinned[name]) - set(surface.LISTS[name]())) == []


def test_no_new_id_is_reserved(pinned):
    assert surface.reserved() == pinned["reserved"]


def test_typed_commands_mean_what_they_did(pinned):
    found = {
        typed: read(f"{typed} d6" if name == "roll" else typed).command
        for typed, name in pinned["typed"].items()
    }
    assert found == pinned["typed"]


@pytest.mark.parametrize("system", surface.SYSTEMS)
def test_what_saves_refer_to_means_what_it_did(pinned, system):
    """If this fails, put the new entry last, or ship a migration."""
    was, now = pinned["stored"][system], surface.stored(system)
    assert was["names"].items() <= now["names"].items()
    assert set(was["texts"]) <= set(now["texts"])
    for id, condition in was["rules"].items():  # it may have been mended, but not moved
        assert [now["rules"][id]] == difflib.get_close_matches(condition, now["rules"].values(), 1)
