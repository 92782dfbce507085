"""A bare place for testing rules: set the stage, load the dice, and then type real lines."""

from copy import deepcopy
from pathlib import Path

from conftest import events, verdict

from sixrealms import Game
from sixrealms.gm.things import movement
from sixrealms.rules.dice import Dice
from sixrealms.rules.path.referee import Referee
from sixrealms.world.events import Counted, Noted
from sixrealms.world.things import Position

STAGE = Path(__file__).with_suffix(".yaml")


class LoadedDice(Dice):
    """A purpose's dice show the listed faces and then roll freely, or always show one number."""

    def __init__(self, fair):
        super().__init__(fair.seed, fair._take_counter)
        self.loaded = {}

    def roll(self, purpose, count, sides):
        fair = super().roll(purpose, count, sides)
        faces = self.loaded.get(purpose) or self.loaded.get(purpose.partition("/")[0], [])
        if isinstance(faces, int):
            return (faces,) * count
        return tuple(faces.pop(0) if faces else face for face in fair)


class Pit:
    def __init__(self, *gear, seed=1, health=30, **options):
        self.game = Game(STAGE, seed=seed, **options)
        self.table = self.game._campaign.table
        self.world = self.table.world
        self.table.dice = LoadedDice(self.table.dice)
        self.set("hero", health=health, full_health=health, cell="1,4")
        if options.get("rules", "path") == "path":
            self.write(speed=6)
        self.gear = [self.give(kind) for kind in gear]

    def _done(self):
        """It becomes part of the last turn, whose digest undo checks."""
        self.world.commit()
        self.table.take_events()
        campaign = self.game._campaign
        query = "UPDATE turns SET digest = ? WHERE turn = ?"
        campaign.save.db.execute(query, [self.world.digest, campaign.turn])

    def set(self, thing, *traits, **values):
        for name, value in (dict.fromkeys(traits, True) | values).items():
            self.table.mark(thing, name.replace("_", "-"), value, source="test")
        self._done()

    def add(self, kind, *traits, **values):
        thing = movement.create(self.table, kind, self.world.here)
        self.set(thing, *traits, **values)
        return thing

    def foe(self, kind="bandit", *traits, health=200, cell="2,4", **values):
        values = {"health": health, "full_health": health, "cell": cell} | values
        return self.add(kind, "hostile", *traits, **values)

    def give(self, kind, count=None, to="hero", worn=False):
        thing = movement.create(self.table, kind, to)
        if count:
            self.table.emit(Counted(thing, count))
        if worn:
            movement.move(self.table, thing, to, Position.WORN)
        self._done()
        return thing

    def write(self, special=None, **entries):
        """On the hero's sheet. `special` are the combat cliché's specialisations."""
        sheet = deepcopy(self.sheet)
        for name, value in entries.items():
            (sheet["attributes"] if name in sheet.get("attributes", ()) else sheet)[name] = value
        if special:
            sheet["cliches"]["combat"]["specialisations"] = special
        self.table.emit(Noted("sheet", sheet))
        self._done()

    def load(self, purposes=(), **more):
        self.table.dice.loaded |= dict(purposes) | more

    def battle(self, name, **tokens):
        self.table.rules.begin_battle(self.table, name)
        self.set(name, **tokens)

    def type(self, line, *faces):
        self.game.force_dice(*faces)
        return self.game.step(line)

    def odds(self, line):
        return verdict(self.game, line)

    def is_(self, thing, tag):
        return self.world.is_(thing, tag)

    def health(self, thing="hero"):
        return self.world.number(thing, "health")

    def score(self, name):
        return self.stats.score("hero", name)

    @property
    def stats(self):
        return Referee(self.table.rules.tables, self.table)

    @property
    def sheet(self):
        return self.world.fact("sheet")

    @property
    def experience(self):
        return self.world.number("hero", "experience")


def rolls(reply, by="hero"):
    return [each for each in events(reply, "rolled") if each["by"] == by]


def applied(reply):
    return {each["rule"] for each in events(reply, "applied")}


def marked(reply):
    return {(each["thing"], each["trait"]) for each in events(reply, "marked")}
