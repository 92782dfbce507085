"""What words are about: their signs, their keywords, and the notions that those belong to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.amounts import names_a_whole, number_of
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language, language_for
from sixrealms.language.moves import Amount, Gist, Phrase
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import fold, language_of, plain_words, split
from sixrealms.structs import replace

ASKING_FOR = ("sparing", "having", "wanting")
_NAMING = (*ASKING_FOR, "choosing")
_COUNTS = 2  # words after a number that it may count
_SLOT = re.compile(r"\{[^}]*\}")


def _run(text: str, lang: str) -> list[Run]:
    return [Run(sentence.words, lang) for sentence in split(text)[0]]


def _signs(texts: Sequence[str], lang: str) -> tuple[set[str], set[str]]:
    """The signs that the texts show, and the words that show them."""
    signs, signed = set[str](), set[str]()
    for run in (run for text in texts for run in _run(text, lang)):
        for sign, span in run.sorts("gists").items():
            signs.add(sign)
            signed.update(word.text for word in run.words[span.start : span.stop])
    return signs, signed


def _keywords_and_numbers(words: Sequence[str], lang: str) -> tuple[list[Phrase], list[int]]:
    """A number counts the keywords that come just after it."""
    keywords, numbers, counted = list[Phrase](), list[int](), -_COUNTS
    for at, word in enumerate(words):
        if number := number_of(word, lang):
            tens = numbers and counted == at and numbers[-1] > number  # `twenty five`
            numbers[len(numbers) - bool(tens) :] = [number + (numbers[-1] if tens else 0)]
            counted = at + 1
        elif fold(word) in table(lang)["after_wanted"] and is_empty(word):
            counted = -_COUNTS  # `five for the rum` counts no rum
        elif not is_empty(word):
            among = counted >= 0 and words[counted] in table(lang)["partitive"]  # `one of my eggs`
            amount = Amount(numbers[-1]) if numbers and at - counted < _COUNTS + among else None
            single = not language_for(word).is_plural(fold(word)) and not names_a_whole(word)
            head = table(lang)["fond_forms"].get(fold(word)) or word.removesuffix("'s")
            keywords.append(Phrase(head, word, in_speech=True, amount=amount, single=single))
    return keywords, numbers


def of(texts: Sequence[str], lang: str) -> Gist:
    """Each text is matched apart: `ask Osk`, and then what is asked."""
    return _of(tuple(texts), lang)


@lru_cache(maxsize=512)  # the readings of a line have most of their words in common
def _of(texts: tuple[str, ...], lang: str) -> Gist:
    signs, signed = _signs(texts, lang)
    words = plain_words(texts[-1]) if texts else []
    keywords, numbers = _keywords_and_numbers(words, lang)
    unsaid = (word for sign, word in table(lang)["unsaid"].items() if sign in signs)
    keywords += (Phrase(word, word, in_speech=True) for word in unsaid)
    said = frozenset[str]().union(*map(forms, words))
    leanings = (sign for sign, hints in table(lang)["leanings"].items() if said & set(hints))
    gist = Gist(frozenset(signs), tuple(keywords), tuple(numbers), lang, frozenset(leanings))
    gist = replace(gist, signed=frozenset(signed))
    runs = _run(texts[-1], lang) if numbers or gist.has(*_NAMING) else []
    named = [x for run in runs for x in _wanted(run)]
    wanted = tuple(x for x in keywords if x.text in named)
    return replace(gist, wanted=wanted, offered=[0, *(x for run in runs for x in _sums(run))][-1])


def forget() -> None:
    _of.cache_clear()


def challenge_signs(text: str, lang: str) -> frozenset[str]:
    """Kept apart from its gist, as most lines have no need of them."""
    return frozenset(x for run in _run(text, lang) for x in run.sorts("challenge_signs"))


def _wanted(run: Run) -> list[str]:
    """What follows `could you spare`; or, as in «мыло у тебя есть?», what comes before it."""
    spans, ends = run.sorts("gists"), table(run.lang)["after_wanted"]
    for span in (spans[x] for x in _NAMING if x in spans):
        for side in (run.words[span.stop :], run.words[: span.start][::-1]):
            near = takewhile(lambda x: x.kind != "comma" and x.key not in ends, side)
            if found := [x.text for x in near if not is_empty(x.text)]:
                return found
            if not language(run.lang).inflects:
                break
    return []


def _sums(run: Run) -> Iterator[int]:
    for at, word in enumerate(run.words):
        if number := number_of(word.text, run.lang):
            before = Run(run.words[:at], run.lang)
            yield from [number] * bool(before.ends("sum", "offering"))


def is_listed(word: str, name: str) -> bool:
    """In one of the word lists of talk.yaml."""
    return not lemmas(word).isdisjoint(table(language_of(word))[name])


@cache
def _empty(lang: str) -> frozenset[str]:
    return frozenset(table(lang)["empty"])


@lru_cache(maxsize=8192)
def is_empty(word: str) -> bool:
    key, empty = fold(word).removesuffix("n't").partition("'")[0], _empty(language_of(word))
    small = key in empty or len(key) < 2
    return small or (language_for(word).inflects and not forms(word).isdisjoint(empty))


@lru_cache(maxsize=8192)
def forms(word: str) -> frozenset[str]:
    return language_for(word).search_forms(fold(word).removesuffix("'s"))


@cache
def _notions() -> tuple[dict[str, frozenset[str]], dict[str, frozenset[str]]]:
    """The notions of each word, and the wider ones of each notion."""
    of_word, wider = dict[str, frozenset[str]](), dict[str, frozenset[str]]()
    for id, entry in read_table(GRAMMAR / "notions.yaml").items():
        wider[id] = frozenset(entry.get("wider", ()))
        for word in f"{entry['en']} {entry['ru']}".split():
            of_word[word] = of_word.get(word, frozenset()) | {id}
    return of_word, wider


@lru_cache(maxsize=8192)
def notions(word: str) -> frozenset[str]:
    found = (_notions()[0].get(form, ()) for form in forms(word) or lemmas(word))
    return frozenset[str]().union(*found)


def wider(narrow: Iterable[str]) -> frozenset[str]:
    return frozenset[str]().union(*(_notions()[1][id] for id in narrow))


class Bag:
    """The words of some text, to be matched by form or by meaning."""

    def __init__(self, texts: Iterable[str]) -> None:
        words = {x for text in texts for x in plain_words(_SLOT.sub(" ", text)) if not is_empty(x)}
        self.forms = frozenset[str]().union(*map(forms, words))
        self.notions = frozenset[str]().union(*map(notions, words))
        self.wider = wider(self.notions)

    def likeness(self, word: str) -> float:
        """1 for the word itself, less for its like, and least for a wider or narrower term."""
        if not self.forms.isdisjoint(forms(word)):
            return 1
        if not self.notions.isdisjoint(meant := notions(word)):
            return 0.8
        return 0.5 if self.wider & meant else 0.25 if self.notions & wider(meant) else 0


def located(lang: str, head: str) -> str:
    """The preposition for being in a place that is called by this noun."""
    words = table(lang)
    return str(words["located"][not lemmas(head).isdisjoint(words["on_places"])])
