# The Guest, who has never been anywhere twice. As the villain, he means to rid Being of every second time.

things:
  lord-of-madness:
    kind: power
    is: [of-madness]
    name: {en: the Guest, ru: Гость}
    wants: [food]
    secret: {fears: [mirror]}
    text:
      en: He is always just arriving, with snow or pollen on his shoulders and one glove off. Look away, and it is someone else who has just arrived.
      ru: Он всегда только что вошёл, на плечах снег или пыльца, одна перчатка снята. Отведёшь глаза — и только что вошёл уже кто-то другой.
    glance: {en: "{it} is looking for somewhere to put his hat.", ru: "{it} ищет, куда бы пристроить шляпу."}
    says:
      - if: it is villain
        en: ["“Go on,” says {it}. “But if I've heard it, I shall scream.”", "“We've met,” says {it}, with horror."]
        ru: ["«Говори, — разрешает {it}. — Но если я это уже слышал, я закричу».", "«Мы уже виделись», — с ужасом говорит {it}."]
      - if: it is satisfied
        en: ["“How do you do,” says {it}. “You remind me of nobody.”", "“A stranger!” cries {it}. “And with my seal!”"]
        ru: ["«Очень приятно, — говорит {it}. — Ты мне никого не напоминаешь».", "«Новое лицо! — радуется {it}. — И с моей печатью!»"]
      - en: “You've never been here! Nor have I,” says {it}. “Is it about the seal? Nobody has ever asked for it in your voice. Go on.”
        ru: «Ты здесь впервые? Я тоже! — говорит {it}. — Ты за печатью? Таким голосом её ещё не просили. Ну-ка, ну-ка».
    shrugs:
      en:
        - "“I've only just got here,” says {it}."
        - "“No idea!” says {it}. “Isn't it lovely?”"
        - "“I answered that once,” says {it}, “so that's used up.”"
        - "{it} takes your question, thanks you, and hangs his hat on it."
      ru:
        - "«Я сам только что вошёл», — говорит {it}."
        - "«Понятия не имею! — говорит {it}. — Правда, прелесть?»"
        - "«На это я уже однажды отвечал, — говорит {it}, — так что всё»."
        - "{it} с благодарностью принимает твой вопрос и вешает на него шляпу."

traits:
  madness-lucky: {name: {en: with beginner's luck, ru: с везением новичка}}
  madness-welcome: {name: {en: a welcome stranger, ru: желанный гость}}
  madness-unpractised: {name: {en: out of the habit, ru: без привычки}}

factors:
  - {when: hero is madness-lucky and manner is flourish|blind|one-handed, kind: state, weight: 1, because: {en: the Guest's gift of beginner's luck, ru: везение новичка от Гостя}}
  - {when: hero is madness-welcome and act is coaxing and target is person and target is not power, kind: state, weight: 1, because: {en: you come as a welcome surprise, ru: тебе нечаянно рады}}
  - {when: hero is madness-unpractised and act is making|climbing|locks|wilds, kind: state, weight: -1, because: {en: your hands have lost their habits, ru: руки растеряли привычки}}

tables:
  seal-won:
    - if: holder is lord-of-madness
      en: The seal never leaves the same mark twice. “I want there always to be something that hasn't happened yet,” says {holder}, “and {villain} is so terribly predictable.” He drops his luck in your pocket. It works best when you are being ridiculous.
      ru: Печать всякий раз оставляет новый оттиск. «Я хочу, чтобы всегда оставалось что-нибудь, чего ещё не было, — говорит {holder}, — а от {villain:gen} известно, чего ждать». Он суёт тебе в карман своё везение. Лучше всего оно действует, когда делаешь глупости.
      do: hero is madness-lucky
      recall: {en: "Whatever you did with your eyes shut tended to come off.", ru: "Всё, что делалось с закрытыми глазами, у тебя потом на диво выходило."}
    - if: holder is lord-of-madness
      en: The seal is yours. “I mean to call on everyone, once,” says {holder}. “I'm told there is a thing people say, ‘You again’. Have it for me.” He gives you his knack of arriving.
      ru: "Печать твоя. «Я намерен побывать у всех по разу, — говорит {holder}. — Слыхал, у вас говорят: „Опять ты“. Послушай это за меня». И дарит тебе умение приходить кстати."
      do: hero is madness-welcome
      recall: {en: "Whenever someone said “You again”, you thought of the Guest.", ru: "Всякий раз, слыша «опять ты», ты {hero|вспоминал|вспоминала|вспоминало|вспоминали} Гостя."}
  stir:
    - if: here is madness and villain is not lord-of-madness and not lord-of-madness is in here
      en: A door opens in nothing much, and the Guest puts his head in. “Oh, I've seen this one,” he says, and takes the door with him.
      ru: В пустом месте открывается дверь, и заглядывает Гость. «А, это я уже видел», — говорит он и уносит дверь с собой.
  omen:
    - if: villain is lord-of-madness
      en: "{elder} puts {prize} down twice, and the second time it falls upward. “{villain} has been here, out of Madness. He means to take ‘again’ out of Being: one more sunrise, one more harvest, one of each. Find someone who knows the Wandering.”"
      ru: "{elder} дважды кладёт {prize:acc} на стол, и во второй раз стола там нет. «Здесь был {villain}, из Безумия. Он хочет вынуть из Сущего всякое „опять“: один рассвет, одна жатва, всего по разу. Ищи того, кто знает Странствие»."
    - if: villain is lord-of-madness
      en: "{elder} has known {prize} for a lifetime, and stares as at a marvel. “I have never seen this before. That is the work of {villain}. When he has finished, no mother will know her child two days running. You need someone who knows the Wandering.”"
      ru: "{elder} смотрит на {prize:acc}, как на диковину. «Всю жизнь знаю эту вещь, а вижу впервые. Это {villain}. Когда он закончит, ни одна мать не узнает наутро своего ребёнка. Тебе нужен тот, кто знает Странствие»."
  doom:
    - if: villain is lord-of-madness
      en: "{villain} has done away with habits. You spend some time working out a bootlace."
      ru: "{villain} отменил привычки. Ты долго соображаешь, как устроен шнурок."
      do: hero is madness-unpractised for 28800
    - if: villain is lord-of-madness
      en: Word comes that the hens at {home} have each laid one of everything, and stopped. Somehow it isn't funny.
      ru: "Доходит весть: куры в {home:loc} снесли всего по одной штуке и перестали. Почему-то не смешно."
      do: hero is scared for 3000
    - if: villain is lord-of-madness
      en: Roads no longer lead where they have already led. What you knew of the land is out of date.
      ru: Дороги больше не ведут туда, куда уже водили. Всё, что ты знаешь о местности, устарело.
      do: forget here
    - if: villain is lord-of-madness
      en: All over Being, songs have lost their choruses. Your own voice won't come back either, and you make do with another.
      ru: По всему Сущему из песен пропали припевы. Твой голос тоже не возвращается, приходится говорить другим.
      do: hero is madness-voiced for 28800
    - if: villain is lord-of-madness
      en: "{villain} has got as far as heartbeats. Yours has to think of each one afresh, and it wears you out."
      ru: "{villain} добрался до сердцебиения. Каждый удар теперь приходится выдумывать заново, и это выматывает."
      do: hero is tired for 7200
  last-meeting:
    - if: villain is lord-of-madness
      en: "{villain} has just arrived. “How many days have you lived? And how many can you remember? The rest were the same one, and it ate them. You saw snow once; after that you only recognised it. I am giving you all back your first time, every time. Of course you won't know each other. But think how glad you'll be to meet.”"
      ru: "{villain} только что вошёл. «Сколько дней тебе выпало? А сколько ты помнишь? Остальные были одним и тем же днём, и он их съел. Снег видят один раз, потом только узнают. Я верну вам первый раз — навсегда. Друг друга вы, конечно, помнить не будете. Зато как будете рады познакомиться!»"
  villain-undone:
    - if: villain is lord-of-madness and villain is dead
      en: “Oh,” says {villain}, “this is new,” and dies delighted. His mantle lies there, the same from one moment to the next.
      ru: «О, — говорит {villain}, — такого ещё не было», — и умирает в полном восторге. Остаётся мантия. Ты моргаешь, а она всё та же.
      recall: {en: "The sun came up in the east again, and again, and some people went out to look.", ru: "Солнце снова и снова вставало на востоке, и кое-кто выходил посмотреть."}
    - if: villain is lord-of-madness and villain is not dead
      en: "{villain} goes out, and after a moment comes back in. “So that's what it's like,” he says. “You're still here.” He takes off his mantle like one who means to stay, and lets it fall."
      ru: "{villain} выходит и, помедлив, входит опять. «Вот оно, значит, как, — говорит он. — Ты всё ещё здесь». Он снимает мантию, как снимают, когда остаются надолго, и роняет на пол."
      recall: {en: "The Guest took to calling at {home} on Thursdays, and had his own cup.", ru: "Гость повадился в {home:acc} по четвергам, и ему завели свою чашку."}
  event:
    - if: villain is lord-of-madness and villain is not undone|dead
      en: A cuckoo says “cuck”, and can't go on. The Guest has been this way.
      ru: Кукушка говорит «ку» и не может продолжить. Здесь проходил Гость.
    - if: villain is lord-of-madness and villain is not undone|dead
      en: Two old people by the way are shyly introducing themselves. They are wearing matching rings.
      ru: У дороги застенчиво знакомятся старик и старуха. Кольца у них одинаковые.
      do: hero is scared for 1500
    - if: villain is lord-of-madness and villain is not undone|dead
      en: You find a visiting card in your boot, with one corner turned down. Afterward walking has to be learned afresh.
      ru: В сапоге обнаруживается визитная карточка Гостя. После этого ходить приходится учиться заново.
      do: hero is madness-unpractised for 7200
