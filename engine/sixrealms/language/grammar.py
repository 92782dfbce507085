"""The lark grammars of `grammar/`, run over a sentence's tags."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer

from sixrealms.data import GRAMMAR
from sixrealms.language.tagger import Tag

_BEFORE_NOUN = ("AMOUNT", "MODIFIER", "GENITIVE_MODIFIER")


class _Tagged(Lexer):
    """Lark wants a lexer, but ours has run by the time that the parser starts."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: Any) -> Any:
        return iter(())


@cache
def _parser(lang: str) -> Lark:
    grammar = "".join((GRAMMAR / f"{name}.lark").read_text("utf-8") for name in ("moves", lang))
    return Lark(grammar, start="sentence", parser="lalr", lexer=_Tagged)


def tree_of(tags: Sequence[Tag], lang: str) -> tuple[Tree[Token] | None, list[Tag], list[str]]:
    """With the tags that it took, which its tokens number, and the words that fitted nowhere."""
    parser: Any = _parser(lang).parse_interactive()
    fed, ignored = list[Tag](), list[str]()
    for at, tag in enumerate(tags):
        # A modifier needs its noun; without this the sentence could end in mid-phrase.
        if tag.terminal not in _BEFORE_NOUN or _reaches_noun(tags[at:]):
            with suppress(UnexpectedToken):
                parser.feed_token(Token(tag.terminal, str(len(fed))))
                fed.append(tag)
                continue
        ignored.append(tag.text)
    try:
        return parser.feed_eof(), fed, [text for text in ignored if text.strip(", ")]
    except UnexpectedToken:
        return None, [], [tag.text for tag in tags]


def _reaches_noun(tags: Sequence[Tag]) -> bool:
    rest = (tag.terminal for tag in tags if tag.terminal not in _BEFORE_NOUN)
    return next(rest, "") in ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")
