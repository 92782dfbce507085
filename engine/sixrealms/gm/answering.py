"""Answering the player's questions from what the hero can see. Asking is free."""

from sixrealms.gm import describing
from sixrealms.gm.finding import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.language.declaration import Declaration, Phrase
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, plain_words
from sixrealms.world.message import Named
from sixrealms.world.things import HERO


def answer(finder: Finder, memory: Memory, declaration: Declaration) -> bool:
    table, world = finder.table, finder.world
    words, reach = plain_words(declaration.text), finder.within_reach()
    small = lexicon(declaration.lang).pronouns
    things = [x for word in words for x in finder.find(Phrase(word, word), reach, loosely=True)[:1]]
    asked = [word for word in words if finder.words.traits_for(word)]
    asked = [word for word in asked if not finder.find(Phrase(word, word), reach, loosely=True)]
    traits = set[str]().union(*map(finder.words.traits_for, asked))
    pronouns = {small.whole([fold(word)]) for word in words if fold(word) != "there"}
    for pronoun in sorted(pronouns & {"it", "he", "she"}, key=str) if not things else ():
        things += filter(None, [finder.antecedent(str(pronoun), memory.focus, False)])
    things = [thing for thing in things if thing != world.here] or ([] if traits else things)
    if things and traits:
        _whether(table, things[0], traits)
    elif things:
        describing.thing(table, things[0])
    elif traits:
        having = [
            x for x in reach if traits & world.tags(x, known=True) and x not in (HERO, world.here)
        ]
        table.say("answer.these" if having else "answer.none", things=tuple(map(Named, having)))
    elif any(map(finder.words.kinds_for, words)):
        table.say("answer.none")
    elif pronouns & {"any", "all"}:
        describing.place(table)
    else:
        return False
    return True


def _whether(table: Table, thing: str, traits: set[str]) -> None:
    world = table.world
    for each in (thing, *filter(world.whole, world.contents(thing)), world.whole(thing)):
        if each and (held := traits & world.tags(each, known=True)):
            marks = describing.traits(table, each, held)
            return table.say("answer.yes" if marks else "answer.aye", it=Named(each), traits=marks)
    return table.say("answer.no", it=Named(thing))
