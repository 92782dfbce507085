"""What a word of the rules or of the setting means."""

from sixrealms.data import LANGUAGES
from sixrealms.gm.grounding.finder import Finder
from sixrealms.language import gists
from sixrealms.language.moves import Query
from sixrealms.language.words import plain_words
from sixrealms.wording import handbook
from sixrealms.wording.catalogue import catalogue
from sixrealms.world.message import Message, Translated, say


def is_asked_for(finder: Finder, query: Query) -> bool:
    return query.gist.has("meaning") and bool(of_the_rules(finder, query))


def of_the_rules(finder: Finder, query: Query) -> Message | None:
    """The opening of the handbook's topic that has all of some name among the words."""
    asked = frozenset[str]().union(*(gists.forms(x.head) for x in query.gist.keywords))
    for topic in handbook.topics(finder.table.content.system).values():
        for name in topic["names"][finder.lang]:
            words = [x for x in plain_words(name) if not gists.is_empty(x)]
            if words and all(asked & gists.forms(word) for word in words):
                opening = Translated({x: topic[x].split("\n")[0] for x in LANGUAGES})
                title = Translated({x: topic["names"][x][0] for x in LANGUAGES})
                return say("term.rule", text=opening, name=title)
    return None


def of_a_realm(finder: Finder, query: Query) -> Message | None:
    content = finder.table.content
    for word in query.gist.keywords:
        for realm in content.realms:
            if realm in _REALMS and gists.forms(word.head) & _names(finder, realm):
                return say(f"term.{realm}")
    return None


_REALMS = ("being", "heaven", "hell", "limits", "madness", "enchantment")


def _names(finder: Finder, realm: str) -> frozenset[str]:
    name = str(catalogue(finder.lang)[f"term.{realm}.name"])
    return gists.forms(name)
