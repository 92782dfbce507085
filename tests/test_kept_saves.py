"""Saves that earlier releases made. They are never remade: write a migration instead."""

import hashlib
import json
import lzma
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import ROOT, run

from sixrealms import Game
from sixrealms.storage import schema

KEPT = ROOT / "tests" / "saves"
HASHES = {
    "format-1": "618e9004ee2a3144d07d894427df04cb7f7005d9cc79e1880a48420de5b8d0ab",
    "format-1.json": "f7773ea09b9bb36f9aa037ef1710519cc8cc5f522c070433ed398696eca46b5f",
    "format-1.sqlite": "6508301fadec000a6f97dd0e5bc6f3183ac8dcca2344674ad125fc8e11441677",
    "format-2": "92046900e91167619222d2d399b93b22aa1cf373f87a2fa3e31710ad731c37ac",
}
SAVES = [
    pytest.param((folder, name, facts), id=f"{folder.name}/{name}")
    for folder in sorted(KEPT.glob("format-*/"))
    for name, facts in json.loads(
        lzma.decompress((folder / "expected.json.xz").read_bytes())
    ).items()
]


def unpack(folder, name, into):
    for file in folder.glob(f"{name}.sqlite*"):
        (into / file.stem).write_bytes(lzma.decompress(file.read_bytes()))
    return into / f"{name}.sqlite"


def words(text):
    """Less their endings, which the engine's wording may change."""
    return {word[:4] for word in re.findall(r"\w{4,}", text.lower())}


@pytest.fixture(params=SAVES)
def kept(request, tmp_path):
    folder, name, facts = request.param
    return unpack(folder, name, tmp_path), facts


def test_no_kept_save_has_changed():
    def digest(path):
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        return hashlib.sha256(b"".join(x.name.encode() + x.read_bytes() for x in files)).hexdigest()

    assert {path.name: digest(path) for path in KEPT.glob("format-*")} == HASHES


def test_a_kept_save_opens_whole_and_goes_back_to_its_opening(kept):
    path, facts = kept
    shown, states = facts["shown"], facts["states"]
    with Game(save=path, lang=facts["lang"]) as game:
        assert game.opening.state == states[-1]
        for command in ("sheet", "look"):  # each opens with a name
            assert game.step(command).text.split("\n")[0] == shown[command].split("\n")[0]
        assert words(shown["inventory"]) <= words(game.step("inventory").text)
        assert game.step("notes").text == shown["notes"]
        story = [turn.text for turn in game._campaign.save.story()]
        strict = not facts["checkpoints"]  # it has kept the first turn, which the others took back
        assert [story[0], *story[1 + strict :]] == facts["story"]
        if strict:
            assert game.step("undo").state == states[-1]
            return
        game.step("checkpoint now")
        for name, state in (*facts["checkpoints"].items(), ("now", states[-1])):
            assert game.step(f"rewind {name}").state == state
        assert [game.step("undo").state for _ in states[1:]] == states[-2::-1]


def test_a_kept_save_plays_on(kept):
    path, facts = kept
    with Game(save=path, lang=facts["lang"], own_dice=facts["own_dice"]) as game:
        turn = game.opening.turn
        if facts["answer"]:
            assert game.step(facts["answer"]).turn == (turn := turn + 1)
        *_, reply = map(game.step, ("wait", "ждать", "wait"))
        assert reply.turn > turn
    with Game(save=path) as game:
        assert game.opening.state == reply.state
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (schema.FORMAT_VERSION,)
        assert not [
            x for (x,) in db.execute("SELECT name FROM sources") if "stock" in x or ":" in x
        ]


def test_an_old_campaign_gets_a_fix_that_was_made_after_it(tmp_path):
    with Game(save=unpack(KEPT / "format-1", "yard", tmp_path)) as game:
        assert "starts to bark" in game.step("shout").text
        assert not any("bark" in game.step("wait").text for _ in range(4))


def test_an_old_save_is_read_without_being_changed(tmp_path):
    before = (path := unpack(KEPT / "format-1", "yard", tmp_path)).read_bytes()
    assert "You take the axe." in run("journal", "yard", "--saves", tmp_path).stdout
    assert "> take the axe" in run("export", "yard", "--saves", tmp_path).stdout
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], before)


def test_an_old_save_that_was_copied_without_its_log_says_so(tmp_path):
    path = unpack(KEPT / "format-1", "yard-unclosed", tmp_path)
    before = shutil.copy(path, tmp_path / "copy.sqlite").read_bytes()
    done = run("play", "--save", "copy", "--saves", tmp_path)
    assert (done.returncode, "no campaign in this file" in done.stderr) == (2, True)
    assert (tmp_path / "copy.sqlite").read_bytes() == before


def test_a_save_with_a_hero_of_the_players_own_opens_whole(tmp_path):
    expected = json.loads((KEPT / "format-1.json").read_text("utf-8"))
    with Game(save=shutil.copy(KEPT / "format-1.sqlite", tmp_path)) as game:
        assert [game.opening.turn, game.opening.state] == expected["last"]
        assert "Vesna" in game.step("sheet").text
        assert game.step("talk to the monster").turn == game.opening.turn + 1
        while (reply := game.step("undo")).turn:
            pass
        assert reply.state == expected["first"]
