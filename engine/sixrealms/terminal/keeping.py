"""`saves` and `journal`: campaigns, outside play."""

import json
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from sixrealms.errors import GameError
from sixrealms.journal import book, markdown, page
from sixrealms.language.reader import read
from sixrealms.narration.narrator import Line
from sixrealms.narration.voice import Voice
from sixrealms.session.campaign import Campaign
from sixrealms.storage import folder
from sixrealms.storage.troubles import damaged
from sixrealms.terminal import streams
from sixrealms.terminal.screen import PlainScreen
from sixrealms.world.message import Message, Translated, say


def saves(words: Sequence[str], where: Path, lang: str, as_json: bool) -> None:
    voice, screen = Voice(lang), PlainScreen()

    def lines(*messages: Message) -> list[Line]:
        return [Line.of("list", voice.render(message)) for message in messages]

    match words:
        case [] | ["list"]:
            records = [_record(each, voice) for each in folder.campaigns(where)]
            if as_json:
                for record in records:
                    streams.write_json(record)
                return
            told = [*map(_listed, records)] or [say("saves.none", folder=str(where))]
        case ["copy", name, new]:
            folder.copy(where, name, new)
            told = [say("saves.copied", name=name, new=new)]
        case ["rename", name, new]:
            folder.rename(where, name, new)
            told = [say("saves.renamed", name=name, new=new)]
        case ["delete", name]:
            folder.existing(where, name)
            if streams.interactive() and not _sure(screen, lines(say("saves.sure", name=name))):
                told = [say("saves.kept", name=name)]
            else:
                folder.delete(where, name)
                told = [say("saves.deleted", name=name)]
        case _:
            raise GameError(say("error.saves.usage"))
    if not as_json:
        screen.show(lines(*told))


def _sure(screen: PlainScreen, question: list[Line]) -> bool:
    try:
        answer = read(screen.ask(question))
    except EOFError:
        return False
    return [action.method for action in answer.actions] == ["agree"] and not answer.repairs


def _record(campaign: folder.Campaign, voice: Voice) -> dict[str, Any]:
    kept = campaign.settings
    try:
        if not campaign.trouble:
            return {
                "name": campaign.name,
                "hero": voice.render(say("name", name=Translated(json.loads(kept["hero"])))),
                **{key: kept[key] for key in ("place", "scenario", "rules")},
                "turn": int(kept["turn"]),
                "ended": kept["ended"] or None,
                "played": datetime.fromisoformat(kept["played"]).isoformat(timespec="seconds"),
            }
    except (ValueError, AttributeError):
        pass
    trouble = campaign.trouble or damaged(campaign.path).problems[0]
    return {"name": campaign.name, "trouble": voice.render(trouble)}


def _listed(record: dict[str, Any]) -> Message:
    if "trouble" in record:
        return say("saves.trouble", **record)
    date = f"{datetime.fromisoformat(record['played']).astimezone():%Y-%m-%d %H:%M}"
    state = record["ended"] if record["ended"] in ("won", "lost") else "going"
    return say("saves.line", **record, date=date, state=say(f"saves.{state}", turn=record["turn"]))


def journal(name: str, format: str, where: Path, lang: str) -> None:
    campaign = Campaign.resume(folder.existing(where, name), lang, reading=True)
    if not campaign:
        raise GameError(say("error.save.missing", name=name, folder=str(where)))
    with campaign.save:
        written = book.write(campaign.table, campaign.narrator, campaign.save)
    streams.write((page if format == "html" else markdown).render(written), end="")
