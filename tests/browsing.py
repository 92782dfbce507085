"""Driving the web page in headless Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from importlib.util import find_spec

import pytest
from conftest import ROOT

from sixrealms.web import serving

RUNTIME = ROOT / "node_modules" / "pyodide"
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
PATIENCE = 120_000  # ms
NO_OTHER_HOST = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {serving.HOST}"


def require_a_browser():
    """Skips the module that calls it, unless `SIXREALMS_BROWSER=required`."""
    needs = {
        "chromium on PATH": CHROMIUM,
        "`pip install -e '.[browser]'`": find_spec("playwright"),
        "`npm install`": RUNTIME.is_dir() and shutil.which("node"),
    }
    if lacking := ", ".join(need for need, found in needs.items() if not found):
        if os.environ.get("SIXREALMS_BROWSER") == "required":
            pytest.fail(f"the browser tests need {lacking}", pytrace=False)
        pytest.skip(f"the browser tests need {lacking}", allow_module_level=True)


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{serving.HOST}:{server.server_port}"
        server.shutdown()


class Player:
    """Someone at one tab."""

    def __init__(self, page):
        self.page = page

    def ready(self):
        self.idle()
        self.page.wait_for_selector("#line:enabled")
        return self

    def idle(self):
        self.page.wait_for_selector("#prompt[aria-busy=false]", state="attached")

    def play(self, *lines):
        for line in lines:
            self.page.fill("#line", line)
            self.page.press("#line", "Enter")
            self.idle()
        return self

    def click(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).first.click()

    def reload(self):
        self.page.reload()
        return self.ready()

    def download(self, name, to, within="body"):
        with self.page.expect_download() as download:
            self.click(name, within)
        download.value.save_as(to)
        return to

    def upload(self, file):
        self.click("Games")
        with self.page.expect_file_chooser() as chooser:
            self.click("Open a save file")
        chooser.value.set_files(file)
        self.page.wait_for_selector("#games", state="hidden")
        self.idle()

    def text(self, selector):
        return self.page.locator(selector).last.inner_text()

    @property
    def state(self):
        return self.page.get_attribute("#story", "data-state")

    @property
    def last(self):
        return self.text("#story > .turn")

    @property
    def trouble(self):
        return self.text("#troubles")
