# The stage of tests/pit.py.
hero:
  sheets:
    path:
      strength: 4
      charisma: 4
      agility: 4
      intellect: 4
      constitution: 5
      wisdom: 5
      charm: 1
      cliches:
        combat: {name: Fencer, level: 3, covers: [blades, hafts, brawling, shooting, throwing]}
        craft: {name: Witch, level: 3, covers: [spells, healing, athletics], domain: fire-magic}
        social: {name: Sergeant, level: 2, covers: [command, threats, haggling]}
places:
  pit: {is: [visited], exits: {north: lane, east: jungle}}
  lane: {exits: {south: pit}}
  jungle: {exits: {west: pit}}
rules:
  - {when: hero enters jungle, do: start temple}
challenges:
  temple:
    name: Finding the temple
    successes: 6
    failures: 3
    steps: [{when: act is search, roll: wilds, lenient: true}]
battles:
  thousand:
    ours: {units: [{name: foot, count: 1000}]}
    theirs: {units: [{name: foes, count: 600}]}
  even:
    ours:
      units: [{name: knights, count: 100, worth: 3}, {name: peasants, count: 700}]
    theirs: {units: [{name: foes, count: 1000}]}
  uphill:
    ours: {units: [{name: foot, count: 800}], support: medium}
    theirs: {units: [{name: foes, count: 1000}], ground: great, is: [fearless, fortified]}
