"""`map`: a scenario's places and hexes, as text or SVG."""

import math
from html import escape

from sixrealms.gm.land import atlas, charts, floor_plan, hexes, terrain
from sixrealms.gm.table import Table
from sixrealms.narration.voice import Voice
from sixrealms.wording.text import capital, harmless
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import link

_NAME, _WIDEST = 14, 8  # letters in a box of the text map, and boxes across
_BOX, _GAP, _HEX = (150, 40), (60, 50), 64  # in pixels
_COLOURS = {
    "field": "#e9e3a5", "steppe": "#e6d3a3", "hills": "#c9b98b",
    "forest": "#9cc293", "mountains": "#b8b4b0", "swamp": "#9dbdb8",
}  # fmt: skip


class Maps:
    def __init__(self, table: Table, voice: Voice) -> None:
        self.table, self.world, self.voice = table, table.world, voice
        world = table.world
        self.overland = atlas.overland(world, world.here)
        own = [
            x
            for x in (world.here, *table.content.opening)
            if not world.generated(x) and world.is_(x, T.PLACE)
        ]
        for (place, direction), gate in table.content.gates.items():
            if gate.to:  # the author's map has the exits that are yet to appear
                table.mark(place, link(T.EXIT, direction), gate.to)
        drawn = {id: each.drawn for id, each in table.content.directions.items() if each.drawn}
        self.cells, self.links = floor_plan.lay_out(world, list(dict.fromkeys(own)), drawn)

    def _name(self, id: str) -> str:
        return capital(harmless(self.voice.noun(id).form("bare")))

    def text(self) -> str:
        lines = [*self._grid(), ""]
        onward: dict[str, list[floor_plan.Link]] = {place: [] for place in self.cells}
        for each in self.links:
            onward[each.start].append(each)
        for place, links in onward.items():
            ways = tuple(
                say(
                    "atlas.through" if each.way else "atlas.link",
                    direction=say(f"direction.{each.direction or 'ahead'}"),
                    it=self._name(each.end),
                    way=Named(each.way or ""),
                )
                for each in links
            )
            line = say("atlas.place" if ways else "atlas.alone", it=self._name(place), ways=ways)
            lines.append(self.voice.render(line))
        return "\n".join(lines).strip("\n")

    def _grid(self) -> list[str]:
        """Only neighbours are joined here; the list below it has every way."""
        if max(x for x, _ in self.cells.values()) >= _WIDEST:
            return []
        boxes = {place: f"[{self._name(place)[:_NAME]:^{_NAME}}]" for place in self.cells}
        return floor_plan.grid(self.cells, self.links, boxes)

    def svg(self) -> str:
        def centre(place: str) -> tuple[float, float]:
            x, y = (
                20 + n * (a + b) + a / 2
                for n, a, b in zip(self.cells[place], _BOX, _GAP, strict=True)
            )
            return x, y

        parts = []
        for each in self.links:
            (x, y), (far_x, far_y) = centre(each.start), centre(each.end)
            dashes = ' stroke-dasharray="5 4"' * bool(each.way)
            parts.append(f'<path d="M{x} {y}L{far_x} {far_y}" stroke="#555"{dashes}/>')
            if each.way:
                parts.append(_label((x + far_x) / 2, (y + far_y) / 2 - 8, self._name(each.way), 10))
        for place in self.cells:
            x, y = centre(place)
            box = (
                f'x="{x - _BOX[0] / 2}" y="{y - _BOX[1] / 2}" width="{_BOX[0]}" height="{_BOX[1]}"'
            )
            fill = "#ffe9a8" if place == self.world.here else "#fff"
            parts += [
                f'<rect {box} rx="6" fill="{fill}" stroke="#333"/>',
                _label(x, y, self._name(place), 13),
            ]
        width, depth = (max(centre(x)[n] for x in self.cells) + _BOX[n] / 2 + 20 for n in (0, 1))
        if self.overland:
            span = (2 * charts.RADIUS + 1.5) * _HEX
            parts += self._hexes(span / 2, depth + span / 2)
            width, depth = max(width, span), depth + span
        size = f'width="{width:.0f}" height="{depth:.0f}"'
        style = 'font-family="sans-serif" text-anchor="middle"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>'
        return "\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>"])

    def _hexes(self, left: float, top: float) -> list[str]:
        world, seed = self.world, self.table.dice.seed
        realm, home = atlas.realm_of(self.table, world.here), atlas.where(world, world.here)
        shapes, marks = list[str](), list[str]()
        for q, r in hexes.within((0, 0), charts.RADIUS):
            at, (east, south) = (home[0] + q, home[1] + r), hexes.flat((q, r))
            x, y, side = left + east * _HEX, top + south * _HEX, _HEX / math.sqrt(3)
            turns = (n * math.pi / 3 for n in range(6))
            corners = " ".join(
                f"{x + side * math.cos(a):.0f},{y + side * math.sin(a):.0f}" for a in turns
            )
            fill = _COLOURS[terrain.land(seed, at)]
            shapes.append(f'<polygon points="{corners}" fill="{fill}" stroke="#fff"/>')
            if terrain.has_road(seed, at):
                marks.append(f'<circle cx="{x:.0f}" cy="{y + 14:.0f}" r="3" fill="#7a5c34"/>')
            if not world.is_(id := atlas.place(self.table, realm, at), T.WILD):
                marks.append(_label(x, y, self._name(id), 10))
        return shapes + marks


def _label(x: float, y: float, text: str, size: int) -> str:
    return f'<text x="{x:.0f}" y="{y + size / 3:.0f}" font-size="{size}">{escape(text)}</text>'
