# Facts only: every factor must come from the engine's general rules.
title: {en: The Bonded Store, ru: Таможенный склад}
hero: {has: [coins, knife, lockpicks, rope, cloak, cheese, wine, soap]}
places:
  quay:
    name: {en: quay, ru: причал}
    is: [outdoors]
    exits: {north: gate, up: wall, east: river}
  store: {name: {en: store, ru: склад}, exits: {south: quay}}
  garden: {name: {en: garden, ru: сад}, exits: {down: quay}}
  bank: {name: {en: far bank, ru: тот берег}, exits: {west: quay}}
things:
  coins: {count: 12}
  warden: {kind: guard, name: {en: warden, ru: сторож}, is: [male], in: quay, has: [keys], keeps: [gate], fears: [captain]}
  captain: {in: store}
  dessa: {kind: merchant, name: {en: Dessa, ru: Десса}, is: [female], in: quay, has: [necklace], keeps: [chest]}
  ivo: {kind: hunter, name: {en: Ivo, ru: Иван}, is: [male, companion, friendly], in: quay}
  dog: {in: quay}
  gate: {kind: door, in: quay, is: [locked], key: keys, leads: store}
  wall: {in: quay, is: [high], leads: garden}
  river: {in: quay, leads: bank}
  chest: {in: quay, is: [locked]}
  cart: {in: quay}
  barrel: {in: quay}
  brazier: {in: quay}
  torch: {in: quay, is: [burning]}
  sand: {in: quay}
  oar: {kind: item, name: {en: oar, ru: весло}, material: wood, is: [lever], in: quay}
  net: {kind: item, name: {en: net, ru: сеть}, material: fibre, in: quay}
  sack: {in: quay}
  bucket: {in: quay}
  bottle: {in: quay}
  fish: {in: quay}
  bell: {in: quay}
topics:
  brandy:
    name: {en: the contraband, ru: контрабанда}
    knower: [dessa]
    say:
      en: “The warden lets two casks of brandy through every new moon, and the ledger never hears of it.”
      ru: «Каждое новолуние сторож пропускает два бочонка бренди, а в книге об этом ни строчки».
