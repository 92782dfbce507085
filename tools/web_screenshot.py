"""Writes docs/web.png, the README's picture of the page. It needs what the browser tests do."""

import shutil
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from sixrealms.web import publishing, serving

ROOT = Path(__file__).parent.parent
PLAYED = ("", "give the sausage to the dog", "quietly steal the keys from the guard")
HALF_TYPED = "I fling my hook up the wall, then climb by the ivy"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        publishing.publish(["yard"], Path(folder), ROOT / "node_modules" / "pyodide", "en")
        server = serving.server(Path(folder), 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1160, "height": 760}, locale="en")
        page.set_default_timeout(120_000)
        page.goto(f"http://{serving.HOST}:{server.server_port}/?seed=1")
        for line in PLAYED:
            page.fill("#line", line)
            page.press("#line", "Enter")
            page.wait_for_selector("#prompt[aria-busy=false]")
        page.fill("#line", HALF_TYPED)
        page.wait_for_selector("#forecast .odds")
        page.screenshot(path=ROOT / "docs" / "web.png")


if __name__ == "__main__":
    main()
