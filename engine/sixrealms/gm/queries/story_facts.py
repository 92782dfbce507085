"""What a story tells of itself: who wrote it, the score, the hour and its map."""

from sixrealms.gm.queries import rooms_map
from sixrealms.gm.table import Table
from sixrealms.world import numbers
from sixrealms.world.days import DAY
from sixrealms.world.message import Message, say


def offers(table: Table, command: str) -> bool:
    """Of the commands that only some stories have."""
    content = table.content
    if command == "plan":
        return rooms_map.is_of_use(table)
    return {
        "about": bool(content.author or content.about),
        "score": content.most_points is not None,
        "time": content.timing.shown or (content.timing.counts_minutes and not content.story.atlas),
    }[command]


def byline(table: Table) -> None:
    if author := table.content.author.first(table.scene, {}):
        table.say("story.author", "aside", author=author)


def about(table: Table) -> None:
    content = table.content
    table.tell(content.title.first(table.scene, {}), "title")
    byline(table)
    for message in content.about.every(table.scene, {}):
        table.tell(message)


def points(table: Table) -> int:
    first = table.content.names.numbers.get(numbers.SCORE, 0)
    return numbers.Own(numbers.SCORE, first).of(table.world, {})


def score(table: Table) -> Message:
    most = table.content.most_points
    return say("score.out-of" if most else "score.plain", points=points(table), most=most or 0)


def show_score(table: Table) -> None:
    table.tell(score(table), "notice")


def hour(table: Table) -> str:
    return numbers.on_the_clock(table.world, table.content.timing.starts)


def show_time(table: Table) -> None:
    day = numbers.elapsed(table.world) // DAY + 1
    table.say("time.of-day" if day > 1 else "time.now", time=hour(table), day=day)


def status(table: Table) -> list[Message]:
    """Parts of the status line."""
    parts = [say("name", name=hour(table))] if table.content.timing.shown else []
    if table.content.most_points is not None:
        parts.append(say("status.score", points=points(table)))
    return parts
