"""Last touches to text that is about to be shown."""

_HARMLESS = "\n\u00a0\u200c\u200d"  # with the no-break space, and the joiners inside emoji


def harmless(text: str) -> str:
    """Nobody's text can steer the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _HARMLESS else " " for char in text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
