"""Answering with the one sentence of the scene's prose, or the opening's, that bears on it."""

import re

from sixrealms.data import LANGUAGES
from sixrealms.gm.grounding import scenery
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.talk import topics
from sixrealms.language import framing
from sixrealms.language.gists import Bag
from sixrealms.language.moves import Query
from sixrealms.world.message import Translated

_SPEECH = re.compile(r"“[^”]*”|«[^»]*»")
_SHARE = 0.5  # of the question's keywords that the sentence must have


def _sentences(finder: Finder, key: str, lang: str) -> list[str]:
    texts = topics.wordings(finder.table.content, key, lang)[:1]
    return [x for text in texts for x in re.split(r"(?<=[.!?])\s+", _SPEECH.sub("{}.", text))]


def bearing_on(finder: Finder, query: Query) -> Translated | None:
    """In another language, it is the sentence that stands in the same place."""
    words, best, found = [x.head for x in query.gist.keywords], 0, None
    opening = (x.key for x in finder.table.content.intro.every(finder.table.scene, {}))
    for key in (*scenery.standing_prose(finder.table), *opening):
        twins = {x: _sentences(finder, key, x) for x in LANGUAGES}
        own = twins[finder.lang]
        for at, sentence in enumerate(own):
            bag = Bag([sentence])
            fit = sum(bag.likeness(word) == 1 for word in words)
            twin = {x: y[at * len(y) // len(own)] if y else sentence for x, y in twins.items()}
            timely = query.sort != "when" or framing.shows(sentence, "time")
            if fit > best and timely and not any("{" in x for x in twin.values()):
                best, found = fit, Translated(twin)
    return found if best >= _SHARE * len(words) else None
