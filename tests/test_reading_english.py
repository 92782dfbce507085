"""English as people write it at a table or on a forum."""

import pytest

from sixrealms.language.doubting import UNSURE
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


def _main(line):
    record = reading(read(line))
    action = record["actions"][record["main"]]
    return action["intent"], action["target"]


@pytest.mark.parametrize(
    ("line", "intent", "target"),
    [
        # Who acts, and on whom, settles the sense.
        ("I push the drover", "grapple", "drover"),
        ("I pick her up", "assist", "her"),
        ("Hesper cuts toward the weir", "go", "weir"),
        ("Hesper raises her cudgel", "equip", "cudgel"),
        ("Hesper returns the grin", "gesture", "grin"),
        ("I whip around", "gesture", None),
        ("I point my knife at the drover", "intimidate", "drover"),
        ("I put a bolt in his thigh", "attack", "thigh"),
        ("I try to look harmless", "deceive", "harmless"),
        ("I want to see if I remember the tune", "recall", "tune"),
        ('Hesper fires back, "Row it yourself."', "talk", None),
        # An idiom's words must be its own.
        ("get the nail out of the plank with my dagger", "take", "nail"),
        ("I get him to calm down", "persuade", "him"),
        # Counts, plurals and slips don't hide a noun or make a verb.
        ("I knock on the shutter three times", "use", "shutter"),
        ("I back up and fire two bolts at the eel", "attack", "eel"),
        ("search the loft for nets and supplies", "search", "loft"),
        ("Hesper studies it's markings", "observe", "markings"),
        ("I watch the drover walk away", "observe", "drover"),
        ("Hesper takes aim, waiting for the boar, and shoots", "attack", "boar"),
        # A description after a comma is neither an object nor a deed.
        ("Hesper keeps eating, the spoon heavy in her hand", "consume", None),
        ("Hesper leaves the barn, flushed with shame", "go", "barn"),
        # A remark doesn't swallow the act after it, and another's act is not the hero's.
        ("I see a lamp and walk toward the mill", "go", "mill"),
        ("it's stuck, pry the hatch", "force", "hatch"),
        ("Before he can answer, I bar the gate", "close", "gate"),
        ("I bar the gate before he can shoot", "close", "gate"),
        ("Knowing it was late he untied the punt", "use", "punt"),
    ],
)
def test_the_main_deed(line, intent, target):
    assert _main(line) == (intent, target)


def test_what_another_holds_is_not_the_heros_tool():
    assert reading(read("I look at the man holding the ladle"))["actions"][0]["tool"] is None


def test_doubt_grows_with_each_sign():
    lines = ("I take the ladle", "It is late. take the ladle", "It is late. take the result")
    sure, some, more = (read(line).actions[0].doubt for line in lines)
    assert 0 == sure < some < more


def test_parse_declines_a_verb_lost_in_table_talk():
    line = read(
        "That was a long session and the forum is slow. It was my fault. Just fix the page there."
    )
    assert line.actions[line.main].doubt >= UNSURE
    assert not reading(line)["understood"]


@pytest.mark.parametrize(
    "line",
    [
        "I burnish the kettle",
        "read the description",
        "I don't trust him. I'll kill you!",
        "It is dark. It is cold. take the ladle",
        "She's hurt. We carry her to the mill.",
        "It is dark in here and I don't like the smell of it at all. I open the shutters.",
    ],
)
def test_a_plain_declaration_is_never_declined(line):
    assert reading(read(line))["understood"]


def main_action(line):
    record = reading(read(line))
    assert record["understood"]
    return record["actions"][record["main"]]


@pytest.mark.parametrize(
    ("line", "intent", "target"),
    [
        # Whatever stands before the verb.
        ("I honestly think I want to oil the hinge", "use", "hinge"),
        ("To see the weir better, I climb the rick", "traverse", "rick"),
        ("Having heard that, I bar the shutters", "close", "shutters"),
        ("With nothing else to do, I mend the net", "craft", "net"),
        ("As softly as I can, I unlock the coffer", "open", "coffer"),
        ("Before it rains I mend the thatch", "craft", "thatch"),
        ("We're all going to row to the weir", "go", "weir"),
        ("And Hesper's just going to ring the bell", "use", "bell"),
        ("Do I have time to bolt the gate?", "close", "gate"),
        ("I work up the courage to ring the bell", "use", "bell"),
        ("I can mend the net", "craft", "net"),
        ("I'm going to hide back in the loft", "sneak", "loft"),
        # Where a noun phrase ends.
        ("I ring the bell right now", "use", "bell"),
        ("I ring the bell tonight", "use", "bell"),
        ("ring the bell thanks", "use", "bell"),
        ("I study the bone carving", "observe", "carving"),
        ("I inspect the outside stair", "observe", "stair"),
        ("I examine the dry well", "observe", "well"),
        ("I walk to the village square", "go", "square"),
        ("I greet the short and bald drover", "talk", "drover"),
        ("I shoot the last one standing", "attack", "one"),
        ("I creep past the byre real quiet", "sneak", "byre"),
        ("I follow Dr. Dravik", "go", "Dravik"),
        # The object, or what follows it, settles the sense.
        ("I cast Rain of Stone on the wight", "cast", "wight"),
        ("I Hail of Embers the wight", "cast", "wight"),
        ("Hesper returns the ladle to the shelf", "put", "ladle"),
        ("I drag the wounded drover into the byre", "assist", "drover"),
        ("I go for a stab at the eel", "attack", "eel"),
        ("I look at the sacks behind the cart", "observe", "sacks"),
        ("I punch the drover at the gate", "attack", "drover"),
        ("Hesper continues her march to the weir", "go", "weir"),
        ("I tell the drover the ford is safe, which is a lie", "deceive", "drover"),
        ("I explain the riddle to the drover", "talk", "drover"),
        ("I kick the stuffing out of the eel", "attack", "eel"),
        ("I yawn and turn in", "rest", None),
        ("go to town", "go", "town"),
        ("gloves on", "equip", "gloves"),
        # Targets from elsewhere in the line.
        ("I walk to the dresser and search", "search", "dresser"),
        ('Hesper sighs. "Hold still, Dravik."', "talk", "Dravik"),
        # Which deed is the point.
        ("I take the ladle before he hits someone", "take", "ladle"),
        ("I run to the weir. Is that okay?", "go", "weir"),
        ("He can cast later. I'll search the loft.", "search", "loft"),
        # Slips in small words.
        ("crawl undr the cart", "traverse", "cart"),
        ("lookat the weir", "observe", "weir"),
    ],
)
def test_what_surrounds_a_deed_leaves_it_whole(line, intent, target):
    action = main_action(line)
    assert (action["intent"], action["target"]) == (intent, target)


@pytest.mark.parametrize(
    ("line", "intent", "target", "tool"),
    [
        ("I hold my candle to the thatch", "force", "thatch", "candle"),
        ("I work the chisel under the slab", "force", "slab", "chisel"),
        ("I press my dagger against his neck", "intimidate", "neck", "dagger"),
        ("I use my spear on the drover", "attack", "drover", "spear"),
        ("I take my hatchet to the gate", "force", "gate", "hatchet"),
        ("I tear off a sleeve to bandage the drover", "heal", "drover", "sleeve"),
        ("I stab the man holding the lamp with my spear", "attack", "man", "spear"),
        ("I draw my knife and threaten the drover", "intimidate", "drover", "knife"),
    ],
)
def test_a_tool_need_not_follow_with(line, intent, target, tool):
    action = main_action(line)
    assert (action["intent"], action["target"], action["tool"]) == (intent, target, tool)


@pytest.mark.parametrize(
    "line",
    [
        "I need to feed the cat irl",
        "I can mend nets",
        "I'm running low on turnips",
        "I deal 7 damage",
    ],
)
def test_talk_about_the_player_or_the_hero_declares_nothing(line):
    assert not reading(read(line))["understood"]
