"""What the hero has just said, as one person hears it."""

from dataclasses import replace
from functools import cached_property

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Ask, Courtesy, Gist, Query, Tell
from sixrealms.world.message import Argument, Message, Named, say

VAGUE = "any-"  # opens the name of a kind of small talk that fits many lines


class Hearing:
    def __init__(self, table: Table, person: str, attempt: Attempt) -> None:
        self.table, self.world, self.person, self.attempt = table, table.world, person, attempt
        self.finder = Finder(table, attempt.gist.lang)
        self.known = acquaintance.of(table.world, person)
        self.queries = [act.query for act in attempt.acts if isinstance(act, Ask)]
        self.courtesies = [act.kind for act in attempt.acts if isinstance(act, Courtesy)]

    @cached_property
    def knower(self) -> Knower:
        return Knower(self.finder, self.person)

    @cached_property
    def gist(self) -> Gist:
        """Of the questions, if there are any; less the words that only call the listener."""
        gists = [query.gist for query in self.queries] or [self.attempt.gist]
        words = [x for each in gists for x in each.keywords]
        if len(words) < 2 and any(isinstance(act, Tell) for act in self.attempt.acts):
            words = [*self.attempt.gist.keywords]  # `I hear it was stolen. Who did it?`
        kept = tuple(x for x in words if not self.finder.find(x, [self.person], loosely=True))
        signs = frozenset[str]().union(*(each.signs for each in gists))
        signed = frozenset[str]().union(*(each.signed for each in gists))
        return replace(self.attempt.gist, signs=signs, keywords=kept, signed=signed)

    @property
    def chat(self) -> str:
        """The kind of small talk that it is. A question comes before a statement."""
        told = (act.claim.chat for act in self.attempt.acts if isinstance(act, Tell))
        kinds = [query.gist.chat for query in self.queries] or [*told]
        return min(filter(None, kinds), key=lambda kind: kind.startswith(VAGUE), default="")

    @property
    def is_small_talk(self) -> bool:
        """Of a kind that is particular enough to rule out a guess at anything else."""
        return bool(self.chat) and not self.chat.startswith(VAGUE)

    @property
    def query(self) -> Query | None:
        return replace(self.queries[-1], gist=self.gist) if self.queries else None

    def say(self, key: str, /, **args: Argument) -> bool:
        self.table.say(key, it=Named(self.person), **args)
        return True

    def speak(self, words: Message) -> bool:
        """`words` have no quotes or full stop of their own."""
        self.table.tell(say("talk.says", it=Named(self.person), words=words))
        return True
