"""A biography's text, and what its readers share."""

from collections.abc import Sequence

from sixrealms.language.glossary import Found
from sixrealms.language.interface import language
from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.wordbook import Wordbook, book, exact
from sixrealms.language.words import language_of

_DENIAL_REACH = 4  # words


class Passage:
    def __init__(self, text: str, correcting: bool) -> None:
        """When `correcting`, the text answers what the game master has read."""
        self.text, self.lang, self.correcting = text, language_of(text), correcting
        self.syntax, self.small = language(self.lang).telling, exact(self.lang, "small")

    def book(self, name: str) -> Wordbook:
        return book(self.lang, name)

    def lists(self, key: str, name: str) -> bool:
        return key in exact(self.lang, name)

    def quote(self, clause: Clause, places: Sequence[int]) -> str:
        return self.text[clause.words[places[0]].start : clause.words[places[-1]].end]

    def find(self, clause: Clause, name: str) -> list[Found]:
        """Among the words that nothing has taken yet."""
        return self.book(name).every(clause.free)

    def is_denied(self, clause: Clause, at: int) -> bool:
        """`Without` denies only the very next word, and `never` all the rest of its clause."""
        if any(self.lists(key, "lasting_denials") for key in clause.keys[:at]):
            return True
        before = clause.keys[max(at - _DENIAL_REACH, 0) : at]
        before = [*(x for x in before[:-1] if not self.lists(x, "prepositions")), *before[-1:]]
        return bool(self.book("denials").first([clause.joint * (not at), *before]))

    def depends(self, clause: Clause) -> bool:
        """Whether it only hangs on another: `who…`, `because…`, «о чём…»."""
        if self.lists(clause.joint, "depending") or clause.joint == "(":
            return True
        keys = [key for key in clause.keys if not self.lists(key, "adverbs")]
        if clause.joint != "," or not keys:
            return False
        led = self.lists(keys[0], "prepositions")
        aside = (led or self.book("manners").has(keys[0])) and not clause.said and len(keys) < 4
        if aside and not self.syntax.tense(keys):  # `…, mostly for show`
            return True
        return self.syntax.is_participle(keys[0]) or any(
            self.lists(key, "hanging") for key in keys[: 1 + led]
        )

    def is_unreal(self, clause: Clause, at: int) -> bool:
        """What the hero only wants, pretends or is said to be."""
        return bool(self.book("unreal").first(clause.keys[:at]))

    def content(self, clause: Clause, places: range) -> list[int]:
        """From the first free word that means anything to the last."""
        free, denials = clause.free, self.book("denials")
        full = [
            n for n in places if free[n] and free[n] not in self.small and not denials.has(free[n])
        ]
        return [*range(full[0], full[-1] + 1)] if full else []
