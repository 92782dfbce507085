"""The one error that bad input raises, and the messages that it carries."""

from sixrealms.world.message import Message


class GameError(Exception):
    """Bad input: a broken file, an unusable save, a wrong name. Never a bug."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems

    def explain(self, lang: str = "en") -> str:
        from sixrealms.narration.voice import Voice

        voice = Voice(lang)
        return "\n".join(voice.render(problem) for problem in self.problems)

    def __str__(self) -> str:
        return self.explain()
