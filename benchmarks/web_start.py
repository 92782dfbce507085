"""Times the page's first prompt beside a bare boot of Pyodide, taking turns, from a local server.

Needs what the browser tests do. Each visit is a first one: nothing is cached or stored.
Usage: python benchmarks/web_start.py [SCENARIO] [--rounds N] [--lang en|ru] [--no-bytecode]
"""

import argparse
import shutil
import statistics
import tempfile
import threading
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

from playwright.sync_api import sync_playwright

from sixrealms.web import publishing, runtime, serving

RUNTIME = Path(__file__).parent.parent / "node_modules" / "pyodide"
# Like the game, it boots in a worker, and then opens its prompt.
BARE = {
    "index.html": """<input id="line" disabled><script>
        new Worker("worker.js", {type: "module"}).onmessage = () => line.disabled = false
    </script>""",
    "worker.js": """import {loadPyodide} from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"))""",
}
STOPWATCH = """new MutationObserver(() => {
    if (document.querySelector("#line:enabled")) window.opened ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["disabled"]})"""


def seconds_to_prompt(browser, address, lang):
    with browser.new_context(locale=lang) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(address)
        page.wait_for_function("() => window.opened", polling=250, timeout=120_000)
        return page.evaluate("window.opened") / 1000


def build(folder, scenario, bytecode):
    with nullcontext() if bytecode else mock.patch.object(runtime, "bytecode", return_value=None):
        publishing.publish([scenario], folder / "game", RUNTIME, "en")
    shutil.copytree(RUNTIME, folder / "bare")
    for name, text in BARE.items():
        (folder / "bare" / name).write_text(text, "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="first-crossing")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--no-bytecode", action="store_true")
    asked = parser.parse_args()
    times = {"bare": [], "game": []}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder), asked.scenario, not asked.no_bytecode)
        server = serving.server(Path(folder), 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for round in range(asked.rounds):
            for side in sorted(times, reverse=bool(round % 2)):
                address = f"http://{serving.HOST}:{server.server_port}/{side}/"
                times[side].append(seconds_to_prompt(browser, address, asked.lang))
    for side, each in times.items():
        print(f"{side}: {statistics.median(each):.2f} s ({min(each):.2f} to {max(each):.2f})")
    ratios = [game / bare for bare, game in zip(*times.values(), strict=True)]
    print(f"ratio: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
