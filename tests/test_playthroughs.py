import hashlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from conftest import COMMAND, ROOT, environment, run

from sixrealms import GameError
from sixrealms.playthrough import runner
from sixrealms.rules import dice

OURS = [path for x in ("scenarios", "tests") for path in sorted((ROOT / x).rglob("*.play"))]
HEAD = "@scenario yard\n@seed 1\n"


def test_the_command_runs_a_scenarios_own_playthroughs():
    done = run("test", ROOT / "scenarios" / "yard" / "playthroughs" / "stolen-keys.play")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed")


@pytest.mark.parametrize(
    "expectation", ["a banjo", "@not the axe", "@state hero is asleep", "@ended won", "@turn 2"]
)
def test_a_failed_expectation_shows_its_line_and_the_reply(write, expectation):
    path = write(f"{HEAD}> take axe\n{expectation}\n", "a.play")
    done = run("test", path.parent)
    assert done.returncode == 1
    assert done.stdout.startswith(f"{path}:4: expected")
    assert "> take axe\nYou take the axe." in done.stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HEAD + "> look\n@staet hero is wet", ":4: “staet” is not a known directive"),
        (HEAD + "> look\n@state hero is wte", ":4: “wte” is not a known trait"),
        (HEAD + "@dice six\n> look\nrain", ":3: @dice takes whole numbers"),
        (HEAD + "> look\n@lang ru\nrain", ":4: @lang must come before"),
        (HEAD + "> look", ":1: this playthrough expects nothing"),
        ("> look\nrain", ":1: there is no @scenario"),
    ],
)
def test_a_broken_playthrough_is_bad_input(write, text, said):
    done = run("test", write(text, "a.play"))
    assert (done.returncode, said in done.stdout) == (2, True)


def test_finding_nothing_to_run_is_an_error(tmp_path):
    assert run("test", tmp_path).returncode == 2


def test_pytest_collects_playthroughs_in_any_project(write, tmp_path):
    write("places: {room: {text: A bare room.}}")
    write("> look\nbare room", "good.play")
    write("> look\nrich room", "bad.play")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert b"1 failed, 1 passed" in done.stdout
    assert b"bad.play:2: expected" in done.stdout


def test_pytest_leaves_other_programs_play_files_alone(write, tmp_path):
    write("- hosts: all\n  tasks: []\n", "deploy.play")
    (tmp_path / "binary.play").write_bytes(bytes(range(256)))
    write("def test_theirs(): assert 1", "test_theirs.py")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"1 passed" in done.stdout) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
def test_blessing_on_a_full_disk_leaves_the_file_as_it_was(write, tmp_path):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    before = (path := write(f"{HEAD}> look\na banjo\n", "a.play")).read_bytes()
    command = [*COMMAND, "test", "--bless", path]
    done = subprocess.run(command, preexec_fn=no_room, capture_output=True, env=environment())
    assert (done.returncode, b"can't be written" in done.stdout) == (2, True)
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_our_playthroughs_force_every_die_that_they_depend_on(path, monkeypatch):
    def salted(text, digest_size):
        return hashlib.blake2b(text, digest_size=digest_size, salt=b"other dice")

    monkeypatch.setattr(dice, "hashlib", SimpleNamespace(blake2b=salted))
    failure = runner.run(path)
    assert not failure, GameError(failure).explain()
