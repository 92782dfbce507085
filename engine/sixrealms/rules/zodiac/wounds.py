"""Health and Soul: harm, trance, the edge of death, and mending."""

from sixrealms.rules.combat import specials
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac.damage import Toll
from sixrealms.rules.zodiac.descriptions import plain
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.stats import NEAR_DEATH, Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

DEATH = -6
FRENZIED = (T.RAGING, T.BERSERK, T.PANICKED)
_DEEPER = -3
_HEAVY = 2  # a wound is heavy if it takes one part in so many of full Health
_FAINT = 15  # ticks
_STATES = {"positive": (T.RAGING, T.BERSERK), "negative": (T.PANICKED, T.SHOCKED)}


def health(ref: Referee, creature: str) -> tuple[int, int]:
    """A creature's level is fixed when its Health first matters."""
    world = ref.world
    if not world.is_(creature, T.FULL_HEALTH):
        profile = ref.profile(creature)
        ref.board.mark(creature, T.LEVEL, profile.level)
        ref.board.mark(creature, T.FULL_HEALTH, profile.health)
        ref.board.mark(creature, T.HEALTH, profile.health)
    return world.number(creature, T.HEALTH), world.number(creature, T.FULL_HEALTH)


def pools(stats: Stats) -> tuple[Message, ...]:
    return tuple(
        word("pool", what=word(x), now=plain(stats.world.number(HERO, x)), most=stats.most(x))
        for x in (T.HEALTH, T.SOUL, T.MANA)
    )


def _set(ref: Referee, creature: str, now: int) -> None:
    ref.board.mark(creature, T.HEALTH, now)
    if now * 2 <= ref.world.number(creature, T.FULL_HEALTH):
        ref.board.mark(creature, T.HURT, source="harm")
    else:
        ref.board.clear(creature, T.HURT)


def suffer(
    ref: Referee,
    creature: str,
    toll: Toll,
    notes: tuple[Message, ...],
    by_foe: bool = False,
    lethal: bool = True,
) -> None:
    board, world = ref.board, ref.world
    now, full = health(ref, creature)
    if creature == HERO:
        return _hero_suffers(ref, toll, notes, by_foe)
    toll = replace(toll, health=specials.most_of_a_blow(board, creature, toll.health))
    now = max(now - toll.health, 0)
    _set(ref, creature, now)
    board.clear(creature, T.DISTRACTED)
    fate = T.UNCONSCIOUS if not lethal or world.is_(creature, T.COMPANION) else T.DEAD
    reeling = now * 2 <= full < (now + toll.health) * 2
    state = fate if not now else "reeling" if reeling else "standing" if toll.health else "none"
    ref.tell(f"harm.{state}", it=Named(creature), amount=toll.health, notes=notes)
    if now and toll.health * _HEAVY >= full:
        known = ref.profile(creature).techniques
        names = {x: say("special.technique", name=ref.book.name("techniques", x)) for x in known}
        specials.strip(board, creature, 1, names)
    if not now:
        board.mark(creature, fate, source="harm")
        for name in (*ref.numbers.lasting, T.DAZZLED, T.SILENCED):
            board.clear(creature, name)
        ref.resurvey()
    return None


def _hero_suffers(ref: Referee, toll: Toll, notes: tuple[Message, ...], by_foe: bool) -> None:
    now, soul = ref.world.number(HERO, T.HEALTH), min(toll.soul, ref.soul)
    emptied = by_foe and 0 < soul == ref.soul and ref.fight and not ref.used("trance")
    lost = min(toll.health, max(now - 1, 0)) if ref.fight.get("trance") or emptied else toll.health
    ref.shift(T.SOUL, -soul)
    _set(ref, HERO, now - lost)
    losses = (word("loss.health", amount=lost),) * bool(lost)
    losses += (word("loss.soul", amount=soul),) * bool(soul)
    ref.tell("harm.hero" if losses else "harm.none", "danger", losses=losses, notes=notes)
    if emptied:
        trance = ref.numbers.trance
        ref.use("trance")
        ref.note(trance=trance["turns"], visions=trance["techniques"])
        ref.board.applies("trance")
        ref.tell("trance", "notice", **trance)
        ref.credit("trances")
    brink(ref)


def pay(ref: Referee, amount: int) -> None:
    _set(ref, HERO, ref.world.number(HERO, T.HEALTH) - amount)


def brink(ref: Referee) -> None:
    """What the hero's Health now makes of them."""
    world, now = ref.world, ref.world.number(HERO, T.HEALTH)
    if now <= 0 and not foes(world) and not ref.fight:
        return faint(ref, hurt_in_fight=False)
    state = _STATES[ref.sheet["rhesus"]][now <= _DEEPER] if DEATH < now <= 0 else None
    for name in NEAR_DEATH:
        if name != state:
            ref.board.clear(HERO, name)
    if state and not world.is_(HERO, state):
        ref.board.applies("near-death")
        ref.inflict(HERO, state)
    if now > DEATH:
        ref.board.clear(HERO, T.DYING)
    elif not world.is_(HERO, T.DYING):
        ref.board.mark(HERO, T.DYING, source="harm")
        ref.tell("falls", "danger")
    return None


def faint(ref: Referee, hurt_in_fight: bool) -> None:
    """Played strictly, a hero who faints after a fight needs someone there to heal them."""
    world, board = ref.world, ref.board
    awake = (x for x in world.creatures() if not world.is_(x, T.UNAWARE))
    nurse = next((x for x in awake if world.is_(x, T.FRIENDLY) and world.is_(x, T.PERSON)), None)
    if hurt_in_fight and world.fact("strict") and not nurse:
        ref.tell("faints.alone", "danger")
        return board.mark(HERO, T.DEAD, source="harm")
    ref.tell("faints.tended" if nurse else "faints", "danger", it=Named(nurse or HERO))
    board.owed_ticks += _FAINT
    _set(ref, HERO, 1)
    return brink(ref)


def heal(ref: Referee, creature: str, amount: int, quietly: bool = False) -> None:
    now, full = health(ref, creature)
    healed = max(min(full, now + amount), now)
    _set(ref, creature, healed)
    for name in (T.BLEEDING, T.POISONED):
        ref.board.lift(creature, name)
    if not quietly:
        ref.tell("healed", it=Named(creature), amount=healed - now, now=plain(healed), full=full)
    if creature == HERO and now <= 0:
        brink(ref)
    elif now <= 0 < healed:
        ref.board.clear(creature, T.UNCONSCIOUS)


def revive(ref: Referee, creature: str) -> None:
    now, full = health(ref, creature)
    for name in (
        T.BEATEN,
        T.DYING,
        T.UNCONSCIOUS,
        T.PRONE,
        T.HELD,
        *NEAR_DEATH,
        *ref.numbers.lasting,
    ):
        ref.board.clear(creature, name)
    _set(ref, creature, max(now, full // 2 + 1))
    if creature == HERO:
        ref.shift(T.SOUL, max(ref.most(T.SOUL) // 2 - ref.soul, 0))
