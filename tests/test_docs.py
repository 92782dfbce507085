import re
import subprocess
import sys

import pytest
from conftest import ROOT, force, run

from sixrealms import Game
from sixrealms.terminal.cli import sixrealms

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def test_every_command_and_flag_is_documented():
    rows = (ROOT / "docs" / "playing.md").read_text("utf-8").splitlines()
    for name, command in sixrealms.commands.items():
        text = " ".join(row for row in rows if row.startswith(f"| `sixrealms {name}"))
        flags = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
        assert text and all(flag in text for flag in flags - {"--lang"}), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8", "replace"), re.M)
        assert not anchor or anchor in [each.lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize(("nth", "faces"), [(0, (2, 2, 3)), (1, (2, 3))])
def test_the_readmes_excerpt_is_real(yard, nth, faces):
    typed, shown = re.findall(r"```\n> (.*?)\n(.*?)```", PAGES[0].read_text("utf-8"), re.S)[nth]
    assert "38%" in yard.step("odds climb the wall").text
    force(yard, *faces)
    assert yard.step(typed).text.startswith(shown)


def test_the_readmes_excerpt_of_the_campaign_is_real():
    opening, typed, reply = re.split(r"…\n> (.*)\n", blocks("README.md", "text")[0])
    game = Game("six-realms", seed=1)
    assert " ".join(opening.split()) in game.opening.text
    assert " ".join(reply.split()) in game.step(typed).text


def test_the_example_scenario_can_be_won(write):
    cellar, *_, hero = blocks("docs/scenarios.md", "yaml")
    game = Game(write(cellar.replace("hero: {has: [knife]}\n", hero)), seed=1)
    force(game, 6, 6)
    assert game.step("steal the keys, unlock the hatch and go up").ended == "won"


def test_the_examples_of_containers_and_exits_play(write):
    _, containers, exits, *_ = blocks("docs/scenarios.md", "yaml")
    game = Game(write(f"hero: {{has: [keys]}}\nplaces: [cellar]\n{containers}"))
    game.step("unlock the tin, open it and take the stamp")
    assert game.holds("hero has stamp and tin is on desk")
    rest = "  stern: {}\n  bridge: {}\n  hold: {}\nthings: {badge: {}, hatch: {in: deck}}"
    game = Game(write(exits + rest))
    assert [game.step(x).text for x in ("west", "up")] == [
        "There is only sea that way.",
        "Crew only.",
    ]
    game.step("go astern")
    assert game.holds("hero is in stern")


def test_the_example_of_time_plays(write):
    game = Game(write(blocks("docs/time.md", "yaml")[0]))
    assert "The steward comes from the pantry." in game.step("wait for the steward").text
    assert game.step("rest for an hour").ended == "lost" and game.holds("time = 22:30")


def test_the_example_rules_work(write):
    stage = "places: [barn]\nthings: {farmer: {in: barn}, straw: {in: barn}, hearth: {in: barn}}\n"
    game = Game(write(stage + "".join(blocks("docs/rule-language.md", "yaml"))))
    assert "The farmer has seen the hearth go up." in game.opening.text
    for line in ("accuse the farmer", "denounce the farmer", "обвиняю крестьянина"):
        force(game, 20, 20)
        assert "The farmer goes white." in game.step(line).text


def test_the_example_playthrough_and_program_pass(write):
    text = (ROOT / "docs" / "playthroughs.md").read_text("utf-8")
    assert run("test", write(re.search(r"```\n(#.*?)```", text, re.S)[1], "a.play")).returncode == 0
    exec(blocks("docs/playthroughs.md", "python")[0])


def test_the_tutorial_can_be_followed(tmp_path):
    folder = tmp_path / "theft"
    assert run("new", folder).returncode == 0
    (folder / "escape.play").unlink()
    (folder / "scenario.yaml").write_text("".join(blocks("docs/tutorial.md", "yaml")), "utf-8")
    for line in blocks("docs/tutorial.md", "sh")[0].splitlines():
        command = [sys.executable, "-m", *line.split()]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout
    assert "1 passed" in done.stdout


def test_the_campaign_examples_play(write):
    story, country = blocks("docs/campaigns.md", "yaml")
    game = Game(write(story), seed=1)
    line = re.search("“(.*)”", game.step("goals").text)[1]
    assert "never did own up" in game.step(line).text
    game = Game(write(country), seed=1)
    assert "It creaks." in "".join(game.step("go to the mill").text for _ in range(2))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_has_a_merge_left_in_it(page):
    assert not re.search(r"^(<{7}|>{7}) ", page.read_text("utf-8"), re.MULTILINE)
