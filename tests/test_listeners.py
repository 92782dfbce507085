"""Words reach whom they are for, ask only what they ask, and give away only what is given."""

import pytest

from sixrealms import Game
from sixrealms.gm.things import movement

STORY = """
title: The Ropewalk
hero: {has: [knife, lantern]}
places:
  walk: {name: {en: ropewalk, ru: мастерская}, exits: {east: store}}
  store: {name: {en: store, ru: склад}, exits: {west: walk}}
things:
  pip: {kind: person, name: {en: Pip, ru: Пётр}, is: [male, companion], in: walk}
  hanna: {kind: merchant, name: {en: Hanna, ru: Ганна}, is: [female], in: walk}
  otto: {kind: smith, name: {en: Otto, ru: Антон}, is: [male], in: walk}
  vera: {kind: person, name: {en: Vera, ru: Вера}, is: [female], in: store}
  comb: {kind: item, name: {en: comb, ru: гребень}, in: walk}
topics:
  barge:
    name: {en: barge, ru: баржа}
    knower: otto
    say: {en: “It sailed at dawn.”, ru: «Ушла на рассвете».}
"""


def played(games, lines):
    game = games[not lines.isascii()].copy()
    return game, [game.step(line).text for line in lines.split("; ")][-1]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Vera, can you hear me?", "calls back"),
        ("Вера, отзовись!", "откликается"),
        ("Pip, wait here; east; Pip, get over here", "comes to join you"),
        ("Пётр, жди здесь; на восток; Пётр, иди ко мне", "приходит на зов"),
        ("talk to Hanna; you're a smith, so where is the barge?", "sailed at dawn"),
        ("поговорить с Ганной; где баржа, ты ведь кузнец?", "на рассвете"),
        ("Otto, I am new here. Where is the barge?", "sailed at dawn"),
        ("Антон, ответь, куда делась баржа?", "на рассвете"),
        ("Антон, можешь рассказать про баржу?", "на рассвете"),
        ("Hanna, what would you pay for this lantern?", "I'll give you"),
        ("Ганна, сколько заплатишь за фонарь?", "дам"),
        ("Pip, put down the knife", "It is you who have"),
        ("Пётр, брось фонарь", "у тебя"),
    ],
)
def test_the_right_one_answers(games, lines, says):
    assert says in played(games, lines)[1]


@pytest.mark.parametrize(
    "lines",
    [
        "Otto, thanks for the warning",
        "Otto, sorry about the noise",
        "Otto, trust me, it was a long road",
        "Goodbye Otto. Go and find some rest",
        "Антон, не сердись",
        "Антон, поверь, дорога была долгой",
    ],
)
def test_a_courtesy_is_no_request(games, lines):
    told = played(games, lines)[1]
    assert not any(x in told for x in ("%", "promises", "searches", "обещает"))


@pytest.mark.parametrize(
    "lines",
    [
        "Otto, the knife is yours provided you keep quiet",
        "I offer Otto my knife if he tells me the truth",
        "Антон, нож твой, если промолчишь",
        "talk to Vera; west; talk to Pip; Vera, this is your knife. I hand it over",
        "Hanna, take the knife back and give me a refund",
        "Ганна, возьми нож обратно и верни мне деньги",
    ],
)
def test_nothing_is_given_away(games, lines):
    assert played(games, lines)[0].holds("gear is knife")


@pytest.mark.parametrize(
    "lines", ["Hanna, sell me a torch or a rope", "Ганна, дай факел или верёвку"]
)
def test_an_either_or_buys_neither(games, lines):
    assert not played(games, lines)[0].holds("gear is torch")


@pytest.mark.parametrize("lines", ["I shout: hello, is anyone there? We are friends", "кричу: эй!"])
def test_a_companion_does_not_answer_a_shout_for_others(games, lines):
    game = games[not lines.isascii()].copy()
    game.apply("remove hanna; remove otto")
    told = game.step(lines).text
    assert "Pip" not in told and "Пётр" not in told


def go(game, thing):
    table = game._campaign.table
    movement.move(table, "hero", table.world.place_of(table.world.roles[thing]))
    return game.step("wait").text


@pytest.mark.parametrize(
    ("lang", "aim", "asking", "says", "glance"),
    [
        (
            "en",
            "my plan is to find my uncle, who left with a mercenary",
            "Uncle, why no letter?",
            "wrote twice",
            "thinner",
        ),
        ("ru", "моя цель: найти брата-рыбака", "Брат, почему ты не написал?", "дважды", "Кожа да"),
    ],
)
def test_one_who_is_found_knows_the_hero(lang, aim, asking, says, glance):
    game = Game("wandering", seed=3, lang=lang, dev=True)
    game.step(aim)
    go(game, "missing-town")
    game.apply("remove jailer; hero is tested")
    assert glance in go(game, "missing") + game.step("look").text
    game.apply("missing is dealt-with")
    assert says in game.step(asking).text and glance not in game.step("look").text


def test_words_to_someone_are_no_aim():
    game = Game("wandering", seed=3)
    assert "aim of your own" not in game.step("I have come to bring you back").text


def test_a_search_ends_with_something_found():
    game = Game("wandering", seed=1, dev=True)
    game.step("I want to find my aunt's brooch")
    go(game, "keepsake-town")
    game.step("ask about the brooch")
    go(game, "keepsake-site")
    game.apply("hero is tested")
    table = game._campaign.table
    movement.move(table, "hero", table.world.related(table.world.here, "heart")[0])
    game.step("wait")
    assert game.holds("gear is sworn-desire")


def test_the_reconciled_have_done_with_their_feud():
    game = Game("wandering", seed=1, dev=True)
    game.apply("make feud-dowager in here")
    game.apply("if it is feud-dowager then it is grateful")
    assert "being right" not in game.step("Widow, is it a long way to the sea?").text
