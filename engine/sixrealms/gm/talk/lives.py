"""What people know from their own lives, with nothing asked of their author."""

import zlib
from collections.abc import Callable

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Entry
from sixrealms.gm.queries import facts
from sixrealms.gm.story import threads
from sixrealms.gm.talk import acquaintance, common_knowledge, follow_ups, needs
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.language.interface import language
from sixrealms.language.moves import Query
from sixrealms.rules import drawing
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.conditions import Binding
from sixrealms.world.events import Marked
from sixrealms.world.message import Message, Named, any_of, named, say
from sixrealms.world.things import HERO, link

_LEANING = 3  # keywords, at most, in a question that one of them is to explain
_NO_TRADE = (T.PERSON, T.CREATURE, T.CHILD)
_TEMPERS = (T.GREEDY, T.PROUD, T.STUBBORN, T.GULLIBLE, T.WARY, T.HOSTILE)
_TABLES = {"past": "past", "worry": "worry", "news": "rumour", "trouble": "trouble"}  # by sign


def _trade(heard: Hearing, who: str) -> Named | None:
    """The nearest of their kinds that is a calling."""
    content, kind = heard.table.content, heard.world.things[who].kind
    plain = content.kinds[kind].name.get("en")
    vague = kind in _NO_TRADE or (plain and plain.name in ("person", "stranger"))
    return None if vague or not heard.world.is_(who, T.PERSON) else any_of(kind)


def _has_a_name(heard: Hearing, who: str) -> bool:
    own = heard.table.content.own(who)
    return bool(own) and any(x.name[:1].isupper() for x in own.name.values()) if own else False


def _name(heard: Hearing) -> bool:
    trade = _trade(heard, heard.person)
    if not _has_a_name(heard, heard.person):
        return heard.say("life.nameless")
    return heard.say("life.name.trade", trade=trade) if trade else heard.say("life.name")


def _calling(heard: Hearing) -> bool:
    world, trade = heard.world, _trade(heard, heard.person)
    if world.is_(heard.person, T.COMPANION) and not heard.gist.has("trade", "name"):
        return heard.speak(say("own.doing.companion"))
    kept = (*world.related(heard.person, T.GUARDS), *world.related(heard.person, T.KEEPS))
    if kept and (heard.gist.has("doing") or not trade):
        return heard.say("life.keeps", thing=Named(kept[0]))
    return heard.say("life.trade", trade=trade) if trade else False


def _motives(heard: Hearing, relation: str) -> tuple[Named, ...]:
    """Once told, they are no secret. A particular thing comes before a kind."""
    world, content, person = heard.world, heard.table.content, heard.person
    motives = needs.unmet(world, person) if relation == T.WANTS else world.related(person, relation)
    found = sorted(motives, key=lambda x: (x not in world.things, x == T.MONEY))
    for name in (link(relation, x) for x in found):
        if not (trait := world.traits(person)[name]).known:
            heard.table.emit(Marked(person, name, replace(trait, known=True)))
    return tuple(
        Named(x) if x in content.things and content.things[x].name else _general(heard, x)
        for x in found
    )[:3]


def _general(heard: Hearing, what: str) -> Named:
    world = heard.world
    return any_of(world.things[what].kind if what in world.things else what)


def wants(heard: Hearing) -> bool:
    wanted = _motives(heard, T.WANTS)
    if not wanted and needs.met(heard.world, heard.person):
        return heard.speak(say("own.content", it=Named(heard.person)))
    return heard.say("life.wants" if wanted else "life.wants.nothing", things=wanted)


def _fears(heard: Hearing) -> bool:
    feared = _motives(heard, T.FEARS)
    if not feared and heard.frame.wanted is Wanted.WHETHER and heard.chats:
        return False
    return heard.say("life.fears" if feared else "life.fears.nothing", things=feared)


def _howdy(heard: Hearing) -> bool:
    world, tags = heard.world, heard.world.tags(heard.person)
    if world.number(heard.person, T.HEALTH) < world.number(heard.person, T.FULL_HEALTH):
        return heard.say(f"life.howdy.{T.HURT}")
    state = next((x for x in (T.HURT, T.HUNGRY, T.INSULTED, T.COWED) if x in tags), "well")
    return heard.say(f"life.howdy.{state}")


def _witness(heard: Hearing) -> bool:
    seen = (say(f"life.saw.{intent}", thing=Named(thing)) for intent, thing in heard.known.saw)
    deeds = tuple(seen)
    if heard.frame.when or not (deeds or heard.gist.has("own")):
        return False  # it isn't the hero's doings that are asked about
    return heard.say("life.saw" if deeds else "life.saw.nothing", deeds=deeds)


def _advice(heard: Hearing) -> bool:
    """A companion has been listening, and knows what the two of you are about."""
    table, scene = heard.table, heard.table.scene
    goals = (*(x.goal for x in threads.open_stages(table)), table.content.goal)
    goal = next(filter(None, (each.first(scene, {}) for each in goals)), None)
    along = heard.world.is_(heard.person, T.COMPANION) and not heard.gist.has("opinion")
    return bool(goal and along) and heard.say("life.advice", goal=goal or "")


_OF_ONESELF: dict[str, Callable[[Hearing], bool]] = {
    **{"name": _name, "trade": _calling, "doing": _calling, "howdy": _howdy},
    **{"fears": _fears, "witness": _witness, "advice": _advice, "wants": wants},
}


def _in_their_own_words(heard: Hearing) -> bool:
    """By the first entry of the table `oneself` that fits."""
    table, roles = heard.table, {"it": heard.person}
    entries = table.content.story.tables.get("oneself", ())
    entry = next((x for x in entries if x.condition.holds(table.scene, roles)), None)
    table.tell(entry.outcome.say.first(table.scene, roles) if entry else None)
    return bool(entry)


def of_what_was_shared(heard: Hearing) -> bool:
    """A companion doesn't plead ignorance of what the two of you have just been through."""
    if not heard.queries or not heard.world.is_(heard.person, T.COMPANION):
        return False
    seen = [x for _, x in heard.known.saw if x in heard.world.things and x != HERO]
    named = (x for word in heard.gist.keywords for x in heard.finder.find(word, seen, True))
    if thing := next((x for x in named if not heard.table.in_sight(x)), None):
        return heard.say("life.shared.gone", thing=Named(thing))
    return heard.gist.has("seeing") and not heard.gist.keywords and heard.say("life.shared")


def of_oneself(heard: Hearing) -> bool:
    if not heard.queries or (
        heard.world.is_(heard.person, T.HOSTILE) and not heard.gist.has("name", "wants")
    ):
        return False
    if heard.frame.whom is Whom.ANYONE and heard.frame.predicate in ("liking", "wanting"):
        return wants(heard)
    if heard.frame.wanted in (Wanted.STORY, Wanted.DURATION) or heard.frame.predicate == "learning":
        return False
    if _is_about_another(heard):
        return False
    others = [x for x in heard.knower.named(heard.gist.keywords) if heard.world.is_(x, T.PERSON)]
    rules = [rule for sign, rule in _OF_ONESELF.items() if heard.gist.has(sign)]
    if others and not heard.gist.has("fears", "witness"):
        return False
    if heard.gist.has("name", "trade", "doing") and _in_their_own_words(heard):
        return True
    return bool([rule for rule in dict.fromkeys(rules[:2]) if rule(heard)])


def _is_about_another(heard: Hearing) -> bool:
    """In `what is it afraid of?`, said to their face, `it` is another."""
    direct = heard.attempt.method == "chat" and heard.gist.has("pronoun")
    return direct and not heard.gist.has("you", "own")


def _view_of(heard: Hearing, other: str) -> str:
    world, person, tags = heard.world, heard.person, heard.world.tags(other)
    if not {other, *tags}.isdisjoint(world.related(person, T.FEARS)):
        _motives(heard, T.FEARS)
        return "feared"
    if other == HERO:
        regard = (
            heard.known.regard + 2 * world.is_(person, T.FRIENDLY) - world.is_(person, T.INSULTED)
        )
        return "you.liked" if regard > 0 else "you.disliked" if regard < 0 else "you"
    if not {other, *tags}.isdisjoint(needs.unmet(world, person)):
        return "wanted"
    if person in world.related(other, T.FEARS):
        return "fearful"
    temper = next((x for x in _TEMPERS if x in tags), "")
    return temper or ("plain" if T.CREATURE in tags else "thing")


def _opinion(heard: Hearing) -> bool:
    things = heard.knower.named(heard.gist.keywords)
    things.sort(key=lambda x: not heard.world.is_(x, T.CREATURE))
    me = any(x.pronoun == "me" for query in heard.queries for x in query.about)
    other = next(iter(things), HERO if me else None)
    return bool(other) and heard.say(
        f"life.view.{_view_of(heard, other or HERO)}", other=Named(other or HERO)
    )


def of_the_world(heard: Hearing) -> bool:
    """What they think of others, where things are, who has what."""
    if not (query := heard.query) or heard.world.is_(heard.person, T.HOSTILE):
        return False
    if query.gist.has("past", "worry") or heard.frame.predicate == "accounting":
        return False
    if query.gist.has("opinion") and _opinion(heard):
        return True
    bygone = heard.frame.wanted is Wanted.PLACE and heard.frame.whom is Whom.LISTENER
    if (
        bygone and heard.frame.predicate in ("being", "learning")
    ) or heard.frame.wanted is Wanted.OWNER:
        return False
    if (
        heard.frame.wanted is Wanted.PLACE
        and heard.frame.tense == "past"
        and heard.known.last
        and query.gist.has("pronoun")
    ):
        return False  # it is of the tale that they have told
    fact = facts.answer(heard.knower, query)
    return bool(fact) and heard.speak(fact or say(""))


def _asked_about(heard: Hearing) -> str | None:
    """`The woman with the lamp` is the woman, though it names only the lamp."""
    world, keywords = heard.world, heard.gist.keywords
    things = [x for x in heard.knower.named(keywords) if x != world.here]
    if not things:
        return None
    bearers = (x for x in world.holders(things[0]) if world.is_(x, T.PERSON) and x != heard.person)
    return next(bearers, things[0]) if len(keywords) > 1 else things[0]


def _fact(heard: Hearing, query: Query, sign: str) -> Message | None:
    """Their answer, were the question one of that sign."""
    asked = replace(query, gist=replace(heard.gist, signs=frozenset([sign])))
    return facts.answer(heard.knower, asked)


def _plain_answer(heard: Hearing, query: Query, thing: str) -> bool:
    """Whose it is, where it is or leads, or else what they make of it."""
    world = heard.world
    plain = len(heard.gist.keywords) <= 2 and not world.generated(heard.person)
    if not plain or ((own := heard.table.content.own(heard.person)) and own.shrugs):
        return False
    if heard.person in world.holders(thing):
        return heard.say("life.mine", thing=Named(thing))
    sign = "beyond" if world.related(thing, T.LEADS) else "where"
    in_sight = sign == "where" and world.sees(thing)
    if not in_sight and (fact := _fact(heard, query, sign)):
        return heard.speak(fact)
    view = _view_of(heard, thing)
    described = view == "thing" and common_knowledge.answer(heard)
    return described or heard.say(f"life.view.{view}", other=Named(thing))


def _asks_only_of_it(heard: Hearing) -> bool:
    """`Who is he?` does, and `why did he leave?` doesn't."""
    frame, tongue = heard.frame, language(heard.gist.lang)
    rest = [
        x for x in heard.gist.keywords if not heard.knower.named([x]) and not tongue.is_person(x)
    ]
    if frame.predicate == "meeting" or frame.wanted is Wanted.LOOKS or not frame.echo:
        return len(rest) < 2
    sort = frame.wanted in (Wanted.PERSON, Wanted.THING) and frame.whom is not Whom.HERO
    return sort and frame.tense == "present" and not rest


def of_a_thing(heard: Hearing) -> bool:
    """Asked about someone or something near, they say what anyone here would."""
    world, query = heard.world, heard.query
    if not query or world.is_(heard.person, T.HOSTILE) or not (other := _asked_about(heard)):
        return False
    if not _asks_only_of_it(heard):
        return False
    if world.is_(other, T.PERSON) and (trade := _trade(heard, other)) and _has_a_name(heard, other):
        heard.say("life.other", other=Named(other), trade=trade)
        view = _view_of(heard, other)
        return view == "plain" or heard.say(f"life.view.{view}", other=Named(other))
    absent = world.is_(other, T.PERSON) and not world.sees(other)
    if absent and len(heard.gist.keywords) < 2 and (fact := _fact(heard, query, "where")):
        if (view := _view_of(heard, other)) != "plain":
            heard.say(f"life.view.{view}", other=Named(other))
        return heard.speak(fact)
    return _plain_answer(heard, query, other)


def _is_anybody(heard: Hearing) -> bool:
    """An author's people have a life of the author's, which a stock one might contradict."""
    return heard.world.generated(heard.person) and not heard.world.is_(heard.person, T.STORIED)


def _draw(heard: Hearing, name: str) -> tuple[Entry, Binding] | None:
    table, scene = heard.table, heard.attempt.scene(heard.world, False)
    entries = table.content.story.tables.get(name, ())
    own = [each for each in entries if not each.id.startswith("pack/")]
    if _is_anybody(heard) or len(own) == len(entries):
        return drawing.from_table(table, name, scene, {"it": heard.person})
    return drawing.select(table, name, own, scene, {"it": heard.person})


def of_a_life(heard: Hearing) -> Outcome | bool:
    """A past, a worry, a rumour, the local trouble. Each is drawn once, and stays theirs."""
    name = next((name for sign, name in _TABLES.items() if heard.gist.has(sign)), None)
    table, person = heard.table, heard.person
    if not name or not heard.queries or heard.world.is_(person, T.HOSTILE):
        return False
    if _asks_something_else(heard, name):
        return False
    if name in heard.known.life and name != "rumour":
        key, things = heard.known.life[name]
        if key in table.content.templates:
            heard.say("talk.as-before")
            table.tell(Message(key, named(things)))
            return True
    if drawn := _draw(heard, name):
        if message := drawn[0].outcome.say.first(table.scene, drawn[1]):
            things = {x: y.thing for x, y in message.args.items() if isinstance(y, Named)}
            with acquaintance.changing(table, person) as known:
                known.life[name] = [message.key, things]
            follow_ups.remember(table, person, "", message.key)
        return drawn[0].outcome.bound(drawn[1])
    if heard.frame.wanted is Wanted.DURATION or heard.frame.predicate == "risking":
        return False
    if name == "worry" and heard.world.related(person, T.FEARS):
        return _fears(heard)
    key = f"life.{name}" if _is_anybody(heard) else f"life.{name}.guarded"
    table.tell(Message(key, {"it": Named(person)}, zlib.crc32(person.encode())))
    return True


def _asks_something_else(heard: Hearing, name: str) -> bool:
    """Whether someone else did a thing, or how long, is no request for a life's story."""
    if name == "past" and heard.frame.wanted is Wanted.WHETHER and heard.frame.whom is Whom.OTHER:
        return True
    unsigned = [x for x in heard.gist.keywords if x.text not in heard.gist.signed]
    if name == "trouble" and set(heard.knower.named(unsigned)) - {heard.world.here}:
        return True  # the dangers of some other place
    return heard.frame.wanted is Wanted.DURATION and _is_anybody(heard)


def confide(heard: Hearing) -> None:
    """Something of their own, from one who has been won over."""
    world, person = heard.world, heard.person
    if world.related(person, T.FEARS):
        _fears(heard)
    elif world.related(person, T.WANTS):
        wants(heard)
    elif not _calling(heard):
        _name(heard)


def by_a_word(heard: Hearing) -> Outcome | bool:
    """A question put in no way that is listed, with a word in it that points at their life."""
    gist = heard.gist
    if heard.frame.wanted is Wanted.OPINION or heard.frame.whom is Whom.HERO:
        return False  # `what would you trade in?` doesn't ask their trade
    of_another = any(x.head.istitle() for x in gist.keywords[1:]) or gist.has("where")
    impersonal = heard.frame.wanted in (Wanted.REASON, Wanted.TIME) and not gist.has(
        "you", "pronoun"
    )
    of_another |= heard.frame.whom is Whom.ANYONE and len(gist.keywords) > 1
    short = len(gist.keywords) <= _LEANING and not of_another
    short &= "name" not in gist.leanings or len(gist.keywords) < _LEANING
    short &= not impersonal or "news" in gist.leanings
    if not (heard.queries and gist.leanings and short) or heard.knower.named(gist.keywords):
        return False
    heard.gist = replace(gist, signs=gist.leanings)
    return of_oneself(heard) or of_a_life(heard)
