"""`generate world`: the country round the first village of an endless campaign."""

from typing import Any

from sixrealms.gm.land import atlas, charts, hexes, terrain
from sixrealms.session.game import Game, behind_the_screen
from sixrealms.session.starting import ENDLESS_SCENARIO
from sixrealms.terminal import streams
from sixrealms.world import tags as T


def generate(rules: str, first: int, count: int, lang: str, as_json: bool) -> None:
    """World N is the one that `play wandering --seed N` is set in; unseen names may differ."""
    for seed in ((first + number) % 2**64 for number in range(count)):
        with Game(ENDLESS_SCENARIO, seed=seed, rules=rules, lang=lang) as game:
            hidden = behind_the_screen(game)
            table, voice = hidden.table, hidden.narrator.voice
            charts.reveal(table)
            found: list[dict[str, Any]] = []
            for at in hexes.within(terrain.HOME, charts.RADIUS):
                id, sort = atlas.place(table, T.BEING, at), terrain.landmark(seed, at)
                land = {"land": terrain.land(seed, at), "road": terrain.has_road(seed, at)}
                named = {"kind": table.world.things[id].kind, "name": voice.noun(id).form("bare")}
                found.append(
                    {"q": at[0], "r": at[1], **land, "landmark": sort and sort[:-1], **named}
                )
            if as_json:
                streams.write_json({"seed": seed, "hexes": found})
            else:
                streams.write("\n".join([*(line.text for line in game.step("map").lines), ""]))
