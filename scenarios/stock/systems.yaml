# What can be rolled, and each rule system's numbers and ready hero.

approaches:
  blades: {sphere: combat, name: {en: blades, ru: клинки}, near: [hafts, throwing]}
  hafts: {sphere: combat, name: {en: axes and clubs, ru: топоры и дубины}, near: [blades, brawling]}
  brawling: {sphere: combat, name: {en: brawling, ru: рукопашная}, near: [blades, hafts, might]}
  shooting: {sphere: combat, name: {en: shooting, ru: стрельба}, near: [throwing]}
  throwing: {sphere: combat, name: {en: throwing, ru: метание}, near: [shooting, blades]}
  guarding: {sphere: combat, name: {en: guarding, ru: защита}, near: [blades, hafts, brawling]}
  spells: {sphere: combat, name: {en: spells, ru: заклинания}, near: [ritual]}
  locks: {sphere: craft, name: {en: locks, ru: замки}, near: [making, thieving]}
  climbing: {sphere: craft, name: {en: climbing, ru: лазание}, near: [athletics, wilds]}
  athletics:
    sphere: craft
    name: {en: running and swimming, ru: бег и плавание}
    near: [climbing, might, wilds]
  sneaking: {sphere: craft, name: {en: sneaking, ru: скрытность}, near: [thieving, wilds]}
  thieving: {sphere: craft, name: {en: light fingers, ru: ловкость рук}, near: [sneaking, locks]}
  might: {sphere: craft, name: {en: brute force, ru: грубая сила}, near: [hafts, brawling]}
  making: {sphere: craft, name: {en: handiwork, ru: мастерство}, near: [locks, cooking]}
  cooking: {sphere: craft, name: {en: cooking, ru: стряпня}, near: [healing, making]}
  healing: {sphere: craft, name: {en: healing, ru: врачевание}, near: [cooking, lore]}
  noticing: {sphere: craft, name: {en: a sharp eye, ru: зоркость}, near: [wilds, sneaking, lore]}
  lore: {sphere: craft, name: {en: lore, ru: учёность}, near: [ritual, noticing]}
  wilds: {sphere: craft, name: {en: the wilds, ru: глушь и тропы}, near: [noticing, animals]}
  ritual: {sphere: craft, name: {en: ritual, ru: обряды}, near: [lore, spells, performing]}
  lying: {sphere: social, name: {en: lies, ru: ложь}, near: [performing, coaxing]}
  haggling: {sphere: social, name: {en: haggling, ru: торг}, near: [coaxing, lying]}
  threats: {sphere: social, name: {en: threats, ru: угрозы}, near: [command]}
  coaxing: {sphere: social, name: {en: coaxing, ru: уговоры}, near: [haggling, command]}
  command: {sphere: social, name: {en: command, ru: приказы}, near: [threats, coaxing]}
  performing: {sphere: social, name: {en: song and dance, ru: песни и пляски}, near: [lying, ritual]}
  animals: {sphere: social, name: {en: animals, ru: звери}, near: [coaxing, wilds]}

hero:
  name: {en: the Wanderer, ru: Странник}

systems:
  path:
    numbers:
      tally: 5
      raise_every: 4
      difficulties: {easy: 4, fair: 6, hard: 8, very-hard: 12, heroic: 16, legendary: 20}
      luck: 3
      lone_hero_health: 15
      experience_per_pair: 50
      experience_per_fate: 100
      experience_per_success: 25
      level_cost: 100
      highest_level: 7
      open_target: 2
      ranks:
        minion: {health_dice: 2, level: -1, weapon: 0, armour: 1, experience: 10}
        common: {health_dice: 4, level: 0, weapon: 4, armour: 2, experience: 50}
        elite: {health_dice: 7, level: 0, weapon: 6, armour: 3, experience: 150}
        boss: {health_dice: 11, level: 1, weapon: 6, armour: 4, experience: 300}
      # A weapon's die and a garment's armour, by the first of these that it is.
      weapons: {broken: 2, axe: 8, sword: 8, weapon: 6, hefty: 4, hard: 4, fire: 4}
      armour: {mail: 3, armour: 2, shield: 1}
      ranged: [shooting, throwing, spells]
    hero:
      strength: 4
      charisma: 3
      agility: 4
      intellect: 3
      constitution: 4
      wisdom: 3
      cliches:
        combat: {name: {en: Brawler, ru: Драчун}, level: 3, covers: [blades, hafts, brawling]}
        craft:
          name: {en: Tramp, ru: Бродяга}
          level: 2
          covers: [wilds, climbing, athletics, sneaking, noticing]
        social: {name: {en: Talker, ru: Балагур}, level: 2, covers: [coaxing, lying, haggling]}

  zodiac:
    numbers:
      tally: 2
      difficulties: {easy: 3, fair: 5, hard: 7, very-hard: 10, heroic: 12, legendary: 15, block: 5}
      biography: {covers: 4, near: 1, against: -2}
      # What is listed nowhere goes by Intuition.
      characteristics:
        agility: [blades, shooting, throwing, guarding, locks, climbing, sneaking, thieving, noticing]
        body: [hafts, brawling, athletics, might, threats]
        mind: [spells, making, cooking, healing, lore, lying, haggling, command]
    hero: {agility: 1, covers: [wilds]}
