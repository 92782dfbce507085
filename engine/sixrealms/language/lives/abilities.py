"""What a biography says that the hero can do, can't do, and fears."""

from collections.abc import Iterator

from sixrealms.language.glossary import Found
from sixrealms.language.lives import cliches, gifts, natures, work
from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement
from sixrealms.language.lives.wordbook import keys_of
from sixrealms.structs import dataclass

_DENIED = {"good": "bad", "can": "bad", "fear": "fearless", "scares": "fearless"}
_EXCEPTED = {"fearless": "fear", "bad": "good", "good": "bad", "can": "bad"}
_MOST_SKILLS = 2  # in one item of a list


@dataclass(frozen=True)
class Frame:
    """`Afraid of`, `good with`, `can`: it says what to make of the words that it governs."""

    sort: str
    first: str  # the first of those words


class Abilities:
    """A frame goes on governing for as long as the clauses after it are items of its list."""

    def __init__(self, text: Passage) -> None:
        self.text = text
        self.frame: Frame | None = None

    def opener(self, clause: Clause) -> Found | None:
        """In `terribly afraid`, it is the fear that counts."""
        found = [x for x in self.text.find(clause, "frames") if not self._is_a_noun(clause, x)]
        if found[1:] and self.text.is_denied(clause, found[-1].at[0]):  # «обращаться не умею»
            found = found[self.text.syntax.is_infinitive(clause.keys[found[0].at[0]]) :]
        if found[1:] and found[-1].id == "bad" and found[-1].at[-1] == len(clause.words) - 1:
            found = found[-1:]  # «с людьми лажу плохо»
        first = next((x for x in found if x.id in ("fear", "scares")), next(iter(found), None))
        return first if first and not self.text.is_unreal(clause, first.at[0]) else None

    def _is_a_noun(self, clause: Clause, found: Found) -> bool:
        """`A well`, `a can`."""
        at = found.at[0]
        lone = at == len(clause.words) - 1 and at > 0 and found.id in ("good", "can")
        return lone and self.text.lists(clause.keys[at - 1], "determiners")

    def goes_on(self, clause: Clause) -> bool:
        text, frame = self.text, self.frame
        if (
            not frame
            or (clause.taken and not self._fears_kin(clause))
            or not text.lists(clause.joint, "listing")
            or self.opener(clause)
        ):
            return False
        limits = text.book("limiting").first(clause.keys)
        listed = text.syntax.is_listed(clause.keys, frame.first)
        return not limits and (listed or self._is_a_second_verb(clause, frame))

    def _fears_kin(self, clause: Clause) -> bool:
        """`Afraid of the dark and of her mother`."""
        led = self.text.lists(clause.keys[0], "prepositions")
        return led and self.frame is not None and self.frame.sort == "fear"

    def _is_a_second_verb(self, clause: Clause, frame: Frame) -> bool:
        """«Плохо стреляет и плавает»: one word, which ends as the first does."""
        key, *more = clause.keys
        alike = clause.joint.isalpha() and not more and key[-1:] == frame.first[-1:]
        return alike and frame.sort in ("good", "bad") and self.text.book("doings").has(key)

    def paired(self, clause: Clause, after: Clause) -> Iterator[Statement]:
        """The `badly` of `rides and fences badly` is said of both."""
        text, last = self.text, len(clause.words) - 1
        manner = text.book("frames").at(after.keys, 1) if len(after.words) == 2 else None
        joined = after.joint.isalpha() and text.lists(after.joint, "listing")
        bare = clause.subject and last == clause.subject.stop and not self.opener(clause)
        if manner and manner.id in ("good", "bad") and joined and bare:
            yield from self._skills(manner.id, clause, [last])
        elif sort := self._shared_frame(clause, after):
            for found in cliches.skills_in(clause.keys, text.lang)[:1]:
                clause.taken.update(found.at)
                kind = Sort.WEAKNESS if sort == "bad" else Sort.SKILL
                yield Statement(kind, found.id, text.quote(clause, found.at))

    def _shared_frame(self, clause: Clause, after: Clause) -> str:
        """What the next clause says of this one too: «шить и стряпать не умею», `I sing, badly`."""
        text, found = self.text, self.opener(after)
        rest = [key for key in after.keys if key not in text.small]
        if len(rest) == 1 and text.book("poorly").has(rest[0]) and after.joint == ",":
            return "bad"
        if not found or self.opener(clause) or found.at[-1] < len(after.words) - 1:
            return ""
        sort = _DENIED.get(found.id, "") if text.is_denied(after, found.at[0]) else found.id
        if len(found.at) == len(after.words):
            return sort if sort == "bad" else ""
        bare = not text.syntax.tense(clause.keys) and text.syntax.is_infinitive(clause.keys[-1])
        listed = bare and text.lists(after.joint, "listing") and not self.goes_on(clause)
        return sort if listed and sort in ("good", "bad", "can") else ""

    def excepted(self, clause: Clause, before: Clause | None) -> Iterator[Statement]:
        """`Not afraid of anything except mice`, `good at nothing but cards`."""
        text, frame = self.text, self.frame
        if not frame or not before or not text.lists(clause.joint, "excepting"):
            return
        sweep = text.book("sweeping").first(before.keys)
        places = text.content(clause, range(len(clause.words)))
        spoken = self.opener(clause) or any(text.lists(x, "subjects") for x in clause.keys[:1])
        if not sweep or not places or spoken:
            return
        sort = frame.sort if sweep.id == "none" else _EXCEPTED.get(frame.sort, "idle")
        self.frame = Frame(sort, clause.keys[places[0]])
        yield from self.under(sort, clause, places)
        clause.taken.update(range(len(clause.words)))
        before.taken.update(sweep.at)
        clause.about = before.about

    def _governed(self, clause: Clause, found: Found, sort: str) -> list[int]:
        """What follows it, or else what goes before: «плавать не умею», `fire scares me`."""
        text = self.text
        after = text.content(clause, range(found.at[-1] + 1, len(clause.words)))
        start = 0 if found.id == "scares" else min(clause.subject.stop, found.at[0])
        before = text.content(clause, range(start, found.at[0]))
        skilled = cliches.skills_in(clause.keys[found.at[-1] + 1 :], text.lang)
        inverted = found.id == "scares" or (sort in ("good", "bad") and not skilled)
        return before if before and (inverted or not after) else after

    def framed(self, clause: Clause, before: Clause | None) -> Iterator[Statement]:
        if found := self.opener(clause):
            denied = self.text.is_denied(clause, found.at[0])
            sort = _DENIED.get(found.id, "idle") if denied else found.id
            places = self._governed(clause, found, sort)
            clause.taken.update(found.at)
            self.frame = Frame(sort, clause.keys[places[0]] if places else "")
            inverted = sort == "scares" or (sort == "fear" and places[:1] == [0])
            if inverted and before and self._is_bare(before, clause):
                yield from self._fear(before, [*range(len(before.words))], False, sort == "fear")
            elif before and not places and sort in ("can", "bad"):
                yield from self._left_unsaid(sort, before, clause)
        elif self.text.lists(clause.joint, "excepting") and not any(clause.free):
            return  # an exception, whose list may go on
        elif self.goes_on(clause):
            places = self.text.content(clause, range(len(clause.words)))
        else:
            self.frame = None
        if self.frame and places:
            yield from self.under(self.frame.sort, clause, places)

    def _left_unsaid(self, sort: str, before: Clause, clause: Clause) -> Iterator[Statement]:
        """«Драться не люблю, но умею», `I love to sing, but can't`."""
        if self.text.lists(clause.joint, "turns") and before.about == "hero":
            for found in cliches.skills_in(before.keys, self.text.lang)[:1]:
                kind = Sort.WEAKNESS if sort == "bad" else Sort.SKILL
                yield Statement(kind, found.id, self.text.quote(before, found.at))

    def _is_bare(self, before: Clause, clause: Clause) -> bool:
        """The `whips` of `whips and chains frighten me`."""
        listed = self.text.lists(clause.joint, "listing") and clause.joint.isalpha()
        return listed and not before.taken and not before.subject and len(before.words) <= 2

    def under(self, sort: str, clause: Clause, places: list[int]) -> Iterator[Statement]:
        keys = [clause.keys[at] for at in places]
        dreaded = sort == "dislike" and self.text.book("fears").at(keys, 0)
        if sort in ("fear", "scares", "fearless") or dreaded:
            yield from self._fear(clause, places, denied=sort == "fearless", bent=sort != "scares")
        elif sort == "trained":
            span = range(places[0], places[-1] + 1)
            yield from natures.description(self.text, clause, span, learnt=True)
        elif sort == "good" and self.text.book("denials").first(clause.keys[: places[0]][-1:]):
            return  # `took up neither trade`
        elif sort in ("good", "bad", "can", "gift"):
            yield from self._skills(sort, clause, places)

    def _skills_named(self, clause: Clause, keys: list[str], able: bool) -> list[Found]:
        """One who `can smell a lie` is no liar, so a verb's skill must be the verb itself."""
        text = self.text
        links = (at for at, key in enumerate(keys) if at and text.lists(key, "prepositions"))
        end = 1 if able or text.syntax.is_infinitive(keys[0]) else next(links, len(keys))
        found = [x for x in cliches.skills_in(keys, text.lang) if x.at[0] < end][:_MOST_SKILLS]
        narrowed = text.lists(clause.keys[-1], "neuter")  # `can't write it`
        return [] if narrowed or (able and self._is_a_wonder(keys)) else found

    def _skills(self, sort: str, clause: Clause, places: list[int]) -> Iterator[Statement]:
        text = self.text
        if text.book("wielding").has(clause.keys[places[0]]):
            places = text.content(clause, range(places[0] + 1, places[-1] + 1)) or places
        keys = [clause.keys[at] for at in places]
        able = sort in ("can", "gift")
        found = self._skills_named(clause, keys, able)
        clause.taken.update(places[at] for each in found for at in each.at)
        kind = Sort.WEAKNESS if sort == "bad" else Sort.SKILL
        yield from (Statement(kind, each.id, text.quote(clause, places)) for each in found)
        sure = sort == "gift" or text.correcting or self._is_past_the_usual(clause, places[0])
        if able and sure and not found and self._may_be_a_gift(clause, places[0]):
            yield gifts.gift(text, clause, "", places[0])

    def _is_past_the_usual(self, clause: Clause, at: int) -> bool:
        """Else the player is asked whether what the hero `can` do is a talent or a gift."""
        text, keys = self.text, clause.keys[at:]
        rest = keys_of(text.text[clause.words[at].end :].split(".")[0])
        strange = any(text.book(x).has(keys[0]) for x in ("wondrous", "sensing"))
        return strange or bool(text.book("uncanny").first(keys) or text.book("limits").first(rest))

    def _may_be_a_gift(self, clause: Clause, at: int) -> bool:
        """Not if it is a part of a limit, or an everyday verb, or a trade's work."""
        if work.trades(clause.keys, self.text.lang):
            return False
        if self.text.book("boasts").first(clause.keys[at:]):  # `can mimic any voice` is a talent
            return bool(self.text.book("uncanny").first(clause.keys[at:]))
        limited = any(at in each.at for each in self.text.book("limits").every(clause.keys))
        return not limited and not self.text.book("ordinary").at(clause.keys, at)

    def _is_a_wonder(self, keys: list[str]) -> bool:
        text = self.text
        objects = [x for x in keys[1:] if x not in text.small and text.syntax.is_noun(x)]
        everyday = any(each.at[-1] for each in cliches.skills_in(keys, text.lang))
        return text.book("wondrous").has(keys[0]) and bool(objects) and not everyday

    def _fear(
        self, clause: Clause, places: list[int], denied: bool, bent: bool = False
    ) -> Iterator[Statement]:
        """If `bent`, its words are an object, in whatever case their verb takes."""
        text, keys = self.text, [clause.keys[at] for at in places]
        if text.book("nothing").at(keys, 0) or self._has_its_object_before(clause, places):
            return
        if ends := text.book("since").first(keys[1:]):
            places = text.content(clause, range(places[0], places[0] + 1 + ends.at[0]))
        clause.taken.update(places)
        if bent and len(places) > 1 and text.syntax.is_infinitive(clause.keys[places[-1]]):
            led = places[0] and text.lists(clause.keys[places[0] - 1], "placing")
            places, bent = [*range(places[0] - bool(led), places[-1] + 1)], False  # «в лес ходить»
        hinders = text.book("fears").first(keys[: len(places)])
        words = text.quote(clause, places)
        words = words if words[1:] != words[1:].lower() or places[0] else words.lower()
        words = text.syntax.as_subject(words) if bent else words
        yield Statement(Sort.FEAR, hinders.id if hinders else "", words, denied=denied)

    def _has_its_object_before(self, clause: Clause, places: list[int]) -> bool:
        """`A letter he is afraid to open` is no fear of opening things."""
        text, keys, at = self.text, clause.keys, places[0]
        if len(places) > 1 or not any(
            map(text.syntax.is_infinitive, keys[max(at - 1, 0) : at + 1])
        ):
            return False
        which = text.lists(clause.joint, "relatives") and not text.lists(clause.joint, "personal")
        bare = (n for n in range(1, at) if text.lists(keys[n], "subjects"))
        return which or any(text.syntax.is_noun(keys[n - 1]) for n in bare)

    def doings(self, clause: Clause, of_the_hero: bool = True) -> Iterator[Statement]:
        """In another's clause, one counts only if it is done to the hero: `animals trust her`."""
        text, keys = self.text, clause.keys
        bare = cliches.skills_in(clause.free, text.lang) if text.correcting else None
        for found in text.find(clause, "doings") if bare is None else bare:
            at = found.at[0]
            theirs = not of_the_hero and not any(text.lists(keys[n], "objects") for n in found.at)
            theirs = theirs or bool(text.book("mocking").first(keys[at:]))
            if theirs or text.is_unreal(clause, at) or text.book("suffered").first(keys[: at + 1]):
                continue
            if self._is_denied_later(clause, at):
                continue
            denied = text.is_denied(clause, at)
            if denied and not text.correcting:  # one who doesn't lie may yet be able to
                continue
            clause.taken.update(found.at)
            sort = Sort.WEAKNESS if denied else Sort.SKILL
            yield Statement(sort, found.id, text.quote(clause, found.at))

    def forgone(self, clause: Clause) -> Iterator[Statement]:
        """A dwarf who `doesn't drink` isn't good at it by birth."""
        keys, text = clause.keys, self.text
        for found in cliches.skills_in(keys, text.lang) if not self.opener(clause) else ():
            at = found.at[0]
            if at and text.book("denials").has(keys[at - 1]) and clause.about == "hero":
                yield Statement(Sort.SKILL, found.id, denied=True, implied=True)

    def _is_denied_later(self, clause: Clause, at: int) -> bool:
        """«Воровать не стану» says nothing of skill."""
        text, keys = self.text, clause.keys
        first = text.content(clause, range(len(keys)))[:1] == [at] and not clause.subject[:at]
        later = (x for x in keys[at + 1 :] if not text.lists(x, "prepositions"))
        return (
            first
            and text.syntax.is_infinitive(keys[at])
            and any(map(text.book("denials").has, later))
        )

    def taught(self, clause: Clause) -> Iterator[Statement]:
        """What another taught the hero."""
        text, found = self.text, self.text.book("teaching").first(clause.keys)
        if not found and not self.goes_on(clause):
            self.frame = None
            return
        after = text.content(clause, range(found.at[-1] + 1 if found else 0, len(clause.words)))
        denied = found and text.book("denials").first(clause.keys[: found.at[-1]])
        if found:
            self.frame = Frame("idle" if denied else "good", clause.keys[after[0]] if after else "")
        if after and self.frame:
            yield from self.under(self.frame.sort, clause, after)
