# Nights, mornings and crossings, and the parts that the tale gives a guest.

traits:
  enchantment-golden-hour: {name: {en: ringing with song, ru: воздух поёт}, implies: [weather]}
  # A day's part.
  enchantment-fool: {name: {en: cast as the Fool, ru: в роли дурака}, lasts: 14400}
  enchantment-knight: {name: {en: cast as the Knight, ru: в роли витязя}, lasts: 14400}
  enchantment-fox: {name: {en: cast as the Fox, ru: в роли лисы}, lasts: 14400}
  enchantment-orphan: {name: {en: cast as the Orphan, ru: в роли сироты}, lasts: 14400}
  enchantment-ogre: {name: {en: cast as the Ogre, ru: в роли людоеда}, lasts: 14400}
  enchantment-sleeper: {name: {en: cast as the Sleeper, ru: в роли спящей царевны}, lasts: 14400}
  # A part for life.
  enchantment-third-child: {name: {en: the youngest of three, ru: "{it|младший|младшая|младшее|младшие} из троих"}}
  enchantment-rhymer: {name: {en: given to rhyme, ru: "{it|говорит|говорят} складно"}}
  enchantment-foretold: {name: {en: foretold, ru: "{it|предсказан|предсказана|предсказано|предсказаны}"}}

factors:
  - when: here is enchantment-golden-hour and act is performing
    kind: surroundings
    weight: 1
    because: {en: "the air sings along", ru: "воздух подпевает"}
  - when: hero is enchantment-fool and act is animals|leaping
    kind: state
    weight: 1
    because: {en: "fool's luck", ru: "дуракам везёт"}
  - when: hero is enchantment-fool and act is lore|locks|haggling
    kind: state
    weight: -1
    because: {en: "the Fool wouldn't know how", ru: "дурак такого не умеет"}
  - when: hero is enchantment-knight and act is attack
    kind: state
    weight: 1
    because: {en: "the Knight strikes true", ru: "витязь бьёт без промаха"}
  - when: hero is enchantment-knight and act is sneaking|lying|flee
    kind: state
    weight: -2
    because: {en: "the Knight would never", ru: "витязю не пристало"}
  - when: hero is enchantment-fox and act is lying|thieving
    kind: state
    weight: 1
    because: {en: "the Fox is good at this", ru: "лиса на это мастерица"}
  - when: hero is enchantment-fox and act is coaxing
    kind: state
    weight: -1
    because: {en: "nobody trusts the Fox", ru: "лисе никто не верит"}
  - when: hero is enchantment-orphan and act is coaxing
    kind: state
    weight: 1
    because: {en: "everyone pities the Orphan", ru: "сироту всякий пожалеет"}
  - when: hero is enchantment-orphan and act is attack|threats
    kind: state
    weight: -1
    because: {en: "the Orphan is meek", ru: "сироте положено терпеть"}
  - when: hero is enchantment-ogre and act is threats|might
    kind: state
    weight: 2
    because: {en: "it is expected of the Ogre", ru: "от людоеда того и ждут"}
  - when: hero is enchantment-ogre and act is coaxing|performing
    kind: state
    weight: -1
    because: {en: "the Ogre has too many teeth", ru: "у людоеда слишком много зубов"}
  - when: hero is enchantment-sleeper and act is noticing|athletics
    kind: state
    weight: -1
    because: {en: "the Sleeper should be lying down", ru: "спящей царевне положено лежать"}
  - when: hero is enchantment-third-child and manner is retried
    kind: state
    weight: 1
    because: {en: "the youngest gets there in the end", ru: "у младших в конце концов выходит"}
  - when: hero is enchantment-third-child and act is command|threats
    kind: state
    weight: -1
    because: {en: "nobody heeds the youngest", ru: "младших никто не слушает"}
  - when: hero is enchantment-rhymer and act is performing|ritual
    kind: state
    weight: 1
    because: {en: "it comes out in verse", ru: "само выходит в рифму"}
  - when: hero is enchantment-rhymer and act is lying|haggling
    kind: state
    weight: -1
    because: {en: "the rhyme gives you away", ru: "рифма тебя выдаёт"}
  - when: hero is enchantment-foretold and act is attack|threats and target is monster
    kind: state
    weight: 1
    because: {en: "it has been warned about you", ru: "о тебе его предупреждали"}
  - when: hero is enchantment-foretold and act is sneaking
    kind: state
    weight: -1
    because: {en: "you are expected", ru: "тебя ждут"}

tables:
  taint:
    - if: here is enchantment
      en: "You wake with soot on your nose and a great wish to lie on a stove. Today you are the Fool."
      ru: "Ты просыпаешься с сажей на носу и сильным желанием лежать на печи. Сегодня ты дурак."
      do: hero is enchantment-fool
    - if: here is enchantment
      en: "Your chin has lifted in the night, and won't go down. Today you are the Knight."
      ru: "За ночь подбородок задрался и не опускается. Сегодня ты витязь."
      do: hero is enchantment-knight
    - if: here is enchantment
      en: "You catch yourself sweeping away your tracks with something. Today you are the Fox."
      ru: "Ты ловишь себя на том, что чем-то заметаешь следы. Сегодня ты лиса."
      do: hero is enchantment-fox
    - if: here is enchantment
      en: "You remember a cruel stepmother, in detail, and you never had one. Today you are the Orphan."
      ru: "Тебе во всех подробностях вспоминается злая мачеха, которой не было. Сегодня ты сирота."
      do: hero is enchantment-orphan
    - if: here is enchantment
      en: "The tale is short of villains, and people have begun to smell interesting. Today you are the Ogre."
      ru: "Сказке не хватает злодеев, и люди начинают любопытно пахнуть. Сегодня ты людоед."
      do: hero is enchantment-ogre
    - if: here is enchantment
      en: "There is a pinprick on your finger, and briars are taking an interest in your boots. Today you are the Sleeper."
      ru: "На пальце след укола, а к сапогам тянется шиповник. Сегодня ты спящая царевна."
      do: hero is enchantment-sleeper
    - if: here is enchantment
      en: "You say “good morning”, and hear yourself add “quoth the champion”. The Knight's part has you."
      ru: "Ты говоришь «доброе утро» и слышишь, как добавляешь: «{hero|молвил он|молвила она|молвило оно|молвили они} отважно». Роль витязя взяла своё."
      do: hero is enchantment-knight
    - if: here is enchantment
      en: "You try to think of your own name, and get “a poor child”. The Orphan's part has you."
      ru: "Ты вспоминаешь своё имя, а выходит «горемычное дитя». Роль сироты взяла своё."
      do: hero is enchantment-orphan
  taint-mark:
    - if: here is enchantment
      en: "You have two elder sisters now, and always have had. You will succeed where they failed, and nobody will ever do as you say."
      ru: "Теперь у тебя есть две старшие сестры, и всегда были. Тебе удастся то, что не вышло у них, но слушаться тебя не станет никто."
      once: true
      do: hero is enchantment-third-child
      recall: {en: "Two sisters whom you never had still come to stay every winter.", ru: "Две сестры, которых у тебя не было, до сих пор приезжают гостить каждую зиму."}
    - if: here is enchantment
      en: "Your speech falls into step, and you can't make it stop; it will serve for a song, but not in a shop."
      ru: "Речь твоя отныне складна, хоть ты плачь: для песни — подарок, для торга — палач."
      once: true
      do: hero is enchantment-rhymer
      recall: {en: "You never again got through a sentence without a rhyme creeping in.", ru: "Рифма так и лезла тебе в каждую фразу до конца дней."}
    - if: here is enchantment
      en: "A star comes out on your forehead. Every monster has now heard that you will be its end, and is keeping an eye open."
      ru: "Во лбу у тебя загорается звезда. Теперь каждое чудище знает, от кого ему погибель, и глядит в оба."
      once: true
      do: hero is enchantment-foretold
      recall: {en: "The star on your forehead never went out, and you saved a fortune in candles.", ru: "Звезда во лбу так и не погасла, и на свечах вышла большая экономия."}
  camp:
    - if: here is enchantment and here is not settled
      en: "The moon comes down a little, to hear how your day went."
      ru: "Месяц спускается пониже послушать, как прошёл день."
    - if: here is enchantment and here is not settled
      en: "Two ravens overhead discuss, very distinctly, what you ought to do."
      ru: "Два ворона над головой очень внятно обсуждают, как тебе следует поступить."
      do: hero is prepared
    - if: here is enchantment and here is not settled
      en: "There is a pea somewhere under the ground, and you feel it all night."
      ru: "Где-то под землёй лежит горошина, и ты чувствуешь её всю ночь."
    - if: here is enchantment and here is not settled
      en: "Small people mend your boots, and leave a note about the state of them."
      ru: "Маленький народец чинит твои сапоги и оставляет записку о том, до чего их довели."
      do: hero is blessed for 9000
    - if: here is enchantment and here is not settled
      en: "The night is passed over in a sentence."
      ru: "О ночи сказано одной строкой."
    - if: here is enchantment and here is not settled
      en: "You tell the fire a story, and it burns till dawn without wood."
      ru: "Ты рассказываешь костру сказку, и он до утра горит без дров."
    - if: here is enchantment and here is not settled
      en: "A bone from supper, buried politely, comes up as a pie."
      ru: "Косточка от ужина, учтиво закопанная, всходит пирогом."
      do: make pie in hero
    - if: here is enchantment and here is not settled and gear is iron
      en: "Frost forms round {gear}, and nowhere else."
      ru: "Иней ложится вокруг {gear:gen}, и больше нигде."
    - if: here is enchantment and here is not settled
      en: "Three knocks, though you have no door. It is an old woman, wanting food."
      ru: "Стучат трижды, хотя двери у тебя нет. Это старушка, и она голодна."
      cast: {target: new enchantment-crone}
      stops: true
    - if: here is enchantment and here is settled
      en: "You are fed, bathed and put to bed, and only then asked your business."
      ru: "Тебя кормят, парят, укладывают и только потом расспрашивают."
    - if: here is enchantment and here is settled
      en: "There is a feast. The mead runs down your chin, and none gets in your mouth."
      ru: "Идёт пир. Мёд по усам течёт, а в рот не попадает."
    - if: here is enchantment and here is settled
      en: "You pay for your bed with your life story, and by morning it has been improved."
      ru: "За ночлег ты платишь историей своей жизни, и к утру её успевают улучшить."
      do: hero is enchantment-well-spoken
  weather:
    - if: here is enchantment
      en: "It is one fine day."
      ru: "Наступает один прекрасный день."
    - if: here is enchantment
      en: "The sun has a face this morning, and it has slept well."
      ru: "У солнца сегодня есть лицо, и оно выспалось."
    - if: here is enchantment
      en: "The dawn is rosy, with gilt on the capital letter."
      ru: "Заря алая, с позолотой на заглавной букве."
    - if: here is enchantment
      en: "The clouds are shaped like what happens next."
      ru: "Облака имеют форму того, что будет дальше."
    - if: here is enchantment
      en: "The cock crows three times, and the sky does as it is told."
      ru: "Петух поёт трижды, и небо слушается."
    - if: here is enchantment
      en: "A princess is crying somewhere, so it rains."
      ru: "Где-то плачет царевна, поэтому идёт дождь."
      do: here is rainy
    - if: here is enchantment
      en: "The North Wind is out looking for somebody's bride."
      ru: "Северный ветер носится в поисках чьей-то невесты."
      do: here is windy
    - if: here is enchantment
      en: "This part hasn't been described yet, and lies in fog."
      ru: "Это место ещё не описали, и оно лежит в тумане."
      do: here is dim
    - if: here is enchantment
      en: "Everything with a throat has woken up in the same key."
      ru: "Всё, у чего есть горло, проснулось в одной тональности."
      do: here is enchantment-golden-hour
    - if: here is enchantment
      en: "It is a dark and stormy morning, left over from the night."
      ru: "Утро тёмное и бурное: осталось от ночи."
      do: here is rainy; here is windy
  into-enchantment:
    - en: "Once upon a time, you are standing here."
      ru: "В некотором царстве, в некотором государстве стоишь ты."
    - en: "The green turns greener, the far turns farther, and everything that there were several of is now three."
      ru: "Зелень делается зеленее, даль — дальше, а всего, чего было несколько, становится по три."
    - en: "A page turns, with you on it. Somebody has been waiting for you to come in."
      ru: "Переворачивается страница, и ты вместе с ней. Твоего выхода тут давно ждали."
  crossing-progress:
    - if: into-enchantment is active
      en: "A bird stops singing, and starts to say something."
      ru: "Птица обрывает песню и собирается что-то сказать."
    - if: into-enchantment is active
      en: "The path puts on a bend that it doesn't need."
      ru: "Тропинка обзаводится изгибом, который ей ни к чему."
    - if: into-enchantment is active
      en: "You feel yourself being described."
      ru: "Ты чувствуешь, что тебя описывают."
    - if: into-enchantment is active
      en: "A thin gold border appears round the edge of things."
      ru: "По краю всего проступает тонкая золотая кайма."
    - if: into-enchantment is active
      en: "Unseen children hush each other."
      ru: "Невидимые дети шикают друг на друга."
  crossing-setback:
    - if: into-enchantment is active
      en: "“That's not how it goes,” says a small, cross voice."
      ru: "«Там не так было», — говорит сердитый голосок."
    - if: into-enchantment is active
      en: "There is a taste of nails in your mouth, and the trees are only timber."
      ru: "Во рту привкус гвоздей, и деревья — просто древесина."
    - if: into-enchantment is active
      en: "Whoever was telling you loses the thread."
      ru: "Тот, кто тебя рассказывал, теряет нить."
