"""`generate`, `roll` and `rules`: the rules without a campaign."""

import secrets
from typing import Any

from sixrealms.errors import GameError
from sixrealms.gm import generating
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import monsters
from sixrealms.narration import handbook
from sixrealms.narration.narrator import Line, thrown
from sixrealms.narration.voice import Voice
from sixrealms.rules import formula
from sixrealms.rules.dice import Dice
from sixrealms.terminal import streams, worlds
from sixrealms.terminal.screen import PlainScreen
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Message, say


def _or_any(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def generate(what: str, rules: str, seed: int | None, count: int, lang: str, as_json: bool) -> None:
    if what == "world":
        return worlds.generate(rules, _or_any(seed), count, lang, as_json)
    for table in generating.tables(rules, _or_any(seed), count):
        voice = Voice(lang, table.content, table.world)
        record, lines = (_hero if what == "hero" else _monster)(table, voice)
        if as_json:
            streams.write_json(record)
        else:
            PlainScreen().show([*(Line.of("list", line) for line in lines), Line(())])
    return None


def _hero(table: Table, voice: Voice) -> tuple[dict[str, Any], list[str]]:
    sheet = generating.hero(table)
    table.emit(Noted("sheet", sheet))
    record = table.rules.record(sheet, voice.lang)
    health = say("hero.health", health=record["health"], full=record["health"])
    return record, [voice.render(line) for line in (*table.rules.describe(table.world), health)]


def _monster(table: Table, voice: Voice) -> tuple[dict[str, Any], list[str]]:
    id, world = generating.monster(table), table.world

    def told(messages: list[Message]) -> str:
        return " ".join(voice.render(message, sentence=True) for message in messages)

    def drawn(sort: str) -> str | None:
        trait = monsters.drawn(table, id, sort)
        return voice.render(table.content.trait_name(trait, id)) if trait else None

    secrets_ = descriptions.motives(table, id, world.traits(id), secrets=True)
    record = {
        "name": voice.noun(id).form("bare"),
        "description": told(monsters.portrait(table, id)),
        "attributes": {name: world.number(id, name) for name in monsters.ROLLS},
        "body": world.things[id].kind,
        "realm": next(x for x in table.content.realms if world.is_(world.here, x)),
        "rank": next(x for x in (T.MINION, T.COMMON, T.ELITE, T.BOSS) if world.is_(id, x)),
        "health": table.rules.full_health(world, id, table.dice),
        "temper": drawn("temper"),
        "cliches": [drawn(sphere) for sphere in monsters.CLICHES],
        "wants": world.related(id, T.WANTS),
        "fears": world.related(id, T.FEARS),
        "weakness": drawn("weakness"),
    }
    rank = say(f"rank.{record['rank']}")
    heading = say(
        "monster.heading", name=str(record["name"]), rank=rank, health=str(record["health"])
    )
    weakness = say("monster.weakness", name=drawn("weakness") or "")
    lines = [
        [heading],
        monsters.portrait(table, id),
        [*secrets_, weakness],
        [monsters.numbers(table, id), *filter(None, [table.rules.appraise(world, id)])],
    ]
    return record, list(map(told, lines))


def roll(text: str, seed: int | None, lang: str) -> None:
    result = formula.throw(text, Dice(_or_any(seed)))
    if not result:
        raise GameError(thrown(text, result))
    streams.write(Voice(lang).render(thrown(text, result)))


def rules(words: str, system: str, lang: str) -> None:
    PlainScreen().show(handbook.explain(words, Voice(lang), system))
