"""A line that is typed in company, with who is there to hear it."""

from functools import cached_property

from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.talk import (
    acquaintance,
    listeners,
    terms,
)
from sixrealms.language import bidding, gists
from sixrealms.language.moves import (
    Ask,
    Declaration,
    Gist,
    Move,
    Query,
    Reading,
    Request,
    Speech,
    SpeechAct,
)
from sixrealms.structs import dataclass, replace

Moves = tuple[Move, ...] | None
MISREAD = ("take", "use", "unknown", "give", "trade", "question")
_TONES = ((Ask, "query"), (Request, "request"))


@dataclass(frozen=True)
class Line:
    referents: Referents
    line: Declaration
    reading: Reading

    @cached_property
    def gist(self) -> Gist:
        return gists.of([self.line.text], self.line.lang)

    @cached_property
    def people(self) -> list[str]:
        return listeners.present(self.referents.world)

    @property
    def partner(self) -> str | None:
        return listeners.partner(self.referents.world, self.referents.memory)

    @cached_property
    def called(self) -> str | None:
        said = (x for x in self.reading.moves if isinstance(x, Speech))
        return next(filter(None, (listeners.named(self.referents.finder, x) for x in said)), None)

    @property
    def only_talks(self) -> bool:
        """It has no deed but such as the words of a bargain are mistaken for."""
        return all(x.intent in MISREAD for x in self.reading.deeds)

    @property
    def opens_with_a_bid(self) -> bool:
        """`Nine coins, and remember who saved you`, while a price stands."""
        offers = (acquaintance.of(self.referents.world, x).offer for x in self.people)
        return any(terms.opening_bid(self.gist, x["coins"]) for x in offers if x)

    def holder_of(self, things: list[str]) -> str | None:
        world = self.referents.world
        return next((x for x in self.people for y in things if x in world.holders(y)), None)

    def has_terms(self, person: str) -> bool:
        return bool(acquaintance.of(self.referents.world, person).offer)

    @property
    def is_unheard(self) -> bool:
        return any(not isinstance(x, Speech) for x in self.reading.moves) and self.only_talks

    @property
    def names_money(self) -> bool:
        return any(terms.is_money(self.referents.finder, x) for x in self.gist.keywords)

    def said_to(self, person: str | None, *acts: SpeechAct, method: str = "chat") -> Moves:
        tones = (tone for sort, tone in _TONES if any(isinstance(x, sort) for x in acts))
        speech = bidding.said_whole(self.line, next(tones, "claim"), *acts)
        person = person or listeners.likeliest(self.referents.finder, self.referents.memory, speech)
        if not person:
            return None
        phrases = (self.referents.phrase_for(person), *speech.saying.phrases)
        return (replace(speech, saying=replace(speech.saying, method=method, phrases=phrases)),)

    @property
    def question(self) -> Ask:
        return Ask(Query("about", self.line.text, self.line.words, gist=self.gist))
