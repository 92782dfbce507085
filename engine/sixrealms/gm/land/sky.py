"""Day, night and weather, as traits of the open ground that the hero stands on."""

from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.world import World


def day(world: World) -> int:
    return world.time // DAY + 1


def is_night(world: World) -> bool:
    return world.time % DAY >= DUSK


def weather_here(table: Table) -> list[str]:
    nature, own = table.content.nature, table.world.traits(table.world.here)
    return sorted(name for name in own if T.WEATHER in nature.closure([name]))


def cover(table: Table) -> None:
    world, here = table.world, table.world.here
    if not world.value(here, T.HEX):
        return
    wanted = {*world.fact("weather", ()), *[T.NIGHT] * is_night(world)}
    for name in sorted({*weather_here(table), T.NIGHT} - wanted):
        table.clear(here, name)
    for name in sorted(wanted - world.traits(here).keys()):
        table.mark(here, name)
