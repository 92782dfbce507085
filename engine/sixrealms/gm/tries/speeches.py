"""Words spoken during a challenge, as the deed that they amount to."""

from collections.abc import Sequence

from sixrealms.gm.deeds import challenges, twists
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge
from sixrealms.gm.grounding.preparing import trial
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import listeners
from sixrealms.gm.tries import hearing, questions, ways
from sixrealms.language import gists, purposes
from sixrealms.language.moves import (
    Aside,
    Ask,
    Courtesy,
    Deed,
    Gist,
    Manner,
    Move,
    Offer,
    Phrase,
    Query,
    Request,
    Role,
    Speech,
    Stretch,
    Threat,
)
from sixrealms.structs import replace
from sixrealms.world import tags as T

_SENTENCE = 4  # words
_REASONS = ("sense", "evidence")  # appeals
_COURTESIES = ("thanks", "apology", "farewell", "greeting", "introduction")


def saying(finder: Finder, speech: Speech) -> Deed | None:
    """Of speech that has a verb of its own, such as `swear` or `flatter`. A question is no try."""
    if speech.bare or speech.called or speech.meanwhile:
        return None
    asks = speech.acts and all(isinstance(x, Ask) for x in speech.acts)
    if asks and speech.saying.intent == "talk" and speech.saying.method != "tell":
        return None
    listener = listeners.named(finder, speech)
    own = (x for x in speech.saying.phrases if listener or x.role is not Role.TARGET or x.pronoun)
    return replace(speech.saying, phrases=tuple(own), acts=speech.acts, guessed=False, doubt=0)


def is_to_the_absent(finder: Finder, speech: Speech) -> bool:
    """`I forgive Kit`, with no Kit here."""
    named = any(not (x.pronoun or x.implied) for x in speech.saying.all(Role.TARGET))
    return named and not speech.bare and not listeners.named(finder, speech)


def terms(judge: Judge, deed: Deed) -> Deed | None:
    """To offer the other side one thing for another is to bargain, and hands nothing over yet."""
    finder, other = judge.referents.finder, hearing.counterpart(judge.referents.finder)
    if deed.intent == "give" and any(
        questions.names_a_realm(finder, x.head) for x in deed.all(Role.TO)
    ):
        spoken = tuple(replace(x, role=Role.MENTION, in_speech=True) for x in deed.phrases)
        priced = any(x.in_exchange for x in deed.phrases) or deed.method == "offer"
        return (
            replace(deed, intent="persuade", method="bargain", phrases=spoken) if priced else None
        )
    if not other or deed.intent != "give" or not any(x.in_exchange for x in deed.phrases):
        return None
    if any(x != other for phrase in deed.all(Role.TO) for x in finder.creatures(phrase, True)):
        return None
    said = (replace(x, role=Role.MENTION, in_speech=True) for x in deed.phrases)
    phrases = (judge.referents.phrase_for(other), *said)
    return replace(deed, intent="persuade", method="bargain", phrases=phrases)


def as_a_plea(judge: Judge, deed: Deed) -> Deed | None:
    """Whatever the other side is told at some length is told in order to move them."""
    if deed.method not in ("tell", "say", "whisper") or not hearing.counterpart(
        judge.referents.finder
    ):
        return None
    if sum(len(x.words) for x in judge.stretches) <= _SENTENCE:
        return None
    try:
        act = judge.step(deed).verdict.act
    except Unclear:
        act = None
    return None if act and not act.stock else replace(deed, intent="persuade", method="convince")


def is_a_courtesy(finder: Finder, move: Move) -> bool:
    """Thanks or a greeting, which is no argument in a negotiation."""
    said = isinstance(move, Speech) and move.bare and move.saying.gist.has(*_COURTESIES)
    return bool(said and hearing.counterpart(finder))


def face(judge: Judge) -> None:
    """In a negotiation, `him` is the other side until someone else has been spoken of."""
    finder, memory = judge.referents.finder, judge.referents.memory
    other = hearing.counterpart(finder)
    if other and not {*memory.focus} & {*listeners.present(finder.world)}:
        memory.notice(other)


def as_one(judge: Judge, moves: Sequence[Move], heard: Sequence[Stretch]) -> Deed | None:
    """A line that is all speech is one try, however many sentences it has."""
    finder, words = judge.referents.finder, tuple(x for each in heard for x in each.words)
    other, bare = hearing.counterpart(finder), all(map(_is_bare, moves))
    invokes = not other and _invokes(finder, heard)
    if not other and (formula := _by_its_formula(judge, words)):
        return formula
    if not other and (call := _into_the_rite(judge, moves, heard)):
        return call
    if not heard or not (bare or invokes or (other and _addresses(finder, moves, words))):
        return None
    gist = gists.of([" ".join(words)], finder.lang)
    said = Deed("talk", "say", words=words, said=words, gist=gist, phrases=gist.keywords)
    called = {listeners.named(finder, x) for x in moves if isinstance(x, Speech) and x.called}
    if other:
        return _to_the_other_side(judge, said, moves, heard, other, called <= {other, None})
    return _with_no_other_side(judge, said, moves, called, invokes)


def _to_the_other_side(
    judge: Judge,
    said: Deed,
    moves: Sequence[Move],
    heard: Sequence[Stretch],
    other: str,
    only_them: bool,
) -> Deed | None:
    """`only_them` is whether the speech calls on nobody else."""
    finder, words, gist = judge.referents.finder, said.words, said.gist
    act = _argument(moves, heard, gist) if only_them else ""
    offers = purposes.shown(words, finder.lang, "handing") and hearing.coins(finder, words)
    act = act or "persuade.bargain" * (only_them and hearing.names_terms(finder, words))
    act = "persuade.bargain" if act and (offers or hearing.gift(finder, words)) else act
    intent, _, method = act.partition(".")
    phrases = (judge.referents.phrase_for(other), *gist.keywords)
    reasons = any(x.kind in _REASONS for each in heard for x in each.appeals)
    said = ways.unnamed(said) if method == "convince" and not reasons else said
    return replace(said, intent=intent, method=method, phrases=phrases) if act else None


def _into_the_rite(judge: Judge, moves: Sequence[Move], heard: Sequence[Stretch]) -> Deed | None:
    """Words that call on a realm, or answer what has just come up in the rite."""
    finder, words = judge.referents.finder, tuple(x for each in heard for x in each.words)
    said = [x for x in moves if isinstance(x, Speech)]
    if not hearing.is_a_rite(finder.table) or len(said) < len(moves) or _only_asks(moves):
        return None
    if any(listeners.named(finder, x) for x in said) or any(
        x.saying.method == "promise" for x in said
    ):
        return None
    answers = twists.is_answered(finder.table, challenges.active(finder.table) or "", words)
    calls = any(questions.names_a_realm(finder, x) for x in words) or hearing.invokes(finder, words)
    if not (calls or answers or hearing.law(finder, words)):
        return None
    deed = Deed("talk", "say", words=words, said=words, manners=said[0].saying.manners)
    if threat := purposes.shown(words, finder.lang, "menacing"):
        deed = replace(deed, manners=(*deed.manners, Manner("threat", threat)))
    with trial(finder):
        return deed if ways.step(judge, deed) else None


def _by_its_formula(judge: Judge, words: tuple[str, ...]) -> Deed | None:
    """`Stop, thief!` is a shout and `once upon a time` a tale, whatever their verbs look like."""
    finder = judge.referents.finder
    signs = gists.challenge_signs(" ".join(words), finder.lang)
    said = Deed("talk", "say", words=words, said=words)
    with trial(finder):
        if "hue" in signs:
            return _to_the_air(judge, said, True, False)
        if "tale" in signs:
            tale = replace(said, intent="perform", method="recite")
            return tale if ways.step(judge, tale) else None
        # Thanks are a try only where the challenge has a way that was written for them.
        thanks = replace(said, method="thank")
        way = ways.step(judge, thanks) if "thanking" in signs else None
        return thanks if way and not ways.is_stock(finder, way.verdict) else None


def _with_no_other_side(
    judge: Judge, said: Deed, moves: Sequence[Move], called: set[str | None], invokes: bool
) -> Deed | None:
    """Outside a negotiation, a question or a word to a companion is no try."""
    finder, gist = judge.referents.finder, said.gist
    speeches = [x for x in moves if isinstance(x, Speech)]
    if any(x and finder.world.is_(x, T.COMPANION) for x in called) or _only_asks(moves):
        return None
    calls = gist.has("alarm") or any(x.called and x.demands for x in speeches)
    recites = len(said.words) > 2 * _SENTENCE and all(isinstance(x, Aside) for x in moves)
    alone = (speeches or recites) and (gist.has("promise") or not listeners.present(finder.world))
    said = ways.unnamed(said) if calls and not gist.has("alarm") else said
    with trial(finder):
        return _to_the_air(
            judge, said, calls, (invokes or None in called or bool(alone)) and not any(called)
        )


def _to_the_air(judge: Judge, said: Deed, calls: bool, unheard: bool) -> Deed | None:
    """A call is taken for a try only where it can cost no failure."""
    cry = replace(said, method="shout")
    if calls and (way := ways.step(judge, cry)) and way.verdict.act and way.verdict.act.aids:
        return cry
    said = replace(said, method="promise") if said.gist.has("promise") else said
    return said if unheard and ways.step(judge, said) else None


def _invokes(finder: Finder, heard: Sequence[Stretch]) -> bool:
    """It opens with the name of someone or something that isn't here: `Heaven, hear me`."""
    if len(heard) < 2 or len(heard[0].words) != 1:
        return False
    name = heard[0].words[0]
    afar = finder.find(Phrase(name, name), finder.spoken_of(), loosely=True)
    return not finder.named_by(name) and bool(afar or questions.names_a_realm(finder, name))


def _addresses(finder: Finder, moves: Sequence[Move], words: Sequence[str]) -> bool:
    """A line with `you` or `teach me` in it is said, whatever deeds its verbs look like."""
    if hearing.names_terms(finder, words):
        return True
    sayings = [x.saying for x in moves if isinstance(x, Speech) and not x.bare]
    if any(x.pronoun == "me" for each in sayings for x in each.all(Role.TARGET)):
        return True
    quoted = any(x.speech for x in sayings) or any(isinstance(x, Query) and x.deeds for x in moves)
    return not quoted and "listener" in gists.challenge_signs(" ".join(words), finder.lang)


def _is_bare(move: Move) -> bool:
    if isinstance(move, Speech):
        return (move.bare or bool(move.called)) and not move.meanwhile
    if isinstance(move, Query):
        return not move.deeds
    return isinstance(move, Aside) and move.sort == "remark"


def _only_asks(moves: Sequence[Move]) -> bool:
    acts = [y for x in moves for y in (x.acts if isinstance(x, Speech) else [x])]
    return all(isinstance(x, Ask | Query | Courtesy) for x in acts)


def _argument(moves: Sequence[Move], heard: Sequence[Stretch], gist: Gist) -> str:
    """The act that it is to the other side of a negotiation; none if it is only talk."""
    appeals = {x.kind for each in heard for x in each.appeals}
    signs = gists.challenge_signs(" ".join(x.text for x in heard), gist.lang)
    pledged, flatters = "pledge" in signs, "flattery" in signs
    asks = _is_a_mere_question(moves, heard, gist, appeals)
    if (asks and not (pledged or flatters)) or _is_too_short(heard, gist):
        return ""
    # A warning tells what will happen. A threat tells what the speaker will do.
    if "menace" in appeals or _commits_the_speaker(moves, Threat):
        return "intimidate.threaten"
    if pledged or _is_a_promise(gist, appeals):
        return "talk.promise"
    if _commits_the_speaker(moves, Offer) and ("listener" in signs or "gain" in appeals):
        return "persuade.bargain"
    if flatters or _only_praises(gist, appeals, signs):
        return "persuade.charm"
    return "persuade.convince" if appeals or not _is_small_talk(moves, gist) else ""


def _is_a_mere_question(
    moves: Sequence[Move], heard: Sequence[Stretch], gist: Gist, appeals: set[str]
) -> bool:
    argued = any(x.reason for x in heard) or appeals - {"sense"}  # `teach me, because…`
    return _only_asks(moves) and not (argued and gist.has("lesson"))


def _is_a_promise(gist: Gist, appeals: set[str]) -> bool:
    return "oath" in appeals or (gist.has("promise") and appeals.isdisjoint(("gain", "pity")))


def _only_praises(gist: Gist, appeals: set[str], signs: frozenset[str]) -> bool:
    """A kind word in the course of some other argument doesn't make it flattery."""
    praises = gist.has("praise") or ("pride" in appeals and "listener" in signs)
    return praises and appeals <= {"pride", "sense"}


def _commits_the_speaker(moves: Sequence[Move], sort: type[Offer | Threat]) -> bool:
    """Whether an offer, or a threat, says what the speaker will do."""
    acts = (y for x in moves if isinstance(x, Speech) for y in x.acts)
    return any(isinstance(x, sort) and x.terms.mine for x in acts)


def _is_too_short(heard: Sequence[Stretch], gist: Gist) -> bool:
    least = _SENTENCE * (2 if gist.has(*_COURTESIES) else 1)
    return sum(len(each.words) for each in heard) < least


def _is_small_talk(moves: Sequence[Move], gist: Gist) -> bool:
    """A question or a courtesy, with nothing asked for, offered, threatened or done."""
    acts = [y for x in moves if isinstance(x, Speech) for y in x.acts]
    asks = any(isinstance(x, Ask | Query) for x in (*acts, *moves))
    argues = any(isinstance(x, Request | Offer | Threat | Deed) for x in (*acts, *moves))
    return (asks or gist.has(*_COURTESIES)) and not argues


def menace(moves: Sequence[Move], heard: Sequence[Stretch]) -> tuple[Manner, ...]:
    """A threat is one whatever it is said with, and though nobody is there to be threatened."""
    found = [x.text for each in heard for x in each.appeals if x.kind == "menace"]
    if found or _commits_the_speaker(moves, Threat):
        return (Manner("threat", " ".join(found)),)
    return ()
