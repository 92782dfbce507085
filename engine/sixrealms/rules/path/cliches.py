"""What a cliché does beyond its list of approaches: knacks, its odd part, and specialisations."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from sixrealms.content.compiled import Approach, Content
from sixrealms.judge.tally import Factor
from sixrealms.language.lives import cliches as names
from sixrealms.language.lives import interests
from sixrealms.language.lives import knacks as knack_words
from sixrealms.language.lives.cliches import Calling
from sixrealms.language.lives.specialisations import Specialisation
from sixrealms.rules import details
from sixrealms.rules.path import hero
from sixrealms.rules.path.sheet import Cliche, PathSheet
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.protocol import Task
from sixrealms.world.message import Message, Named, Translated, say

MOST_COVERED = 5
_OWN_SPHERE = 4  # the most approaches of its own sphere that a cliché is offered


def calling_of(cliche: Cliche) -> Calling:
    """English needs no large dictionary, so a ready hero's name is read in that if it can be."""
    return names.read(cliche["name"].get("en") or next(iter(cliche["name"].values())))


def proposed(calling: Calling, sphere: str, approaches: Mapping[str, Approach]) -> list[str]:
    """What it names outright and is best at, and then what its trades do in this sphere."""
    bests = [names.covered(x)[0] for x in (*calling.trades[:2], *calling.leanings)]
    rolled = [knack_words.entry(x)["rolls"] for x in calling.knacks]
    lent = calling.trades or (calling.leanings if not calling.skills else ())
    # Each trade gives its next in turn, so that the second of two isn't crowded out.
    lists = (
        [x for x in names.covered(y) if x in approaches and approaches[x].sphere == sphere]
        for y in lent
    )
    usual = [x for row in zip_longest(*lists) for x in row if x]

    def fitting(ids: Sequence[str], own: bool) -> list[str]:
        known = (x for x in dict.fromkeys(ids) if x in approaches and x not in calling.denied)
        return [x for x in known if not own or approaches[x].sphere == sphere]

    sure = fitting([*calling.skills, *bests, *rolled[:1]], own=False)[:MOST_COVERED]
    own = fitting([*sure, *usual], own=True)[:_OWN_SPHERE]
    kept = [*dict.fromkeys([*sure, *own])][:MOST_COVERED]
    return sorted(kept, key=lambda each: approaches[each].sphere != sphere)


def knacks_of(cliche: Cliche) -> Sequence[str]:
    """A sheet that lists none has those that the name says."""
    return cliche["knacks"] if "knacks" in cliche else calling_of(cliche).knacks


def knacks(sheet: PathSheet) -> tuple[str, ...]:
    return tuple(x for cliche in hero.cliches(sheet).values() for x in knacks_of(cliche))


def grants(cliche: Cliche, task: Task) -> bool:
    """Whether the attempt is one of its knacks, or goes with one."""
    manners, labels = task.attempt.manners, task.attempt.labels
    return any(
        ("knack" in manners and each in manners)
        or not labels.isdisjoint(knack_words.entry(each).get("also", ()))
        for each in knacks_of(cliche)
    )


def odd_factor(stats: Stats, task: Task) -> list[Factor]:
    """Only one of the three counts, and a dread goes before a liking."""
    for cliche in hero.cliches(stats.sheet).values():
        if found := details.bearing(calling_of(cliche).dreads, stats.content, stats.world, task):
            reason = say("cliche.dread", name=Translated(cliche["name"]), it=Named(found.thing))
            return [Factor("cliche", -1, reason)]
    for cliche in hero.cliches(stats.sheet).values():
        if found := details.bearing(calling_of(cliche).odd, stats.content, stats.world, task):
            reason = say("cliche.odd", name=Translated(cliche["name"]), it=Named(found.thing))
            return [Factor("cliche", 1, reason)]
    return []


def special_name(content: Content, specialisation: str) -> Message:
    """An invented one goes by the player's words."""
    approach = content.approaches.get(specialisation)
    return approach.name if approach else say("name", name=specialisation)


def special_for(stats: Stats, cliche: Cliche, task: Task) -> str | None:
    """The specialisation that adds its die."""
    for name in (x for x in cliche["specialisations"] if x not in stats.sheet["disabled"]):
        own = cliche.get("invented", {}).get(name)
        if not own and name == task.approach:
            return name
        if own and task.approach in (own["approaches"] or cliche["covers"]):
            words = own["subjects"]
            touched = details.bearing(words, stats.content, stats.world, task, anywhere=True)
            if touched or details.is_declared(words, task):
                return name
    return None


def closeness(cliche: Cliche, wanted: Specialisation, approaches: Mapping[str, Approach]) -> int:
    """How well it suits this cliché; 0 if it has nothing to do with it."""
    usual = {x for trade in calling_of(cliche).trades for x in names.covered(trade)}
    asked = [x for x in wanted.approaches if x in approaches]
    near = {y for x in asked for y in approaches[x].near}
    tiers = (set(asked) & set(cliche["covers"]), set(asked) & usual, near & set(cliche["covers"]))
    return next((len(tiers) - at for at, each in enumerate(tiers) if each), 0)


def name_for(wanted: Specialisation, approaches: Mapping[str, Approach]) -> str:
    """One with no subject is simply its approach."""
    plain = [x for x in wanted.approaches[:1] if x in approaches and not wanted.subjects]
    return plain[0] if plain else wanted.text


def add_special(cliche: Cliche, wanted: Specialisation, approaches: Mapping[str, Approach]) -> str:
    name = name_for(wanted, approaches)
    cliche["specialisations"].append(name)
    if name not in approaches:
        cliche.setdefault("invented", {})[name] = {
            "approaches": [x for x in wanted.approaches if x in approaches],
            "subjects": list(wanted.subjects),
        }
    return name


def _with_its_meaning(word: str) -> Message:
    field = interests.of(word).field
    if not field:
        return say("quoted.word", words=word)
    return say("cliche.knows", words=word, what=say(f"interest.{field}"))


def extras(cliche: Cliche) -> list[Message]:
    """Lines for what the list of approaches doesn't show."""
    able = tuple(say(f"knack.{x}") for x in knacks_of(cliche))
    odd = tuple(map(_with_its_meaning, calling_of(cliche).odd))
    dreads = tuple(say("quoted.word", words=x) for x in calling_of(cliche).dreads)
    name = Translated(cliche["name"])
    return [
        *[say("cliche.knacks", name=name, things=able)] * bool(able),
        *[say("cliche.details", things=odd)] * bool(odd),
        *[say("cliche.dreads", things=dreads)] * bool(dreads),
    ]


def suits(cliche: Cliche, wanted: Specialisation, approaches: Mapping[str, Approach]) -> bool:
    """A narrow one may go with any cliché; a whole approach must be close to it."""
    return bool(wanted.subjects) or bool(closeness(cliche, wanted, approaches))
