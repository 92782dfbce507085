"""Laying a turn's events out as lines: paragraphs of story, and the mechanics between them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from sixrealms.gm.deeds import advice
from sixrealms.gm.deeds.verdict import Foreseen, Judged, Verdict
from sixrealms.judge.tally import Factor
from sixrealms.narration.voice import Voice
from sixrealms.rules.checks import Check, Rolled, signed
from sixrealms.rules.thrown import MOST_DICE, MOST_SIDES, Thrown
from sixrealms.wording.text import capital
from sixrealms.world import tags as T
from sixrealms.world.events import Ended, Event, Paused, Told
from sixrealms.world.message import Argument, Message, Named, say
from sixrealms.world.things import HERO

_SHOWN = (Told, Judged, Foreseen, Rolled, Ended)
_RUNNING = ("story", "danger")  # the styles that run on in one paragraph
_SENTENCE_END = re.compile(r"[.!](\s|$)")
_SIGNS = {2: "++", 1: "+", 0: "·", -1: "−", -2: "−−"}


@dataclass(frozen=True, slots=True)
class Line:
    spans: tuple[tuple[str, str], ...]  # style and text
    indent: int = 0

    @classmethod
    def of(cls, style: str, text: str, indent: int = 0) -> "Line":
        return cls(((style, text),), indent)

    @property
    def drawn(self) -> bool:
        """Part of a picture, which sentences beside it also tell."""
        return bool(self.spans) and self.spans[0][0].startswith("art")

    @property
    def text(self) -> str:
        return " " * self.indent + "".join(text for _, text in self.spans)


def text_of(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines if not line.drawn)


def styles_of(lines: Iterable[Line]) -> str:
    """A word for each line of that text, by which the journal lays it out."""
    styles = (
        "verdict" if line.indent else line.spans[0][0] if line.spans else "gap"
        for line in lines
        if not line.drawn
        for _ in line.text.split("\n")
    )
    return " ".join("verdict" if style == "dice" else style for style in styles)


def thrown(typed: str, dice: Thrown | None) -> Message:
    if not dice:
        return say("roll.bad", words=typed, count=MOST_DICE, sides=MOST_SIDES)
    total = str(dice.total).replace("-", "−")
    return say("roll.free", words=typed, faces=dice.shown, total=total)


def percent(chance: Fraction) -> int:
    """Never 0 or 100 unless it is so."""
    return int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _brief(roll: Event | None, after: Event | None) -> Message | None:
    """A roll's short form, if a sentence follows that can carry it."""
    carried = isinstance(after, Told) and after.style in _RUNNING
    return roll.brief if isinstance(roll, Rolled) and carried else None


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def _say(self, key: str, **args: Argument) -> str:
        return self.voice.render(Message(key, args))

    def narrate(self, events: Iterable[Event]) -> list[Line]:
        turns: list[list[Event]] = [[]]
        for event in events:
            if isinstance(event, Paused):
                turns.append([])
            elif isinstance(event, _SHOWN):
                turns[-1].append(event)
        return [line for at, turn in enumerate(turns) for line in self._turn(turn, bool(at))]

    def _turn(self, events: list[Event], anothers: bool) -> list[Line]:
        """A fighter's name that would open two sentences running becomes a pronoun."""
        lines, subject = list[Line](), None
        for before, event, after in zip([None, *events], events, [*events[1:], None], strict=False):
            match event:
                case Told(message, style):
                    text = self.voice.render(message, sentence=True)
                    it = message.args.get("it")
                    if style in _RUNNING and (anothers or self._is_monster(it)):
                        text, subject = self._abridged(text, it, subject)
                    else:
                        subject = None
                    self._add(lines, style, self._with_roll(text, _brief(before, event)))
                case Judged(verdict):
                    lines += [*self.verdict(verdict), *self._advice(verdict, unasked=True)]
                case Foreseen(verdict):
                    lines += self.forecast(verdict)
                case Rolled() if not _brief(event, after):
                    lines.append(self._roll(event))
                case Ended(_, result):
                    lines += [Line(()), Line.of("title", self._say(f"ended.{result}"))]
        return lines

    def _is_monster(self, it: object) -> bool:
        """Its name is long."""
        world = self.voice.world
        thing = it.thing if isinstance(it, Named) else ""
        return bool(world and thing in world.things and world.is_(thing, T.MONSTER))

    def _abridged(self, text: str, it: object, subject: object) -> tuple[str, object]:
        """With whom the next sentence may call by a pronoun."""
        if not isinstance(it, Named) or it.thing == HERO:
            return text, None
        noun = self.voice.noun(it.thing)
        name = capital(noun.form(""))
        if not text.startswith(f"{name} "):
            return text, None
        pronoun = capital(self.voice.render(say("pronoun", it=it)))
        return (pronoun + text.removeprefix(name) if it == subject else text), it

    def _with_roll(self, text: str, brief: Message | None) -> str:
        end = _SENTENCE_END.search(text)
        at = end.start() if end else len(text)
        return f"{text[:at]} ({self.voice.render(brief)}){text[at:]}" if brief else text

    def _add(self, lines: list[Line], style: str, text: str) -> None:
        first, *rest = (text.rstrip() if style == "art" else text.strip()).split("\n")
        running = style in _RUNNING
        if not first and style != "art":
            return
        if running and lines and lines[-1].spans and lines[-1].spans[-1][0] in _RUNNING:
            lines[-1] = Line((*lines[-1].spans, (style, f" {first}")))
        else:
            lines += [Line(())] if style in ("title", "chapter") and lines else []
            lines.append(Line.of(style, first))
        lines += [Line.of(style, more) if more else Line(()) for more in rest]

    def _title(self, title: Message) -> str:
        return f"{capital(self.voice.render(title))} · "

    def _heading(self, verdict: Verdict, check: Check) -> Line:
        dice = f"{check.count}d{check.sides}" if check.count > 1 else f"d{check.sides}"
        title = self._title(verdict.title or say("intent.use"))
        against = f"d{check.opposed}" if check.opposed else str(check.difficulty)
        against += signed(check.difficulty) if check.opposed and check.difficulty else ""
        text = self._say("verdict", skill=check.rolled_with, dice=dice, difficulty=against)
        return Line((("act", title), ("dice", text)), 2)

    def _factor(self, factor: Factor) -> tuple[str, str]:
        style = "plus" if factor.weight > 0 else "minus" if factor.weight < 0 else "aside"
        return style, f"{_SIGNS[factor.weight]} {self.voice.render(factor.reason)}"

    def _priced(self, check: Check) -> list[tuple[str, str]]:
        priced = [f"{self.voice.render(what)} {signed(n)}" for what, n in check.priced]
        return [("dice", text) for text in (*priced, *map(self.voice.render, check.notes))]

    def verdict(self, verdict: Verdict) -> list[Line]:
        check = verdict.check
        if not check:
            if verdict.reason:
                return [Line.of("story", self.voice.render(verdict.reason, sentence=True))]
            title = verdict.title or say("intent.question")
            return [
                Line((("act", self._title(title)), ("dice", self._say("verdict.automatic"))), 2)
            ]
        # The ordinary way is neutral, and `why` shows it; a false claim is always answered.
        shown = [each for each in verdict.factors if each.weight or each.kind == "possibility"]
        odds = self._say(
            "verdict.odds", modifier=signed(check.modifier), chance=percent(check.chance)
        )
        spans = [*map(self._factor, shown), *self._priced(check), ("act", odds)]
        spaced = [(style, f"   {text}" if at else text) for at, (style, text) in enumerate(spans)]
        return [self._heading(verdict, check), Line(tuple(spaced), 2)]

    def forecast(self, verdict: Verdict) -> list[Line]:
        return [*self.verdict(verdict), *self._advice(verdict), *self._risk(verdict)]

    def _advice(self, verdict: Verdict, unasked: bool = False) -> list[Line]:
        """Unasked, it is given when one plus would do, or when no roll could succeed."""
        hopeless = verdict.check and not verdict.check.chance
        if not verdict.advice or (unasked and not hopeless and not advice.is_near(verdict.advice)):
            return []
        return [Line.of("aside", self.voice.render(verdict.advice), 2)]

    def _risk(self, verdict: Verdict) -> list[Line]:
        if not verdict.risk:
            return []
        return [Line.of("aside", self._say("verdict.risk", risk=verdict.risk), 2)]

    def in_full(self, verdict: Verdict, events: Iterable[Event] = ()) -> list[Line]:
        check = verdict.check
        if not check:
            return self.verdict(verdict)
        lines = [self._heading(verdict, check)]
        for factor in verdict.factors:
            source = say("why.words", words=factor.words) if factor.words else ""
            kind = self._say("why.kind", kind=say(f"factor.{factor.kind}"), source=source)
            lines.append(Line((self._factor(factor), ("aside", f" {kind}")), 4))
        pluses = sum(factor.weight for factor in verdict.factors if factor.weight > 0)
        minuses = -sum(factor.weight for factor in verdict.factors if factor.weight < 0)
        modifier = signed(check.modifier)
        lines.append(
            Line.of(
                "dice", self._say("why.tally", pluses=pluses, minuses=minuses, modifier=modifier), 2
            )
        )
        lines += [Line((span,), 2) for span in self._priced(check)]
        good, total = check.outcomes
        need = max(check.difficulty - check.bonus, check.count)
        odds = self._say(
            "why.opposed" if check.opposed else "why.odds",
            need=need,
            good=good,
            total=total,
            chance=percent(check.chance),
        )
        lines += [Line.of("dice", odds, 2), *self._advice(verdict), *self._risk(verdict)]
        rolls = [each for each in events if isinstance(each, Rolled) and each.check is check]
        return lines + [self._roll(roll) for roll in rolls]

    def _roll(self, event: Rolled) -> Line:
        roll, check = event.roll, event.check
        faces = " ".join([*map(str, roll.faces), *([signed(roll.bonus)] if roll.bonus else [])])
        total = str(roll.total).replace("-", "−")
        key = "raises" if roll.raises else "success" if roll.success else "failure"
        result = say(f"roll.{key}", raises=roll.raises)
        if not event.judged:
            against = check.difficulty + roll.against
            text = self._say(
                "roll.foe", foe=check.rolled_with, faces=faces, total=total, block=against
            )
            reasons = ", ".join(text for _, text in self._priced(check))
            return Line.of("dice", capital(text) + (f" ({reasons})" if reasons else ""), 2)
        result = (
            say("roll.opposed", against=roll.against, result=result) if check.opposed else result
        )
        text = self._say("roll", faces=faces, total=total, result=result)
        return Line.of("plus" if roll.success else "minus", text, 2)
