"""What a cliché's words say: its trades, skills and knacks, and the odd part that is left."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.glossary import Found
from sixrealms.language.interface import language
from sixrealms.language.lives import work
from sixrealms.language.lives.wordbook import book, exact, shared, table, words_of
from sixrealms.language.spelling import nearest
from sixrealms.language.words import language_of
from sixrealms.structs import dataclass

_SHORTEST_SLIP = 5  # letters
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Calling:
    trades: tuple[str, ...]  # of callings.yaml, the chief first
    leanings: tuple[str, ...]  # callings that only lend their best: a *sneaky* cook
    skills: tuple[str, ...]  # approaches that it names outright
    denied: tuple[str, ...]  # `a knight who can't ride`
    knacks: tuple[str, ...]
    odd: tuple[str, ...]  # words, as typed
    strange: str  # its noun, if nothing says what that is
    dreads: tuple[str, ...]  # the words for what it fears or can't bear
    colour: str  # whatever follows its noun, if nothing was made of that

    @property
    def key(self) -> str:
        """Its key attribute in a fight."""
        known = [entry(x)["key"] for x in (*self.trades, *self.leanings)]
        by_skill = (table("callings")["approaches"].get(x, {}).get("key") for x in self.skills)
        return str(next(filter(None, [*known, *by_skill]), "strength"))


def entry(calling: str) -> dict[str, str]:
    found: dict[str, str] = table("callings")["callings"][calling]
    return found


def covered(calling: str) -> list[str]:
    """Its approaches, the best first."""
    return list(dict.fromkeys([entry(calling)["best"], *entry(calling)["covers"]]))


def in_a_life(calling: str) -> list[str]:
    """The few that a biography gets from it."""
    return list(entry(calling).get("life") or covered(calling)[:1])


def is_of(calling: str, group: str) -> bool:
    return calling in table("callings")["groups"][group]


def skills_in(keys: Sequence[str], lang: str) -> list[Found]:
    """Every approach that these words could name. Only some settings make that likely."""
    found = [*book(lang, "doings").every(keys)]
    for each in (book(lang, "skills"), shared(lang, "callings", "approaches")):
        taken = {at for x in found for at in range(x.at[0], x.at[-1] + 1)}
        found += each.every(["" if at in taken else key for at, key in enumerate(keys)])
    taken = {at for x in found for at in x.at}
    for at in (n for n in range(len(keys)) if n not in taken and keys[n]):  # `juggling`
        plain = (book(lang, "doings").at([x], 0) for x in sorted(lemmas(keys[at])))
        found += [Found(each.id, (at,)) for each in plain if each][:1]
    several = (Found(id, each.at) for each in found for id in each.id.split("+"))
    return sorted(several, key=lambda each: each.at)


class _Reader:
    def __init__(self, name: str, lenient: bool, whole: bool) -> None:
        self.name, self.whole = name, whole
        self.words, self.lang, self.lenient = words_of(name), language_of(name), lenient
        self.keys, self.syntax = [x.key for x in self.words], language(self.lang).telling
        aversion = book(self.lang, "aversions").first(self.keys[1:])
        self.aversion = aversion.at[0] + 1 if aversion else len(self.keys)
        self.core = self.syntax.core(self.keys[: self.aversion])
        self.heads = self.syntax.heads(self.keys[: self.core]) or [*range(self.core)][-1:]
        self.listed = shared(self.lang, "callings", "callings").every(self.keys)
        denial = book(self.lang, "denials").first(self.keys)
        self.denial = denial.at[0] if denial else len(self.keys)
        self.plain = set[int]()  # words that say no more than the trade does

    def _is(self, at: int, name: str) -> bool:
        return book(self.lang, name).has(self.keys[at])

    def _derived(self, key: str) -> str | None:
        """By a plainer form, by its ending, or as a slip."""
        known = singles(self.lang)
        for form in (x for x in self.syntax.plainer(key) if x in known):
            return known[form]
        for calling, endings in table(f"{self.lang}/lives")["endings"].items():
            forms = (key, *self.syntax.plainer(key))
            if any(
                x.endswith(y) and len(x) >= len(y) + _SHORTEST_STEM for x in forms for y in endings
            ):
                return str(calling)
        slip = self.lenient and len(key) >= _SHORTEST_SLIP and not is_real(key)
        read = nearest(key, known) if slip else None
        return known[read] if read and read[:2] == key[:2] else None

    def _head_trades(self) -> Iterable[str]:
        for at in (x for x in self.heads if x < self.denial):
            found = next((x for x in self.listed if at in x.at), None)
            if found and (len(found.at) > 1 or not self._is(at, "anyone")):
                self.plain.update(found.at[-1:] if len(found.at) == 1 else ())
                yield found.id
            elif not self._is(at, "anyone") and (derived := self._derived(self.keys[at])):
                yield derived

    def _is_second_trade(self, found: Found) -> bool:
        """A `pirate queen` is a pirate, but a `witch hunter` is no witch."""
        at = found.at[-1]
        preys = any(self._is(head, "preying") for head in self.heads)
        person = self.syntax.is_person(self.keys[at]) and not is_of(found.id, "peoples")
        return person and not preys and not self.syntax.is_owner(self.keys, at)

    def _plain_heads(self) -> list[str]:
        """What a `student` or an `artist` is, if no other word says of what."""
        own = (x.id for x in self.listed if x.at[-1] in self.heads and x.at[-1] < self.denial)
        return [x for x in own if not is_of(x, "no_trades")]

    def _completes_the_head(self, at: int) -> bool:
        """A `student of poisons` is a poisoner, but a `student with a secret` is no spy."""
        aside = any(key in exact(self.lang, "attending") for key in self.keys[self.core : at])
        return not (aside and self._plain_heads())

    def _others(self, trades: list[str]) -> tuple[list[str], list[str]]:
        """More trades, and leanings, from the words round the head."""
        more, leanings = list[str](), list[str]()
        vague = not trades and all(self._is(at, "anyone") for at in self.heads)
        # The ghost of a scribe is a scribe.
        remains = any(self._is(at, "remains") for at in self.heads)
        for found in self.listed:
            at = found.at[-1]
            if not set(found.at).isdisjoint(self.heads) or at >= self.denial:
                continue
            adjective = at < self.core and (
                len(found.at) > 1 or not self.syntax.is_noun(self.keys[at])
            )
            if is_of(found.id, "tempers") or (adjective and is_of(found.id, "magical")):
                leanings += [found.id] * (at < self.core or vague)
            elif ((vague or remains) and self._completes_the_head(at)) or (
                at < self.core and self._is_second_trade(found)
            ):
                more.append(found.id)
        return more, leanings

    def _by_its_work(self, known: bool) -> list[str]:
        """A `scribe who forges` is a forger too, and a `quarry hand` is a quarryman."""
        keys = self.keys[: self.denial]
        vague = not known and all(self._is(at, "anyone") for at in self.heads)
        found = work.trades(keys, self.lang) or (work.places(keys, self.lang) if vague else [])
        return [each.id for each in found]

    def _skills(self, known: bool) -> tuple[list[str], list[str]]:
        """With a trade known, only a weapon or a plain doing adds to it."""
        keys = list(self.keys)
        for at in self.heads if not known else ():
            verbs = (x for x in self.syntax.verbs_of(keys[at]) if skills_in([x], self.lang))
            keys[at] = next(verbs, keys[at])
        sure = [x for y in ("doings", "weapons") for x in book(self.lang, y).every(keys)]
        every = skills_in(keys, self.lang)
        found = sure if known else every if self._is_about_skills(keys, every) else []
        found = [x for x in found if x.at[0] < min(self.denial, self.aversion)]
        self.plain.update(at for x in sure for at in x.at)
        denied = [x.id for x in every if x.at[0] > self.denial and self._is_lack(x)]
        return [x.id for x in found], denied

    def _is_about_skills(self, keys: list[str], named: list[Found]) -> bool:
        """A `thrower` is, and so are `master of disguise` and `good with animals`."""
        if any(keys[at] != self.keys[at] or self._is(at, "anyone") for at in self.heads):
            return True
        leading = any(set(x.at) & {0, *self.heads} and not self._is_object(x) for x in named)
        return leading or bool(book(self.lang, "frames").at(keys, 0))

    def _is_object(self, found: Found) -> bool:
        """The `sword` of a `sword swallower`."""
        return set(found.at).isdisjoint(self.heads) and self.syntax.is_noun(self.keys[found.at[0]])

    def _is_lack(self, found: Found) -> bool:
        """`Who can't swim`, but not `who never drops her sword`."""
        between = self.keys[self.denial + 1 : found.at[0]]
        return all(
            x in exact(self.lang, "small") or book(self.lang, "frames").has(x) for x in between
        )

    def _knacks(self) -> list[str]:
        """A `witch hunter` doesn't brew, and a `sword saint` doesn't heal."""
        called, keys = shared(self.lang, "knacks", "knacks", "called"), self.keys[: self.denial]
        preys = any(self._is(head, "preying") for head in self.heads)
        compounds = {at for x in self.listed if len(x.at) > 1 for at in x.at}
        return [
            each.id
            for at in range(len(keys))
            for each in called.all_at(keys, at)
            if len(each.at) > 1 or at not in compounds
            if not set(each.at).isdisjoint(self.heads) or (at < self.core and not preys)
        ]

    def _is_a_thing(self, at: int) -> bool:
        key = self.keys[at]
        if self.syntax.is_person(key) and any(
            self._is_a_trade(x) for x in self.listed if at in x.at
        ):
            return False
        return self.syntax.is_noun(key) and self.syntax.is_solid(key) and not self._is(at, "ages")

    def _is_a_trade(self, found: Found) -> bool:
        return not is_of(found.id, "peoples")

    def _odd(self) -> list[str]:
        interests, small = shared(self.lang, "interests", "interests"), exact(self.lang, "small")
        empty = {at for x in book(self.lang, "empty").every(self.keys) for at in x.at}
        empty |= {at - 1 for at in empty if at > self.core + 1}  # `with a dark secret`
        aside = book(self.lang, "onlookers").first(self.keys[1:])  # `… nobody suspects`
        end = min(self.denial, self.aversion, aside.at[0] + 1 if aside else self.denial)
        return [
            word.text
            for at, word in enumerate(self.words[:end])
            if at not in empty and not self._is(at, "onlookers")
            if word.key not in small and not word.key.isdigit() and not self._is(at, "anyone")
            if at not in self.plain
            if (interests.has(word.key) and not self._is(at, "ages"))
            or (at not in self.heads and self._is_a_thing(at) and not self._is_an_idiom(at))
        ]

    def _is_an_idiom(self, at: int) -> bool:
        """`On probation` and «в завязке» name no thing."""
        links = [x for x in self.keys[self.core : at] if x in exact(self.lang, "prepositions")]
        return bool(links) and links[-1] in exact(self.lang, "circumstances")

    def _dreads(self) -> list[str]:
        idle = exact(self.lang, "small") | exact(self.lang, "prepositions")
        after = self.words[self.aversion + 1 :]
        nouns = (x for x in after if x.key not in idle and self.syntax.is_noun(x.key))
        return [x.text for x in nouns if not book(self.lang, "aversions").has(x.key)]

    def _hindered(self, trades: Sequence[str]) -> list[str]:
        """A one-eyed carter has no sharp eye, but a blind sentry is a sentry still."""
        bests = {covered(x)[0] for x in trades}
        return [x.id for x in book(self.lang, "flaws").every(self.keys) if x.id not in bests]

    def _colour(self, used: Sequence[str]) -> str:
        rest, told = self.words[self.core :], work.trades(self.keys, self.lang)
        listed = any(x.at[-1] >= self.core and x.at[0] < self.core for x in self.listed)
        known = told or listed or self._told()
        if not rest or known or any(x.text in used for x in rest):
            return ""
        return self.name[rest[0].start :].strip(" .")

    def _told(self) -> list[str]:
        """Knacks that it spells out: `who talks to birds`."""
        keys = self.keys[: min(self.denial, self.aversion)] if self.whole else []
        found = shared(self.lang, "knacks", "knacks", "told").every(keys)
        return [x.id for x in found if "rolls" in table("knacks")["knacks"][x.id]]

    def _trades(self) -> tuple[list[str], list[str], list[str]]:
        """The trades that its head names, those that other words add, and its leanings."""
        trades = list(self._head_trades())
        trades.sort(key=lambda each: is_of(each, "peoples") or is_of(each, "tempers"))
        more, leanings = self._others(trades)
        if not trades and not more and not self._completes_the_head(self.core + 1):
            trades = self._plain_heads()
        more += self._by_its_work(known=bool(trades or more)) if self.whole else []
        return trades, more, leanings

    def read(self) -> Calling:
        trades, more, leanings = self._trades()
        skills, denied = self._skills(known=bool(trades or more))
        vague = all(self._is(at, "anyone") for at in self.heads)
        trades += [] if trades or more or skills or leanings else self._plain_heads()
        known = trades or more or skills or (leanings and vague)
        strange = [self.words[at].text for at in self.heads if not known]
        denied += self._hindered([*trades, *more])
        odd, dreads = self._odd(), self._dreads()
        return Calling(
            trades=_once([*trades, *more]),
            leanings=_once(leanings),
            skills=_once(skills),
            denied=_once(denied),
            knacks=_once([*self._knacks(), *self._told()]),
            odd=_once(odd),
            strange=" ".join(strange),
            dreads=_once(dreads),
            colour="" if skills or denied or more else self._colour([*odd, *dreads]),
        )


def _once(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(items))


@lru_cache(maxsize=2)
def singles(lang: str) -> dict[str, str]:
    return shared(lang, "callings", "callings").singles


@lru_cache(maxsize=64)
def read(name: str, lenient: bool = False, whole: bool = True) -> Calling:
    """If `lenient`, a word that isn't real may be a slip. Unless `whole`, only its nouns count."""
    return _Reader(name, lenient, whole).read()
