# Heaven's people, who want little and prefer questions, since a question doesn't come true.

names:
  heaven-men: [{en: Gavriil, ru: Гавриил}, {en: Benedict, ru: Бенедикт}, {en: Clement, ru: Климент}, {en: Tikhon, ru: Тихон},
    {en: Kirill, ru: Кирилл}, {en: Innocent, ru: Иннокентий}, {en: Serafim, ru: Серафим}, {en: Ambrose, ru: Амвросий}, {en: Makar, ru: Макар},
    {en: Felix, ru: Феликс}, {en: Nathan, ru: Натан}, {en: Hilary, ru: Илларион}, {en: Valerian, ru: Валериан}, {en: Modest, ru: Модест}]
  heaven-women: [{en: Vera, ru: Вера}, {en: Agatha, ru: Агата}, {en: Clara, ru: Клара}, {en: Eulalia, ru: Евлалия},
    {en: Irina, ru: Ирина}, {en: Sophia, ru: София}, {en: Beata, ru: Беата}, {en: Cecily, ru: Цецилия}, {en: Glafira, ru: Глафира},
    {en: Nonna, ru: Нонна}, {en: Angela, ru: Ангелина}, {en: Evdokia, ru: Евдокия}, {en: Lydia, ru: Лидия}, {en: Constance, ru: Констанция}]

kinds:
  heaven-folk: {kind: person, rank: minion, name: {en: dweller in Heaven, ru: небожитель}, is: [gullible], wants: [honey], fears: [minstrel]}
  heaven-baker:
    kind: heaven-folk
    name: {en: bread-sayer, ru: булочница}
    is: [female]
    called: heaven-women
    sells: [food, waterskin, healing, rope, candle, blanket]
    glance: {en: "{it}, the bread-sayer, has a stall here, and not a speck of flour on her.", ru: "{it} торгует хлебом, и на ней ни пылинки муки."}
  heaven-hushwife:
    kind: heaven-folk
    name: {en: hushwife, ru: молчальница}
    is: [female]
    called: heaven-women
    wants: [blanket, candle]
    fears: [liquor]
    varies: [stubborn|friendly|nothing]
    glance: {en: "{it}, a hushwife, has a finger ready at her lips.", ru: "Молчальница {it} держит палец у губ наготове."}
  heaven-namer:
    kind: heaven-folk
    name: {en: namer, ru: нарекатель}
    is: [male]
    called: heaven-men
    wants: [book, mushroom]
    varies: [proud|friendly|nothing]
    glance: {en: "{it}, a namer, is frowning at something that isn't anything yet.", ru: "Нарекатель {it} хмурится на что-то, что пока ещё ничто."}
  heaven-oathkeeper:
    kind: heaven-folk
    name: {en: oathkeeper, ru: блюститель клятв}
    rank: common
    is: [male, stubborn, fearless]
    called: heaven-men
    wants: [scroll]
    glance: {en: "{it}, an oathkeeper, is hung all over with knotted cords.", ru: "Блюститель клятв {it} весь увешан шнурками в узелках."}
  heaven-recanter:
    kind: heaven-folk
    name: {en: recanter, ru: покаянник}
    is: [male, timid]
    called: heaven-men
    wants: [food, flowers]
    glance: {en: "{it} once spoke in anger, and wears a scarf over his mouth.", ru: "{it} однажды сказал лишнее и ходит с завязанным ртом."}

tables:
  talk:
    - {if: it is heaven-baker, cast: {tool: new bread in hero}, once: true, en: "“You have a loaf,” says {it}, and you have. “Try it yourself: say that there is bread. Once a day, or you'll lose your voice.”", ru: "«У тебя есть хлеб», — говорит {it}, и он есть. «Ты тоже так можешь: скажи, что тут хлеб. Только раз в день, а то охрипнешь»."}
    - {if: it is heaven-baker, en: "“I only take coins because travellers look so tired of carrying them,” says {it}.", ru: "«Монеты я беру из жалости, — говорит {it}. — Путники так устают их таскать»."}
    - {if: it is heaven-baker, en: "“I had a cold last spring,” says {it}. “We ate bed for a week.”", ru: "«Весной я охрипла, — говорит {it}. — Вместо булок неделю выходили бурки»."}
    - {if: it is heaven-hushwife, en: "“Have you noticed that a question never comes true?” says {it}. “Isn't it restful?”", ru: "«А тебе не приходило в голову, что вопросы не сбываются? — говорит {it}. — Разве не отдых?»"}
    - {if: it is heaven-hushwife, en: "“Who do you think sits up with the children learning to talk?” says {it}. She has one singed eyebrow.", ru: "«А кто, по-твоему, сидит с детьми, когда они учатся говорить?» — спрашивает {it}. Одна бровь у неё опалена."}
    - {if: it is heaven-hushwife, do: hero is blessed for 600, en: "{it} looks you over for a long time. “You'll manage,” she says, and you feel it take.", ru: "{it} долго тебя разглядывает. «Справишься», — говорит она, и ты чувствуешь, как слово прирастает."}
    - {if: it is heaven-namer, en: "“A door is only shut because that was the last thing it heard,” says {it}. “Say that it is open.”", ru: "«Дверь заперта лишь потому, что это последнее, что она слышала, — говорит {it}. — Скажи, что она открыта»."}
    - {if: it is heaven-namer, en: "“The hedgehog is mine,” says {it}. “I sneezed.”", ru: "«Ёж — моя работа, — говорит {it}. — Я чихнул»."}
    - {if: it is heaven-namer, en: "“Bread, a rope, a torch: anyone can say those,” says {it}. “Gold has to be meant, and nobody here can.”", ru: "«Хлеб, верёвку, факел выговорит любой, — замечает {it}. — А золото надо хотеть, у нас так никто не умеет»."}
    - {if: it is heaven-oathkeeper, en: "“Give your word before you ask a favour,” says {it}. “Here it is as good as done, and people treat it so.”", ru: "«Сперва дай слово, потом проси, — советует {it}. — Обещанное у нас считай что сделано»."}
    - {if: it is heaven-oathkeeper, en: "{it} shows you a knot. “He said that he would wait for ever. I dust him on feast days.”", ru: "{it} показывает узелок: «Этот сказал, что будет ждать вечно. По праздникам я стираю с него пыль»."}
    - {if: it is heaven-oathkeeper, en: "“A lie tries to come true like anything else,” says {it}. “But the truth is in the way, and you are between them.”", ru: "«Ложь тоже пытается сбыться, — говорит {it}. — Только место занято правдой, а ты стоишь между ними»."}
    - {if: it is heaven-recanter, en: "{it} lowers his scarf. “I told my brother to get lost. If you meet him, tell him where he is.”", ru: "{it} сдвигает повязку: «Я сказал брату: пропади ты. Встретишь — скажи ему, что он нашёлся»."}
    - {if: it is heaven-recanter, en: "“Never threaten,” {it} whispers. “You will have to stand there and watch it happen.”", ru: "«Никому не грози, — шепчет {it}. — Придётся стоять и смотреть, как оно сбывается»."}
    - {if: it is heaven-folk, en: "“I wanted something when I came here,” says {it}. “It was blue, I think. Don't stay long, if you are fond of yours.”", ru: "«Мне тоже когда-то чего-то хотелось, — говорит {it}. — Кажется, синего. Не задерживайся тут, если дорожишь своим»."}
  shrug:
    - {if: it is heaven-folk, en: "“If I guessed, it would be so,” says {it}. “Better not.”", ru: "«Скажу наугад — так оно и станет, — отвечает {it}. — Лучше не надо»."}
    - {if: it is heaven-folk, en: "“I don't know,” says {it}, and now never will.", ru: "«Не знаю», — говорит {it} и теперь уже не узнает."}
    - {if: it is heaven-folk, en: "{it} draws breath, thinks of the consequences, and lets it out.", ru: "{it} набирает воздуху, думает о последствиях и выдыхает."}
    - {if: it is heaven-folk, en: "“What a good question,” says {it}. “Shall we leave it one?”", ru: "«Какой хороший вопрос, — говорит {it}. — Может, пусть им и останется?»"}
  answer:
    - {if: it is heaven-folk and mention is villain, en: "“Would you mind not saying that name?” says {it}. “Don't you feel it getting nearer?”", ru: "«Нельзя ли без этого имени? — просит {it}. — Разве не чувствуешь, как оно приближается?»"}
    - {if: it is heaven-folk and mention is holder and holder is of-heaven, en: "“{holder} has seen all that you ever did,” says {it}. “So be honest. It saves time.”", ru: "«{holder} видел всё, что за тобой водится, — говорит {it}. — Так что говори честно, выйдет быстрее»."}
    - {if: it is heaven-folk and mention is lair, en: "“{lair}? There is more than one way to the heart of it,” says {it}. “And the doors listen.”", ru: "«{lair}? Вглубь там ведёт не один путь, — говорит {it}. — А двери умеют слушать»."}
    - {if: it is heaven-folk and mention is money, en: "“I could say that you had plenty,” says {it}. “But you would only stop wanting more.”", ru: "«Могу сказать, что денег тебе хватает, — предлагает {it}. — Но их не прибавится, просто хватит»."}
