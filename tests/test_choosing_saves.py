"""The game never plays something other than what was asked for without saying so."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from conftest import COMMAND, environment, run, run_json

from sixrealms import Game, GameError
from sixrealms.storage.file import address_of

STORY = "places: [room]\nthings: {stone: {in: room}}\n"


def spoil(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.fixture
def save(tmp_path):
    with Game("yard", seed=1, save=tmp_path / "mine.sqlite") as game:
        game.step("take axe")
    return tmp_path / "mine.sqlite"


def play(save, *arguments):
    return run("play", *arguments, "--saves", save.parent)


def test_a_second_window_is_told_that_the_campaign_is_open(save):
    with Game(save=save):
        refused, other = play(save, "yard"), play(save, "arena")
    assert (refused.returncode, other.returncode) == (2, 0)
    assert "another game" in refused.stderr and "--new" in refused.stderr
    assert sorted(x.name for x in save.parent.iterdir()) == ["arena.sqlite", "mine.sqlite"]


def test_a_newer_save_is_not_passed_over(save):
    spoil(save, "PRAGMA user_version = 99")
    done = play(save, "yard")
    assert (done.returncode, "format 99" in done.stderr) == (2, True)
    assert play(save, "yard", "--new").returncode == play(save, "yard").returncode == 0


def test_other_rules_are_refused_by_name_and_pointed_out_otherwise(save):
    done = play(save, "--save", "mine", "--rules", "zodiac")
    assert (done.returncode, "“path”" in done.stderr) == (2, True)
    assert "Add --rules path" in play(save, "yard", "--rules", "zodiac").stdout
    assert "turn 0" in play(save, "--save", "yard").stdout


@pytest.mark.parametrize("asked", [{"scenario": "first-crossing"}, {"rules": "zodiac"}])
def test_a_program_is_refused_another_scenarios_save(save, asked):
    before = save.read_bytes()
    with pytest.raises(GameError, match="mine"):
        Game(**asked, save=save)
    assert save.read_bytes() == before


@pytest.mark.parametrize("edited", [False, True])
def test_a_scenario_that_has_moved_finds_its_campaign(tmp_path, edited):
    (old := tmp_path / "a" / "tale").mkdir(parents=True)
    (old / "scenario.yaml").write_text(STORY)
    run("play", old, "--saves", tmp_path, lines=["take stone"])
    new = old.parent.rename(tmp_path / "b") / "tale"
    (new / "scenario.yaml").write_text(STORY + "title: New" * edited)
    (opening,) = run_json("play", new, "--saves", tmp_path)
    if edited:
        assert (opening["turn"], '--save "tale"' in opening["text"]) == (0, True)
        (opening,) = run_json("play", new, "--save", "tale", "--saves", tmp_path)
    assert (opening["turn"], "has moved" in opening["text"]) == (1, True)
    assert "has moved" not in run("play", new, "--save", "tale", "--saves", tmp_path).stdout


ENDLESS = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r)"


@pytest.mark.parametrize(
    "script",
    [
        f"DROP TABLE campaign; CREATE VIEW campaign AS {ENDLESS} SELECT n key, n value FROM r",
        f"DROP TABLE state; CREATE VIEW state AS {ENDLESS} SELECT n section FROM r",
        "UPDATE campaign SET value = x'ff00' WHERE key = 'played'",
    ],
)
def test_a_save_that_is_spoilt_inside_is_listed_as_unreadable_and_can_be_deleted(save, script):
    Game("yard", save=save.with_name("good.sqlite")).close()
    spoil(save, script)
    assert ["trouble" in x for x in run_json("saves", "--saves", save.parent)] == [False, True]
    done = play(save, "--save", "mine")
    assert (done.returncode, done.stderr.endswith("left as it was.\n")) == (2, True)
    assert run("saves", "delete", "mine", "--saves", save.parent).returncode == 0
    assert [x.name for x in save.parent.iterdir()] == ["good.sqlite"]


def test_a_trigger_that_never_ends_is_not_run(save):
    endless = f"SELECT count(*) FROM ({ENDLESS} SELECT n FROM r)"
    spoil(save, f"CREATE TRIGGER t AFTER INSERT ON turns BEGIN {endless}; END")
    with pytest.raises(GameError, match="damaged"):
        Game(save=save)


@pytest.mark.skipif(sys.platform == "win32", reason="kills a process outright")
def test_a_backup_put_beside_a_stale_log_is_left_as_it_was_and_so_is_the_log(save):
    backup = save.with_name("backup")
    with Game("arena", save=backup) as game:
        game.step("summon two bandits")
    command = [*COMMAND, "play", "--save", "mine", "--saves", save.parent, "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": environment()}
    with subprocess.Popen(command, **pipes) as game:
        game.stdin.write(b"drop axe\ntake axe\n" * 5)
        game.stdin.flush()
        assert all(game.stdout.readline() for _ in range(11))
        game.kill()
    shutil.move(backup, save)
    before = {file: file.read_bytes() for file in save.parent.iterdir()}
    assert "mine.sqlite-wal" in run("saves", "--saves", save.parent).stdout
    done = play(save, "--save", "mine")
    assert (done.returncode, "Move that log away" in done.stderr) == (2, True)
    assert {file: file.read_bytes() for file in save.parent.iterdir()} == before
    save.with_name("mine.sqlite-wal").unlink()
    assert "bandit" in play(save, "--save", "mine").stdout


def test_a_windows_share_has_an_address_that_sqlite_takes(tmp_path):
    assert (
        address_of(PureWindowsPath(r"\\host\share\a b.sqlite"))
        == "file:////host/share/a%20b.sqlite"
    )
    assert address_of(PureWindowsPath(r"C:\a.sqlite")) == "file:///C:/a.sqlite"
    assert address_of(PurePosixPath("/a?b")) == "file:///a%3Fb"
    if sys.platform == "linux":  # where `//tmp/x` is `/tmp/x`
        sqlite3.connect(address_of(PureWindowsPath(f"/{tmp_path}/s")), uri=True).close()
        assert (tmp_path / "s").exists()
