"""What a technique, a potion or a card does, whoever uses it."""

from sixrealms.rules.combat.sides import enemies, friends
from sixrealms.rules.zodiac import blows, damage, wounds
from sixrealms.rules.zodiac.blows import Blow
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.numbers import Effect
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO


def is_spell(what: Effect) -> bool:
    return not what.strikes and (what.type != "physical" or not what.damage)


def mend(ref: Referee, actor: str, target: str, formula: Formula, time: bool = False) -> bool:
    """Healing harms the undead."""
    amount = blows.throw(ref, actor, formula)
    if amount is None:
        return False
    bonuses = ref.bonuses(actor)
    amount += bonuses["healing"] + bonuses["time"] * ref.level * time
    if target != HERO and ref.profile(target).type == "undead":
        blows.mishap(ref, target, amount, "undead.healed")
    else:
        wounds.heal(ref, target, amount)
    return True


def _harm(ref: Referee, actor: str, what: Effect, target: str) -> bool:
    world, dealt = ref.world, None
    if what.strikes:
        own = actor == HERO
        dealt = (
            blows.strike(ref, target, None, False)
            if own
            else blows.attack(ref, actor, target, False)
        )
        if dealt is None:
            return False
    elif blows.gropes(ref, actor):
        return False
    if what.damage and not world.is_(target, T.DOWNED):
        blow = Blow(actor, Formula.read(what.damage), what.type, bare=what.strikes)
        if blows.land(ref, blow, target) is None and not what.strikes:
            return False
    if what.drains and dealt:
        wounds.heal(ref, actor, (dealt + 1) // 2)
    if what.inflicts and not world.is_(target, T.DOWNED):
        if what.inflicts == T.DOMINATED and target != HERO and ref.profile(target).leader:
            ref.tell("resists", it=Named(target))
        else:
            ref.inflict(target, what.inflicts, what.turns)
    return True


def work(ref: Referee, actor: str, what: Effect, target: str, time: bool = False) -> bool:
    """Returns whether it took effect. `time` says that its Aspect is Time."""
    if what.grants:
        ref.inflict(target, what.grants, what.turns)
    for pool, amount in what.restores.items():
        ref.shift(pool, amount)
        ref.tell("line", things=wounds.pools(ref))
    if what.heals:
        return mend(ref, actor, target, Formula.read(what.heals), time)
    if not what.harmful:
        return True
    centre = actor if what.area == "adjacent" else target
    near = [x for x in enemies(ref.world, actor) if x != target and ref.apart(centre, x) <= 1]
    hit = _harm(ref, actor, what, target)
    for other in near if what.area != "one" else ():
        if not ref.world.is_(other, T.DOWNED):
            ref.tell("also", target=Named(other))
            hit |= _harm(ref, actor, what, other)
    return hit


def perform(ref: Referee, actor: str, id: str, target: str) -> bool:
    each, world, name = ref.book.techniques[id], ref.world, ref.book.name("techniques", id)
    ref.board.applies(id)
    key = "uses.self" if target == actor else "uses"
    ref.tell(key, it=Named(actor), name=name, target=Named(target))
    if is_spell(each) and world.is_(actor, T.SILENCED):
        ref.tell("silent")
        ref.count_down(actor, T.SILENCED)
        return False
    if actor == HERO:
        return work(ref, actor, each, target, each.aspect == "time")
    ref.note(used=[*ref.fight.get("used", []), [actor, id]])
    foe = world.is_(actor, T.HOSTILE)
    if foe and ref.grown and ref.apart(HERO, actor) == 1 and ref.favoured("gemini"):
        ref.shine("gemini", it=Named(actor))
        return False
    hit = work(ref, actor, each, target)
    if foe and not world.is_(HERO, T.INERT) and not world.is_(actor, T.DOWNED):
        _turn_back(ref, actor, id)
    return hit


def _turn_back(ref: Referee, foe: str, id: str) -> None:
    """The special powers that answer an enemy's technique."""
    each, (least, most) = ref.book.techniques[id], blows.reach(ref, HERO, ref.weapon())
    if ref.aura("taurus") and least <= ref.apart(HERO, foe) <= most:
        ref.shine("taurus")
        blows.strike(ref, foe)
    elemental = each.damage and each.type not in ("physical", *damage.SPECIAL)
    if elemental and ref.aura("ophiuchus") and ref.profile(foe).sign != "ophiuchus":
        kin = sum(x != HERO and ref.profile(x).sign == "ophiuchus" for x in friends(ref.world))
        if ref.favoured("ophiuchus", 20 - 5 * kin, 40 - 5 * kin):
            ref.shine("ophiuchus", it=Named(foe))
            work(ref, HERO, each, foe)
