# Things that nobody has to do. Each is a small lesson in its realm's law, and the epilogue remembers it.

traits:
  mended: {}

things:
  widower:
    kind: principal
    name: {en: widower, ru: {name: вдовец, like: купец}}
    words: {en: [pilgrim], ru: [паломник]}
    in: plain-stair
    is: [male, friendly]
    glance:
      - if: it is not mended
        en: A widower said that his heart was broken, and sits holding the halves.
        ru: Один вдовец сказал, что у него разбито сердце, и сидит с половинками в руках.
    says:
      - {if: it is mended, en: "“It knocks a bit,” he says. “I like to feel it.”", ru: "«Постукивает, — говорит он. — Мне так даже лучше»."}
      - en: “People keep offering to tell me that it never broke. But it did, and she was worth it. Can you think of something else to say?”
        ru: «Мне всё предлагают сказать, что оно и не разбивалось. А оно разбилось, и она того стоила. Может, у тебя найдутся другие слова?»
    shrugs: {en: "“I only know the one thing, just now.”", ru: «Я сейчас только одно и знаю».}
  broken-heart:
    kind: backdrop
    name: {en: heart, ru: сердце}
    words: {en: [halves, half, seam], ru: [половинки, половинка, шов]}
    in: plain-stair
    text:
      - if: widower is not mended
        en: A clean break. Each half still beats, a little out of time with the other. It was done with a word, and a word might mend it.
        ru: Разлом чистый. Половинки ещё бьются, чуть не в лад. Словом разбито — словом бы и склеить.
      - {if: widower is mended, en: "It is back where it belongs. You can hear the seam.", ru: Оно снова на месте. Шов слышно.}
  sleep-seller:
    kind: principal
    name: {en: sleep-seller, ru: {name: торговка снами, gender: f, animate: true}}
    words: {en: [seller, hawker], ru: [торговка, продавщица]}
    in: exchange
    is: [female, greedy, offering]
    wants: [money]
    has: [sleep-phial]
    glance:
      - if: it has sleep-phial
        en: A sleep-seller holds up her last phial. “One night, no dreams. Know anybody who needs it? One coin, and my commission on account.”
        ru: "Торговка снами поднимает последний пузырёк: «Одна ночь, без сновидений. Есть кому? Монета, и комиссия в долг»."
    says: {en: "“Buy or blink, dear. Looking's a farthing.”", ru: "«Бери или моргай, золотце. Погляд — полушка»."}
  sleep-phial: {kind: item, name: {en: phial of sleep, ru: пузырёк сна}, words: {en: [sleep, phial, vial, bottle], ru: [сон, пузырёк, флакон]}, is: [worthless], weight: 0, text: {en: Mother has not slept for forty days., ru: Мать не спала сорок дней.}}
  ex-bishop:
    kind: principal
    name: {en: former bishop, ru: бывший епископ}
    words: {en: [bishop, guest], ru: [епископ, гость]}
    in: soup-tent
    is: [male, friendly]
    glance:
      en: A former bishop, lately a ladder, is looking for something to be next.
      ru: Бывший епископ, ещё недавно стремянка, подыскивает, кем бы стать теперь.
    says:
      - {if: it is mended, en: "“Don't say it again, you'll spoil it.”", ru: "«Только не повторяйте, испортите»."}
      - en: "“I had a wonderful morning once, and naturally can't remember it: that would be twice. You people get to keep yours? And you complain? Show me something that I haven't seen.”"
        ru: "«Было у меня одно чудное утро, но вспомнить я его, понятно, не могу: вышло бы дважды. А вам свои оставляют? И вы ещё жалуетесь? Покажите-ка мне что-нибудь невиданное»."
  voice-jar:
    kind: item
    name: {en: small jar, ru: маленькая склянка}
    words: {en: [jar, voice, label, stopper], ru: [склянка, голос, ярлык, пробка]}
    in: thorn-tower
    is: [worthless]
    weight: 0.1
    text:
      en: "It has been dusted every day. The label says: Hedda's girl, Marlbridge, twelve years since. Keep upright."
      ru: "С неё каждый день стирали пыль. На ярлыке: «Дочка Рогнеды, Замостье, двенадцать лет тому. Не трясти»."

acts:
  - when: here is plain-stair and widower is not mended and act is say|tell|promise|whisper and mention is widower|broken-heart and manner is denial and manner is not query
    say:
      en: “No,” says the widower quickly, and covers the halves. “Nothing with a not in it. It did break. Say what comes after.”
      ru: «Нет, — быстро говорит вдовец и прикрывает половинки. — Только без “не”. Оно разбилось. Скажи, что будет дальше».
  - when: here is plain-stair and widower is not mended and manner is not query|denial
    if: act is say|tell|promise|calm|pray|heal|assist|repair|whisper and mention is widower|broken-heart and not named is item or act is chat and manner is claim and not not mention is broken-heart and mention is whole-word
    do: widower is mended; hero is heaven-vouched
    say:
      en: You say that it broke, and that it will beat anyway. He fits the halves together. The seam shows, and it beats.
      ru: Ты говоришь, что оно разбилось — и всё равно будет биться. Он складывает половинки. Шов виден, и оно бьётся.
    recall:
      en: There is a man in Heaven with a seam in his heart, who speaks well of you.
      ru: На Небесах живёт человек со швом на сердце и поминает тебя добром.
  - when: here is exchange and act is buy and mention is sleep-phial|sleep-seller and sleep-seller has sleep-phial and gear is money
    instead: {act: trade.pay, target: gear, to: sleep-seller}
  - when: act is give and target is sleep-phial and to is mother
    do: remove sleep-phial
    say:
      en: She turns it over. “You carried that from Hell? For me?” She puts it in her apron, for after.
      ru: Она вертит пузырёк в пальцах. «Из самой Преисподней? Мне?» И прячет в передник — на потом.
    recall: {en: "Mother kept the phial on the shelf, and never needed to open it.", ru: "Пузырёк так и стоял у матери на полке: открывать не понадобилось."}
  - when: act is open|listen and target is voice-jar and here is not meadow
    say:
      en: You ease the stopper a hair, and a small girl draws breath to speak. It isn't for you. You press it home.
      ru: Ты чуть сдвигаешь пробку, и какая-то девочка набирает воздуху. Это не тебе. Ты вдавливаешь пробку обратно.
  - when: act is consume|open and target is sleep-phial
    do: remove sleep-phial; hero is not tired; heal hero; pass 4800
    say: {en: Eight hours go by like a swallow of water., ru: "Восемь часов проходят, как глоток воды."}
  - when: here is lean-to and dregs is not mended and (act is sit|wait|recline|listen or act is give and to is dregs and target is edible)
    lenient: true
    do: dregs is mended; hero knows wind-lore; hero is not tired; make rations in hero
    say:
      en: "You keep him company and ask nothing. Nobody has ever been so cheap to know. He pushes his dinner across to you, and spends two words unasked: “Wind. Likewise.”"
      ru: "Ты сидишь с ним и ни о чём не спрашиваешь. Такого недорогого гостя у него ещё не бывало. Он придвигает тебе свой обед и по доброй воле тратит четыре слова: «С ветром — так же»."
    recall: {en: "Dregs kept one word back, for Kit.", ru: Одно слово Остаток приберёг — для Мити.}
  - when: here is soup-tent and ex-bishop is not mended and (manner is flourish|blind|one-handed or act is perform|ring)
    lenient: true
    do: ex-bishop is mended; hero is not tired; make rations in hero
    say:
      en: “Never seen that!” He becomes it at once, and leaves you his sandwiches.
      ru: «Такого не видел!» Он немедленно этим становится и оставляет тебе свои пирожки.
    recall: {en: "Somewhere in Madness, a thing that you did once is a bishop.", ru: Где-то в Безумии одна твоя выходка теперь епископ.}

rules:
  - when: sleep-seller is grateful
    do: move sleep-phial to hero; add 2 to hero.hell-debt
    say: {en: "The phial is yours, and two coins go on your account.", ru: "Пузырёк твой, а на счёт тебе записаны две монеты."}
