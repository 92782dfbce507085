"""A campaign gathered into a book, for Markdown or HTML to lay out. All its text is plain."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import field
from datetime import datetime
from itertools import groupby

from sixrealms.gm.queries import bestiary, descriptions
from sixrealms.gm.table import Table
from sixrealms.journal import maps
from sixrealms.journal.entries import Passage, passages
from sixrealms.narration.narrator import Narrator
from sixrealms.narration.voice import Voice
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass
from sixrealms.world.message import Translated, say


@dataclass(frozen=True)
class Block:
    style: str  # heading, typed, note, verdict, aside, notice or story
    text: str
    folded: tuple[str, ...] = ()  # a verdict's lines


@dataclass
class Section:
    title: str
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    voice: Voice
    title: str
    byline: str
    chapters: list[Section]
    charts: list[maps.Chart]
    places: list[str]
    appendices: list[Section]

    def word(self, key: str) -> str:
        return self.voice.render(say(f"book.{key}"))


_STYLES = {"title": "heading", "hint": "aside", "question": "aside"}
_STYLES |= {style: style for style in ("typed", "note", "aside", "notice")}


def write(table: Table, narrator: Narrator, save: Save) -> Book:
    voice, settings = narrator.voice, save.settings()
    table.take_events()
    named = table.content.title.first(table.scene, {})
    title = voice.render(named or say("name", name=settings["scenario"]), sentence=True)
    date = f"{datetime.fromisoformat(settings['played']).astimezone():%Y-%m-%d}"
    hero, turns = Translated(table.world.fact("hero")), save.last_turns(1)[0].number
    byline = voice.render(say("book.byline", hero=hero, turns=turns, date=date))
    story = list(passages(save))
    if named and story and story[0].style == "title":
        del story[0]  # it heads the book

    def told(key: str, heading: str, *looks: Callable[[Table], None]) -> Section:
        for look in looks:
            look(table)
        lines = [x for x in narrator.narrate(table.take_events()) if x.text.strip()]
        styles = ("title" if x.spans[0][0] == heading else x.spans[0][0] for x in lines)
        found = (Passage(0, style, x.text.strip()) for style, x in zip(styles, lines, strict=True))
        return Section(voice.render(say(f"book.{key}")), list(_blocks(found, voice)))

    appendices = [
        told("hero", "title", descriptions.sheet, descriptions.inventory),
        told("bestiary", "notice", lambda table: bestiary.show(table, "")),
    ]
    explored = maps.realms(table, voice), maps.places(table, voice)
    return Book(voice, title, byline, _chapters(story, voice), *explored, appendices)


def _chapters(story: list[Passage], voice: Voice) -> list[Section]:
    """What comes before the first chapter has no title, unless it is the whole story."""
    parts: list[tuple[str, list[Passage]]] = [("", [])]
    for passage in story:
        if passage.style == "chapter":
            parts.append((passage.text, []))
        else:
            parts[-1][1].append(passage)
    if len(parts) == 1:
        parts = [(voice.render(say("book.story")), story)]
    return [Section(title, list(_blocks(x, voice))) for title, x in parts if title or x]


def _blocks(found: Iterable[Passage], voice: Voice) -> Iterator[Block]:
    for style, run in groupby(found, lambda passage: passage.style):
        texts = [passage.text for passage in run]
        if style == "verdict":
            # A check's first line is `Climb the wall · Burglar 3d6 against 12`.
            act, dot, _ = texts[0].partition(" · ")
            lines = tuple(text.replace("   ", "; ") for text in texts)
            yield Block(style, act if dot else voice.render(say("book.dice")), lines)
        else:
            for text in texts:
                plain = text.strip("* ") if style == "title" and text.startswith("*** ") else text
                yield Block(_STYLES.get(style, "story"), plain)
