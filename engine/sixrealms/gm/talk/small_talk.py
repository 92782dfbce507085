"""What anyone would say to the things that anyone says: `are you married?`, `I'm tired`.

The kinds are in each language's chat.yaml. The answers state nothing that a story might deny.
"""

import zlib

from sixrealms.gm.talk import acquaintance
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.wording.catalogue import catalogue
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named

_SHADES = (T.HUNGRY, T.HURT, T.COMPANION, T.CHILD)  # each may have an answer of its own
_PERSONAL = ("candour", "moment", "help-offered")
_WORTH = {"accusation": -1, "help-offered": 1, "fondness": 1, "grief": 1}


def _key(heard: Hearing) -> str:
    world, known = heard.world, catalogue(heard.gist.lang)
    shades = [x for x in _SHADES if world.is_(heard.person, x)]
    # No author has given these a life, so one can be made up.
    free = world.generated(heard.person) and not world.is_(heard.person, T.STORIED)
    keys = (f"chat.{heard.chat}.{x}" for x in (*shades, *["anybody"] * free))
    return next((key for key in keys if key in known), f"chat.{heard.chat}")


def _would_mind(heard: Hearing) -> bool:
    """What is asked for is somebody's, or they are there to watch over things."""
    world, things = heard.world, heard.knower.named(heard.gist.keywords)
    held = any(world.is_(x, T.CREATURE) for thing in things for x in world.holders(thing))
    return held or any(world.related(heard.person, x) for x in (T.KEEPS, T.GUARDS, T.SELLS))


def pointedly(heard: Hearing) -> bool:
    """What is only between the two of them comes before any topic that shares a word with it."""
    return heard.chat in _PERSONAL and answer(heard)


def answer(heard: Hearing) -> bool:
    """Each person keeps to one answer of a kind, so that they don't contradict themselves."""
    tags, chat = heard.world.tags(heard.person), heard.chat
    if not chat or T.HOSTILE in tags:
        return False
    if T.PERSON not in tags and (heard.queries or not heard.speaks):
        return False
    if chat == "permission" and _would_mind(heard):
        return False
    if T.INSULTED in tags:
        return heard.say("remark.cold")
    variant = zlib.crc32(f"{heard.person}/{chat}/".encode())
    heard.speak(Message(_key(heard), {"it": Named(heard.person)}, variant))
    if chat in _WORTH and chat not in heard.known.heard:
        with acquaintance.changing(heard.table, heard.person) as known:
            known.heard.append(chat)
        acquaintance.move_regard(heard.table, heard.person, _WORTH[chat], "remark")
    return True
