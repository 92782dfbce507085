"""Messages to sentences."""

import re
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from sixrealms.content.compiled import Content
from sixrealms.data import SCENARIOS, read_table
from sixrealms.language.lexicon import lexicon
from sixrealms.narration import nouns
from sixrealms.narration.nouns import Noun
from sixrealms.scenario import templates
from sixrealms.scenario.templates import Slot
from sixrealms.world.message import Argument, Message, Named, Translated
from sixrealms.world.things import HERO, Thing
from sixrealms.world.world import World

# A Russian preposition grows a vowel before some clusters: со стены, во дворе, об улей.
_EUPHONY = {
    "с": (re.compile(r"[сзшжщ][^аеёиоуыэюяьъ]|щ|льв|льд|мн|двор"), "со"),
    "в": (re.compile(r"[вф][^аеёиоуыэюяьъ]|двор|рт|мн|тьм|льд"), "во"),
    "к": (re.compile(r"мн|двор|рт|льв|льд|рв"), "ко"),
    "о": (re.compile(r"[аиоуэ]"), "об"),
}
_IN_BOTH = (
    "fights.yaml",
    "heroes.yaml",
    "journeys.yaml",
    "authors.yaml",
    "keeping.yaml",
    "zodiac.yaml",
)
_HARMLESS = "\n\u00a0\u200c\u200d"  # with the no-break space, and the joiners inside emoji
_SENTENCE_START = re.compile(r"(^|[.!?]\s+|^[«“—]\s*)$")


@cache
def catalogue(lang: str) -> Mapping[str, Any]:
    folder = SCENARIOS / "prose"
    both = (entry for name in _IN_BOTH for entry in read_table(folder / name).items())
    return {**read_table(folder / f"{lang}.yaml"), **{key: each[lang] for key, each in both}}


def harmless(text: str) -> str:
    """Nobody's text can steer the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _HARMLESS else " " for char in text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    def __init__(self, lang: str, content: Content | None = None, world: World | None = None):
        self.lang, self.content, self.world = lang, content, world
        self.phrases = catalogue(lang)

    def render(self, message: Message, sentence: bool = False) -> str:
        """As a `sentence`, a name at its start takes a capital."""
        return harmless(self._fill(message, sentence))

    def _template(self, key: str, shift: int = 0, variant: int | None = None) -> str:
        own = self.content.templates.get(key) if self.content else None
        if self.content and f"{key}@{self.content.system}" in self.phrases:
            key += f"@{self.content.system}"  # a rule system's own way of saying it
        options = own[self.lang] if own else self.phrases[key]
        if isinstance(options, str):
            return options
        # Variants take turns by the clock, so that prose never draws on the dice.
        turn = zlib.crc32(options[0].encode()) + (self.world.time if self.world else 0)
        return str(options[(turn + shift if variant is None else variant) % len(options)])

    def _fill(self, message: Message, sentence: bool) -> str:
        text, key = "", message.key
        if message.args.get("it") == Named(HERO) and f"{key}.you" in self.phrases:
            key += ".you"
        it = message.args.get("it")  # like foes, in one round, get unlike words
        shift = self.world.number(it.thing, "nth") if self.world and isinstance(it, Named) else 0
        for piece in templates.parse(self._template(key, shift, message.variant)):
            if isinstance(piece, Slot):
                value = message.args.get(piece.name, Named(piece.name))
                filled = self._slot(value, piece)
                ours = not isinstance(value, str)  # a player's words and paths stay as typed
                if ours and _SENTENCE_START.search(text) and (text.strip("“«") or sentence):
                    filled = capital(filled)
                text, piece = self._smooth(text, filled), filled
            text += piece
        return text

    def _smooth(self, before: str, word: str) -> str:
        found = re.search(r"(?<!\w)([свкоСВКО]) $", before) if self.lang == "ru" else None
        if not found:
            return before
        cluster, longer = _EUPHONY[found.group(1).lower()]
        return before[:-1] + longer[1:] + " " if cluster.match(word.lower()) else before

    def _slot(self, value: Argument, slot: Slot) -> str:
        if slot.form == "who" and isinstance(value, Named) and slot.choices:
            # The hero, one other, or several.
            hero = value.thing in (HERO, "actor")
            person = 0 if hero else 1 + self.noun(value.thing).plural
            return slot.choices[min(person, len(slot.choices) - 1)]
        if slot.choices:
            return slot.choices[
                min(self._agreement(value, len(slot.choices)), len(slot.choices) - 1)
            ]
        match value:
            case Named(thing):
                return self.noun(thing).form(slot.form)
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
            noun = self.noun(value.thing)
            return (3 if noun.plural else "mfn".index(noun.gender)) if choices > 2 else noun.plural
        if isinstance(value, tuple):
            return self._agreement(value[0], choices) if len(value) == 1 else choices - 1
        count = abs(value) if isinstance(value, int) else 1
        if choices < 3:
            return count != 1
        teen = 11 <= count % 100 <= 14
        return 0 if count % 10 == 1 and not teen else 1 if 2 <= count % 10 <= 4 and not teen else 2

    def noun(self, id: str) -> Noun:
        """`#coin` is any coin; a slot that nothing filled is `something`."""
        content, world = self.content, self.world
        id = world.here if world and id == "here" else HERO if id == "actor" else id
        thing = world.things.get(id) if world else None
        if content and id.startswith("#") and id[1:] in content.kinds:
            thing = Thing("", id[1:])
        if not thing or not content or not world:
            return Noun(dict(self.phrases["noun.something"]))
        tags = world.tags(id) if thing.id else frozenset()
        gender = "f" if "female" in tags else "m" if "male" in tags else "n"
        if id == HERO:
            return Noun(dict(self.phrases["noun.hero"]), gender, plural=self.lang == "en")
        names = content.name(thing)
        spec = names.get(self.lang) or next(iter(names.values()))
        epithet = next((x for x in content.monsters.traits.get("epithet", ()) if x in tags), None)
        if epithet and not ((own := content.own(id)) and own.name):
            word = self._template(content.trait_name(epithet, id).key)
            spec = nouns.with_epithet(spec, word, self.lang)
        number = world.number(id, "nth")
        ordinal = lexicon(self.lang).ordinals[number - 1 : number] if number else ()
        if self.lang == "ru":
            return nouns.numbered(nouns.russian(spec, gender), "".join(ordinal), self.lang)
        gender = "m" if gender == "n" and "person" in tags else gender
        noun = nouns.english(spec, gender, self.phrases["pronouns"])
        noun = nouns.numbered(noun, "".join(ordinal), self.lang)
        general = noun.form("a").removeprefix("some ")
        return noun if thing.id else Noun(noun.forms | {"": general}, gender, noun.plural)
