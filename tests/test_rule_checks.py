"""What `check` can see in a rule without playing it."""

import pytest

from sixrealms.authoring.checking import check
from sixrealms.narration.voice import Voice

STAGE = """
places: {hall: {exits: {north: den}}, den: {}}
things: {bell: {in: hall}, door: {in: hall}, bob: {kind: person, in: hall}, ann: {kind: person}}
numbers: {rings: 0}
verbs: {toll: {like: use.ring, words: [toll]}}
"""


@pytest.fixture
def problems(write):
    return lambda text: [Voice("en").render(x) for x in check(write(STAGE + text))]


@pytest.mark.parametrize(
    ("first", "second", "shadowed"),
    [
        ("act is ring", "act is ring and target is bell", True),
        ("act is use", "target is bell and act is toll", True),
        ("act is ring and target is fixture", "act is ring and target is bell", True),
        ("act is ring or act is knock", "act is knock and rings > 1", True),
        ("act is ring and target is bell", "act is ring", False),
        ("act is toll", "act is ring", False),
        ("act is open and target is closed", "act is open and target is door", False),
        ("act is ring and chance 50%", "act is ring and chance 50%", False),
    ],
)
def test_a_shadowed_act(problems, first, second, shadowed):
    found = problems(f"acts:\n- {{when: {first}, say: A.}}\n- {{when: {second}, say: B.}}")
    assert ["never reached" in x for x in found] == [True] * shadowed


@pytest.mark.parametrize(
    ("when", "impossible"),
    [
        ("hero is in hall and hero is in den", True),
        ("here is hall and hero is in den", True),
        ("door is open and door is closed", True),
        ("bob is wet and not bob is wet", True),
        ("it is bob and it is ann", True),
        ("rings > 2 and rings < 3", True),
        ("bell.count = 1 and bell.count = 2", True),
        ("hero is in hall and bob is in den", False),
        ("hero is in hall or hero is in den", False),
        ("it is wet and not other is wet", False),
        ("rings > 2 and rings <= 3", False),
        ("bell is in hero and bell is in den", False),
    ],
)
def test_a_condition_that_cannot_be_true(problems, when, impossible):
    found = problems(f"rules: [{{when: {when}, say: A.}}]")
    assert ["can never fire" in x for x in found] == [True] * impossible


def test_an_act_cannot_be_two_acts(problems):
    assert "can't be both" in problems("acts: [{when: act is ring and act is sing}]")[0]
    assert problems("acts: [{when: act is ring and act is use and act is toll}]") == []


@pytest.mark.parametrize(
    ("knower", "rule", "missed"),
    [
        ("ann", "", True),
        ("bob", "", False),
        ("ann", "{when: turn = 3, do: move ann to den}", False),
    ],
)
def test_a_needed_topic_whose_knower_is_never_met(problems, knower, rule, missed):
    found = problems(f"""
topics: {{secret: {{knower: {knower}, say: S.}}}}
rules: [{{when: hero knows secret, do: end won}}, {rule}]
endings: {{won: {{result: won}}}}
""")
    assert ["never meets “ann”" in x for x in found] == [True] * missed


@pytest.mark.parametrize(
    ("text", "empty"),
    [
        ("topics: {alibi: {knower: bob, say: [{if: target is bob, en: A.}]}}", "target"),
        ("rules: [{when: act is ring, say: A.}]", "act"),
        ("rules: [{when: bob is wet, say: '{tool} drips.'}]", "tool"),
        ("rules: [{when: bob is wet, do: remove target}]", "target"),
        ("rules: [{when: bob is wet, cast: {target: bob}, say: '{target} drips.'}]", None),
        ("topics: {alibi: {knower: bob, say: [{if: it is bob, en: A.}]}}", None),
    ],
)
def test_a_role_that_is_never_filled(problems, text, empty):
    assert [f"“{empty}” is always empty" in x for x in problems(text)] == [True] * bool(empty)


def test_a_verb_that_will_not_work(write):
    text = "places: [hall]\nverbs: {own: {like: use.ring, words: [quit, sum up, score]}}"
    found = " ".join(Voice("en").render(x) for x in check(write(text)))
    assert "“quit” always stays" in found and "“sum up” will never" in found
    assert "score" not in found
