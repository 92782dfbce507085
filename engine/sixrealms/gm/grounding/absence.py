"""A deed whose object is known, but isn't here: it is gone to, done in its memory, or refused."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding import narrated, scenery, whereabouts
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.grounding.whereabouts import Whereabouts
from sixrealms.gm.memory import Question
from sixrealms.language.moves import Deed, Move, Phrase, Role, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_MISSING = ("unclear.thing", "unclear.absent", "idea.lacking")
_CALLS = ("talk", "persuade", "give", "trade", "gesture")  # for which one goes to see someone
_ERRANDS = (*_CALLS, "take", "observe", "open", "close", "use", "consume", "equip", "put", "heal")


class Absence:
    def __init__(self, referents: Referents, move: Deed | Speech, known: Whereabouts) -> None:
        self.referents, self.world, self.known = referents, referents.world, known
        self.deed = move.saying if isinstance(move, Speech) else move
        self.aloud = isinstance(move, Speech) and move.bare

    @classmethod
    def behind(cls, referents: Referents, move: Move, unclear: Unclear) -> "Absence | None":
        """If that is why the move couldn't be made out."""
        if unclear.reason.key not in _MISSING or not isinstance(move, Deed | Speech):
            return None
        spoken = isinstance(move, Speech)
        phrases = (move.called, *move.saying.phrases) if isinstance(move, Speech) else move.phrases
        for phrase in filter(None, phrases):
            if phrase.text == unclear.reason.args.get("words"):
                known = whereabouts.of(referents.finder, referents.memory, phrase)
                aside = spoken and phrase.role is Role.TOPIC
                return cls(referents, move, known) if known and not aside else None
        return None

    def in_memory(self) -> Step | None:
        """Words to the dead, and their rites, need no answer and no roll."""
        deed, thing = self.deed, self.known.thing
        someone = not self.world.tags(thing).isdisjoint((T.CREATURE, T.TOPIC))
        if not self.known.is_past or not someone:
            return None
        if "mourning" in deed.cued():
            return narrated.step(self.referents, deed, say("absent.mourned", it=Named(thing)))
        if deed.intent == "talk" or deed.method in ("plead", "calm"):
            return narrated.step(self.referents, deed, say("absent.addressed", it=Named(thing)))
        return None

    def destination(self, on_the_way: bool) -> str | None:
        """Where to go first. `on_the_way` says that the player has spoken of going, or agreed."""
        person = self.world.is_(self.known.thing, T.PERSON) and self.deed.intent in _CALLS
        meant = on_the_way or person or "setting-out" in self.deed.cued()
        return self.known.place if meant and self._is_free else None

    @property
    def is_a_visit(self) -> bool:
        """To go and see someone is done on arrival."""
        return self.deed.method == "look" and self.world.is_(self.known.thing, T.PERSON)

    @property
    def _is_free(self) -> bool:
        busy = foes(self.world) or challenges.active(self.referents.finder.table)
        return bool(self.known.place) and self.deed.intent in _ERRANDS and not (busy or self.aloud)

    def explained(self, unclear: Unclear, may_ask: bool) -> Unclear:
        told = self.known.told
        if may_ask and self._is_free:
            return Unclear(say("absent.go", known=told), Question("sure"), idle=unclear.idle)
        return replace(unclear, reason=told, aside="settled")


def check_presence(referents: Referents, move: Deed | Speech) -> None:
    """Words and gestures need no object, but nobody is embraced or talked to from afar."""
    deed = move.saying if isinstance(move, Speech) else move
    bare = isinstance(move, Speech) and move.bare
    personal = deed.method == "pet" or (deed.intent == "talk" and not bare)
    for phrase in (x for x in deed.all(Role.TARGET) if personal and not x.implied):
        known = whereabouts.of(referents.finder, referents.memory, phrase)
        sorts = (T.CREATURE,) if deed.method == "ask" else (T.CREATURE, T.TOPIC)
        away = known and not referents.world.tags(known.thing).isdisjoint(sorts)
        if away or (deed.method == "pet" and _is_nobody_here(referents, phrase)):
            raise Unclear(say("unclear.thing", words=phrase.text))


def _is_nobody_here(referents: Referents, phrase: Phrase) -> bool:
    finder = referents.finder
    if phrase.pronoun or not finder.is_a_word_for_someone(phrase.head):
        return False
    return not finder.find(phrase, finder.within_reach()) and not scenery.is_told(
        referents, phrase.head
    )
