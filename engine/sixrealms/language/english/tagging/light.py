"""Verbs that leave the meaning to another word: `take a swing`, `have the hound sit`."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.reports import only_reports
from sixrealms.language.english.tagging.scan import (
    Found,
    Scan,
)
from sixrealms.language.english.tagging.verbs import clause_end, gift_start, surely_verb, verb_at
from sixrealms.language.lexicon import Sense
from sixrealms.language.tagger import Verb

_LIGHT = ("make", "do", "take", "give", "get", "have", "perform", "attempt", "try")
# Before a look, a blow or a gesture, these are light too: `flashes a grin`.
_DEALING = (
    *("offer", "flash", "shoot", "throw", "return", "release", "cast", "spare", "deliver"),
    *("land", "aim", "launch", "send", "manage", "force", "add", "direct", "risk", "steal", "bark"),
)
_SEEKING = ("go", "lean", "move")  # `goes in for a kiss`
_JOSTLING = ("use", "force", "grapple", "take", "craft", "defend")
_CAUSING = {"have": "persuade.command", "make": "persuade.command", "let": "rest.wait"}


def light_verb(s: Scan, at: int) -> Found | None:
    """In `take a swing`, the noun says what is done."""
    stems = set(english_stems(s.key(at)))
    if not (start := _noun_start(s, at, stems)):
        return None
    if s.key(start) not in ("a", "an", "another", "my", "his", "her", "some", "one"):
        return None
    end = start + 2
    while not s.ends_noun(end):
        end += 1
    for noun in reversed(range(start + 1, end)):
        sense = next(filter(None, map(s.lexicon.bare, english_stems(s.key(noun)))), None)
        if sense and _suits_verb(sense, stems) and _names_act(s, sense, stems, noun, end - 1):
            return Verb(s.key(noun), sense), [*_for(s, at, start), *range(start, end)]
    return None


def _noun_start(s: Scan, at: int, stems: set[str]) -> int:
    """Where a light verb's noun starts, or 0 if the verb is not light."""
    if not stems.isdisjoint(_SEEKING):
        start = at + 2 + (s.key(at + 1) == "in")
        return start if s.key(start - 1) == "for" else 0
    if stems.isdisjoint(_LIGHT) and stems.isdisjoint(_DEALING):
        return 0
    return (gift_start(s, at + 1) if s.key(at) in s.lexicon.table["dative"] else 0) or at + 1


def _for(s: Scan, at: int, start: int) -> range:
    return range(at + 1, start if s.key(start - 1) == "for" else 0)


def _suits_verb(sense: Sense, stems: set[str]) -> bool:
    if "cast" in stems:  # a look may be cast, but a gesture that is cast is a spell
        return sense.intent == "observe"
    return not stems.isdisjoint((*_LIGHT, *_SEEKING)) or sense.intent in (
        "gesture",
        "observe",
        "attack",
    )


def _names_act(s: Scan, sense: Sense, stems: set[str], noun: int, head: int) -> bool:
    """Whether a noun that is also a verb stands for the act, and not for a thing."""
    if s.key(noun) in ("break", "hand", "step", "stand") or s.is_name(noun):
        return False
    if noun < head:  # `an assault rifle` is a rifle
        solid = "t" in s.classes(head) and "e" not in s.classes(head)
        return not solid and "e" in s.classes(noun) and noun == head - 1
    shown = sense.intent == "gesture" and "t" not in s.classes(noun)
    blow = sense.intent in ("attack", "grapple") and not stems.isdisjoint(("do", "go"))
    return shown or blow or "e" in s.classes(noun)


def makes_way(s: Scan, at: int) -> tuple[Verb, list[int]] | None:
    """`shoulders his way through` is going, whatever the verb means elsewhere."""
    known = verb_at(s, at)
    owned = s.mine[at + 1 : at + 3] == ["my", "way"] and s.preposition(at + 3)
    if not owned or s.is_state(at) or (known and known[0].sense.intent not in _JOSTLING):
        return None
    return Verb(s.key(at), Sense("go", "walk")), [at + 1, at + 2]


def withholds(s: Scan, at: int) -> tuple[Verb, list[int]] | None:
    """Doing nothing: `offers no reply`, `makes no move`."""
    if not (s.led and s.key(at + 1) == "no" and s.is_listed("light_verbs", at)):
        return None
    return Verb(s.key(at), Sense("rest", "wait")), list(range(at + 1, clause_end(s, at + 1)))


def tag_causing(s: Scan, at: int) -> bool:
    """Whether someone is made or left to do something; if so, this tags it all."""
    lemma = next((x for x in english_stems(s.key(at)) if x in _CAUSING), "")
    verb = caused_verb(s, at + 1) if lemma and not s.is_past(at) else 0
    if not verb or only_reports(s, at):
        return False
    name, doer = _CAUSING[lemma], s.classes(verb - 1)
    if s.key(verb) == "know":
        name = "talk.tell"
    elif s.key(verb - 1) == "it" or "t" in doer:
        if lemma != "let" or "t" in doer:
            return False
    elif lemma == "make" and not ({"p", "c"} & set(doer) or verb == at + 2):
        return False
    s.emit_verb(Verb(lemma, Sense.named(name)), [])
    pronoun = s.lexicon.pronouns.whole(s.keys[s.at : verb])
    while s.at < verb - 1:
        s.emit("DETERMINER" if s.starts_noun(s.at) else "MODIFIER")
    s.emit("PRONOUN" if pronoun else "NOUN", 1, pronoun or "")
    return s.emit("CONTENT", clause_end(s, verb + 1) - verb, "request")


def caused_verb(s: Scan, start: int) -> int:
    """Where `sit` stands in `the old hound sit`, or 0."""
    if s.key(start) in ("a", "an", "no", "some", "me", "us", "myself", "this", "that"):
        return 0
    if not (s.starts_noun(start) or s.is_name(start)):
        return 0
    if s.is_listed("body", start + 1):
        return 0
    article = bool(s.tag_length("DETERMINER", start)) and s.key(start) != "her"
    for at in range(start + 1 + article, min(start + 4, len(s.keys))):
        plain = s.key(at) in s.lexicon.verbs and not s.is_name(at)
        doer = not article or bool({"p", "c"} & set(s.classes(at - 1)))
        if s.key(at) == "know" or (plain and (doer or surely_verb(s, at))):
            return 0 if s.preposition(at) or s.classes(at)[:1] == "a" else at
        if s.ends_noun(at):
            break
    return 0
