# Hell: everything has a price. The shawl is in pawn, and the broker has not been paying for its use.

threads:
  hell-chapter:
    chapter: {en: Everything has a price, ru: Всему своя цена}
    stages:
      - goal: {en: "find where Lull pawned her office, at the Exchange in Hell.", ru: "найти на Бирже в Преисподней, где Утиха заложила свою должность."}
        at: pawn-row
        until: pawn-row is visited
      - goal: {en: get into the counting house., ru: попасть в контору.}
        clue:
          - {if: tallyman is not yielding, en: "Nothing here is forbidden, only priced. And even a counting house must have its coal delivered.", ru: "Здесь ничего не запрещено, просто на всё есть цена. И даже в контору как-то подают уголь."}
        hint:
          - {if: tallyman is yielding, en: "He has been squared: “go north”.", ru: "С ним улажено: «идти на север»."}
          - en: Try “pay the tallyman”, “threaten the tallyman”, “sell my shadow” or “climb the chute”.
            ru: Попробуй «заплатить мытарю», «пригрозить мытарю», «продать тень» или «залезть в жёлоб».
        at: pawn-row
        until: counting-house is visited
      - goal: {en: get the grey shawl out of pawn., ru: выкупить серую шаль.}
        clue:
          - {if: hero knows arrears, en: "In Hell a debt is a handle, and now you have hold of his.", ru: "В Преисподней долг — это рукоять, и теперь она у тебя в руках."}
          - {if: redemption is not lost, en: "Asking will only put the price up. Everyone in Hell owes somebody: whom does he?", ru: "От просьб цена только растёт. В Преисподней каждый кому-то должен. А он кому?"}
        hint:
          - if: hero knows arrears
            en: "He owes more than he lent: “demand the rent from Usance”."
            ru: "Он должен больше, чем ссудил: «потребовать у Лихвы плату»."
          - if: redemption is lost
            en: "Try “read the ticket”. Or pay his price: “sell my grief”."
            ru: "Попробуй «прочитать закладную». Или заплати его цену: «продать горе»."
          - en: Try “haggle with Usance”, or look downstairs for what he owes. His own price is your grief.
            ru: Попробуй «торговаться с Лихвой» или поищи внизу, не должен ли он сам. Его цена — твоё горе.
        at: counting-house
        until: shawl is redeemed
      - say:
          en: >-
            The shawl weighs nothing, and where it touches your wrist an old burn stops smarting. “She had only her memory left,” says Usance, “and I don't take
            those, they spoil. She went to pour it out in the Limits, past the Last Milestone.”
          ru: >-
            Шаль ничего не весит; там, где она касается запястья, перестаёт саднить старый ожог. «У неё оставалась только память, — говорит Лихва, — а этого я не
            беру, портится. Пошла выливать её в Пределы, за Последнюю версту».
        do: chart last-milestone; start limits-chapter

traits:
  redeemed: {}
  griefless: {name: {en: rid of your grief, ru: без своего горя}}

places:
  exchange:
    kind: waypoint
    name: {en: the Exchange, ru: Биржа}
    realm: hell
    hex: [2, -2]
    exits: {in: pawn-row}
    text:
      en: A brass square, loud with clerks. On the great board Hope is steady, Sleep is scarce, and Grief, which no longer wears out, has been rising for weeks.
      ru: "Медная площадь, галдят приказчики. На большой доске: надежда — без перемен, сон — в недостаче, горе, которое перестало изнашиваться, растёт которую неделю."
  pawn-row:
    kind: scene
    name: {en: Pledge Row, ru: Закладной ряд}
    words: {en: [row, street], ru: [ряд, улица]}
    realm: hell
    under: exchange
    is: [outdoors]
    exits: {out: exchange, north: counting-house}
    decor: [{en: windows, ru: витрины}]
    text:
      en: Windows full of good names and singing voices. The largest house has a tariff nailed up in front, and a coal chute at the side.
      ru: В витринах — добрые имена и певческие голоса. На самом большом доме прибит прейскурант, сбоку чернеет угольный жёлоб.
  counting-house:
    kind: scene
    name: {en: counting house, ru: контора}
    words: {en: [office, shop, pawnshop], ru: [лавка, ломбард]}
    realm: hell
    under: exchange
    exits: {south: pawn-row, down: ledger-vault}
    text: {en: It is very warm. A pawn ticket lies on the counter., ru: Очень натоплено. На прилавке лежит закладная.}
  ledger-vault:
    kind: scene
    name: {en: ledger vault, ru: счётный подвал}
    words: {en: [vault, cellar, basement], ru: [подвал]}
    realm: hell
    under: exchange
    exits: {up: counting-house}
    decor: [{en: shelves, ru: полки}, {en: chain, ru: цепь}]
    text:
      en: Shelves go down out of sight. This month's ledger is chained up at the near end; here even the thefts are entered.
      ru: "Полки уходят вниз, сколько видит глаз. С краю на цепи — гроссбух за этот месяц: здесь даже кражи проводят по книгам."

things:
  clerks: {kind: throng, name: {en: clerks, ru: приказчики}, in: exchange, text: {en: "“Shawl? Usance, Pledge Row, inside. Buy Grief!”", ru: "«Шаль? У Лихвы, в Закладном ряду, это внутри. Берите горе, пока растёт!»"}}
  great-board:
    kind: inscription
    name: {en: board, ru: доска}
    words: {en: [prices, rates], ru: [цены, курс, котировки, горе]}
    in: exchange
    text:
      en: "“Hope, 4. Sleep, 90, no sellers. Grief, 212 and rising.” At the foot, in small chalk: “Shawl, grey, one. Not traded; apply to Usance, Pledge Row.”"
      ru: "«Надежда — 4. Сон — 90, продавцов нет. Горе — 212, растёт». Внизу, мелко: «Шаль серая, одна. Не торгуется; справляться у Лихвы, Закладной ряд»."
  tallyman:
    kind: principal
    name: {en: tallyman, ru: {name: мытарь, like: писарь}}
    words: {en: [doorman, devil, imp, guard], ru: [бес, чёрт, швейцар, стражник]}
    in: pawn-row
    is: [male, greedy, offering]
    wants: [money]
    guards: [counting-house]
    glance:
      - if: it is not yielding
        en: A tallyman fills the doorway. “One coin, or your shadow.” He nods at Sedge. “No charge for account holders.”
        ru: "В дверях стоит мытарь. «Монета или тень». Он кивает на Осоку: «С постоянных клиентов не берём»."
    says: {en: "“Conversation is extra,” says the tallyman.", ru: "«Разговоры за отдельную плату», — говорит мытарь."}
    shrugs: {en: “You couldn't afford it.”, ru: «Это тебе не по карману».}
  tariff:
    kind: inscription
    name: {en: tariff, ru: прейскурант}
    words: {en: [sign, notice, prices, house], ru: [вывеска, объявление, цены, дом]}
    in: pawn-row
    text:
      en: “Nothing is free. Whoever USES a pledge shall pay its owner rent, on demand, at the full worth of the use.”
      ru: «Даром ничего не бывает. Кто ПОЛЬЗУЕТСЯ закладом, тот по первому требованию платит за него аренду по полной цене».
  chute: {kind: wall, name: {en: coal chute, ru: угольный жёлоб}, words: {en: [coal], ru: [желоб, уголь]}, in: pawn-row, is: [scenery, handholds], leads: ledger-vault}
  own-shadow: {kind: backdrop, name: {en: shadow, ru: тень}, in: pawn-row}
  usance:
    kind: principal
    name: {en: Usance, ru: {name: Лихва, gender: m, animate: true}}
    words: {en: [broker, pawnbroker, devil], ru: [ростовщик, процентщик, хозяин, бес]}
    in: counting-house
    is: [male, greedy, proud]
    rank: elite
    has: [shawl]
    glance:
      - if: it has shawl
        en: Usance the broker sits with one gouty foot on a stool, wrapped in a grey shawl. He looks wonderfully comfortable.
        ru: Ростовщик Лихва сидит, уложив на скамеечку подагрическую ногу, укутанную серой шалью. Видно, что ему на диво хорошо.
      - {en: "Usance nurses his foot, and hates you with real respect.", ru: Лихва баюкает ногу и ненавидит тебя с искренним уважением.}
    says:
      - if: it has shawl
        en: “The shawl? Make me an offer. Or I'll take your grief for it, as it stands. First water, that is. You'd never feel a thing again when you heard his name.”
        ru: «Шаль? Торгуйтесь. А не то возьму за неё ваше горе, как есть. Чистейшей воды товар. Услышите его имя — и ровно ничего».
      - {en: "“We are closed,” says Usance.", ru: "«Закрыто», — говорит Лихва."}
    shrugs: {en: “I don't stock that.”, ru: «Такого не держим».}
  pawn-counter: {kind: counter, words: {en: [stool, foot], ru: [скамеечка, нога]}, in: counting-house, is: [scenery]}
  own-grief: {kind: backdrop, name: {en: grief, ru: горе}, words: {en: [sorrow, pain, mourning], ru: [скорбь, боль, печаль]}, in: counting-house}
  rent-owed: {kind: backdrop, name: {en: rent, ru: аренда}, words: {en: [bill, arrears], ru: [плата, счёт]}, in: counting-house}
  ticket:
    kind: inscription
    name: {en: pawn ticket, ru: закладная}
    words: {en: [contract, receipt, thumbprint], ru: [квитанция, договор, расписка, отпечаток]}
    in: counting-house
    clue: arrears
    text:
      en: "“One shawl, with the law that all things pass. Lent on it: one night's sleep. To be stored, NOT WORN, or rent is due.” It is signed with a thumb, and a scar runs across the print."
      ru: >-
        «Шаль одна, с законом о том, что всё проходит. Выдано под заклад: одна ночь сна. Хранить, НЕ НОСИТЬ, иначе причитается аренда». Вместо подписи —
        отпечаток пальца, перечёркнутый шрамом.
  ledger:
    kind: inscription
    name: {en: ledger, ru: гроссбух}
    words: {en: [book, accounts], ru: [книга, счета]}
    in: ledger-vault
    clue: arrears
    text:
      en: "Every day since the pledge: “To relief of own gout, by shawl, priceless. Rent unpaid; nobody has demanded it.”"
      ru: "Каждый день со дня заклада: «На унятие собственной подагры, шалью, — бесценно. Аренда не плачена: никто не требовал»."
  shawl:
    kind: item
    name: {en: grey shawl, ru: серая шаль}
    words: {en: [pledge, mantle], ru: [платок, заклад]}
    is: [worthless]
    weight: 0
    text: {en: "Plain wool, worn thin at the shoulders by being cried on.", ru: "Простая шерсть, на плечах вытертая: в неё много плакали."}

topics:
  arrears:
    name: {en: rent, ru: аренда}
    words: {en: [gout, foot, tariff, owe, wearing, use, debt], ru: [подагра, нога, прейскурант, долг, носить, плата]}
    about: [rent-owed]
    knower: tallyman
    say:
      - {if: shawl is redeemed and it is not person, en: That account is closed., ru: Этот счёт закрыт.}
      - if: it is not person
        en: Usance wears the shawl, so he owes rent on it. It has only to be demanded.
        ru: Лихва носит шаль — значит, должен за неё аренду. Стоит только потребовать.
      - en: "“He wears the stock, and pays no rent on it. That one's free: he docks my wages.”"
        ru: "«Он заклад на себе носит, а аренду не платит. Это тебе даром: он у меня из жалованья вычитает»."
  asking-price:
    name: {en: price, ru: цена}
    words: {en: [cost, much, buy, want, redeem, shawl, grief, deal], ru: [стоить, сколько, купить, выкупить, шаль, горе, сделка]}
    about: [shawl, own-grief]
    knower: usance
    say:
      - {if: shawl is redeemed, en: "“You have the shawl,” says Usance. “Must you also have the conversation?”", ru: "«Шаль у вас, — говорит Лихва. — Вам ещё и поговорить?»"}
      - en: “Coin won't do it. Sell me your grief and it's yours this minute. Or haggle, if you think that you're able. Only don't say please; it curdles the ink.”
        ru: "«Деньгами не возьму. Продайте мне своё горе — и она ваша сию минуту. Или торгуйтесь, коли умеете. Только без “пожалуйста”: от него чернила киснут»."

challenges:
  redemption:
    kind: negotiation
    name: {en: bargaining for the shawl, ru: торг за шаль}
    intro:
      en: Terms and threats are money here, and pleading is not. Lose, and he won't haggle again.
      ru: Здесь в ходу условия и угрозы, а мольбы не принимают. Проиграешь — больше он торговаться не станет.
    success:
      do: shawl is redeemed; add 3 to hero.hell-debt
      say:
        en: You beat him down to three coins on account and the sound of your first word. He unwinds the shawl, wincing.
        ru: Ты сбиваешь цену до трёх монет в долг и звука твоего первого слова. Он, морщась, разматывает шаль.
    failure:
      do: usance is not counterpart; add 2 to hero.hell-debt
      say:
        en: “Two coins for my time,” says Usance, and tucks the shawl tighter round his foot. “Your grief or nothing. It's not as if I owed any rent.”
        ru: «Две монеты за беспокойство, — говорит Лихва и плотнее кутает ногу. — Горе или ничего. Я же вам не должен какой-нибудь там аренды».

acts:
  # A grave price is paid only when it is the thing given.
  - when: here is pawn-row and hero is not hell-shadowless and manner is not denial and act is not show
    if: act is sell|give|pay|bribe and target is own-shadow or act is trade|give|bargain|bribe and tool is own-shadow and target is not money
    do: hero is hell-shadowless; tallyman is grateful
    say: {en: "He peels it off the pavement, rolls it up, and stands aside.", ru: "Он отдирает её от мостовой, скатывает в трубку и уступает дорогу."}
    recall: {en: "Your shadow is still in a window in Pledge Row, reduced.", ru: "Твоя тень так и висит в витрине Закладного ряда, уценённая."}
  - when: here is counting-house and shawl is not redeemed and manner is not denial and act is not show
    if: act is sell|give|pay|bribe and target is own-grief or act is trade|give|bargain|bribe and tool is own-grief and target is not money
    do: hero is griefless; shawl is redeemed
    say:
      en: He draws it out from under your ribs like a long wet thread. You had a brother. He was eleven, and drowned. It is a sad thing, you suppose.
      ru: Он вытягивает его у тебя из-под рёбер, как длинную мокрую нитку. У тебя был брат. Одиннадцати лет, утонул. Наверное, это грустно.
  - when: here is counting-house and shawl is not redeemed and act is talk|persuade|intimidate|trade|take|give
    if: act is invoice or mention is rent-owed and act is not pay or hero knows arrears and mention is arrears|ticket and act is not take
    lenient: true
    do: shawl is redeemed
    say:
      en: You demand the rent. The beads of his abacus fly across by themselves, and keep coming. “Take it,” whispers Usance. “Take it, and we're quits.”
      ru: Ты требуешь аренду. Костяшки на его счётах сами летят вправо, и конца им нет. «Забирайте, — шепчет Лихва. — Забирайте, и мы в расчёте».
    recall: {en: In Hell they still tell of the mortal who sent Usance a bill., ru: "В Преисподней до сих пор рассказывают, как Лихве выставили счёт."}
  - when: here is counting-house and shawl is not redeemed and act is take|steal|pull|give and target is shawl
    refuse:
      en: It slides back through your fingers. Nothing in Hell changes hands until it is paid for, by one side or the other.
      ru: Шаль утекает из пальцев. В Преисподней вещь не сменит хозяина, пока за неё не заплачено — той или другой стороной.
  - when: here is counting-house and shawl is not redeemed and redemption is lost and act is trade|persuade|intimidate|deceive
    lenient: true
    refuse:
      en: He has done haggling. There is your grief to sell, or his own debts to look into.
      ru: Торг окончен. Можно продать горе — или разузнать, не должен ли он сам.
  - when: here is counting-house and shawl is not redeemed and redemption is not active|lost and (act is trade|persuade|intimidate|deceive or act is talk and manner is request|plea|threat)
    lenient: true
    do: usance is counterpart; start redemption
    say: {en: "Usance cracks his knuckles, one by one, with pleasure.", ru: "Лихва с удовольствием хрустит пальцами, одним за другим."}

rules:
  - {when: shawl is redeemed, do: stop redemption; usance is not counterpart; move shawl to hero}
