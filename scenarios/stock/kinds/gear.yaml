# Weapons, armour, tools, lights, clothes, instruments and valuables.

kinds:
  # Weapons and armour.
  sabre: {kind: sword, name: {en: sabre, ru: сабля}, words: {en: [saber, cutlass, scimitar], ru: [шашка, палаш]}}
  club: {kind: weapon, name: {en: club, ru: дубина}, words: {en: [cudgel, bludgeon, truncheon], ru: [дубинка, палка]}, material: wood, is: [hefty]}
  mace: {kind: weapon, name: {en: mace, ru: булава}, words: {ru: [палица, шестопёр]}, material: iron, is: [hefty, heavy]}
  pitchfork: {kind: weapon, name: {en: pitchfork, ru: вилы}, words: {en: [fork, hayfork]}, material: wood, is: [sharp, lever]}
  crossbow: {kind: weapon, name: {en: crossbow, ru: арбалет}, words: {en: [bow], ru: [самострел]}, material: wood, is: [ranged]}
  sling: {kind: weapon, name: {en: sling, ru: праща}, words: {en: [slingshot]}, is: [ranged, cuttable]}
  pistol: {kind: weapon, name: {en: pistol, ru: пистолет}, words: {en: [gun, handgun, revolver], ru: [пистоль, револьвер]}, material: iron, is: [ranged]}
  helmet: {kind: item, name: {en: helmet, ru: шлем}, words: {en: [helm], ru: [шелом, каска]}, material: iron, is: [wearable, hollow, ringing]}
  breastplate: {kind: armour, name: {en: breastplate, ru: кираса}, words: {en: [cuirass, plate], ru: [нагрудник, латы, панцирь]}, material: iron, is: [heavy, ringing]}

  # Tools.
  hammer: {kind: item, name: {en: hammer, ru: молоток}, words: {en: [mallet], ru: [молот, кувалда]}, material: iron, is: [hefty]}
  crowbar: {kind: item, name: {en: crowbar, ru: лом}, words: {en: [bar, prybar, jemmy], ru: [ломик, фомка, монтировка]}, material: iron, is: [lever, hefty]}
  pickaxe: {kind: item, name: {en: pickaxe, ru: кирка}, words: {en: [pick, pickax, mattock], ru: [кайло]}, material: iron, is: [sharp, hefty, lever, heavy]}
  shovel: {kind: item, name: {en: shovel, ru: лопата}, words: {en: [spade], ru: [заступ, лопатка]}, material: iron, is: [lever, hefty]}
  handsaw: {kind: item, name: {en: saw, ru: пила}, words: {en: [handsaw, hacksaw], ru: [ножовка]}, material: iron, is: [sharp]}
  needle: {kind: item, name: {en: needle, ru: игла}, words: {en: [pin], ru: [иголка, булавка]}, material: iron, is: [slender]}
  wire: {kind: item, name: {en: some wire, ru: проволока}, words: {ru: [проволочка]}, material: iron, is: [slender]}
  broom: {kind: item, name: {en: broom, ru: метла}, words: {en: [besom, broomstick], ru: [веник, помело]}, material: wood, is: [lever]}
  pan: {kind: item, name: {en: frying pan, ru: сковорода}, words: {en: [skillet], ru: [сковородка]}, material: iron, is: [hefty, ringing]}
  grapnel: {kind: rope, name: {en: grappling hook, ru: верёвка с крюком}, words: {en: [grapnel], ru: [крюк, кошка]}}
  soap: {kind: item, name: {en: some soap, ru: мыло}, words: {ru: [обмылок]}, is: [greasy, slick, soft], count: 3}
  phone: {kind: item, name: {en: phone, ru: телефон}, words: {en: [telephone, mobile, smartphone], ru: [мобильник, смартфон]}, is: [fragile, readable]}

  # Lights. A tinderbox is what the rules take for a means of making fire.
  candle: {kind: item, name: {en: candle, ru: свеча}, words: {en: [taper, wick], ru: [свечка, огарок, фитиль]}, is: [flammable, tended, soft, cuttable]}
  matches: {kind: tinderbox, name: {en: matches, ru: спички}, words: {en: [matchbox], ru: [коробок]}, material: wood}

  # Clothes.
  coat: {kind: item, name: {en: coat, ru: куртка}, words: {en: [jacket, overcoat], ru: [кафтан, пальто, камзол]}, material: cloth, is: [wearable]}
  robe: {kind: item, name: {en: robe, ru: мантия}, words: {en: [gown, cassock], ru: [ряса, балахон, одеяние]}, material: cloth, is: [wearable]}
  hat: {kind: item, name: {en: hat, ru: шляпа}, words: {en: [cap], ru: [шапка, колпак]}, material: cloth, is: [wearable, hollow]}
  gloves: {kind: item, name: {en: gloves, ru: перчатки}, words: {en: [mittens], ru: [рукавицы, варежки]}, material: leather, is: [wearable]}
  mask: {kind: item, name: {en: mask, ru: маска}, words: {ru: [личина]}, material: leather, is: [wearable]}
  blanket: {kind: item, name: {en: blanket, ru: одеяло}, words: {en: [quilt, bedroll], ru: [покрывало, плед]}, material: cloth, is: [wearable]}

  # Instruments.
  lute: {kind: instrument, name: {en: lute, ru: лютня}, words: {en: [strings], ru: [струны]}, is: [fragile]}
  flute: {kind: instrument, name: {en: flute, ru: флейта}, words: {en: [pipe, whistle], ru: [дудка, дудочка, свирель]}}
  drum: {kind: instrument, name: {en: drum, ru: барабан}, words: {en: [tabor], ru: [бубен]}, is: [ringing]}

  # Valuables. Whoever wants a trinket wants anything shiny.
  ring: {kind: item, name: {en: ring, ru: кольцо}, words: {en: [signet], ru: [перстень, колечко]}, material: gold, is: [wearable]}
  necklace: {kind: item, name: {en: necklace, ru: ожерелье}, words: {en: [beads, jewellery, jewelry], ru: [бусы, колье, украшение]}, material: silver, is: [wearable]}
  amulet: {kind: item, name: {en: amulet, ru: амулет}, words: {en: [talisman, pendant, medallion], ru: [талисман, оберег, медальон]}, material: silver, is: [wearable]}
  gem: {kind: item, name: {en: gem, ru: самоцвет}, words: {en: [jewel, gemstone, stone], ru: [драгоценность, камень, камешек]}, is: [shiny, hard]}
  goblet: {kind: item, name: {en: goblet, ru: кубок}, words: {en: [cup, chalice], ru: [чаша, чарка, бокал]}, material: silver, is: [hollow, ringing]}
  banknotes: {kind: money, name: {en: banknotes, ru: купюры}, words: {en: [notes, bills], ru: [банкноты, наличные]}, material: paper}
