# What nearly everybody is asked. Each answers in their own voice.

topics:
  lull:
    name: {en: Lull, ru: {name: Утиха, like: купчиха}}
    words: {en: [happened, woman, shawl, stranger, Power, Power-holder, funeral, curse], ru: [случиться, происходить, женщина, шаль, незнакомка, Сила, похороны, проклятие, кончаться]}
    knower: [mother, brannock, pell, sedge, osip, hedda, minnow, porter, agnes, tallyman, usance]
    say:
      - if: it is not person
        en: So that is who stood at the grave; and nothing has passed since she left.
        ru: Так вот кто стоял у могилы. И с тех пор как она ушла, ничего не проходит.
      - if: it is mother|brannock and hero is homeward-bound
        en: “Smaller than she is on the gravestones, isn't she?”
        ru: «А на могилах-то её покрупнее режут».
      - if: it is mother and great-bell is stilled
        en: “Lull, who makes things pass. She spoke to you at the grave, and walked off. Go and find her, love. Brannock will know how.”
        ru: «Утиха, при которой всё проходит. Поговорила с тобой у могилы и ушла. Найди её, дитятко. Ермил подскажет как».
      - if: it is brannock and great-bell is stilled
        en: “Her that cools iron and closes cuts. She'll not be in Being, or we'd feel it. That's why you need Osip.”
        ru: «Та, что железо студит и порезы затягивает. В Сущем её нет, мы бы почуяли. Затем тебе и Осип».
      - if: it is mother
        en: >-
          “That was Lull at the grave. The Power that makes things pass: fevers, tempers, this. She came for me when your father died. This time she spoke to
          you, and turned white, and walked off, and nothing has passed since. Stop that bell, love. Then go and find her.”
        ru: >-
          «Это Утиха была у могилы. Та, при которой всё проходит: и жар, и злость, и вот это. Когда умер отец, она ко мне приходила. А тут поговорила с тобой,
          побелела и ушла, и с тех пор ничего не проходит. Уйми ты этот колокол. А потом найди её».
      - if: it is brannock
        en: “Lull's gone. Her that cools iron and closes cuts. A Power-holder's a law with legs, and this one's used them. Stop the bell, and bring me a piece.”
        ru: «Утиха ушла. Которая железо студит и порезы затягивает. Обладающий Силой — это закон на ногах, ну вот она ногами и воспользовалась. Уйми колокол и принеси мне кусок».
      - if: it is pell
        en: “LULL, THAT WAS. MAKES THINGS PASS. YOU SAID SOMETHING TO HER AND SHE WENT NINE STEPS AND WASN'T THERE. LOOK AT THE PRINTS.”
        ru: «ЭТО УТИХА БЫЛА. ПРИ КОТОРОЙ ВСЁ ПРОХОДИТ. ПОГОВОРИЛА С ТОБОЙ, ДЕВЯТЬ ШАГОВ — И НЕТУ. ВОН СЛЕДЫ».
      - if: it is sedge and hero is homeward-bound
        en: “I wasn't angry with you. I only thought, what if it is a wicked thing, and I've never asked?”
        ru: "«Я на тебя не сердилась. Я только подумала: а вдруг это злое дело, а я ни разу и не спросила?»"
      - if: it is sedge
        en: “Lull, who makes things pass? They say she's run off. Poor thing. Fancy being the one who turns up at every funeral.”
        ru: «Утиха, при которой всё проходит? Говорят, сбежала. Бедная. Каково это — являться на каждые похороны».
      - if: it is osip
        en: “Came over this bridge, crying. I didn't know they could. Went up to Heaven between one arch and the next.”
        ru: «Шла по этому мосту и плакала. Я и не знал, что они умеют. Между двумя пролётами ушла на Небеса».
      - if: it is hedda
        en: “A thief who comes when you're asleep, and takes them a second time. I hope she stays lost.”
        ru: «Воровка. Приходит, пока спишь, и отнимает их второй раз. Пусть бы и не нашлась».
      - {if: it is minnow, en: "“Does she do teeth?”", ru: "«А зубы она лечит?»"}
      - if: it is porter
        en: “She went in to have something put on record. What came out, I could not tell you.”
        ru: «Она вошла, чтобы внести что-то в летопись. А что вышло обратно, сказать не берусь».
      - if: it is agnes
        en: “She said it three times, as people do when they want it to hurt. Then Hell, the Exchange, to pawn the shawl.”
        ru: «Она повторила это трижды — так делают, когда хотят, чтобы стало больно. А потом в Преисподнюю, на Биржу, закладывать шаль».
      - en: “The lady pledged one shawl, and took a night's sleep for it. She didn't even haggle. It quite spoiled the day.”
        ru: «Дама заложила шаль, одну, и взяла за неё ночь сна. Даже не торговалась. Весь день был испорчен».
  words-said:
    name: {en: words at the grave, ru: {name: слова у могилы, plural: true}}
    words: {en: [said, say, told, answer, answered], ru: [сказать, говорить, ответить, слово]}
    knower: [mother, brannock, pell]
    say:
      - {if: it is pell, en: “COULDN'T HEAR. YOU HAD YOUR FISTS SHUT.”, ru: «НЕ РАССЛЫШАЛ. А КУЛАКИ У ТЕБЯ БЫЛИ СЖАТЫ».}
      - en: “The bell had just begun, and I didn't catch it. It was short. I've never seen you look like that.”
        ru: «Как раз ударил колокол, было не разобрать. Что-то короткое. И лицо у тебя было — не приведи никому».
  about-kit:
    name: {en: Kit, ru: {name: Митя, gender: m, animate: true}}
    words: {en: [brother, weir, drowned, death, grave, grief], ru: [брат, плотина, утонуть, смерть, могила, горе]}
    knower: [mother, brannock, pell, sedge, hedda, osip, agnes]
    say:
      - if: it is mother and kit is greeted
        en: You tell her that you saw him, and what he said. “Was he dry?” she asks, and reads your face, and sits down.
        ru: Ты рассказываешь, где он и что говорил. «Он хоть обсох?» — спрашивает она, читает ответ у тебя на лице и садится.
      - if: it is mother
        en: “I keep hearing the latch. I don't want to stop hearing it, and I can't go on. Both.”
        ru: «Всё слышу, как щеколда звякает. И перестать слышать не хочу, и сил больше нет. И то и другое».
      - if: it is brannock
        en: “He put a frog in my quenching trough. I shouted. I'd like that back.”
        ru: «Он мне лягушку в корыто пустил. Я наорал. Вот это бы вернуть».
      - {if: it is pell, en: "“I DUG IT NICE,” says Pell, and wipes his nose.", ru: "«Я ЕМУ ХОРОШО ВЫКОПАЛ», — говорит Фока и утирает нос."}
      - if: it is sedge
        en: “Tell me about him as often as you like. I seem to be made for it.”
        ru: «Рассказывай о нём сколько хочешь. Я будто для того и сделана».
      - if: it is hedda
        en: “Say his name. Does it go through you like the first day? Then he isn't gone.”
        ru: «Назови его по имени. Пронзает, как в первый день? Значит, он ещё здесь».
      - if: it is agnes
        en: “Don't say that he's alive. You would get something that was, and it would not be him.”
        ru: «Только не говорите, что он жив. Появится что-то живое, и это будет не он».
      - en: “The dead go down through the Limits. Or they did, when things went anywhere.”
        ru: «Мёртвые уходят через Пределы. Уходили, пока хоть что-то уходило».
  about-bell:
    name: {en: bell, ru: колокол}
    words: {en: [belfry, tower, noise, sound, ringing, door, key], ru: [колокольня, гул, звон, звук, дверь, ключ]}
    knower: [mother, brannock, pell, sedge]
    say:
      - {if: great-bell is stilled, en: "“It's quiet, at least. It's the only thing that has stopped.”", ru: «Хоть тихо стало. Только он один и перестал».}
      - {if: it is pell and belfry-door is not locked, en: “IT'S OPEN. MIND THE NINTH STEP.”, ru: «ОТПЕРТО. НА ДЕВЯТОЙ СТУПЕНЬКЕ ГЛЯДИ В ОБА».}
      - {if: belfry-door is not locked, en: “The door's open. It only wants somebody to go up.”, ru: «Дверь отперта. Осталось подняться».}
      - if: it is pell
        en: “LOCKED. I'VE THE KEY AND I'VE THIS TURF TO SHIFT, AND NOBODY LENDS A HAND.”
        ru: «ЗАПЕРТО. КЛЮЧ У МЕНЯ, И ДЁРН НА МНЕ, И ХОТЬ БЫ КТО ПОМОГ».
      - en: “It's east, in the churchyard. Pell has the key, and Kit used to go up by the ivy.”
        ru: «Это на востоке, на погосте. Ключ у Фоки, а Митя, бывало, лазил по плющу».
  everyday:
    name: {en: rites, ru: обряды}
    words: {en: [rite, ritual, work, forge, forging, hand, cut, Osip, Marlbridge], ru: [обряд, ритуал, работа, ковка, рука, порез, Осип, Замостье]}
    knower: brannock
    say:
      en: “Heat, strike, quench. Laying a table's the same, or burying a boy. It's all rites; most folk just aren't there at the time. Osip at Marlbridge knows where it leads.”
      ru: «Нагрел, ударил, остудил. Стол накрыть или мальчонку схоронить — то же самое. Всё обряд, только люди при этом обычно отсутствуют. А куда он ведёт, знает Осип в Замостье».
  six-realms:
    name: {en: realms, ru: миры}
    words: {en: [realm, worlds, Heaven, Hell, Limits, Madness, Enchantment, Being], ru: [мир, Небеса, Преисподняя, Пределы, Безумие, Чары, Сущее]}
    knower: [osip, agnes, brannock]
    say:
      en: >-
        “One world, six ways of taking it. In Being things are what they are; in Heaven, what they're said to be; in Hell, what they cost. In the Limits they
        run out, in Madness they never repeat, and in Enchantment the tale wins.”
      ru: >-
        «Мир один, а понять его можно шестью способами. В Сущем вещи таковы, каковы есть, на Небесах — как о них сказано, в Преисподней — почём они. В
        Пределах они иссякают, в Безумии не повторяются, а в Чарах верх берёт сказка».
  counsel:
    name: {en: errand, ru: совет}
    words: {en: [advice, should, choose, choice, decide, next], ru: [делать, выбрать, выбор, решить, дальше]}
    knower: [mother, brannock, sedge, hedda]
    say:
      - if: hero is not homeward-bound and it is hedda
        en: “Go home, and be thankful.”
        ru: «Ступай домой и будь {hero|благодарен|благодарна|благодарно|благодарны}».
      - {if: great-bell is not stilled, en: “The bell first. Nobody can think.”, ru: «Сперва колокол. При нём и думать невозможно».}
      - if: hero is not roaming and it is not brannock
        en: “Take the shard to Brannock. The smithy is west of the green.”
        ru: «Снеси осколок Ермилу. Кузница на западном краю».
      - if: hero is not sorcerer and it is brannock
        en: “North, to Marlbridge. Ask for Osip on the bridge.”
        ru: «На север, в Замостье. Спросишь Осипа на мосту».
      - if: hero is not homeward-bound
        en: “Find Lull. Ask her why. Then see if you still want what you went for.”
        ru: «Найди Утиху. Спроси почему. А там посмотришь, нужно ли тебе ещё то, за чем ходишь».
      - if: it is mother
        en: “I'd like to be the one who says when. That's all I ever had against her.”
        ru: «Мне бы самой решать, когда пора. Только за это я на неё и серчала».
      - {if: it is brannock, en: “Never trusted a job that does itself.”, ru: "«Не верю я работе, которая делается сама»."}
      - {if: it is hedda, en: “Don't let her have his voice. Whatever else.”, ru: "«Голос его ей не отдавай. Что угодно, только не голос»."}
      - {en: “I'll carry it if you ask. I'd sooner not carry it alone.”, ru: «Попросишь — понесу. Только не хотелось бы одной».}

  # Nobody is asked about these. They let an act tell what a speech says.
  lull-name: {name: {en: Lull, ru: {name: Утиха, like: купчиха}}}
  living-word:
    name: {en: life, ru: жизнь}
    words: {en: [alive, live, lives, living, survived], ru: [жив, живой, жить, ожить, выжить, воскреснуть]}
  grim-word:
    name: {en: death, ru: смерть}
    words:
      en: [dead, die, died, drown, drowned, gone, lost, vanished, absent, missing]
      ru: [мёртвый, мертва, умереть, погибнуть, утонуть, пропасть, исчезнуть, сгинуть]
  shut-word:
    name: {en: closure, ru: запор}
    words: {en: [shut, closed, locked, barred, sealed], ru: [закрыты, закрыть, закрытый, заперты, запереть, запертый]}
  open-word:
    name: {en: opening, ru: проём}
    words: {en: [open, opens, opened, unlocked, ajar], ru: [открыты, открыть, открытый, открываться, открыться, отперты, распахнуты, распахиваться, настежь]}
  whole-word:
    name: {en: wholeness, ru: целость}
    words: {en: [whole, mend, mended, heal, healed, beat, beats], ru: [целый, цело, срастись, зажить, биться]}
  parting-word:
    name: {en: farewell, ru: прощание}
    words: {en: [goodbye, good-bye, bye, leaving], ru: [прощай, прощаться, попрощаться, свидание, ухожу]}
  binding-word:
    name: {en: binding, ru: перевязка}
    words: {en: [bandage, bind, heal, treat], ru: [перевязать, перевязывать, забинтовать, вылечить, полечить]}
  mark-word:
    name: {en: heel, ru: пятка}
    words: {en: [thumb, scar], ru: [палец, шрам]}
  going-word:
    name: {en: going, ru: уход}
    words: {en: [go, cross], ru: [идти, перейти, переходить, отправляться]}
  who-word: {name: {en: identity, ru: личность}, words: {en: [who], ru: [кто, откуда]}}
