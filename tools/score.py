"""Measure how well the game understands what players type. corpus/README.md has the method.

python tools/score.py lines --misses
python tools/score.py scenes --rules zodiac --kinds talk,deal --at-least 80
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import click
import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from sixrealms import Game, GameError, Reply

CORPUS = Path(__file__).resolve().parents[1] / "corpus"
LINE_GRADES = ("right", "partly", "declined", "misread")
SCENE_GRADES = ("right", "wrong")

_CASES = "-cases"
_BEST_DICE = "/dice" + " 30" * 12  # the next rolls succeed, so luck has no part in the score
_PASSIVE_KINDS = ("question", "idle")
_SIGNS_OF_ACTING = ("moved", "rolled", "counted")  # types of event

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)
OneOrMore = Annotated[list[T], BeforeValidator(lambda x: x if isinstance(x, list) else [x])]


class BadInput(click.ClickException):
    exit_code = 2  # 1 is for a score that is too low


class Line(BaseModel):
    """A line, and the readings of its main action that a fair game master would accept."""

    text: str = Field(pattern=r"^[^\r\n]*\S[^\r\n]*$")
    group: str = "other"
    intents: list[str]
    target: list[str] | None = None
    tool: str | None = None


class Case(BaseModel):
    """A line to type in a scene, and what must follow."""

    model_config = ConfigDict(extra="forbid")  # a misspelt check would pass in silence

    kind: str
    en: str
    ru: str
    before: OneOrMore[str] = []
    then: str | None = None
    says: OneOrMore[re.Pattern[str]] = []
    never: OneOrMore[re.Pattern[str]] = []
    after: OneOrMore[str] = []
    longest: int = 320


@dataclass(frozen=True)
class Result:
    group: str
    source: str  # the file of a line, or the language of a case
    typed: str
    grade: str
    why: str


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8")
    except (OSError, UnicodeError) as error:
        raise BadInput(f"can't read {path}: {error}") from None


def _checked(validate: Callable[[Any], Model], raw: Any, where: str) -> Model:
    try:
        return validate(raw)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(": ".join([where, *map(str, first["loc"][:1]), first["msg"]])) from None


def read_lines(path: Path) -> list[Line]:
    rows = enumerate(_read(path).split("\n"), 1)
    return [_checked(Line.model_validate_json, x, f"{path}:{n}") for n, x in rows if x.strip()]


def read_cases(path: Path) -> list[Case]:
    try:
        entries = yaml.load(_read(path), yaml.BaseLoader)  # a line may be just `no`
    except yaml.YAMLError as error:
        raise BadInput(f"{path}: {error}") from None
    if not isinstance(entries, list):
        raise BadInput(f"{path}: expected a list of cases")
    return [_checked(Case.model_validate, x, f"{path}, case {n}") for n, x in enumerate(entries, 1)]


def readings(lines: Sequence[Line]) -> list[dict[str, Any]]:
    """By the public command, so that the score is of what a user gets."""
    parser = subprocess.run(
        [sys.executable, "-m", "sixrealms", "parse", "--json"],
        input="".join(f"{line.text}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )
    rows = parser.stdout.split("\n")[:-1]
    if parser.returncode or len(rows) != len(lines):
        raise BadInput(f"`parse` read {len(rows)} of {len(lines)} lines\n{parser.stderr}")
    return [json.loads(row) for row in rows]


def _among(word: str | None, accepted: Iterable[str]) -> bool:
    def plain(text: str) -> str:
        return re.sub(r"^\W+|\W+$", "", text.lower().replace("ё", "е"))

    return word is not None and plain(word) in map(plain, accepted)


def grade(line: Line, reading: dict[str, Any]) -> tuple[str, str]:
    """The grade, and the reason for one that isn't `right`."""
    wanted = " or ".join(line.intents) or "nothing"
    if not reading["understood"]:
        return ("declined", f"not understood; wanted {wanted}") if line.intents else ("right", "")
    main = reading["actions"][reading["main"]]
    if main["intent"] not in line.intents:
        return "misread", f"read as {main['intent']}; wanted {wanted}"
    for role, accepted in (("target", line.target), ("tool", [line.tool] if line.tool else None)):
        if accepted and not _among(main[role], accepted):
            return "partly", f"{role} is {main[role] or 'missing'}; wanted {' or '.join(accepted)}"
    return "right", ""


def _type(game: Game, line: str) -> Reply:
    game.step(_BEST_DICE)
    return game.step(line)


def _faults_of_text(case: Case, text: str) -> Iterator[str]:
    def found(pattern: re.Pattern[str]) -> bool:
        return bool(re.search(pattern.pattern, text, re.IGNORECASE))

    yield from (f"missing /{x.pattern}/" for x in case.says if not found(x))
    yield from (f"forbidden /{x.pattern}/" for x in case.never if found(x))
    if case.kind == "question" and len(text) > case.longest:
        yield f"an answer of {len(text)} characters, over {case.longest}"


def _faults_of_world(case: Case, game: Game, reply: Reply) -> Iterator[str]:
    if case.kind in _PASSIVE_KINDS and any(x["type"] in _SIGNS_OF_ACTING for x in reply.events):
        yield "the hero acted"
    truth = game.step("/show hero is hero").text
    for condition in case.after:
        if (answer := game.step(f"/show {condition}").text) != truth:
            yield f"`{condition}` {answer}"


def play(scene: Path, case: Case, lang: str, rules: str) -> Result:
    """Replies are in English whatever is typed, so one pattern serves both languages."""
    typed = getattr(case, lang)
    with Game(scene, seed=1, lang="en", rules=rules, dev=True) as game:
        for line in case.before:
            _type(game, line)
        reply = _type(game, typed)
        texts = [reply.text, *([game.step(case.then).text] if case.then else [])]
        faults = [*_faults_of_text(case, texts[-1]), *_faults_of_world(case, game, reply)]
    why = "\n".join(["; ".join(faults), *(f"| {row}" for x in texts for row in x.splitlines())])
    return Result(case.kind, lang, typed, "wrong" if faults else "right", why)


def _chosen(entries: list[T], name_of: Callable[[T], str], names: str | None) -> list[T]:
    known = {name_of(entry) for entry in entries}
    wanted = {name.strip() for name in names.split(",")} if names else known
    if not entries:
        raise BadInput("there is nothing to score")
    if strange := sorted(wanted - known):
        raise BadInput(f"no {', '.join(strange)} here; choose from {', '.join(sorted(known))}")
    return [entry for entry in entries if name_of(entry) in wanted]


def report(results: Sequence[Result], grades: Sequence[str], misses: bool, at_least: float) -> None:
    for miss in (x for x in results if misses and x.grade != "right"):
        print(f"{miss.grade} [{miss.group}] {miss.typed}", *miss.why.split("\n"), sep="\n    ")
    rows = [
        (name, [x for x in results if getattr(x, part) == name])
        for part in ("group", "source")
        for name in sorted({getattr(x, part) for x in results})
    ]
    print(f"{'':<14}{'lines':>6}", *(f"{name:>9}" for name in grades))
    for name, some in [*rows, ("all", list(results))]:
        counts = Counter(x.grade for x in some)
        print(f"{name:<14}{len(some):>6}", *(f"{counts[x] / len(some):>9.1%}" for x in grades))
    if 100 * sum(x.grade == "right" for x in results) < at_least * len(results):
        raise click.ClickException(f"less than {at_least:g}% right")


_files = click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
_misses = click.option("-v", "--misses", is_flag=True, help="List what wasn't right, and why.")
_at_least = click.option(
    "--at-least", type=click.FloatRange(0, 100), default=0, help="Fail below this percentage right."
)


@click.group()
def score() -> None:
    """Measure how well the game understands what players type."""


@score.command()
@_files
@click.option("--groups", help="Only these groups, with commas between.")
@_misses
@_at_least
def lines(paths: Sequence[Path], groups: str | None, misses: bool, at_least: float) -> None:
    """Read labelled lines, with no scene. PATHS default to corpus/lines/."""
    files = paths or sorted((CORPUS / "lines").glob("*.jsonl"))
    every = [(file.stem, line) for file in files for line in read_lines(file)]
    chosen = _chosen(every, lambda entry: entry[1].group, groups)
    found = readings([line for _, line in chosen])
    results = [
        Result(line.group, source, line.text, *grade(line, reading))
        for (source, line), reading in zip(chosen, found, strict=True)
    ]
    report(results, LINE_GRADES, misses, at_least)


@score.command()
@_files
@click.option("--rules", default="path", show_default=True, help="The rule system.")
@click.option("--kinds", help="Only these kinds of case, with commas between.")
@_misses
@_at_least
def scenes(
    paths: Sequence[Path], rules: str, kinds: str | None, misses: bool, at_least: float
) -> None:
    """Play the cases in NAME-cases.yaml in the scene NAME.yaml. PATHS default to corpus/scenes/."""
    files = paths or sorted((CORPUS / "scenes").glob(f"*{_CASES}.yaml"))
    stems = dict.fromkeys(str(file).removesuffix(".yaml").removesuffix(_CASES) for file in files)
    every = [
        (Path(f"{stem}.yaml"), case)
        for stem in stems
        for case in read_cases(Path(f"{stem}{_CASES}.yaml"))
    ]
    chosen = _chosen(every, lambda entry: entry[1].kind, kinds)
    try:
        results = [play(*entry, lang, rules) for entry in chosen for lang in ("en", "ru")]
    except GameError as error:
        raise BadInput(str(error)) from None
    report(results, SCENE_GRADES, misses, at_least)


if __name__ == "__main__":
    score()
