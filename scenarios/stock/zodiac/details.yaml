# A plain blow has no roll for its details to help, so they add to its damage.

system: zodiac
manners: [set-up, well-set-up]

modifiers:
  - when: manner is set-up|opening
    name: {en: an opening, ru: подготовка}
    adds: {harm: 1}
  - when: manner is well-set-up|good-opening
    name: {en: a good opening, ru: хорошая подготовка}
    adds: {harm: 2}
