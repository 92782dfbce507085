# A small house full of things to handle. Only the great lamp has rules of its own.

title: {en: The Dark Lighthouse, ru: Погасший маяк}
intro:
  en: The light on Gull Point has gone out, and the night boat is due. The keeper's door stands open.
  ru: Маяк на Чаячьем мысу погас, а ночной пароход уже близко. Дверь смотрителя открыта настежь.
goal: {en: light the great lamp., ru: зажечь большую лампу.}
era: modern

hero:
  has: [matches, knife, coins]
  wears: [coat]

places:
  kitchen:
    name: {en: keeper's kitchen, ru: кухня смотрителя}
    text: {en: It has been left in a hurry., ru: Отсюда ушли в спешке.}
    hint:
      en: Things can be counted out, filled, poured, worn, tied, toppled and looked under.
      ru: Вещи можно отсчитывать, наполнять, переливать, надевать, привязывать и опрокидывать, а ещё под них можно заглядывать.
    exits: {up: landing, down: cellar, out: yard}
  yard:
    name: {en: yard, ru: двор}
    is: [outdoors, dark, windy]
    text: {en: Far out at sea a siren sounds., ru: Далеко в море гудит сирена.}
    decor: [{en: siren, ru: сирена}, {en: the sea, ru: море}]
    exits: {in: kitchen}
  cellar:
    name: {en: cellar, ru: погреб}
    is: [pitch-dark]
    text: {en: It is low and damp., ru: Здесь низко и сыро.}
    unlit: {en: "It is pitch dark, and smells of oil.", ru: Здесь кромешная тьма и пахнет маслом.}
    exits: {up: kitchen}
  landing:
    name: {en: landing, ru: площадка}
    text: {en: It is narrow and draughty., ru: Здесь тесно и дует.}
    exits: {down: kitchen, up: hatch}
  gallery:
    name: {en: gallery, ru: галерея}
    text: {en: It is glazed all round., ru: Она застеклена со всех сторон.}
    exits: {down: hatch}

things:
  coins: {count: 12}
  table: {in: kitchen}
  candle: {on: table}
  jug: {on: table}
  apples: {kind: apple, on: table, count: 5}
  radio: {on: table, settings: [weather-band, shipping-band], is: [weather-band]}
  rug: {in: kitchen}
  log:
    kind: diary
    name: {en: keeper's logbook, ru: вахтенный журнал}
    words: {en: [log]}
    in: kitchen
    beneath: rug
    is: [concealed]
    text:
      en: “Wreckers about. Have set the hatch to 1887, the year we were built.”
      ru: «Вокруг шныряют мародёры. Поставил на люк код 1887, год нашей постройки».
  peg: {in: kitchen}
  sack: {on: peg}
  well: {in: yard}
  bucket: {in: yard}
  rope: {in: yard}
  donkey: {kind: animal, name: {en: donkey, ru: осёл}, in: yard}
  barrel: {in: cellar}
  oil: {kind: loose-oil, in: barrel, count: 3}
  flashlight: {in: cellar}
  shelf: {in: landing, is: [heavy]}
  wrecker:
    kind: person
    name: {en: wrecker, ru: мародёр}
    is: [male, greedy]
    in: landing
    rank: minion
    guards: [hatch]
    wants: [money]
    password: {en: low tide, ru: отлив}
    says: {en: “Give the word or go down.”, ru: "«Говори пароль или ступай вниз»."}
  hatch: {kind: trapdoor, in: landing, is: [locked], code: 1887, leads: gallery}
  lamp:
    kind: fixture
    name: {en: great lamp, ru: большая лампа}
    words: {en: [light, beacon, wick], ru: [маяк, фитиль]}
    in: gallery
    is: [hollow, tended, flammable]

traits:
  weather-band: {name: {en: weather, ru: погода}}
  shipping-band: {name: {en: shipping, ru: суда}}

acts:
  - when: act is light|burn and target is lamp and not lamp has liquid
    refuse: {en: The wick is dry. The lamp wants oil., ru: Фитиль сухой. В лампу нужно налить масла.}
  - when: act is light|burn and target is lamp and not lamp has greasy
    refuse: {en: That isn't oil in the lamp., ru: В лампе вовсе не масло.}

rules:
  - when: radio is switched-on and radio is weather-band
    say: {en: “…gales by midnight…”, ru: «…к полуночи шторм…»}
  - when: radio is switched-on and radio is shipping-band
    say:
      en: A rough voice cuts in. “The light's out, lads. The word is ‘low tide’.”
      ru: "В эфир врывается хриплый голос: «Маяк погашен, ребята. Пароль — „отлив“»."
  - when: lamp is burning
    do: end lit

endings:
  lit:
    result: won
    say:
      en: The beam swings out over the rocks, and the night boat puts her helm over.
      ru: Луч ложится на скалы, и ночной пароход отворачивает в море.
