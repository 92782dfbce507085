"""Finding the Zodiac's own words in what a player types, and naming its messages."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.glossary import Index
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.world.message import Argument, Message


def word(key: str, /, **args: Argument) -> Message:
    return Message(f"zodiac.{key}", args)


@cache
def grammar(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "zodiac.yaml")


@cache
def section(lang: str, *path: str) -> Index:
    table = grammar(lang)
    for key in path:
        table = table[key]
    return Index(table if isinstance(table, dict) else {path[-1]: table})


@cache
def some_names(lang: str, among: tuple[str, ...]) -> Index:
    return Index({id: grammar(lang)["names"].get(id, ()) for id in among})


def named(text: str, among: Iterable[str]) -> list[str]:
    """Which of these Signs, characteristics, Aspects and so on the text names."""
    return some_names(language_of(text), tuple(among)).ids(text)


def counted(text: str, index: Index) -> list[str]:
    """`Taurus, Virgo 2` and `two rings of life`, with each as often as it is asked for."""
    lang, found = language_of(text), list[str]()
    for piece in text.split(","):
        words = plain_words(piece)
        numbers = [str(grammar(lang)["counts"].get(fold(each), each)) for each in words]
        leading = bool(numbers) and numbers[0].isdigit()
        for each in index.every(words):
            before = numbers[each.at[0] - 1] if each.at[0] else ""
            after = "".join(numbers[each.at[-1] + 1 : each.at[-1] + 2])
            spelt = before != words[each.at[0] - 1] if each.at[0] else False
            number = before if leading or spelt else after
            found += [each.id] * (int(number) if number in tuple("123456789") else 1)
    return found
