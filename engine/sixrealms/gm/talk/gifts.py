"""What a gift does for the hero's standing."""

from collections.abc import Collection

from sixrealms.gm.grounding import scenery
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, topics
from sixrealms.language.forms import head_of, noun_forms
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_SOURCE = "gift"


def please(table: Table, person: str, tags: Collection[str]) -> None:
    """Only the first gift counts, so friendship can't be bought a coin at a time."""
    wanted = not set(tags).isdisjoint(table.world.related(person, T.WANTS))
    with acquaintance.changing(table, person) as known:
        first = _SOURCE not in known.heard
        known.heard += [_SOURCE] * first
    acquaintance.move_regard(table, person, first * (1 + wanted), _SOURCE)


def welcome(table: Table, person: str, thing: str) -> None:
    """A thing that they speak of is one that they are glad to have."""
    world, content, sort = table.world, table.content, f"{_SOURCE}/{thing}"
    known = acquaintance.of(world, person)
    if sort in known.heard or not world.tags(thing).isdisjoint(world.related(person, T.WANTS)):
        return
    own = (content.topics[x].told.say for x in topics.of(table, person))
    keys = [x.key for prose in own if (x := prose.first(table.scene, {"it": person}))]
    # One language tells as much as two, and spares English play the Russian dictionary.
    for lang, noun in sorted(content.name(world.things[thing]).items())[:1]:
        head = noun.name.split()[head_of(noun.name)]
        if noun_forms(head) & scenery.words_in(table, [*keys, *known.last[1:]], lang):
            with acquaintance.changing(table, person) as now:
                now.heard.append(sort)
            table.say("gift.welcome", it=Named(person))
            acquaintance.move_regard(table, person, 1, _SOURCE)
            return
