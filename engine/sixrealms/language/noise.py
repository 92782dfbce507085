"""Telling a line of gibberish from one with slips in it."""

from collections.abc import Sequence
from itertools import islice

from sixrealms.language.forms import is_real
from sixrealms.language.words import Sentence

MOST_STRANGE = 60  # words of a line, outside quotes, that are in no dictionary


def is_noise(sentences: Sequence[Sentence]) -> bool:
    """Trying to mend each of hundreds of non-words would take a second."""
    keys = [x.key for sentence in sentences for x in sentence.words if x.key.isalpha()]
    strange = (key for key in keys if len(key) > 2 and not is_real(key))
    return len(keys) > MOST_STRANGE and any(islice(strange, MOST_STRANGE, None))
