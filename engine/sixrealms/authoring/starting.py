"""`new`: a first scenario to change, with its playthrough and a schema."""

import json
from pathlib import Path
from textwrap import fill

from sixrealms.authoring import reference
from sixrealms.authoring.schema import schema
from sixrealms.data import SCENARIOS
from sixrealms.errors import GameError
from sixrealms.language.lexicon import lexicon
from sixrealms.scenario import files, loader
from sixrealms.world.message import say


def _stock_names(model: Path) -> str:
    content = loader.load(files.gather(model))
    lists = {
        "kind": content.kinds,
        "is, material": content.traits,
        "roll, difficulty, covers": content.approaches,
        "like, instead, act is": lexicon("en").methods,
        "manner is": content.names.declared["manner"],
    }
    parts = (
        f"{key}:\n{fill(' '.join(sorted(x)), 100, break_on_hyphens=False)}\n"
        for key, x in lists.items()
    )
    return "\n".join(parts)


def start(folder: Path, lang: str) -> list[Path]:
    """Returns the files written. It never writes over one."""
    model = SCENARIOS / "starters" / lang
    texts = {folder / file.name: file.read_text("utf-8") for file in sorted(model.iterdir())}
    texts[folder / "schema.json"] = json.dumps(schema(), indent=1) + "\n"
    texts[folder / "stock.txt"] = _stock_names(model)
    texts[folder / "stock.md"] = reference.page()
    try:
        for file in (each for each in texts if each.exists()):
            raise GameError(say("error.new.exists", file=str(file)))
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in texts.items():
            file.write_text(text, "utf-8")
    except OSError as error:
        raise GameError(say("error.write", file=str(folder), cause=error.strerror or "")) from None
    return list(texts)
