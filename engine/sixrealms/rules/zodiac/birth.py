"""A sheet from a hero's choices, and what experience buys."""

from collections import Counter
from collections.abc import Mapping
from typing import get_args

from sixrealms.rules.dice import Dice
from sixrealms.rules.zodiac import biography, circle
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.numbers import Aspect, Characteristic, HeroSheetSpec
from sixrealms.rules.zodiac.sheet import Life, Summons, ZodiacSheet
from sixrealms.world import tags as T

CHARACTERISTICS: tuple[str, ...] = get_args(Characteristic)
ASPECTS: tuple[str, ...] = get_args(Aspect)
PURCHASES = ("main", "health", "soul", *CHARACTERISTICS, *circle.CIRCLE, *circle.OUTSIDE)
_OPPOSITE = {"fire": "water", "water": "fire", "earth": "air", "air": "earth"}


def rhesus_of(shown: int) -> str:
    return "positive" if shown > 2 else "negative"


def outsider(rhesus: str) -> str:
    return "ophiuchus" if rhesus == "positive" else "cetus"


def born(
    book: Book, life: Life, blood: int, rhesus: str, sign: str, raised: bool = False
) -> ZodiacSheet:
    """`raised` is a double's +1 to the lowest characteristic."""
    numbers = book.numbers
    scores = {name: numbers.bloods[blood - 1].scores.get(name, 0) for name in CHARACTERISTICS}
    if favoured := numbers.elements.get(numbers.signs[sign].element):
        scores[favoured] += 1
    scores[min(scores, key=scores.__getitem__)] += raised
    summons: list[Summons] = [
        {"kind": kind, "traits": {T.LEVEL: 1}} for kind in numbers.first_summons
    ]
    return {
        "biography": {},
        "life": life,
        "blood": blood,
        "rhesus": rhesus,
        "sign": sign,
        "scores": scores,
        "source": max(scores, key=scores.__getitem__),
        "levels": {sign: 1, "health": 1, "soul": 1},
        "aspect": "life",
        "known": [],
        "slots": [],
        "tomorrow": {},
        "titles": list(numbers.first_titles) * (sign == "aquarius"),
        "title": "",
        "summons": summons * (sign == "pisces"),
        "deeds": {},
        "spheres": {},
        "signatures": {},
        "study": "",
        "blocks": True,
        "start": {"weapon": None, "gear": [], "gold": 0, "experience": 0, "units": 0},
    }


def nearest(sheet: ZodiacSheet, points: int) -> list[str]:
    return circle.onward(sheet["sign"], sheet["rhesus"])[:points]


def purse(book: Book, life: Life, gold: int) -> int:
    return gold + sum(each.gold for each in biography.traits(book, life))


def ready(book: Book, spec: HeroSheetSpec) -> ZodiacSheet:
    texts = {str(lang): str(text) for lang, text in spec.biography.items()}
    life = biography.in_both(book, texts)
    life["covers"] = list(dict.fromkeys(map(str, [*spec.covers, *life["covers"]])))
    life["against"] = list(dict.fromkeys(map(str, [*spec.against, *life["against"]])))
    sheet = born(book, life, spec.blood, spec.rhesus, spec.sign)
    stated = {name: getattr(spec, name) for name in CHARACTERISTICS}
    scores = sheet["scores"] | {name: x for name, x in stated.items() if x is not None}
    stated_skills = {str(sign): level for sign, level in spec.skills.items()}
    skills = stated_skills or Counter(nearest(sheet, book.numbers.skill_points))
    levels: dict[str, int] = {
        spec.sign: spec.level,
        "health": spec.health_level,
        "soul": spec.soul_level,
    }
    if spec.weapon:
        left = purse(book, life, book.numbers.gold) - sum(map(book.price, spec.gear))
        sheet["start"] |= {"weapon": str(spec.weapon), "gold": max(left, 0)}
    sheet["start"]["gear"] = list(map(str, spec.gear))
    return sheet | {
        "biography": texts,
        "scores": scores,
        "source": max(scores, key=scores.__getitem__),
        "levels": {**skills, **levels},
        "aspect": spec.aspect,
    }


def weapons(book: Book) -> list[str]:
    """A knife is a dirk by another name."""
    return [x for x, gear in book.gear.items() if gear.type and gear.level == 1 and x != T.KNIFE]


def fits(book: Book, sheet: ZodiacSheet, kind: str) -> bool:
    """Whether there is a slot for it, beside what has been chosen."""
    gear, start = book.gear[kind], sheet["start"]
    if gear.bloods and sheet["blood"] not in gear.bloods:
        return False
    if gear.slot == "shield" and start["weapon"] and book.gear[start["weapon"]].hands > 1:
        return False
    taken = sum(book.gear[each].slot == gear.slot for each in start["gear"])
    return not gear.slot or taken < 1 + (gear.slot == "accessory")


def on_sale(book: Book, highest: int) -> list[str]:
    return [kind for kind, gear in book.gear.items() if not gear.type and gear.level <= highest]


def generated(book: Book, dice: Dice) -> ZodiacSheet:
    numbers, life = book.numbers, biography.blank()
    life["race"] = dice.pick("hero", ["human"] * len(numbers.races) + list(numbers.races))
    race, skills = numbers.races[life["race"]], book.content.approaches
    open_ = [
        x for x in skills if not skills[x].raw and x not in ("spells", "telekinesis", *race.against)
    ]
    life["covers"] = list(
        dict.fromkeys([*race.covers, *(dice.pick("hero", open_) for _ in range(4))])
    )
    life["against"] = list(race.against)
    blood, rhesus = dice.total("hero", 1, 4), rhesus_of(dice.total("hero", 1, 4))
    first, second = dice.roll("hero", 2, 6)
    signs = circle.rolled(first, second, rhesus)
    sign = dice.pick("hero", [*signs, outsider(rhesus)] if len(signs) > 1 else signs)
    sheet = born(book, life, blood, rhesus, sign, raised=len(signs) > 1 and sign in signs)
    sheet["levels"] |= Counter(nearest(sheet, numbers.skill_points))
    start, weapon = sheet["start"], dice.pick("hero", weapons(book))
    start |= {"weapon": weapon, "gold": numbers.gold}
    wearable = [x for x in on_sale(book, numbers.dearest_level) if book.gear[x].slot]
    while open_ := [x for x in wearable if book.price(x) <= start["gold"] and fits(book, sheet, x)]:
        start["gear"].append(dice.pick("hero", open_))
        start["gold"] -= book.price(start["gear"][-1])
    return sheet | {"aspect": book.techniques[book.gear[weapon].technique].aspect}


def standing(sheet: ZodiacSheet, what: str) -> int:
    levels: Mapping[str, int] = sheet["levels"] | sheet["scores"]
    return levels.get(what, 0)


def purchase(sheet: ZodiacSheet, what: str) -> str:
    """The sheet's own name for it."""
    if what == "main" or circle.is_main(sheet["sign"], what):
        return sheet["sign"]
    return "ophiuchus" if what == "cetus" else what


def cost(book: Book, sheet: ZodiacSheet, what: str) -> int | None:
    """Of the next level. None at the top."""
    numbers, now = book.numbers, standing(sheet, what)
    if what in CHARACTERISTICS:
        table, at = "characteristic", max(now + 2, 0)
    elif what in ("health", "soul", sheet["sign"]):
        table, at = "main" if what == sheet["sign"] else what, now - 1
    else:
        table, at = "sign", now
    if at >= len(numbers.costs[table]):
        return None
    prices = [full := numbers.costs[table][at]]
    if table == "sign":
        element, own = numbers.signs[what].element, numbers.signs[sheet["sign"]].element
        if element == numbers.bloods[sheet["blood"] - 1].cheap:
            prices.append(full // 2)
        if own in _OPPOSITE and element in _OPPOSITE and element not in (own, _OPPOSITE[own]):
            prices.append(full - numbers.rebate)
    return min(prices)


def rise(sheet: ZodiacSheet, what: str) -> None:
    sheet["scores" if what in CHARACTERISTICS else "levels"][what] = standing(sheet, what) + 1
