"""When a bot's hero gains each level. Run it as `python benchmarks/levels.py [GAMES] [SCENARIO…]`.

The bot heeds hints and types bare lines, so it earns less by invention than a player would.
"""

import sys
from dataclasses import dataclass, field
from statistics import median_low

from sixrealms import Game
from sixrealms.playthrough.bots import Heeding
from sixrealms.session.game import behind_the_screen

LONGEST = 600  # turns


@dataclass
class Career:
    levels: list[int] = field(default_factory=list)  # the turn of each
    turns: int = 0
    fantasy: int = 0


def level_of(game: Game) -> int:
    """A Zodiac hero's is the main Sign's, and is bought as soon as it can be."""
    world = behind_the_screen(game).table.world
    if "level" not in world.fact("sheet") and world.fact("zodiac/offered", 0) > _sign_level(game):
        game.step("train main")
    return int(world.fact("sheet").get("level") or _sign_level(game))


def _sign_level(game: Game) -> int:
    sheet = behind_the_screen(game).table.world.fact("sheet")
    return int(sheet["levels"][sheet["sign"]])


def play(scenario: str, rules: str, seed: int) -> Career:
    with Game(scenario, seed=seed, rules=rules) as game:
        bot, reply, career = Heeding(game, seed), game.opening, Career()
        first = level_of(game)
        while not reply.ended and career.turns < LONGEST:
            reply = game.step(bot.next_line(reply.text))
            career.turns += 1
            career.levels += [career.turns] * (level_of(game) - first - len(career.levels))
        sheet = behind_the_screen(game).table.world.fact("sheet")
        career.fantasy = sheet.get("attributes", {}).get("fantasy", 0)
        return career


def report(scenario: str, rules: str, games: int) -> None:
    careers = [play(scenario, rules, seed) for seed in range(1, games + 1)]
    firsts = [each.levels[0] if each.levels else LONGEST for each in careers]
    print(
        f"{scenario}, {rules}: first level at turn {median_low(firsts)} (latest {max(firsts)});",
        f"levels gained {[len(each.levels) for each in careers]}",
        f"in {[each.turns for each in careers]} turns;",
        f"Fantasy {[each.fantasy for each in careers]}" if rules == "path" else "",
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10
    for name in sys.argv[2:] or ("wandering", "six-realms"):
        for system in ("path", "zodiac"):
            report(name, system, count)
