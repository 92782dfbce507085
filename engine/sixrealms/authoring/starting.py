"""`new`: a first scenario to change, with its playthrough and a schema."""

import json
from pathlib import Path

from sixrealms.authoring.schema import schema
from sixrealms.data import SCENARIOS
from sixrealms.errors import GameError
from sixrealms.world.message import say


def start(folder: Path, lang: str) -> list[Path]:
    """Returns the files written. It never writes over one."""
    model = SCENARIOS / "starters" / lang
    texts = {folder / file.name: file.read_text("utf-8") for file in sorted(model.iterdir())}
    texts[folder / "schema.json"] = json.dumps(schema(), indent=1) + "\n"
    try:
        for file in (each for each in texts if each.exists()):
            raise GameError(say("error.new.exists", file=str(file)))
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in texts.items():
            file.write_text(text, "utf-8")
    except OSError as error:
        raise GameError(say("error.write", file=str(folder), cause=error.strerror or "")) from None
    return list(texts)
