"""The engine's own `dataclass` and `replace` behave as the standard ones do."""

import dataclasses
import pickle
from dataclasses import field

import pytest

from sixrealms import Game, structs


@structs.dataclass(frozen=True, slots=True)
class Coin:
    face: str
    worth: int = 1
    marks: tuple = field(default_factory=tuple)
    note: str = field(default="", compare=False, repr=False)


@structs.dataclass
class Purse:
    coins: list = field(default_factory=list)
    count: int = 0

    def __post_init__(self):
        self.count = len(self.coins)


def test_records_are_built_compared_and_shown():
    coin = Coin("king", note="bent")
    assert coin == Coin("king", 1, ()) != Coin("king", worth=2)
    assert coin != ("king", 1, ()) and len({coin, Coin("king")}) == 1
    assert repr(coin) == "Coin(face='king', worth=1, marks=())"
    assert pickle.loads(pickle.dumps(coin)).note == "bent"
    assert Purse().coins is not Purse().coins
    for mistake in (Coin, lambda: Coin("king", size=2), lambda: hash(Purse())):
        with pytest.raises(TypeError):
            mistake()


@pytest.mark.parametrize("replace", [structs.replace, dataclasses.replace])
def test_a_copy_differs_only_as_asked(replace):
    coin = Coin("king", note="bent")
    copy = replace(coin, worth=2)
    assert (copy.face, copy.worth, copy.note, coin.worth) == ("king", 2, "bent", 1)
    assert replace(Purse(), coins=[coin]).count == 1


def test_what_the_api_returns_is_still_guarded():
    game = Game("yard")
    for public in (game.opening, game.view(), game.preview("take axe")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            public.text = ""
