"""Reading a player's answers while a hero is made: clichés, corrections and choices."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sixrealms.data import GRAMMAR, LANGUAGES, read_table
from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.interface import language_for
from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold, language_of, plain_words

_OWN_SPHERE = 4  # the most approaches of its own sphere that a cliché is offered


@cache
def _table() -> Any:
    return read_table(GRAMMAR / "callings.yaml")


@cache
def _index(section: str) -> dict[str, str]:
    entries = _table()[section].items()
    return {fold(word): id for id, entry in entries for lang in LANGUAGES for word in entry[lang]}


def _keys(text: str) -> list[str]:
    return [fold(word) for word in plain_words(text)]


def _look_up(key: str, section: str) -> str | None:
    index = _index(section)
    found = next((index[lemma] for lemma in sorted(lemmas(key)) if lemma in index), None)
    slip = not is_real(key) and key not in _table()["small"]
    if not found and slip and (read := nearest(key, index)):
        return index[read]
    return found


def too_broad(name: str) -> bool:
    keys = _keys(name)
    broad = Phrases({"": _table()["broad"][language_of(name)]})
    return any(broad.match(keys, at) for at in range(len(keys)))


def ground(name: str, sphere: Sequence[str]) -> tuple[list[str], str]:
    """What a cliché's words suggest that it covers, and its key attribute in a fight."""
    keys = _keys(name.replace("-", " "))
    order = language_for(name).head_first(keys)
    found = [_table()["callings"][id] for key in order if (id := _look_up(key, "callings"))]
    named = [id for key in keys if not found and (id := _look_up(key, "approaches"))]
    own = [id for each in found for id in (each["best"], *each["covers"]) if id in sphere]
    covers = list(dict.fromkeys([*own, *named]))[:_OWN_SPHERE]
    covers += [each["best"] for each in found[:1] if each["best"] not in covers]
    return covers, found[0]["key"] if found else "strength"


def correction(answer: str) -> tuple[list[str], list[str]]:
    """The approaches to add and to drop: `climbing, not cooking`, `+замки −ложь`."""
    added, dropped = list[str](), list[str]()
    into = added
    for piece in answer.replace("+", " + ").replace("−", " -").replace(",", " + ").split():
        key = fold(piece.strip(".!-"))
        if piece.startswith("-") or key in _table()["answers"]["drop"]:
            into = dropped
        elif key in _table()["answers"]["add"]:
            into = added
        if key in _table()["approaches"]:
            into.append(key)
        elif key.isalpha() and (id := _look_up(key, "approaches")):
            into.append(id)
    return added, dropped


def _utterance(answer: str) -> str | None:
    return lexicon(language_of(answer)).utterances.whole(_keys(answer))


def agrees(answer: str) -> bool:
    short = fold(answer.strip(" .!"))
    return not short or short in _table()["answers"]["yes"] or _utterance(answer) == "talk.agree"


def refuses(answer: str) -> bool:
    short = fold(answer.strip(" .!"))
    return short in _table()["answers"]["no"] or _utterance(answer) == "talk.decline"


def choice(
    answer: str, options: Sequence[str], names: Mapping[str, str] | None = None
) -> str | None:
    """An option, by its number or the start of one of its names."""
    keys = _keys(answer)
    for number, option in enumerate(options, 1):
        own = [option, *_table()["answers"].get(option, []), *_keys((names or {}).get(option, ""))]
        forms = {str(number)}.union(*map(lemmas, own))
        clipped = len(keys) == 1 and any(fold(word).startswith(keys[0]) for word in own)
        if clipped or any(forms & lemmas(key) for key in keys):
            return option
    return None


def skills(word: str) -> tuple[list[str], list[str]]:
    """The approach that a word of running prose names, or else those of its calling, best first."""
    forms = sorted(lemmas(word))
    named = [_index("approaches")[x] for x in forms if x in _index("approaches")]
    called = [_table()["callings"][id] for x in forms if (id := _index("callings").get(x))]
    covered = (x for each in called[:1] for x in (each["best"], *each["covers"]))
    return named[:1], list(dict.fromkeys(covered))


def drops(word: str) -> bool:
    return fold(word) in _table()["answers"]["drop"]
