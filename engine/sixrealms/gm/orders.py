"""Hearing a line as an order: to a companion, or to an army."""

import re
from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.choosing import cues_in
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Manner, Phrase, Role
from sixrealms.language.reader import read
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.words import fold, plain_words

_OBEYED = {"grapple": "attack", "throw": "attack", "sneak": "flee", "assist": "heal"}
_ORDERS = ("attack", "defend", "rest", "go", "heal", "flee", "take")
_SHARED = ("force", "open", "search", "use", "craft")  # the two of them do these together
_PLANS = ("we", "assault", "flank", "ambush", "stand", "volley", "ruse", "rally", "withdraw")
_PARTS = ("attack", "grapple", "throw", "cast")


def to_companions(line: Declaration, finder: Finder) -> Declaration:
    world = finder.world
    company = [each for each in world.creatures() if world.is_(each, "companion")]
    if not company:
        return line
    return replace(line, actions=tuple(_order(x, finder, company) or x for x in line.actions))


def _order(action: Deed, finder: Finder, company: list[str]) -> Deed | None:
    """`Tell her to shoot the wolf`, `Bran, fall back`, or `Bran guards me`."""
    doer = action.subject.rpartition(" ")[2]
    who = Phrase(doer, doer, role=Role.TARGET) if doer else None
    told: Deed | None = action
    if not who or not finder.find(who, company, loosely=True):
        who, told = action.first(Role.TARGET), action.aim
        if action.intent not in ("talk", "persuade") or not who:
            return None
        said = read(action.speech or "")
        told = told or (said.actions[said.main] if said.understood else None)
    intent = told and _OBEYED.get(told.intent, told.intent)
    personal = who.pronoun in ("he", "she") and finder.antecedent(who.pronoun, (), True) in company
    if not told or not (personal or finder.find(who, company, True)):
        return None
    if told.intent in _SHARED:
        return replace(told, subject="", manners=(*told.manners, Manner("helped", who.text)))
    if intent not in _ORDERS:
        return None
    objects = [replace(x, role=Role.TO) for x in told.all(Role.TARGET) if x.head != who.head]
    manners = (Manner("order", told.verb), Manner(f"to-{intent}", told.verb))
    return Deed("persuade", "command", action.verb, phrases=(who, *objects), manners=manners)


def to_army(line: Declaration, finder: Finder) -> Declaration:
    """In a battle, a line has the hero's own part, the army's plan, or both."""
    if not finder.world.related(finder.world.here, "wages"):
        return line
    joints = "|".join(lexicon(line.lang).cues["meanwhile"])
    pieces = re.split(rf"[.;!]|\b(?:{joints})\b|,\s*(?=(?:[iI]|я|we|мы)\b)", line.text)
    plans = [piece for piece in pieces if _is_plan(piece, line.lang)]
    if not plans:
        return line
    parts = [
        x
        for piece in pieces
        if piece not in plans
        for x in read(piece).actions
        if x.intent in _PARTS
    ]
    words = plain_words(" ".join(plans))
    cues = {cue: word for cue, word in cues_in(words, line.lang).items() if cue in _PLANS}
    manners = (Manner("plan", ""), *(Manner(*each) for each in cues.items()))
    named = tuple(Phrase(word, word, in_speech=True) for word in words if len(word) > 2)
    actions = (*parts[:1], Deed("persuade", "command", phrases=named, manners=manners))
    return Declaration(line.text, line.lang, actions, len(actions) - 1)


def _is_plan(piece: str, lang: str) -> bool:
    words, said = [fold(word) for word in plain_words(piece)], read(piece)
    verbs = [parses[0].tag for word in words if lang == "ru" and (parses := russian_parses(word))]
    own = words[:1] in (["i"], ["я"]) or any(
        "1per" in x and "sing" in x and "VERB" in x for x in verbs
    )
    if own and said.understood and said.actions[said.main].intent in _PARTS:
        return False
    plural = any("plur" in tag and "VERB" in tag for tag in verbs)
    return plural or not cues_in(words, lang).keys().isdisjoint(_PLANS)
