"""A player's own name for a piece of gear: `a sword that is a frying pan`."""

from sixrealms.language.lives.wordbook import book, exact, words_of
from sixrealms.language.words import language_of

_LONGEST = 5  # words


def name_in(text: str) -> str:
    """Less its article, and anything that isn't a word."""
    lang, words = language_of(text), words_of(text)
    idle = exact(lang, "small") | exact(lang, "possessives")
    start = next((at for at, x in enumerate(words) if x.key not in idle), len(words))
    kept = [word for word in words[start : start + _LONGEST] if not word.key.isdigit()]
    name = " ".join(word.text for word in kept)
    return name[:1].lower() + name[1:] if name[1:].islower() else name


def sides(text: str) -> tuple[str, str] | None:
    """Both sides of `staff as a crook` or `сковорода вместо меча`, as typed."""
    for mark in (":", "=", " — ", " – ", " - ", "("):
        one, found, other = text.partition(mark)
        if found and one.strip() and other.strip():
            return one, other
    words = words_of(text)
    link = book(language_of(text), "describing").first([word.key for word in words[1:]])
    if not link or link.at[-1] + 2 >= len(words):
        return None
    return text[: words[link.at[0] + 1].start], text[words[link.at[-1] + 2].start :]
