"""Whatever the prose of a place has mentioned, or is plainly there, can be referred to."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from sixrealms.content.compiled import Content
from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.language.forms import lemmas, noun_forms
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold, plain_words
from sixrealms.world import tags as T
from sixrealms.world.events import Event, Noted, Told
from sixrealms.world.things import Thing

# What people say is of other places, as often as not.
_SLOT_OR_SPEECH = re.compile(r"\{[^{}]*\}|“[^”]*”|«[^»]*»")
_SLOT = re.compile(r"\{[^{}]*\}")
_RECENT = 4  # passages told here that are kept in mind
_HEARD = 24  # and other lines of the story; a journey's end and a scuffle take a dozen
_DEAREST = 15  # in units of price; what costs more is only to be looked at
_NEVER = frozenset([T.CREATURE, T.PLACE, T.TOPIC, T.MONEY, T.KEY, T.DOOR, T.PASSAGE, T.REALM_NAME])
_SPOILERS = (T.WEAPON, T.HEALING, T.ROPE, T.LADDER, T.FIRE, T.TENDED, T.GREASY)


def note(table: Table, key: str) -> None:
    here = table.world.here
    place, keys = table.world.fact("told", ["", []])
    table.emit(Noted("told", [here, [*(keys if place == here else []), key][-_RECENT:]]))


def overhear(table: Table, memory: Memory, events: Iterable[Event]) -> None:
    """Keep the story's latest lines in mind, for as long as the hero stays."""
    told = [x.message.key for x in events if isinstance(x, Told)]
    if keys := [key for key in told if key in table.content.templates]:
        earlier = memory.told if memory.told_in == table.world.here else []
        memory.told = list(dict.fromkeys([*earlier, *keys]))[-_HEARD:]
        memory.told_in = table.world.here
    for key in keys:
        wordings = table.content.templates[key].values()
        if any(mark in x for each in wordings for x in each[:1] for mark in "“«"):
            memory.note_speech(key)


def words_in(table: Table, keys: Iterable[str], lang: str, spoken: bool = True) -> set[str]:
    cut = _SLOT if spoken else _SLOT_OR_SPEECH
    texts = (x for key in keys for x in table.content.templates.get(key, {}).get(lang, ()))
    return set[str]().union(*(_forms_in(x, cut) for x in texts))


@lru_cache(maxsize=512)
def _forms_in(text: str, cut: re.Pattern[str]) -> frozenset[str]:
    return frozenset().union(*map(lemmas, plain_words(cut.sub(" ", text))))


def standing_prose(table: Table) -> Iterator[str]:
    world, content, here = table.world, table.content, table.world.here
    place, told = world.fact("told", ["", []])
    yield from (str(world.value(here, T.SIGHT)), *(told if place == here else ()))
    for thing in (here, *world.around(known=True)):
        for part in ("text", "glance"):
            passages = content.prose(world.things[thing], part).every(table.scene, {"it": thing})
            yield from (message.key for message in passages)


def is_told(referents: Referents, word: str) -> bool:
    table, lang, memory = referents.finder.table, referents.finder.lang, referents.memory
    lately = memory.told if memory.told_in == table.world.here else []
    words = words_in(table, standing_prose(table), lang)
    words |= words_in(table, lately, lang, spoken=False)
    return not noun_forms(word).isdisjoint(words)


def says_of(referents: Referents, word: str, noun: str) -> bool:
    """Whether the prose uses the word of that noun: in one passage with it, or in its own text."""
    finder, table = referents.finder, referents.finder.table
    things = [referents.world.things[x] for x in finder.named_by(noun)]
    proses = ((x.id, table.content.prose(x, part)) for x in things for part in ("text", "glance"))
    own = {x.key for id, prose in proses for x in prose.every(table.scene, {"it": id})}
    for key in standing_prose(table):
        words = words_in(table, [key], finder.lang)
        if words & lemmas(word) and (key in own or words & noun_forms(noun)):
            return True
    return False


def conjure(referents: Referents, word: str) -> str | None:
    """A common thing becomes a real one, and anything else a detail of the place."""
    finder, key = referents.finder, fold(word)
    table, kinds = finder.table, sorted(finder.words.kinds_for(key), key=lambda x: (len(x), x))
    plain, name = implied.find(finder, key), language(finder.lang).dictionary_noun(key)
    if finder.is_body_part(key) and (not plain or plain.is_bodily):
        return None
    if any(T.REALM_NAME in table.content.tags_of(kind) for kind in kinds):
        return None  # or any "is" in the prose would make scenery of Being
    plain = None if plain and (plain.is_bodily or plain.sort == implied.FIGURES) else plain
    if plain and T.LIQUID in plain.traits and table.world.having(frozenset([T.WATERSKIN, T.WATER])):
        return None  # the act will find that supply by itself
    if not plain and not (name and is_told(referents, key)):
        return None
    detail = plain or implied.sort_of(key, finder.lang)
    return _of_a_kind(finder, kinds, bool(plain)) or _by_name(finder, name or key, detail)


def conjure_figure(referents: Referents, phrase: Phrase) -> str | None:
    """It is called a statue, so that `the woman` still means one who is alive."""
    if not is_told(referents, phrase.head):
        return None
    finder = referents.finder
    return _by_name(finder, lexicon(finder.lang).things["statues"][0], None)


def _is_common(content: Content, kind: str) -> bool:
    cheap = (content.stated(Thing("", kind), "price") or 0) <= _DEAREST
    return cheap and _NEVER.isdisjoint(content.tags_of(kind))


def is_a_trifle(content: Content, kind: str) -> bool:
    return T.ITEM in content.tags_of(kind) and _is_common(content, kind)


def _of_a_kind(finder: Finder, kinds: Iterable[str], plain: bool) -> str | None:
    """In a place that an author wrote, only a trifle: they chose what tools it has."""
    table, content, here = finder.table, finder.table.content, finder.world.here
    for kind in kinds:
        tags = content.tags_of(kind)
        allowed = T.ITEM in tags and tags.isdisjoint(_SPOILERS) and not (plain and T.EDIBLE in tags)
        allowed |= table.world.generated(here) and not plain
        taken = table.world.fact(f"conjured/{here}/{kind}")
        if allowed and _is_common(content, kind) and not taken:
            table.emit(Noted(f"conjured/{here}/{kind}", True))
            id = making.make(table, kind, here)
            table.mark(id, T.WORTHLESS)
            table.mark(id, T.SCENERY)
            return id
    return None


def _by_name(finder: Finder, word: str, detail: implied.Detail | None) -> str:
    table, lang = finder.table, finder.lang
    if not detail:
        names = {**implied.names_for(word, lang), lang: word}
        return implied.make(table, names.values(), T.BACKDROP, table.world.here)
    kind, traits = (
        T.ITEM if detail.is_loose else T.FIXTURE,
        (T.SCENERY, T.WORTHLESS, *detail.traits),
    )
    # `Some soot` keeps its article, and «чека» isn't taken for «чек».
    names = {**detail.names}
    names[lang] = word if fold(names[lang]) in noun_forms(word) else names[lang]
    id = implied.make(table, names.values(), kind, table.world.here, traits)
    table.mark(id, T.IMPLIED, detail.sort)
    return id
