"""Mistakes in how a scenario hangs together: what can't be reached, fired or learned."""

from collections import defaultdict
from collections.abc import Iterator

from sixrealms.authoring.rule_checks import RuleChecks
from sixrealms.authoring.survey import named, needs
from sixrealms.content.located import problem
from sixrealms.scenario.documents import Documents
from sixrealms.world import conditions as test
from sixrealms.world import tags as T
from sixrealms.world.conditions import Condition
from sixrealms.world.message import Message, say
from sixrealms.world.things import HERO, link


class StoryChecks:
    def __init__(self, rules: RuleChecks, documents: Documents) -> None:
        self.rules, survey = rules, rules.logic.survey
        self.survey, self.documents, self.content = survey, documents, survey.content
        self.places, self.reached = set(survey.places), survey.reached()
        own = {x for key in ("traits", "perks") for x in documents.section(key, stock=False)}
        nature, story = self.content.nature, self.content.story
        recipes = (x.recipe.get("varies", ()) for x in self.content.kinds.values())
        given = [x.effect.word for x in survey.doings if x.effect.verb in ("mark", "add")]
        given += [name for each in recipes for options in each for name in options]
        given += [x for pattern in self.content.patterns.values() for x in pattern.traits]
        settings = (
            x.partition(":") for each, *_ in self.content.opening.values() for x in each.traits
        )
        given += [name for relation, _, name in settings if relation == T.HAS_SETTING]
        # Only an author's own traits are judged: the engine may set any of the stock ones.
        self.never = own - nature.closure([*given, *story.oracle, *self.content.perks])
        self.stated = {tag for id in self.content.opening for tag in survey.tags(id)}
        self.sources = self._ways_to_learn()
        self.started = {x.effect.word for x in survey.doings if x.effect.verb == "start"}

    def problems(self) -> Iterator[Message]:
        for place in self.documents.section("places", stock=False):
            if place not in self.reached:
                yield problem(place, "check.place", name=str(place))
        ended = {
            each.effect.word
            for each in self.survey.doings
            if each.effect.verb == "end" and not self._obstacle(each.condition)
        }
        for ending in self.documents.section("endings", stock=False):
            if ending not in ended:
                yield problem(ending, "check.ending", name=str(ending))
        for section in ("challenges", "battles", "threads", "clocks"):
            for id in self.documents.section(section, stock=False).keys() - self.started:
                yield problem(id, "check.unstarted", name=str(id))
        for id, spec in self.documents.section("things", stock=False).items():
            alive = id not in self.content.opening or T.CREATURE in self.survey.tags(id)
            yield from (problem(x, "check.hidden") for x in spec.is_ if x == T.HIDDEN and not alive)
        yield from self._keys()
        yield from self._triggers()
        yield from self._clues()

    def _keys(self) -> Iterator[Message]:
        """Walk the map, opening each lock once its key has been passed, and see which stay shut."""
        survey, opening = self.survey, self.content.opening
        locks = {
            id: keys
            for id, spec in self.documents.section("things", stock=False).items()
            if id in opening and T.LOCKED in survey.tags(id)
            if (keys := [x for x in spec.key if x in opening]) and survey.moved.isdisjoint(keys)
        }
        opens: dict[str, list[str]] = defaultdict(list)
        for id, keys in locks.items():
            for key in (each for each in keys if opening[each][1] != id):
                opens[survey.place_of(key)].append(id)
        outside = survey.reached(set(locks), opens)
        for id, keys in locks.items():
            places = {survey.place_of(key) for key in keys if opening[key][1] != id}
            met = survey.place_of(id) in outside
            if met and places.isdisjoint(outside) and places <= self.reached:
                yield problem(keys[0], "check.key", key=str(keys[0]), name=str(id))

    def _triggers(self) -> Iterator[Message]:
        specs = [x for file, each in self.documents if not file.stock for x in each.rules]
        reactions = [x for file, each in self.documents if not file.stock for x in each.reactions]
        # An author's rules come before the stock ones, in the order that they were written.
        for written, rules in ((specs, self.content.rules), (reactions, self.content.reactions)):
            for spec, rule in zip(written, rules, strict=False):
                if why := self._obstacle(rule.condition):
                    yield problem(spec.when, "check.trigger", why=why)
        for act_spec, act in self.rules.written_acts():
            if why := self.rules.logic.clash(act.condition):
                yield problem(act_spec.when, "check.trigger", why=why)

    def _obstacle(self, condition: Condition) -> Message | None:
        """Why it can never be true, if that can be seen."""
        if isinstance(condition, test.Either):
            return self._obstacle(condition.right) and self._obstacle(condition.left)
        if isinstance(condition, test.Both):
            inner = self._obstacle(condition.left) or self._obstacle(condition.right)
            return inner or self.rules.logic.clash(condition)
        if isinstance(condition, test.Is) and condition.expected and not condition.things:
            thing = named(condition.subject)
            has = (
                self.survey.tags(thing) if thing in self.content.opening and thing else self.stated
            )
            if condition.tags <= self.never and condition.tags.isdisjoint(has):
                return say("check.never-set", name=min(condition.tags))
            if thing in self.content.challenges and thing not in self.started:
                return say("check.never-started", name=str(thing))
        if isinstance(condition, test.Relates) and condition.expected:
            return self._out_of_reach(condition)
        return None

    def _out_of_reach(self, condition: test.Relates) -> Message | None:
        other = named(condition.other)
        if named(condition.subject) != HERO or not other or other not in self.content.opening:
            return None
        wanted = condition.relation in ("in", "has") and other not in self.survey.moved
        if wanted and self.survey.place_of(other) not in self.reached:
            return say("check.never-reached", name=other)
        if condition.relation == T.KNOWS and other in self.content.topics:
            told = self.sources[other] or self.content.topics[other].knowers
            return None if told else say("check.never-told", name=other)
        return None

    def _ways_to_learn(self) -> dict[str | None, list[bool]]:
        """For each way of learning each topic, whether it takes a roll."""
        found: dict[str | None, list[bool]] = defaultdict(list)
        for id, topic in self.content.topics.items():
            found[id] += [False] * (id in self.content.hero.knows)
            found[id] += [
                topic.guarded and not topic.price for x in topic.knowers if self._is_met(x)
            ]
        for pattern, _, _ in self.content.opening.values():
            for name in (each for each in pattern.traits if each.startswith(link(T.SHOWS, ""))):
                found[name.partition(":")[2]].append(False)
        for each in (x for x in self.survey.doings if x.effect.word == T.KNOWS):
            found[named(each.effect.other)].append(bool(each.roll))
        return found

    def _is_met(self, person: str) -> bool:
        """Whether they start within the hero's reach, or something brings them on."""
        survey = self.survey
        if person not in self.content.opening:
            return True  # a role, which may be anyone
        moved = (
            not survey.moved.isdisjoint([person, survey.place_of(person)]) or person in survey.cast
        )
        return moved or survey.place_of(person) in self.reached

    def _clues(self) -> Iterator[Message]:
        """A topic is needed if every way to some winning ending tests it."""
        needed: set[str | None] = set()
        for ending, (result, _) in self.content.endings.items():
            ways = [
                x for x in self.survey.doings if (x.effect.verb, x.effect.word) == ("end", ending)
            ]
            if result == "won" and ways:
                needed |= set.intersection(*(self._tested(x.condition, set()) for x in ways))
        for thread in self.content.story.threads.values():
            needed.update(*(self._tested(x.until, set()) for x in thread.stages if x.until))
        for id, spec in self.documents.section("topics", stock=False).items():
            if id in needed and spec.knower and not self.sources[id]:
                yield problem(spec.knower[0], "check.knower", name=str(id), who=str(spec.knower[0]))
            elif id in needed and self.sources[id] == [True]:
                yield problem(id, "check.clue", name=str(id))

    def _tested(self, condition: Condition, followed: set[str]) -> set[str | None]:
        """The topics that it needs known, itself or through a trait that the author's rules set."""
        found: set[str | None] = set()
        for each in needs(condition):
            if isinstance(each, test.Relates) and each.expected and each.relation == T.KNOWS:
                found.add(named(each.other))
            elif isinstance(each, test.Is) and each.expected and len(each.tags - followed) == 1:
                marks = (x for x in self.survey.doings if x.effect.verb == "mark")
                ways = [x.condition for x in marks if x.effect.word in each.tags]
                if len(ways) == 1:
                    found |= self._tested(ways[0], followed | each.tags)
        return found
