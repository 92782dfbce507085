"""Roundabout ways to begin a declaration: `What I want to do is…`, `Is it all right if I…`."""

import re

from sixrealms.language.english.light import LightVerbs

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
    )
)
_SPEAKERS = {"my": "I", "me": "I", "us": "we"}


class Prefaces(LightVerbs):
    def preface(self) -> bool:
        """If one starts here, this tags its subject and passes over the rest."""
        start = self.at
        text = " ".join(key or '"' for key in self.keys[start : start + 16]) + " "
        found = next(filter(None, (pattern.match(text) for pattern in _PREFACES)), None)
        if not found:
            return False
        doer, end = (start + text.count(" ", 0, at) for at in (found.start(1), found.end()))
        if not (self.key(doer) in (*self.lexicon.subjects, *_SPEAKERS) or self.is_name(doer)):
            return False
        if not (self.known(self.past_small_words(end)) or self.wrapper(self.past_small_words(end))):
            return False
        self.at = doer
        self.words[doer].text = _SPEAKERS.get(self.key(doer), self.words[doer].text)
        self.emit("SUBJECT")
        self.at = self.begun = end
        self.scene, self.led = False, True
        return True
