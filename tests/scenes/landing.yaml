title: {en: The landing, ru: Пристань}
hero: {has: [knife, purse, rope, apple]}
places:
  landing:
    name: {en: landing, ru: пристань}
    exits: {north: barn, east: bridge}
  barn: {name: {en: barn, ru: амбар}, exits: {south: landing}}
  bridge: {name: {en: bridge, ru: мост}, exits: {west: landing}}
things:
  purse: {kind: coins, count: 40}
  dora: {kind: innkeeper, name: {en: Dora, ru: Дора}, is: [female], in: landing}
  luka: {kind: merchant, name: {en: Luka, ru: Лука}, is: [male], in: landing}
  brand: {kind: guard, name: {en: Brand, ru: Бранд}, is: [male], in: landing, has: [key]}
  tim: {kind: child, name: {en: Tim, ru: Тим}, is: [male, companion], in: landing}
  ida: {kind: person, name: {en: Ida, ru: Ида}, is: [female], in: barn}
  rex: {kind: dog, in: landing}
  box: {kind: chest, in: landing, has: [candle]}
  post: {kind: fixture, name: {en: statue, ru: статуя}, in: landing}
  oar: {kind: item, name: {en: oar, ru: весло}, in: landing}
  pail: {kind: bucket, in: landing}
