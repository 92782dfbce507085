"""The people and the place that a biography ties the hero to."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from sixrealms.language.glossary import Found
from sixrealms.language.lives.clauses import Clause, cores
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement

_FARTHEST_NAME = 8  # words after `born`


def _name(text: Passage, clause: Clause, at: int) -> str:
    """The proper name that starts at this word, if one does."""
    words = list(takewhile(lambda x: x.text.istitle() and len(x.text) > 1, clause.words[at:]))
    if not words:
        return ""
    places = range(at, at + len(words))
    clause.taken.update(places)
    before = clause.keys[max(at - 2, 0) : at]
    doubled = all(text.lists(key, "prepositions") for key in before)  # «из-под»
    return text.syntax.as_named(
        text.quote(clause, places), "".join(before[:1] if doubled else before[-1:])
    )


def _kins_name(text: Passage, sentence: Sequence[Clause], number: int, found: Found) -> str:
    """`My brother Tor`, `my brother, Tor`, or `Tor, my brother`."""
    clause, at = sentence[number], found.at[-1] + 1
    naming = text.book("naming").at(clause.keys, at)
    if name := _name(text, clause, naming.at[-1] + 1 if naming else at):
        return name
    for after in sentence[number + 1 : number + 2] if at == len(clause.words) else ():
        if all(word.text.istitle() for word in after.words):
            return _name(text, after, 0)
    beside = (
        number and clause.about == "other" and not clause.subject and not clause.joint.isalpha()
    )
    last = sentence[number - 1].words[-1].text if beside else ""
    return last if last.istitle() else ""


def _is_dead(text: Passage, clause: Clause, found: Found, later: Sequence[Clause]) -> bool:
    def is_theirs(each: Clause) -> bool:
        return each.about == "other" and not text.book("kin").first(each.keys)

    paired = not clause.subject and clause.about == "other" and later and later[0].joint.isalpha()
    theirs = [clause, *takewhile(is_theirs, later), *(later[:1] if paired else ())]
    if any(
        text.book("dying").first(x.keys) and not text.book("living").first(x.keys) for x in theirs
    ):
        return True
    return found.at[0] not in clause.subject and bool(text.book("killing").first(clause.keys))


def _is_no_tie(text: Passage, clause: Clause, found: Found) -> bool:
    """The hero as a `mother of three`, or somebody else's son."""
    keys, at, after = clause.keys, found.at[0], found.at[-1] + 1
    own = clause.about == "hero" and not text.book("having").first(keys)
    if text.book("by_marriage").at(keys, after) or text.book("bygone").first(keys[:at][-1:]):
        return True
    if any(x.at[-1] >= at - 2 for x in text.book("nobodys").every(keys[:at])):
        return True
    if own and any(at in core for core in cores(clause, text.lang)):
        return True
    if owners := [n for n in range(max(at - 2, 0), at + 1) if text.lists(keys[n], "possessives")]:
        return owners[-1] in clause.theirs
    strangers = at and (keys[at - 1].endswith("'s") or text.book("strangers").has(keys[at - 1]))
    return bool(strangers) or (after < len(keys) and _is_whose(text, clause, after))


def _is_whose(text: Passage, clause: Clause, at: int) -> bool:
    keys = clause.keys
    owner = text.syntax.is_owner(keys, at) and text.syntax.is_person(keys[at])
    return text.lists(keys[at], "owning") or (owner and not clause.words[at].text.istitle())


def kin(text: Passage, sentence: Sequence[Clause], number: int) -> Iterator[Statement]:
    """Those that one clause of the sentence names."""
    clause = sentence[number]
    lacking = text.book("lacking").first(clause.keys)
    for found in text.book("kin").every(clause.keys):
        if _is_no_tie(text, clause, found):
            continue
        name = _kins_name(text, sentence, number, found)
        clause.taken.update(found.at)
        lacking = None if found.at[0] in clause.subject else lacking  # «муж ничего не знает»
        denied = bool(lacking and (len(lacking.at) > 1 or 0 < found.at[0] - lacking.at[0] <= 2))
        denied = denied or bool(lacking and lacking.at[0] == len(clause.words) - 1)  # «жены нет»
        dead = _is_dead(text, clause, found, sentence[number + 1 :])
        for id in found.id.split("+"):
            yield Statement(Sort.KIN, id, text.quote(clause, found.at), name, denied, dead)


def _follows_a_description(text: Passage, clause: Clause, at: int) -> bool:
    """`A smith from Ford` lives there; one who `stole from Ford` doesn't."""
    if all(key in text.small for key in clause.keys[:at]):
        return True
    return any(
        core.start < at
        for core in cores(clause, text.lang)
        if core != clause.subject or at == core.stop
    )


def _is_a_place(text: Passage, keys: Sequence[str]) -> bool:
    """Whether the last of these is where someone was born, and not to whom."""
    links = [key for key in keys if text.lists(key, "prepositions") or text.lists(key, "placing")]
    before = [key for key in keys[-3:-1] if not text.lists(key, "owning")][-1:]
    whose = keys[-1].endswith("'s") or text.book("families").first(before)
    return bool(links) and text.lists(links[-1], "placing") and not whose


def home(text: Passage, clause: Clause) -> Iterator[Statement]:
    keys = clause.keys
    for found in text.book("origins").every(keys):
        first, last = found.at[0], found.at[-1]
        if found.id == "from" and not _follows_a_description(text, clause, first):
            continue
        ahead = range(last + 1, min(last + _FARTHEST_NAME + 1, len(keys)))
        for at in (n for n in ahead if _is_a_place(text, keys[first : n + 1])):
            if name := _name(text, clause, at):
                clause.taken.update(found.at)
                yield Statement(
                    Sort.HOME, found.id, name=name, denied=text.is_denied(clause, first)
                )
                return
