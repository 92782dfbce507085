"""`You stole it!` does what `accuse him` does, in a story that has a verb for accusing."""

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, listeners
from sixrealms.language import framing, gists
from sixrealms.language.interface import language_for
from sixrealms.language.moves import Claim, Deed, Speech, Tell
from sixrealms.language.words import fold
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_SUBJECT = 3  # words of the start, within which a third person is named


def _is_an_object(word: str) -> bool:
    """In «купца ограбил сосед», the one who comes first is the victim."""
    tongue = language_for(word)
    return tongue.inflects and fold(tongue.dictionary_noun(word.lower()) or word) != fold(word)


def is_a_charge(speech: Speech) -> bool:
    claims = (x.claim for x in speech.acts if isinstance(x, Tell))
    return any(framing.of(x.text, False, framing.Listener()).is_a_charge for x in claims)


def _accused(judge: Judge, listener: str, claim: Claim) -> str | None:
    """Only a flat charge counts, against someone who is there: it may end the story."""
    finder, frame = judge.referents.finder, framing.of(claim.text, False, framing.Listener())
    if not frame.is_a_charge or claim.text.endswith("?"):
        return None
    if frame.whom is framing.Whom.LISTENER or frame.stance == "accusation":
        return listener
    people = [x for x in listeners.present(finder.world) if finder.world.is_(x, T.PERSON)]
    subject = gists.of([" ".join(frame.echo.split()[:_SUBJECT])], finder.lang).keywords[:1]
    doers = (x for x in subject if not _is_an_object(x.text))
    named = (x for word in doers for x in finder.find(word, people))
    return next(named, None) if frame.whom is framing.Whom.OTHER else None


def steps(judge: Judge, listener: str, speech: Speech, said: Step) -> list[Step] | None:
    """None if the story has its own answer to these very words, or none to an accusation."""
    claims = [x.claim for x in speech.acts if isinstance(x, Tell)]
    if not claims or not agreements.is_stock(said):
        return None
    for like, words in judge.referents.finder.table.content.verbs.values():
        if not (verb := next((x for x in words if gists.is_listed(x, "accusing")), None)):
            continue
        if accused := next(filter(None, (_accused(judge, listener, x) for x in claims)), None):
            intent, _, method = like.partition(".")
            target = judge.referents.phrase_for(accused)
            step = judge.step(Deed(intent, method, verb, phrases=(target,)))
            asking = replace(step, unsure=say("sure.accusation", it=Named(accused)))
            return None if agreements.is_stock(step) else [asking]
    return None
