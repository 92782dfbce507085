"""How a sentence opens: with a preface, as words said to someone, or with its verb left out."""

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.idioms import listed_meaning
from sixrealms.language.russian.lookahead import (
    has_infinitive,
    is_helper,
    is_listed_verb,
    is_person,
    likely_verb,
    past_adjectives,
    verbs_in,
)
from sixrealms.language.russian.morphology import cases_of, marked, phrase_list, word_list
from sixrealms.language.tagger import Verb


def open_sentence(c: Cursor) -> None:
    c.at = c.start = _after_advice(c) or _after_if_you_wish(c) or _after_musing(c)
    if c.at or _reply(c) or _order(c) or _wish(c) or c.asking or _has_predicate(c):
        return
    for rule in (_errand, _bare_way, _following, _heading, _blow, _whereabouts, _figure_of_speech):
        if rule(c):
            break


# Prefaces. Each rule gives the place where the deed starts, or 0.


def _after_advice(c: Cursor) -> int:
    """`Пожалуй, имеет смысл уйти`."""
    for at in range(min(len(c.keys), 6)):
        if found := phrase_list("advice").match(c.keys, at):
            start = at + found[1] + (c.key(at + found[1]) in (",", "—", "-"))
            start += c.tag_length("WHERE", start) + (c.key(start) == "кроме")
            start += c.key(start) == "как"
            return start if has_infinitive(c, start) else 0
        if likely_verb(c, at) and not c.listed_in("musings", at):
            break
    return 0


def _past_subject(c: Cursor, at: int) -> int:
    return at + (c.key(at) in c.lexicon.subjects or c.key(at) in word_list("addressed"))


def _after_if_you_wish(c: Cursor) -> int:
    """`Если хотите уйти`, with no other clause."""
    if c.key(0) != "если":
        return 0
    at = _past_subject(c, 1)
    wishes = is_helper(c, at) and marked(c.parses(at, "VERB"), "2per")
    return at if wishes and c.clause_end(at) == len(c.keys) else 0


def _after_musing(c: Cursor) -> int:
    """`Я решил, что пора уйти`."""
    at = _past_subject(c, 0)
    if c.key(at + 1) != "," or not c.listed_in("musings", at):
        return 0
    start = at + 2 + (c.key(at + 2) == "что")
    advises = any(is_helper(c, x) or c.keys[x] == "лучше" for x in c.onward(start))
    of_another = c.parses(start, "NOUN") and not is_helper(c, start)
    return start if advises and not of_another else 0


# Sentences that are said rather than done.


def _reply(c: Cursor) -> bool:
    """`Да, я готов`, `Простите, мы торопимся`."""
    comma = c.keys.index(",") if "," in c.keys[:-1] else 0
    said = c.lexicon.utterances.whole(c.keys[:comma]) or ""
    if not said.startswith("talk.") or c.asking:
        return False
    rest = range(comma + 1, len(c.keys))
    addresses = c.key(0).endswith("те") or not word_list("addressing").isdisjoint(c.keys[comma:])
    if not addresses and _declares(c, rest):
        return False
    c.emit_verb(Verb(c.key(0), Sense.named(said)), [], comma)
    return c.skip() and c.emit("CONTENT", len(rest), "claim")


def _declares(c: Cursor, words: range) -> bool:
    if c.lexicon.directions.match(c.keys, words.start) or c.preposition(words.start):
        return True
    deeds = (x for x in verbs_in(c, words) if c.lexicon.states.isdisjoint(lemmas(c.keys[x])))
    return any(is_listed_verb(c, c.parses(x, "VERB", "INFN")) for x in deeds)


def _order(c: Cursor) -> bool:
    """`Конюх, открой ворота` is a request to the groom."""
    if c.key(1) != "," or c.lexicon.interjections.match(c.keys) or c.lexicon.fillers.match(c.keys):
        return False
    imperative = marked(c.parses(2 + (c.key(2) == "не"), "VERB")[:1], "impr", "excl")
    if not imperative or not marked(c.nouns(0)[:2], "anim", "nomn"):
        return False
    c.emit_verb(Verb("сказать", Sense.named("talk.say")), [], 0)
    return c.emit("DATIVE") and c.skip() and c.emit("CONTENT", len(c.keys) - 2, "request")


def _wish(c: Cursor) -> bool:
    """`Пусть он откроет` leaves the deed to someone else."""
    return c.key(0) in word_list("wishes") and len(c.keys) > 1 and c.emit("STATE")


# Sentences with no verb.


def _has_predicate(c: Cursor) -> bool:
    """Whether the sentence has a verb of its own, before any `которая…` or `чтобы…`."""
    for at in range(len(c.keys)):
        if likely_verb(c, at) or c.parses(at, "PRTS"):
            return True
        if at and (c.tag_length("WHERE", at) or c.tag_length("SO", at)):
            break
    return False


def _go(c: Cursor, method: str) -> bool:
    return c.emit_verb(Verb("идти", Sense("go", method)), [], 0)


def _errand(c: Cursor) -> bool:
    """An idiom of `идти` without it: `на поиски клада`."""
    errand = listed_meaning(c, "идти", -1) if c.key(0) in ("на", "в") else None
    return errand is not None and 0 in errand[1] and c.emit_verb(*errand, 0)


def _bare_way(c: Cursor) -> bool:
    """`Налево`, `А теперь по узкой тропе`."""
    at = 0
    while c.key(at) in word_list("going_on"):
        at += 1 + (c.key(at + 1) == ",")
    along = c.key(at) in ("по", "вдоль") and any(c.listed_in("ways", at + x) for x in range(4))
    named = along or c.key(at) in word_list("turns") or _chooses_way(c, at)
    return named and c.skip(at) and _go(c, "walk")


def _chooses_way(c: Cursor, at: int) -> bool:
    """`По левой`, `Правую дверь`: but `левая дверь`, in the nominative, is a remark."""
    at += c.key(at) in ("по", "вдоль")
    cases = cases_of(c.parses(at, "ADJF"))
    if not c.listed_in("sides", at) or "nomn" in cases or not cases & {"accs", "datv"}:
        return False
    return c.clause_end(at) == at + 1 or c.listed_in("ways", at + 1)


def _following(c: Cursor) -> bool:
    """`За ним!`"""
    behind = c.keys[:-1] == ["за"] and "ablt" in cases_of(c.parses(1, "NOUN", "NPRO"))
    return behind and is_person(c, 1) and _go(c, "follow")


def _heading(c: Cursor) -> bool:
    """`Я к двери`, `мы в погреб`."""
    if c.key(0) not in c.lexicon.subjects or c.key(1) not in ("к", "ко", "в", "во", "на"):
        return False
    cases = cases_of(c.nouns(past_adjectives(c, 2)))
    towards = c.key(1) in ("к", "ко") or ("accs" in cases and "loct" not in cases)
    return towards and c.emit("SUBJECT") and _go(c, "walk")


def _blow(c: Cursor) -> bool:
    """`Стражнику в морду`, `дубиной ему по голове`."""
    words = c.onward(0)
    hit = any(c.key(x) in ("в", "по") and c.listed_in("struck", x + 1) for x in words)
    victim = any(is_person(c, x) and marked(c.parses(x, "NOUN", "NPRO"), "datv") for x in words)
    return hit and victim and c.emit_verb(Verb("ударить", Sense.named("attack.strike")), [], 0)


def _whereabouts(c: Cursor) -> bool:
    """`На груди жетон` says where a thing is, though `на груди` could be somewhere to go."""
    at = int(bool(c.parses(0, "ADVB")))
    if c.key(at) not in ("в", "во", "на"):
        return False
    head = past_adjectives(c, at + 1)
    free = (x for x in c.onward(head)[1:] if not any(map(c.preposition, range(head, x))))
    named = any("nomn" in cases_of(c.nouns(x)[:1]) and not c.is_name(x) for x in free)
    return named and "loct" in cases_of(c.nouns(head)) and c.emit("STATE", 0)


def _figure_of_speech(c: Cursor) -> bool:
    """`К делу`, `На ваше усмотрение`: what only looks like somewhere to go."""
    towards = c.key(0) in ("к", "в", "на")
    return towards and c.listed_in("nowhere", past_adjectives(c, 1)) and c.emit("STATE", 0)
