"""From source files to Content, by way of the cache."""

from functools import cache, lru_cache

from sixrealms.cache import kept
from sixrealms.content.compiled import Content
from sixrealms.content.source import Source
from sixrealms.data import GRAMMAR, SCENARIOS
from sixrealms.scenario.files import inputs_of
from sixrealms.scenario.scoping import USUAL


@lru_cache(maxsize=8)
def load(sources: tuple[Source, ...], system: str = USUAL) -> Content:
    """A scenario's files come first: their rules are tried before the stock ones."""
    inputs = ("content", system, *inputs_of(sources), *_grammars())
    return kept(inputs, lambda: _compiled(sources, system))


def _compiled(sources: tuple[Source, ...], system: str) -> Content:
    from sixrealms.scenario import compiler  # late: it brings in pydantic and yaml

    return compiler.checked(sources, system)


@cache
def _grammars() -> list[str]:
    """A rule may name any English act or manner, and an author's direction is given a hint."""
    paths = [GRAMMAR / "rules.lark", *sorted((GRAMMAR / "en").glob("*.yaml"))]
    paths.append(SCENARIOS / "prose" / "stories.yaml")
    return [path.read_text("utf-8") for path in paths]
