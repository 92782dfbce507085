"""Words that shape an action without naming a thing: a body part, a spell, a kind to be bought."""

from collections.abc import Collection
from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.vocabulary import KIND_NAME
from sixrealms.language.choosing import cues_in
from sixrealms.language.forms import noun_forms
from sixrealms.language.moves import Declaration, Deed, Role
from sixrealms.language.words import plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.world.things import HERO, Thing

_BODY = ("gap", "vitals", "leg", "arm")
_SCALES = ("room", "crowd")
_NUMBERS = ("two", "three", "four")


def as_spells(line: Declaration, _: Finder) -> Declaration:
    """Whatever is done `by magic` is a spell, even with a verb that is strange."""

    def heard(action: Deed) -> Deed:
        if action.intent == "question" or all(x.kind != "magical" for x in action.manners):
            return action
        return replace(action, intent="cast", method="spell", guessed=False, speech=None)

    return replace(line, actions=tuple(map(heard, line.actions)))


def as_paces(line: Declaration, finder: Finder) -> Declaration:
    """`Move three cells north` moves the hero, not the cells."""

    def heard(action: Deed) -> Deed:
        cells = _among(("cells",), [x.head for x in action.all(Role.TARGET)], finder)
        if action.intent == "force" and action.direction and cells:
            return replace(action, intent="go", method="walk", phrases=())
        return action

    return replace(line, actions=tuple(map(heard, line.actions)))


def of_action(action: Deed, finder: Finder, line: str, bound: Collection[str]) -> dict[str, str]:
    """Each cue with its word. `bound` are the words that name the action's target."""
    if action.intent == "cast" and action.method != "summon":
        return _spell(finder, [word for word in plain_words(line) if word not in bound])
    texts = (x.text for phrase in action.phrases for x in (phrase, *phrase.owners))
    found = _among(_NUMBERS, plain_words(" ".join(texts)), finder)
    if action.intent == "attack":
        aims = (x.head for x in action.phrases if x.role is not Role.TOOL and x.possessive != "my")
        parts = _among(_BODY, [*aims, *[action.verb] * (action.method == "slash")], finder)
        close = _among(("rush", "by-hand"), plain_words(action.verb), finder)
        return found | close | dict(list(parts.items())[:1])
    if action.method == "summon":
        found |= _spell(finder, [word for word in plain_words(line) if word not in bound])
    if action.intent in ("go", "flee") and foes(finder.world):
        found |= _paces(plain_words(line), finder)
    found |= _among(("seeking",), plain_words(action.verb), finder)
    wanted = ("flank",) if action.intent in ("go", "sneak") else ("repairs", "ordering")
    return found | _among(wanted, plain_words(line), finder)


def _paces(words: list[str], finder: Finder) -> dict[str, str]:
    """`Three cells north` is a move on the field, whatever exit lies that way."""
    found = _among(("cells",), words, finder)
    typed = [word for word in words if word.isascii() and word.isdigit() and len(word) < 3]
    spelt = [str(2 + _NUMBERS.index(each)) for each in _among(_NUMBERS, words, finder)]
    return found | {"paces": [*typed, *spelt, "1"][0]} if found else {}


def _among(wanted: Collection[str], words: list[str], finder: Finder) -> dict[str, str]:
    found = cues_in(words, finder.lang)
    return {cue: found[cue] for cue in wanted if cue in found}


def _spell(finder: Finder, words: list[str]) -> dict[str, str]:
    """The first effect named that is within the hero's domain; `foreign` if all are outside it."""
    domains, found = finder.table.content.domains, cues_in(words, finder.lang)
    every = [spell for spells in domains.values() for spell in spells]
    own = [x for name, spells in domains.items() if finder.world.is_(HERO, name) for x in spells]
    named, known = [cue for cue in found if cue in every], own or every
    spell = next((cue for cue in named if cue in known), "foreign" if named else "".join(known[:1]))
    return {spell: found.get(spell, "")} | {x: found[x] for x in _SCALES if x in found}


def kinds_named(action: Deed, finder: Finder, bound: Collection[str]) -> tuple[str, ...]:
    """The kinds that the words may mean, the likeliest first."""
    texts = (*(phrase.text for phrase in action.phrases), action.speech or "", action.purpose or "")
    words = list(dict.fromkeys(x for text in texts for x in plain_words(text) if x not in bound))
    names, content = finder.words, finder.table.content

    def fit(kind: str) -> tuple[int, int, str]:
        scores = [names.score(Thing("", kind), noun_forms(word)) for word in words]
        name = content.kinds[kind].name.get(finder.lang)
        spelt = [noun_forms(word) for word in plain_words(name.name if name else "")]
        unsaid = sum(all(each.isdisjoint(noun_forms(word)) for word in words) for each in spelt)
        return -sum(min(score, KIND_NAME) > 0 for score in scores), unsaid, kind

    heads = {kind for word in words for kind in names.kinds_for(word)}
    ranked = sorted(heads - {"thing", "place", "topic", "challenge", "battle"}, key=fit)
    return (*ranked, *(x for x in content.kinds if ranked and ranked[0] in content.tags_of(x)))
