"""What a front end sees of a game."""

import dataclasses
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import surface
from conftest import ROOT, events

import sixrealms
from sixrealms import Creation, Game, GameError
from sixrealms.data import GRAMMAR, read_table
from sixrealms.gm.land import charts
from sixrealms.playthrough import runner
from sixrealms.session.commands import COMMANDS

MANUAL = (ROOT / "docs" / "api.md").read_text("utf-8")
GAMES = pytest.mark.parametrize(
    ("scenario", "lang", "rules"),
    [("yard", "en", "path"), ("arena", "ru", "zodiac"), ("wandering", "ru", "path")],
)
LINES = ["summon a bandit", "climb the wall", "attack the bandit", "roll 3d6", "north", "wait"]
STONES = """
red: {kind: stone, name: {en: red stone, ru: красный камень}, in: room}
blue: {kind: stone, name: {en: blue stone, ru: синий камень}, in: room}
"""


def as_json(record):
    return json.dumps(dataclasses.asdict(record), ensure_ascii=False)


def text_of(lines):
    return "\n".join(line.text for line in lines if not line.drawn)


def test_every_public_name_is_in_the_manual():
    for name in sixrealms.__all__:
        found = getattr(sixrealms, name)
        members = [x for x in vars(found) if x[0] != "_"] if found in (Game, Creation) else []
        if dataclasses.is_dataclass(found):
            members = [field.name for field in dataclasses.fields(found)]
        assert [x for x in (name, *members) if not re.search(rf"[`.]{x}\b", MANUAL)] == []


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^```python\n(.*?)^```", MANUAL, re.M | re.S)
    assert len(examples) > 3
    exec("\n".join(examples), {})


def test_every_command_that_can_be_typed_has_an_entry():
    of_stories = read_table(GRAMMAR / "en" / "story.yaml")
    assert {*surface.typed_commands().values(), *of_stories} == COMMANDS.keys() - {"none"}


def test_a_reply_has_its_text_in_styled_lines_and_signals_quit_and_restart(yard):
    reply = yard.step("climb the wall")
    assert (text_of(reply.lines), reply.lines[0].spans[0][0]) == (reply.text, "act")
    assert json.loads(as_json(reply))["lines"][0]["indent"] == 2
    replies = map(yard.step, ("look", "выход", "restart"))
    assert [(x.quit, x.restart) for x in replies] == [(False, False), (True, False), (False, True)]


@GAMES
def test_a_view_agrees_with_the_commands_and_looking_changes_nothing(scenario, lang, rules):
    game, blind = (Game(scenario, seed=1, lang=lang, rules=rules) for _ in range(2))
    for line in LINES:
        view = game.view()
        assert hash(view) == hash(game.view()) and as_json(view) and as_json(game.preview(line))
        assert game.complete(line[:2]) == blind.complete(line[:2])
        assert [view.place.lines, view.sheet, view.map.lines] == [
            blind.step(command).lines for command in ("look", "sheet", "map")
        ]
        told = blind.step("goals").text.splitlines() if not view.ended else []
        assert [*view.goals, *(hint.text for hint in view.hints)] == told
        assert game.step(line) == blind.step(line)


def test_a_view_follows_things_into_the_pack(yard):
    before = yard.view()
    yard.step("take the axe")
    after = yard.view()
    assert [x.name for x in before.things if x not in after.things] == ["axe"]
    assert [(x.id, x.holder) for x in after.pack if x not in before.pack] == [("axe", "hero")]
    assert (after.turn, after.hero, after.health) == (1, "Corvin", after.full_health)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_secrets_stay_out_of_a_view_and_of_completions(write, lang):
    text = """
    places:
      hall: {exits: {north: hatch, down: crypt}}
      vault: {}
      crypt: {is: [concealed]}
    things:
      hatch: {kind: door, in: hall, leads: vault, is: [closed]}
      chest: {in: hall, is: [closed]}
      ruby: {kind: stone, name: ruby, in: chest}
      lurker: {kind: person, name: lurker, in: hall, is: [concealed]}
      clerk: {kind: person, in: hall, secret: {is: [drunk]}}
    """
    game = Game(write(text), lang=lang)
    game.step("take it")
    shown = as_json(game.view()) + repr(game.complete(""))
    assert re.findall("vault|crypt|ruby|lurker|down", as_json(game.view())) == []
    assert re.findall("vault|crypt|ruby|lurker", shown) == []
    assert next(x for x in game.view().things if x.id == "clerk").traits == ()
    game.step("open the chest")
    assert "ruby" in [x.id for x in game.view().things]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_lines_of_exits_and_hints_can_be_typed(lang):
    game = Game("wandering", seed=1, lang=lang)
    game.step(game.view().exits[0].line)
    view, arrivals = game.view(), set()
    for way in view.exits:
        trial = game.copy()
        trial.step(way.line)
        arrivals.add(trial.view().place.id)
    assert len(arrivals - {view.place.id}) == len(view.exits) > 1
    lines = [line for hint in view.hints for line in hint.lines]
    assert lines and all(game.preview(x).ruling != "unclear" for x in lines)


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_fight_has_a_battlefield_that_matches_its_drawing(rules):
    game = Game("arena", seed=1, rules=rules)
    game.step("summon a bandit")
    view = game.view()
    (foe,) = (thing for thing in view.things if thing.hostile)
    rows = [line.text.split() for line in view.map.lines if line.drawn]
    signs = {piece.id: rows[piece.y][piece.x] for piece in view.map.battlefield.pieces}
    assert (signs["hero"], signs[foe.id], view.map.country) == ("@", "A", None)


def test_the_country_has_only_what_is_charted():
    game = Game("wandering", seed=1)
    country = game.view().map.country
    home = next(x for x in country.hexes if (x.q, x.r) == country.here)
    assert (len(country.hexes), home.landmark) == (7, game.view().place.name)
    charts.reveal(game._campaign.table)
    assert len(game.view().map.country.hexes) == 91


@pytest.mark.parametrize(
    ("lang", "line", "sort", "label"),
    [
        ("en", "take the stone", "which", "blue"),
        ("ru", "взять камень", "which", "синий"),
        ("en", "take it", "what", "blue"),
        ("ru", "возьми его", "what", "синий"),
    ],
)
def test_a_choice_of_things_picks_the_one_that_it_names(scene, lang, line, sort, label):
    game = scene(STONES, lang=lang)
    game.step(line)
    question = game.view().question
    (choice,) = (each for each in question.choices if label in each.label)
    game.step(choice.line)
    assert (question.sort, game.holds("hero has blue"), game.view().question) == (sort, True, None)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(
    ("line", "sort", "turns"),
    [("zorblify the dog", "verb", [1, 1, 1, 1]), ("climb the wall with my ladder", "sure", [1, 0])],
)
def test_every_choice_of_a_verb_or_a_yes_or_no_settles_the_question(lang, line, sort, turns):
    game = Game("yard", seed=1, lang=lang)
    game.step(line)
    question = game.view().question
    trials = [game.copy() for _ in question.choices]
    replies = [trial.step(x.line) for trial, x in zip(trials, question.choices, strict=True)]
    assert (question.sort, [reply.turn for reply in replies]) == (sort, turns)
    assert not any(trial.view().question for trial in trials)


def test_a_question_about_dice_says_which_to_roll():
    game = Game("yard", seed=1, own_dice=True)
    game.step("climb the wall")
    count, sides = game.view().question.dice
    (rolled,) = events(game.step(f"{sides} " * count), "rolled")
    assert rolled["faces"] == [6, 6, 6]


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_preview_is_the_verdict_that_the_line_then_gets(rules):
    game, line = Game("yard", seed=1, rules=rules), "quickly climb the wall"
    preview = game.preview(line)
    assert game.why() == ()
    assert preview.lines == game.step(f"odds {line}").lines
    (judged,) = events(game.step(line), "judged")
    assert (preview.chance, preview.reading) == (judged["chance"], judged["act"])
    assert [x.reason for x in preview.factors] == [x["reason"] for x in judged["factors"]]
    assert game.why() == game.step("why").lines != ()
    assert game.preview("again") == game.preview(line)


def test_a_preview_tells_commands_and_nonsense_from_deeds(yard):
    previews = [yard.preview(x) for x in ("undo", "", "xyzzy", "open the door", "take the axe")]
    assert [(x.ruling, x.command, x.percent) for x in previews] == [
        ("command", "undo", 0),
        ("command", "none", 0),
        ("unclear", None, 0),
        ("impossible", None, 0),
        ("automatic", None, 100),
    ]
    yard.apply("move hero to road")
    assert yard.preview("wait").reason == yard.step("wait").text


def test_the_last_word_is_completed_and_a_verb_only_at_the_start(yard):
    assert [(x.word, x.start) for x in yard.complete("take the BRA")] == [("brazier", 9)]
    assert "climb" in [x.word for x in yard.complete(" cl")]
    assert [x.word for x in yard.complete("ask cl")] == ["clerk"]
    assert [x.word for x in Game("yard", lang="ru").complete("взять топ")] == ["топор"]


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_hero_is_made_in_steps_and_only_then_is_there_a_file(tmp_path, rules, lang):
    save, answers = tmp_path / "s", iter(["Kestrel", "?", "f"])
    creation = Creation("yard", seed=1, lang=lang, rules=rules, save=save)
    with pytest.raises(GameError, match="until the hero is made"):
        creation.game.view()
    for _ in range(40):
        if creation.question:
            assert not save.exists()
            cliche = "Burglar" if rules == "path" and "?" in creation.question[-1].text else ""
            creation.answer(next(answers, cliche))
    with creation.game as game:
        assert (game.view().hero, game.path) == ("Kestrel", save)
    with pytest.raises(GameError, match="No question"):
        creation.answer("")
    again = Creation(save=save)
    with again.game as resumed:
        assert (again.question, resumed.opening.state) == ((), game.opening.state)


@GAMES
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(tmp_path, scenario, lang, rules):
    with Game(scenario, seed=1, lang=lang, rules=rules, save=tmp_path / "s") as game:
        for line in (*LINES, "checkpoint here", "note a note", "wait", "take it"):
            game.step(line)
        game.force_dice(1, 2, 3)
        files = {file: file.read_bytes() for file in tmp_path.iterdir()}
        future = ["why", *LINES, "undo", "notes", "journal", "rewind here", "undo", *LINES]
        with game.copy() as copy:
            assert (copy.view(), copy.path) == (game.view(), None)
            replies = [copy.step(line) for line in future]
        assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files
        assert [game.step(line) for line in future] == replies


def test_a_game_passes_from_thread_to_thread(tmp_path):
    def elsewhere(call, *arguments, **named):
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(call, *arguments, **named).result()

    game, twin = elsewhere(Game, "yard", seed=1, save=tmp_path / "s"), Game("yard", seed=1)
    for number, line in enumerate([*LINES, "undo", "взять топор", "checkpoint"]):
        assert (elsewhere(game.step, line) if number % 2 else game.step(line)) == twin.step(line)
    assert elsewhere(game.copy).view() == twin.view()
    game.close()
    with Game(save=tmp_path / "s") as resumed:
        assert resumed.view() == twin.view()


def test_threads_that_call_at_once_take_turns(yard):
    def play(game):
        return [game.step(line) for line in LINES]

    wanted, line = play(yard.copy()), "take the axe and break the door with it"
    with ThreadPoolExecutor(4) as threads:
        copies = [yard.copy() for _ in range(3)]
        previews = [threads.submit(lambda: [yard.preview(line) for _ in range(20)])]
        assert list(threads.map(play, [yard, *copies])) == [wanted] * 4
        assert len(previews[0].result()) == 20


def test_dice_are_forced_until_they_are_used(yard):
    yard.force_dice(6, 5)
    yard.force_all_dice(4)
    assert events(yard.step("climb the wall"), "rolled")[0]["faces"] == [6, 5, 4]
    assert yard.forced_dice == ()


def test_effects_are_a_turn_that_can_be_undone_and_replayed(yard, write):
    reply = yard.apply("move axe to hero")
    assert (reply.turn, yard.holds("hero has axe")) == (1, True)
    assert runner.run(write(yard.playthrough(), "a.play")) is None
    assert (yard.step("undo").state, yard.history()) == (yard.opening.state, ())


@pytest.mark.parametrize(
    ("method", "argument"),
    [
        ("holds", "hero has has"),
        ("holds", ""),
        ("apply", "move unicorn to hero"),
        ("apply", ""),
        ("force_dice", "six"),
        ("force_all_dice", -1),
        ("journal", "pdf"),
    ],
)
def test_a_bad_argument_is_a_plain_error_and_changes_nothing(yard, method, argument):
    with pytest.raises(GameError) as raised:
        getattr(yard, method)(argument)
    assert raised.value.explain("ru") != raised.value.explain("en")
    assert yard.step("look").state == yard.opening.state


def test_front_ends_stay_in_front_of_the_screen():
    """Ruff's SLF rule keeps them from private members. This keeps them from the other ways in."""
    engine = ROOT / "engine" / "sixrealms"
    repl = ("playing", "prompt", "forecasts", "mishaps", "screen", "spoken", "choosing")
    files = [*(f"terminal/{x}.py" for x in repl), "playthrough/runner.py", "playthrough/bots.py"]
    ways_in = r"behind_the_screen|sixrealms\.(?:gm|rules|session\.(?:campaign|sitting))|\.table\b"
    found = {file: re.findall(ways_in, (engine / file).read_text("utf-8")) for file in files}
    assert found == {file: [] for file in files}
