"""How ids are spelt. They are saved, so the spelling is part of the format.

An author's id is a plain name. A thing made in play is `STEM#NUMBER`, where the stem is its kind,
a name from a pool, a word of the prose, or the pile that it came from.
`#KIND` is no thing, but any one of that kind.
"""

_MARK, _OR = "#", "|"
_WORD, _PORTION = "word:", "part:"


def generated_id(stem: str, number: int) -> str:
    return f"{stem}{_MARK}{number}"


def split_id(stem: str, number: int) -> str:
    """Portions are numbered apart, from `01`: a creature's dice go by its id, and mustn't shift."""
    return f"{stem}{_MARK}0{number}"


def is_generated(id: str) -> bool:
    """True also of what such a thing was made with, such as `goblin#3-knife`."""
    return id.find(_MARK) > 0


def stem_of(id: str) -> str:
    """Empty unless this is a `generated_id`: a goblin's knife doesn't go by the goblin's name."""
    stem, _, number = id.partition(_MARK)
    return stem if number.isdigit() else ""


def pool_stem(pool: str, number: int) -> str:
    """For a thing that is called by this name in the pool."""
    return f"{pool}.{number}"


def word_stem(*words: str) -> str:
    """For what is called by a word: one for both languages, or the English and the Russian."""
    return _WORD + _OR.join(words)


def in_each_language(word: str) -> dict[str, str]:
    """Of what `word_in` returns."""
    english, _, russian = word.partition(_OR)
    return {"en": english, "ru": russian or english}


def word_in(stem: str) -> str | None:
    return stem.removeprefix(_WORD) if stem.startswith(_WORD) else None


def portion_stem(pile: str) -> str:
    """For what is split off a pile that an author wrote."""
    return _PORTION + pile


def origin_of(id: str) -> str | None:
    """The author's pile that this is a portion of."""
    return stem_of(id).removeprefix(_PORTION) if id.startswith(_PORTION) else None


def any_id(kind: str) -> str:
    return _MARK + kind


def kind_in(id: str) -> str | None:
    """The kind that an `any_id` stands for."""
    return id.removeprefix(_MARK) if id.startswith(_MARK) else None
