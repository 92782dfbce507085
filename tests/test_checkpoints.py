import tempfile
from pathlib import Path

import pytest
from conftest import force
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from sixrealms import Game
from sixrealms.rules import systems
from sixrealms.session import updating

LINES = [
    *("take axe", "feed the dog", "pick the lock", "light straw", "drop it", "wait", "again"),
    *("attack the guard", "бью стражника", "лезу на стену", "snarfle the wall", "1", "take", "yes"),
    *("is there a stone here?", "odds hit it", "note beware", "journal guard"),
]


class Evenings(RuleBasedStateMachine):
    """One game never stops. The other is quit and resumed, and must not be told from it."""

    def __init__(self, rules):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "game.sqlite"
        self.steady = Game("yard", seed=2**64 - 1, rules=rules)
        self.stopping = Game("yard", seed=2**64 - 1, rules=rules, save=self.path)
        self.states, self.marks = [self.steady.opening.state], {}

    def both(self, line):
        reply = self.steady.step(line)
        assert self.stopping.step(line) == reply
        return reply

    def stands(self, reply):
        assert (reply.turn, reply.state) == (len(self.states) - 1, self.states[-1])

    @rule(lines=st.lists(st.sampled_from(LINES), min_size=1, max_size=3))
    def declare(self, lines):
        for reply in map(self.both, lines):
            self.states += [reply.state] * (reply.turn == len(self.states))
            self.stands(reply)

    @rule()
    def undo(self):
        self.states = self.states[:-1] or self.states
        self.stands(self.both("undo"))

    @rule()
    def quit_and_resume(self):
        self.stopping.step("quit")
        self.stopping.close()
        self.stopping = Game(save=self.path)
        self.stands(self.stopping.opening)

    @rule()
    def checkpoint(self):
        self.both(f"checkpoint mark {len(self.marks)}")
        self.marks[f"mark {len(self.marks)}"] = list(self.states)

    @precondition(lambda self: self.marks)
    @rule(data=st.data())
    def rewind(self, data):
        name = data.draw(st.sampled_from(list(self.marks)))
        self.states = list(self.marks[name])
        self.stands(self.both(f"rewind {name}"))

    def teardown(self):
        self.steady.close()
        self.stopping.close()
        self.folder.cleanup()


@pytest.mark.parametrize("rules", systems.SYSTEMS)
def test_any_mix_of_play_undo_checkpoints_and_restarts_is_one_game(rules):
    quick = settings(max_examples=20, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Evenings(rules), settings=quick)


def test_a_rewind_keeps_what_it_leaves_and_names_are_only_names(yard):
    early = yard.step("take axe")
    for name in ("Пещера", "../a/b", "x'; DROP TABLE turns--"):
        assert "turn 1" in yard.step(f"закладка {name}").text
    assert "already" in yard.step("checkpoint ПЕЩЕРА").text
    late = yard.step("feed the dog")
    back = yard.step("к закладке пещера")
    assert (back.state, "“rewind turn 2”" in back.text) == (early.state, True)
    assert "You put down the axe" in yard.step("drop it").text
    assert yard.step("rewind turn 2").state == late.state
    assert "turn 2-2: turn 2" in yard.step("checkpoints").text
    assert "../a/b: turn 1" in yard.step("rewind nowhere").text


def test_undo_goes_back_past_death_and_a_restart(write, tmp_path):
    text = """
        places: [room]
        things: {ogre: {kind: monster, in: room, rank: boss, is: [hostile]}}
        rules: [{when: hero is beaten, do: end dead}]
        endings: {dead: {result: lost}}
    """
    with Game(write(text), seed=0, save=tmp_path / "s") as game:
        replies = [game.opening]
        while not replies[-1].ended and len(replies) < 60:
            force(game, 1, 1, 1)
            replies.append(game.step("punch the monster"))
    with Game(save=tmp_path / "s") as game:
        assert game.opening.ended == "lost"
        undone = game.step("undo")
        assert (undone.ended, undone.state) == (None, replies[-2].state)
        assert game.step("wait").turn == replies[-1].turn


def test_a_strict_game_has_no_checkpoints():
    with Game("yard", strict=True) as game:
        assert "strict game" in game.step("checkpoint here").text


def test_a_checkpoint_from_before_an_update_is_refused(write, tmp_path):
    with Game(write("places: [room]"), save=tmp_path / "s") as game:
        game.step("checkpoint old")
        game.step("wait")
    updating.update(tmp_path / "s", write("places: [room]\nthings: {stone: {in: room}}"))
    with Game(save=tmp_path / "s") as game:
        reply = game.step("rewind old")
    assert ("updated since" in reply.text, reply.turn) == (True, 1)
