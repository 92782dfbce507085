"""What handling a thing takes for granted: an open lid, a place to go back to, light to see by."""

from collections.abc import Sequence

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import codes, water
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.judge.attempt import Attempt
from sixrealms.language import aims
from sixrealms.language.handling import is_a_figure
from sixrealms.language.moves import Deed, Move, Phrase, Role
from sixrealms.language.words import fold, plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_BY_HAND = ("take", "put", "give", "use", "force", "open", "close", "consume", "equip", "observe")
_TUCKED = ("behind", "under", "beneath", "underneath")
_SWITCHING = frozenset(["turn-on", "turn-off"])


def understood(referents: Referents, deed: Deed) -> Deed:
    finder = referents.finder
    if finder.world.is_(finder.world.here, T.UNLIT):
        deed = _in_the_dark(finder, deed)
    if deed.intent == "put" and "returning" in deed.handling:
        deed = _put_back(referents, deed)
    deed = _looked_round(_put_there(referents, deed))
    deed = water.settled(referents, _as_a_setting(finder, deed))
    if deed.method in ("set", "turn"):  # a setting is no thing
        deed = replace(deed, phrases=tuple(x for x in deed.phrases if not is_a_figure(x)))
    return deed


def in_a_fight(finder: Finder, deed: Deed, earlier: Sequence[Move], later: Sequence[Move]) -> Deed:
    """`Creep closer and throw the net` closes the range first. «Бросаю» then drops nothing."""
    if not foes(finder.world):
        return deed
    before, after = (
        next((x for x in moves if isinstance(x, Deed)), None) for moves in (earlier[::-1], later)
    )
    if (
        after
        and _closes(deed)
        and not deed.phrases
        and (after.intent == "throw" or _may_be_a_throw(after))
    ):
        method = "run" if deed.method == "run" else "approach"
        return replace(deed, intent="go", method=method, particles=(), direction=None)
    if before and _closes(before) and _may_be_a_throw(deed):
        return replace(deed, intent="throw", method="toss")
    return deed


def _closes(deed: Deed) -> bool:
    return deed.intent in ("go", "sneak") and "closing" in deed.handling


def _may_be_a_throw(deed: Deed) -> bool:
    return deed.method == "drop" and "casting" in deed.handling


def _put_there(referents: Referents, deed: Deed) -> Deed:
    """«Беру мешок и кладу туда яблоки»."""
    there = aims.table(referents.finder.lang)["there"]
    placed = deed.all(Role.TO) or deed.all(Role.VIA)
    if deed.intent != "put" or placed or not any(fold(word) in there for word in deed.words):
        return deed
    for thing in (x for x in referents.named_in_line()[:1] if referents.world.is_(x, T.HOLLOW)):
        into = replace(referents.phrase_for(thing, Role.TO), preposition="in")
        return replace(deed, phrases=(*deed.phrases, into), handling=deed.handling | {"inside"})
    return deed


def _looked_round(deed: Deed) -> Deed:
    """`See if there is anything behind the barrel` looks there."""
    if deed.method not in ("look", "rummage") or deed.direction:
        return deed
    placed = [x for x in deed.phrases if x.preposition in _TUCKED and not x.pronoun]
    others = [x for x in deed.all(Role.TARGET) if not x.pronoun and not x.implied]
    return (
        replace(deed, phrases=(replace(placed[0], role=Role.TARGET),))
        if placed and not others
        else deed
    )


def _as_a_setting(finder: Finder, deed: Deed) -> Deed:
    """`Put the radio on loud`."""
    for phrase in deed.all(Role.TARGET) if deed.method == "place" else ():
        for thing in finder.find(phrase, finder.within_reach(), loosely=True):
            if codes.settings_named(finder, deed, thing).get("setting"):
                return replace(deed, intent="use", method="set")
    return deed


def _in_the_dark(finder: Finder, deed: Deed) -> Deed:
    """The answer is the same whether the thing is here or not."""
    unseen = [x for x in deed.all(Role.TARGET) if _is_unseen(finder, x)]
    if unseen and deed.intent == "search":
        return replace(deed, phrases=())
    if unseen and deed.intent in _BY_HAND and not finder.world.is_(finder.world.here, T.GROPED):
        act = rule_on(finder.table, Attempt(deed.intent, deed.method)).act
        if not act or act.stock or not act.lenient:  # the story may have its own answer
            raise Unclear(say("dark.unseen"), aside="settled")
    return deed


def _is_unseen(finder: Finder, phrase: Phrase) -> bool:
    if phrase.pronoun or phrase.counts_only or not phrase.head or finder.is_body_part(phrase.head):
        return False
    fire = T.CAMPFIRE in finder.words.kinds_for(phrase.head)  # which may be about to be made
    return not fire and not finder.find(phrase, finder.within_reach())


def _put_back(referents: Referents, deed: Deed) -> Deed:
    """Where it was taken from, or else where the story began with it."""
    finder, world, phrase = referents.finder, referents.world, deed.first(Role.TARGET)
    places = (x for x in deed.phrases if x.role in (Role.TO, Role.VIA))
    named = (x for each in places for x in finder.find(each, finder.within_reach(), loosely=True))
    if any(x != world.here for x in named):
        return deed
    phrase = phrase or Phrase("", "", pronoun="it", role=Role.TARGET)
    if not (thing := referents.thing(deed, phrase, ())):
        return deed
    pile = ids.origin_of(thing) or thing
    first = finder.table.content.opening.get(pile, (None, None))[1]
    home = referents.memory.homes.get(pile) or (first if first != HERO else None)
    if home and home != world.here and not world.sees(home):
        raise Unclear(say("home.elsewhere", it=Named(thing)), aside="settled")
    goal = (referents.phrase_for(home, Role.TO),) if home and home != world.here else ()
    return replace(deed, phrases=(phrase, *goal), direction=None)


def shut_on(finder: Finder, deed: Deed) -> str | None:
    """A container that has to be opened first."""
    world, reach = finder.world, finder.within_reach()
    shut = [x for x in world.having(frozenset([T.CLOSED]), known=True) if world.is_(x, T.HOLLOW)]
    if (
        not shut
        or deed.intent not in (*_BY_HAND, "throw", "traverse", "sneak")
        or deed.intent in ("open", "close")
    ):
        return None
    for phrase in deed.phrases:
        found = [] if phrase.pronoun else finder.find(phrase, reach, loosely=True)
        if _is_reached_into(deed, phrase) and (boxes := [x for x in found if x in shut]):
            return boxes[0] if len(boxes) == len(found) else None
        wanted = phrase.role in (Role.TARGET, Role.TOOL) and not found and not phrase.pronoun
        if wanted and (box := next((x for x in shut if _has_seen_in(finder, x, phrase)), None)):
            return box
    return None


def _is_reached_into(deed: Deed, phrase: Phrase) -> bool:
    if phrase.role is Role.SOURCE:
        return deed.intent in ("take", "put") and phrase.preposition not in (
            "off",
            "under",
            "behind",
        )
    if phrase.role is Role.TARGET:
        entered = deed.intent in ("traverse", "sneak") and phrase.preposition in ("in", "into")
        return entered or "emptying" in deed.handling
    placed = phrase.role in (Role.TO, Role.VIA) and deed.intent in ("put", "throw")
    return placed and bool(deed.handling & {"inside", "returning"})


def _has_seen_in(finder: Finder, box: str, phrase: Phrase) -> bool:
    """One that was shut in play has been open."""
    world = finder.world
    shut = world.traits(box).get(T.CLOSED)
    inside = [x for x in world.carried(box) if not world.is_(x, T.CONCEALED)]
    return bool(shut and shut.source and finder.find(phrase, inside, loosely=True))


def kinds_by_name(finder: Finder, deed: Deed, thing: str | None) -> tuple[str, ...]:
    """A plain fixture that its author calls a radio can be switched on like one."""
    if not thing or not _SWITCHING & deed.handling:
        return ()
    content, names = finder.table.content, finder.words
    name = content.name(finder.world.things[thing]).get(finder.lang)
    words = plain_words(name.name if name else "")
    kinds = sorted({kind for word in words for kind in names.kinds_for(word)})
    best = max((names.words_naming(kind, words) for kind in kinds), default=0)
    likeliest = [kind for kind in kinds if names.words_naming(kind, words) == best]
    devices = [kind for kind in likeliest if T.SWITCHABLE in content.tags_of(kind)]
    own = finder.world.things[thing].kind in likeliest
    return () if own else tuple(devices)
