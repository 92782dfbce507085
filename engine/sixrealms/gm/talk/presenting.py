"""Words that hold a thing out: `here's my ticket` shows it, and `I've brought you tea` gives it."""

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.talk import terms
from sixrealms.language.moves import Deed, Gist, Phrase, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO


def _is_the_heros(finder: Finder, thing: str) -> bool:
    world = finder.world
    led = world.is_(thing, T.ANIMAL) and world.is_(thing, T.COMPANION)
    held = HERO in world.holders(thing) and world.is_(thing, T.ITEM)
    return led or (held and not world.is_(thing, T.MONEY))


def _hinted_at(finder: Finder, person: str, gist: Gist) -> list[str]:
    """`Here's your breakfast` is the dish that they want, if the hero has just one."""
    world = finder.world
    wanted = [x for x in world.carried() if terms.wants(finder.table, person, x)]
    if not gist.has("as_wished"):
        fare = (x for x in wanted if not world.tags(x).isdisjoint((T.EDIBLE, T.BEVERAGE)))
        wanted = [*fare] * gist.has("fare")
    return [x for x in wanted if _is_the_heros(finder, x)] * (len(wanted) == 1)


def _deed(referents: Referents, method: str, thing: Phrase, person: str) -> Deed:
    return Deed("give", method, phrases=(thing, referents.phrase_for(person, Role.TO)))


def _is_written(referents: Referents, method: str, thing: str, person: str) -> bool:
    apart = Referents(referents.finder, referents.memory, {})
    bound = Bound(_deed(apart, method, apart.phrase_for(thing), person), apart)
    act = rule_on(referents.finder.table, bound.attempt).act
    return bool(act and not act.stock)


def _method(referents: Referents, gist: Gist, thing: str, person: str) -> str:
    """Nothing leaves the hero's hands unless the words give it, or the other is waiting for it."""
    if gist.has("bestowing"):
        return "hand"
    if _is_written(referents, "show", thing, person) or gist.has("displaying"):
        return "show"
    wanted = terms.wants(referents.finder.table, person, thing)
    return "hand" if wanted or _is_written(referents, "hand", thing, person) else "show"


def deed(referents: Referents, person: str, gist: Gist) -> Deed | None:
    """`gist` is that of the words which present something."""
    finder = referents.finder
    named = {x: word for word in gist.keywords for x in finder.named_by(word.head)}
    own = [x for x in named if _is_the_heros(finder, x)]
    if not (thing := next(iter(own or _hinted_at(finder, person, gist)), None)):
        return None
    what = replace(referents.phrase_for(thing), amount=named[thing].amount if own else None)
    method = _method(referents, gist, thing, person)
    if method == "show" and referents.world.is_(thing, T.WEAPON):
        return None  # that would be taken for a threat
    signs = frozenset(["leaving"] * (method == "hand"))  # so that a horse is left with them
    return replace(_deed(referents, method, what, person), gist=Gist(signs))


def is_lacking(finder: Finder, gist: Gist) -> bool:
    """What is presented is a thing of the story's, and is somewhere else."""
    world = finder.world
    items = [x for x in finder.spoken_of() if world.is_(x, T.ITEM) and not world.sees(x)]
    return any(finder.find(x, items) and not finder.named_by(x.head) for x in gist.keywords[:1])
