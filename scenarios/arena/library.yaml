# The books that lend their magic, one at a time.

things:
  fire-book: {kind: book, in: library, is: [fixed], name: {en: book of fire, ru: книга огня}}
  frost-book: {kind: book, in: library, is: [fixed], name: {en: book of frost, ru: книга стужи}}
  storm-book: {kind: book, in: library, is: [fixed], name: {en: book of storms, ru: книга бури}}
  earth-book: {kind: book, in: library, is: [fixed], name: {en: book of earth, ru: книга земли}}
  mind-book: {kind: book, in: library, is: [fixed], name: {en: book of minds, ru: книга разума}}
  illusion-book: {kind: book, in: library, is: [fixed], name: {en: book of illusions, ru: книга иллюзий}}
  death-book: {kind: book, in: library, is: [fixed], name: {en: book of death, ru: книга смерти}}
  life-book: {kind: book, in: library, is: [fixed], name: {en: book of life, ru: книга жизни}}
  way-book: {kind: book, in: library, is: [fixed], name: {en: book of ways, ru: книга путей}}

acts:
  - when: act is read|open|take and target is fire-book
    do:
      - &forget >-
        hero is not fire-magic; hero is not frost-magic; hero is not storm-magic; hero is not earth-magic;
        hero is not mind-magic; hero is not illusion-magic; hero is not death-magic; hero is not life-magic;
        hero is not way-magic; hero is magical; say lent
      - hero is fire-magic
  - when: act is read|open|take and target is frost-book
    do: [*forget, hero is frost-magic]
  - when: act is read|open|take and target is storm-book
    do: [*forget, hero is storm-magic]
  - when: act is read|open|take and target is earth-book
    do: [*forget, hero is earth-magic]
  - when: act is read|open|take and target is mind-book
    do: [*forget, hero is mind-magic]
  - when: act is read|open|take and target is illusion-book
    do: [*forget, hero is illusion-magic]
  - when: act is read|open|take and target is death-book
    do: [*forget, hero is death-magic]
  - when: act is read|open|take and target is life-book
    do: [*forget, hero is life-magic]
  - when: act is read|open|take and target is way-book
    do: [*forget, hero is way-magic]

texts:
  lent: {en: "{target} {target|settles|settle} into your head, in place of the last.", ru: "{target} укладывается у тебя в голове на место прежней."}
