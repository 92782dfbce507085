"""The scorer, run as a command on small files."""

import json
import subprocess
import sys

import pytest
from conftest import ROOT

SHED = "places: [shed]\nthings: {bucket: {in: shed}, chest: {in: shed}}\n"
CASES = """
- {kind: things, en: take the bucket, ru: взять ведро, says: BUCKET, after: hero has bucket}
- {kind: things, before: take the bucket, en: drop it, ru: положить ведро, then: inventory,
   never: bucket}
- {kind: plan, en: take the bucket, ru: открыть сундук, after: chest is open}
- {kind: idle, en: take the bucket, ru: взять ведро, says: walrus, never: bucket}
- {kind: question, en: look, ru: осмотреться, longest: 3}
"""


def score(*arguments):
    command = [sys.executable, "-X", "utf8", ROOT / "tools" / "score.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def table(done):
    rows = done.stdout[done.stdout.index(" lines ") :].splitlines()[1:]
    return {name: " ".join(rest) for name, *rest in map(str.split, rows)}


@pytest.fixture
def shed(tmp_path):
    (tmp_path / "shed.yaml").write_text(SHED, "utf-8")
    (tmp_path / "shed-cases.yaml").write_text(CASES, "utf-8")
    return tmp_path / "shed"


def test_lines_get_each_of_the_four_grades(tmp_path):
    lines = [
        {"text": "взять ведро", "group": "good", "intents": ["take"], "target": ["Ведро"]},
        {"text": "qqqq", "group": "good", "intents": []},
        {"text": "take the cup", "group": "bad", "intents": ["take"], "target": ["jug"]},
        {"text": "hit the rat with a stick", "group": "bad", "intents": ["attack"], "tool": "axe"},
        {"text": "qqqq", "group": "bad", "intents": ["go"]},
        {"text": "open the door", "group": "bad", "intents": []},
    ]
    (file := tmp_path / "few.jsonl").write_text("\n".join(map(json.dumps, lines)))
    done = score("lines", file, "--misses", "--at-least", "34")
    assert table(done) == {
        "bad": "4 0.0% 50.0% 25.0% 25.0%",
        "good": "2 100.0% 0.0% 0.0% 0.0%",
        "few": "6 33.3% 33.3% 16.7% 16.7%",
        "all": "6 33.3% 33.3% 16.7% 16.7%",
    }
    assert "target is cup; wanted jug" in done.stdout
    assert done.returncode == 1
    assert score("lines", file, "--groups", "good", "--at-least", "100").returncode == 0


def test_scenes_are_scored_by_kind_and_language(shed):
    done = score("scenes", shed, "--misses", "--at-least", "51")
    assert table(done) == {
        "idle": "2 0.0% 100.0%",
        "plan": "2 50.0% 50.0%",
        "question": "2 0.0% 100.0%",
        "things": "4 100.0% 0.0%",
        "en": "5 40.0% 60.0%",
        "ru": "5 60.0% 40.0%",
        "all": "10 50.0% 50.0%",
    }
    for fault in ("missing /walrus/", "forbidden /bucket/", "hero acted", "is open`", "over 3"):
        assert fault in done.stdout
    assert done.returncode == 1


def test_some_kinds_can_be_played_under_the_other_system(shed):
    done = score("scenes", shed, "--rules", "zodiac", "--kinds", "things", "--at-least", "100")
    assert (done.returncode, table(done)["all"]) == (0, "4 100.0% 0.0%")


@pytest.mark.parametrize(
    ("cases", "options", "complaint"),
    [
        ("- {kind: idle, en: a, ru: б, sais: x}", [], "case 1: sais"),
        ("- {kind: idle, en: a, ru: б, says: (}", [], "case 1: says"),
        ("kind: idle", [], "a list of cases"),
        (CASES, ["--kinds", "thngs"], "no thngs here"),
        (CASES, ["--rules", "chess"], "chess"),
    ],
    ids=["key", "pattern", "shape", "kind", "rules"],
)
def test_bad_input_is_an_error_and_not_a_score(shed, cases, options, complaint):
    shed.with_name("shed-cases.yaml").write_text(cases, "utf-8")
    done = score("scenes", shed, *options)
    assert done.returncode == 2 and complaint in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_corpus_labels_only_words_that_were_typed(lang):
    rows = (ROOT / "corpus" / "lines" / f"{lang}.jsonl").read_text("utf-8").splitlines()
    lines = [json.loads(row) for row in rows]
    assert len({line["text"] for line in lines}) == len(lines) >= 250
    for line in lines:
        assert all(x in line["text"] for x in [*line.get("target", []), line.get("tool", "")]), line
