"""The book as Markdown."""

import html
import re
from collections.abc import Iterator

from sixrealms.journal.book import Block, Book, Section
from sixrealms.journal.maps import Chart
from sixrealms.world.message import say

_MARKUP = re.compile(r"[\\`*_\[\]#|~${}]|^[-+=:]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def _text(text: str) -> str:
    """Nobody's words become markup."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return html.escape(_NUMBERED.sub(r"\1\\\2", escaped), quote=False)


def render(book: Book) -> str:
    parts = [f"# {_text(book.title)}", _text(book.byline)]
    for section in book.chapters:
        parts += _section(book, section)
    parts.append(f"## {book.word('map')}")
    for chart in book.charts:
        parts += [f"### {_text(chart.realm)}", _drawing(book, chart)]
        parts.append("\n".join(f"{n}. {_text(x)}" for n, x in enumerate(chart.landmarks, 1)))
    if book.charts and book.places:
        parts.append(f"### {book.word('places')}")
    parts.append("\n".join(f"- {_text(place)}" for place in book.places))
    for section in book.appendices:
        parts += _section(book, section)
    return "\n\n".join(filter(None, parts)) + "\n"


def _section(book: Book, section: Section) -> Iterator[str]:
    if section.title:
        yield f"## {_text(section.title)}"
    yield from (_block(book, block) for block in section.blocks)


def _block(book: Book, block: Block) -> str:
    text = _text(block.text)
    match block.style:
        case "heading":
            return f"### {text}"
        case "typed":
            return f"> {text}"
        case "note":
            return f"**{book.word('note')}** {text}"
        case "aside":
            return f"*{text}*"
        case "verdict":
            lines = "\n".join(f"- {_text(line)}" for line in block.folded)
            summary = f"<summary>{html.escape(block.text, quote=False)}</summary>"
            return f"<details>{summary}\n\n{lines}\n\n</details>"
    return text


def _drawing(book: Book, chart: Chart) -> str:
    """Each column of hexes sits half a row lower than the one to its west."""
    signs = {
        (2 * tile.at[1] + tile.at[0], tile.at[0]): "@" if tile.here else tile.number or tile.sign
        for tile in chart.tiles
    }
    ys, xs = (range(min(axis), max(axis) + 1) for axis in zip(*signs, strict=True))
    rows = ["".join(f"{signs.get((y, x), '')!s:3}" for x in xs).rstrip() for y in ys]
    return "\n".join(["```", *rows, "", book.voice.render(say("map.legend")), "```"])
