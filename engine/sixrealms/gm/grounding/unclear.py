"""How the game master stops at a line that can't be acted on as it stands."""

from sixrealms.gm.memory import Question
from sixrealms.structs import dataclass
from sixrealms.world.message import Message


@dataclass
class Unclear(Exception):
    reason: Message
    question: Question | None = None
    about: str = ""  # a thing to suggest a line for
    idle: bool = False  # the step may be mere colour
    aside: str = ""  # the sort of aside that the line was, which needs no suggestion
