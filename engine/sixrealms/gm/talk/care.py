"""What the hero offers to do for the listener: to dress a wound, or to share food."""

from collections.abc import Iterable, Iterator
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import acquaintance, agreements, handouts
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Amount, Deed, Gist, Phrase, Role, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_SOURCE = "care"
_ME = Phrase("", "", pronoun="me", role=Role.TARGET)
_OF_ANOTHER = {"he": "he", "his": "he", "she": "she", "her": "she"}


def steps(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterable[Step] | None:
    """None if the words offer no such thing, or the story has its own answer to them."""
    if not agreements.is_stock(said) or judge.referents.world.is_(listener, T.HOSTILE):
        return None
    if (gist := speech.saying.gist).has("on_terms"):
        return None
    if _offers_treatment(gist):
        return _treated(judge, listener)
    if gist.has("joining_a_meal") and not gist.has("inquiry", "bygone"):
        return _shared_meal(judge, listener)
    meals = [x.gist for x in speech.demands if x.intent == "consume"]
    meals += [gist] * (gist.has("feeding") and not gist.has("barter", "price", "inquiry"))
    meal = next((x for x in meals if _is_from_the_pack(judge, listener, x)), None)
    return handouts.treat(judge, listener, meal, buying=False) if meal else None


def _offers_treatment(gist: Gist) -> bool:
    verbs = (lemma for word in gist.keywords for lemma in lemmas(word.head))
    senses = map(lexicon(gist.lang).bare, verbs)
    heals = gist.has("dressing") or any(x and x.intent == "heal" for x in senses)
    return heals and gist.has("volunteering") and not gist.has("treat", "third_party", "inquiry")


def _is_from_the_pack(judge: Judge, listener: str, meal: Gist) -> bool:
    """`Have some bread` offers the hero's, if they have none of their own."""
    finder, world = judge.referents.finder, judge.referents.world
    things = (x for word in meal.keywords for x in finder.named_by(word.head))
    food = (x for x in things if not world.tags(x).isdisjoint((T.EDIBLE, T.BEVERAGE)))
    holders = {holder for x in food for holder in world.holders(x)}
    return HERO in holders and listener not in holders


def _shared_meal(judge: Judge, guest: str) -> list[Step] | None:
    """`Eat with us` names no dish, so they get a portion of what the pack has most of."""
    world, phrase_for = judge.referents.world, judge.referents.phrase_for
    food = (x for x in world.carried() if world.is_(x, T.EDIBLE))
    if not (dish := max(food, key=lambda x: world.things[x].count, default=None)):
        return None
    one = replace(phrase_for(dish), amount=Amount(1))
    return [judge.step(Deed("give", "hand", phrases=(one, phrase_for(guest, Role.TO))))]


def _treated(judge: Judge, patient: str) -> Iterator[Step]:
    table = judge.referents.finder.table

    def thanked(won: bool) -> None:
        with acquaintance.changing(table, patient) as known:
            first = won and _SOURCE not in known.heard
            known.heard += [_SOURCE] * first
        acquaintance.move_regard(table, patient, 2 * first, _SOURCE)

    yield agreements.settled(judge, patient, partial(table.say, "care.allowed", it=Named(patient)))
    step = judge.step(Deed("heal", "treat", phrases=(judge.referents.phrase_for(patient),)))
    yield step if step.then else replace(step, then=thanked)


def with_patient(judge: Judge, healer: str, deed: Deed) -> Deed:
    """`Bandage Osk's hand` treats Osk, and `bandage my arm` treats the hero."""
    finder, focus = judge.referents.finder, judge.referents.memory.focus
    words = (*deed.phrases, *(x for each in deed.phrases for x in each.owners), *deed.gist.keywords)
    others = [x for x in focus if x != healer]
    found: list[str | None] = [x for word in words if word.head for x in finder.creatures(word)]
    for word in deed.phrases:
        if word.pronoun == "self" or word.possessive == "your":
            found.append(healer)
        elif pronoun := _OF_ANOTHER.get(word.pronoun or word.possessive):
            found.append(finder.antecedent(pronoun, others, True))
    patient = next(filter(None, found), None)
    target = judge.referents.phrase_for(patient) if patient else _ME
    return replace(deed, phrases=(target, *deed.all(Role.TOOL)), idea=None)
