# The Zodiac rules' numbers. ⚑ marks a ruling of ours; the rest are the tabletop game's.
system: zodiac

systems:
  zodiac:
    numbers:
      # Birth.
      bloods:
        - {archetype: mage, scores: {body: -2, mind: 2}, cheap: water}
        - {archetype: trickster, scores: {agility: 2, mind: -2}, cheap: earth}
        - {archetype: fighter, scores: {agility: -2, body: 2}, cheap: fire}
        - {archetype: medium, scores: {agility: -1, body: -1, intuition: 2}, cheap: air}
      elements: {fire: agility, earth: body, air: mind, water: intuition}
      skill_points: 3
      gold: 200
      dearest_level: 2
      veteran: {experience: 7000, highest: 5, units: 100, gold: 1000}
      kit: [rations, waterskin, blanket, tinderbox] # ⚑
      # Which approaches each Sign's skills cover is ⚑.
      signs:
        aries: {element: fire, speciality: enchanting, covers: [blades, hafts, brawling, threats, athletics]}
        taurus: {element: earth, speciality: assembly, covers: [guarding, climbing, cooking, drinking]}
        gemini: {element: air, speciality: healer, covers: [healing, animals, performing]}
        cancer: {element: water, speciality: mimicry, covers: [noticing, lying, sneaking, tricks]}
        leo: {element: fire, speciality: transfusion, covers: [might, command, struggling, leaping]}
        virgo: {element: earth, speciality: disassembly, covers: [lore, telekinesis]}
        libra: {element: air, speciality: thief, covers: [coaxing, haggling, thieving]}
        scorpio: {element: water, speciality: transfiguration, covers: [spells]}
        sagittarius: {element: fire, speciality: radiance, covers: [shooting, throwing, wilds]}
        capricorn: {element: earth, speciality: synthesis, covers: [locks]}
        aquarius: {element: air, speciality: bard, covers: [making]}
        pisces: {element: water, speciality: summoning, covers: [ritual]}
        ophiuchus: {element: star, speciality: alchemy, covers: [gambling]}
        cetus: {element: star, speciality: astrology}

      # Checks, all ⚑ but for the simple check's 5 and 10.
      tally: 2
      difficulties: {easy: 3, fair: 5, hard: 6, very-hard: 10, heroic: 12, legendary: 15, block: 5}
      strengths: {easy: 0, fair: 0, hard: 5, very-hard: 10, heroic: 15, legendary: 20, block: 0}
      # A challenge takes many checks, and no Charm is added to talk, so those are a band easier.
      in_a_challenge: {very-hard: hard, heroic: very-hard, legendary: heroic}
      special: [heroic, legendary]
      routine: [easy, fair]
      # On a d6, +4 would make anything up to a hard act certain. There, what is covered is `usual`.
      biography: {covers: 4, usual: 2, near: 1, flaw: -1, against: -2}
      # What is listed nowhere goes by Intuition.
      characteristics:
        agility: [blades, shooting, throwing, guarding, locks, climbing, sneaking, thieving, noticing, tricks]
        body: [hafts, brawling, athletics, might, threats, leaping, struggling, drinking]
        mind: [spells, making, cooking, healing, lore, lying, haggling, command, telekinesis]
      opposed: [struggling, tricks]
      all_must: [sneaking, climbing, athletics] # in a group; at anything else, one success serves
      retry_after: 5 # ticks
      signature: {bonus: 1, soul: 2, ticks: 30, beyond: [heroic, legendary]}

      # The biography, all ⚑.
      most_covered: 6
      # What people call a hero whose biography covers this, or covers nothing in this sphere.
      trades:
        blades: {en: Fencer, ru: Рубака}
        hafts: {en: Bruiser, ru: Костолом}
        brawling: {en: Brawler, ru: Драчун}
        shooting: {en: Marksman, ru: Стрелок}
        throwing: {en: Thrower, ru: Метатель}
        guarding: {en: Bodyguard, ru: Телохранитель}
        spells: {en: Sorcerer, ru: Колдун}
        locks: {en: Locksmith, ru: Взломщик}
        climbing: {en: Climber, ru: Верхолаз}
        athletics: {en: Runner, ru: Скороход}
        sneaking: {en: Prowler, ru: Лазутчик}
        thieving: {en: Pickpocket, ru: Карманник}
        might: {en: Strongman, ru: Силач}
        making: {en: Handyman, ru: Мастеровой}
        cooking: {en: Cook, ru: Повар}
        healing: {en: Healer, ru: Лекарь}
        noticing: {en: Lookout, ru: Дозорный}
        lore: {en: Scholar, ru: Книжник}
        wilds: {en: Tracker, ru: Следопыт}
        ritual: {en: Devotee, ru: Обрядник}
        lying: {en: Liar, ru: Враль}
        haggling: {en: Trader, ru: Торгаш}
        threats: {en: Bully, ru: Задира}
        coaxing: {en: Talker, ru: Балагур}
        command: {en: Captain, ru: Вожак}
        performing: {en: Singer, ru: Певец}
        animals: {en: Tamer, ru: Зверовод}
        combat: {en: Adventurer, ru: Сорвиголова}
        craft: {en: Wayfarer, ru: Странник}
        social: {en: Stranger, ru: Чужак}
      races:
        human: {}
        elf: {covers: [noticing], against: [might]}
        dwarf: {covers: [making, drinking], against: [athletics]}
        giant: {covers: [might], against: [sneaking, thieving]}
        halfling: {covers: [sneaking], against: [might]}
        orc: {covers: [threats], against: [coaxing]}
        goblin: {covers: [thieving], against: [command]}
        pony: {covers: [athletics], against: [climbing, locks], speed: 1}
        panda: {covers: [climbing], against: [athletics]}
        catfolk: {covers: [climbing, sneaking], against: [animals]}
        automaton: {covers: [might], against: [lying]}
      gifts:
        telekinesis: {covers: [telekinesis], trait: telekinetic}
        wings: {trait: flying}
        venom: {trait: venomous}
        night-shape: {trait: night-shaped}
        night-eyes: {trait: night-eyed}
        rich: {gold: 100}
        poor: {gold: -100}
        swift: {speed: 1}
        lame: {speed: -1}

      # Fights.
      speed: 3
      march: 3 # ⚑ leagues a day, over Speed
      points: {turn: 6, synchronised: 5, attack: 3, unarmed: 3, laden: 5, doff: 3, don: 1, weapon: 6, aura: 5,
        technique: 0, trick: 3, item: 1} # the last three are ⚑
      trance: {turns: 3, techniques: 3}
      longest_frenzy: 8 # ⚑ turns of rage or panic before the hero drops
      # ⚑ How many of its bearer's turns a condition lasts, when nothing says.
      lasting: {stunned: 1, dazed: 1, surprised: 1, helpless: 1, blinded: 2, slowed: 2, weakened: 2, immobilised: 2,
        dominated: 2, deafened: 2, bleeding: 3, poisoned: 3, maddened: 1, defending: 1, warded: 3, hastened: 3, emboldened: 3}
      # ⚑ What a condition adds while it lasts.
      conditions:
        defending: {pd: 1, pdd: 1}
        warded: {pd: 2, pdd: 2}
        hastened: {speed: 2}
        emboldened: {damage: 2}
        weakened: {damage: -1}
        perched: {damage: 1}
        urged: {damage: 1}
        goaded: {pd: -1, pdd: -1}
        disarmed: {damage: -1}
        slowed: {speed: -2}
      mishap: d4 # ⚑ as are the next four
      dressing: d4+1
      halt: d4+1
      spell: d4+1
      blast: d6+2
      soul_costs: {bend: 6, cleanse: 3} # ⚑

      # Monsters, all ⚑ within the tabletop game's ranges for level 1.
      ranks:
        minion: {level: 1, health: [3, 5], attacks: [1, 1, 2, d4], defences: 0, hoard: 1}
        common: {level: 1, health: [5, 10], attacks: [2, d4, d4, d4+1, d4+2], defences: 1, hoard: 3}
        elite: {level: 2, health: [8, 12], attacks: [d4, d4, d4+1, d4+1], defences: 2, hoard: 8}
        boss: {level: 3, health: [14, 18], attacks: [d4, d4+1, d4+1], defences: 2, hoard: 20}
      health_per_level: 5
      technique_range: 4 # faces of the d20
      types:
        undead: [undead, skeleton, ghost, weir-bride, furrow-walker, rag-stalker, vault-crawler, barrow-boar]
        person: [person]
        beast: [animal]
        spirit: [creature]

      # Growth. Each list starts at the first level that can be bought.
      costs:
        main: [750, 850, 950, 1050, 1100, 1250, 1450, 1700, 2200]
        sign: [350, 450, 550, 600, 700, 850, 1050, 1200, 1300, 1400]
        characteristic: [90, 100, 150, 280, 550, 700, 800, 950, 1100]
        health: [120, 250, 300, 500, 700, 900, 1200, 1500, 1800]
        soul: [180, 300, 650, 800, 1250, 1600, 2000, 2400, 3000]
      rebate: 250
      health: [10, 12, 15, 18, 22, 26, 30, 35, 42, 50]
      soul: [10, 12, 14, 16, 18, 20, 22, 24, 27, 30]
      experience: {simple: 15, special: 40, challenge: 40, outwitted: 30, in-character: 35, invention: 40, scene: 50} # ⚑
      spheres: {charm: 4, gear: 3, brew: 2} # for a charm, and ⚑ for each level of an item

      # ⚑ Each is earned by doing a deed so many times.
      titles:
        blooded: {name: {en: the Blooded, ru: Первая кровь}, deed: foes, times: 1, adds: {health: 1}}
        slayer: {name: {en: Monster-bane, ru: Гроза чудовищ}, deed: foes, times: 15, adds: {damage: 1}}
        kingsbane: {name: {en: Crown-breaker, ru: Погибель вожаков}, deed: leaders, times: 1, adds: {pdd: 1}}
        naturalist: {name: {en: the Naturalist, ru: Знаток тварей}, deed: identified, times: 3, adds: {pd: 1}}
        survivor: {name: {en: Death's Debtor, ru: Должник смерти}, deed: brinks, times: 1, adds: {md-life: 1}}
        dreamer: {name: {en: the Entranced, ru: Зачарованный странник}, deed: trances, times: 1, adds: {soul: 2}}
        artisan: {name: {en: Golden Hands, ru: Золотые руки}, deed: crafts, times: 3, adds: {mana: 2}}
        stargazer: {name: {en: the Stargazer, ru: Звездочёт}, deed: walks, times: 3, adds: {md-mana: 1}}
        wayfarer: {name: {en: Light-foot, ru: Лёгкая нога}, deed: challenges, times: 2, adds: {speed: 1}}
        scholar: {name: {en: the Apt Pupil, ru: Прилежный ученик}, deed: learned, times: 2, adds: {healing: 1}}
      first_titles: [slayer, naturalist] # an Aquarius's
      first_summons: [wolf, snake] # a Pisces's

      # ⚑ While transfigured, the hero attacks as the eidolon does. It `heals` the hero each turn.
      eidolons:
        salamander: {name: {en: the Salamander, ru: Саламандра}, element: fire, damage: d6+1, type: fire, range: 2, adds: {md-mana: 3}}
        behemoth: {name: {en: the Behemoth, ru: Бегемот}, element: earth, damage: d4+2, type: earth, adds: {pd: 2, pdd: 2}}
        simurgh: {name: {en: the Simurgh, ru: Симург}, element: air, damage: 3, type: air, range: 4, adds: {speed: 2}}
        leviathan: {name: {en: the Leviathan, ru: Левиафан}, element: water, damage: d4+1, type: water, range: 2, heals: 1, adds: {md-life: 2, pdd: 1}}
        ouroboros: {name: {en: the Ouroboros, ru: Уроборос}, element: star, damage: 3, type: supernatural, heals: 1, adds: {md-time: 2}}
        phoenix: {name: {en: the Phoenix, ru: Феникс}, level: 3, element: fire, damage: d6+3, type: light, range: 3, heals: 2}
        kraken: {name: {en: the Kraken, ru: Кракен}, level: 4, element: water, damage: d8+3, type: dark, range: 3, adds: {pd: 3, pdd: 2}}
        colossus: {name: {en: the Colossus, ru: Колосс}, level: 5, element: earth, damage: d10+4, type: force, adds: {pd: 4, pdd: 4}}

    hero: {sign: sagittarius, blood: 3, rhesus: positive, covers: [wilds, climbing, coaxing]}

  zodiac-heroes:
    numbers:
      heroes:
        - name: {en: Ilien, ru: Илиэн}
          gender: f
          sheet:
            biography:
              en: An elf herbalist and singer from Alderwell. My brother Taen went to sea and stopped writing.
              ru: Эльфийка, травница и певица из Ольховки. Мой брат Таэн ушёл в море и перестал писать.
            sign: gemini
            blood: 4
            rhesus: positive
            skills: {capricorn: 1, aquarius: 1, pisces: 1}
            weapon: staff
            gear: [hat, caftan]
            aspect: mana
        - name: {en: Sumi, ru: Суми}
          gender: f
          sheet:
            biography:
              en: A poisonous martial artist and swordswoman who turns into a mushroom each night. I cannot lie. My teacher Oru wants me back.
              ru: Ядовитая мечница, мастер рукопашного боя; каждую ночь превращаюсь в гриб. Не умею лгать. Наставник Ору зовёт меня назад.
            sign: scorpio
            blood: 1
            rhesus: positive
            skills: {taurus: 1, virgo: 2}
            weapon: sword
            gear: [vestment-of-decay]
            aspect: life
        - name: {en: Ante, ru: Фант}
          gender: m
          sheet:
            biography:
              en: A pony gambler with telekinesis. My rival Dobbin says that I cheat.
              ru: Пони, заядлый игрок, владею телекинезом. Мой соперник Гнедко твердит, что я жульничаю.
            sign: pisces
            blood: 3
            rhesus: negative
            skills: {aries: 1, taurus: 1, gemini: 1}
            weapon: air-switch
            gear: [robe, ring-of-life, ring-of-life]
            aspect: mana
        - name: {en: Bao, ru: Бао}
          gender: m
          sheet:
            biography:
              en: A panda necromancer and cook. My grandmother Lin taught me both trades.
              ru: Панда, некромант и повар. Обоим ремёслам меня научила бабушка Линь.
            sign: aries
            blood: 2
            rhesus: negative
            skills: {taurus: 1, gemini: 1, cancer: 1}
            weapon: gloves
            gear: [cap, caftan, ring-of-life]
            aspect: time
