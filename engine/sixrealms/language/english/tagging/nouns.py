"""Noun phrases, with the prepositions and directions that stand among them."""

from sixrealms.language.english.kinds import listed
from sixrealms.language.english.tagging.manners import intensified
from sixrealms.language.english.tagging.reports import tag_state
from sixrealms.language.english.tagging.scan import (
    INSIDE,
    LINKS,
    NOMINAL,
    PREPOSITIONS,
    Scan,
    any_rule,
)
from sixrealms.language.english.tagging.subjects import resumes, subject_length
from sixrealms.language.english.tagging.verbs import verb_at


def tag_phrase(s: Scan) -> bool:
    return any_rule(_RULES, s, s.at) or _tag_noun(s)


def _tag_punctuation(s: Scan, at: int) -> bool:
    kind = s.words[at].kind
    return kind != "word" and s.emit("SPEECH" if kind == "speech" else "COMMA")


def _tag_owner(s: Scan, at: int) -> bool:
    if s.key(at) not in ("of", "'s"):
        return False
    return s.emit("OF" if s.key(at) == "of" else "POSSESSIVE") if s.last in NOMINAL else s.skip()


def _tag_direction(s: Scan, at: int) -> bool:
    if s.last == "DETERMINER" and s.key(at) == "back" and _is_place_noun(s, at):
        return s.emit("NOUN")
    found = s.lexicon.directions.match(s.keys, at)
    if not found or not _is_direction(s, at + found[1], s.last in INSIDE):
        return False
    return s.emit("DIRECTION", found[1], found[0])


def _skip_filler(s: Scan, at: int) -> bool:
    if s.keys[at : at + 2] == ["a", "little"] and s.ends_noun(at + 2) and s.key(at + 2) != "of":
        return s.skip(2)
    if _is_tag_word(s, at) and s.last not in INSIDE:
        return s.skip()
    filler = s.lexicon.fillers.match(s.keys, at)
    if not filler or s.last in INSIDE:
        return False
    only_object = s.last == "VERB" and len(s.keys) == at + 1 == 2  # `x well`
    if only_object and "t" in s.classes(at):
        return False
    return (filler[1] > 1 or not s.preposition(at)) and s.skip(filler[1])


def _tag_preposition(s: Scan, at: int) -> bool:
    if not (found := s.preposition(at)):
        return False
    if _is_place_noun(s, at):
        return s.emit("NOUN")
    if s.key(at - 1) == "the" and found[1] == 1 and not s.ends_noun(at + 1):  # `the inside wall`
        return s.emit("MODIFIER")
    if s.last == "WITHOUT":  # `but not by the road`
        return s.skip(found[1])
    return s.emit(*found, value=s.key(at + found[1] - 1))


def _skip_helped_verb(s: Scan, at: int) -> bool:
    """The second verb of `help lift the beam`."""
    helped = s.last == "VERB" and s.verb and s.verb.lemma == "help"
    return bool(helped and verb_at(s, at) and s.starts_noun(at + 1)) and s.skip()


def _tag_there_is(s: Scan, at: int) -> bool:
    if s.key(at) != "there" or not s.surely_state(at + 1):
        return False
    return s.skip(2) if s.verb else tag_state(s, 2)


def _tag_exception(s: Scan, at: int) -> bool:
    """`take the cup, not the jug`."""
    if s.key(at) != "not":
        return False
    return s.skip() if s.last == "STATE" else bool(s.verb) and s.emit("WITHOUT")


def _tag_article_or_pronoun(s: Scan, at: int) -> bool:
    """Some words are either: `her` and `her cloak`, `that` and `that door`."""
    article, pronoun = s.tag_length("DETERMINER", at), s.lexicon.pronouns.match(s.keys, at)
    after = at + article
    if article > 1 and s.key(after - 1) == "of" and _is_whole(s, after):
        return s.skip(article)  # `one of them`
    if pronoun and not (article and (article > pronoun[1] or _noun_follows(s, at, after))):
        return s.emit("PRONOUN", pronoun[1], pronoun[0])
    return bool(article) and s.emit("DETERMINER", article)


def _is_whole(s: Scan, at: int) -> bool:
    alone = s.key(at) in ("that", "this") and s.ends_noun(at + 1)
    return alone or s.key(at) in ("them", "those", "us", "it")


def _noun_follows(s: Scan, article: int, at: int) -> bool:
    more = s.tag_length("DETERMINER", at) and s.key(article) in ("all", "both")
    return bool(more) or _is_place_noun(s, at) or not (s.ends_noun(at) or _is_adverbial(s, at))


_RULES = (
    _tag_punctuation,
    _tag_owner,
    _tag_direction,
    _skip_filler,
    _tag_preposition,
    _skip_helped_verb,
    _tag_there_is,
    _tag_exception,
    _tag_article_or_pronoun,
)


def _tag_noun(s: Scan) -> bool:
    start = end = s.at
    while end == start or not (s.ends_noun(end) or _trails_noun(s, end)):
        end += 1
    if end == start + 1 and s.last not in INSIDE and _tag_lone_modifier(s, start):
        return True
    if _parts_adjectives(s, end):
        s.words[end].used = True
        return all(s.emit("MODIFIER") for _ in range(start, end))
    for _ in range(start, end - 1):
        s.emit("MODIFIER")
    return s.emit("NOUN")


def _tag_lone_modifier(s: Scan, at: int) -> bool:
    """An adverb or an adjective with no noun after it: `pull it taut`."""
    classes = s.classes(at)
    if s.last == "NOUN" and _is_seen_act(s, at):
        return s.emit("IGNORED")
    adverb = classes == "r" and s.key(at).endswith("ly")
    if not (adverb or s.last in NOMINAL or (s.last == "VERB" and s.preposition(at + 1))):
        return False
    if not classes:
        return s.key(at).endswith("ally") and s.emit("MANNER", 1, "colour")
    if ("n" in classes and classes[0] not in "ar") or s.words[at].text.istitle():
        return False
    return s.emit("MANNER", 1, "colour") if "r" in classes else s.emit("IGNORED")


def _parts_adjectives(s: Scan, at: int) -> bool:
    """Whether this is the comma of `the tired, wet horse`, or `the tall and thin man`'s `and`."""
    if s.key(at) == "and":
        paired = s.classes(at - 1)[:1] == s.classes(at + 1)[:1] == "a"
        return paired and s.last == "DETERMINER" and not s.ends_noun(at + 2)
    return (
        s.key(at) == ","
        and (s.classes(at - 1)[:1] == "a" or _is_superlative(s, at - 1))
        and not (s.ends_noun(at + 1) or s.last == "STATE")
        and not (s.last == "VERB" and s.is_gerund(at + 1))
    )


def _trails_noun(s: Scan, at: int) -> bool:
    """Whether a word after a noun is something else: `the lid open`, `the man standing`."""
    if any_rule(_STARTS_ANEW, s, at):
        return True
    if _awaits_noun(s, at) or _is_thing_in_ing(s, at) or s.key(at) == "well":
        return False
    if s.is_manner(at) or s.lexicon.directions.match(s.keys, at) or s.is_gerund(at):
        return True
    if s.asking and not s.verb and s.classes(at)[:1] in ("v", "a"):  # `is the gate open?`
        return True
    if _starts_relative(s, at):
        return True
    return s.ends_noun(at + 1) if _may_be_result(s, at) else _is_no_noun(s, at)


def _is_next_subject(s: Scan, at: int) -> bool:
    return s.is_name(at) and s.last in (*INSIDE, "VERB") and starts_main_clause(s, at)


def _is_last_adverb(s: Scan, at: int) -> bool:
    """`search the dead carefully`."""
    return s.key(at).endswith("ly") and s.classes(at) == "r" and s.ends_noun(at + 1)


def _is_after_one(s: Scan, at: int) -> bool:
    """`the last one standing`, `the one Ivo is fighting`."""
    if s.key(at - 1) != "one" or s.last != "DETERMINER":
        return False
    return s.is_name(at) or (s.is_gerund(at) and s.ends_noun(at + 1))


def _is_thing_in_ing(s: Scan, at: int) -> bool:
    """`the oil painting`, unlike `the man painting` and `the cart rolling away`."""
    if not s.is_listed("made_things", at) or s.is_living(at - 1):
        return False
    return s.ends_noun(at + 1) or s.is_manner(at + 1)


def _is_tag_word(s: Scan, at: int) -> bool:
    """A last word that is no part of a thing's name: `open the chest thanks`."""
    ends = s.key(at) in listed("tag_words") and not s.key(at + 1)
    return ends and s.classes(at - 1)[:1] == "n" and not s.tag_length("DETERMINER", at - 1)


def _starts_count(s: Scan, at: int) -> bool:
    """`ring the bell three times`, `hit the rat twice`."""
    counts = s.is_number(at) and s.is_listed("units", at + 1) and "n" in s.classes(at - 1)[:2]
    return (counts and not s.is_number(at - 1)) or s.key(at) in ("twice", "thrice")


def _is_seen_act(s: Scan, at: int) -> bool:
    """`watch the porter walk away`."""
    sees = s.verb and s.verb.lemma in ("watch", "observe") and s.is_living(at - 1)
    return bool(sees and "v" in s.classes(at)[:2] and "t" not in s.classes(at) and verb_at(s, at))


def _is_verb_after_name(s: Scan, at: int) -> bool:
    if not (at > 1 and s.words[at - 1].text.istitle() and s.words[at].text.islower()):
        return False
    return s.classes(at)[:1] in ("v", "r") or bool(verb_at(s, at) and s.ends_noun(at + 1))


def _awaits_noun(s: Scan, at: int) -> bool:
    """Whether the word before this one is an adjective."""
    before, classes = s.classes(at - 1), s.classes(at)
    counted = s.key(at - 1) == "one" and "n" not in classes and bool(classes)
    counts = s.key(at - 1) in ("more", "less", "most") and not s.is_manner(at)
    return counts or (bool(before) and ("n" not in before or before[0] == "a") and not counted)


def _starts_relative(s: Scan, at: int) -> bool:
    """`the rope Ivo had left`, `the order given by…`, `see if the lamp works`."""
    if s.is_name(at):
        common = s.words[at - 1].text.islower() and s.classes(at - 1)[:1] == "n"
        return common and (s.key(at + 1) in ("had", "has", "was", "is") or s.is_past(at + 1))
    if s.is_past(at):
        return s.key(at + 1) == "by"
    asked = any(tag.terminal == "WHERE" for tag in s.tags[-2:]) and not s.verb
    return asked and s.key(at).endswith("s") and "v" in s.classes(at) and not s.key(at + 1)


def _may_be_result(s: Scan, at: int) -> bool:
    """`wipes the blade clean`."""
    classes = s.classes(at)
    adjective = classes[:1] == "a" and not {"t", "p"} & set(classes)
    return adjective and "t" in s.classes(at - 1) and s.has_subject


def _is_no_noun(s: Scan, at: int) -> bool:
    classes = s.classes(at)
    verbal = classes[:1] == "v" and (s.starts_noun(at + 1) or s.is_past(at))
    return verbal or (bool(classes) and ("n" not in classes or s.key(at) in s.lexicon.particles))


def is_leading(s: Scan) -> bool:
    """Whether the clause in hand comes before the sentence's main one."""
    links = [tag.terminal for tag in s.tags if tag.terminal in LINKS]
    return bool(links) and "THEN" not in links and s.tags[0].terminal in LINKS


def starts_main_clause(s: Scan, at: int) -> bool:
    """A name that ends an opening phrase: `At the gate Brenna knocks`."""
    waiting = (not s.verb and not s.reporting) or is_leading(s)
    named = s.is_name(at) and not s.is_name(at - 1) and s.last not in (*PREPOSITIONS, "OF")
    named = named and not s.tag_length("DETERMINER", at - 1)
    return waiting and named and bool(subject_length(s, at))


def _is_place_noun(s: Scan, at: int) -> bool:
    """A preposition as a noun: `a round`, `the inside`."""
    article = s.key(at - 1) in ("a", "the", "another", "my", "his", "its", "their", "your")
    article = article or (s.key(at - 1) == "her" and s.key(at - 2) in ("about", "of"))
    return article and "n" in s.classes(at) and s.ends_noun(at + 1)


def _is_adverbial(s: Scan, at: int) -> bool:
    return s.is_manner(at) or (s.classes(at)[:1] == "r" and s.ends_noun(at + 1))


def _is_direction(s: Scan, after: int, inside: bool) -> bool:
    if s.preposition(s.at):
        own = s.tag_length("TO", s.at) > 1 or s.tag_length("FROM", s.at) > 1
        return not own and s.ends_noun(after) and not s.starts_noun(after)
    compass = s.key(s.at) not in ("back", "forward")
    return (s.ends_noun(after) or s.is_manner(after)) and (compass or not inside)


def _is_superlative(s: Scan, at: int) -> bool:
    return s.key(at).endswith("est") and not s.classes(at)


_STARTS_ANEW = (
    *(_is_next_subject, resumes, _is_verb_after_name, _starts_count, _is_seen_act),
    *(intensified, _is_tag_word, _is_last_adverb, _is_after_one),
)
