"""Cutting a passage of prose into sentences that can be said alone. They keep their slots."""

import re

_QUOTED = re.compile(r"[“«]([^”»]+)[”»]")
_INTERRUPTION = re.compile(r"([,!?…]) — [а-яё{][^—]*?([.,]) — ")  # «Да, — говорит он. — Иди»
_GAP = re.compile(r"(?<=[.!?…])\s+(?![a-zа-яё])")


def _resumed(found: re.Match[str]) -> str:
    return f"{found[2] if found[1] == ',' else found[1]} "


def _cut(text: str) -> list[str]:
    return [x.strip().rstrip(",.") for x in _GAP.split(text) if x.strip() and "?" not in x]


def spoken(template: str) -> list[str]:
    """What is said in it, less any questions."""
    text = ""
    for piece in _QUOTED.findall(_INTERRUPTION.sub(_resumed, template)):
        goes_on = piece[:1].islower() or text.endswith(("!", "?", "…"))
        text = f"{text if goes_on or not text else text.rstrip(',.') + '.'} {piece}".strip()
    return _cut(text)


def narrated(template: str) -> list[str]:
    """Its sentences that have no speech in them."""
    return [
        x
        for x in _cut(_QUOTED.sub("“.", template))
        if "“" not in x and x[:1].isalnum() | x.startswith("{")
    ]


def is_all_speech(template: str) -> bool:
    """Nothing in it says who is speaking."""
    return not _INTERRUPTION.search(template) and not _QUOTED.sub("", template).strip(" .\n")
