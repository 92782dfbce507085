# Melee and missile weapons of the ancient and medieval eras, and their ammunition.
# The plainest (knife, sword, axe, spear, staff, bow) are in ../kinds.yaml; all numbers are in ../gear.yaml.

kinds:
  # Short blades.
  throwing-knife: {kind: knife, name: {en: throwing knife, ru: метательный нож}, price: 4, weight: 0.15}
  stiletto: {kind: dagger, name: {en: stiletto, ru: стилет}, words: {en: [misericorde], ru: [мизерикорд]}, price: 12, weight: 0.2, era: medieval}
  parrying-dagger: {kind: dagger, name: {en: parrying dagger, ru: {name: дага, like: шпага}}, words: {en: [main-gauche]}, price: 18, weight: 0.4, era: medieval}
  sickle: {kind: blade, name: {en: sickle, ru: серп}, price: 3, weight: 0.3}

  # Swords.
  khopesh: {kind: sword, name: {en: khopesh, ru: {name: хопеш, like: марш}}, words: {en: [khepesh], ru: [кхопеш]}, material: bronze, price: 30, weight: 1.2, era: ancient}
  gladius: {kind: sword, name: {en: gladius, ru: {name: гладиус, like: радиус}}, words: {en: [shortsword, xiphos], ru: [гладий, ксифос]}, price: 25, weight: 0.7, era: ancient}
  falx: {kind: sword, name: {en: falx, ru: {name: фалькс, like: кекс}}, words: {en: [rhomphaia], ru: [ромфея]}, price: 55, weight: 1.8, era: ancient}
  sabre: {kind: sword, name: {en: sabre, ru: сабля}, words: {en: [saber, cutlass, scimitar], ru: [шашка, палаш]}, price: 40, weight: 0.8, era: medieval}
  rapier: {kind: sword, name: {en: rapier, ru: рапира}, words: {en: [epee, smallsword], ru: [шпага]}, price: 55, weight: 0.9, era: medieval}
  longsword: {kind: sword, name: {en: longsword, ru: полуторный меч}, words: {ru: [полуторник]}, price: 75, weight: 1.4, era: medieval}
  greatsword: {kind: sword, name: {en: greatsword, ru: двуручный меч}, words: {en: [claymore, zweihander, two-hander], ru: [двуручник, клеймор, эспадон]}, price: 100, weight: 2.5, era: medieval}
  flamberge: {kind: sword, name: {en: flamberge, ru: {name: фламберг, like: айсберг}}, words: {en: [flambard]}, price: 160, weight: 2.8, era: medieval}

  # Axes.
  stone-axe: {kind: axe, name: {en: stone axe, ru: каменный топор}, material: stone, price: 1, weight: 1, era: ancient}
  throwing-axe: {kind: axe, name: {en: throwing axe, ru: метательный топор}, words: {en: [tomahawk, francisca], ru: [томагавк, топорик]}, is: [not heavy], price: 8, weight: 0.6, era: medieval}
  battleaxe: {kind: axe, name: {en: battleaxe, ru: секира}, words: {en: [greataxe, bardiche], ru: [бердыш]}, price: 45, weight: 2, era: medieval}

  # Clubs, hammers and lashes.
  club: {kind: weapon, name: {en: club, ru: дубина}, words: {en: [cudgel, bludgeon, truncheon], ru: [дубинка, палка]}, material: wood, is: [hefty], price: 1, weight: 1}
  quarterstaff: {kind: staff, name: {en: quarterstaff, ru: боевой шест}, is: [not makeable], price: 6, weight: 1.5, era: medieval}
  mace: {kind: weapon, name: {en: mace, ru: булава}, words: {ru: [палица, шестопёр]}, material: iron, is: [hefty, heavy], price: 20, weight: 1.3}
  flail: {kind: weapon, name: {en: flail, ru: кистень}, words: {en: [morningstar], ru: [моргенштерн]}, material: iron, is: [hefty], price: 35, weight: 1.5, era: medieval}
  warhammer: {kind: weapon, name: {en: warhammer, ru: боевой молот}, words: {ru: [клевец, чекан]}, material: iron, is: [hefty], price: 50, weight: 1.4, era: medieval}
  maul: {kind: weapon, name: {en: maul, ru: двуручный молот}, words: {en: [sledgehammer]}, material: iron, is: [hefty, heavy], price: 50, weight: 4, era: medieval}
  whip: {kind: weapon, name: {en: whip, ru: кнут}, words: {en: [bullwhip, scourge], ru: [плеть, плётка, хлыст, бич]}, is: [cuttable], price: 6, weight: 0.4}

  # Polearms.
  pitchfork: {kind: weapon, name: {en: pitchfork, ru: вилы}, words: {en: [fork, hayfork]}, material: wood, is: [sharp, lever], price: 3, weight: 1.5}
  trident: {kind: spear, name: {en: trident, ru: трезубец}, words: {ru: [острога]}, price: 22, weight: 1.8, era: ancient}
  sarissa: {kind: spear, name: {en: sarissa, ru: {name: сарисса, like: касса}}, words: {en: [sarisa], ru: [сариса]}, price: 25, weight: 4, era: ancient}
  pike: {kind: spear, name: {en: pike, ru: {name: пика, like: рука, forms: {acc: пику}}}, price: 20, weight: 2.5, era: medieval}
  lance: {kind: spear, name: {en: lance, ru: рыцарское копьё}, price: 45, weight: 3, era: medieval}
  halberd: {kind: weapon, name: {en: halberd, ru: алебарда}, words: {en: [poleaxe, polearm, glaive], ru: [глефа, протазан]}, material: iron, is: [sharp, hefty, lever], price: 70, weight: 2.5, era: medieval}

  # Thrown.
  javelin: {kind: spear, name: {en: javelin, ru: дротик}, words: {ru: [сулица]}, price: 5, weight: 0.6, era: ancient}
  pilum: {kind: spear, name: {en: pilum, ru: {name: пилум, like: форум}}, price: 12, weight: 1.5, era: ancient}
  net: {kind: weapon, name: {en: net, ru: {name: сеть, forms: {loc: сети}}}, words: {ru: [сетка, невод]}, is: [cuttable, flammable], price: 15, weight: 1.5}
  bolas: {kind: weapon, name: {en: {name: bolas, plural: false}, ru: {name: болас, like: компас}}, is: [cuttable], price: 8, weight: 0.5, era: ancient}
  bomb: {kind: weapon, name: {en: bomb, ru: бомба}, words: {en: [explosives], ru: [взрывчатка]}, is: [explosive], weight: 1}
  fire-pot: {kind: bomb, name: {en: fire pot, ru: зажигательный горшок}, words: {en: [firepot, firebomb]}, material: clay, price: 15, weight: 0.8, era: medieval}

  # Bows and the like.
  shortbow: {kind: bow, name: {en: short bow, ru: короткий лук}, words: {en: [shortbow]}, price: 12, weight: 0.4}
  longbow: {kind: bow, name: {en: long bow, ru: длинный лук}, words: {en: [longbow]}, price: 50, weight: 0.8, era: medieval}
  composite-bow: {kind: bow, name: {en: composite bow, ru: составной лук}, words: {en: [recurve]}, price: 70, weight: 0.6, era: ancient}
  crossbow: {kind: weapon, name: {en: crossbow, ru: арбалет}, words: {en: [bow], ru: [самострел]}, material: wood, is: [ranged], price: 60, weight: 2.5, era: medieval}
  light-crossbow: {kind: crossbow, name: {en: light crossbow, ru: лёгкий арбалет}, price: 35, weight: 1.5}
  heavy-crossbow: {kind: crossbow, name: {en: heavy crossbow, ru: тяжёлый арбалет}, words: {en: [arbalest]}, is: [heavy], price: 110, weight: 4.5}
  sling: {kind: weapon, name: {en: sling, ru: праща}, words: {en: [slingshot]}, is: [ranged, cuttable], price: 2, weight: 0.1}
  arquebus: {kind: firearm, name: {en: arquebus, ru: аркебуза}, words: {en: [musket, matchlock], ru: [мушкет, пищаль]}, price: 150, weight: 4, era: medieval}

  # Ammunition. The price is the heap's, and the weight is one piece's.
  arrows: {kind: ammunition, name: {en: arrows, ru: стрелы}, words: {en: [quiver], ru: [колчан]}, material: wood, count: 20, price: 5, weight: 0.03}
  bolts: {kind: ammunition, name: {en: bolts, ru: болты}, words: {en: [quarrels]}, material: wood, count: 20, price: 8, weight: 0.04, era: medieval}
  sling-stones: {kind: ammunition, name: {en: slingstones, ru: ядра для пращи}, words: {en: [pellets], ru: [ядрышки]}, material: stone, count: 20, price: 1, weight: 0.03}
  musket-balls: {kind: ammunition, name: {en: musket balls, ru: свинцовые пули}, words: {en: [bullets]}, count: 10, price: 10, weight: 0.03, era: medieval}
