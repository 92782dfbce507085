# The scene states facts only, so every answer comes from the general rules.
title: {en: The Storeroom, ru: Кладовая}
goal: {en: take stock., ru: всё пересчитать.}
hero: {has: [coins, knife, rope, cloak, lantern, tinderbox, bottle, waterskin, sack]}
places:
  store:
    name: {en: storeroom, ru: кладовая}
    text: {en: It is crowded in here., ru: Здесь тесно.}
    exits: {down: vault, east: court}
  vault:
    name: {en: vault, ru: подвал}
    is: [pitch-dark]
    text: {en: It is whitewashed., ru: Здесь всё побелено.}
    exits: {up: store}
  court:
    name: {en: court, ru: двор}
    is: [outdoors]
    text: {en: It is sunny., ru: Светит солнце.}
    exits: {west: store, east: wall}
  lane: {name: {en: lane, ru: переулок}, text: {en: It is empty., ru: Здесь пусто.}, exits: {west: court}}
things:
  coins: {count: 10}
  wat: {kind: mercenary, name: {en: Wat, ru: Фома}, is: [male, companion, friendly], in: store}
  table: {in: store}
  apples: {kind: apple, on: table, count: 6}
  jug: {on: table}
  book: {on: table}
  radio: {on: table}
  chest: {in: store, has: [ring]}
  strongbox: {in: store, code: 4711, has: [gem]}
  barrel: {in: store}
  crates: {in: store}
  brazier: {in: store}
  rug: {in: store}
  key: {in: store, beneath: rug, is: [concealed]}
  hat: {in: store}
  scroll: {in: vault, text: {en: Four seven one one., ru: Четыре семь один один.}}
  fountain: {in: court}
  horse: {in: court}
  bucket: {in: court}
  ladder: {in: court}
  wall: {in: court, is: [high], leads: lane}
