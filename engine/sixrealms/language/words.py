"""Cutting a line into sentences of words, with quoted speech kept whole."""

import re
import unicodedata
from functools import cache, lru_cache

from sixrealms.structs import dataclass

_PIECE = re.compile(
    r"""(?P<speech>"[^"]*"?|(?:“|(?<!\S)”)[^”"]*[”"]?|«[^»]*»?|„[^“”]*[“”]?|(?<!\w)['‘]\w[^"]*?['’](?!\w)
        |(?:^|(?<=[.!?:]\s))[—–]\s.*?(?:[,.!?…]\s*[—–]|$))
      | (?P<aside>\([^)]*\)?|\[[^\]]*\]?|^/\w+|\w+\s?[+]\d+)
      | (?P<with>\bw/)
      | (?P<word>\w+(?:['’´`-]\w+)*)
      | (?P<stop>(?!(?<=[а-яё])\.[а-яё]|(?<=\b(?:Mr|Ms|Dr|St|Lt))\.\s|(?<=\b(?:Mrs|Sgt))\.\s)
        [.!?;…]+|--+)
      | (?P<comma>[,:—–]|\s-\s)
      | (?P<and>&)""",
    re.VERBOSE,
)
_QUOTES = "\"“”«»„'‘’—– "
_SOFT_HYPHEN, _JOINERS = "\u00ad", "\u200c\u200d"
_CYRILLIC, _LATIN = re.compile("[а-яё]", re.IGNORECASE), re.compile("[a-z]", re.IGNORECASE)


def _fold(text: str) -> str:
    return text.casefold().replace("ё", "е").replace("’", "'").replace("´", "'").replace("`", "'")


fold = lru_cache(maxsize=8192)(_fold)


def entry_words(entry: str) -> list[str]:
    """Those of an entry in a word list, folded. There are too many for `fold` to keep."""
    return _fold(entry).split()


@cache
def either(words: str) -> frozenset[str]:
    """The set that a word list writes as `a|b`."""
    return frozenset(words.split("|"))


def tidy(line: str) -> str:
    """Compose accents, and blank out control codes so that nothing typed can steer a terminal."""
    line = unicodedata.normalize("NFC", line).replace(_SOFT_HYPHEN, "")
    if line.isprintable():
        return line.strip()
    return "".join(x if x.isprintable() or x in _JOINERS else " " for x in line).strip()


def language_of(text: str) -> str:
    if text.isascii():
        return "en"
    cyrillic = len(_CYRILLIC.findall(text))
    return "ru" if cyrillic and 2 * cyrillic >= len(_LATIN.findall(text)) else "en"


def plain_words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’-]\w+)*", text)


@dataclass(slots=True)
class Word:
    text: str
    start: int
    end: int
    key: str  # folded, or what a contraction or a typo stands for
    kind: str = "word"  # or speech, or comma
    used: bool = False  # taken up by a phrasal verb or an idiom


@dataclass(slots=True)
class Sentence:
    words: list[Word]
    stop: str = ""


def split(line: str) -> tuple[list[Sentence], list[str]]:
    """The sentences of a line, and its asides in brackets."""
    sentences, asides = [Sentence([])], []
    for piece in _PIECE.finditer(line):
        words, text = sentences[-1].words, piece.group()
        match piece.lastgroup:
            case "aside":
                asides.append(text)
            case "stop":
                sentences[-1].stop = text
                sentences.append(Sentence([]))
            case "speech" if _is_name(text, words):
                words.extend(_words_in(text, piece.start()))
            case "speech":
                words.append(Word(text.strip(_QUOTES), *piece.span(), "", "speech"))
            case "comma":
                words.append(Word(text, *piece.span(), text.strip(), "comma"))
            case "and" | "with":
                words.append(Word(text, *piece.span(), piece.lastgroup))
            case _ if text.strip("_"):
                words.append(Word(text.strip("_"), *piece.span(), fold(text.strip("_"))))
    return [sentence for sentence in sentences if sentence.words], asides


def _is_name(quoted: str, before: list[Word]) -> bool:
    """Quotes round a word or two in mid-phrase mark a name, not speech."""
    short = 0 < len(plain_words(quoted)) <= 2 and not re.search("[.,!?]", quoted)
    titled = quoted.startswith("«") and quoted.istitle()
    return (
        short
        and bool(before)
        and before[-1].kind == "word"
        and (titled or len(before[-1].text) <= 3)
    )


def _words_in(text: str, offset: int) -> list[Word]:
    return [
        Word(word.group(), offset + word.start(), offset + word.end(), fold(word.group()))
        for word in re.finditer(r"\w+(?:-\w+)*", text)
    ]
