"""Russian's own rules for the stages between a clause and a deed."""

from collections.abc import Sequence

from sixrealms.language import facing, idle, lesser, objects, tools, verbless
from sixrealms.language.clauses import Slot
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.russian import targets
from sixrealms.language.russian.gerunds import is_done_gerund
from sixrealms.language.russian.morphology import marked, parses_as, phrase_list, word_list
from sixrealms.language.stages import Draft, Rules, Step
from sixrealms.language.words import fold
from sixrealms.structs import replace

_WORN_OR_LAID = ("wear", "doff", "sheathe", "drop")


def _is_creature(thing: Phrase) -> bool:
    if thing.pronoun:
        return thing.pronoun in ("he", "she", "they")
    return not is_lifeless(thing.head) and not among(thing, word_list("dead"))


# Senses.


def _is_anothers(slot: Slot) -> bool:
    """`у писаря`, `из кармана писаря`."""
    thing = slot.things[0]
    if slot.name != "source" or slot.preposition == "near":
        return slot.name == "source" and _is_creature(thing)
    return among(thing, word_list("pockets")) and any(map(_is_creature, thing.owners))


def _from_a_person(draft: Draft) -> Draft | None:
    """What is drawn or torn `у него` is not just picked up."""
    if draft.action.method not in ("get", "wield") or not any(map(_is_anothers, draft.slots)):
        return None
    if any(among(draft.slots[at].things[0], word_list("lodged")) for at in draft.objects):
        return draft.meaning("heal.treat")
    if draft.action.lemma in word_list("wresting"):
        return draft.meaning("grapple.disarm")
    sly = any(x.terminal == "MANNER" and x.value == "quiet" for x in draft.step.clause.marks)
    filches = sly or draft.action.lemma in word_list("filching")
    return draft.meaning("steal.pilfer") if filches else None


def _maims(draft: Draft) -> Draft | None:
    """`ломаю ему руку` is a blow, and not the forcing of a thing."""
    if draft.action.method not in ("break", "cut") or not draft.objects:
        return None
    part = draft.slots[draft.objects[0]].things[0]
    whose = (x.things[0] for x in draft.slots if (x.name, x.preposition) == ("recipient", ""))
    hurts = among(part, draft.step.lexicon.body) and any(map(_is_creature, whose))
    return draft.meaning("attack.strike") if hurts else None


def _with_no_object(draft: Draft) -> Draft | None:
    """`засыпаю яму` fills it in, and `засыпаю` alone is sleep."""
    name = draft.step.lexicon.table["with_no_object"].get(draft.action.lemma)
    bare = not any(x.name in ("object", "tool", "recipient") for x in draft.slots)
    return draft.meaning(name) if name and bare else None


def _is_with_speaker(slot: Slot) -> bool:
    return slot.preposition == "with" and slot.things[0].pronoun == "me"


def _coming_along(draft: Draft) -> Draft | None:
    """`пойти со мной` names nowhere to go."""
    along = [at for at, slot in enumerate(draft.slots) if _is_with_speaker(slot)]
    return draft.recast("aside", *along) if along and draft.action.intent == "go" else None


# Objects.


def _victim(draft: Draft, thing: Phrase) -> Draft | None:
    """In `бью его головой о стену`, it is the wall that does the harm."""
    against = [at for at, x in enumerate(draft.slots) if x.name == "aim"]
    if draft.action.intent != "attack" or not against or not _is_creature(thing):
        return None
    return None if thing.pronoun and len(draft.slots) < 3 else draft.recast("place", *against)


def _brandished(draft: Draft, thing: Phrase) -> Draft | None:
    """`приставляю нож к его горлу`."""
    armed = draft.action.intent == "intimidate" and among(thing, word_list("arms"))
    return draft.recast("tool", draft.objects[0]) if armed and draft.slots[1:] else None


# Other deeds in a deed's place.


def _without_false_tool(deed: Deed, step: Step) -> Deed | None:
    """One doesn't leave by means of a cloak: `выхожу, надев плащ`."""
    if deed.intent not in ("go", "rest", "gesture") or not (tool := deed.first(Role.TOOL)):
        return None
    for clause in step.clause.attached:
        tag, named = clause.mark("VERB"), (x.text for slot in clause.slots for x in slot.things)
        if tag and tag.verb and tag.verb.sense.method in _WORN_OR_LAID and tool.text in named:
            return replace(deed, phrases=tuple(x for x in deed.phrases if x is not tool))
    return None


def _owned_up_lie(deed: Deed, step: Step) -> Deed | None:
    """`говорю, что я лекарь, хотя это неправда`."""
    if deed.intent != "talk":
        return None
    keys = [fold(x) for each in (step.clause, *step.clause.attached) for x in each.words]
    lies = any(phrase_list("untrue").match(keys, at) for at in range(len(keys)))
    return replace(deed, intent="deceive", method="lie") if lies else None


def _tells_result(deed: Deed, step: Step) -> bool:
    """`Победил тролля` is news, where `ударил тролля` is a try."""
    past = marked(parses_as(fold(deed.verb), ("VERB",)), "past")
    return deed.lemma in word_list("outcomes") and bool(past) and not step.context.earlier


# Tools.


def _made_for_it(deed: Deed, earlier: Sequence[Deed]) -> Phrase | None:
    """`беру ключ и отпираю дверь`."""
    held, target = tools.in_hand(earlier), deed.first(Role.TARGET)
    if not held or not target or target.head == held.head:
        return None
    if _is_gerund(earlier[-1]) and deed.intent in ("use", "heal", "craft"):
        return held  # `взяв перо, пишу записку`
    kinds = {"open": "openers", "close": "openers", "grapple": "bonds", "intimidate": "arms"}
    return held if deed.intent in kinds and among(held, word_list(kinds[deed.intent])) else None


def _swung(deed: Deed, earlier: Sequence[Deed]) -> Phrase | None:
    """`замахиваюсь топором и рублю дверь`."""
    swings = earlier and earlier[-1].lemma in word_list("winding_up")
    return earlier[-1].first(Role.TOOL) if swings and deed.intent in ("attack", "force") else None


def _where_settled(deed: Deed, earlier: Sequence[Deed], _: Sequence[Deed]) -> Deed | None:
    """`сажусь у костра и засыпаю`."""
    if deed.method != "sleep" or deed.first(Role.TARGET) or not earlier:
        return None
    place = earlier[-1].first(Role.TARGET) if earlier[-1].intent in ("go", "gesture") else None
    return facing.aimed_at(deed, place if place and is_lifeless(place.head) else None)


def _is_gerund(deed: Deed) -> bool:
    return is_done_gerund(deed.verb)


def _only_prepares(deed: Deed) -> float | None:
    """A gerund, a backswing or a step closer leads up to the next deed. A light is for reading."""
    if _is_gerund(deed):
        return 1.1
    if deed.lemma in word_list("winding_up"):
        return 2.5
    if deed.method == "approach" and not deed.first(Role.TARGET):
        return 0.9
    return 3.15 if deed.method == "light" else None


RULES = Rules(
    verbless=(verbless.named_act, verbless.heading),
    senses=(objects.without_measures, _from_a_person, _maims, _with_no_object, _coming_along),
    objects=(_victim, _brandished, *objects.RULES, objects.own_body),
    targets=targets.RULES,
    instead=(_without_false_tool, _owned_up_lie),
    idle=(*idle.RULES, _tells_result),
    meanwhile=(lesser.during_gesture,),
    tools=(tools.just_taken, _made_for_it, _swung),
    slight=(_is_gerund,),
    facing=(facing.subject_of_interest, facing.person_faced, facing.thing_faced, _where_settled),
    weights=(_only_prepares,),
)
