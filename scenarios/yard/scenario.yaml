# One scene and its facts. Every factor and outcome here comes from the stock rules.

title: {en: The Toll Yard, ru: Таможенный двор}
intro:
  en: The baron's men are a night behind you, and the baron's wall is in front.
  ru: Люди барона отстают от тебя на одну ночь, а впереди стоит баронская стена.
goal: {en: get past the wall., ru: оказаться за стеной.}

hero:
  name: {en: Corvin, ru: Корвин}
  has: [dagger, lockpicks, rope, purse, sausage, oil, letter]
  sheets:
    path:
      strength: 3
      charisma: 2
      agility: 4
      intellect: 4
      constitution: 3
      wisdom: 3
      key: agility
      charm: 2
      cliches:
        combat: {name: {en: Cutthroat, ru: Головорез}, level: 2, covers: [blades, brawling]}
        craft:
          name: {en: Burglar, ru: Взломщик}
          level: 3
          covers: [locks, climbing, sneaking, thieving]
        social:
          name: {en: Swindler, ru: Мошенник}
          level: 2
          covers: [lying, haggling, threats, coaxing, animals]
    zodiac:
      sign: aries
      blood: 2
      rhesus: negative
      aspect: mana
      covers: [blades, locks, climbing, sneaking, thieving, lying, haggling, threats, coaxing]

places:
  yard:
    name: {en: toll yard, ru: таможенный двор}
    words: {en: [night, rain, shadows, darkness], ru: [ночь, дождь, тень, темнота]}
    is: [outdoors, dark, rainy, noisy]
    exits: {north: door}
    text:
      en: >-
        Night, and loud rain. A high stone wall closes the yard, with one oak door in it. Ivy grows
        thick up one stretch, and crates are stacked against another. Under an awning are a brazier
        and a chopping block.
      ru: >-
        Ночь, шумит дождь. Двор замыкает высокая каменная стена с единственной дубовой дверью. В одном
        месте её густо оплёл плющ, в другом сложены ящики. Под навесом — жаровня и колода.
    hint:
      en: Say what you do, and how. “odds climb the wall” weighs an idea for free.
      ru: Пиши, что и как ты делаешь. «Шансы залезть на стену» взвесит затею, не тратя хода.
  road:
    name: {en: open road, ru: вольная дорога}
    is: [outdoors, dark, rainy]

things:
  guard:
    in: yard
    is: [asleep]
    wears: [keys]
    guards: [door, wall]
    near: [stool]
    glance:
      - if: it is asleep and it has keys
        en: A guard sleeps on a stool, with keys on his belt and room behind him.
        ru: На табурете спит стражник с ключами на поясе; к нему можно зайти со спины.
      - {if: it is asleep, en: A guard sleeps on a stool., ru: На табурете спит стражник.}
  keys: {words: {en: [belt], ru: [пояс]}}
  clerk:
    kind: person
    name: {en: clerk, ru: писарь}
    in: yard
    is: [greedy]
    rank: minion
    wants: [money]
    fears: [baron]
    keeps: [door]
    near: [booth]
    difficulty: {coaxing: very-hard, haggling: very-hard, lying: very-hard, threats: very-hard}
    glance:
      if: it is not unaware|hostile|bound
      en: In the toll booth sits the clerk, who is known to love money and dread the baron.
      ru: "В будке сидит писарь: всем известно, что он любит деньги и до смерти боится барона."
    says:
      - {if: it is willing, en: "“Go on, before he wakes,” the clerk whispers.", ru: "«Иди уже, пока тихо», — шепчет писарь."}
      - {en: "“Closed till morning,” says the clerk, still counting.", ru: "«Закрыто до утра», — говорит писарь, не отрываясь от счёта."}
  dog:
    in: yard
    is: [chained, wary, hungry]
    glance:
      if: it is chained and it is wary
      en: A thin dog watches you from the end of its chain.
      ru: Тощий пёс следит за тобой, натянув цепь.
  wall:
    in: yard
    is: [high, wet, scenery]
    leads: road
    difficulty: {climbing: very-hard}
  ivy: {in: yard, is: [scenery], near: [wall]}
  door:
    name: {en: oak door, ru: дубовая дверь}
    in: yard
    material: oak
    is: [heavy, locked, scenery]
    key: keys
    leads: road
    difficulty: {locks: very-hard, might: hard}
    parts: {hinges: {is: [rusted]}}
  crates: {in: yard, is: [scenery], near: [wall]}
  brazier: {in: yard, is: [scenery]}
  straw: {in: yard, is: [dry], near: [brazier]}
  axe: {in: yard, near: [block]}
  block: {kind: fixture, name: {en: chopping block, ru: колода}, in: yard, material: wood, is: [scenery, flat, heavy]}
  awning: {kind: fixture, name: {en: awning, ru: навес}, in: yard, material: cloth, is: [scenery, wet]}
  booth: {kind: fixture, name: {en: toll booth, ru: будка}, in: yard, material: wood, is: [scenery, wet, cover]}
  stool: {in: yard, is: [scenery]}
  chain: {in: yard, is: [scenery]}
  baron: {kind: person, name: {en: baron, ru: барон}, words: {en: [lord, master], ru: [господин, хозяин]}}

  rope:
    name: {en: rope with a hook, ru: верёвка с крюком}
    words: {en: [hook, grapnel, grappling hook], ru: [крюк, кошка]}
  purse:
    kind: coins
    name: {en: purse of coins, ru: кошелёк с монетами}
    words: {en: [pouch], ru: [кошель]}
    count: 5
  letter:
    name: {en: letter with the baron's seal, ru: письмо с печатью барона}
    words: {en: [seal, pass], ru: [печать, пропуск]}
    is: [forged, official]
    text:
      en: It says that the bearer travels on the baron's business. You wrote it yourself.
      ru: В нём сказано, что податель едет по делу барона. Почерк твой.

topics:
  toll:
    name: {en: toll, ru: пошлина}
    words: {en: [price, cost, much, fee], ru: [цена, сколько, стоить, плата]}
    about: [door, wall, road]
    knower: clerk
    say:
    - {if: door is open, en: "“It's open, isn't it? Go.”", ru: «Открыто же. Иди».}
    - en: “The door opens at dawn,” says the clerk, and looks at your purse. “Officially.”
      ru: «Дверь открывается на рассвете, — говорит писарь и косится на твой кошелёк. — По правилам».
  watch:
    name: {en: night watch, ru: ночная стража}
    about: [guard, dog, keys]
    knower: clerk
    say:
      en: “He'd sleep through anything but that dog,” says the clerk. “And nobody has fed it.”
      ru: «Его ничем не разбудишь, кроме этого пса, — говорит писарь. — А пса с утра не кормили».

rules:
  - when: hero enters road
    do: end free
  - when: hero is beaten
    do: end caught

endings:
  free:
    result: won
    say:
      en: The wall is behind you, and the rain is already washing out your tracks.
      ru: Стена позади, и дождь уже смывает твои следы.
  caught:
    result: lost
    say:
      en: You wake in irons. The baron's men arrive at dawn, and the door is opened for them.
      ru: Ты приходишь в себя в кандалах. На рассвете приезжают люди барона, и им-то дверь открывают.
