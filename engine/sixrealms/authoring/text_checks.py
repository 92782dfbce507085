"""Mistakes in a scenario's words: translations, case forms, and nouns that name no thing."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from sixrealms.authoring.survey import Survey
from sixrealms.content.located import problem
from sixrealms.gm.grounding.vocabulary import vocabulary
from sixrealms.language.declension import decline
from sixrealms.language.forms import head_of, is_real, noun_forms
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, language_of
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import NounSpec, PassageSpec
from sixrealms.world import tags as T
from sixrealms.world.message import Message, say
from sixrealms.world.things import Thing

_SLOT = re.compile(r"\{[^{}]*\}")
_WORD = re.compile(r"[^\W\d]+(?:['’-][^\W\d]+)*|[.,;:!?—]")
_REACH = 3  # words from an article to its noun


def _texts(value: Any) -> Iterator[dict[str, str]]:
    """Every passage and name, by language."""
    if isinstance(value, PassageSpec):
        yield {lang: texts[0] for lang in ("en", "ru") if (texts := getattr(value, lang))}
    elif isinstance(value, dict) and any(isinstance(x, NounSpec) for x in value.values()):
        yield {lang: noun.name for lang, noun in value.items()}
    elif isinstance(value, BaseModel):
        yield from _texts([getattr(value, name) for name in value.model_fields_set])
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def translations(documents: Documents) -> Iterator[Message]:
    """A scenario in one language needs none. In two, each text needs both."""
    found = []
    for texts in (
        x for file, each in documents if not file.stock and not file.packed for x in _texts(each)
    ):
        worded = [
            bare for text in texts.values() if re.search(r"[^\W\d]", bare := _SLOT.sub("", text))
        ]
        if worded and len(worded) == len(texts):
            plain = len(set(texts.values())) == 1  # one string stands for both languages
            found.append(
                (next(iter(texts.values())), {language_of(worded[0])} if plain else {*texts})
            )
    if any(len(langs) == 2 for _, langs in found):
        for text, langs in found:
            for lang in {"en", "ru"} - langs:
                yield problem(text, "check.translation", lang=say(f"language.{lang}"), key=lang)


def declensions(survey: Survey, documents: Documents) -> Iterator[Message]:
    """Names whose cases would come out wrong, unless the author says how they go."""
    for section in ("places", "things"):
        for id, spec in documents.section(section, stock=False).items():
            tags = survey.tags(id)
            for lang, noun in spec.name.items():
                settled = noun.model_fields_set & {"like", "forms"}
                if settled or not language(lang).inflects or language_of(noun.name) != lang:
                    continue
                if fault := _fault(noun, lang, tags):
                    yield problem(noun.name, f"check.{fault}", name=str(noun.name))


def _fault(noun: NounSpec, lang: str, tags: Collection[str]) -> str:
    words, table = noun.name.split(), lexicon(lang).table
    head = fold(words[min(head_of(noun.name), len(words) - 1)])
    forms = decline(noun.name, None, noun.animate).forms
    female = T.FEMALE in tags or noun.gender == "f"
    vowel = head[-1] in table["declining_endings"]
    if not head.isalpha() or head[-1] in table["fixed_endings"] or (female and not vowel):
        return ""  # «Бао» and «Кэт» have no cases
    if len(forms) == 1 or (forms["gen"] == forms["dat"] == noun.name and not is_real(head)):
        return "undeclined"
    lifeless = T.PERSON in tags and noun.animate is None and forms["acc"] != forms["gen"]
    return "lifeless" if lifeless and forms["acc"] == noun.name else ""


def nouns(survey: Survey, documents: Documents) -> Iterator[Message]:
    """A place's text may name what is there or next to it, its decor, and what is `figurative`.

    A passage with a condition is passed over, since what it names may come and go.
    """
    content = survey.content
    things = {id: Thing(id, pattern.kind) for id, (pattern, _, _) in content.opening.items()}
    held: dict[str, list[str]] = {}
    for id in things:
        held.setdefault(survey.place_of(id), []).append(id)
    for id, spec in documents.section("places", stock=False).items():
        near = [x for way in survey.ways.get(id, ()) for x in way if x and x in things]
        present = [things[x] for x in (*held.get(id, ()), *near)]
        waived = {x for each in spec.figurative for y in each.split() for x in noun_forms(y)}
        for text in dict.fromkeys(
            x for passage in spec.text if not passage.if_ for x in (*passage.en, *passage.ru)
        ):
            names = vocabulary(content, language_of(text))
            for word in dict.fromkeys(_nouns_in(text, survey)):
                forms = noun_forms(word)
                if forms.isdisjoint(waived) and not any(names.score(x, forms) for x in present):
                    yield problem(text, "check.noun", word=word, name=str(id))


def _nouns_in(text: str, survey: Survey) -> Iterator[str]:
    """Those that a player would try: in English, any solid thing; in Russian, any stock kind."""
    lang, words = language_of(text), _WORD.findall(_SLOT.sub(".", text))
    names, table = vocabulary(survey.content, lang), lexicon(lang).table
    keys = [fold(word) for word in words]
    # The dictionary takes "at" for a coin, and "not" for a kind.
    small = {"not", *(str(word) for each in table["tags"].values() for word in each)}
    for at, (key, after) in enumerate(pairwise([*keys, "."])):
        before = keys[max(at - _REACH, 0) : at]
        clause = before[
            max((n + 1 for n, x in enumerate(before) if not x[0].isalpha()), default=0) :
        ]
        if not set(clause).isdisjoint(table["figurative"]) or key in lexicon(lang).body:
            continue
        if key in small:
            continue
        kind = bool(
            names.kinds_for(key) - {T.PLACE, T.THING, T.ITEM, T.TOPIC, T.CHALLENGE, T.BATTLE}
        )
        if language(lang).names_a_prop(key, kind, clause, after):
            yield words[at]
