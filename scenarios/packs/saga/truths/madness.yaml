# What happened at the sites of Madness, where nothing happens twice.

truths:
  the-habit:
    site: madness-site
    rumour: {en: "“Something horrible goes on at {site},” says {it}. “I went by twice, and it was there both times.”", ru: "«В {site:loc} творится что-то жуткое, — говорит {it}. — Я дважды мимо — и оба раза оно на месте»."}
    sign:
      name: {en: path, ru: тропинка}
      words: {en: [track, sheet], ru: [тропа, простыня]}
      glance: {en: "A path leads to the door. Somebody has tried to hide it under a sheet.", ru: "К двери ведёт тропинка. Её пытались прикрыть простынёй."}
      text: {en: "It takes the same feet going the same way to make a path. Here that is a hanging matter, or on some days a pudding.", ru: "Чтобы вышла тропинка, одни и те же ноги должны ходить одной дорогой. Здесь за это вешают, а в иные дни запекают."}
      asked: {en: "“It's a snake,” says {it}. “A flat one.”", ru: "«Это змея, — говорит {it}. — Плоская»."}
    clues:
      - room: madness-cloakroom
        name: {en: slippers, ru: тапочки}
        words: {en: [pair, slipper], ru: [тапки, пара]}
        glance: {en: "Behind the usual trombones, somebody has hidden two slippers.", ru: "За обычными тромбонами кто-то спрятал тапочки."}
        text: {en: "They match. They are a man's, and warm, though the dust says that he is only ever here for an hour.", ru: "Они одинаковые. Мужские и тёплые, хотя, судя по пыли, хозяин бывает здесь не дольше часа."}
        asked: {en: "“A coincidence,” says {it}. “Both of them.”", ru: "«Совпадение, — говорит {it}. — Оба»."}
      - room: madness-nursery
        name: {en: calendar, ru: календарь}
        is: [readable]
        glance: {en: "A calendar hangs on the wall, with a pin through it.", ru: "На стене висит календарь, проткнутый булавкой."}
        text: {en: "It lists what her husband has been since their wedding morning: a heron, a draught, the number nine, a thaw. Each day has one hour pinned down.", ru: "В нём отмечено, кем был её муж с утра после свадьбы: цаплей, сквозняком, числом девять, оттепелью. В каждом дне один час приколот."}
        asked: {en: "“He was a lovely draught,” says {it}. “But you can't talk to one.”", ru: "«Сквозняком он был чудным, — говорит {it}. — Но с ним же не поговоришь»."}
      - room: madness-kitchen
        name: {en: tea rings, ru: круги от чашек}
        words: {en: [ring, stains, table], ru: [круг, пятна, стол]}
        glance: {en: "There are two tea rings on the table, worn an inch deep. Cracks run out from them, across the floor and away.", ru: "На столе два круга от чашек, протёртые на палец вглубь. От них по полу и дальше бегут трещины."}
        text: {en: "The same breakfast, four thousand times. Along the cracks things are setting hard: you can see a neighbour out there, stuck halfway into a sneeze.", ru: "Один и тот же завтрак, четыре тысячи раз. Вдоль трещин всё застывает: вон сосед, застрявший на середине чиха."}
        asked: {en: "“It's only a few neighbours,” says {it}. “So far.”", ru: "«Всего-то несколько соседей, — говорит {it}. — Пока что»."}
    dweller:
      kind: recluse
      name: {en: housewife, ru: домохозяйка}
      words: {en: [woman, wife], ru: [женщина, жена, хозяйка]}
      is: [female]
      glance: {en: "A housewife is juggling a fish, without conviction, because you came in.", ru: "Домохозяйка без всякого чувства жонглирует рыбой — потому что кто-то вошёл."}
      text: {en: "Her hat is on upside down, as is proper here, but it has been pinned so with care. There is egg on her sleeve, in layers.", ru: "Шляпка на ней вверх дном, как здесь положено, но приколота аккуратно. На рукаве яичный желток, в несколько слоёв."}
      says: {en: "“I've never been here before in my life,” says {it}, putting a cup on its hook without looking.", ru: "«Я здесь впервые в жизни», — говорит {it} и не глядя вешает чашку на крючок."}
    prize:
      kind: keepsake
      name: {en: egg timer, ru: песочные часы}
      words: {en: [hourglass]}
      is: [lends-hand]
      glance: {if: it.holder is here, en: "An egg timer stands on a doily. It was smuggled from Being, and takes the same time every time.", ru: "На салфеточке стоят песочные часы. Они ввезены из Сущего тайком и каждый раз отмеряют одно и то же."}
      text: {en: "Whatever you once did well, near this you can do again.", ru: "Что тебе однажды удалось, рядом с ними удаётся снова."}
    guesses: {en: ["same breakfast|morning|hour", "repeats|repeating|relives|reliving breakfast|morning|hour|day"], ru: ["один тот завтрак|утро|час", "повторять|проживать завтрак|утро|час"]}
    answer:
      say: {en: "She has been having the same breakfast every day: the one hour in which her husband was her husband. It is spreading, and the neighbours are setting like jelly.", ru: "Она каждый день проживает один и тот же завтрак — единственный час, когда её муж был её мужем. Это расползается, и соседи застывают, как студень."}
    choice:
      say: {en: "She puts down the fish. “He says, ‘Is there any more toast?’ That's all. It isn't much to stop a parish for. I know that.”", ru: "Она откладывает рыбу. «Он говорит: „А гренки ещё есть?“ И всё. Не стоит это целого прихода. Я понимаю»."}
      options:
        - line: {en: leave her the timer, ru: оставить ей часы}
          means: [giving, secrecy]
          words: {en: ["give|leave timer", "keep secret"], ru: ["отдать|отдавать|оставлять ей|часы"]}
          when: dweller has treasure
          do: draw given; make rations in hero
          say: {en: "She gives you the toast. There was always more; he never gets as far as eating it.", ru: "Она отдаёт тебе гренки. Они всегда были — просто он не успевает."}
          recall: {en: "For a league round {site} it is breakfast, and nothing moves.", ru: "На версту вокруг {site:gen} стоит завтрак, и ничто не шевелится."}
        - line: {en: take the timer away, ru: забрать часы}
          means: [keeping]
          words: {en: ["keep it|timer"], ru: ["забирать часы", "оставить|оставлять себе"]}
          when: &gone hero has treasure and here is not chamber
          do: draw kept
          say: {en: "Outside, somebody finishes a sneeze. A smell of rain goes through the room, and she says, “Goodbye, dear.”", ru: "За окном кто-то дочихивает. По комнате проходит запах дождя, и она говорит ему: «До свидания, милый»."}
          recall: {en: "The woman at {site} says good morning to everything, in case.", ru: "Женщина из {site:gen} на всякий случай здоровается со всем подряд."}

  crime-to-come:
    site: madness-site
    rumour: {en: "“There's been a shocking robbery at {site}, next week or so,” says {it}, and looks at you, and moves away a little.", ru: "«В {site:loc} на будущей неделе случилась дерзкая кража», — говорит {it}, приглядывается к тебе и отодвигается."}
    sign:
      name: {en: poster, ru: афиша}
      words: {en: [picture, robbery], ru: [портрет, кража]}
      is: [readable]
      glance: {en: "A poster by the door offers a reward for a thief. The face has been left blank, and is slowly filling in.", ru: "Афиша у двери сулит награду за вора. На месте лица пусто, но оно понемногу проступает."}
      text: {en: "So far it has your ears.", ru: "Уши пока что твои."}
      asked: {en: "“We issue the picture first,” says {it}. “It saves running.”", ru: "«Мы сперва вешаем портрет, — говорит {it}. — Меньше беготни»."}
    clues:
      - room: madness-corridor
        name: {en: bootprints, ru: отпечатки}
        words: {en: [prints, footprints, tracks], ru: [следы]}
        glance: {en: "Muddy bootprints, each with a numbered card, lead on ahead of you.", ru: "Впереди тянутся грязные отпечатки сапог, каждый под номером."}
        text: {en: "You put your foot in one, to compare. That is how it got there.", ru: "Ты ставишь ногу в один, для сравнения. Так он тут и появился."}
        asked: {en: "“Thank you, that's a great help,” says {it}, ticking one off.", ru: "«Благодарю, очень выручаешь», — говорит {it} и ставит галочку."}
      - room: madness-library
        name: {en: confession, ru: признание}
        is: [readable]
        glance: {en: "A signed confession is grazing among the books.", ru: "Среди книг пасётся подписанное признание."}
        text: {en: "It is in your writing. “I did it because all the clues said so, and because of the old man in the cells.”", ru: "Почерк твой. «Причина кражи: на это указывали все улики, и ещё старик в холодной»."}
        asked: {en: "“Beautifully put,” says {it}. “You will be proud of it.”", ru: "«Прекрасный слог, — говорит {it}. — Будешь гордиться»."}
      - room: madness-ballroom
        name: {en: sentence, ru: приговор}
        words: {en: [verdict], ru: [решение]}
        is: [readable]
        glance: {en: "A sentence has been framed and hung over the band.", ru: "Над оркестром в рамке висит приговор."}
        text: {en: "Twenty years, served in advance by a volunteer. He is in his nineteenth. If nothing is stolen, he will have done it for nothing.", ru: "Двадцать лет, отбываются авансом, добровольцем. Идёт девятнадцатый. Если ничего не украдут, выйдет, что он сидел зря."}
        asked: {en: "“My father,” says {it}. “He has such faith in you.”", ru: "«Мой отец, — говорит {it}. — Он так в тебя верит»."}
    dweller:
      kind: recluse
      name: {en: inspector, ru: сыщик}
      words: {en: [detective], ru: [следователь]}
      is: [male]
      glance: {en: "An inspector is standing behind a curtain that isn't there yet.", ru: "Сыщик прячется за портьерой, которую ещё не повесили."}
      text: {en: "He looks like a man who finished his work long ago and can't go home. He glances at you, and then at his watch.", ru: "У него вид человека, который давно кончил работу, а уйти не может. Он глядит на тебя, потом на часы."}
      says: {en: "“Don't mind me,” says {it}. “Just act as you will have.”", ru: "«Не обращай внимания, — говорит {it}. — Веди себя как будет»."}
    prize:
      kind: keepsake
      name: {en: orphans' spoon, ru: сиротская ложка}
      is: [lends-step]
      glance: {if: it.holder is here, en: "The orphans' spoon lies inside a chalk outline of its absence. They have only the one.", ru: "Сиротская ложка лежит внутри мелового контура своего отсутствия. Она у сирот одна."}
      text: {en: "It has been as good as stolen for so long that whoever holds it is hard to see.", ru: "Она так давно всё равно что украдена, что и того, кто её держит, трудно заметить."}
    guesses: {en: ["thief|culprit me|myself", "i am thief|culprit", "i'm thief|culprit", "crime|theft not yet|happened", "i will steal"], ru: ["вор я", "кража|преступление ещё не", "я украсть"]}
    answer:
      say: {en: "The thief is you. The case was solved and the sentence served long ago, and all that is lacking is the crime.", ru: "Вор — это ты. Дело давно раскрыто, срок отбыт, недостаёт только кражи."}
    choice:
      say: {en: "The inspector turns his back, and whistles. “Forty orphans will eat with their fingers,” he remarks. “Or else my father has wasted his life. No pressure.”", ru: "Сыщик отворачивается и насвистывает. «Сорок сирот будут есть руками, — замечает он. — Или мой отец зря прожил жизнь. Я не тороплю»."}
      options:
        - line: {en: commit the crime, ru: совершить кражу}
          means: [keeping]
          words: {en: [steal, "keep it|spoon"], ru: [украсть|красть, "совершать кражу", "оставить|забрать себе"]}
          when: *gone
          do: move treasure to hero; dweller is grateful
          say: {en: "Far below, an old man cheers. Somewhat nearer, forty children look at their soup.", ru: "Глубоко внизу ликует старик. Несколько ближе сорок детей смотрят на свой суп."}
          recall: {en: "The case at {site} is taught in schools, to children with sticky hands.", ru: "Дело о краже в {site:loc} проходят в школах — дети с липкими руками."}
        - line: {en: stay innocent, ru: не красть}
          means: [refusing, giving]
          words: {en: [innocent|refuse, "leave spoon", "not|won't|don't steal"], ru: [отказаться|отказываюсь, "не красть|украсть|брать"]}
          do: remove treasure; dweller is aggrieved; hero is light-hearted
          say: {en: "The bootprints get up and leave. Nothing so unexpected has happened here for years, and the realm likes you for it. The inspector goes to break it to his father.", ru: "Отпечатки встают и уходят. Такой неожиданности здесь не было много лет, и мир к тебе теплеет. Сыщик идёт сообщить отцу."}
          recall: {en: "An old man at {site} is owed one crime, and is thinking what it shall be.", ru: "Одному старику из {site:gen} задолжали преступление, и он выбирает какое."}
