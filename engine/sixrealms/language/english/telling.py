"""The syntax of English prose about a hero: who a clause is about, and what they are said to be."""

from collections.abc import Iterator, Sequence

from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.lexicon import lexicon
from sixrealms.language.lives.wordbook import exact, table

_AGENTS = (("er", ""), ("er", "e"), ("or", ""), ("or", "e"), ("ier", "y"))
_FEMININE = (("woman", "man"), ("ress", "er"), ("ress", "or"), ("ess", ""), ("ess", "e"))


def _is(key: str, name: str) -> bool:
    return key in exact("en", name)


def is_noun(key: str) -> bool:
    classes = english_classes(key.removesuffix("'s"))
    return not classes or ("n" in classes[:2] and not classes.startswith("a"))


def is_person(key: str) -> bool:
    classes = english_classes(key)
    return not classes or ("p" in classes and "t" not in classes and not classes.startswith("a"))


def is_solid(key: str) -> bool:
    return not set("tcp").isdisjoint(english_classes(key.removesuffix("'s")))


def is_infinitive(key: str) -> bool:
    return english_classes(key).startswith("v") and len(english_stems(key)) == 1


def is_own(key: str) -> bool:
    return False  # no English verb shows its person without a pronoun


def is_foretold(key: str) -> bool:
    return key in ("will", "shall", "would", "won't") or key.endswith("'ll")


def is_doing(keys: Sequence[str], at: int) -> bool:
    """`Gripping the edge`, and `with my hood pulled low`; but not `the ceiling`."""
    key, before = keys[at], keys[at - 1] if at else ""
    if not any("v" in english_classes(stem) for stem in english_stems(key)[1:]):
        return False  # `fling` is no participle
    if _is(before, "determiners") or before in ("my", "our", "his") or before.endswith("'s"):
        return False
    done = _is_past(key) and key not in ("feet", "teeth")
    return key.endswith("ing") or (done and "with" in keys[: max(at - 1, 0)])


def is_means(keys: Sequence[str], at: int) -> bool:
    marked = not {"with", "using", "my", "our"}.isdisjoint(keys[:at][-2:])
    return marked and not _is(keys[at], "determiners") and not _is(keys[at], "prepositions")


def is_owner(keys: Sequence[str], at: int) -> bool:
    return keys[at].endswith("'s")


def plainer(key: str) -> list[str]:
    return [key.removesuffix(x) + y for x, y in _FEMININE if key.endswith(x)]


def verbs_of(key: str) -> list[str]:
    stems = [key.removesuffix(x) + y for x, y in _AGENTS if key.endswith(x)]
    return [*stems, *(x[:-1] for x in stems if len(x) > 2 and x[-1] == x[-2])]


def _is_past(key: str) -> bool:
    tables = (lexicon("en").table, table("en/lives"))
    return key.endswith("ed") or (
        any(key in each["irregular"] for each in tables) and key[-1] != "s"
    )


def _is_verb(keys: Sequence[str], at: int) -> bool:
    key, before = keys[at], keys[at - 1] if at else ""
    after = keys[at + 1] if at + 1 < len(keys) else ""
    if _is(key, "auxiliaries"):
        return True
    classes = english_classes(key)
    if (
        ("v" not in classes and not _is_past(key))
        or _is(before, "determiners")
        or _is(key, "prepositions")
    ):
        return False
    if _is(before, "subjects") or (
        _is(before, "adverbs") and before and not classes.startswith("a")
    ):
        return not _is(key, "adverbs")
    if _is(after, "determiners") or _is(after, "objects"):
        return not _is_a_byname(keys, at)
    return _is_inflected_verb(key, before, after)


def _is_a_byname(keys: Sequence[str], at: int) -> bool:
    """`Grub the goblin eats anything`."""
    plain = not at and len(english_stems(keys[0])) == 1 and not _is_past(keys[0])
    return plain and len(keys) > 2 and keys[1] == "the" and "p" in english_classes(keys[2])


def _opens_with_a_verb(key: str, after: str) -> bool:
    """`Hunts witches` and `fled to Ford` do; `retired soldier` doesn't."""
    if _is(after, "auxiliaries"):
        return False
    if _is_past(key):
        return not after or _is(after, "prepositions") or _ends_in_s(after)
    return bool(after) and (_ends_in_s(key) or _ends_in_s(after)) and not _is_past(after)


def _ends_in_s(key: str) -> bool:
    return key.endswith("s") and len(english_stems(key)) > 1


def _is_inflected_verb(key: str, before: str, after: str) -> bool:
    """`Mira fled` has one, and `a guard turned thief` has none."""
    if not before:
        return _opens_with_a_verb(key, after)
    if not is_noun(before) or before.endswith("'s"):
        return False
    if _is_past(key):
        return not (after and is_person(after) and not after.endswith("s"))
    return _ends_in_s(key) and after not in ("", "of")


def is_participle(key: str) -> bool:
    return False  # `banished` may as well be the hero's own verb


def tense(keys: Sequence[str]) -> str:
    for at, key in enumerate(keys):
        if _is(key, "past_auxiliaries"):
            return "past"
        if key in ("i'm", "i've", "he's", "she's", "it's"):
            return "present"
        opening = not at and len(keys) > 1 and _is_past(key) and not is_person(keys[-1])
        if _is_verb(keys, at) or opening:
            return "past" if _is_past(key) and not _is(key, "auxiliaries") else "present"
    return ""


def core(keys: Sequence[str]) -> int:
    ends = (
        at
        for at, key in enumerate(keys)
        if at
        and (
            _is(key, "prepositions")
            or _is(key, "relatives")
            or _is(key, "subjects")
            or _is(key, "auxiliaries")
            or _is_participle(keys, at)
        )
    )
    return next(ends, len(keys))


def _is_participle(keys: Sequence[str], at: int) -> bool:
    """`A knight seeking his lord`, but not `an axe-wielding knight`."""
    after = keys[at + 1] if at + 1 < len(keys) else ""
    verbal = keys[at].endswith(("ing", "ed")) and "v" in english_classes(keys[at])
    follows = _is(after, "determiners") or _is(after, "prepositions") or after.endswith("s")
    return (verbal and follows and is_noun(keys[at - 1])) or keys[at] in (
        "named",
        "called",
        "afraid",
    )


def heads(keys: Sequence[str]) -> list[int]:
    joints = [at for at, key in enumerate(keys) if at and key in ("and", "turned", "or", "cum")]
    return [at - 1 for at in (*joints, len(keys)) if at]


def subject(keys: Sequence[str]) -> range:
    start = next((at for at, key in enumerate(keys) if not _is(key, "adverbs")), 0)
    if keys and _is(keys[start], "prepositions"):  # `at night I fly`
        start = next((at for at, key in enumerate(keys) if _is(key, "subjects")), len(keys))
    if start < len(keys) and _is(keys[start], "subjects"):
        return range(start, start + 1)
    verb = next((at for at in range(start, len(keys)) if _is_verb(keys, at)), start)
    own = next((at for at in range(start, verb) if _is(keys[at], "subjects")), None)
    if own is not None:
        return range(own, own + 1)
    ends = start + core(keys[start:verb])
    nouns = [x for x in keys[start:ends] if not _is(x, "adverbs")]
    passive = verb < len(keys) and _is_participle(keys, verb) and keys[start] in ("a", "an")
    return range(start, ends) if nouns and not passive else range(0)


def descriptions(keys: Sequence[str]) -> Iterator[range]:
    opens = bool(keys) and not subject(keys) and not _is_verb(keys, 0)
    starts = [0] if opens and not _is(keys[0], "prepositions") else []
    starts += [at + 1 for at, key in enumerate(keys) if _is(key, "copulas")]
    for start in starts:
        while start < len(keys) and _is(keys[start], "adverbs"):
            start += 1
        if start < len(keys) and not _is(keys[start], "prepositions") and not _is_verb(keys, start):
            yield range(start, len(keys))


def is_several(key: str) -> bool:
    return key.endswith("s") and any(map(english_classes, english_stems(key)[1:]))


def is_listed(keys: Sequence[str], like: str) -> bool:
    """`Like` is the first word of the item before."""
    if not keys or subject(keys) or any(_is(key, "auxiliaries") for key in keys):
        return False
    if english_classes(like).startswith("v") and not like.endswith(("ing", "s")):
        return "v" in english_classes(keys[0]) and len(english_stems(keys[0])) == 1
    return not _is_verb(keys, 0) and not (keys[0] in ("a", "an") and is_person(keys[-1]))


def as_named(name: str, after: str) -> str:
    return name


def as_subject(phrase: str) -> str:
    return phrase
