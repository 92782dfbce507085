"""Codes that are keyed in, passwords that are spoken, and the settings of a dial."""

from collections.abc import Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language.handling import digits_in, names_a_code, spells
from sixrealms.language.moves import Deed, Speech
from sixrealms.language.words import plain_words
from sixrealms.world import tags as T

_KEYING = ("use", "open", "unknown", "put")
_SHORTEST = 2  # digits, that look like a code with no word to say so


def entered(referents: Referents, move: Deed | Speech) -> Deed | None:
    """The move as a try at a code, if something here wants one."""
    deed = move.saying if isinstance(move, Speech) else move
    aloud = isinstance(move, Speech) or deed.intent in ("perform", "cast")
    words = [*deed.words, *(() if deed.words else plain_words(deed.speech or ""))]
    unquoted = isinstance(move, Speech) and move.bare  # `the code is 1234` may be meant either way
    if not (aloud or deed.intent in _KEYING or deed.method == "enter"):
        return None
    for thing in _coded(referents.finder):
        if _fits(referents.finder, thing, words, aloud and not unquoted):
            return _try(referents, thing, "right-code")
    for thing in _coded(referents.finder, not aloud) if deed.method != "ask" else ():
        if how := _missed(referents.finder, thing, words, aloud):
            return _try(referents, thing, how)
    return None


def bare(referents: Referents, words: Sequence[str]) -> Deed | None:
    """A line with no deed in it may be just the code."""
    for thing in _coded(referents.finder):
        if _fits(referents.finder, thing, words, aloud=False):
            return _try(referents, thing, "right-code")
    for thing in _coded(referents.finder, bool(digits_in(words))):
        if words and (all(x[:1].isdigit() for x in words) or any(map(names_a_code, words[:-1]))):
            return _try(referents, thing, "wrong-code")
    return None


def _try(referents: Referents, thing: str, how: str) -> Deed:
    return Deed("open", "unlock", phrases=(referents.phrase_for(thing),), handling=frozenset([how]))


def _coded(finder: Finder, keyed: bool = True) -> list[str]:
    """Those that are `keyed` come first, or else those that are spoken to."""
    world = finder.world
    things = world.having(frozenset([T.ENTRY_CODE, T.SPOKEN_CODE]), known=True)
    waiting = (x for x in things if world.is_(x, T.LOCKED) or _is_on_watch(finder, x))
    return sorted(waiting, key=lambda x: world.is_(x, T.ENTRY_CODE) != keyed)


def _is_on_watch(finder: Finder, thing: str) -> bool:
    tags = finder.world.tags(thing)
    return T.CREATURE in tags and tags.isdisjoint((T.UNAWARE, T.WILLING, T.HOSTILE))


def _codes(finder: Finder, thing: str, trait: str) -> list[str]:
    return [code for code in str(finder.world.value(thing, trait) or "").split("|") if code]


def _fits(finder: Finder, thing: str, words: Sequence[str], aloud: bool) -> bool:
    keyed = () if aloud else _codes(finder, thing, T.ENTRY_CODE)
    return any(spells(code, words) for code in (*keyed, *_codes(finder, thing, T.SPOKEN_CODE)))


def _missed(finder: Finder, thing: str, words: Sequence[str], aloud: bool) -> str | None:
    """Words that name anything else here are about that."""
    world = finder.world
    named = {x for word in words for x in finder.named_by(word)}
    own = {x for x in named if thing in (x, *world.holders(x)) or world.is_(x, T.KEYPAD)}
    if named - own or (aloud and not world.is_(thing, T.SPOKEN_CODE)):
        return None
    if not aloud and len(digits_in(words)) >= _SHORTEST:
        return "wrong-code"
    if any(map(names_a_code, words)):
        told = not names_a_code(words[-1]) and not finder.named_by(words[-1])
        return "wrong-code" if told else "no-code"
    unheard = not world.creatures() or bool(own and not world.is_(thing, T.CREATURE))
    return "wrong-code" if aloud and unheard else None


def settings_named(finder: Finder, deed: Deed, thing: str | None) -> dict[str, tuple[str, ...]]:
    """Those of the thing's own settings that the deed names, as a term of the attempt."""
    if not thing or not (own := finder.world.related(thing, T.HAS_SETTING)):
        return {}
    named = {trait for word in deed.words for trait in finder.words.traits_for(word)}
    return {"setting": tuple(each for each in own if each in named)}
