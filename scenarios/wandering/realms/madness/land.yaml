atlas:
  madness:
    lands: {field: ph-heath, steppe: ph-heath, hills: ph-heath, forest: ph-heath, mountains: ph-heath, swamp: ph-heath}
    settlements: ph-village
    sites: ph-crypt
things:
  lord-of-madness: {kind: power, is: [of-madness], name: {en: the Guest, ru: Гость}}
