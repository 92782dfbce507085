"""What the prompt shows between turns. None of it changes the game."""

from sixrealms.game import Game
from sixrealms.gm import challenges, describing
from sixrealms.gm.finding import Finder
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import plain_words
from sixrealms.narration.narrator import Line
from sixrealms.world.message import Named, Translated, say


def status(game: Game) -> str:
    table = game._table
    parts = [
        say("name", name=Translated(table.world.fact("hero"))),
        describing.condition(table),
        say("place.name", it=Named(table.world.here)),
        say("status.turn", turn=game._turn),
    ]
    if challenge := challenges.active(table):
        standing = challenges.standing(table, challenge)
        parts.append(say("status.challenge", **standing.args))
    return " · ".join(game._voice.render(part, sentence=True) for part in parts)


def completions(game: Game, first: bool) -> list[str]:
    """The names of what is in sight; at the start of a line, commands and common verbs too."""
    voice, words = game._voice, lexicon(game._lang)
    things = Finder(game._table, game._lang).within_reach()
    names = [word for thing in things for word in plain_words(voice.noun(thing).form("bare"))]
    found = [word for word in names if len(word) > 2 and word not in ("the", "and", "with")]
    found += [names[0] for names in words.table["directions"].values()]
    if first:
        found += [names[0] for names in words.table["commands"].values()]
        found += voice.phrases["verbs"].split()
    return sorted(set(found))


def preview(game: Game, text: str) -> list[Line]:
    if len(text.split()) < 2 or game._table.world.result:
        return []
    verdict = game._preview(text)
    if not verdict.check:
        return []
    return [*game._narrator.verdict(verdict), *game._narrator.risk(verdict)]
