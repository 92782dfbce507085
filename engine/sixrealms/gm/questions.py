"""The game master's own questions, and reading the next line as an answer to one."""

from dataclasses import replace

from sixrealms.gm.binding import Unclear
from sixrealms.gm.finding import Finder
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.table import Table
from sixrealms.language.declaration import Action, Declaration, Phrase
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, plain_words
from sixrealms.world.message import say

_AT_THINGS = ("force.break", "use.handle", "observe.look", "take.get")
_AT_CREATURES = ("attack.strike", "talk.chat", "deceive.distract", "persuade.charm")


def about_verb(action: Action, creature: bool) -> Unclear:
    options = list(_AT_CREATURES if creature else _AT_THINGS)
    numbered = (say("option", number=n, label=say(f"like.{x}")) for n, x in enumerate(options, 1))
    reason = say("unclear.verb.ask", verb=action.verb, options=tuple(numbered))
    return Unclear(reason, Question("verb", action.lemma, options))


def answered(table: Table, memory: Memory, reply: Declaration) -> Pending | None:
    """The line to take up again, if this one answers the open question."""
    question = memory.question
    if not question:
        return None
    pending, words = question.pending, plain_words(reply.text)
    method = reply.actions[0].method if reply.actions else ""
    if question.sort == "sure":
        return replace(pending, confirmed=True) if method == "agree" else None
    chosen = _by_number(question, reply) if question.sort != "what" else None
    if question.sort == "verb":
        taught = len(words) == 1 and reply.understood and not reply.command and reply.actions[0].lemma
        chosen = chosen or (f"{reply.actions[0].intent}.{method}" if taught else None)
        if chosen:
            memory.learned[question.about] = chosen
        return pending if chosen else None
    if not chosen and (not reply.understood or reply.actions[0].verb == ""):
        chosen = _by_name(table, question, reply)
    if not chosen:
        return None
    return replace(pending, choices={**pending.choices, question.about: chosen})


def _by_number(question: Question, reply: Declaration) -> str | None:
    words = plain_words(reply.text)
    for at, option in enumerate(question.options):
        names = {str(at + 1), *lexicon(reply.lang).ordinals[at : at + 1]}
        if len(words) <= 3 and not reply.understood and any(names & lemmas(w) for w in words):
            return option
    return None


def _by_name(table: Table, question: Question, reply: Declaration) -> str | None:
    finder, words = Finder(table, reply.lang), plain_words(reply.text)
    options = [thing for thing in question.options if thing in table.world.things]
    if not 0 < len(words) <= 4:
        return None
    if question.sort == "what":
        found = finder.find(Phrase(words[-1], reply.text, tuple(words[:-1])), options)
        return found[0] if found else None
    for word in words:
        owned = [x for x in options if (holder := table.world.things[x].holder) and finder.describes(word, holder)]
        for fitting in ([x for x in options if finder.describes(fold(word), x)], owned):
            if len(fitting) == 1:
                return fitting[0]
    return None
