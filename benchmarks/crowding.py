"""How `take all` grows with the number of things. Run it as `python benchmarks/crowding.py`."""

import tempfile
import time
from pathlib import Path

from sixrealms import Game


def seconds(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        things = "".join(f"  key-{n}: {{kind: key, in: room}}\n" for n in range(count))
        (path := Path(folder, "room.yaml")).write_text(f"places: [room]\nthings:\n{things}")
        times = []
        for _ in range(5):
            game, began = Game(path, seed=1), time.perf_counter()
            game.step("take all")
            times.append(time.perf_counter() - began)
    return min(times)


if __name__ == "__main__":
    print(f"500 things take {seconds(500) / seconds(50):.1f} times as long as 50.")
