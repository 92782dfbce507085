"""What the game master needs to know of each aim before its act rules are tried."""

from collections.abc import Mapping

# An idea with no sign of an aim works on someone, readies a thing, changes one, or is colour.
SWAY, READY, ALTER, COLOUR = "sway", "ready", "alter", "colour"
UNDO, PEER = "undo", "peer"  # taking a fact back; looking at one, or at a part of someone

CONTESTS = ("arm-wrestle", "outdrink", "gamble", "outrun", "outwit")
# Done to a creature. If the words name none, the likeliest is taken.
AT_SOMEONE = (
    *CONTESTS, "dazzle", "tangle", "dose", "sham", "spook", "divert", "goad", "harm", "amuse",
    "oblige", "bait", "feat", "chore", SWAY,
)  # fmt: skip
# Done to a creature only if the words name one.
MAYBE_AT_SOMEONE = ("spy", "probe", "rouse", "first-aid", "stop-senses", COLOUR)
AT_A_VICTIM = ("dazzle", "tangle", "dose", "harm")
UNKIND = ("dazzle", "tangle", "sham", "spook", "divert", "goad", "harm", "bait", "dose", SWAY)
# The first noun of these is what gets made, and so needn't be here.
MAKING = ("fashion", "piece", "inscribe", "waymark", "signal", "kindle", "catch")
# After a stock act, these add nothing to what it has shown.
NO_SEQUEL = (
    "spy", "fetch", "harm", "breach", "kindle", "fashion", "piece", "first-aid", "catch", "quench",
    "ignite", "unbind",
)  # fmt: skip

# Stock acts that already do what the aim asks.
SERVED_BY: Mapping[str, tuple[str, ...]] = {
    "barrier": ("bar", "lock", "shut", "lift"),
    "dazzle": ("toss", "spell"),
    "divert": ("distract", "feint"),
    "first-aid": ("treat",),
    "pad": ("block", "wear"),
    "ward": ("pray",),
    "honour": ("pray",),
    "feat": ("dodge", "climb"),
    "goad": ("taunt",),
    "harm": ("attack", "grapple"),
    "breach": ("open", "pry"),
    "kindle": ("make", "burn"),
    "fashion": ("make",),
    "fetch": ("get", "pilfer"),
    "snare": ("trap",),
    "spook": ("intimidate",),
    "tangle": ("trip", "toss"),
    "catch": ("forage",),
    "footing": ("traverse", "toss"),
    "leverage": ("lift", "pry"),
    "fasten": ("tie", "bind"),
    "inscribe": ("read",),
    "blend": ("sneak",),
    "hush": ("sneak", "oil"),
    "guise": ("disguise",),
    "rouse": ("wake",),
    "quench": ("douse", "wet", "cover"),
    "ignite": ("burn", "light"),
    "unbind": ("free", "untie"),
}
# The nearest stock act. An author's rule for that, or a challenge's step, holds for the idea too.
AKIN: Mapping[str, str] = {
    **dict.fromkeys(("dazzle", "tangle"), "grapple.trip"),
    **dict.fromkeys(("divert", "bait", "decoy"), "deceive.distract"),
    **dict.fromkeys(("amuse", "feat"), "perform.play"),
    "oblige": "persuade.charm",
    "sham": "deceive.pretend",
    "spook": "intimidate.scare",
    "guise": "sneak.disguise",
    "weaken": "force.break",
    "piece": "force.cut",
    "fetch": "take.get",
    "probe": "search.rummage",
    "spy": "observe.watch",
    "barrier": "force.lift",
    "snare": "force.topple",
}
# These are less than their nearest act, so of an author's rules only a refusal holds for them.
ONLY_REFUSED = ("dazzle", "tangle", "weaken", "piece", "barrier", "snare", "decoy", "spy")
