"""People neither parrot, nor make up what doesn't fit, nor claim what they haven't done."""

import re

import pytest
from conftest import reply

STORY = """
title: The Chandlery
hero: {has: [knife]}
places:
  shop: {name: {en: shop, ru: лавка}, exits: {up: loft}}
  loft: {name: {en: loft, ru: чердак}, exits: {down: shop}}
things:
  gerd:
    kind: person
    name: {en: Gerd, ru: Герда}
    is: [female, steadfast]
    in: shop
    text: {en: She hides one elbow., ru: Она прячет локоть.}
  otto:
    kind: person
    name: {en: Otto, ru: Антон}
    is: [male]
    in: shop
    shrugs: {en: “Wax is wax.”, ru: «Воск есть воск».}
  seal: {kind: item, name: {en: seal, ru: печать}, in: loft}
  ladle: {kind: item, name: {en: ladle, ru: черпак}, in: shop}
topics:
  barge:
    name: {en: barge, ru: баржа}
    knower: gerd
    say: {en: “It sailed at dawn.”, ru: «Ушла на рассвете».}
verbs:
  charge: {like: talk.tell, words: {en: [accuse], ru: [обвинить]}}
acts:
  - when: act is charge and target is gerd
    say: {en: Gerd breaks down., ru: Герда сознаётся.}
"""


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Gerd, you murdered the bishop!; yes", "breaks down"),
        ("Gerd, own up, you stole the tallow; yes", "breaks down"),
        ("Gerd, give me a hint", "at dawn"),
        ("Otto, Gerd is the culprit; yes", "breaks down"),
        ("Герда, это ты отравила епископа; да", "сознаётся"),
        ("Gerd, how did you tear your shawl?", "own affair|go into that|to myself"),
        ("Gerd, when did the barge sail? No more lies.", "at dawn"),
        ("Герда, когда ушла баржа? И не обманывай меня.", "на рассвете"),
        ("Gerd, when did the barge sail? Pass me the ladle.", "(?s)at dawn.*ladle"),
        ("ask Gerd about the barge; tell me about the barge", "at dawn"),
        ("Gerd, hand the seal over", "haven't got"),
        ("Герда, отдай печать", "Чего у меня нет"),
        ("Gerd, show me your elbow", "no mood"),
        ("Gerd, would you look at this blister?", "has a look"),
        ("Герда, посмотри на мою царапину", "приглядывается"),
        ("talk to Gerd; any chance of some coffee?", "That much I can do"),
        ("talk to Gerd; may I have the ladle please", "hands you the ladle"),
        ("Otto, I buried my sister. May I say a prayer here?", "(?s)I'm sorry.*(stop|against)"),
        ("Герда, прости, я не хотела тебя обидеть", "извиняться|прошл|Забыто|Сказано"),
        ("hello Gerd; I'm Wat", "your name"),
        ("ask Gerd about the barge; which clues have I gathered?", "at dawn"),
        ("am I still swimming?", "middle of anything"),
        ("я всё ещё плыву?", "нет начатого дела"),
    ],
)
def test_the_reply_fits(games, lines, says):
    text = reply(games, lines)
    assert re.search(says, text) and "%" not in text


@pytest.mark.parametrize(
    ("lines", "never"),
    [
        ("Gerd, I think you murdered the bishop", "you accuse"),
        ("Gerd, you never stole anything", "you accuse"),
        ("Gerd, so you stole it?", "you accuse"),
        ("Otto, Gerd's brother stole it", "you accuse"),
        ("Otto, somebody robbed Gerd", "you accuse"),
        ("Gerd, you were robbed", "you accuse"),
        ("Gerd, you know who stole it", "you accuse"),
        ("Антон, Герду ограбил сосед", "обвиняешь"),
        ("Антон, Герду ограбили", "обвиняешь"),
        ("Герда, у тебя украли печать", "обвиняешь"),
        ("Gerd, who carved the figure over the harbour gate?", "carved"),
        ("Gerd, who rang twice?; Gerd, who won then?", "won"),
        ("Otto, who rang twice?; Otto, who won then?", "Wax"),
        ("hello Gerd; We came through Lisbon", "your name"),
    ],
)
def test_what_would_not_fit_is_not_said(games, lines, never):
    assert never not in reply(games, lines)
