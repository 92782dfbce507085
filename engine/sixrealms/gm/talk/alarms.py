"""`The watch is coming!` One who fears it, and believes it, runs."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, costs, services
from sixrealms.language import gists
from sixrealms.language.moves import Deed, Gist
from sixrealms.world import tags as T
from sixrealms.world.message import Named


def _fears(finder: Finder, person: str, gist: Gist) -> bool:
    world, content = finder.world, finder.table.content
    for feared in world.related(person, T.FEARS):
        about = content.own(feared) if feared in world.things else content.kinds.get(feared)
        names = [*(x.name for x in about.name.values()), *about.words] if about else []
        names += (
            [x.name for x in content.name(world.things[feared]).values()]
            if feared in world.things
            else []
        )
        bag = gists.Bag(names)
        if any(bag.likeness(word.head) >= 0.8 for word in gist.keywords):
            return True
    outlaw = not world.tags(person).isdisjoint((T.THIEF, T.BANDIT))
    return gist.has("blaze") or (
        outlaw and any(gists.Bag([T.GUARD]).likeness(x.head) >= 0.8 for x in gist.keywords)
    )


def step(judge: Judge, person: str, saying: Deed) -> Step | None:
    finder, table = judge.referents.finder, judge.referents.finder.table
    if not _fears(finder, person, saying.gist):
        if (
            costs.charges(table.world, person)
            or table.world.is_(person, T.HOSTILE)
            or saying.intent == "deceive"
        ):
            return None
        return agreements.settled(
            judge, person, lambda: table.say("alarm.unmoved", it=Named(person))
        )

    def believed(won: bool) -> None:
        if won and (costs.is_tied_here(table, person) or not services.way_out(table)):
            table.mark(person, T.DISTRACTED, source="alarm")
            table.say("alarm.cowers", it=Named(person))
        elif won:
            services.walk_off(table, person, "alarm.runs")

    return agreements.rolled(judge, saying, person, "deceive.lie", "fair", believed, lasting=True)
