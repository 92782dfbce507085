"""Everyone but the hero, in the Zodiac's numbers. They follow from the five rolls and the rank."""

from collections.abc import Sequence
from typing import TypeVar

from sixrealms.rules.combat import specials
from sixrealms.rules.dice import Dice
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.circle import CIRCLE
from sixrealms.rules.zodiac.damage import DEFENCES, Formula
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.world import World

Option = TypeVar("Option")

SIGNS = (*CIRCLE, "ophiuchus")
ROLLS = (T.STRENGTH, T.AGILITY, T.WISDOM, T.CHARISMA, T.LUCK)
_SHOT, _SPIT = 6, 4  # cells


@dataclass(frozen=True, slots=True)
class Profile:
    rank: str
    level: int
    type: str
    sign: str
    health: int
    speed: int
    attack: Formula
    range: int
    defences: dict[str, int]
    techniques: tuple[str, ...]
    experience: int
    units: int
    summonable: bool

    @property
    def leader(self) -> bool:
        return self.rank == T.BOSS


def _pick(world: World, key: str, options: Sequence[Option]) -> Option:
    """The same whenever it is asked, so that a preview needs no dice."""
    dice = Dice(world.fact("zodiac/seed", 0))
    dice.all_show = world.fact("zodiac/all-dice")
    return options[dice.shown(key, 0, len(options)) - 1]


def _roll(world: World, id: str, name: str) -> int:
    """2d6. People and animals have none stated."""
    thrown = (_pick(world, f"{id}/{name}/{die}", range(1, 7)) for die in range(2))
    return min(max(world.number(id, name) or sum(thrown), 2), 12)


def sign_of(world: World, id: str) -> str:
    return next((x for x in SIGNS if world.is_(id, f"of-{x}")), None) or _pick(world, id, SIGNS)


def score(book: Book, world: World, id: str, characteristic: str) -> int:
    blood = _pick(world, f"{id}/blood", book.numbers.bloods)
    element = book.numbers.signs[sign_of(world, id)].element
    favoured = book.numbers.elements.get(element) == characteristic
    return blood.scores.get(characteristic, 0) + favoured


def _several(world: World, key: str, options: list[str], count: int) -> list[str]:
    chosen = list[str]()
    while len(chosen) < count and (left := [x for x in options if x not in chosen]):
        chosen.append(_pick(world, f"{key}/{len(chosen)}", left))
    return chosen


def profile(book: Book, world: World, id: str, heros_level: int) -> Profile:
    numbers, tags, kind = book.numbers, world.tags(id), world.things[id].kind
    rank = next((x for x in numbers.ranks if x in tags), T.COMMON)
    row, strength = numbers.ranks[rank], _roll(world, id, T.STRENGTH) - 2
    level = world.number(id, T.LEVEL) or row.level + (heros_level - 1) // 2
    type = next((x for x, marks in numbers.types.items() if not tags.isdisjoint(marks)), "spirit")
    least, most = row.health
    health = least + round(strength * (most - least) / 10) + numbers.health_per_level * (level - 1)
    attack = Formula.read(row.attacks[strength * len(row.attacks) // 11])
    wisdom = _roll(world, id, T.WISDOM)
    known = [x for x, each in book.techniques.items() if type in each.of and each.level <= level]
    guards = _several(world, f"{kind}/defences", list(DEFENCES), row.defences)
    armed = any(world.is_(each, T.RANGED) for each in world.carried(id))
    own = book.content.own(id)
    return Profile(
        rank=rank,
        level=level,
        type=type,
        sign=sign_of(world, id),
        health=health,
        speed=0 if T.ROOTED in tags else 1 + (_roll(world, id, T.AGILITY) - 1) // 3,
        attack=replace(attack, constant=attack.constant + level - 1 + level // 4),
        range=_SHOT if armed else _SPIT if specials.can(world, id, T.SPITTING) else 1,
        defences=dict.fromkeys(guards, 1 + (level - 1) // 3),
        techniques=tuple(_several(world, kind, known, (wisdom > 4) + (wisdom > 8) + (level > 2))),
        experience=level * min(max(health // level + 1, 4), 10),
        units=level * (1 + (rank != T.MINION)),
        summonable=rank != T.BOSS and type != "person" and not (own and own.name),
    )
