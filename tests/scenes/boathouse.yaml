title: {en: The boathouse, ru: Лодочный сарай}
hero: {has: [coins, knife, cap, bread, cloak, key]}
places:
  shed:
    name: {en: boathouse, ru: сарай}
    text:
      en: Nets hang along the wall, and mittens are tucked behind the oars. The rafters are white with chalk.
      ru: Вдоль стены висят сети, а за вёслами спрятаны рукавицы. Стропила белы от мела.
    exits: {north: office, out: jetty, down: hatch}
  office: {name: {en: office, ru: контора}, exits: {south: shed}}
  jetty: {name: {en: jetty, ru: причал}, is: [outdoors], exits: {in: shed}}
  cellar: {name: {en: cellar, ru: погреб}, exits: {up: shed}}
acts:
  - when: act is bow and target is clerk
    say: {en: "“Mind the stove. It is cracked at the back,” says the clerk.", ru: "«Берегись печки. Сзади у неё трещина», — говорит писарь."}
things:
  coins: {count: 9}
  cap: {kind: hat}
  ivo: {kind: sailor, name: {en: Ivo, ru: {name: Игнат, like: брат}}, is: [male, companion, friendly], in: shed}
  nan: {kind: person, name: {en: Nan, ru: Нюра}, is: [female], in: shed, has: [ladle]}
  ladle: {kind: item, name: {en: ladle, ru: черпак}, material: wood}
  clerk: {kind: person, name: {en: clerk, ru: писарь}, is: [male], in: office}
  porter: {kind: person, name: {en: porter, ru: грузчик}, is: [male], in: jetty}
  dog: {in: shed, has: [ribbon], is: [friendly]}
  ribbon: {kind: item, name: {en: ribbon, ru: лента}, material: cloth}
  hatch: {kind: trapdoor, in: shed, is: [locked], leads: cellar, key: key}
  window: {in: shed}
  table: {in: shed}
  barrel: {in: shed}
  horseshoe: {kind: item, name: {en: horseshoe, ru: подкова}, material: iron, in: barrel}
  chest: {in: shed, is: [closed]}
  apple: {in: chest}
  scroll: {on: table}
  candle: {on: table, is: [burning]}
  cheese: {on: table}
  jug: {on: table}
  casket: {kind: item, name: {en: casket, ru: шкатулка}, material: wood, is: [hollow, closed, locked], on: table}
  ring: {kind: item, name: {en: ring, ru: кольцо}, material: gold, in: casket}
  sack: {in: shed}
  river: {in: jetty}
  wardrobe:
    kind: fixture
    name: {en: wardrobe, ru: шкаф}
    material: wood
    in: shed
    glance: {en: "The wardrobe is boarded up, and something in it ticks.", ru: "Шкаф заколочен досками, и в нём что-то тикает."}
    text: {en: It is a clock that strikes thirteen., ru: "Это часы, и бьют они тринадцать."}
  bell:
    kind: fixture
    name: {en: bell, ru: колокол}
    material: bronze
    in: shed
    text: {en: It is green with age. The lip is worn thin on the river side., ru: Он позеленел от старости. Со стороны реки край совсем тонкий.}
  stove: {kind: fixture, name: {en: stove, ru: печка}, material: iron, is: [hollow], in: shed}
  old-grate: {kind: item, name: {en: old grate, ru: старая решётка}, material: iron, in: stove}
  new-grate: {kind: item, name: {en: new grate, ru: новая решётка}, material: iron, on: table}
