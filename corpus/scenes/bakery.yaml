# Facts only: every answer must come from the engine's general rules.
title: {en: The Bakery, ru: Пекарня}
hero: {has: [coins, sword, rope, flute]}
places:
  shop: {name: {en: shop, ru: лавка}, text: {en: It smells of crust., ru: Пахнет коркой.}, exits: {east: lane, up: garret, down: hatch}}
  lane: {name: {en: lane, ru: переулок}, is: [outdoors], exits: {west: shop, east: quay}}
  quay: {name: {en: quay, ru: причал}, is: [outdoors], exits: {west: lane}}
  garret: {name: {en: garret, ru: чердак}, exits: {down: shop}}
  cellar: {name: {en: cellar, ru: погреб}, exits: {up: shop}}
things:
  coins: {count: 12}
  vera: {kind: merchant, name: {en: Vera, ru: Вера}, is: [female], in: shop}
  ivan: {kind: mercenary, name: {en: Ivan, ru: Иван}, is: [male, companion, friendly], in: shop}
  pavel: {kind: sailor, name: {en: Pavel, ru: Павел}, is: [male], in: shop, has: [dagger, map]}
  taras: {kind: smith, name: {en: Taras, ru: Тарас}, is: [male], in: quay}
  horse: {in: shop}
  hatch: {kind: trapdoor, in: shop, is: [locked], leads: cellar}
  chest: {in: shop, has: [blanket]}
  table: {in: shop}
  bread: {on: table}
  jug: {on: table}
  candle: {on: table}
  lantern: {on: table, is: [burning]}
  sack: {in: shop}
  bow: {in: shop}
  river: {in: quay}
  bucket: {in: lane}
topics:
  debt:
    name: {en: the debt, ru: долг}
    knower: [vera]
    say: {en: “The miller wants forty by Friday.”, ru: «Мельник требует сорок к пятнице».}
