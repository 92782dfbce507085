# What happened at the sites of the Limits, where all things run out.

truths:
  last-seed:
    site: limits-site
    rumour: {en: "“There are ten thousand seeds at {site}, against the day,” says {it}. “It is a great comfort. Nobody has ever needed to look.”", ru: "«В {site:loc} лежат десять тысяч семян на чёрный день, — говорит {it}. — Большое утешение. Проверять никому и в голову не приходило»."}
    sign:
      name: {en: tally board, ru: счётная доска}
      words: {en: [number, seeds], ru: [число, семена]}
      is: [readable]
      glance: {en: "People walk for days to look at the tally board here. It says 10,000, the only number in the Limits that has never gone down.", ru: "Сюда идут по многу дней, чтобы поглядеть на счётную доску. На ней «10 000» — единственное число в Пределах, которое не убывает."}
      text: {en: "The 1 is old paint. The noughts are newer, and were added one at a time.", ru: "Единица написана давно. Нули свежее, и приписывали их по одному."}
      asked: {en: "“People like a round number,” says {it}.", ru: "«Люди любят круглые числа», — говорит {it}."}
    clues:
      - room: limits-pantry
        name: {en: seed jars, ru: горшки}
        words: {en: [jar], ru: [горшок]}
        glance: {en: "Seed jars go up to the ceiling, all full. The shelves sag more than they should.", ru: "Горшки с семенами стоят до потолка, все полные. Полки прогнулись сильнее, чем следует."}
        text: {en: "Gravel. Every grain has been filed to shape and painted, with love.", ru: "Галька. Каждое зёрнышко выточено и раскрашено, с любовью."}
        asked: {en: "“They keep better,” says {it}.", ru: "«Так они лучше хранятся», — говорит {it}."}
      - room: limits-clockroom
        name: {en: little quern, ru: ручная мельничка}
        words: {en: [mill, spoon], ru: [ложка]}
        glance: {en: "A little quern is hidden under the stairs, with a very small spoon.", ru: "Под лестницей спрятана ручная мельничка и очень маленькая ложка."}
        text: {en: "It grinds three seeds at a time. At three a day, it would get through ten thousand in nine years.", ru: "Она мелет по три зерна. По три в день — как раз десять тысяч за девять лет."}
        asked: {en: "“It was only to be until she was stronger,” says {it}.", ru: "«Я думал, только пока не окрепнет», — говорит {it}."}
      - room: limits-dormitory
        name: {en: doorpost, ru: косяк}
        words: {en: [notches, marks], ru: [зарубки]}
        glance: {en: "The doorpost has notches on it that go up. You have seen nothing else here that does.", ru: "На косяке зарубки, и они идут вверх. Больше здесь ничто не растёт."}
        text: {en: "They start at the length of a foundling. By the ninth is written: “Gone to see if there is any more world.”", ru: "Первая — в рост подкидыша. У девятой приписано: «Пошла посмотреть, нет ли ещё мира»."}
        asked: {en: "“She could run,” says {it}. “Just for nothing. You should have seen it.”", ru: "«Она бегала, — говорит {it}. — Просто так, без надобности. Видеть надо было»."}
    dweller:
      kind: recluse
      name: {en: keeper, ru: хранитель}
      words: {en: [old man], ru: [старик]}
      is: [male]
      glance: {en: "The keeper sits very still, with paint under his nails.", ru: "Хранитель сидит не шевелясь. Под ногтями у него краска."}
      text: {en: "He is as dry as a pod. The paint under his nails is of many colours, all of them the colours of seeds.", ru: "Он сух, как стручок. Краска под ногтями разная, но вся — под цвет семян."}
      says: {en: "“All present,” says {it}. “No need to shake them.”", ru: "«Все в наличии, — говорит {it}. — Трясти не надо»."}
    prize:
      kind: keepsake
      name: {en: last seed, ru: последнее зерно}
      is: [lends-step]
      glance: {if: it.holder is here, en: "On a cushion in the middle of the floor lies the last seed.", ru: "На подушке посреди пола лежит последнее зерно."}
      text: {en: "It is real. It wants so much to go up that you are lighter for holding it.", ru: "Настоящее. Оно так рвётся вверх, что с ним и тебе легче."}
    guesses: {en: ["fed|ate|eaten|gave seeds|seed|grain", "jars|granary|bins empty"], ru: ["скормить|съесть|кормить зерно|семя|семена", "пустой закрома|амбар"]}
    answer:
      say: {en: "The keeper fed the whole future of the Limits to one foundling, three seeds a day. She lived. There is one left.", ru: "Хранитель скормил всё будущее Пределов одному подкидышу, по три зерна в день. Девочка выжила. Осталось одно."}
    choice:
      say: {en: "“If it's sown, they'll see, and ask about the rest,” says the keeper. “And it may not come up. If you took it, there would always be ten thousand.”", ru: "«Посеешь — увидят и спросят про остальные, — говорит хранитель. — А оно может и не взойти. А унесёшь — так и будет всегда десять тысяч»."}
      options:
        - line: {en: sow it, ru: посеять}
          words: {en: [sow|plant], ru: [сеять|посадить|сажать]}
          do: draw given; if gear is a rations then spend gear
          say: {en: "You dig it in with a day of your own food. He goes out to the board with a wet rag, and starts on the noughts.", ru: "Ты зарываешь его вместе с дневным пайком. Хранитель выходит к доске с мокрой тряпкой и принимается за нули."}
          recall: {en: "The board at {site} said 0 for a winter, and many lay down. Then it said 31.", ru: "Всю зиму на доске у {site:gen} стоял ноль, и многие легли. Потом там появилось «31»."}
        - line: &keep {en: keep it for myself, ru: оставить себе}
          means: [keeping]
          when: &gone hero has treasure and here is not chamber
          do: move treasure to hero; dweller is grateful
          say: {en: "He picks out a bit of gravel, and reaches for his file.", ru: "Он выбирает камешек и тянется за напильником."}
          recall: {en: "There are ten thousand seeds at {site}.", ru: "В {site:loc} лежат десять тысяч семян."}

  burnt-memories:
    site: limits-site
    rumour: {en: "“They show a light at {site} all night, for a ship,” says {it}. “The sea ran out before I was born. And so did the oil, so what is he burning?”", ru: "«В {site:loc} всю ночь жгут огонь для какого-то корабля, — говорит {it}. — Море кончилось ещё до меня. Масло тоже. Так что же он жжёт?»"}
    sign:
      name: {en: light, ru: огонь}
      words: {en: [lamp, ship], ru: [свет, корабль]}
      glance: {en: "A light burns at the top. Where it falls on you, you smell somebody else's birthday.", ru: "Наверху горит огонь. Там, куда падает его свет, пахнет чужими именинами."}
      text: {en: "There are pictures in the flame: a dog, a staircase, a girl laughing. Each curls up and is gone.", ru: "В пламени картинки: собака, лестница, смеющаяся девушка. Каждая сворачивается и пропадает."}
      asked: {en: "“It's for a sailor,” says {it}. “My wife was most particular. I think that she was my wife.”", ru: "«Это для одного моряка, — говорит {it}. — Жена очень просила. Кажется, жена»."}
    clues:
      - room: limits-cistern
        name: {en: rowing boat, ru: шлюпка}
        glance: {en: "A rowing boat lies on the dry floor, tied up very properly.", ru: "На сухом дне лежит шлюпка, пришвартованная по всем правилам."}
        text: {en: "She is from the Patience. Somebody did get in, then, on the last of the water. The knot is left-handed.", ru: "Она с «Терпения». Значит, кто-то всё-таки дошёл, по последней воде. Узел вязал левша."}
        asked: {en: "“That was here when I came,” says {it}.", ru: "«Она тут была, когда я пришёл», — говорит {it}."}
      - room: limits-gallery
        name: {en: note, ru: записка}
        is: [readable]
        glance: {en: "A note is pinned up at eye level, and again on every wall.", ru: "На уровне глаз приколота записка. И такая же на каждой стене."}
        text: {en: "“Keep it lit till my Jonas is home from the Patience.” It is a woman's writing, very faint. She had burnt all of hers, and didn't know him when he came.", ru: "«Жги, пока мой Иона не вернётся с „Терпения“». Почерк женский, еле видный. Своё она сожгла всё и, когда он пришёл, не узнала."}
        asked: {en: "“She asked me to carry on,” says {it}. “I was passing, I suppose.”", ru: "«Она просила продолжать, — говорит {it}. — А я, видно, мимо шёл»."}
      - room: limits-chandlery
        name: {en: moulds, ru: формы}
        words: {en: [mould, labels], ru: [форма, ярлыки]}
        glance: {en: "Empty candle moulds stand in rows, each with a label.", ru: "Рядами стоят пустые свечные формы, каждая с ярлыком."}
        text: {en: "“Mother.” “How to whistle.” “My name.” The labels are smudged as a left hand smudges.", ru: "«Мама». «Как свистеть». «Моё имя». Чернила смазаны, как смазывает левша."}
        asked: {en: "“One doesn't miss them,” says {it}. “That's the beauty of it.”", ru: "«По ним не скучаешь, — говорит {it}. — Тем и удобно»."}
    dweller:
      kind: recluse
      name: {en: beacon keeper, ru: смотритель}
      words: {en: [old man, sailor, Jonas], ru: [старик, моряк, Иона]}
      is: [male]
      glance: {en: "An old beacon keeper with a sailor's walk is trimming a wick, left-handed.", ru: "Старый смотритель с моряцкой походкой левой рукой подрезает фитиль."}
      text: {en: "He has a sailor's forearms, with old rope burns. His face is as clear and empty as a rinsed glass.", ru: "Руки у него матросские, в старых следах от каната. Лицо ясное и пустое, как сполоснутый стакан."}
      says: {en: "“You're not Jonas, by any chance?” says {it}. “No. I ask everyone.”", ru: "«Ты, часом, не Иона? — говорит {it}. — Нет. Я всех спрашиваю»."}
    prize:
      kind: keepsake
      name: {en: last taper, ru: последняя свечка}
      words: {en: [candle, memory], ru: [свеча, воспоминание]}
      is: [lends-eye]
      glance: {if: it.holder is here, en: "One last taper is laid out for tonight. It is labelled “Her face”.", ru: "На сегодняшнюю ночь отложена последняя свечка. На ярлыке: «Её лицо»."}
      text: {en: "Even unlit, it makes you notice things as one does when about to lose them.", ru: "Даже незажжённая, она заставляет замечать всё так, как замечают перед разлукой."}
    guesses: {en: ["keeper|he|you jonas|husband", "burnt|burned own|his|your memory|memories", "waiting himself|yourself"], ru: ["смотритель|он|ты иона|муж", "сжечь свой память|воспоминание", "ждать себя"]}
    answer:
      say: {en: "The beacon keeper is Jonas. He came home to a wife who had burnt her memory of him to light him in; she asked him to keep the lamp going, and he hadn't the heart to explain. Now he has burnt his own.", ru: "Смотритель и есть Иона. Он вернулся к жене, которая сожгла память о нём, чтобы ему светить. Она попросила поддерживать огонь, и он не решился объяснять. А потом сжёг и свою."}
    choice:
      say: {en: "The beacon keeper has come for the taper. “You look as if you knew something,” he says. “Is it bad? I'm quite happy, you know. I have someone to wait for.”", ru: "Смотритель пришёл за свечкой. «Ты как будто что-то знаешь, — говорит он. — Плохое? А то мне ведь хорошо. Мне есть кого ждать»."}
      options:
        - line: {en: tell him who he is, ru: "сказать, кто он"}
          means: [telling]
          words: {en: ["tell truth|him", "you Jonas"], ru: ["сказать|рассказать|говорить|рассказывать правду|ему", "ты Иона"]}
          when: dweller has treasure
          do: draw given
          say: {en: "He looks at the taper for a long time. “Then I'm home,” he says, “and she's dead.” He goes up and puts out the light, and keeps her face.", ru: "Он долго смотрит на свечку. «Значит, я дома, — говорит он, — а она умерла». Поднимается, гасит огонь, а её лицо оставляет себе."}
          recall: {en: "{site} is dark, and somebody there is grieving properly.", ru: "В {site:loc} темно, и кто-то там горюет как следует."}
        - line: *keep
          means: [keeping]
          when: *gone
          do: draw kept
          say: {en: "“Never mind,” he says, “there's always how to breathe.”", ru: "«Ничего, — говорит он, — есть ещё „как дышать“»."}
          recall: {en: "The light at {site} burned one night more.", ru: "Огонь в {site:loc} горел ещё одну ночь."}
