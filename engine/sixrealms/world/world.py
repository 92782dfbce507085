"""The world: what is where, what it is like, and how events change that."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

from sixrealms.structs import replace
from sixrealms.world import events, ids
from sixrealms.world import tags as T
from sixrealms.world.burden import Burden
from sixrealms.world.state import Key, State
from sixrealms.world.things import HERO, Nature, Position, Thing, Trait, Value, link

Die = Callable[[str, int, int], int]  # what it shows, by purpose, counter and sides

PAGE = 32  # entries of a growing list in one row
_TIME = ("fact", "", "time")
_WAYS = (link(T.EXIT, ""), link(T.LEADS, ""))
_MOST_KEPT = 1000  # things whose tags are kept, since the hero leaves ever more behind


class World(State):
    def __init__(self, nature: Nature, die: Die = lambda *_: 1) -> None:
        super().__init__()
        self.die = die
        self.nature, self.burden = nature, Burden(self)
        self._tags: dict[tuple[str, bool], frozenset[str]] = {}
        self._around: dict[bool, tuple[str, ...]] = {}
        self._most_around = 0
        self._links: dict[str, dict[str, list[str]]] = {}
        self._here: str | None = None
        self._exits: dict[str, dict[str, str]] = {}
        self._creatures: list[str] | None = None
        self.version = 0  # goes up with every change but the passing of time
        self._present: frozenset[str] | None = None
        self._having: dict[tuple[frozenset[str], bool], list[str]] = {}
        self._seen: frozenset[str] | None = None
        self._contents: dict[str | None, list[str]] = {}
        self.worked_out: dict[Hashable, Any] = {}  # by others, and kept until `version` goes up
        self.by_kinds: dict[Hashable, Any] = {}  # likewise, until a thing changes its kind or goes
        self.by_things: dict[Hashable, Any] = {}  # likewise, until a thing or a trait changes
        self.watched = 0  # as `version`, but of the facts it heeds only those that `watch` found
        self._asked, self._heeded = set[str](), frozenset[str]()
        self._gloomy: set[str] = set()  # dark places whose light has been worked out

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Made(thing):
                self._write(("thing", thing.id, ""), thing)
            case events.Moved(id, to, position):
                moved = replace(self.things[id], holder=to, position=position)
                self._write(("thing", id, ""), moved)
            case events.Counted(id, count):
                self._write(("thing", id, ""), replace(self.things[id], count=count))
            case events.Marked(id, name, trait):
                for rival in self.nature.excludes.get(name, ()):
                    self._write(("trait", id, rival), None)
                self._write(("trait", id, name), trait)
            case events.Cleared(id, name):
                self._write(("trait", id, name), None)
            case events.Noted(fact, value):
                self._write(("fact", "", fact), value)
            case events.Ticked(time):
                self._write(_TIME, time)
            case events.Ended(ending, result):
                self._write(("fact", "", "ended"), {"ending": ending, "result": result})

    def _changed(self, key: Key, old: Any) -> None:
        section, owner, name = key
        if key != _TIME:
            self.version += 1
            self.worked_out.clear()
            self.watched += section != "fact" or name in self._heeded
        if section == "fact":
            return
        self.by_things.clear()
        self.burden.touch(owner)
        if self._gloomy or T.PITCH_DARK in self.nature.closure([name]):
            self._forget_light()
        if section == "thing":
            if old and (owner not in self.things or self.things[owner].kind != old.kind):
                self.by_kinds.clear()
            self.burden.touch(old and old.holder)
            self._contents.pop(old and old.holder, None)
            self._contents.pop(self.things[owner].holder if owner in self.things else None, None)
            if old and owner in self.things and self._stays_in_view(old, self.things[owner]):
                return
        self._tags.pop((owner, True), None)
        self._tags.pop((owner, False), None)
        self._present = self._creatures = None
        self._having.clear()
        if ":" in name:
            self._links.pop(owner, None)
            self._exits.pop(owner, None)
        if section == "thing":
            self._here = None
        if section == T.THING or name in (T.OPEN, T.CLOSED, T.CONCEALED) or name.startswith(_WAYS):
            self._forget_view()

    def _forget_view(self) -> None:
        self._around.clear()
        self._seen = None

    def _forget_light(self) -> None:
        """Almost any change may kindle a light, or hide one."""
        for place in self._gloomy:
            self._tags.pop((place, True), None)
            self._tags.pop((place, False), None)
        self._gloomy.clear()
        self._present = None
        self._having.clear()
        self._forget_view()

    def _stays_in_view(self, old: Thing, new: Thing) -> bool:
        """Picking a thing up or putting it down leaves what is here, and in sight, as it was."""
        alike = (old.kind, old.material, old.position) == (new.kind, new.material, new.position)
        at_hand = (HERO, self._here)
        moved = old.holder in at_hand and new.holder in at_hand
        return alike and moved and self._here is not None and new.id != HERO

    def begin_watch(self) -> None:
        self._asked = {"roles"}

    def watch(self) -> None:
        """From now on, `watched` heeds the facts that have been read since `begin_watch`."""
        self._heeded = frozenset(self._asked)

    def fact(self, name: str, default: Any = None) -> Any:
        self._asked.add(name)
        return self._facts.get(name, default)

    def pages(self, name: str) -> list[str]:
        """A list that only grows is kept as several facts, so that a turn rewrites only one."""
        pages = [name]
        while self.fact(more := f"{name}+{len(pages)}") is not None:
            pages.append(more)
        return pages

    def listed(self, name: str) -> list[Any]:
        entries: list[Any] = []
        for page in self.pages(name):
            entries += self.fact(page, ())
        return entries

    @property
    def time(self) -> int:
        return int(self._facts.get("time", 0))

    @property
    def roles(self) -> Mapping[str, str]:
        """The things that the story's roles are filled by."""
        roles: Mapping[str, str] = self._facts.get("roles", {})
        return roles

    @property
    def result(self) -> str | None:
        """`won` or `lost`, once the story is over."""
        ended = self.fact("ended")
        return str(ended["result"]) if ended else None

    @property
    def here(self) -> str:
        if self._here is None:
            self._here = self.place_of(HERO)
        return self._here

    def traits(self, thing: str) -> Mapping[str, Trait]:
        return self._traits[thing]

    def value(self, thing: str, name: str) -> Value | None:
        trait = self._traits[thing].get(name)
        return trait.value if trait else None

    def number(self, thing: str, name: str) -> int:
        value = self.value(thing, name)
        return int(value) if isinstance(value, int) else 0

    def tags(self, thing: str, known: bool = False) -> frozenset[str]:
        """All that a thing is: its kinds, material and traits, and what they imply."""
        tags = self._tags.get((thing, known))
        if tags is None:
            if len(self._tags) > max(_MOST_KEPT, 4 * self._most_around):
                self._tags.clear()
                self._links.clear()
                self._exits.clear()
                self._contents.clear()
            it = self.things[thing]
            own = [name for name, trait in self.traits(thing).items() if trait.known or not known]
            stuff = [it.material] if it.material else []
            worn = [T.WORN] if it.position is Position.WORN else []
            tags = self.nature.closure([it.kind, *own, *worn])
            # `Stone` is a kind as well as a material, but what is made of it is no pebble.
            tags |= self.nature.closure(stuff) - {T.ITEM}
            if T.PITCH_DARK in tags and T.PLACE in tags:
                self._gloomy.add(thing)
                tags |= set() if T.BRIGHT in tags or self._is_lit(thing) else {T.UNLIT}
            self._tags[thing, known] = tags
        return tags

    def _is_lit(self, holder: str) -> bool:
        """Whether a light in it shows. The night-eyed need none."""
        for thing in self._held.get(holder, ()):
            tags = self.tags(thing)
            shut_in = self.things[thing].position is Position.IN and T.CLOSED in self.traits(holder)
            if shut_in or T.COVERED in tags:
                continue
            if T.BRIGHT in tags or (thing == HERO and T.NIGHT_EYED in tags) or self._is_lit(thing):
                return True
        return False

    def present(self) -> frozenset[str]:
        """Every tag of this place and of all that is in it, known or not."""
        if self._present is None:
            self._present = self.tags(self.here).union(*map(self.tags, self.around()))
        return self._present

    def having(self, tags: frozenset[str], known: bool = False) -> Sequence[str]:
        """The things here that have any of these tags."""
        if (tags, known) not in self._having:
            things = () if tags.isdisjoint(self.present()) else self.around(known)
            found = [x for x in things if not tags.isdisjoint(self.tags(x, known))]
            self._having[tags, known] = found
        return self._having[tags, known]

    def sees(self, thing: str) -> bool:
        """Whether it is here, in the hero's sight."""
        if self._seen is None:
            self._seen = frozenset(self.around(known=True))
        return thing in self._seen

    def generated(self, id: str) -> bool:
        """Whether the thing was made in play, and not written by an author."""
        return ids.is_generated(id)

    def is_(self, thing: str, tag: str) -> bool:
        return tag in (self._tags.get((thing, False)) or self.tags(thing))

    def links(self, thing: str) -> Mapping[str, list[str]]:
        """Each of a thing's relations, with all that it has it to."""
        if thing not in self._links:
            links = self._links[thing] = {}
            for name in sorted(name for name in self.traits(thing) if ":" in name):
                relation, _, other = name.partition(":")
                links.setdefault(relation, []).append(other)
        return self._links[thing]

    def related(self, thing: str, relation: str, known: bool = False) -> list[str]:
        others = self.links(thing).get(relation, ())
        if known:
            return [x for x in others if self._traits[thing][link(relation, x)].known]
        return list(others)

    def lapsed(self) -> list[tuple[str, str]]:
        return sorted(key for key, until in self._lapsing.items() if until <= self.time)

    def next_lapse(self) -> int | None:
        return min(self._lapsing.values(), default=None)

    def holders(self, thing: str) -> Iterator[str]:
        """What holds a thing, what holds that, and so on out to the place."""
        while (holder := self.things[thing].holder) is not None:
            yield holder
            thing = holder

    def place_of(self, thing: str) -> str:
        return [thing, *self.holders(thing)][-1]

    def whole(self, thing: str) -> str | None:
        it = self.things[thing]
        return it.holder if it.position is Position.PART else None

    def contents(self, holder: str) -> list[str]:
        if holder not in self._contents:
            self._contents[holder] = sorted(self._held.get(holder, ()))
        return list(self._contents[holder])

    def carried(self, by: str = HERO) -> list[str]:
        return [thing for thing in self.contents(by) if not self.whole(thing)]

    def at_hand(self, by: str = HERO) -> list[str]:
        """What is carried, and what is in the open bags among it."""
        things = self.carried(by)
        for thing in things:
            if self._held.get(thing) and self.tags(thing) & {T.HOLLOW, T.CLOSED} == {T.HOLLOW}:
                things += (x for x in self.carried(thing) if not self.is_(x, T.CONCEALED))
        return things

    def creatures(self) -> list[str]:
        """The living ones here, the hero aside."""
        if self._creatures is None:
            found = (x for x in self.around() if x != HERO and self.is_(x, T.CREATURE))
            self._creatures = [x for x in found if self.tags(x).isdisjoint((T.DEAD, T.CONCEALED))]
        return list(self._creatures)

    def beyond(self, way: str) -> str | None:
        """Where a door, a wall or a neighbouring place leads from here."""
        if self.is_(way, T.PLACE):
            return way if way in self.exits().values() else None
        ends = self.links(way).get(T.LEADS)
        if not ends:
            return None
        return self.place_of(way) if ends[0] == self.here else ends[0]

    def ways(self) -> Sequence[str]:
        """The things here that lead somewhere."""
        return self.having(frozenset(x for x in self.present() if x.startswith(link(T.LEADS, ""))))

    def exits(self, place: str | None = None) -> dict[str, str]:
        """Each direction from here, with the place or the way that lies in it."""
        here = place or self.here
        if here not in self._exits:
            ways = self.related(here, T.EXIT)
            self._exits[here] = {way: str(self.value(here, link(T.EXIT, way))) for way in ways}
        return dict(self._exits[here])

    def _sensed(self) -> list[str]:
        """In the dark, only creatures and ways are known of, until the rest is groped for."""
        tags, things = self.tags(self.here), self.contents(self.here)
        if T.UNLIT not in tags or T.GROPED in tags:
            return things
        return [x for x in things if self.is_(x, T.CREATURE) or T.LEADS in self.links(x)]

    def around(self, known: bool = False) -> tuple[str, ...]:
        """The things here, in id order; if `known`, only those in the hero's sight."""
        if known not in self._around:
            ways = [way for way in self.exits().values() if not self.is_(way, T.PLACE)]
            found: set[str] = set()
            waiting = [*(self._sensed() if known else self.contents(self.here)), *ways]
            while waiting:
                thing = waiting.pop()
                if thing in found or (known and self.is_(thing, T.CONCEALED)):
                    continue
                found.add(thing)
                shut = known and self.is_(thing, T.CLOSED)
                waiting.extend(
                    inner
                    for inner in self._held.get(thing, ())
                    if not shut or self.things[inner].position is not Position.IN
                )
            self._around[known] = tuple(sorted(found))
            self._most_around = max(self._most_around, len(found))
        return self._around[known]
