"""The REPL, in a real pseudo-terminal."""

import io
import re
import signal
import subprocess
import sys

import pexpect
import pytest
from conftest import COMMAND, environment, run, run_json

from sixrealms import Game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def spawn(tmp_path):
    children = []

    def spawn(*arguments, columns=80, **env):
        env = environment(**{"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | env)
        command = [*COMMAND[1:], *arguments, "--saves", str(tmp_path)]
        child = pexpect.spawn(
            COMMAND[0], command, env=env, encoding="utf-8", timeout=60, dimensions=(40, columns)
        )
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


def answer(child, seen, line):
    """Type a line, once the prompt after `seen` is up."""
    child.expect_exact(seen)
    child.expect_exact(">")
    child.send(line + "\r")


def leave(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0
    assert "Traceback" not in child.logfile_read.getvalue()
    return child.logfile_read.getvalue()


def test_the_menu_starts_a_game_and_continues_it_with_its_history(spawn):
    child = spawn()
    child.expect(r"(\d+)\) Start [^\r\n]*yard")
    answer(child, "", child.match[1])
    answer(child, "Press Enter to play", "")
    answer(child, "Your goal", "examine the braz\t")
    answer(child, "is burning", "quit")
    leave(child)

    child = spawn()
    answer(child, "1) Continue “yard”, as Corvin", "")
    answer(child, "The story so far", "\x1b[A")
    answer(child, "is burning", "выход")
    leave(child)


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize("mode", [(), ("--plain",)])
def test_ctrl_c_and_ctrl_d_leave_cleanly(spawn, key, mode):
    child = spawn("play", "yard", *mode)
    answer(child, "Press Enter to play", "")
    child.expect_exact("Your goal")
    child.expect_exact(">")
    child.send(key)
    assert "Saved as “yard”" in leave(child)


def test_leaving_before_there_is_a_hero_leaves_no_save(spawn, tmp_path):
    child = spawn("play", "yard")
    child.expect_exact(">")
    child.send("\x04")
    leave(child)
    assert list(tmp_path.iterdir()) == []


def played(child):
    answer(child, "Press Enter", "")
    answer(child, "Your goal", "odds climb the wall")
    answer(child, "If it fails", "quit")
    return leave(child)


def test_colour_is_used_unless_no_color_is_set(spawn):
    colour = re.compile(r"\x1b\[[\d;]*\b[39][0-7]\b[\d;]*m")
    assert colour.search(played(spawn("play", "yard")))
    assert not colour.search(played(spawn("play", "yard", "--new", NO_COLOR="1")))


def test_a_dumb_terminal_gets_plain_wrapped_lines(spawn):
    text = played(spawn("play", "yard", columns=40, TERM="dumb"))
    assert "\x1b" not in text
    assert max(map(len, text.splitlines())) <= 40


def test_the_status_line_and_the_verdict_show_while_typing(spawn):
    child = spawn("play", "yard", "--seed", "1", PROMPT_TOOLKIT_NO_CPR="")

    def expect(text):
        while child.expect_exact([text, "\x1b[6n"]):
            child.send("\x1b[10;1R")  # where the cursor is, as a terminal would answer

    expect(">")
    child.send("\r")
    expect("Corvin · Health")
    child.send("climb the wall")
    expect("38%")
    expect("If it fails")
    child.send("\x03")
    assert "a success" not in leave(child)


def test_a_pipe_takes_the_ready_hero_and_ends_with_its_input(tmp_path):
    done = run("play", "yard", "--saves", tmp_path, lines=["take axe"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("\n> take axe\nYou take the axe.\n")


def test_json_has_an_object_for_the_opening_and_for_each_line(tmp_path):
    replies = run_json("play", "yard", "--saves", tmp_path, lines=["", "take axe", "gleep"])
    assert [list(reply) for reply in replies] == [["text", "turn", "state", "ended", "events"]] * 4
    assert [reply["turn"] for reply in replies] == [0, 0, 1, 1]
    assert replies[2]["events"][0] == {"type": "moved", "thing": "axe", "to": "hero"}
    assert replies[3]["events"] == [{"type": "unclear"}]


def test_the_locale_sets_the_output_and_either_language_is_read(tmp_path):
    options = ("play", "yard", "--new", "--saves", tmp_path)
    assert (
        "Ты берёшь топор." in run(*options, lines=["take axe"], env={"LANG": "ru_RU.UTF-8"}).stdout
    )
    assert "You take the axe." in run(*options, lines=["беру топор"], env={"LC_ALL": "C"}).stdout


def test_bytes_that_are_not_text_and_a_closed_pipe_are_no_crash(tmp_path):
    command = [*COMMAND, "play", "yard", "--saves", tmp_path]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    assert subprocess.run(command, input=b"\xff\xfe\x00\n", capture_output=True).stderr == b""
    with subprocess.Popen(command, **pipes) as child:
        child.stdout.close()
        child.stdin.close()
        assert child.stderr.read() == b""


def test_plain_puts_signs_into_words_and_draws_nothing(spawn):
    child = spawn("play", "yard", "--plain", columns=40)
    answer(child, "Press Enter", "")
    answer(child, "Your goal", "odds climb the wall")
    answer(child, "If it fails", "field")
    answer(child, "cells", "sheet")
    answer(child, "Experience", "quit")
    text = leave(child)
    assert max(map(len, text.splitlines())) <= 40
    assert not re.search(r"[\x1b→·\u2500-\u25ff]|\. \. \.|\d/\d", text)
    assert re.search(r"minus: wet .*chance 38%.*Health \d+ of \d+", " ".join(text.split()))


@pytest.mark.parametrize(("reply", "kept"), [("", True), ("да", False)])
def test_deleting_a_save_asks_first(spawn, tmp_path, reply, kept):
    Game("yard", save=tmp_path / "old.sqlite").close()
    child = spawn("saves", "delete", "old")
    answer(child, "for good?", reply)
    leave(child)
    assert (tmp_path / "old.sqlite").exists() == kept


def test_pasted_lines_are_played_one_by_one(spawn):
    child = spawn("play", "yard")
    answer(child, "Press Enter to play", "")
    answer(child, "Your goal", "\x1b[200~take axe\r\ndrop axe\nexamine the door\n\x1b[201~")
    child.expect_exact("You take the axe.")
    child.expect_exact("You put down the axe.")
    answer(child, "The oak door is", "quit")
    leave(child)


@pytest.mark.parametrize("mode", [(), ("--plain",)])
@pytest.mark.parametrize("how", ["window", "signal"])
def test_closing_the_window_leaves_the_game_in_one_file(spawn, tmp_path, mode, how):
    child = spawn("play", "yard", *mode)
    answer(child, "Press Enter to play", "")
    answer(child, "Your goal", "take axe")
    child.expect_exact("You take the axe.")
    child.ptyproc.delayafterclose = 3  # before it is killed outright
    child.close() if how == "window" else child.kill(signal.SIGTERM) or child.expect(pexpect.EOF)
    (path,) = tmp_path.iterdir()
    with Game(save=path) as game:
        assert game.opening.turn == 1
