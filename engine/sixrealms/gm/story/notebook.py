"""What the hero has found out: the clues examined, and what was said of the story's people."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sixrealms.content.prose import Prose
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, truths
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.language import gists
from sixrealms.language.moves import Declaration, Phrase
from sixrealms.world import tags as T
from sixrealms.world.events import Told
from sixrealms.world.message import Message, Named, named, say

_SLOT = re.compile(r"\{([\w-]+)")
_KEPT, _TOLD = 30, 5  # notes


def _texts(table: Table, key: str) -> Iterator[str]:
    return (x for each in table.content.templates.get(key, {}).values() for x in each)


def _slots(table: Table, key: str) -> list[str]:
    return [x for text in _texts(table, key) for x in _SLOT.findall(text)]


def things_of(table: Table, message: Message) -> dict[str, str]:
    """Those that its words name, by role. A message is handed every role, used or not."""
    slots = _slots(table, message.key)
    return {slot: x.thing for slot in slots if isinstance(x := message.args.get(slot), Named)}


def things_in(table: Table, prose: Prose) -> list[str]:
    message = prose.first(table.scene, {})
    return list(things_of(table, message).values()) if message else []


def wordings(table: Table, proses: Iterable[Prose], lang: str) -> list[str]:
    keys = (key for prose in proses for _, key in prose.passages)
    return [x for key in keys for x in table.content.templates.get(key, {}).get(lang, ())]


def bag_of(table: Table, proses: Iterable[Prose], lang: str) -> gists.Bag:
    return gists.Bag(wordings(table, proses, lang))


def take_down(table: Table, memory: Memory) -> None:
    """Of this turn's lines, those that name someone or something of the story."""
    roles = table.content.story.roles
    told = (x.message for x in table.events if isinstance(x, Told) and x.style == "story")
    for message in told if table.content.story.atlas else ():
        things = things_of(table, message)
        whole = all(x in things for x in _slots(table, message.key))  # or it can't be told again
        if whole and any(x in roles for x in things) and [message.key, things] not in memory.notes:
            memory.notes = [*memory.notes, [message.key, things]][-_KEPT:]


def cast_named(finder: Finder, words: Iterable[str]) -> list[str]:
    """The story's people and things, and places on the map, that these words name."""
    world = finder.world
    among = list(dict.fromkeys([*world.roles.values(), *atlas.landmarks(finder.table)]))
    heads = (x.removesuffix("'s") for x in words if not gists.is_empty(x))
    found = (finder.find(Phrase(x, x), among, loosely=True) for x in heads)
    return list(dict.fromkeys(x for things in found for x in things))


def clues(table: Table, site: str | None) -> list[Message]:
    """Those that have been examined in a hex and its rooms, in their own words."""
    world, found = table.world, list[Message]()
    for thing in (x for x in world.things if site and world.is_(x, T.PONDERED)):
        text = truths.reading_of(table, thing)
        if text and atlas.overland(world, world.place_of(thing)) == site:
            found.append(say("notes.clue", it=Named(thing), text=text))
    return found


def _of_a_site(table: Table, site: str | None) -> list[Message]:
    lines, truth = clues(table, site), truths.of(table, site)
    if lines and site and truth and table.world.is_(site, T.SOLVED):
        return [*lines, *filter(None, [truth.answer.say.first(table.scene, {})])]
    return [*lines, *filter(None, [truths.next_lead(table)] if lines else [])]


def _noted(table: Table, memory: Memory, about: Sequence[str]) -> list[Message]:
    notes = (x for x in memory.notes if x[0] in table.content.templates)
    found = [
        Message(key, named(things), 0)
        for key, things in notes
        if any(x in about for role, x in things.items() if role != "it")
    ]
    return found[-_TOLD:]


def recap(table: Table, memory: Memory, typed: Declaration) -> list[Message]:
    """Of what the line names; or else of the riddle in hand, or of the past."""
    world, finder = table.world, Finder(table, typed.lang)
    if not table.content.story.atlas:
        return []
    if about := cast_named(finder, typed.words):
        found = [x for site in about for x in _of_a_site(table, site)]
        return found or _noted(table, memory, about)
    if any(finder.named_by(x) or finder.topics(Phrase(x, x)) for x in typed.words):
        return []
    return (
        _of_a_site(table, atlas.overland(world, world.here))
        or _noted(table, memory, [x for x in world.roles.values() if world.is_(x, T.STORIED)])
        or _of_a_site(table, world.roles.get("site"))
    )


def read_out(table: Table, lines: Iterable[Message]) -> None:
    table.say("notes.heading", "notice")
    for line in lines:
        table.tell(line, "list")
