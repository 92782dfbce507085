"""A grid of flat-topped hexes, in axial coordinates."""

import math
from collections.abc import Iterator
from typing import TypeAlias

Hex: TypeAlias = tuple[int, int]

# Clockwise from north, as the travel die counts them.
WAYS: dict[str, Hex] = {
    "north": (0, -1), "northeast": (1, -1), "southeast": (1, 0),
    "south": (0, 1), "southwest": (-1, 1), "northwest": (-1, 0),
}  # fmt: skip


def step(start: Hex, way: str) -> Hex:
    return start[0] + WAYS[way][0], start[1] + WAYS[way][1]


def apart(one: Hex, other: Hex) -> int:
    q, r = other[0] - one[0], other[1] - one[1]
    return max(abs(q), abs(r), abs(q + r))


def within(centre: Hex, radius: int) -> Iterator[Hex]:
    span = range(-radius, radius + 1)
    return ((centre[0] + q, centre[1] + r) for q in span for r in span if abs(q + r) <= radius)


def flat(at: Hex) -> tuple[float, float]:
    """East and south, in hex widths."""
    return at[0] * math.sqrt(3) / 2, at[1] + at[0] / 2


def toward(start: Hex, end: Hex) -> str:
    return min(WAYS, key=lambda way: round(math.dist(flat(step(start, way)), flat(end)), 6))


def line(start: Hex, end: Hex) -> list[Hex]:
    found = [start]
    while found[-1] != end:
        found.append(step(found[-1], toward(found[-1], end)))
    return found
