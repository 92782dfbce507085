"""Who can answer a question that was put to nobody in particular. Each is tried, and taken back."""

from copy import deepcopy

from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.preparing import trial
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import answers
from sixrealms.gm.talk import conversation, listeners
from sixrealms.gm.tries import questions
from sixrealms.language import framing
from sixrealms.language.framing import Wanted
from sixrealms.language.moves import Query, Role, Speech
from sixrealms.structs import replace
from sixrealms.world.events import Told

# With these the game master only says that it doesn't know.
_BLANKS = (
    *("memory.unknown", "memory.unseen", "answer.only-a-guess", "answer.none"),
    *("oracle.", "shop.none"),
)
_POINTED = (Wanted.MANNER, Wanted.WHETHER, Wanted.REASON, Wanted.TIME)


def master_knows(finder: Finder, memory: Memory, query: Query) -> bool:
    table, seen = finder.table, len(finder.table.events)
    with trial(finder):
        answered = questions.answer(table, query)
        answered = answered or answers.answer(Finder(table, finder.lang), deepcopy(memory), query)
        told = [x.message.key for x in table.events[seen:] if isinstance(x, Told)]
    blank = any(key.startswith(_BLANKS) or _is_no_answer(query, key) for key in told[:1])
    return answered and not blank


def _is_no_answer(query: Query, key: str) -> bool:
    """That a pie is only a pie doesn't say how it tasted."""
    plain = key == "thing.plain"
    return plain and framing.of(query.text, True, framing.Listener()).wanted in _POINTED


def listener_knows(finder: Finder, memory: Memory, speech: Speech) -> bool:
    table = finder.table
    if not (person := listeners.likeliest(finder, memory, speech)):
        return False
    referents = Referents(Finder(table, finder.lang), deepcopy(memory), {})
    said = (x for x in speech.saying.phrases if x.role is not Role.TARGET)
    saying = replace(speech.saying, acts=speech.acts, phrases=(referents.phrase_for(person), *said))
    try:
        with trial(finder):
            return conversation.has_an_answer(table, person, Bound(saying, referents).attempt)
    except Unclear:
        return False
