"""Words that ask for nothing: thanks, insults, jokes, comfort, flattery and news."""

from sixrealms.gm.talk import acquaintance, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.interface import language_for
from sixrealms.language.moves import Gist, Tell
from sixrealms.language.words import fold, plain_words
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

# What each does to their regard, the first time. The first that fits is the one that lands.
_WORTH = {
    "insult": -2,
    "jeer": -1,
    "apology": 0,
    "comfort": 1,
    "thanks": 1,
    "joke": 1,
    "praise": 1,
    "farewell": 0,
}
_COURTESIES = {"thank": "thanks", "apologise": "apology"}
_SOURCE = "remark"
_NAME_WITHIN = 3  # words of the start
_SHORT = 4  # keywords; a longer speech is about something, however it is sweetened


def sort_of(gist: Gist, courtesies: tuple[str, ...] = ()) -> str | None:
    signs = gist.signs | {_COURTESIES.get(each, "") for each in courtesies}
    signs -= {"apology"} if "comfort" in signs else set()  # `I'm sorry. It must be hard`
    return next((sort for sort in _WORTH if sort in signs), None)


def take(heard: Hearing) -> bool:
    sort = sort_of(heard.attempt.gist, tuple(heard.courtesies))
    named = topics.named_by(
        heard.table, topics.of(heard.table, heard.person), heard.attempt.mentions
    )
    pointed = named and (len(heard.gist.keywords) > _SHORT or sort in ("comfort", "apology"))
    offended = heard.world.is_(heard.person, T.INSULTED)
    passing = sort == "apology" and len(heard.gist.keywords) > 2  # it ends some other news
    passing |= sort in ("apology", "praise") and bool(heard.chat)
    if sort == "apology" and offended:
        return land(heard, sort)
    if not sort or pointed or passing or (heard.queries and sort != "jeer"):
        return False
    return land(heard, sort)


def land(heard: Hearing, sort: str) -> bool:
    table, world, person = heard.table, heard.world, heard.person
    first, tags = sort not in heard.known.heard, world.tags(person)
    with acquaintance.changing(table, person) as known:
        known.heard += [sort] * first
    if T.HOSTILE in tags:
        return heard.say("remark.hostile")
    if sort in ("insult", "jeer"):
        table.mark(person, T.INSULTED, source=_SOURCE)
    elif sort == "apology":
        table.clear(person, T.INSULTED)
    elif T.INSULTED in tags and sort != "farewell":
        return heard.say("remark.cold")
    heard.say(f"remark.{sort}{_shade(heard, sort) if first or _WORTH[sort] <= 0 else '.again'}")
    worth = (
        _WORTH[sort]
        + (sort == "praise" and T.PROUD in tags)
        - (sort == "praise" and T.WARY in tags)
    )
    acquaintance.move_regard(table, person, worth if first or worth < 0 else 0, _SOURCE)
    return True


def _shade(heard: Hearing, sort: str) -> str:
    """How it lands on this person."""
    tags, world = heard.world.tags(heard.person), heard.world
    if sort == "praise":
        return ".proud" if T.PROUD in tags else ".wary" if T.WARY in tags else ""
    if sort in ("insult", "jeer"):
        return ".again" if sort in heard.known.heard else ""
    troubled = heard.known.told or world.related(heard.person, T.FEARS) or tags & {T.HURT, T.COWED}
    return (
        ".unneeded"
        if sort == "comfort" and not (troubled or topics.of(heard.table, heard.person))
        else ""
    )


def _gives_a_name(heard: Hearing) -> bool:
    """`Tam` or `I'm Tam, a tinker`: the first word that says anything is no common one."""
    if not (said := heard.attempt.gist.keywords):
        return False
    name, words = said[0], plain_words(heard.attempt.speech or "")
    if heard.finder.named_by(name.head) or name.text not in words[:_NAME_WITHIN]:
        return False
    capital = name.head.istitle() and (name.text != words[0] or all(map(str.istitle, words)))
    return len(words) == 1 or capital or not language_for(name.head).is_real(fold(name.head))


def take_answer(heard: Hearing) -> bool:
    """To their own question, or the hero's name given unasked."""
    asked, told = heard.known.asked, any(isinstance(x, Tell) for x in heard.attempt.acts)
    if asked:
        with acquaintance.changing(heard.table, heard.person) as known:
            known.asked = ""
    introduced = heard.gist.has("introduction") or "introduce" in heard.courtesies
    if asked == "name":
        told &= _gives_a_name(heard)
    if heard.queries or not (introduced or (asked and told and not heard.chat)):
        return False
    key = "name" if introduced or asked == "name" else asked
    if "name" not in heard.known.heard and key == "name":
        with acquaintance.changing(heard.table, heard.person) as known:
            known.heard.append("name")
        acquaintance.move_regard(heard.table, heard.person, 1, _SOURCE)
    return heard.say(f"talk.answered.{key}")


def take_news(heard: Hearing) -> bool:
    """What the hero has learned elsewhere, and passes on."""
    table, world = heard.table, heard.world
    learned = [x for x in world.related(HERO, T.KNOWS) if x in table.content.topics]
    of_others = not (heard.queries or heard.attempt.gist.has("you"))
    telling = of_others or (heard.attempt.method == "tell" and not heard.chat)
    spoken_of = (x for x in heard.attempt.mentions if x != heard.person)
    news = topics.named_by(table, learned, spoken_of) if telling else []
    if news and heard.attempt.method != "tell" and len(heard.gist.keywords) > 1:
        news = [*filter(None, [topics.meant(table, news, HERO, heard.gist, topics.SURE)])]
    if not news or world.is_(heard.person, T.HOSTILE):
        return False
    if news[0] in heard.known.heard:
        return heard.say("remark.news.again")
    with acquaintance.changing(table, heard.person) as known:
        known.heard.append(news[0])
    heard.say("remark.news", topic=Named(news[0]))
    acquaintance.move_regard(table, heard.person, 1, _SOURCE)
    return True


def small_talk(heard: Hearing) -> bool:
    """From one whose author gave them no line of their own. They ask things, too."""
    table, world, person = heard.table, heard.world, heard.person
    if not heard.is_stock("says") or world.is_(person, T.HOSTILE):
        return False
    if world.is_(person, T.INSULTED):
        return heard.say("remark.cold")
    stated = any(isinstance(x, Tell) for x in heard.attempt.acts) and not heard.gist.has("greeting")
    if stated:
        return heard.say("talk.hears")
    unasked = (
        x
        for x in ("name", "errand")
        if f"asked-{x}" not in heard.known.heard and x not in heard.known.heard
    )
    # Whoever has a part in the hero's story knows who the hero is.
    familiar = world.is_(person, T.COMPANION) or person in world.roles.values()
    if familiar or not (question := next(unasked, "")):
        return heard.say("talk.listens")
    with acquaintance.changing(table, person) as known:
        known.asked = question
        known.heard.append(f"asked-{question}")
    return heard.say(f"talk.asks.{question}")
