"""What a front end needs of `Game` to pick a campaign up again, and to answer its questions."""

import pytest

from sixrealms import Game


@pytest.mark.parametrize("name", [None, "open.sqlite"])
def test_a_snapshot_is_a_whole_save(tmp_path, name):
    with Game("yard", seed=1, save=name and tmp_path / name) as game:
        game.step("take the axe")
        (copy := tmp_path / "copy.sqlite").write_bytes(game.snapshot())
        with Game(save=copy) as resumed:
            assert resumed.step("climb the wall") == game.step("climb the wall")


def test_a_transcript_has_what_was_typed_told_and_noted(yard):
    replies = [yard.opening, yard.step("take the axe"), yard.step("quickly climb the wall")]
    yard.step("note mind the dog")
    entries = yard.transcript()
    assert [x.typed for x in entries] == ["", "take the axe", "quickly climb the wall"]
    assert ["\n".join(line.text for line in x.lines) for x in entries] == [x.text for x in replies]
    assert "minus" in [style for line in entries[-1].lines for style, _ in line.spans]
    assert entries[-1].notes == ("mind the dog",)
    assert yard.transcript(1) == entries[-1:]


def test_an_answer_is_previewed_as_the_line_that_it_answers_for(yard):
    yard.step("zorblify the door")
    before = yard.view()
    assert yard.preview("1") == yard.preview("break the door")
    assert yard.preview("no").ruling == "automatic"
    assert yard.preview("climb the wall").reading == "Climb the wall"
    assert yard.view() == before


def test_own_dice_are_previewed_as_their_roll():
    with Game("yard", seed=1, own_dice=True) as game:
        game.step("climb the wall")
        assert game.preview("3 4 5").reading == "Climb the wall"
        assert game.preview("9 9 9").ruling == "unclear"


@pytest.mark.parametrize(
    ("lang", "begun", "word"), [("en", "jou", "journal"), ("ru", "закладка", "закладка")]
)
def test_the_commands_that_keep_a_campaign_are_completed(lang, begun, word):
    assert word in [x.word for x in Game("yard", lang=lang).complete(begun)]


def test_no_reply_sends_the_player_to_a_shell_to_restart(yard):
    assert "sixrealms" not in yard.step("restart").text + yard.step("save").text


def test_a_grave_option_is_confirmed_with_a_yes_or_a_no(scene):
    more = """
    dilemmas:
      rope:
        say: He hangs by one hand.
        options:
          - {line: pull him up, do: hero is calm}
          - {line: let him drop, words: [abandon], grave: true, do: hero is wary}
    rules:
      - {when: hero has stone, do: start rope}
    """
    game = scene("stone: {kind: item, in: room}", more=more)
    game.step("take the stone")
    game.step("abandon him")
    question = game.view().question
    assert (question.sort, [x.label for x in question.choices]) == ("sure", ["yes", "no"])
    game.step(question.choices[0].line)
    assert game.holds("hero is wary")
