"""Where one clause ends and another begins."""

from sixrealms.language.english.tagging.joins import tag_join
from sixrealms.language.english.tagging.nouns import is_leading, starts_main_clause
from sixrealms.language.english.tagging.openings import start_clause
from sixrealms.language.english.tagging.reports import tag_state
from sixrealms.language.english.tagging.scan import (
    LINKS,
    NOMINAL,
    Scan,
    any_rule,
)
from sixrealms.language.english.tagging.subjects import resumes
from sixrealms.language.english.tagging.verbs import surely_verb, verb_at
from sixrealms.language.english.tagging.wrappers import wrapper_length

# Before these, `once` says how often, and sets no condition.
_AFTER_A_COUNT = ("", ",", "and", "or", "then", "but", "with", "for", "to", "on", "at", "before")


def tag_link(s: Scan) -> bool:
    return s.tag_length("WITHOUT", s.at) < 2 and any_rule(_RULES, s, s.at)


def _tag_all_but(s: Scan, at: int) -> bool:
    return s.key(at) == "but" and s.key(at - 1) in ("all", "everything") and s.emit("WITHOUT")


def _tag_means(s: Scan, at: int) -> bool:
    """`by offering him a coin`, `without waking her`."""
    key = s.key(at)
    if key not in ("by", "after", "without") or not (s.is_gerund(at + 1) and verb_at(s, at + 1)):
        return False
    return start_clause(s, "INSTEAD" if key == "without" else "BY", 1)


def _tag_purpose(s: Scan, at: int) -> bool:
    if s.key(at + 1) == "to" and s.tag_length("TO", at) == 2 and _is_purpose(s, at + 2):
        return start_clause(s, "SO", 2)  # `runs over to help her`
    return s.key(at) == "to" and _is_purpose(s, at + 1) and start_clause(s, "SO", 1)


def _tag_so_then(s: Scan, at: int) -> bool:
    """`…so I duck` is the next step, where `…so I can see` is a purpose."""
    if s.key(at) != "so":
        return False
    result = s.key(at + 2) in ("can", "do", "am") and s.key(at + 3) != "going"
    result = result or s.key(at + 2) in ("could", "does", "is", "would")
    doer = s.key(at + 1) == "i" or (s.narrating and s.key(at + 1) in ("he", "she"))
    doer = doer or (s.key(at + 1) == "you" and s.reporting)
    return doer and not result and start_clause(s, "THEN", 1)


def _tag_deadline(s: Scan, at: int) -> bool:
    """In `I take it before he sees`, the second act is not the hero's."""
    others = s.key(at) in ("before", "after") and s.key(at + 1) in ("he", "she", "they")
    return others and s.has_verb and not s.narrating and start_clause(s, "WHERE", 1)


def _tag_whether(s: Scan, at: int) -> bool:
    """In `see if it opens`, `if` brings in no condition."""
    wondering = s.last == "VERB" and s.intent in ("observe", "search", "recall")
    return s.key(at) == "if" and wondering and start_clause(s, "WHERE", 1)


def _tag_unmarked_step(s: Scan, at: int) -> bool:
    """A new step with no comma or `and` before it."""
    return (_runs_on(s, at) or starts_main_clause(s, at)) and start_clause(s, "THEN", 0)


def _tag_alternative(s: Scan, at: int) -> bool:
    """In `a way to climb or break it`, both verbs are purposes."""
    links = [tag.terminal for tag in s.tags if tag.terminal in LINKS] if s.key(at) == "or" else []
    return links[-1:] in (["SO"], ["WHERE"]) and start_clause(s, links[-1], 1)


def _tag_listed_link(s: Scan, at: int) -> bool:
    for terminal in LINKS if s.may_be_tagged(at) else ():
        if length := s.tag_length(terminal, at):
            filler = s.lexicon.fillers.match(s.keys, at)
            if filler and filler[1] > length:
                return s.skip(filler[1])
            if s.key(at) == "once" and s.key(at + 1) in _AFTER_A_COUNT:
                return s.skip()
            return start_clause(s, terminal, length)
    return False


def _tag_relative(s: Scan, at: int) -> bool:
    """`that` after a noun, even one that an idiom took: `take a shot that goes wide`."""
    if s.key(at) != "that" or s.key(at + 1) == ",":
        return False
    idiom = s.words[at - 1].used and s.key(at + 1).endswith("s") and verb_at(s, at + 1)
    return bool(s.last == "NOUN" or idiom) and start_clause(s, "WHERE", 1)


def _tag_new_subject(s: Scan, at: int) -> bool:
    """A pronoun starts a clause: a lesser one in `the key she gave me`."""
    if s.key(at) not in s.lexicon.subjects or (s.key(at) == "you" and s.last != "STATE"):
        return False
    governed = s.last == "VERB" and s.tags[-1].end >= s.words[at - 1].start
    inner = (s.last == "NOUN" and s.verb) or s.last == "STATE" or s.reporting
    inner = inner or (governed and s.key(at + 1) not in ("will", "am"))
    return start_clause(s, "WHERE" if inner and not is_leading(s) else "THEN", 0)


def _tag_bare_participle(s: Scan, at: int) -> bool:
    """The hero's own in `walks in carrying a lamp`, but not in `the man carrying a lamp`."""
    if not s.is_gerund(at) or s.preposition(at):
        return False
    went = s.last == "VERB" and s.intent in ("go", "gesture")
    went = went and bool(s.starts_noun(at + 1) or s.preposition(at + 1))
    done = went or s.last in (*NOMINAL, "MANNER", "DIRECTION")
    theirs = s.last == "NOUN" and s.is_living(at - 1) and not s.is_name(at - 1)
    link = "WHERE" if theirs and s.mine[at + 1 : at + 2] != ["my"] else "BY"
    return bool(done and verb_at(s, at)) and start_clause(s, link, 0)


def _tag_verb_after_noun(s: Scan, at: int) -> bool:
    if s.last not in NOMINAL:
        return False
    if resumes(s, at):
        return start_clause(s, "THEN", 0)
    return s.surely_state(at) and (s.skip() if s.verb else tag_state(s))


_RULES = (
    _tag_all_but,
    tag_join,
    _tag_means,
    _tag_purpose,
    _tag_so_then,
    _tag_deadline,
    _tag_whether,
    _tag_unmarked_step,
    _tag_alternative,
    _tag_listed_link,
    _tag_relative,
    _tag_new_subject,
    _tag_bare_participle,
    _tag_verb_after_noun,
)


def _runs_on(s: Scan, at: int) -> bool:
    """A comma left out between two verbs: `Brenna shrugs opens the door`."""
    bodily = s.last == "VERB" and s.verb and s.verb.sense.intent == "gesture"
    followed = s.starts_noun(at + 1) or s.preposition(at + 1)
    third = s.narrating and s.key(at).endswith("s") and s.classes(at)[:1] == "v"
    return bool(bodily and third and followed and verb_at(s, at))


def _is_purpose(s: Scan, at: int) -> bool:
    using = s.verb and s.verb.sense.method == "apply"
    at = s.past_small_words(at)
    return bool(surely_verb(s, at) or wrapper_length(s, at) or (using and verb_at(s, at)))
