"""The start of a clause: all that comes before its verb."""

from sixrealms.language.english.tagging.manners import tag_manner
from sixrealms.language.english.tagging.predicates import tag_verb
from sixrealms.language.english.tagging.prefaces import tag_preface
from sixrealms.language.english.tagging.questions import SUBORDINATE, tag_question
from sixrealms.language.english.tagging.reports import meant_before, tag_state
from sixrealms.language.english.tagging.scan import (
    Scan,
)
from sixrealms.language.english.tagging.scenes import open_scene
from sixrealms.language.english.tagging.subjects import (
    joint_subject,
    parted_subject,
    scenery_length,
    subject_length,
)
from sixrealms.language.english.tagging.verbs import surely_verb
from sixrealms.language.english.tagging.wrappers import (
    filler_length,
    plain_filler_length,
    wrapper_length,
)

_EMPHATIC = ("all", "both", "each", "two", "himself", "herself", "myself")


def start_clause(s: Scan, terminal: str, length: int) -> bool:
    """Tag the link that brings a clause in, and the clause as far as its verb."""
    s.emit(terminal, length)
    open_clause(s)
    return True


def open_clause(s: Scan) -> None:
    s.verb, s.begun, s.led = None, s.at, False
    while s.at < len(s.words) and s.words[s.at].kind != "speech" and _tag_before_verb(s, s.at):
        pass


def _tag_before_verb(s: Scan, at: int) -> bool:
    """Tag what stands here, and say whether the verb is still to come."""
    if s.words[at].kind == "comma":
        return s.skip()
    if tag_manner(s, opening=True) or (not s.led and (tag_preface(s) or _tag_fronted_link(s, at))):
        return True
    wrapper = wrapper_length(s, at)
    if not s.led and tag_question(s, at, wrapper):
        return False
    if length := s.tag_length("NOT", at):
        return s.emit("NOT", length)
    if wrapper and meant_before(s, at):
        return not tag_state(s, wrapper)
    if wrapper:
        s.led = True
        return s.skip(wrapper)
    if length := filler_length(s, at):
        return s.skip(length)
    return _tag_subject(s, at) or _tag_rest_of_opening(s, at)


def _tag_subject(s: Scan, at: int) -> bool:
    if (s.last == "SUBJECT" and s.key(at) in _EMPHATIC) or (s.led and s.is_floating(at)):
        return s.skip()
    length = int(s.key(at) in s.lexicon.subjects)
    if not length and not s.led:
        length = subject_length(s, at) or joint_subject(s, at)
    if length:
        s.reporting &= s.key(at) != "i"  # after `when it turns`, the hero's deeds are deeds again
        s.scene, s.led = False, s.emit("SUBJECT", length)
    return bool(length)


def _tag_rest_of_opening(s: Scan, at: int) -> bool:
    """As `tag_before_verb`, for a word that is no wrapper, filler or plain subject."""
    if not s.led and not s.asking and (length := scenery_length(s, at)):
        return not open_scene(s, length)
    if not s.led and (length := parted_subject(s, at)):
        s.led = s.emit("SUBJECT")
        return s.skip(length - 1)
    if tag_verb(s):
        return False
    if s.key(at).endswith("ly") and "r" in s.classes(at):
        return s.emit("MANNER", 1, "colour")
    if s.led:
        tag_state(s, 0)
    return False


def _sets_the_time(s: Scan, at: int) -> bool:
    """`Before he can answer, I…`, `After she leaves, …`: the main clause is still to come."""
    doer = s.key(at + 1) in ("he", "she", "they", "it") or s.is_name(at + 1)
    follows = "," in s.keys[at:] or "i" in s.keys[at:]
    return s.key(at) in ("before", "after") and doer and not s.tags and follows


def _fronted_purpose(s: Scan, at: int) -> int:
    """The length of the link in `To get a better view, I climb…`."""
    if s.has_verb or s.has_subject or s.key(at) == "so":
        return 0
    length = s.tag_length("SO", at) or int(s.key(at) == "to" and surely_verb(s, at + 1))
    commas = (x + 1 for x in range(at, len(s.keys)) if length and s.keys[x] == ",")
    main = any(s.key(x) in s.lexicon.subjects or subject_length(s, x) for x in commas)
    return length if main else 0


def _tag_fronted_link(s: Scan, at: int) -> bool:
    """`If it moves, …`, `Kneeling, …`: a clause that comes before its main one."""
    if s.last in SUBORDINATE or (s.asking and s.key(at) != "if" and not s.tags):
        return False
    rest = s.keys[at + 1 :]
    if "," not in rest and {"i", "he", "she"}.isdisjoint(rest[1:]):
        return False
    if _sets_the_time(s, at):
        return s.emit("WHERE")
    if length := _fronted_purpose(s, at):
        return s.emit("SO", length)
    for terminal in ("INSTEAD", "IF", "BY", "WHERE"):
        length = s.tag_length(terminal, at)
        idle = terminal == "WHERE" and s.key(at + length) not in s.lexicon.subjects
        if length and length >= plain_filler_length(s, at) + idle:
            return s.emit(terminal, length)
    return _tag_fronted_participle(s, at)


def _tag_fronted_participle(s: Scan, at: int) -> bool:
    if s.key(at) in ("after", "by", "without", "before", "upon") and s.is_gerund(at + 1):
        return s.emit("INSTEAD" if s.key(at) == "without" else "BY")
    opens = s.last != "THEN" or s.key(s.begun - 1) not in ("and", "before", "then")
    return (
        opens
        and s.is_gerund(at)
        and not s.preposition(at)
        and not wrapper_length(s, at)
        and s.emit("BY", 0)
    )
