"""Tying the stretches of a line to the things that they name, and to the clues that they use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sixrealms.gm.deeds import readiness
from sixrealms.gm.grounding.finder import Finder
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.language import stretches
from sixrealms.language.moves import Deed, Phrase, Stretch
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_CLUE = 2  # words in common with what the hero was told
_ARGUING = ("persuade", "deceive", "intimidate", "trade")
_ALLIES = frozenset([T.COMPANION, T.FRIENDLY, T.WILLING])


def added(attempt: Attempt, deed: Deed, finder: Finder, line: Sequence[Stretch]) -> Attempt:
    details = [_tied(each, deed, finder, attempt) for each in line]
    manners = dict(attempt.manners)
    for detail in details if attempt.intent in ("talk", *_ARGUING) else ():
        if "menace" in detail.appeals:
            manners.setdefault("threat", detail.text)
        if "insult" in detail.appeals:
            manners.setdefault("rude", detail.text)
    clues = dict(_clues(finder, line, attempt))
    details += readiness.recalled(finder.world) if attempt.actor == HERO else []
    return replace(attempt, details=tuple(details), clues=clues, manners=manners)


def _tied(stretch: Stretch, deed: Deed, finder: Finder, attempt: Attempt) -> Detail:
    world, meant = (
        finder.world,
        {x: [] if x == deed.verb else named(finder, x) for x in stretch.words},
    )
    things = [x for word in stretch.words for x in meant[word]]
    listener = attempt.roles.get("target", "")
    appeals = tuple(
        x.kind for x in stretch.appeals if " " in x.text or listener not in meant.get(x.text, ())
    )
    if appeals:  # one may speak of what isn't here
        things += [x for word in stretch.words if not meant[word] for x in _afar(finder, word)]
    uses = frozenset(x.kind for x in stretch.uses)
    if stretch.meanwhile and things and _is_anothers(finder, things[0], stretch):
        uses = frozenset(["none"]) | uses & {"time"}
    at_hand = [x for x in things if appeals or _is_at_hand(finder, x, attempt)]
    return Detail(
        stretch.text,
        uses,
        tuple(dict.fromkeys(x for x in at_hand if x not in (world.here, listener))),
        appeals,
        _absent(stretch, finder, meant, appeals),
        stretch.idle,
        stretch.reason,
        frozenset(x.kind for x in stretch.uses if x.text and x.text in deed.verb),
        apart=set(stretch.words).isdisjoint(deed.words),
    )


def named(finder: Finder, word: str) -> list[str]:
    """Of things that are alike, the hero's own."""
    world, found = finder.world, finder.named_by(stretches.unowned(word))
    return sorted(found, key=lambda x: HERO not in world.holders(x))[:1]


def _afar(finder: Finder, word: str) -> list[str]:
    bare = stretches.unowned(word)
    return finder.find(Phrase(bare, bare), finder.spoken_of(), loosely=True)[:1]


def _is_anothers(finder: Finder, doer: str, stretch: Stretch) -> bool:
    """`While the guard holds the lamp` is not the player's to say."""
    tags, opening = finder.world.tags(doer), stretch.words[1:3]
    leads = any(doer in named(finder, word) for word in opening)
    return leads and T.CREATURE in tags and tags.isdisjoint(_ALLIES)


def _is_at_hand(finder: Finder, thing: str, attempt: Attempt) -> bool:
    """What a bystander holds isn't there to be used."""
    world, own = finder.world, (HERO, attempt.roles.get("target"))
    holders = (x for x in world.holders(thing) if world.is_(x, T.CREATURE) and x not in own)
    return all(not world.tags(x).isdisjoint((T.COMPANION, T.DEAD)) for x in holders)


def _absent(
    stretch: Stretch, finder: Finder, meant: dict[str, list[str]], appeals: Sequence[str]
) -> str:
    """A word for a real sort of thing, where the stretch leans on one and there is none."""
    shown = "gain" in appeals or "evidence" in appeals
    if any(meant[x] and not finder.world.is_(meant[x][0], T.CREATURE) for x in stretch.words):
        return ""
    for word in stretch.nouns if shown or not appeals else stretch.claimed:
        kinds = finder.words.kinds_for(word)
        tags = [finder.table.content.tags_of(kind) for kind in kinds]
        goods = all(T.ITEM in each for each in tags)
        beast = not appeals or (not shown and all(T.PERSON not in each for each in tags))
        if kinds and not meant[word] and (goods or beast) and not stretches.is_everywhere(word):
            return word
    return ""


def _clues(finder: Finder, line: Sequence[Stretch], attempt: Attempt) -> Iterator[tuple[str, str]]:
    """Each topic that the hero knows and the line draws on, with the words that do."""
    world, content, lang = finder.world, finder.table.content, finder.lang
    known = [x for x in world.related(HERO, T.KNOWS) if x in content.topics]
    if not known:
        return
    parties = [world.things[x] for x in attempt.roles.values() if x in world.things]
    said = [
        (each, forms)
        for each in line
        for forms in (() if each.idle else stretches.gist(each.text, lang))
        if not any(finder.words.score(x, forms) for x in parties)
    ]
    for topic in known:
        keys = (key for _, key in content.topics[topic].told.say.passages)
        told = " ".join(text for key in keys for text in content.templates[key][lang])
        gist = frozenset[str]().union(*stretches.gist(told, lang))
        shared = {forms: each for each, forms in said if not gist.isdisjoint(forms)}
        if len(shared) >= _CLUE:
            yield topic, next(iter(shared.values())).text
