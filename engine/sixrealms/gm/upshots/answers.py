"""What a look, a test or a search says of the very thing that was asked or sought."""

from collections.abc import Sequence

from sixrealms.gm.queries import descriptions
from sixrealms.gm.upshots import mentions
from sixrealms.gm.upshots.clause import Clause
from sixrealms.language import deed_sorts
from sixrealms.language.ideas import definite
from sixrealms.language.interface import language
from sixrealms.language.moves import Phrase, Role, Whether
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say


def to_whether(clause: Clause, thing: str, asked: Whether) -> Message | None:
    """None if it is no matter of how the thing is, which the usual ruling tells better."""
    words = [x for x in asked.words if not clause.finder.named_by(x)]
    state, lang = asked.state, clause.idea.lang
    so, alive = _is_so(clause, thing, state) if state else None, clause.world.is_(thing, T.CREATURE)
    if so:
        return say(f"upshot.yes.{lang}", words=state)
    own = (x for x in mentions.sentences(clause, thing) if mentions.is_of(clause, x, thing))
    if sentence := mentions.best(own, [state] if state else words):
        return sentence.message
    nearby = mentions.sentences(clause) if state and so is None and not alive else ()
    if sentence := mentions.best(nearby, [state]):
        return sentence.message
    if not state or asked.exists or clause.is_listed(state, "ordinary"):
        return None
    return say(f"upshot.{'no-sign' if so is None else 'no'}.{lang}", words=state)


def _is_so(clause: Clause, thing: str, state: str) -> bool | None:
    """None if the world keeps no account of that."""
    world, tags = clause.world, clause.world.tags(thing)
    if clause.is_listed(state, "warm"):
        fires = (x for x in (thing, *world.contents(thing)) if world.is_(x, T.BURNING))
        return any(fires) or (T.CREATURE in tags and T.DEAD not in tags) or None
    if clause.is_listed(state, "empty") and T.HOLLOW in tags:
        return not world.contents(thing)
    traits = clause.finder.words.traits_for(state)
    return not traits.isdisjoint(tags) if traits and T.CREATURE not in tags else None


def sought(clause: Clause) -> Phrase | None:
    """What is looked for, if it is no thing in sight."""
    deed = clause.deed
    seeking = deed.intent == "search" and "seeking" in deed.cued()
    for phrase in (x for x in deed.phrases if not x.pronoun and not x.implied):
        bare = seeking and phrase.role is Role.TARGET and not phrase.preposition
        vague = clause.is_listed(phrase.head, "fillers")  # `a thin place` is not this place
        if (phrase.preposition == "for" or bare) and (
            vague or not clause.finder.named_by(phrase.head)
        ):
            return phrase
    return None


def sought_words(clause: Clause) -> tuple[str, ...]:
    """With no noun for it, as in `look for where it is thin`, all that names nothing here."""
    phrase, idea = sought(clause), clause.idea
    words = deed_sorts.telling(phrase.words, idea.lang) if phrase else ()
    if phrase and not words:  # `signs of a struggle`
        words = deed_sorts.telling([x.head for x in phrase.owners], idea.lang)
    if not words and (phrase or any(clause.is_listed(x, "wherever") for x in clause.deed.words)):
        said = (*idea.words, *idea.hopes)
        start = next((n for n, x in enumerate(said) if clause.is_listed(x, "wherever")), len(said))
        words = deed_sorts.telling(said[start:], idea.lang)
    return tuple(x for x in words if not clause.finder.named_by(x))


def to_a_search(
    clause: Clause, thing: str | None, words: Sequence[str], found: bool
) -> Message | None:
    """What the prose says of it is never denied, nor is what was `found` under another name."""
    if sentence := mentions.best(mentions.sentences(clause, thing), words):
        return sentence.message
    if thing and (sentence := mentions.best(mentions.heard(clause, thing), words)):
        return say("upshot.as-told", words=sentence.twins)
    if found:
        return None
    phrase, lang = sought(clause), clause.idea.lang
    noun = phrase and not phrase.modifiers and not phrase.owners and phrase.head in words
    name = language(lang).dictionary_noun(phrase.head) if phrase and noun else None
    if not phrase or not name or phrase.head.istitle():
        return say("upshot.not-found")
    typed = definite(name, None, "gen", lang) if language(lang).inflects else phrase.head
    return say(f"upshot.not-found.{lang}", words=typed)


def to_a_hiding_place(clause: Clause, thing: str) -> Message | None:
    """What the prose has put behind it, under it or in it."""
    sides = {x for x in clause.idea.words if clause.is_listed(x, "sides")}
    own = (
        x for x in (mentions.sentences(clause) if sides else ()) if mentions.is_of(clause, x, thing)
    )
    found = (x for x in own if sides & {y.lower() for y in x.text.split()})
    return next((x.message for x in found), None)


def who_is_in(clause: Clause, place: str) -> Message:
    world = clause.world
    there = (x for x in world.contents(place) if clause.finder.is_seen(x))
    alive = [x for x in there if world.is_(x, T.CREATURE) and not world.is_(x, T.DEAD)]
    things = descriptions.numbered(clause.table, alive)
    return say("upshot.view" if things else "upshot.view.empty", place=Named(place), things=things)
