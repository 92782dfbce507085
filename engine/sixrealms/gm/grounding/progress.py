"""How far a line has been played."""

from sixrealms.language.moves import Move, Reading


class Progress:
    def __init__(self, at: int) -> None:
        self.reading = Reading()
        self.at = at  # the move in hand
        self.blow = 0  # of that move, if it has several
        self.passed_over: list[str] = []  # the words of moves that were left out

    @property
    def earlier(self) -> tuple[Move, ...]:
        return self.reading.moves[: self.at]

    @property
    def later(self) -> tuple[Move, ...]:
        return self.reading.moves[self.at + 1 :]
