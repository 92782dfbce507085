"""Gifts from the biography, each within the limit that was agreed for it."""

from sixrealms.judge.attempt import Attempt
from sixrealms.language.glossary import Jargon
from sixrealms.language.lives import knacks
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac.referee import Referee, barred
from sixrealms.rules.zodiac.sheet import Gift
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.things import HERO


def _own(stats: Stats) -> list[Gift]:
    return stats.sheet["life"].get("powers", [])


def jargon(stats: Stats, lang: str) -> Jargon | None:
    able = tuple(x["power"] for x in _own(stats) if "rolls" in knacks.entry(x["power"]))
    described = tuple(x["words"] for x in _own(stats) if not x["power"])
    return knacks.jargon(lang, able, described) if able or described else None


def used_in(stats: Stats, attempt: Attempt) -> Gift | None:
    def is_used(power: str) -> bool:
        if power in stats.content.domains:
            return attempt.method == "spell"
        marks = (power,) if power else (knacks.OWN_GIFT, knacks.BY_GIFT)
        return any(each in attempt.manners for each in marks)

    return next((x for x in _own(stats) if is_used(x["power"])), None)


def _is_dark(stats: Stats) -> bool:
    world = stats.world
    return world.time % DAY >= DUSK or world.is_(world.here, T.DARK)


def _spent(gift: Gift) -> str:
    return f"gift/{gift['power'] or gift['words']}"


def check_limit(stats: Stats, attempt: Attempt) -> None:
    """Raises Barred."""
    if not (gift := used_in(stats, attempt)):
        return
    target = attempt.roles.get("target", HERO)
    broken = {
        "daily": stats.used(_spent(gift)) >= stats.level,
        "cost": stats.soul < stats.numbers.signature.soul,
        "tiring": stats.world.is_(HERO, T.TIRED),
        "slow": bool(foes(stats.world)),
        "night": not _is_dark(stats),
        "day": _is_dark(stats),
        "touch": bool(foes(stats.world)) and stats.apart(HERO, target) > 1,
    }
    if broken.get(gift["limit"]):
        limit = word(f"limit.{gift['limit']}", soul=stats.numbers.signature.soul)
        raise barred("gift", limit=limit)


def pay(ref: Referee, attempt: Attempt) -> None:
    """Whether or not it then works."""
    gift, terms = used_in(ref, attempt), ref.numbers.signature
    match gift and gift["limit"]:
        case "daily" if gift:
            ref.use(_spent(gift))
        case "cost":
            ref.shift(T.SOUL, -terms.soul)
            ref.tell("gift.paid", "dice", soul=terms.soul)
        case "tiring":
            ref.board.mark(HERO, T.TIRED, source="gift")
            ref.tell("gift.tires", "dice")
        case "slow":
            ref.board.owed_ticks += terms.ticks
