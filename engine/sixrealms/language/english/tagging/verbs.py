"""Finding a verb's sense, by matching its entries in verbs.yaml against the words after it."""

from collections.abc import Iterable
from functools import lru_cache

from sixrealms.language.english.forms import english_stems
from sixrealms.language.english.tagging.scan import (
    PREPOSITIONS,
    Found,
    Scan,
)
from sixrealms.language.forms import noun_forms
from sixrealms.language.lexicon import Sense
from sixrealms.language.tagger import Verb

# These take their sense from the direct object, not from a later phrase.
_BY_OBJECT = ("go", "force", "search", "use", "craft", "open", "close", "throw", "trade", "consume")
_BY_LIGHT_OBJECT = ("gesture", "talk", "observe", "recall", "rest")
_INTRANSITIVE = ("go", "flee", "rest", "traverse", "sneak")
_LONGEST_CLAUSE = 24  # words; looking further takes seconds on a line of nothing but verbs


def verb_at(s: Scan, at: int) -> Found | None:
    """The listed verb that this word is, if it is read as a verb."""
    key = s.key(at).removeprefix("re-")
    for stem in english_stems(s.lexicon.clipped.get(key, key)) if key else ():
        if found := sense_of(s, stem, at):
            return found
    return None


def sense_of(s: Scan, lemma: str, at: int) -> Found | None:
    if lemma in s.learned:
        return Verb(lemma, Sense.named(s.learned[lemma])), []
    for sense in _possible_senses(s, lemma, at):
        if (taken := _match_sense(s, sense, at)) is not None:
            return Verb(lemma, sense), taken
    return None


def is_idiom(found: Found | None) -> bool:
    """Whether other words of the clause had a say in the verb's sense."""
    return bool(found and (found[0].sense.takes or found[0].sense.needs))


def surely_verb(s: Scan, at: int) -> bool:
    """Whether a word that could also be a noun is a verb here: `and hook`, `to guard`."""
    classes, found = s.classes(at), verb_at(s, at)
    if s.starts_noun(at) or s.preposition(at) or not (found or "v" in classes):
        return False
    if s.words[at].text.istitle():
        return bool(found and _is_capital_verb(s, at, found))
    mainly = classes[:1] == "v" or bool(found and "n" not in classes)
    governs = s.starts_noun(at + 1) or (found and (s.is_name(at + 1) or s.is_number(at + 1)))
    return bool(is_idiom(found) or mainly or governs)


def _is_capital_verb(s: Scan, at: int, found: Found) -> bool:
    """Players put the rules' own actions in capitals: `and Misty Step away`, `and Strikes`."""
    intent = found[0].sense.intent
    power = intent in ("cast", "heal") and found[1]
    strikes = intent == "attack" and s.key(at).endswith("s")
    return bool(power or strikes or s.starts_noun(at + 1)) and s.key(at - 1) != "to"


def clause_end(s: Scan, start: int) -> int:
    limit = min(len(s.keys), start + _LONGEST_CLAUSE)
    for at in range(start, limit):
        key = s.keys[at]
        purpose = key == "to" and at > start and s.classes(at + 1)[:1] == "v"
        opens = key == "and" or key in ("i", "we", "he", "she", "they") or s.is_link(at)
        if opens or purpose or s.words[at].kind != "word":
            return at
    return limit


@lru_cache(maxsize=8192)
def _forms(key: str) -> frozenset[str]:
    """All that an entry of verbs.yaml could match a word by."""
    return noun_forms(key) | {key, key.removesuffix("s")}


def _possible_senses(s: Scan, lemma: str, at: int) -> Iterable[Sense]:
    """Those worth matching: `go` has hundreds, and most want a word that the sentence lacks."""
    senses = s.lexicon.verbs.get(lemma, ())
    if len(senses) < 2:
        return senses
    keys = s.keys[at + 1 :]
    ahead = {"him", "his", *s.mine[at + 1 :]}.union(*map(_forms, keys))
    lacks, senses = ahead.isdisjoint, s.lexicon.wanting(lemma, ahead)
    return [x for x in senses if not any(map(lacks, x.takes + x.needs))]


def _match_sense(s: Scan, sense: Sense, at: int) -> list[int] | None:
    """Where the further words of this sense stand, if the clause has them."""
    if not sense.takes and not sense.needs:
        return []
    end = clause_end(s, at + 1)
    if s.key(end) == "to" and any("to" in wanted for wanted in sense.takes[:-1]):
        end = clause_end(s, end + 1)  # `go back to sleep`
    taken, after = [], at + 1
    for wanted in sense.takes:
        found = _find_part(s, wanted, after, end)
        if found is None:
            return None
        taken.append(found)
        after = found + 1
    if taken and _is_chance_match(s, sense, at, taken):
        return None
    if sense.needs and not _has_needs(s, sense, range(at + 1, _needs_end(s, sense, at, end))):
        return None
    return taken + _idiom_modifiers(s, at, taken)


def _is_chance_match(s: Scan, sense: Sense, at: int, taken: list[int]) -> bool:
    """An idiom's words are all there, but they belong to something else."""
    purpose = s.key(taken[-1]) == "to" and _is_infinitive(s, taken[-1] + 1)  # `go over to help`
    if sense.intent == "cast" and _counts_missiles(s, at):
        return True
    bidden = s.key(taken[-1]) == "to" and s.key(taken[-1] - 1) in ("him", "her", "them")
    purpose = purpose or (
        bidden and s.key(taken[-1] + 1) in s.lexicon.verbs and sense.intent == "go"
    )
    intransitive = sense.intent in _INTRANSITIVE and not sense.needs
    return purpose or (intransitive and _is_parted(s, at, taken)) or _is_literal(s, at, taken[-1])


def _counts_missiles(s: Scan, verb: int) -> bool:
    """`fire two bolts` and `fire a bolt` are no Fire Bolt."""
    return s.is_number(verb + 1) or (s.key(verb + 1) == "a" and s.key(verb + 2) == "bolt")


def _idiom_modifiers(s: Scan, verb: int, taken: list[int]) -> list[int]:
    """An idiom's noun takes its article and adjectives with it."""
    found = []
    for noun in (each for each in taken if s.key(each) not in s.lexicon.particles):
        before = noun - 1
        while before > verb and not s.preposition(noun) and _modifies(s, before):
            found.append(before)
            before -= 1
    return found


def _has_needs(s: Scan, sense: Sense, clause: range) -> bool:
    # `her sleeve` is not her, and `the offered cup` no offer.
    heads = [at for at in clause if s.key(at) != "her" or _stands_alone(s, at)]
    owned = {"her"} if len(heads) < len(clause) else set()
    forms = {form for at in heads for form in noun_forms(s.key(at))}
    # An entry that lists `him` means anyone.
    forms |= {"him"} if _person_end(s, clause.start) else set()
    return all(need & forms or ("his" in need and owned) for need in sense.needs)


def _is_literal(s: Scan, verb: int, noun: int) -> bool:
    """`take a bow` is a gesture, but `take the bow` and a curt `take bow` are not."""
    taking = s.key(verb) in ("take", "takes")
    after = s.classes(noun + 1)
    compound = after[:1] == "n" and "t" in after and not s.ends_noun(noun + 1)
    if compound and s.key(verb) in ("take", "get") and not s.tags:  # `get room key`
        return s.key(noun) not in s.lexicon.particles and not s.preposition(noun)
    if not taking or s.key(noun) not in s.lexicon.table["takeable"]:
        return False
    return len(s.keys) == 2 or s.mine[noun - 1] in ("the", "my", "this", "that")


def _is_parted(s: Scan, verb: int, taken: list[int]) -> bool:
    """Whether an object parts verb and particle: `keep my hood up` is not `keep up`."""
    particle = s.key(taken[0]) in s.lexicon.particles and taken[0] > verb + 2
    owned = s.key(verb + 1) in ("the", "my", "his", "her", "a")
    idle = s.key(taken[0] - 1) in ("way", "hell", "fuck", "heck", "bit", "little", "step")
    return particle and owned and not idle


def _person_end(s: Scan, start: int) -> int:
    """Where `Ivo` or `the old porter` ends, if one starts here; else 0."""
    if s.is_name(start) and not s.starts_noun(start):
        alone = not s.is_name(start + 1) and s.key(start + 1) != "'s"
        return start + 1 if alone and "t" not in s.classes(start) else 0
    if s.key(start) != "the":
        return 0
    end = start + 2
    while not s.ends_noun(end) and s.key(end) not in s.lexicon.particles:
        end += 1
    return end if "p" in s.classes(end - 1) and s.key(end) not in ("'s", "of") else 0


def gift_start(s: Scan, start: int) -> int:
    """Where `a nod` starts in `gives the porter a nod`, or 0."""
    for at in range(start + 1, min(start + 5, len(s.keys))):
        if s.key(at) in ("a", "an", "another"):
            return 0 if s.preposition(start) else at
        if s.preposition(at) or s.is_link(at) or s.key(at) in ("and", ",", "of"):
            break
    return 0


def _stands_alone(s: Scan, at: int) -> bool:
    after = s.key(at + 1)
    way = after in s.lexicon.particles and after != "back"
    return s.ends_noun(at + 1) or way or s.classes(at + 1)[:1] in ("r", "v")


def _is_infinitive(s: Scan, at: int) -> bool:
    return s.classes(at)[:1] == "v" and not s.is_gerund(at) and surely_verb(s, at)


def _needs_end(s: Scan, sense: Sense, at: int, end: int) -> int:
    """How far to look: `kick the door` breaks it, but `kick the rat at the door` doesn't."""
    if early := _holding_end(s, sense, at, end):
        return early
    # `pull a face` is a gesture, but `pull the mask from his face` isn't.
    light = sense.intent in _BY_LIGHT_OBJECT and s.is_listed("light_verbs", at)
    if sense.takes or not (light or (len(sense.needs) == 1 and sense.intent in _BY_OBJECT)):
        return end
    needed = (word for need in sense.needs for word in need)
    if any(s.lexicon.tags[tag].match([x]) for x in needed for tag in PREPOSITIONS):
        return end
    moves = "move" in english_stems(s.key(at))
    if s.preposition(at + 1) and not moves:
        return end
    return next((each for each in range(at + 1, end) if s.preposition(each)), end)


def _holding_end(s: Scan, sense: Sense, at: int, end: int) -> int:
    """What is drawn or held is never in a later phrase. This gives where that starts, or 0."""
    if sense.intent in ("equip", "grapple") and "with" in s.keys[at + 2 : end]:
        return s.keys.index("with", at + 2)  # `get the nail out with my knife` draws no knife
    if not sense.takes and "him" in sense.needs[0] and s.mine[at + 1 : at + 2] == ["my"]:
        # `hold my staff in front of him` holds nobody.
        return next((each for each in range(at + 3, end) if s.preposition(each)), end)
    return 0


def _modifies(s: Scan, at: int) -> bool:
    article = s.tag_length("DETERMINER", at) and not s.tag_length("DETERMINER", at + 1)
    return bool(article) or (s.classes(at)[:1] == "a" and not s.is_manner(at))


def _find_part(s: Scan, wanted: frozenset[str], start: int, end: int) -> int | None:
    """Where an idiom's next word stands."""
    particle = not wanted.isdisjoint(s.lexicon.particles)
    gift = gift_start(s, start) if s.key(start - 1) in s.lexicon.table["dative"] else 0
    if gift and not particle and wanted.isdisjoint(s.keys[start:gift]):
        start = gift
    for at in range(start, min(end, start + 6)):
        key = s.keys[at]
        if not wanted.isdisjoint((key, key.removesuffix("s"), s.mine[at])):
            apart = at > start and key in s.lexicon.particles
            return at if not apart or _is_bare_particle(s, at, end) else None
        if s.preposition(at) or not (particle or _may_come_between(s, at, wanted)):
            return None
    return None


def _is_bare_particle(s: Scan, at: int, end: int) -> bool:
    """`put the ring on` ends in a particle; `put the ring on the shelf` doesn't."""
    key, after = s.key(at), s.key(at + 1)
    return after != "of" and bool(
        at + 1 == end
        or s.preposition(at + 1)
        or s.is_manner(at + 1)
        or s.lexicon.fillers.match(s.keys, at + 1)
        or (key == "back" and after in s.lexicon.particles)
        or (key, after) == ("on", "fire")
    )


def _may_come_between(s: Scan, at: int, wanted: frozenset[str]) -> bool:
    """Whether this word may stand inside an idiom, before one that is `wanted`."""
    owner = "'s" in (s.key(at), s.key(at + 1))  # `catches Ivo's eye`
    return (
        s.starts_noun(at)
        or s.classes(at)[:1] in ("a", "r")
        or (s.is_name(at) and s.key(at + 1) in ("a", "an"))
        or (owner and not wanted.isdisjoint(s.lexicon.body))
        or not wanted.isdisjoint(("on", "to"))
    )
