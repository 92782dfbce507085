"""From what a biography says to what it gives: race, skills, weaknesses, gifts, kin and home."""

from collections.abc import Sequence

from sixrealms.language.choosing import best_named
from sixrealms.language.lives import biography as reader
from sixrealms.language.lives import cliches, corrections, interests, knacks
from sixrealms.language.lives.statement import Heading, Sort, Statement
from sixrealms.language.lives.wordbook import keys_of
from sixrealms.language.words import language_of
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.numbers import Trait
from sixrealms.rules.zodiac.sheet import Gift, Life, Tie

MOST_TIES = 5
USUAL_LIMIT = "daily"
_LONGEST_DOMAIN = 2  # words, in an answer that names one
_ON_FOOT = ("athletics", "climbing")  # a trade doesn't give these to the lame


def blank() -> Life:
    return Life(race="human", home={}, domain="", covers=[], against=[], gifts=[], ties=[])


def traits(book: Book, life: Life) -> list[Trait]:
    """A race that the rules have no numbers for brings nothing."""
    race = book.numbers.races.get(life["race"], Trait())
    return [race, *(book.numbers.gifts[x] for x in life["gifts"])]


def _is_about(struck: str, text: str) -> bool:
    """Whether striking out these words means this fear, gift or note."""
    nouns = interests.nouns_in(struck) or keys_of(struck)[-1:]
    return bool(nouns) and all(interests.of(x).is_among(keys_of(text)) for x in nouns)


class Reading:
    """Statements are taken in order, so that a later one overrules an earlier."""

    def __init__(self, book: Book, text: str) -> None:
        self.book, self.lang = book, language_of(text)
        self._race, self._home = Statement(Sort.RACE, "human"), ""
        self._skills: dict[str, bool | None] = {}  # good, bad, or struck out
        self._trades: dict[str, str] = {}  # each with its words
        self._traits: list[str] = []
        self._gifts: list[Gift] = []
        self._ties: list[Tie] = []
        self._fears: list[Statement] = []
        self._notes: dict[str, str] = {}  # each with its heading
        self.strange: list[str] = []  # trades that the word lists don't know
        self.likely: list[Statement] = []  # trades that only their work suggests
        self._forgone = set[str]()  # what the hero doesn't do, whatever their race
        self._correcting = False
        self._chosen = ""  # a domain of magic
        self._take(reader.read(text))

    def correct(self, answer: str) -> None:
        self.strange, self.likely = [], []
        self.lang, self._correcting = language_of(answer), True
        words = {x: list(self.book.content.traits[x].words) for x in self.book.content.domains}
        plain = self.life["domain"] and not self._gifted() and not any(map(str.isdigit, answer))
        if plain and len(keys_of(answer)) <= _LONGEST_DOMAIN and (id := best_named(answer, words)):
            self._chosen = id
            return
        self._take(corrections.sorted_out(answer, self.unsure) or corrections.read(answer))

    def _take(self, statements: Sequence[Statement]) -> None:
        for each in statements:
            if each.sort in (Sort.SKILL, Sort.WEAKNESS):
                self._skill(each)
            else:
                getattr(self, f"_on_{each.sort}")(each)

    def _skill(self, said: Statement) -> None:
        """What the player has just asked for goes first, so that it is never crowded out."""
        if said.denied and said.implied and not self._correcting:
            self._forgone.add(said.id)
        elif said.id in self.book.content.approaches:
            new = {said.id: None if said.denied else said.sort is Sort.SKILL}
            self._skills = new | self._skills | new if self._correcting else self._skills | new

    def _on_race(self, said: Statement) -> None:
        """In a biography the first is the hero's: a later one is likelier to be another's."""
        if not said.denied:
            self._race = said if self._correcting or self._race.id == "human" else self._race
        elif said.id == self._race.id:
            self._race = Statement(Sort.RACE, "human")

    def _on_trade(self, said: Statement) -> None:
        if said.denied:
            self._trades.pop(said.id, None)
        else:
            self.likely += [said] * (said.likely and said.id not in self._trades)
            self._trades[said.id] = said.text

    def _on_fear(self, said: Statement) -> None:
        self._fears = [x for x in self._fears if not _is_about(said.text, x.text)]
        self._fears += [said] * (not said.denied)

    def _on_trait(self, said: Statement) -> None:
        self._traits = [x for x in self._traits if x != said.id] + [said.id] * (not said.denied)
        self._gifts = [x for x in self._gifts if x["power"] != said.id]
        if said.id == "telekinesis" and not said.denied:
            self._gifts.append({"words": said.text, "power": said.id, "limit": ""})

    def _on_gift(self, said: Statement) -> None:
        def same(gift: Gift) -> bool:
            if not said.text:  # `I have no gift`
                return bool(gift["limit"])
            return gift["power"] == said.id if said.id else _is_about(said.text, gift["words"])

        self._gifts = [x for x in self._gifts if not same(x)]
        limit = "" if knacks.entry(said.id).get("mundane") else USUAL_LIMIT
        if not said.denied:
            # A limit goes to the last gift, which should be one that was said outright.
            at = 0 if said.implied else len(self._gifts)
            self._gifts.insert(at, {"words": said.text, "power": said.id, "limit": limit})

    def _on_limit(self, said: Statement) -> None:
        for gift in [x for x in self._gifts if not knacks.entry(x["power"]).get("mundane")][-1:]:
            gift["limit"] = USUAL_LIMIT if said.denied else said.id

    def _on_kin(self, said: Statement) -> None:
        """The same kin again only adds to what is known, unless they have another name."""
        name = {self.lang: said.name} if said.name else {}
        alike = [x for x in self._ties if x["kind"] == said.id]
        same = [x for x in alike if not name or x["name"] in ({}, name)]
        if said.denied:
            self._ties = [x for x in self._ties if x not in same]
            return
        tie: Tie = same[0] if same else {"kind": said.id, "name": {}}
        self._ties += [tie] * (not same and len(self._ties) < MOST_TIES)
        tie["name"] = tie["name"] or name
        if said.dead:
            tie["dead"] = True

    def _on_home(self, said: Statement) -> None:
        if said.denied:
            self._home = ""
        elif said.id == "born" or not self._home:
            self._home = said.name

    def _on_strange(self, said: Statement) -> None:
        self.strange += [said.text] * (not said.denied)

    def _on_note(self, said: Statement) -> None:
        if not said.denied:
            if self._correcting:  # the same words again are only being moved
                same = (x for x in self._notes if keys_of(x) == keys_of(said.text))
                self._notes.pop(next(same, ""), None)
            self._notes[said.text] = said.id
            return
        if self._notes.pop(said.text, None):
            return
        self._notes = {x: y for x, y in self._notes.items() if not _is_about(said.text, x)}
        self._fears = [x for x in self._fears if not _is_about(said.text, x.text)]
        self._gifts = [x for x in self._gifts if not _is_about(said.text, x["words"])]

    def _gifted(self) -> list[str]:
        return [x["power"] for x in self._gifts if x["power"] in self.book.content.domains]

    @property
    def domain(self) -> str:
        """Of magic, if the player has said which."""
        domains = self.book.content.domains
        words = {x: self.book.content.traits[x].words for x in domains}
        said = [key for text in self._trades.values() for key in keys_of(text)]
        named = (x for x in domains if any(interests.of(y).is_among(said) for y in words[x]))
        return next(iter(self._gifted()), self._chosen or next(named, ""))

    def _claimed(self, natures: Sequence[Trait]) -> list[str]:
        """What the player says outright goes before a trade, and a trade before a race."""
        said, lists = self._skills, [cliches.in_a_life(x) for x in self._trades]
        gifted = ["spells"] * bool(self._gifted())
        own = [*gifted, *(x for x in said if said[x]), *(each[0] for each in lists)]
        race, *born = (each.covers for each in natures)
        lamed = _ON_FOOT if "lame" in self._traits else ()
        lesser = (x for y in lists for x in y[1:] if x not in lamed)
        return [
            *own,
            *(x for y in born for x in y),
            *lesser,
            *(x for x in race if x not in self._forgone),
        ]

    def _ground(self, natures: Sequence[Trait]) -> tuple[list[str], list[str]]:
        said = self._skills
        # A surgeon who dreads blood has the fear, and is a surgeon still.
        plied = [cliches.in_a_life(x)[0] for x in self._trades]
        feared = [x.id for x in self._fears if x.id and x.id not in (*said, *plied)]
        bad = [*(x for x in said if said[x] is False), *feared]
        good = [x for x in dict.fromkeys(self._claimed(natures)) if said.get(x, x not in bad)]
        bad += [x for y in natures for x in y.against if x not in said and x not in good]
        return good, list(dict.fromkeys(bad))

    def _stands_apart(self, gift: Gift) -> bool:
        """A wizard's domain is only their trade, unless the player has set it a limit."""
        learned = any("spells" in cliches.in_a_life(each) for each in self._trades)
        if learned and gift["power"] in self.book.content.domains:
            return gift["limit"] != USUAL_LIMIT
        return bool(gift["limit"]) or knacks.is_one(gift["power"])

    @property
    def unsure(self) -> list[str]:
        """Sayings whose grammar doesn't show what they are, so that the player is asked."""
        return [words for words, heading in self._notes.items() if heading == Heading.UNSURE]

    @property
    def crowded_out(self) -> list[str]:
        """Skills that the words name, and that there is no room for."""
        named = [*(x for x in self._skills if self._skills[x])]
        named += [cliches.in_a_life(x)[0] for x in self._trades]
        life = self.life
        kept = [
            *life["covers"],
            *life["against"],
            *(x for x, y in self._skills.items() if y is None),
        ]
        return [x for x in dict.fromkeys(named) if x not in kept]

    @property
    def life(self) -> Life:
        life = blank()
        life |= {"race": self._race.id, "gifts": list(self._traits)}
        life["home"] = {language_of(self._home): self._home} if self._home else {}
        life["ties"] = [tie.copy() for tie in self._ties]
        covers, life["against"] = self._ground(traits(self.book, life))
        life["covers"] = covers[: self.book.numbers.most_covered]
        life["domain"] = (self.domain or next(iter(self.book.content.domains))) * (
            "spells" in life["covers"]
        )
        if self._race.id != "human" and self._race.text:
            life["people"] = self._race.text
        if gifts := [each.copy() for each in self._gifts if self._stands_apart(each)]:
            life["powers"] = gifts
        if self._fears:
            life["fears"] = [each.text for each in self._fears]
        for words, heading in self._notes.items():
            if heading in (Heading.FACT, Heading.UNSURE):
                life.setdefault("notes", []).append(words)
            else:
                life.setdefault("sayings", {}).setdefault(str(heading), []).append(words)
        return life


def in_both(book: Book, texts: dict[str, str]) -> Life:
    """A ready hero's: the first language says what is true, and the other adds its names.

    Their biography is shown whole in either language, so no words are kept from one of them.
    """
    life, *others = [Reading(book, text).life for text in texts.values()] or [blank()]
    for other in others:
        life["home"] |= other["home"]
        for tie in life["ties"]:
            same = (x["name"] for x in other["ties"] if x["kind"] == tie["kind"])
            tie["name"] = tie["name"] | next(same, {})
    if others:
        life.pop("people", None)
        life.pop("notes", None)
        life.pop("sayings", None)
    return life
