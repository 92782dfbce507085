"""«Мажу лицо сажей» as «мажешь лицо сажей» and «намазал лицо сажей»."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from sixrealms.language import aims
from sixrealms.language.moves import Retold
from sixrealms.language.retelling import rest_of
from sixrealms.language.russian.aspects import partners
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.morphology import is_verb, marked, parses_as
from sixrealms.language.words import Word, fold


@lru_cache(maxsize=2048)
def _verb(key: str) -> Any:
    """The reading that a player likeliest means: their own deed, now."""
    parses = [x for x in parses_as(key, ("VERB", "INFN")) if x.is_known]
    own = marked(parses, "1per", "impf") or marked(parses, "1per") or marked(parses, "INFN")
    likelier = aims.table("ru")["likelier"]
    bidden = [x for x in parses if "2per" not in x.tag]  # «поешь» bids someone eat
    return min(own or bidden or parses, key=lambda x: x.normal_form not in likelier, default=None)


@lru_cache(maxsize=2048)
def _in_aspect(verb: Any, aspect: str) -> Any:
    """Its infinitive in that aspect, if it has one."""
    lemma, finished = fold(verb.normal_form), aims.table("ru")["finished"]
    if aspect in verb.tag:
        return verb.normalized
    listed = [y if aspect == "perf" else x for x, y in finished.items() if lemma in (x, y)]
    others = [*listed, *sorted(partners(lemma), key=lambda x: not x.endswith(("ать", "аться")))]
    others += [lemma.removeprefix("по")] if aspect == "impf" else []
    found = (x for other in others for x in marked(russian_parses(other), "INFN", aspect))
    return next((x for x in found if x.is_known), None)


def verb_forms(key: str) -> tuple[str, ...]:
    verb = _verb(key)
    return (fold(verb.normal_form), key, *partners(fold(verb.normal_form))) if verb else ()


def is_adverb(key: str) -> bool:
    return any(x.tag.POS in ("ADVB", "PRCL") for x in russian_parses(key)[:1]) and key != "не"


def opens_purpose(words: Sequence[Word], at: int, is_here: Callable[[str], bool]) -> bool:
    """What follows a comma or a dash: «— проверить глубину», «, нет ли сквозняка»."""
    if words[at - 1].kind != "comma":  # «кладу яблоко в золу печься»
        left_to = words[at].key.endswith(("ться", "чься")) and not is_verb(words[at - 1].key)
        return left_to and at > 2 and bool(parses_as(words[at].key, ("INFN",)))
    asking = any(x.key == "ли" for x in words[at + 1 : at + 3])
    return asking or (is_verb(words[at].key) and bool(parses_as(words[at].key, ("INFN", "GRND"))))


def only_accompanies(verb: Word) -> bool:
    """«Машу фонарём, подавая знак»."""
    return bool(marked(parses_as(verb.key, ("GRND",)), "impf")) and not _verb(verb.key)


def marks(words: Sequence[Word], verb: int | None) -> set[str]:
    return {"ся"} if verb is not None and words[verb].key.endswith(("ся", "сь")) else set()


def product(words: Sequence[Word]) -> str:
    governed = False
    for word in words:
        parses = russian_parses(word.key)[:3] if word.kind == "word" else ()
        nouns = [x for x in parses if x.tag.POS == "NOUN" and not word.text.istitle()]
        if parses and parses[0].tag.POS == "PREP":
            governed = True
        elif nouns and not governed and (marked(nouns, "accs") or marked(nouns, "nomn")):
            return word.key
        elif nouns or word.text.istitle() or (parses and parses[0].tag.POS == "NPRO"):
            governed = False
    return ""


@lru_cache(maxsize=2048)
def _form(verb: Any, *grammemes: str) -> str:
    form = verb and verb.inflect(set(grammemes))
    return str(form.word) if form else ""


def _rest(line: str, words: Sequence[Word]) -> str:
    swaps = aims.table("ru")["second_person"]
    changed = {at: swaps[x.key] for at, x in enumerate(words) if x.key in swaps}
    for at, word in enumerate(words):
        own = marked(russian_parses(word.key), "1per", "sing") if is_verb(word.key) else ()
        if own and (yours := _form(_verb(word.key), "2per")):
            changed[at] = yours
    return rest_of(line, words, changed)


def retold(line: str, words: Sequence[Word], kept: Sequence[Word]) -> Retold:
    verb = _verb(words[0].key)
    lasting, finished = _in_aspect(verb, "impf"), _in_aspect(verb, "perf") or verb.normalized
    now = _form(lasting, "2per", "sing", "pres")
    now = now or f"{aims.table('ru')['setting_about']} {finished.word}"
    he, she = (_form(finished, "past", x, "sing") + _rest(line, kept) for x in ("masc", "femn"))
    return Retold(now + _rest(line, words), finished.word + _rest(line, kept), he, she)
