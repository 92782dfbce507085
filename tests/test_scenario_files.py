import re
import unicodedata

import pytest
from conftest import ROOT, run

from sixrealms import Game, GameError
from sixrealms.scenario import files

GOOD = """title: Ёлка
places:
  room: {text: "Тёмный край. no"}
things:
  key: {in: room, name: {en: "12:30", ru: ключ}, text: no}
"""
ROOM = "places:\n  room: {}\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (ROOM + "things:\n  a: {kind: dor}", 4, "“dor” is not a known kind. Did you mean “door”?"),
        (ROOM + "things:\n  a:\n    kidn: door", 5, "Did you mean “kind”?"),
        (ROOM + "things:\n  a: {in: rom}", 4, "Did you mean “room”?"),
        (ROOM + "things:\n  a:\n    is:\n      - wet\n      - aslep", 7, "“asleep”"),
        (ROOM + "things:\n  a: {}\n  a: {}", 5, "twice; the first is at"),
        (ROOM + "things:\n  room: {}", 4, "twice"),
        (ROOM + "things:\n  a: {in: b}\n  b: {in: a}", 4, "inside itself"),
        (ROOM + "kinds:\n  a: {kind: a}", 4, "its own kind"),
        (ROOM + "things:\n  it: {}", 4, "means something in rules"),
        (ROOM + "things:\n  a: {count: many}", 4, "a whole number"),
        (ROOM + "things:\n  a: {rank: huge}", 4, "minion, common, elite, boss"),
        (ROOM + "things:\n  a: {text: Wet, and cold}", 4, "cut off by a comma"),
        (ROOM + "things:\n  a: {text: 'Hello {nobody}'}", 4, "“nobody”"),
        (ROOM + "things:\n  a: {text: 'A {it:abl}'}", 4, "not a slot"),
        (ROOM + "rules:\n  - when: hero enters room\n    do: end won", 5, "not a known ending"),
        (ROOM + "rules:\n  - when: hero is is wet", 4, "not a known"),
        (ROOM + "rules:\n  - when: hero is", 4, "stops too soon"),
        (ROOM + "rules:\n  - when: __import__('os')", 4, "can't read the rule"),
        (ROOM + "rules:\n  - do: noise 1", 4, "“when” is missing"),
        (
            ROOM
            + "hero:\n  sheets:\n    path:\n      cliches:\n"
            + "        craft: {name: A, level: 9, covers: lore}",
            7,
            "at most 7",
        ),
        (ROOM + "things:\n\ta: {}", 4, "a tab"),
        (ROOM + "title: [a", 4, "valid YAML"),
        (ROOM + "title: !!python/object/apply:os.getpid {a: b}", 3, "not a known key"),
        (ROOM + "title: &a [*a]", 3, "nested more than"),
        (ROOM + "title: " + "[" * 5000, 3, "nested more than"),
        (ROOM + "things:\n  a: {}\n  b: {leads: a}", 5, "“a” is not a known place"),
        (ROOM + "  attic: {in: room}", 3, "a place can't be in"),
        (ROOM + "systems: {path: {}}", 3, "not a known key"),
        ("title: Nowhere", 1, "at least one place"),
        ("just words", 1, "key: value"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_named_at_its_file_and_line(write, text, line, said):
    path = write(text)
    with pytest.raises(GameError) as error:
        Game(path)
    first = str(error.value).splitlines()[0]
    assert first.startswith(f"{path}:{line}: ")
    assert said in first
    assert error.value.explain("ru") != str(error.value)


def test_all_mistakes_come_in_one_run_with_no_save_made(write, tmp_path):
    path = write(ROOM + "things:\n  a: {kind: dor}\n  b: {in: rom}")
    done = run("play", path, "--saves", tmp_path / "saves")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 2)
    assert not (tmp_path / "saves").exists()


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "  \r\n\r\n").encode(),
        GOOD.rstrip().encode(),
        GOOD.replace(": ", ":\u00a0").replace("  ", "\u00a0 ").encode(),
        unicodedata.normalize("NFD", GOOD).encode(),
    ],
)
def test_a_file_as_people_save_it_plays_the_same(write, tmp_path, saved):
    path = tmp_path / "моя игра.yml"
    path.write_bytes(saved)
    games = [Game(each, seed=1) for each in (path, write(GOOD))]
    assert games[0].opening == games[1].opening
    assert "12:30" in games[0].opening.text
    assert games[0].step("x key").text == "no"


def test_a_legacy_encoding_is_named(tmp_path):
    (tmp_path / "a.yaml").write_bytes(GOOD.encode("cp1251"))
    with pytest.raises(GameError, match=r"a\.yaml:1: this isn't UTF-8"):
        Game(tmp_path)


def test_an_authors_text_cannot_steer_the_terminal(write):
    assert "\x1b" not in Game(write('places: {room: {text: "a\\e[2Jb"}}')).opening.text


def test_a_missing_scenario_lists_the_shipped_ones():
    done = run("play", "nowhere")
    assert (done.returncode, ", ".join(files.shipped()) in done.stderr) == (2, True)


def test_the_engine_names_no_scenario_but_the_default():
    for path in (ROOT / "engine").rglob("*.py"):
        assert not re.search(r'"yard"|clerk|Nessa|ferryman', path.read_text("utf-8")), path
