atlas:
  being:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  teacher: {kind: person, name: {en: the Ferrywoman, ru: Паромщица}, is: [female]}
names:
  men: [{en: Osip, ru: Осип}]
  women: [{en: Agata, ru: Агата}]
tables:
  opening:
    - cast: {elder: new ph-villager, lair: new ph-crypt, foe: new monster in lair.heart, prize: new relic in lair.heart}
