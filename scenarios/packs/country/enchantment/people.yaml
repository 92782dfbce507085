# Enchantment's people, each of whom is a part before being a person.

names:
  enchantment-men:
    [{en: Yelisey, ru: Елисей}, {en: Yeremey, ru: Еремей}, {en: Ivan, ru: Иван}, {en: Yemelyan, ru: Емельян},
     {en: Svyatoslav, ru: Святослав}, {en: Ruslan, ru: Руслан}, {en: Ratmir, ru: Ратмир}, {en: Yaromir, ru: Яромир},
     {en: Luchezar, ru: Лучезар}, {en: Florian, ru: Флориан}, {en: Tristan, ru: Тристан}, {en: Valentin, ru: Валентин},
     {en: Kasyan, ru: Касьян}, {en: Mstislav, ru: Мстислав}]
  enchantment-women:
    [{en: Vasilisa, ru: Василиса}, {en: Lyudmila, ru: Людмила}, {en: Snezhana, ru: Снежана}, {en: Miroslava, ru: Мирослава},
     {en: Marya, ru: Марья}, {en: Yelena, ru: Елена}, {en: Alina, ru: Алина}, {en: Rosalia, ru: Розалия},
     {en: Izolda, ru: Изольда}, {en: Elza, ru: Эльза}, {en: Aurora, ru: Аврора}, {en: Yaroslava, ru: Ярослава},
     {en: Gerda, ru: Герда}, {en: Milena, ru: Милена}]

kinds:
  enchantment-folk: {kind: person, name: {en: tale-dweller, ru: сказочный житель}, rank: minion, fears: [iron]}
  enchantment-godmother:
    kind: enchantment-folk
    name: {en: godmother, ru: волшебница}
    called: enchantment-women
    is: [female, magical]
    words: {en: [fairy], ru: [крёстная, фея]}
    wants: [flowers, wreath]
    sells: [food, beverage, healing, cloak]
  enchantment-huckster:
    kind: enchantment-folk
    name: {en: wonder-seller, ru: продавец чудес}
    called: enchantment-men
    words: {en: [seller, merchant, pedlar], ru: [торговец, купец]}
    wants: [trinket, money]
    sells: [food, instrument, enchantment-silver-knife, staff, rope, candle]
    varies: [greedy|proud]
  enchantment-princess:
    kind: enchantment-folk
    name: {en: princess, ru: царевна}
    called: enchantment-women
    is: [female, proud]
    wants: [instrument, apple]
    varies: [stubborn|nothing]
  enchantment-youngest-son:
    kind: enchantment-folk
    name: {en: youngest son, ru: младший сын}
    called: enchantment-men
    is: [gullible, hireable]
    rank: common
    words: {en: [fool], ru: [дурак]}
    wants: [food]
    has: [club]
  enchantment-soldier:
    kind: enchantment-folk
    name: {en: old soldier, ru: отставной солдат}
    called: enchantment-men
    is: [hireable]
    rank: common
    wants: [liquor, money]
    has: [staff]
    varies: [hungry|drunk|nothing]

factors:
  - when: realm is enchantment and act is social and target is enchantment-folk and target is greeted and act is not threats
    kind: state
    weight: 1
    because: {en: "you have been properly introduced", ru: "вы уже знакомы как положено"}
  - when: realm is enchantment and manner is retried and act is not attack
    kind: realm
    weight: 2
    because: {en: "in a tale, the first try is meant to fail", ru: "в сказке с первого раза и не должно выходить"}
  - when: realm is enchantment and act is lying and manner is flourish
    kind: realm
    weight: 2
    because: {en: "a good story beats a true one", ru: "складная история лучше правдивой"}
  - when: realm is enchantment and act is haggling
    kind: realm
    weight: -1
    because: {en: "only wicked brothers haggle", ru: "торгуются только злые братья"}

tables:
  talk:
    - if: it is enchantment-folk and it is not hostile and it is enchantment-godmother
      en: "“Never refuse a crust, a greeting or an old woman,” says {it}. “One of them is always me.”"
      ru: "«Не отказывай в корке, в поклоне и старухам, — говорит {it}. — Какая-нибудь непременно окажусь я»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-godmother
      en: "“I have food for the road, dear,” says {it}. “It lasts until midnight, but so does a supper.”"
      ru: "«Есть у меня и еда в дорогу, — говорит {it}. — Действует до полуночи, но ведь и ужин тоже»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-princess
      en: "“I'm not to laugh until page nine,” says {it}. “Please don't be funny. It hurts.”"
      ru: "«Мне нельзя смеяться до самого конца, — говорит {it}. — Не шути, пожалуйста. Больно терпеть»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-princess
      en: "“I've been rescued forty times,” says {it}. “I should like to see what's in the other direction.”"
      ru: "«Меня спасали сорок раз, — говорит {it}. — Хоть бы узнать, что там в другой стороне»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-youngest-son
      en: "“My brothers shoved the gate, and they're rocks now,” says {it}. “I said good morning to it.”"
      ru: "«Братья ломились в ворота, теперь лежат валунами, — говорит {it}. — А я с воротами поздоровался»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-youngest-son
      en: "“I'm actually quite clever,” {it} whispers. “Don't tell, or I'll never inherit.”"
      ru: "«Я вообще-то умный, — шепчет {it}. — Только молчи, а то царства не видать»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-soldier
      en: "“I made soup of my axe on the first day,” says {it}. “Best thing to do with iron, here.”"
      ru: "«Я свой топор в первый же день сварил, — говорит {it}. — Тут железо больше ни на что не годно»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-soldier
      en: "“I came from Being, for a week,” says {it}. “I think I had a trade. Now I have twenty-five years' service.”"
      ru: "«Я из Сущего, на недельку зашёл, — говорит {it}. — Вроде ремесло было. А теперь за плечами двадцать пять лет службы»."
    - if: it is enchantment-folk and it is not hostile and it is enchantment-huckster
      en: "“Don't haggle, it makes you the wicked brother,” says {it}. “Ask prettily.”"
      ru: "«Не торгуйся, а то выйдешь злым братом, — говорит {it}. — Лучше попроси складно»."
    - if: it is enchantment-folk and it is not hostile and gear is iron
      en: "{it} keeps well away from {gear}. “Put that down somewhere, and see how much better things go.”"
      ru: "{it} сторонится {gear:gen}. «Оставь это где-нибудь — увидишь, как всё пойдёт на лад»."
    - if: it is enchantment-folk and it is not hostile
      en: "“Say who you are before you ask for anything,” says {it}. “Nothing can happen to a nobody.”"
      ru: "«Сперва назовись, потом проси, — говорит {it}. — С безымянным ничего случиться не может»."
    - if: it is enchantment-folk and it is not hostile
      en: "“The bridge fell down years ago,” says {it}, “but there's a song about it, so we still use it.”"
      ru: "«Мост давно рухнул, — говорит {it}, — но про него есть песня, так что ходим»."
    - if: it is enchantment-folk and it is not hostile
      en: "“Failed? Good. Try again,” says {it}. “Whoever heard of it working the first time?”"
      ru: "«Не вышло? Вот и славно, пробуй снова, — говорит {it}. — Где это видано, чтобы с первого раза?»"
    - if: it is enchantment-folk and it is not hostile
      en: "“Which one are you?” asks {it}. “‘{combat}’ isn't a part. Never mind, you'll be given one.”"
      ru: "«А ты у нас кто? — спрашивает {it}. — „{combat}“ — такой роли нет. Ничего, подберут»."
  shrug:
    - if: it is enchantment-folk and it is not hostile
      en: "“That's in a different tale,” says {it}."
      ru: "«Это из другой сказки», — говорит {it}."
    - if: it is enchantment-folk and it is not hostile
      en: "“I don't know, but my elder sister might,” says {it}. “She'll say the same.”"
      ru: "«Не знаю, спроси у моей старшей сестры, — говорит {it}. — Она ответит то же самое»."
    - if: it is enchantment-folk and it is not hostile
      en: "{it} opens {it:his} mouth, and finds no line there."
      ru: "{it} открывает рот, но слов на этот случай не положено."
    - if: it is enchantment-folk and it is not hostile
      en: "“Morning is wiser than evening,” says {it}, who says so in the mornings too."
      ru: "«Утро вечера мудренее», — отвечает {it}. По утрам ответ тот же."
  answer:
    - if: it is enchantment-folk and mention is of-enchantment
      en: "“Hush, she's telling us,” says {it}. “Bow, give your name, and never ask her what really happened.”"
      ru: "«Тише, она нас рассказывает, — говорит {it}. — Поклонись, назовись и не спрашивай, как было на самом деле»."
    - if: it is enchantment-folk and mention is villain and villain is not of-enchantment
      en: "“{villain} is the one who gets beaten at the end,” says {it}. “Here, at least. I can't answer for abroad.”"
      ru: "«{villain} — это кого побеждают в конце, — говорит {it}. — У нас, по крайней мере. За другие края не ручаюсь»."
    - if: it is enchantment-folk and mention is lair
      en: "“Two went into {lair} before you, so you should be all right,” says {it}."
      ru: "«В {lair:acc} до тебя ходили двое, так что у тебя должно получиться», — говорит {it}."
    - if: it is enchantment-folk and mention is iron
      en: "“It stays what it is, whatever you say about it,” says {it}, shuddering. “So rude.”"
      ru: "«Что про него ни рассказывай, оно остаётся как есть, — ёжится {it}. — Ужасная грубость»."
