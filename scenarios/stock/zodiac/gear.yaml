# Gear. A kind that the general stock has is only repriced here. Level-1 weapons, the cap, hat, caftan, robe,
# ring of life and vestment of decay are the tabletop game's, less the orb and the wheellock; the rest are ⚑.
system: zodiac

kinds:
  brew: {kind: potion, name: {en: philtre, ru: настой}, is: [one-use], weight: 0.1}
  card: {kind: item, name: {en: star card, ru: гадальная карта}, material: paper, is: [one-use], weight: 0.01}
  knife: {price: 50}
  dirk: {kind: knife, name: {en: dirk, ru: кортик}, price: 50}
  sword: {price: 60}
  axe: {price: 60}
  gloves: {kind: weapon, price: 75}
  wand: {kind: weapon, name: {en: wand, ru: жезл}, price: 50, words: {en: [rod], ru: [палочка]}, material: wood}
  staff: {price: 55}
  air-switch: {kind: staff, name: {en: air switch, ru: воздушный прут}, price: 60}
  bow: {price: 75}
  spear: {price: 90}
  orb: {kind: weapon, name: {en: orb, ru: шар}, price: 70, material: glass}
  wheellock: {kind: firearm, name: {en: wheellock, ru: пистоль}, price: 95, words: {en: [pistol], ru: [пистолет]}}
  viper-dirk: {kind: dirk, name: {en: viper dirk, ru: змеиный кортик}, price: 150}
  ember-sword: {kind: sword, name: {en: ember sword, ru: тлеющий меч}, price: 170}
  bell-axe: {kind: axe, name: {en: bell axe, ru: звонкий топор}, price: 180}
  thunder-gloves: {kind: gloves, name: {en: thunder gloves, ru: громовые перчатки}, price: 180}
  willow-wand: {kind: wand, name: {en: willow wand, ru: ивовый жезл}, price: 150}
  frost-staff: {kind: staff, name: {en: frost staff, ru: морозный посох}, price: 160}
  hunting-spear: {kind: spear, name: {en: boar spear, ru: рогатина}, price: 190}
  thirsty-sword: {kind: sword, name: {en: thirsty sword, ru: алчущий меч}, price: 340}
  dawn-bow: {kind: bow, name: {en: dawn bow, ru: рассветный лук}, price: 330}
  root-staff: {kind: staff, name: {en: root staff, ru: корневой посох}, price: 310}
  mirror-orb: {kind: orb, name: {en: mirror orb, ru: зеркальный шар}, price: 320}
  duelling-pistol: {kind: wheellock, name: {en: duelling pistol, ru: дуэльный пистоль}, price: 380}
  storm-axe: {kind: axe, name: {en: storm axe, ru: грозовой топор}, price: 560}
  comet-staff: {kind: staff, name: {en: comet staff, ru: кометный посох}, price: 540}
  midnight-gloves: {kind: gloves, name: {en: midnight gloves, ru: полуночные перчатки}, price: 550}
  whisper-dirk: {kind: dirk, name: {en: whisper dirk, ru: шепчущий кортик}, price: 520}
  zenith-sword: {kind: sword, name: {en: zenith sword, ru: полуденный меч}, price: 850}
  star-orb: {kind: orb, name: {en: star orb, ru: звёздный шар}, price: 820}
  tide-wand: {kind: wand, name: {en: tide wand, ru: приливный жезл}, price: 800}
  cap: {kind: hat, name: {en: cap, ru: шапка}, price: 40}
  hat: {price: 90}
  caftan: {kind: coat, name: {en: caftan, ru: кафтан}, price: 60}
  robe: {price: 80}
  ring-of-life: {kind: ring, name: {en: ring of life, ru: кольцо жизни}, price: 60}
  vestment-of-decay: {kind: robe, name: {en: vestment of decay, ru: облачение тлена}, price: 150}
  shield: {price: 70}
  armour: {price: 70}
  helmet: {price: 60}
  mail: {price: 190}
  granite-shield: {kind: shield, name: {en: granite shield, ru: гранитный щит}, price: 180}
  well-amulet: {kind: amulet, name: {en: moon amulet, ru: лунный амулет}, price: 140}
  monk-beads: {kind: necklace, name: {en: prayer beads, ru: чётки}, price: 300}
  healer-ring: {kind: ring, name: {en: ring of mercy, ru: кольцо милосердия}, price: 290}
  courier-caftan: {kind: caftan, name: {en: "courier's caftan", ru: кафтан гонца}, price: 340}
  hermit-hood: {kind: hat, name: {en: "hermit's hood", ru: капюшон отшельника}, price: 500}
  titan-mail: {kind: mail, name: {en: "titan's mail", ru: кольчуга исполина}, price: 900}
  red-potion: {kind: brew, name: {en: red potion, ru: красное зелье}, price: 30}
  blue-potion: {kind: brew, name: {en: blue potion, ru: синее зелье}, price: 30}
  white-potion: {kind: brew, name: {en: white potion, ru: белое зелье}, price: 40}
  grey-potion: {kind: brew, name: {en: grey potion, ru: серое зелье}, price: 70}
  golden-potion: {kind: brew, name: {en: golden potion, ru: золотое зелье}, price: 150}
  sun-card: {kind: card, name: {en: card of the Sun, ru: солнечная карта}, price: 35}
  moon-card: {kind: card, name: {en: card of the Moon, ru: лунная карта}, price: 35}
  comet-card: {kind: card, name: {en: card of the Comet, ru: кометная карта}, price: 60}
  tower-card: {kind: card, name: {en: card of the Mountain, ru: горная карта}, price: 110}
  eclipse-card: {kind: card, name: {en: black card, ru: чёрная карта}, price: 200}
  healer: {sells: [healing, brew, card]}

systems:
  zodiac-gear:
    numbers:
      # A thing with no entry of its own or of its kind's goes by the first of these that it is.
      likenesses: {firearm: wheellock, ranged: bow, blade: sword, sharp: spear, weapon: cudgel}
      makeshift: {cudgel: {type: axe, damage: d4, element: earth}}
      # What Synthesis merges.
      recipes:
        ember-sword: [sword, staff]
        viper-dirk: [dirk, wand]
        bell-axe: [axe, helmet]
        thunder-gloves: [gloves, air-switch]
        willow-wand: [wand, ring-of-life]
        frost-staff: [staff, cap]
        granite-shield: [shield, caftan]
        thirsty-sword: [ember-sword, viper-dirk]
        mirror-orb: [orb, well-amulet]
        courier-caftan: [caftan, mail]
        storm-axe: [bell-axe, thunder-gloves]
        comet-staff: [root-staff, frost-staff]
        zenith-sword: [thirsty-sword, dawn-bow]
        titan-mail: [courier-caftan, granite-shield]
      # `element` is that of the Spheres that it is made from.
      gear:
        knife: {type: dirk, damage: d4, adds: {mana: 2}, technique: keen-edge, element: air}
        dirk: {type: dirk, damage: d4, adds: {mana: 2}, technique: keen-edge, element: air}
        sword: {type: sword, damage: d4+1, technique: blinding-cut, element: fire}
        axe: {type: axe, damage: d4+2, technique: silencing-blow, element: earth}
        gloves: {type: gloves, hands: 2, damage: 2, technique: dark-retort, element: fire}
        wand: {type: rod, damage: 1, adds: {health: 2}, technique: shared-blood, element: water}
        staff: {type: staff, hands: 2, damage: 1, adds: {mana: 8}, technique: flame-touch, element: fire}
        air-switch: {type: staff, hands: 2, damage: 1, adds: {mana: 6}, technique: wind-lash, element: air}
        bow: {type: bow, hands: 2, damage: 2, range: [4, 7], technique: pinning-shots, element: air}
        spear: {type: spear, hands: 2, damage: 2, second: 1, range: [1, 2], technique: wide-sweep, element: earth}
        orb: {type: orb, damage: 2, adds: {mana: 2}, technique: pale-ray, element: water}
        wheellock: {type: pistol, damage: 2, range: [1, 10], technique: warning-shot, element: fire}
        viper-dirk: {level: 2, type: dirk, damage: d4+1, adds: {mana: 4}, technique: venom-prick, element: water}
        ember-sword: {level: 2, type: sword, damage: d6+1, technique: ember-cut, element: fire}
        bell-axe: {level: 2, type: axe, damage: d6+2, technique: skull-ringer, element: earth}
        thunder-gloves: {level: 2, type: gloves, hands: 2, damage: 3, technique: thunder-palm, element: air}
        willow-wand: {level: 2, type: rod, damage: 2, adds: {health: 3, mana: 3}, technique: spring-water, element: water}
        frost-staff: {level: 2, type: staff, hands: 2, damage: 2, adds: {mana: 10}, technique: frost-needle, element: water}
        hunting-spear: {level: 2, type: spear, hands: 2, damage: 3, second: 2, range: [1, 2], technique: fleet-step, element: earth}
        thirsty-sword: {level: 3, type: sword, damage: d6+3, technique: red-thirst, element: star}
        dawn-bow: {level: 3, type: bow, hands: 2, damage: 4, range: [3, 8], technique: sun-arrow, element: fire}
        root-staff: {level: 3, type: staff, hands: 2, damage: 3, adds: {mana: 10, health: 3}, technique: grasping-roots, element: earth}
        mirror-orb: {level: 3, type: orb, damage: 4, adds: {soul: 3}, technique: borrowed-will, element: water}
        duelling-pistol: {level: 3, type: pistol, damage: 4, range: [1, 12], technique: battle-cry, element: air}
        storm-axe: {level: 4, type: axe, damage: d8+4, technique: whirlwind, element: air}
        comet-staff: {level: 4, type: staff, hands: 2, damage: 3, adds: {mana: 14}, technique: fire-rain, element: fire}
        midnight-gloves: {level: 4, type: gloves, hands: 2, damage: 5, technique: stolen-hour, element: star}
        whisper-dirk: {level: 4, type: dirk, damage: d6+4, adds: {soul: 4}, technique: true-name, element: air}
        zenith-sword: {level: 5, type: sword, damage: d10+5, technique: last-word, element: fire}
        star-orb: {level: 5, type: orb, damage: 6, adds: {mana: 14}, technique: falling-star, element: star}
        tide-wand: {level: 5, type: rod, damage: 4, adds: {health: 6, mana: 10}, technique: high-tide, element: water}
        cap: {slot: head, adds: {md-life: 1}, element: water}
        hat: {level: 2, slot: head, adds: {md-life: 2}, element: water}
        caftan: {slot: chest, adds: {pd: 1}, element: earth}
        robe: {slot: chest, adds: {pdd: 1}, element: air}
        ring-of-life: {slot: accessory, adds: {health: 2}, bloods: [2, 3], element: earth}
        vestment-of-decay: {level: 2, slot: chest, adds: {md-mana: 1, md-time: 1}, technique: slow-decay, element: star}
        shield: {slot: shield, adds: {pd: 1}, element: earth}
        armour: {slot: chest, adds: {pdd: 1}, element: earth}
        helmet: {slot: head, adds: {md-soul: 1}, element: fire}
        mail: {level: 2, slot: chest, adds: {pd: 1, pdd: 1}, technique: thick-hide, element: earth}
        granite-shield: {level: 2, slot: shield, adds: {pd: 1, pdd: 1}, technique: stone-skin, element: earth}
        well-amulet: {level: 2, slot: accessory, adds: {mana: 2}, technique: deep-well, element: water}
        monk-beads: {level: 3, slot: accessory, adds: {soul: 3}, technique: unseen-fist, element: air}
        healer-ring: {level: 3, slot: accessory, adds: {health: 3}, technique: kind-hands, element: water}
        courier-caftan: {level: 3, slot: chest, adds: {pd: 2, pdd: 2}, technique: sure-footing, element: air}
        hermit-hood: {level: 4, slot: head, adds: {md-life: 2, md-mana: 2, md-time: 1}, technique: quiet-mind, element: star}
        titan-mail: {level: 5, slot: chest, adds: {pd: 4, pdd: 3}, technique: heavy-hand, element: earth}
        red-potion: {element: water, effect: {heals: d4+3}}
        blue-potion: {element: air, effect: {restores: {mana: 5}}}
        white-potion: {element: fire, effect: {restores: {soul: 5}}}
        grey-potion: {level: 2, element: earth, effect: {grants: warded}}
        golden-potion: {level: 4, element: star, effect: {heals: d8+10}}
        sun-card: {element: fire, effect: {damage: 3, type: light, range: 5}}
        moon-card: {element: water, effect: {inflicts: dazzled, turns: 2, range: 5}}
        comet-card: {level: 2, element: air, effect: {grants: hastened}}
        tower-card: {level: 3, element: earth, effect: {damage: d6+2, type: earth, range: 5, area: burst}}
        eclipse-card: {level: 5, element: star, effect: {damage: 14, type: mystic, range: 6}}
