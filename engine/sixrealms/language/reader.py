"""Reading one typed line."""

import re
from collections.abc import Sequence
from functools import partial

from sixrealms.language import (
    cutting,
    own_directions,
    powers,
    readings,
    repeats,
    stretches,
    timed_waits,
    trimmings,
    voices,
)
from sixrealms.language.finishing import finished
from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.glossary import Glossary
from sixrealms.language.ideas import with_ideas
from sixrealms.language.lexicon import Sense, lexicon
from sixrealms.language.moves import Courtesy, Declaration, Deed, Reading, Repair, Speech, Voice
from sixrealms.language.noise import is_noise
from sixrealms.language.patterns import table
from sixrealms.language.pieces import Lexer
from sixrealms.language.roles import spoken
from sixrealms.language.spelling import nearest, other_layout
from sixrealms.language.weighing import skill_named
from sixrealms.language.words import Sentence, Word, fold, language_of, plain_words, split, tidy
from sixrealms.structs import replace

LONGEST_LINE = 2000
_KEPT_COMMANDS = ("quit", "undo", "help")
_BEYOND_TIDYING = 4 * LONGEST_LINE

_WITH_ARGUMENT: tuple[str, ...]
_WITH_ARGUMENT = ("odds", "rules", "roll", "train", "specialise", "perk", "bestiary", "themes")
_WITH_ARGUMENT += ("journal", "note", "checkpoint", "rewind")
_DICE = re.compile(r"[\d\s()*×x/+−-]*[dдк](\d|%|f\b)", re.IGNORECASE)
_RETRACTIONS = ("no", "wait", "actually", "нет", "стоп")


def read(line: str, glossary: Glossary | None = None) -> Declaration:
    text, glossary = tidy(line[:_BEYOND_TIDYING]), glossary or Glossary()
    if len(line) > _BEYOND_TIDYING:  # refused unread
        text = text.ljust(LONGEST_LINE + 1, "…")
    if len(text) > LONGEST_LINE:
        return Declaration(text, language_of(text))
    return repeats.read(text, glossary, _in_any_layout)


def _in_any_layout(text: str, glossary: Glossary) -> Declaration:
    declaration = _read(text, glossary)
    if not declaration.understood or declaration.repairs:
        declaration = _in_other_layout(declaration, glossary) or declaration
    whole, again = declaration.text, partial(_read, glossary=glossary)
    if not declaration.command:
        declaration = trimmings.without_chatter(declaration, again)
        declaration = replace(declaration, stretches=stretches.of(declaration))
        declaration = trimmings.with_plain_request(declaration, again)
    return replace(declaration, text=whole, words=tuple(plain_words(whole)))


def _in_other_layout(typed: Declaration, glossary: Glossary) -> Declaration | None:
    words = [word for word in typed.text.split() if len(word) > 2]
    if not words or any(is_real(word.strip(".,!?")) for word in words if len(word) > 3):
        return None
    if len(words) > 1 and all(map(is_real, words)):
        return None
    text = other_layout(typed.text, typed.lang)
    other = _read(text, glossary)
    if not other.understood or other.repairs or other.actions[other.main].guessed:
        return None
    return replace(other, repairs=(Repair(typed.text, text),))


def _read(text: str, glossary: Glossary) -> Declaration:
    lang, first = language_of(text), language_of(text.partition(" ")[0])
    jargon, taken = glossary.jargon(first), _is_the_storys(text, glossary)
    if own := not taken and jargon and powers.command(jargon, plain_words(text)):
        return Declaration(text, lang, command=own[0], argument=own[1], of_the_rules=True)
    # A command's argument may be in the other language.
    command = _story_command(text, lang, glossary) or _command(text, lang) or _command(text, first)
    if command and (not taken or is_kept(text)):
        return command
    if deed := _bare_verb(text, glossary) or timed_waits.read(text, lang, glossary):
        return Declaration(text, lang, (deed,), readings=(Reading((deed,)),))
    sentences, asides = split(text)
    if whole := not taken and _whole_utterance(text, sentences, lang):
        return whole
    if not taken and is_noise(sentences):
        return Declaration(text, lang)
    # A whole line in brackets is no aside, though doubled ones mark talk out of character.
    bracketed = asides and not sentences and not text.startswith("((")
    if bracketed and (inner := text.strip("()[] ")) != text:
        return _read(inner, glossary)
    return with_ideas(_moves(Lexer(text, lang, glossary), sentences, asides), glossary)


def is_kept(word: str) -> bool:
    """Whether it is the chief word of a command that no scenario's verb can take away."""
    commands = lexicon(language_of(word)).table["commands"]
    return any(fold(word) == commands[name][0] for name in _KEPT_COMMANDS)


def _is_the_storys(text: str, glossary: Glossary) -> bool:
    """Whether the line opens with one of the scenario's own verbs, or is one of its directions."""
    words = [fold(word) for word in plain_words(text)]
    if any(" ".join(words) in each for each in glossary.directions.values()):
        return True
    own = glossary.own_verbs
    return bool(words and own) and any(x in own for x in (words[0], *lemmas(words[0])))


def _bare_verb(text: str, glossary: Glossary) -> Deed | None:
    """Alone on its line, a scenario's verb is one, though it be `about` or `no`."""
    word = fold(text).strip(" .!")
    if word not in glossary.own_verbs:
        return None
    sense = Sense.named(glossary.verbs[word])
    return Deed(sense.intent, sense.method, word, word, words=(word,))


def _whole_utterance(text: str, sentences: Sequence[Sentence], lang: str) -> Declaration | None:
    """`Thanks`, `My name is Tam`, a battle cry."""
    words = lexicon(lang)
    keys = [word.key for each in sentences[:1] for word in each.words if word.kind == "word"]
    if "?" not in text and _introduces(text, lang) and not _goes_on_to_act(text, sentences, lang):
        deed = spoken(Deed("talk", "introduce"), text, "", words)
    elif len(sentences) == 1 and (said := words.utterances.whole(keys)):
        deed = Deed(Sense.named(said).intent, Sense.named(said).method, text)
    else:
        return None
    done = finished(deed, keys, lang)
    move = Speech(done, (Courtesy(deed.method),)) if deed.intent == "talk" else done
    return Declaration(text, lang, (deed,), readings=(Reading((move,)),))


def _goes_on_to_act(text: str, sentences: Sequence[Sentence], lang: str) -> bool:
    lexer = Lexer(text, lang, Glossary())
    return any(voices.opening(lexer, x.words) is Voice.OWN for x in sentences[1:])


def _moves(lexer: Lexer, sentences: list[Sentence], asides: list[str]) -> Declaration:
    skill = skill_named(asides, lexicon(lexer.lang))
    sentences = _meant(sentences, bool(skill))
    for sentence in sentences:
        lexer.directions |= own_directions.mark(
            sentence.words, lexer.glossary.directions, lexer.lang
        )
    mended = [repair for sentence in sentences for repair in _look_up(lexer, sentence.words)]
    parses = cutting.parse(lexer, sentences)
    drafts = [(draft, parsed) for parsed in parses for draft in readings.of(lexer, parsed, skill)]
    drafts.sort(key=lambda each: -each[0].reading.weight)
    best, parsed = next((each for each in drafts if not _needs_a_listener(each[0])), drafts[0])
    return Declaration(
        lexer.line,
        lexer.lang,
        best.actions,
        best.main,
        repairs=tuple(sorted((*mended, *parsed.repairs), key=lambda x: lexer.line.find(x.typed))),
        ignored=(*asides, *parsed.ignored),
        readings=tuple(draft.reading for draft, _ in drafts),
    )


def _needs_a_listener(draft: readings.Draft) -> bool:
    """Words with no quotes and no name are said only if someone is there to hear them."""
    return any(isinstance(x, Speech) and x.bare and not x.called for x in draft.reading.moves)


def _meant(sentences: list[Sentence], skilled: bool) -> list[Sentence]:
    """Less a false start (`I'll-- no, I hide`), and the first word of `Use Rope +3`."""
    kept = list[Sentence]()
    for at, sentence in enumerate(sentences):
        if at and sentences[at - 1].stop.startswith("--") and sentence.words[0].key in _RETRACTIONS:
            kept = []
        if not (at and skilled and len(sentence.words) == 1 and not sentence.stop):
            kept.append(sentence)
    return kept


def _look_up(lexer: Lexer, words: list[Word]) -> list[Repair]:
    """Before anything is tagged, slips for things here are mended, and a place's name made one."""
    glossary, repairs = lexer.glossary, []
    for at in range(1, len(words)) if glossary.names_place else ():
        name = " ".join(word.text for word in words[at:] if word.kind == "word")
        if glossary.names_place and glossary.names_place(name) and _goes(words[:at], lexer.lang):
            stand_in = table(lexer.lang)["place_name"]
            words[at:] = [Word(name, words[at].start, words[-1].end, stand_in)]
            break
    for word in words[1:]:
        slip = word.kind == "word" and len(word.key) > 3 and not is_real(word.key)
        read = glossary.mended(word.text) if slip else None
        if read and _bears_on_a_verb(read, words, lexer.lang):
            repairs.append(Repair(word.text, read))
            word.text = word.key = read
    return repairs


def _bears_on_a_verb(noun: str, words: Sequence[Word], lang: str) -> bool:
    """`Pick the lcok` must be mended before `pick` is read. Other slips can wait for grounding."""
    verbs, forms = lexicon(lang).verbs, lemmas(noun)
    senses = (x for word in words for lemma in lemmas(word.key) for x in verbs.get(lemma, ()))
    return any(not forms.isdisjoint(wanted) for x in senses for wanted in (*x.takes, *x.needs))


def _goes(words: Sequence[Word], lang: str) -> bool:
    """Whether the last clause so far is one of going."""
    joints = table(lang)["patterns"]["and"]
    words = words[max((at for at, x in enumerate(words) if x.key in joints), default=0) :]
    senses = [x for word in words for y in lemmas(word.key) if (x := lexicon(lang).bare(y))]
    return bool(senses) and all(sense.intent == "go" for sense in senses)


def _introduces(text: str, lang: str) -> bool:
    """`My name is Tam`, `I am Tam`."""
    typed = plain_words(text)
    found = lexicon(lang).introductions.match([fold(word) for word in typed])
    name = "".join(typed[found[1] : found[1] + 1]) if found else ""
    return name.istitle() or bool(name and found and found[1] > 2)


def _story_command(text: str, lang: str, glossary: Glossary) -> Declaration | None:
    name = lexicon(lang).story_commands.whole([fold(word) for word in plain_words(text)])
    if not name or not glossary.offers(name):
        return None
    return Declaration(text, lang, (Deed("meta", name, text),), command=name)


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
    if argument and " ".join(keys[:length]) in table(lang)["what_if"]:
        return None  # a `what if` may be meant for someone, and may have more after it
    action = Deed("observe", "look", text) if name == "look" else Deed("meta", name, text)
    return Declaration(text, lang, (action,), command=name, argument=argument, repairs=repairs)
