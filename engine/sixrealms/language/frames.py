"""What sort of move a piece of a sentence is, by how it begins and ends.

Each rule marks the piece and returns true, or leaves it to the next.
"""

from collections.abc import Callable
from itertools import pairwise

from sixrealms.language import moods
from sixrealms.language.patterns import Run
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.words import Word

_PREPOSITIONS = ("WITH", "TO", "AT", "FROM", "PLACE")

Frame = Callable[[Lexer, Piece, Run], bool]


def _mark(piece: Piece, marker: str, body: list[Word], value: str = "") -> bool:
    piece.marker, piece.value, piece.body = marker, value, _trimmed(body)
    return True


def _trimmed(words: list[Word]) -> list[Word]:
    kept = [at for at, word in enumerate(words) if word.kind != "comma"]
    return words[kept[0] : kept[-1] + 1] if kept else []


def _opening(run: Run, name: str) -> int | None:
    """Where the pattern ends, if only fillers stand before it."""
    starts = range(run.past_fillers() + 1)
    return next((end for at in starts if (end := run.opens(name, at)) is not None), None)


def _musing(_: Lexer, piece: Piece, run: Run) -> bool:
    starts = range(min(run.past_fillers() + 1, len(piece.words)))
    if any(run.is_all("stuck", at) for at in starts):
        return _mark(piece, "MUSE", [], "stuck")
    return any(run.is_all("muses", at) for at in starts) and _mark(piece, "MUSE", [], "musing")


def is_a_thing(lexer: Lexer, words: list[Word]) -> bool:
    """Rather than a deed. «Свечу» may be either, and is the candle if there is one."""
    named = bool(words) and lexer.glossary.names_thing(words[-1].text)
    tagged = lexer.tag(words[:-1] if named else words)
    return not tagged.has("SUBJECT", "VERB", "STATE", "SPEECH", "DIRECTION")


def _correction(lexer: Lexer, piece: Piece, run: Run) -> bool:
    sure = run.opens("amends")
    start = sure or run.opens("demurs")
    if start is None or piece.called or piece.late or "?" in lexer.line:
        return False
    words = _trimmed(piece.words[start:])
    rest = lexer.run(words)
    if (denied := rest.has("not_this", 1)) and is_a_thing(lexer, words[denied.stop :]):
        words = words[: denied.start]  # `the candle, not the jug`
    if instead := rest.has("instead"):
        words = [word for at, word in enumerate(words) if at not in instead]
    elif not sure and not is_a_thing(lexer, words):
        return False
    rest = lexer.run(words)
    if rest.opens("negation") and (joint := rest.has("rather", 2)):
        piece.joint, piece.tail = "RATHER", _trimmed(words[joint.stop :])
        return _mark(piece, "AMEND", words[1 : joint.start], "sure")
    return bool(start and (words or sure)) and _mark(
        piece, "AMEND", words, "sure" if sure or instead else ""
    )


def _cancelling(lexer: Lexer, piece: Piece, run: Run) -> bool:
    """What is left of a deed once it has been taken back in the same breath."""
    if not piece.cancels:
        return False
    rest = _trimmed(piece.words[run.opens("cancels") or 0 :])
    if instead := lexer.run(rest).ends("instead"):
        rest = rest[: instead.start]
    tags = lexer.tag(rest).tags
    comma = next((at for at, word in enumerate(rest) if word.key == ","), len(rest))
    named = rest[:comma][lexer.run(rest).opens("instead") or 0 :]
    if named and lexer.glossary.names_thing(named[-1].text) and is_a_thing(lexer, named):
        piece.instead = named
        return _mark(piece, "MUSE", [], "wish")
    idle = lexer.run(rest).has("lets_be") or not any(tag.verb for tag in tags)
    return _mark(piece, "MUSE", [], "wish") if idle else _mark(piece, "", rest)


def _retraction(_: Lexer, piece: Piece, run: Run) -> bool:
    """`I'd burn it down, but no`."""
    taken_back = run.ends("retracts")
    if not taken_back or _quoted(piece):
        return False
    return _mark(piece, "WISH", piece.words[: taken_back.start])


def _quoted(piece: Piece) -> bool:
    return piece.tagged.quotes(piece.words[-1])


def _supposition(lexer: Lexer, piece: Piece, run: Run) -> bool:
    start, value = _opening(run, "supposes"), ""
    if start is None and (start := _opening(run, "hesitates")) is not None:
        value = "ready"
    if ("?" in piece.stop or start) and not piece.tagged.has("CONTENT"):
        lead = run.opens("asks", start or 0) or run.opens("would", start or 0) or start is None
        start = found.stop if lead and (found := run.has("if_i", start or 0)) else start
    if start is None:
        return False
    words = _trimmed(piece.words[start:])
    words = words[lexer.run(words).opens("supposed") or 0 :]
    verbs = {0, *(at + 1 for at, word in enumerate(words) if lexer.run([word]).is_all("and"))}
    words = [lexer.signs.as_intended(x) if at in verbs else x for at, x in enumerate(words)]
    return _mark(piece, "SUPPOSE", words, value)


def _borrowing(_: Lexer, piece: Piece, run: Run) -> bool:
    start = _opening(run, "borrows")
    return start is not None and _mark(piece, "BID", piece.words[start:], "borrow")


def _bidding(_: Lexer, piece: Piece, run: Run) -> bool:
    start = _opening(run, "bids")
    return start is not None and _mark(piece, "BID", piece.words[start:])


def _wishing(_: Lexer, piece: Piece, run: Run) -> bool:
    unreal = _opening(run, "wishes") is not None or (run.has("unreal") and not _quoted(piece))
    return bool(unreal) and "?" not in piece.stop and _mark(piece, "WISH", piece.words)


def _not_declaring(lexer: Lexer, piece: Piece, _: Run) -> bool:
    sort = "remark" if piece.explains else moods.undeclared(lexer, piece)
    return bool(sort) and _mark(piece, "WISH", piece.words, sort)


def _asking(lexer: Lexer, piece: Piece, run: Run) -> bool:
    """With no question mark, `how hard the stone is…` may go on to declare something."""
    if piece.tagged.has("CONTENT", "SPEECH") and not run.opens("tell_me", run.past_fillers()):
        return _opening(run, "asks") is not None and _mark(piece, "ASK", piece.words)
    unmarked = _opening(run, "asks") is not None and (
        not piece.tagged.has("VERB") or run.opens("reminder", run.past_fillers())
    )
    start = run.past_fillers()
    urges = start and lexer.tag(piece.words[:start]).has(
        "VERB"
    )  # `go on, what is it?` goes nowhere
    body = (piece.words[start:] if urges else None) or piece.words
    return bool("?" in piece.stop or unmarked) and _mark(piece, "ASK", body)


_FRAMES: tuple[Frame, ...] = (
    *(_musing, _cancelling, _correction, _retraction, _borrowing, _bidding),
    *(_supposition, _wishing, _not_declaring, _asking),
)


def frame(lexer: Lexer, piece: Piece) -> None:
    run = lexer.run(piece.words)
    piece.tagged = lexer.tag(piece.words, piece.stop)
    if not any(rule(lexer, piece, run) for rule in _FRAMES):
        _mark(piece, "", piece.words)
    if piece.marker in ("", "BID") and not piece.tagged.has("CONTENT", "SPEECH"):
        _part_bargain(lexer, piece)
    piece.tagged = lexer.tag(piece.body, piece.stop if piece.marker in ("", "ASK") else "")


def _part_bargain(lexer: Lexer, piece: Piece) -> None:
    """`Drop it or I shoot`; `talk, and I'll let you go`."""
    if piece.marker != "BID" and not lexer.signs.is_imperative(piece.tagged.tags):
        return
    run = lexer.run(piece.body)
    for joint in ("OR_ELSE", "IN_RETURN"):
        if found := run.has(joint.lower(), 1):
            piece.joint, piece.tail = joint, piece.body[found.stop :]
            piece.body = piece.body[: found.start]
            return


def take_back(lexer: Lexer, pieces: list[Piece]) -> None:
    """`I draw my knife. Only joking.`"""
    for before, piece in pairwise(pieces):
        retracts = piece.words and lexer.run(piece.words).is_all("retracts")
        if not before.marker and piece.instead:
            _swap_object(lexer, before, piece.instead)
        elif not before.marker and (retracts or piece.cancels):
            before.marker = "WISH"


def _swap_object(lexer: Lexer, piece: Piece, meant: list[Word]) -> None:
    """`I take the jug, no wait, the candle`: the verb stands, with the other thing after it."""
    verb = max((tag.end for tag in piece.tagged.tags if tag.verb), default=0)
    # `…on the table, or rather on the shelf` keeps what is put there.
    placing = lexer.tag(meant[:1] + meant[-1:]).has(*_PREPOSITIONS)
    links = (x.start for x in piece.tagged.tags if placing and x.terminal in _PREPOSITIONS)
    kept = max(links, default=verb)
    piece.body = [*(word for word in piece.body if word.end <= max(kept, verb)), *meant]
    piece.tagged = lexer.tag(piece.body)
