# The people of the Limits, who count what is left and share it.

names:
  limits-men:
    - {en: Eli, ru: Илья}
    - {en: Job, ru: Иов}
    - {en: Luke, ru: Лука}
    - {en: Tikhon, ru: Тихон}
    - {en: Naum, ru: Наум}
    - {en: Prokhor, ru: Прохор}
    - {en: Efim, ru: Ефим}
    - {en: Silas, ru: Силантий}
    - {en: Karp, ru: Карп}
    - {en: Zakhar, ru: Захар}
    - {en: Anton, ru: Антон}
    - {en: Makar, ru: Макар}
    - {en: Trofim, ru: Трофим}
    - {en: Ermolai, ru: Ермолай}
  limits-women:
    - {en: Ada, ru: Ада}
    - {en: Una, ru: Уна}
    - {en: Agnia, ru: Агния}
    - {en: Martha, ru: Марфа}
    - {en: Zoya, ru: Зоя}
    - {en: Nonna, ru: Нонна}
    - {en: Fekla, ru: Фёкла}
    - {en: Raisa, ru: Раиса}
    - {en: Lydia, ru: Лидия}
    - {en: Glafira, ru: Глафира}
    - {en: Taisia, ru: Таисия}
    - {en: Inna, ru: Инна}
    - {en: Ustinia, ru: Устинья}
    - {en: Serafima, ru: Серафима}

kinds:
  limits-folk: {kind: person, name: {en: dweller, ru: житель}, rank: minion, fears: [monster]}
  limits-measurer:
    kind: limits-folk
    name: {en: measurer, ru: весовщик}
    words: {en: [trader, merchant], ru: [торговец]}
    called: limits-men
    varies: [stubborn|nothing]
    wants: [money, oil]
    sells: [limits-rusk, rations, waterskin, candle, oil, rope, bandage, salve, blanket]
    text: {en: "He keeps the common store, and weighs with a feather for a weight.", ru: "Он ведает общим запасом. Самая большая гиря у него — пёрышко."}
  limits-mender:
    kind: limits-folk
    name: {en: mender, ru: штопальщица}
    called: limits-women
    is: [female]
    varies: [proud|friendly|nothing]
    wants: [rope, cloth]
    fears: [fire]
    sells: [needle, cloak, gloves, bandage]
    text: {en: "Her dress is all darns, with none of the dress left. She unpicks rope for thread.", ru: "Её платье — сплошная штопка, самого платья не осталось. На нитки она распускает верёвки."}
  limits-gleaner:
    kind: limits-folk
    name: {en: gleaner, ru: сборщица колосьев}
    called: limits-women
    is: [female, hungry]
    varies: [wary|gullible|nothing]
    wants: [food]
    fears: [crow]
    text: {en: "She looks at the ground as she talks, in case of a grain.", ru: "Она и в разговоре смотрит под ноги: вдруг зёрнышко."}
  limits-rememberer:
    kind: limits-folk
    name: {en: rememberer, ru: хранительница памяти}
    called: limits-women
    is: [female]
    varies: [proud|stubborn|nothing]
    wants: [book, candle, food]
    fears: [fog]
    text: {en: "Knotted strings hang from her wrists. Each knot is something that others have had to let go.", ru: "С её запястий свисают шнурки с узелками. В каждом то, что другим пришлось забыть."}
  limits-sitter:
    kind: limits-folk
    name: {en: sitter, ru: провожатый}
    called: limits-men
    is: [fearless]
    varies: [friendly|nothing]
    wants: [candle, tinderbox, food]
    text: {en: "His trade is to sit with things while they end, so that they needn't do it alone.", ru: "Его ремесло — сидеть рядом с тем, что кончается, чтобы оно кончалось не в одиночку."}
  limits-rusk: {kind: food, name: {en: rusk, ru: сухарь}, price: 1, weight: 0.05}

rules:
  - when: it is limits-folk and it is grateful
    do: draw limits-thanks

tables:
  # Nobody here leaves a gift unanswered.
  limits-thanks:
    - if: it is limits-folk
      en: "{it} can't bear to owe, and presses a candle into your hand. It has been lit only twice."
      ru: "{it} не выносит долгов и вкладывает тебе в руку свечу. Её зажигали всего дважды."
      do: make candle in hero
    - if: it is limits-folk
      en: In return {it} shows you how to breathe so that it lasts.
      ru: В ответ {it} показывает, как дышать, чтобы хватало надолго.
      do: hero is limits-stilled for 28800
    - if: it is limits-folk
      en: "{it} unwinds a clean bandage from a bundle marked “For the worst”, and makes you take it."
      ru: "{it} достаёт из узелка с надписью «На крайний случай» чистый бинт и заставляет взять."
      do: make bandage in hero
    - if: it is limits-folk
      en: “I'll remember you,” says {it}, and is silent a moment, making room.
      ru: «Я тебя запомню», — говорит {it} и немного молчит, освобождая место.
      do: hero is blessed for 14400
      once: true
      recall: {en: "In the Limits, {it} remembered you to the last.", ru: "В Пределах {it} {it|помнил|помнила|помнило|помнили} тебя до последнего."}
  talk:
    - if: it is limits-folk
      en: “Slowly,” says {it}. “A man ran here once. Used up all his steps by the gate.”
      ru: «Не спеши, — говорит {it}. — Один тут бегал. У околицы шаги и кончились».
    - if: it is limits-folk
      en: “Sit down before you try anything,” says {it}. “It goes better after sitting.”
      ru: «Перед всяким делом сядь и посиди, — советует {it}. — Посидевши, оно лучше выходит».
    - if: it is limits-folk
      en: “Good,” says {it}. The “day” is being saved for later.
      ru: «Добрый», — говорит {it}. «День» здесь берегут на потом.
    - if: it is limits-folk
      en: “Do it carefully, and do it once,” says {it}. “The second try is always thinner.”
      ru: «Делай бережно и с первого раза, — говорит {it}. — Вторая попытка всегда жиже».
    - if: it is limits-measurer
      en: “We had eleven Thursdays left,” says {it}. “We've agreed to have them in summer.”
      ru: «Четвергов осталось одиннадцать, — сообщает {it}. — Решили тратить летом».
    - if: it is limits-measurer
      en: “Buy your food here,” says {it}. “The land's been gone over. Twice, by my mother.”
      ru: «Еду бери у меня, — говорит {it}. — В полях всё обобрано. Матушка моя дважды прошла».
    - if: it is limits-mender
      en: "{it} eyes the loose thread on your sleeve. “Will you be using that?”"
      ru: "{it} не сводит глаз с нитки на твоём рукаве: «Она тебе ещё нужна?»"
    - if: it is limits-mender
      en: “A locked door is only a door making an effort,” says {it}. “Wait, and it tires.”
      ru: «Запертая дверь — это дверь, которая старается, — говорит {it}. — Подожди, она устанет».
    - if: it is limits-gleaner
      en: “Nine grains today,” says {it}, and blushes at boasting.
      ru: "«Сегодня девять зёрен», — говорит {it} и краснеет: расхвасталась."
    - if: it is limits-gleaner
      en: “Don't shout, and don't force things,” says {it}. “My brother had a lovely loud voice. It did him a week.”
      ru: «Не кричи и не ломись, — просит {it}. — У брата был чудный зычный голос. На неделю хватило».
    - if: it is limits-rememberer
      en: “Strangers lose the way home first,” says {it}. “Then why they wanted it. Don't stay long.”
      ru: «Пришлые сперва забывают дорогу домой, — говорит {it}. — Потом — зачем она. Не загащивайся».
    - if: it is limits-rememberer
      en: "{it} fingers a knot. “This is the smell of plums. I don't take it out often.”"
      ru: "{it} трогает узелок: «Это запах слив. Я его редко достаю»."
    - if: it is limits-sitter
      en: “I sat with a river last spring,” says {it}. “It talked about the mountains, toward the end.”
      ru: «Весной я провожал реку, — говорит {it}. — Под конец она всё вспоминала горы».
    - if: it is limits-sitter
      en: “People think it's sad here,” says {it}. “But we have never once not noticed a thing.”
      ru: «Думают, у нас грустно, — говорит {it}. — Зато у нас ничего не проходит незамеченным».
  shrug:
    - if: it is limits-folk
      en: “I knew that,” says {it}. “I needed the room.”
      ru: «Это я {it|знал|знала|знало|знали}, — говорит {it}. — Место понадобилось».
    - if: it is limits-folk
      en: "{it} feels about for an answer, and shows you an empty palm."
      ru: "{it} ищет ответ и показывает пустую ладонь."
    - if: it is limits-folk
      en: “The last one who knew went in the autumn,” says {it}.
      ru: «Последний, кто знал, ушёл осенью», — говорит {it}.
    - if: it is limits-folk
      en: "{it} shrugs with one shoulder, to spare the other."
      ru: "{it} пожимает одним плечом, второе бережёт."
  answer:
    - if: it is limits-folk and mention is of-limits
      en: “He comes to everyone, and wipes his feet,” says {it}. “Speak slowly to him. He has never been hurried.”
      ru: «Он ко всем приходит, и всегда вытирает ноги, — говорит {it}. — Говори с ним не спеша. Спешки он не слышит».
    - if: it is limits-folk and mention is villain
      en: “{villain}?” {it} thinks it over. “That will run out too. But perhaps not before you do.”
      ru: «{villain}? — {it} думает. — И это кончится. Только, может, позже тебя».
    - if: it is limits-folk and mention is lair
      en: “{lair}? We took what could be used. The door there is tired; it won't outlast a patient guest.”
      ru: «{lair}? Что годилось, мы оттуда вынесли. Дверь там устала, терпеливого гостя ей не переждать».
    - if: it is limits-folk and mention is home
      en: “{home},” {it} repeats. “Say it every night. It's the ones you don't say that go.”
      ru: «{home}, — повторяет {it}. — Говори это вслух каждый вечер. Пропадает то, чего не говорят».
