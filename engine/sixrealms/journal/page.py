"""The book as one HTML page, which needs no other file and runs no script."""

import math
from collections.abc import Iterable, Iterator
from html import escape
from importlib import resources

from sixrealms.gm.land import hexes
from sixrealms.journal.book import Block, Book, Section
from sixrealms.journal.maps import Chart, Tile

_ACROSS = 36  # pixels from a hex to the next
_CORNERS = " ".join(
    f"{_ACROSS / math.sqrt(3) * math.cos(turn):.1f},{_ACROSS / math.sqrt(3) * math.sin(turn):.1f}"
    for turn in (side * math.pi / 3 for side in range(6))
)
# Each land has a mark as well as a colour, for black-and-white print.
_MARKS = {
    "field": "M-7-4h14M-7 0h14M-7 4h14",
    "steppe": "M-3 4l-2-6M0 4v-8M3 4l2-6",
    "hills": "M-9 4q5-11 10 0M0 2q4-8 9 2",
    "forest": "M0 8v-4M-6 4L0-8L6 4z",
    "mountains": "M-10 6L-3-7L2 2L5-2L10 6",
    "swamp": "M-8-2q2-3 4 0t4 0t4 0t4 0M-8 4q2-3 4 0t4 0t4 0t4 0",
}


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(text, quote=False)}</{name}>"


def render(book: Book) -> str:
    sections = [(x.title, _blocks(book, x)) for x in book.chapters]
    sections.append((book.word("map"), _maps(book)))
    sections += [(x.title, _blocks(book, x)) for x in book.appendices]
    links = (
        "<li>" + _tag("a", title, f' href="#part-{at}"') + "</li>"
        for at, (title, _) in enumerate(sections)
        if title
    )
    rows = [
        "<!DOCTYPE html>",
        f'<html lang="{book.voice.lang}"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy"'
        " content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        _tag("title", f"{book.title} · {book.byline}"),
        f"<style>\n{resources.files(__package__).joinpath('page.css').read_text('utf-8')}</style>",
        f"</head><body><header>{_tag('h1', book.title)}{_tag('p', book.byline)}</header>",
        f'<nav aria-label="{book.word("contents")}"><ul>{"".join(links)}</ul></nav><main>',
    ]
    for at, (title, body) in enumerate(sections):
        rows += [f'<section id="part-{at}">', _tag("h2", title) if title else "", *body]
        rows.append("</section>")
    return "\n".join([*rows, "</main></body></html>", ""])


def _blocks(book: Book, section: Section) -> Iterator[str]:
    return (_block(book, block) for block in section.blocks)


def _block(book: Book, block: Block) -> str:
    match block.style:
        case "heading":
            return _tag("h3", block.text)
        case "note":
            return f'<p class="note">{_tag("b", book.word("note"))} {_tag("span", block.text)}</p>'
        case "verdict":
            return f"<details>{_tag('summary', block.text)}{_list('ul', block.folded)}</details>"
    return _tag("p", block.text, "" if block.style == "story" else f' class="{block.style}"')


def _list(name: str, items: Iterable[str]) -> str:
    listed = "".join(_tag("li", item) for item in items)
    return listed and f"<{name}>{listed}</{name}>"


def _maps(book: Book) -> Iterator[str]:
    if book.charts:
        yield _key(book)
    for chart in book.charts:
        yield f"<figure>{_tag('h3', chart.realm)}{_drawing(chart)}"
        yield f"{_list('ol', chart.landmarks)}</figure>"
    if book.charts and book.places:
        yield _tag("h3", book.word("places"))
    yield _list("ul", book.places)


def _key(book: Book) -> str:
    lands = sorted({tile.land for chart in book.charts for tile in chart.tiles})
    samples = {f"land.{land}": _ground(land) + _mark(land) for land in lands}
    samples |= {"road": '<path class="road" d="M-18 0h36"/>', "you": '<circle class="you" r="14"/>'}
    items = (
        f'<li><svg viewBox="-22 -20 44 40" aria-hidden="true">{drawn}</svg>{book.word(key)}</li>'
        for key, drawn in samples.items()
    )
    return f'<ul class="key">{"".join(items)}</ul><p class="aside">{book.word("scale")}</p>'


def _centre(at: hexes.Hex) -> tuple[int, int]:
    east, south = hexes.flat(at)
    return round(east * _ACROSS), round(south * _ACROSS)


def _ground(land: str) -> str:
    return f'<polygon class="{land}" points="{_CORNERS}"/>'


def _mark(land: str) -> str:
    return f'<path d="{_MARKS[land]}"/>'


def _pin(tile: Tile) -> str:
    pin = f'<circle r="11"/><text y="4.5">{tile.number}</text>' if tile.number else ""
    return pin + ('<circle class="you" r="14"/>' if tile.here else "")


def _drawing(chart: Chart) -> str:
    def placed(tile: Tile, drawn: str) -> str:
        x, y = _centre(tile.at)
        return drawn and f'<g transform="translate({x} {y})">{drawn}</g>'

    roads = {tile.at for tile in chart.tiles if tile.road}
    ends = ((at, hexes.step(at, way)) for at in sorted(roads) for way in hexes.WAYS)
    road = "".join(
        "M{} {}L{} {}".format(*_centre(a), *_centre(b)) for a, b in ends if b in roads and a < b
    )
    xs, ys = zip(*(_centre(tile.at) for tile in chart.tiles), strict=True)
    width, height = max(xs) - min(xs) + 44, max(ys) - min(ys) + 44
    return "".join(
        [
            # On a phone, a wide country scrolls rather than shrinks past reading.
            f'<div class="chart"><svg role="img" aria-label="{escape(chart.realm)}"',
            f' width="{width}" height="{height}" style="min-width:{width * 3 // 4}px"',
            f' viewBox="{min(xs) - 22} {min(ys) - 22} {width} {height}">',
            *(placed(tile, _ground(tile.land) + _mark(tile.land)) for tile in chart.tiles),
            f'<path class="road" d="{road}"/>' if road else "",
            *(placed(tile, _pin(tile)) for tile in chart.tiles),
            "</svg></div>",
        ]
    )
