"""Requests that no rule can carry out. They are agreed to or declined, in the player's words."""

from collections.abc import Iterator
from functools import partial

from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, agreements, costs, dues, topics
from sixrealms.gm.talk.costs import Cost
from sixrealms.language import bidding, framing, gists
from sixrealms.language.moves import Deed, Gist, Phrase, Role, Speech
from sixrealms.language.tagger import SPEAKING
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say

_REMEMBERED = 6
_SLIGHT = ("gesture", "perform", "rest", "observe", "consume", "unknown", "recall")
# To say that one of these was done would claim a change that the world hasn't had.
_WEIGHTY = (
    *("open", "close", "force", "attack", "grapple", "steal", "craft", "heal", "cast", "take"),
    *("go", "traverse", "sneak", "flee", "throw", "equip", "trade", "use", "search"),
)
_GOING = ("go", "traverse", "sneak", "flee")
_FOR_LATER = ("permitting", "post", "message")  # signs of what can only be promised
_PLACING = ("put", "place", "drop")
_REASONS = ("noticing", "seeking", "plan", "plea", "warning", "reason")  # stances
_RULED = ("heal", "attack", "grapple", "force", "steal")


def _is_of_the_body(finder: Finder, word: str) -> bool:
    detail = implied.find(finder, word)
    return finder.is_body_part(word) or bool(detail and detail.is_bodily)


def _names_only_the_body(finder: Finder, deed: Deed) -> bool:
    nouns = [x.head for x in deed.phrases if x.head and not x.pronoun]
    parts = [x for x in nouns if _is_of_the_body(finder, x)]
    return bool(parts) and all(x in parts or finder.creatures(Phrase(x, x)) for x in nouns)


def is_personal(finder: Finder, deed: Deed) -> bool:
    """`Cover your ears` and `sing along` are no stock act, whatever their verbs."""
    named = (x for word in deed.gist.keywords for x in finder.named_by(word.head))
    things = any(not finder.world.is_(x, T.CREATURE) for x in named)
    nouns = (x for x in (*deed.gist.keywords, *deed.phrases) if x.head not in deed.verb.split()[:1])
    bodily = any(_is_of_the_body(finder, x.head) for x in nouns)  # not `hand` in `hand it over`
    bodily &= not deed.gist.has("others") and not things and deed.intent not in (*_RULED, *SPEAKING)
    bodily &= not deed.gist.has("post", "sparing", "bring")
    target = deed.first(Role.TARGET)
    placed = target and _is_of_the_body(finder, target.head) and deed.intent in _PLACING
    bodily |= bool(placed) and not deed.gist.has("others", "post")
    # «Положи ему ладонь на щёку» puts down nothing that they carry.
    bodily |= deed.intent in _PLACING and _names_only_the_body(finder, deed)
    gesture = deed.method in ("emote", "pray") and not things
    holds = deed.gist.has("holding") and deed.method != "carry"
    return bodily or gesture or holds or deed.gist.has("joining", "lesson")


def _is_slight(finder: Finder, deed: Deed) -> bool:
    """It is done on the spot, and changes nothing."""
    if deed.gist.has("lesson", *_FOR_LATER) or deed.method == "refrain":
        return False
    own = (x for x in deed.phrases if not x.pronoun and x.role is Role.TARGET)
    here = all(finder.find(x, finder.within_reach(), loosely=True) for x in own)
    plain = deed.intent in _SLIGHT and not (deed.intent == "unknown" and deed.phrases)
    return is_personal(finder, deed) or (plain and here and not deed.condition)


def _asks_for_a_thing(deed: Deed) -> bool:
    return deed.intent == "give" and (not (to := deed.first(Role.TO)) or to.pronoun == "me")


def _is_not_theirs_to_give(finder: Finder, person: str, deed: Deed) -> bool:
    """No roll could get it from them: it is somewhere else, or the story has no such thing."""
    table, world = finder.table, finder.world
    sought = deed.all(Role.TARGET)
    if deed.method != "hand" or not _asks_for_a_thing(deed) or not sought:
        return False
    vague = any(x.pronoun or gists.is_listed(x.head, "intangibles") for x in sought)
    if vague or deed.gist.has("fetching"):
        return False
    items = [x for x in world.things if world.is_(x, T.ITEM)]
    named = [x for each in sought for x in finder.find(each, items, loosely=True)]
    elsewhere = all(world.things[x].holder and person not in world.holders(x) for x in named)
    bargains = has_secrets(table, person) or costs.charges(world, person)
    return elsewhere and not bargains and not world.is_(person, T.STORIED)


def _would_give_away(finder: Finder, person: str, deed: Deed) -> bool:
    """To bare a hand that their author has hidden, or turn out full pockets, is not slight."""
    table, world = finder.table, finder.world
    prose = table.content.prose(world.things[person], "text").every(table.scene, {"it": person})
    look = gists.Bag(x for y in prose for x in topics.wordings(table.content, y.key, finder.lang))
    parts = (x.head for x in deed.gist.keywords if _is_of_the_body(finder, x.head))
    written = any(look.likeness(x) == 1 for x in parts) and _has_a_stake(table, person)
    return written or (deed.method == "pour" and bool(world.carried(person)))


def is_beyond_them(deed: Deed) -> bool:
    wants = _asks_for_a_thing(deed)
    return not deed.gist.has("lesson", *_FOR_LATER) and (
        deed.intent in _WEIGHTY or deed.method == "carry" or wants
    )


def _asks_for_words(deed: Deed) -> bool:
    """`Tell me`, or `talk`: what they know is a matter for their topics."""
    others = [x for x in deed.phrases if x.role in (Role.TARGET, Role.TO) and x.pronoun != "me"]
    return deed.intent in (*SPEAKING, "question") and not others


def _agree(table: Table, person: str, told: str, key: str) -> None:
    with acquaintance.changing(table, person) as known:
        again = told in known.obliged
        known.obliged = [*(x for x in known.obliged if x != told), told][-_REMEMBERED:]
    promised = key == "favour.will"
    key = "favour.will.again" if promised and again else key
    table.say(key, it=Named(person), deed=dues.as_asked(told))
    if promised and not again:
        dues.add(table, dues.Due(person, words=told, theirs=True), quietly=True)


def unread(speech: Speech) -> Deed | None:
    """`Will you teach me?` and `you know him, tell him to stop` were not read as requests."""
    gist, words = speech.saying.gist, speech.saying.said
    if gist.has("lesson") and not gist.has("inquiry"):
        verbs = [x for x in words if gists.of([x], gist.lang).has("lesson")]
    else:
        passed = speech.bare and gist.has("message")
        verbs = [x for x in words if passed and gists.is_listed(x, "passing_on")]
    return Deed("unknown", "", verbs[0], gist=gist) if verbs else None


def is_a_reason(deed: Deed) -> bool:
    """What follows a request in `sit down, you look worn out` is no second one."""
    if deed.gist.has("wariness"):
        return True
    verb = deed.verb.partition(" ")[0]
    opening = deed.words[: deed.words.index(verb) + 1] if verb in deed.words else ()
    frame = framing.of(" ".join(opening), False, framing.Listener())
    return frame.stance in _REASONS or frame.whom in (framing.Whom.HERO, framing.Whom.US)


def adds_nothing(deed: Deed) -> bool:
    """After another request, `and help catch him` only says what that one is for."""
    return deed.intent in ("assist", "unknown")


def not_to(judge: Judge, person: str, said: Gist) -> Step:
    """A companion's answer to `don't give me away` or `don't blame yourself`."""
    key = "refrain.comforted" if said.has("comfort") else "refrain.agreed"
    line = partial(judge.referents.finder.table.say, key, it=Named(person))
    return agreements.settled(judge, person, line)


def is_an_errand(deed: Deed) -> bool:
    """It is done for someone else, so what it names is not being asked about."""
    passed_on = deed.intent in SPEAKING and not _asks_for_words(deed)
    return passed_on or deed.method in ("help", "watch", "refrain") or deed.gist.has(*_FOR_LATER)


def has_secrets(table: Table, person: str) -> bool:
    return any(table.content.topics[x].guarded for x in topics.fresh(table, person))


def _has_a_stake(table: Table, person: str) -> bool:
    """The story may hang on winning them over, so it is made no easier."""
    world = table.world
    cast = costs.is_tied_here(table, person) or world.is_(person, T.STORIED)
    return has_secrets(table, person) or cast or bool(costs.charges(world, person))


def _is_contested(table: Table, person: str, said: Step, slight: bool) -> bool:
    """The asking keeps its own roll if the hero presses them, or they have something to lose."""
    if not said.verdict.check:
        return False
    pressed = (said.verdict.attempt or said.bound.attempt).intent != "persuade"
    return pressed or (not slight and _has_a_stake(table, person))


def _is_beside_the_story(table: Table, person: str, deed: Deed, said: Step) -> bool:
    """To mind someone's mother, or mend their boots, isn't to give up the key that one keeps."""
    attempt = said.verdict.attempt or said.bound.attempt
    chore = deed.gist.has("post") or deed.intent == "craft"
    touched = not set(costs.charges(table.world, person)).isdisjoint(attempt.mentions)
    return chore and not touched and attempt.intent == "persuade"


def _why_not(finder: Finder, person: str, deed: Deed) -> Message:
    """Only what is true of the scene is given as a reason."""
    world, reach = finder.world, finder.within_reach()
    objects = [x for x in deed.all(Role.TARGET) if x.head and not x.pronoun]
    goes = deed.intent in _GOING or deed.method == "carry"
    if goes and costs.of_leaving(finder.table, person, for_good=False) > Cost.REAL:
        return say("favour.why.needed")
    afar = any(finder.find(x, finder.acquaintances(), loosely=True) for x in objects)
    if (goes and not world.is_(person, T.COMPANION)) or (afar and deed.gist.has("fetching")):
        return say("favour.why.far")
    if deed.intent != "craft" and any(not finder.find(x, reach, loosely=True) for x in objects):
        return say("favour.why.absent")
    return say("favour.why.unskilled")


def _agreement_key(deed: Deed, slight: bool) -> str:
    if slight:
        return "favour.does"
    return "favour.teaches" if deed.gist.has("lesson") else "favour.will"


def steps(judge: Judge, person: str, deed: Deed, said: Step | None) -> Iterator[Step] | None:
    """None if the request can't be put into words. `said` is the ruling on the asking."""
    finder, world = judge.referents.finder, judge.referents.world
    saying = said.bound.action if said else deed
    told = bidding.retold(deed, saying, world.is_(person, T.FEMALE))
    slight = _is_slight(finder, deed)
    if not told or _is_only_for_talk(deed):
        return None
    table, free = finder.table, world.is_(person, T.COMPANION) or world.is_(person, T.WILLING)
    staked = said and _is_staked(table, person, deed, said, free, slight)
    agree = partial(_agree, table, person, told, _agreement_key(deed, slight))

    def declined(key: str, **args: Message) -> Iterator[Step]:
        line = partial(table.say, key, it=Named(person), deed=dues.as_asked(told), **args)
        return iter([agreements.settled(judge, person, line)])

    if _asks_for_an_open_way(finder, person, deed):
        return declined("favour.not-barring")
    if not slight and is_beyond_them(deed):
        if _is_not_theirs_to_give(finder, person, deed):
            return declined("favour.has-not")
        return None if staked else declined("favour.cannot", why=_why_not(finder, person, deed))
    if staked and said:
        on_duty = costs.charges(world, person)
        return None if on_duty else iter([replace(said, then=lambda won: won and agree())])
    cost = costs.felt(table, person, Cost.TRIFLE if slight else Cost.SMALL)
    if free or _costs_nothing(finder, person, deed, cost, slight):
        return iter([agreements.settled(judge, person, agree)])
    if slight:
        return declined("favour.will-not")
    act, then = "persuade.convince", lambda won: won and agree()
    plea = agreements.without(saying, lambda x: x.in_speech)
    return iter([agreements.rolled(judge, plea, person, act, cost.difficulty, then)])


def _is_only_for_talk(deed: Deed) -> bool:
    return _asks_for_words(deed) and not deed.gist.has("lesson")


def _is_staked(table: Table, person: str, deed: Deed, said: Step, free: bool, slight: bool) -> bool:
    free_of_duty = _is_beside_the_story(table, person, deed, said)
    return not (free or free_of_duty) and _is_contested(table, person, said, slight)


def _asks_for_an_open_way(finder: Finder, person: str, deed: Deed) -> bool:
    passage = deed.gist.has("passage") and deed.intent in _GOING
    return passage and not costs.charges(finder.world, person)


def _costs_nothing(finder: Finder, person: str, deed: Deed, cost: Cost, slight: bool) -> bool:
    return cost is Cost.TRIFLE and not (slight and _would_give_away(finder, person, deed))
