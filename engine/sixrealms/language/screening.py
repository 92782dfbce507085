"""Telling from a text's words which regular expressions can't match it.

A section of a grammar has scores of them, and a line has the words for only a few. The rest are
neither tried nor compiled.
"""

import re
from collections.abc import Iterator, Mapping

_TOKEN = re.compile(
    r"""(?P<atom>\\.|\[\^?\]?(?:\\.|[^\]])*\]|\((?:\?(?::|<?[=!]|P<\w+>)?)?|.)
        (?P<repeat>(?:[?*+]|\{[\d,]*\})*)""",
    re.VERBOSE | re.DOTALL,
)
_PLAIN_GROUPS = ("(", "(?:")
_UNREAD = re.compile(r"\(\?(?![:=!]|<[=!]|P<)|\\[xuUN\d]")  # flags, and letters given by a code
_LONGEST = 24  # letters; a longer word has more parts than there are cues
_ANY = frozenset([""])  # every word has this in it

Cues = frozenset[str]
_Tokens = Iterator[re.Match[str]]


def cues_of(source: str) -> Cues:
    """Runs of letters, of which any match has at least one."""
    return _ANY if _UNREAD.search(source) else _group(_TOKEN.finditer(source))


def _group(tokens: _Tokens) -> Cues:
    """Reads as far as the closing bracket. Each branch gives its most telling part."""
    found, parts, letters, repeat = set[str](), [_ANY], "", ""
    for token in tokens:
        atom, repeat = token["atom"], token["repeat"]
        if atom.isalpha() and not repeat:
            letters += atom
            continue
        parts.append(frozenset([letters]))
        letters = ""
        if atom == ")":
            break
        if atom == "|":
            found |= max(parts, key=_worth)
            parts = [_ANY]
        elif atom[0] == "(":
            inner = _group(tokens)
            parts.append(inner if atom in _PLAIN_GROUPS else _ANY)
    else:
        repeat = ""
    return _ANY if repeat else max([*parts, frozenset([letters])], key=_worth) | found


def _worth(cues: Cues) -> int:
    return min(map(len, cues))


def index(sources: Mapping[str, str]) -> dict[str, list[int]]:
    """For each cue, the places of the expressions that have it."""
    found: dict[str, list[int]] = {}
    for at, source in enumerate(sources.values()):
        for cue in cues_of(source):
            found.setdefault(cue, []).append(at)
    return found


def cued_by(word: str, cues: Mapping[str, list[int]]) -> tuple[int, ...]:
    """The places of those that a text with this word in it might match."""
    if len(word) > _LONGEST:
        return tuple({at for cue in cues if cue in word for at in cues[cue]})
    ends = range(len(word) + 1)
    return tuple({at for a in ends for b in ends[a:] for at in cues.get(word[a:b], ())})
