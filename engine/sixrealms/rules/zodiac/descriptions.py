"""Signs, gear and techniques in words. A description is made from the numbers, so it is true."""

from collections.abc import Mapping

from sixrealms.rules.checks import signed
from sixrealms.rules.zodiac import birth, circle
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.numbers import Effect, Eidolon, Gear
from sixrealms.rules.zodiac.sheet import ZodiacSheet
from sixrealms.rules.zodiac.words import word
from sixrealms.world.message import Message

GROWN = 5  # the level at which a special power grows


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def blood(book: Book, group: int, rhesus: str) -> Message:
    archetype = word(book.numbers.bloods[group - 1].archetype)
    return word("blood", group=group, archetype=archetype, rhesus=word(rhesus))


def sign(book: Book, sheet: ZodiacSheet) -> Message:
    main = sheet["sign"]
    level, speciality = sheet["levels"][main], word(book.numbers.signs[main].speciality)
    name = "ophiuchus" if main in circle.OUTSIDE else main
    powers = (word(f"power.{name}"), *[word(f"grown.{name}")] * (level >= GROWN))
    return word("sign", sign=word(main), level=level, powers=powers, speciality=speciality)


def pairs(numbers: Mapping[str, int]) -> tuple[Message, ...]:
    return tuple(word("pair", what=word(name), amount=plain(n)) for name, n in numbers.items())


def scores(numbers: Mapping[str, int]) -> Message:
    return word("line", things=pairs(numbers))


def adds(numbers: Mapping[str, int]) -> tuple[Message, ...]:
    return tuple(
        word("adds.time") if name == "time" else word("pair", what=word(name), amount=signed(n))
        for name, n in numbers.items()
    )


def offers(book: Book, sheet: ZodiacSheet) -> list[Message]:
    """What the next level of everything costs."""
    own = [sheet["sign"], "health", "soul", *birth.CHARACTERISTICS]
    lines = []
    for key, row in (("own", own), ("signs", circle.onward(sheet["sign"], sheet["rhesus"]))):
        priced = (
            word("offer", what=word(x), level=plain(birth.standing(sheet, x) + 1), cost=cost)
            for x in row
            if (cost := birth.cost(book, sheet, x))
        )
        lines.append(word(f"offers.{key}", things=tuple(priced)))
    return lines


def effect(what: Effect) -> tuple[Message, ...]:
    notes = [word("does.strikes")] * what.strikes
    if what.damage:
        notes.append(word("does.damage", formula=what.damage, type=word(f"type.{what.type}")))
    if what.heals:
        notes.append(word("does.heals.others" if what.others else "does.heals", formula=what.heals))
    notes += [word("does.range", cells=what.range)] * (what.range > 1)
    notes += [word(f"does.{what.area}")] * (what.area != "one")
    notes += [word(f"does.{x}") for x in (what.inflicts, what.grants, "drains" * what.drains) if x]
    return (*notes, *adds(what.restores))


def technique(book: Book, id: str) -> Message:
    each = book.techniques[id]
    cost = word("passive") if each.passive else word(f"cost.{each.aspect}", amount=each.cost)
    notes = [word("does.weapon", type=word(f"arm.{each.weapon}"))] if each.weapon else []
    notes += [word("does.answers")] * each.answers
    notes += [*effect(each), *adds(each.passive)]
    return word("technique", name=book.name("techniques", id), cost=cost, notes=tuple(notes))


def gear(book: Book, it: Gear, briefly: bool = False) -> tuple[Message, ...]:
    notes = [] if briefly else [word("gear.level", level=it.level)]
    if it.type:
        notes += [] if briefly else [word(f"arm.{it.type}")]
        notes.append(
            word(
                f"gear.damage.{it.type if it.type in ('spear', 'pistol', 'orb') else 'plain'}",
                formula=it.damage,
                second=it.second,
            )
        )
        notes += [word("gear.range", least=it.range[0], most=it.range[1])] * (it.range[1] > 2)
        notes += [word("gear.hands")] * (it.hands > 1)
    notes += [word(f"slot.{it.slot}")] if it.slot else []
    notes += [*adds(it.adds), *(effect(it.effect) if it.effect else ())]
    notes += [word("gear.bloods", groups=tuple(it.bloods))] * bool(it.bloods)
    if it.technique:
        notes.append(word("gear.teaches", technique=technique(book, it.technique)))
    return tuple(notes)


def eidolon(spirit: Eidolon) -> tuple[Message, ...]:
    attack = effect(Effect(damage=spirit.damage, type=spirit.type, range=spirit.range))
    heals = (word("does.regrows", amount=spirit.heals),) * bool(spirit.heals)
    return (*attack, *heals, *adds(spirit.adds))
