# Enchantment: the tale outranks the fact. Sedge has been cast as the Thief, and facts won't free her.

threads:
  enchantment-chapter:
    chapter: {en: The tale outranks the fact, ru: Сказка сильнее были}
    stages:
      - goal: {en: "follow Sedge into Enchantment, to the Once Wood.", ru: "пройти за Осокой в Чары, в Небывалый лес."}
        at: briar-hedge
        until: here is briar-hedge or briars is parted
      - goal: {en: get through the briars., ru: пройти сквозь терновник.}
        clue:
          - {en: "Those who came with swords are still hanging in them. In a tale, who gets through such a hedge, and how do they behave?", ru: "Те, кто пришёл с мечом, так в нём и висят. А кто в сказках проходит такую чащу и как он себя ведёт?"}
        hint:
          en: "Manners, not iron: “bow to the briars”, “sing to the briars” or “introduce myself”."
          ru: "Учтивость, а не железо: «поклониться терновнику», «спеть терновнику» или «представиться»."
        at: briar-hedge
        until: briars is parted
      - goal: {en: climb the tower., ru: подняться в башню.}
        at: thorn-tower
        until: here is thorn-tower
      - say:
          en: “And there the Thief of Sorrows sat for ever,” purrs the cat, on the sill before you, “and serve her right. The end. Unless somebody tells it better.”
          ru: «Там и сидит Воровка Печалей во веки веков, — мурлычет кот, успевший на подоконник раньше тебя, — и поделом. Тут и сказке конец. Разве что кто расскажет лучше».
        do: move malkin to thorn-tower; start retelling
        goal: {en: tell Sedge's tale so that it lets her go., ru: "рассказать сказку об Осоке так, чтобы та её отпустила."}
        at: thorn-tower
        until: retelling is won|lost
      - say:
          en: >-
            Sedge stands up. “I remember it all now. I liked not to. I'll come home with you, but I won't take the shawl just because it's mine. You told me not
            to dare. Tell me again at his grave, or tell me something else.”
          ru: >-
            Осока встаёт. «Я всё вспомнила. А не помнить было хорошо. Домой я с тобой пойду, но шаль не возьму только потому, что она моя. Мне было сказано: не
            смей. Повтори это у его могилы — или скажи другое».
        do: sedge is not storied; sedge is not waiting; sedge is companion; start homecoming

traits:
  parted: {}

places:
  once-wood:
    kind: waypoint
    name: {en: the Once Wood, ru: Небывалый лес}
    words: {en: [wood, forest], ru: [лес]}
    realm: enchantment
    hex: [1, 0]
    exits: {in: cats-oak}
    decor: [{en: paths, ru: тропы}, {en: trees, ru: деревья}]
    text:
      en: Three paths go in under the trees, and as the tale is about you, all three agree.
      ru: Под деревья уходят три тропы, и, поскольку сказка про тебя, все три ведут в одно место.
  cats-oak:
    kind: scene
    name: {en: teller's oak, ru: дуб сказителя}
    words: {en: [oak, tree], ru: [дуб]}
    realm: enchantment
    under: once-wood
    is: [outdoors]
    exits: {out: once-wood, north: briar-hedge}
    decor: [{en: gold chain, ru: золотая цепь}]
    text:
      en: An oak with a gold chain round it. Whatever is told here has always been so.
      ru: Дуб, обвитый золотой цепью. Что здесь расскажут, то всегда так и было.
  briar-hedge:
    kind: scene
    name: {en: foot of the tower, ru: подножие башни}
    realm: enchantment
    under: once-wood
    is: [outdoors]
    exits: {south: cats-oak, up: thorn-tower}
    decor: [{en: swords, ru: мечи}]
    text:
      - en: Briars a hundred years old, since yesterday. They are hung with the swords of people who were in a hurry.
        ru: Терновник, со вчерашнего дня столетний. На нём висят мечи тех, кто торопился.
      - {if: briars is parted, en: "They are in flower, and hold themselves clear of the stair.", ru: Он весь в цвету и сторонится лестницы.}
  thorn-tower:
    kind: scene
    name: {en: thorn tower, ru: терновая башня}
    words: {en: [tower], ru: [башня]}
    realm: enchantment
    under: once-wood
    exits: {down: briar-hedge}
    decor: [{en: sill, ru: подоконник}]
    text:
      en: A round room with one sill, full of jars. The tale says that each holds the voice of somebody dead, stolen from their kin, and so each does.
      ru: Круглая комната с одним подоконником, вся в склянках. В сказке говорится, что в каждой — голос умершего, украденный у родных, и так оно и есть.

things:
  malkin:
    kind: principal
    name: {en: Malkin, ru: {name: Баюн, like: колдун}}
    words: {en: [cat, teller, storyteller], ru: [кот, сказитель, сказочник]}
    in: cats-oak
    is: [male, proud]
    glance: {en: "Malkin the cat, who tells this wood, is washing one paw.", ru: "Кот Баюн, который рассказывает этот лес, моет лапу."}
    says:
      en: “And then the traveller said something,” says Malkin, “and the cat, who liked good manners and a good ending, waited for better.”
      ru: «И тут гость что-то молвил, — говорит Баюн, — а кот, любивший учтивость и хорошие концовки, подождал, не будет ли чего получше».
    shrugs: {en: "“That is merely a fact,” says Malkin.", ru: "«Это всего лишь быль», — говорит Баюн."}
  briars: {kind: sight, name: {en: briars, ru: терновник}, words: {en: [thorns, hedge, briar, bushes], ru: [тёрн, шипы, кусты, изгородь]}, in: briar-hedge, text: {en: "They bristle at your knife, and lean a little toward your voice.", ru: "От железа он топорщится, а к голосу чуть клонится."}}
  the-tale: {kind: backdrop, name: {en: tale, ru: сказка}, words: {en: [story, ending], ru: [история, конец, концовка]}, in: thorn-tower}

topics:
  thief-tale:
    name: {en: the Thief's tale, ru: {name: сказка о Воровке}}
    words: {en: [tale, story, thief, Sedge, Lull, tower, free, ending, jars], ru: [сказка, история, воровка, Осока, Утиха, башня, освободить, конец, склянки]}
    about: [sedge]
    knower: malkin
    say:
      en: "“She cast herself; I only did the tower. No use telling me that it isn't true. Give her another part: a better name, a song, a tale in which those jars are kept and not stolen.”"
      ru: "«Роль она выбрала сама, моя только башня. И не говорите мне, что это неправда. Дайте ей другую: имя получше, песню, сказку, где эти склянки не украдены, а сбережены»."
  briar-lore:
    name: {en: briars, ru: терновник}
    words: {en: [thorns, hedge, way, iron, swords], ru: [шипы, изгородь, дорога, железо, мечи]}
    knower: malkin
    say:
      en: “Ninety-nine came with swords. It has never once been wished good morning.”
      ru: «Девяносто девять пришли с мечами. И хоть бы один поздоровался».

challenges:
  retelling:
    name: {en: retelling, ru: новая сказка}
    successes: 3
    failures: 3
    difficulty: hard
    barred: [combat]
    intro:
      en: Songs, names and courtesies count, and facts don't. Fail, and the tale will want another Thief.
      ru: В счёт идут песни, имена и учтивость, а правда не идёт. Не справишься — сказке понадобится другой вор.
    steps:
      - when: act is force|attack|grapple|carry|free|intimidate|convince|command
        lenient: true
        refuse:
          en: “But that is not how it goes,” says Malkin, and it isn't. Tell it another way, sing it, or give her another name.
          ru: «Но сказывается не так», — говорит Баюн, и выходит по его. Расскажи иначе, спой или дай ей другое имя.
      - id: yarning
        example: {en: tell a story, ru: рассказать сказку}
        when: act is recite|deceive|write|make or act is tell|chat and manner is not query
        lenient: true
        title: {en: Tell it another way, ru: Рассказать иначе}
        roll: performing
        difficulty: very-hard
        say:
          en: ["The cat stops washing. As you tell it, the bars of the window turn to clothes lines, and always were.", "It takes. The labels on the jars now say “held for” where they said “taken from”.", "The tale tries your version on, and finds that it fits. The black nails are only earth, from gardening."]
          ru: ["Кот перестаёт умываться. Пока ты рассказываешь, решётка на окне оборачивается бельевыми верёвками — и всегда ими была.", "Сказка принимается. На ярлыках, где стояло «отнято», теперь стоит «на хранении».", "Сказка примеряет твои слова, и они ей впору. Чёрные когти — это просто земля под ногтями, с огорода."]
        failure: {say: {en: "You slip into what really happened, and the cat yawns.", ru: "Ты сбиваешься на то, как было на самом деле, и кот зевает."}}
      - id: lulling
        example: {en: sing a lullaby, ru: спеть колыбельную}
        when: act is perform|ring
        lenient: true
        title: {en: Give the tale a song, ru: Дать сказке песню}
        roll: performing
        difficulty: very-hard
        say:
          en: One by one the jars take up the tune. They don't sound like prisoners. They sound asleep.
          ru: Склянки одна за другой подхватывают напев. На узников не похоже. Похоже, что спят.
        failure: {say: {en: "It comes out as a dirge, and the walls thicken.", ru: "Выходит причитание, и стены делаются толще."}}
      - id: naming
        example: {en: say her name, ru: назвать её имя}
        when: act is say|shout|whisper|introduce|promise|charm|calm|agree and manner is not query
        lenient: true
        title: {en: Call her by a better name, ru: Назвать её лучшим именем}
        roll: coaxing
        difficulty: very-hard
        say:
          en: It is a better thing to be called than Thief, and the room takes it up. She lifts her head.
          ru: Это лучше, чем зваться Воровкой, и стены подхватывают. Она поднимает голову.
        failure: {say: {en: "“Thief,” the echo corrects you.", ru: "«Воровка», — поправляет эхо."}}
      - id: honouring
        example: {en: thank Sedge, ru: поблагодарить Осоку}
        when: act is thank|bow|apologise|greet|pet|give|crouch|plead
        lenient: true
        title: {en: Honour her, ru: Воздать ей честь}
        roll: ritual
        say:
          en: Nobody has ever thanked her. The tale has no place to put it, and splits along a seam.
          ru: Её никогда никто не благодарил. Сказке некуда это деть, и она расходится по шву.
        failure: {say: {en: It sounds like what one says to a witch., ru: "Звучит так, как говорят с ведьмой."}}
    success:
      say:
        en: “So she was the Keeper of Sorrows all along,” says Malkin. “I always said so.” And he always has.
        ru: «И была она, стало быть, Хранительницей Печалей, — говорит Баюн. — Я всегда так и говорил». И ведь всегда говорил.
      recall:
        en: In Enchantment they tell of the Keeper of Sorrows. You are in it, as a goose.
        ru: В Чарах рассказывают о Хранительнице Печалей. Ты там тоже есть — в виде гуся.
    failure:
      do: hero is tired for 600
      say:
        en: "You have one line left, and you use it: that it was you who stole her from the world. “Oh, that's better,” says Malkin. “Off you go, both. I'll keep the name.”"
        ru: "У тебя остаётся один ход, и ты его делаешь: это ты {hero|украл|украла|украло|украли} её у мира. «О, так лучше, — говорит Баюн. — Ступайте. А имя я оставлю себе»."
      recall: {en: In Enchantment they frighten children with your name., ru: В Чарах твоим именем пугают детей.}

acts:
  - when: here is briar-hedge and briars is not parted and sedge is not storied and (mention is briars|thorn-tower) and act is not observe
    refuse:
      en: The briars are asleep. Their tale has not begun, and there is nobody in the tower yet.
      ru: Терновник спит. Его сказка ещё не началась, и в башне пока никого нет.
  - when: here is briar-hedge and briars is not parted and sedge is storied and (act is bow|greet|thank|introduce|perform|plead|charm|ask|convince|apologise|say|ring|knock or manner is polite)
    lenient: true
    do: briars is parted
    say:
      en: The briars have waited a hundred years to be treated as somebody. They blush into flower, and draw aside from the stair.
      ru: Терновник сто лет ждал, чтобы с ним обошлись по-людски. Он смущённо зацветает и отодвигается от лестницы.
  - when: here is briar-hedge and briars is not parted and act is go|traverse|creep|force|attack|push|pull and target is briars|thorn-tower
    do: hero is tired for 30
    say:
      en: Two stems grow for each that you bend. In this tale the hasty ones never get through; it is always the one with manners.
      ru: На месте каждой отогнутой ветки вырастают две. В этой сказке торопливые не проходят — проходит всегда учтивый.
