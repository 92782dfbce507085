"""Reading one typed line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from sixrealms.language import clauses
from sixrealms.language.chains import Chain
from sixrealms.language.forms import is_real
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Sense, lexicon
from sixrealms.language.moves import Declaration, Deed, Repair
from sixrealms.language.roles import spoken
from sixrealms.language.spelling import nearest, other_layout
from sixrealms.language.weighing import main_of, skill_named
from sixrealms.language.words import Sentence, fold, language_of, plain_words, split, tidy

LONGEST_LINE = 2000
MOST_STRANGE = 60  # words of a line, outside quotes, that are in no dictionary
_BEYOND_TIDYING = 4 * LONGEST_LINE

_WITH_ARGUMENT: tuple[str, ...]
_WITH_ARGUMENT = ("odds", "rules", "roll", "train", "specialise", "perk", "bestiary", "themes")
_WITH_ARGUMENT += ("journal", "note", "checkpoint", "rewind")
_DICE = re.compile(r"[\d\s()*×x/+−-]*[dдк](\d|%|f\b)", re.IGNORECASE)
_RETRACTIONS = ("no", "wait", "actually", "нет", "стоп")


def read(line: str, learned: Mapping[str, str] | None = None) -> Declaration:
    """`learned` holds the verbs that a campaign has been taught, as `intent.method`."""
    text = tidy(line[:_BEYOND_TIDYING])
    if len(line) > _BEYOND_TIDYING:  # refused unread
        text = text.ljust(LONGEST_LINE + 1, "…")
    if len(text) > LONGEST_LINE:
        return Declaration(text, language_of(text))
    declaration = _read(text, learned or {})
    if declaration.understood and not declaration.repairs:
        return declaration
    return _in_other_layout(declaration, learned or {}) or declaration


def _in_other_layout(typed: Declaration, learned: Mapping[str, str]) -> Declaration | None:
    words = [word for word in typed.text.split() if len(word) > 2]
    if not words or any(is_real(word.strip(".,!?")) for word in words if len(word) > 3):
        return None
    if len(words) > 1 and all(map(is_real, words)):
        return None
    text = other_layout(typed.text, typed.lang)
    other = _read(text, learned)
    if not other.understood or other.repairs or other.actions[other.main].guessed:
        return None
    return replace(other, repairs=(Repair(typed.text, text),))


def _read(text: str, learned: Mapping[str, str]) -> Declaration:
    lang = language_of(text)
    # A command's argument may be in the other language.
    if command := _command(text, lang) or _command(text, language_of(text.partition(" ")[0])):
        return command
    words = lexicon(lang)
    if _introduces(text, lang):
        return Declaration(text, lang, (spoken(Deed("talk", "introduce"), text, "", words),))
    sentences, ignored = split(text)
    if _is_noise(sentences):
        return Declaration(text, lang)
    # A whole line in brackets is no aside, though doubled ones mark talk out of character.
    bracketed = ignored and not sentences and not text.startswith("((")
    if bracketed and (inner := text.strip("()[] ")) != text:
        return _read(inner, learned)
    chain, repairs, skill = Chain(words), [], skill_named(ignored, words)
    for at, sentence in enumerate(sentences):
        keys = [word.key for word in sentence.words if word.kind == "word"]
        if len(sentences) == 1 and (said := words.utterances.whole(keys)):
            sense = Sense.named(said)
            return Declaration(text, lang, (Deed(sense.intent, sense.method, text),))
        if at and skill and len(keys) == 1 == len(sentence.words) and not sentence.stop:
            continue  # the first word of `Use Rope +3`
        if at and sentences[at - 1].stop.startswith("--") and keys[:1] and keys[0] in _RETRACTIONS:
            chain = Chain(words)
        tagged = language(lang).tag(text, sentence, learned)
        steps, unplaced = clauses.parse(text, tagged.tags, lang)
        ignored += unplaced
        repairs += tagged.repairs
        chain.add_sentence(steps, tagged.asking)
    chain.add_skill(skill)
    actions = tuple(chain.finish())
    return Declaration(
        text,
        lang,
        actions,
        main_of(actions, words, skill),
        repairs=tuple(repairs),
        ignored=tuple(ignored),
        loose=tuple(chain.loose),
    )


def _is_noise(sentences: Sequence[Sentence]) -> bool:
    """Trying to mend each of hundreds of non-words would take a second."""
    keys = [x.key for sentence in sentences for x in sentence.words if x.key.isalpha()]
    strange = (key for key in keys if len(key) > 2 and not is_real(key))
    return len(keys) > MOST_STRANGE and any(islice(strange, MOST_STRANGE, None))


def _introduces(text: str, lang: str) -> bool:
    """`My name is Tam`, `I am Tam`."""
    typed = plain_words(text)
    found = lexicon(lang).introductions.match([fold(word) for word in typed])
    name = "".join(typed[found[1] : found[1] + 1]) if found else ""
    return name.istitle() or bool(name and found and found[1] > 2)


def _command(text: str, lang: str) -> Declaration | None:
    commands = lexicon(lang).commands
    keys = [fold(word) for word in plain_words(text)] or text.split()
    repairs: tuple[Repair, ...] = ()
    if len(keys) == 1 and len(keys[0]) > 3 and not commands.whole(keys) and not is_real(keys[0]):
        read = nearest(keys[0], commands.singles)
        keys, repairs = ([read], (Repair(text, read),)) if read else (keys, ())
    name, length = commands.match(keys) or ("", 0)
    if not name or (length < len(keys) and name not in _WITH_ARGUMENT):
        return None
    opening = re.match(rf"(\W*\w+){{{length}}}[\s:,]*", text)
    argument = text[opening.end() :] if opening and name in _WITH_ARGUMENT else ""
    if name == "roll" and not _DICE.match(argument):
        return None  # `roll the barrel`
    action = Deed("observe", "look", text) if name == "look" else Deed("meta", name, text)
    return Declaration(text, lang, (action,), command=name, argument=argument, repairs=repairs)
