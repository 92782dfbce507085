"""The words that the Zodiac rules lend to the reader: techniques, specialities and contests."""

from functools import partial

from sixrealms.language.glossary import Jargon, Powers
from sixrealms.language.lives import knacks
from sixrealms.language.moves import Listed
from sixrealms.rules.combat.sides import company, foes
from sixrealms.rules.zodiac import actions, crafts, gifts, specialities
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import grammar, section, some_names

_CONTESTS = ("drinking", "gambling", "wrestling", "racing")
_SHELVES = ("gear", "techniques", "eidolons", "creatures", "titles")
_NEEDS = {"summoning": "creatures", "transfiguration": "eidolons", "bard": "titles"}


def of(stats: Stats, lang: str) -> Jargon:
    lists = {shelf: stats.book.index(shelf, lang) for shelf in _SHELVES}
    lists |= {"charms": some_names(lang, crafts.CHARMS), "mana": some_names(lang, ("mana",))}
    together = [section(lang, "in_company")] if company(stats.world) else []
    gifted = gifts.jargon(stats, lang)
    lists |= gifted.lists if gifted else {}
    return Jargon(
        commands=section(lang, "commands"),
        orders=section(lang, "orders"),
        powers=(
            Powers(section(lang, "powers")),
            Powers(section(lang, "own"), partial(_is_own_speciality, stats)),
            Powers(lists["techniques"], partial(_is_a_technique, stats)),
            *(gifted.powers if gifted else ()),
        ),
        manners_of=partial(_manners, stats),
        lists=lists,
        named=(lists["techniques"],),
        manners=(section(lang, "manners"), *together, *(gifted.manners if gifted else ())),
        unbroken=crafts.PLANS,  # a recipe has its own `and`
        small=grammar(lang),
    )


def _is_own_speciality(stats: Stats, power: str, terms: Listed, _: bool) -> bool:
    """An everyday verb such as `heal` means one only where the hero could use it."""
    if not specialities.owns(stats, power) or stats.soul <= 0:
        return False
    if power in crafts.PLANS:
        return "gear" in terms
    if stats.used(power) >= stats.level:
        return False
    named = terms.get(_NEEDS[power], ()) if power in _NEEDS else (power,)
    if power == "summoning":
        named = tuple(each["kind"] for each in stats.sheet["summons"] if each["kind"] in named)
    return bool(named) and (bool(foes(stats.world)) or power == "healer")


def _is_a_technique(stats: Stats, id: str, _: Listed, used: bool) -> bool:
    """`Spring water` is only water, to a hero who has no such technique."""
    known = id in (*stats.at_hand(), *stats.sheet["known"], *stats.lent())
    return known or (used and bool(foes(stats.world)))


def _manners(stats: Stats, power: str) -> dict[str, str]:
    if knacks.is_one(power):
        return knacks.manners_of(power)
    if power in (*_CONTESTS, "telekinesis"):
        return {power: "", **({"contest": ""} if power in _CONTESTS else {})}
    speciality = power in specialities.PLANS
    free = power not in specialities.COMBAT if speciality else power == "identify"
    free |= power in stats.book.techniques and actions.entranced(stats, power)
    borrowed = speciality and not specialities.owns(stats, power)
    marks = {"effortless": free, "borrowed": borrowed}
    return {"power": power} | {name: "" for name, holds in marks.items() if holds}
