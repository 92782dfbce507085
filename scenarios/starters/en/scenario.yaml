# yaml-language-server: $schema=schema.json
# State what is there. The stock rules supply the odds and what follows: this door can be unlocked,
# picked, broken or burnt, and the jailer robbed, bribed, fooled or fought, with no more said.
# stock.md, beside this file, has every kind, trait and act that you can name.

title: The Cellar
goal: get out of the cellar.

hero:
  has: [knife, coins] # stock kinds

places: # the first is where the hero starts
  cellar:
    text: A low vault, with a barrel and a cobweb in it.
    decor: [vault, cobweb] # nouns that are only there to be looked at
    exits: {up: hatch}
  street:
    text: Daylight!

things:
  hatch: {kind: door, name: hatch, in: cellar, is: [locked], key: keys, leads: street}
  barrel: {in: cellar, is: [scenery]} # the kind is the id, unless you give one
  note: {kind: letter, name: note, in: barrel, is: [concealed], text: It is a tavern bill., clue: debt}
  jailer:
    kind: guard
    name: jailer
    in: cellar
    is: [asleep]
    wears: [keys]
    wants: [money]
    keeps: [hatch] # he unlocks it once he is won over

topics: # what can be learned, asked about, and used as leverage
  debt:
    name: tavern bill
    words: [debt]
    say: The jailer owes the tavern a month's pay.

rules: # they test how things stand, so any way of getting there counts
  - when: hero enters street
    do: end free

endings:
  free: {result: won, say: You are out.}
