# What is switched, set or keyed, and what is left when a vessel is drained.

kinds:
  machine: {kind: fixture, name: {en: machine, ru: механизм}, words: {en: [engine, motor, generator, pump, computer, terminal, television, tv, fan, heater], ru: [двигатель, мотор, генератор, насос, компьютер, терминал, телевизор, вентилятор, станок]}, material: iron, is: [switchable, heavy]}
  radio: {kind: item, name: {en: radio, ru: радиоприёмник}, words: {en: [wireless, receiver], ru: [радио, приёмник, рация]}, is: [switchable, blaring, fragile], weight: 0.8}
  flashlight: {kind: item, name: {en: electric torch, ru: электрический фонарик}, words: {en: [flashlight, light], ru: [фонарь]}, is: [switchable, luminous], weight: 0.2}
  wall-switch: {kind: fixture, name: {en: switch, ru: выключатель}, words: {en: [lever, button], ru: [рычаг, кнопка, рубильник, тумблер]}, is: [switchable, toggling]}
  keypad: {kind: fixture, name: {en: keypad, ru: кодовая панель}, words: {ru: [клавиатура]}}
  peg: {kind: fixture, name: {en: peg, ru: вешалка}, words: {en: [hook, coat hook], ru: [крючок, крюк]}, material: wood, difficulty: {might: fair}}
  empty-skin: {kind: item, name: {en: waterskin, ru: бурдюк}, words: {en: [skin, flask, canteen], ru: [фляга]}, material: leather, is: [hollow, narrow], weight: 0.1}
  empty-purse: {kind: item, name: {en: pouch, ru: кошелёк}, words: {en: [purse]}, material: leather, is: [hollow, cramped, leaky], weight: 0.05}
  loose-oil: {name: {en: some oil, ru: масло}, is: [liquid, greasy, flammable]}
