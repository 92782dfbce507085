"""Make docs/terminal.svg from the real game in a real terminal. It needs tmux.

python tools/screenshot.py
"""

import re
import subprocess
import sys
import tempfile
import time
from html import escape
from pathlib import Path

COLUMNS, ROWS = 100, 27
CELL = 8.4, 18  # in pixels
PLAYED = ["", "ask the clerk about the guard", "give the sausage to the dog"]
TYPING = "creep up behind the guard and lift his keys"
COLOURS = {31: "#f07178", 32: "#a5d6a7", 33: "#ffcb6b", 36: "#89ddff", 90: "#8a93a5"}
INK, PAPER = "#e6e6e6", "#1c1f26"


def tmux(*words: str) -> str:
    done = subprocess.run(
        ["tmux", "-u", "-L", "sixrealms", *words], capture_output=True, check=True
    )
    return done.stdout.decode()


def capture() -> str:
    with tempfile.TemporaryDirectory() as saves:
        game = [sys.executable, "-m", "sixrealms", "play", "yard", "--seed", "1", "--saves", saves]
        tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *game, "--lang", "en")
        for line in PLAYED:
            time.sleep(6)
            tmux("send-keys", line, "Enter")
        time.sleep(3)
        tmux("send-keys", TYPING)
        time.sleep(4)
        screen = tmux("capture-pane", "-e", "-p")
        tmux("kill-server")
    return screen


def picture(screen: str) -> str:
    rows, codes = [], set[int]()
    for number, row in enumerate(screen.splitlines(), 1):
        spans = []
        for at, piece in enumerate(re.split(r"\x1b\[([\d;]*)m", row)):
            for code in map(int, filter(None, piece.split(";"))) if at % 2 else ():
                recoloured = code == 39 or code in COLOURS
                codes = set() if not code else codes - (COLOURS.keys() if recoloured else set())
                codes.add(code)
            if piece and not at % 2:
                fill = next((COLOURS[code] for code in codes if code in COLOURS), INK)
                style = ' font-weight="bold"' * (1 in codes) + ' font-style="italic"' * (3 in codes)
                spans.append(f'<tspan fill="{fill}"{style}>{escape(piece)}</tspan>')
        rows.append(
            f'<text x="10" y="{number * CELL[1]}" xml:space="preserve">{"".join(spans)}</text>'
        )
    size = f'width="{COLUMNS * CELL[0] + 20:.0f}" height="{ROWS * CELL[1] + 12}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="14">'
    return "\n".join([head, f'<rect {size} rx="6" fill="{PAPER}"/>', *rows, "</svg>\n"])


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs" / "terminal.svg").write_text(picture(capture()), "utf-8")
