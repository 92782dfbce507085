"""The game master's own questions, and reading the next line as an answer to one."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.table import Table
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Phrase
from sixrealms.language.words import fold
from sixrealms.rules.checks import Check
from sixrealms.structs import replace
from sixrealms.world.message import say

_AT_THINGS = ("force.break", "open.unclose", "observe.look", "take.get")
_AT_CREATURES = ("attack.strike", "talk.chat", "deceive.distract", "persuade.charm")
_LONGEST_ANSWER = 4  # words


def about_verb(action: Deed, creature: bool) -> Unclear:
    options = list(_AT_CREATURES if creature else _AT_THINGS)
    numbered = (say("option", number=n, label=say(f"like.{x}")) for n, x in enumerate(options, 1))
    reason = say("unclear.verb.ask", verb=action.verb, options=tuple(numbered))
    return Unclear(reason, Question("verb", action.lemma, options))


def about_dice(check: Check) -> Unclear:
    reason = say("dice.ask", count=check.count, sides=check.sides)
    return Unclear(reason, Question("dice", options=[str(check.count), str(check.sides)]))


def _faces(table: Table, memory: Memory, question: Question, words: list[str]) -> Pending | None:
    count, sides = map(int, question.options)
    faces = [int(word[:9]) for word in (words if len(words) > 1 or count == 1 else words[0])]
    if len(faces) != count or not all(1 <= face <= sides for face in faces):
        table.say("dice.wrong", "question", count=count, sides=sides)
        return None
    memory.question = None
    return replace(question.pending, confirmed=True, faces=faces)


def take_up(table: Table, memory: Memory, reply: Declaration) -> Pending | None:
    """The line to carry out: this one, or the one that it answers for. None if it is withdrawn."""
    question, words = memory.question, list(reply.words)
    if not question or (len(words) > _LONGEST_ANSWER and question.sort != "dice"):
        return Pending(reply.text)
    if question.sort == "dice" and words and all(x.isascii() and x.isdigit() for x in words):
        return _faces(table, memory, question, words)
    if _method(reply) == "decline":
        table.say("sure.dropped")
        memory.question = None
        return None
    pending = _answered(table, memory, question, reply)
    memory.question = None if pending else question
    return pending or Pending(reply.text)


def _method(reply: Declaration) -> str:
    return reply.actions[0].method if reply.actions and len(reply.words) <= _LONGEST_ANSWER else ""


def _answered(
    table: Table, memory: Memory, question: Question, reply: Declaration
) -> Pending | None:
    pending = question.pending
    if question.sort == "sure" and _method(reply) == "agree":
        return replace(pending, confirmed=True)
    if question.sort == "reading" and (number := _number(question, reply)):
        return replace(pending, reading=int(number))
    if question.sort == "verb" and (sense := _number(question, reply) or _verb(question, reply)):
        memory.learned[question.about] = sense
        return replace(pending, reading=None)
    if question.sort in ("which", "what") and (thing := _thing(table, question, reply)):
        return replace(pending, choices={**pending.choices, question.about: thing})
    return None


def _number(question: Question, reply: Declaration) -> str | None:
    forms = set[str]().union(*map(lemmas, reply.words))
    for at, option in enumerate(question.options if not reply.understood else ()):
        if forms & {str(at + 1), *lexicon(reply.lang).ordinals[at : at + 1]}:
            return option
    return None


def _verb(question: Question, reply: Declaration) -> str | None:
    """`like kick`, or a bare verb of a sort that was offered. Any other is a new declaration."""
    words, keys = lexicon(reply.lang), [fold(word) for word in reply.words]
    likened = len(keys) > 1 and keys[-2] in words.table["likening"]
    senses = (words.bare(lemma) for key in keys[-1:] for lemma in sorted(lemmas(key)))
    sense = next(filter(None, senses), None)
    offered = sense and any(option.startswith(f"{sense.intent}.") for option in question.options)
    if sense and (likened or (offered and len(keys) == 1)):
        return f"{sense.intent}.{sense.method}"
    return None


def _thing(table: Table, question: Question, reply: Declaration) -> str | None:
    world, finder, words = table.world, Finder(table, reply.lang), reply.words
    options = [thing for thing in question.options if thing in finder.within_reach()]
    if not words or (reply.understood and reply.actions[0].verb):
        return None
    if question.sort == "what":
        phrase = Phrase(words[-1], reply.text, tuple(words[:-1]))
        return None if reply.understood else next(iter(finder.find(phrase, options)), None)
    for word in words:
        own = [thing for thing in options if finder.describes(word, thing)]
        held = [x for x in options if any(finder.describes(word, y) for y in world.holders(x))]
        for fitting in (own, held):
            if len(fitting) == 1:
                return fitting[0]
    return _number(question, reply)
