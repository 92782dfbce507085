"""Choosing a campaign, and the loop that plays it."""

import atexit
import json
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

from sixrealms import Creation, Game, Reply
from sixrealms.cache import lasting
from sixrealms.errors import GameError
from sixrealms.narration.narrator import Line, text_of
from sixrealms.narration.voice import Voice
from sixrealms.scenario import files, loader
from sixrealms.session import updating
from sixrealms.session.starting import DEFAULT_RULES, DEFAULT_SCENARIO
from sixrealms.storage import folder
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass, replace
from sixrealms.terminal import choosing, streams
from sixrealms.terminal.choosing import Choice
from sixrealms.terminal.mishaps import Net
from sixrealms.terminal.screen import PlainScreen
from sixrealms.world.message import Message, Translated, say

_OFFERED = 5


@dataclass
class Options:
    lang: str
    saves: Path
    scenario: str | None = None
    seed: int | None = None
    rules: str | None = None
    save: str | None = None
    new: bool = False
    strict: bool = False
    own_dice: bool = False
    dev: bool = False
    update: bool = False
    plain: bool = False
    json: bool = False


def _screen(options: Options) -> PlainScreen:
    usable = streams.interactive() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if options.plain or options.json or not usable:
        return PlainScreen(Voice(options.lang) if options.plain else None)
    with lasting():
        from sixrealms.terminal.prompt import FullScreen

    try:
        return FullScreen()
    except Exception:  # each platform has its own error for having no console
        return PlainScreen()


def _lines(options: Options, *messages: Message, style: str = "story") -> list[Line]:
    return [Line.of(style, Voice(options.lang).render(message)) for message in messages]


def _save_file(options: Options) -> Choice:
    """The named save; or the latest unfinished campaign of this scenario."""
    if options.save is not None:
        path = folder.path_for(options.saves, options.save)
        if options.new and path.exists():
            raise GameError(say("error.save.exists", name=options.save))
        return Choice(path)
    where = files.locate(options.scenario or DEFAULT_SCENARIO)
    if options.new or options.seed is not None:
        return Choice()
    return choosing.latest(options.saves, where, options.rules or DEFAULT_RULES, options.strict)


def play(options: Options, screen: PlainScreen | None = None) -> None:
    streams.leave_when_closed()
    loader.spare_memory()
    try:
        screen = screen or _screen(options)
        while restarted := _play(options, screen):
            options = restarted
    finally:
        streams.leave_if_closed()


def _start(options: Options, path: Path | None, asking: PlainScreen | None) -> Game:
    """With no one to ask, a new campaign has the ready hero."""
    scenario = options.scenario or DEFAULT_SCENARIO
    settings: dict[str, Any] = {
        "seed": options.seed,
        "lang": options.lang,
        "rules": options.rules or DEFAULT_RULES,
        "save": path or partial(folder.fresh_path, options.saves, choosing.name_for(scenario)),
        "strict": options.strict,
        "own_dice": options.own_dice,
        "dev": options.dev,
    }
    if not asking:
        return Game(scenario, **settings)
    creation = Creation(scenario, **settings)
    while creation.question:
        creation.answer(asking.ask(creation.question))
    return creation.game


def _with_notices(opening: Reply, notices: list[Line]) -> Reply:
    titled = any(style == "title" for line in opening.lines[:1] for style, _ in line.spans)
    lines = (*notices, *([Line(())] if notices and titled else []), *opening.lines)
    return replace(opening, text=text_of(lines), lines=lines)


def _play(options: Options, screen: PlainScreen) -> Options | None:
    """Returns the options of the next game, if the player has asked to restart."""
    asks, choice = streams.interactive() and not options.json, _save_file(options)
    report = _update(options, choice.path) if options.update else []
    notices = _lines(options, *report, *choice.notices, style="notice")
    try:
        with lasting():
            game = _start(options, choice.path, screen if asks else None)
    except (EOFError, KeyboardInterrupt):
        return None
    atexit.register(game.close)  # a hang-up may come just as the end of input is closing it
    with game:
        opening = _with_notices(game.opening, notices)
        net = Net(game, options.saves, patient=asks)
        if options.json:
            events = [updating.record(report)] if report else []
            last = _play_json(replace(opening, events=[*events, *opening.events]), net)
        else:
            last = _converse(game, opening, net, screen)
    if asks and game.path:
        name = folder.name_of(game.path)
        where = [] if options.saves == folder.default_folder() else ["--saves", str(options.saves)]
        quoted = " ".join(f'"{word}"' if " " in word else word for word in (name, *where))
        screen.show(_lines(options, say("saved.as", name=name, quoted=quoted), style="aside"))
    if net.bugs:
        sys.exit(1)
    return _afresh(options, game.path) if last.restart and game.path else None


def _afresh(options: Options, path: Path) -> Options:
    """The same story under the same rules, in a save of its own."""
    with Save(path, reading=True) as save:
        saved = save.settings()
    same = replace(options, scenario=saved["origin"], rules=saved["rules"])
    return replace(same, strict=bool(saved["strict"]), save=None, new=True, update=False)


def _update(options: Options, path: Path | None) -> list[Message]:
    if not path or not path.exists():
        raise GameError(say("error.update.none"))
    return updating.update(path, options.scenario, options.rules)


def _converse(game: Game, reply: Reply, net: Net, screen: PlainScreen) -> Reply:
    try:
        if streams.interactive():
            screen.show([Line(())])
        screen.show(reply.lines)
        while not reply.quit and not reply.restart:
            reply = net.step(screen.read(game))
            screen.show(reply.lines)
    except (EOFError, KeyboardInterrupt):
        if streams.interactive() and type(screen) is PlainScreen:
            streams.write()
    return reply


def _play_json(opening: Reply, net: Net) -> Reply:
    def write(reply: Reply) -> None:
        fields = ("text", "turn", "state", "ended", "events")
        streams.write_json({name: getattr(reply, name) for name in fields})

    write(reply := opening)
    for line in streams.lines():
        if (reply := net.step(line)).restart:
            break  # the new game's opening is this line's one reply
        write(reply)
        if reply.quit:
            break
    return reply


def menu(options: Options) -> None:
    """Continue, or start something."""
    if not streams.interactive():
        return play(options)
    screen = _screen(options)
    campaigns = folder.unfinished(options.saves)[:_OFFERED]
    scenarios = sorted(files.shipped(), key=lambda name: name != DEFAULT_SCENARIO)
    labels = [
        say("menu.continue", name=each.name, hero=Translated(json.loads(each.settings["hero"])))
        for each in campaigns
    ] + [say("menu.start", name=name, title=Translated(files.title_of(name))) for name in scenarios]
    numbered = [say("option", number=number, label=x) for number, x in enumerate(labels, 1)]
    screen.show(_lines(options, say("menu.title"), style="title") + _lines(options, *numbered))
    choices = {str(number + 1): number for number in range(len(labels))} | {"": 0}
    try:
        while (answer := screen.ask(_lines(options, say("menu.ask"))).strip()) not in choices:
            from sixrealms.language.reader import read  # late: most answers are a number

            if read(answer).command == "quit":
                return None
    except (EOFError, KeyboardInterrupt):
        return None
    if (chosen := choices[answer]) < len(campaigns):
        options.save = campaigns[chosen].name
    else:
        options.scenario, options.new = scenarios[chosen - len(campaigns)], True
    return play(options, screen)
