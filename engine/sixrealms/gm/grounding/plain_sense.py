"""A deed whose words suggest one act, while the scene shows that a plainer one is meant."""

from collections.abc import Sequence

from sixrealms.gm.grounding import attacks, carrying
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Manner, Move, Role
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import tags as T


def of(referents: Referents, deed: Deed, later: Sequence[Move]) -> Deed:
    for rule in (_blow, _left_behind, _digging, _lifted, _seared, *attacks.RULES):
        deed = rule(referents, deed) or deed
    return deed if later else _shot(referents, deed) or deed


def _blow(referents: Referents, deed: Deed) -> Deed | None:
    """To knock someone out with a thing is not to knock something down with it."""
    target = deed.first(Role.TARGET)
    if deed.method != "stun" or not target or not deed.idea or deed.idea.aim != "fetch":
        return None
    alive = target.pronoun in ("he", "she") or referents.finder.creatures(target, loosely=True)
    return replace(deed, idea=None) if alive else None


def _left_behind(referents: Referents, deed: Deed) -> Deed | None:
    """To leave a ration for someone is not to leave for anywhere."""
    if deed.method != "leave" or not any(x.preposition == "for" for x in deed.all(Role.TARGET)):
        return None
    finder, own = referents.finder, referents.world.at_hand()
    gifts = [x for x in deed.all(Role.MENTION) if not x.preposition and finder.find(x, own, True)]
    phrases = tuple(replace(x, role=Role.TARGET) for x in gifts)
    return replace(deed, intent="put", method="drop", phrases=phrases, idea=None) if gifts else None


def _digging(referents: Referents, deed: Deed) -> Deed | None:
    """Digging that makes nothing is a search, and says what it turns up."""
    finder, idea = referents.finder, deed.idea
    if deed.method != "dig" or not idea or idea.aim not in ("", "probe"):
        return None
    kinds = (x for each in deed.phrases for x in finder.words.kinds_for(each.head))
    if any(T.PIT in finder.table.content.tags_of(x) for x in kinds):
        return None
    spots = (x for x in deed.all(Role.TARGET) if x.pronoun or finder.named_by(x.head))
    return replace(deed, phrases=(*spots, *deed.all(Role.TOOL)), idea=None)


def _lifted(referents: Referents, deed: Deed) -> Deed | None:
    """To pick a friend up, or haul them somewhere, is to carry them."""
    if deed.method not in ("get", "lift"):
        return None
    if not (person := carrying.someone(referents.finder, deed, referents.memory.focus)):
        return None
    plain = all(x.role in (Role.TARGET, Role.TO) for x in deed.phrases)
    if not plain or (deed.idea and "harsh" in deed.idea.sorts):
        return None
    tags = referents.world.tags(person)
    friend = not tags.isdisjoint((T.COMPANION, T.FRIENDLY)) and T.HOSTILE not in tags
    return replace(deed, intent="assist", method="carry") if friend else None


def _seared(referents: Referents, deed: Deed) -> Deed | None:
    """Nobody dresses the wounds of a carcass."""
    finder, target = referents.finder, deed.first(Role.TARGET)
    if deed.intent != "heal" or not target or not finder.is_listed(target.head, "remains"):
        return None
    tools = (x for each in deed.all(Role.TOOL) for x in finder.named_by(each.head))
    fiery = "flame" in deed.cued() or any(finder.world.is_(x, T.TORCH) for x in tools)
    return replace(deed, intent="force", method="burn", idea=None) if fiery else None


def _shot(referents: Referents, deed: Deed) -> Deed | None:
    """In `aim at the flank that he favours and shoot`, the shot is the hero's."""
    if deed.method != "aim" or len(referents.said) < 2:
        return None
    words, (joint, verb) = lexicon(referents.finder.lang), referents.said[-2:]
    senses = (x for lemma in lemmas(verb) for x in words.verbs.get(lemma, ()))
    if fold(joint) not in words.things["joints"] or all(x.method != "shoot" for x in senses):
        return None
    manners = (*deed.manners, Manner("aimed", deed.verb))
    return replace(deed, method="shoot", verb=verb, manners=manners, idea=None)
