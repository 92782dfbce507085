"""Speech, quoted or not, and where it ends."""

from sixrealms.language.english.tagging.nouns import is_leading
from sixrealms.language.english.tagging.openings import start_clause
from sixrealms.language.english.tagging.scan import (
    NOMINAL,
    PREPOSITIONS,
    Scan,
)
from sixrealms.language.english.tagging.subjects import is_finite
from sixrealms.language.english.tagging.verbs import surely_verb, verb_at

_ASKS = ("if", "whether", "what", "where", "who", "why", "how", "when", "which")


def tag_speech(s: Scan) -> bool:
    if s.words[s.at].kind == "speech":
        s.emit("SPEECH")
        goes_on = s.preposition(s.at) and not s.is_name(s.at)
        if not goes_on and s.at < len(s.words):
            start_clause(s, "THEN", 0)
        return True
    tone = _speech_tone(s) if s.speaking and not is_leading(s) else None
    if not tone:
        return False
    s.at += s.key(s.at) in ("that", ",", ":")
    end = s.at + 1
    while end < len(s.words) and not _ends_content(s, end):
        end += 1
    return s.at >= len(s.words) or s.emit("CONTENT", end - s.at, tone)


def _speech_tone(s: Scan) -> str | None:
    """Whether unquoted speech starts here, and of what sort."""
    at, key = s.at, s.key(s.at)
    if s.last in ("CONTENT", "SPEECH", *PREPOSITIONS) or _ends_content(s, at):
        return None
    if _starts_listener(s, at):
        return None
    if _starts_request(s, at):
        return "request"
    if key in _ASKS or (key == "," and s.key(at + 1) in _ASKS):
        return "query"
    claims = _claim_follows_pause(s, at) if key in (",", ":") else _starts_claim(s, at)
    return "claim" if claims else None


def _starts_listener(s: Scan, at: int) -> bool:
    """A last word after `to` is someone, even with no capital: `apologise to bob`."""
    if s.key(at) != "to" or s.last != "VERB":
        return False
    return not (s.key(at + 2) or verb_at(s, s.past_small_words(at + 1)))


def _starts_request(s: Scan, at: int) -> bool:
    """`tell him to wait`, `…not to wait`, `talk her into waiting`."""
    if s.key(at) != "to":
        return s.key(at) in ("not", "into") and s.last in NOMINAL
    verb = s.past_small_words(at + 1)
    named = s.is_name(verb) or s.starts_noun(verb) or s.preposition(verb)
    bidden = s.last == "PRONOUN" and not named and verb_at(s, verb)
    return bool(bidden) or surely_verb(s, verb) or s.is_state(verb)


def _claim_follows_pause(s: Scan, at: int) -> bool:
    quoted = any(word.kind == "speech" for word in s.words)
    if s.key(at) == "," and (quoted or (s.narrating and s.starts_noun(at + 1))):
        return False  # `she mutters, her fists clenched`
    return bool(s.key(at + 1)) and not s.is_manner(at + 1)


def _starts_claim(s: Scan, at: int) -> bool:
    key, method = s.key(at), s.verb.sense.method if s.verb else ""
    if key in s.lexicon.subjects or (key == "that" and at + 2 < len(s.keys)):
        return s.key(at + 1) != "to"  # `relay that to him`
    if s.preposition(at) or s.is_manner(at) or key == "and" or (s.is_link(at) and s.narrating):
        return False
    if method in ("say", "shout", "whisper") and s.last == "VERB":
        return not _is_object_of_saying(s, at) and "to" not in s.keys[at + 1 : at + 3]
    return method in ("tell", "lie", "convince") and s.last in NOMINAL and s.starts_noun(at)


def _is_object_of_saying(s: Scan, at: int) -> bool:
    """`call the guard` and `I shout a warning` don't give the words."""
    key = s.key(at)
    if key in ("a", "an", "something") and s.tags[0].terminal == "SUBJECT":
        return True
    counted = key.isdigit() or key in s.lexicon.table["numbers"]
    named = s.is_name(at) or s.starts_noun(at) or counted or {"p", "c"} & set(s.classes(at))
    return bool(named and s.verb and s.verb.lemma in ("call", "answer"))


def _ends_content(s: Scan, at: int) -> bool:
    key, after = s.key(at), verb_at(s, at + 1)
    # `… and show him the pass` is the speaker's own act.
    shows = after and after[0].sense.intent == "give" and s.key(at + 2) != "me"
    quoted = at + 1 < len(s.words) and s.words[at + 1].kind == "speech"
    return (
        s.words[at].kind == "speech"
        or (s.words[at].kind == "comma" and quoted)
        or (key in (",", "by", "while") and s.is_gerund(at + 1) and after is not None)
        or key in ("then", "using")
        or (key in ("and", "but", ",", "before", "as") and _telling_resumes(s, at + 1))
        or (key == "and" and bool(s.key(at + 1) == "then" or shows))
    )


def _telling_resumes(s: Scan, at: int) -> bool:
    """`…mutters a curse and draws her knife`, `…, then he leaves`."""
    verb = s.past_small_words(at)
    own = s.lexicon.subjects.isdisjoint(s.keys[at:verb]) or s.last == "VERB"
    return s.narrating and own and is_finite(s, verb) and verb_at(s, verb) is not None
