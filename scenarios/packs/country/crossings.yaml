# The Wandering: a rite that can be begun anywhere under the open sky.

kinds:
  realm-name: {name: {en: realm, ru: мир}}
  named-being: {kind: realm-name, name: {en: Being, ru: {name: Сущее, gender: n}}, words: {en: [home], ru: [домой]}}
  named-heaven: {kind: realm-name, name: {en: Heaven, ru: Небеса}}
  named-hell: {kind: realm-name, name: {en: Hell, ru: Преисподняя}}
  named-limits: {kind: realm-name, name: {en: the Limits, ru: Пределы}}
  named-madness: {kind: realm-name, name: {en: Madness, ru: Безумие}}
  named-enchantment: {kind: realm-name, name: {en: Enchantment, ru: Чары}}

acts:
  - when: named is realm-name and act is go|traverse|cast|open and hero is not sorcerer
    lenient: true
    refuse:
      en: Your mind might cross, but your body would stay. Someone will have to teach you the Wandering first.
      ru: "Разум, может, и перейдёт, но тело останется. Сначала кто-то должен научить тебя Странствию."
  - when: named is realm-name and act is go|traverse|cast|open and it is hostile and it is not downed
    lenient: true
    refuse: {en: "No rite can be made with {it} at your throat.", ru: "Пока рядом {it}, обряда не совершить."}
  - when: named is named-being and act is go|traverse|cast|open and here is not being
    lenient: true
    do: start into-being
  - when: named is named-heaven and act is go|traverse|cast|open and here is not heaven
    lenient: true
    do: start into-heaven
  - when: named is named-hell and act is go|traverse|cast|open and here is not hell
    lenient: true
    do: start into-hell
  - when: named is named-limits and act is go|traverse|cast|open and here is not limits
    lenient: true
    do: start into-limits
  - when: named is named-madness and act is go|traverse|cast|open and here is not madness
    lenient: true
    do: start into-madness
  - when: named is named-enchantment and act is go|traverse|cast|open and here is not enchantment
    lenient: true
    do: start into-enchantment
  - when: named is realm-name and act is go|traverse|cast|open
    lenient: true
    refuse:
      en: "You are there already. The realms are Being, Heaven, Hell, the Limits, Madness and Enchantment: “cross into” one."
      ru: "Ты уже здесь. Миры — это Сущее, Небеса, Преисподняя, Пределы, Безумие и Чары: «перейти в» один из них."

challenges:
  into-being:
    kind: crossing
    name: {en: crossing into Being, ru: переход в Сущее}
    realm: being
    intro:
      - &invent
        if: hero is not crossed
        en: Invent the rite from everyday acts. Fail, and your mind may go without you.
        ru: Сложи обряд из обычных дел. Не справишься — разум может уйти без тебя.
      - {en: "Being asks only for plain things, plainly done.", ru: "Сущему довольно простых дел, сделанных как следует."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-being; cross being
    failure:
      do: >-
        if into-being.successes = 0 then draw full-split;
        if into-being.successes > 0 then hero sees being; if into-being.successes > 0 then draw partial-split
  into-heaven:
    kind: crossing
    name: {en: crossing into Heaven, ru: переход на Небеса}
    realm: heaven
    intro:
      - *invent
      - {en: "Heaven heeds oaths and prayers, and bears no lie.", ru: "Небеса внемлют клятвам и молитвам и не терпят лжи."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-heaven; cross heaven
    failure:
      do: >-
        if into-heaven.successes = 0 then draw full-split;
        if into-heaven.successes > 0 then hero sees heaven; if into-heaven.successes > 0 then draw partial-split
  into-hell:
    kind: crossing
    name: {en: crossing into Hell, ru: переход в Преисподнюю}
    realm: hell
    intro:
      - *invent
      - {en: "Hell heeds bargains and threats, and scorns gifts.", ru: "Преисподняя слышит торг и угрозы, а дары презирает."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-hell; cross hell
    failure:
      do: >-
        if into-hell.successes = 0 then draw full-split;
        if into-hell.successes > 0 then hero sees hell; if into-hell.successes > 0 then draw partial-split
  into-limits:
    kind: crossing
    name: {en: crossing into the Limits, ru: переход в Пределы}
    realm: limits
    intro:
      - *invent
      - {en: "The Limits heed what is slow and still.", ru: "Пределы откликаются на медленное и тихое."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-limits; cross limits
    failure:
      do: >-
        if into-limits.successes = 0 then draw full-split;
        if into-limits.successes > 0 then hero sees limits; if into-limits.successes > 0 then draw partial-split
  into-madness:
    kind: crossing
    name: {en: crossing into Madness, ru: переход в Безумие}
    realm: madness
    intro:
      - *invent
      - {en: "Madness heeds what is done absurdly: blind, one-handed, with a flourish.", ru: "Безумие любит нелепое: вслепую, одной рукой, с вывертом."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-madness; cross madness
    failure:
      do: >-
        if into-madness.successes = 0 then draw full-split;
        if into-madness.successes > 0 then hero sees madness; if into-madness.successes > 0 then draw partial-split
  into-enchantment:
    kind: crossing
    name: {en: crossing into Enchantment, ru: переход в Чары}
    realm: enchantment
    intro:
      - *invent
      - {en: "Enchantment heeds song, names and courtesy, and hates iron.", ru: "Чары слышат песни, имена и учтивость, а железа не любят."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-enchantment; cross enchantment
    failure:
      do: >-
        if into-enchantment.successes = 0 then draw full-split;
        if into-enchantment.successes > 0 then hero sees enchantment; if into-enchantment.successes > 0 then draw partial-split

tables:
  partial-split:
    - do: hero is split
      en: >-
        Something tears. You see one realm and stand in another, and will until you cross whole, or
        spend a night among people.
      ru: >-
        Что-то рвётся. Ты видишь один мир, а стоишь в другом, и так будет, пока не перейдёшь целиком
        или не заночуешь среди людей.
  full-split:
    - once: true
      do: hero is tired for 600; hero is nourished; hero is once-split; camp hero
      en: >-
        Your mind goes, and your body doesn't. It lies where it fell until morning, and you find your
        way back to it only by luck. You won't have that luck twice.
      ru: >-
        Разум уходит, а тело остаётся. До утра оно лежит там, где упало, и дорогу назад ты находишь
        только чудом. Второго чуда не будет.
    - if: hero is once-split
      do: end split

traits:
  crossed: {}
  once-split: {}

endings:
  split:
    result: lost
    say:
      en: Your mind crosses, and keeps going. Somebody finds the rest of you, and is kind to it for years.
      ru: Разум переходит и идёт дальше. Остальное кто-то находит и много лет за ним ухаживает.
