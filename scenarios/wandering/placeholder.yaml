names:
  ph-men: [{en: Matvey, ru: Матвей}, {en: Fedor, ru: Фёдор}, {en: Ivan, ru: Иван}]
  ph-villages: [{en: Alderford, ru: Ольховка}, {en: Birchley, ru: Берёзовка}, {en: Pinewick, ru: Сосновка}, {en: Limeham, ru: Липовка}, {en: Oakden, ru: Дубровка}, {en: Elmby, ru: Вязовка}, {en: Rowanby, ru: Рябиновка}]
  ph-ruins: [{en: the Drowned Mill, ru: Затопленная мельница}, {en: the Old Tower, ru: Старая башня}, {en: the Deaf Chapel, ru: Глухая часовня}, {en: the Salt Mine, ru: Соляная шахта}, {en: the Wolf Barrow, ru: Волчий курган}, {en: the Black Barn, ru: Чёрный амбар}, {en: the Cold Manor, ru: Холодная усадьба}, {en: the Red Fort, ru: Красная крепость}]
kinds:
  ph-villager: {kind: person, name: {en: villager, ru: селянин}, called: ph-men}
  ph-heath: {kind: place, name: {en: heath, ru: пустошь}}
  ph-village: {kind: place, name: {en: village, ru: деревня}, called: ph-villages, holds: [ph-villager]}
  ph-crypt: {kind: place, name: {en: ruin, ru: развалина}, called: ph-ruins, rooms: [ph-cell], heart: [ph-cell], bars: [monster|wall]}
  ph-cell: {kind: place, name: {en: cell, ru: келья}}
