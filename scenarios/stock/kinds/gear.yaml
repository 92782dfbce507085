# Tools, lights, clothes, instruments and valuables.

kinds:
  # Tools.
  hammer: {kind: item, name: {en: hammer, ru: молоток}, words: {en: [mallet], ru: [молот, кувалда]}, material: iron, is: [hefty], price: 4, weight: 0.5}
  crowbar: {kind: item, name: {en: crowbar, ru: лом}, words: {en: [bar, prybar, jemmy], ru: [ломик, фомка, монтировка]}, material: iron, is: [lever, hefty], price: 6, weight: 1.5}
  pickaxe: {kind: item, name: {en: pickaxe, ru: кирка}, words: {en: [pick, pickax, mattock], ru: [кайло]}, material: iron, is: [bulky, sharp, hefty, lever, heavy], price: 8, weight: 2}
  shovel: {kind: item, name: {en: shovel, ru: лопата}, words: {en: [spade], ru: [заступ, лопатка]}, material: iron, is: [bulky, lever, hefty], price: 5, weight: 1.2}
  handsaw: {kind: item, name: {en: saw, ru: пила}, words: {en: [handsaw, hacksaw], ru: [ножовка]}, material: iron, is: [sharp], price: 6, weight: 0.5}
  needle: {kind: item, name: {en: needle, ru: игла}, words: {en: [pin], ru: [иголка, булавка]}, material: iron, is: [minute, slender], price: 1, weight: 0.01}
  wire: {kind: item, name: {en: some wire, ru: проволока}, words: {ru: [проволочка]}, material: iron, is: [slender], price: 1, weight: 0.05}
  broom: {kind: item, name: {en: broom, ru: метла}, words: {en: [besom, broomstick], ru: [веник, помело]}, material: wood, is: [bulky, lever], price: 1, weight: 0.5}
  pan: {kind: item, name: {en: frying pan, ru: сковорода}, words: {en: [skillet], ru: [сковородка]}, material: iron, is: [hefty, ringing], price: 4, weight: 1}
  grapnel: {kind: rope, name: {en: grappling hook, ru: верёвка с крюком}, words: {en: [grapnel], ru: [крюк, кошка]}, price: 6, weight: 1.4}
  soap: {kind: item, name: {en: some soap, ru: мыло}, words: {ru: [обмылок]}, is: [greasy, slick, soft], count: 3, price: 2, weight: 0.05}
  handcuffs: {kind: item, name: {en: handcuffs, ru: наручники}, words: {en: [cuffs, manacles, shackles], ru: [кандалы, оковы]}, material: iron, price: 12, weight: 0.4}
  phone: {kind: item, name: {en: phone, ru: телефон}, words: {en: [telephone, mobile, smartphone], ru: [мобильник, смартфон]}, is: [fragile, readable], price: 40, weight: 0.15, era: modern}

  # Lights. A tinderbox is what the rules take for a means of making fire.
  candle: {kind: item, name: {en: candle, ru: свеча}, words: {en: [taper, wick], ru: [свечка, огарок, фитиль]}, is: [flammable, tended, soft, cuttable], price: 1, weight: 0.05}
  matches: {kind: tinderbox, name: {en: matches, ru: спички}, words: {en: [matchbox], ru: [коробок]}, material: wood, price: 1, weight: 0.02, era: modern}

  # Clothes.
  coat: {kind: item, name: {en: coat, ru: куртка}, words: {en: [jacket, overcoat], ru: [кафтан, пальто, камзол]}, material: cloth, is: [wearable], price: 10, weight: 1}
  robe: {kind: item, name: {en: robe, ru: мантия}, words: {en: [gown, cassock], ru: [ряса, балахон, одеяние]}, material: cloth, is: [wearable], price: 12, weight: 0.8}
  hat: {kind: item, name: {en: hat, ru: шляпа}, words: {en: [cap], ru: [шапка, колпак]}, material: cloth, is: [cramped, wearable, hollow], price: 3, weight: 0.1}
  gloves: {kind: item, name: {en: gloves, ru: перчатки}, words: {en: [mittens], ru: [рукавицы, варежки]}, material: leather, is: [wearable], price: 3, weight: 0.1}
  mask: {kind: item, name: {en: mask, ru: маска}, words: {ru: [личина]}, material: leather, is: [wearable], price: 4, weight: 0.1}
  blanket: {kind: item, name: {en: blanket, ru: одеяло}, words: {en: [quilt, bedroll], ru: [покрывало, плед]}, material: cloth, is: [wearable], price: 4, weight: 1}

  # Instruments.
  lute: {kind: instrument, name: {en: lute, ru: лютня}, words: {en: [strings], ru: [струны]}, is: [fragile], price: 35, weight: 1}
  flute: {kind: instrument, name: {en: flute, ru: флейта}, words: {en: [pipe, whistle], ru: [дудка, дудочка, свирель]}, price: 6, weight: 0.15}
  drum: {kind: instrument, name: {en: drum, ru: барабан}, words: {en: [tabor], ru: [бубен]}, is: [ringing], price: 10, weight: 1}

  # Valuables. Whoever wants a trinket wants anything shiny.
  ring: {kind: item, name: {en: ring, ru: кольцо}, words: {en: [signet], ru: [перстень, колечко]}, material: gold, is: [minute, wearable], price: 60, weight: 0.01}
  barrow-torc: {kind: necklace, name: {en: torc, ru: гривна}, price: 12}
  necklace: {kind: item, name: {en: necklace, ru: ожерелье}, words: {en: [beads, jewellery, jewelry], ru: [бусы, колье, украшение]}, material: silver, is: [wearable], price: 45, weight: 0.05}
  amulet: {kind: item, name: {en: amulet, ru: амулет}, words: {en: [talisman, pendant, medallion], ru: [талисман, оберег, медальон]}, material: silver, is: [wearable], price: 25, weight: 0.03}
  gem: {kind: item, name: {en: gem, ru: самоцвет}, words: {en: [jewel, gemstone, stone, ruby, diamond, emerald], ru: [драгоценность, камень, камешек, рубин, алмаз, изумруд]}, is: [minute, shiny, hard], price: 100, weight: 0.01}
  goblet: {kind: item, name: {en: goblet, ru: кубок}, words: {en: [cup, chalice], ru: [чаша, чарка, бокал]}, material: silver, is: [cramped, hollow, ringing], price: 30, weight: 0.3}
  banknotes: {kind: money, name: {en: banknotes, ru: купюры}, words: {en: [notes, bills], ru: [банкноты, наличные]}, material: paper}
