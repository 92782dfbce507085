"""The player's guesses, weighed against what the hero has found."""

from collections.abc import Callable

from sixrealms.content.story import Truth
from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import truths
from sixrealms.gm.memory import Memory
from sixrealms.gm.story import dilemmas, notebook
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners
from sixrealms.language import gists, keywords, musings
from sixrealms.language.moves import Declaration, Speech
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Named

_SHORTEST = 3  # words of a claim that nothing marks as a guess
_NEAR = 2  # words
_Verdict = Callable[[], None]


def heard(table: Table, memory: Memory, typed: Declaration) -> _Verdict | None:
    """How to answer the line, if it is a theory. Looking changes nothing."""
    story, world = table.content.story, table.world
    if not (story.truths or "theory" in story.tables) or foes(world):
        return None
    finder, words = Finder(table, typed.lang), musings.claimed(typed)
    if musings.says(typed, "accusing") and any(map(finder.named_by, words[1:])):
        return None  # to someone's face, it is an act
    marked = musings.guesses(typed)
    if _is_a_deed(typed, marked) or (not marked and challenges.active(table)):
        return None
    if faced := _to_a_face(finder, memory, typed, words):
        return faced
    if not marked and (len(words) < _SHORTEST or musings.inquires(typed)):
        return None
    return _against_the_truth(finder, memory, typed, words, marked)


def _against_the_truth(
    finder: Finder, memory: Memory, typed: Declaration, words: tuple[str, ...], marked: bool
) -> _Verdict | None:
    """`marked` is whether the line is worded as a guess."""
    table = finder.table
    site = truths.around(table)
    truth = truths.of(table, site)
    if site and truth and _is_right(finder, truth, words) and (marked or _is_open(table, site)):
        return lambda: _right(table, site, truth)
    if written := _written(finder, memory, typed, words, marked):
        return written
    if marked and site and truth and _bears_on(finder, truth, words):
        near = _is_near(finder, truth, words)
        return None if challenges.active(table) else lambda: _unfounded(table, site, truth, near)
    return None


def _is_a_deed(typed: Declaration, marked: bool) -> bool:
    """`I tell him that…` is none, nor is `he stole it`, nor any verb of the guess itself."""
    deeds = (x for x in typed.readings[0].deeds if x.intent not in (*SPEAKING, "unknown"))
    own = [x.verb for x in deeds if musings.is_own(typed, x.verb)]
    return bool(musings.besides_guesses(typed) & set(map(fold, own)) if marked else own)


def _to_a_face(
    finder: Finder, memory: Memory, typed: Declaration, words: tuple[str, ...]
) -> _Verdict | None:
    """What is said of someone to their face is theirs to answer."""
    if not musings.charges(typed):
        return None
    table, world = finder.table, finder.world
    present, site = listeners.present(world), truths.around(table)
    called = [x for word in words[:1] for x in finder.named_by(word) if x in present]
    strangers = [x for x in present if not world.is_(x, T.COMPANION)]
    listener = next(iter(called), _listener(finder, memory, typed)[0])
    if not (listener := listener or (strangers[0] if len(strangers) == 1 else None)):
        return None
    if site and (truth := truths.of(table, site)) and listener in world.related(site, T.HARBOURS):
        named = world.roles.get(truth.alias) in notebook.cast_named(finder, words)
        right = _fits(truth.guesses, words, typed.lang) or _retells(finder, truth, words)
        if _is_open(table, site) and (named or right):
            return lambda: _right(table, site, truth)
        if right and not world.is_(listener, T.FOUND_OUT):
            return lambda: _admit(table, listener)
    return _written_retort(finder, listener, words, typed.lang)


def _written_retort(
    finder: Finder, listener: str, words: tuple[str, ...], lang: str
) -> _Verdict | None:
    table, world = finder.table, finder.world
    scene = Scene(world, mentions=tuple(notebook.cast_named(finder, words)))
    for entry in table.content.story.tables.get("faced", ()):
        found = entry.condition.first(scene, {"target": listener})
        if found is not None and (not entry.phrases or _fits(entry.phrases, words, lang)):
            return lambda: carry_out(table, entry.outcome, found, Cause("theory"))
    return None


def _is_open(table: Table, site: str) -> bool:
    """Once the answer is known, to speak of it is only talk."""
    return not table.world.is_(site, T.SOLVED)


def _is_right(finder: Finder, truth: Truth, words: tuple[str, ...]) -> bool:
    """By a key phrase, or by putting the dweller's true name to them."""
    roles, named = finder.world.roles, notebook.cast_named(finder, words)
    unmasks = roles.get(truth.alias) in named and roles.get("dweller") in named
    return unmasks or _fits(truth.guesses, words, finder.lang)


def _retells(finder: Finder, truth: Truth, words: tuple[str, ...]) -> bool:
    """It has no key phrase, but says much that is in the answer and in none of the clues."""
    table, kinds = finder.table, finder.table.content.kinds
    shown = [kinds[x] for x in (truth.dweller, truth.sign, *(y for _, y in truth.clues)) if x]
    seen = notebook.bag_of(
        table, [x for kind in shown for x in (kind.text, kind.glance)], finder.lang
    )
    answer = notebook.bag_of(table, [truth.answer.say], finder.lang)
    told = {x for x in words if not gists.is_empty(x)}
    shared = {x for x in told if answer.likeness(x) > 0.5}
    inferred = [x for x in shared if seen.likeness(x) < 1]
    return len(inferred) >= 2 and len(shared) >= max(_SHORTEST, len(told) / 2)


def _is_near(finder: Finder, truth: Truth, words: tuple[str, ...]) -> bool:
    """It has words of the answer itself, so the game master can't call it groundless."""
    table = finder.table
    answer = notebook.bag_of(table, [truth.answer.say], finder.lang)
    own = (x for x in words if not gists.is_empty(x) and not finder.named_by(x))
    return len({fold(x) for x in own if answer.likeness(x) > 0.5}) >= _NEAR


def _admit(table: Table, dweller: str) -> None:
    """The hero had the answer already, and has only now put it to them."""
    table.mark(dweller, T.FOUND_OUT)
    table.say("theory.admitted", it=Named(dweller))
    dilemmas.remind(table)


def _fits(phrases: tuple[str, ...], words: tuple[str, ...], lang: str) -> bool:
    words = tuple(x.removesuffix("'re").removesuffix("'ve") for x in words)
    return bool(keywords.fit(phrases, words)) and not musings.gainsays(words, phrases, lang)


def _written(
    finder: Finder, memory: Memory, typed: Declaration, words: tuple[str, ...], marked: bool
) -> _Verdict | None:
    """From the table `theory`, the first that fits. One with no words needs a marked guess."""
    table, world = finder.table, finder.world
    listener, called = _listener(finder, memory, typed)
    names = [notebook.cast_named(finder, [word]) for word in words]
    names = [[x for x in each if not (called and x == listener)] for each in names]
    scene = Scene(world, mentions=tuple(dict.fromkeys(x for each in names for x in each)))
    if any(musings.denies(words, at, typed.lang) for at, each in enumerate(names) if each):
        scene.declared = {"manner": ["denial"]}
    for entry in table.content.story.tables.get("theory", ()):
        found = entry.condition.first(scene, {"target": listener} if listener else {})
        if found is not None and (keywords.fit(entry.phrases, words) if entry.phrases else marked):
            return lambda: carry_out(table, entry.outcome, found, Cause("theory"))
    return None


def _listener(finder: Finder, memory: Memory, typed: Declaration) -> tuple[str | None, bool]:
    """And whether the line names them as that."""
    moves = (x for reading in typed.readings for x in reading.moves if isinstance(x, Speech))
    named = next(filter(None, (listeners.named(finder, x) for x in moves)), None)
    return named or listeners.partner(finder.world, memory), bool(named)


def _bears_on(finder: Finder, truth: Truth, words: tuple[str, ...]) -> bool:
    """Whether a guess is about this site's riddle at all."""
    table, content = finder.table, finder.table.content
    parts = (truth.dweller, truth.sign, *(kind for _, kind in truth.clues))
    kinds = [content.kinds[x] for x in parts if x]
    proses = [truth.answer.say, *(x for kind in kinds for x in (kind.text, kind.glance))]
    bag = notebook.bag_of(table, proses, finder.lang)
    shared = [x for x in words if not gists.is_empty(x) and bag.likeness(x) > 0.5]
    return bool(shared) and not table.world.is_(table.world.here, T.SETTLED)


def _right(table: Table, site: str, truth: Truth) -> None:
    world = table.world
    [dweller], found = world.related(site, T.HARBOURS), world.number(site, T.CLUES)
    if world.is_(site, T.SOLVED):
        table.say("theory.known")
        table.tell(truth.answer.say.first(table.scene, {}))
    elif found == truths.CLUES - 1 and dweller in listeners.present(world):
        table.say("theory.owned", it=Named(dweller))
        table.mark(dweller, T.FOUND_OUT)
    else:
        if dweller in listeners.present(world):
            table.say("theory.flinches", it=Named(dweller))
        if found or dweller not in listeners.present(world):
            table.say("theory.fits" if found else "theory.early")
        table.tell(truths.next_lead(table), "hint")


def _unfounded(table: Table, site: str, truth: Truth, near: bool) -> None:
    if table.world.is_(site, T.SOLVED):
        table.say("theory.settled")
        return table.tell(truth.answer.say.first(table.scene, {}))
    for dweller in set(table.world.related(site, T.HARBOURS)) & {*listeners.present(table.world)}:
        table.say("theory.unmoved", it=Named(dweller))
    clues = notebook.clues(table, site)
    table.say("theory.early" if not clues else "theory.near" if near else "theory.unfounded")
    for clue in clues:
        table.tell(clue, "list")
    return table.tell(truths.next_lead(table), "hint")
