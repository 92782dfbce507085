"""What is going on as a line is typed, as far as it bears on how the line is read."""

from functools import cached_property

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import MOVING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.memory import Memory
from sixrealms.gm.talk import listeners
from sixrealms.language.moves import (
    Aside,
    Declaration,
    Deed,
    Query,
    Role,
    Speech,
    Voice,
)
from sixrealms.language.voices import TELLING
from sixrealms.structs import dataclass

DONE_ALONE = ("rest", "cast", "attack", "perform", "craft", "hide", "trade", "meta")


@dataclass(frozen=True)
class Occasion:
    finder: Finder
    memory: Memory
    line: Declaration

    @cached_property
    def listening(self) -> list[str]:
        return listeners.present(self.finder.world)

    @cached_property
    def partner(self) -> str | None:
        return listeners.partner(self.finder.world, self.memory)

    @cached_property
    def is_open_question(self) -> bool:
        """It could be put to the game master or to someone here, and neither is named."""
        moves = [move for reading in self.line.readings for move in reading.moves]
        asked = [x for x in moves if isinstance(x, Query) and not x.deeds]
        meant = any(x.gist.has("you") for x in asked)
        meant |= any(isinstance(x, Speech) and x.called for x in moves)
        meant |= any(isinstance(x, Speech) and x.demands for x in self.line.readings[0].moves)
        return bool(asked and self.listening) and not meant

    @cached_property
    def voices(self) -> frozenset[Voice]:
        said = (x for each in self.line.readings for x in each.moves if isinstance(x, Speech))
        return frozenset[Voice]().union(*(x.voices for x in said))

    @cached_property
    def talks(self) -> bool:
        """Some of the line is plainly talk, or it has the loose build of talk and comes in one."""
        best = self.line.readings[0].moves
        if len(best) > 1 and any(isinstance(x, Speech) and x.bare for x in best):
            return bool(self.listening)
        remarks = not TELLING.isdisjoint(self.voices) or any(isinstance(x, Aside) for x in best)
        return remarks and bool(self.partner or self.tells_a_story)

    @cached_property
    def tells_a_story(self) -> bool:
        """It has several sentences, all of the past, of others, or of how things are."""
        said = (x for each in self.line.readings for x in each.moves if isinstance(x, Speech))
        return self.voices <= TELLING and any(len(x.acts) > 1 for x in said)

    def lacks_its_object(self, deed: Deed) -> bool:
        finder, target = self.finder, deed.first(Role.TARGET)
        if not target or deed.direction or deed.intent in (*DONE_ALONE, "gesture"):
            return False
        if target.pronoun or implied.find(finder, target.head):
            return False
        if finder.find(target, finder.within_reach(), loosely=True):
            return False
        afar = deed.intent in MOVING and (finder.on_the_map(target) or finder.remembered(target))
        return not (afar or scenery.is_told(Referents(finder, self.memory, {}), target.head))

    def anyone_is(self, trait: str) -> bool:
        return any(self.finder.world.is_(each, trait) for each in self.listening)

    def names_a_thing(self, words: tuple[str, ...]) -> bool:
        """One that is in sight, and isn't a listener or the place itself."""
        others = (*self.listening, self.finder.world.here)
        return any(x not in others for word in words for x in self.finder.named_by(word))
