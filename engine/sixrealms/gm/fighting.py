"""Blows, harm and mending."""

from sixrealms.gm import challenges, describing
from sixrealms.gm.table import Table
from sixrealms.gm.verdict import Rolled
from sixrealms.world.message import Named
from sixrealms.world.things import HERO


def _health(table: Table, creature: str) -> tuple[int, int]:
    """Rolled only when it first matters."""
    world = table.world
    if not world.is_(creature, "full-health"):
        full = table.rules.full_health(world, creature, table.dice)
        table.mark(creature, "full-health", full)
        table.mark(creature, "health", full)
    return world.number(creature, "health"), world.number(creature, "full-health")


def harm(table: Table, creature: str, amount: int, lethal: bool = True) -> None:
    health, full = _health(table, creature)
    health = max(health - amount, 0)
    table.mark(creature, "health", health)
    if creature == HERO:
        table.say("harm.hero", "danger", amount=amount, health=describing.condition(table))
        fate = "beaten"
    else:
        fate = "dead" if lethal else "unconscious"
        state = fate if not health else "reeling" if health * 2 <= full else "standing"
        table.say(f"harm.{state}", it=Named(creature), amount=amount)
    if health * 2 <= full:
        table.mark(creature, "hurt", source="harm")
    if not health:
        table.mark(creature, fate, source="harm")


def heal(table: Table, creature: str, amount: int) -> None:
    health, full = _health(table, creature)
    healed = min(full, health + amount)
    table.mark(creature, "health", healed)
    if healed * 2 > full:
        table.clear(creature, "hurt")
    if creature == HERO:
        table.say("heal.hero", "notice", health=describing.condition(table))


def revive(table: Table, creature: str) -> None:
    health, full = _health(table, creature)
    for name in ("beaten", "unconscious"):
        table.clear(creature, name)
    heal(table, creature, max(full // 2 + 1 - health, 0))


def strike(table: Table, foe: str) -> None:
    world, rules = table.world, table.rules
    if world.is_(HERO, "beaten") or foe == HERO:
        return
    check = rules.blow(world, foe)
    roll = check.resolve(table.dice.roll(f"blow/{foe}", check.count, check.sides))
    table.emit(Rolled(check, roll, foe))
    table.say("blow.hit" if roll.success else "blow.miss", it=Named(foe))
    if roll.success:
        harm(table, HERO, rules.damage(world, foe, None, roll.raises, table.dice))


def overcome(table: Table, foe: str) -> None:
    """A foe pays once, however it was got past."""
    if not table.world.is_(foe, "overcome"):
        table.mark(foe, "overcome")
        challenges.reward(
            table, table.rules.reward(str(table.world.value(foe, "rank") or "common"))
        )
