"""What the prose here says of a thing, and whether the hero has had a close look at it."""

import re
from collections.abc import Iterable, Iterator

from sixrealms.data import LANGUAGES
from sixrealms.gm.deeds import effects
from sixrealms.gm.upshots.clause import Clause
from sixrealms.language.forms import noun_forms
from sixrealms.language.gists import Bag
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Told
from sixrealms.world.message import Message, Translated, say

_SENTENCE = re.compile(r"(?:“[^”]*”|«[^»]*»|[^.!?])+[.!?]*")
_SPEECH = re.compile(r"“[^”]*”|«[^»]*»")
_STEM = 4  # letters that `thin` and `thinnest` must share


@dataclass(frozen=True)
class Sentence:
    text: str
    twins: Translated  # what stands in its place in each language
    of: str = ""  # the thing whose own description it is in

    @property
    def message(self) -> Message:
        return say("upshot.sentence", words=self.twins)

    def has(self, word: str) -> bool:
        key, words = fold(word), plain_words(self.text)
        stems = (fold(x) for x in words if len(x) >= _STEM and len(key) >= _STEM)
        endings = ("er", "est", "ner", "nest", "y", "dy", "ed")
        akin = any(a == b + end for x in stems for a, b in ((x, key), (key, x)) for end in endings)
        return akin or Bag([self.text]).likeness(word) == 1


def _cut(text: str, spoken: bool) -> list[str]:
    """Into its sentences, or those of the speech in it."""
    pieces = (x[1:-1] for x in _SPEECH.findall(text)) if spoken else [text]
    return [x.strip() for piece in pieces for x in _SENTENCE.findall(piece)]


def _of_passage(
    clause: Clause, key: str, thing: str = "", spoken: bool = False
) -> Iterator[Sentence]:
    texts = clause.table.content.templates.get(key, {})
    cut = {x: _cut(texts[x][0], spoken) for x in LANGUAGES if texts.get(x)}
    own = cut.get(clause.idea.lang, [])
    for at, text in enumerate(own):
        twins = {x: y[at * len(y) // len(own)] for x, y in cut.items() if y}
        if not any("{" in x for x in twins.values()):
            yield Sentence(text, Translated(twins), thing)


def _keys(clause: Clause, thing: str, part: str) -> list[str]:
    prose = clause.table.content.prose(clause.world.things[thing], part)
    return [x.key for x in prose.every(clause.table.scene, {"it": thing})]


def sentences(clause: Clause, thing: str | None = None) -> list[Sentence]:
    """Those of the thing, and then what anyone standing here has read."""
    world, found = clause.world, list[Sentence]()
    for key in _keys(clause, thing, "text") if thing else ():
        found += _of_passage(clause, key, thing or "")
    for each in world.around(known=True):
        for key in _keys(clause, each, "glance"):
            found += _of_passage(clause, key, each)
    for key in (str(world.value(world.here, T.SIGHT)), *_keys(clause, world.here, "text")):
        found += _of_passage(clause, key)
    return found


def heard(clause: Clause, thing: str) -> list[Sentence]:
    """What people have lately said of the thing, here or elsewhere."""
    found = list[Sentence]()
    for key in reversed(clause.referents.memory.heard):
        said = list(_of_passage(clause, key, spoken=True))
        found += said if any(is_of(clause, x, thing) for x in said) else []
    return found


def is_of(clause: Clause, sentence: Sentence, thing: str) -> bool:
    words, it = clause.finder.words, clause.world.things[thing]
    named = (x for x in plain_words(sentence.text) if thing in clause.finder.named_by(x))
    return sentence.of == thing or any(words.score(it, noun_forms(x)) for x in named)


def best(among: Iterable[Sentence], words: Iterable[str]) -> Sentence | None:
    """The first of those that have most of the words, if any has half."""
    words = list(words)
    fits = [(sum(map(x.has, words)), x) for x in among]
    fit, sentence = max(fits, key=lambda x: x[0], default=(0, None))
    return sentence if fit and fit * 2 >= len(words) else None


def bearer(clause: Clause, word: str) -> str | None:
    """The thing whose look speaks of it, as a box's may of a ticking."""
    seen = [x for x in clause.referents.memory.examined if clause.world.sees(x)]
    texts = (y for x in seen for y in sentences(clause, x))
    return next((x.of for x in (*sentences(clause), *texts) if x.of and x.has(word)), None)


def was_told(clause: Clause, message: Message) -> bool:
    """Whether this reply has it already, alone or as a sentence of some passage."""
    told = [x.message for x in clause.table.events if isinstance(x, Told)]
    parts = (x.message for each in told for x in _of_passage(clause, each.key))
    return message in told or message in parts


def has_words(clause: Clause, thing: str) -> bool:
    return bool(_keys(clause, thing, "text") or clause.world.related(thing, T.SHOWS))


def is_unseen(clause: Clause, thing: str) -> bool:
    """Whether it has a description or a clue of its own, which the hero hasn't been given."""
    own = clause.table.content.own(thing) or clause.world.related(thing, T.SHOWS)
    seen = thing in clause.referents.memory.examined or clause.world.is_(thing, T.PONDERED)
    clue = not clause.world.tags(thing).isdisjoint((T.CLUE, T.TELLTALE))
    return bool(own or clue) and not seen and has_words(clause, thing)


def show(clause: Clause, thing: str) -> None:
    clause.referents.memory.note_look(thing)
    clause.shown.add(thing)
    effects.describe(clause.table, thing)
