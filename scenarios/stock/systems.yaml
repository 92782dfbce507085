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
  threats: {sphere: social, name: {en: threats, ru: угрозы}, near: [command, lying]}
  coaxing: {sphere: social, name: {en: coaxing, ru: уговоры}, near: [haggling, command]}
  command: {sphere: social, name: {en: command, ru: приказы}, near: [threats, coaxing]}
  performing: {sphere: social, name: {en: song and dance, ru: песни и пляски}, near: [lying, ritual]}
  animals: {sphere: social, name: {en: animals, ru: звери}, near: [coaxing, wilds]}
  # Raw feats, which no cliché covers.
  leaping: {sphere: craft, name: {en: a long leap, ru: дальний прыжок}, raw: true}
  struggling: {sphere: combat, name: {en: breaking a hold, ru: борьба}, raw: true}
  tricks: {sphere: combat, name: {en: a trick, ru: уловка}, raw: true}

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
      experience_per_scene: 25
      level_cost: 100
      specialisation_cost: 100
      highest_level: 7
      highest_score: 12
      rises_per_level: 6
      load_per_strength: 3
      # Here and below, the first that a thing is gives its number.
      usual_weights: {money: 0.005, ammunition: 0.02, paper: 0.05, slender: 0.1, heavy: 3, hefty: 1, item: 0.3} # kg
      ranks:
        minion: {health_dice: 2, level: -1, weapon: 0, armour: 1, experience: 10, breaks_at: 0.5, hoard: 1, lore: 1}
        common: {health_dice: 6, level: 0, weapon: 4, armour: 2, experience: 50, breaks_at: 0.3, hoard: 3, lore: 2}
        elite: {health_dice: 8, level: 0, weapon: 6, armour: 3, experience: 150, breaks_at: 0.2, hoard: 8, lore: 3}
        boss: {health_dice: 11, level: 1, weapon: 6, armour: 4, experience: 300, breaks_at: 0, hoard: 20, lore: 4}
      feats: {leaping: [strength], struggling: [strength, agility], tricks: [wit]} # the best is rolled
      opposed: [struggling, tricks]
      ranged: [shooting, throwing, spells]
      thrown: [3, 6, 12]
      spell: {die: 6, range: [6, 12, 24]}
      makeshift: {broken: 2, weapon: 4, hefty: 4, hard: 4, fire: 4} # the die of what has none
      obstacles: {metal: 4, stone: 4, wood: 2, thing: 1} # the armour of what is shot through
      breakables:
        lock: {toughness: 8, edges: [blunt, piercing]}
        handcuffs: {toughness: 12, edges: [blunt, cutting, piercing]}
        chain: {toughness: 12, edges: [blunt, cutting, piercing]}
        rope: {toughness: 4, edges: [cutting, piercing]}
        buckler: {toughness: 8, edges: [blunt, cutting]}
        shield heavy: {toughness: 12, edges: [blunt, cutting]}
        shield: {toughness: 10, edges: [blunt, cutting]}
        blade: {toughness: 10, edges: [blunt, cutting]}
        heavy: {toughness: 10, edges: [blunt, cutting]}
        fragile: {toughness: 2, edges: [blunt, cutting, piercing]}
        cuttable: {toughness: 4, edges: [cutting, piercing]}
        sturdy: {toughness: 10, edges: [blunt, cutting]}
        thing: {toughness: 8, edges: [blunt, cutting]}
      # How many turns pass between saves.
      saves: {unconscious: 1, helpless: 1, dominated: 2, slowed: 1, dazed: 1, immobilised: 1, deafened: 1,
        weakened: 1, blinded: 1, stunned: 2}
      inflicts: {rending: bleeding, venomous: weakened, crushing: prone, chilling: slowed, dazzling: blinded}
      # For generated heroes.
      cliches:
        combat:
          - {name: {en: Sellsword, ru: Наёмник}, covers: [blades, hafts, guarding]}
          - {name: {en: Tavern brawler, ru: Кабацкий драчун}, covers: [brawling, hafts, throwing]}
          - {name: {en: Duellist, ru: Дуэлянт}, covers: [blades, guarding], key: agility}
          - {name: {en: Poacher, ru: Браконьер}, covers: [shooting, throwing, blades], key: agility}
          - {name: {en: Temple guard, ru: Храмовый страж}, covers: [hafts, blades, guarding], key: constitution}
          - {name: {en: Hedge pyromancer, ru: Огневик-самоучка}, covers: [spells, hafts], key: intellect, domain: fire-magic}
        craft:
          - {name: {en: Burglar, ru: Взломщик}, covers: [locks, climbing, sneaking, thieving]}
          - {name: {en: Village smith, ru: Сельский кузнец}, covers: [making, might, locks]}
          - {name: {en: Herbalist, ru: Травник}, covers: [healing, cooking, wilds]}
          - {name: {en: Failed scholar, ru: Недоучка}, covers: [lore, ritual, noticing]}
          - {name: {en: Deckhand, ru: Матрос}, covers: [climbing, athletics, might]}
          - {name: {en: Tracker, ru: Следопыт}, covers: [wilds, noticing, sneaking]}
        social:
          - {name: {en: Born liar, ru: Прирождённый враль}, covers: [lying, coaxing]}
          - {name: {en: Horse trader, ru: Барышник}, covers: [haggling, lying, animals]}
          - {name: {en: Old sergeant, ru: Старый десятник}, covers: [command, threats]}
          - {name: {en: Fairground singer, ru: Ярмарочный певец}, covers: [performing, coaxing]}
          - {name: {en: Debt collector, ru: Выбивала долгов}, covers: [threats, haggling]}
          - {name: {en: Wandering preacher, ru: Странствующий проповедник}, covers: [coaxing, command]}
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
