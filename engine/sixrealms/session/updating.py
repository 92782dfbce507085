"""Moving a save to a new version of its scenario.

The opening worlds of the two versions are compared row by row. A row that the author changed takes
its new value, unless play has changed it too.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sixrealms.content.compiled import Content
from sixrealms.errors import GameError
from sixrealms.gm import opening
from sixrealms.gm.table import Table
from sixrealms.rules import systems
from sixrealms.rules.protocol import Sheet
from sixrealms.scenario import files, loader
from sixrealms.storage.save import Save
from sixrealms.storage.wishes import Wish, is_lost
from sixrealms.world import tags as T
from sixrealms.world.events import Cleared, Moved, Noted
from sixrealms.world.message import Message, say
from sixrealms.world.state import Key, Rows
from sixrealms.world.things import HERO, link


def update(path: Path, scenario: str | Path | None, rules: str | None = None) -> list[Message]:
    """Returns a report. If it raises, the save is as it was."""
    save = Save(path)
    try:
        if not save.has_campaign():
            raise GameError(say("error.update.none"))
        moved = is_lost(save.settings()["origin"])  # so it may have a new name too
        Wish(None if moved else scenario, rules).check(save)
        save.upgrade()
        settings = save.settings()
        old = loader.load(files.with_installed(save.sources()), settings["rules"])
        new = loader.load(
            files.gather(files.locate(scenario or settings["origin"])), settings["rules"]
        )
        if [x.text for x in new.sources] == [x.text for x in old.sources]:
            return [say("update.same")]
        table = Table(new, systems.for_playing(settings["rules"], new), int(settings["seed"]))
        was, now, played = _opening(old, table), _opening(new, table), save.rows()
        changed = [key for key in {**was, **now} if was.get(key) != now.get(key)]
        kept = {key for key in changed if played.get(key) not in (was.get(key), now.get(key))}
        gone = old.opening.keys() - new.opening.keys()
        rows = {**played, **{key: now.get(key) for key in changed if key not in kept}}
        table.world.restore(rows)
        _drop(table, gone, played)
        _check(table)
        _carry_over(table, old)
        merged = {**rows, **table.world.commit()[1]}
        merged |= {key: None for key in merged if key[1] in gone}
        table.world.restore(merged)
        save.move_to(new.sources, merged, table.world.digest)
        return _report(old, new, changed, kept)
    finally:
        save.close()


def _opening(content: Content, like: Table) -> Rows:
    table = Table(content, like.rules, 0)
    opening.lay_out(table, Sheet({}))
    return {key: text for key, text in table.world.commit()[1].items() if key[0] != "fact"}


def _drop(table: Table, gone: set[str], played: Rows) -> None:
    """What was in a thing that is gone falls at the hero's feet, and nothing refers to it now."""
    world, place = table.world, HERO
    while holder := world.things[place].holder:
        if holder in gone:
            raise GameError(say("error.update.place", name=holder))
        place = holder
    for id, thing in list(world.things.items()):
        if thing.holder in gone:
            table.emit(Moved(id, place if world.is_(id, T.ITEM) else None))
    for section, owner, name in played:
        value = (
            world.value(owner, name)
            if name.startswith(link(T.EXIT, ""))
            else name.partition(":")[2]
        )
        if section == "trait" and value in gone:
            table.emit(Cleared(owner, name))
    table.emit(Noted("roles", {x: y for x, y in world.roles.items() if y not in gone} or None))
    table.emit(Noted("met", [x for x in world.fact("met", []) if x not in gone] or None))


def _check(table: Table) -> None:
    content, world = table.content, table.world
    for thing in world.things.values():
        if thing.kind not in content.kinds and (
            thing.id in content.opening or world.generated(thing.id)
        ):
            raise GameError(say("error.update.kind", name=thing.kind))
    for id, at, _ in world.fact("threads", []):
        if id not in content.story.threads or at >= len(content.story.threads[id].stages):
            raise GameError(say("error.update.thread", name=id))


def _carry_over(table: Table, old: Content) -> None:
    """A rule that has fired is known by its condition, since its number may have changed."""
    world, new = table.world, table.content
    fired = [(x.condition, world.listed(f"fired/{x.id}")) for x in old.rules]
    for rule in old.rules:
        table.relist(f"fired/{rule.id}", [])
    fired = [(condition, bindings) for condition, bindings in fired if bindings]
    for rule in new.rules:
        if match := next((each for each in fired if each[0] == rule.condition), None):
            fired.remove(match)
            table.relist(f"fired/{rule.id}", match[1])
    recalled = [each for each in world.listed("recalled") if each[0] in new.templates]
    table.relist("recalled", recalled)
    for id in world.things:
        if world.value(id, T.SIGHT) not in (
            None,
            *new.templates.keys() & {world.value(id, T.SIGHT)},
        ):
            table.emit(Cleared(id, T.SIGHT))


def _report(old: Content, new: Content, changed: Sequence[Key], kept: set[Key]) -> list[Message]:
    both = old.opening.keys() & new.opening.keys()
    rewritten = set(_rewritten(old, new))
    lists = {
        "added": new.opening.keys() - both,
        "removed": old.opening.keys() - both,
        "changed": ({key[1] for key in changed if key not in kept} & both) | rewritten,
        "kept": {key[1] for key in kept} & both,
    }
    texts = {source.text for source in old.sources}
    edited = tuple(x.name for x in new.sources if x.text not in texts and not x.stock)
    lines = [say(f"update.{name}", things=tuple(sorted(ids))) for name, ids in lists.items() if ids]
    return [
        say("update.done", files=edited or (new.sources[0].name,)),
        *(lines or [say("update.nothing")]),
    ]


def _entries(content: Content) -> list[Mapping[str, object]]:
    """All that has an id of its own."""
    story, gates = content.story, dict[str, list[object]]()
    for (place, direction), gate in content.gates.items():
        gates.setdefault(place, []).append((direction, gate))
    return [
        *(content.things, content.topics, content.endings, content.challenges, content.battles),
        *(content.kinds, content.traits, content.texts, content.verbs, content.directions),
        *(story.threads, story.clocks, story.tables, content.names.numbers, gates),
        content.timing.schedules,
    ]


def _sections(content: Content) -> dict[str, object]:
    """All that is reported by its key in the file."""
    timing = content.timing
    whole = ("title", "author", "about", "intro", "goal", "hints", "without", "era", "coin")
    listed = ("rules", "reactions", "acts", "factors")
    return {
        **{key: getattr(content, key) for key in whole},
        **{key: list(getattr(content, key)) for key in listed},
        "modifiers": [list(each) for each in content.modifiers.values()],
        "score": content.most_points,
        "time": (timing.starts, timing.turn),
    }


def _rewritten(old: Content, new: Content) -> Iterator[str]:
    come_or_gone = old.opening.keys() ^ new.opening.keys()
    pairs = [*zip(_entries(old), _entries(new), strict=True), (_sections(old), _sections(new))]
    for was, now in pairs:
        yield from (x for x in {*was, *now} - come_or_gone if was.get(x) != now.get(x))


def record(report: Sequence[Message]) -> dict[str, Any]:
    """The same report, as an event of `play --json`."""
    said = {each.key.removeprefix("update."): each.args for each in report}
    files = said.get("done", {}).get("files", ())
    lists = {x: said.get(x, {}).get("things", ()) for x in ("added", "removed", "changed", "kept")}
    return {"type": "updated", "files": files, **lists}
