"""Signs that a sentence speaks of a deed without declaring it. Each gives the sort of aside."""

from collections.abc import Callable

from sixrealms.language.patterns import Run
from sixrealms.language.pieces import Lexer, Piece


def _off_stage(lexer: Lexer, _: Piece, run: Run) -> str:
    """Unless the story has an engine, or a game, of its own."""
    words = [run.words[at].text for at in run.has("off_stage") or ()]
    return "musing" if words and not any(map(lexer.glossary.names_thing, words)) else ""


def _postponed(_: Lexer, piece: Piece, run: Run) -> str:
    """Said to someone, `I'll pay you tomorrow` is a promise. The scene decides which it is."""
    return "later" if run.has("postponed") and not run.has("in_advance") else ""


def _weighed(_: Lexer, piece: Piece, run: Run) -> str:
    return "wish" if run.has("weighed") or run.is_all("leaves_be") else ""


def _anothers(lexer: Lexer, piece: Piece, run: Run) -> str:
    """What another could or might do."""
    own = any(map(lexer.signs.is_own, piece.words)) or run.opens("softened") or run.has("future")
    return "remark" if not own and run.has("might") else ""


def _hearsay(lexer: Lexer, _: Piece, run: Run) -> str:
    """`Marta said that he drowned` is not for the hero to say."""
    said = run.has("hearsay", 1)
    if not said or said.start > 2:
        return ""
    name, hero = run.words[0], lexer.glossary.hero
    absentee = hero and name.key not in hero and lexer.signs.may_be_called(name)
    return "remark" if absentee or lexer.glossary.names_someone(name.text) else ""


_SIGNS: tuple[Callable[[Lexer, Piece, Run], str], ...] = (
    _off_stage,
    _postponed,
    _weighed,
    _anothers,
    _hearsay,
)


def undeclared(lexer: Lexer, piece: Piece) -> str:
    """What is quoted or reported as said shows nothing of the mood."""
    if "?" in piece.stop:
        return ""
    if piece.tagged.quotes(piece.words[-1]):
        return _hearsay(lexer, piece, lexer.run(piece.words))
    words = [word for word in piece.words if not piece.tagged.quotes(word)]
    whole = lexer.run(words)
    runs = (whole, lexer.run(words[whole.past_fillers() :]))
    return next(filter(None, (sign(lexer, piece, run) for sign in _SIGNS for run in runs)), "")
