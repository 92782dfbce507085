# Ways in and out, what is built, furniture and containers.

kinds:
  # Ways through. Give one `leads`, and it can be gone through.
  gate:
    kind: door
    name: {en: gate, ru: ворота}
    words: {en: [gateway], ru: [врата, створка]}
    material: oak
    is: [heavy]
    difficulty: {might: very-hard}
  portcullis:
    kind: fixture
    name: {en: portcullis, ru: подъёмная решётка}
    words: {en: [gate, grille, bars], ru: [ворота, прутья]}
    material: iron
    is: [closed, locked, heavy, ringing]
  trapdoor:
    kind: fixture
    name: {en: trapdoor, ru: люк}
    words: {en: [hatch, hatchway, door], ru: [крышка, лаз, дверца]}
    material: wood
    is: [closed]
    difficulty: {might: hard}
    parts: [hinges]
  window:
    kind: fixture
    name: {en: window, ru: окно}
    words: {en: [pane, casement, sill, windowsill], ru: [окошко, стекло, рама, подоконник]}
    material: glass
    is: [closed]
    difficulty: {might: easy}
  grate: {kind: fixture, name: {en: grate, ru: решётка}, words: {en: [grating, grille, bars], ru: [прутья]}, material: iron, is: [closed, ringing, handholds]}
  bridge: {kind: passage, name: {en: bridge, ru: мост}, words: {en: [footbridge], ru: [мостик, мостки, переправа]}, material: wood, is: [sturdy]}
  stairs: {kind: passage, name: {en: stairs, ru: лестница}, words: {en: [staircase, stairway], ru: [ступени, ступеньки]}, material: stone}
  tunnel: {kind: passage, name: {en: tunnel, ru: туннель}, words: {en: [corridor, passage], ru: [тоннель, коридор, лаз]}, material: stone}

  # What is built.
  fence: {kind: fixture, name: {en: fence, ru: забор}, words: {en: [palisade, paling], ru: [ограда, изгородь, плетень, частокол]}, material: wood, is: [screen, climbable, cover], difficulty: {might: fair, climbing: easy}}
  roof: {kind: fixture, name: {en: roof, ru: крыша}, words: {en: [rooftop, eaves], ru: [кровля, карниз]}, material: wood, is: [climbable, high]}
  pillar: {kind: fixture, name: {en: pillar, ru: колонна}, words: {en: [column], ru: [столб, опора]}, material: stone, is: [cover, high, climbable]}
  well: {kind: fixture, name: {en: well, ru: колодец}, words: {en: [shaft], ru: [сруб]}, material: stone, is: [hollow, climbable, cover, drinkable, endless], parts: {water: {is: [endless]}}}
  statue: {kind: fixture, name: {en: statue, ru: статуя}, words: {en: [sculpture, idol, figure], ru: [изваяние, скульптура, идол, истукан]}, material: stone, is: [heavy, cover, climbable, foothold]}
  altar: {kind: fixture, name: {en: altar, ru: алтарь}, words: {en: [shrine], ru: [жертвенник, святилище]}, material: stone, is: [flat, heavy, cover]}
  bell: {kind: fixture, name: {en: bell, ru: колокол}, words: {en: [clapper], ru: [набат, рында]}, material: bronze, is: [ringing, heavy]}
  signpost: {kind: fixture, name: {en: signpost, ru: указатель}, words: {en: [sign, signboard, post], ru: [вывеска, табличка, столб, надпись]}, material: wood, is: [readable], difficulty: {might: fair}}
  mast: {kind: fixture, name: {en: mast, ru: мачта}, words: {en: [spar, yardarm], ru: [рея]}, material: wood, is: [climbable, high, sturdy], difficulty: {might: legendary}}
  rigging: {kind: fixture, name: {en: some rigging, ru: снасти}, words: {en: [shrouds, ratlines, ropes], ru: [ванты, такелаж, канаты]}, material: fibre, is: [climbable, handholds, high]}
  cart: {kind: fixture, name: {en: cart, ru: телега}, words: {en: [wagon, waggon], ru: [повозка, воз, подвода]}, material: wood, is: [hollow, leaky, heavy, cover, foothold], difficulty: {might: hard}}
  car: {kind: fixture, name: {en: car, ru: машина}, words: {en: [automobile, vehicle], ru: [автомобиль, легковушка]}, material: iron, is: [hollow, leaky, closed, heavy, cover, foothold], parts: [lock]}

  # Furniture.
  chair: {kind: item, name: {en: chair, ru: стул}, words: {en: [seat], ru: [сиденье]}, material: wood, is: [bulky, flat, hefty, foothold]}
  bench: {kind: fixture, name: {en: bench, ru: скамья}, words: {en: [seat, pew], ru: [скамейка, лавка, лавочка]}, material: wood, is: [flat, foothold, heavy], difficulty: {might: fair}}
  counter: {kind: table, name: {en: counter, ru: прилавок}, words: {en: [bar, stall], ru: [стойка, лоток]}, is: [heavy]}
  shelf: {kind: fixture, name: {en: shelf, ru: полка}, words: {en: [shelves, bookshelf, rack], ru: [полочка, стеллаж]}, material: wood, is: [flat, handholds], difficulty: {might: fair}}
  stove: {kind: hearth, name: {en: stove, ru: печь}, words: {en: [oven, furnace], ru: [печка, топка, плита]}, material: stone, is: [cover]}
  curtain: {kind: fixture, name: {en: curtain, ru: занавеска}, words: {en: [drapes, hanging], ru: [штора, занавес, портьера]}, material: cloth, is: [screen, cover], difficulty: {might: easy}}
  rug: {kind: item, name: {en: rug, ru: ковёр}, words: {en: [carpet, mat], ru: [коврик, половик]}, material: cloth, is: [bulky, flat]}
  mirror: {kind: item, name: {en: mirror, ru: зеркало}, words: {en: [reflection], ru: [зеркальце, отражение]}, material: glass}

  # Containers.
  cupboard: {kind: fixture, name: {en: cupboard, ru: шкаф}, words: {en: [cabinet, wardrobe, closet], ru: [шкафчик, буфет, гардероб, дверца]}, material: wood, is: [hollow, leaky, closed, heavy, cover], difficulty: {might: hard}}
  # As a name of its own, `safe` would spoil the question “is it safe?”.
  strongbox: {kind: fixture, name: {en: strongbox, ru: сейф}, words: {en: [safe box]}, material: iron, is: [hollow, leaky, closed, locked, heavy], difficulty: {might: heroic, locks: very-hard}, parts: [lock]}
  barrel: {kind: fixture, name: {en: barrel, ru: бочка}, words: {en: [cask, keg, tub], ru: [бочонок, кадка]}, material: wood, is: [hollow, heavy, cover, foothold], difficulty: {might: fair}}
  coffin: {kind: fixture, name: {en: coffin, ru: гроб}, words: {en: [casket, lid], ru: [домовина, крышка]}, material: wood, is: [hollow, leaky, closed, heavy, cover], difficulty: {might: fair}}
  cage: {kind: fixture, name: {en: cage, ru: клетка}, words: {en: [bars], ru: [клеть, прутья, решётка]}, material: iron, is: [hollow, leaky, closed, ringing, handholds], parts: [lock]}
  sack: {kind: item, name: {en: sack, ru: мешок}, words: {en: [bag], ru: [мешочек, куль, торба]}, material: cloth, is: [hollow]}
  backpack: {kind: item, name: {en: backpack, ru: рюкзак}, words: {en: [pack, rucksack, knapsack, bag], ru: [котомка, ранец, сумка]}, material: leather, is: [hollow, leaky, wearable]}
  bucket: {kind: item, name: {en: bucket, ru: ведро}, words: {en: [pail], ru: [ведёрко, бадья]}, material: iron, is: [hollow, ringing]}
  cauldron: {kind: item, name: {en: cauldron, ru: котёл}, words: {en: [pot, kettle], ru: [котелок, чугунок, чан]}, material: iron, is: [bulky, hollow, heavy, hefty, ringing]}
  jug: {kind: item, name: {en: jug, ru: кувшин}, words: {en: [pitcher, jar, ewer], ru: [крынка, горшок]}, material: clay, is: [cramped, hollow]}
  bottle: {kind: item, name: {en: bottle, ru: бутылка}, words: {en: [flask], ru: [бутыль, склянка]}, material: glass, is: [narrow, hollow]}
