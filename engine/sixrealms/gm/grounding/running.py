"""What a clause leaves unsaid, taken from the rest of its line: whose neck, whose wound."""

from collections.abc import Sequence

from sixrealms.gm.grounding import homeward, levering, whereabouts
from sixrealms.gm.grounding.intents import AT_FOES, MOVING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.language.forms import among
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Phrase, Role, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO


def completed(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed:
    rules = (_ones_own, _touched, _patient, _fed, _mount, _home, _escort, _errand, _just_taken)
    for rule in (*rules, _for_whom, _struck, levering.heave):
        deed = rule(referents, deed, earlier) or deed
    return deed


def _deeds(moves: Sequence[Move]) -> list[Deed]:
    return [x.saying if isinstance(x, Speech) else x for x in moves if isinstance(x, Deed | Speech)]


def _creatures(referents: Referents, phrases: Sequence[Phrase]) -> list[str]:
    nouns = (x for each in phrases for x in (each, *each.owners) if x.head and not x.pronoun)
    return [x for each in nouns for x in referents.finder.creatures(each, loosely=True)]


def _company(referents: Referents, earlier: Sequence[Move]) -> list[str]:
    """Whom the line has named so far, the latest first."""
    return [x for deed in reversed(_deeds(earlier)) for x in _creatures(referents, deed.phrases)]


def _aimed(referents: Referents, deed: Deed, thing: str, *dropped: Phrase) -> Deed:
    """An idea is dropped, since it goes by the words alone."""
    rest = (x for x in deed.phrases if x.role is not Role.TARGET and x not in dropped)
    return replace(deed, phrases=(referents.phrase_for(thing), *rest), idea=None)


def _ones_own(referents: Referents, deed: Deed, _: Sequence[Move]) -> Deed | None:
    """`A rope? I take out mine`."""
    finder, world, target = referents.finder, referents.world, deed.first(Role.TARGET)
    if not target or not among(target, frozenset(lexicon(finder.lang).things["ones_own"])):
        return None
    if finder.is_listed(target.text.split()[0], "determiners"):  # `the mine` is a pit
        return None
    kinds = [world.things[x].kind for x in (*referents.named_in_line(), *referents.memory.focus)]
    own = (x for kind in kinds for x in world.at_hand() if world.things[x].kind == kind)
    said = (x for word in referents.said for x in finder.named_by(word) if x in world.at_hand())
    thing = next(said, None) or next(own, None)
    return _aimed(referents, deed, thing) if thing else None


def _touched(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """«Подхожу к лошади и глажу по шее»."""
    finder, target = referents.finder, deed.first(Role.TARGET)
    clap = deed.intent == "gesture" and target and target.preposition and deed.method != "pet"
    if not (deed.method == "pet" or clap) or _creatures(referents, deed.phrases):
        return None
    if target and deed.method == "pet" and target.pronoun in ("he", "she"):
        return _embraced(referents, deed, earlier)
    if target and not _may_be_anothers_body(referents, deed, target):
        return None
    # With nobody named, a bare `rub the neck` may be one's own; «по шее» is another's.
    lately = referents.memory.focus[:1] if not clap and (not target or target.preposition) else []
    others = (*_company(referents, earlier), *lately)
    someone = next((x for x in others if x in referents.world.creatures()), None)
    owned = target and finder.owner_of_part(target) in ("he", "she")
    if not someone or owned:
        return None
    return _aimed(referents, replace(deed, method="pet"), someone)


def _embraced(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """«Забираю у матери тарелку и обнимаю её» is no caress for the plate."""
    pronoun = deed.all(Role.TARGET)[0].pronoun or ""
    company = _company(referents, earlier)
    someone = referents.finder.antecedent(pronoun, company, True) if company else None
    return _aimed(referents, deed, someone) if someone and someone in company else None


def _may_be_anothers_body(referents: Referents, deed: Deed, target: Phrase) -> bool:
    if target.pronoun or not referents.finder.is_body_part(target.head):
        return False
    return target.possessive != "my" and not any(
        among(Phrase(x, x), _own_words(referents)) for x in deed.words
    )


def _own_words(referents: Referents) -> frozenset[str]:
    return frozenset(lexicon(referents.finder.lang).things["ones_own"])


def _patient(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """To treat `the bite on Sedge` is to treat Sedge, and so is to bind it afterwards."""
    target, finder = deed.first(Role.TARGET), referents.finder
    if deed.intent != "heal" or (target and (target.pronoun or finder.creatures(target, True))):
        return None
    own = any(among(Phrase(x, x), _own_words(referents)) for x in deed.words)
    if target and finder.owner_of_part(target, ailing=True):
        return None
    if target and (own or target.possessive == "my"):
        return _own_wound(referents, deed, target)
    named = _creatures(referents, [x for x in deed.phrases if x.role is not Role.TOOL])
    hurt = (x for x in _company(referents, earlier) if not referents.world.is_(x, T.HOSTILE))
    if not (patient := next(iter(named), None) or next(hurt, None)):
        return _own_wound(referents, deed, target) if target else None
    beside = (x for x in deed.phrases if _creatures(referents, [x]) == [patient])
    return _aimed(referents, deed, patient, *beside)


def _own_wound(referents: Referents, deed: Deed, wound: Phrase) -> Deed | None:
    """A wound is no thing, and mustn't be missed as one."""
    finder, head = referents.finder, wound.head
    if head.istitle() or finder.names_something(head) or finder.is_listed(head, "remains"):
        return None
    aside = replace(wound, role=Role.MENTION, in_speech=True)
    return replace(deed, phrases=tuple(aside if x is wound else x for x in deed.phrases))


def is_more_treatment(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> bool:
    """`Wash the bite and suck the poison out` is one treatment."""
    before = _deeds(earlier[-1:])
    if deed.intent != "heal" or not before or before[0].intent != "heal":
        return False
    anew = any(x.possessive == "my" or x.pronoun in ("me", "self") for x in deed.phrases)
    anew |= any(among(Phrase(x, x), _own_words(referents)) for x in deed.words)
    anew |= any(referents.finder.named_by(x.head) for x in deed.all(Role.TOOL))
    patients = _creatures(referents, before[0].phrases)
    return not anew and all(x in patients for x in _creatures(referents, deed.phrases))


def _fed(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """A beast that is treated to something is fed, and nobody is stood a drink."""
    target, world = deed.first(Role.TARGET), referents.world
    if deed.intent != "give" or not (food := deed.first(Role.TOOL)) or deed.first(Role.TO):
        return None
    named = _creatures(referents, [target]) if target else []
    if not target or target.pronoun in ("he", "she", "it"):
        named = _company(referents, earlier)
    if not named or world.is_(named[0], T.PERSON):
        return None
    gift = replace(food, role=Role.TARGET, preposition="")
    phrases = (gift, referents.phrase_for(named[0], Role.TO))
    return replace(deed, method="feed", phrases=phrases, idea=None, gist=type(deed.gist)())


def _for_whom(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """After `Bran, here it is`, a gift is for Bran, and not for whoever else is by."""
    if deed.intent != "give" or len(deed.phrases) != 1 or not deed.first(Role.TARGET):
        return None
    if not (speech := next((x for x in reversed(earlier) if isinstance(x, Speech)), None)):
        return None
    name = speech.called or Phrase(referents.said[0], referents.said[0])
    known = whereabouts.of(referents.finder, referents.memory, name)
    if known and referents.world.is_(known.thing, T.PERSON):
        raise Unclear(known.told, aside="settled")
    whom = replace(name, role=Role.TO, preposition="to")
    return replace(deed, phrases=(*deed.phrases, whom)) if _creatures(referents, [name]) else None


def _struck(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """In `duck under the troll and stab at the belly`, the belly is the troll's."""
    before, parts = _deeds(earlier[-1:]), deed.all(Role.TARGET)
    if deed.intent != "attack" or not before or before[0].intent not in MOVING:
        return None
    bodily = all(referents.finder.is_body_part(x.head) and not x.owners for x in parts)
    met = (x for x in _company(referents, before) if not referents.world.is_(x, T.COMPANION))
    if not bodily or not (foe := next(met, None)):
        return None
    aimed = _aimed(referents, deed, foe)
    return replace(aimed, phrases=(*aimed.phrases, *(replace(x, role=Role.VIA) for x in parts)))


def _mount(referents: Referents, deed: Deed, _: Sequence[Move]) -> Deed | None:
    """The saddle is on whichever horse is the hero's."""
    world = referents.world
    if "into-the-saddle" not in deed.cued() or world.is_(HERO, T.MOUNTED):
        return None
    horses = [x for x in world.creatures() if world.is_(x, T.HORSE)]
    horses.sort(key=lambda x: not world.is_(x, T.COMPANION))
    riding = Deed("go", "ride", deed.verb, manners=deed.manners, words=deed.words)
    return _aimed(referents, riding, horses[0]) if horses else None


def _home(referents: Referents, deed: Deed, _: Sequence[Move]) -> Deed | None:
    """With no place to call so, `go home` only goes back."""
    finder, goal, named = referents.finder, deed.first(Role.TARGET), deed.first(Role.TO)
    homes = frozenset(lexicon(finder.lang).things["homes"])
    if deed.intent == "go" and goal and named and among(goal, homes):  # `home to Withy`
        rest = (x for x in deed.phrases if x is not goal and x is not named)
        return replace(deed, phrases=(replace(named, role=Role.TARGET), *rest))
    aimed = goal or deed.direction not in (None, "back")
    if deed.intent != "go" or "homeward" not in deed.cued() or aimed:
        return None
    home = homeward.home(finder)
    return _aimed(referents, replace(deed, method="walk", direction=None), home) if home else None


def _escort(referents: Referents, deed: Deed, _: Sequence[Move]) -> Deed | None:
    """To lead a companion somewhere is to go there."""
    led, goal = deed.first(Role.TARGET), deed.first(Role.TO)
    if deed.method != "walk" or not (led and goal) or led.preposition:
        return None
    if not any(referents.world.is_(x, T.COMPANION) for x in _creatures(referents, [led])):
        return None
    return replace(deed, phrases=(replace(goal, role=Role.TARGET),), idea=None)


def _errand(referents: Referents, deed: Deed, _: Sequence[Move]) -> Deed | None:
    """`Run back to tell the smith` goes to where he is."""
    aimed = any(not x.implied for x in deed.all(Role.TARGET))
    aimed = aimed or deed.direction not in (None, "back")
    if deed.intent != "go" or aimed or not deed.aim:
        return None
    known = (
        whereabouts.of(referents.finder, referents.memory, x) for x in deed.aim.all(Role.TARGET)
    )
    place = next((x.place for x in known if x and x.place), None)
    going = replace(deed, method="walk", direction=None, phrases=(), particles=())
    return _aimed(referents, going, place) if place else None


def in_hand(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> str | None:
    """What the line has just taken, if this deed is done to a thing and names none."""
    before, targets = _deeds(earlier[-1:]), deed.all(Role.TARGET)
    if deed.method not in ("light", "cover") or not before or before[0].intent != "take":
        return None
    if not targets or not all(x.preposition in ("from", "in", "into") for x in targets):
        return None
    own = referents.world.at_hand()
    taken = (
        x for each in before[0].all(Role.TARGET) for x in referents.finder.find(each, own, True)
    )
    return next(taken, None)


def _just_taken(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> Deed | None:
    """«Беру фонарь и зажигаю от жаровни»: the brazier is only the means."""
    if not (thing := in_hand(referents, deed, earlier)):
        return None
    means = tuple(replace(x, role=Role.TOOL, preposition="with") for x in deed.all(Role.TARGET))
    return replace(deed, phrases=(referents.phrase_for(thing), *means), idea=None)


def packed(referents: Referents, deed: Deed, earlier: Sequence[Move]) -> str | None:
    """What is wrapped up for the road, which is no wrapping."""
    roads = frozenset(lexicon(referents.finder.lang).things["journeys"])
    for_later = any(among(x, roads) for x in deed.all(Role.TARGET))
    return in_hand(referents, deed, earlier) if for_later else None


def warns_off(speech: Speech, later: Sequence[Move]) -> bool:
    """`Get away from her!` is for whoever is about to be attacked."""
    demands = speech.demands if speech.bare and not speech.called else ()
    away = (x.intent in MOVING and x.phrases and x.phrases[0].pronoun for x in demands)
    return bool(demands) and all(away) and any(x.intent in AT_FOES for x in _deeds(later))
