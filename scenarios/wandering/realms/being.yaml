names:
  men: [{en: Osip, ru: Осип}, {en: Matvey, ru: Матвей}]
  villages: [{en: Alderford, ru: Ольховка}, {en: Birchley, ru: Берёзовка}, {en: Pinewick, ru: Сосновка}, {en: Limeham, ru: Липовка}, {en: Oakden, ru: Дубровка}, {en: Elmby, ru: Вязовка}, {en: Rowanby, ru: Рябиновка}]
  ruins: [{en: the Drowned Mill, ru: Затопленная мельница}, {en: the Old Tower, ru: Старая башня}, {en: the Deaf Chapel, ru: Глухая часовня}, {en: the Salt Mine, ru: Соляная шахта}, {en: the Wolf Barrow, ru: Волчий курган}, {en: the Black Barn, ru: Чёрный амбар}, {en: the Cold Manor, ru: Холодная усадьба}, {en: the Red Fort, ru: Красная крепость}]
kinds:
  villager: {kind: person, name: {en: villager, ru: селянин}, called: men}
  heath: {kind: place, name: {en: heath, ru: пустошь}}
  village: {kind: place, name: {en: village, ru: деревня}, called: villages, holds: [villager]}
  crypt: {kind: place, name: {en: ruin, ru: развалина}, called: ruins, rooms: [cell], heart: [cell], bars: [monster|wall]}
  cell: {kind: place, name: {en: cell, ru: келья}}
atlas:
  being:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
  heaven:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
  hell:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
  limits:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
  madness:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
  enchantment:
    lands: {field: heath, steppe: heath, hills: heath, forest: heath, mountains: heath, swamp: heath}
    settlements: village
    sites: crypt
