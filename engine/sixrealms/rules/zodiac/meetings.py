"""What the hero meets on the way: people's Signs, and the kin and home of the biography."""

from sixrealms.rules.zodiac import creatures, life_display
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, Translated
from sixrealms.world.things import Position, link

_HOME = "birthplace#0"
_ACROSS = (("east", "west"), ("west", "east"))
_UNWELCOMING = (T.HOSTILE, T.GUARD, T.MONSTER)


def _open_the_way_home(ref: Referee) -> None:
    """Only on a hex map, where east and west are spare; a written scene keeps its own exits."""
    board, world, here = ref.board, ref.world, ref.world.here
    spare = [each for each in _ACROSS if each[0] not in world.related(here, T.EXIT)]
    if not spare or not world.value(here, T.HEX):
        return
    there, back = spare[0]
    board.make(_HOME, ref.content.patterns[T.BIRTHPLACE], None, Position.IN)
    board.mark(_HOME, link(T.UNDER, here))
    board.mark(_HOME, link(T.EXIT, back), here)
    board.mark(here, link(T.EXIT, there), _HOME)
    ref.tell(f"home.{there}")


def _is_homely(ref: Referee) -> bool:
    """Whether people live here, in peace and in the ordinary world."""
    world, here, others = ref.world, ref.world.here, ref.world.creatures()
    peopled = any(world.is_(x, T.PERSON) and not world.is_(x, T.COMPANION) for x in others)
    hostile = any(not world.tags(each).isdisjoint(_UNWELCOMING) for each in others)
    alien = any(world.is_(here, x) for x in ref.content.realms if x != T.BEING)
    settled = world.is_(here, T.SETTLED) or (peopled and not ref.content.story.atlas)
    return settled and not hostile and not alien


def meet_people(ref: Referee) -> None:
    """Everyone gets a Sign; and where people live, someone from the biography may be among them."""
    world, here = ref.world, ref.world.here
    for each in (x for x in world.creatures() if not world.is_(x, T.SIGNED)):
        ref.board.mark(each, f"of-{creatures.sign_of(world, each)}")
    life, found = ref.sheet["life"], world.fact("zodiac/ties", [])
    if here in found or (len(found) >= max(len(life["ties"]), bool(life["home"]))):
        return
    if not _is_homely(ref):
        return
    ref.board.emit(Noted("zodiac/ties", [*found, here]))
    if life["home"] and not found:
        ref.board.mark(here, T.NATIVE, source="biography")
        ref.tell("home", name=Translated(life["home"]))
        _open_the_way_home(ref)
    # The story may have such a person of its own.
    cast = {name for each in ref.content.things.values() for name in each.words}
    ties = [tie for tie in life["ties"] if tie["kind"] not in cast and not tie.get("dead")]
    for tie in ties[len(found) : len(found) + 1]:
        who = ref.make(tie["kind"], here)
        key = f"tie.{tie['kind']}" if tie["kind"] in ("rival", "creditor") else "tie.appears"
        ref.tell(key, it=Named(who), who=life_display.tie_name(tie))
