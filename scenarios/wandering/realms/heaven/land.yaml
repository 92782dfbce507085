atlas:
  heaven:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  lord-of-heaven: {kind: power, is: [of-heaven], name: {en: the Witness, ru: Свидетель}}
