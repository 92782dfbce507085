"""Gathering, from every section, the things that a game opens with."""

from collections.abc import Iterator, Mapping

from sixrealms.content.located import Located, problem, twice
from sixrealms.errors import GameError
from sixrealms.scenario import timing
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import HeroSpec, PlaceSpec, ThingSpec, TraitSpec
from sixrealms.scenario.rule_language import STANDING
from sixrealms.scenario.rulebook import Shared
from sixrealms.scenario.stage import Stage
from sixrealms.world import tags as T
from sixrealms.world.things import HERO


def set_stage(
    documents: Documents, shared: Shared, hero: HeroSpec, traits: Mapping[str, TraitSpec]
) -> Stage:
    places, topics = documents.merged("places"), documents.merged("topics")
    start = documents.first("start") or next(iter(places), None)
    if start is None:
        raise GameError(problem(Located().at(documents.sources[0].name, 1), "scenario.nowhere"))
    shared.one_of(start, "place", places)
    things: dict[str, ThingSpec] = {}
    for id, spec in _written(documents):
        if id in STANDING:
            shared.problems.append(problem(id, "reserved", name=str(id)))
        elif id in things:
            shared.problems.append(twice(id, things))
        things[id] = spec
    things.update(_decor(places))
    facts = {"is_": [*hero.is_], "has": hero.has, "wears": hero.wears, "text": hero.text}
    things[HERO] = ThingSpec().model_copy(update={"kind": T.PERSON, "in_": start, **facts})
    _check_places(documents, shared)
    for topic in (each for spec in things.values() for each in spec.clue):
        shared.one_of(topic, "topic", topics)
    excludes = {name: tuple(spec.excludes) for name, spec in traits.items()}
    return Stage(shared, documents.merged("kinds"), things, excludes, documents.merged("materials"))


def _written(documents: Documents) -> Iterator[tuple[str, ThingSpec]]:
    """Topics, challenges and battles are things too, so that they can be named and bear traits."""
    yield from (places := documents.merged("places")).items()
    for id, spec in documents.merged("things").items():
        first = not (spec.in_ or spec.on) and timing.first_place(spec, places)
        yield id, spec.model_copy(update={"in_": first}) if first else spec
    for id, topic in documents.merged("topics").items():
        yield id, ThingSpec(kind=T.TOPIC, name=topic.name, words=topic.words)
    for id, challenge in documents.section("challenges", stock=False).items():
        yield id, ThingSpec(kind=T.CHALLENGE, name=challenge.name)
    for id, battle in documents.merged("battles").items():
        yield id, ThingSpec(kind=T.BATTLE, name=battle.name, words=battle.words)


def _decor(places: Mapping[str, PlaceSpec]) -> Iterator[tuple[str, ThingSpec]]:
    for id, place in places.items():
        for number, name in enumerate(place.decor, 1):
            stated = {"kind": T.BACKDROP, "name": name, "in_": id}
            yield f"{id}-decor-{number}", ThingSpec().model_copy(update=stated)


def _check_places(documents: Documents, shared: Shared) -> None:
    atlas, realms, taken = documents.merged("atlas"), documents.merged("realms"), set[object]()
    for id, place in documents.merged("places").items():
        if holder := place.in_ or place.on:
            shared.problems.append(problem(holder, "place.inside"))
        if place.realm:
            shared.one_of(place.realm, "realm", realms)
        if place.hex and (place.realm not in atlas or (place.realm, place.hex) in taken):
            shared.problems.append(problem(id, "hex"))
        taken.add((place.realm, place.hex))
