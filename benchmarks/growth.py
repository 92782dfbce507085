"""How much a save grows with each turn of a bot. Run it as `python benchmarks/growth.py`."""

import tempfile
from pathlib import Path

from sixrealms import Game
from sixrealms.playthrough.simulation import BOTS

LONGEST = 150


def measure(scenario: str, lang: str, seed: int, path: Path) -> None:
    Game(scenario, seed=seed, lang=lang, save=path).close()
    start = path.stat().st_size
    with Game(save=path, lang=lang) as game:
        bot, reply = BOTS["hints"](game, seed), game.opening
        for _ in range(LONGEST):
            if not reply.ended:
                reply = game.step(bot.next_line(reply.text))
    each = (path.stat().st_size - start) / reply.turn
    print(f"{scenario}, {lang}: {start:,} bytes, then {each:,.0f} a turn for {reply.turn} turns")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for seed, lang in enumerate(("en", "ru")):
            for scenario in ("first-crossing", "wandering"):
                measure(scenario, lang, seed, Path(folder) / f"{scenario}-{lang}.sqlite")
