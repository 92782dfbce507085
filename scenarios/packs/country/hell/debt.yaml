# The hero's account with Hell, in coins. From six, a collector calls at night, in whatever realm:
# first to ask, then to take, then to fight. Paying in full starts the count of visits again.

traits:
  hell-debt: {}
  hell-visits: {}
  hell-dunned: {lasts: 36000} # no collector for the next two nights
  hell-takes-payment: {}
  hell-tagged: {name: {en: tagged at three coins, ru: с ярлыком на три монеты}}
  hell-owing: {name: {en: in debt to Hell, ru: в долгу у Преисподней}}

kinds:
  hell-collector:
    kind: person
    name: {en: collector, ru: сборщик}
    words: {en: [bailiff], ru: [пристав]}
    rank: common
    is: [male, stubborn, hell-takes-payment]
    has: [staff]
    wants: [money]
    text: {en: "A neat grey man with a sack. He can be paid, beaten down or frightened off. Killing him costs ten.", ru: "Опрятный серый человек с мешком. Ему можно заплатить, с ним можно поторговаться, его можно запугать. Убить — десять монет."}

acts:
  - when: act is pay|give|bribe and mention is hell-door and mention is locked and mention.place is here
    lenient: true
    do: mention is open; add 5 to hero.hell-debt
    say: {en: "{mention} puts five coins on your account, and opens with a bow.", ru: "{mention} записывает тебе в долг пять монет и с поклоном открывается."}
  - when: &hell-paying >-
      (act is pay or act is give and target is money) and it is hell-takes-payment and it is not unaware|hostile and hero.hell-debt > 0
      and (to is nothing or to is it) and (target is nothing or target is it or target is money)
    if: hero has money
    lenient: true
    do: draw hell-instalment; draw hell-receipt
  - when: *hell-paying
    lenient: true
    refuse: {en: "You haven't a coin. Sell something, or haggle.", ru: "У тебя ни монеты. Продай что-нибудь или торгуйся."}
  - when: act is haggle|bargain and it is hell-takes-payment and it is not unaware|hostile|bargained|insulted and hero.hell-debt > 0
    if: target is it or target is nothing and it is hell-collector
    title: {en: Dispute the bill, ru: Оспорить счёт}
    lenient: true
    roll: haggling
    difficulty: very-hard
    risk: {en: a fee for the hearing, ru: пошлина за разбирательство}
    do: it is bargained; add -5 to hero.hell-debt; draw hell-balance
    say: {en: "You find an item charged twice, and {it} strikes off up to five coins, with respect.", ru: "Ты находишь строку, посчитанную дважды, и {it} с уважением списывает до пяти монет."}
    failure:
      do: it is bargained; add 1 to hero.hell-debt
      say: {en: "The bill is correct. Checking it adds a coin.", ru: "Счёт верен. За проверку начислена монета."}
  - when: here is hell and here is not bent and act is thank|apologise and target is hell-folk and target is not unaware|hostile
    do: add 1 to hero.hell-debt; target is not insulted
    say: {en: "“So you admit it,” says {target}, and a coin goes on your account.", ru: "«Значит, признаёшь», — говорит {target}, и тебе в долг записывают монету."}

rules:
  - {when: hero.hell-debt > 0, again: true, do: hero is hell-owing}
  - {when: hero.hell-debt < 0, again: true, do: draw hell-no-change}
  - when: hero is hell-owing and hero.hell-debt < 1
    again: true
    do: >-
      hero is not hell-owing; if hero.hell-visits > 1 then add -1 to hero.hell-visits;
      if hero.hell-visits > 0 then add -1 to hero.hell-visits
  - when: gear is hell-tagged
    do: gear is not hell-tagged; add 3 to hero.hell-debt
    say: {en: "The figure on the tag flares: three coins on your account.", ru: "Цифра на ярлыке вспыхивает: три монеты тебе в долг."}
  - when: it is hell-collector and it is cowed|persuaded|fooled
    do: hero is hell-dunned for 86400; remove it
    say: {en: "{it} enters it as a six days' extension, and is gone.", ru: "{it} оформляет это как отсрочку на шесть дней и исчезает."}
  - when: it is hell-collector and it is dead
    do: add 10 to hero.hell-debt; hero is hell-dunned for 86400
    say: {en: "A slip flutters out of his sleeve: “One collector, ten coins.”", ru: "Из его рукава выпархивает квитанция: «Сборщик, одна штука — десять монет»."}
  - when: it is hell-collector and it is not hostile|downed and hero.hell-debt < 1
    do: remove it
    say: {en: "{it} folds himself along the creases, and is gone.", ru: "{it} складывается по сгибам и пропадает."}

tables:
  # Effects take no sums, so these two tables count by drawing themselves.
  hell-instalment:
    - if: gear is money and hero has gear and hero.hell-debt >= 10 and gear.count > 10
      do: add -10 to gear.count; add -10 to hero.hell-debt; draw hell-instalment
    - if: gear is money and hero has gear and hero.hell-debt >= 3 and gear.count > 3 and (hero.hell-debt < 10 or gear.count <= 10)
      do: add -3 to gear.count; add -3 to hero.hell-debt; draw hell-instalment
    - if: gear is money and hero has gear and hero.hell-debt >= 1 and (hero.hell-debt < 3 or gear.count <= 3)
      do: spend gear; add -1 to hero.hell-debt; draw hell-instalment
  hell-no-change:
    - {if: hero.hell-debt < 0, do: add 1 to hero.hell-debt; draw hell-no-change}
  hell-receipt:
    - {if: hero.hell-debt < 1, en: "You count out the whole sum, and {it} rules off your page. You owe Hell nothing.", ru: "Ты отсчитываешь всё сполна, и {it} подводит черту. Преисподней ты ничего не {hero|должен|должна|должно|должны}."}
    - {if: hero.hell-debt > 0, do: hero is hell-dunned; draw hell-balance, en: "{it} takes what you have, and allows you two nights' peace.", ru: "{it} берёт, что есть, и даёт тебе две ночи покоя."}
  hell-balance:
    - {if: hero.hell-debt < 1, en: Your page is clean., ru: Твоя страница чиста.}
    - {if: hero.hell-debt > 0 and hero.hell-debt < 6, en: "You owe five coins or less: not yet worth a collector.", ru: "За тобой не больше пяти монет: сборщика гонять рано."}
    - {if: hero.hell-debt > 5 and hero.hell-debt < 11, en: You owe between six and ten coins., ru: За тобой от шести до десяти монет.}
    - {if: hero.hell-debt > 10 and hero.hell-debt < 21, en: You owe between eleven and twenty coins., ru: За тобой от одиннадцати до двадцати монет.}
    - {if: hero.hell-debt > 20, en: "You owe more than twenty coins, and have a second page.", ru: "За тобой больше двадцати монет, пришлось завести вторую страницу."}
  hell-call:
    - if: hero.hell-visits < 1
      cast: {target: new hell-collector}
      do: add 1 to hero.hell-visits; hero is hell-dunned; draw hell-balance
      en: "A grey man with a sack is sitting on your feet. “Hell's account,” he says. “Tonight I only ask.” You could pay the collector, haggle with him, or threaten him."
      ru: "У тебя в ногах сидит серый человек с мешком. «По счёту из Преисподней, — говорит он. — Сегодня я только прошу». Сборщику можно заплатить, с ним можно поторговаться, его можно запугать."
    - if: hero.hell-visits = 1
      cast: {target: new hell-collector}
      do: add 1 to hero.hell-visits; hero is hell-dunned; draw hell-distraint; draw hell-balance
      en: "The collector is back, and going through your things. “Pay the rest,” he says, “or next time I bring the stick.”"
      ru: "Сборщик вернулся и роется в твоих вещах. «Плати остальное, — говорит он, — а то в следующий раз пущу в ход палку»."
    - if: hero.hell-visits > 1
      cast: {target: new hell-collector}
      do: add -1 to hero.hell-visits; add -6 to hero.hell-debt; hero is hell-dunned for 72000; target is hostile; draw hell-default
      en: "The collector takes off his coat and folds it. He strikes six coins from your account, and sets about having them out of your hide."
      ru: "Сборщик снимает сюртук и аккуратно его складывает. Он списывает с твоего счёта шесть монет и принимается взыскивать их с твоей шкуры."
  hell-default:
    - once: true
      recall: {en: "Hell had to send a man with a stick, and your credit there never recovered.", ru: "Преисподней пришлось взыскивать с тебя палкой, и в долг там тебе больше не верили."}
  hell-distraint:
    - {if: gear is rope|tinderbox|lantern|cloak|blanket|crowbar and gear is not prize|parcel, do: remove gear; add -2 to hero.hell-debt, en: "{gear} {gear|goes|go} in the sack, at two coins.", ru: "{gear} {gear|отправляется|отправляются} в мешок, в счёт двух монет."}
    - {do: hero is tired for 14400; add -2 to hero.hell-debt, en: "He finds a night's rest that you were saving, and takes it at two coins.", ru: "Он находит припасённую на завтра бодрость и забирает её в счёт двух монет."}
  # An entry that hasn't been seen is drawn first, so each of these brings a call on time. Later calls take their turn.
  camp:
    - &hell-call {if: hero.hell-debt > 5 and hero is not hell-dunned and hero is not hurt and here is hex and not it is hell-collector, stops: true, do: draw hell-call}
    - *hell-call
    - *hell-call
    - *hell-call
  owing:
    - {if: hero.hell-debt > 0, en: "Coins that you owe to Hell: {hero.hell-debt}", ru: "Монет за тобой в Преисподней: {hero.hell-debt}"}
  asked:
    - if: it is hell-takes-payment and hero.hell-debt > 0
      words: &hell-account
        en: [i|we owe|owing, my|our debt|debts|account|page|balance|bill|tab, i|we in debt, against me|name, ledger me|say|says]
        ru: [я|мы должен|должна|задолжать, мой|наш долг|счёт|страница|баланс, сколько|что|долг за|с|на я|мы, у я|мы долг, числиться]
      do: it is greeted # a line with an effect is never cut short when it is asked for again
      en: "“Coins on your account: {hero.hell-debt},” says {it}, with a finger on the line. “I can take them now.”"
      ru: "«Монет за тобой: {hero.hell-debt}, — говорит {it}, ведя пальцем по строке. — Могу принять хоть сейчас»."
    - if: it is hell-takes-payment and hero.hell-debt < 1
      words: *hell-account
      do: it is greeted # a line with an effect is never cut short when it is asked for again
      en: "“Your page is clean,” says {it}, with distaste. “So far.”"
      ru: "«Твоя страница чиста, — брезгливо говорит {it}. — Пока»."
  talk:
    - {if: it is hell-collector, do: draw hell-balance, en: "“It is nothing personal,” says {it}. “Personal is extra.”", ru: "«Ничего личного, — говорит {it}. — Личное за отдельную плату»."}
  shrug:
    - {if: it is hell-takes-payment, do: draw hell-balance, en: "“I only know the figure,” says {it}.", ru: "«Я знаю только сумму», — говорит {it}."}
