# What the Zodiac rules need for practice: experience, Spheres, and something undead.
system: zodiac

things:
  orrery:
    kind: fixture
    in: ring
    name: {en: orrery, ru: астролябия}
    glance:
      en: A brass orrery turns by the gate. Touch it for experience and Spheres to practise with.
      ru: У ворот поблёскивает медная астролябия. Коснись её — и получишь опыт и Сферы для упражнений.

kinds:
  skeleton: {kind: creature, rank: common, is: [undead], name: {en: skeleton, ru: {name: скелет, animate: true}}}

acts:
  - when: act is touch|turn|apply|push|pet and target is orrery
    do: add 2000 to hero.experience; add 12 to hero.spheres
    say:
      en: The brass planets line up. You gain 2000 experience, and 12 Spheres that serve for any Sign. Try “train” and “recipes”.
      ru: Медные планеты выстраиваются в ряд. Ты получаешь 2000 опыта и 12 Сфер, годных за любой Знак. Попробуй «развить» и «рецепты».
