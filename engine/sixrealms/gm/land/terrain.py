"""The lie of the land, as a function of the seed. All six realms share it, and none is stored."""

import math
from functools import lru_cache

from sixrealms.gm.land import hexes
from sixrealms.gm.land.hexes import Hex
from sixrealms.rules.dice import face

HOME: Hex = (0, 0)
_SHIRE = 4  # hexes a side; each has one settlement and two sites
_SMOOTH = 3  # hexes between the points that height and damp are drawn at
_SITES = ((2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (2, 3), (3, 2))  # clear of every settlement


def draw(seed: int, purpose: str, at: Hex, sides: int) -> int:
    return face(seed, f"land/{purpose}/{at[0]}/{at[1]}", 0, sides) - 1


def _noise(seed: int, purpose: str, at: Hex) -> float:
    (q, across), (r, down) = divmod(at[0], _SMOOTH), divmod(at[1], _SMOOTH)
    corners = ((x, y) for x in (0, 1) for y in (0, 1))
    return sum(
        draw(seed, purpose, (q + x, r + y), 100)
        * math.prod(n if far else _SMOOTH - n for far, n in ((x, across), (y, down)))
        for x, y in corners
    ) / (_SMOOTH * _SMOOTH)


@lru_cache(maxsize=4096)
def land(seed: int, at: Hex) -> str:
    height, damp = _noise(seed, "height", at), _noise(seed, "damp", at)
    if height > 62:
        return "mountains" if height > 76 else "hills"
    if damp > 55:
        return "swamp" if damp > 64 and height < 36 else "forest"
    return "field" if damp > 33 else "steppe"


def _shire(at: Hex) -> Hex:
    return at[0] // _SHIRE, at[1] // _SHIRE


@lru_cache(maxsize=4096)
def _settlement(seed: int, shire: Hex) -> Hex:
    """People settle on the kindest ground that there is."""
    corner = [(shire[0] * _SHIRE + q, shire[1] * _SHIRE + r) for q in (0, 1) for r in (0, 1)]

    def hardship(at: Hex) -> tuple[bool, int]:
        return land(seed, at) in ("mountains", "swamp"), draw(seed, "town", at, 100)

    return HOME if shire == HOME else min(corner, key=hardship)


@lru_cache(maxsize=4096)
def landmark(seed: int, at: Hex) -> str | None:
    """`settlements` or `sites`, as an atlas lists them."""
    shire = _shire(at)
    if at == _settlement(seed, shire):
        return "settlements"
    sites = sorted(_SITES, key=lambda spot: draw(seed, f"site/{spot}", shire, 1000))[:2]
    return "sites" if (at[0] % _SHIRE, at[1] % _SHIRE) in sites else None


@lru_cache(maxsize=1024)
def _roads(seed: int, shire: Hex) -> frozenset[Hex]:
    ends = (_settlement(seed, (shire[0] + q, shire[1] + r)) for q, r in ((1, 0), (0, 1)))
    return frozenset(at for end in ends for at in hexes.line(_settlement(seed, shire), end))


def has_road(seed: int, at: Hex) -> bool:
    q, r = _shire(at)
    return any(at in _roads(seed, (q + x, r + y)) for x in (-1, 0, 1) for y in (-1, 0, 1))
