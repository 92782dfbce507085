"""Families of intents, by what they need of the scene."""

from sixrealms.language.tagger import SPEAKING

AT_CREATURES = (*SPEAKING, "attack", "grapple", "heal")
AT_FOES = ("attack", "grapple", "cast", "throw")
MOVING = ("go", "flee", "sneak", "traverse")
TALKING = (*SPEAKING, "recall", "perform", "cast")
# These make sense whatever they name: a song, a spell, a hope.
NEED_NO_THING = ("perform", "gesture", "cast", "rest", "recall", "flee", "defend", "craft")
# Beside a main deed, these only prepare or add colour.
PREPARING = ("go", "take", "equip", "gesture", "observe", "rest", "recall", "unknown")
