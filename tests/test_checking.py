"""`sixrealms check`. In each scenario, `# !` marks a line where a problem must be reported."""

import json
import re

import jsonschema
import pytest
import yaml
from conftest import ROOT, run

from sixrealms.authoring.checking import check
from sixrealms.authoring.schema import schema
from sixrealms.narration.voice import Voice
from sixrealms.scenario import files

PLANTED = {
    "misspelt key": (
        """
        places:
          hall:
            exists: {north: hall} # !
        """,
        "Did you mean “exits”",
    ),
    "misspelt reference": (
        """
        places: [hall]
        things:
          chest: {in: hal} # !
        """,
        "Did you mean “hall”",
    ),
    "duplicate id": (
        """
        places: [hall]
        things:
          chest: {in: hall}
          chest: {in: hall} # !
        """,
        "the first is at .*scenario.yaml:3",
    ),
    "gap": (
        """
        places: [hall]
        tables:
          finds:
            - {roll: 1-2, say: Dust.}
            - {roll: 4-6, say: More dust.} # !
        """,
        "no entry of this table has the roll 3",
    ),
    "overlap": (
        """
        places: [hall]
        tables:
          finds:
            - {roll: 1-3, say: Dust.}
            - {roll: 3-6, say: More dust.} # !
        """,
        "the roll 3 is taken already, at .*:4",
    ),
    "unreachable place": (
        """
        places:
          hall: {}
          attic: {exits: {down: hall}} # !
        """,
        "can't reach “attic”",
    ),
    "unreachable ending": (
        """
        places: [hall]
        endings:
          rich: {result: won} # !
        """,
        "“do: end rich”",
    ),
    "key behind its door": (
        """
        places: {hall: {exits: {north: gate}}, vault: {}}
        things:
          gate: {in: hall, is: [locked], leads: vault, key: key} # !
          key: {in: vault}
        """,
        "“key” is behind “gate”",
    ),
    "key in its chest": (
        """
        places: [hall]
        things:
          chest: {in: hall, is: [locked], key: key} # !
          key: {in: chest}
        """,
        "“key” is behind “chest”",
    ),
    "trigger that can't fire": (
        """
        places: [hall]
        traits: [rung]
        things: {bell: {in: hall}}
        rules:
          - when: bell is rung and hero is in hall # !
            do: noise 3
        """,
        "nothing makes it “rung”",
    ),
    "clue on one roll": (
        """
        places: [hall]
        things: {priest: {in: hall}}
        topics:
          murder: {knower: priest, guarded: true} # !
        traits: [solved]
        rules:
          - {when: hero knows murder, do: hero is solved}
          - {when: hero is solved, do: end done}
        endings: {done: {result: won}}
        """,
        "hangs on one roll",
    ),
    "noun": (
        """
        places:
          hall:
            text: An old awning hangs over the table, like a sail. # !
        things: {table: {in: hall}}
        """,
        "mentions “awning”",
    ),
    "Russian noun": (
        """
        places:
          hall:
            text: В углу стоит сундук. # !
        """,
        "mentions “сундук”",
    ),
    "missing translation": (
        """
        title: {en: Both, ru: Оба}
        goal: get out. # !
        places: [hall]
        """,
        "no Russian",
    ),
}


def found(path):
    return [(each.args["line"], Voice("en").render(each)) for each in check(path)]


def marked(path):
    return [n for n, line in enumerate(path.read_text("utf-8").splitlines(), 1) if "# !" in line]


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_problem_is_found_at_its_line(write, name):
    text, words = PLANTED[name]
    path = write(text)
    [(line, told)] = found(path)
    assert [line] == marked(path) and re.search(words, told)


def test_every_problem_comes_out_in_one_run_with_its_column(write):
    path = write("""
        places:
          hall: {txet: Bare.} # !
          attic: {} # !
        things:
          chest: {in: hal} # !
          rope: {in: hall, count: many} # !
          rope: {in: hall} # !
        rules:
          - {when: chest is opne, do: noise 1} # !
        """)
    done = run("check", path)
    assert done.returncode == 1
    assert [int(x) for x in re.findall(r"yaml:(\d+):\d+: ", done.stdout)] == marked(path)
    first = json.loads(run("check", path, "--json").stdout.splitlines()[0])
    assert (first["line"], first["column"]) == (2, 10)


def test_a_small_word_is_not_taken_for_a_noun(write):
    path = write("""
        places: {hall: {text: The table at the back has not moved.}}
        things: {table: {in: hall}}
        """)
    assert not found(path)


def test_a_second_way_or_a_second_clue_is_no_problem(write):
    text = PLANTED["key behind its door"][0].replace("north: gate", "north: gate, up: vault")
    assert found(write(text)) == []
    text = PLANTED["clue on one roll"][0].replace(
        "}}\n", "}, diary: {in: hall, clue: murder}}\n", 1
    )
    assert found(write(text)) == []


@pytest.mark.parametrize("name", files.shipped())
def test_every_shipped_scenario_checks_clean(name):
    assert found(files.locate(name)) == []


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_new_scenario_checks_clean_and_passes(tmp_path, lang):
    folder = tmp_path / "мой подвал"
    assert run("new", folder, "--lang", lang).returncode == 0
    assert (run("check", folder).returncode, run("test", folder).returncode) == (0, 0)
    written = json.loads((folder / "schema.json").read_text("utf-8"))
    jsonschema.validate(yaml.safe_load((folder / "scenario.yaml").read_text("utf-8")), written)
    (folder / "scenario.yaml").write_text("mine")
    assert run("new", folder).returncode == 2
    assert (folder / "scenario.yaml").read_text() == "mine"


def test_the_schema_takes_shipped_files_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft7Validator(schema())
    names = ("yard", "first-crossing", "arena")
    paths = [x for name in names for x in (ROOT / "scenarios" / name).glob("*.yaml")]
    for path in [*paths, *(ROOT / "scenarios" / "wandering").glob("*.yaml")]:
        # Editors read YAML 1.2, where `on` is a word; PyYAML's safe loader takes it for true.
        text = re.sub(r"\bon: ", '"on": ', path.read_text("utf-8"))
        assert validator.is_valid(yaml.safe_load(text)), path
    assert not validator.is_valid({"places": {"hall": {"exists": {}}}})


def test_a_link_out_of_the_folder_is_refused(tmp_path, write):
    (folder := tmp_path / "mine").mkdir()
    (folder / "scenario.yaml").symlink_to(write("places: [hall]", "elsewhere.yaml"))
    assert "points outside" in run("check", folder).stdout


def test_maps_show_places_and_keep_names_as_text(write):
    path = write("""
        places:
          hall: {exits: {north: gate}}
          yard: {name: <b>Yard</b>}
        things: {gate: {in: hall, leads: yard}}
        """)
    assert "Hall: north (the gate) → <b>Yard</b>" in run("map", path).stdout
    assert "&lt;b&gt;Yard" in run("map", path, "--format", "svg").stdout
    assert run("map", "wandering", "--format", "svg").stdout.count("<polygon") == 91
