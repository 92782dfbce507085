# Facts only: every factor must come from the engine's general rules.
title: {en: The Steward's Hall, ru: Дом управляющего}
hero: {has: [coins, sword, needle, rope, cloak, apple, waterskin, lute]}
places:
  hall:
    name: {en: hall, ru: зал}
    exits: {north: door, out: window}
  study: {name: {en: study, ru: кабинет}, exits: {south: hall}}
  lawn: {name: {en: lawn, ru: лужайка}, is: [outdoors], exits: {in: hall}}
things:
  coins: {count: 15}
  corvin: {kind: noble, name: {en: Corvin, ru: {name: Корвин, like: воин}}, is: [male], in: hall, has: [key, letter], keeps: [door], wants: [wine], fears: [dog]}
  nell: {kind: innkeeper, name: {en: Nell, ru: Нина}, is: [female], in: hall, has: [necklace], keeps: [chest]}
  boris: {kind: guard, name: {en: Boris, ru: Борис}, is: [male], in: hall, has: [spear]}
  petra: {kind: archer, name: {en: Petra, ru: Полина}, is: [female, companion, friendly], in: hall}
  dog: {in: hall}
  door: {in: hall, is: [locked], key: key, leads: study}
  window: {in: hall, leads: lawn}
  chest: {in: hall, is: [locked]}
  cupboard: {in: hall}
  statue: {in: hall}
  hearth: {in: hall}
  table: {in: hall}
  chair: {in: hall}
  curtain: {in: hall}
  rug: {in: hall}
  lantern: {on: table, is: [burning]}
  wine: {on: table}
  goblet: {on: table}
  meat: {on: table}
  salt: {on: table}
  book: {on: table}
  hammer: {in: hall}
