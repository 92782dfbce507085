hero: {has: [knife, torch, tinderbox, apple, bread, key, rope]}
places:
  hamlet:
    name: {en: Ashby, ru: Ольховка}
    text: {en: A road runs north., ru: На север уходит дорога.}
    realm: being
    hex: [0, 0]
    is: [settled, outdoors]
    exits: {in: hall}
  hall:
    name: {en: guest room, ru: горница}
    words: {en: [room], ru: [комната]}
    text: {en: Bare boards., ru: Голые доски.}
    realm: being
    under: hamlet
    exits: {out: hamlet, west: boilers}
  boilers:
    name: {en: boiler room, ru: котельная}
    text: {en: Warm., ru: Тепло.}
    realm: being
    under: hamlet
    exits: {east: hall, west: shaft}
  shaft:
    name: {en: head of the mine, ru: площадка у шахты}
    text: {en: Spoil., ru: Отвалы.}
    realm: being
    under: hamlet
    exits: {east: boilers}
  mill: {name: {en: Millford, ru: Заречье}, text: {en: Sails., ru: Крылья.}, realm: being, hex: [0, -2], is: [charted, settled]}
things:
  bran: {kind: person, name: {en: Bran, ru: Бран}, in: hamlet, is: [companion, hireable]}
  horse: {in: hamlet, is: [calm]}
  campfire: {in: hamlet}
  well: {in: hamlet}
  grave: {in: hamlet}
  pond: {kind: river, in: boilers}
  chest: {in: hall, is: [closed]}
  bandage: {in: chest}
kinds:
  moor: {kind: place, name: {en: moor, ru: пустошь}}
atlas:
  being:
    lands: {field: moor, steppe: moor, hills: moor, forest: moor, mountains: moor, swamp: moor}
    settlements: moor
    sites: moor
