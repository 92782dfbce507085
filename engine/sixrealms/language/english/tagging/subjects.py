"""Who or what a clause is about, where it is not a pronoun."""

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.scan import (
    LINKS,
    Scan,
)
from sixrealms.language.english.tagging.verbs import surely_verb, verb_at
from sixrealms.language.english.tagging.wrappers import wrapper_length
from sixrealms.language.spelling import nearest
from sixrealms.language.words import Word

_OPENERS = ("the", "a", "an", "another", "his", "her", "its", "their", "my", "your", "our", "some")
_ASIDES = ("who", "being", "of", "for", "on", "in", "with", "at", "having", "along")
_SELVES = ("himself", "herself")
_LONGEST = 7


def subject_length(s: Scan, at: int) -> int:
    """The length of a third-person subject: `Brenna eases…`, `The old monk sighs`."""
    article = s.key(at) == "the"
    if s.key(at) in ("my", "our") and s.key(at + 1) in ("character", "hero", "pc"):
        return 2 if is_finite(s, s.past_small_words(at + 2)) else 0
    for length in range(1 + article, 5):
        head = at + length - 1
        if head >= len(s.words) or s.words[head].kind != "word":
            break
        if not (article or s.words[head].text[:1].isupper() or _is_small_name(s, at, length)):
            break
        if s.starts_noun(head) or s.preposition(head):
            break
        if _may_be_hero(s, at, head) and _has_predicate(s, at, length):
            return length
    return 0


def _may_be_hero(s: Scan, at: int, head: int) -> bool:
    if s.key(at) != "the":
        return s.key(at) not in s.lexicon.table["numbers"] and not s.is_gerund(at)
    # In `The wight sees you`, the hero is the one who is seen.
    return ("p" in s.classes(head) or not s.classes(head)) and "you" not in s.keys


def _has_predicate(s: Scan, at: int, length: int) -> bool:
    """Whether a verb follows that agrees with these words as its subject."""
    verb = s.past_small_words(at + length + (s.key(at + length) in _SELVES))
    if not s.lexicon.subjects.isdisjoint(s.keys[at + length : verb]):
        return False
    if not (is_finite(s, verb) or (length == 1 and _follows_name(s, at, verb))):
        return False
    if s.key(at) == "the" or not (verb_at(s, at) or s.key(at) in s.lexicon.clipped):
        return True
    # A name that is also a verb needs more to go on: `Mark opens the door`, but `Open locks`.
    followed = s.starts_noun(verb + 1) or s.preposition(verb + 1) or wrapper_length(s, verb)
    return bool(followed) and (s.classes(verb)[:1] == "v" or _goes_on_telling(s, verb))


def mark_fronted(s: Scan) -> None:
    """Supply the comma left out of `Hearing this Brenna runs`."""
    fronted = s.is_gerund(0) or s.is_past(0) or s.is_link(0) or s.classes(0)[:1] in ("a", "r")
    if not fronted or subject_length(s, s.past_small_words(0)):
        return
    for at in range(2, len(s.words)):
        if s.words[at].kind != "word" or s.key(at - 1) in s.lexicon.subjects:
            return
        owned = s.key(at - 1) in (*_OPENERS, "and", "of") or s.is_name(at - 1)
        third = s.key(s.past_small_words(at + 1)).endswith("s")
        if s.is_name(at) and not owned and third and subject_length(s, at) == 1:
            start = s.words[at].start
            s.words.insert(at, Word("", start, start, ",", "comma"))
            s.keys.insert(at, ",")
            s.mine.insert(at, ",")
            return


def parted_subject(s: Scan, at: int) -> int:
    """How far off the verb is in `Brenna, still limping, opens…` or `Ivo for his part nods`."""
    if not s.is_name(at) or verb_at(s, at):
        return 0
    if s.key(at + 1) == ",":
        commas = (each for each in range(at + 3, len(s.keys)) if s.keys[each] == ",")
        verbs = [s.past_small_words(comma) for comma in commas]
    elif s.key(at + 1) in _ASIDES and _is_someone(s, at):
        verbs = [x for x in range(at + 3, len(s.keys)) if _is_predicate(s, x)]
    else:
        return 0
    return next((verb - at for verb in verbs if is_finite(s, verb) and verb_at(s, verb)), 0)


def joint_subject(s: Scan, at: int) -> int:
    """The length of `Brenna, Ivo and Tam`, if a verb follows."""
    end = at
    while _is_someone(s, end) and s.key(end + 1) in (",", "and"):
        end += 2
    joint = end > at and s.key(end - 1) == "and"
    owned = s.key(end) in ("his", "her")  # `Ivo and his hound`
    joint, end = joint and (owned or s.is_name(end)), end + owned
    return end + 1 - at if joint and verb_at(s, s.past_small_words(end + 1)) else 0


def _is_someone(s: Scan, at: int) -> bool:
    if not s.is_name(at) or s.classes(at)[:1] not in ("", "n"):
        return False
    return not (s.is_small_word(at) or s.lexicon.fillers.match(s.keys, at) or verb_at(s, at))


def _is_predicate(s: Scan, at: int) -> bool:
    before = s.key(at - 1)
    inner = before in ("who", "that", "had", "has", "been", *_OPENERS, *s.lexicon.subjects)
    return not (inner or s.preposition(at - 1) or s.is_past(at)) and _is_scene_verb(s, at)


def names_doer(s: Scan, at: int) -> bool:
    """Whether an unknown word in capitals is someone's name, and so no slip for a verb."""
    after = at + 1
    if not s.is_name(at) or s.starts_noun(after):
        return False
    if s.key(after) in (",", "'s", "and", "who", "being") or wrapper_length(s, after):
        return True
    return s.surely_state(after) or (s.key(at - 1) == "and" and s.is_name(at - 2))


def _follows_name(s: Scan, name: int, at: int) -> bool:
    """A verb that is misspelt, or has lost its ending: `Ivo atacks`, `Ivo open the door`."""
    if name or not _is_someone(s, name) or s.is_name(at) or s.is_gerund(at):
        return False
    key = s.key(at)
    if s.classes(at):
        return bool(verb_at(s, at)) and s.classes(at)[0] == "v" and s.starts_noun(at + 1)
    slips = (nearest(stem, s.lexicon.verbs) for stem in english_stems(key)[1:])
    return key.endswith("s") and len(key) > 4 and not s.starts_noun(at) and any(slips)


def _is_small_name(s: Scan, at: int, length: int) -> bool:
    """A name without its capital, which a verb must follow: `hesper opens the door`."""
    if at or length != 1 or s.is_small_word(at):
        return False
    unknown = not s.classes(at) or (s.classes(at) == "np" and s.preposition(at + 2))
    verbal = s.classes(at + 1)[:1] == "v" or s.key(at + 2) == "at"
    return bool(unknown and verbal and s.key(at + 2) and verb_at(s, at + 1))


def _goes_on_telling(s: Scan, at: int) -> bool:
    """A second verb in -s shows that the first was one: `Mark steps up and knocks`."""
    later = (each + 1 for each in range(at, len(s.keys)) if s.keys[each] == "and")
    return any(is_finite(s, each) and surely_verb(s, each) for each in later)


def is_finite(s: Scan, at: int) -> bool:
    key = s.key(at)
    verb = verb_at(s, at) or s.is_state(at) or wrapper_length(s, at) or "v" in s.classes(at)
    third = key.endswith("s") and not key.endswith("ss") and not s.preposition(at)
    third = third or s.keys[at : at + 2] == ["can", "be"]
    return bool(verb) and (third or key in ("will", "would", "shall", "cannot") or s.is_past(at))


def scenery_length(s: Scan, at: int) -> int:
    """The length of a subject that is not the hero: `the hinges groan`, `her face falls`."""
    if s.key(at) == "it":
        return int(_is_scene_verb(s, at + 1))
    counted = s.key(at) in s.lexicon.table["numbers"]
    owned = s.is_name(at) and s.key(at + 1) == "'s"
    if not (s.key(at) in _OPENERS or counted or owned):
        return 0
    for verb in range(at + 2 + owned, min(at + _LONGEST, len(s.words))):
        if s.key(verb - 1) not in ("of", "'s") and s.ends_noun(verb - 1):
            if s.key(verb - 2) != "of":
                return 0
        elif s.classes(verb - 1)[:1] != "a" and _is_scene_verb(s, _past_adverbs(s, verb)):
            return 0 if s.key(verb - 1) in ("of", "'s") else verb - at
    return 0


def resumes(s: Scan, at: int) -> bool:
    """Whether a subject's verb comes here, late: `…and with a flourish begins to sing`."""
    waiting = s.narrating and not s.verb and s.key(at).endswith("s")
    marks = [tag.terminal for tag in s.tags if tag.terminal in (*LINKS, "STATE")]
    waiting = waiting and marks[-1:] == ["THEN"] and s.classes(at)[:1] == "v"
    return waiting and not s.is_state(at) and bool(verb_at(s, at) or wrapper_length(s, at))


def is_absolute(s: Scan, at: int) -> bool:
    """`…, hands clasped`, `…, her eyes narrowing`: how the subject looks, not a new act."""
    noun = at + (s.key(at) in ("his", "her", "their", "my"))
    held = s.is_listed("body", noun) or s.is_listed("weapons", noun)
    after = _past_adverbs(s, noun + 1 + (s.key(noun + 1) == "never"))
    posed = s.is_past(after) or s.is_gerund(after) or s.classes(after)[:1] == "a"
    placed = s.narrating and s.key(after) in ("in", "on", "at", "out", "up")
    return held and (posed or placed) and any(tag.terminal == "SUBJECT" for tag in s.tags)


def _past_adverbs(s: Scan, at: int) -> int:
    after = s.past_small_words(at)
    return at if {",", *s.lexicon.subjects} & set(s.keys[at:after]) else after


def _is_scene_verb(s: Scan, at: int) -> bool:
    """Whether a verb stands here, and not the end of a name such as `the iron bars`."""
    key, classes = s.key(at), s.classes(at)
    if "v" not in classes or s.preposition(at) or s.is_name(at) or s.is_gerund(at):
        return False
    if s.key(at + 1) == "of" or s.is_manner(at):
        return False
    if key in ("is", "are", "was", "were", "has", "have", "will", "does"):
        return True
    plural = any(x.endswith("s") and x[-2:] != "ss" for x in s.keys[max(at - 3, 0) : at])
    if not (is_finite(s, at) or plural) or (s.is_past(at) and s.tags):
        return False
    named = "t" in classes or "p" in classes
    leads = s.starts_noun(at + 1) or (s.preposition(at + 1) and not named)
    return classes[0] == "v" or bool(leads)
