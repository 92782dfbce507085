atlas:
  limits:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  lord-of-limits: {kind: power, is: [of-limits], name: {en: the Lamplighter, ru: Фонарщик}}
