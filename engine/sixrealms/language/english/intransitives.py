"""What an English verb means when it has no direct object. Each rule gives a sense's name."""

from sixrealms.language.english.kinds import is_creature, is_flesh, is_listed, listed
from sixrealms.language.english.powers import is_power
from sixrealms.language.forms import is_lifeless, lemmas
from sixrealms.language.moves import Phrase
from sixrealms.language.stages import Draft, first
from sixrealms.language.words import fold

LANDING = ("into", "at", "on", "onto", "upon", "through", "across", "against", "toward", "towards")
HANDLING = ("use", "take", "put", "force", "craft")
_LEADING = ("answer", "respond", "reply", "lead", "open", "finish", "start", "begin")
_REPLIES = ("attack", "gesture", "grapple", "cast")
_WAYS = ("to", "toward", "towards", "behind", "past", "across", "around", "along", "between")
_IDLING = ("turn", "shake", "lift", "ring", "break", "drop", "pull", "push", "set", "topple")


def _after(draft: Draft, *prepositions: str) -> Phrase | None:
    """The verb's first phrase, if one of these brings it in."""
    return first(x.things[0] for x in draft.slots[:1] if x.preposition in prepositions)


def _raises_power(draft: Draft) -> str | None:
    """`put up a Wall of Ice`."""
    action, raised = draft.action, _after(draft, "up")
    power = raised and action.intent != "go" and is_power(action, raised, draft.step.lexicon)
    return "cast.spell" if power else None


def _is_startled(draft: Draft) -> str | None:
    """`jumps at the noise`."""
    cause = _after(draft, "at") if draft.action.lemma == "jump" else None
    return (
        "gesture.emote" if cause and not (is_creature(cause) or is_lifeless(cause.head)) else None
    )


def _looks_behind_self(draft: Draft) -> str | None:
    """`look behind me` and `look at the wall behind the cart` search nothing."""
    if (draft.action.lemma, draft.action.method) != ("look", "rummage"):
        return None
    behind, sought = _after(draft, "behind"), any(x.name == "topic" for x in draft.slots)
    looks = (behind and behind.pronoun == "me") or (_after(draft, "at") and not sought)
    return "observe.look" if looks else None


def _gives_up(draft: Draft) -> str | None:
    """`…, gives up on the lock` surrenders to nobody."""
    task = draft.action.lemma == "give" and draft.action.intent == "flee" and _after(draft, "on")
    return "rest.wait" if task else None


def _bites_foe(draft: Draft) -> str | None:
    """`takes a bite at the eel` is no meal."""
    bitten = _after(draft, "at", "of") if draft.action.method == "eat" else None
    foe = bitten and (draft.slots[0].name == "aim" or is_flesh(bitten))
    return "attack.punch" if foe else None


def _turns_in(draft: Draft) -> str | None:
    """With nothing to hand over, `turn in` is going to bed."""
    last = [fold(word) for word in draft.step.clause.words[-2:]]
    return "rest.sleep" if last in (["turn", "in"], ["turns", "in"]) and not draft.slots else None


def _wakes_up(draft: Draft) -> str | None:
    action, slots = draft.action, draft.slots
    wakes = action.method == "wake" and (not slots or action.subject or slots[0].name == "place")
    return "gesture.stand" if wakes else None


def _keeps_still(draft: Draft) -> str | None:
    """`hold`, `I freeze`, `I pass`, `I calm down`."""
    action = draft.action
    if draft.slots:
        return None
    moves = action.particles or draft.step.clause.mark("DIRECTION")
    stops = action.method == "calm" or (action.lemma in ("freeze", "pass") and not moves)
    holds = action.lemma == "hold" and action.intent == "grapple"
    return "rest.wait" if holds or (stops and fold(action.subject) not in ("", "you")) else None


def _answers_with(draft: Draft) -> str | None:
    """`answers with a kick`."""
    action, slots = draft.action, draft.slots
    if action.lemma not in _LEADING or action.particles or not slots or slots[0].name != "tool":
        return None
    meant = first(map(draft.step.lexicon.bare, sorted(lemmas(slots[0].things[0].head))))
    return f"{meant.intent}.{meant.method}" if meant and meant.intent in _REPLIES else None


def _looks_up(draft: Draft) -> str | None:
    """With nothing to look up, `looks up from her work` is no reading."""
    return "observe.look" if (draft.action.lemma, draft.action.method) == ("look", "read") else None


def _gets_somewhere(draft: Draft) -> str | None:
    """`get behind the cart`."""
    action, slots = draft.action, draft.slots
    if (action.lemma, action.method) != ("get", "get") or action.particles:
        return None
    placed = slots and slots[0].name not in ("tool", "topic")
    return "go.walk" if placed or draft.step.clause.mark("DIRECTION") else None


def _moves_along(draft: Draft) -> str | None:
    """A verb of handling, with a way and nothing to handle: `cuts toward the gate`."""
    action = draft.action
    if action.intent not in (*HANDLING, "unknown") or action.particles or not action.subject:
        return None
    way = _after(draft, *_WAYS) and not any(x.name == "tool" for x in draft.slots)
    place = _after(draft, "into", "through", "down", "up", "of", "along")
    goes = (way and action.lemma in listed("moving")) or (place and is_listed(place, "places"))
    return "go.walk" if goes else None


def _stirs(draft: Draft) -> str | None:
    """`she spins`, `he shifts`."""
    action = draft.action
    told = draft.step.told or (action.subject and action.lemma in ("turn", "spin"))
    idle = action.method in _IDLING or action.lemma in listed("noises")
    return "gesture.emote" if told and idle and not draft.slots else None


def _turns_about(draft: Draft) -> str | None:
    """With nothing to handle, `whips around` only turns, and `pulls back` steps away."""
    action, clause = draft.action, draft.step.clause
    if draft.slots or not action.subject or action.particles:
        return None
    if action.intent in ("attack", *HANDLING) and {"around", "round"} & set(clause.words):
        return "gesture.emote"
    moves = action.lemma in listed("moving") and action.intent in HANDLING
    return "go.walk" if moves and clause.mark("DIRECTION") else None


def _retorts(draft: Draft) -> str | None:
    """`fires back, "And you?"`"""
    clause = draft.step.clause
    said = clause.mark("SPEECH") and clause.mark("COMMA") and "back" in clause.words[:3]
    return "talk.say" if said and not draft.slots and draft.action.intent != "go" else None


def _checks_memory(draft: Draft) -> str | None:
    """`see if I know the tune`."""
    if draft.action.lemma not in ("see", "check") or draft.slots:
        return None
    asked = (x.words[:3] for x in draft.step.clause.attached if x.link == "relative")
    knows = any("I" in words and not listed("knowing").isdisjoint(words) for words in asked)
    return "recall.think" if knows else None


def _charges(draft: Draft) -> str | None:
    """`leaps at the eel with her knife`."""
    if draft.action.method not in ("jump", "run", "fly"):
        return None
    armed = any(x.name == "tool" and is_listed(x.things[0], "weapons") for x in draft.slots)
    upon = any(x.preposition in (*LANDING, "of") and is_creature(x.things[0]) for x in draft.slots)
    return "attack.strike" if armed and upon else None


RULES = (
    _raises_power,
    _is_startled,
    _looks_behind_self,
    _gives_up,
    _bites_foe,
    _turns_in,
    _wakes_up,
    _keeps_still,
    _answers_with,
    _looks_up,
    _gets_somewhere,
    _moves_along,
    _stirs,
    _retorts,
    _turns_about,
    _checks_memory,
    _charges,
)
