"""Hearing a place's whole name, which may be made of words that mean something else."""

from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.moves import Declaration, Phrase, Role
from sixrealms.language.reader import read
from sixrealms.language.words import plain_words

_STAND_IN = {"en": "town", "ru": "городу"}


def as_destination(line: Declaration, finder: Finder) -> Declaration:
    """`Go to Inside Out` is read with a plain noun in the name's place."""
    words = plain_words(line.text) if finder.table.content.story.atlas else []
    for start in range(1, len(words)):
        name = " ".join(words[start:])
        if finder.landmark_called(name):
            plain = read(" ".join([*words[:start], _STAND_IN[line.lang]]))
            if len(plain.actions) == 1 and plain.actions[0].intent == "go":
                target = Phrase(name, name, role=Role.TARGET, preposition="to")
                return replace(
                    plain, text=line.text, actions=(replace(plain.actions[0], phrases=(target,)),)
                )
    return line
