"""How the game master stops at a line that can't be acted on as it stands."""

from sixrealms.gm.memory import Question
from sixrealms.world.message import Message


class Unclear(Exception):
    def __init__(
        self, reason: Message, question: Question | None = None, about: str = "", idle: bool = False
    ) -> None:
        """`about` is a thing to suggest a line for. An `idle` step may be mere colour."""
        self.reason, self.question, self.about, self.idle = reason, question, about, idle
