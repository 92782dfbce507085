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
    # Names that are near a verb, or not next to their own.
    ("Dree, Ivo and Hesper row to the weir", "go", "weir"),
    ("Hesper for her part bolts the gate", "close", "gate"),
    ("Hearing this Hesper runs out of the barn", "go", "barn"),
    ("Hesper atacks the eel", "attack", "eel"),
    ("Hesper's going to ring the bell", "use", "bell"),
    ("My character climbs the rick", "traverse", "rick"),
    # Roundabout beginnings.
    ("What I want to do is oil the hinge", "use", "hinge"),
    ("Would it be possible for me to borrow the ladle?", "take", "ladle"),
    ("I might as well sweep the loft", "use", "loft"),
    ("I'll start by sniffing the jug", "observe", "jug"),
    ("I'll back away from the eel", "flee", "eel"),
    # A posture or a state gives way to what is done.
    ("Hesper kneels to study the hoofprints", "observe", "hoofprints"),
    ("Hesper seems calm, watching the weir", "observe", "weir"),
    ("Hesper watches Ivo as he searches the loft", "observe", "Ivo"),
    ("I drop the sack and draw my cudgel", "equip", "cudgel"),
    ("I pick up the jug and examine it", "observe", "jug"),
    ('"Not today," offers the drover', "talk", None),
    # An idiom gives way to a plain object.
    ("take the bow", "take", "bow"),
    ("take a bow", "gesture", None),
    ("get room key", "take", "key"),
    ("I pull the sack off of his face", "use", "sack"),
    ("I drive back to the mill", "go", "mill"),
    ("I peek through the keyhole", "observe", "keyhole"),
    ("I dart across the yard", "go", "yard"),
    ("Hesper shoulders her way into the barn", "go", "barn"),
    ("I pour some of it on the stove", "put", "it"),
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
        "I usually ride the mule.",
        "I think she's hiding the ladle.",
        "I take six points of damage.",
        "I'll mend it later.",
        "It is odd that he ignores the mule.",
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


@pytest.mark.parametrize(
    "line",
    [
        "Hesper lunges, her spear darting at the eel",
        "Hesper hefts her spear and brings it down on the eel",
        "Her spear gleams as she stabs the eel",
        "Another spear at the eel",
    ],
)
def test_a_weapon_named_apart_from_its_blow_is_the_tool(line):
    record = reading(read(line))
    action = record["actions"][record["main"]]
    assert (action["intent"], action["target"], action["tool"]) == ("attack", "eel", "spear")


@pytest.mark.parametrize("line", ["Olan can be seen by the weir", "I would"])
def test_a_name_or_a_helper_verb_is_no_slip(line):
    assert not read(line).repairs
