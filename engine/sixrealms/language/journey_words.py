"""Lists of nouns for the road and the camp."""

from functools import cache

from sixrealms.data import GRAMMAR, read_table


@cache
def listed(name: str, lang: str) -> frozenset[str]:
    return frozenset(read_table(GRAMMAR / lang / "journeys.yaml")["nouns"][name])
