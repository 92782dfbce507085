"""`Set the bar under the beam and heave` is one deed, and it is done to the beam."""

from collections.abc import Iterator, Sequence

from sixrealms.gm.grounding import story_acts
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.vocabulary import KIND_NAME
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Phrase, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_EFFORTS = ("push", "pull", "lift", "pry")


def _named(referents: Referents, deed: Deed, *roles: Role) -> Iterator[str]:
    nouns = (x for x in deed.phrases if x.role in roles and not x.pronoun)
    return (x for each in nouns for x in referents.finder.named_by(each.head))


def _lever(referents: Referents, deed: Deed) -> str | None:
    finder = referents.finder
    words = (x.head for x in deed.phrases if x.role in (Role.TARGET, Role.TOOL))
    named = (x for word in words if finder.is_listed(word, "levers") for x in finder.named_by(word))
    return next((x for x in named if referents.world.is_(x, T.ITEM)), None)


def _is_a_load(referents: Referents, thing: str) -> bool:
    tags = referents.world.tags(thing)
    free = T.CREATURE not in tags and HERO not in referents.world.holders(thing)
    return free and not tags.isdisjoint((T.HEAVY, T.CLOSED))


def _set_under(referents: Referents, deed: Deed) -> tuple[str, str] | None:
    """The lever and its load, if the deed sets one to the other."""
    if deed.method not in ("place", "pry") or not (lever := _lever(referents, deed)):
        return None
    under = any(x.preposition in ("under", "beneath") for x in deed.phrases)
    loads = (x for x in _named(referents, deed, *Role) if under and _is_a_load(referents, x))
    return next(((lever, x) for x in loads), None)


def _is_a_heave(referents: Referents, move: Move) -> bool:
    """An effort that names nothing to be moved, unless it is the lever."""
    if not isinstance(move, Deed):
        return False
    if move.method == "get":  # `…and lift it`
        raised = bool(move.idea and "holding-up" in move.idea.sorts)
        return raised and len(move.phrases) == 1 and bool(move.phrases[0].pronoun)
    if move.method not in _EFFORTS and move.intent != "gesture":
        return False
    lever = _lever(referents, move)
    if move.intent == "gesture" and not (lever or "straining" in move.cued()):
        return False
    return all(x == lever for x in _named(referents, move, Role.TARGET))


def is_only_set(referents: Referents, deed: Deed, later: Sequence[Move]) -> bool:
    """The heave that follows is the deed, and needs the lever in hand."""
    if not (pair := _set_under(referents, deed)):
        return False
    deeds = [x for x in later if isinstance(x, Deed) and x.method in _EFFORTS]
    lifted = any(pair[1] in _named(referents, x, Role.TARGET) for x in deeds)
    return lifted or any(_is_a_heave(referents, x) for x in later)


def heave(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    if not _is_a_heave(referents, deed):
        return None
    pairs = (_set_under(referents, x) for x in reversed(earlier) if isinstance(x, Deed))
    if not (pair := next(filter(None, pairs), None) or _taken_up_again(referents, deed)):
        return None
    phrases = (referents.phrase_for(pair[1]), referents.phrase_for(pair[0], Role.TOOL))
    lidded = referents.world.is_(pair[1], T.CLOSED)
    meant = replace(deed, intent="force", method="pry" if lidded else "lift", phrases=phrases)
    return replace(meant, idea=None, direction=None, guessed=False, doubt=0)


def _taken_up_again(referents: Referents, deed: Deed) -> tuple[str, str] | None:
    """`Lean on the bar` is for whatever it was left at, or last tried on, or is stuck."""
    world, lever = referents.world, _lever(referents, deed)
    leant_on = any(x.preposition in ("on", "against") for x in deed.all(Role.TARGET))
    if not lever or not leant_on:
        return None
    heavy = world.having(frozenset([T.HEAVY]), known=True)
    awaited = (x for x in heavy if story_acts.awaits_work(referents.finder.table, x))
    lately = (*world.related(lever, T.NEAR), *referents.memory.focus, *awaited)
    return next(((lever, x) for x in lately if world.sees(x) and _is_a_load(referents, x)), None)


def picking_up(referents: Referents, deed: Deed) -> list[Deed]:
    """A lever that was left under its load is taken hold of again."""
    if deed.intent != "force" or deed.method not in _EFFORTS or not deed.first(Role.TARGET):
        return []
    world, phrases = referents.world, deed.phrases
    things = [x for each in phrases if not each.pronoun and (x := _sure(referents, each))]
    loose = (x for x in world.contents(world.here) if world.is_(x, T.ITEM))
    left = (x for x in loose if any(y in things for y in world.related(x, T.NEAR)))
    levers = (x for x in left if _answers_to_lever(referents, x))
    return [Deed("take", "get", deed.verb, phrases=(referents.phrase_for(x),)) for x in levers][:1]


def _sure(referents: Referents, phrase: Phrase) -> str | None:
    named = referents.finder.named_by(phrase.head)
    return referents.choices.get(phrase.text) or next(iter(named), None)


def _answers_to_lever(referents: Referents, thing: str) -> bool:
    finder = referents.finder
    words = lexicon(finder.lang).things["levers"]
    return finder.words.score(referents.world.things[thing], words) >= KIND_NAME
