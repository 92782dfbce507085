"""From source files to Content, by way of the cache."""

import gc
from functools import cache, lru_cache

from sixrealms.cache import kept
from sixrealms.content.compiled import Content
from sixrealms.content.source import Source
from sixrealms.data import GRAMMAR, SCENARIOS
from sixrealms.scenario.files import inputs_of
from sixrealms.scenario.scoping import USUAL
from sixrealms.structs import replace
from sixrealms.wording import templates

_sparing = False


def spare_memory() -> None:
    """For a process that plays one scenario: the compiler keeps nothing for the next one."""
    global _sparing
    _sparing = True


@lru_cache(maxsize=8)
def load(sources: tuple[Source, ...], system: str = USUAL) -> Content:
    """A scenario's files come first: their rules are tried before the stock ones."""
    inputs = ("content", system, *inputs_of(sources), *_grammars())
    content = kept(inputs, lambda: _compiled(sources, system))
    vars(content)["sources"] = sources  # `replace` would unpack every field
    return content


def _compiled(sources: tuple[Source, ...], system: str) -> Content:
    """Less its sources, which `load` has already and which are a third of its size."""
    from sixrealms.scenario import compiler, documents, rule_language  # late: pydantic and yaml

    content = replace(compiler.checked(sources, system), sources=())
    if _sparing:
        documents.forget()
        rule_language.forget()
        templates.parse.cache_clear()
        content = content.packed()  # as it stands, it pins the memory that the compiler used
        gc.collect()
    return content


@cache
def _grammars() -> list[str]:
    """A rule may name any English act or manner, and an author's direction is given a hint."""
    paths = [GRAMMAR / "rules.lark", *sorted((GRAMMAR / "en").glob("*.yaml"))]
    paths.append(SCENARIOS / "prose" / "stories.yaml")
    return [path.read_text("utf-8") for path in paths]
