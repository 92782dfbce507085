"""The parts of a line that may order goods: `two ales and a loaf`, `pour me a cup of wine`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sixrealms.language import gists, voices
from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Amount, Declaration, Phrase, Voice
from sixrealms.language.pieces import Lexer
from sixrealms.language.words import Word, split

_SERVING = ("give", "take", "trade")
_ASKING = (Voice.BIDDEN, Voice.OWN, Voice.PROMISED, Voice.OURS, Voice.YOURS)


def _clauses(lexer: Lexer) -> Iterator[list[Word]]:
    for sentence in split(lexer.line)[0]:
        words = sentence.words
        while words:
            joint = lexer.run(words).has("order_joint", 1) or range(len(words), len(words))
            yield words[: joint.start]
            words = words[max(joint.stop, joint.start, 1) :]


def _orders(lexer: Lexer, words: Sequence[Word]) -> bool:
    """It is a bare list, or it asks to be given something. `Your ale is sour` does neither."""
    run = lexer.run(words)
    if run.has("orders_nothing"):
        return False
    if run.has("orders"):
        return True
    tagged = lexer.tag(words)
    verb = next((x.verb for x in tagged.tags if x.verb and not x.verb.guessed), None)
    if not verb:
        return not tagged.has("STATE", "QUERY")
    serves = verb.sense.intent in _SERVING and voices.opening(lexer, words) in _ASKING
    return serves and not any(map(lexer.signs.is_own, words)) or verb.sense.method == "buy"


def _counted(lexer: Lexer, words: Sequence[Word]) -> list[Phrase]:
    text = lexer.line[words[0].start : words[-1].end]
    found, run = list(gists.of([text], lexer.lang).keywords), lexer.run(words)
    if run.has("half_a_dozen"):
        halved = (replace(x, amount=Amount(x.amount.number // 2)) if x.amount else x for x in found)
        return list(halved)
    if run.has("one_each"):  # `a bowl for me and another for the boy`
        return [replace(x, amount=Amount(2)) for x in found]
    return found


def listed(line: Declaration) -> list[Phrase]:
    """The words that may name goods, each with its number if it has one."""
    lexer = Lexer(line.text, line.lang, Glossary())
    asked = (words for words in _clauses(lexer) if words and _orders(lexer, words))
    return [phrase for words in asked for phrase in _counted(lexer, words)]
