# A new campaign from any seed. story.yaml has its chapters, shapes/ their plots, powers/ its
# Power-holders, and director/ the tables that the game master draws from. The realms are the
# `country` pack; the past, the sites' truths and the vows are the `saga` pack.

uses: [country, saga]

title: {en: The Wandering, ru: Странствие}

hero:
  name: {en: Ilva, ru: Ильва}
  gender: f
  has: [sword, knife, rations, rope, tinderbox, purse]
  wears: [armour]
  sheets:
    path:
      strength: 5
      charisma: 4
      agility: 4
      intellect: 3
      constitution: 4
      wisdom: 4
      charm: 5
      cliches:
        combat: {name: {en: Caravan guard, ru: Охранница обозов}, level: 3, covers: [blades, hafts, brawling, throwing]}
        craft:
          name: {en: Poacher's daughter, ru: Дочь браконьера}
          level: 3
          covers: [wilds, noticing, sneaking, climbing, athletics]
        social:
          name: {en: Singer at wakes, ru: Плакальщица}
          level: 2
          covers: [coaxing, performing, ritual, haggling]
    zodiac:
      sign: sagittarius
      blood: 3
      rhesus: positive
      health_level: 4
      agility: 1
      intuition: 1
      covers: [blades, wilds, noticing, sneaking, climbing, athletics, coaxing, performing, ritual, haggling]

places:
  threshold: {name: {en: threshold, ru: порог}} # with no text, it only leads on to the map
things:
  purse: {kind: coins, count: 25}

traits:
  satisfied: {}
  errand-bound: {}
  seals: {}

rules:
  - {when: hero is in threshold, do: start beginning}
  - {when: hero is beaten, again: true, do: add 1 to hero.defeats; if it is hostile then add 1 to it.bouts; draw defeat}
