"""Whose deed a clause is, and when, by its verb's form and its subject.

Only the hero's own deed, now, is a declaration. The rest are things that people say.
"""

from collections.abc import Iterable, Sequence

from sixrealms.language.clauses import Clause
from sixrealms.language.interface import language
from sixrealms.language.moves import Voice
from sixrealms.language.patterns import table
from sixrealms.language.pieces import Lexer
from sixrealms.language.tagger import Tag
from sixrealms.language.words import Word, fold

TELLING = frozenset([Voice.PAST, Voice.YOURS, Voice.OTHERS, Voice.STATED])


def of_verb(verb: Tag, subject: str, lang: str) -> Voice:
    typed, lemma = fold(verb.text).partition(" ")[0], verb.verb.lemma if verb.verb else ""
    return language(lang).signs.voice(typed, lemma, fold(subject).rpartition(" ")[2])


def _heard(lexer: Lexer, verb: Tag, subject: str) -> Voice:
    named = set(fold(subject).split())
    own = not named.isdisjoint((*lexer.glossary.hero, *table(lexer.lang)["the_hero"]))
    return Voice.OWN if own else of_verb(verb, subject, lexer.lang)


def of_steps(lexer: Lexer, steps: Iterable[Clause]) -> list[Voice]:
    """A subject holds for the verbs after it, until another comes."""
    found, subject = list[Voice](), ""
    meanwhile = table(lexer.lang)["provisos"]["while"]
    for step in steps:
        subject = tag.text if (tag := step.mark("SUBJECT")) else subject
        if verb := step.mark("VERB"):
            found.append(_heard(lexer, verb, subject))
        elif step.mark("STATE"):
            found.append(Voice.STATED)
        for clause in (x for x in step.attached if x.opener in meanwhile):
            who, verb = clause.mark("SUBJECT"), clause.mark("VERB")
            if who and verb and _heard(lexer, verb, who.text) is Voice.OWN:
                found.append(Voice.OWN)  # `Bran holds it while I hammer`
    return found


def opening(lexer: Lexer, words: Sequence[Word]) -> Voice | None:
    """That of the first clause, if it has a verb."""
    subject = ""
    for tag in lexer.tag(words).tags:
        if tag.terminal == "SUBJECT":
            subject = tag.text
        elif tag.terminal in ("VERB", "STATE"):
            return _heard(lexer, tag, subject) if tag.verb else Voice.STATED
    return None
