"""Roundabout ways to begin a declaration: `What I want to do is…`, `Is it all right if I…`."""

import re

from sixrealms.language.english.tagging.scan import (
    Scan,
)
from sixrealms.language.english.tagging.verbs import verb_at
from sixrealms.language.english.tagging.wrappers import wrapper_length

# The group is the subject. A match ends where the declared verb, or its own subject, starts.
_PREFACES = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?:what|all|(?:the )?(?:first|next|only|last) thing)(?: that)? (?!do |can |should )(\S+)"
        r"(?: \S+){0,4}? (?:do|does|doing)(?: now| next| first| then)?(?: ,)? is (?:to |, )?",
        r"(my) (?:plan|action|move|idea|goal|turn) (?:is|will be)(?: going to be)? to ",
        r"you (?:all |guys )?(?:see|watch|notice) (me) ",
        r"(?:would it be|is it) (?:possible|okay|ok|all right|alright) for (me|us) to ",
        r"(?:would it be|is it) (?:okay|ok|all right|alright|cool) if (i|we) ",
        r"is there (?:a|any|some) way (?:that )?(i|we) (?:can|could) ",
        r"it is (\S+) who ",
        r"(?:let us|we will) (?:just )?say (?:that )?(i|we) ",
        r"i will (?:also |just )?say (?:that )?(i|we) (?=will |am going )",
        r"i was (?:thinking|wondering if) (i|we) (?:would|could|might) ",
        r"(?:cannot|could not|why do not) (i|we) ",
        r"i (?:\S+ly |just |also |do )?(?:think|guess|suppose|figure|reckon) (?:that )?(i) "
        r"(?:(?=will |am going |want |would like )|could |can |might |had better )",
        r"(i) (?:should probably|might just|have decided to|have resolved to) (?!have |be )",
        r"(?:any chance|(?:do you )?mind if) (i|we) (?:could |can )?",
        r"would (i|we) be able to ",
        r"(?:do|would) (i|we) have (?:enough )?(?:time|movement|room)(?: left)? to ",
        r"(i) (?:will|am going to) do (?:something \S+|what i \S+(?: \S+)?) and ",
        r"i (?:say|vote|suggest|propose) (?:that )?(we) ",
    )
)
_SPEAKERS = {"my": "I", "me": "I", "us": "we"}


def tag_preface(s: Scan) -> bool:
    """If one starts here, this tags its subject and passes over the rest."""
    start = s.at
    text = " ".join(key or '"' for key in s.keys[start : start + 16]) + " "
    found = next(filter(None, (pattern.match(text) for pattern in _PREFACES)), None)
    if not found:
        return False
    doer, end = (start + text.count(" ", 0, at) for at in (found.start(1), found.end()))
    if not (s.key(doer) in (*s.lexicon.subjects, *_SPEAKERS) or s.is_name(doer)):
        return False
    if not (verb_at(s, s.past_small_words(end)) or wrapper_length(s, s.past_small_words(end))):
        return False
    s.at = doer
    s.words[doer].text = _SPEAKERS.get(s.key(doer), s.words[doer].text)
    s.emit("SUBJECT")
    s.at = s.begun = end
    s.scene, s.led = False, True
    return True
