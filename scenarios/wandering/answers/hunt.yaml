# What is said of the beast.

tables:
  asked:
    - if: it is elder and hero is on-the-scent
      words:
        en: [what happen|happened|happening|wrong|matter|trouble, what going on, your trouble|problem|story, tell everything|more|trouble, how help|begin|began|start|started, who|what did|does|doing|bit|took|takes|attacked|eating, child|cattle|bite|victim]
        ru: [что случиться|произойти|происходить|стрястись, какой|твой|ваш беда, в чём дело, рассказать всё|подробно|беда, чем|как помочь, как начаться, кто сделать|укусить|напасть|таскать|унести, ребёнок|скотина|укус]
      en: "“It's a beast, and it comes by night,” says {it}. “You've heard what it took, and it will be back for more. Its tracks are still here, and they lead off toward {lair}.”"
      ru: "«Зверь это, и ходит он по ночам, — говорит {it}. — Что натворил, ты уже знаешь, и на том не уймётся. Следы ещё целы, ведут к {lair:dat}»."
    - if: it is elder and hero is on-the-scent
      words: {en: [see|saw|seen|hear|heard|notice anyone|anybody|anything|someone|night|what, what beast|creature|like, how big], ru: [видеть|слышать|заметить кто|что|кто-нибудь|что-нибудь|кто-то|ночь|ночью, что|какой зверь|тварь, как выглядеть]}
      en: "“Only the back of it, going over the fence,” says {it}. “It was thin, and it didn't stop to eat. What steals, and stays thin?”"
      ru: "«Только спину, когда он через плетень махнул, — говорит {it}. — Тощий, и есть на месте не стал. Кто же это таскает и не толстеет?»"
    - if: it is elder and hero is on-the-scent
      words: {en: [+lair|den, where beast|go|live|sleep|come, tracks], ru: [+логово|лёжка, где|куда|откуда зверь|уходить|жить|приходить, след]}
      en: "“Off toward {lair},” says {it}. “Follow the tracks before you go, or it will know more about you than you do about it.”"
      ru: "«В сторону {lair:gen}, — говорит {it}. — Сперва пройди по следу, а то он будет знать о тебе больше, чем ты о нём»."
    - if: it is elder and hero is on-the-scent
      words: &want {en: [what you want|need, why want|need|care, your side|version], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия]}
      en: "“To sleep with the shutter open,” says {it}. “Kill it or cow it, I'm not particular.”"
      ru: "«Спать с открытой ставней, — говорит {it}. — Убей его или отвадь, мне всё едино»."
    - if: it is elder and hero is on-the-scent
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“There's ten coins on any young of the breed,” says {it}. “For the old one there's only thanks, and whatever goes in the hat.”"
      ru: "«За детёныша этой породы дают десять монет, — говорит {it}. — А за взрослого — спасибо да что в шапку накидают»."
    - if: hero is on-the-scent and here is town and it is person and it is not elder|companion
      words: {en: [what happen|happened|happening, what going on, beast|creature|monster|tracks], ru: [что случиться|произойти|происходить|стрястись, зверь|тварь|чудовище|след]}
      en: "“It never troubled us before this spring,” says {it}. “Now it takes enough for two. {elder} has been keeping the tracks for you.”"
      ru: "«До этой весны он нас не трогал, — говорит {it}. — А теперь берёт на двоих. {elder} бережёт для тебя следы»."
    - if: quarry is overcome and here is town and it is person and it is not companion
      words: {en: [beast|creature|monster|cub], ru: [зверь|тварь|чудовище|детёныш]}
      en: "“So quiet, these nights,” says {it}. “I lie awake listening to it.”"
      ru: "«Тихо теперь по ночам, — говорит {it}. — Лежу, слушаю и уснуть не могу»."
