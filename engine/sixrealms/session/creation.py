"""Making a hero, one question at a time, and then starting the game."""

from sixrealms.errors import GameError
from sixrealms.gm import heroes
from sixrealms.narration.narrator import Line
from sixrealms.session.game import Game, game_at
from sixrealms.session.starting import DEFAULT_RULES, DEFAULT_SCENARIO, AnyPath, SavePath, Start
from sixrealms.session.threads import alone
from sixrealms.structs import replace
from sixrealms.world.message import Message, say


class Creation:
    """Takes the arguments of `Game`. Show `question` and send an `answer` until it is empty.

    No file is made until there is a hero. A save that has a campaign is resumed with no question.
    """

    @alone
    def __init__(
        self,
        scenario: AnyPath = DEFAULT_SCENARIO,
        *,
        seed: int | None = None,
        lang: str = "en",
        rules: str = DEFAULT_RULES,
        save: SavePath = None,
        strict: bool = False,
        own_dice: bool = False,
        dev: bool = False,
        all_dice: int | None = None,
    ) -> None:
        self._start = Start(scenario, seed, lang, rules, save, strict, own_dice, dev, all_dice)
        self._answers: list[str] = []
        self._game: Game | None = None
        self.question: tuple[Line, ...] = ()
        if resumed := self._start.resume():
            self._game = game_at(resumed)
        else:
            self._table, self._narrator = self._start.set_table()
            self._dialogue = heroes.dialogue(self._table)
            if "creation" in self._table.content.without:
                hero = heroes.ready(self._table)
                self._game = game_at(self._start.begin(self._table, self._narrator, hero))
            else:
                self._ask(next(self._dialogue))

    @alone
    def answer(self, text: str) -> None:
        """An answer that won't do is met with another question. The last one starts the game."""
        if not self.question:
            raise GameError(say("error.creation.over"))
        self._answers.append(text)
        self.question = ()
        try:
            return self._ask(self._dialogue.send(text))
        except StopIteration as done:
            hero = done.value
        self._game = game_at(self._start.begin(self._table, self._narrator, hero, self._answers))
        return None

    @property
    def game(self) -> Game:
        """Once no question is left."""
        if not self._game:
            raise GameError(say("error.creation.unfinished"))
        return self._game

    def _ask(self, said: list[Message]) -> None:
        render = self._narrator.voice.render
        self.question = tuple(Line.of("story", render(each, sentence=True)) for each in said)


@alone
def with_a_rolled_hero(scenario: AnyPath, *, seed: int, lang: str, rules: str) -> Game:
    """For `simulate`: the ready hero's name, on a sheet such as `generate hero` makes."""
    start = Start(scenario, seed, lang, rules, None, False, False, False, None)
    table, narrator = start.set_table()
    hero = replace(heroes.ready(table), sheet=table.rules.generate(table.dice.apart()))
    return game_at(start.begin(table, narrator, hero))
