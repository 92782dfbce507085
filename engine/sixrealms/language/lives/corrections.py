"""Reading a player's answer to what was made of their biography."""

from collections.abc import Sequence

from sixrealms.language.lives import biography
from sixrealms.language.lives.statement import Sort, Statement
from sixrealms.language.lives.wordbook import book, keys_of, words_of
from sixrealms.language.words import language_of
from sixrealms.structs import replace


def _as_a_gift(answer: str, lang: str) -> list[Statement]:
    """All that follows `gift:` is one, whatever its words."""
    label, colon, rest = answer.partition(":")
    frame = book(lang, "frames").first(keys_of(label))
    words, _, terms = rest.partition(",")
    if not colon or not keys_of(words) or not frame or frame.id != "gift":
        return []
    known = [x for x in biography.read(words) if x.sort is Sort.GIFT and x.id and not x.implied]
    limit = book(lang, "limits").first(keys_of(terms))
    gifts = known[:1] or [Statement(Sort.GIFT, text=words.strip(" ."))]
    return [*gifts, *([Statement(Sort.LIMIT, limit.id)] if limit else [])]


def _under_a_heading(answer: str, lang: str) -> list[Statement]:
    """All that follows `flaw:` or the like is one."""
    label, colon, words = answer.partition(":")
    found = book(lang, "headings").at(keys_of(label), 0)
    if not colon or not keys_of(words) or not found or found.id == "gift":
        return []
    return [Statement(Sort.NOTE, found.id, words.strip(" ."))]


def sorted_out(answer: str, unsure: Sequence[str]) -> list[Statement]:
    """`1 is a flaw, 2 is a gift`, of the sayings that were asked about."""
    found, waiting = list[Statement](), list[str]()
    for key in keys_of(answer):
        if key.isdecimal() and len(key) < 3 and 0 < int(key) <= len(unsure):
            waiting.append(unsure[int(key) - 1])
        elif waiting and (heading := book(language_of(answer), "headings").at([key], 0)):
            for words in waiting:
                found.append(Statement(Sort.NOTE, text=words, denied=True))
                if heading.id == "gift":
                    found.append(Statement(Sort.GIFT, text=words))
                else:
                    found.append(Statement(Sort.NOTE, heading.id, words))
            waiting = []
    return found


def _struck(piece: str, lang: str) -> str | None:
    """What follows `not` or a minus. «Не умею плавать» strikes nothing out: it is a weakness."""
    if piece.startswith("-") and not piece.startswith("- "):
        return piece[1:]
    words, keys = words_of(piece), keys_of(piece)
    found = book(lang, "striking").at(keys, 0)
    if not found or len(found.at) == len(keys):
        return None
    frame = book(lang, "frames").at(keys, len(found.at)) or book(lang, "frames").at(keys, 0)
    weakness = (
        frame and frame.id in ("can", "good", "bad") and not book(lang, "removing").at(keys, 0)
    )
    return None if weakness else piece[words[len(found.at)].start :]


def read(answer: str) -> list[Statement]:
    """`Also locks, not cooking`. A bare word names a skill, and `not` strikes out what follows."""
    lang = language_of(answer)
    if found := _as_a_gift(answer, lang) or _under_a_heading(answer, lang):
        return found
    added = ""
    for piece in answer.replace("+", ",").replace("−", ",-").replace(" -", ",-").split(","):
        struck = _struck(piece, lang)
        if struck is None:
            added += f",{piece}"
            continue
        found += biography.read(added, correcting=True)
        said = [x for x in biography.read(struck, correcting=True) if x.sort is not Sort.NOTE]
        found += [replace(x, denied=True) for x in (*said, Statement(Sort.NOTE, text=struck))]
        added = ""
    return [*found, *biography.read(added, correcting=True)]
