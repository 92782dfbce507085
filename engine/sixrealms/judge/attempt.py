"""An action whose words have been tied to things."""

from collections.abc import Mapping
from dataclasses import field

from sixrealms.language.moves import Gist, Idea, SpeechAct
from sixrealms.structs import dataclass
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message
from sixrealms.world.things import HERO
from sixrealms.world.world import World


@dataclass(frozen=True, slots=True)
class Detail:
    """A stretch of the player's words, with the things that it names."""

    text: str
    uses: frozenset[str] = frozenset()  # what is done in it
    things: tuple[str, ...] = ()
    appeals: tuple[str, ...] = ()
    absent: str = ""  # its word for something that isn't here
    idle: str = ""  # why it can't count
    reason: bool = False  # it is offered as one: `because…`
    plain: frozenset[str] = frozenset()  # the uses that are only the attempt's own verb
    shunned: tuple[str, ...] = ()  # the things that it keeps away from
    technique: str = ""  # its words on how the deed is done, if they rest on something true
    concerns: frozenset[str] = frozenset()  # its appeals that name what is wanted or feared
    apart: bool = False  # it is another step of the line
    earlier: bool = False  # from a line before this one


@dataclass(frozen=True)
class Attempt:
    intent: str
    method: str
    roles: Mapping[str, str] = field(default_factory=dict)
    mentions: tuple[str, ...] = ()  # every thing named, in whatever role
    manners: Mapping[str, str] = field(default_factory=dict)  # each with its words
    heading: frozenset[str] = frozenset()  # the direction, and the target's preposition
    words: Mapping[str, str] = field(default_factory=dict)  # what each thing was called
    speech: str | None = None
    idea: Idea | None = None  # if it is ruled on by its aim
    wording: tuple[str, ...] = ()  # its clause, for what the sheet has in the player's own words
    labels: frozenset[str] = frozenset()  # more names for the act: its rule, its approach
    verbs: frozenset[str] = frozenset()  # the author's own, of which the typed one is a word
    realm: str = ""  # whose law it is judged by
    false_claims: tuple[Message, ...] = ()
    making: str | None = None  # the kind of thing that is to be made
    kinds: tuple[str, ...] = ()  # of thing that is asked for, the likeliest first
    named: frozenset[str] = frozenset()  # all that the likeliest is
    actions: int = 1  # how many the hero takes in this round
    blow: Mapping[str, int] = field(default_factory=dict)  # what the field makes of it
    clause: tuple[str, ...] = ()  # its words, for table entries that listen for some
    shunned: tuple[str, ...] = ()  # `without my lamp`
    count: int = 1  # how many were asked for
    singly: bool = False  # that count is of single ones, and not of the lots that a shop sells
    amounts: Mapping[str, int] = field(default_factory=dict)  # of each pile that is handled
    numbers: tuple[int, ...] = ()  # all that were said
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # from the system's lists
    gist: Gist = field(default_factory=Gist)  # of what is said
    acts: tuple[SpeechAct, ...] = ()
    means: tuple[str, ...] = ()  # in a challenge: its verb, and then its things
    details: tuple[Detail, ...] = ()
    clues: Mapping[str, str] = field(default_factory=dict)  # known topics, with the words for each

    @property
    def appeals(self) -> dict[str, str]:
        """What its speech appeals to, each with its words."""
        return {x: detail.text for detail in self.details for x in detail.appeals}

    def words_for(self, thing: str) -> str | None:
        around = (x.text for x in self.details if thing in x.things and not x.earlier)
        return self.words.get(thing) or self.clues.get(thing) or next(around, None)

    @property
    def actor(self) -> str:
        return self.roles.get("actor", HERO)

    def scene(self, world: World, known: bool = True) -> Scene:
        whole = f"{self.intent}.{self.method}"
        declared = {
            "act": {self.intent, self.method, whole, *self.labels, *self.verbs},
            "manner": self.manners,
            "heading": self.heading,
            "realm": (self.realm,),
            "blow": self.blow,
            "named": self.named,
        }
        return Scene(world, known, declared, self.mentions, self.actor)
