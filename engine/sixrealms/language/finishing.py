"""What a deed takes from its whole line: its cue words, who does it, and its sort of proviso."""

from collections.abc import Sequence

from sixrealms.language import gists
from sixrealms.language.amounts import number_of, with_amounts
from sixrealms.language.choosing import cues_among
from sixrealms.language.errands import with_errand
from sixrealms.language.handling import with_handling
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Manner, Phrase, Proviso, Role
from sixrealms.language.patterns import Run, table
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import Word, fold, plain_words
from sixrealms.structs import replace

_DEALING = (*SPEAKING, "trade", "give", "perform")


def with_gist(deed: Deed, lang: str) -> Deed:
    texts = [" ".join(deed.words) or deed.verb, *filter(None, [deed.speech])]
    return replace(deed, gist=gists.of(texts, lang))


def finished(deed: Deed, words: Sequence[str], lang: str) -> Deed:
    deed = with_gist(deed, lang) if deed.intent in _DEALING else deed
    own = [*deed.verb.split(), *(x for each in deed.phrases for x in each.words)]
    cues = tuple(Manner(*each) for each in cues_among(dict.fromkeys([*words, *own]), lang))
    deed = replace(
        deed,
        cues=cues,
        actor=_actor(deed.subject, lang),
        condition=deed.condition and _sorted(deed.condition, words, lang),
        aim=deed.aim and finished(deed.aim, words, lang),
        phrases=tuple(_with_person(each, lang) for each in deed.phrases),
    )
    deed = with_errand(with_amounts(with_handling(deed, lang), lang), words, lang)
    bare = lexicon(lang).bare(deed.lemma) if deed.particles else None
    plain = f"{bare.intent}.{bare.method}" if bare else ""
    numbers = (number_of(word, lang) for word in deed.words)
    deed = replace(deed, plain=plain, numbers=tuple(filter(None, numbers)), said=tuple(_said(deed)))
    return _with_way(_as_paces(_as_spell(_with_denial(deed, lang))), lang)


def _said(deed: Deed) -> list[str]:
    return plain_words(f"{deed.speech or ''} {deed.purpose or ''}")


def _with_person(phrase: Phrase, lang: str) -> Phrase:
    """`You` and `himself` mean whoever acts, who may not be the hero."""
    doer = not phrase.in_speech and fold(phrase.head) in table(lang)["doer"]
    return replace(phrase, pronoun="self") if doer else phrase


def _with_denial(deed: Deed, lang: str) -> Deed:
    said = [
        *(x for each in deed.all(Role.TOPIC) for x in each.words),
        *plain_words(deed.speech or ""),
    ]
    if not any(fold(word) in table(lang)["denials"] for word in said):
        return deed
    return replace(deed, manners=(*deed.manners, Manner("denial", deed.speech or "")))


def _actor(subject: str, lang: str) -> Phrase | None:
    words = subject.split()
    if not words or fold(words[-1]) in lexicon(lang).subjects:
        return None
    return Phrase(words[-1], subject, tuple(words[:-1]), role=Role.TARGET)


def _sorted(proviso: Proviso, words: Sequence[str], lang: str) -> Proviso:
    """«Пока не уснёт» is `until he sleeps`, and denies nothing."""
    claim, sorts = proviso.claim, table(lang)["provisos"]
    denials = [word for word in map(fold, claim.words) if word in table(lang)["denials"]]
    run = Run([Word(word, 0, 0, fold(word)) for word in claim.words], lang)
    state = next(iter(run.sorts("happenings")), "")
    claim = replace(claim, state=state, deed=claim.deed and finished(claim.deed, words, lang))
    for sort, links in sorts.items() if proviso.sort != "else" else ():
        if any(f"{proviso.link} {word}" in links for word in denials):
            return Proviso(proviso.link, replace(claim, denied=False), sort)
        if proviso.link in links:
            return Proviso(proviso.link, replace(claim, denied=bool(denials)), sort)
    return replace(proviso, claim=replace(claim, denied=bool(denials)))


def _as_spell(deed: Deed) -> Deed:
    """Whatever is done `by magic` is a spell, even with a verb that is strange."""
    if deed.intent == "question" or deed.terms or all(x.kind != "magical" for x in deed.manners):
        return deed
    return replace(deed, intent="cast", method="spell", guessed=False, speech=None)


def _as_paces(deed: Deed) -> Deed:
    """`Move three cells north` moves the hero, not the cells."""
    cells = any("cells" in deed.cued(each.head) for each in deed.all(Role.TARGET))
    if deed.intent == "force" and deed.direction and cells:
        return replace(deed, intent="go", method="walk", phrases=())
    return deed


def _with_way(deed: Deed, lang: str) -> Deed:
    """In `go upstairs` the particle is the direction."""
    if deed.intent != "go" or deed.method != "walk" or deed.direction or deed.phrases:
        return deed
    ways = (lexicon(lang).directions.whole([each]) for each in deed.particles)
    return replace(deed, direction=next((str(x) for x in ways if x in ("up", "down")), None))
