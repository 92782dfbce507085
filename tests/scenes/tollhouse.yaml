title: {en: The toll-house, ru: Застава}
hero: {has: [coins, rope, pie]}
places:
  tollhouse: {name: {en: toll-house, ru: застава}, exits: {north: forge, down: hatch}}
  forge: {name: {en: forge, ru: кузница}, exits: {south: tollhouse}}
  vault: {name: {en: vault, ru: подвал}, exits: {up: tollhouse}}
things:
  coins: {count: 90}
  yarrow:
    kind: hunter
    name: {en: Yarrow, ru: {name: Яр, like: маляр}}
    is: [male]
    in: tollhouse
    has: [bow, map, locket, savings]
    wants: [pie]
    fears: [dunn]
  locket: {kind: amulet, name: {en: locket, ru: медальон}, is: [cherished]}
  savings: {kind: coins, count: 4}
  dunn: {kind: guard, name: {en: Dunn, ru: {name: Дунн, like: слон}}, is: [male], in: tollhouse, keeps: [hatch]}
  hob: {kind: smith, name: {en: Hob, ru: {name: Хоб, like: раб}}, is: [male, steadfast], in: forge}
  hatch: {kind: trapdoor, in: tollhouse, is: [locked], leads: vault}
  chest: {in: tollhouse}
  barrel: {in: tollhouse}
  jug: {in: tollhouse}
  anvil: {kind: fixture, name: {en: anvil, ru: наковальня}, in: forge}
  tongs: {kind: item, name: {en: tongs, ru: клещи}, in: forge}
topics:
  flood:
    name: {en: the flood, ru: паводок}
    knower: [dunn]
    say:
      en: “The dam gave way on Monday night. The miller saw it go, and the river has been over the road since.”
      ru: «Плотину прорвало в ночь на понедельник. Мельник сам видел, и с тех пор река стоит выше дороги».
