import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from conftest import events, holds, run, run_json
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game, GameError

LINES = ["take axe", "feed the dog", "pick the lock", "taunt the clerk", "drop it", "light straw"]
FREE = ["help", "odds climb the wall", "why", "gleep glorp", "snarfle the wall", "look", "", "?!"]


def play(folder, lines, *more, env=None):
    return run_json("play", "yard", "--saves", folder, *more, lines=lines, env=env)


def test_starting_again_resumes_with_a_recap(tmp_path):
    first = play(tmp_path, LINES[:2])
    opening, undone = play(tmp_path, ["undo"])
    assert (opening["turn"], opening["state"]) == (2, first[2]["state"])
    assert "turn 2" in opening["text"] and "feed the dog" in opening["text"]
    assert (undone["turn"], undone["state"]) == (1, first[1]["state"])
    assert [path.name for path in tmp_path.iterdir()] == ["yard.sqlite"]


def test_an_ending_a_seed_or_new_starts_afresh_and_keeps_the_old(tmp_path):
    lines = ["steal the keys", "unlock the door", "n", "look"]
    assert [each["ended"] for each in play(tmp_path, lines, "--seed", 1)][-2:] == ["won", "won"]
    for more in ((), ("--new",), ("--seed", 1)):
        assert play(tmp_path, ["take axe"], *more)[0]["turn"] == 0
    assert len(list(tmp_path.iterdir())) == 4


def test_the_same_seed_gives_the_same_bytes_whatever_the_hash_seed(tmp_path):
    lines = ["e", "yes", "e", "search", "listen", "climb alder", "jump", "бью тварь", "g", "l", "i"]
    options = ("play", "--seed", 9, "--saves", tmp_path, "--json")
    runs = [run(*options, lines=lines, env={"PYTHONHASHSEED": str(n)}).stdout for n in range(3)]
    assert runs[0] == runs[1] == runs[2]
    assert "rises in your way" in runs[0]


@given(st.lists(st.tuples(st.sampled_from(LINES), st.sampled_from(FREE)), max_size=8))
def test_free_lines_never_change_the_game(pairs):
    plain, mixed = Game("yard", seed=2), Game("yard", seed=2)
    for line, free in pairs:
        mixed.step(free)
        assert mixed.step(line) == plain.step(line)


@given(st.lists(st.sampled_from([*LINES, "undo", "undo", "resume", "hit it"]), max_size=10))
def test_a_resumed_game_equals_one_that_never_stopped(tmp_path_factory, lines):
    save = tmp_path_factory.mktemp("saves") / "game.sqlite"
    steady, stopping = Game("yard", seed=3), Game("yard", seed=3, save=save)
    for line in lines:
        if line == "resume":
            stopping.close()
            stopping = Game(save=save)
        else:
            assert stopping.step(line) == steady.step(line)
    stopping.close()


def test_undo_restores_the_dice_and_the_pronouns(yard):
    yard.step("examine the door")
    first = yard.step("pick its lock")
    yard.step("take axe")
    yard.step("undo")
    yard.step("undo")
    assert "oak door" in yard.step("x it").text
    assert events(yard.step("pick the lock"), "rolled") == events(first, "rolled")


def test_a_save_plays_on_its_own_copy_of_the_scenario(write, tmp_path):
    path = write("places: [room]\nthings: {stone: {in: room}}")
    Game(path, save=tmp_path / "s").close()
    path.unlink()
    with Game(save=tmp_path / "s") as game:
        assert game.step("take stone").turn == 1


def test_a_turn_that_cannot_be_saved_did_not_happen(tmp_path):
    with Game("yard", seed=1, save=tmp_path / "s") as game:
        db = game._campaign.save.db
        fail = "SELECT RAISE(FAIL, 'full')"
        db.execute(f"CREATE TEMP TRIGGER t AFTER INSERT ON turns BEGIN {fail}; END")
        with pytest.raises(GameError, match="full"):
            game.step("take axe")
        assert game.step("look").state == game.opening.state
    with Game(save=tmp_path / "s") as game:
        assert not holds(game, "hero has axe")


@pytest.mark.parametrize("name", ["Пещера", "a/b", "..", "x'; DROP TABLE state--"])
def test_any_name_is_safe_and_case_does_not_matter(tmp_path, name):
    play(tmp_path / "in", ["take axe"], "--save", name, "--seed", 2**64 - 1)
    assert play(tmp_path / "in", [], "--save", name.upper())[0]["turn"] == 1
    assert [path.parent.name for path in tmp_path.rglob("*.sqlite")] == ["in"]


def spoil_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def spoil_row(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM state WHERE owner = 'axe'")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (spoil_newer, "format 99"),
        (spoil_row, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("Dear diary"), "isn't a Six Realms save"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(tmp_path, spoil, said):
    path = tmp_path / "s.sqlite"
    Game("yard", save=path).close()
    spoil(path)
    before = path.read_bytes()
    done = run("play", "--save", "s", "--saves", tmp_path)
    assert (done.returncode, said in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert path.read_bytes() == before


def test_two_games_cannot_share_a_save(tmp_path):
    with Game("yard", save=tmp_path / "s.sqlite"):
        done = run("play", "--save", "s", "--saves", tmp_path)
    assert (done.returncode, "another game" in done.stderr) == (2, True)


def test_games_that_start_together_get_a_save_each(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda _: play(tmp_path, ["take axe"], "--seed", 1), range(4)))
    assert runs == [runs[0]] * 4
    assert len(list(tmp_path.iterdir())) == 4
