# What happened at Heaven's sites, where what is said is so.

truths:
  no-sister:
    site: [heaven-archive, heaven-cloister, heaven-tower]
    rumour: {en: "“One scribe lives at {site}, and always has,” says {it}. “I can't think why I keep baking for two.”", ru: "«В {site:loc} живёт одна переписчица, и всегда жила одна, — говорит {it}. — Ума не приложу, отчего я пеку на двоих»."}
    sign:
      name: {en: swing, ru: качели}
      glance: {en: "By the door hangs a swing for two. One end hangs low, with nobody on it.", ru: "У двери висят качели на двоих. Один край опущен, хотя на нём никого нет."}
      text: {en: "Both seats are worn. Your eye slides off the left one, like a foot off a wet step.", ru: "Вытерты оба сиденья. С левого взгляд соскальзывает, как нога с мокрой ступеньки."}
      asked: {en: "{it} writes on a slate: “I like room.”", ru: "{it} пишет на дощечке: «Люблю простор»."}
    clues:
      - room: heaven-refectory
        name: {en: broken jug, ru: разбитый кувшин}
        words: {en: [pieces], ru: [черепки]}
        glance: {en: "A broken jug lies where it fell, years ago, with a chalk line round it.", ru: "Разбитый кувшин много лет лежит там, где упал. Он обведён мелом."}
        text: {en: "It was thrown, from a side of the table where nobody sits. The wall opposite is scorched with I HAVE NO, and a hole.", ru: "Его швырнули с той стороны стола, где никто не сидит. На стене напротив выжжено: «НЕТ У МЕНЯ» — и дыра."}
        asked: {en: "{it} writes: “It was my favourite jug. It was only a jug.”", ru: "{it} пишет: «Это был мой любимый кувшин. Всего лишь кувшин»."}
      - room: heaven-gallery
        name: {en: portrait, ru: портрет}
        words: {en: [picture], ru: [картина]}
        glance: {en: "Among the similes hangs a portrait of a girl with her arm round nothing.", ru: "Среди сравнений висит портрет девочки, обнимающей пустоту."}
        text: {en: "The nothing is a head shorter, and has been pulling a face. The label says “As like as two peas”.", ru: "Пустота на голову ниже и корчит рожу. Подпись: «Как две капли воды»."}
        asked: {en: "{it} writes “She”, and the chalk won't mark.", ru: "{it} пишет «Она», но мел не оставляет следа."}
      - room: heaven-scriptorium
        name: {en: petitions, ru: прошения}
        words: {en: [petition], ru: [прошение]}
        is: [readable]
        glance: {en: "Every desk is heaped with petitions, all the same.", ru: "Все столы завалены одинаковыми прошениями."}
        text: {en: "They ask leave to take back one sentence. The last is stamped GRANTED, TO BE COLLECTED BY A RELATIVE.", ru: "В них просят дозволения взять назад одну фразу. На последнем штамп: «Разрешено. Выдать на руки родственнику»."}
        asked: {en: "{it} writes: “It is in the next room. I have no relative. That is the point.”", ru: "{it} пишет: «Оно в соседней комнате. А родственников у меня нет. В том-то и дело»."}
    dweller:
      kind: recluse
      name: {en: scribe, ru: переписчица}
      words: {en: [woman], ru: [женщина]}
      is: [female]
      glance: {en: "A scribe sits with a felt gag on, which she has tied herself.", ru: "Переписчица сидит с войлочной повязкой на губах. Завязывала сама."}
      text: {en: "She sits on one half of the bench, and leaves room on the other. The gag has been chewed nearly through.", ru: "Она сидит на одной половине скамьи, а другую оставляет свободной. Войлок почти прогрызен."}
      says: {en: "{it} writes on a slate: “I live alone.” She looks at it with hatred.", ru: "{it} пишет на дощечке: «Я живу одна» — и смотрит на это с ненавистью."}
    prize:
      kind: keepsake
      name: {en: retraction, ru: отречение}
      words: {en: [jar], ru: [склянка]}
      is: [lends-voice]
      glance: {if: it.holder is here, en: "On the counter, uncollected, a retraction flutters in a jar.", ru: "На стойке в склянке бьётся невостребованное отречение."}
      text: {en: "While it is corked, whatever you say feels as if it could be taken back, and you speak wonderfully freely.", ru: "Пока оно закупорено, кажется, что любое слово можно взять назад, и говорится на диво легко."}
    guesses: {en: ["had|was|were sister|twin|twins|two", "sister vanished|unsaid|erased|gone|disappeared"], ru: ["быть сестра|близнец|две", "сестра исчезнуть|пропасть|отречься"]}
    answer:
      say: {en: "There were two of them. One broke a jug, and the other said “I have no sister”, in Heaven, where it was so.", ru: "Их было две. Одна разбила кувшин, а другая сказала: «Нет у меня сестры». На Небесах."}
    choice:
      say: {en: "The scribe holds up her slate. “A stranger could uncork it. It works once. She will remember what I said.”", ru: "Переписчица поднимает дощечку. «Чужой может откупорить. Хватит на один раз. Она будет помнить, что я сказала»."}
      options:
        - line: {en: uncork it, ru: откупорить}
          means: [giving]
          words: {en: ["open|give jar|retraction", "bring back"], ru: [откупоривать, "открыть|открывать|отдать склянку|отречение", "вернуть сестру"]}
          when: dweller has treasure
          do: draw given
          say: {en: "“—and it was an ugly jug anyway!” says somebody, nine years old, to a grey woman whom she doesn't know.", ru: "«…и кувшин твой дурацкий!» — договаривает кто-то девяти лет от роду седой незнакомой женщине."}
          recall: {en: "The swing at {site} is in use.", ru: "Качели у {site:gen} больше не пустуют."}
        - line: &keep {en: keep it for myself, ru: оставить себе}
          means: [keeping]
          when: &gone hero has treasure and here is not chamber
          do: draw kept
          say: {en: "Her hands go to the knot of the gag, and stay there, shaking, until you are out of earshot.", ru: "Её руки тянутся к узлу повязки и дрожат на нём, пока ты не отойдёшь подальше."}
          recall: {en: "One scribe lives at {site}, and always has.", ru: "В {site:loc} живёт одна переписчица, и всегда жила одна."}

  home-by-supper:
    site: [heaven-archive, heaven-cloister, heaven-tower]
    rumour: {en: "“It is ten to six at {site},” says {it}. “It was when I was a child, too. Take a sandwich.”", ru: "«В {site:loc} без десяти шесть, — говорит {it}. — В моём детстве тоже было. Возьми с собой поесть»."}
    sign:
      name: {en: sundial, ru: солнечные часы}
      words: {en: [dial, shadow, time], ru: [тень, время]}
      glance: {en: "Here it is late afternoon, whatever it was a step ago. The shadow has worn a groove in the sundial.", ru: "Здесь ранний вечер, что бы ни было шаг назад. Тень протёрла в солнечных часах борозду."}
      text: {en: "The shadow is straining toward the mark for supper, like a dog on a chain.", ru: "Тень рвётся к отметке «ужин», как пёс с цепи."}
      asked: {en: "“It's early yet,” says {it}, and it is.", ru: "«Ещё рано», — говорит {it}. И так оно и есть."}
    clues:
      - room: heaven-porch
        name: {en: sleepers, ru: постояльцы}
        words: {en: [guests, people], ru: [гости, люди]}
        glance: {en: "Thirty thin sleepers lie along the wall, with napkins tucked in their collars.", ru: "Вдоль стены спят тридцать исхудавших постояльцев с салфетками за воротом."}
        text: {en: "They came for supper, and were told that it wouldn't be long. Their clothes are sixty years out of fashion. They can't starve, but they can be hungry.", ru: "Они пришли к ужину, и им сказали, что уже скоро. Одеты по моде шестидесятилетней давности. Умереть с голоду они не могут, а голодать — могут."}
        asked: {en: "“We don't start until everyone's in,” says {it}.", ru: "«Пока все не соберутся, не сядем», — говорит {it}."}
      - room: heaven-infirmary
        name: {en: wet cap, ru: мокрая шапка}
        words: {en: [hat], ru: [шапочка]}
        glance: {en: "A boy's wet cap has been pushed to the back of a shelf. It is still dripping.", ru: "В глубь полки засунута мальчишечья мокрая шапка. С неё до сих пор капает."}
        text: {en: "There is river weed in it, and a tag: “Found at the weir. Tell the mother gently.”", ru: "В ней речная тина и ярлык: «Найдена у плотины. Матери сказать бережно»."}
        asked: {en: "“He's always losing it,” says {it}.", ru: "«Вечно он её теряет», — говорит {it}."}
      - room: heaven-refectory
        name: {en: sampler, ru: вышивка}
        words: {en: [embroidery, words], ru: [слова]}
        is: [readable]
        glance: {en: "The soup is just coming to the boil. Over it hangs a sampler that nobody stitched.", ru: "Суп вот-вот закипит. Над ним висит вышивка, которой никто не вышивал."}
        text: {en: "It is what was last said here with a whole heart: HE WILL BE HOME BY SUPPER.", ru: "Это последнее, что здесь сказали от всего сердца: «К УЖИНУ ОН ВЕРНЁТСЯ»."}
        asked: {en: "“And so he will,” says {it}. “I said it before they could open their mouths.”", ru: "«И вернётся, — говорит {it}. — Я успела сказать, пока они рта не раскрыли»."}
    dweller:
      kind: recluse
      name: {en: hostess, ru: хозяйка}
      words: {en: [mother, woman], ru: [мать, женщина]}
      is: [female]
      glance: {en: "The hostess stirs the pot, with her face to the window.", ru: "Хозяйка мешает в котле, повернувшись к окну."}
      text: {en: "Her apron has worn through where she wipes her hands. She is very thin, for someone who is always cooking.", ru: "Передник протёрт там, где она вытирает руки. Для той, что вечно стряпает, она очень худа."}
      says: {en: "“Sit down, it won't be long,” says {it}. You stay on your feet, with an effort.", ru: "«Садись, уже скоро», — говорит {it}. Устоять на ногах удаётся с трудом."}
    prize:
      kind: keepsake
      name: {en: supper gong, ru: обеденный гонг}
      is: [lends-rite]
      glance: {if: it.holder is here, en: "Under a heap of quilts, as far from the kitchen as can be, is the supper gong.", ru: "Под грудой одеял, как можно дальше от кухни, спрятан обеденный гонг."}
      text: {en: "It has been about to sound for sixty years. Anything done near it feels like an occasion.", ru: "Он шестьдесят лет вот-вот прозвучит. Рядом с ним любое дело выходит торжественным."}
    guesses: {en: ["son|boy|he dead|drowned|died", "supper never"], ru: ["сын|мальчик|он утонуть|погибнуть|умереть|мёртвый", "ужин никогда"]}
    answer:
      say: {en: "Her son drowned. She said that he would be home by supper, and since that must be true, and he can't, supper has never come.", ru: "Её сын утонул. Она сказала, что к ужину он вернётся, а раз это должно быть правдой и быть ею не может, ужин так и не настал."}
    choice:
      say: {en: "The hostess is in the doorway with the ladle. “Take that thing away with you, and welcome. Only don't strike it. While it isn't supper, he's just late.”", ru: "В дверях хозяйка с половником. «Унеси его, сделай милость. Только не бей. Пока не ужин, он просто опаздывает»."}
      options:
        - line: {en: strike the gong, ru: ударить в гонг}
          words: {en: ["ring|hit|sound|beat gong"], ru: ["бить|ударять|звонить|позвонить гонг"]}
          do: remove treasure; dweller is aggrieved; hero is light-hearted; heal hero; make rations in hero
          say: {en: "It cracks. The sun drops, thirty people wake and eat, and four men come up from the river, carrying something on a door. He is home.", ru: "Гонг раскалывается. Солнце падает, тридцать человек просыпаются и едят, а от реки поднимаются четверо и что-то несут на снятой двери. Он вернулся."}
          recall: {en: "At {site} it is sometimes morning. The hostess does not speak your name, which is kind of her.", ru: "В {site:loc} теперь бывает утро. Хозяйка не произносит твоего имени, и это с её стороны великодушно."}
        - line: {en: carry it away, ru: унести}
          means: [keeping]
          when: *gone
          do: move treasure to hero; dweller is grateful
          say: {en: "She wraps it for you herself. On the way out, one of the sleepers asks you whether it will be long.", ru: "Она сама его заворачивает. На выходе один из спящих спрашивает тебя, скоро ли."}
          recall: {en: "It is ten to six at {site}.", ru: "В {site:loc} без десяти шесть."}
