"""What makes the engine quick must change nothing else. Timings are in benchmarks/."""

import hashlib
import json
import os
import random

import pytest
from conftest import run_json
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game, cache
from sixrealms.data import GRAMMAR
from sixrealms.gm.time import clock
from sixrealms.language import repeats
from sixrealms.language.english import forms
from sixrealms.language.noise import MOST_STRANGE
from sixrealms.language.reader import read
from sixrealms.playthrough.simulation import Plan, play
from sixrealms.world.events import Noted
from sixrealms.world.sieve import Sieve
from sixrealms.world.state import State
from sixrealms.world.world import PAGE


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXREALMS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_cache_answers_only_for_the_same_inputs_and_engine(folder, monkeypatch):
    assert cache.kept(["a", "b"], lambda: 1) == 1
    assert cache.kept(["a", "b"], lambda: 2) == 1
    assert cache.kept(["ab"], lambda: 3) == 3
    monkeypatch.setattr(cache, "_engine", lambda: "another")
    assert cache.kept(["a", "b"], lambda: 4) == 4


@pytest.mark.parametrize(
    "spoil", [lambda x: b"", lambda x: x[:-3], lambda x: x.replace(b"old", b"odd")]
)
def test_a_corrupt_entry_is_made_again(folder, spoil):
    cache.kept(["a"], lambda: "old")
    (entry,) = folder.iterdir()
    entry.write_bytes(spoil(entry.read_bytes()))
    assert cache.kept(["a"], lambda: "new") == "new" == cache.kept(["a"], lambda: "newer")


@pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions")
def test_an_entry_that_others_could_write_is_not_read(folder):
    cache.kept(["a"], lambda: "old")
    next(folder.iterdir()).chmod(0o666)
    assert cache.kept(["a"], lambda: "new") == "new"


@pytest.mark.parametrize("where", ["", "relative", "{}/file/cache"])
def test_a_cache_that_is_off_or_cannot_be_written_is_done_without(where, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SIXREALMS_CACHE", where.format(tmp_path))
    assert [cache.kept(["a"], lambda n=n: n) for n in (1, 2)] == [1, 2]
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_the_cache_keeps_to_its_size(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    for name in "abcde":
        cache.kept([name], lambda: "x" * 1000)
    assert len(list(folder.iterdir())) == 2


def test_a_cached_scenario_plays_the_same_and_an_edit_is_seen(folder, write, tmp_path):
    def played(text):
        path = write(f"places:\n  room: {{text: {text}}}\nthings:\n  axe: {{in: room}}\n")
        saves = tmp_path / "saves"
        return run_json("play", path, "--seed", 1, "--saves", saves, lines=["take axe"])

    assert played("Damp.") == played("Damp.")
    assert "Dry." in played("Dry.")[0]["text"]


@pytest.mark.parametrize("scenario", ["first-crossing", "arena", "wandering"])
def test_a_game_is_the_same_when_every_rule_is_tried_every_time(scenario, monkeypatch):
    def replies():
        seen = []
        play(Plan(scenario, turns=40), 1, watch=lambda _, reply: seen.append(reply))
        return seen

    quick = replies()
    for name in ("for_attempt", "for_place"):
        monkeypatch.setattr(Sieve, name, lambda sieve, _: list(sieve))
    monkeypatch.setattr(clock, "_standing", lambda _: object())
    assert replies() == quick


def test_adding_to_a_long_list_rewrites_one_page(yard):
    table = yard._campaign.table
    table.emit(Noted("list", list(range(100))))  # an older save's, in one row
    for entry in range(100, 500):
        table.append("list", entry)
        _, after = table.world.commit()
        assert entry == 100 or [len(json.loads(x)) <= PAGE for x in after.values()] == [True]
    assert table.world.listed("list") == list(range(500))
    table.relist("list", [7])
    assert table.world.listed("list") == [7]


@given(st.text(), st.text())
def test_a_row_is_digested_as_its_json(name, value):
    state, key, text = State(), ("fact", "", name), json.dumps(value)
    state.load([(key, text)])
    row = json.dumps([key, text]).encode()
    assert state.digest == hashlib.blake2b(row, digest_size=16).hexdigest()


def test_the_dictionary_is_searched_from_end_to_end():
    lines = (GRAMMAR / "en" / "dictionary.txt").read_text("utf-8").splitlines()
    for word, *fields in (line.split("\t") for line in [*lines[::50], lines[-1]]):
        assert forms._entry(word) == fields
    assert forms._entry("") == forms._entry("zzzz") == forms._entry("\ud800") == []


def test_a_line_of_non_words_is_refused_but_may_be_spoken():
    dice = random.Random(1)
    noise = " ".join("".join(dice.choices("qxzjk", k=6)) for _ in range(MOST_STRANGE + 1))
    assert not read(f"take axe. {noise}").understood
    assert read(f'say "{noise}"').understood
    with Game("yard", seed=1) as game:
        assert game.step(noise).turn == 0


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    "lines",
    [
        ("Guard, how much is the toll today?", "take the axe and hit the guard with it", "e"),
        ("Стражник, сколько сегодня стоит проход?", "беру топор и бью им стражника", "в"),
    ],
)
def test_a_kept_reading_answers_as_a_fresh_one_does(rules, lines):
    kept, fresh = (Game("yard", seed=1, rules=rules) for _ in range(2))
    replies = [kept.step(line) for line in lines * 2]
    for line, reply in zip(lines * 2, replies, strict=True):
        repeats.forget()
        assert fresh.step(line) == reply
