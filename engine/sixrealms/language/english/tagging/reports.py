"""Clauses that tell how things are, or were, and so declare nothing."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.kinds import listed
from sixrealms.language.english.tagging.scan import (
    LINKS,
    Scan,
    any_rule,
)
from sixrealms.language.english.tagging.verbs import clause_end, verb_at
from sixrealms.language.words import fold

_UNREAL = ("would", "could", "can", "may")
_FACULTIES = ("observe", "recall", "gesture", "talk", "rest")
_PLACING = ("the", "this", "that", "here", "there", "his", "her", "my", "behind", "cover")


def tag_state(s: Scan, length: int = 1) -> bool:
    s.reporting = True
    return s.emit("STATE", length)


def only_reports(s: Scan, at: int) -> bool:
    """Whether the verb here declares nothing: `We killed it last week`, `I would never…`."""
    opening = _opening(s, at)
    if any_rule(_NO_DEED, s, at):
        return True
    if "not" in opening or "never" in opening:
        return any(word in opening for word in (*_UNREAL, "did"))
    if _is_supposed(s, at) or _is_put_off(s, at):
        return True
    stated = not s.asking and s.last == "SUBJECT"
    if stated and ("could" in opening or opening[-2:] == ["we", "can"]):
        return "try" not in opening
    if stated and not s.narrating and _muses(s, at, opening):
        return True
    return _befalls(s, at) or (describes_state(s, at) and not s.narrating) or _by_tense(s, at)


def _opening(s: Scan, at: int) -> list[str]:
    """The words before the verb, less a manner set off at the front: `As best I can, I…`."""
    fronted = (x + 1 for x in range(s.begun, at - 1) if s.keys[x : x + 2] == [",", "i"])
    return s.keys[max(fronted, default=s.begun) : at]


def _by_tense(s: Scan, at: int) -> bool:
    """Whether the verb's tense and person make it a report."""
    opening = _opening(s, at)
    if "you" in opening and len(opening) > opening.index("you") + 1:
        return any(word in opening for word in (*_UNREAL, "already", "have"))
    if s.is_past(at) and s.key(at - 1) != "to" and "can" not in opening:
        return _is_history(s, at, opening)
    carried = s.key(at).endswith("s") or s.is_gerund(at) or s.key(s.begun - 1) == "and"
    return (
        carried
        and s.reporting
        and not (s.led or s.narrating or _began_with_act(s) or _began_with_news(s))
    )


def _is_history(s: Scan, at: int, opening: list[str]) -> bool:
    """Some players declare in the past tense, so it takes more to show that an act is over."""
    if not s.led and not s.tags and not s.starts_noun(at + 1):
        return True  # `stuck again`
    noticed = s.key(at) in s.lexicon.table["noticed"] and not s.narrating
    dated = _is_dated(s) or ("just" in opening and "i" in opening) or "have" in opening
    carried = s.reporting and "i" not in opening and not (s.narrating and (s.led or s.has_verb))
    return dated or noticed or "we" in opening or carried


def _goes_on_with_scene(s: Scan, at: int) -> bool:
    """In `the rope frays and snaps`, both verbs are the rope's; not in `it's shut, open it`."""
    command = s.key(s.begun - 1) == "," and s.key(at) in s.lexicon.verbs and s.starts_noun(at + 1)
    return s.scene and not s.led and not command


def _hangs_on_report(s: Scan, _: int) -> bool:
    """In `We should eat before we go`, the second clause declares no more than the first."""
    hangs = s.key(s.begun - 1) in ("before", "or") and not _began_with_act(s)
    return hangs and s.reporting and not s.narrating


def _began_with_news(s: Scan) -> bool:
    """In `I see a light and walk toward it`, the second verb still declares."""
    states = [fold(tag.text) for tag in s.tags if tag.terminal == "STATE"]
    return all(x == "find" or x in listed("perceiving") for x in states) and s.has_subject


def _is_real_life(s: Scan, _: int) -> bool:
    text = f" {' '.join(s.keys)} "
    return any(f" {phrase} " in text for phrase in listed("real_life"))


def _is_forestalled(s: Scan, at: int) -> bool:
    """`…before he can take cover`."""
    return s.key(s.begun - 1) == "before" and not {"can", "could"}.isdisjoint(s.keys[s.begun : at])


def _is_put_off(s: Scan, at: int) -> bool:
    """`I'll read it later`."""
    future = not {"will", "would"}.isdisjoint(s.keys[s.begun : at])
    return future and "later" in s.keys[at : clause_end(s, at + 1)]


def _began_with_act(s: Scan) -> bool:
    """Whether the sentence began with an act, whatever it has remarked on since."""
    terminals = (tag.terminal for tag in s.tags if tag.terminal in ("VERB", "STATE"))
    return next(terminals, "") == "VERB"


def _is_figure(s: Scan, at: int) -> bool:
    """Whether a figure of speech or of the rules starts here: `makes sense`, `take 4 damage`."""
    clause = s.keys[at : clause_end(s, at + 1)]
    if "damage" in clause and {"take", "roll"} & set(english_stems(s.key(at))):
        return True
    figures = s.lexicon.figures
    found = (figures.match(s.keys, at, stem) for stem in english_stems(s.key(at)))
    ends = [at + each[1] for each in found if each]
    # `run out of arrows`, but `run out of the room`
    placed = any(s.key(x - 1) in ("of", "from") and s.key(x) in _PLACING for x in ends)
    return bool((s.led or s.tags) and ends) and not placed


def _is_supposed(s: Scan, at: int) -> bool:
    """`I think he's lying`, `I hope they leave`: what others do is not the hero's act."""
    before = s.keys[:at]
    return any(
        before[x] == "i"
        and before[x + 1] in s.lexicon.table["supposing"]
        and before[x + 2] in ("he", "she", "they", "you")
        and "will" not in before[x:]
        and "going" not in before[x:]
        for x in range(len(before) - 2)
    )


def _is_habit(s: Scan, at: int) -> bool:
    """`I usually walk`. With `will` or `going to`, it is still a plan."""
    opening = s.keys[s.begun : at]
    if s.narrating or not s.led or not {"will", "to", "can"}.isdisjoint(opening):
        return False
    rest = " ".join(s.keys[at : clause_end(s, at + 1)])
    if "still" in opening and s.key(at) in ("holding", "carrying"):
        return True
    return "all the time" in rest or any(x in s.lexicon.table["habits"] for x in opening)


def meant_before(s: Scan, at: int) -> bool:
    """`I was going to…`, `I tried lifting it yesterday`. A story may be told in the past."""
    was = s.key(at) in ("was", "were") and s.key(at + 1) not in ("hoping", "wondering")
    if s.narrating:
        links = [tag.terminal for tag in s.tags if tag.terminal in LINKS]
        return was and (s.key(at + 1) in ("going", "about") or links[-1:] == ["WHERE"])
    return was or (s.is_past(at) and s.key(at) not in ("am", "are") and _is_dated(s))


def _is_dated(s: Scan) -> bool:
    return any(s.lexicon.long_ago.match(s.keys, each) for each in range(len(s.keys)))


def _muses(s: Scan, at: int, opening: list[str]) -> bool:
    """Thinking aloud: `We need to talk`, `I'd say so`, `I can see in the dark`."""
    if "we" in opening and not {"need", "have", "must", "would"}.isdisjoint(opening):
        return "like" not in opening
    if "we" in opening and "think" in opening:
        return s.is_gerund(at)
    if "can" in opening and opening.index("can") and "if" not in opening:
        return not ({"try", "attempt", "maybe"} & set(opening) or _offers(s, at, opening))
    if s.key(at) == "saying" and "just" in opening:
        return True
    said = s.key(at) == "say" and s.key(at + 1) not in ("to", ",", "")
    return said and not {"would", "want", "have", "must"}.isdisjoint(opening[-2:])


def _offers(s: Scan, at: int, opening: list[str]) -> bool:
    """`I can pick the lock` offers to; `I can pick locks` and `I can see the lock` only tell."""
    found = verb_at(s, at)
    if not found or opening[-2:] != ["i", "can"] or found[0].sense.intent in _FACULTIES:
        return False
    noun = at + 1 + (s.key(at + 1) in s.lexicon.particles)
    return s.key(noun) in ("the", "my", "him", "her", "them")


def _befalls(s: Scan, at: int) -> bool:
    """`I see a light`, `you find a key`: news, not an attempt."""
    direct = s.last == "SUBJECT" and s.tags[-1].end >= s.words[at - 1].start
    found = s.key(at - 1) == "you" and s.key(at) == "find"
    found = found or (s.key(at) in ("feel", "feels") and s.key(at + 1) in ("a", "an"))
    tests = s.key(at + 1) in ("if", "whether", "what", "how", "to")
    return (
        direct
        and not tests
        and not _takes_words(s, at)
        and (found or s.is_listed("perceiving", at))
    )


def _takes_words(s: Scan, at: int) -> bool:
    known = verb_at(s, at)
    return bool(known and known[1])


def describes_state(s: Scan, at: int) -> bool:
    """`I feel sick`, `looks like rain`. A command may name a thing by its colour: `get red`."""
    inflected = s.key(at).endswith(("s", "ing"))
    if not (s.led or inflected) or not s.is_listed("copulas", at) or _takes_words(s, at):
        return False
    after = at + 1 + (s.key(at + 1) in ("much", "so", "pretty", "more", "less", "too"))
    while filler := s.lexicon.fillers.match(s.keys, after):
        after += filler[1]
    passive = s.is_past(after) and ("a" in s.classes(after) or s.key(after).endswith("ed"))
    if s.key(after) == "like" or (passive and s.key(at) in ("get", "gets") and s.led):
        return True
    return (passive or _is_quality(s, after)) and _ends_description(s, at, after)


def _is_quality(s: Scan, at: int) -> bool:
    return s.classes(at)[:1] == "a" or (s.is_gerund(at) and "a" in s.classes(at))


def _ends_description(s: Scan, verb: int, at: int) -> bool:
    """Whether the adjective here stands alone, and is no adverb as in `I look hard`."""
    adverb = s.key(verb) != "feel" and "r" in s.classes(at) and s.led
    way = s.starts_noun(at) or s.preposition(at) or s.is_manner(at) or adverb
    return not way and s.ends_noun(at + 1)


_NO_DEED = (
    *(_is_figure, _goes_on_with_scene, _is_habit),
    *(_hangs_on_report, _is_forestalled, _is_real_life),
)
