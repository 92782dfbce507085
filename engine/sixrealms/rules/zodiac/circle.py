"""The circle of Signs, and the walk round it that a special check makes."""

from sixrealms.structs import dataclass

CIRCLE = (
    *("aries", "taurus", "gemini", "cancer", "leo", "virgo"),
    *("libra", "scorpio", "sagittarius", "capricorn", "aquarius", "pisces"),
)
OUTSIDE = ("ophiuchus", "cetus")
# The faces of the two dice that choose a Sign. The first has Virgo before Leo.
FACES = (("aries", "taurus", "gemini", "cancer", "virgo", "leo"), CIRCLE[6:])


def is_main(main: str, sign: str) -> bool:
    return sign == main or (main in OUTSIDE and sign in OUTSIDE)


def onward(main: str, rhesus: str) -> list[str]:
    """The Signs in the order that a walk meets them. It ends at Ophiuchus, the whole way round."""
    if main in OUTSIDE:
        start, step = (0, -1) if main == "ophiuchus" else (CIRCLE.index("libra"), 1)
        return [CIRCLE[(start + n * step) % 12] for n in range(12)]
    start, step = CIRCLE.index(main), -1 if rhesus == "positive" else 1
    return [*(CIRCLE[(start + n * step) % 12] for n in range(1, 12)), "ophiuchus"]


def steps(main: str, rhesus: str, sign: str) -> int:
    if is_main(main, sign):
        return 0
    return onward(main, rhesus).index("ophiuchus" if sign in OUTSIDE else sign) + 1


@dataclass(frozen=True, slots=True)
class Walk:
    passed: tuple[str, ...]  # from the main Sign to where it stopped
    arrived: bool
    left: int  # points


def walk(main: str, rhesus: str, sign: str, points: int) -> Walk:
    far, points = steps(main, rhesus, sign), max(points, 0)
    passed = (main, *onward(main, rhesus)[: min(far, points)])
    return Walk(passed, points >= far, max(points - far, 0))


def rolled(first: int, second: int, rhesus: str) -> tuple[str, ...]:
    """One Sign, or both on a double."""
    signs = FACES[0][first - 1], FACES[1][second - 1]
    if first == second:
        return signs
    return (signs[(second > first) == (rhesus == "positive")],)
