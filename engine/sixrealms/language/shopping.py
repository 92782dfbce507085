"""The parts of a line that may order goods: `two ales and a loaf`, `pour me a cup of wine`."""

from collections.abc import Iterator, Sequence

from sixrealms.language import gists, voices
from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Amount, Declaration, Phrase, Voice
from sixrealms.language.pieces import Lexer
from sixrealms.language.words import Word, split
from sixrealms.structs import dataclass, replace

_SERVING = ("give", "take", "trade")


@dataclass(frozen=True, slots=True)
class Item:
    """One clause of a possible order."""

    words: tuple[Phrase, ...]  # those that may name goods, each with its number if it has one
    asked_for: bool  # a verb asks for them; or else they are only listed
    counted: bool  # by a number, or by `a` or `another`


def _clauses(lexer: Lexer) -> Iterator[list[Word]]:
    for sentence in split(lexer.line)[0]:
        words = sentence.words
        while words:
            joint = lexer.run(words).has("order_joint", 1) or range(len(words), len(words))
            yield words[: joint.start]
            words = words[max(joint.stop, joint.start) :]


def _item(lexer: Lexer, words: Sequence[Word]) -> Item | None:
    """`Your ale is sour` and `I sold a rope` are none."""
    run, tagged = lexer.run(words), lexer.tag(words)
    verb = next((x.verb for x in tagged.tags if x.verb and not x.verb.guessed), None)
    bidden = voices.opening(lexer, words) in (Voice.BIDDEN, Voice.YOURS)
    bidden = bidden and not any(map(lexer.signs.is_own, words))  # «давай я отнесу хлеб»
    asked_for = bool(run.has("orders") or (verb and verb.sense.intent in _SERVING and bidden))
    if run.has("orders_nothing") or (not asked_for and (verb or tagged.has("STATE", "QUERY"))):
        return None
    gist = gists.of([lexer.line[words[0].start : words[-1].end]], lexer.lang)
    named = gist.keywords
    if run.has("half_a_dozen"):
        named = tuple(replace(x, amount=x.amount and Amount(x.amount.number // 2)) for x in named)
    elif run.has("one_each"):  # `a bowl for me and another for the boy`
        named = tuple(replace(x, amount=Amount(2)) for x in named)
    return Item(named, asked_for, any(x.amount for x in named) or bool(run.has("one_more")))


def items(line: Declaration) -> list[Item]:
    lexer = Lexer(line.text, line.lang, Glossary())
    return [item for words in _clauses(lexer) if (item := _item(lexer, words))]
