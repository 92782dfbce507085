"""Makes the saves that `tests/saves/` keeps of the current save format.

Run it once for each format, as `python tools/keep_saves.py`, with the code that is released. It
never writes over a kept save, since one that is made again guards nothing.
"""

import json
import lzma
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import chdir, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sixrealms import Game, Reply
from sixrealms.playthrough.bots import Heeding

KEPT = Path(__file__).resolve().parent.parent / "tests" / "saves"
AUTHORS = "./lighthouse"
Until = Callable[[Reply], bool]


def in_fight(reply: Reply) -> bool:
    marked = {x["trait"] for x in reply.events if x["type"] == "marked"}
    return "cell" in marked and marked.isdisjoint(("dead", "overcome"))


def in_challenge(reply: Reply) -> bool:
    return any(x.get("trait") == "successes" for x in reply.events)


def on_the_road(reply: Reply) -> bool:
    moves = [x["to"] for x in reply.events if x["type"] == "moved" and x["thing"] == "hero"]
    return len(moves) > 1 and "#" in moves[-1]


def after(turn: int, then: Until = lambda _: True) -> Until:
    return lambda reply: reply.turn >= turn and then(reply)


@dataclass(frozen=True)
class Plan:
    scenario: str
    rules: str
    lang: str
    lines: tuple[str, ...] = ()  # typed first
    until: Until | None = None  # a bot then plays until this
    question: tuple[str, ...] = ()  # lines that leave a question open, and last its answer
    unclosed: bool = False  # copied with its log, as a killed game leaves it
    strict: bool = False
    own_dice: bool = False


YARD = ("take the axe", "x door", "snarfle the crates", "1", "listen", "drop the oil")
PLANS = {
    "yard": Plan("yard", "path", "en", YARD, question=("give", "the sausage")),
    "yard-unclosed": Plan("yard", "zodiac", "ru", ("взять топор", *["ждать"] * 28), unclosed=True),
    "yard-own-dice": Plan(
        "yard", "path", "en", YARD[:2], question=("pick the lock", "6 6 6"), own_dice=True
    ),
    "yard-strict": Plan("yard", "path", "ru", ("взять топор", "осмотреть дверь"), strict=True),
    "arena-fight": Plan("arena", "path", "ru", ("призвать двух бандитов", "ждать", "ждать")),
    "arena-zodiac-fight": Plan("arena", "zodiac", "en", ("summon two wolves", "defend", "defend")),
    "crossing-challenge": Plan("first-crossing", "path", "en", until=in_challenge),
    "crossing-zodiac-challenge": Plan("first-crossing", "zodiac", "ru", until=in_challenge),
    "six-realms": Plan("six-realms", "path", "ru", until=after(45, in_challenge)),
    "six-realms-zodiac": Plan("six-realms", "zodiac", "en", until=after(25)),
    "wandering-road": Plan("wandering", "path", "en", until=after(40, on_the_road)),
    "wandering-zodiac-fight": Plan("wandering", "zodiac", "ru", until=after(12, in_fight)),
    "lighthouse": Plan(
        AUTHORS,
        "path",
        "en",
        ("ask Ulla about the storm", "toll the bell", "search the quay", "in"),
        question=("take the stone", "blue"),
    ),
    "lighthouse-zodiac": Plan(
        AUTHORS, "zodiac", "ru", ("спросить Уллу про бурю", "на север", "на север")
    ),
}


def branch(game: Game, lang: str) -> dict[str, str]:
    """Leaves a note, and checkpoints on the story and on a turn that was taken back."""
    game.step("note the tide is out" if lang == "en" else "заметка вода ушла")
    marked = {"early": game.step("checkpoint early").state}
    game.step("wait")
    game.step("note never mind")
    marked["aside"] = game.step("checkpoint aside").state
    game.step("undo")
    return marked


def play(plan: Plan, path: Path) -> dict[str, Any]:
    """Writes the save, and returns what it must show when it is opened."""
    options: dict[str, Any] = {"lang": plan.lang, "rules": plan.rules, "own_dice": plan.own_dice}
    with Game(plan.scenario, seed=7, save=path, strict=plan.strict, **options) as game:
        reply, marked = game.opening, branch(game, plan.lang)
        story = {0: reply}
        for line in plan.lines:
            story.setdefault((reply := game.step(line)).turn, reply)
        bot = Heeding(game, 7)
        while plan.until and not plan.until(reply):
            assert not reply.ended, plan
            reply = game.step(bot.next_line(reply.text))
            story.setdefault(reply.turn, reply)
        shown = {line: game.step(line).text for line in ("sheet", "look", "inventory", "notes")}
        for line in plan.question[:-1]:
            reply = game.step(line)
        if plan.unclosed:
            files = {file: file.read_bytes() for file in path.parent.glob(f"{path.name}*")}
    for file, content in files.items() if plan.unclosed else ():
        file.write_bytes(content)
    return options | {
        "states": [each.state for each in story.values()],
        "story": [each.text for each in story.values()],
        "checkpoints": {} if plan.strict else marked,
        "answer": next(iter(plan.question[-1:]), None),
        "shown": shown,
    }


def format_version(folder: Path) -> int:
    Game("yard", save=folder / "probe").close()
    with closing(sqlite3.connect(folder / "probe")) as db:
        return int(db.execute("PRAGMA user_version").fetchone()[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(KEPT / AUTHORS, AUTHORS)  # a save records where its scenario was
        into = KEPT / f"format-{format_version(Path(scratch))}"
        made = {name: play(plan, Path(scratch, f"{name}.sqlite")) for name, plan in PLANS.items()}
        Path(scratch, "expected.json").write_text(json.dumps(made, ensure_ascii=False), "utf-8")
        into.mkdir()
        for file in Path(scratch).glob("*.*"):
            (into / f"{file.name}.xz").write_bytes(lzma.compress(file.read_bytes(), preset=9))
    print(f"Wrote {into}. Add its hash to tests/test_kept_saves.py.")


if __name__ == "__main__":
    main()
