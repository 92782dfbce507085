things:
  teacher: {kind: person, name: {en: the Ferrywoman, ru: Паромщица}, is: [female]}
  lord-of-heaven: {kind: power, is: [of-heaven], name: {en: the Witness, ru: Свидетель}}
  lord-of-hell: {kind: power, is: [of-hell], name: {en: the Assessor, ru: Оценщик}}
  lord-of-limits: {kind: power, is: [of-limits], name: {en: the Lamplighter, ru: Фонарщик}}
  lord-of-madness: {kind: power, is: [of-madness], name: {en: the Guest, ru: Гость}}
  lord-of-enchantment: {kind: power, is: [of-enchantment], name: {en: the Storyteller, ru: Сказочница}}
