"""`publish` and `web`."""

import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from sixrealms.scenario import files
from sixrealms.session.starting import DEFAULT_SCENARIO
from sixrealms.terminal import streams
from sixrealms.web import publishing, serving
from sixrealms.wording.phrasebook import Phrasebook
from sixrealms.world.message import Message, say


def _tell(lang: str, *messages: Message) -> None:
    for message in messages:
        streams.write(Phrasebook(lang).render(message))


def publish(scenario: str, folder: Path, runtime: Path | None, lang: str) -> None:
    notes = publishing.publish([scenario], folder, runtime, lang)
    _tell(lang, *notes, say("publish.done", file=str(folder / "index.html")))


def serve(scenario: str | None, runtime: Path | None, port: int, opens: bool, lang: str) -> None:
    shipped = sorted(files.shipped(), key=lambda name: name != DEFAULT_SCENARIO)
    streams.leave_when_closed()
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as folder,
        serving.server(Path(folder), port) as server,
    ):
        _tell(lang, say("publish.building"))
        notes = publishing.publish([scenario] if scenario else shipped, Path(folder), runtime, lang)
        address = f"http://{serving.HOST}:{server.server_port}/"
        _tell(lang, *notes, say("publish.serving", address=address))
        if opens:  # a text browser would not return until it had been served
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
