"""«Где вы были?» as «где я была?», and «ты видел?» as «не видел»."""

from collections.abc import Sequence
from typing import Any

from sixrealms.language.framing import Listener, Whom
from sixrealms.language.patterns import table
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.morphology import is_verb, marked, parses_as
from sixrealms.language.words import Word
from sixrealms.structs import replace

_SUBJECTS = {"ты": Whom.LISTENER, "вы": Whom.LISTENER, "я": Whom.HERO, "мы": Whom.US}
_AGREEING = ("VERB", "ADJS", "PRTS")


def _lists() -> Any:
    return table("ru")["turning"]


def _finite(key: str) -> Any:
    """Its reading as a verb with a tense, if that is the likeliest."""
    parses = russian_parses(key)
    likely = bool(parses) and (parses[0].tag.POS == "VERB" or is_verb(key))
    return next(iter(marked(parses_as(key, ("VERB",)), "indc")), None) if likely else None


def _main_verb(words: Sequence[Word]) -> int | None:
    return next((at for at, x in enumerate(words) if _finite(x.key)), None)


def _inflected(parse: Any, *grammemes: str) -> str:
    form = parse.inflect(set(grammemes))
    return str((form or parse).word)


def as_put(words: Sequence[Word], female: bool) -> list[Word]:
    swaps = _lists()["she" if female else "he"]
    if not any(x.key in swaps for x in words) or any(x.key in ("ты", "вы") for x in words):
        return list(words)
    acts, put = any(swaps.get(x.key) == "ты" for x in words), list[Word]()
    for word in words:
        new, verb = swaps.get(word.key), _finite(word.key)
        if acts and verb and {"3per", "sing"} in verb.tag:
            new = _inflected(verb, "2per")
        put.append(replace(word, text=new, key=new.replace("ё", "е")) if new else word)
    return put


def subject(words: Sequence[Word]) -> Whom:
    """A verb with nobody to do it is the listener's: «нашёл кого-нибудь?»"""
    first = words[: next((at for at, x in enumerate(words) if x.kind == "comma"), len(words))]
    keys, at = [x.key for x in first], _main_verb(first)
    if found := next((_SUBJECTS[x] for x in keys if x in _SUBJECTS), None):
        return found
    tag = _finite(keys[at]).tag if at is not None else ()
    if "2per" in tag or not set(keys).isdisjoint(_lists()["to_you"]):
        return Whom.LISTENER
    if "1per" in tag:
        return Whom.US if "plur" in tag else Whom.HERO
    if not set(keys).isdisjoint(_lists()["anyone"]):
        return Whom.ANYONE
    likeliest = [x for key in keys for x in russian_parses(key)[:1]]
    if _is_done_by_nobody(tag, likeliest):
        return Whom.LISTENER
    theirs = any(x.normal_form in ("твой", "ваш") for x in likeliest) or "тебя" in keys
    return Whom.THEIRS if theirs else Whom.OTHER


def _is_done_by_nobody(tag: Any, likeliest: Sequence[Any]) -> bool:
    doers = [
        x
        for x in marked(likeliest, "nomn")
        if "anim" in x.tag or x.normal_form in _lists()["doers"]
    ]
    return all(x in tag for x in ("past", "sing", "tran")) and "neut" not in tag and not doers


def tense(words: Sequence[Word]) -> str:
    tag = _finite(words[at].key).tag if (at := _main_verb(words)) is not None else ()
    return "past" if "past" in tag else "future" if "futr" in tag else "present"


def _owning(key: str, listener: Listener) -> str:
    """«твоего» as «моего»."""
    owners = {"твой": "мой", "ваш": "мой", "мой": "твой"} | (
        {} if listener.along else {"наш": "ваш"}
    )
    for parse in parses_as(key, ("ADJF",)):
        if other := owners.get(parse.normal_form):
            tag = parse.tag
            marks = filter(None, (tag.case, tag.number, tag.gender, tag.animacy))
            return _inflected(parses_as(other, ("ADJF",))[0], *marks)
    return ""


def _conjugated(key: str, listener: Listener, polite: bool) -> str:
    """`polite` is whether the clause's subject is «вы», which has plural verbs."""
    verb = _finite(key)
    if verb and "2per" in verb.tag:
        return _inflected(verb, "1per", "sing")
    if verb and "1per" in verb.tag and ("sing" in verb.tag or not listener.along):
        return _inflected(verb, "2per")
    plural = marked(russian_parses(key)[:1], "plur") if polite else ()
    if plural and plural[0].tag.POS in _AGREEING and "3per" not in plural[0].tag:
        return _inflected(plural[0], "sing", "femn" if listener.female else "masc")
    return ""


def turned(words: Sequence[Word], listener: Listener) -> list[str]:
    lists, keys = _lists(), [x.key for x in words]
    swaps = lists["swaps"] | ({} if listener.along else lists["apart"])
    said, polite = list[str](), "вы" in keys
    for at, word in enumerate(words):
        polite &= word.kind != "comma" or "вы" in keys[at:]
        new = swaps.get(word.key) or _owning(word.key, listener)
        new = new or _conjugated(word.key, listener, polite) or word.text
        if word.key == "вас" and at and keys[at - 1] in ("у", "из"):
            new = "нас"  # «у вас тут» is the whole household
        if at and new in ("мне", "мной"):
            said[-1] = lists["before_me"].get(keys[at - 1], said[-1])
        elif at and new in ("тебе", "тобой"):
            said[-1] = lists["before_you"].get(keys[at - 1], said[-1])
        said.append(new)
    return said


def denial(words: Sequence[Word], turned: Sequence[str]) -> str:
    """The verb alone says it."""
    return "" if (at := _main_verb(words)) is None else f"не {turned[at].lower()}"
