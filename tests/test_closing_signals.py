"""A signal's exit may be raised between any two instructions, and is never a fault of the save."""

import shutil
import signal
import subprocess
import sys

import pytest
from conftest import environment

from sixrealms import Game


class Interrupter:
    """Raises as a signal's handler would, at one new call into the storage code in each run."""

    def __init__(self):
        self.tried = set()

    def trace(self, frame, *_):
        point = frame.f_code, frame.f_back.f_code, frame.f_back.f_lineno
        if frame.f_globals["__name__"].startswith("sixrealms.storage") and point not in self.tried:
            self.tried.add(point)
            raise SystemExit

    def interrupts(self, run):
        before, tracer = len(self.tried), sys.gettrace()
        sys.settrace(self.trace)
        try:
            run()
        except SystemExit:
            pass
        finally:
            sys.settrace(tracer)
        return len(self.tried) > before


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("killed", [False, True])
def test_an_exit_while_a_save_opens_never_comes_out_as_another_error(tmp_path, killed):
    if killed and sys.platform == "win32":
        pytest.skip("copies a file that is locked")
    with Game("yard", save=tmp_path / "open" / "s") as game:
        game.step("take axe")
        if not killed:
            game.close()
        shutil.copytree(tmp_path / "open", tmp_path / "left")
    interrupter = Interrupter()

    def resume():
        folder = shutil.copytree(tmp_path / "left", tmp_path / str(len(interrupter.tried)))
        Game(save=folder / "s").close()

    while interrupter.interrupts(resume):
        pass
    assert len(interrupter.tried) > 20


PLANTED = """
import signal
from sixrealms.narration import records
from sixrealms.storage.troubles import damaged
real, calls = records.happenings, []
def happenings(*arguments):
    calls.append(1)
    if len(calls) == {call}:
        try:
            signal.raise_signal(signal.SIGTERM)
        except SystemExit:
            {then}
    return real(*arguments)
records.happenings = happenings
import sixrealms.__main__
"""


@pytest.mark.parametrize("call", [1, 2], ids=["starting", "in a turn"])
@pytest.mark.parametrize("then", ["pass", "raise damaged(None)", "raise RuntimeError"])
def test_the_game_leaves_quietly_even_if_the_exit_is_lost_or_changed(tmp_path, call, then):
    program = PLANTED.format(call=call, then=then)
    done = subprocess.run(
        [sys.executable, "-c", program, "play", "yard", "--saves", tmp_path, "--json"],
        input="wait\n" * 5,
        capture_output=True,
        encoding="utf-8",
        env=environment(),
    )
    assert (done.returncode, done.stderr) == (128 + signal.SIGTERM, "")
    assert len(done.stdout.splitlines()) <= call
    assert [file.name for file in tmp_path.iterdir()] == ["yard.sqlite"]
