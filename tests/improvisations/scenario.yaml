# Facts only. Every trick played here is ruled on by the stock rules.

title: {en: The Watermill, ru: Водяная мельница}
intro:
  en: The only dry way over the river runs through the mill, and the miller has shut it for the night.
  ru: Посуху через реку можно перейти только у мельницы, а мельник уже никого не пускает.
goal: {en: get across the river., ru: перебраться через реку.}

hero:
  has: [knife, lockpicks, rope, cloak, oil, bread, coins]
  sheets:
    path:
      charm: 5
      cliches:
        combat: {name: {en: Brawler, ru: Задира}, level: 2, covers: [blades, brawling, throwing, might]}
        craft: {name: {en: Tinker, ru: Лудильщик}, level: 2, covers: [locks, climbing, sneaking, thieving, making]}
        social: {name: {en: Pedlar, ru: Коробейник}, level: 2, covers: [lying, haggling, threats, coaxing, animals]}

places:
  mill:
    name: {en: watermill, ru: мельница}
    words: {en: [mill, dusk], ru: [сумерки]}
    is: [dark, watery]
    exits: {east: bridge, north: door, up: loft}
    text:
      en: >-
        Dusk, and the wheel has stopped. A footbridge leads east over the river. The storeroom door is
        to the north, and a loft hangs high overhead. Sacks, a barrel and a chest stand by the hearth.
      ru: >-
        Смеркается, колесо остановлено. На восток через реку ведёт мост. На севере — дверь кладовой,
        высоко над головой — чердак. У очага стоят мешки, бочка и сундук.
  storeroom:
    name: {en: storeroom, ru: кладовая}
    is: [dark]
    exits: {south: mill}
    text: {en: Bins of grain line the walls., ru: Вдоль стен тянутся закрома с зерном.}
  rafters:
    name: {en: rafters, ru: стропила}
    is: [dark]
    exits: {down: mill}
    text: {en: Dust lies thick under the roof., ru: Под самой крышей толстым слоем лежит пыль.}
  bank:
    name: {en: far bank, ru: дальний берег}
    is: [outdoors, dark]

things:
  miller:
    kind: person
    name: {en: miller, ru: мельник}
    in: mill
    is: [male]
    wears: [key]
    wants: [money]
    guards: [bridge]
    secret: {is: [proud], fears: [bailiff]}
    glance:
      if: it is not yielding|hostile
      en: The miller stands at the foot of the bridge, with a key on his belt.
      ru: У входа на мост стоит мельник с ключом на поясе.
  dog:
    in: mill
    is: [asleep]
    glance: {if: it is asleep, en: A dog dozes by the hearth., ru: У очага дремлет пёс.}
  bailiff: {kind: person, name: {en: bailiff, ru: пристав}}
  key: {}

  bridge: {in: mill, is: [scenery], leads: bank}
  river: {in: mill, is: [scenery], leads: bank}
  door:
    name: {en: storeroom door, ru: дверь кладовой}
    in: mill
    is: [locked, sturdy, scenery]
    key: key
    leads: storeroom
  loft:
    kind: fixture
    name: {en: loft, ru: чердак}
    in: mill
    material: wood
    is: [high, climbable, scenery]
    leads: rafters
  wheel: {kind: fixture, name: {en: mill wheel, ru: мельничное колесо}, in: mill, material: oak, is: [heavy, wet, scenery]}
  hearth: {in: mill, is: [scenery]}
  sacks: {kind: fixture, name: {en: sacks, ru: мешки}, in: mill, material: cloth, is: [heavy, cover, scenery]}
  barrel: {in: mill, is: [scenery]}
  chest: {in: mill, is: [scenery], secret: {is: [rotten]}}

  lantern: {in: mill, is: [burning]}
  straw: {in: mill, is: [dry]}
  flour: {in: mill}
  ladder: {in: mill}
  hammer: {in: mill}
  crowbar: {in: mill}
  bucket: {in: mill}
  jug: {in: mill}
  lard: {in: mill}
  coins: {count: 4}

topics:
  tithe:
    name: {en: unpaid tithe, ru: недоимка}
    words: {en: [debt, trade, business], ru: [долг, дела]}
    knower: miller
    say:
      en: “Two years behind with the tithe,” the miller sighs. “Keep that to yourself.”
      ru: «За мной недоимка за два года, — вздыхает мельник. — Только никому ни слова».

rules:
  - when: hero enters bank
    do: end across

endings:
  across:
    result: won
    say: {en: The mill is a black shape behind you., ru: Мельница чернеет у тебя за спиной.}
