"""Measure whether what a player writes decides the roll. corpus/README.md has the method.

python tools/score_judging.py --misses
python tools/score_judging.py corpus/judging/quay --rules zodiac --at-least 90
"""

import math
import operator
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from sixrealms import Game, GameError, Preview

JUDGING = Path(__file__).resolve().parents[1] / "corpus" / "judging"
EXPECTED = {"better": operator.gt, "worse": operator.lt, "no_better": operator.le}
_CASES = "-cases"


class BadInput(click.ClickException):
    exit_code = 2  # 1 is for a score that is too low


class Case(BaseModel):
    """A bare line, and others that should be judged better, worse, or no better."""

    model_config = ConfigDict(extra="forbid")

    bare: str
    before: list[str] = []
    better: list[str] = []
    worse: list[str] = []
    no_better: list[str] = []


def worth(preview: Preview, bare: Preview) -> float:
    """A Zodiac blow has no roll, and is weighed by its factors like one."""
    if preview.ruling == "roll" or preview.ruling == bare.ruling == "automatic":
        return sum(factor.weight for factor in preview.factors)
    return math.inf if preview.ruling == "automatic" else -math.inf


def shown(preview: Preview) -> str:
    factors = "; ".join(f"{x.weight:+} {x.reason}" for x in preview.factors if x.kind != "cliche")
    return f"{preview.ruling}: {preview.reading or ''} [{preview.reason or factors}]"


def after(game: Game, lines: Sequence[str]) -> Game:
    """A copy, in which these lines have been played and have gone well."""
    if not lines:
        return game
    game = game.copy()
    game.force_all_dice(6)
    for line in lines:
        game.step(line)
    return game


def graded(scene: Path, rules: str) -> Iterator[tuple[str, bool, str]]:
    """For each line: what was expected, whether it was so, and what to show if it wasn't."""
    text = scene.with_name(f"{scene.name}{_CASES}.yaml").read_text("utf-8")
    opening = Game(scene.with_suffix(".yaml"), seed=1, rules=rules, lang="en", dev=True)
    for case in TypeAdapter(list[Case]).validate_python(yaml.safe_load(text)):
        game = after(opening, case.before)
        bare = game.preview(case.bare)
        for expected, holds in EXPECTED.items():
            for lines in getattr(case, expected):
                *first, line = lines.split(" // ")
                other = after(game, first).preview(line)
                understood = other.ruling != "unclear" or expected == "no_better"
                compared = holds(worth(other, bare), worth(bare, bare))
                right = bare.ruling in ("roll", "automatic") and understood and compared
                yield expected, right, f"{lines}\n    {shown(other)}\n    bare {shown(bare)}"


@click.command(help=__doc__)
@click.argument("scenes", nargs=-1, type=click.Path(path_type=Path))
@click.option("--rules", type=click.Choice(["path", "zodiac"]), default="path")
@click.option("--misses", is_flag=True, help="Show each line that is judged wrongly.")
@click.option("--at-least", type=click.FloatRange(0, 100), default=0, help="Or else exit with 1.")
def main(scenes: Sequence[Path], rules: str, misses: bool, at_least: float) -> None:
    shipped = (x.with_name(x.stem.removesuffix(_CASES)) for x in JUDGING.glob(f"*{_CASES}.yaml"))
    tried, passed = Counter[str](), Counter[str]()
    for scene in [x.with_suffix("") for x in scenes] or sorted(shipped):
        try:
            results = list(graded(scene, rules))
        except (OSError, UnicodeError, yaml.YAMLError, ValidationError, GameError) as error:
            raise BadInput(f"{scene}: {error}") from None
        for expected, right, told in results:
            tried.update((expected, "all"))
            passed.update((expected, "all") * right)
            if misses and not right:
                click.echo(f"not {expected.replace('_', ' ')}: {told}")
    if not tried:
        raise BadInput("There are no lines to judge.")
    for name in (x for x in (*EXPECTED, "all") if tried[x]):
        click.echo(f"{name:>10}: {passed[name] / tried[name]:.1%} right of {tried[name]}")
    sys.exit(100 * passed["all"] / tried["all"] < at_least)


if __name__ == "__main__":
    main()
