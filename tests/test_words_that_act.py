"""Words that hold a thing out, sound out a bargain, take leave, or are for the absent."""

import pytest
from conftest import events, holds

STORY = """
hero: {has: [knife, coins, cider, pass, turnip]}
places:
  quay:
    name: {en: quay, ru: пристань}
    exits:
      west: stall
      east: hatch
      north: {to: ferry, if: purser is willing, refuse: {en: Not so fast., ru: Не так быстро.}}
  stall: {name: {en: market, ru: рынок}, exits: {east: quay}}
  store: {name: {en: storeroom, ru: кладовая}, exits: {west: hatch}}
  ferry: {name: {en: ferry, ru: паром}, exits: {south: quay}}
things:
  hatch: {kind: door, in: quay, is: [locked], leads: store}
  cider: {kind: beverage, name: {en: cider, ru: сидр}}
  turnip: {kind: item, name: {en: turnip, ru: репа}}
  pass: {kind: permit, name: {en: voucher, ru: талон}}
  tart: {kind: pie, name: {en: tart, ru: ватрушка}, price: 1}
  shawl: {kind: item, name: {en: shawl, ru: шаль}, in: store}
  pole: {kind: item, name: {en: boathook, ru: багор}, in: stall}
  tomb: {kind: item, name: {en: grave, ru: могила}, in: quay, is: [scenery]}
  keeper:
    {kind: person, name: {en: Gorm, ru: Горм}, in: quay, is: [male], keeps: [hatch], wants: [cider]}
  purser: {kind: person, name: {en: Ilsa, ru: Ильза}, in: quay, is: [female], wants: [shawl]}
  cook: {kind: person, name: {en: Nan, ru: Нина}, in: stall, is: [female], has: [tart]}
acts:
  - when: act is show and target is pass and to is purser
    do: purser is persuaded
    say: {en: Stamped., ru: Отмечено.}
"""


@pytest.fixture
def play(games):
    def play(*lines):
        game = games[not lines[-1].isascii()].copy()
        game.force_all_dice(6)
        return game, [game.step(line) for line in lines][-1]

    return play


def rolls(reply):
    return "%" in reply.text or bool(events(reply, "rolled"))


@pytest.mark.parametrize(
    "line",
    ["Ilsa, here's my voucher", "This is my voucher, Ilsa", "Ильза, вот мой талон"],
)
def test_a_paper_that_is_presented_is_shown_and_kept(play, line):
    game, _ = play(line)
    assert holds(game, "purser is willing and hero has pass")


@pytest.mark.parametrize(
    "line",
    [
        "Gorm, I've brought you some cider",
        "Here's your drink, Gorm",
        "Gorm, want some cider?",
        "Горм, я принёс тебе сидр",
        "Горм, вот тебе гостинец",
        "Горм, хочешь сидра?",
    ],
)
def test_what_they_want_is_handed_over(play, line):
    game, reply = play(line)
    assert holds(game, "keeper has cider") and not rolls(reply)


@pytest.mark.parametrize(
    "line",
    [
        "Gorm, want a turnip?",
        "Gorm, here's my turnip",
        "Gorm, here's my knife",
        "Горм, вот моя репа",
    ],
)
def test_what_they_do_not_want_stays_with_the_hero(play, line):
    game, _ = play(line)
    assert holds(game, "hero has turnip and hero has knife and keeper is not cowed")


@pytest.mark.parametrize(
    "line",
    [
        "I hand Gorm the cider and ask him to open the door",
        "даю Горму сидр и прошу открыть кладовую",
    ],
)
def test_a_request_that_the_gift_has_met_gets_no_second_answer(play, line):
    _, reply = play(line)
    _, plain = play("give the cider to Gorm" if line.isascii() else "дать сидр Горму")
    assert reply.text == plain.text


@pytest.mark.parametrize(
    "line",
    [
        "Gorm, if I give you the cider, will you open the door?",
        "Горм, если я дам тебе сидр, откроешь дверь?",
    ],
)
def test_terms_may_be_put_as_a_question(play, line):
    assert holds(play(line)[0], "keeper has cider and hatch is not locked")


@pytest.mark.parametrize(
    "line, wanted",
    [
        ("Ilsa, if I fetch you something, will you let me through?", "shawl"),
        ("Ильза, а если я принесу тебе шаль?", "шаль"),
    ],
)
def test_an_offer_to_fetch_is_told_what_to_bring(play, line, wanted):
    _, reply = play(line)
    assert wanted in reply.text and not rolls(reply)


@pytest.mark.parametrize(
    "lines",
    [
        ("west", "Nan, would you bake me a tart?", "deal"),
        ("west", "how much is the tart?", "here's a coin"),
        ("запад", "Нина, подайте ватрушку, сколько с меня?", "ладно, держите монету"),
    ],
)
def test_a_price_is_named_and_paid(play, lines):
    assert holds(play(*lines)[0], "hero has tart")


def test_an_offer_of_work_spends_no_coin(play):
    game, _ = play("west", "how much is the tart?", "It's my last coin. How about I sweep for you?")
    assert holds(game, "cook has tart")


def test_a_question_that_leads_up_to_a_loan_needs_no_menu(play):
    game, _ = play("west", "talk to Nan", "whose boathook is that? may I borrow it?")
    assert holds(game, "hero has pole")


@pytest.mark.parametrize("line", ["want to tag along?", "не желаете присоединиться?"])
def test_an_invitation_is_a_request(play, line):
    game, _ = play(
        *(("west", "talk to Nan") if line.isascii() else ("запад", "говорить с Ниной")), line
    )
    assert holds(game, "cook is companion")


@pytest.mark.parametrize(
    "line",
    [
        "Cheers, Gorm. See you on the ferry!",
        "Sorry to trouble you",
        "I tell my late mother that I miss her",
        "I kneel by Tom's grave and tell him I was wrong",
        "I wave to the captain and shout that I am coming",
        "Горм, увидимся на пароме",
        "говорю капитану, чтобы подождал",
        "шепчу: прости меня, Федя",
    ],
)
def test_nobody_is_pleaded_with_by_chance(play, line):
    _, reply = play("talk to Gorm" if line.isascii() else "говорить с Гормом", line)
    assert not rolls(reply)


@pytest.mark.parametrize(
    "line", ["Ilsa, I am frozen and have nowhere to sleep", "Ильза, я замёрз, и мне негде ночевать"]
)
def test_a_plight_is_an_argument_to_one_who_bars_the_way(play, line):
    assert rolls(play(line)[1])


def test_quoted_words_keep_their_pronouns(play):
    _, reply = play("сажусь на корточки и говорю Горму: я тебя не подведу")
    assert "ты тебя" not in reply.text
