"""Midnight, sleepless nights, and what a biography brings into the world as the hero goes."""

from sixrealms.rules.field import foes, friends
from sixrealms.rules.zodiac import biography, creatures, wounds
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, Translated
from sixrealms.world.things import HERO, Position, link

_MIDNIGHT = 11_700  # ticks from dawn
_HOME = "birthplace#0"
_ACROSS = (("east", "west"), ("west", "east"))
_UNWELCOMING = ("hostile", "guard", "monster")


def midnight(ref: Referee) -> None:
    """Health and Soul refill, uses come back, and the changes that were asked for are made."""
    board, world, sheet = ref.board, ref.world, ref.draft()
    if changes := sheet["tomorrow"]:
        ref.keep(sheet | changes | {"tomorrow": {}})
        ref.tell("midnight.changes", "notice")
    board.emit(Noted("zodiac/used", None))
    ref.refresh()
    for each in friends(world):
        board.clear(each, "halts")
        board.clear(each, "treated")
        if 0 < world.number(each, "health") < world.number(each, "full-health"):
            wounds.heal(ref, each, world.number(each, "full-health"), quietly=True)
    for pool in ("soul", "mana"):
        board.mark(HERO, pool, ref.most(pool))


def sleep(ref: Referee) -> None:
    """It answers for the night that it runs into."""
    ref.board.clear(HERO, "sleepless")
    ref.board.emit(Noted("zodiac/slept", ref.world.time // DAY + 1))


def _crossed(ref: Referee, name: str, count: int) -> bool:
    if fresh := count > ref.world.fact(f"zodiac/{name}", 0):
        ref.board.emit(Noted(f"zodiac/{name}", count))
    return bool(fresh)


def keep_time(ref: Referee) -> None:
    world, time = ref.world, ref.world.time
    if not foes(world) and _crossed(ref, "midnights", (time + DAY - _MIDNIGHT) // DAY):
        drained = ref.soul < ref.most("soul") or world.number(HERO, "health") < ref.most("health")
        midnight(ref)
        if drained:
            ref.tell("midnight", "notice")
    if _crossed(ref, "dawns", time // DAY) and world.fact("zodiac/slept", 0) < time // DAY:
        nights = ref.board.add(HERO, "sleepless", 1)
        ref.tell("sleepless", "danger", scores=2 * nights, signs=nights)
    night = time % DAY >= DUSK and not foes(world)
    if world.is_(HERO, "night-shaped") and night != world.is_(HERO, "mushroomed"):
        (ref.inflict if night else ref.board.lift)(HERO, "mushroomed")


def _open_the_way_home(ref: Referee) -> None:
    """Only on a hex map, where east and west are spare; a written scene keeps its own exits."""
    board, world, here = ref.board, ref.world, ref.world.here
    spare = [each for each in _ACROSS if each[0] not in world.related(here, "exit")]
    if not spare or not world.value(here, "hex"):
        return
    there, back = spare[0]
    board.make(_HOME, ref.content.patterns["birthplace"], None, Position.IN)
    board.mark(_HOME, link("under", here))
    board.mark(_HOME, link("exit", back), here)
    board.mark(here, link("exit", there), _HOME)
    ref.tell(f"home.{there}")


def meet_people(ref: Referee) -> None:
    """Everyone gets a Sign; and where people live, someone from the biography may be among them."""
    world, here = ref.world, ref.world.here
    others = world.creatures()
    for each in (x for x in others if not world.is_(x, "signed")):
        ref.board.mark(each, f"of-{creatures.sign_of(world, each)}")
    life, found = ref.sheet["life"], world.fact("zodiac/ties", [])
    if here in found or (len(found) >= max(len(life["ties"]), bool(life["home"]))):
        return
    peopled = any(world.is_(x, "person") and not world.is_(x, "companion") for x in others)
    hostile = any(not world.tags(each).isdisjoint(_UNWELCOMING) for each in others)
    alien = any(world.is_(here, x) for x in ref.content.realms if x != "being")
    if (
        hostile
        or alien
        or not (world.is_(here, "settled") or (peopled and not ref.content.story.atlas))
    ):
        return
    ref.board.emit(Noted("zodiac/ties", [*found, here]))
    if life["home"] and not found:
        ref.board.mark(here, "native", source="biography")
        ref.tell("home", name=Translated(life["home"]))
        _open_the_way_home(ref)
    cast = {name for each in ref.content.things.values() for name in each.words}
    ties = [tie for tie in life["ties"] if tie["kind"] not in cast]  # the story may have its own
    for tie in ties[len(found) : len(found) + 1]:
        who = ref.make(tie["kind"], here)
        key = "tie.rival" if tie["kind"] == "rival" else "tie.appears"
        ref.tell(key, it=Named(who), who=biography.tie_name(tie))
