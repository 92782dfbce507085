atlas:
  enchantment:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  lord-of-enchantment: {kind: power, is: [of-enchantment], name: {en: the Storyteller, ru: Сказочница}}
