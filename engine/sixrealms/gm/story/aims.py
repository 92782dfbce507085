"""Aims that the player states without swearing, and the leads that people give toward any aim."""

from sixrealms.gm import forecasts
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts, party
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.story import hints, notebook, threads, vows
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners
from sixrealms.gm.tries import questions
from sixrealms.language import gists, leanings, musings, purposes
from sixrealms.language.moves import Declaration, Deed, Phrase, Role
from sixrealms.language.oaths import Oath
from sixrealms.language.purposes import Aim
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_OBJECT = 5  # words of an aim, its verb among them, that say what it is about
_BUSINESS = ("trade", "consume", "rest", "talk", "observe", "go", "search", "equip", "persuade")


def is_an_aim(finder: Finder, typed: Declaration, aim: Aim) -> bool | None:
    """False for what can be done here and now, or is the story's own business. None if unsure."""

    def shows(sign: str) -> bool:
        return bool(purposes.shown(aim.words, typed.lang, sign))

    if any(x.istitle() and questions.names_a_realm(finder, x) for x in aim.words):
        return False
    if shows("lifelong"):
        return True
    nouns = [x for x in aim.words[1:_OBJECT] if not gists.is_empty(x)]
    if shows("trifling") or not nouns or _is_known(finder, nouns, shows("kin")):
        return False
    if shows("questing"):
        if shows("owned") or shows("fabled") or aim.firm:
            return True
        return None if not (aim.pledged or any(map(finder.names_something, nouns))) else False
    everyday = any(x.intent in _BUSINESS for x in typed.readings[0].deeds)
    return None if aim.firm and not everyday else False


def _is_known(finder: Finder, nouns: list[str], of_kin: bool) -> bool:
    """`My father's sword` is not the one in the hero's hand."""
    world = finder.world
    cast = [x for x in notebook.cast_named(finder, nouns) if not world.is_(x, T.WILD)]
    if of_kin:
        return any(not world.is_(x, T.ITEM) for x in cast) and any(x.istitle() for x in nouns)
    ours = finder.find(Phrase(nouns[-1], nouns[-1]), party.everyone(world), True)
    goals = (x.goal for x in threads.open_stages(finder.table))
    sought = notebook.bag_of(finder.table, goals, finder.lang)
    return bool(cast or ours) or any(finder.named_by(x) or sought.likeness(x) == 1 for x in nouns)


def begins_something(table: Table, memory: Memory, typed: Declaration) -> bool:
    """The story has an act of its own that starts on this, here and now."""
    act = forecasts.of_line(table, memory, typed).verdict.act
    return bool(act and act.success.words_of("start"))


def hearer(finder: Finder, memory: Memory, typed: Declaration) -> str | None:
    """Whoever is named, or is being talked to, or else a stranger who is by."""
    world = finder.world
    people = [x for x in listeners.present(world) if world.is_(x, T.PERSON)]
    named = (x for word in typed.words for x in finder.named_by(word) if x in people)
    people.sort(key=lambda x: (x != memory.listener, world.is_(x, T.COMPANION)))
    return next(named, None) or next(iter(people), None)


def take_up(finder: Finder, typed: Declaration, aim: Aim, person: str | None) -> None:
    table, lang = finder.table, typed.lang
    whose = person if purposes.shown(aim.words, lang, "yours") else None
    if person and (whose or any(person in finder.named_by(x) for x in typed.words)):
        table.say("aim.heard", it=Named(person))
    vows.swear(table, Oath(aim.text, aim.words), lang, "aim", whose)


def is_a_deed(line: Declaration) -> bool:
    """Of what is said beside an aim, only a plain deed is played. The rest is its story."""
    first = next(iter(line.readings[0].moves), None)
    return (
        isinstance(first, Deed) and first.intent != "unknown" and not (first.guessed or first.actor)
    )


def spoken_of(finder: Finder, words: tuple[str, ...]) -> str | None:
    """The player's own thread that these words are about, unless its object is before them."""
    said = vows.with_halves(vows.before("comparing", words, finder.lang))
    for id, text in vows.sworn(finder.table).items():
        bag = gists.Bag([(text.partition(" ")[2] or text).replace("-", " ")])
        shared = [x for x in said if not gists.is_empty(x) and bag.likeness(x) == 1]
        shared = [x for x in shared if not purposes.shown([x], finder.lang, "questing")]
        if shared and not all(map(finder.named_by, shared)):
            return id
    return None


def reached_for(table: Table, typed: Declaration) -> Pending | None:
    """What the hero came for answers to the name that the player gave it."""
    world, deeds = table.world, typed.readings[0].deeds
    for id, text in (
        vows.sworn(table).items() if len(deeds) == 1 and deeds[0].intent == "take" else ()
    ):
        at, bag = threads.running(table)[id].at, gists.Bag([text.partition(" ")[2]])
        thing = at.find(world, {}) if at else None
        if not thing or not world.is_(thing, T.ITEM) or not table.in_sight(thing):
            continue
        name = table.content.name(world.things[thing]).get(typed.lang)
        meant = next((x for x in deeds[0].phrases if bag.likeness(x.head) == 1), None)
        if name and meant and len(deeds[0].all(Role.TARGET)) > 1:
            return Pending(typed.text.replace(meant.text, name.name))
        if name and meant:
            return Pending(musings.table(typed.lang)["taking"].format(name.name))
    return None


def is_an_inquiry(typed: Declaration) -> bool:
    return leanings.asks(typed) or bool(purposes.shown(typed.words, typed.lang, "inquiry"))


def is_their_business(typed: Declaration) -> bool:
    """A purchase or an invitation is for the listener to answer, though it has a word of a vow."""
    if purposes.shown(typed.words, typed.lang, "inquiry"):
        return False
    return bool(purposes.shown(typed.words, typed.lang, "soliciting"))


def give_lead(table: Table, id: str, person: str | None) -> None:
    """A person names the place, if it is elsewhere. The game master says what is to be done."""
    world, stage = table.world, threads.running(table).get(id)
    if not stage:
        return None
    thing = stage.at.find(world, {}) if stage.at else None
    there = atlas.overland(world, world.place_of(thing)) if thing else None
    ours = atlas.overland(world, world.here)
    if person and thing and thing in listeners.present(world) and world.is_(thing, T.FRIENDLY):
        return table.mark(thing, T.GREETED)  # they are the lead, and the thread has their answer
    away = there and ours and there != ours
    if (
        person
        and there
        and away
        and atlas.realm_of(table, there) == atlas.realm_of(table, world.here)
    ):
        where = charts.bearing(table, there)
        table.say("aim.lead", it=Named(person), place=Named(there), where=where)
        return threads.show_goal(table, id, stage)
    if person and there and not away and person != thing:
        table.say("aim.lead.near", it=Named(person))
    threads.show_goal(table, id, stage)
    barred = hints.on_the_spot(table, [stage]) if world.is_(world.here, T.CHAMBER) else []
    for lead in (*barred, *hints.leads(table, id, stage)):
        table.tell(lead, "hint")
    return None
