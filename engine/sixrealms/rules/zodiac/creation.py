"""Making a Zodiac hero, as a dialogue. The biography comes first."""

import re
from collections import Counter
from collections.abc import Sequence

from sixrealms.language import callings
from sixrealms.language.lives import cliches, gear
from sixrealms.language.words import language_of, plain_words, tidy
from sixrealms.rules.dice import Dice
from sixrealms.rules.protocol import Dialogue
from sixrealms.rules.zodiac import biography, birth, circle, descriptions, life_display, words
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.sheet import Life, ZodiacSheet
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, any_of, say
from sixrealms.world.things import HERO

LONGEST_BIOGRAPHY = 1000
_ANY_LEVEL = 10


def _chosen(answer: str, options: Sequence[str], named: Sequence[str]) -> str | None:
    """By number or by name. No answer is the first."""
    numbered = {str(number): each for number, each in enumerate(options, 1)}
    return numbered.get(answer or "1") or next((x for x in named if x in options), None)


class Creation:
    def __init__(self, book: Book, dice: Dice) -> None:
        self.book, self.numbers, self.dice = book, book.numbers, dice
        self._news: list[Message] = []
        self._points = self.numbers.skill_points

    def _ask(self, key: str, **args: Argument) -> Dialogue[str]:
        lines, self._news = [*self._news, word(f"ask.{key}", **args)], []
        return tidy((yield lines))

    def _tell(self, key: str, **args: Argument) -> None:
        self._news.append(word(key, **args))

    def run(self) -> Dialogue[ZodiacSheet]:
        text, life = yield from self._biography()
        blood, rhesus = yield from self._blood()
        sign, raised = yield from self._sign(rhesus)
        sheet = birth.born(self.book, life, blood, rhesus, sign, raised)
        sheet["biography"] = {language_of(text): text} if text else {}
        self._news += [descriptions.sign(self.book, sheet), descriptions.scores(sheet["scores"])]
        yield from self._skills(sheet)
        budget = self.numbers.veteran
        veteran = bool(words.named((yield from self._ask("start", **budget)), ["veteran"]))
        start = sheet["start"]
        start["gold"] = birth.purse(
            self.book, life, budget["gold"] if veteran else self.numbers.gold
        )
        if veteran:
            start |= {"experience": budget["experience"], "units": budget["units"]}
            yield from self._past(sheet)
        weapon = yield from self._weapon(sheet, veteran)
        yield from self._gear(sheet, _ANY_LEVEL if veteran else self.numbers.dearest_level)
        if veteran:
            yield from self._techniques(sheet)
        yield from self._aspect(sheet, weapon)
        return sheet

    def _biography(self) -> Dialogue[tuple[str, Life]]:
        while len(text := (yield from self._ask("biography"))) > LONGEST_BIOGRAPHY:
            self._news.append(say("creation.long", limit=LONGEST_BIOGRAPHY))
        reading, before = biography.Reading(self.book, text), None
        while True:
            life = reading.life
            self._recite(reading, unchanged=(life, reading.unsure, reading.domain) == before)
            answer = yield from self._ask("corrections")
            if callings.agrees(answer):
                return text, life
            before = life, reading.unsure, reading.domain
            reading.correct(answer[:LONGEST_BIOGRAPHY])

    def _recite(self, reading: biography.Reading, unchanged: bool) -> None:
        life, approaches, most = (
            reading.life,
            self.book.content.approaches,
            self.numbers.most_covered,
        )
        if unchanged:
            names = tuple(each.name for each in approaches.values() if not each.raw)
            self._tell("life.unchanged", names=names, most=most)
        self._news += life_display.recite(
            self.book, life | {"domain": reading.domain * bool(life["domain"])}, reading.unsure
        )
        if life["domain"] and not reading.domain:
            content = self.book.content
            self._tell(
                "life.domain", things=tuple(content.trait_name(x, HERO) for x in content.domains)
            )
        if reading.unsure:
            self._news.append(life_display.question(reading.unsure))
        for said in reading.likely:
            if given := [x for x in cliches.in_a_life(said.id) if x in life["covers"]]:
                names = tuple(approaches[x].name for x in given)
                self._tell("life.likely", words=said.text, things=names, first=names[0])
        for trade in reading.strange:
            self._tell("life.strange", words=trade)
        if left := reading.crowded_out:
            self._tell("life.crowded", things=tuple(approaches[x].name for x in left), most=most)
        if any(gift["limit"] for gift in life.get("powers", ())):
            self._tell("life.limits")

    def _blood(self) -> Dialogue[tuple[int, str]]:
        while True:
            answer = yield from self._ask("blood")
            own = re.fullmatch(r"([1-4])\s*([1-4+−-])", answer)
            if own or callings.agrees(answer):
                break
        blood, shown = self.dice.roll("hero", 2, 4)
        if own:
            blood, shown = int(own[1]), int({"+": "4", "-": "1", "−": "1"}.get(own[2], own[2]))
        self._news.append(descriptions.blood(self.book, blood, birth.rhesus_of(shown)))
        return blood, birth.rhesus_of(shown)

    def _sign(self, rhesus: str) -> Dialogue[tuple[str, bool]]:
        while True:
            answer = yield from self._ask("sign", signs=tuple(map(word, circle.CIRCLE)))
            if named := words.named(answer, circle.CIRCLE):
                return named[0], False
            own = re.fullmatch(r"([1-6])\s*([1-6])", answer)
            if own or callings.agrees(answer):
                break
        first, second = map(int, own.groups()) if own else self.dice.roll("hero", 2, 6)
        again = ["reroll"]
        while True:
            self._tell("sign.dice", first=first, second=second)
            signs = circle.rolled(first, second, rhesus)
            if len(signs) == 1:
                return signs[0], False
            options = [birth.outsider(rhesus), *signs, *again]
            labels = [word(options[0]), *(word("double.sign", sign=word(x)) for x in signs)]
            labels += [word("double.reroll")] * len(again)
            shown = tuple(say("option", number=n, label=x) for n, x in enumerate(labels, 1))
            choice = None
            while not choice:
                answer = yield from self._ask("double", options=shown)
                choice = _chosen(answer, options, words.named(answer, options))
            if choice != "reroll":
                return choice, choice in signs
            first, second = self.dice.roll("hero", 2, 6)
            self._points, again = self._points + 1, []

    def _skills(self, sheet: ZodiacSheet) -> Dialogue[None]:
        near = birth.nearest(sheet, self._points)
        others = circle.onward(sheet["sign"], sheet["rhesus"])
        while True:
            answer = yield from self._ask(
                "skills", points=self._points, near=tuple(map(word, near))
            )
            named = words.counted(answer, words.section(language_of(answer), "names"))
            chosen = near if callings.agrees(answer) else [birth.purchase(sheet, x) for x in named]
            if len(chosen) == self._points and set(chosen) <= set(others):
                sheet["levels"] |= Counter(chosen)
                return

    def _past(self, sheet: ZodiacSheet) -> Dialogue[None]:
        start, highest = sheet["start"], self.numbers.veteran["highest"]
        while True:
            self._news += descriptions.offers(self.book, sheet)
            answer = yield from self._ask("past", experience=start["experience"], highest=highest)
            if callings.agrees(answer):
                return
            named = words.counted(answer, words.section(language_of(answer), "names"))
            for what in (birth.purchase(sheet, x) for x in named if x in birth.PURCHASES):
                cost = birth.cost(self.book, sheet, what)
                capped = what in self.numbers.signs and birth.standing(sheet, what) >= highest
                if cost is None or capped or cost > start["experience"]:
                    self._tell("past.refused", what=word(what))
                else:
                    start["experience"] -= cost
                    birth.rise(sheet, what)

    def _weapon(self, sheet: ZodiacSheet, veteran: bool) -> Dialogue[str]:
        """A veteran pays for it, and may have any."""
        book, start = self.book, sheet["start"]
        any_ = [x for x, each in book.gear.items() if each.type and book.price(x) <= start["gold"]]
        options = [x for x in any_ if x != T.KNIFE] if veteran else birth.weapons(book)
        self._list(options, priced=veteran)
        weapon = None
        while not weapon:
            answer = yield from self._ask("weapon")
            weapon = yield from self._described(sheet, answer, options)
        start["weapon"] = weapon
        start["gold"] -= book.price(weapon) * veteran
        return weapon

    def _plainly(self, text: str, options: Sequence[str]) -> str | None:
        """The option that these words are a number or the whole name of."""
        whole = self.book.index("gear", language_of(text)).every(
            said := plain_words(gear.name_in(text))
        )
        return _chosen(text.strip(), options, [x.id for x in whole if len(x.at) == len(said)])

    def _described(
        self, sheet: ZodiacSheet, text: str, options: Sequence[str]
    ) -> Dialogue[str | None]:
        """One of the options, perhaps under a name of the player's: `staff as a crook`."""
        if kind := self._plainly(text, options):
            return kind
        name, sides = gear.name_in(text), gear.sides(text)
        for one, other in (sides, sides[::-1]) if sides else ():
            if not kind and (kind := self._plainly(one, options)):
                name = gear.name_in(other)
        kind = kind or _chosen(text, options, self.book.named("gear", text))
        if name and not kind and (answer := (yield from self._ask("likeness", name=name))):
            kind = _chosen(answer, options, self.book.named("gear", answer))
        if name and kind:
            sheet["start"].setdefault("called", {})[kind] = name
            self._tell("ware.called", name=name, it=any_of(kind))
        return kind

    def _wanted(
        self, sheet: ZodiacSheet, answer: str, options: Sequence[str]
    ) -> Dialogue[list[str]]:
        wanted, index = list[str](), self.book.index("gear", language_of(answer))
        for piece in filter(str.strip, answer.split(",")):
            numbered = [_chosen(x, options, ()) for x in re.findall(r"\d+", piece)]
            named = words.counted(piece, index) or list(filter(None, numbered))
            if not named or (gear.sides(piece) and len(set(named)) == 1):
                kind = yield from self._described(sheet, piece.strip(), options)
                named = [kind] if kind else []
            wanted += named
        return wanted

    def _list(self, kinds: Sequence[str], priced: bool) -> None:
        for number, kind in enumerate(kinds, 1):
            notes = descriptions.gear(self.book, self.book.gear[kind], briefly=True)
            price = (word("gold", amount=self.book.price(kind)),) * priced
            self._tell("ware", number=number, it=any_of(kind), notes=(*price, *notes))

    def _gear(self, sheet: ZodiacSheet, highest: int) -> Dialogue[None]:
        book, start = self.book, sheet["start"]
        options = [x for x in birth.on_sale(book, highest) if birth.fits(book, sheet, x)]
        self._list(options, priced=True)
        while start["gold"] >= min(map(book.price, options)):
            answer = yield from self._ask("gear", gold=start["gold"])
            if callings.agrees(answer) or callings.refuses(answer):
                return
            for kind in (yield from self._wanted(sheet, answer, options)):
                it = any_of(kind)
                if kind not in options or not birth.fits(book, sheet, kind):
                    self._tell("ware.unfit", it=it)
                elif book.price(kind) > start["gold"]:
                    self._tell("ware.dear", it=it)
                else:
                    start["gear"].append(kind)
                    start["gold"] -= book.price(kind)
                    self._tell("ware.taken", it=it)

    def _techniques(self, sheet: ZodiacSheet) -> Dialogue[None]:
        book, start = self.book, sheet["start"]
        while options := [
            id
            for id, each in book.techniques.items()
            if 0 < each.units <= start["units"] and id not in sheet["known"]
        ]:
            priced = (
                word("offer.units", name=book.name("techniques", x), units=book.techniques[x].units)
                for x in options
            )
            answer = yield from self._ask("techniques", units=start["units"], options=tuple(priced))
            if callings.agrees(answer) or callings.refuses(answer):
                return
            for id in dict.fromkeys(book.named("techniques", answer)):
                if id in options and book.techniques[id].units <= start["units"]:
                    start["units"] -= book.techniques[id].units
                    sheet["known"].append(id)

    def _aspect(self, sheet: ZodiacSheet, weapon: str) -> Dialogue[None]:
        book = self.book
        usual = book.techniques[book.gear[weapon].technique].aspect
        chosen: list[str] = []
        while not chosen:
            answer = yield from self._ask("aspect", usual=word(usual))
            chosen = [usual] if callings.agrees(answer) else words.named(answer, birth.ASPECTS)
        known = [(id, book.techniques[id]) for id in sheet["known"]]
        slotted = [id for id, each in known if each.passive or each.aspect != chosen[0]]
        sheet |= {"aspect": chosen[0], "slots": slotted[: sheet["levels"][sheet["sign"]]]}
