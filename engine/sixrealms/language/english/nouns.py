"""Noun phrases, with the prepositions and directions that stand among them."""

from sixrealms.language.english.lookahead import LINKS, NOMINAL, PREPOSITIONS
from sixrealms.language.english.openings import Openings

INSIDE = ("DETERMINER", "MODIFIER", "POSSESSIVE")


class Nouns(Openings):
    @property
    def leading(self) -> bool:
        """Whether the clause in hand comes before the sentence's main one."""
        links = [tag.terminal for tag in self.tags if tag.terminal in LINKS]
        return bool(links) and "THEN" not in links and self.tags[0].terminal in LINKS

    def question_body(self) -> None:
        while self.at < len(self.words):
            at, key = self.at, self.key(self.at)
            bare = self.last not in (*INSIDE, *PREPOSITIONS) and not self.words[at].text.istitle()
            wordy = bare and self.classes(at)[:1] in ("v", "a", "r") and not self.preposition(at)
            small = key in self.lexicon.subjects or self.is_state(at) or key == "there"
            small = small or self.is_link(at)
            _ = self.skip() if small or (wordy and not self.starts_noun(at)) else self.phrase()

    def main_subject(self, at: int) -> bool:
        """A name that ends an opening phrase: `At the gate Brenna knocks`."""
        waiting = (not self.verb and not self.reporting) or self.leading
        named = (
            self.is_name(at) and not self.is_name(at - 1) and self.last not in (*PREPOSITIONS, "OF")
        )
        named = named and not self.tag_length("DETERMINER", at - 1)
        return waiting and named and bool(self.subject(at))

    def phrase(self) -> bool:
        at, key, lexicon = self.at, self.key(self.at), self.lexicon
        if self.words[at].kind != "word":
            return self.emit("SPEECH" if self.words[at].kind == "speech" else "COMMA")
        if key in ("of", "'s"):
            owned = self.last in NOMINAL
            return self.emit("OF" if key == "of" else "POSSESSIVE") if owned else self.skip()
        if self.last == "DETERMINER" and self.key(at) == "back" and self._is_named(at):
            return self.emit("NOUN")
        direction, inside = lexicon.directions.match(self.keys, at), self.last in INSIDE
        preposition = self.preposition(at)
        if direction and self._is_direction(at + direction[1], inside):
            return self.emit("DIRECTION", direction[1], direction[0])
        if (
            self.keys[at : at + 2] == ["a", "little"]
            and self.ends_noun(at + 2)
            and self.key(at + 2) != "of"
        ):
            return self.skip(2)
        filler = lexicon.fillers.match(self.keys, at)
        named = self.last == "VERB" and len(self.keys) == at + 1 == 2  # `x well`
        named = named and "t" in self.classes(at)
        if filler and not inside and not named and (filler[1] > 1 or not preposition):
            return self.skip(filler[1])
        if preposition and self._is_named(at):
            return self.emit("NOUN")
        if preposition and self.last == "WITHOUT":  # `but not by the road`
            return self.skip(preposition[1])
        if preposition:
            return self.emit(*preposition, value=self.key(at + preposition[1] - 1))
        helped = self.last == "VERB" and self.verb and self.verb.lemma == "help"
        if helped and self.known(at) and self.starts_noun(at + 1):  # `help lift the beam`
            return self.skip()
        if key == "there" and self.surely_state(at + 1):
            return self.skip(2) if self.verb else self._state(2)
        if key == "not" and self.last == "STATE":
            return self.skip()
        if key == "not" and self.verb:
            return self.emit("WITHOUT")
        article, pronoun = self.tag_length("DETERMINER", at), lexicon.pronouns.match(self.keys, at)
        after = at + article
        more = self.tag_length("DETERMINER", after) and key in ("all", "both")
        before_noun = (
            more or self._is_named(after) or not (self.ends_noun(after) or self._adverbial(after))
        )
        whole = self.key(after) in ("them", "those", "us", "it")
        whole = whole or (self.key(after) in ("that", "this") and self.ends_noun(after + 1))
        if article > 1 and self.key(after - 1) == "of" and whole:
            return self.skip(article)  # `one of them`
        if pronoun and not (article and (before_noun or article > pronoun[1])):
            return self.emit("PRONOUN", pronoun[1], pronoun[0])
        return self.emit("DETERMINER", article) if article else self._noun()

    def _is_named(self, at: int) -> bool:
        """A preposition as a noun: `a round`, `the inside`."""
        article = self.key(at - 1) in ("a", "the", "another", "my", "his", "its", "their", "your")
        article = article or (self.key(at - 1) == "her" and self.key(at - 2) in ("about", "of"))
        return article and "n" in self.classes(at) and self.ends_noun(at + 1)

    def _adverbial(self, at: int) -> bool:
        return self.is_manner(at) or (self.classes(at)[:1] == "r" and self.ends_noun(at + 1))

    def _is_direction(self, after: int, inside: bool) -> bool:
        if self.preposition(self.at):
            own = self.tag_length("TO", self.at) > 1 or self.tag_length("FROM", self.at) > 1
            return not own and self.ends_noun(after) and not self.starts_noun(after)
        compass = self.key(self.at) not in ("back", "forward")
        return (self.ends_noun(after) or self.is_manner(after)) and (compass or not inside)

    def _noun(self) -> bool:
        start = end = self.at
        while end == start or not (self.ends_noun(end) or self._trails(end)):
            end += 1
        classes = self.classes(start)
        alone = end == start + 1 and self.last not in INSIDE
        describes = classes and ("n" not in classes or classes[0] in "ar")
        placed = self.last in NOMINAL or (self.last == "VERB" and self.preposition(end))
        if alone and placed and not classes and self.key(start).endswith("ally"):
            return self.emit("MANNER", 1, "colour")
        if alone and describes and placed and not self.words[start].text.istitle():
            return self.emit("MANNER", 1, "colour") if "r" in classes else self.emit("IGNORED")
        if (
            self.key(end) == ","
            and (self.classes(end - 1)[:1] == "a" or self._is_superlative(end - 1))
            and not (self.ends_noun(end + 1) or self.last == "STATE")
            and not (self.last == "VERB" and self.is_gerund(end + 1))
        ):
            self.words[end].used = True  # `the tired, wet horse`
            return all(self.emit("MODIFIER") for _ in range(start, end))
        for _ in range(start, end - 1):
            self.emit("MODIFIER")
        return self.emit("NOUN")

    def _is_superlative(self, at: int) -> bool:
        return self.key(at).endswith("est") and not self.classes(at)

    def _trails(self, at: int) -> bool:
        """Whether a word after a noun is something else: `the lid open`, `the man standing`."""
        before, classes = self.classes(at - 1), self.classes(at)
        if self.is_name(at) and self.last in (*INSIDE, "VERB") and self.main_subject(at):
            return True
        if self.resumes(at):
            return True
        named = at > 1 and self.words[at - 1].text.istitle() and self.words[at].text.islower()
        if (named and classes[:1] in ("v", "r")) or (
            named and self.known(at) and self.ends_noun(at + 1)
        ):
            return True
        counted = self.key(at - 1) == "one" and "n" not in classes and bool(classes)
        if before and ("n" not in before or before[0] == "a") and not counted:
            return False
        if self.is_manner(at) or self.lexicon.directions.match(self.keys, at) or self.is_gerund(at):
            return True
        if self.asking and not self.verb and classes[:1] in ("v", "a"):  # `is the gate open?`
            return True
        told = any(tag.terminal == "SUBJECT" for tag in self.tags)
        if told and classes[:1] == "a" and "t" in before and not {"t", "p"} & set(classes):
            return self.ends_noun(at + 1)  # `wipes the blade clean`
        verbal = classes[:1] == "v" and (self.starts_noun(at + 1) or self.is_past(at))
        return verbal or (
            bool(classes) and ("n" not in classes or self.key(at) in self.lexicon.particles)
        )
