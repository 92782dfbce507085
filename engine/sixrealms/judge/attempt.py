"""An action whose words have been tied to things."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message
from sixrealms.world.things import HERO
from sixrealms.world.world import World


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
    shunned: tuple[str, ...] = ()  # `without my lamp`
    count: int = 1  # how many were asked for
    numbers: tuple[int, ...] = ()  # all that were said
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # from the system's lists

    @property
    def actor(self) -> str:
        return self.roles.get("actor", HERO)

    def scene(self, world: World, known: bool = True) -> Scene:
        declared = {
            "act": {self.intent, self.method, *self.labels, *self.verbs},
            "manner": self.manners,
            "heading": self.heading,
            "realm": (self.realm,),
            "blow": self.blow,
            "named": self.named,
        }
        return Scene(world, known, declared, self.mentions, self.actor)
