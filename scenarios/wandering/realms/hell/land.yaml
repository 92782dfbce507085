atlas:
  hell:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  lord-of-hell: {kind: power, is: [of-hell], name: {en: the Assessor, ru: Оценщик}}
