"""The one error that bad input raises, and the messages that it carries."""

from sixrealms.wording.phrasebook import Phrasebook
from sixrealms.world.message import Message


class GameError(Exception):
    """Bad input: a broken file, an unusable save, a wrong name. Never a bug."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems

    def explain(self, lang: str = "en") -> str:
        phrasebook = Phrasebook(lang)
        return "\n".join(phrasebook.render(problem) for problem in self.problems)

    def __str__(self) -> str:
        return self.explain()
