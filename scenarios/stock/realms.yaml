# The six realms, their laws, and the ritual that crosses between them.

realms:
  being: {}
  heaven: {}
  hell: {}
  limits: {}
  madness: {}
  enchantment: {}

factors:
  - when: realm is being and act is spells
    kind: realm
    weight: -1
    because: {en: Being resists open magic, ru: Сущее противится открытой магии}
  - when: realm is heaven and (act is promise|pray|heal|assist or manner is honest)
    kind: realm
    weight: 2
    because: {en: "in Heaven, what is said is so", ru: на Небесах сказанное сбывается}
  - when: realm is heaven and act is deceive|steal
    kind: realm
    weight: -2
    because: {en: Heaven bears no lie and no theft, ru: Небеса не терпят лжи и воровства}
  - when: realm is hell and act is trade|bribe|bargain|intimidate
    kind: realm
    weight: 2
    because: {en: "in Hell, everything has a price", ru: в Преисподней у всего есть цена}
  - when: realm is hell and act is give|plead
    kind: realm
    weight: -2
    because: {en: Hell despises gifts and pleas, ru: Преисподняя презирает дары и мольбы}
  - when: realm is limits and (act is rest or manner is careful)
    kind: realm
    weight: 2
    because: {en: the Limits favour stillness, ru: Пределы благоволят покою}
  - when: realm is limits and (act is run|pour|scatter or manner is hurried)
    kind: realm
    weight: -2
    because: {en: the Limits punish haste and waste, ru: Пределы карают спешку и расточительство}
  - when: realm is madness and manner is flourish|blind|one-handed
    kind: realm
    weight: 2
    because: {en: Madness loves the absurd, ru: Безумие любит нелепое}
  - when: realm is madness and manner is careful|stepwise|retried|repeated
    kind: realm
    weight: -2
    because: {en: "in Madness, nothing happens twice or by plan", ru: в Безумии ничто не идёт по плану и не повторяется}
  - when: realm is enchantment and act is perform
    kind: realm
    weight: 2
    group: tale
    because: {en: Enchantment answers to song, ru: Чары отзываются на песню}
  - when: realm is enchantment and act is introduce|naming
    kind: realm
    weight: 2
    group: tale
    because: {en: names have power in Enchantment, ru: в Чарах у имён есть власть}
  - when: realm is enchantment and (act is bow|greet|thank or manner is polite)
    kind: realm
    weight: 2
    rests: polite
    group: tale
    because: {en: Enchantment loves courtesy, ru: Чары любят учтивость}
  - when: realm is enchantment and (act is intimidate|command|force or manner is rude|forceful)
    kind: realm
    weight: -2
    because: {en: Enchantment hates bluntness, ru: Чары не терпят грубости}
  - when: realm is enchantment and gear is iron
    kind: realm
    weight: -1
    because: {en: "you carry iron: {gear}", ru: "при тебе железо: {gear}"}

challenges:
  crossing:
    successes: 4
    failures: 3
    difficulty: fair
    barred: [combat]
    steps:
      - id: song
        when: act is sing|play|recite
        title: {en: Make a rite of song, ru: Обряд песни}
        roll: performing
        ticks: 2
        say: {en: Your voice comes back from further off than it went., ru: "Твой голос возвращается из такой дали, куда и не долетал."}
        failure: {say: {en: The tune drops dead at your feet., ru: Напев глохнет у самых губ.}}
      - id: dance
        when: act is dance|jump|turn
        title: {en: Make a rite of dance, ru: Обряд пляски}
        roll: performing
        ticks: 2
        say: {en: The ground takes up your step and keeps time., ru: Земля подхватывает твой шаг и держит такт.}
        failure: {say: {en: "You stumble, and it is only a stumble.", ru: "Ты спотыкаешься — самым обыкновенным образом."}}
      - id: courtesy
        when: act is bow|greet|thank|apologise|nod|wave|crouch|pet
        title: {en: Make a rite of courtesy, ru: Обряд учтивости}
        roll: ritual
        ticks: 2
        say: {en: Something that you can't see returns the courtesy., ru: Кто-то невидимый отвечает тебе тем же.}
        failure: {say: {en: Nobody is there to be polite to., ru: Учтивость пропадает впустую.}}
      - id: naming
        when: act is say|tell|shout|whisper|introduce|promise|plead|charm|command and not target is creature
        title: {en: Make a rite of words and names, ru: Обряд слова и имени}
        roll: ritual
        ticks: 2
        say: {en: The words hang in the air and won't fall., ru: Слова повисают в воздухе и не падают.}
        failure: {say: {en: "Said aloud, it sounds like nothing.", ru: Вслух это звучит пусто.}}
      - id: walking
        when: act is go|balance and not target is item and target.beyond is nothing and heading is not north|south|east|west|back|out
        title: {en: Make a rite of walking, ru: Обряд пути}
        roll: ritual
        ticks: 2
        say: {en: The way round is longer than the place is wide., ru: "Путь выходит длиннее, чем само это место."}
        failure: {say: {en: You end exactly where you began., ru: "Ты приходишь ровно туда, откуда {hero|вышел|вышла|вышло|вышли}."}}
      - id: offering
        when: act is give|place|pour|scatter|tie|throw|leave and target is item|water and target is not iron
        title: {en: "Make an offering of {target}", ru: "Принести в дар {target:acc}"}
        roll: ritual
        ticks: 2
        do: if target is edible|money then spend target
        say: {en: The gift is noticed., ru: Дар замечен.}
        failure: {say: {en: Nothing wants it., ru: Дар никому не нужен.}}
      - id: meal
        when: act is consume|wipe|wet|fill
        title: {en: Make a rite of bread and water, ru: Обряд хлеба и воды}
        roll: ritual
        ticks: 2
        do: if target is edible then spend target
        say: {en: "For a moment it tastes of somewhere else.", ru: На миг во рту появляется нездешний вкус.}
        failure: {say: {en: It is what it always was., ru: Всё остаётся как было.}}
      - id: handiwork
        when: act is make|knock|light|tie|sharpen|cook
        title: {en: Make a rite of handiwork, ru: Обряд рукоделия}
        roll: ritual
        ticks: 2
        say: {en: Your hands work as if someone were guiding them., ru: "Руки работают так, будто их кто-то ведёт."}
        failure: {say: {en: Your fingers are only cold and clumsy., ru: "Пальцы просто озябли и не слушаются."}}
      - id: stillness
        when: act is pray|ritual|spell|summon|sit|recline|wait|listen|touch|write|think
        title: {en: Make a rite of stillness, ru: Обряд тишины}
        roll: ritual
        ticks: 2
        say: {en: Your own breath starts to sound like someone else's., ru: Собственное дыхание начинает казаться чужим.}
        failure: {say: {en: "Your mind slides back to the cold, and your wet feet.", ru: Мысли то и дело возвращаются к холоду и промокшим ногам.}}
