"""English as people write it at a table or on a forum."""

import pytest

from sixrealms.language.reader import read
from sixrealms.narration.records import reading

FORMS = [
    # Two verbs in a row, and wrappers that take a gerund.
    ("go fetch the ladle", "take", "ladle"),
    ("I'll go speak to the ferryman", "talk", "ferryman"),
    ("I spend an hour mending the net", "craft", "net"),
    ("Hesper moves to stab the eel", "attack", "eel"),
    # The object settles the sense.
    ("I leave a turnip on the sill", "put", "turnip"),
    ("I leave the mill", "go", "mill"),
    ("I get the porter to raise the bar", "persuade", "porter"),
    ("I do Ember Lash on the wight", "cast", "wight"),
    ("I make a medicine check on the drover", "heal", "drover"),
    ("I go with the drover", "go", "drover"),
    ("Hesper shoots Ivo a glance", "gesture", "Ivo"),
    # A subject that comes late, or far from its verb.
    ("At the landing Hesper unties the punt", "use", "punt"),
    ("Hesper, soaked to the skin, bars the shutters", "close", "shutters"),
    ("Hesper is cold and lights the stove", "use", "stove"),
    # What a lesser clause does may be the point.
    ("Hesper steps aside, hurling the jug at the wight", "throw", "jug"),
    ("Turning to the drover, Hesper asks about the ford", "talk", "drover"),
    ("I crouch, which is awkward, and then swing at the eel", "attack", "eel"),
    # Words outweigh a fidget, but not a deed.
    ('Hesper tugs her sleeve. "We are late."', "talk", None),
    ('Hesper unlocks the coffer. "There we are."', "open", "coffer"),
    ("Hesper edges toward the loft. Stealth +4", "sneak", "loft"),
    # Asking what is possible, and doing it.
    ("Can I reach the rafter?", "question", "rafter"),
    ("Can I have a look at the rafter?", "observe", "rafter"),
]


@pytest.mark.parametrize(("line", "intent", "target"), FORMS)
def test_forms(line, intent, target):
    record = reading(read(line))
    action = record["actions"][record["main"]]
    assert (action["intent"], action["target"]) == (intent, target)


@pytest.mark.parametrize(
    "line",
    [
        "I feel dizzy.",
        "I hear an owl.",
        "I take pride in that.",
        "I was about to kick it.",
        "We could sell the mule.",
        "I don't remember the tune.",
        "That is odd. I wrote it all down.",
    ],
)
def test_what_declares_nothing(line):
    assert not read(line).understood


def test_looking_to_see_is_no_condition():
    (action,) = read("check if the oven is hot").actions
    assert (action.intent, action.condition) == ("observe", None)


def test_a_blow_takes_its_weapon_from_a_lesser_clause():
    record = reading(read("Hesper charges the boar, swinging her cudgel"))
    assert [(x["target"], x["tool"]) for x in record["actions"]] == [("boar", "cudgel")]
