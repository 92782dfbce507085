"""Generated people share their lines, so a speech that the hero has heard is cut short."""

from functools import lru_cache

from sixrealms.content.compiled import Content
from sixrealms.gm.land import truths
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.language import sentences
from sixrealms.rules import drawing
from sixrealms.structs import replace
from sixrealms.wording.text import capital
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Noted, Told
from sixrealms.world.message import Message, Named, Translated, say

_INFORMING = ("asked", "answer", "rumour", "trouble")  # tables


@lru_cache(maxsize=4)
def _speeches(content: Content) -> frozenset[str]:
    """The keys of lines that tell something. A shrug or a greeting may well come twice."""
    story = content.story
    entries = [x for name in _INFORMING for x in story.tables.get(name, ())]
    entries += (x.entry for x in story.truths.values())
    outcomes = [x.outcome for x in entries if not x.outcome.effects and not x.outcome.cast]
    outcomes += (x.told for x in content.topics.values())
    return frozenset(key for x in outcomes for _, key in x.say.passages)


def vary(table: Table, person: str, since: int) -> None:
    """Goes over what a person has just answered."""
    if not table.world.generated(person) or "more-besides" not in table.content.story.tables:
        return
    for at, event in reversed(list(enumerate(table.events[since:], since))):
        if isinstance(event, Told) and (lines := _instead(table, person, event.message)):
            table.events[at : at + 1] = [replace(event, message=x) for x in lines]


def _is_a_cover_story(table: Table, person: str, key: str) -> bool:
    """Of one whose secret is out. What they say of the last clue is the truth already."""
    world, site, content = table.world, truths.around(table), table.content
    truth = truths.of(table, site)
    if not (
        site and truth and world.is_(site, T.SOLVED) and person in world.related(site, T.HARBOURS)
    ):
        return False
    told = (content.topics[x].told.say for x in truth.topics if truth.clues[-1][1] not in x)
    covers = (content.prose(world.things[person], "says"), *told)
    return any(key == each for prose in covers for _, each in prose.passages)


def _instead(table: Table, person: str, message: Message) -> list[Message]:
    if _is_a_cover_story(table, person, message.key):
        return [say("hearsay.dropped", it=Named(person))]
    if message.key not in _speeches(table.content):
        return []
    about = [x for role, x in notebook.things_of(table, message).items() if role != "it"]
    fact = "/".join(["heard", message.key, *about])
    if not (first := table.world.fact(fact)):
        table.emit(Noted(fact, person))
        return []
    if first != person and not about:
        return []  # it is their own answer, such as a price
    key = "hearsay.again" if first == person else "hearsay.same"
    more = _more(table, person, about) or _gist(table, message)
    return [say(key, it=Named(person), other=Named(first)), more]


def _more(table: Table, person: str, about: list[str]) -> Message | None:
    """Of what the speech named first, if there is any more to tell of that."""
    entries = table.content.story.tables["more-besides"]
    for thing in about:
        scene = Scene(table.world, mentions=(thing,))
        if drawn := drawing.select(table, "more-besides", entries, scene, {"it": person}):
            return drawn[0].outcome.say.first(table.scene, drawn[1])
    return None


def _gist(table: Table, message: Message) -> Message:
    """The sentence of a speech that can be quoted alone, so that asking again still tells."""
    texts = table.content.templates[message.key]
    words = {lang: _longest(x[0]) for lang, x in texts.items()}
    if not all(words.values()):
        return say("hearsay.all")
    return say("hearsay.gist", words=Translated({k: capital(x) for k, x in words.items()}))


def _longest(speech: str) -> str:
    return max((x for x in sentences.spoken(speech) if "{" not in x), key=len, default="")
