"""What a fight pays: experience, Spheres and Aspect Units, and the techniques that those teach."""

from collections import Counter
from collections.abc import Mapping

from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Message, Named
from sixrealms.world.things import HERO

_BEATEN = (T.DEAD, T.DOWNED, T.YIELDED, T.ROUTED, T.WILLING, T.CALM)


def spheres_named(spheres: Mapping[str, int]) -> tuple[Message, ...]:
    return tuple(word("spheres.of", count=n, sign=word(sign)) for sign, n in spheres.items() if n)


def add_spheres(ref: Referee, spheres: Mapping[str, int]) -> None:
    total = Counter[str](ref.sheet["spheres"])
    total.update(spheres)
    ref.keep(ref.draft() | {"spheres": {sign: n for sign, n in total.items() if n}})


def share_out(ref: Referee, met: list[str]) -> None:
    world, experience, units, spheres = ref.world, 0, 0, Counter[str]()
    beaten = [x for x in met if not world.tags(x).isdisjoint(_BEATEN) and not world.is_(x, T.PAID)]
    for foe in beaten:
        profile, leo, virgo = (
            ref.profile(foe),
            *(ref.favoured(x, grown=40) for x in ("leo", "virgo")),
        )
        ref.board.mark(foe, T.PAID)
        if leo or virgo:
            ref.shine(ref.sign, it=Named(foe))
        times = 1 + ref.roll("leader", 2) if profile.leader else 1
        experience += profile.experience * (1 + leo)
        units += profile.units * (1 + virgo)
        spheres[profile.sign] += profile.level * times * (1 + (leo or virgo))
    if not beaten or not ref.content.grows:
        return
    ref.board.add(HERO, T.EXPERIENCE, experience)
    add_spheres(ref, spheres)
    ref.tell("spoils", "notice", experience=experience, units=units, spheres=spheres_named(spheres))
    owed = world.fact("zodiac/owed", 0)
    if paid := min(owed, units):
        ref.board.emit(Noted("zodiac/owed", owed - paid or None))
        ref.tell("units.repaid", "notice", amount=paid)
    for thing in filter(None, (ref.weapon(), studied(ref))):
        pour(ref, thing, units - paid)
    for foe in beaten:
        ref.credit("foes")
        if ref.profile(foe).leader:
            ref.credit("leaders")


def lesson(stats: Stats, thing: str) -> str | None:
    """Its technique, if that is still to be learned."""
    gear = stats.gear(thing)
    fresh = gear and gear.technique and gear.technique not in stats.sheet["known"]
    return gear.technique if gear and fresh else None


def studied(stats: Stats) -> str | None:
    """The gear that gets as many Units again: the chosen piece, or the first that teaches."""
    teaching = [each for each in stats.worn() if lesson(stats, each)]
    return stats.sheet["study"] if stats.sheet["study"] in teaching else next(iter(teaching), None)


def pour(ref: Referee, thing: str, units: int, spilling: bool = True) -> None:
    spare = units
    if units and (id := lesson(ref, thing)):
        spare = ref.board.add(thing, T.UNITS, units) - ref.book.techniques[id].units
        if spare >= 0:
            learn(ref, id)
    others = [x for x in ref.world.carried() if x != thing and lesson(ref, x)]
    if spare > 0 and spilling and others and ref.favoured("scorpio", 50):
        ref.shine("scorpio", amount=spare, it=Named(others[0]))
        pour(ref, others[0], spare, spilling=False)


def fits_slots(stats: Stats, slots: list[str]) -> bool:
    passives = sum(bool(stats.book.techniques[id].passive) for id in slots)
    return len(slots) - min(passives, stats.passive_slots) <= stats.slots


def learn(ref: Referee, id: str) -> None:
    """A new technique can fill a free slot at once."""
    sheet, each = ref.draft(), ref.book.techniques[id]
    sheet["known"].append(id)
    needs_slot = bool(each.passive) or each.aspect != sheet["aspect"]
    slotted = needs_slot and fits_slots(ref, [*sheet["slots"], id])
    sheet["slots"] += [id] * slotted
    ref.keep(sheet)
    key = "learned.slotted" if slotted else "learned.unslotted" if needs_slot else "learned"
    ref.tell(key, "notice", name=ref.book.name("techniques", id))
    ref.credit("learned")
