"""Words that shape a deed without naming a thing: a body part, a spell, a kind to be bought."""

from collections.abc import Collection, Iterable, Mapping

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_BODY = ("gap", "vitals", "leg", "arm")
_SCALES = ("room", "crowd")
_NUMBERS = ("two", "three", "four")
_NO_GOODS = frozenset([T.THING, T.PLACE, T.TOPIC, T.CHALLENGE, T.BATTLE])


def of(deed: Deed, finder: Finder, bound: Collection[str]) -> dict[str, str]:
    """Each cue that bears on it, with its word. `bound` are the words that name its target."""
    if any(manner.kind == "knack" for manner in deed.manners):
        return dict.fromkeys(deed.terms.get("knack-sorts", ())[:1], "") | _among(
            deed, _NUMBERS, deed.words
        )
    if deed.intent == "cast" and deed.method != "summon":
        return _spell(deed, finder, bound)
    found = _among(deed, _NUMBERS, named_words(deed))
    verb = deed.verb.split()
    if deed.intent == "attack":
        aims = (x.head for x in deed.phrases if x.role is not Role.TOOL and x.possessive != "my")
        parts = _among(deed, _BODY, [*aims, *verb * (deed.method == "slash")])
        return found | _among(deed, ("rush", "by-hand"), verb) | dict(list(parts.items())[:1])
    if deed.method == "summon":
        found |= _spell(deed, finder, bound)
    anywhere = deed.cued()
    found |= _of_a_fight(deed, finder, anywhere)
    wanted = ("flank",) if deed.intent in ("go", "sneak") else ("repairs", "ordering")
    if any(x.kind == "cost" for x in deed.manners):  # a favour is no order for goods
        return found
    return (
        found | _among(deed, ("seeking",), verb) | {x: anywhere[x] for x in wanted if x in anywhere}
    )


def _of_a_fight(deed: Deed, finder: Finder, anywhere: Mapping[str, str]) -> dict[str, str]:
    """The cues that mean something only while there are foes."""
    if deed.method == "command" and "to-yield" in anywhere and foes(finder.world):
        return {"to-yield": anywhere["to-yield"]}
    if deed.intent in ("go", "flee") and "cells" in anywhere and foes(finder.world):
        # `Three cells north` is a move on the field, whatever exit lies that way.
        return {"cells": anywhere["cells"], "paces": str([*deed.numbers, 1][0])}
    return {}


def named_words(deed: Deed) -> list[str]:
    return [word for each in deed.phrases for x in (each, *each.owners) for word in x.words]


def is_called_shot(deed: Deed, phrase: Phrase) -> bool:
    """Whether the phrase is a part that any blow may go for, such as a leg or the head."""
    return deed.intent == "attack" and bool(_among(deed, ("vitals", "leg", "arm"), [phrase.head]))


def _among(deed: Deed, wanted: Collection[str], words: Iterable[str]) -> dict[str, str]:
    found = deed.cued(*said) if (said := list(words)) else {}
    return {cue: found[cue] for cue in wanted if cue in found}


def _spell(deed: Deed, finder: Finder, bound: Collection[str]) -> dict[str, str]:
    """The first effect named that is within the hero's domain; `foreign` if all are outside it."""
    domains = finder.table.content.domains
    found = {cue.kind: cue.text for cue in deed.cues if cue.text not in bound}
    every = [spell for spells in domains.values() for spell in spells]
    own = [x for name, spells in domains.items() if finder.world.is_(HERO, name) for x in spells]
    named, known = [cue for cue in found if cue in every], own or every
    spell = next((cue for cue in named if cue in known), "foreign" if named else "".join(known[:1]))
    return {spell: found.get(spell, "")} | {x: found[x] for x in _SCALES if x in found}


def kinds_named(deed: Deed, finder: Finder, bound: Collection[str]) -> tuple[str, ...]:
    """The kinds that the words may mean, the likeliest first."""
    said = (*(word for phrase in deed.phrases for word in phrase.words), *deed.said)
    words, names = [x for x in dict.fromkeys(said) if x not in bound], finder.words
    content = finder.table.content

    def fit(kind: str) -> tuple[int, int, str]:
        return -names.words_naming(kind, words), names.unsaid(kind, words), kind

    ranked = sorted({kind for word in words for kind in names.kinds_for(word)} - _NO_GOODS, key=fit)
    return (*ranked, *(x for x in content.kinds if ranked and ranked[0] in content.tags_of(x)))
