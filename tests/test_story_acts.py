"""A deed reaches what the story tracks, or says that it has not. No half of a line is lost."""

import pytest
from conftest import ROOT

from sixrealms import Game


@pytest.fixture(scope="module", params=["path", "zodiac"])
def ford(request):
    with Game(
        ROOT / "tests" / "scenes" / "ford.yaml", seed=1, rules=request.param, dev=True
    ) as game:
        yield game


def reply(ford, lines):
    game = ford.copy()
    game.force_dice(*[6] * 12)
    return [game.step(x).text for x in lines.split(" // ")][-1]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("push the cart out of the mud", "comes free"),
        ("pull the cart out", "comes free"),
        ("I try to work the wheel free", "comes free"),
        ("look at the cart // I heave together with Pip", "comes free"),
        ("раскачиваю телегу", "comes free"),
        ("fix the engine with spit and string", "doesn't do the job"),
        (
            "take the coil // pull the old coil out of the engine and put the new one in its place",
            "clicks",
        ),
        ("I kneel by the crack and look down into it", "a long way down"),
        ("lift the blanket and see what is under it", "very tall"),
        ("climb the stairs", "The loft"),
        ("бегу в погреб, на ходу включая фонарик", "torch on"),
        ("n // s // несу катушку Вере в сад", "Vera takes the coil"),
        ("s // n // бегу в машинное", "The engine shed"),
        ("забираю катушку и жетон, чей он?", "You take the token"),
        ("Before I leave I want to search the sack", "You find an apple"),
        ("ring the bell once and sing", "racket"),
        ("pet the dog", "gentle hand"),
    ],
)
def test_the_deed_is_done(ford, lines, told):
    assert told in reply(ford, lines)


@pytest.mark.parametrize(
    ("lines", "untrue"),
    [
        ("look at the cart // I heave a sigh", "comes free"),
        ("look at the cart // I get out", "comes free"),
        ("look at the cart // I shift uneasily", "comes free"),
        ("wipe the engine with my sleeve", "do the job"),
        ("open the sack and see what is inside", "Ways on"),
        ("slide my knife under the door", "gives way"),
        ("Goose Girl, what is your name?", "You goose"),
        ("grab Pip before he gets away", "Get away"),
    ],
)
def test_no_other_deed_is(ford, lines, untrue):
    assert untrue not in reply(ford, lines)


@pytest.mark.parametrize(
    ("lang", "line"),
    [("en", "Greet Pip, take the sack"), ("ru", "Киваю Пипу, беру мешок")],
)
def test_an_opening_verb_and_a_name_call_nobody(scene, lang, line):
    game = scene(
        """
        pip: {kind: person, name: {en: Pip, ru: Пип}, in: room}
        sack: {kind: sack, name: {en: sack, ru: мешок}, in: room}
        """,
        lang=lang,
    )
    game.step(line)
    assert game.holds("hero has sack")
