"""Tagging a Russian sentence from left to right: at each word, the first rule that fits."""

from sixrealms.language.russian import (
    descriptions,
    gerunds,
    links,
    nouns,
    small_words,
    speech,
    subjects,
    verbs,
)
from sixrealms.language.russian.cursor import LINKS, Cursor
from sixrealms.language.russian.ellipsis import restore_objects
from sixrealms.language.russian.openings import open_sentence
from sixrealms.language.russian.slips import drop_clippings, mend_spelling
from sixrealms.language.tagger import Tag

_RULES = (
    small_words.used_by_idiom,
    speech.quotation,
    speech.reported_words,
    links.hope,
    links.comma_or_and,
    descriptions.utmost,
    descriptions.movement,
    small_words.manner,
    descriptions.bearing,
    descriptions.how_carried,
    small_words.interjection,
    speech.question,
    links.conjunction,
    descriptions.occasion,
    links.indirect_question,
    links.main_clause,
    small_words.negation,
    subjects.speaker,
    subjects.advised,
    small_words.direction,
    small_words.absence,
    small_words.filler,
    small_words.attempt,
    small_words.chance,
    small_words.weapon_pronoun,
    small_words.helper,
    subjects.subject,
    verbs.verb,
    nouns.phrase,  # takes whatever is left
)


class RussianTagger(Cursor):
    def run(self) -> list[Tag]:
        drop_clippings(self)
        mend_spelling(self)
        open_sentence(self)
        while self.at < len(self.words):
            for rule in _RULES:
                if rule(self):
                    break
        clauses: list[list[Tag]] = [[]]
        for tag in self.tags:
            clauses += [[]] if tag.terminal in (*LINKS, "BY") else []
            clauses[-1].append(tag)
        gerunds.as_steps(clauses)
        restore_objects(clauses)
        return [tag for clause in clauses for tag in clause]
