# Facts only.
title: {en: The Tannery, ru: Кожевня}
goal: {en: find out what became of the stolen saddle., ru: "узнать, куда делось краденое седло."}
hero: {has: [coins, knife, tinderbox, candle, sausage, cloak, bottle, oil]}
places:
  yard:
    name: {en: tannery yard, ru: двор кожевни}
    is: [outdoors, windy]
    text: {en: The ground is muddy and the place stinks., ru: "Под ногами грязь, и стоит вонь."}
    exits: {up: loft, down: cellar, north: door, east: wall}
  loft:
    name: {en: drying loft, ru: сушильня}
    text: {en: It is dry and airy., ru: Здесь сухо и свежо.}
    exits: {down: yard}
  cellar:
    name: {en: cellar, ru: подвал}
    is: [pitch-dark]
    text: {en: It is cold and damp., ru: Здесь холодно и сыро.}
    exits: {up: yard}
  storeroom:
    name: {en: storeroom, ru: кладовая}
    text: {en: It smells of new leather., ru: Пахнет новой кожей.}
    exits: {south: door}
  lane:
    name: {en: lane, ru: переулок}
    is: [outdoors]
    text: {en: Nobody is about., ru: Вокруг ни души.}
    exits: {west: wall}
things:
  coins: {count: 20}
  gavril:
    kind: guard
    name: {en: Gavril, ru: Гаврила}
    is: [male, hungry]
    in: yard
    has: [key, club]
    guards: [door]
    keeps: [door]
    wants: [wine]
    fears: [darya, fire]
  darya:
    kind: person
    name: {en: Darya, ru: Дарья}
    words: {en: [tanner], ru: [кожевница, хозяйка]}
    text: {en: She owns the tannery and is proud of her work. Her hands are cracked from the lime., ru: Она хозяйка кожевни и гордится своей работой. Руки у неё потрескались от извести.}
    is: [female, proud]
    in: yard
    wants: [salve]
    fears: [rat]
  mitka:
    kind: servant
    name: {en: Mitka, ru: Митька}
    is: [male, companion, friendly]
    in: yard
    wants: [apples]
    fears: [dog]
  dog: {in: yard, is: [chained, hungry], wants: [sausage]}
  rat: {in: cellar}
  door: {in: yard, material: oak, is: [closed, locked], key: key, leads: storeroom}
  wall: {in: yard, is: [high], leads: lane}
  well: {in: yard}
  brazier: {in: yard}
  barrel: {in: yard}
  bench: {in: yard}
  crates: {in: yard}
  cart: {in: yard}
  ladder: {in: yard}
  rope: {in: yard}
  bucket: {in: yard}
  sack: {in: yard}
  shovel: {in: yard}
  straw: {in: yard}
  mud: {in: yard}
  peg: {in: yard}
  hides: {kind: item, name: {en: hides, ru: шкуры}, words: {en: [hide, skin], ru: [шкура]}, material: leather, count: 8, in: yard}
  apron: {kind: item, name: {en: apron, ru: фартук}, material: leather, is: [wearable], in: yard}
  gloves: {on: bench}
  hammer: {on: bench}
  jug: {on: bench}
  apples: {kind: apple, count: 7, on: bench}
  lantern: {on: crates}
  chest: {in: loft, has: [blanket, salve]}
  hat: {in: loft}
  shelf: {in: cellar}
  wine: {on: shelf}
  crowbar: {in: cellar}
  saddle: {kind: item, name: {en: saddle, ru: седло}, material: leather, is: [bulky], in: storeroom}
topics:
  theft:
    name: {en: the theft, ru: кража}
    words: {en: [thief, saddle], ru: [вор, седло]}
    knower: [darya]
    say:
      en: “A carter brought a saddle on Friday and wanted the crest scraped off. I locked it in the storeroom.”
      ru: «В пятницу возчик принёс седло и просил соскоблить герб. Я заперла его в кладовой».
