"""Reading a thing that the author gave no words to be read."""

import re
from collections.abc import Iterable

from sixrealms.gm.grounding import narrated, scenery
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.words import plain_words
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_SENTENCE = re.compile(r"(?:“[^”]*”|«[^»]*»|[^.!?])+[.!?]*")


def _forms(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in lemmas(word)}


def _is_ruled_on(judge: Judge, deed: Deed) -> bool:
    """Whether it is refused, rolled for or the story's own."""
    try:
        verdict = judge.step(deed).verdict
    except Unclear as unclear:
        return bool(unclear.question)  # or else `the inscription` merely names no thing
    stock = verdict.act and verdict.act.stock
    return bool(verdict.challenge or verdict.check or verdict.reason or not stock)


def step(judge: Judge, deed: Deed) -> Step | None:
    """The sentence that mentions the writing, or that there is none. None if a rule has more."""
    referents, sought = judge.referents, deed.first(Role.TARGET)
    finder, world, table = referents.finder, referents.world, referents.finder.table
    if deed.method != "read" or deed.actor or not sought or sought.pronoun:
        return None
    nouns = [x for each in (sought, *deed.all(Role.VIA)) for x in (each, *each.owners)]
    things = [x for each in nouns for x in finder.named_by(each.head)]
    apart = (T.READABLE, T.CREATURE, T.PLACE, T.IMPLIED)
    if not things or any(not world.tags(x).isdisjoint(apart) for x in things):
        return None
    if any(
        table.content.prose(world.things[x], "text").first(table.scene, {"it": x}) for x in things
    ):
        return None  # its description may be the very words
    if world.related(things[0], T.SHOWS) or _is_ruled_on(judge, deed):
        return None
    if sentence := _mention(judge, (x.head for x in nouns)):
        return narrated.step(referents, deed, say("writing.told", words=sentence))
    return narrated.step(referents, deed, say("writing.none", it=Named(things[-1])))


def _mention(judge: Judge, heads: Iterable[str]) -> str | None:
    """The first sentence of the standing prose that has both a writing and one of the nouns."""
    finder, table = judge.referents.finder, judge.referents.finder.table
    marks, named = _forms(lexicon(finder.lang).things["writings"]), _forms(heads)
    for key in scenery.standing_prose(table):
        for text in table.content.templates.get(key, {}).get(finder.lang, ())[:1]:
            for sentence in (x.strip() for x in _SENTENCE.findall(text) if "{" not in x):
                words = _forms(plain_words(sentence))
                if words & marks and words & named:
                    return str(sentence)
    return None
