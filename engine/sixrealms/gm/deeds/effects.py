"""Carrying out the effects of the rule language."""

from sixrealms.content.prose import Outcome, Prose
from sixrealms.content.story import Entry
from sixrealms.gm.deeds import challenges, lessons, sums
from sixrealms.gm.grounding import scenery
from sixrealms.gm.ideas import facts, findings
from sixrealms.gm.ideas.effects import EFFECTS
from sixrealms.gm.land import truths, ways
from sixrealms.gm.queries import descriptions, story_facts
from sixrealms.gm.story import casting, dilemmas, threads
from sixrealms.gm.table import Table
from sixrealms.gm.talk import conversation, hearsay, shops
from sixrealms.gm.things import containers, dials, likeness, liquids, monsters, movement, piles
from sixrealms.gm.time import schedules, sightings, walking
from sixrealms.judge.attempt import Attempt
from sixrealms.language import keywords
from sixrealms.rules import drawing
from sixrealms.rules.checks import Roll
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.conditions import Binding, Ref, Scene
from sixrealms.world.days import DAY
from sixrealms.world.effects import DEEDS, Effect, ForEach
from sixrealms.world.events import Ended, Event, Marked, Noted, Told
from sixrealms.world.message import Argument, Message, Named, Translated, named
from sixrealms.world.things import HERO, Position, link

# All that a preview may suppose. The rest roll dice or give secrets away.
_SUPPOSABLE = ("mark", "clear", "relate", "unrelate", "move", "stack", "wear", "remove", "spend")
_SCENES = ("event", "stir", "opening", "find")  # tables whose words put things in a place
_DAILY = ("camp", "weather", "taint")
_SEASON = 120 * DAY  # ticks, after which their lines may come round again
_GEAR = Ref("gear")
_DEEPEST = 10
_REMEMBERED = 40  # people met


@dataclass(frozen=True)
class Cause:
    source: str
    attempt: Attempt | None = None
    roll: Roll | None = None
    supposed: bool = False
    narrated: bool = False  # the rule has its own words, so traits need none
    spoken: bool = False  # it has words of any sort, so comings and goings need none
    depth: int = 0  # of tables drawn from tables


class LeftTheScene(Exception):
    """A preview got as far as another place, which it mustn't look into."""


def carry_out(table: Table, outcome: Outcome, binding: Binding, cause: Cause) -> None:
    if not table.watch.has_stopped(outcome.where):
        with table.watch.over(outcome.where, binding):
            _carry_out(table, outcome, binding, cause)


def _carry_out(table: Table, outcome: Outcome, binding: Binding, cause: Cause) -> None:
    world, scene, start = table.world, _scene(table, cause), len(table.events)
    if outcome.cast and not cause.supposed:
        binding = casting.fill(table, outcome.cast, binding)
    if message := outcome.say.first(scene, binding):
        speech = {"speech": cause.attempt.speech or ""} if cause.attempt else {}
        callings = {x: Translated(name) for x, name in world.fact("callings", {}).items()}
        table.tell_afresh(
            Message(message.key, {**_counted(table, message, cause), **speech, **callings})
        )
    if recalled := outcome.recall.first(scene, binding):
        things = {x: y.thing for x, y in recalled.args.items() if isinstance(y, Named)}
        table.append("recalled", [recalled.key, things])
    if outcome.cast and not cause.supposed:
        movement.meet_monsters(table, introduce=True)
    spoken = cause.spoken or bool(message) or any(map(_speaks, outcome.effects))
    effects = _Effects(table, replace(cause, narrated=bool(message), spoken=spoken))
    for effect in outcome.effects:
        effects.apply(effect, binding)
    if table.content.figures:
        table.events[start:] = [_with_figures(table, each) for each in table.events[start:]]


def _speaks(effect: Effect | ForEach) -> bool:
    return _speaks(effect.effect) if isinstance(effect, ForEach) else effect.verb == "say"


def _with_figures(table: Table, event: Event) -> Event:
    """A rule's words give the numbers as its effects have left them."""
    if isinstance(event, Told):
        return replace(event, message=table.content.with_figures(event.message, table.world))
    return event


def _counted(table: Table, message: Message, cause: Cause) -> dict[str, Argument]:
    """Of a pile that is handled, a message says how many."""
    amounts, things = cause.attempt.amounts if cause.attempt else {}, table.world.things
    counted = {
        Named(x): Named(x, count)
        for x, count in amounts.items()
        if count == things[x].count and likeness.is_counted(table.content, things[x])
    }
    return {k: counted.get(x, x) if isinstance(x, Named) else x for k, x in message.args.items()}


def draw(
    table: Table, name: str, binding: Binding | None = None, cause: Cause | None = None
) -> Entry | None:
    """Carry out an entry of a table, if the scenario has one that fits."""
    cause = cause or Cause(name)
    words = cause.attempt.clause if cause.attempt else ()
    words = _life_story(table) if name == "biography" else words
    drawn = drawing.from_table(table, name, _scene(table, cause), binding, words)
    if drawn and name in _DAILY and _stale(table, drawn[0]):
        if name != "weather":
            return None
        drawn = replace(drawn[0], outcome=replace(drawn[0].outcome, say=Prose())), drawn[1]
    if drawn and not table.world.result and cause.depth < _DEEPEST:
        inner = replace(cause, source=name, depth=cause.depth + 1)
        sets_scene = name.partition("-")[0] in _SCENES
        for _, key in drawn[0].outcome.say.passages[:1] if sets_scene else ():
            scenery.note(table, key)
        carry_out(table, drawn[0].outcome, drawn[1], inner)
        return drawn[0]
    return None


def _life_story(table: Table) -> tuple[str, ...]:
    """The words of the hero's biography and clichés."""
    world = table.world
    texts = [world.fact("sheet", {}).get("biography", {}), *world.fact("callings", {}).values()]
    return keywords.words_in(text for each in texts for text in each.values())


def _stale(table: Table, entry: Entry) -> bool:
    """A day with nothing new to say of it passes in silence."""
    return bool(table.world.fact(f"seen/{entry.id}", 0) > 1 + table.world.time // _SEASON)


def _scene(table: Table, cause: Cause) -> Scene:
    if cause.attempt:
        return cause.attempt.scene(table.world, known=cause.supposed)
    return Scene(table.world)


class _Effects:
    def __init__(self, table: Table, cause: Cause) -> None:
        self.table, self.world, self.cause = table, table.world, cause
        self.actor = cause.attempt.actor if cause.attempt else HERO

    def apply(self, effect: Effect | ForEach, binding: Binding) -> None:
        if self.world.result:
            return
        if isinstance(effect, ForEach):
            for each in effect.condition.distinct(_scene(self.table, self.cause), binding):
                self.apply(effect.effect, each)
            return
        if self.cause.supposed and effect.verb not in _SUPPOSABLE:
            return
        thing = effect.subject.find(self.world, binding) if effect.subject else HERO
        other = effect.other
        other = other.find(self.world, binding) if isinstance(other, Ref) else other
        # An effect on a role that the act didn't fill does nothing.
        if thing and effect.verb in DEEDS:
            self.table.rules.deed(
                self.table, effect.verb, thing, self.cause.attempt, self.cause.roll
            )
        elif thing and effect.verb in EFFECTS:
            EFFECTS[effect.verb](self.table, thing, self.cause.attempt)
        elif thing and (other or not effect.other):
            self.binding = binding
            getattr(self, f"_{effect.verb}")(thing, other, effect)

    # Traits.

    def _mark(self, thing: str, _: None, effect: Effect) -> None:
        new = effect.word not in self.world.traits(thing)
        self.table.clear(thing, link(T.TURNS, effect.word))
        value = facts.value_for(self.table, thing, effect.word, self.cause.attempt)
        self.table.mark(thing, effect.word, value, self.cause.source, effect.amount)
        if new and not self.cause.narrated:
            self.table.tell_change(thing, effect.word, gained=True)

    def _clear(self, thing: str, _: None, effect: Effect) -> None:
        if effect.word in self.world.traits(thing):
            self.table.clear(thing, effect.word)
            # A rule's words are about its target, and a light that goes out besides is news.
            doused = effect.word == T.BURNING and effect.subject == _GEAR
            if doused or not self.cause.narrated:
                self.table.tell_change(thing, effect.word, gained=False)

    def _relate(self, thing: str, other: str, effect: Effect) -> None:
        self.table.mark(thing, link(effect.word, other), True, self.cause.source, effect.amount)

    def _unrelate(self, thing: str, other: str, effect: Effect) -> None:
        for each in self.world.related(thing, effect.word) if other == "anything" else [other]:
            self.table.clear(thing, link(effect.word, each))

    def _add(self, thing: str, _: None, effect: Effect) -> None:
        if effect.sum:
            sums.work_out(self.table, effect.sum, self.binding)

    # Things.

    def _move(self, thing: str, to: str, _: Effect) -> None:
        if thing == HERO and self.cause.supposed:
            raise LeftTheScene
        passing = bool(self.cause.attempt and "passing" in self.cause.attempt.manners)
        with sightings.watching(self.table, thing, told=not self.cause.spoken):
            movement.move(self.table, thing, to, passing=passing)
        if to == HERO and (self.cause.depth or not self.cause.attempt):
            piles.merge(self.table, thing)

    def _send(self, person: str, to: str, _: Effect) -> None:
        place = self.world.place_of(to)
        if person != HERO and self.world.is_(place, T.PLACE):
            walking.set_out(self.table, person, place)

    def _stack(self, thing: str, to: str, _: Effect) -> None:
        movement.move(self.table, thing, to, Position.ON)

    def _wear(self, thing: str, *_: object) -> None:
        movement.move(self.table, thing, self.actor, Position.WORN)

    def _remove(self, thing: str, *_: object) -> None:
        for held in self.world.carried(thing):
            movement.move(self.table, held, self.world.things[thing].holder)
        movement.move(self.table, thing, None)

    def _spend(self, thing: str, *_: object) -> None:
        some_left = self.world.things[thing].count > self._amount(thing)
        if some_left or liquids.leaves_a_vessel(self.table, thing):
            liquids.draw_off(self.table, thing, self._amount(thing))
        else:
            self._remove(thing)

    def _pay(self, thing: str, to: str, _: Effect) -> None:
        piles.hand(self.table, thing, to, self._amount(thing))

    def _amount(self, thing: str) -> int:
        """As many of a pile as the player said, or else one."""
        return self.cause.attempt.amounts.get(thing, 1) if self.cause.attempt else 1

    def _decant(self, liquid: str, *_: object) -> None:
        if (vessel := self.binding.get("to")) and self.cause.attempt:
            liquids.decant(self.table, liquid, vessel, self.cause.attempt.amounts.get(liquid))

    def _drain(self, liquid: str, *_: object) -> None:
        liquids.draw_off(self.table, liquid, self.world.things[liquid].count)

    def _empty(self, container: str, *_: object) -> None:
        to = self.binding.get("to")
        tags = self.world.tags(to) if to else frozenset()
        takes = tags & {T.FLAT, T.HOLLOW} and tags.isdisjoint((T.CLOSED, T.NARROW, T.CRAMPED))
        outside = to and container not in (to, *self.world.holders(to))
        containers.turn_out(self.table, container, to if takes and outside else None)

    def _peer(self, thing: str, *_: object) -> None:
        containers.look_round(self.table, thing)
        self._learn_from(thing)

    def _adjust(self, thing: str, *_: object) -> None:
        dials.adjust(self.table, thing, self.cause.attempt or Attempt("", ""))

    def _make(self, holder: str, _: None, effect: Effect) -> None:
        movement.create(self.table, effect.word, holder)

    def _improvise(self, *_: object) -> None:
        if kind := self.cause.attempt and self.cause.attempt.making:
            made = movement.create(self.table, kind, self.actor)
            self.table.say("made", it=Named(made), actor=Named(self.actor))

    def _summon(self, holder: str, *_: object) -> None:
        """What the hero asked for, as many as they asked for."""
        attempt = self.cause.attempt or Attempt("", "")
        for kind in attempt.kinds[:1] * attempt.count:
            self.table.mark(movement.create(self.table, kind, holder), T.SUMMONED)

    # Knowledge.

    def _reveal(self, thing: str, *_: object) -> None:
        movement.reveal(self.table, thing)

    def _study(self, thing: str, *_: object) -> None:
        if study(self.table, thing):
            return
        attempt = self.cause.attempt
        if self.cause.roll or (attempt and "routine" in attempt.manners):  # a success must tell
            findings.insight(self.table, thing, attempt)
        elif not self.cause.narrated and not (attempt and attempt.idea):
            self.table.say("study.nothing", it=Named(thing))

    def _search(self, thing: str, *_: object) -> None:
        world = self.world
        found = [
            each
            for each in world.around()
            if world.is_(each, T.CONCEALED)
            and (thing in world.holders(each) or thing in descriptions.placed_by(world, each))
            and not any(world.is_(holder, T.CLOSED) for holder in world.holders(each))
        ]
        for each in found:
            movement.reveal(self.table, each)
        if thing != world.here:
            tucked = descriptions.tucked(self.table, thing)
            found = sorted({*found, *descriptions.inside(self.table, thing), *tucked})
        things = descriptions.numbered(self.table, found)
        if found or not world.related(thing, T.SHOWS):
            key = "search.found" if found else "search.nothing"
            self.table.say(key, it=Named(thing), things=things)
        self._learn_from(thing)

    def _describe(self, thing: str, *_: object) -> None:
        descriptions.thing(self.table, thing)
        findings.behind_a_detail(self.table, thing)
        tags = self.table.world.tags(thing)
        stranger = tags.isdisjoint((T.HOSTILE, T.UNAWARE, T.FRIENDLY, T.COMPANION))
        if stranger and {T.GREETED, T.SIGNED} <= tags:  # a look shows their Sign's mannerism
            self.table.mark(thing, T.EYED)
        self._learn_from(thing)

    def _learn_from(self, thing: str) -> None:
        truths.examine(self.table, thing)
        for told in conversation.shown_by(self.table, thing):
            carry_out(self.table, told, {"it": thing}, Cause(self.cause.source))

    def _question(self, person: str, *_: object) -> None:
        since = len(self.table.events)
        for told in conversation.question(self.table, person, self.cause.attempt):
            carry_out(self.table, told, {"it": person, **told.binding}, Cause(self.cause.source))
        hearsay.vary(self.table, person, since)

    def _convince(self, person: str, *_: object) -> None:
        conversation.convince(self.table, person, self.cause.attempt, self.cause.source)

    # Trade.

    def _buy(self, seller: str, *_: object) -> None:
        shops.buy(self.table, seller, self.cause.attempt)

    def _sell(self, buyer: str, *_: object) -> None:
        if thing := self.binding.get("target"):
            shops.sell(self.table, buyer, thing)

    def _refit(self, smith: str, *_: object) -> None:
        if thing := self.binding.get("target"):
            shops.refit(self.table, smith, thing)

    def _list(self, seller: str, *_: object) -> None:
        shops.wares(self.table, seller, briefly=True)

    def _loot(self, foe: str, *_: object) -> None:
        shops.loot(self.table, foe)

    def _overcome(self, foe: str, *_: object) -> None:
        """A foe pays once, however it was got past."""
        if not self.world.is_(foe, T.OVERCOME):
            self.table.mark(foe, T.OVERCOME)
            self.table.rules.reward(self.table, foe)

    # The story.

    def _noise(self, _: str, __: None, effect: Effect) -> None:
        hushed = bool(self.cause.attempt and "quiet" in self.cause.attempt.manners)
        noise(self.table, (effect.amount or 0) - hushed)

    def _pass(self, _: str, __: None, effect: Effect) -> None:
        self.table.owed_ticks += effect.amount or 0

    def _start(self, _: str, __: None, effect: Effect) -> None:
        story = self.table.content.story
        if effect.word in self.table.content.battles:
            self.table.rules.begin_battle(self.table, effect.word)
        elif effect.word in story.threads:
            threads.start(self.table, effect.word)
        elif effect.word in story.dilemmas:
            dilemmas.pose(self.table, effect.word)
        elif effect.word in story.clocks:
            threads.reset_clock(self.table, effect.word)
        elif effect.word in self.table.content.timing.schedules:
            schedules.resume(self.table, effect.word)
        else:
            challenges.start(self.table, effect.word)

    def _stop(self, _: str, __: None, effect: Effect) -> None:
        if effect.word in self.table.content.challenges:
            challenges.close(self.table, effect.word)
        elif effect.word in self.table.content.timing.schedules:
            schedules.stop(self.table, effect.word)
        elif effect.word in self.table.content.story.dilemmas:
            dilemmas.close(self.table, effect.word)
        else:
            threads.stop(self.table, effect.word)

    def _forfeit(self, *_: object) -> None:
        if id := challenges.active(self.table):
            carry_out(self.table, challenges.forfeit(self.table, id), {}, Cause(id))

    def _draw(self, _: str, __: None, effect: Effect) -> None:
        draw(self.table, effect.word, self.binding, self.cause)

    def _meet(self, person: str, *_: object) -> None:
        others = [each for each in self.world.fact("met", []) if each != person]
        self.table.emit(Noted("met", [*others, person][-_REMEMBERED:]))

    def _travel(self, place: str, *_: object) -> None:
        ways.set_out(self.table, place, self.cause.attempt)

    def _camp(self, *_: object) -> None:
        self.table.errand = HERO

    def _cross(self, _: str, __: None, effect: Effect) -> None:
        ways.cross(self.table, effect.word)

    def _chart(self, place: str, *_: object) -> None:
        ways.tell_of(self.table, place)

    def _recount(self, site: str, *_: object) -> None:
        if told := truths.rumour(self.table, site):
            carry_out(self.table, told, {**self.binding, **told.binding}, self.cause)

    def _forget(self, *_: object) -> None:
        ways.forget(self.table)

    def _hint(self, *_: object) -> None:
        descriptions.hint(self.table)

    def _say(self, _: str, __: None, effect: Effect) -> None:
        prose = self.table.content.texts[effect.word]
        if message := prose.first(_scene(self.table, self.cause), self.binding):
            self.table.tell_afresh(message)

    def _end(self, _: str, __: None, effect: Effect) -> None:
        result, prose = self.table.content.endings[effect.word]
        for message in prose.every(Scene(self.world), {}):
            self.table.tell(message)
        for key, things in self.world.listed("recalled"):
            self.table.tell(Message(key, named(things)), "list")
        if self.table.content.most_points is not None:
            self.table.tell(story_facts.score(self.table), "notice")
        self.table.emit(Ended(effect.word, result))


def describe(table: Table, thing: str) -> None:
    """All that a close look gives, its clues included."""
    _Effects(table, Cause("look"))._describe(thing)


def search(table: Table, thing: str) -> None:
    _Effects(table, Cause("search"))._search(thing)


def noise(table: Table, level: int) -> None:
    """It lasts until the next tick, when whatever can hear it reacts."""
    world = table.world
    heard = world.traits(world.here).get(T.NOISE)
    louder = heard and (heard.until or 0) > world.time and int(heard.value) >= level
    if level > 0 and not louder:
        table.mark(world.here, T.NOISE, level, ticks=1)


def study(table: Table, thing: str) -> bool:
    """The hero learns what was secret about a thing and its parts."""
    world, learned = table.world, False
    for each in (thing, *filter(world.whole, world.contents(thing))):
        secrets = {name: trait for name, trait in world.traits(each).items() if not trait.known}
        for name, trait in sorted(secrets.items()):
            table.emit(Marked(each, name, replace(trait, known=True)))
        if marks := descriptions.traits(table, each, secrets):
            table.say("study.traits", it=Named(each), traits=marks)
        for message in descriptions.motives(table, each, secrets):
            table.tell(message)
        told = lessons.reveal(table, each, table.content.appeals)
        learned = learned or told or bool(secrets)
    if learned:
        monsters.share_knowledge(table, thing)
    return learned
