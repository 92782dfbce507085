# The kinds that stock rules speak of. More are in kinds/.

kinds:
  thing: {name: {en: thing, ru: вещь}}
  place:
    name: {en: place, ru: место}
    words:
      en: [room, area, ground, floor, surroundings, air, sky]
      ru: [комната, помещение, земля, пол, окрестности, воздух, небо]
    is: [fixed]
  topic: {name: {en: matter, ru: дело}}
  challenge: {name: {en: challenge, ru: испытание}}
  battle: {name: {en: battle, ru: битва}}
  item: {name: {en: item, ru: предмет}}
  fixture: {name: {en: fixture, ru: сооружение}, is: [fixed], difficulty: {might: very-hard}}
  backdrop: {name: {en: scenery, ru: пейзаж}, is: [fixed, scenery]}

  # Things that are wanted or feared. A trait or a material may imply one.
  fire: {name: {en: some fire, ru: огонь}, words: {en: [flame, flames], ru: [пламя]}}
  iron: {name: {en: some iron, ru: железо}}
  trinket: {name: {en: {name: shiny things, plural: true}, ru: блестящие вещицы}}

  # Creatures.
  creature:
    name: {en: creature, ru: {name: существо, animate: true}}
    says: {en: "{it} {it|watches|watch} you, and {it|says|say} nothing.", ru: "{it} молча {it|смотрит|смотрят} на тебя."}
    shrugs: {en: "{it} {it|has|have} no words to answer with.", ru: "{it} не {it|умеет|умеют} говорить."}
  person:
    kind: creature
    name: {en: stranger, ru: незнакомец}
    words: {en: [person, man, woman, fellow, guy], ru: [человек, мужчина, женщина, мужик]}
    says:
      - {if: it is hostile, en: "{it} {it|is|are} past talking.", ru: "{it:dat} уже не до разговоров."}
      - {if: it is willing, en: "{it} {it|nods|nod} along.", ru: "{it} {it|кивает|кивают}."}
      - en: "{it} {it|waits|wait} for you to come to the point."
        ru: "{it} {it|ждёт|ждут}, когда ты перейдёшь к делу."
    shrugs:
      en: ["{it} {it|shrugs|shrug}. “Couldn't tell you.”", "“I know nothing about that,” {it|says|say} {it}."]
      ru: ["{it} {it|пожимает|пожимают} плечами: «Не знаю».", "«Чего не знаю, того не знаю», — {it|отвечает|отвечают} {it}."]
  guard:
    kind: person
    name: {en: guard, ru: стражник}
    words: {en: [watchman, sentry], ru: [страж, стража, охранник, часовой, сторож, караульный]}
  animal:
    kind: creature
    name: {en: animal, ru: зверь}
    words: {en: [beast], ru: [животное]}
    rank: minion
    wants: [food]
    fears: [fire]
  dog:
    kind: animal
    name: {en: dog, ru: пёс}
    words: {en: [hound, mutt, cur], ru: [собака, псина, дворняга, собачка]}
    is: [watchdog]
  wolf: {kind: animal, name: {en: wolf, ru: волк}, rank: common, is: [pursuing]}
  monster:
    kind: creature
    name: {en: monster, ru: {name: чудовище, animate: true}}
    words: {en: [beast, brute, creature, thing], ru: [тварь, зверь, монстр, чудище, существо]}
    is: [wary]
    says:
      - {if: it is hostile, en: "{it} {it|answers|answer} with a snarl.", ru: "{it} {it|рычит|рычат} в ответ."}
      - {if: it is willing, en: "“Go,” {it} {it|rumbles|rumble}.", ru: "«Иди», — {it|ворчит|ворчат} {it}."}
      - {if: it wants food, en: "“Hungry,” {it|says|say} {it}. “Nobody passes the hungry.”", ru: "«Есть хочу, — {it|говорит|говорят} {it}. — Мимо голодных не ходят»."}
      - {if: it wants money, en: "“Toll,” {it|says|say} {it}. “Round and cold.”", ru: "«Плати, — {it|говорит|говорят} {it}. — Круглым и холодным»."}
      - {en: "“Shiny,” {it|says|say} {it}, looking you over. “Got any shiny?”", ru: "«Блестящее, — {it|говорит|говорят} {it}, оглядывая тебя. — Есть блестящее?»"}
    shrugs: {en: "“Don't know. Don't care,” {it|says|say} {it}.", ru: "«Не знаю и знать не хочу», — {it|говорит|говорят} {it}."}

  # Ways through, and what bars them.
  door:
    kind: fixture
    name: {en: door, ru: дверь}
    words: {en: [gate, doorway], ru: [дверца, ворота, калитка]}
    material: wood
    is: [closed]
    difficulty: {might: hard}
    parts: [lock, hinges]
  lock: {kind: fixture, name: {en: lock, ru: замок}, words: {en: [padlock, keyhole], ru: [скважина]}, material: iron, difficulty: {might: hard}}
  hinges: {kind: fixture, name: {en: hinges, ru: петли}, material: iron, difficulty: {might: hard}}
  passage: {kind: fixture, name: {en: path, ru: тропа}, words: {en: [way, track, road], ru: [путь, дорога, проход]}}
  wall: {kind: fixture, name: {en: wall, ru: стена}, words: {ru: [стенка, ограда]}, material: stone, is: [climbable]}
  boat:
    kind: fixture
    name: {en: boat, ru: лодка}
    words: {en: [ferry, skiff, oars], ru: [паром, чёлн, вёсла]}
    material: wood
    is: [hollow]
  river:
    kind: water
    name: {en: river, ru: река}
    words: {en: [current, stream], ru: [речка, течение]}
    is: [fixed, endless, swimmable]

  # Furniture and fittings.
  chest:
    kind: fixture
    name: {en: chest, ru: сундук}
    words: {en: [box, trunk, lid], ru: [ларь, крышка]}
    material: wood
    is: [hollow, leaky, closed, foothold, heavy]
    parts: [lock]
  crates:
    kind: fixture
    name: {en: crates, ru: ящики}
    words: {en: [box, boxes, stack], ru: [коробки]}
    material: wood
    is: [climbable, foothold, cover, flat, heavy]
  table: {kind: fixture, name: {en: table, ru: стол}, material: wood, is: [flat, foothold, cover]}
  bed: {kind: fixture, name: {en: bed, ru: кровать}, words: {ru: [постель]}, material: wood, is: [flat, cover]}
  stool: {kind: item, name: {en: stool, ru: табурет}, words: {ru: [табуретка]}, material: wood, is: [bulky, flat, hefty]}
  hearth:
    kind: fixture
    name: {en: hearth, ru: очаг}
    words: {en: [fire, fireplace, embers, coals, flames], ru: [огонь, угли, пламя, печь]}
    is: [burning, tended, flammable, hollow, leaky]
  brazier: {kind: hearth, name: {en: brazier, ru: жаровня}, material: iron, is: [ringing]}
  chain: {kind: fixture, name: {en: chain, ru: цепь}, material: iron, is: [ringing]}

  # Growing things, and what lies about.
  ivy: {kind: fixture, name: {en: some ivy, ru: плющ}, words: {en: [vine, vines, creeper], ru: [лоза, побеги]}, material: greenery, is: [handholds, climbable]}
  tree: {kind: fixture, name: {en: tree, ru: дерево}, words: {en: [branch, trunk], ru: [ветка, ствол]}, material: wood, is: [climbable, cover, high], difficulty: {might: legendary}}
  reeds: {kind: fixture, name: {en: reeds, ru: камыш}, words: {en: [rushes], ru: [тростник, заросли]}, material: fibre, is: [cover]}
  straw: {kind: item, name: {en: some straw, ru: солома}, words: {en: [hay], ru: [сено]}, material: fibre}
  stone: {kind: item, name: {en: stone, ru: камень}, words: {en: [rock, cobble, pebble], ru: [булыжник, камешек]}, material: stone, is: [hefty]}
  mud: {kind: item, name: {en: some mud, ru: грязь}, words: {en: [muck, dirt], ru: [ил, тина]}, material: earth, is: [gritty, endless]}
  sand: {kind: item, name: {en: some sand, ru: песок}, material: earth, is: [gritty, endless]}
  slick-patch: {kind: fixture, name: {en: patch of oil, ru: масляное пятно}, words: {en: [puddle, slick], ru: [лужа]}, is: [oiled]}
  water: {name: {en: some water, ru: вода}, is: [liquid, drinkable]}

  # Weapons.
  weapon: {kind: item, name: {en: weapon, ru: оружие}}
  blade: {kind: weapon, name: {en: blade, ru: клинок}, words: {ru: [лезвие]}, material: iron, is: [sharp]}
  knife: {kind: blade, name: {en: knife, ru: нож}, words: {en: [dagger], ru: [ножик, кинжал]}, is: [slender], price: 5, weight: 0.2}
  dagger: {kind: knife, name: {en: dagger, ru: кинжал}, price: 8, weight: 0.3}
  sword: {kind: blade, name: {en: sword, ru: меч}, price: 40, weight: 1}
  axe: {kind: weapon, name: {en: axe, ru: топор}, words: {en: [hatchet, ax], ru: [колун, обух]}, material: iron, is: [sharp, hefty, heavy, lever], price: 15, weight: 1.2}
  spear: {kind: weapon, name: {en: spear, ru: копьё}, material: wood, is: [bulky, sharp, lever], price: 10, weight: 1.2}
  staff: {kind: weapon, name: {en: staff, ru: посох}, words: {en: [stick, pole], ru: [палка, шест]}, material: wood, is: [bulky, hefty, lever, makeable], price: 1, weight: 1}
  bow: {kind: weapon, name: {en: bow, ru: лук}, material: wood, is: [ranged], price: 25, weight: 0.6}
  armour: {kind: item, name: {en: some armour, ru: доспех}, words: {en: [armor], ru: [броня]}, material: leather, is: [wearable], price: 30, weight: 3}
  mail: {kind: armour, name: {en: mail shirt, ru: кольчуга}, words: {en: [mail, chainmail]}, material: iron, price: 120, weight: 6, era: medieval}
  ammunition: {kind: item, name: {en: some ammunition, ru: боеприпасы}, words: {en: [ammo]}}
  tripod: {kind: item, name: {en: tripod, ru: тренога}, material: iron, price: 40, weight: 3, era: modern}
  shield: {kind: item, name: {en: shield, ru: щит}, material: wood, is: [bulky, wearable], price: 10, weight: 2}

  # Tools and belongings.
  key: {kind: item, name: {en: key, ru: ключ}, material: iron, is: [minute]}
  keys: {kind: key, name: {en: keys, ru: ключи}, words: {en: [keyring], ru: [связка]}, is: [ringing]}
  lockpicks: {kind: item, name: {en: lockpicks, ru: отмычки}, words: {en: [picks, tools], ru: [инструменты]}, material: iron, is: [slender], price: 15, weight: 0.1}
  rope: {kind: item, name: {en: rope, ru: верёвка}, words: {en: [line, cord], ru: [канат, трос]}, material: fibre, is: [makeable], price: 1, weight: 0.8}
  ladder: {kind: item, name: {en: ladder, ru: лестница}, material: wood, is: [bulky, foothold, heavy, climbable], price: 6, weight: 5}
  lantern: {kind: item, name: {en: lantern, ru: фонарь}, words: {en: [lamp, light], ru: [лампа]}, material: bronze, is: [flammable, tended], price: 8, weight: 0.5}
  torch: {kind: item, name: {en: torch, ru: факел}, material: wood, is: [tended, makeable], price: 1, weight: 0.3}
  brand: {kind: torch, name: {en: burning brand, ru: горящая головня}, words: {en: [coal, ember], ru: [уголь, уголёк]}, is: [burning]}
  wreath: {kind: item, name: {en: wreath, ru: венок}, words: {en: [garland, posy], ru: [букет]}, material: greenery, is: [wearable, makeable]}
  tinderbox: {kind: item, name: {en: tinderbox, ru: огниво}, words: {en: [flint, tinder], ru: [кремень, трут]}, price: 2, weight: 0.1}
  oil: {kind: item, name: {en: flask of oil, ru: фляга с маслом}, words: {en: [oil], ru: [масло, склянка]}, is: [liquid, greasy, flammable], count: 3, price: 3, weight: 0.15}
  salve: {kind: item, name: {en: some salve, ru: мазь}, words: {en: [ointment, medicine], ru: [снадобье, лекарство]}, is: [healing], price: 8, weight: 0.1}
  letter: {kind: item, name: {en: letter, ru: письмо}, words: {en: [note, paper, papers, document], ru: [записка, бумага, грамота, документ]}, material: paper, is: [readable]}
  cloak: {kind: item, name: {en: cloak, ru: плащ}, material: cloth, is: [wearable], price: 6, weight: 0.8}
  instrument: {kind: item, name: {en: instrument, ru: инструмент}, material: wood}
  money: {kind: item, name: {en: some money, ru: деньги}, words: {en: [cash, gold, silver, bribe, toll, fare], ru: [золото, серебро, взятка, плата, пошлина]}}
  coins: {kind: money, name: {en: coins, ru: монеты}, words: {en: [penny, purse], ru: [монетка, грош, кошелёк, кошель]}, material: silver}
  food: {kind: item, name: {en: some food, ru: еда}, words: {en: [treat], ru: [угощение]}, is: [edible, soft, cuttable]}
  sausage: {kind: food, name: {en: sausage, ru: колбаса}, words: {en: [meat], ru: [мясо, колбаска, сосиска]}, price: 2, weight: 0.3}
  bread: {kind: food, name: {en: loaf of bread, ru: хлеб}, words: {en: [bread, crust], ru: [каравай, краюха]}, price: 1, weight: 0.4}
