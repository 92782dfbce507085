"""Whatever the prose of a place has mentioned can be referred to."""

import re

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.language.forms import lemmas, noun_forms
from sixrealms.language.interface import language
from sixrealms.language.words import fold, plain_words
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.events import Made, Noted
from sixrealms.world.things import Thing

_SLOT = re.compile(r"\{[^{}]*\}")
_RECENT = 4  # passages told here that are kept in mind
_DEAREST = 15  # in units of price; what costs more is only to be looked at
_NEVER = frozenset([T.CREATURE, T.PLACE, T.TOPIC, T.MONEY, T.KEY, T.DOOR, T.PASSAGE, T.REALM_NAME])


def note(table: Table, key: str) -> None:
    here = table.world.here
    place, keys = table.world.fact("told", ["", []])
    table.emit(Noted("told", [here, [*(keys if place == here else []), key][-_RECENT:]]))


def _words(table: Table, lang: str) -> set[str]:
    world, content, here = table.world, table.content, table.world.here
    place, told = world.fact("told", ["", []])
    keys = [str(world.value(here, T.SIGHT)), *(told if place == here else ())]
    for thing in (here, *world.around(known=True)):
        for part in ("text", "glance"):
            passages = content.prose(world.things[thing], part).every(table.scene, {"it": thing})
            keys += [message.key for message in passages]
    texts = (x for key in keys for x in content.templates.get(key, {}).get(lang, ()))
    return {form for x in texts for word in plain_words(_SLOT.sub(" ", x)) for form in lemmas(word)}


def conjure(finder: Finder, word: str) -> str | None:
    """It becomes a real thing if it is a common one in a generated place, and otherwise scenery."""
    table, here, key = finder.table, finder.world.here, fold(word)
    name = language(finder.lang).dictionary_noun(key)
    if (
        not name
        or finder.is_body_part(key)
        or noun_forms(key).isdisjoint(_words(table, finder.lang))
    ):
        return None
    content = table.content
    if any(T.REALM_NAME in content.tags_of(kind) for kind in finder.words.kinds_for(key)):
        return None  # or any "is" in the prose would make scenery of Being
    for kind in sorted(finder.words.kinds_for(key), key=len) if table.world.generated(here) else ():
        cheap = (content.stated(Thing("", kind), "price") or 0) <= _DEAREST
        if (
            cheap
            and _NEVER.isdisjoint(content.tags_of(kind))
            and not table.world.fact(f"conjured/{here}/{kind}")
        ):
            table.emit(Noted(f"conjured/{here}/{kind}", True))
            id = making.make(table, kind, here)
            table.mark(id, T.WORTHLESS)
            table.mark(id, T.SCENERY)
            return id
    number = table.world.fact("made", 0) + 1
    table.emit(Noted("made", number))
    table.emit(
        Made(Thing(id := ids.generated_id(ids.word_stem(name), number), T.BACKDROP, holder=here))
    )
    for trait in content.patterns[T.BACKDROP].traits:
        table.mark(id, trait)
    return id
