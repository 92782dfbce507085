# A password, a gift, and things to be put, worn and lit, with no hint.
title: Храм
goal: пробудить идола.
hero: {has: [tinderbox]}
places:
  yard: {name: двор, exits: {north: gate, east: shed}}
  shed: {name: сарай, exits: {west: yard}}
  hall: {name: зал, exits: {south: gate}}
things:
  gate: {kind: door, name: ворота, in: yard, leads: hall, is: [locked], password: цапля, difficulty: {locks: legendary, might: legendary}}
  scroll: {kind: letter, name: свиток, in: chest, text: Скажи слово цапля.}
  chest: {name: сундук, in: shed}
  mask: {kind: item, name: маска, is: [wearable], in: shed}
  gem: {kind: item, name: рубин, in: shed, is: [concealed]}
  altar: {name: алтарь, in: hall}
  gong: {kind: bell, name: гонг, in: hall}
  monk: {kind: person, name: монах, in: hall}
  bread: {name: хлеб, in: shed}
  candle: {name: свеча, in: hall}
traits: [pleased]
acts:
  - {when: act is give and target is bread and to is monk, do: monk is pleased; remove bread, say: Кивает.}
  - {when: act is ring and target is gong and gem is on altar and mask is worn and monk is pleased and candle is burning, do: end w}
endings: {w: {result: won, say: Идол встаёт.}}
