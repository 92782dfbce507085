"""What the player pins to a turn: checkpoints and notes. Neither is lost with the turn."""

from sixrealms.storage.folder import folded
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass
from sixrealms.world.state import Key, Rows


@dataclass(frozen=True)
class Checkpoint:
    name: str
    turn: int
    id: int
    place: str
    memory: str
    stale: bool  # made under an earlier version of the scenario


def checkpoints(save: Save) -> dict[str, Checkpoint]:
    """By folded name, in the order they were made."""
    query = "SELECT key, name, turn, id, place, memory, stale FROM checkpoints ORDER BY rowid"
    return {key: Checkpoint(*rest) for key, *rest in save.ask(query)}


def add_checkpoint(save: Save, name: str) -> None:
    with save.transaction():
        now = save.settings()
        where = (int(now["turn"]), save.last_id(), now["place"], now["memory"], False)
        query = "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)"
        save.ask(query, folded(name), name, *where)


def return_to(save: Save, checkpoint: Checkpoint) -> Rows:
    """Back to where the two stories part, then on along the checkpoint's. Returns the changes."""
    rows = dict[Key, str | None]()
    with save.transaction():
        shelved, fork = _way_back(save, checkpoint.id)
        while save.last_id() > fork:
            rows |= save.take_back()
        for id in reversed(shelved):
            rows |= save.put_back(id)
        save.write_settings({"memory": checkpoint.memory})
    return rows


def _way_back(save: Save, id: int) -> tuple[list[int], int]:
    """The shelved turns from this one back, and the turn of the story that they branch from."""
    shelved = []
    while found := save.ask("SELECT parent FROM shelf WHERE id = ? AND parent < id", id):
        shelved.append(id)
        id = found[0][0]
    return shelved, id


def add_note(save: Save, text: str) -> None:
    with save.transaction():
        save.ask("INSERT INTO notes VALUES (NULL, ?, ?)", save.last_id(), text)


def notes(save: Save) -> dict[int, list[str]]:
    """By turn. A note on a turn that was taken back stands where the story left it."""
    numbers, found = dict(save.ask("SELECT id, turn FROM turns")), dict[int, list[str]]()
    for id, text in save.ask("SELECT id, text FROM notes ORDER BY number"):
        found.setdefault(numbers.get(_way_back(save, id)[1], 0), []).append(text)
    return dict(sorted(found.items()))
