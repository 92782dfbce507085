"""`--plain`: words for the signs that a screen reader would skip or spell out."""

import re

from sixrealms.narration.narrator import Line
from sixrealms.narration.voice import Voice
from sixrealms.world.message import say

_WEIGHTS = {"++": "2", "+": "1", "·": "0", "−": "-1", "−−": "-2"}
_FACTOR = re.compile(r"(\+\+|−−|[+−·]) (.*)")
_ODDS = re.compile(r"[^\d+−]*([+−]\d+) → (\d+)%\D*")
_BANNER = re.compile(r"\*\*\* (.*) \*\*\*")


def spoken(line: Line, voice: Voice) -> Line:
    text = line.text.strip()
    if banner := _BANNER.fullmatch(text):
        return Line.of("title", f"{banner[1]}.")
    if line.drawn or not line.text.startswith("  "):  # only mechanics are indented
        return line
    parts = (_in_words(part, voice) for part in text.split("   "))
    return Line.of("dice", "; ".join(parts), 2)


def _in_words(part: str, voice: Voice) -> str:
    if factor := _FACTOR.fullmatch(part):
        return voice.render(say(f"spoken.weight.{_WEIGHTS[factor[1]]}", reason=factor[2]))
    if odds := _ODDS.fullmatch(part):
        return voice.render(say("spoken.odds", modifier=odds[1], chance=odds[2]))
    return part.replace(" · ", ": ")
