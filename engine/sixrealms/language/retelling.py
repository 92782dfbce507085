"""What a language needs in order to tell a player's deed back to them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from sixrealms.language.moves import Retold
from sixrealms.language.words import Word


class Retelling(Protocol):
    def verb_forms(self, key: str) -> tuple[str, ...]:
        """The dictionary forms by which a verb is matched; none if the word is no verb."""

    def is_adverb(self, key: str) -> bool: ...

    def opens_purpose(self, words: Sequence[Word], at: int, is_here: Callable[[str], bool]) -> bool:
        """By grammar alone, as the `to` of `to keep warm` does."""

    def only_accompanies(self, verb: Word) -> bool:
        """Whether it is in a form that tells more of the deed before, and starts no other."""

    def marks(self, words: Sequence[Word], verb: int | None) -> set[str]:
        """Endings that a sign may ask for."""

    def product(self, words: Sequence[Word]) -> str:
        """Of the words after a verb of making, the noun for what is made."""

    def retold(self, line: str, words: Sequence[Word], kept: Sequence[Word]) -> Retold:
        """Both runs start at the verb. `kept` is as much as is worth remembering."""


def rest_of(line: str, words: Sequence[Word], changed: Mapping[int, str]) -> str:
    """All after the first word, as typed, but for the words that are `changed`."""
    text, end = "", words[0].end
    # What follows a colon is quoted, so its `me` is still the speaker.
    quoted = next((at for at, word in enumerate(words) if word.key == ":"), len(words))
    for at, word in enumerate(words[1:], 1):
        typed = line[word.start : word.end]
        text += line[end : word.start] + (changed.get(at, typed) if at < quoted else typed)
        end = word.end
    return text.rstrip(" ,:—–-")
