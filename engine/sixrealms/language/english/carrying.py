"""What one step of an English line carries over to another: a tool, or a person."""

import re
from collections.abc import Sequence

from sixrealms.language import roles
from sixrealms.language.english.kinds import is_creature, is_listed, is_person
from sixrealms.language.facing import FACING, aimed_at
from sixrealms.language.forms import is_lifeless, is_real
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.stages import first
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.tools import in_hand
from sixrealms.language.words import fold
from sixrealms.structs import replace

_HANDIWORK = ("repair", "pick", "treat", "dig", "write", "bind")
_NAME = r"([A-Z][a-z']{2,})"
_CALL = re.compile(
    rf"(?:^|[.!?]\s+){_NAME},|(?:,|\byou|\b[Tt]hanks|\b[Ss]orry) {_NAME}(?:[,.!?]|$)"
)


def own_kit(action: Deed, earlier: Sequence[Deed]) -> Phrase | None:
    """`takes out her needle and mends the sail`."""
    kit = in_hand(earlier) if action.method in _HANDIWORK else None
    return kit if kit and kit.possessive else None


def late_weapon(blow: Deed, _: Sequence[Deed]) -> Phrase | None:
    """`hit the man holding the lamp with my club`."""
    named = blow.all(Role.MENTION) if blow.intent == "attack" else []
    own = (x for x in named if x.preposition == "with" and x.possessive == "my")
    return first(x for x in own if is_listed(x, "weapons"))


def readied_weapon(blow: Deed, earlier: Sequence[Deed]) -> Phrase | None:
    """`Hesper loads her crossbow, kneels and fires`."""
    if blow.method == "punch" or not (blow.intent == "attack" or blow.method == "threaten"):
        return None
    for action in reversed(earlier):
        if action.intent in ("put", "give", "throw") or action.method == "sheathe":
            break
        held = action.method in ("get", "wield", "reload")
        weapon = action.first(Role.TARGET if held else Role.TOOL)
        if weapon and is_listed(weapon, "weapons") and weapon.possessive:
            return weapon if held or action.intent in ("attack", "grapple") else None
    return None


def person_at_hand(action: Deed, earlier: Sequence[Deed], _: Sequence[Deed]) -> Deed | None:
    """`kneel by Ivo and check for a pulse` is done to Ivo."""
    tends = action.intent == "heal" or action.lemma == "check"
    if not (tends and earlier) or action.first(Role.TARGET):
        return None
    near = earlier[-1].first(Role.TARGET)
    beside = earlier[-1].method in ("crouch", "approach", "run", "walk")
    return (
        aimed_at(action, replace(near, preposition=""))
        if beside and near and is_person(near)
        else None
    )


def place_searched(action: Deed, earlier: Sequence[Deed], _: Sequence[Deed]) -> Deed | None:
    """`look over the desk and investigate`, `set my shoulder to the door and push`."""
    pushes = action.lemma in ("push", "shove", "pull", "heave", "knock")
    if not (earlier and (pushes or action.method == "rummage")) or action.phrases:
        return None
    near = earlier[-1].first(Role.TARGET)
    if not near or earlier[-1].intent not in FACING or not is_lifeless(near.head):
        return None
    deed = replace(action, intent="use", method="push") if action.method == "shove" else action
    return aimed_at(deed, replace(near, preposition=""))


def person_called(action: Deed, *_: Sequence[Deed]) -> Deed | None:
    """Whoever the quoted words call by name: `"Hold still, Ivo."`"""
    if not action.speech or action.intent not in SPEAKING or action.first(Role.TARGET):
        return None
    names = (x for found in _CALL.finditer(action.speech) for x in found.groups() if x)
    called = first(
        x for x in names if not is_real(x) and not lexicon("en").fillers.match([fold(x)])
    )
    return aimed_at(action, Phrase(called, called)) if called else None


def person_touched(action: Deed, earlier: Sequence[Deed], _: Sequence[Deed]) -> Deed | None:
    """In `touch her and cast Mend`, the spell is the means, and she the target."""
    spell = action.first(Role.TARGET)
    if action.intent != "cast" or (spell and (spell.preposition or action.lemma != "cast")):
        return None
    faced = (x.first(Role.TARGET) for x in earlier if x.intent in FACING)
    touched = (y for x in faced if x for y in (x, *x.owners))
    return aimed_at(roles.as_tool(action), first(x for x in touched if is_person(x)))


def foe_named(action: Deed, earlier: Sequence[Deed], _: Sequence[Deed]) -> Deed | None:
    """A blow with no target is for a beast that its line has named."""
    if action.intent != "attack" or action.first(Role.TARGET):
        return None
    named = (x for each in (action, *reversed(earlier)) for x in each.all(Role.MENTION))
    beasts = (x for x in named if is_creature(x) and not (x.head.istitle() or x.in_speech))
    return aimed_at(action, first(x for x in beasts if fold(x.text).startswith("the ")))


def person_met(action: Deed, earlier: Sequence[Deed], later: Sequence[Deed]) -> Deed | None:
    """`hands Ivo the cup. "Drink."` is said to Ivo."""
    if action.intent not in SPEAKING or action.first(Role.TARGET):
        return None
    phrases = (x for each in (*reversed(earlier), *later) for x in each.phrases)
    met = (y for x in phrases if x.role in (Role.TARGET, Role.TO) for y in (x, *x.owners))
    return aimed_at(action, first(x for x in met if is_person(x) and not x.in_speech))
