"""Aims of the player's own. The `vow` table turns their words into a thread, which keeps them."""

from sixrealms.content.story import Entry
from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.effects import Cause, carry_out, draw
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.language import musings
from sixrealms.language.moves import Phrase
from sixrealms.language.oaths import Oath
from sixrealms.rules import drawing
from sixrealms.world import tags as T
from sixrealms.world.effects import Effect
from sixrealms.world.events import Noted


def are_heard(table: Table) -> bool:
    """In a challenge, an oath is one of its steps."""
    return "vow" in table.content.story.tables and not challenges.active(table)


def sworn(table: Table) -> dict[str, str]:
    """The words of each open vow, by its thread."""
    found = {id: table.world.fact(f"vow/{id}") for id in threads.running(table)}
    return {id: words for id, words in found.items() if words}


def swear(table: Table, oath: Oath, lang: str) -> None:
    about = {"topic": thing} if (thing := _named(table, oath, lang)) else {}
    if not (drawn := drawing.from_table(table, "vow", None, about, oath.words)):
        return table.say("vow.unheard")
    entry, binding = drawn
    started = _started(table, entry)
    if like := next((words for id, words in sworn(table).items() if id in started), None):
        return table.say("vow.already", words=like)
    table.say("vow.sworn", "notice", words=oath.text)
    for id in started[:1]:
        table.emit(Noted(f"vow/{id}", oath.text))
    if started and not entry.outcome.cast and started[0] in threads.running(table):
        # The hero is about it already, and has only now sworn to it.
        return threads.show_goal(table, started[0], threads.running(table)[started[0]])
    return carry_out(table, entry.outcome, binding, Cause("vow"))


def _named(table: Table, oath: Oath, lang: str) -> str | None:
    """Someone or somewhere of the story, or in sight, that the vow is about. Names come first."""
    finder, world = Finder(table, lang), table.world
    near = (x for x in finder.within_reach() if not world.is_(x, T.WILD))
    among = list(dict.fromkeys([*near, *world.roles.values(), *atlas.landmarks(table)]))
    words = sorted(oath.words[1:], key=lambda word: not word[:1].isupper())
    heads = (x.removesuffix("'s") for x in words if x not in musings.indefinite(oath.words, lang))
    found = (finder.find(Phrase(word, word), among, loosely=True) for word in heads)
    return next((things[0] for things in found if things), None)


def _started(table: Table, entry: Entry) -> list[str]:
    starts = (x for x in entry.outcome.effects if isinstance(x, Effect) and x.verb == "start")
    return [x.word for x in starts if x.word in table.content.story.threads]


def renounce(table: Table) -> None:
    """The latest to have moved."""
    if not (vows := sworn(table)):
        return table.say("vow.none")
    id, words = vows.popitem()
    threads.stop(table, id)
    table.say("vow.renounced", "notice", words=words)
    draw(table, "forsworn")
    return None
