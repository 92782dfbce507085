"""Kills, full disks, bugs and old formats."""

import ctypes
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from conftest import COMMAND, ROOT, environment, run, run_json

from sixrealms import Game, GameError
from sixrealms.playthrough import runner, simulation
from sixrealms.storage import folder, schema

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("original") / "s.sqlite"
    with Game("yard", seed=0, save=path) as game:
        game.step("take axe")
    return path


@pytest.fixture
def save(original, tmp_path):
    shutil.copy(original, tmp_path)
    return tmp_path / "s.sqlite"


def limited(before, *arguments, text=""):
    command = [*COMMAND, *map(str, arguments)]
    # Under a limit on file size, Python would leave its bytecode cut short.
    env = environment() | {"PYTHONDONTWRITEBYTECODE": "1"}
    options = {"capture_output": True, "encoding": "utf-8", "env": env}
    return subprocess.run(command, input=text, preexec_fn=before, **options)


@linux
@pytest.mark.parametrize("sign", ["KILL", "HUP", "TERM"])
def test_a_killed_game_resumes_where_it_was(sign):
    command = [sys.executable, ROOT / "benchmarks" / "kills.py", "6", sign]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "killed: 6\n" in done.stdout) == (0, True), done.stderr


def test_a_full_disk_costs_only_the_line_and_play_goes_on_once_there_is_room(save):
    with Game(save=save) as game:
        db, last = game._campaign.save.db, game.opening
        db.execute("PRAGMA max_page_count = 1")  # as it is now, and no larger
        with pytest.raises(GameError, match="the disk is full"):
            for _ in range(100):
                last = game.step("wait")
        assert game.step("look").state == last.state
        db.execute("PRAGMA max_page_count = 100000")
        assert game.step("wait").turn == last.turn + 1


@linux
def test_a_write_that_the_system_refuses_leaves_the_file_as_it_was(save):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    before = save.read_bytes()
    for arguments in (("play", "--save", "s"), ("saves", "copy", "s", "t")):
        done = limited(no_room, *arguments, "--saves", save.parent, text="wait\n")
        assert (done.returncode, "full. The save is as it was.\n" in done.stderr) == (2, True)
    assert ([*save.parent.iterdir()], save.read_bytes()) == ([save], before)


@linux
def test_a_read_only_folder_can_be_read_but_not_played_in(save):
    def as_anyone():
        if not os.geteuid():
            ctypes.CDLL(None).prctl(24, 1)  # drop root's right to ignore permissions

    before, where = save.read_bytes(), ("--saves", save.parent)
    save.parent.chmod(0o555)
    played = limited(as_anyone, "play", "--save", "s", *where, text="wait\n")
    read = limited(as_anyone, "journal", "s", *where)
    save.parent.chmod(0o755)
    assert (played.returncode, "read-only" in played.stderr) == (2, True)
    assert "You take the axe." in read.stdout
    assert ([*save.parent.iterdir()], save.read_bytes()) == ([save], before)


@linux
def test_output_to_a_full_disk_is_a_plain_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, "roll", "d6"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("kept", [1, 100, 8192, -1, -4096])
def test_a_file_cut_anywhere_is_refused_and_left_alone(save, kept):
    save.write_bytes(cut := save.read_bytes()[:kept])
    for use in (lambda: Game(save=save), lambda: folder.delete(save.parent, "s")):
        with pytest.raises(GameError, match="damaged"):
            use()
    assert ([*save.parent.iterdir()], save.read_bytes()) == ([save], cut)


def test_another_programs_database_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "s.sqlite")) as db:
        db.execute("CREATE TABLE campaign (key, value)")
    before = path.read_bytes()
    with pytest.raises(GameError, match="isn't a Six Realms save"):
        Game(save=path)
    assert path.read_bytes() == before


def test_an_undo_record_that_is_wrong_changes_nothing(save):
    with closing(sqlite3.connect(save)) as db, db:
        db.execute("UPDATE turns SET digest = '' WHERE turn = 0")
    with Game(save=save) as game:
        with pytest.raises(GameError, match="damaged"):
            game.step("undo")
        assert game.step("look").state == game.opening.state
        assert game.step("drop axe").turn == 2


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_makes_a_backup_first_and_is_all_or_nothing(save, monkeypatch, works):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return [*db.iterdump(), *db.execute("PRAGMA user_version")]

    before, now = dump(save), schema.FORMAT_VERSION
    later = {
        now + 1: ["ALTER TABLE notes ADD COLUMN colour TEXT"],
        now + 2: [] if works else ["DROP TABLE missing"],
    }
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS | later)
    monkeypatch.setattr(schema, "FORMAT_VERSION", now + 2)
    if works:
        with Game(save=save) as game:
            assert (game.opening.turn, f"s-format-{now}.sqlite" in game.opening.text) == (1, True)
        Game(save=save).close()
        assert dump(save)[-1] == (now + 2,)
    else:
        with pytest.raises(GameError, match="missing"):
            Game(save=save)
        assert dump(save) == before
    assert [dump(path) for path in (save.parent / "backups").iterdir()] == [before]


# Strikes late in a turn, when the world has already changed.
BUG = """
from sixrealms.narration import records
real = records.happenings
def broken(events, voice):
    if "b" in voice.world.carried("hero"):
        raise ZeroDivisionError("planted")
    return real(events, voice)
"""


def test_a_bug_is_rolled_back_and_reported_and_still_fails_tests(write, tmp_path, monkeypatch):
    stones = (
        "a: {kind: stone, name: red stone, in: room}, b: {kind: stone, name: blue stone, in: room}"
    )
    scenario = write(f"places: [room]\nthings: {{{stones}}}")
    program = f"{BUG}records.happenings = broken\nimport sixrealms.__main__"
    done = subprocess.run(
        [sys.executable, "-c", program, "play", scenario, "--saves", tmp_path, "--json"],
        input="wait\nwait\nundo\ntake stone\nblue\nred\n",
        capture_output=True,
        encoding="utf-8",
        env=environment(),
    )
    *_, asked, failed, after = map(json.loads, done.stdout.splitlines())
    (report,) = (tmp_path / "reports").iterdir()
    assert (done.returncode, done.stderr) == (1, "")
    assert (failed["turn"], failed["state"]) == (1, asked["state"])
    assert failed["events"] == [{"type": "bug", "report": str(report)}]
    assert (after["turn"], after["text"]) == (2, "You take the red stone.")

    assert runner.run(report) is None  # with the bug mended
    exec(BUG, planted := {})
    monkeypatch.setattr(planted["records"], "happenings", planted["broken"])
    with pytest.raises(ZeroDivisionError):
        runner.run(report)
    assert simulation.play(simulation.Plan(str(scenario)), 0).result == "crashed"


def test_saves_are_listed_copied_renamed_and_deleted(save):
    def saves(*words):
        return run("saves", *words, "--saves", save.parent)

    folder.copy(save.parent, "S", "a/b")
    assert saves("rename", "A/B", "Пещера").returncode == 0
    (save.parent / "Diary.sqlite").write_text("Dear diary")
    first, _, foreign = saves().stdout.splitlines()
    assert first.startswith("s: Corvin, the toll yard; yard, turn 1; 20")
    assert foreign.startswith("Diary: can't be read.")
    folder.delete(save.parent, "s")
    copy, _ = run_json("saves", "--saves", save.parent)
    assert (copy["name"], copy["turn"], copy["ended"]) == ("пещера", 1, None)
    with Game(save=save.parent / "пещера.sqlite") as game:
        assert game.step("undo").turn == 0


def test_no_save_is_overwritten_or_moved_from_under_a_game(save):
    here = save.parent
    folder.copy(here, "s", "..")
    folder.rename(here, "s", "S")
    for move in (folder.copy, folder.rename):
        with pytest.raises(GameError, match="already"):
            move(here, "s", "..")
    with Game(save=save) as game:
        assert "another game" in run("saves", "delete", "s", "--saves", here).stderr
        assert game.step("wait").turn == 2
    assert [(x.name, x.settings["turn"]) for x in folder.campaigns(here)] == [
        ("s", "2"),
        ("..", "1"),
    ]


def test_huge_input_is_refused_and_escape_codes_are_blanked(save):
    lines = [
        "a " * 3_000_000,
        " " * 9000 + "wait",
        "roll 99999d6",
        "(" * 999 + ")" * 999,
        "note \x1b[2J\x9b!",
    ]
    options = ("play", "--save", "s", "--saves", save.parent)
    done = run(*options, lines=[*lines, "notes", "checkpoint \x1b]0;x\x07"], env={"LC_ALL": "C"})
    assert (done.stderr, done.stdout.count("over 2000 characters")) == ("", 2)
    assert "your note: [2J !" in done.stdout and "made at turn 1" in done.stdout
    assert len(done.stdout) < 30_000 and all(map(str.isprintable, done.stdout.split("\n")))
