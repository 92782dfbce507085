# The Limits: all things run out, obstacles too. The hero learns what they said, and what it has cost.

threads:
  limits-chapter:
    chapter: {en: All things run out, ru: Всё иссякает}
    stages:
      - goal: {en: "follow Lull into the Limits, past the Last Milestone.", ru: "пройти за Утихой в Пределы, за Последнюю версту."}
        at: dry-river
        until: dry-river is visited
      - goal: {en: get through the wind to the shore., ru: пройти сквозь ветер к берегу.}
        clue:
          - {en: "The wind has nothing of its own. It blows exactly as hard as you push.", ru: "Своего у ветра ничего нет. Он дует ровно с той силой, с какой ты на него налегаешь."}
        hint:
          en: Effort only feeds it. Try “sit down”, “wait” or “crawl slowly north”.
          ru: Усилия его только кормят. Попробуй «сесть», «ждать» или «медленно ползти на север».
        at: dry-river
        until: last-wind is run-out
      - goal: {en: "find what Lull poured out, on the last shore.", ru: "найти на последнем берегу то, что вылила Утиха."}
        clue:
          - {en: "Everything on this shore has run out, except in one place. And somebody here may have seen her.", ru: "На этом берегу всё иссякло, кроме одного места. И кто-то здесь мог её видеть."}
        hint: {en: Try “look into the pool” or “ask Kit about Lull”., ru: Попробуй «осмотреть лужицу» или «спросить Митю об Утихе».}
        at: last-shore
        until: hero knows graveside and last-shore is visited
      - goal: {en: "talk to Kit, and to the boy beside him.", ru: поговорить с Митей и с мальчиком рядом.}
        hint: {en: Try “talk to Jory” and “talk to Kit”., ru: Попробуй «поговорить с Егоркой» и «поговорить с Митей».}
        at: last-shore
        until: kit is greeted and jory is greeted or here is not last-shore
      - say:
          en: “She went off all empty, toward the music,” Kit calls. “The Fair, in Madness. Don't be long, will you?”
          ru: «Она ушла совсем пустая, на музыку, — окликает тебя Митя. — На Ярмарку, в Безумие. Ты только недолго, ладно?»
        do: chart mad-fair; start madness-chapter

traits:
  run-out: {}
  ebbing: {} # how far the wind has spent itself

places:
  last-milestone:
    kind: waypoint
    name: {en: the Last Milestone, ru: Последняя верста}
    words: {en: [milestone], ru: [верста]}
    realm: limits
    hex: [2, -1]
    exits: {in: lean-to, down: dry-river}
    decor: [{en: road, ru: дорога}, {en: path, ru: тропа}, {en: line, ru: черта}]
    text:
      en: The road narrows to a path, the path to a line, and the line stops at a stone marked 0. Somebody has built a lean-to against it.
      ru: Дорога сужается в тропу, тропа — в черту, а черта упирается в камень с цифрой 0. К камню пристроена лачуга.
  lean-to:
    kind: scene
    name: {en: lean-to, ru: лачуга}
    words: {en: [hut, shack], ru: [хижина]}
    realm: limits
    under: last-milestone
    exits: {out: last-milestone}
    text: {en: "Most of a roof. A tally is scratched on the wall, nearly all crossed out.", ru: "Крыша, почти целая. На стене зарубки, почти все перечёркнуты."}
  dry-river:
    kind: scene
    name: {en: dry river, ru: сухое русло}
    words: {en: [riverbed, river, bed], ru: [река]}
    realm: limits
    under: last-milestone
    is: [outdoors]
    exits: {up: last-milestone, north: last-shore}
    text:
      - {en: Everything that passed used to come down here. Now it is cracked mud., ru: "Раньше сюда стекало всё, что прошло. Теперь тут растрескавшийся ил."}
      - if: last-wind is not run-out
        en: A wind blows from the north, as solid as a door. It leans on you exactly as hard as you lean on it.
        ru: С севера дует ветер, плотный, как дверь. Он налегает на тебя ровно с той силой, с какой ты на него.
  last-shore:
    kind: scene
    name: {en: last shore, ru: последний берег}
    words: {en: [shore, beach], ru: [берег]}
    realm: limits
    under: last-milestone
    is: [outdoors]
    exits: {south: dry-river}
    decor: [{en: sand, ru: песок}, {en: boat, ru: лодка}]
    text:
      en: Grey sand, and a boat with nothing to float on. The dead of these last weeks sit waiting in rows. One small pool shines among them.
      ru: Серый песок и лодка, которой не на чем плыть. Рядами сидят и ждут мёртвые последних недель. Между ними блестит одна лужица.

things:
  zero-stone: {kind: inscription, name: {en: stone, ru: камень}, in: last-milestone, text: {en: "Under the 0, very worn: IT TOO WILL TIRE. SIT.", ru: "Под нулём, еле видно: «И ОН УСТАНЕТ. СЯДЬ»."}}
  word-tally: {kind: inscription, name: {en: tally, ru: зарубки}, words: {en: [wall, roof], ru: [стена, крыша]}, in: lean-to, text: {en: The words that he has left. There are about thirty., ru: "Это слова, которые у него остались. Штук тридцать."}}
  dregs:
    kind: principal
    name: {en: Dregs, ru: {name: Остаток, like: предок}}
    words: {en: [ferryman, old man, hermit], ru: [перевозчик, старик]}
    in: lean-to
    is: [male, friendly]
    glance:
      en: Dregs the ferryman sits here, saving his breath. He gives Sedge the nod that one gives a workmate.
      ru: Перевозчик Остаток сидит и бережёт дыхание. Осоке он кивает, как кивают напарнику.
    says: {en: "“Few words left,” says Dregs. “Choose.”", ru: "«Слов мало, — говорит Остаток. — Выбирай»."}
    shrugs: {en: Dregs decides that it isn't worth a word., ru: "Остаток решает, что слова это не стоит."}
  river-mud: {kind: backdrop, name: {en: cracked mud, ru: ил}, words: {en: [tracks, footprints], ru: [следы, грязь]}, in: dry-river, text: {en: "Bare footprints, the left heel dragging. Two sets, and one of them is fresh.", ru: "Босые следы, левая пятка приволакивается. Две цепочки, и одна совсем свежая."}}
  last-wind: {kind: backdrop, name: {en: wind, ru: ветер}, words: {en: [gale], ru: [вихрь]}, in: dry-river, text: {en: "When you stand quite still, it slackens. It has only so much, like everything here.", ru: "Когда стоишь смирно, он слабеет. Его запас не бесконечен, как и всё здесь."}}
  waiting-dead: {kind: throng, name: {en: dead, ru: {name: мёртвые, plural: true}}, words: {en: [rows, ghosts, people], ru: [ряды, покойники, люди]}, in: last-shore, text: {en: "Each is still in the middle of it: the cough, the fall, the long night. They ask, politely, whether there is any news of the boat.", ru: "Каждый так и остался посреди своего: кашля, падения, долгой ночи. Они вежливо спрашивают, не слышно ли чего насчёт лодки."}}
  memory-pool:
    kind: sight
    name: {en: pool, ru: лужица}
    words: {en: [puddle, memory, water, reflection], ru: [лужа, память, вода, отражение]}
    in: last-shore
    clue: graveside
    text:
      en: >-
        It is the last of her memory. You see a graveside through her eyes, and your own face turning round. “Don't you dare,” it says. “Don't you dare make
        this pass.” She had heard that ten thousand times. This time she thought: what if they are right?
      ru: >-
        Это остаток её памяти. Ты видишь её глазами могилу и собственное обернувшееся лицо. «Не смей, — говорит оно. — Не смей делать так, чтобы это прошло».
        Она слышала такое десять тысяч раз. А на этот раз подумала: вдруг они правы?
  kit:
    kind: principal
    name: {en: Kit, ru: {name: Митя, gender: m, animate: true}}
    words: {en: [brother], ru: [брат, братишка, братик]}
    in: last-shore
    is: [male, friendly]
    rank: minion
    glance: {en: Kit is in the front row. Water is running out of his hair., ru: В первом ряду сидит Митя. С волос у него течёт.}
    text: {en: Exactly as he was. You had thought that was what you wanted., ru: "Точно такой, каким был. Тебе казалось, что этого ты и хочешь."}
    says:
      - if: hero is griefless
        en: “You look at me funny,” says Kit. “Like I was somebody else's.”
        ru: «Ты как-то чудно смотришь, — говорит Митя. — Будто я чужой».
      - en: “You took ages,” says Kit. “It's still the bit where I can't breathe. It's all right, you get used to it. Only it doesn't stop.”
        ru: «Ну наконец-то, — говорит Митя. — А у меня всё ещё то место, где нечем дышать. Да ничего, привыкаешь. Только оно не кончается».
    shrugs: {en: "“How should I know? I'm eleven.”", ru: "«А я откуда знаю? Мне одиннадцать»."}
  jory:
    kind: principal
    name: {en: Jory, ru: {name: Егорка, gender: m, animate: true}}
    words: {en: [boy, child], ru: [мальчик, малыш]}
    in: last-shore
    is: [male, friendly]
    rank: minion
    glance:
      - {if: it is greeted, en: "Next to him Jory, flushed with fever, cools his bare hands in the sand.", ru: "Рядом Егорка, весь в жару, студит голые ладони в песке."}
      - en: Next to him a smaller boy, Jory, is flushed with fever and wears one mitten.
        ru: "Рядом мальчик поменьше, Егорка: весь в жару и в одной варежке."
    says: {en: "“I'm too hot,” says Jory.", ru: "«Жарко», — говорит Егорка."}
    shrugs: {en: "“I'm only five,” says Jory.", ru: "«Мне пять», — объясняет Егорка."}
  jorys-mitten: {kind: item, name: {en: mitten, ru: варежка}, words: {en: [glove], ru: [рукавица, рукавичка]}, is: [worthless], weight: 0, text: {en: "Red, and still hot from his hand.", ru: Красная и до сих пор горячая от его руки.}}

topics:
  graveside:
    name: {en: funeral, ru: похороны}
    words: {en: [Lull, woman, said, funeral, why, happened, pool], ru: [Утиха, женщина, слова, похороны, почему, случиться, лужица]}
    knower: [kit, dregs]
    say:
      - {if: it is not person, en: So it was you. She only did as she was told., ru: "Значит, это ты. Она всего лишь послушалась."}
      - {if: it is dregs, en: "“You said: don't. She didn't.”", ru: "«Твоё слово: не смей. Послушалась»."}
      - en: “She told me, before she tipped it all out. She said it would pass and you said, don't you dare. So she didn't. She said nobody had ever meant it so much.” He looks rather proud.
        ru: "«Она мне рассказала, пока всё не вылила. Она тебе: пройдёт, а ты ей: не смей. Ну она и не посмела. Говорит, так всерьёз её ещё никто не просил». Он, кажется, тобой гордится."
  wind-lore:
    name: {en: wind, ru: ветер}
    words: {en: [way, shore, through, river, boat], ru: [дорога, берег, пройти, река, лодка]}
    about: [last-wind]
    knower: dregs
    say: {en: “Runs out. Sit.”, ru: «Выдохнется. Сядь».}
  blame:
    name: {en: weir, ru: плотина}
    words: {en: [sorry, fault, forgive, heron, fall, drown, blame, step, death], ru: [прости, вина, виноват, простить, цапля, упасть, утонуть, шаг, смерть]}
    knower: kit
    say:
      en: “I was showing off. And it was a really good heron, I was looking at it too.”
      ru: «Да я сам выделывался. А цапля была что надо, я тоже на неё смотрел».
  kits-state:
    name: {en: cold, ru: холод}
    words: {en: [hurt, pain, feel, dead, scared, afraid, breathe, water], ru: [больно, боль, холодно, страшно, мёртвый, дышать, вода]}
    knower: [kit, jory]
    say:
      en: “It wouldn't be bad if it was quick. It's meant to be quick, Dregs says. Then the river comes down, and the boat goes.”
      ru: «Если бы быстро, то и ничего. Остаток говорит, оно и должно быть быстро. А потом приходит река, и лодка отплывает».
  kits-love:
    name: {en: goodbye, ru: прощание}
    words: {en: [love, miss, farewell], ru: [любовь, любить, скучать, прощай, прощаться]}
    knower: kit
    say:
      en: “Ugh,” says Kit, and leans on you. “Me too. Don't tell Jory.”
      ru: «Фу, — говорит Митя и приваливается к тебе боком. — Я тоже. Егорке не говори».
  kits-wish:
    name: {en: Kit's wish, ru: {name: Митино желание}}
    words: {en: [want, home, come, back, forget, remember, Mother, help, need], ru: [хотеть, домой, вернуться, забыть, помнить, мать, мама, помочь, нужно]}
    knower: kit
    say:
      en: “I want to go on the boat. You can forget me a bit, I don't mind. Not all. Couldn't everybody do their own, instead of her doing it to them? And tell Mum to eat the soup.”
      ru: «Я на лодке хочу. Можешь меня немножко забыть, я не обижусь. Только не всего. А нельзя, чтобы каждый сам, а не она за всех? И скажи маме, пусть суп съест».

acts:
  - when: here is dry-river and last-wind is not run-out and act is crawl|creep|go|balance and (act is crawl or manner is careful) and heading is not up|back
    lenient: true
    title: {en: Give the wind nothing to push, ru: Не дать ветру опоры}
    roll: athletics
    difficulty: hard
    risk: {en: sliding back, ru: снесёт назад}
    do: last-wind is run-out
    say: {en: You move so slowly that it spends itself looking for you., ru: "Ты движешься так медленно, что он весь уходит на то, чтобы тебя нащупать."}
    failure: {do: hero is tired for 30, say: {en: "You hurry one inch, and it rolls you back to the start.", ru: "Стоит поспешить на вершок, и тебя откатывает к началу."}}
  - when: here is dry-river and last-wind is not run-out and act is sit|recline|sleep|halt|crouch|pray|shelter
    lenient: true
    do: last-wind is run-out; pass 600
    say:
      en: You stop, altogether, for the first time since the weir. It takes about an hour.
      ru: Ты останавливаешься — совсем, впервые с того дня на плотине. На это уходит около часа.
  - when: here is dry-river and last-wind is not run-out and act is wait|listen|watch|stand
    lenient: true
    do: add 1 to last-wind.ebbing; if last-wind.ebbing > 1 then last-wind is run-out; pass 300
    say:
      en: You do nothing, and the wind has to do it all. It drops a little.
      ru: Ты ничего не делаешь, и ветру приходится работать за двоих. Он немного слабеет.
  - when: here is dry-river and last-wind is not run-out and (act is go|traverse|creep|flee and target is last-shore|last-wind or act is force|attack|push|cast and target is last-wind)
    do: hero is tired for 30
    say:
      en: You throw yourself at it, and it takes all that you spend and blows it back. You are running out faster than it is.
      ru: Ты бросаешься вперёд, а он забирает всё, что ты тратишь, и дует этим же в ответ. Так ты иссякнешь раньше него.
  - when: act is pet|grab|touch|calm and target is kit
    do: kit is greeted
    say:
      en: He is as cold as the river, and puts up with it for longer than he ever did alive.
      ru: Он холодный, как река, и терпит твои объятия дольше, чем терпел живым.
  - when: act is carry|take|pull|free|assist|hire|heal and target is kit|jory
    refuse:
      en: “I can't,” he says. “I only go the one way now. It just needs to finish.”
      ru: «Не выйдет, — говорит он. — Мне теперь только в одну сторону. Надо просто, чтобы оно кончилось».
  - when: act is apologise and here is last-shore
    lenient: true
    do: hero knows blame; kit is greeted
    say:
      en: “What for? I was showing off,” says Kit. “And it was a really good heron.”
      ru: «За что? Я сам выделывался, — говорит Митя. — А цапля была что надо».
  - when: act is touch|drink|taste|search|watch and target is memory-pool
    instead: {act: observe.look}

rules:
  - when: last-wind is run-out
    say:
      en: The wind gives a last small cough, and there is no more of it. The way north is open.
      ru: Ветер напоследок кашляет, и больше его нет. Путь на север свободен.
  - when: jory is greeted
    do: move jorys-mitten to hero
    say:
      en: He pulls off the mitten and gives it to you. “My mam's Hedda. She's got the other. Tell her she's holding too tight.”
      ru: Он стягивает варежку и отдаёт тебе. «Моя мамка — Рогнеда. У неё вторая. Скажи ей, что она очень крепко держит».
