"""Naming an animal, and setting it on a foe."""

from sixrealms.gm.grounding.finder import PET_NAMES
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.stunts.wording import Wording
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Manner, Role
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import company, foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Noted

_NAME_WITHIN = 4  # words after the verb


def _beast(it: Wording, among: list[str]) -> str | None:
    """The one that is named, or else the last dealt with. A mount comes last."""
    world = it.world
    beasts = [x for x in among if not world.is_(x, T.PERSON) and not world.is_(x, T.HOSTILE)]
    named = [x for x in it.things(it.line.words) if x in beasts]
    along = sorted((x for x in beasts if x in company(world)), key=lambda x: world.is_(x, T.HORSE))
    recent = [x for x in it.referents.memory.focus[:1] if x in beasts]
    return next(iter([*named, *recent, *along]), None)


def naming(it: Wording) -> Deed | None:
    """`I'll call him Bishop`: the name ends its clause, after a word for the animal."""
    beast = _beast(it, it.world.creatures()) if "naming" in it.cues(it.line.words) else None
    for stretch in it.line.stretches if beast and "?" not in it.line.text else ():
        words = stretch.words
        at = next((n for n, x in enumerate(words) if "naming" in it.cues([x])), len(words))
        if not 0 < len(words) - 1 - at <= _NAME_WITHIN or set(words).isdisjoint(it.words):
            continue
        if _is_a_name(it, words[-1]) and _is_of(it, words[:-1], str(beast)):
            name = language(it.line.lang).undeclined(words[-1].capitalize(), "ins")
            return replace(it.as_("gesture.pet", beast, None, "christening"), speech=name)
    return None


def _is_a_name(it: Wording, word: str) -> bool:
    small = lexicon(it.line.lang).pronouns.whole([fold(word)])
    marked = word[:1].upper() + word[1:] in it.line.text or "christening" in it.cues(it.line.words)
    return marked and not small and not any(x in it.world.creatures() for x in it.things([word]))


def _is_of(it: Wording, words: tuple[str, ...], beast: str) -> bool:
    """`Call me Ishmael` names no animal."""
    words_ = lexicon(it.line.lang)
    whose = {words_.pronouns.whole([fold(x)]) or words_.table["owners"].get(fold(x)) for x in words}
    own = "own-name" in it.cues(words)
    return not own and (beast in it.things(words) or any(whose) or "addressee" in it.cues(words))


def bare(referents: Referents, line: Declaration) -> Deed | None:
    """A line with no verb in it may yet be an order or a naming: «Фас!»"""
    deed = Deed("persuade", "command", words=line.words)
    it = Wording(referents, line, deed)
    return deed if naming(it) or setting_on(it) else None


def keep_name(it: Wording, beast: str, name: str) -> None:
    it.finder.table.emit(Noted(PET_NAMES, {**it.world.fact(PET_NAMES, {}), beast: name}))


def setting_on(it: Wording) -> Deed | None:
    """`Sic him!` and `I set the dog on him` are the animal's attack, and not the hero's."""
    world, cues = it.world, it.cues()
    beast = _beast(it, company(world)) if cues & {"sic", "loosing"} else None
    loosed = beast in it.things(it.words) and any(
        x.preposition in ("on", "at", "onto") for x in it.deed.phrases
    )
    if not beast or not ("sic" in cues or loosed):
        return None
    named = (x for x in it.things(it.line.words) if x in world.creatures())
    others = [x for x in named if not world.is_(x, T.COMPANION)]
    if not (
        foe := next(iter([*others, *foes(world), *filter(it.is_wild, world.creatures())]), None)
    ):
        return None
    phrases = (it.referents.phrase_for(beast), it.referents.phrase_for(foe, Role.TO))
    manners = (Manner("order", it.deed.verb), Manner("to-attack", it.deed.verb))
    return Deed("persuade", "command", it.deed.verb, phrases=phrases, manners=manners)
