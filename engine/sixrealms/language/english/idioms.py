"""Matching an entry of verbs.yaml against the words that follow its verb."""

from collections.abc import Iterable
from functools import lru_cache

from sixrealms.language.english.lookahead import PREPOSITIONS, Lookahead
from sixrealms.language.forms import english_stems, noun_forms
from sixrealms.language.lexicon import Sense

# These take their sense from the direct object, not from a later phrase.
_BY_OBJECT = ("go", "force", "search", "use", "craft", "open", "close", "throw", "trade", "consume")
_BY_LIGHT_OBJECT = ("gesture", "talk", "observe", "recall", "rest")
_INTRANSITIVE = ("go", "flee", "rest", "traverse", "sneak")


@lru_cache(maxsize=8192)
def _forms(key: str) -> frozenset[str]:
    """All that an entry of verbs.yaml could match a word by."""
    return noun_forms(key) | {key, key.removesuffix("s")}


class Idioms(Lookahead):
    def senses(self, lemma: str, at: int) -> Iterable[Sense]:
        """`go` has hundreds, and nearly all want a word that the sentence lacks."""
        senses = self.lexicon.verbs.get(lemma, ())
        if len(senses) < 2:
            return senses
        keys = self.keys[at + 1 :]
        ahead = {"him", "his", *self.mine[at + 1 :]}.union(*map(_forms, keys))
        lacks, senses = ahead.isdisjoint, self.lexicon.wanting(lemma, ahead)
        return [x for x in senses if not any(map(lacks, x.takes + x.needs))]

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        if not sense.takes and not sense.needs:
            return []
        end = self.clause_end(at + 1)
        if self.key(end) == "to" and any("to" in wanted for wanted in sense.takes[:-1]):
            end = self.clause_end(end + 1)  # `go back to sleep`
        taken, after = [], at + 1
        for wanted in sense.takes:
            found = self._find_part(wanted, after, end)
            if found is None:
                return None
            taken.append(found)
            after = found + 1
        if taken and self.key(taken[-1]) == "to" and self._infinitive(taken[-1] + 1):
            return None  # `go over to help her`
        if taken and sense.intent in _INTRANSITIVE and not sense.needs and self._parted(at, taken):
            return None
        if taken and self._is_literal(at, taken[-1]):
            return None
        if not self.has_needs(sense, range(at + 1, self._reach(sense, at, end))):
            return None
        # An idiom's noun takes its article and adjectives with it.
        for noun in [each for each in taken if self.key(each) not in self.lexicon.particles]:
            before = noun - 1
            while before > at and not self.preposition(noun) and self._modifies(before):
                taken.append(before)
                before -= 1
        return taken

    def has_needs(self, sense: Sense, clause: range) -> bool:
        # `her sleeve` is not her, and `the offered cup` no offer.
        heads = [at for at in clause if self.key(at) != "her" or self._stands_alone(at)]
        owned = {"her"} if len(heads) < len(clause) else set()
        forms = {form for at in heads for form in noun_forms(self.key(at))}
        # An entry that lists `him` means anyone.
        forms |= {"him"} if self.person_end(clause.start) else set()
        return all(need & forms or ("his" in need and owned) for need in sense.needs)

    def _is_literal(self, verb: int, noun: int) -> bool:
        """`take a bow` is a gesture, but `take the bow` and a curt `take bow` are not."""
        taking = self.key(verb) in ("take", "takes")
        after = self.classes(noun + 1)
        compound = after[:1] == "n" and "t" in after and not self.ends_noun(noun + 1)
        if compound and self.key(verb) in ("take", "get") and not self.tags:  # `get room key`
            return self.key(noun) not in self.lexicon.particles and not self.preposition(noun)
        if not taking or self.key(noun) not in self.lexicon.table["takeable"]:
            return False
        return len(self.keys) == 2 or self.mine[noun - 1] in ("the", "my", "this", "that")

    def _parted(self, verb: int, taken: list[int]) -> bool:
        """`keep up` follows someone, but `keep my hood up` doesn't."""
        particle = self.key(taken[0]) in self.lexicon.particles and taken[0] > verb + 2
        owned = self.key(verb + 1) in ("the", "my", "his", "her", "a")
        idle = self.key(taken[0] - 1) in ("way", "hell", "fuck", "heck", "bit", "little", "step")
        return particle and owned and not idle

    def person_end(self, start: int) -> int:
        """Where `Ivo` or `the old porter` ends, if one starts here; else 0."""
        if self.is_name(start) and not self.starts_noun(start):
            alone = not self.is_name(start + 1) and self.key(start + 1) != "'s"
            return start + 1 if alone and "t" not in self.classes(start) else 0
        if self.key(start) != "the":
            return 0
        end = start + 2
        while not self.ends_noun(end) and self.key(end) not in self.lexicon.particles:
            end += 1
        return end if "p" in self.classes(end - 1) and self.key(end) not in ("'s", "of") else 0

    def gift_start(self, start: int) -> int:
        """Where `a nod` starts in `gives the porter a nod`, or 0."""
        for at in range(start + 1, min(start + 5, len(self.keys))):
            if self.key(at) in ("a", "an", "another"):
                return 0 if self.preposition(start) else at
            if self.preposition(at) or self.is_link(at) or self.key(at) in ("and", ",", "of"):
                break
        return 0

    def _stands_alone(self, at: int) -> bool:
        after = self.key(at + 1)
        way = after in self.lexicon.particles and after != "back"
        return self.ends_noun(at + 1) or way or self.classes(at + 1)[:1] in ("r", "v")

    def _infinitive(self, at: int) -> bool:
        return self.classes(at)[:1] == "v" and not self.is_gerund(at) and self.surely_verb(at)

    def _reach(self, sense: Sense, at: int, end: int) -> int:
        """`kick the door` breaks it, but `kick the rat through the door` doesn't."""
        # `pull a face` is a gesture, but `pull the mask from his face` isn't.
        light = sense.intent in _BY_LIGHT_OBJECT and self.is_listed("light_verbs", at)
        if sense.takes or not (light or (len(sense.needs) == 1 and sense.intent in _BY_OBJECT)):
            return end
        needed = (word for need in sense.needs for word in need)
        if any(self.lexicon.tags[tag].match([x]) for x in needed for tag in PREPOSITIONS):
            return end
        moves = "move" in english_stems(self.key(at))
        if self.preposition(at + 1) and not moves:
            return end
        return next((each for each in range(at + 1, end) if self.preposition(each)), end)

    def _modifies(self, at: int) -> bool:
        article = self.tag_length("DETERMINER", at) and not self.tag_length("DETERMINER", at + 1)
        return bool(article) or (self.classes(at)[:1] == "a" and not self.is_manner(at))

    def _find_part(self, wanted: frozenset[str], start: int, end: int) -> int | None:
        particle = not wanted.isdisjoint(self.lexicon.particles)
        gift = self.gift_start(start) if self.key(start - 1) in self.lexicon.table["dative"] else 0
        start = (
            gift if gift and not particle and wanted.isdisjoint(self.keys[start:gift]) else start
        )
        for at in range(start, min(end, start + 6)):
            key = self.keys[at]
            if not wanted.isdisjoint((key, key.removesuffix("s"), self.mine[at])):
                # `put the ring on` ends in a particle; `put the ring on the shelf` doesn't.
                bare = at + 1 == end or self.preposition(at + 1) or self.is_manner(at + 1)
                bare = bare or (key == "back" and self.key(at + 1) in self.lexicon.particles)
                bare = bare or (self.lexicon.fillers.match(self.keys, at + 1) is not None)
                bare = bare or (key == "on" and self.key(at + 1) == "fire")
                apart = at > start and key in self.lexicon.particles
                return at if not apart or (bare and self.key(at + 1) != "of") else None
            skippable = self.starts_noun(at) or self.classes(at)[:1] in ("a", "r")
            skippable = skippable or (self.is_name(at) and self.key(at + 1) in ("a", "an"))
            owner = "'s" in (key, self.key(at + 1))  # `catches Ivo's eye`
            skippable = skippable or (owner and not wanted.isdisjoint(self.lexicon.body))
            if self.preposition(at) or not (skippable or particle or wanted & {"on", "to"}):
                return None
        return None
