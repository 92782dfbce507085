"""The shape of what runs a campaign: tables, threads, clocks, the atlas and the oracle."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from sixrealms.scenario.format import Many, OutcomeSpec, ProseSpec, Spec, Text, Words

Land = Literal["field", "steppe", "hills", "forest", "mountains", "swamp"]
Days = Annotated[int, Field(ge=1, le=1000)]


def _as_entry(value: Any) -> Any:
    """An entry that only speaks can be written as its words."""
    if not isinstance(value, dict):
        return {"say": value}
    words = {lang: value[lang] for lang in ("en", "ru") if lang in value}
    rest = {key: each for key, each in value.items() if key not in words}
    return {"say": words} | rest if words else value


class EntrySpec(OutcomeSpec):
    if_: Text | None = Field(default=None, alias="if")
    roll: Text | None = None
    theme: Many[Text] = []
    once: bool = False
    stops: bool = False
    scenery: Many[Text] = []
    words: Words = {}
    dealt: bool = False


Entry = Annotated[EntrySpec, BeforeValidator(_as_entry)]


class StageSpec(OutcomeSpec):
    goal: ProseSpec = []
    hint: ProseSpec = []
    clue: ProseSpec = []
    at: Text | None = None
    until: Text | None = None


class ThreadSpec(Spec):
    chapter: ProseSpec = []
    side: bool = False
    stages: list[StageSpec] = Field(min_length=1)


class ClockSpec(Spec):
    name: ProseSpec = []
    days: Days | None = None
    hours: Days | None = None
    minutes: Days | None = None
    turns: Days | None = None
    repeats: bool = False
    steps: list[Entry] = Field(min_length=1)


class CountrySpec(Spec):
    """What one realm makes of the map that all of them share."""

    lands: dict[Land, Many[Text]]
    settlements: Many[Text]
    sites: Many[Text]


class OracleSpec(Spec):
    """Each prop or trait, with the condition under which it has those odds."""

    likely: dict[Text, Text] = {}
    even: dict[Text, Text] = {}
    unlikely: dict[Text, Text] = {}
