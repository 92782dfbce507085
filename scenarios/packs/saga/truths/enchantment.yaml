# What happened at the sites of Enchantment, where the tale outranks the fact.

truths:
  light-sleeper:
    site: enchantment-site
    rumour: {en: "“The princess in {site} has slept for a hundred and twelve years,” says {it}. “It was to be a hundred. Nine princes have kissed her, and she only snores louder.”", ru: "«Царевна в {site:loc} спит сто двенадцатый год, — говорит {it}. — А уговор был на сто. Девять царевичей целовали — только громче храпит»."}
    sign:
      name: {en: hedge, ru: изгородь}
      words: {en: [thorns, roses], ru: [шипы, шиповник]}
      glance: {en: "A hedge of thorns surrounds the place, hung with scraps of prince.", ru: "Всё обнесено колючей изгородью, на которой висят клочки царевичей."}
      text: {en: "It has been watered, and the gaps tied up with embroidery silk, from the inside.", ru: "Её поливают, а прорехи подвязаны вышивальным шёлком. Изнутри."}
      asked: {en: "“It grew by itself,” murmurs {it}, in her sleep.", ru: "«Сама выросла», — бормочет {it} во сне."}
    clues:
      - room: enchantment-kitchen
        name: {en: scullion, ru: поварёнок}
        words: {en: [boy, cook], ru: [мальчик, повар]}
        glance: {en: "The cook sleeps with his hand raised over a sleeping scullion. Neither has any dust on him.", ru: "Повар спит, занеся руку над спящим поварёнком. Пыли нет ни на том, ни на другом."}
        text: {en: "Somebody has put a cushion where the slap will land. Pinned to his apron is a note: “Sorry. One more chapter.”", ru: "Туда, куда придётся затрещина, подложена подушечка. К фартуку приколото: «Прости. Ещё одну главу»."}
        asked: {en: "“They all wake when I do,” murmurs {it}. “He has a mother somewhere. Had.”", ru: "«Они проснутся вместе со мной, — бормочет {it}. — У него где-то мать. Была»."}
      - room: enchantment-ballroom
        name: {en: marriage contract, ru: брачный договор}
        is: [readable]
        glance: {en: "A marriage contract lies ready for the morning after the waking.", ru: "К утру после пробуждения приготовлен брачный договор."}
        text: {en: "She goes to whoever comes first, and “lives happily ever after”. That has been underlined, and in the margin is: “Doing WHAT?”", ru: "Она достаётся первому, кто войдёт, и «живут они долго и счастливо». Это подчёркнуто, а на полях: «А ДЕЛАТЬ-то что?»"}
        asked: {en: "“Nobody has ever been heard of again, after that sentence,” murmurs {it}.", ru: "«После этих слов ни об одной больше не слыхали», — бормочет {it}."}
      - room: enchantment-spinnery
        name: {en: star charts, ru: звёздные карты}
        words: {en: [chart, papers], ru: [карта, бумаги]}
        is: [readable]
        glance: {en: "The corner of some star charts sticks out from under the mattress.", ru: "Из-под перины торчит угол звёздных карт."}
        text: {en: "Twelve years of nightly observations. The ink on the last is wet. She is close to finding out why the moon does that.", ru: "Двенадцать лет еженощных наблюдений. На последнем не просохли чернила. Она вот-вот поймёт, почему луна так себя ведёт."}
        asked: {en: "“Three more years,” says {it}, quite distinctly. “Four at most.”", ru: "«Ещё три года, — вполне отчётливо говорит {it}. — От силы четыре»."}
    dweller:
      kind: recluse
      name: {en: princess, ru: царевна}
      words: {en: [girl, sleeper], ru: [девушка, принцесса]}
      is: [female]
      glance: {en: "The princess lies with her eyes tight shut, and ink on her nose.", ru: "Царевна лежит, крепко зажмурившись. Нос у неё в чернилах."}
      text: {en: "Her eyelids tremble with the effort. There is a writer's bump on her middle finger, and no dust on her at all.", ru: "Веки дрожат от усердия. На среднем пальце мозоль от пера, и ни пылинки на платье."}
      says: {en: "“Snore,” says {it}.", ru: "«Хр-р», — выговаривает {it}."}
    prize:
      kind: keepsake
      name: {en: spindle, ru: веретено}
      is: [lends-edge]
      glance: {if: it.holder is here, en: "The spindle has been locked away here, where no tale can get at it.", ru: "Веретено заперли здесь, подальше от сказки."}
      text: {en: "Foes grow drowsy near it. While it stays in the house, so does the spell.", ru: "Возле него врагов клонит в сон. Пока оно в доме, держатся и чары."}
    guesses: {en: ["princess|she|you awake|pretending|shamming|faking|woke|pretends", "not asleep|sleeping"], ru: ["притворяться|проснуться", "не спать"]}
    answer:
      say: {en: "The princess woke on time, twelve years ago, and has been shamming ever since so as to get some work done. Two hundred servants can't wake until she admits it.", ru: "Царевна проснулась в срок, двенадцать лет назад, и с тех пор притворяется, чтобы дали поработать. Двести человек дворни не проснутся, пока она не сознается."}
    choice:
      say: {en: "The princess has sleepwalked after you. “Take that out of doors, and they all wake, and I'm married by Sunday. I know that it's their lives too. I have done the arithmetic.”", ru: "Царевна пришла за тобой, как бы во сне. «Вынесешь его — все проснутся, и к воскресенью я замужем. Знаю, что это и их жизнь. Я считала»."}
      options:
        - line: {en: let her sleep, ru: дать ей поспать}
          means: [giving, secrecy]
          words: {en: ["keep secret", "leave|give spindle"], ru: ["хранить|сохранить тайну", "отдать|отдавать веретено", "пусть спит"]}
          when: dweller has treasure
          do: draw given
          say: {en: "She names a small crater after you, and goes to turn the scullion.", ru: "Она называет твоим именем небольшой кратер и идёт перевернуть поварёнка."}
          recall: {en: "They are still asleep at {site}. A treatise on the moon has appeared, by Anon.", ru: "В {site:loc} всё спят. Вышел трактат о луне, без подписи."}
        - line: {en: wake the house, ru: разбудить всех}
          means: [keeping, telling]
          words: {en: [wake, "keep it|spindle"], ru: [будить|разбудить, "оставить|забрать себе"]}
          when: &gone hero has treasure and here is not chamber
          do: draw kept
          say: {en: "A slap lands on a cushion. Two hundred people start to live, and one, with a straight back, goes up to be kissed.", ru: "Затрещина приходится в подушечку. Двести человек начинают жить, а одна, выпрямив спину, идёт наверх целоваться."}
          recall: {en: "The princess of {site} lived happily ever after. Nothing more is known.", ru: "Царевна из {site:gen} жила долго и счастливо. Больше о ней ничего не известно."}

  understudy:
    site: enchantment-site
    rumour: {en: "“The Wolf of {site} is slain every Friday by the woodcutter,” says {it}. “It used to be a fine fight. Lately you never see them both at once.”", ru: "«Волка из {site:gen} каждую пятницу убивает дровосек, — говорит {it}. — Раньше славно бились. А теперь их что-то вместе не видно»."}
    sign:
      name: {en: claw marks, ru: царапины}
      words: {en: [scratches, claws], ru: [когти, следы]}
      glance: {en: "The gate is scored with fresh claw marks, as it must be every week.", ru: "На воротах свежие царапины от когтей, как и положено каждую неделю."}
      text: {en: "They were done with a hatchet, and a ruler.", ru: "Сделаны топориком, по линейке."}
      asked: {en: "“He's a very neat wolf,” says {it}.", ru: "«Он очень аккуратный волк», — говорит {it}."}
    clues:
      - room: enchantment-stable
        name: {en: basket, ru: лежанка}
        words: {en: [bowl, bed], ru: [миска, подстилка]}
        glance: {en: "A huge basket stands by the stove, with a bowl of minced meat gone dry.", ru: "У печки огромная лежанка и миска с засохшим фаршем."}
        text: {en: "The hairs in it are white. Somebody nursed a toothless old animal here for a long time, and hasn't been able to move the bowl.", ru: "Шерсть на ней седая. Здесь долго выхаживали беззубого старого зверя и до сих пор не могут убрать миску."}
        asked: {en: "“Four hundred years we worked together,” says {it}. “Work. Work together.”", ru: "«Четыреста лет вместе работали, — говорит {it}. — Работаем. Работаем вместе»."}
      - room: enchantment-nursery
        name: {en: storybook, ru: книжка}
        words: {en: [book, tale], ru: [книга, сказка]}
        is: [readable]
        glance: {en: "A storybook lies open, with its last page glued down.", ru: "Лежит раскрытая книжка; последняя страница приклеена."}
        text: {en: "Against the light you can read it: “And when the Wolf was no more, the girl grew up, and the grandmother died, and that is all.”", ru: "На просвет можно прочесть: «А как не стало Волка, девочка выросла, бабушка померла, тут и сказке конец»."}
        asked: {en: "“She's been seven for so long,” says {it}. “She's asked me what eight is like.”", ru: "«Ей так давно семь, — говорит {it}. — Спрашивала меня, каково это — восемь»."}
      - room: enchantment-mirror-room
        name: {en: bandages, ru: бинты}
        words: {en: [wounds], ru: [раны, повязки]}
        glance: {en: "Used bandages are heaped before a mirror, where somebody has been practising a snarl.", ru: "Перед зеркалом, где кто-то разучивал оскал, свалены старые бинты."}
        text: {en: "The blood is a man's. The tale wants the Wolf cut open every Friday, and isn't particular who is inside.", ru: "Кровь человеческая. Сказке нужно, чтобы по пятницам Волку вспарывали брюхо, а кто внутри, ей всё равно."}
        asked: {en: "“I go in shallow,” says {it}.", ru: "«Я неглубоко», — говорит {it}."}
    dweller:
      kind: recluse
      name: {en: woodcutter, ru: дровосек}
      is: [male]
      glance: {en: "A woodcutter sits holding his stomach. He has grey fur on his collar.", ru: "Дровосек сидит, держась за живот. На вороте у него серая шерсть."}
      text: {en: "He is grey with tiredness, and moves as if he had been stitched up the front. The fur on his collar has a seam in it.", ru: "Он сер от усталости и двигается так, будто зашит от горла до пояса. На шерсти, приставшей к вороту, виден шов."}
      says: {en: "“You've just missed him,” says {it}. “Terrible, he was. All teeth.”", ru: "«Только что был, — говорит {it}. — Страшный. Одни зубы»."}
    prize:
      kind: keepsake
      name: {en: wolfskin, ru: волчья шкура}
      words: {en: [skin, pelt, wolf], ru: [волк]}
      is: [lends-step]
      glance: {if: it.holder is here, en: "A wolfskin hangs on a peg, with buttons down the front.", ru: "На гвозде висит волчья шкура с пуговицами на брюхе."}
      text: {en: "It still knows the short way to anywhere, and how to get there unheard.", ru: "Она до сих пор знает короткую дорогу куда угодно и умеет пройти по ней неслышно."}
    guesses: {en: ["wolf dead|died|fake|woodcutter|costume", "no|not wolf", "plays|playing|dresses wolf|both"], ru: ["волк умереть|мёртвый|сдохнуть|дровосек|ненастоящий", "играть|притворяться|переодеваться волк|двое"]}
    answer:
      say: {en: "The Wolf died of old age. The woodcutter has been playing both parts, and cutting himself open weekly, because when the tale ends the grandmother will die and the girl will grow up.", ru: "Волк умер от старости. Дровосек играет за двоих и каждую неделю вспарывает себе живот, потому что с концом сказки бабушка умрёт, а девочка вырастет."}
    choice:
      say: {en: "The woodcutter leans in the doorway. “It's Thursday,” he says. “I'd never give it up. But if it were stolen, that wouldn't be my fault. The old lady makes such good pies.”", ru: "Дровосек прислоняется к косяку. «Четверг, — говорит он. — Сам я её не отдам. Но если украдут, тут уж я не виноват. А бабушка такие пироги печёт»."}
      options:
        - line: {en: end the tale, ru: закончить сказку}
          means: [keeping]
          words: {en: ["keep|steal it|skin|wolfskin"], ru: ["заканчивать сказку", украсть|красть, "оставить|забрать себе"]}
          when: *gone
          do: draw kept
          say: {en: "Somewhere in the wood a rocking chair stops. He had thought that he would thank you, and finds that he can't.", ru: "Где-то в лесу перестаёт скрипеть кресло-качалка. Он думал, что скажет тебе спасибо, и не может."}
          recall: {en: "A girl near {site} turned eight, at a funeral.", ru: "Одной девочке возле {site:gen} исполнилось восемь. На похоронах."}
        - line: {en: play the wolf this week, ru: сыграть волка}
          grave: true
          words: {en: ["play|be wolf", "wear skin|wolfskin"], ru: ["играть волка", "надеть|надевать шкуру"]}
          do: draw given; hurt hero; make pie in hero
          say: {en: "He goes in shallow. It is the first Friday off that he has had in years, and the grandmother sends you a pie.", ru: "Он режет неглубоко. У него первая свободная пятница за много лет, а бабушка передаёт тебе пирог."}
          recall: {en: "At {site} they still talk of the week that the Wolf forgot his lines.", ru: "В {site:loc} до сих пор вспоминают пятницу, когда Волк забыл слова."}
