# Facts only: every factor must come from the engine's general rules.
title: {en: The Abbey Kitchen, ru: Монастырская кухня}
hero: {has: [coins, dagger, wire, staff, blanket, honey, letter, hat, oil], knows: []}
places:
  kitchen:
    name: {en: kitchen, ru: кухня}
    exits: {north: door, down: grate}
  library: {name: {en: library, ru: библиотека}, exits: {south: kitchen}}
  crypt: {name: {en: crypt, ru: склеп}, exits: {up: kitchen}}
things:
  coins: {count: 9}
  anselm: {kind: priest, name: {en: Anselm, ru: {name: Ансельм, like: шторм}}, is: [male], in: kitchen, has: [key], keeps: [door], fears: [rat]}
  greta: {kind: servant, name: {en: Greta, ru: Грета}, is: [female], in: kitchen, has: [ring], keeps: [cupboard], wants: [honey]}
  rudd: {kind: bandit, name: {en: Rudd, ru: Рудольф}, is: [male], in: kitchen}
  mila: {kind: healer, name: {en: Mila, ru: Мила}, is: [female, companion, friendly, hurt], in: kitchen}
  goat: {in: kitchen}
  rat: {in: crypt}
  door: {in: kitchen, is: [locked], key: key, leads: library}
  grate: {in: kitchen, is: [locked], leads: crypt}
  cupboard: {in: kitchen, is: [locked]}
  pillar: {in: kitchen}
  stove: {in: kitchen}
  bench: {in: kitchen}
  table: {in: kitchen}
  curtain: {in: kitchen}
  rug: {in: kitchen}
  candle: {on: table, is: [burning]}
  flour: {on: table}
  pan: {on: table}
  lard: {on: table}
  wine: {on: table}
  eggs: {kind: egg, count: 6, on: table}
  cauldron: {in: kitchen}
  broom: {in: kitchen}
  firewood: {in: kitchen}
  mirror: {in: kitchen}
  poker: {kind: item, name: {en: poker, ru: кочерга}, material: iron, in: kitchen}
topics:
  novice:
    name: {en: the novice, ru: послушник}
    knower: [anselm]
    say:
      en: “Little Piet went into the library at vespers and has not come out. He is my nephew.”
      ru: «Маленький Пит вошёл в библиотеку к вечерне и не вышел. Он мой племянник».
