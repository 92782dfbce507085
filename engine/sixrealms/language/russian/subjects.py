"""Who a clause is about: the hero, whose deed it declares, or something that it only tells of."""

from typing import Any

from sixrealms.language.russian.lookahead import ADJECTIVAL, PREPOSITIONS, Lookahead, cases_of
from sixrealms.language.words import fold


def _third_person(verbal: list[Any]) -> bool:
    own = (x for x in verbal if x.tag.POS != "VERB" or {"1per", "2per", "impr"} & x.tag.grammemes)
    return bool(verbal) and next(own, None) is None


class Subjects(Lookahead):
    reporting = False  # the sentence tells how things are

    def subject(self) -> bool:
        """`Аня берёт фонарь` declares; `Фонарь стоит на бочке` tells of something else."""
        at = self.at
        if self.verb or self.last in PREPOSITIONS or self.seen("STATE", "QUERY", "SUBJECT"):
            return False
        if self.key(at) in self.lexicon.table["addressed"]:
            return self._addressed()
        head = at
        while self.parses(head, *ADJECTIVAL) and self.parses(head + 1, "NOUN", *ADJECTIVAL):
            head += 1
        while head + 1 < len(self.words) and self.words[head + 1].text.istitle():
            head += 1
        nouns = [x for x in (*self.nouns(head), *self.parses(head, "NPRO")) if "nomn" in x.tag]
        verb = self._verb_after(head)
        if not verb or self.preposition(head) or self.likely_verb(at):
            return False
        verbal = self.parses(verb, "VERB")
        # A name may look like any word, but the verb after it has an object of its own.
        takes = any("tran" in x.tag for x in verbal) and "accs" in cases_of(
            self.parses(verb + 1, "NOUN", "ADJF")
        )
        titled = self.words[head].text.istitle() and verb == head + 1 and self.listed(verbal)
        named = self.is_name(head) or (titled and takes and self._may_be_name(head))
        if not _third_person(verbal) or not (named or any(_agrees(x, verbal) for x in nouns)):
            return False
        living = named or any("anim" in x.tag or x.tag.POS == "NPRO" for x in nouns)
        acts = takes and any("3per" in x.tag for x in verbal)
        if living and not self._is_another(head, verbal, acts):
            return self.emit("SUBJECT", head - at + 1)
        if not living and not nouns[0].is_known:
            return False  # a slip, whose case is a guess
        return self._report()

    def _report(self) -> bool:
        self.reporting = True
        return self.emit("STATE", 0)

    def _addressed(self) -> bool:
        """`Ты открываешь дверь` is the hero's deed in a narrator's voice; `Вы победили` is news."""
        verb = self._verb_after(self.at)
        verbal = self.parses(verb, "VERB") if verb else []
        if self.asking or not verbal:
            return False
        told = "past" in verbal[0].tag and verb and not self.wraps(verb)
        return self._report() if told else self.emit("SUBJECT")

    def _may_be_name(self, at: int) -> bool:
        nouns = self.parses(at, "NOUN")
        thing = bool(nouns) and all("inan" in x.tag and "nomn" in cases_of(nouns) for x in nouns)
        return "ablt" not in cases_of(nouns) and not thing

    def _is_another(self, head: int, verbal: list[Any], acts: bool) -> bool:
        """`кто-то стучит`, `стражник меня заметил`: whoever this is, it isn't the hero."""
        table, rest = self.lexicon.table, range(head + 1, self.clause_end(head + 1))
        done_to = any(self.keys[at] in table["hero_objects"] for at in rest)
        common = not self.is_name(head)
        many = common and all("plur" in x.tag for x in verbal)
        in_passing = common and self.nouns(head) and self.seen("NOUN") and "past" in verbal[0].tag
        kinds = [x for x in self.parses(head, "NOUN") if x.is_known and "nomn" in x.tag]
        named = any({"Name", "Surn"} & x.tag.grammemes for x in kinds[:1])
        extra = common and kinds and not (named or acts or self.listed_in("heroes", head))
        other = self.keys[head] in table["strangers"] or done_to or many or in_passing or extra
        return bool(other) and not self.asking

    def _verb_after(self, head: int) -> int | None:
        """The clause's verb, past any participle set off by commas."""
        at = head + 1
        if (
            self.key(at) == ","
            and self.parses(at + 1, "PRTF", "GRND")
            and "," in self.keys[at + 1 :]
        ):
            at = self.keys.index(",", at + 1) + 1
        ahead = range(at, self.clause_end(at))
        helps = (x for x in ahead if self.parses(x, "VERB") and self.wraps(x))
        return min((*helps, *filter(self.likely_verb, ahead)), default=None)

    def _is_experience(self, verbal: list[Any]) -> bool:
        before = self.keys[self.start : self.at]
        marked = any(key in self.lexicon.table["experience"] for key in before)
        return marked and ("impf" in verbal[0].tag or "уже" in before)

    def _stands_free(self, at: int) -> bool:
        """In `в отдел ГАИ` neither noun can be a subject, whatever it looks like."""
        owns = self.parses(at - 1, "NOUN") and "gent" in cases_of(self.parses(at, "NOUN"))
        while at > self.start and self.agree(at - 1, at):
            at -= 1
        return not self.preposition(at - 1) and not owns

    def reports(self, verbal: list[Any], rest: range) -> bool:
        past = all("past" in parse.tag for parse in verbal)
        dated = any(self.lexicon.long_ago.match(self.keys, at) for at in range(len(self.keys)))
        if (past and dated) or ("бы" in self.keys[self.start : self.at] and self.seen("NOT")):
            return True
        if past and self._is_experience(verbal):
            return True
        futile = (x for x in range(self.start, rest.stop) if self.listed_in("futile", x))
        if verbal[0].tag.POS == "INFN" and any(self.key(x - 1) != "не" for x in futile):
            return True
        if self.seen("SUBJECT"):  # `я заметил след` befell the hero
            alone = sum(map(self.likely_verb, range(len(self.keys)))) == 1
            return past and alone and self.listed_in("befalls", self.at)
        after = [self.parses(at, "NOUN") for at in rest if self._stands_free(at)]
        subjects = [x for x in after if x and "inan" in x[0].tag and "nomn" in cases_of(x)]
        if self.key(self.at) == "есть":  # `there is`, unless it has something to eat
            states = self.words[self.at].text.istitle() or self.seen(
                "FROM", "PLACE"
            )  # `у меня есть`
            return self.asking or any(states or "accs" not in cases_of(x) for x in subjects)
        if not _third_person(verbal):
            return False
        if self.at > self.start and self.key(self.at - 1) in ("вас", "тебя", "меня", "нас"):
            return not self.preposition(self.at - 2)
        if self.last == "NOT" and any("3per" in x.tag for x in verbal) and self.seen("ACCUSATIVE"):
            return True  # `стрел не хватает`
        nobody = all("plur" in x.tag or "neut" in x.tag for x in verbal)  # `пишут`, `стемнело`
        still = any("intr" in x.tag for x in verbal) and not self.seen("INSTRUMENTAL")
        subjects = [x for x in subjects if x[0].is_known]
        named = any(_agrees(x, verbal) for each in subjects for x in each if "nomn" in x.tag)
        free = (at for at in rest if not self.is_name(at) and self._stands_free(at))
        people = (x for at in free for x in self.nouns(at)[:1] if "anim" in x.tag)
        people = (x for x in people if x.is_known)
        named = named or any("nomn" in x.tag and _agrees(x, verbal) for x in people)
        present = any("3per" in x.tag for x in verbal)
        if present and any(x.terminal == "STATE" for x in self.tags):
            return True  # `Чай готов и стоит на столе`
        mine = any(
            fold(x.text) in self.lexicon.subjects for x in self.tags if x.terminal == "SUBJECT"
        )
        if mine and self.keys[self.start - 2 : self.start] in ([",", "и"], [",", "но"]):
            return False  # `Я понял, что бежать некуда, и сдался`
        first = not any(tag.terminal in ("SUBJECT", "VERB") for tag in self.tags)
        return self.reporting or (
            first and (nobody or (still and named) or self._has_theme(verbal))
        )

    def _has_theme(self, verbal: list[Any]) -> bool:
        """`Эта тропа короче, но идёт через топь`: the subject stands in an earlier clause."""
        head = 0
        while self.agree(head, head + 1):
            head += 1
        nouns = [x for x in self.nouns(head) if "nomn" in x.tag and "inan" in x.tag]
        present = any("3per" in x.tag for x in verbal)
        return head < self.start and present and any(_agrees(x, verbal) for x in nouns)


def _agrees(noun: Any, verbal: list[Any]) -> bool:
    return ("Abbr" in noun.tag and all("intr" in verb.tag for verb in verbal)) or any(
        verb.tag.number == noun.tag.number and verb.tag.gender in (None, noun.tag.gender)
        for verb in verbal
    )
