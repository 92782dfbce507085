"""Playthroughs as bug reports, `--bless`, `--dev`, `--update` and `simulate`."""

import pytest
from conftest import run, run_json

from sixrealms import Game

HOUSE = """
places:
  hall: {exits: {north: study}}
  study: {exits: {south: hall, up: attic}}
  attic: {exits: {down: study}}
things:
  rope: {in: hall}
  chest: {in: study, is: [locked]}
  grey: {kind: wolf, in: attic}
  lame: {kind: wolf, in: attic, is: [hurt]}
rules:
  - {when: hero enters study, say: A clock strikes.}
"""


def play(path, saves, lines, *more):
    return run("play", path, "--saves", saves, "--save", "one", *more, lines=lines)


def test_an_exported_game_replays_with_its_questions_and_dev_commands(write, tmp_path):
    path, saves = write(HOUSE), tmp_path / "saves"
    lines = ["take rope", "drop it", "undo", "/go attic", "/dice 6 6 6", "look", "hit wolf", "2"]
    assert play(path, saves, lines, "--dev", "--seed", 5).returncode == 0
    exported = run("export", "one", "--saves", saves).stdout
    assert "> hit wolf\n> 2\n" in exported and "drop it" not in exported and "6 6 6" in exported
    assert run("test", write(exported, "report.play")).returncode == 0
    assert run("export", "two", "--saves", saves).returncode == 2


def test_dev_commands_show_and_set_and_need_the_flag(write):
    game = Game(write(HOUSE), dev=True)
    assert "locked" in game.step("/show chest").text
    game.step("/set chest is not locked")
    assert game.step("/show chest is locked").text == "(False.)"
    assert "Did you mean “attic”" in game.step("/go atic").text
    assert Game(write(HOUSE)).step("/go attic").turn == 0


def test_a_failure_shows_the_line_a_diff_and_the_verdict_and_can_be_blessed(write):
    script = "@scenario yard\r\n# Mine.\r\n@dice 6 6 6\r\n> steal the keys\r\nThe keys are ours\r\n"
    path = write("", "a.play")
    path.write_bytes(f"{script}@factor +2 dead to the world\r\n@event rolled success=true".encode())
    done = run("test", path)
    assert done.returncode == 1
    for piece in (
        "a.play:5",
        "> steal the keys",
        "- The keys are ours",
        "+ The keys are",
        "Pluses",
    ):
        assert piece in done.stdout
    assert run("test", path, "--bless").returncode == 0
    assert b"# Mine.\r\n" in path.read_bytes() and b"are ours" not in path.read_bytes()


@pytest.mark.parametrize("line", ["@factor -1 rain", "@event rolled success=false", "@turn 9"])
def test_blessing_never_changes_an_assertion(write, line):
    path = write(f"@scenario yard\n@dice 6 6 6\n> steal the keys\n{line}\n", "a.play")
    assert run("test", path, "--bless").returncode == 1


def test_unrelated_content_changes_no_reply(write):
    lines = ["north", "pick the lock", "break the chest", "up", "hit the hurt wolf", "again"]
    more = HOUSE.replace(
        "things:", "  cave: {}\nthings:\n  bat: {in: cave}\n  ogre: {kind: monster, in: cave}"
    )
    games = (
        Game(write(HOUSE), seed=3),
        Game(write(more + "  - {when: bat is dead, say: Oh.}"), seed=3),
    )
    assert [games[0].step(x).text for x in lines] == [games[1].step(x).text for x in lines]


def test_a_save_plays_its_own_copy_until_it_is_updated(write, tmp_path):
    path, saves = write(HOUSE), tmp_path / "saves"
    play(path, saves, ["take rope", "north"])
    edited = HOUSE.replace("rope: {in: hall}", "rope: {in: attic}\n  lantern: {in: study}")
    edited = edited.replace(", is: [locked]", "").replace("  grey: {kind: wolf, in: attic}\n", "")
    write(edited.replace("rules:\n", "rules:\n  - {when: hero has lantern, say: It is warm.}\n"))
    assert "lantern" not in play(path, saves, ["look"]).stdout
    told = play(path, saves, ["undo", "take lantern", "i"], "--update").stdout
    for piece in ("Added: lantern", "Removed: grey", "Changed: chest", "left them: rope"):
        assert piece in told
    assert "nothing to undo" in told and "It is warm." in told and "A clock strikes" not in told
    assert "a lantern and a rope" in play(path, saves, ["i"]).stdout


def test_an_update_that_cannot_be_made_leaves_the_save_alone(write, tmp_path):
    path, saves = write(HOUSE), tmp_path / "saves"
    play(path, saves, ["north"])
    before = play(path, saves, ["look"]).stdout
    for text, words in (("places: [hall]", "The hero is in “study”"), ("places: [", "YAML")):
        write(text)
        done = play(path, saves, [], "--update")
        assert done.returncode == 2 and words in done.stderr
    assert play(path, saves, ["look"]).stdout == before


def test_simulate_finds_each_ending_and_writes_it_down(write, tmp_path):
    path = write("""
        places: {hall: {exits: {north: gate}}, road: {}, cave: {}}
        things:
          gate: {in: hall, is: [locked], key: key, leads: road}
          chest: {in: hall, has: [key]}
          key: {}
          child: {in: hall}
        rules:
          - {when: hero enters road, do: end free}
          - {when: child is hostile|dead, do: end shame}
        endings: {free: {result: won}, shame: {result: lost}}
        """)
    [report] = run_json("simulate", path, "--runs", 3, "--write", tmp_path / "ways")
    assert (report["runs"], report["won"], report["unseen"]["places"]) == (3, 3, ["cave"])
    assert all(report["endings"].values()) and len(list((tmp_path / "ways").iterdir())) == 2
    assert run("test", tmp_path / "ways").returncode == 0


def test_a_planted_dead_end_is_reported_as_stuck(write):
    path = write("places: {hall: {exits: {down: pit}}, pit: {}}")
    done = run("simulate", path, "--runs", 2, "--seed", 7)
    assert done.returncode == 1
    assert "2 stuck" in done.stdout and "Seed 8: stuck at the pit" in done.stdout
