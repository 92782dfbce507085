"""`Where were you?` as `where was I?`, and `did you see it?` as `I didn't see it`."""

from collections.abc import Sequence

from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.framing import Listener, Whom
from sixrealms.language.lexicon import lexicon
from sixrealms.language.patterns import table
from sixrealms.language.words import Word
from sixrealms.structs import replace

_AGREEING = {  # how the verb beside each pronoun changes with it
    "you": {"are": "am", "were": "was", "weren't": "wasn't"},
    "i": {"am": "are", "was": "were", "wasn't": "weren't"},
}
_TO_YOU = {"is": "are", "was": "were", "has": "have", "does": "do", "isn't": "aren't"}
_SUBJECTS = {"you": Whom.LISTENER, "your": Whom.THEIRS, "i": Whom.HERO, "we": Whom.US}
_NOT = {"am": "am not", "can": "can't", "will": "won't", "shall": "shan't", "may": "may not"}


def _listed(key: str, name: str) -> bool:
    return key in table("en")["turning"][name]


def _is_auxiliary(key: str) -> bool:
    return _listed(key.removesuffix("n't"), "auxiliaries") or key in ("can't", "won't")


def _is_verb(key: str) -> bool:
    listed = any(x in lexicon("en").verbs for x in english_stems(key))
    return listed or english_classes(key).startswith("v")


def _is_past(key: str) -> bool:
    irregular = key in lexicon("en").table["irregular"] and not _is_auxiliary(key)
    irregular &= _is_verb(key) and not key.endswith("s")
    return irregular or _listed(key, "past") or (key.endswith("ed") and not key.endswith("eed"))


def _is_subject(keys: Sequence[str], at: int) -> bool:
    """Of a `you`, which is an object after a verb or a preposition."""
    before, after = keys[at - 1] if at else "", "".join(keys[at + 1 : at + 2])
    if not before or _is_auxiliary(before) or _listed(before, "clause_openers"):
        return True
    if _listed(before, "prepositions") or after == "to" or (at == 2 and keys[0] == "who"):
        return False
    noun = at > 1 and _listed(keys[at - 2], "determiners") and not before.endswith(("s", "ed"))
    governed = _is_verb(before) and not noun
    return _is_auxiliary(after) or (
        bool(after) and not governed and not _listed(after, "determiners")
    )


def as_put(words: Sequence[Word], female: bool) -> list[Word]:
    pronoun, owner = ("she", "her") if female else ("he", "his")
    keys = [x.key for x in words]
    if "you" in keys:
        return list(words)
    put = list(words)
    for at, key in enumerate(keys):
        new = {pronoun: "you", owner: "your" if at + 1 < len(keys) else "you"}.get(key)
        if at and keys[at - 1] == pronoun:
            plain = english_stems(key)[1:] if key.endswith("s") and _is_verb(key) else ()
            new = _TO_YOU.get(key) or next(filter(english_classes, plain), None)
        elif keys[at + 1 : at + 2] == [pronoun]:
            new = _TO_YOU.get(key)
        put[at] = replace(words[at], text=new, key=new) if new else words[at]
    at = next((n for n, x in enumerate(put[:-1]) if x.key == "you"), 0)
    if 0 < at < 3 and _listed(keys[0], "question_words") and _is_auxiliary(put[at + 1].key):
        put[at : at + 2] = put[at + 1], put[at]
    return put


def subject(words: Sequence[Word]) -> Whom:
    """It follows the first auxiliary of a question, and otherwise comes first."""
    keys = [x.key for x in words]
    bare = [x.partition("'")[0] for x in keys]
    helper = next((at for at, x in enumerate(keys) if _is_auxiliary(x) or x.endswith("'s")), -1)
    asks = _listed(bare[0], "question_words") or bare[0] in ("if", "whether")
    early = [x for x in bare[: helper if helper >= 0 else 3] if x in _SUBJECTS]
    if asks and early and _is_subject(keys, bare.index(early[0])):
        return _SUBJECTS[early[0]]
    at = helper + 1 if asks or not helper else 0
    if found := _SUBJECTS.get("".join(bare[at : at + 1])):
        return found
    if any(_listed(x, "anyone") for x in bare[at : at + 2]):
        return Whom.ANYONE
    return Whom.THEIRS if {"your", "yours"} & set(bare) else Whom.OTHER


def tense(words: Sequence[Word]) -> str:
    keys = [x.key for x in words]
    for at, key in enumerate(keys):
        if key in ("will", "shall", "won't") or key.endswith("'ll"):
            return "future"
        if key in ("have", "has", "haven't", "hasn't") or key.endswith("'ve"):
            return "past" if any(map(_is_past, keys[at + 1 : at + 4])) else "present"
        if _is_past(key.removesuffix("n't")):
            return "past"
        if _is_auxiliary(key) or key.endswith(("'m", "'re")):
            break
    return "present"


def turned(words: Sequence[Word], listener: Listener) -> list[str]:
    lists, keys = table("en")["turning"], [x.key for x in words]
    swaps = lists["swaps"] | ({} if listener.along else lists["apart"])
    said = [swaps.get(x.key, x.text) for x in words]
    for at, key in enumerate(keys):
        if key == "you" and not _is_subject(keys, at):
            said[at] = "us" if keys[at - 1] == "of" and at < 3 else "me"
        elif key in _AGREEING:
            beside = (x for x in (at + 1, at - 1) if 0 <= x < len(keys))
            if (verb := next((x for x in beside if keys[x] in _AGREEING[key]), None)) is not None:
                said[verb] = _AGREEING[key][keys[verb]]
    return said


def denial(words: Sequence[Word], turned: Sequence[str]) -> str:
    keys = [x.key for x in words]
    if keys[1:2] != ["you"] or not _listed(keys[0], "auxiliaries") or "not" in keys or "," in keys:
        return ""
    helper, negated = turned[0].lower(), table("en")["turning"]["negated"]
    rest = (negated.get(x, x) for x in turned[2:])
    return " ".join(["I", _NOT.get(helper, f"{helper}n't"), *rest])
