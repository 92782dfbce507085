# A place to try any foe, weapon, spell or battle. It has no ending.

title: {en: The Arena, ru: Арена}
intro:
  en: >-
    Somewhere between the realms there is a ring of sand where nothing is for keeps. Whatever you name
    is brought to you, and whoever falls is carried out and mended.
  ru: >-
    Где-то между мирами лежит круг песка, где всё понарошку. Что назовёшь, то и принесут, а кто упадёт,
    того унесут и вылечат.
goal:
  en: try whatever you like. “rules” explains anything you meet.
  ru: пробовать что вздумается. «Правила» объяснят всё, что встретится.

hero:
  name: {en: Dara, ru: Дара}
  gender: f
  has: [sword, knife, purse]
  wears: [armour]
  sheets:
    path:
      strength: 6
      health: 25
      charm: 2
      speed: 6
      charisma: 4
      agility: 5
      intellect: 3
      constitution: 6
      wisdom: 6
      cliches:
        combat:
          name: {en: Gladiator, ru: Гладиатор}
          level: 3
          covers: [blades, hafts, brawling, shooting, throwing]
          specialisations: [blades]
        craft:
          name: {en: Dabbling witch, ru: Ведьма-любительница}
          level: 3
          covers: [spells, healing, noticing, athletics, making]
          domain: fire-magic
        social: {name: {en: Old campaigner, ru: Бывалый вояка}, level: 2, covers: [command, threats, haggling]}
    zodiac:
      sign: leo
      blood: 3
      rhesus: positive
      level: 2
      health_level: 3
      covers: [blades, brawling, throwing, healing, command, threats]

places:
  ring:
    name: {en: the ring, ru: арена}
    words: {en: [arena]}
    decor: [{en: rail, ru: барьер}]
    text:
      en: Raked sand, a pillar, and a stack of crates. The ringmaster leans on the rail, waiting for orders.
      ru: Разровненный песок, колонна и штабель ящиков. Распорядитель облокотился о барьер и ждёт приказаний.
    hint:
      en: >-
        “summon a dummy”, “summon two bandits”, “summon a boss”, “give me a crossbow”, “give me a plasma rifle”. Then fight in
        your own words; “map” shows the field. “rest” clears the sand and mends you.
      ru: >-
        «призвать манекен», «призвать двух разбойников», «призвать главаря», «дай мне арбалет», «дай мне плазменную винтовку».
        Дерись своими словами; «карта» покажет поле. «Отдохнуть» очистит арену и вылечит тебя.
    exits: {north: ruins, down: cellar, west: market, south: library, east: ford, northeast: walls, southeast: barrows}
  ruins:
    name: {en: the ruins, ru: руины}
    is: [dim, outdoors, rocky]
    size: [26, 9]
    text:
      en: A long field at dusk, with rubble, a fence, a ditch and, at the far end, a chasm. A shed door still stands, and a scarecrow behind the fence.
      ru: Длинное поле в сумерках. Тут есть завал, забор, канава, а в дальнем конце расселина. От сарая осталась одна дверь, за забором торчит пугало.
    hint: {en: "Good for range, cover and jumps.", ru: "Здесь хорошо пробовать дальность, укрытия и прыжки."}
    exits: {south: ring}
  cellar:
    name: {en: the cellar, ru: подвал}
    is: [pitch-dark]
    size: [8, 6]
    text: {en: A low vault with an earthen floor., ru: Низкий свод и земляной пол.}
    decor: [{en: vault, ru: свод}]
    unlit: {en: It is pitch dark., ru: Здесь хоть глаз выколи.}
    exits: {up: ring}
  market:
    name: {en: the market, ru: рынок}
    text: {en: "Here things cost money, for practice.", ru: "Здесь за всё платят, для тренировки."}
    hint:
      en: “wares”, “haggle with the smith”, “buy a shield”, “hire the mercenary”, “ride the horse”.
      ru: «товары», «поторговаться с кузнецом», «купить щит», «нанять наёмника», «сесть на лошадь».
    exits: {east: ring}
  library:
    name: {en: the library, ru: библиотека}
    text: {en: Each book here lends its reader one kind of magic., ru: Каждая книга здесь одалживает читателю свою магию.}
    hint:
      en: “read the book of storms”, “summon a wolf”, “cast lightning at the wolf”.
      ru: «прочитать книгу бури», «призвать волка», «ударить волка заклинанием молнии».
    exits: {north: ring}
  ford:
    name: {en: the ford, ru: брод}
    is: [outdoors]
    text: {en: "A river, a hill on your side of it, and reeds along it.", ru: "Река, холм на твоём берегу и камыш вдоль воды."}
    exits: {west: ring}
  walls:
    name: {en: the siege, ru: осада}
    is: [outdoors]
    text: {en: "A town wall, a ditch before it, and pines to one side.", ru: "Городская стена, перед ней канава, а в стороне сосны."}
    exits: {southwest: ring}
  barrows:
    name: {en: the barrows, ru: курганы}
    is: [outdoors]
    text: {en: "Fog, a bridge, and one high hill.", ru: "Туман, мост и один высокий холм."}
    exits: {northwest: ring}

things:
  purse: {kind: coins, count: 300}
  ringmaster:
    kind: fixture
    in: ring
    is: [scenery]
    name: {en: ringmaster, ru: {name: распорядитель, animate: true}}
    words: {en: [master]}
    text: {en: He keeps to his side of the rail., ru: Он держится по свою сторону барьера.}
  grit: {kind: sand, in: ring, is: [scenery]}
  post: {kind: pillar, in: ring, at: [4, 2], is: [scenery]}
  stack: {kind: crates, in: ring, at: [4, 8], is: [scenery]}
  heap: {kind: rubble, in: ruins, at: [5, 2], is: [scenery]}
  paling: {kind: fence, in: ruins, at: [5, 5], is: [scenery]}
  butt:
    kind: dummy
    in: ruins
    at: [7, 5]
    is: [scenery]
    name: {en: scarecrow, ru: пугало}
  drain: {kind: ditch, in: ruins, at: [9, 5], is: [scenery]}
  rift: {kind: chasm, in: ruins, at: [22, 5], is: [scenery]}
  shed: {kind: door, in: ruins, is: [scenery, locked]}
  armourer: {kind: smith, in: market}
  pedlar: {kind: merchant, in: market}
  blade-for-hire: {kind: mercenary, in: market}
  mare: {kind: horse, in: market, is: [calm]}
  stream: {kind: river, in: ford, is: [scenery]}
  rise: {kind: hill, in: ford, is: [scenery]}
  rushes: {kind: reeds, in: ford, is: [scenery]}
  rampart: {kind: wall, in: walls, is: [scenery, high]}
  moat: {kind: ditch, in: walls, is: [scenery]}
  pines: {kind: pine, in: walls, is: [scenery]}
  mist: {kind: fog, in: barrows}
  span: {kind: bridge, in: barrows, is: [scenery]}
  mound: {kind: hill, in: barrows, is: [scenery]}

kinds:
  dummy:
    kind: creature
    name: {en: dummy, ru: {name: манекен, animate: false}}
    words: {en: [mannequin, target], ru: [чучело, мишень]}
    text: {en: "Straw, leather and a little magic. It feels every spell, and never hits back.", ru: "Солома, кожа и немного волшебства. Любые чары на него действуют, а сдачи он не даёт."}
    is: [inert, fearless]
    rank: minion
    values: {health: 300, full-health: 300}
  # Monsters by rank.
  small-fry: {kind: monster, rank: minion, name: {en: minion, ru: {name: прислужник, animate: true}}}
  champion: {kind: monster, rank: elite, name: {en: elite monster, ru: {name: элитное чудовище, animate: true}}, words: {en: [elite, champion], ru: [элита]}}
  overlord: {kind: monster, rank: boss, name: {en: boss, ru: главарь}, words: {ru: [босс]}}

acts:
  - when: named is creature and (act is summon or act is shout|free|drop|take|give|attack|ask and (target is nothing or target is ringmaster|dead))
    if: act is not attack or act is strike and here is ring and tool is nothing and (target is nothing or not it is hostile)
    lenient: true
    free: true
    do: >-
      summon here; if it is summoned and it is creature and it is not downed|willing then it is hostile
    say: {en: The gate goes up., ru: Решётка поднимается.}
  - when: named is item and (act is summon or act is take or act is give and to is nothing or act is ask|wield|wear and (target is nothing or target is ringmaster))
    if: here is not market
    lenient: true
    ticks: 0
    do: >-
      summon hero; if gear is summoned and gear is weapon and other is wielded then other is not wielded;
      if gear is summoned and gear is weapon then gear is wielded;
      if gear is summoned and gear is armour and other is armour and other is in hero and other is not summoned then remove other;
      if gear is summoned and gear is wearable then wear gear;
      if gear is summoned then say handed; if gear is summoned then supply gear;
      if gear is summoned then gear is not summoned
  - when: act is summon
    lenient: true
    refuse:
      en: Name a creature or a piece of gear, such as a wolf, a knight, a soldier, a monster or a halberd.
      ru: "Назови существо или вещь: волка, рыцаря, солдата, чудовище, алебарду."
  - when: act is halt|sleep and not here wages anything
    do: &reset >-
      if it is summoned and it is creature then remove it; if it is item and it.holder is here and it is not book|scenery then remove it;
      restore hero; revive hero; hero is not strain; hero is not bleeding; hero is not cell; hero is not atop anything;
      if it is companion and it is not dead then restore it
    say: {en: "The ground is cleared, and you are as good as new.", ru: "Поле убирают, а ты снова в полном порядке."}

texts:
  handed: {en: "You are handed {gear:a}.", ru: "Тебе подают {gear:acc}."}

rules:
  - when: hero is beaten
    again: true
    do: *reset
    say: {en: "You are carried off, doused, and stood on your feet again.", ru: "Тебя уносят, окатывают водой и снова ставят на ноги."}
  - {when: hero enters ford, again: true, do: start at-the-ford}
  - {when: hero enters walls, again: true, do: start at-the-walls}
  - {when: hero enters barrows, again: true, do: start at-the-barrows}

battles:
  at-the-ford:
    name: {en: The battle at the ford, ru: Битва у брода}
    ours:
      units:
        - {name: {en: spearmen, ru: копейщики}, count: 600}
        - {name: {en: knights, ru: рыцари}, count: 100, worth: 3}
      ground: slight
    theirs: {units: [{name: {en: raiders, ru: налётчики}, count: 1000}]}
  at-the-walls:
    name: {en: The siege, ru: Осада}
    ours:
      units: [{name: {en: besiegers, ru: осаждающие}, count: 1000}]
      support: medium
    theirs:
      units: [{name: {en: the garrison, ru: гарнизон}, count: 600}]
      commander: elite
      ground: great
      is: [fortified, cornered]
  at-the-barrows:
    name: {en: The battle with the dead, ru: Битва с мертвецами}
    ours:
      units: [{name: {en: riflemen, ru: стрелки}, count: 250, worth: 2}]
      support: heavy
    theirs:
      units: [{name: {en: the dead, ru: мертвецы}, count: 1600, worth: 0.5}]
      commander: minion
      is: [fearless]
