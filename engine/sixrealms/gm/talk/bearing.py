"""Whether a sentence of the story bears on what a question wants, or only shares a word with it."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from sixrealms.data import LANGUAGES
from sixrealms.gm.talk import replies, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language import framing, sentences
from sixrealms.language.framing import Wanted, Whom
from sixrealms.language.gists import Bag, is_empty
from sixrealms.language.interface import language_for
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass
from sixrealms.wording import templates
from sixrealms.world import tags as T
from sixrealms.world.message import EXCERPT, Message, Named, Translated

_LIKE = 0.8
_SLIP = 0.85  # how like a word its misspelling is
_MOST = 0.6  # of a question's keywords
_SHOWN = (Wanted.TIME, Wanted.DURATION, Wanted.PLACE, Wanted.REASON, Wanted.AMOUNT)
_OPEN = (Wanted.THING, Wanted.MANNER, Wanted.OPINION, Wanted.STORY, Wanted.LOOKS, Wanted.CHOICE)


@dataclass(frozen=True)
class Excerpt:
    text: str  # in the language of the question, with its slots
    message: Message
    things: tuple[str, ...]  # that its slots name
    about: str = ""  # the topic or thing that its passage is of


@lru_cache(maxsize=1024)
def _bag(text: str) -> Bag:
    return Bag([text])


def excerpts(heard: Hearing, passage: Message, spoken: bool, about: str = "") -> Iterator[Excerpt]:
    """In another language, each is the sentence that stands in the same place."""
    cut, content = sentences.spoken if spoken else sentences.narrated, heard.table.content
    twins = {x: cut("".join(topics.wordings(content, passage.key, x)[:1])) for x in LANGUAGES}
    own = twins[heard.gist.lang]
    for at, text in enumerate(own):
        twin = {x: y[at * len(y) // len(own)] if y else text for x, y in twins.items()}
        pieces = (x for each in twin.values() for x in templates.parse(each))
        names = dict.fromkeys(x.name for x in pieces if isinstance(x, templates.Slot))
        slots = [passage.args.get(x, Named(x)) for x in names]
        things = tuple(x.thing for x in slots if isinstance(x, Named))
        if all(x in heard.world.things for x in things):
            message = Message(EXCERPT, {**passage.args, EXCERPT: Translated(twin)})
            yield Excerpt(text, message, things, about)


def _has(heard: Hearing, excerpt: Excerpt, word: Phrase) -> bool:
    found = _bag(excerpt.text).likeness(word.head) >= _LIKE
    if not found and not language_for(word.head).is_real(key := fold(word.head)):
        found = bool(get_close_matches(key, _bag(excerpt.text).forms, 1, _SLIP))
    return found or bool(heard.finder.find(word, excerpt.things, loosely=True))


def _is_given(heard: Hearing, about: str, word: Phrase) -> bool:
    """It names what the whole passage is of."""
    if about not in heard.world.things:
        return False
    finder = heard.finder
    return bool(finder.find(word, [about], loosely=True)) or finder.describes(word.head, about)


def left_over(heard: Hearing, among: Sequence[Excerpt]) -> list[Phrase]:
    """The question's keywords that none of these accounts for."""
    words = heard.gist.keywords
    return [
        x
        for x in words
        if not any(_has(heard, y, x) or _is_given(heard, y.about, x) for y in among)
    ]


def _covers(heard: Hearing, among: Sequence[Excerpt]) -> bool:
    """A day or a place that is given for a past event makes up for its verb."""
    dated = heard.frame.wanted in (Wanted.TIME, Wanted.PLACE) and heard.frame.tense == "past"
    return len(left_over(heard, among)) <= (0.5 if dated else 1 - _MOST) * len(heard.gist.keywords)


def _is_of_the_sort(heard: Hearing, excerpt: Excerpt) -> bool:
    wanted = heard.frame.wanted
    if wanted in _SHOWN:
        return framing.shows(excerpt.text, str(wanted))
    if wanted in _OPEN:
        return True
    own = any(not _is_given(heard, excerpt.about, x) for x in heard.gist.keywords)
    return (own or heard.frame.tense == "past") and not left_over(heard, [excerpt])


def of_the_sort(heard: Hearing, among: Iterable[Excerpt]) -> list[Excerpt]:
    """Those that have a time, a place or whatever else is wanted."""
    return [x for x in among if heard.frame.wanted in _SHOWN and _is_of_the_sort(heard, x)]


def nearest(heard: Hearing, among: Iterable[Excerpt]) -> list[Excerpt]:
    """Those that have most of the question's words, the best first."""
    found = [x for x in among if _covers(heard, [x])]
    return sorted(found, key=lambda x: -sum(_has(heard, x, y) for y in heard.gist.keywords))


def answering(heard: Hearing, among: Iterable[Excerpt]) -> Excerpt | None:
    if not heard.gist.keywords and heard.frame.wanted not in _SHOWN:
        return None
    return next((x for x in nearest(heard, among) if _is_of_the_sort(heard, x)), None)


def bears_out(heard: Hearing, excerpt: Excerpt) -> bool:
    """One clause of it plainly says what a yes-or-no question asks."""
    frame = heard.frame
    asked = [x for x in heard.gist.keywords if not _is_given(heard, excerpt.about, x)]
    if frame.wanted is not Wanted.WHETHER or frame.negative or frame.whom is not Whom.OTHER:
        return False
    if not asked or any(framing.shows(excerpt.text, x) for x in ("denial", "doubt")):
        return False
    words = [*(x.head for x in asked), *(x for x in plain_words(frame.when) if not is_empty(x))]
    clauses = map(_bag, excerpt.text.split(","))
    return any(all(bag.likeness(x) == 1 for x in words) for bag in clauses)


def is_only_near(heard: Hearing, speech: Sequence[Excerpt]) -> bool:
    """A whole speech has too little of a pointed question to be its answer."""
    frame = heard.frame
    if not speech or not frame.wanted or frame.wanted in _OPEN or len(heard.gist.keywords) < 2:
        return False
    return frame.whom in (Whom.OTHER, Whom.ANYONE) and not _covers(heard, speech)


def touches(heard: Hearing, speech: Sequence[Excerpt]) -> bool:
    """It has a third of the question's words, and the rest name nothing else that is here."""
    words, left = heard.gist.keywords, left_over(heard, speech)
    return 3 * (len(words) - len(left)) >= len(words) > 0 and not is_beside(heard, speech)


def is_beside(heard: Hearing, speech: Sequence[Excerpt]) -> bool:
    """A speech shares a word with the question, which is plainly of something else."""
    frame = heard.frame
    if frame.asks_for_an_alibi:
        return not any(framing.shows(x.text, "alibi") for x in speech)
    if not speech or not heard.queries or _covers(heard, speech):
        return False
    things = (x for word in left_over(heard, speech) for x in heard.finder.named_by(word.head))
    other = is_only_near(heard, speech) and any(
        heard.world.is_(x, T.FIXED) and x != heard.world.here for x in things
    )
    return other or frame.predicate == "learning" or frame.wanted is Wanted.DURATION


def as_an_answer(heard: Hearing, excerpt: Excerpt) -> Message:
    """A yes comes before the sentence that bears it out."""
    if bears_out(heard, excerpt):
        return replies.both(replies.words(heard, "reply.yes"), excerpt.message)
    return excerpt.message
