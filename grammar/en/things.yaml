# English words for amounts and for the handling of things.

# These name a whole pile, though they are singular.
wholes: [purse, pouch, bag, sack, wallet, quiver, box, case, basket, bundle, bunch, pile, heap, stack,
  hoard, stash, string, pack, packet, roll, wad, money, cash, gold, silver, copper, change, treasure,
  loot, fortune, ammo, ammunition, buckshot, shot, food, fruit, fish, supply, stock, store, lot]
# A name for one of a pile, where the plural's own singular won't do.
ones: {}
plurals: {knife: knives, loaf: loaves, leaf: leaves, wolf: wolves, staff: staves, tooth: teeth,
  goose: geese, mouse: mice, man: men, woman: women, penny: pence, fish: fish, sheep: sheep,
  potato: potatoes, tomato: tomatoes, die: dice, half: halves, scarf: scarves, shelf: shelves}
# Alone, these stand for some of what was last handled.
more: [more, another, others]

# As in verbs.yaml, whose entries these replace.
verbs:
  take.get: [take the (rest)]
