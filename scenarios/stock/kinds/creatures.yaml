# People by trade, and animals.

kinds:
  # Village and town.
  innkeeper:
    kind: person
    name: {en: innkeeper, ru: трактирщик}
    words: {en: [landlord, landlady, hostess, barmaid, host, barman, bartender], ru: [хозяин, корчмарь, кабатчик, бармен]}
    wants: [money]
    sells: [food, beverage]
  merchant:
    kind: person
    name: {en: merchant, ru: купец}
    words: {en: [trader, shopkeeper, pedlar, peddler, seller], ru: [торговец, лавочник, продавец, коробейник]}
    is: [greedy]
    wants: [money]
    sells: [food, flour, salt, waterskin, rope, ladder, lockpicks, hammer, crowbar, pickaxe, shovel, handsaw, needle,
      wire, broom, pan, soap, handcuffs, tripod, phone, lantern, torch, candle, tinderbox, oil, cloak, coat, robe, hat,
      gloves, mask, blanket, instrument, book, scroll, map, ring, necklace, amulet, gem, goblet]
  smith:
    kind: person
    name: {en: smith, ru: кузнец}
    words: {en: [blacksmith, farrier], ru: [коваль, мастер]}
    rank: common
    wants: [money]
    sells: [weapon, armour, shield, helmet, ammunition]
  farmer:
    kind: person
    name: {en: farmer, ru: крестьянин}
    words: {en: [peasant, villager, ploughman], ru: [фермер, пахарь, селянин]}
    rank: minion
    wants: [money]
  hunter:
    kind: person
    name: {en: hunter, ru: охотник}
    words: {en: [huntsman, trapper, ranger], ru: [егерь, зверолов, следопыт]}
    rank: common
  healer:
    kind: person
    name: {en: healer, ru: лекарь}
    words: {en: [doctor, physician, herbalist, medic], ru: [врач, доктор, знахарь, целитель]}
    rank: minion
    sells: [healing]
  priest:
    kind: person
    name: {en: priest, ru: священник}
    words: {en: [cleric, parson, chaplain], ru: [жрец, поп, батюшка]}
    rank: minion
  servant:
    kind: person
    name: {en: servant, ru: слуга}
    words: {en: [footman, valet, lackey], ru: [лакей, прислуга, служитель]}
    rank: minion
    wants: [money]
  beggar:
    kind: person
    name: {en: beggar, ru: {name: нищий, animate: true}}
    words: {en: [tramp, pauper, vagrant], ru: [попрошайка, бродяга, оборванец]}
    is: [hungry]
    rank: minion
    wants: [food, money]
    fears: [guard]
  child:
    kind: person
    name: {en: child, ru: ребёнок}
    words: {en: [kid, urchin, boy, girl], ru: [дитя, малыш, мальчик, девочка]}
    is: [gullible]
    rank: minion
    wants: [food, trinket]
    fears: [monster]
  minstrel:
    kind: person
    name: {en: minstrel, ru: менестрель}
    words: {en: [bard, singer, musician], ru: [бард, певец, музыкант, скоморох]}
    is: [proud]
    rank: minion
    wants: [money]
  noble:
    kind: person
    name: {en: noble, ru: дворянин}
    words: {en: [nobleman, lord, gentleman, aristocrat], ru: [вельможа, господин, барин, лорд]}
    is: [proud]

  # The road, the sea and the tower.
  knight:
    kind: person
    name: {en: knight, ru: рыцарь}
    words: {en: [warrior, paladin], ru: [воин, витязь, латник]}
    is: [proud]
    rank: elite
    has: [sword]
    wears: [mail]
  thief:
    kind: person
    name: {en: thief, ru: {name: вор, forms: {loc: воре}}}
    words: {en: [pickpocket, cutpurse, burglar, rogue], ru: [воришка, карманник, жулик]}
    is: [greedy, wary]
    rank: minion
    wants: [money, trinket]
    fears: [guard]
  bandit:
    kind: person
    name: {en: bandit, ru: разбойник}
    words: {en: [robber, brigand, outlaw, thug], ru: [бандит, грабитель, головорез]}
    is: [greedy]
    rank: common
    wants: [money]
    has: [club]
  sailor:
    kind: person
    name: {en: sailor, ru: матрос}
    words: {en: [seaman, mariner, deckhand], ru: [моряк, мореход]}
    rank: common
    wants: [money, liquor]
  captain:
    kind: person
    name: {en: captain, ru: капитан}
    words: {en: [skipper, commander, officer], ru: [шкипер, командир, офицер]}
    is: [proud]
    rank: elite
  wizard:
    kind: person
    name: {en: wizard, ru: волшебник}
    words: {en: [mage, sorcerer, magician], ru: [маг, колдун, чародей]}
    is: [magical, proud]
    rank: elite
    wants: [book]
  witch:
    kind: person
    name: {en: witch, ru: ведьма}
    words: {en: [sorceress, hag, crone], ru: [колдунья, ведунья, чародейка]}
    is: [female, magical]
    rank: elite
  policeman:
    kind: guard
    name: {en: policeman, ru: полицейский}
    words: {en: [police, cop, constable, officer], ru: [полиция, милиционер, постовой]}
    rank: common

  # Those who fight for a living.
  archer:
    kind: person
    name: {en: archer, ru: лучник}
    words: {en: [bowman]}
    rank: common
    has: [bow, arrows]
  spearman:
    kind: person
    name: {en: spearman, ru: копейщик}
    words: {en: [pikeman, hoplite], ru: [копьеносец, пикинёр, гоплит]}
    rank: common
    has: [spear, shield]
  mercenary:
    kind: person
    name: {en: mercenary, ru: наёмник}
    words: {en: [sellsword, hireling, merc], ru: [ландскнехт]}
    is: [hireable]
    rank: common
    wants: [money]
    has: [sword]
  gunman:
    kind: person
    name: {en: gunman, ru: {name: стрелок, like: игрок, forms: {gen: стрелка, dat: стрелку, acc: стрелка, ins: стрелком, prep: стрелке}}}
    words: {en: [gunslinger, shooter, gangster], ru: [гангстер, боевик]}
    rank: common
    era: modern
    has: [pistol, pistol-rounds]
  soldier:
    kind: person
    name: {en: soldier, ru: солдат}
    words: {en: [rifleman, infantryman], ru: [автоматчик, пехотинец, боец]}
    rank: common
    era: modern
    has: [assault-rifle, rifle-rounds]
    wears: [kevlar]
  trooper:
    kind: person
    name: {en: trooper, ru: десантник}
    words: {en: [marine], ru: [штурмовик, космодесантник]}
    rank: elite
    era: future
    has: [plasma-rifle, power-cells]
    wears: [battle-armour]

  # Animals.
  cat: {kind: animal, name: {en: cat, ru: кошка}, words: {en: [kitten, tomcat, puss], ru: [кот, котёнок, киса]}, fears: [dog, water]}
  horse: {kind: animal, name: {en: horse, ru: лошадь}, words: {en: [mare, stallion, steed, pony], ru: [конь, кобыла, жеребец, лошадка]}, rank: common, values: {agility: 12}, wants: [straw], fears: [wolf]}
  cow: {kind: animal, name: {en: cow, ru: корова}, words: {en: [cattle, heifer], ru: [бурёнка, тёлка, скотина]}, wants: [straw], fears: [wolf]}
  goat: {kind: animal, name: {en: goat, ru: коза}, words: {ru: [козёл, козочка]}, is: [stubborn], wants: [grass, flowers], fears: [wolf]}
  pig: {kind: animal, name: {en: pig, ru: свинья}, words: {en: [hog, sow, swine], ru: [боров, поросёнок, хрюшка]}, is: [hungry]}
  rat: {kind: animal, name: {en: rat, ru: крыса}, words: {en: [rodent, vermin], ru: [грызун, крысёнок]}, is: [hungry], fears: [cat]}
  bear: {kind: animal, name: {en: bear, ru: медведь}, words: {ru: [медведица, мишка, косолапый]}, rank: elite}
  snake: {kind: animal, name: {en: snake, ru: змея}, words: {en: [serpent, viper, adder], ru: [гадюка, змей]}, is: [poisonous, wary]}
  spider: {kind: animal, name: {en: spider, ru: паук}, words: {ru: [паучиха, паучок]}, is: [poisonous]}
  bat: {kind: animal, name: {en: bat, ru: летучая мышь}, words: {ru: [нетопырь]}, is: [flying]}
  bird: {kind: animal, name: {en: bird, ru: птица}, words: {ru: [птичка, пташка]}, is: [flying], fears: [cat]}
  crow: {kind: bird, name: {en: crow, ru: ворона}, words: {en: [raven, rook], ru: [ворон, грач]}, wants: [trinket]}
  hen: {kind: bird, name: {en: hen, ru: курица}, words: {en: [chicken, fowl], ru: [курочка, несушка, наседка]}, is: [not flying]}
