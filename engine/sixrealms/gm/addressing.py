"""Telling when a line is meant for someone here, though it has no quotes and no `say`."""

import re
from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Phrase, Role
from sixrealms.language.roles import spoken
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words
from sixrealms.world.things import HERO

_SENTENCE = 4  # words
# What the hero still does, rather than says, while bargaining.
_OWN = (*SPEAKING, "question", "observe", "perform", "gesture", "attack", "cast", "rest", "recall")


def as_speech(line: Declaration, finder: Finder) -> Declaration:
    world = finder.world
    if any(manner.kind == "plan" for action in line.actions for manner in action.manners):
        return line
    line = _heard(line, finder)
    stated = not line.actions and len(plain_words(line.text)) > 1 and "?" not in line.text
    return _aloud(line) if stated and world.is_(world.here, "hearkening") else line


def _aloud(line: Declaration, action: Deed | None = None, tone: str = "") -> Declaration:
    said = spoken(action or Deed("talk", "say"), line.text, tone, lexicon(line.lang))
    return replace(line, actions=(said,), main=0, ignored=(), loose=(), repairs=())


def _heard(line: Declaration, finder: Finder) -> Declaration:
    world = finder.world
    listeners = [
        thing
        for thing in world.around(known=True)
        if thing != HERO and world.tags(thing) & {"person", "monster"}
    ]
    awake = [thing for thing in listeners if not world.is_(thing, "unaware")]
    called = _called(line, finder, listeners)
    if not called and (not awake or any(action.speech for action in line.actions)):
        return line
    meant = (
        _says_you(line) or _asks_about_topic(line, finder, awake) or _replies(line, finder, awake)
    )
    if not called and not meant:
        return line
    action = Deed("talk", "chat", phrases=(called,) if called else ())
    # `Tell me…` asks, as surely as a question does.
    asks = _is_question(line) or any(each.method in ("tell", "ask") for each in line.actions)
    return _aloud(line, action, "query" if asks else "")


def by_name(line: Declaration, finder: Finder) -> Declaration:
    """Quoted speech is for whoever it calls by name."""

    def heard(action: Deed) -> Deed:
        if not action.speech or action.first(Role.TARGET):
            return action
        people = [x for x in finder.within_reach() if finder.world.is_(x, "creature")]
        called = _called(Declaration(action.speech, line.lang), finder, people)
        return replace(action, phrases=(called, *action.phrases)) if called else action

    return replace(line, actions=tuple(map(heard, line.actions)))


def _replies(line: Declaration, finder: Finder, awake: list[str]) -> bool:
    """In the middle of a talk, a sentence that is no act is more of the talk."""
    world, words = finder.world, plain_words(line.text)
    if len(words) < _SENTENCE or not any(world.is_(each, "greeted") for each in awake):
        return False
    reach = [x for x in finder.within_reach() if x not in awake and x != world.here]
    if any(finder.find(Phrase(word, word), reach, loosely=True) for word in words):
        return False
    bargaining = any(world.is_(each, "counterpart") for each in awake)
    reasons = fold(words[0]) in lexicon(line.lang).reasons
    return (
        not line.understood
        or reasons
        or (bargaining and line.actions[line.main].intent not in _OWN)
    )


def _is_question(line: Declaration) -> bool:
    return bool(line.actions) and line.actions[line.main].intent == "question"


def _called(line: Declaration, finder: Finder, listeners: list[str]) -> Phrase | None:
    """`Orla, …` or `…, old man?`"""
    pieces = re.split(r"\s*,\s*", line.text.strip(" .!?"))
    acts = [action for action in line.actions if action.intent != "question"]
    for piece in (pieces[0], pieces[-1]) if len(pieces) > 1 else ():
        words = plain_words(piece)
        phrase = Phrase(words[-1], piece, role=Role.TARGET) if len(words) == 1 else None
        acted_on = any(each.head == piece for x in acts for each in x.all(Role.TARGET))
        if phrase and not acted_on and finder.find(phrase, listeners, loosely=True):
            return phrase
    return None


def _says_you(line: Declaration) -> bool:
    """`You take the cup` and `draw your sword` are the hero's own acts."""
    table, keys = lexicon(line.lang).table, [fold(word) for word in plain_words(line.text)]
    if _is_question(line) and not set(table["yours"]).isdisjoint(keys):
        return True
    if keys[:1] == ["you"] and line.understood:
        return False
    parses = [parses for key in keys if (parses := russian_parses(key))]
    conjugated = any(all("2per" in x.tag and "VERB" in x.tag for x in each) for each in parses)
    return conjugated or not set(table["addressing"]).isdisjoint(keys)


def _asks_about_topic(line: Declaration, finder: Finder, people: list[str]) -> bool:
    words, topics = plain_words(line.text), finder.table.content.topics
    if not _is_question(line) or any(map(finder.words.traits_for, words)):
        return False
    raised = [
        topic for word in words for topic in finder.topics(Phrase(word, word, in_speech=True))
    ]
    return any(person in topics[topic].knowers for topic in raised for person in people)
