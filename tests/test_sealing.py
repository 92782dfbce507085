"""A sealed save opens quickly, and as the same world that checking each row would give."""

import sqlite3
from contextlib import closing

import pytest

from sixrealms import Game, GameError
from sixrealms.world.state import State


def change(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute(statement).rowcount


@pytest.fixture
def sealed(tmp_path):
    with Game("yard", seed=1, save=tmp_path / "sealed.sqlite") as game:
        game.step("take axe")
        game.apply("axe is wet for 3")
        return game.path


def test_a_sealed_save_plays_as_an_unsealed_one(sealed, monkeypatch):
    unsealed = sealed.with_name("unsealed.sqlite")
    unsealed.write_bytes(sealed.read_bytes())
    change(unsealed, "DELETE FROM campaign WHERE key = 'seal'")
    with Game(save=unsealed) as checked:
        monkeypatch.delattr(State, "load")
        with Game(save=sealed) as trusted:
            assert trusted.opening == checked.opening and trusted.holds("axe is wet")
            for line in ("undo", "undo", "take axe", "examine axe", "drop axe", "look"):
                assert trusted.step(line) == checked.step(line)


def test_a_trait_still_lapses(sealed):
    with Game(save=sealed) as game:
        for _ in range(4):
            game.step("wait")
        assert not game.holds("axe is wet")


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM state WHERE section = 'trait' AND owner = 'axe'",
        "UPDATE state SET value = '77' WHERE name = 'time'",
        "UPDATE state SET value = x'00' WHERE section = 'thing' AND owner = 'axe'",
        "INSERT INTO state VALUES ('zoo', '', 'ape', '1')",
        "UPDATE turns SET digest = '0'",
    ],
)
def test_a_seal_hides_no_damage(sealed, damage):
    change(sealed, damage)
    with pytest.raises(GameError, match="damaged"):
        Game(save=sealed)


def test_an_outdated_seal_is_passed_over(sealed):
    with Game(save=sealed) as game:
        state = game.step("undo").state
    with Game(save=sealed) as game:
        assert game.opening.state == state


def test_only_looking_leaves_the_file_as_it_was(sealed):
    before = sealed.read_bytes()
    Game(save=sealed).close()
    assert sealed.read_bytes() == before
