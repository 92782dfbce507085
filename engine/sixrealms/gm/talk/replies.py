"""Putting an answer in someone's mouth. The same question always gets the same words."""

import zlib

from sixrealms.gm.talk import acquaintance
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.interface import language
from sixrealms.language.words import fold
from sixrealms.wording.text import capital
from sixrealms.world.events import Told
from sixrealms.world.message import Argument, Message, Named, Translated, say

_ECHO, _SHORT_ECHO = 7, 4  # words, at most: before a real answer, and before any other


def _variant(heard: Hearing, key: str, by_question: bool = True) -> int:
    asked = sorted(x.head.casefold() for x in heard.gist.keywords) if by_question else []
    return zlib.crc32(f"{heard.person}/{key}/{asked}".encode()) >> 4


def words(heard: Hearing, key: str, **args: Argument) -> Message:
    """They have no quotes or last stop of their own."""
    return Message(key, {"it": Named(heard.person), **args}, _variant(heard, key))


def of_their_life(heard: Hearing, key: str) -> Message:
    """It is the same however it is asked for."""
    return Message(key, {"it": Named(heard.person)}, _variant(heard, key, by_question=False))


def quoted(heard: Hearing, text: str) -> Translated:
    return Translated({heard.gist.lang: capital(text)})


def both(first: Argument, second: Argument) -> Message:
    return say("reply.both", first=first, second=second)


def _has_spoken(heard: Hearing) -> bool:
    told = [x.message for x in heard.table.events[heard.since :] if isinstance(x, Told)]
    return bool(told) and told[-1].args.get("it") == Named(heard.person)


def plainly(heard: Hearing, answer: Message) -> bool:
    key = "reply.further" if _has_spoken(heard) else "reply.plain"
    heard.table.tell(words(heard, key, words=answer))
    return True


def _echo(heard: Hearing, longest: int) -> str:
    """Never two running, nor one with a misspelt word."""
    echo, tongue = heard.frame.echo, language(heard.gist.lang)
    own = (x.head for x in heard.gist.keywords if x.head.islower() and x.text in echo)
    sound = all(tongue.is_real(fold(x)) for x in own)
    if not sound or len(echo.split()) > longest or heard.known.echoed not in ("", echo):
        echo = ""
    with acquaintance.changing(heard.table, heard.person) as known:
        known.echoed = echo
    return echo


def vaguely(heard: Hearing, answer: Message) -> bool:
    """It tells the hero nothing, so only a very short question is said back."""
    return in_its_terms(heard, answer, _SHORT_ECHO)


def in_its_terms(heard: Hearing, answer: Message, longest: int = _ECHO) -> bool:
    """They say the question back first, where that sounds natural."""
    if _has_spoken(heard) or not (echo := _echo(heard, longest)):
        return plainly(heard, answer)
    heard.table.tell(words(heard, "reply.echo", echo=quoted(heard, echo), words=answer))
    return True


def no(heard: Hearing, because: Message) -> bool:
    """A no in the question's own terms, and its reason."""
    if not (denial := heard.frame.denial):
        return vaguely(heard, both(words(heard, "reply.no.bare"), because))
    first = words(heard, "reply.no", denial=Translated({heard.gist.lang: denial}))
    if _has_spoken(heard):
        return plainly(heard, both(first, because))
    heard.table.tell(words(heard, "reply.two", first=first, second=because))
    return True
