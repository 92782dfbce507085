"""The singular and the plural of a Russian name, and its forms after a number."""

from sixrealms.language.interface import Declined
from sixrealms.language.russian.declension import agreeing, decline
from sixrealms.language.russian.forms import noun_at, russian_parses
from sixrealms.language.words import fold
from sixrealms.structs import replace


def is_plural(key: str) -> bool:
    """«Яблока» is one apple's, and «монеты» is taken for several."""
    nouns = [x.tag for x in russian_parses(key) if x.tag.POS == "NOUN"]
    direct = [tag for tag in nouns if tag.case in ("nomn", "accs")]
    return not any(tag.number == "sing" for tag in direct or nouns)


def in_number(name: str, plural: bool) -> str:
    words = name.split()
    at = noun_at([fold(word) for word in words])
    parses = (x for x in russian_parses(words[at].lower()) if {"NOUN", "nomn"} in x.tag)
    head = next((x for x in parses if x.is_known), None)
    form = head and head.inflect({"plur" if plural else "sing", "nomn"})
    if not form or decline(name).plural == plural:
        return name
    gender = decline(form.word).gender
    return " ".join(
        [*(agreeing(x, gender, plural, "") for x in words[:at]), form.word, *words[at + 1 :]]
    )


def counted(one: Declined, many: Declined, count: int) -> Declined:
    """«21 монета», «2 золотые монеты», «5 монет». In other cases, the noun is simply plural."""
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    forms = dict(one.forms if last == 1 else many.forms)
    if last != 1:
        few = 2 <= last <= 4 and not one.plural
        forms[""] = forms["acc"] = _after_a_few(one, many) if few else forms.get("gen", forms[""])
    numbered = {case: f"{count} {form}" for case, form in forms.items()}
    return replace(one, forms=numbered, plural=last != 1)


def _after_a_few(one: Declined, many: Declined) -> str:
    at = noun_at([fold(word) for word in one.forms[""].split()])
    adjectives = many.forms.get("" if one.gender == "f" else "gen", "").split()[:at]
    return " ".join([*adjectives, *one.forms.get("gen", one.forms[""]).split()[at:]])
