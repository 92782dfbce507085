# Facts only.
title: {en: The Toll Tower, ru: Мытная башня}
goal: {en: free your brother from the tower., ru: вызволить брата из башни.}
hero: {has: [knife, lockpicks, coins, bread, candle], wears: [cloak, hat]}
places:
  road:
    name: {en: tower yard, ru: двор башни}
    is: [outdoors, windy]
    text:
      en: Evening. A banner cracks in the wind, and geese gabble by the brook. The tower throws a long shadow.
      ru: Вечер. На ветру хлопает знамя, у ручья гогочут гуси. Башня отбрасывает длинную тень.
    exits: {north: door, up: wall, east: brook}
  cell: {name: {en: cell, ru: темница}, text: {en: It is damp., ru: Здесь сыро.}, exits: {south: door}}
  gallery: {name: {en: gallery, ru: галерея}, text: {en: It is draughty., ru: Здесь дует.}, exits: {down: road}}
  meadow: {name: {en: meadow, ru: луг}, is: [outdoors], text: {en: It is mown., ru: Трава скошена.}, exits: {west: brook}}
things:
  coins: {count: 12}
  door:
    in: road
    is: [closed, locked]
    key: key
    leads: cell
    parts: [lock]
    text: {en: The bottom plank is warped and the nails stand out., ru: "Нижняя доска покоробилась, гвозди торчат."}
  wall:
    in: road
    is: [high]
    leads: gallery
    text: {en: "Rough blocks, with a buttress, a drainpipe and an arrow slit halfway up.", ru: "Грубые глыбы, контрфорс, водосток и бойница на полпути."}
  brook: {kind: river, name: {en: brook, ru: ручей}, in: road, leads: meadow}
  chest: {in: road}
  cart: {in: road}
  barrel: {in: road}
  log: {in: road}
  bucket: {in: road}
  sack: {in: road}
  shovel: {in: road}
  brazier: {in: road}
  horse: {in: road, is: [wary]}
  ledger: {kind: book, name: {en: ledger, ru: гроссбух}, in: cell}
  egor:
    kind: guard
    name: {en: Egor, ru: Егор}
    is: [male]
    in: road
    has: [key, spear]
    guards: [door]
    keeps: [door]
    wants: [ale]
    fears: [fire]
    text: {en: A sergeant who limps from the border war and has had no wages since spring., ru: "Десятник. Хромает с пограничной войны и с весны не видел жалованья."}
  zoya:
    kind: person
    name: {en: Zoya, ru: Зоя}
    words: {en: [clerk], ru: [писарша]}
    is: [female]
    in: road
    has: [ring]
    wants: [honey]
    fears: [wolf]
    text: {en: The toll clerk keeps exact accounts and hopes for a post in the capital., ru: Писарша ведёт точный счёт и мечтает о месте в столице.}
  tim: {kind: person, name: {en: Tim, ru: Тимоха}, is: [male, companion], in: road}
