"""The world, the dice, and the record of what has happened this turn."""

from collections.abc import Iterable

from sixrealms.content.compiled import Content, Pattern
from sixrealms.rules.dice import Dice
from sixrealms.structs import replace
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.events import (
    Applied,
    Cleared,
    Counted,
    Event,
    Made,
    Marked,
    Moved,
    Noted,
    Told,
)
from sixrealms.world.message import Argument, Message
from sixrealms.world.things import Position, Thing, Trait, Value, link
from sixrealms.world.world import PAGE, World


class Board:
    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.dice = Dice(seed, self._take_counter)
        self.world = World(content.nature, self.dice.shown)
        self.events: list[Event] = []
        self._held: list[Event] = []
        self.owed_ticks = 0
        self.settled: object = None  # how things stood when no rule was last left to fire

    @property
    def scene(self) -> Scene:
        """The world as the hero knows it."""
        return Scene(self.world, known=True)

    def _take_counter(self, purpose: str) -> int:
        counter: int = self.world.fact(f"dice/{purpose}", 0)
        self.emit(Noted(f"dice/{purpose}", counter + 1))
        return counter

    def emit(self, event: Event) -> None:
        self.world.apply(event)
        self.events.append(event)

    def append(self, name: str, entry: object) -> None:
        """To a fact that `World.listed` reads."""
        pages = self.world.pages(name)
        last = self.world.fact(pages[-1], [])
        page, last = (pages[-1], last) if len(last) < PAGE else (f"{name}+{len(pages)}", [])
        self.emit(Noted(page, [*last, entry]))

    def relist(self, name: str, entries: Iterable[object]) -> None:
        for page in self.world.pages(name):
            self.emit(Noted(page, None))
        for entry in entries:
            self.append(name, entry)

    def take_events(self) -> list[Event]:
        events, self.events, self._held = self.events, [], []
        return events

    def say_last(self, key: str, /, **args: Argument) -> None:
        """A notice that waits for the end of the turn, so as not to cut into its story."""
        self._held.append(Told(Message(key, args), "notice"))

    def say_what_waited(self) -> None:
        """Nothing follows an ending."""
        held, self._held = self._held, []
        for event in () if self.world.result else held:
            self.emit(event)

    def tell(self, message: Message | None, style: str = "story") -> None:
        if message:
            self.emit(Told(message, style))

    def tell_afresh(self, message: Message) -> None:
        """An author's variants take turns, so that none repeats before all are used."""
        if any(len(each) > 1 for each in self.content.templates[message.key].values()):
            turn = self.world.fact(f"said/{message.key}", 0)
            self.emit(Noted(f"said/{message.key}", turn + 1))
            message = replace(message, variant=turn)
        self.tell(message)

    def say(self, key: str, style: str = "story", /, **args: Argument) -> None:
        self.tell(Message(key, args), style)

    def mark(
        self, thing: str, name: str, value: Value = True, source: str = "", ticks: int | None = None
    ) -> None:
        info = self.content.traits.get(name.partition(":")[0])
        ticks = ticks or (info.lasts if info else None)
        until = self.world.time + ticks if ticks else None
        self.emit(Marked(thing, name, Trait(value, source, until)))

    def clear(self, thing: str, name: str) -> None:
        if name in self.world.traits(thing):
            self.emit(Cleared(thing, name))

    def add(self, thing: str, name: str, amount: int) -> int:
        total = self.world.number(thing, name) + amount
        self.mark(thing, name, total)
        return total

    def make(self, id: str, pattern: Pattern, holder: str | None, position: Position) -> None:
        self.emit(Made(Thing(id, pattern.kind, pattern.material, pattern.count, holder, position)))
        for name, trait in pattern.traits.items():
            self.emit(Marked(id, name, trait))
        for name, (inner_position, inner) in pattern.inner.items():
            self.make(f"{id}-{name}", inner, id, inner_position)

    def spawn(self, kind: str, holder: str, called: str = "") -> str:
        """A new thing of this kind, with an id of its own. It may be `called` by any words."""
        number = self.world.fact("made", 0) + 1
        self.emit(Noted("made", number))
        id = ids.generated_id(ids.word_stem(called) if called else kind, number)
        self.make(id, self.content.patterns[kind], holder, Position.IN)
        return id

    def in_sight(self, thing: str) -> bool:
        return thing == self.world.here or self.world.sees(thing)

    def applies(self, *rules: str) -> None:
        for rule in rules:
            self.emit(Applied(rule))

    def tell_change(self, thing: str, name: str, gained: bool) -> None:
        if (info := self.content.traits.get(name)) and self.in_sight(thing):
            self.tell((info.gained if gained else info.lost).first(self.scene, {"it": thing}))

    def lift(self, creature: str, condition: str) -> None:
        self.clear(creature, link(T.TURNS, condition))
        if condition in self.world.traits(creature):
            self.clear(creature, condition)
            self.tell_change(creature, condition, gained=False)

    def use_up(self, thing: str, amount: int = 1) -> None:
        left = self.world.things[thing].count - amount
        self.emit(Counted(thing, left) if left > 0 else Moved(thing, None))
