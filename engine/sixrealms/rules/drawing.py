"""One selector for events and lines: of those that fit, the least seen and the most specific."""

from collections.abc import Iterable, Sequence

from sixrealms.content.story import Entry
from sixrealms.language import keywords
from sixrealms.rules.board import Board
from sixrealms.world.conditions import Binding, Both, Condition, Scene
from sixrealms.world.events import Noted

_LEEWAY = 1  # tests fewer than the most specific, so that two games don't run in one order


def _tests(condition: Condition) -> int:
    if isinstance(condition, Both):
        return _tests(condition.left) + _tests(condition.right)
    return type(condition) is not Condition


def select(
    board: Board, purpose: str, entries: Iterable[Entry], scene: Scene, binding: Binding
) -> tuple[Entry, Binding] | None:
    """Each table has dice of its own, so a line of prose never shifts a check."""
    world, off = board.world, set(board.world.fact("themes-off", ()))
    by_times: dict[int, list[Entry]] = {}
    for entry in entries:
        seen = world.fact(f"seen/{entry.id}", 0)
        if off.isdisjoint(entry.themes) and not (seen and entry.once):
            by_times.setdefault(seen, []).append(entry)
    for seen in sorted(by_times):
        found = ((x, x.condition.first(scene, binding)) for x in by_times[seen])
        if fitting := [(entry, fit) for entry, fit in found if fit is not None]:
            enough = max(_tests(entry.condition) for entry, _ in fitting) - _LEEWAY
            best = [each for each in fitting if _tests(each[0].condition) >= enough]
            if best[0][0].dealt:  # so that seeds in a row never begin alike
                chosen = best[board.dice.seed % len(best)]
            else:
                chosen = board.dice.pick(f"table/{purpose}", best)
            board.emit(Noted(f"seen/{chosen[0].id}", seen + 1))
            return chosen
    return None


def from_table(
    board: Board,
    name: str,
    scene: Scene | None = None,
    binding: Binding | None = None,
    words: Sequence[str] = (),
) -> tuple[Entry, Binding] | None:
    """Entries that listen for the player's `words` come first, the best fit before the rest."""
    entries = board.content.story.tables.get(name, ())
    if sides := max((entry.rolls.stop - 1 for entry in entries if entry.rolls), default=0):
        shown = board.dice.pick(f"table/{name}", range(1, sides + 1))
        entries = tuple(entry for entry in entries if shown in entry.rolls)
    by_fit: dict[int, list[Entry]] = {}
    for entry in entries:
        fit = keywords.fit(entry.phrases, words) if entry.phrases else 0
        if fit or not entry.phrases:
            by_fit.setdefault(fit, []).append(entry)
    for fit in sorted(by_fit, reverse=True):
        if drawn := select(board, name, by_fit[fit], scene or Scene(board.world), binding or {}):
            return drawn
    return None
