# The scene states facts only, so every answer comes from the general rules.
title: {en: The Mill, ru: Мельница}
goal: {en: learn who has been stealing the flour., ru: "узнать, кто ворует муку."}
hero: {has: [coins, knife, bread]}
places:
  mill:
    name: {en: mill, ru: мельница}
    text: {en: The air is white with dust., ru: В воздухе бело от пыли.}
    exits: {south: bank}
  bank:
    name: {en: river bank, ru: берег}
    is: [outdoors]
    text: {en: The water is high., ru: Вода стоит высоко.}
    exits: {north: mill}
things:
  coins: {count: 9}
  agnes: {kind: person, name: {en: Agnes, ru: Агния}, is: [female, friendly], in: mill}
  wat: {kind: mercenary, name: {en: Wat, ru: Фома}, is: [male, companion, friendly], in: mill}
  table: {in: mill}
  candle: {on: table}
  apples: {kind: apple, on: table, count: 4}
  chest: {in: mill, has: [blanket]}
  sack: {in: mill}
  bucket: {in: bank}
topics:
  thief:
    name: {en: thief, ru: вор}
    words: {en: [flour], ru: [мука]}
    knower: [agnes]
    say:
      en: “Whoever it is comes by boat, on nights with no moon.”
      ru: «Кто бы это ни был, приплывает он на лодке, в безлунные ночи».
