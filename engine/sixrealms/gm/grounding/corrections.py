"""The line that a correction means in place of the last one."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory, Pending
from sixrealms.language.forms import noun_forms
from sixrealms.language.moves import Correction, Declaration, Phrase, Query, Role
from sixrealms.language.words import language_of
from sixrealms.world import tags as T


def pending(
    finder: Finder, memory: Memory, last: Declaration, correction: Correction
) -> Pending | None:
    """None if it can't be told what was wrong."""
    if correction.other:
        return _with_the_other(finder, memory, last)
    line = _amended(finder, last, correction)
    return None if line is None else Pending(line)


def _with_the_other(finder: Finder, memory: Memory, last: Declaration) -> Pending | None:
    """Another thing of the kind that was last dealt with."""
    world = finder.world
    for phrase in _phrases(last):
        named = _things(finder, phrase)
        used = next((thing for thing in memory.focus if thing in named), next(iter(named), None))
        kind = used and world.things[used].kind
        alike = (x for x in finder.within_reach() if x in named or world.things[x].kind == kind)
        if other := next((thing for thing in alike if thing != used), None):
            return Pending(last.text, choices={phrase.text: other})
    return None


def _amended(finder: Finder, last: Declaration, correction: Correction) -> str | None:
    """In the player's own words: the last line, with the right phrase for the wrong one."""
    if not correction.right:
        return correction.meant
    right, phrases = correction.right[0], _phrases(last)
    tool = right.role is Role.TOOL
    if not (wrong := _wrong(finder, phrases, right, correction)):
        return f"{last.text.rstrip('.!')} {correction.meant}" if last.understood else None
    text = right.text if wrong.preposition or not tool else correction.meant
    if language_of(text) != last.lang:
        text = _translated(finder, right) or text
    before, _, after = last.text.rpartition(wrong.text)
    return before + text + after


def _things(finder: Finder, phrase: Phrase) -> list[str]:
    """The two lines may be in different languages."""
    own = Finder(finder.table, language_of(phrase.head))
    return own.find(phrase, own.within_reach(), loosely=True)


def _translated(finder: Finder, phrase: Phrase) -> str | None:
    names = (finder.table.content.name(finder.world.things[x]) for x in _things(finder, phrase))
    return next((each[finder.lang].name for each in names if finder.lang in each), None)


def _phrases(last: Declaration) -> list[Phrase]:
    """Those of the main deed come first."""
    deeds = sorted(enumerate(last.actions), key=lambda each: each[0] != last.main)
    asked = (x for move in last.readings[0].moves if isinstance(move, Query) for x in move.about)
    phrases = (*(x for _, deed in deeds for x in deed.phrases), *asked)
    return [x for x in phrases if x.text and x.text in last.text and not x.implied]


def _wrong(
    finder: Finder, phrases: list[Phrase], right: Phrase, correction: Correction
) -> Phrase | None:
    def is_alive(phrase: Phrase) -> bool:
        return any(finder.world.is_(x, T.CREATURE) for x in _things(finder, phrase))

    def is_disowned(phrase: Phrase) -> bool:
        return any(
            not noun_forms(x.head).isdisjoint(noun_forms(phrase.head)) for x in correction.wrong
        )

    if not any(map(is_disowned, phrases)) and right.role not in (Role.MENTION, Role.TARGET):
        alike = (Role.TO, Role.VIA) if right.role in (Role.TO, Role.VIA) else (right.role,)
        fitting = [
            x for x in phrases if x.role in alike or x.preposition == right.preposition != ""
        ]
        if fitting or right.role is Role.TOOL:
            return next(iter(fitting), None)
    sieves = (
        is_disowned,
        lambda phrase: bool(_things(finder, phrase)) or not phrase.in_speech,
        lambda phrase: is_alive(phrase) == is_alive(right),
        lambda phrase: phrase.role is Role.TARGET,
    )
    for sieve in sieves:
        phrases = [phrase for phrase in phrases if sieve(phrase)] or phrases
    return next(iter(phrases), None)
