"""Which topic some words raise. No match is better than the wrong speech."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sixrealms.content.compiled import Content
from sixrealms.gm.table import Table
from sixrealms.language.forms import head_of
from sixrealms.language.gists import Bag
from sixrealms.language.moves import Gist
from sixrealms.language.words import language_of
from sixrealms.world import tags as T
from sixrealms.world.message import Message
from sixrealms.world.things import HERO, link

_NAME = 1.6  # how much more a topic's own name and words weigh than those of its answers
LIKE, ENOUGH = 0.75, 0.5  # for a word's like; for a wider term
NAMED = 1.25  # for the like of its name
SURE = 1.75  # for two words
_SHARE = 0.3  # of a question's words, at least, that the topic must account for
_LONE_SHARE = 0.45


def knows(table: Table, who: str, topic: str) -> bool:
    return table.world.is_(who, link(T.KNOWS, topic))


def of(table: Table, person: str) -> list[str]:
    topics = table.content.topics
    return [id for id in topics if person in topics[id].knowers or knows(table, person, id)]


def fresh(table: Table, person: str) -> list[str]:
    return [id for id in of(table, person) if not knows(table, HERO, id)]


def telling(table: Table, topic: str, teller: str) -> Message | None:
    return table.content.topics[topic].told.say.first(table.scene, {"it": teller})


def wordings(content: Content, key: str, lang: str) -> list[str]:
    texts = content.templates.get(key, {})
    return list(texts.get(lang) or next(iter(texts.values()), []))


@lru_cache(maxsize=1024)
def _bags(content: Content, id: str, key: str, lang: str) -> tuple[Bag, Bag]:
    """Of its names, and of one of its answers."""
    own = content.things.get(id)
    heads = (
        (x.name.split()[head_of(x.name)] for at, x in own.name.items() if at == lang) if own else ()
    )
    names = [*heads, *own.words] if own else []
    return Bag(x for x in names if language_of(x) == lang), Bag(wordings(content, key, lang))


def _fits(table: Table, id: str, teller: str, gist: Gist) -> list[float]:
    """How well each keyword fits the topic, as this person would tell it."""
    message = telling(table, id, teller)
    names, answer = _bags(table.content, id, message.key if message else "", gist.lang)
    return [max(_NAME * names.likeness(x.head), answer.likeness(x.head)) for x in gist.keywords]


def meant(
    table: Table, among: Sequence[str], teller: str, gist: Gist, least: float = ENOUGH
) -> str | None:
    """A word that fits several topics tells less about which."""
    fits = {id: _fits(table, id, teller, gist) for id in among}
    spread = Counter(at for each in fits.values() for at, fit in enumerate(each) if fit >= LIKE)
    scores = {}
    for id, each in fits.items():
        # One word of a long speech is chance, unless it is nearly all that was asked.
        lone = sum(fit >= ENOUGH for fit in each) < 2 and max(each, default=0) <= 1
        share = _LONE_SHARE if lone else _SHARE
        if sum(each) >= max(least, share * len(each)) and max(each, default=0) >= ENOUGH:
            scores[id] = sum(fit / max(spread[at], 1) ** 0.5 for at, fit in enumerate(each))
    return max(scores, key=scores.__getitem__, default=None)


def best(table: Table, named: Sequence[str], teller: str, gist: Gist) -> str:
    """Of several that are named, the one that the other words fit; and news before the known."""

    def rank(id: str) -> tuple[float, bool]:
        return round(sum(_fits(table, id, teller, gist))), not knows(table, HERO, id)

    return max(named, key=rank)


def better(table: Table, named: str, teller: str, gist: Gist) -> str:
    """One keyword gives way to a topic that the rest of the question fits far better."""
    fit = sum(_fits(table, named, teller, gist))
    least = max(SURE, fit + 0.1) if fit else LIKE
    return meant(table, of(table, teller), teller, gist, least) or named


def length(table: Table, id: str, teller: str) -> int:
    message = telling(table, id, teller)
    return len("".join(wordings(table.content, message.key, "en")[:1])) if message else 0


def named_by(table: Table, among: Iterable[str], mentions: Iterable[str]) -> list[str]:
    named, topics = set(mentions), table.content.topics
    return [id for id in among if id in named or named & set(topics[id].about)]
