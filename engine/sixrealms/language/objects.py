"""How a verb's direct object changes the action: a weapon is a tool, and a fist a gesture."""

from dataclasses import dataclass, replace

from sixrealms.language.clauses import Slot
from sixrealms.language.english.kinds import is_person
from sixrealms.language.forms import english_classes, is_lifeless, lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.words import fold

_ON_THINGS = {"shove": "use.push", "slash": "force.cut", "grab": "take.get"}
_BODILY = ("put", "use", "take", "give", "close", "open", "force", "throw", "grapple")
_FIDGETS = ("scratch", "bite", "chew", "lick", "swing", "whip", "thump", "draw", "move", "steady")


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the line says about one of its steps."""

    asking: bool = False
    subject: str = ""
    held: Phrase | None = None  # left in hand by the step before, for a verb that names nothing


def third(context: Context, lexicon: Lexicon) -> bool:
    return fold(context.subject) not in ("", *lexicon.table["speakers"])


def among(phrase: Phrase, words: frozenset[str]) -> bool:
    return not words.isdisjoint(lemmas(phrase.head))


def _own_limb(action: Deed, thing: Phrase, lexicon: Lexicon, context: Context) -> bool:
    """`holds up a fist`, `rubs the back of his neck`."""
    if lexicon.lang != "en" or not context.subject or action.intent == "grapple":
        return False
    raised = fold(thing.text).startswith(("a ", "an ", "one ", "both ")) and action.intent != "take"
    return raised or (third(context, lexicon) and any(x.possessive for x in thing.owners))


def by_object(
    action: Deed, slots: list[Slot], lexicon: Lexicon, context: Context
) -> tuple[Deed, list[Slot]]:
    # After a preposition's phrase, a bare one starts a clause: `at the box the man brought`.
    free = action.intent in ("give", "throw", "put", "take", "question")
    if lexicon.lang == "en" and not free and slots and slots[0].preposition:
        slots = [replace(x, name="aside") if x.name == "object" else x for x in slots]
    objects = [at for at, slot in enumerate(slots) if slot.name == "object"]
    if not objects:
        held = context.held
        handles = action.intent in ("put", "give", "throw", "consume", "open", "close")
        if held and (handles or action.method in ("wear", "sheathe", "read")):
            return action, [Slot("object", "", (replace(held, implied=True),)), *slots]
        return action, slots
    first, intent = slots[objects[0]], action.intent
    thing = first.things[0]
    aimed = any(slot.name == "aim" for slot in slots)
    upon = [at for at, slot in enumerate(slots) if slot.preposition in ("on", "upon", "onto")]

    def recast(at: int, name: str) -> list[Slot]:
        return [*slots[:at], replace(slots[at], name=name), *slots[at + 1 :]]

    fetches = lexicon.lang == "en" and action.lemma in ("get", "bring", "fetch", "pour")
    gives = intent in ("give", "throw", "trade") or (fetches and is_person(thing))
    if gives and len(objects) > 1:  # `give the mule the apple`
        return action, recast(objects[0], "recipient")
    blow = "e" in english_classes(fold(thing.head)) or lexicon.bare(fold(thing.head))
    if intent == "attack" and aimed and blow and not among(thing, lexicon.weapons):
        return action, [slot for slot in slots if slot is not first]  # `take a swing at`
    driven = action.lemma in lexicon.table.get("driving", ()) and len(slots) > 1
    driven = driven and not lemmas(thing.head).isdisjoint(lexicon.table["limbs"])
    if intent == "attack" and (
        driven
        or aimed
        or (upon and not thing.pronoun and thing.possessive)
        or (upon and thing.pronoun == "it" and action.lemma == "bring")
        or among(thing, lexicon.weapons)
    ):
        return action, recast(objects[0], "tool")
    upon += [at for at, x in enumerate(slots) if (x.name, x.preposition) == ("recipient", "in")]
    if (intent == "cast" or action.method == "apply") and (aimed or upon):  # `use the key on it`
        slots = recast(upon[0], "aim") if not aimed else slots
        return action, recast(objects[0], "tool")
    own = thing.possessive and (
        third(context, lexicon) or thing.possessive not in lexicon.table["owners"]
    )
    lone = fold(thing.text).startswith(("a ", "an ", "one "))
    own = own or (action.intent == "put" and lone)
    if action.method in _ON_THINGS and is_lifeless(thing.head) and not among(thing, lexicon.body):
        sense = Sense.named(_ON_THINGS[action.method])
        return replace(action, intent=sense.intent, method=sense.method), slots
    own = own or _own_limb(action, thing, lexicon, context)
    whole = all(x.possessive and among(x, lexicon.body) for x in thing.owners)
    bodily = intent in _BODILY or (action.lemma in _FIDGETS and third(context, lexicon))
    bearing = third(context, lexicon) and not lemmas(thing.head).isdisjoint(
        lexicon.table.get("bearing", ())
    )
    hurts = action.method in ("cut", "burn") and lexicon.lang == "en"
    if bodily and own and (among(thing, lexicon.body) or bearing) and whole and not hurts:
        return replace(action, intent="gesture", method="emote"), slots
    return action, slots
