# The people of Madness, who are doing everything for the first time.

names:
  madness-men:
    - {en: Fabian, ru: Фабиан}
    - {en: Kuzma, ru: Кузьма}
    - {en: Gaspar, ru: Гаспар}
    - {en: Pankrat, ru: Панкрат}
    - {en: Felix, ru: Феликс}
    - {en: Nikanor, ru: Никанор}
    - {en: Balthazar, ru: Бальтазар}
    - {en: Foka, ru: Фока}
    - {en: Onufry, ru: Онуфрий}
    - {en: Ludwig, ru: Людвиг}
    - {en: Paramon, ru: Парамон}
    - {en: Casimir, ru: Казимир}
    - {en: Evgraf, ru: Евграф}
    - {en: Horace, ru: Гораций}
  madness-women:
    - {en: Zuzanna, ru: Сусанна}
    - {en: Rosalia, ru: Розалия}
    - {en: Kapitolina, ru: Капитолина}
    - {en: Izolda, ru: Изольда}
    - {en: Matilda, ru: Матильда}
    - {en: Pulcheria, ru: Пульхерия}
    - {en: Ursula, ru: Урсула}
    - {en: Agrippina, ru: Агриппина}
    - {en: Octavia, ru: Октавия}
    - {en: Clotilda, ru: Клотильда}
    - {en: Akulina, ru: Акулина}
    - {en: Henrietta, ru: Генриетта}
    - {en: Ariadne, ru: Ариадна}
    - {en: Fevronia, ru: Феврония}

kinds:
  madness-folk: {kind: person, name: {en: local, ru: местный житель}, rank: minion, fears: [mirror]}
  madness-cook:
    kind: madness-folk
    name: {en: cook, ru: повар}
    words: {en: [trader, merchant], ru: [торговец]}
    called: madness-men
    varies: [proud|friendly|greedy|nothing]
    wants: [money]
    sells: [rations, madness-dish, pie, fish, salve, rope, hat, pan, soap, flute]
    text: {en: "He has never made the same dish twice. Some of them were food.", ru: "Он ни разу не приготовил одно блюдо дважды. Некоторые были едой."}
  madness-mayor:
    kind: madness-folk
    name: {en: mayor, ru: градоначальница}
    called: madness-women
    is: [female]
    varies: [proud|gullible|stubborn]
    wants: [hat, trinket]
    text: {en: "She has been mayor since breakfast. Her chain of office is sausages.", ru: "Она правит с самого завтрака. Цепь у неё на груди из сосисок."}
  madness-beginner:
    kind: madness-folk
    name: {en: beginner, ru: новичок}
    called: madness-men
    is: [gullible]
    varies: [friendly|hireable|nothing]
    wants: [rope, knife, tinderbox, money]
    text: {en: "He is about seventy, and it is his first day. Any plain tool would astonish him.", ru: "Ему под семьдесят, и он сегодня первый день. Любая простая снасть приведёт его в восторг."}
  madness-prophet:
    kind: madness-folk
    name: {en: prophetess, ru: пророчица}
    called: madness-women
    is: [female]
    varies: [hungry|drunk|nothing]
    wants: [food]
    fears: [book]
    text: {en: "Whatever she foretells has been, and so won't happen. She is much in demand against floods.", ru: "Что она предсказала, то уже было, а значит, не случится. Её часто зовут от наводнений."}
  madness-mapmaker:
    kind: madness-folk
    name: {en: mapmaker, ru: картограф}
    called: madness-men
    varies: [wary|stubborn|nothing]
    wants: [paper, food]
    fears: [map]
    text: {en: "He draws the land as it will never be, and so far has not been wrong.", ru: "Он чертит местность такой, какой она не будет, и пока ни разу не ошибся."}
  madness-dish:
    kind: food
    name: {en: novelty dumpling, ru: небывалая клёцка}
    price: 2
    weight: 0.1

acts:
  - when: act is eat|taste and target is madness-dish and hero has target
    do: spend target; hero is not hungry; hero is fed; hero is nourished; draw madness-flavour

rules:
  # Nobody here wants a thing twice.
  - when: it is madness-folk and it is grateful
    do: if it is not madness-cook then it no longer wants anything; draw madness-thanks

tables:
  madness-flavour:
    - en: It tastes of being about to sneeze. You feel equal to anything silly.
      ru: На вкус — как будто сейчас чихнёшь. Тянет на глупости.
      do: hero is madness-giddy for 600
    - en: It tastes of someone else's birthday, and cheers you up.
      ru: На вкус — чужой день рождения. Настроение поднимается.
      do: hero is blessed for 100
    - en: It tastes of left. Your hands change places.
      ru: На вкус — лево. Руки меняются местами.
      do: hero is madness-swapped for 600
    - en: It tastes of dumpling. Nobody could have expected that.
      ru: На вкус — клёцка. Такого никто не ждал.
  madness-thanks:
    - if: it is madness-folk
      en: "{it} has never thanked anyone with a fish before, and does."
      ru: "{it} ещё никого не {it|благодарил|благодарила|благодарило|благодарили} рыбой и спешит попробовать. Рыба твоя."
      do: make fish in hero
    - if: it is madness-folk
      en: In return {it} takes a hat off to you, and leaves it on you.
      ru: В ответ {it} снимает перед тобой шляпу и отдаёт насовсем.
      do: make hat in hero
    - if: it is madness-folk
      en: "{it} thanks you with a whirligig that has never been spun."
      ru: "{it} дарит тебе волчок, который ещё ни разу не крутили."
      do: make madness-whirligig in hero
    - if: it is madness-folk
      en: "{it} declares a holiday in your honour, effective at once. It goes to your head."
      ru: "{it} объявляет праздник в твою честь, начиная с этой минуты. Голова идёт кругом."
      do: hero is madness-giddy for 14400
      recall: {en: "Madness kept your feast day, once.", ru: "В Безумии отметили твой день. Один раз."}
      once: true
  talk:
    - if: it is madness-folk
      en: “If it didn't work, don't try again,” says {it}. “If it did, certainly don't.”
      ru: «Не вышло — не повторяй, — советует {it}. — А вышло — тем более».
    - if: it is madness-folk
      en: “Anything hard, I do with my eyes shut,” says {it}. “Or with one hand. It catches the thing off guard.”
      ru: «Всё трудное я делаю с закрытыми глазами, — говорит {it}. — Или одной рукой. Оно такого не ждёт».
    - if: it is madness-folk
      en: “Gooseberries!” says {it} warmly. “Hello” was used up long ago.
      ru: «Крыжовник!» — сердечно говорит {it}. «Здравствуйте» здесь уже было.
    - if: it is madness-folk
      en: “My uncle did a thing carefully once,” says {it}. “It saw him coming a mile off.”
      ru: «Мой дядя как-то взялся за дело осторожно, — говорит {it}. — Дело заметило его за версту».
    - if: it is madness-cook
      en: “Yesterday's was wonderful,” says {it}. “I've burnt the recipe, and the pot, and yesterday.”
      ru: «Вчерашнее удалось, — говорит {it}. — Я сжёг рецепт, кастрюлю и вчера».
    - if: it is madness-cook
      en: “A sword? They've all been hit with swords,” says {it}. “Try a fish.”
      ru: «Меч? Мечом тут всех уже били, — говорит {it}. — Ты рыбой попробуй».
    - if: it is madness-mayor
      en: “We have one law,” says {it}, “and I've already told someone what it is.”
      ru: «Закон у нас один, — говорит {it}, — и я его уже кому-то говорила».
    - if: it is madness-mayor
      en: “Locks are easy,” says {it}. “The doors are bored stiff. Give them a show.”
      ru: «Замки — пустяки, — говорит {it}. — Дверям просто скучно. Развлеки их».
    - if: it is madness-beginner
      en: “Is this a conversation?” asks {it}. “It's going well, isn't it?”
      ru: «Это у нас разговор? — спрашивает {it}. — А ведь неплохо получается!»
    - if: it is madness-beginner
      en: “I met my wife this morning,” says {it}. “Forty years, and never the same way.”
      ru: «Утром я познакомился с женой, — говорит {it}. — Сорок лет, и всякий раз по-новому».
    - if: it is madness-prophet
      en: “You will be eaten by a harpsichord,” says {it}. “There. Now you needn't worry.”
      ru: «Тебя съест клавесин, — говорит {it}. — Ну вот, теперь можешь не бояться».
    - if: it is madness-prophet
      en: “They say that where you come from, it's the same sun every day,” says {it}. “Who has the heart to tell it?”
      ru: «Говорят, у вас каждый день одно и то же солнце, — шепчет {it}. — И никто ему не скажет?»
    - if: it is madness-mapmaker
      en: “Never have a plan,” says {it}. “Once you've thought it through, it has happened, and that was its turn.”
      ru: «Только не готовься, — говорит {it}. — Что продумано, то уже было, а второго раза не дают».
    - if: it is madness-mapmaker
      en: “My mother sang me a lullaby,” says {it}. “Once. I do sometimes think that twice would have been nice.”
      ru: «Мать пела мне колыбельную, — говорит {it}. — Один раз. Иногда думаю, что можно бы и два».
  shrug:
    - if: it is madness-folk
      en: “Someone's asked that,” says {it}, embarrassed for you.
      ru: «Это уже спрашивали», — говорит {it}. За тебя явно неловко.
    - if: it is madness-folk
      en: “Eleven,” says {it}. “It's not the answer, but it's fresh.”
      ru: «Одиннадцать, — говорит {it}. — Это не ответ, зато свежее».
    - if: it is madness-folk
      en: "{it} shrugs from the knees."
      ru: "{it} пожимает коленями."
    - if: it is madness-folk
      en: "{it} admires the question, and asks to keep it."
      ru: "{it} любуется вопросом и просит оставить его на память."
  answer:
    - if: it is madness-folk and mention is of-madness
      en: “He called on us once,” says {it}. “He calls on everyone once. Don't tell him anything he's heard.”
      ru: «Он к нам однажды заходил, — говорит {it}. — Он ко всем однажды заходит. Только не говори ему того, что он уже слышал».
    - if: it is madness-folk and mention is villain
      en: “{villain}? Wanting the same thing two days running,” says {it}. “It can't be healthy.”
      ru: «{villain}? Второй день подряд хочет одного и того же, — говорит {it}. — Добром это не кончится».
    - if: it is madness-folk and mention is lair
      en: “{lair}? I've been, so I can't go. There's a door there that would give anything for a song.”
      ru: «{lair}? Я там уже {it|был|была|было|были}, мне нельзя. Тамошняя дверь всё отдаст за песню».
    - if: it is madness-folk and mention is home
      en: “You went back to the same house every night?” says {it}. “And it was there?”
      ru: «И ты каждый вечер — в один и тот же дом? — изумляется {it}. — И он на месте?»
