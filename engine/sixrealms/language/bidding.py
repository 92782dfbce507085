"""Words of a request or a bargain, taken whole where the grammar has cut them up."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from sixrealms.language import gists, roles
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Gist, Speech, SpeechAct
from sixrealms.language.patterns import Run, table
from sixrealms.language.retelling import rest_of
from sixrealms.language.words import Word, fold, language_of, split
from sixrealms.structs import replace

_NAMED_WITHIN = 4  # words


def said_whole(line: Declaration, tone: str, *acts: SpeechAct) -> Speech:
    saying = Deed("talk", "chat", gist=gists.of([line.text], line.lang))
    return Speech(roles.spoken(saying, line.text, tone, lexicon(line.lang)), acts)


def assent(line: Declaration) -> Declaration | None:
    """The line up to its first pause, if that much strikes a bargain or turns it down."""
    words = next((x.words for x in split(line.text)[0]), ())
    clause = list(takewhile(lambda x: x.kind != "comma", words))
    opening = line.text[: clause[-1].end] if clause else ""
    answers = gists.of([opening], line.lang).has("struck", *["refuse"] * (len(clause) > 1))
    return replace(line, text=opening) if answers else None


def presentation(line: Declaration) -> Gist | None:
    """Of the sentence that holds a thing out. Its keywords are only those that may name it."""
    for sentence in (x for x in split(line.text)[0] if "?" not in x.stop):
        words, run = sentence.words, Run(sentence.words, line.lang)
        if (found := run.has("presents")) is None or run.has("withholds"):
            continue
        said = {x.text for x in words[max(found.start - 1, 0) : found.stop + _NAMED_WITHIN]}
        gist = gists.of([line.text[words[0].start : words[-1].end]], line.lang)
        return replace(gist, keywords=tuple(x for x in gist.keywords if x.text in said))
    return None


def asks_leave(line: Declaration) -> bool:
    runs = (Run(x.words, line.lang) for x in split(line.text)[0][:1])
    return any(run.has("asks_leave") for run in runs)


def is_polite(deed: Deed) -> bool:
    """Its words are those of a request, as nobody would put it to the game master."""
    text = " ".join(deed.words)
    return any(Run(x.words, language_of(text)).has("coaxes") for x in split(text)[0])


def is_own(deed: Deed) -> bool:
    """It is told in the first person, or is a command to go a certain way."""
    keys = map(fold, (*deed.subject.split(), *deed.verb.split()))
    told = any(language(language_of(x)).signs.is_own(Word(x, 0, 0, x)) for x in keys)
    return told or (deed.intent == "go" and bool(deed.direction))


def promised(saying: Deed) -> str:
    """The sentence that holds the promise, as it was typed."""
    text = saying.speech or ""
    said = [text[x.words[0].start : x.words[-1].end] for x in split(text)[0] if x.words]
    sworn = [x for x in said if gists.of([x], saying.gist.lang).has("promise")]
    return [text, *said, *sworn][-1] if len(said) > 1 else text


def retold(deed: Deed, saying: Deed, female: bool) -> str:
    """`Cover your ears` as `cover her ears`, to follow `agrees to`. Empty if it has no verb."""
    verb = fold(deed.verb.partition(" ")[0])
    lang = language_of(verb)
    lists, tongue = table(lang), language(lang).retelling
    plain = verb.partition("-")[0] if verb.rpartition("-")[2] in lists["softeners"] else verb
    if not verb or not (forms := tongue.verb_forms(plain)):
        return ""
    swaps = {x: both[female] for x, both in lists["third_person"].items()}
    swaps |= dict.fromkeys(lists["softeners"], "")
    for text in (saying.speech or "", " ".join(deed.words), " ".join(saying.words)):
        for words in (x.words for x in split(text)[0]):
            if (at := next((n for n, x in enumerate(words) if x.key.startswith(verb)), -1)) < 0:
                continue
            kept = _clause(words[at:], lang)
            theirs = plain + rest_of(
                text, kept, {n: swaps[x.key] for n, x in enumerate(kept) if x.key in swaps}
            )
            again = split(theirs)[0][0].words
            rest = tongue.retold(theirs, again, again).trying.split()[1:]
            return " ".join([*[lists["denial"]] * (deed.method == "refrain"), forms[0], *rest])
    return ""


def _clause(words: Sequence[Word], lang: str) -> Sequence[Word]:
    """Up to where the speaker turns to something else."""
    lists, is_own = table(lang), language(lang).signs.is_own

    def is_listener(word: Word) -> bool:
        return Run([word], lang).opens("you") is not None

    for at, (word, after) in enumerate(pairwise(words)):
        parted = word.kind == "comma" and after.key not in lists["same_request"]
        own = any(is_own(replace(x, key=x.key.partition("'")[0])) for x in words[at + 1 : at + 5])
        parted |= word.key in lists["lesser_clause"] and is_listener(after)
        if at and (parted or (word.key in lists["next_clause"] and own)):
            return words[:at]
    return words
