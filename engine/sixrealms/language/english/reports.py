"""Clauses that tell how things are, or were, and so declare nothing."""

from sixrealms.language.english.lookahead import LINKS
from sixrealms.language.english.subjects import Subjects
from sixrealms.language.forms import english_stems
from sixrealms.language.lexicon import Sense
from sixrealms.language.tagger import Verb

_UNREAL = ("would", "could", "can", "may")
_PLACING = ("the", "this", "that", "here", "there", "his", "her", "my", "behind", "cover")
_FLYING = ("at", "toward", "towards", "into", "through", "across")


class Reports(Subjects):
    reporting = False  # the sentence tells how things are, or were
    scene = False  # the last subject was not the hero
    led = False  # by a subject or a helper verb, so a verb must follow
    begun = 0  # where the clause in hand starts

    @property
    def _declared(self) -> bool:
        """Whether the sentence began with an act, whatever it has remarked on since."""
        terminals = (tag.terminal for tag in self.tags if tag.terminal in ("VERB", "STATE"))
        return next(terminals, "") == "VERB"

    def open_scene(self, length: int) -> None:
        """What a limb, a weapon or a spell does, its owner does. The rest only happens."""
        words, verb = range(self.at, self.at + length), self.past_small_words(self.at + length)
        head = next((at - 1 for at in words if self.key(at) == "of"), words[-1])
        owned = self.key(self.at) in ("his", "her", "their") or self.key(self.at + 1) == "'s"
        known = self.known(verb)
        later = (self.known(x + 1) for x in range(verb, len(self.keys)) if self.keys[x] == "and")
        hits = any(x and x[0].sense.intent == "attack" for x in (known, *later))
        hits = hits or (self.is_listed("weapons", head) and self.is_listed("striking", verb))
        flies = (hits or any(x in _FLYING for x in self.keys[verb:])) and "you" not in self.keys
        flies = flies and not self.is_state(verb)
        told = self.narrating or not {"his", "her"}.isdisjoint(self.keys)
        acts = owned and not self.is_state(verb) and not self.is_past(verb)
        if (acts and self.key(head) == "spell") or (
            flies and told and any(self.is_listed("magic", at) for at in words)
        ):
            sense = Sense("cast", "spell")
        elif (flies and self.is_listed("weapons", head)) or (
            acts and self.is_listed("blows", head)
        ):
            sense = Sense("attack", "strike")
        elif owned and self.is_listed("body", head) and not self.is_state(verb):
            sense = Sense("gesture", "emote")
        else:
            self.scene = self.last in ("", "THEN")
            self._state(0)
            self._name(head)
            self.at = verb + 1
            return
        if sense.intent == "attack" and self.is_listed("weapons", head):
            self.emit("WITH", 0, "with")
            self._name(head)
        self.at = verb
        self.emit_verb(Verb(self.key(verb), sense), [])

    def _name(self, head: int) -> None:
        self.at = head
        self.emit("NOUN")

    def _is_figure(self, at: int) -> bool:
        clause = self.keys[at : self.clause_end(at + 1)]
        if "damage" in clause and {"take", "roll"} & set(english_stems(self.key(at))):
            return True
        figures = self.lexicon.figures
        found = (figures.match(self.keys, at, stem) for stem in english_stems(self.key(at)))
        ends = [at + each[1] for each in found if each]
        # `run out of arrows`, but `run out of the room`
        placed = any(self.key(x - 1) in ("of", "from") and self.key(x) in _PLACING for x in ends)
        return bool((self.led or self.tags) and ends) and not placed

    def _state(self, length: int = 1) -> bool:
        self.reporting = True
        return self.emit("STATE", length)

    def _reports(self, at: int) -> bool:
        """`We killed it last week` and `I would never…` declare nothing."""
        opening = self.keys[self.begun : at]
        if self._is_figure(at) or (self.scene and not self.led) or self._is_habit(at):
            return True
        # `We should eat before we go`: the second clause is as idle as the first.
        hangs = self.key(self.begun - 1) in ("before", "or") and not self._declared
        if hangs and self.reporting and not self.narrating:
            return True
        if "not" in opening or "never" in opening:
            return any(word in opening for word in _UNREAL) or "did" in opening
        later = "later" in self.keys[at : self.clause_end(at + 1)]
        if self._supposed(at) or (later and not {"will", "would"}.isdisjoint(opening)):
            return True
        stated = not self.asking and self.last == "SUBJECT"
        if stated and ("could" in opening or opening[-2:] == ["we", "can"]):
            return "try" not in opening
        if stated and not self.narrating and self._muses(at, opening):
            return True
        if self._befalls(at) or (self._describes(at) and not self.narrating):
            return True
        if "you" in opening and len(opening) > opening.index("you") + 1:
            return any(word in opening for word in (*_UNREAL, "already", "have"))
        if not self.is_past(at) or self.key(at - 1) == "to" or "can" in opening:
            carried = self.key(at).endswith("s") or self.is_gerund(at)
            carried = carried or self.key(self.begun - 1) == "and"
            carried = carried and not self._declared
            return self.reporting and not self.led and carried and not self.narrating
        if not self.led and not self.tags and not self.starts_noun(at + 1):
            return True  # `Repeated text`, `stuck again`
        noticed = self.key(at) in self.lexicon.table["noticed"] and not self.narrating
        dated = self._dated or ("just" in opening and "i" in opening) or "have" in opening
        carried = self.reporting and "i" not in opening and not (self.narrating and self.led)
        return dated or noticed or "we" in opening or carried

    def _supposed(self, at: int) -> bool:
        """`I think he's lying`, `I hope they leave`: what others do is not the hero's act."""
        before = self.keys[:at]
        return any(
            before[x] == "i"
            and before[x + 1] in self.lexicon.table["supposing"]
            and before[x + 2] in ("he", "she", "they", "you")
            and "will" not in before[x:]
            and "going" not in before[x:]
            for x in range(len(before) - 2)
        )

    def _is_habit(self, at: int) -> bool:
        """`I usually walk`. With `will` or `going to`, it is still a plan."""
        opening = self.keys[self.begun : at]
        if self.narrating or not self.led or not {"will", "to", "can"}.isdisjoint(opening):
            return False
        rest = " ".join(self.keys[at : self.clause_end(at + 1)])
        if "still" in opening and self.key(at) in ("holding", "carrying"):
            return True
        return "all the time" in rest or any(x in self.lexicon.table["habits"] for x in opening)

    def _meant_before(self, at: int) -> bool:
        """`I was going to…`, `I tried lifting it yesterday`. A story may be told in the past."""
        was = self.key(at) in ("was", "were") and self.key(at + 1) not in ("hoping", "wondering")
        if self.narrating:
            links = [tag.terminal for tag in self.tags if tag.terminal in LINKS]
            return was and (self.key(at + 1) in ("going", "about") or links[-1:] == ["WHERE"])
        return was or (self.is_past(at) and self._dated)

    @property
    def _dated(self) -> bool:
        return any(self.lexicon.long_ago.match(self.keys, each) for each in range(len(self.keys)))

    def _muses(self, at: int, opening: list[str]) -> bool:
        """`We need to talk`, `I'd say so`, `I can see in the dark`, `I think we're sinking`."""
        if "we" in opening and not {"need", "have", "must", "would"}.isdisjoint(opening):
            return "like" not in opening
        if "we" in opening and "think" in opening:
            return self.is_gerund(at)
        if "can" in opening and opening.index("can") and "if" not in opening:
            return not {"try", "attempt", "maybe"} & set(opening)
        if self.key(at) == "saying" and "just" in opening:
            return True
        said = self.key(at) == "say" and self.key(at + 1) not in ("to", ",", "")
        return said and not {"would", "want", "have", "must"}.isdisjoint(opening[-2:])

    def _befalls(self, at: int) -> bool:
        """`I see a light`, `you find a key`: news, not an attempt."""
        direct = self.last == "SUBJECT" and self.tags[-1].end >= self.words[at - 1].start
        found = self.key(at - 1) == "you" and self.key(at) == "find"
        found = found or (self.key(at) in ("feel", "feels") and self.key(at + 1) in ("a", "an"))
        tests = self.key(at + 1) in ("if", "whether", "what", "how", "to")
        return (
            direct
            and not tests
            and not self._is_idiom(at)
            and (found or self.is_listed("perceiving", at))
        )

    def _is_idiom(self, at: int) -> bool:
        known = self.known(at)
        return bool(known and known[1])

    def _describes(self, at: int) -> bool:
        """`I feel sick`, `looks like rain`. A command may name a thing by its colour: `get red`."""
        inflected = self.key(at).endswith(("s", "ing"))
        if not (self.led or inflected) or not self.is_listed("copulas", at):
            return False
        after = at + 1
        after += self.key(after) in ("much", "so", "pretty", "more", "less", "too")
        while filler := self.lexicon.fillers.match(self.keys, after):
            after += filler[1]
        classes, known = self.classes(after), self.known(at)
        if known and known[1]:
            return False
        passive = self.is_past(after) and ("a" in classes or self.key(after).endswith("ed"))
        if passive and self.key(at) in ("get", "gets") and self.led:
            return True
        quality = classes[:1] == "a" or passive
        way = self.starts_noun(after) or self.preposition(after) or self.is_manner(after)
        way = way or (self.key(at) != "feel" and "r" in classes and self.led)
        quality = quality or (self.is_gerund(after) and "a" in classes)
        return self.key(after) == "like" or (quality and not way and self.ends_noun(after + 1))
