"""`The rope with a hook` names one thing. The hook is neither a tool nor a detail of the deed."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.moves import Deed, Move, Phrase
from sixrealms.language.words import fold
from sixrealms.structs import replace


def shortened(finder: Finder, move: Move) -> Move:
    if not isinstance(move, Deed):
        return move
    typed = [fold(word) for word in move.words]
    for phrase in move.phrases:
        if tail := _tail(finder, phrase, typed):
            return _without(move, tail)
    return move


def _tail(finder: Finder, phrase: Phrase, typed: list[str]) -> list[str]:
    """The words of a thing's whole name that follow its noun, if they were typed after it."""
    head, things = fold(phrase.head), finder.world.things
    after = typed[typed.index(head) + 1 :] if head in typed else []
    named = finder.named_by(phrase.head) if after else []
    for name in (x.split() for thing in named for x in finder.words.whole_names(things[thing])):
        tail = name[name.index(head) + 1 :] if head in name else []
        # A word that comes again, or tells two things apart, is still needed.
        if tail and tail == after[: len(tail)] and typed.count(tail[-1]) == len(named) == 1:
            return tail
    return []


def _without(deed: Deed, tail: list[str]) -> Deed:
    phrases = tuple(x for x in deed.phrases if fold(x.head) not in tail)
    if not (idea := deed.idea):
        return replace(deed, phrases=phrases)
    keys = [fold(word) for word in idea.words]
    at = next((n for n in range(len(keys)) if keys[n : n + len(tail)] == tail), len(keys))
    words = (*idea.words[:at], *idea.words[at + len(tail) :])
    return replace(deed, phrases=phrases, idea=replace(idea, words=words))
