"""How `check` scales: 2,000 places against 200, as real commands in one run.

Run it as `python benchmarks/checking.py`. The target is a ratio of at most 12.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path


def scenario(size):
    """A corridor of rooms, each with prose, a locked door, its key, a guard, a topic and a rule."""
    places, things, topics, rules = ["places:"], ["things:"], ["topics:"], ["rules:"]
    for n in range(size):
        places.append(f"  room-{n}: {{text: A door and a guard., exits: {{north: door-{n}}}}}")
        door = f"kind: door, in: room-{n}, is: [locked], key: key-{n}, leads: room-{(n + 1) % size}"
        things.append(f"  door-{n}: {{{door}}}\n  key-{n}: {{kind: key, in: room-{n}}}")
        things.append(f"  guard-{n}: {{kind: guard, in: room-{n}, keeps: [door-{n}]}}")
        topics.append(f"  rumour-{n}: {{knower: guard-{n}, say: Rumour {n}.}}")
        rules.append(f"  - {{when: hero enters room-{n} and hero knows rumour-{n}, do: noise 1}}")
    return "\n".join([*places, *things, *topics, *rules])


def seconds(folder, size):
    path = Path(folder) / f"{size}.yaml"
    path.write_text(scenario(size), "utf-8")
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "sixrealms", "check", path], check=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        small, large = (seconds(folder, size) for size in (200, 2000))
    print(f"200 places: {small:.1f} s; 2,000 places: {large:.1f} s; ratio {large / small:.1f}")
    sys.exit(large / small > 12)
