# Facts only: every factor must come from the engine's general rules.
title: {en: The Old Adit, ru: Старая штольня}
hero: {has: [coins, axe, bow, arrows, rope, torch, waterskin, sausage, coat, gloves, flute, tinderbox]}
places:
  camp:
    name: {en: miners' camp, ru: лагерь рудокопов}
    is: [outdoors, windy]
    exits: {north: door, up: cliff}
  adit: {name: {en: adit, ru: штольня}, exits: {south: camp}}
  ridge: {name: {en: ridge, ru: гребень}, exits: {down: camp}}
things:
  coins: {count: 30}
  hask: {kind: captain, name: {en: Hask, ru: Фома}, is: [male], in: camp, has: [key, map], keeps: [door]}
  odile: {kind: farmer, name: {en: Odile, ru: Ольга}, is: [female], in: camp, has: [amulet], wants: [money], fears: [wolf]}
  tam: {kind: child, name: {en: Tam, ru: Тимофей}, is: [male, companion, friendly], in: camp}
  wolf: {in: ridge}
  horse: {in: camp}
  door: {in: camp, is: [locked], key: key, leads: adit}
  cliff: {in: camp, leads: ridge}
  boulder: {in: camp}
  pine: {in: camp}
  roots: {in: camp}
  bush: {in: camp}
  brook: {in: camp}
  campfire: {in: camp}
  log: {in: camp}
  crates: {in: camp}
  gravel: {in: camp}
  mud: {in: camp}
  ash: {in: camp}
  shovel: {in: camp}
  pickaxe: {in: camp}
  chain: {in: camp}
  tarp: {kind: item, name: {en: tarpaulin, ru: брезент}, words: {en: [tarp]}, material: cloth, in: camp}
  plank: {kind: item, name: {en: plank, ru: доска}, material: wood, in: camp}
  kettle: {kind: item, name: {en: kettle, ru: чайник}, material: iron, is: [hollow], in: camp}
  ale: {in: camp}
