"""The rules, a topic at a time."""

from sixrealms.data import LANGUAGES
from sixrealms.language.choosing import best_named
from sixrealms.narration.narrator import Line
from sixrealms.narration.voice import Voice
from sixrealms.scenario.scoping import USUAL
from sixrealms.wording.handbook import topics
from sixrealms.wording.text import capital
from sixrealms.world.message import say


def explain(words: str, voice: Voice, system: str = USUAL) -> list[Line]:
    """With no topic, or an unknown one, the list of them."""
    lang, book = voice.lang, topics(system)
    names = {
        id: [x for each in LANGUAGES for x in topic["names"][each]] for id, topic in book.items()
    }
    if not words.isdigit() and (id := best_named(words, names)):
        title = Line.of("notice", capital(book[id]["names"][lang][0]))
        return [title, *(Line.of("list", x) for x in book[id][lang].strip().split("\n"))]
    lines = [say("rules.unknown", words=words)] if words else []
    for group in dict.fromkeys(topic["group"] for topic in book.values()):
        shown = tuple(x["names"][lang][0] for x in book.values() if x["group"] == group)
        lines.append(say("rules.group", group=say(f"rules.group.{group}"), topics=shown))
    return [Line.of("list", voice.render(line)) for line in (*lines, say("rules.how"))]
