"""Players for the speed benchmarks. Choosing a line is never part of what is timed."""

import random

from sixrealms import Game
from sixrealms.gm.land import atlas
from sixrealms.playthrough.bots import Heeding
from sixrealms.rules.combat.sides import foes
from sixrealms.world.events import Noted

WAYS = {
    "north": ("n", "с"), "south": ("s", "ю"), "east": ("e", "в"), "west": ("w", "з"),
    "northeast": ("ne", "св"), "northwest": ("nw", "сз"),
    "southeast": ("se", "юв"), "southwest": ("sw", "юз"),
    "up": ("u", "вверх"), "down": ("d", "вниз"), "in": ("in", "внутрь"), "out": ("out", "наружу"),
}  # fmt: skip
VERBS = {
    "take": "взять", "drop": "положить", "examine": "осмотреть", "search": "обыскать",
    "open": "открыть", "close": "закрыть", "attack": "атаковать",
}  # fmt: skip
MOVING = 0.25  # of the lines, out of a fight
BURDEN = 12  # things carried, above which it sheds some
OPENING = 120  # turns by the hint bot, which gets the hero on to the road


class Terse:
    """Types a direction, or a verb and the name of something in sight."""

    def __init__(self, game, seed):
        self.campaign = game._campaign
        self.table, self.voice = game._campaign.table, game._campaign.narrator.voice
        self.random, self.russian = random.Random(seed), self.voice.lang == "ru"

    def line(self):
        world, pick = self.table.world, self.random.choice
        question = self.campaign.memory.question
        if question and question.sort == "which":
            return "1"
        ways = [WAYS[way][self.russian] for way in world.exits() if way in WAYS]
        things = [x for x in world.around(known=True) if x != "hero"]
        enemies = [x for x in foes(world) if x in things]
        if enemies and self.random.random() < 0.8:
            return self._order("attack", pick(enemies))
        if not things or (ways and self.random.random() < MOVING):
            return pick(ways or [WAYS["out"][self.russian]])
        loose = [x for x in world.carried() if x in things]
        if len(loose) > BURDEN and self.random.random() < 0.5:
            return self._order("drop", pick(loose))
        thing = pick(things)
        if world.things[thing].holder == "hero":
            return self._order(pick(["drop", "examine", "examine", "examine"]), thing)
        if world.is_(thing, "creature"):
            return self._order("examine", thing)
        shut = ["open"] * world.is_(thing, "closed") + ["close"] * world.is_(thing, "open")
        return self._order(pick(["take", "take", "examine", "search", *shut]), thing)

    def _order(self, verb, thing):
        noun = self.voice.noun(thing)
        if self.russian:
            return f"{VERBS[verb]} {noun.form('acc')}"
        return f"{verb} {noun.form('').removeprefix('the ')}"


def on_the_road(seed, lang, save=None):
    """A game of `wandering`, played until the hero has left home."""
    game = Game("wandering", seed=seed, lang=lang, save=save)
    bot, reply = Heeding(game, seed), game.opening
    table = game._campaign.table
    while reply.turn < OPENING or not atlas.overland(table.world, table.world.here):
        reply = game.step(bot.next_line(reply.text))
        go_on(game)
    return game


def go_on(game):
    """No story lasts 50,000 turns, so an ending is struck out."""
    if game._campaign.table.world.result:
        game._campaign.table.emit(Noted("ended", None))
