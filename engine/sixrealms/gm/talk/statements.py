"""How a statement is taken, by what it does: accuses, confesses, reassures, guesses, boasts…"""

from sixrealms.gm.talk import acquaintance, replies
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Whom
from sixrealms.language.moves import Offer, Tell
from sixrealms.world import tags as T

_WORTH = {"accusation": -1, "trust": 1, "reassurance": 1, "sympathy": 1}  # to their regard, once
_SAID_BACK = ("accusation", "unmasking", "blame", "news", "theory")
_SHADED = {"accusation": (T.CHILD, T.PROUD, T.WARY), "plan": (T.COMPANION,), "boast": (T.PROUD,)}


def _stance(heard: Hearing) -> str:
    frame = heard.frame
    if frame.stance:
        return frame.stance
    if frame.whom in (Whom.LISTENER, Whom.THEIRS):
        return "of-them"
    if frame.whom in (Whom.HERO, Whom.US):
        return {"past": "tale", "future": "plan"}.get(frame.tense, "of-me")
    if heard.gist.has("mine"):
        return "of-me"
    return {"past": "news", "future": "forecast"}.get(frame.tense, "remark")


def is_made(heard: Hearing) -> bool:
    """There is more to it than a greeting."""
    told = any(isinstance(x, Tell | Offer) for x in heard.attempt.acts) and not heard.queries
    return told and bool(
        heard.frame.stance or (heard.gist.keywords and not heard.gist.has("greeting"))
    )


def is_pointed(heard: Hearing) -> bool:
    """It says too much to be met with what they would say to anything."""
    return is_made(heard) and bool(heard.frame.stance or len(heard.gist.keywords) > 1)


def react(heard: Hearing) -> bool:
    if not heard.speaks or not is_made(heard):
        return False
    stance = _stance(heard)
    shade = next((f".{x}" for x in _SHADED.get(stance, ()) if heard.world.is_(heard.person, x)), "")
    answer = replies.words(heard, f"stance.{stance}{shade}")
    if stance in _WORTH and stance not in heard.known.heard:
        with acquaintance.changing(heard.table, heard.person) as known:
            known.heard.append(stance)
        acquaintance.move_regard(heard.table, heard.person, _WORTH[stance], "remark")
    if stance in _SAID_BACK:
        return replies.vaguely(heard, answer)
    return replies.plainly(heard, answer)


def pointedly(heard: Hearing) -> bool:
    """What is aimed at the listener is answered before any topic that it happens to name."""
    aimed = ("accusation", "confession", "trust", "denial")
    sorry = heard.frame.stance == "denial" and heard.gist.has("apology")  # `I didn't mean to`
    return not (heard.queries or sorry) and heard.frame.stance in aimed and react(heard)
