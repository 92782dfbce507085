"""One language's word lists, loaded from `grammar/`."""

from collections.abc import Iterable, KeysView, Mapping, Sequence
from functools import cache, cached_property, reduce
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.words import either, entry_words, fold
from sixrealms.structs import dataclass


class Phrases:
    """Fixed phrases and what each stands for. The longest match wins."""

    def __init__(self, table: Mapping[str, Iterable[str]]) -> None:
        self._table = table

    @cached_property
    def _by_start(self) -> dict[str, list[tuple[tuple[str, ...], str]]]:
        by_start: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for value, phrases in self._table.items():
            for phrase in phrases:
                words = tuple(entry_words(phrase))
                by_start.setdefault(words[0], []).append((words, value))
        for options in by_start.values():
            options.sort(key=lambda option: -len(option[0]))
        return by_start

    def match(self, keys: Sequence[str], at: int = 0, first: str = "") -> tuple[str, int] | None:
        """The value and length of the phrase at `at`, whose first word may be read as `first`."""
        if at >= len(keys) or (start := first or keys[at]) not in self._by_start:
            return None
        for words, value in self._by_start[start]:
            if tuple(keys[at + 1 : at + len(words)]) == words[1:]:
                return value, len(words)
        return None

    def whole(self, keys: Sequence[str]) -> str | None:
        found = self.match(keys)
        return found[0] if found and found[1] == len(keys) else None

    @property
    def starts(self) -> KeysView[str]:
        return self._by_start.keys()

    @cached_property
    def singles(self) -> list[str]:
        return [start for start, options in self._by_start.items() if len(options[-1][0]) == 1]


@dataclass(frozen=True, slots=True)
class Sense:
    """One entry of verbs.yaml."""

    intent: str
    method: str
    takes: tuple[frozenset[str], ...] = ()  # further words, used up
    needs: tuple[frozenset[str], ...] = ()  # words that must be in the clause
    rank: int = 0  # its place in its list: the commonest come first

    @classmethod
    def named(cls, name: str) -> "Sense":
        intent, _, method = name.partition(".")
        return cls(intent, method)


class Lexicon:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.table: Mapping[str, Any] = read_table(GRAMMAR / lang / "words.yaml")
        table = self.table
        self.things: Mapping[str, Any] = read_table(GRAMMAR / lang / "things.yaml")
        journeys = read_table(GRAMMAR / lang / "journeys.yaml")
        keeping = read_table(GRAMMAR / lang / "keeping.yaml")["commands"]
        self.spellings = _joined(_joined(table["commands"], journeys["commands"]), keeping)
        self.commands = Phrases(self.spellings)
        self.story_commands = Phrases(read_table(GRAMMAR / lang / "story.yaml"))
        self.utterances = Phrases(table["utterances"])
        self.nominals = Phrases(table["nominals"])
        self.directions = Phrases(table["directions"])
        self.pronouns = Phrases(table["pronouns"])
        self.tags = {tag: Phrases({tag: phrases}) for tag, phrases in table["tags"].items()}
        self.fillers = Phrases({"": table["fillers"]})
        self.wrappers = Phrases({"": table["wrappers"]})
        self.interjections = Phrases({"": table["interjections"]})
        self.long_ago = Phrases({"": table["long_ago"]})
        self.figures = Phrases({"": table.get("figures", ())})
        self.moods = Phrases(table["moods"])
        self.introductions = Phrases({"": table["introductions"]})
        self.threats = Phrases({"": table["threats"]})
        fights = read_table(GRAMMAR / lang / "fights.yaml")
        self.cues: Mapping[str, list[str]] = fights["cues"]
        manners = _joined(read_table(GRAMMAR / lang / "manners.yaml"), fights["manners"])
        self.manners, self.manner_kinds = Phrases(manners), tuple(manners)
        self.clipped: Mapping[str, str] = table["clipped"]
        self.subjects, self.particles = self._set("subjects"), self._set("particles")
        self.states, self.results = self._set("states"), self._set("results")
        self.weapons, self.body = self._set("weapons"), self._set("body")
        self.measures, self.units = self._set("measures"), self._set("units")
        self.table_talk = self._set("table_talk")
        self.light_verbs, self.parts = self._set("light_verbs"), self._set("parts")
        self.skills: Mapping[str, list[str]] = table.get("skills", {})
        self.ordinals = [fold(word) for word in table["ordinals"]]
        self._more_verbs = fights["verbs"], journeys["verbs"], self.things["verbs"]
        self.terse_verbs: Sequence[str] = table["terse"]["verbs"]
        self._by_word: dict[str, dict[str, list[int]]] = {}

    @cached_property
    def tag_starts(self) -> frozenset[str]:
        return frozenset(word for each in self.tags.values() for word in each.starts)

    @cached_property
    def entries(self) -> Mapping[str, list[str]]:
        """The verbs by act, as they are written."""
        return reduce(_joined, self._more_verbs, read_table(GRAMMAR / self.lang / "verbs.yaml"))

    @cached_property
    def methods(self) -> tuple[str, ...]:
        return tuple(self.entries)

    @cached_property
    def verbs(self) -> dict[str, list[Sense]]:
        """Made late, since they are most of a lexicon and telling an opening needs none."""
        return _verbs(self.entries)

    @cached_property
    def terse_ways(self) -> dict[str, str | None]:
        return {x: self.directions.whole([x]) for x in self.table["terse"]["ways"]}

    def _set(self, name: str) -> frozenset[str]:
        return frozenset(map(fold, self.table.get(name, ())))

    def wanting(self, lemma: str, words: Iterable[str]) -> list[Sense]:
        """A verb's senses in order, less those whose first further word isn't one of these."""
        senses = self.verbs.get(lemma, [])
        if lemma not in self._by_word and senses:
            index = self._by_word[lemma] = {}
            for at, sense in enumerate(senses):
                for word in (*sense.takes, *sense.needs, [""])[0]:
                    index.setdefault(word, []).append(at)
        index = self._by_word.get(lemma, {})
        return [senses[at] for at in sorted({x for w in ("", *words) for x in index.get(w, ())})]

    def bare(self, lemma: str) -> Sense | None:
        """What a verb means with no other words."""
        last = self.verbs.get(lemma, [None])[-1]
        return last if last and not last.takes and not last.needs else None


def _joined(general: Mapping[str, list[str]], own: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """An entry that is in both lists means what `own` says."""
    taken = {entry for entries in own.values() for entry in entries}
    return {
        name: [*(x for x in general.get(name, ()) if x not in taken), *own.get(name, ())]
        for name in {**general, **own}
    }


def _verbs(table: Mapping[str, list[str]]) -> dict[str, list[Sense]]:
    verbs: dict[str, list[Sense]] = {}
    shared = cache(lambda *words: tuple(map(either, words)))  # many entries have the same
    for name, entries in table.items():
        intent, _, method = name.partition(".")
        for rank, entry in enumerate(entries):
            verb, *rest = entry_words(entry)
            takes = shared(*[word for word in rest if word[0] != "("])
            needs = shared(*[word.strip("()") for word in rest if word[0] == "("])
            verbs.setdefault(verb, []).append(Sense(intent, method, takes, needs, rank))
    for senses in verbs.values():
        senses.sort(key=lambda sense: -3 * len(sense.takes) - 2 * len(sense.needs))
    return verbs


@cache
def lexicon(lang: str) -> Lexicon:
    return Lexicon(lang)
