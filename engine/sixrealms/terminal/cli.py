"""The `sixrealms` command. The engine is imported late, so that `--help` is instant."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from sixrealms.cache import lasting
from sixrealms.data import LANGUAGES, SCENARIOS, read_table
from sixrealms.errors import GameError
from sixrealms.terminal import streams

F = TypeVar("F", bound=Callable[..., Any])

_BETWEEN_COLLECTIONS = 20_000  # new objects; a start makes many, and next to no garbage

_lang = streams.locale_language()
_HELP = read_table(SCENARIOS / "prose" / "commands.yaml")


def _help(key: str) -> str:
    return str(_HELP[key][_lang])


def _choose_language(_: click.Context, __: click.Parameter, lang: str | None) -> None:
    global _lang
    _lang = lang or _lang


def _option(name: str, *aliases: str, **settings: Any) -> Callable[[F], F]:
    return click.option(f"--{name}", *aliases, help=_help(f"--{name}"), **settings)


_language = _option(
    "lang", type=click.Choice(LANGUAGES), callback=_choose_language, expose_value=False
)
_json = _option("json", "as_json", is_flag=True)
_SYSTEMS = click.Choice(["path", "zodiac"])
_rules = _option("rules", type=_SYSTEMS, default="path")
_saves = _option("saves", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
_seed = _option("seed", type=click.IntRange(0, 2**64 - 1), metavar="N")
_plain = _option("plain", is_flag=True)


@click.group(
    invoke_without_command=True,
    help=_help("sixrealms"),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="sixrealms", prog_name="sixrealms")
@_language
@_saves
@_plain
@click.pass_context
def sixrealms(context: click.Context, saves: Path | None, plain: bool) -> None:
    if context.invoked_subcommand is None:
        with lasting():
            from sixrealms.storage.folder import default_folder
            from sixrealms.terminal import playing

        playing.menu(playing.Options(_lang, saves or default_folder(), plain=plain))


@sixrealms.command(help=_help("play"))
@click.argument("scenario", required=False)
@_seed
@_option("rules", type=_SYSTEMS)
@_option("save", metavar="NAME")
@_saves
@_option("new", is_flag=True)
@_option("strict", is_flag=True)
@_option("own-dice", is_flag=True)
@_option("dev", is_flag=True)
@_option("update", is_flag=True)
@_plain
@_json
@_language
@click.pass_context
def play(
    context: click.Context, /, saves: Path | None, plain: bool, as_json: bool, **rest: Any
) -> None:
    with lasting():
        from sixrealms.storage.folder import default_folder
        from sixrealms.terminal import playing

    outer = context.find_root().params
    saves = saves or outer["saves"] or default_folder()
    playing.play(playing.Options(_lang, saves, plain=plain or outer["plain"], json=as_json, **rest))


def _folder(saves: Path | None) -> Path:
    from sixrealms.storage.folder import default_folder

    return saves or click.get_current_context().find_root().params["saves"] or default_folder()


@sixrealms.command(help=_help("saves"))
@click.argument("words", metavar="[copy NAME NEW | rename NAME NEW | delete NAME]", nargs=-1)
@_saves
@_json
@_language
def saves(words: tuple[str, ...], saves: Path | None, as_json: bool) -> None:
    from sixrealms.terminal import keeping

    keeping.saves(words, _folder(saves), _lang, as_json)


@sixrealms.command(help=_help("journal"))
@click.argument("name")
@_option("format", type=click.Choice(["md", "html"]), default="md")
@_saves
@_language
def journal(name: str, format: str, saves: Path | None) -> None:
    from sixrealms.terminal import keeping

    keeping.journal(name, format, _folder(saves), _lang)


@sixrealms.command(help=_help("parse"))
@_json
@_language
def parse(as_json: bool) -> None:
    from sixrealms.terminal import tools

    tools.parse(_lang, as_json)


@sixrealms.command(help=_help("judge"))
@click.argument("scenario")
@_rules
@_json
@_language
def judge(scenario: str, rules: str, as_json: bool) -> None:
    from sixrealms.terminal import tools

    tools.judge(scenario, rules, _lang, as_json)


@sixrealms.command(help=_help("generate"))
@click.argument("what", type=click.Choice(["hero", "monster", "world"]))
@_rules
@_seed
@_option("count", type=click.IntRange(1, 1_000_000), default=1, metavar="K")
@_json
@_language
def generate(what: str, rules: str, seed: int | None, count: int, as_json: bool) -> None:
    from sixrealms.terminal import generating

    generating.generate(what, rules, seed, count, _lang, as_json)


@sixrealms.command(help=_help("roll"))
@click.argument("dice", nargs=-1, required=True)
@_seed
@_language
def roll(dice: tuple[str, ...], seed: int | None) -> None:
    from sixrealms.terminal import generating

    generating.roll(" ".join(dice), seed, _lang)


@sixrealms.command(help=_help("rules"))
@click.argument("topic", nargs=-1)
@_rules
@_language
def rules(topic: tuple[str, ...], rules: str) -> None:
    from sixrealms.terminal import generating

    generating.rules(" ".join(topic), rules, _lang)


@sixrealms.command(help=_help("new"))
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_language
def new(folder: Path) -> None:
    from sixrealms.terminal import authoring

    authoring.new(folder, _lang)


@sixrealms.command(help=_help("check"))
@click.argument("scenario")
@_json
@_language
def check(scenario: str, as_json: bool) -> None:
    from sixrealms.terminal import authoring

    sys.exit(authoring.check(scenario, _lang, as_json))


@sixrealms.command("map", help=_help("map"))
@click.argument("scenario")
@_option("format", "form", type=click.Choice(["text", "svg"]), default="text")
@_seed
@_language
def draw(scenario: str, form: str, seed: int | None) -> None:
    from sixrealms.terminal import authoring

    authoring.draw(scenario, seed or 0, form, _lang)


_runtime = _option("runtime", type=click.Path(path_type=Path), metavar="DIR")


@sixrealms.command(help=_help("publish"))
@click.argument("scenario")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_runtime
@_language
def publish(scenario: str, folder: Path, runtime: Path | None) -> None:
    from sixrealms.terminal import publishing

    publishing.publish(scenario, folder, runtime, _lang)


@sixrealms.command(help=_help("web"))
@click.argument("scenario", required=False)
@_runtime
@_option("port", type=click.IntRange(0, 65535), default=6616, metavar="N")
@_option("no-open", is_flag=True)
@_language
def web(scenario: str | None, runtime: Path | None, port: int, no_open: bool) -> None:
    from sixrealms.terminal import publishing

    publishing.serve(scenario, runtime, port, not no_open, _lang)


@sixrealms.command(help=_help("export"))
@click.argument("name")
@_saves
@_language
def export(name: str, saves: Path | None) -> None:
    from sixrealms.terminal import tools

    tools.export(name, _folder(saves))


@sixrealms.command(help=_help("simulate"))
@click.argument("scenario")
@_rules
@_option("runs", type=click.IntRange(1, 1_000_000), default=20, metavar="N")
@_option("turns", type=click.IntRange(1, 1_000_000), default=1000, metavar="N")
@_option("bot", type=click.Choice(["hints", "random", "bare", "details"]), default="hints")
@_option("fresh", is_flag=True)
@_option("write", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@_seed
@_json
@_language
def simulate(seed: int | None, runs: int, write: Path | None, as_json: bool, **plan: Any) -> None:
    from sixrealms.playthrough.simulation import Plan
    from sixrealms.terminal import simulating

    sys.exit(simulating.simulate(Plan(**plan, lang=_lang), seed or 0, runs, write, as_json))


@sixrealms.command(help=_help("test"))
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@_option("bless", is_flag=True)
@_language
def test(paths: tuple[Path, ...], bless: bool) -> None:
    from sixrealms.terminal import tools

    sys.exit(tools.test(paths, _lang, bless))


def main() -> None:
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    streams.use_utf8()
    try:
        sixrealms.main(prog_name="sixrealms", standalone_mode=False)
    except GameError as error:
        click.echo(error.explain(_lang), err=True)
        sys.exit(2)
    except click.ClickException as error:
        error.show()
        sys.exit(2)
    except click.Abort:
        click.echo(err=True)
    except BrokenPipeError:
        streams.silence()
