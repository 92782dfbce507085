"""Questions that come with a request, and requests that are only questions. Neither is rolled."""

from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, costs, favours, topics, undertakings
from sixrealms.gm.talk.errands import is_mere_talk
from sixrealms.language import gists
from sixrealms.language.moves import Ask, Deed, Phrase, Query, Request, Role, Speech, SpeechAct
from sixrealms.language.tagger import SPEAKING
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_GIVING = ("hand", "say", "tell")  # methods that `give me…` is read as
_MANNER = ("recall", "observe", "question", *SPEAKING)  # intents: `think hard`, `look at me`


def _asking(judge: Judge, listener: str, said: Step, acts: tuple[SpeechAct, ...]) -> Step | None:
    saying = said.bound.action
    words = {x for act in acts if isinstance(act, Ask) for x in act.query.words}
    named = (x for x in saying.phrases if x.role is not Role.TARGET and x.head in words)
    phrases = (judge.referents.phrase_for(listener), *named)
    plain = replace(saying, intent="talk", method="chat", tone="query", manners=(), cues=())
    step = judge.step(replace(plain, acts=acts, phrases=phrases))
    return step if is_mere_talk(step) and not step.verdict.check else None


def _is_only_manner(deed: Deed) -> bool:
    aimless = all(x.pronoun or not x.head for x in deed.phrases)
    return aimless and (deed.intent in _MANNER or deed.method == "refrain")


def only_presses(judge: Judge, listener: str, speech: Speech) -> bool:
    """The request says only how to answer; or it is one more question, and asks nothing doable."""
    if all(map(_is_only_manner, speech.demands)):
        return True
    asked = isinstance(speech.acts[-1], Request) and (speech.saying.speech or "").endswith("?")
    if not asked or speech.saying.gist.has("polite", "own"):
        return False
    lost = all(x.intent == "unknown" or undertakings.is_beyond_them(x) for x in speech.demands)
    return lost and not favours.plan(judge, listener, speech.demands)


def beside(judge: Judge, listener: str, speech: Speech, said: Step) -> Step | None:
    """`Are you deaf? Open up!` wants no answer, as `whose is this? Give it here` does."""
    asks = [x for x in speech.acts if isinstance(x, Ask)]
    pointed = any(x.query.sort != "whether" for x in asks)
    if not asks or not is_mere_talk(said) or speech.saying.intent != "talk":
        return None
    if not (pointed or all(map(_is_only_manner, speech.demands))):
        return None
    return _asking(judge, listener, said, tuple(asks))


def in_a_request(judge: Judge, listener: str, speech: Speech, said: Step) -> Step | None:
    """`Have a look at this`, or `show me what happened`, where there is nothing to hand over."""
    world, deed = judge.referents.world, speech.demands[0]
    civil = world.is_(listener, T.PERSON) and not world.is_(listener, T.INSULTED)
    if len(speech.demands) > 1 or not civil or not is_mere_talk(said) or foes(world):
        return None
    rule = {"show": _shown, "look": _looked_at, **dict.fromkeys(_GIVING, _told)}.get(deed.method)
    return rule(judge, listener, deed, said) if rule else None


def _about(deed: Deed) -> tuple[Ask]:
    return (Ask(Query("about", " ".join(deed.words), deed.words, deed.phrases, gist=deed.gist)),)


def _is_tellable(word: Phrase) -> bool:
    return gists.is_listed(word.head, "tellables")


def _told(judge: Judge, listener: str, deed: Deed, said: Step) -> Step | None:
    """`Give me a hint` asks for words."""
    words = any(map(_is_tellable, said.bound.action.gist.wanted))
    if not words or undertakings.has_secrets(judge.referents.finder.table, listener):
        return None
    kept = (x for x in deed.gist.keywords if x.text != deed.verb and not _is_tellable(x))
    gist = replace(deed.gist, keywords=tuple(kept), signs=frozenset(["news", "advice"]))
    return _asking(judge, listener, said, _about(replace(deed, gist=gist)))


def _shown(judge: Judge, listener: str, deed: Deed, said: Step) -> Step | None:
    """One who has something to keep from the hero must still be won over."""
    finder, table = judge.referents.finder, judge.referents.finder.table
    if costs.charges(table.world, listener) or undertakings.has_secrets(table, listener):
        return None
    if undertakings.is_personal(finder, deed) or favours.plan(judge, listener, (deed,)):
        return None
    known = topics.meant(table, topics.of(table, listener), listener, deed.gist, topics.LIKE)
    if known or deed.gist.has("where"):
        return _asking(judge, listener, said, _about(deed))
    return _saying(judge, listener, "favour.see-for-yourself")


def _looked_at(judge: Judge, listener: str, deed: Deed, said: Step) -> Step | None:
    table = judge.referents.finder.table
    if not deed.phrases or deed.gist.has(*favours.ERRANDS):
        return None
    if said.bound.action.gist.has("volunteering"):
        return _shown_to_the_hero(judge, listener, deed)
    if not (key := _what_they_see(judge, deed)):
        return None
    raised = set(said.bound.attempt.mentions) - {listener}
    if topics.named_by(table, topics.of(table, listener), raised):
        return _asking(judge, listener, said, _about(deed))
    return _saying(judge, listener, key)


def _shown_to_the_hero(judge: Judge, listener: str, deed: Deed) -> Step | None:
    """In `let me see your hand`, it is the hero who looks."""
    finder, words = judge.referents.finder, [x.head for x in deed.gist.keywords]
    bodily = any(finder.is_body_part(x) or gists.is_listed(x, "sores") for x in words)
    things = [listener] if bodily else [x for word in words for x in finder.named_by(word)]
    seen = tuple(map(judge.referents.phrase_for, things[:1]))
    return judge.step(Deed("observe", "examine", phrases=seen)) if seen else None


def _saying(judge: Judge, listener: str, key: str) -> Step:
    line = partial(judge.referents.finder.table.say, key, it=Named(listener))
    return agreements.settled(judge, listener, line)


def _what_they_see(judge: Judge, deed: Deed) -> str | None:
    finder, world = judge.referents.finder, judge.referents.world
    nouns = [x for x in deed.phrases if x.head and not x.pronoun]
    sore = any(finder.is_body_part(x.head) or gists.is_listed(x.head, "sores") for x in nouns)
    if sore and not deed.gist.has("pronoun") and all(x.possessive != "your" for x in nouns):
        return "favour.looks.hurt" if world.is_(HERO, T.HURT) else "favour.looks.sound"
    return "favour.looks" if any(finder.find(x, world.carried(), True) for x in nouns) else None
