# yaml-language-server: $schema=schema.json
# Опиши, что где есть. Шансы и последствия дадут готовые правила: этот люк уже можно отпереть, вскрыть,
# выломать или сжечь, а тюремщика — обокрасть, подкупить, обмануть или побить.
# Все готовые виды, свойства и действия перечислены рядом, в stock.md.

title: Подвал
goal: выбраться из подвала.

hero:
  has: [knife, coins] # готовые виды вещей

places: # герой начинает в первом месте
  cellar:
    name: подвал
    text: Низкий свод, бочка и паутина.
    decor: [свод, паутина] # то, на что можно только посмотреть
    exits: {up: hatch}
  street:
    name: улица
    text: Дневной свет!

things:
  hatch: {kind: door, name: люк, in: cellar, is: [locked], key: keys, leads: street}
  barrel: {in: cellar, is: [scenery]} # если вид не указан, он совпадает с id
  note: {kind: letter, name: записка, in: barrel, is: [concealed], text: Это счёт из трактира., clue: debt}
  jailer:
    kind: guard
    name: тюремщик
    in: cellar
    is: [asleep]
    wears: [keys]
    wants: [money]
    keeps: [hatch] # отопрёт, если его уговорить

topics: # то, что можно узнать, обсудить и пустить в ход
  debt:
    name: долг
    words: [счёт]
    say: Тюремщик задолжал трактиру месячное жалованье.

rules: # они проверяют положение дел, так что годится любой способ его добиться
  - when: hero enters street
    do: end free

endings:
  free: {result: won, say: Ты на воле.}
