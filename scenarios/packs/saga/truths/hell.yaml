# What happened at Hell's sites, where everything has a price.

truths:
  overpaid:
    site: [hell-bank, hell-prison, hell-pawnshop]
    rumour: {en: "“{site} has one debtor left, and one clerk,” says {it}. “She owed ninepence. That tip was free, so it may be wrong.”", ru: "«В {site:loc} остались одна должница и один писарь, — говорит {it}. — Долгу было девять грошей. Сведения даровые, так что не ручаюсь»."}
    sign:
      name: {en: notice, ru: объявление}
      words: {en: [debt, debtor], ru: [долг, должница]}
      is: [readable]
      glance: {en: "A notice on the gate gives the sum outstanding: one farthing. The nail has rusted through twice.", ru: "Объявление на воротах сообщает остаток долга: одна полушка. Гвоздь под ним дважды проржавел."}
      text: {en: "It is renewed daily. Under the ink, the paper has been scraped as thin as breath.", ru: "Его обновляют ежедневно. Бумага под чернилами выскоблена до прозрачности."}
      asked: {en: "“Very nearly paid,” says {it}. “Any day now.”", ru: "«Почти погашен, — говорит {it}. — Со дня на день»."}
    clues:
      - room: hell-lobby
        name: {en: chessboard, ru: шахматная доска}
        words: {en: [chess, game, hatch], ru: [шахматы, партия]}
        glance: {en: "A chessboard stands half in and half out of a hatch in a cell wall.", ru: "Шахматная доска наполовину задвинута в окошко камеры."}
        text: {en: "The score is chalked beside it: eleven thousand games. Nobody has been charged for any of them.", ru: "Рядом мелом счёт: одиннадцать тысяч партий. Ни за одну не выставлен счёт."}
        asked: {en: "“That is supervision,” says {it}.", ru: "«Это надзор», — говорит {it}."}
      - room: hell-weighing
        name: {en: scales, ru: весы}
        words: {en: [pan, wax], ru: [чашка, воск]}
        glance: {en: "The scales for weighing repayments hang very slightly askew.", ru: "Весы для приёма платежей висят чуть-чуть косо."}
        text: {en: "There is a dab of sealing wax under one pan, of just a farthing's weight. It has a thumbprint in it.", ru: "Под одной чашкой капля сургуча, ровно в полушку весом. На ней отпечаток пальца."}
        asked: {en: "{it} puts his thumbs in his pockets.", ru: "{it} прячет большие пальцы в карманы."}
      - room: hell-ledgers
        name: {en: second ledger, ru: вторая книга}
        words: {en: [book, accounts], ru: [гроссбух, счета]}
        is: [readable]
        glance: {en: "A second ledger is being used to level the desk.", ru: "Под ножку конторки подложена вторая книга."}
        text: {en: "He couldn't help keeping a true one. She was clear thirty years ago, and with interest the house now owes her the house.", ru: "Не вести верного счёта он не смог. Она расплатилась тридцать лет назад, и с процентами заведение должно ей само заведение."}
        asked: {en: "“She would leave,” says {it}. “Anybody would.”", ru: "«Она бы ушла, — говорит {it}. — Любой бы ушёл»."}
    dweller:
      kind: recluse
      name: {en: clerk, ru: писарь}
      is: [male]
      glance: {en: "A clerk with a flower-shaped blot in his buttonhole is thinking about a bishop.", ru: "Писарь с кляксой в петлице вместо цветка обдумывает ход слоном."}
      text: {en: "He has brushed his coat, as if for company. One thumb is polished smooth, just where it would rest on a pair of scales.", ru: "Сюртук вычищен, будто он ждёт гостей. Большой палец отполирован — как раз там, где его кладут на чашку весов."}
      says: {en: "“No audit is due,” says {it}, before you have said anything.", ru: "«Ревизия не назначена», — говорит {it}, хотя его ещё ни о чём не спросили."}
    prize:
      kind: keepsake
      name: {en: quittance, ru: квитанция}
      words: {en: [receipt], ru: [расписка]}
      is: [lends-voice]
      glance: {if: it.holder is here, en: "In a box marked MISCELLANEOUS lies a quittance, made out to the bearer.", ru: "В ящике с надписью «Разное» лежит квитанция на предъявителя."}
      text: {en: "PAID IN FULL. People can tell when you have it on you.", ru: "«Уплачено сполна». Когда она при тебе, это чувствуют."}
    guesses: {en: ["debt paid|settled|cleared", "clerk|he|you cheating|cheats|lonely|loves|rigged", "scales rigged|false"], ru: ["долг выплатить|уплатить|погасить|оплатить", "расплатиться", "писарь|он|ты обвешивать|жульничать|обманывать|одинокий|любить|влюблённый"]}
    answer:
      say: {en: "The debt was paid thirty years ago. The clerk has been cheating by a farthing a day, for the sake of the only company that he ever had.", ru: "Долг выплачен тридцать лет назад. Писарь каждый день обвешивает на полушку — ради единственного в своей жизни общества."}
    choice:
      say: {en: "The clerk has turned grey. “If she sees that, she is free, and I take her cell. If it were to leave with a traveller, I could make it ten coins.”", ru: "Писарь сереет. «Увидит она это — выйдет на волю, а я сяду на её место. А если бы бумага ушла с каким-нибудь путником, я бы добавил десять монет»."}
      options:
        - line: {en: free the debtor, ru: освободить должницу}
          means: [telling, refusing]
          words: {en: ["free|release|tell her|debtor|woman", "she go|walk +free", "give|show quittance|receipt", "bring|carry|take quittance|receipt her|woman|debtor"], ru: [освобождать|освободить|выпустить, "отдать|показать|отнести квитанцию", "нести|вынести|принести|передать квитанцию|бумагу|расписку ей|должница|узница", на волю]}
          do: remove treasure; remove dweller; hero is light-hearted
          say: {en: "She reads it twice, walks out, and locks him in. At the gate she stops, swears, and comes back as far as the hatch. “Your move,” she says. “It'll cost you.”", ru: "Она читает дважды, выходит и запирает его. У ворот останавливается, чертыхается и возвращается к окошку. «Твой ход, — говорит она. — За плату»."}
          recall: {en: "{site} has a new owner, and one debtor.", ru: "У {site:gen} новая хозяйка и один должник."}
        - line: {en: take his money, ru: взять деньги}
          means: [keeping, secrecy]
          words: {en: ["keep it|quittance", "take|accept coins|bribe"], ru: ["брать|взять монеты|деньги", "оставить|забрать себе"]}
          when: &gone hero has treasure and here is not chamber
          do: move treasure to hero; dweller is grateful; draw ten-coins
          say: {en: "Behind the wall a woman's voice asks who that was. “Nobody,” he says. “Check.”", ru: "Женский голос за стеной спрашивает, кто приходил. «Никто, — отвечает он. — Шах»."}
          recall: {en: "At {site} one farthing is outstanding.", ru: "В {site:loc} остаток долга — одна полушка."}

  the-gift:
    site: [hell-bank, hell-prison, hell-pawnshop]
    rumour: {en: "“{site} shut its doors in one afternoon,” says {it}. “Something was left on the counter. Nobody in that district has been billed since, and they look dreadful: all pink.”", ru: "«{site:acc} закрыли в один день, — говорит {it}. — Там что-то оставили на прилавке. С тех пор во всей округе никому не шлют счетов, и вид у людей ужасный: румяные»."}
    sign:
      name: {en: cordon, ru: оцепление}
      words: {en: [tape, warning], ru: [лента, тесьма]}
      glance: {en: "A cordon of red tape runs round the building. Inside it, a daisy has come up without a permit.", ru: "Вокруг здания оцепление из красной тесьмы. За ним без разрешения выросла ромашка."}
      text: {en: "DANGER: UNPRICED OBJECT. All collections are suspended until the books balance.", ru: "«Опасно: предмет без цены. Взыскания приостановлены до сведения баланса»."}
      asked: {en: "“It is contained,” says {it}. “I am nearly sure.”", ru: "«Очаг локализован, — говорит {it}. — Почти наверняка»."}
    clues:
      - room: hell-lobby
        name: {en: visitors' book, ru: книга посетителей}
        is: [readable]
        glance: {en: "The queue left its hats. The visitors' book is open at the last day.", ru: "Очередь бежала, побросав шляпы. Книга посетителей раскрыта на последнем дне."}
        text: {en: "The last entry is an old woman from Being, lost. Under “Nature of business” she has put: “That young man looks cold.”", ru: "Последней записана заблудившаяся старушка из Сущего. В графе «Цель визита»: «Вон тот молодой человек озяб»."}
        asked: {en: "“She left no address for the invoice,” says {it}.", ru: "«Она не оставила адреса для расчёта», — говорит {it}."}
      - room: hell-furnace
        name: {en: assay report, ru: пробирный акт}
        words: {en: [crucibles], ru: [тигли]}
        is: [readable]
        glance: {en: "An assay report lies among cracked crucibles.", ru: "Среди лопнувших тиглей лежит пробирный акт."}
        text: {en: "“Wool, twopence. Labour, fourpence. Remainder: will not melt, will not weigh, and the assayer has gone to see his mother.”", ru: "«Шерсти на два гроша. Работы на четыре. Остаток не плавится, не взвешивается, а пробирщик уехал навестить мать»."}
        asked: {en: "“It is the remainder that does it,” says {it}.", ru: "«Всё дело в остатке», — говорит {it}."}
      - room: hell-ledgers
        name: {en: valuation, ru: оценочный лист}
        words: {en: [form], ru: [бланк]}
        is: [readable]
        glance: {en: "A valuation lies on the desk, complete but for the figure. The pen beside it has been bitten through.", ru: "На конторке оценочный лист, заполненный весь, кроме суммы. Перо рядом перегрызено."}
        text: {en: "Any figure would do. It has been ready for his signature for six years, and there is a wisp of red wool caught in the nib.", ru: "Сумма годится любая. Лист шесть лет ждёт подписи, а в пере застряла красная шерстинка."}
        asked: {en: "“I need to examine it further,” says {it}. “Most evenings.”", ru: "«Требуется дополнительный осмотр, — говорит {it}. — По вечерам»."}
    dweller:
      kind: recluse
      name: {en: auditor, ru: ревизор}
      is: [male]
      glance: {en: "An auditor is blowing on his fingers. Only one hand seems to be cold.", ru: "Ревизор дышит на пальцы. Мёрзнет у него, похоже, только одна рука."}
      text: {en: "One hand is blue with cold. The other is pink and warm, with a thread of red wool at the cuff, and he keeps it behind his back.", ru: "Одна рука синяя от холода. Другая розовая и тёплая, с красной шерстинкой на манжете, и её он прячет за спину."}
      says: {en: "“The matter is in hand,” says {it}, and blushes.", ru: "«Дело у меня на руках», — говорит {it} и краснеет."}
    prize:
      kind: keepsake
      name: {en: red mitten, ru: красная варежка}
      is: [lends-hand]
      glance: {if: it.holder is here, en: "Under a glass dome, behind sandbags, lies a red mitten.", ru: "Под стеклянным колпаком, за мешками с песком, лежит красная варежка."}
      text: {en: "It is still warm. A hand that has been in it can do anything.", ru: "Она ещё тёплая. Руке, которая в ней побывала, всё по силам."}
    guesses: {en: ["mitten gift|present|given|gave|free", "price mitten|gift"], ru: ["варежка подарок|подарить|даром", "оценить варежка|подарок"]}
    answer:
      say: {en: "Somebody gave the auditor a mitten, for nothing. The books can't close until it is priced or gone, and he can't bear either; so for six years nobody here has been dunned.", ru: "Ревизору подарили варежку. Просто так. Пока она не оценена или не вывезена, книги не закрыть, а он не в силах ни на то, ни на другое, и шесть лет здесь ни с кого не взыскивают."}
    choice:
      say: {en: "“You could remove it,” says the auditor. “It would be my duty to thank you. Four hundred households would get six years' bills.”", ru: "«Можешь её изъять, — говорит ревизор. — Я буду обязан поблагодарить. Четыреста дворов получат счета за шесть лет»."}
      options:
        - line: {en: give it to him, ru: подарить ему}
          means: [giving]
          words: {en: ["give|leave mitten"], ru: [дарить|подарить, "отдать|отдавать варежку"]}
          when: dweller has treasure
          do: draw given
          say: {en: "That makes twice that it has been given. Somewhere below, another wing of the building closes.", ru: "Теперь она подарена дважды. Где-то внизу закрывается ещё один отдел."}
          recall: {en: "The daisies have spread from {site}.", ru: "Ромашки от {site:gen} пошли дальше."}
        - line: {en: keep it for myself, ru: оставить себе}
          means: [keeping]
          when: *gone
          do: draw kept; draw ten-coins
          say: {en: "He pays the fee for disposal. All over the building, pens start up by themselves.", ru: "Он выплачивает за вывоз по тарифу. По всему зданию сами собой начинают скрипеть перья."}
          recall: {en: "{site} reopened, and had a record year.", ru: "{site:acc} открыли снова, и год выдался прибыльный."}
