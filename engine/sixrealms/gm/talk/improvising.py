"""What a game master would make up where nothing is written: an alibi, a motive, an anecdote.

Each answer is of the sort that the question wants, and says nothing that a story would deny.
"""

from collections.abc import Callable
from functools import cache

from sixrealms.data import GRAMMAR, read_table
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.talk import costs, replies, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.language.words import fold, plain_words
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, any_of
from sixrealms.world.things import HERO

_TEMPERS = (T.CHILD, T.GREEDY, T.PROUD, T.STUBBORN, T.WARY)
_TASKS = ("reading", "writing", "cooking", "making", "waiting", "seeking")


@cache
def _walks() -> dict[str, str]:
    return {x: walk for walk, words in read_table(GRAMMAR / "walks.yaml").items() for x in words}


def _walk(heard: Hearing) -> str:
    """By their own name and words first, and then by each kind's."""
    thing = heard.world.things[heard.person]
    names = [T.CHILD] * heard.world.is_(heard.person, T.CHILD)
    for each in heard.table.content.descriptions(thing):
        names += [x.name for lang, x in each.name.items() if lang == "en"]
    words = plain_words(fold(" ".join((*names, thing.kind))).replace("-", " "))
    return next((_walks()[x] for x in words if x in _walks()), "any")


def _by_walk(heard: Hearing, what: str) -> Message:
    return replies.of_their_life(heard, f"walk.{_walk(heard)}.{what}")


def _say(heard: Hearing, key: str, **things: str) -> bool:
    args = {name: Named(x) for name, x in things.items()}
    return replies.vaguely(heard, replies.words(heard, key, **args))


def _is_theirs(heard: Hearing) -> bool:
    return heard.frame.whom is Whom.LISTENER


def _is_bare(heard: Hearing) -> bool:
    """It has a verb and no more, so an answer that ignores the rest can't miss the point."""
    return len(heard.gist.keywords) < 2


def _alibi(heard: Hearing) -> bool:
    if not heard.frame.asks_for_an_alibi:
        return False
    if heard.world.is_(heard.person, T.COMPANION):
        return _say(heard, "own.alibi.companion")
    return replies.in_its_terms(heard, _by_walk(heard, "alibi"))


def _anecdote(heard: Hearing) -> bool:
    if heard.frame.wanted is not Wanted.STORY:
        return False
    heard.table.tell(
        replies.words(
            heard, "reply.story", words=replies.words(heard, f"walk.{_walk(heard)}.story")
        )
    )
    return True


def _span(heard: Hearing) -> bool:
    frame = heard.frame
    if frame.wanted is not Wanted.DURATION or not _is_theirs(heard):
        return False
    young = heard.world.is_(heard.person, T.CHILD)
    brief = frame.predicate in (*_TASKS, "feeling", "fearing", "meeting")
    key = (
        "ahead" if frame.tense == "future" else "child" if young else "brief" if brief else "years"
    )
    return replies.in_its_terms(heard, replies.of_their_life(heard, f"own.span.{key}"))


def _schooling(heard: Hearing) -> bool:
    asked = heard.frame.predicate == "learning" and heard.frame.tense == "past"
    return asked and heard.gist.has("you") and _say(heard, "own.learned")


def _task(heard: Hearing) -> bool:
    frame = heard.frame
    theirs = frame.whom in (Whom.LISTENER, Whom.THEIRS) or frame.predicate == "cooking"
    if not theirs or frame.tense == "past" or frame.wanted not in (Wanted.THING, Wanted.PERSON):
        return False
    if frame.predicate == "cooking" and not _is_theirs(heard) and _walk(heard) != "kitchen":
        return False
    if frame.predicate in _TASKS:
        return replies.in_its_terms(heard, replies.of_their_life(heard, f"own.{frame.predicate}"))
    if frame.predicate != "doing" or not _is_theirs(heard):
        return False
    if heard.world.is_(heard.person, T.COMPANION):
        return _say(heard, "own.doing.companion")
    return replies.plainly(heard, _by_walk(heard, "doing"))


def _witness(heard: Hearing) -> bool:
    """One who has something to tell doesn't deny it."""
    frame, table = heard.frame, heard.table
    happening = frame.when and frame.tense == "past" and frame.whom in (Whom.OTHER, Whom.ANYONE)
    if not (happening or frame.predicate == "perceiving") or frame.wanted not in (
        Wanted.WHETHER,
        Wanted.THING,
    ):
        return False
    if any(table.content.topics[x].guarded for x in topics.fresh(table, heard.person)):
        return _say(heard, "own.saw.guarded")
    if _has_a_voice(heard):  # their story may have it otherwise
        return _say(heard, "own.saw.nothing")
    along = heard.world.is_(heard.person, T.COMPANION)
    because = "companion" if along else "then" if frame.by_night else "busy"
    reason = replies.words(heard, f"own.saw.{because}")
    if frame.wanted is Wanted.WHETHER:
        return replies.no(heard, reason)
    return replies.in_its_terms(
        heard, replies.both(replies.words(heard, "own.saw.nothing"), reason)
    )


def _suspicion(heard: Hearing) -> bool:
    return heard.frame.predicate == "suspecting" and replies.plainly(
        heard, replies.of_their_life(heard, "own.suspects")
    )


def _owner(heard: Hearing) -> bool:
    if heard.frame.wanted is not Wanted.OWNER:
        return False
    world = heard.world
    things = [x for x in heard.knower.named(heard.gist.keywords) if not world.is_(x, T.PERSON)]
    if not things or not world.sees(things[0]) or len(heard.gist.keywords) > 2:
        return False
    charged = (x for x in world.creatures() if things[0] in costs.charges(world, x))
    holders = (x for x in world.holders(things[0]) if world.is_(x, T.PERSON) and x != HERO)
    if not (owner := next(holders, None) or next(charged, None)):
        return False
    return _say(heard, "own.whose.mine" if owner == heard.person else "own.whose", other=owner)


def _unowned(heard: Hearing) -> bool:
    world, things = heard.world, heard.knower.named(heard.gist.keywords)
    plain = [x for x in things if world.sees(x) and not world.is_(x, T.CREATURE)]
    common = plain and HERO not in world.holders(plain[0]) and not world.generated(plain[0])
    asked = heard.frame.wanted is Wanted.OWNER and len(heard.gist.keywords) == 1
    return bool(asked and common) and _say(heard, "own.whose.nobody")


def _who_guards(heard: Hearing) -> bool:
    frame, world = heard.frame, heard.world
    asked = frame.wanted is Wanted.PERSON or frame.whom is Whom.ANYONE
    things = (
        heard.knower.named(heard.gist.keywords) if asked and frame.predicate == "barring" else []
    )
    people = (*world.creatures(), *heard.knower.elsewhere) if things else ()
    if not (
        keeper := next((x for x in people if set(things) & set(costs.charges(world, x))), None)
    ):
        return False
    key = "own.guards.me" if keeper == heard.person else "own.guards"
    return replies.plainly(heard, replies.words(heard, key, other=Named(keeper)))


def _site(heard: Hearing) -> bool:
    """What is said of a place a journey away."""
    world, frame = heard.world, heard.frame
    if frame.wanted not in (Wanted.LOOKS, Wanted.THING) or len(heard.gist.keywords) > 3:
        return False
    named = (x for x in heard.knower.named(heard.gist.keywords) if world.is_(x, T.HEX))
    site = next((x for x in named if x != atlas.overland(world, world.here)), None)
    if not site or atlas.realm_of(heard.table, site) != atlas.realm_of(heard.table, world.here):
        return False
    key = "own.site.settled" if world.is_(site, T.SETTLED) else "own.site"
    kind, where = any_of(world.things[site].kind), charts.bearing(heard.table, site)
    return replies.plainly(heard, replies.words(heard, key, kind=kind, where=where))


def _looks(heard: Hearing) -> bool:
    return heard.frame.wanted is Wanted.LOOKS and _site(heard)


def _who_rules(heard: Hearing) -> bool:
    """Whoever has most in their keeping, and then most to tell."""
    frame, world, table = heard.frame, heard.world, heard.table
    if frame.predicate != "ruling" or frame.wanted is not Wanted.PERSON:
        return False
    grown = (x for x in world.creatures() if world.is_(x, T.PERSON) and world.sees(x))
    locals_ = [x for x in grown if world.tags(x).isdisjoint((T.CHILD, T.COMPANION, T.GUARD))]
    if not locals_ or table.content.story.atlas:
        return _say(heard, "own.rules.nobody")
    first = max(locals_, key=lambda x: (len(costs.charges(world, x)), len(topics.of(table, x))))
    key = "own.rules.me" if first == heard.person else "own.rules"
    return replies.plainly(heard, replies.words(heard, key, other=Named(first)))


def _motive(heard: Hearing) -> bool:
    frame, world, person = heard.frame, heard.world, heard.person
    if frame.wanted is not Wanted.REASON or not _is_theirs(heard):
        return False
    if frame.predicate == "wronging":
        return False  # any stock reason would own up to it
    charges = costs.charges(world, person)
    if frame.predicate == "barring" and not charges:
        return _say(heard, "own.why.wary")
    if charges and (
        not set(charges).isdisjoint(heard.attempt.mentions) or frame.predicate == "barring"
    ):
        return _say(heard, "own.why.duty" if world.is_(person, T.GUARD) else "own.why.charge")
    if frame.predicate in ("feeling", "fearing", "wanting", "liking"):
        return _say(heard, f"own.why.{'feeling' if frame.predicate.startswith('f') else 'wanting'}")
    if frame.tense == "past":
        return _is_bare(heard) and _say(heard, "own.why.past")
    if frame.negative:
        return _say(heard, "own.why.not")
    if world.is_(person, T.COMPANION) and heard.gist.has("own"):
        return heard.speak(replies.words(heard, "chat.follow"))
    temper = next((x for x in _TEMPERS if world.is_(person, x)), "habit")
    passing = frame.predicate in ("doing", "being", *_TASKS)
    return not passing and _say(heard, f"own.why.{temper}")


def _view(heard: Hearing) -> bool:
    frame = heard.frame
    if frame.wanted is Wanted.CHOICE and frame.options:
        pick = frame.options[len(heard.person + "".join(frame.options)) % len(frame.options)]
        return replies.plainly(
            heard, replies.words(heard, "own.choice", option=replies.quoted(heard, pick))
        )
    if frame.wanted is not Wanted.OPINION:
        return False
    people = [x for x in heard.knower.named(heard.gist.keywords) if heard.world.is_(x, T.PERSON)]
    if people and not frame.is_open and frame.predicate not in ("risking", "planning"):
        return replies.plainly(
            heard, replies.words(heard, "own.view.person", other=Named(people[0]))
        )
    if frame.predicate == "risking":
        things = heard.knower.named(heard.gist.keywords)
        grim = any(heard.world.tags(x) & {T.MONSTER, T.HOSTILE, T.HAUNT} for x in things)
        key = "danger" if grim else "risk"
    else:
        key = "open" if frame.is_open else "plan" if frame.predicate == "planning" else "guess"
    return replies.plainly(heard, replies.words(heard, f"own.view.{key}"))


def _of_themselves(heard: Hearing) -> bool:
    """Any other yes-or-no question about the listener."""
    frame = heard.frame
    if frame.wanted is not Wanted.WHETHER or not _is_theirs(heard):
        return False
    if frame.predicate == "being" and heard.calls_the_listener:
        return replies.plainly(heard, replies.words(heard, "own.is.me"))
    if frame.predicate == "meeting" and heard.knower.named(heard.gist.keywords):
        return _say(heard, "own.is.acquainted")
    if frame.predicate == "meeting" and heard.gist.has("own"):
        return False  # to deny a past that the player gives them is not the game master's place
    if frame.predicate in ("wronging", "meeting", "ever", "having"):
        return replies.no(heard, replies.words(heard, f"own.no.{frame.predicate}"))
    if frame.predicate in ("fearing", "feeling", "liking", "wanting", "able"):
        return replies.plainly(heard, replies.words(heard, f"own.is.{frame.predicate}"))
    sure = _is_bare(heard) or frame.tense == "future"
    return sure and _say(heard, f"own.is.{frame.tense}")


def _of_their_own(heard: Hearing) -> bool:
    """Any other question about the listener, or about what is theirs."""
    frame = heard.frame
    if frame.whom not in (Whom.LISTENER, Whom.THEIRS) or frame.predicate in (
        "meeting",
        "perceiving",
    ):
        return False
    if frame.predicate in ("meaning", "befalling"):
        return _say(heard, f"own.{frame.predicate}")
    wanted = (Wanted.PERSON, Wanted.PLACE, Wanted.TIME, Wanted.AMOUNT)
    if _is_theirs(heard) and _is_bare(heard) and frame.wanted in wanted and frame.tense != "future":
        return _say(heard, f"own.{frame.wanted}.{frame.tense}")
    return False


def _leave(heard: Hearing) -> bool:
    """`Can I…?` asks for leave or for the odds, and the answer suits both."""
    if heard.frame.predicate != "leave":
        return False
    world, things = heard.world, heard.knower.named(heard.gist.keywords)
    concerned = {x for thing in things for x in (thing, *world.holders(thing))} - {HERO}
    kept = costs.charges(world, heard.person)
    if any(x in kept or world.is_(x, T.CREATURE) for x in concerned):
        return False
    if world.related(heard.person, T.GUARDS) or (kept and _is_bare(heard)):
        return False  # it may be the very thing that they are there to prevent
    return replies.plainly(heard, replies.words(heard, "own.leave"))


def _of_anyone(heard: Hearing) -> bool:
    asked = heard.frame.whom is Whom.ANYONE and heard.frame.wanted is Wanted.WHETHER
    return asked and _say(heard, "own.anyone.past" if heard.frame.tense == "past" else "own.anyone")


_Rule = Callable[[Hearing], bool]
_OF_A_LIFE: tuple[_Rule, ...] = (_alibi, _anecdote, _span, _schooling, _task)
_OF_THE_DAY: tuple[_Rule, ...] = (_suspicion, _owner, _who_guards, _who_rules, _looks)


def _has_a_voice(heard: Hearing) -> bool:
    """Their author has said what they answer when stumped, so no life is made up for them."""
    return not heard.is_stock("shrugs")


def pointedly(heard: Hearing) -> bool:
    """To a question whose frame leaves no doubt of what it wants."""
    rules = _OF_THE_DAY if _has_a_voice(heard) else (*_OF_A_LIFE, *_OF_THE_DAY)
    return bool(heard.queries) and heard.chats and any(rule(heard) for rule in rules)


def broadly(heard: Hearing) -> bool:
    """Once it is clear that nobody else knows better."""
    rules: tuple[_Rule, ...] = (_view, _site, _witness, _unowned, _leave)
    if not _has_a_voice(heard):
        rules += (_motive, _of_themselves, _of_their_own, _of_anyone)
    elif heard.frame.predicate in ("fearing", "feeling"):
        rules += (_motive, _of_themselves)
    riddle = heard.person == heard.world.roles.get("dweller")  # their reasons are to be found out
    return bool(heard.queries) and heard.chats and not riddle and any(x(heard) for x in rules)
