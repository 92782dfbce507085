"""Filling a message's template: slots, lists, agreement and capitals."""

import re
import zlib
from collections.abc import Sequence

from sixrealms.language.interface import language
from sixrealms.wording import templates
from sixrealms.wording.catalogue import catalogue
from sixrealms.wording.noun import Noun
from sixrealms.wording.templates import Slot
from sixrealms.wording.text import capital, harmless
from sixrealms.world.message import EXCERPT, Argument, Message, Named, Translated

_SENTENCE_START = re.compile(r"(^|[.!?]\s+“?|^[«“—]\s*)$")


class Phrasebook:
    """Says the engine's own messages. `narration.Voice` adds a scenario's, and names things."""

    def __init__(self, lang: str) -> None:
        self.lang, self.phrases = lang, catalogue(lang)

    def render(self, message: Message, sentence: bool = False) -> str:
        """As a `sentence`, a name at its start takes a capital."""
        return harmless(self._fill(message, sentence))

    def noun(self, id: str) -> Noun:
        """Without a world, any thing is `something`."""
        return Noun(dict(self.phrases["noun.something"]))

    def _named(self, named: Named) -> Noun:
        return self.noun(named.thing)

    def _is_you(self, id: str) -> bool:
        return False

    def _wordings(self, message: Message) -> str | Sequence[str]:
        found: str | Sequence[str] = self.phrases[message.key]
        return found

    def _turn(self, message: Message) -> int:
        """How far to move along a message's wordings."""
        return 0

    def _template(self, message: Message) -> str:
        if message.key == EXCERPT:
            return self._slot(message.args[EXCERPT], Slot(EXCERPT))
        options = self._wordings(message)
        if isinstance(options, str):
            return options
        turn = zlib.crc32(options[0].encode()) + self._turn(message)
        return str(options[(turn if message.variant is None else message.variant) % len(options)])

    def _fill(self, message: Message, sentence: bool) -> str:
        text = ""
        for piece in templates.parse(self._template(message)):
            if isinstance(piece, Slot):
                value = (
                    message.args[piece.name] if piece.name in message.args else Named(piece.name)
                )
                filled = self._slot(value, piece)
                ours = not isinstance(value, str)  # a player's words and paths stay as typed
                if ours and _SENTENCE_START.search(text) and (text.strip("“«") or sentence):
                    filled = capital(filled)
                text, piece = language(self.lang).smoothed(text, filled), filled
            text += piece
        return text

    def _slot(self, value: Argument, slot: Slot) -> str:
        if slot.form == "who" and isinstance(value, Named) and slot.choices:
            # The hero, one other, or several.
            person = 0 if self._is_you(value.thing) else 1 + self._named(value).plural
            return slot.choices[min(person, len(slot.choices) - 1)]
        if slot.choices:
            return slot.choices[
                min(self._agreement(value, len(slot.choices)), len(slot.choices) - 1)
            ]
        match value:
            case Named():
                return self._named(value).form(slot.form)
            case Translated(words):
                return words.get(self.lang) or next(iter(words.values()), "")
            case Message():
                return self._fill(value, sentence=False)
            case tuple():
                return self._list([self._slot(item, slot) for item in value], slot.form)
        return str(value)

    def _list(self, items: list[str], form: str) -> str:
        if form == "list" or len(items) < 2:
            return ", ".join(items)
        last = self.phrases["or" if form == "or" else "and"]
        return f"{', '.join(items[:-1])} {last} {items[-1]}"

    def _agreement(self, value: Argument, choices: int) -> int:
        """One or many; one, few or many; or masculine, feminine, neuter or plural."""
        if isinstance(value, Named):
            noun = self._named(value)
            return (3 if noun.plural else "mfn".index(noun.gender)) if choices > 2 else noun.plural
        if isinstance(value, tuple):
            return self._agreement(value[0], choices) if len(value) == 1 else choices - 1
        count = abs(value) if isinstance(value, int) else 1
        if choices < 3:
            return count != 1
        teen = 11 <= count % 100 <= 14
        return 0 if count % 10 == 1 and not teen else 1 if 2 <= count % 10 <= 4 and not teen else 2
