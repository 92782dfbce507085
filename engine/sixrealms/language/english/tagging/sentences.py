"""One English sentence, from left to right."""

from collections.abc import Mapping

from sixrealms.language.english.tagging.links import tag_link
from sixrealms.language.english.tagging.manners import tag_manner
from sixrealms.language.english.tagging.nouns import tag_phrase
from sixrealms.language.english.tagging.openings import open_clause
from sixrealms.language.english.tagging.speech import tag_speech
from sixrealms.language.english.tagging.spelling import scan_of
from sixrealms.language.english.tagging.subjects import mark_fronted
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.tagger import Tagged
from sixrealms.language.words import Sentence


def tag_sentence(
    line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]
) -> Tagged:
    s = scan_of(line, sentence, lexicon, learned)
    mark_fronted(s)
    open_clause(s)
    while s.at < len(s.words):
        if s.words[s.at].used:
            s.skip()
        else:
            _ = tag_speech(s) or tag_manner(s) or tag_link(s) or tag_phrase(s)
    return Tagged(s.tags, s.repairs, s.asking)
