title: {en: The ford, ru: Брод}
hero: {has: [knife, flashlight]}
places:
  ford:
    name: {en: ford, ru: брод}
    exits: {north: garden, south: shed, east: cellar, up: hatch}
  garden: {name: {en: garden, ru: сад}, exits: {south: ford}}
  loft: {name: {en: loft, ru: чердак}, exits: {down: ford}}
  shed: {name: {en: engine shed, ru: машинное отделение}, exits: {north: ford}}
  cellar: {name: {en: cellar, ru: погреб}, is: [pitch-dark], exits: {west: ford}}
traits: [shifted]
things:
  hatch: {kind: door, name: {en: low door, ru: дверца}, in: ford, leads: loft}
  wagon: {kind: cart, in: ford}
  mill: {kind: fixture, name: {en: engine, ru: двигатель}, is: [hollow], in: ford}
  coil: {kind: item, name: {en: coil, ru: катушка}, in: ford}
  token: {kind: item, name: {en: token, ru: жетон}, in: ford}
  bag: {kind: sack, in: ford, has: [apple]}
  bell: {kind: bell, in: ford}
  crack: {kind: fixture, name: {en: crack, ru: трещина}, in: ford, text: {en: It goes a long way down., ru: Она уходит глубоко.}}
  skeleton: {kind: fixture, name: {en: skeleton, ru: скелет}, words: {en: [blanket], ru: [одеяло]}, in: ford, text: {en: It is very tall., ru: Он очень рослый.}}
  rex: {kind: dog, in: ford}
  pip: {kind: person, name: {en: Pip, ru: Пип}, is: [male, companion], in: ford}
  girl: {kind: person, name: {en: Goose Girl, ru: Гусятница}, is: [female], in: ford}
  vera: {kind: person, name: {en: Vera, ru: Вера}, is: [female], in: garden}
  rusk: {kind: person, name: {en: Rusk, ru: Раск}, is: [male], in: shed}
acts:
  - when: act is push and target is wagon and wagon is not shifted
    roll: might
    do: wagon is shifted
    say: {en: The wheel comes free., ru: Колесо выходит из грязи.}
  - when: act is turn and target is mill
    say: {en: The engine coughs., ru: Двигатель чихает.}
rules:
  - {when: coil is in mill, say: {en: The coil clicks home., ru: Катушка встаёт на место.}}
