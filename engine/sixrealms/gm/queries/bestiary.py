"""What the hero has learned of each species."""

from sixrealms.gm.grounding.vocabulary import vocabulary
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import monsters
from sixrealms.language.forms import lemmas
from sixrealms.language.words import language_of, plain_words
from sixrealms.world.message import Named


def show(table: Table, words: str) -> None:
    world, names = table.world, vocabulary(table.content, language_of(words))
    met = list(monsters.species(table).values())
    asked = [
        x for x in met if any(names.score(world.things[x], lemmas(w)) for w in plain_words(words))
    ]
    if not met:
        table.say("bestiary.empty")
    for id in asked or met:
        table.say("bestiary.entry", "notice", it=Named(id))
        for message in monsters.portrait(table, id):
            table.tell(message)
        for message in descriptions.motives(table, id, world.traits(id)):
            table.tell(message)
        weakness = monsters.drawn(table, id, "weakness")
        if weakness and world.traits(id)[weakness].known:
            table.say("thing.is", it=Named(id), traits=(table.content.trait_name(weakness, id),))
        elif weakness:
            table.say("bestiary.unknown")
        table.tell(monsters.numbers(table, id), "aside")
