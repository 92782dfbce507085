"""The journal in play: `journal`, `journal WORD`, `note …` and `notes`."""

import re
from collections import deque
from collections.abc import Callable
from functools import cache

from sixrealms.gm.table import Table
from sixrealms.journal.entries import Passage, passages
from sixrealms.language.interface import language_for
from sixrealms.language.words import fold
from sixrealms.storage import marks
from sixrealms.storage.save import Save

MOST_SHOWN = 12
_WORD = re.compile(r"[^\W_]+")


def note(table: Table, save: Save, words: str) -> None:
    """With no words, the notes so far."""
    if words:
        marks.add_note(save, words)
        table.say("journal.noted", "notice")
        return
    for turn, texts in marks.notes(save).items():
        for text in texts:
            _show(table, Passage(turn, "note", text))
    table.say("journal.note.how", "aside")


def search(table: Table, save: Save, words: str) -> None:
    """With no words, the latest passages."""
    fits, latest, total = _matcher(words), deque[Passage](maxlen=MOST_SHOWN), 0
    passed_over = ("verdict",) if words else ("verdict", "aside", "hint")
    for passage in passages(save):
        if passage.style not in passed_over and fits(passage.text):
            latest.append(passage)
            total += 1
    if words and total > MOST_SHOWN:
        table.say("journal.many", "aside", shown=MOST_SHOWN, total=total)
    for passage in latest:
        _show(table, passage)
    if not words:
        table.say("journal.how", "aside")
    elif not total:
        table.say("journal.nothing", words=words)


def _show(table: Table, passage: Passage) -> None:
    sort = passage.style if passage.style in ("typed", "note") else "told"
    table.say(f"journal.found.{sort}", "list", turn=passage.turn, text=passage.text)


def _matcher(words: str) -> Callable[[str], bool]:
    """Every word must be there, in some form."""
    wanted, forms = [_forms(word) for word in _WORD.findall(fold(words))], cache(_forms)
    if not wanted:
        return lambda text: words in text

    def fits(text: str) -> bool:
        there = set[str]().union(*map(forms, _WORD.findall(fold(text))))
        return all(each & there for each in wanted)

    return fits


def _forms(word: str) -> frozenset[str]:
    return language_for(word).search_forms(word)
