# What the tale puts in a traveller's way.

kinds:
  enchantment-crone: {kind: enchantment-folk, name: {en: old woman, ru: старушка}, is: [female, hungry], wants: [food]}
  enchantment-pike: {kind: animal, name: {en: pike, ru: щука}, is: [bound], words: {en: [fish], ru: [рыба]}}
  enchantment-riddling-cat: {kind: enchantment-folk, name: {en: learned cat, ru: учёный кот}, is: [proud]}
  enchantment-sorter: {kind: enchantment-folk, name: {en: stepdaughter, ru: падчерица}, called: enchantment-women, is: [female]}
  enchantment-grey-wolf: {kind: wolf, name: {en: grey wolf, ru: серый волк}, is: [hungry]}
  enchantment-false-knight: {kind: enchantment-folk, name: {en: black knight, ru: чёрный рыцарь}, rank: common, is: [proud], has: [spear]}

traits:
  enchantment-well-spoken: {name: {en: well spoken of, ru: с доброй славой}, lasts: 28800}
  enchantment-ill-spoken: {name: {en: ill spoken of, ru: с дурной славой}, lasts: 14400}

factors:
  - when: hero is enchantment-well-spoken and act is social and here is enchantment
    kind: state
    weight: 1
    because: {en: "the tale speaks well of you", ru: "сказка о тебе хорошего мнения"}
  - when: hero is enchantment-ill-spoken and act is social and here is enchantment
    kind: state
    weight: -1
    because: {en: "the tale has taken against you", ru: "сказка тебя невзлюбила"}

rules:
  - when: it is enchantment-crone and it is grateful
    do: make enchantment-living-water in hero; hero is enchantment-well-spoken; remove it
    say:
      en: "{it} stands up, a good deal taller than she sat, and leaves you a flask of living water."
      ru: "{it} встаёт, оказавшись куда выше, чем сидела, и оставляет тебе склянку живой воды."
  - when: it is enchantment-pike and it is friendly
    do: hero is blessed for 14400; remove it
    say:
      en: "“You won't regret it,” says {it}, and is gone. All day, things will be a little inclined to do themselves."
      ru: "«Не пожалеешь», — говорит {it} и уходит в глубину. Весь день дела будут немножко делаться сами."
  - when: it is enchantment-sorter and it is friendly|grateful
    do: make pie in hero; hero is enchantment-well-spoken
    say:
      en: "As soon as you begin, ants come and finish it. {it} gives you her supper and tells everyone about you."
      ru: "Стоит тебе взяться, как приходят муравьи и всё доделывают. {it} отдаёт тебе свой ужин и всем о тебе рассказывает."
  - when: it is enchantment-grey-wolf and it is grateful|calm
    do: it is companion
    say:
      en: "But a part is a part. “I was going to eat your horse, and then serve you faithfully,” says {it}. “This is quicker.”"
      ru: "Но роль есть роль. «Я собирался съесть твоего коня, а потом служить верой и правдой, — говорит {it}. — Так даже быстрее»."

tables:
  answer:
    - if: it is enchantment-crone and it is hungry
      en: "“Only a crust, dear,” says {it}. “It's not at all a test.”"
      ru: "«Мне бы корочку, — говорит {it}. — Это вовсе не испытание»."
    - if: it is enchantment-sorter and it is not friendly|grateful|hostile
      en: "“Poppy seed from sand, by sunset,” says {it}. “Help me. It only needs somebody to offer.”"
      ru: "«Мак от песка, до заката, — говорит {it}. — Помоги. Тут главное, чтобы кто-нибудь вызвался»."
    - if: it is enchantment-riddling-cat and it is not grateful and not mention is tinderbox
      en: "“Stone father, iron mother, and the child eats the house,” says {it}. “Show me the parents.”"
      ru: "«Отец каменный, мать железная, а дитя дом съедает, — говорит {it}. — Покажи мне родителей»."
    - if: it is enchantment-riddling-cat and it is not grateful and mention is tinderbox
      en: "“Correct, and put it away,” says {it}. He gives you a flute, having no lips for it."
      ru: "«Верно, и убери эту гадость», — говорит {it} и дарит тебе флейту: ему всё равно нечем дуть."
      do: it is grateful; make flute in hero
  event:
    - if: here is enchantment
      en: "An old woman sits by the way, asking for a bite of food. Two sets of proud hoofprints go past her, and end at two rocks."
      ru: "У дороги старушка просит поесть. Мимо неё ведут два гордых конских следа и кончаются двумя валунами."
      cast: {target: new enchantment-crone}
      stops: true
    - if: here is enchantment
      en: "A pike lies on the bank, wound in an old net. “Free me,” she says, “and you know the rest.”"
      ru: "На берегу лежит щука, замотанная в старую сеть. «Освободи меня, — говорит она, — а дальше ты знаешь»."
      cast: {target: new enchantment-pike}
      stops: true
    - if: here is enchantment
      en: "A cat on a gold chain stops pacing. “Stone father, iron mother, and the child eats the house. Show me the parents.”"
      ru: "Кот на золотой цепи перестаёт ходить кругами: «Отец каменный, мать железная, а дитя дом съедает. Покажи мне родителей»."
      cast: {target: new enchantment-riddling-cat, tool: new oak-tree}
      stops: true
    - if: here is enchantment
      en: "{target}, somebody's stepdaughter, is sorting a hill of poppy seed from a hill of sand. You could help."
      ru: "{target}, чья-то падчерица, отбирает гору мака от горы песка. Можно помочь."
      cast: {target: new enchantment-sorter}
      stops: true
    - if: here is enchantment
      en: "A grey wolf looks behind you for a horse to eat, and is put out. Any food would do."
      ru: "Серый волк ищет за твоей спиной коня, которого положено съесть, и очень расстроен. Сошла бы любая еда."
      cast: {target: new enchantment-grey-wolf}
      stops: true
      once: true
    - if: here is enchantment
      en: "An oven stands in the road. “Try my pie,” it says, in the voice of one who remembers refusals."
      ru: "На дороге стоит печка. «Съешь моего пирожка», — говорит она голосом, который помнит все отказы."
      cast: {target: new enchantment-oven, tool: new pie}
      stops: true
    - if: here is enchantment
      en: "{target} overtakes you in one seven-league step, comes back in small ones, and opens his pack of wonders."
      ru: "{target} обгоняет тебя одним семимильным шагом, возвращается мелкими и раскладывает чудеса на продажу."
      cast: {target: new enchantment-huckster}
      stops: true
    - if: here is enchantment
      en: "A silver knife is stuck in a stump, under the words FOR WHOEVER IS TIRED OF IRON."
      ru: "В пень воткнут серебряный нож, а рядом вырезано: «Тому, кто устал от железа»."
      cast: {target: new enchantment-silver-knife, tool: new stump}
      stops: true
      once: true
    - if: here is enchantment and hero is not hurt
      en: "A black knight holds a bridge over nothing. “Sorry,” he says, lowering his spear. “You are the third today, so I'm due to lose.”"
      ru: "Чёрный рыцарь стережёт мост через ровное место. «Извини, — говорит он, опуская копьё. — Сегодня это третий бой, мне пора проигрывать»."
      cast: {target: new enchantment-false-knight}
      do: target is hostile
      stops: true
    - if: here is enchantment and hero is not hurt
      en: "“Fee, fie,” says somebody. “I smell a fact.”"
      ru: "«Фу-фу, — говорит кто-то. — Былью пахнет»."
      cast: {target: new monster}
      do: target is hostile
      stops: true
    - if: here is enchantment and hero is not hurt
      en: "The tale has gone too long without a fight, and reaches for whatever is nearest."
      ru: "В сказке давно не было драки, и она хватает первое, что подвернулось."
      cast: {target: new monster}
      do: target is hostile
      stops: true
    - if: here is enchantment
      en: "A bun rolls past, singing a list of those it has escaped. It adds you."
      ru: "Мимо катится колобок и поёт, от кого он ушёл. Добавляет и тебя."
    - if: here is enchantment
      en: "You step round an anthill. A very small voice says that this has been noted."
      ru: "Ты обходишь муравейник. Очень тонкий голос сообщает, что это тебе зачтётся."
      do: hero is enchantment-well-spoken
    - if: here is enchantment and gear is iron
      en: "The grass leans away from {gear}, and the magpies fly ahead to tell."
      ru: "Трава отшатывается от {gear:gen}, а сороки летят вперёд ябедничать."
      do: hero is enchantment-ill-spoken
    - if: here is enchantment and via is farmland
      en: "A tablecloth flaps down, feeds you three courses and waits to be thanked."
      ru: "С неба слетает скатерть, кормит тебя обедом из трёх блюд и ждёт благодарности."
      do: hero is nourished; hero is fed for 14400
    - if: here is enchantment and via is forested
      en: "A white rider passes, and it is day. A red one passes, and it is lunch."
      ru: "Проезжает белый всадник — и светает. Проезжает красный — и пора обедать."
    - if: here is enchantment and via is forested
      en: "An apple tree asks to be shaken, sighs with relief, and pays you."
      ru: "Яблоня просит её потрясти, вздыхает с облегчением и расплачивается."
      do: make apple in hero
    - if: here is enchantment and via is swampy
      en: "An arrow lands at your feet. A prince arrives, looks at you, and asks if he might shoot again."
      ru: "У твоих ног падает стрела. Прибегает царевич, смотрит на тебя и спрашивает, нельзя ли выстрелить ещё раз."
    - if: here is enchantment and via is mountainous
      en: "An eagle carries you over a crag, and has to be fed at every wingbeat. You tell it a story, and arrive hoarse."
      ru: "Орёл переносит тебя через кручу и требует кормить его на каждом взмахе. Ты кормишь его байками до полного изнеможения."
      do: hero is tired for 7200
    - if: here is enchantment and via is hilly
      en: "You stop for one dance at a door in a hill. When you come out, your boots are a year older."
      ru: "Ты заглядываешь в холм на один танец. Когда выходишь, сапоги на год старше."
      do: hero is tired for 7200; hero is nourished
    - if: here is enchantment and via is grassland
      en: "A giant's head asks you to scratch its nose, and blesses you so that you roll for some way."
      ru: "Великанья голова просит почесать ей нос и благословляет так, что тебя ещё долго катит по полю."
      do: hero is blessed for 14400
    - if: here is enchantment and gear is rations
      en: "A fox praises your voice. You know perfectly well how this goes, and still drop the food."
      ru: "Лиса хвалит твой голос. Ты прекрасно знаешь, чем это кончится, и всё равно роняешь еду."
      do: spend gear
    - if: here is enchantment
      en: "You overtake a minstrel who is singing about you, two days ahead. It seems that you do well."
      ru: "Ты обгоняешь певца, который поёт про тебя — с опережением на два дня. Похоже, ты справишься."
      do: hero is blessed for 14400
    - if: here is enchantment
      en: "You walk a long time or a short time. Nobody will say which."
      ru: "Идёшь ты долго ли, коротко ли. Уточнить не у кого."
  stir:
    - if: here is enchantment
      en: "“And then,” says the air, encouragingly."
      ru: "«И тут…» — подсказывает воздух."
      do: hero is prepared
    - if: here is enchantment
      en: "A ball of thread rolls up and nudges your boot until it has all come undone. It is as strong as rope."
      ru: "Подкатывается клубок и тычется в сапог, пока весь не размотается. Нитка крепкая, как верёвка."
      cast: {target: new rope}
      once: true
    - if: here is enchantment
      en: "An old woman is here, and looks as if she always was. She asks if you have any food."
      ru: "Рядом сидит старушка, будто всегда тут и была. Спрашивает, нет ли поесть."
      cast: {target: new enchantment-crone}
    - if: here is enchantment
      en: "Somewhere a child asks if this is the boring part. Everything looks at you."
      ru: "Где-то ребёнок спрашивает, скоро ли будет интересно. Всё вокруг смотрит на тебя."
      do: hero is rattled
    - if: here is enchantment
      en: "A mouse runs by, flicks its tail, and an egg that wasn't there fails to break."
      ru: "Мышка бежит, хвостиком машет, и яичко, которого тут не было, почему-то не разбивается."
      cast: {target: new egg}
  failure:
    - if: here is enchantment
      en: "“That was the first time,” says a voice, counting."
      ru: "«Это раз», — считает чей-то голос."
      do: hero is prepared
    - if: here is enchantment
      en: "The tale tries you in the part of the elder brother, and it fits."
      ru: "Сказка примеряет на тебя роль старшего брата, и роль садится."
      do: hero is enchantment-ill-spoken for 600
    - if: here is enchantment and tool is iron and hero has tool and tool is not relic|seal|enchanted
      en: "{tool} {tool|is|are} written out of your hand."
      ru: "Сказка вычёркивает {tool:acc} у тебя из рук."
      do: move tool to here
    - if: here is enchantment and act is social
      en: "A toad drops from your lips, and sits there looking like what you said."
      ru: "С губ у тебя падает жаба и сидит, очень похожая на сказанное."
      do: hero is rattled
    - if: here is enchantment and act is craft
      en: "Hidden strings ring out, all the way to the master of the house."
      ru: "Звенят потайные струны — до самого хозяина."
      do: noise 3
    - if: here is enchantment
      en: "A hero's sleep comes over you, at the traditional wrong moment."
      ru: "Наваливается богатырский сон — как водится, не вовремя."
      do: hero is tired for 100
