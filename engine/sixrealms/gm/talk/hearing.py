"""What the hero has just said, as one person hears it."""

from functools import cached_property

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, topics
from sixrealms.judge.attempt import Attempt
from sixrealms.language import framing, sentences
from sixrealms.language.moves import Ask, Courtesy, Gist, Query, Tell
from sixrealms.language.words import plain_words
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, Named, say


class Hearing:
    def __init__(
        self, table: Table, person: str, attempt: Attempt, since: int | None = None
    ) -> None:
        self.since = (
            len(table.events) if since is None else since
        )  # the event that opens their reply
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
        leans = len(words) < 2 and not gists[-1].has("howdy")
        if leans and any(isinstance(act, Tell) for act in self.attempt.acts):
            words = [*self.attempt.gist.keywords]  # `I hear it was stolen. Who did it?`
        kept = tuple(x for x in words if not self.finder.find(x, [self.person], loosely=True))
        when = plain_words(self.frame.when) if self.queries else []
        kept = tuple(x for x in kept if x.text not in when) or kept  # a shared day is no answer
        signs = frozenset[str]().union(*(each.signs for each in gists))
        signed = frozenset[str]().union(*(each.signed for each in gists))
        leanings = frozenset[str]().union(*(each.leanings for each in gists))
        return replace(
            self.attempt.gist, signs=signs, keywords=kept, signed=signed, leanings=leanings
        )

    @property
    def chat(self) -> str:
        """The kind of small talk that it is. A question comes before a statement."""
        told = (act.claim.chat for act in self.attempt.acts if isinstance(act, Tell))
        kinds = [query.gist.chat for query in self.queries] or [*told]
        kind = next(filter(None, kinds), "")
        pointed = kind and self.frame.wanted in (framing.Wanted.PLACE, framing.Wanted.STORY)
        return "" if pointed else kind  # `where do you sleep?` has `do you sleep?` in it

    @cached_property
    def frame(self) -> framing.Frame:
        """Of the last question; or else of the first statement that does something."""
        tags, reported = self.world.tags(self.person), self.attempt.method == "ask"
        listener = framing.Listener(T.FEMALE in tags, T.COMPANION in tags, reported)
        if self.queries and self.queries[-1].sort == "about":
            return framing.Frame(framing.Wanted.THING)
        if self.queries:
            return framing.of(self.queries[-1].text, True, listener)
        told = [act.claim.text for act in self.attempt.acts if isinstance(act, Tell)]
        frames = [framing.of(x, False, listener) for x in (*told, self.attempt.speech or "")]
        return next(
            (x for x in (*frames[-2::-1], frames[-1]) if x.stance), frames[max(len(told) - 1, 0)]
        )

    @cached_property
    def mentions(self) -> set[str]:
        """The listener's own name raises nothing, unless it is what is asked about."""
        attempt, finder = self.attempt, self.finder
        calls = {x for x, word in attempt.words.items() if self.person in finder.named_by(word)}
        asked = filter(None, [attempt.roles.get("topic")])
        return set(attempt.mentions) - calls - {self.person} | set(asked)

    @property
    def calls_the_listener(self) -> bool:
        """The question has the listener's own name or calling in it."""
        words = (x for query in self.queries for x in query.gist.keywords)
        echoed = (x for x in words if x.text in self.frame.echo)
        return any(self.finder.find(x, [self.person], loosely=True) for x in echoed)

    @property
    def chats(self) -> bool:
        """They can speak, and are in the mood to."""
        tags = self.world.tags(self.person)
        return T.PERSON in tags and tags.isdisjoint((T.HOSTILE, T.INSULTED))

    @property
    def speaks(self) -> bool:
        """So does a monster that its author gave words to, though no life is made up for it."""
        tags = self.world.tags(self.person)
        calm = T.MONSTER in tags and tags.isdisjoint((T.HOSTILE, T.INSULTED))
        return self.chats or (calm and self.has_words("says"))

    def has_words(self, part: str) -> bool:
        """Their `says` or their `shrugs` is speech, and not a dumb show."""
        content = self.table.content
        prose = content.prose(self.world.things[self.person], part)
        line = prose.first(self.table.scene, {"it": self.person})
        texts = topics.wordings(content, line.key, self.gist.lang) if line else []
        return any(map(sentences.spoken, texts))

    def is_stock(self, part: str) -> bool:
        """No author has written their `says` or their `shrugs`."""
        content = self.table.content
        own = content.prose(self.world.things[self.person], part)
        return own is getattr(content.kinds[T.PERSON], part)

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
