"""Putting an answer in someone's mouth. The same question always gets the same words."""

import zlib

from sixrealms.gm.talk.hearing import Hearing
from sixrealms.wording.text import capital
from sixrealms.world.events import Told
from sixrealms.world.message import Argument, Message, Named, Translated, say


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


def in_its_terms(heard: Hearing, answer: Message, leads_in: bool = False) -> bool:
    """They say the question back first, where that can be done."""
    if not (echo := heard.frame.echo):
        return plainly(heard, answer)
    if leads_in or _has_spoken(heard):
        return plainly(heard, say("reply.asked", echo=quoted(heard, echo), words=answer))
    heard.table.tell(words(heard, "reply.echo", echo=quoted(heard, echo), words=answer))
    return True


def no(heard: Hearing, because: Message) -> bool:
    """A no in the question's own terms, and its reason."""
    if not (denial := heard.frame.denial):
        return in_its_terms(heard, both(words(heard, "reply.no.bare"), because))
    first = words(heard, "reply.no", denial=Translated({heard.gist.lang: denial}))
    if _has_spoken(heard):
        return plainly(heard, both(first, because))
    heard.table.tell(words(heard, "reply.two", first=first, second=because))
    return True
