"""Aims of the player's own. The `vow` table turns their words into a thread, which keeps them."""

from collections.abc import Sequence

from sixrealms.content.story import Entry
from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.effects import Cause, carry_out, draw
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.language import gists, musings, purposes
from sixrealms.language.moves import Phrase
from sixrealms.language.oaths import Oath
from sixrealms.language.words import fold
from sixrealms.rules import drawing
from sixrealms.world import tags as T
from sixrealms.world.events import Noted


def are_heard(table: Table) -> bool:
    """In a challenge, an oath is one of its steps."""
    return "vow" in table.content.story.tables and not challenges.active(table)


def sworn(table: Table) -> dict[str, str]:
    """The words of each open vow, by its thread."""
    found = {id: table.world.fact(f"vow/{id}") for id in threads.running(table)}
    return {id: words for id, words in found.items() if words}


def swear(table: Table, oath: Oath, lang: str, sort: str = "vow", whose: str | None = None) -> None:
    """An `aim` is cast as a vow is. `whose` is the listener, for `I'll find your son`."""
    about = {"topic": thing} if (thing := whose or _named(table, oath, lang)) else {}
    owner = purposes.shown(oath.words, lang, "owner").split()[-1:]
    words = [x for x in with_halves(oath.words) if fold(x) not in owner]
    if not (drawn := drawing.from_table(table, "vow", None, about, words)):
        return table.say("vow.unheard")
    if not drawn[0].phrases:  # looser words come before an entry that has none
        drawn = drawing.from_table(table, "vow-otherwise", None, about, words) or drawn
    entry, binding = drawn
    started = _started(table, entry)
    like = next((id for id in sworn(table) if id in started), None)
    if like and not (sort == "vow" and _only_stated(table, like, oath)):
        return table.say(f"{threads.sort(table, like)}.already", words=sworn(table)[like])
    table.say(f"{sort}.sworn", "notice", words=oath.text)
    for id in started[:1]:
        if sort != threads.sort(table, id):
            table.emit(Noted(f"unsworn/{id}", sort == "aim" or None))
        table.emit(Noted(f"vow/{id}", oath.text))
    if started and (like or not entry.outcome.cast) and started[0] in threads.running(table):
        # The hero is about it already, and has only now sworn to it.
        return threads.show_goal(table, started[0], threads.running(table)[started[0]])
    return carry_out(table, entry.outcome, binding, Cause("vow"))


def with_halves(words: Sequence[str]) -> list[str]:
    """«Отца-браконьера» names a father."""
    return [*words, *(half for x in words if "-" in x for half in x.split("-"))]


def before(sign: str, words: Sequence[str], lang: str) -> Sequence[str]:
    """The words up to where that sign of `purposes.yaml` starts."""
    found = purposes.shown(words, lang, sign).split()
    return words[: -len(found)] if found else words


def _only_stated(table: Table, id: str, oath: Oath) -> bool:
    """Whether the oath is to the very thing that has been a mere aim until now."""
    same = gists.Bag([sworn(table)[id]]).likeness(oath.words[-1]) == 1
    return same and threads.sort(table, id) == "aim"


def _named(table: Table, oath: Oath, lang: str) -> str | None:
    """Someone or somewhere of the story, or in sight, that the vow is about. Names come first."""
    finder, world = Finder(table, lang), table.world
    near = (x for x in finder.within_reach() if not world.is_(x, T.WILD))
    among = list(dict.fromkeys([*near, *world.roles.values(), *atlas.landmarks(table)]))
    if purposes.shown(oath.words, lang, "own-kin"):  # nobody else's, whoever else is named
        among = [x for x in among if not world.is_(x, T.PERSON) or world.is_(x, T.STORIED)]
    named = before("describing", oath.words, lang)[1:]
    telling = (x for x in named if not purposes.shown([x], lang, "anyone"))
    words = sorted(telling, key=lambda word: not word[:1].isupper())
    heads = (x.removesuffix("'s") for x in words if x not in musings.indefinite(oath.words, lang))
    found = (finder.find(Phrase(word, word), among, loosely=True) for word in heads)
    return next((things[0] for things in found if things), None)


def _started(table: Table, entry: Entry) -> list[str]:
    return [x for x in entry.outcome.words_of("start") if x in table.content.story.threads]


def renounce(table: Table, sort: str = "vow", named: str | None = None) -> None:
    """Unless one is `named`, the latest of that sort to have moved. Only a vow is forsworn."""
    if not (vows := sworn(table)):
        return table.say("vow.none")
    id = named or max(reversed(vows), key=lambda x: threads.sort(table, x) == sort)
    challenges.drop(table, threads.running(table)[id])
    threads.stop(table, id)
    table.say(f"{threads.sort(table, id)}.renounced", "notice", words=vows[id])
    if threads.sort(table, id) == "vow":
        draw(table, "forsworn")
    return None
