"""Serving a published folder to this machine alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sixrealms.errors import GameError
from sixrealms.world.message import say

HOST = "127.0.0.1"
# Windows takes types from its registry, and a browser refuses a module of the wrong one.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES | {".css": "text/css"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # the next story is served at this address
        super().end_headers()

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:  # the tab was closed
            self.close_connection = True

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its files at once


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise GameError(say("error.port", port=port, cause=error.strerror or "")) from None
