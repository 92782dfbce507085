"""What the game has just put to the player hears the next line first: a price, or a hireling."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.story import notebook, prices
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, listeners
from sixrealms.language import gists, leanings, musings, oaths, purposes
from sixrealms.language.moves import Declaration
from sixrealms.world import tags as T

_PARTS, _USUAL_PARTS = (10, 5, 4, 2), 3
_FITTING = 0.8  # of weight: one word's like, in what the price would cost


def pays(table: Table, typed: Declaration) -> bool | None:
    """Whether the price is taken, in set words or by naming its cost. None for another line."""
    if (plain := oaths.pays(typed)) is not None or leanings.asks(typed):
        return plain
    entry = prices.entry(table)
    cost = notebook.wordings(table, [entry.outcome.say], typed.lang) if entry else []
    leaning = leanings.of(typed, [leanings.Meaning("", gloss=tuple(cost))])
    weight = leaning.weight if leaning else 0
    yields = bool(purposes.shown(typed.words, typed.lang, "yielding"))
    if leaning and leaning.doubtful and not purposes.shown(typed.words, typed.lang, "shrugging"):
        return None
    handed = weight >= 2 * _FITTING and purposes.shown(typed.words, typed.lang, "handing")
    return True if (yields and weight >= _FITTING) or handed else None


def asks_the_price(table: Table, typed: Declaration) -> bool:
    """A question about the offer leaves it standing."""
    if not table.world.fact("price"):
        return False
    about = any(purposes.shown(typed.words, typed.lang, x) for x in ("supposing", "priced"))
    return leanings.asks(typed) and (about or musings.says(typed, "costing"))


def hireling(table: Table, memory: Memory, lang: str) -> str | None:
    """Whoever has just offered their sword. Terms that have been haggled over are a deal's."""
    world, person = table.world, listeners.partner(table.world, memory)
    if not person or not world.is_(person, T.HIREABLE) or world.is_(person, T.COMPANION):
        return None
    told = (x for key in memory.told for x in table.content.templates.get(key, {}).get(lang, ()))
    offered = any(musings.table(lang)["hiring"].format("{") in x for x in told)
    return person if offered and not acquaintance.of(world, person).offer else None


def hiring(table: Table, memory: Memory, typed: Declaration) -> Pending | None:
    """A yes to that, in any words."""
    world, lang = table.world, typed.lang
    if not (person := hireling(table, memory, lang)) or memory.question or leanings.asks(typed):
        return None
    plain = musings.table(lang)["hiring"]
    finder = Finder(table, lang)
    others = {x for word in typed.words for x in finder.named_by(word) if x != person}
    denied = not set(musings.table(lang)["denials"]).isdisjoint(x.lower() for x in typed.words)
    haggles = any(x != 1 for x in gists.of([typed.text], lang).numbers)
    if denied or haggles or any(world.is_(x, T.PERSON) for x in others):
        return None
    name = table.content.name(world.things[person]).get(lang)
    accepts = name and purposes.shown(typed.words, lang, "hiring")
    return Pending(plain.format(name.name)) if name and accepts else None


def for_a_share(table: Table, memory: Memory, typed: Declaration) -> tuple[str, int] | None:
    """A hireling who is asked along for part of the loot, and how many parts it is cut into."""
    world, lang = table.world, typed.lang

    def shows(sign: str) -> bool:
        return bool(purposes.shown(typed.words, lang, sign))

    free = [x for x in listeners.present(world) if world.is_(x, T.HIREABLE)]
    free = [x for x in free if world.tags(x).isdisjoint((T.COMPANION, T.HOSTILE, T.UNAWARE))]
    if not free or not shows("sharing") or not shows("recruiting"):
        return None
    said = musings.sentences(typed.text)
    opens = any(x.plain.split()[0] in musings.table(lang)["question_words"] for x in said)
    if opens or not set(musings.table(lang)["denials"]).isdisjoint(map(str.lower, typed.words)):
        return None
    finder = Finder(table, lang)
    named = [x for word in typed.words for x in finder.named_by(word) if world.is_(x, T.PERSON)]
    asked = next(iter(named), None) or listeners.partner(world, memory)
    parts = next((x for x in _PARTS if shows(f"one-in-{x}")), _USUAL_PARTS)
    return (asked, parts) if asked and asked in free else None
