"""Terse commands, such as `n` and `take axe`, which need neither a tagger nor a grammar."""

import re
from functools import lru_cache

from sixrealms.language.amounts import with_amounts
from sixrealms.language.choosing import cues_among
from sixrealms.language.forms import head_of, lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Manner, Phrase, Reading, Role, Voice
from sixrealms.language.words import fold, language_of
from sixrealms.structs import replace

_SHAPE = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+){0,4}")


@lru_cache(maxsize=512)
def read(text: str) -> Declaration | None:
    """A direction, or an everyday verb and what may be a name. The scene must bear that out."""
    if not _SHAPE.fullmatch(text):
        return None
    lang, words = language_of(text), tuple(text.split())
    if not (deed := _done_to(words, lang) if words[1:] else _going(text, lang)):
        return None
    cues = tuple(Manner(*each) for each in cues_among(words, lang))
    readings = (Reading((with_amounts(replace(deed, cues=cues), lang),)),)
    return Declaration(text, lang, (deed,), readings=readings, words=words, is_terse=True)


def _going(word: str, lang: str) -> Deed | None:
    way = lexicon(lang).terse_ways.get(fold(word))
    return Deed("go", "walk", direction=way, words=(word,)) if way else None


def _done_to(words: tuple[str, ...], lang: str) -> Deed | None:
    known, verb = lexicon(lang), words[0]
    if (lemma := fold(verb)) not in known.terse_verbs:
        return None
    name = words[1 + (fold(words[1]) in known.table["terse"]["articles"]) :]
    # Some nouns make an idiom: `take cover`, `open fire`.
    senses = known.wanting(lemma, (x for word in name for x in (fold(word), *lemmas(word))))
    if not name or senses != [known.bare(lemma)]:
        return None
    at = head_of(" ".join(name))
    thing = Phrase(name[at], " ".join(words[1:]), (*name[:at], *name[at + 1 :]), role=Role.TARGET)
    intent, method = senses[0].intent, senses[0].method
    return Deed(intent, method, verb, lemma, voice=Voice.BIDDEN, phrases=(thing,), words=words)
