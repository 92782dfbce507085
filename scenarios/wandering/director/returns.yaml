# People who come back and remember, and the settling of debts.

traits:
  lately-met: {lasts: 43200} # too soon to turn up again
  square: {} # has come back once

rules:
  - {when: it is grateful|yielded|fooled|insulted|creditor and it is not hero, do: it is lately-met}

acts:
  - when: act is pay|hand and to is creditor and target is money and to is not unaware|hostile|holder
    instead: {act: trade.pay, target: to, to: nothing}
  - when: act is pay and it is creditor and it is not unaware|hostile|holder and to is nothing and not target is creature
    lenient: true
    instead: {target: it}
  - when: act is pay and target is creditor and target is not unaware|hostile|holder and gear is money and gear.count >= 3
    lenient: true
    do: spend gear; spend gear; spend gear; target is not creditor; target is not insulted; target is friendly
    say:
      en: ["You pay {target} three coins, and the debt is struck out.", "{target} bites each of the three coins, and calls it settled."]
      ru: ["Ты отдаёшь {target:dat} три монеты, и долг вычеркнут.", "{target} пробует на зуб все три монеты и объявляет, что вы в расчёте."]
  - when: act is pay and target is creditor and target is not unaware|hostile|holder
    lenient: true
    refuse:
      en: "You haven't three coins. You could work it off: “help {target}”."
      ru: "Трёх монет у тебя нет. Долг можно отработать: «помочь {target:dat}»."
  - when: act is help and target is creditor and target is not unaware|hostile|holder|in-need and not it is hostile
    ticks: 1200
    do: target is not creditor; target is not insulted; hero is tired for 1200
    say:
      en: "You fetch and carry for {target} for two hours, and the debt is worked off."
      ru: "Два часа ты таскаешь для {target:gen} всякую всячину, и долг отработан."

tables:
  event:
    # The grateful. A recluse's story has ended, so none comes back.
    - if: someone is grateful and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel|recluse
      stops: true
      do: move someone to here; someone is square; make rations in hero
      en: "{someone} catches you up, out of breath, with five days' food. “You left before I could thank you properly.”"
      ru: "Тебя, запыхавшись, догоняет {someone} с едой на пять дней: «Тебя же толком и не поблагодарили»."
    - if: someone is grateful and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel|recluse
      stops: true
      do: move someone to here; someone is square; draw six-coins
      en: "You hardly know {someone} in the new coat. “My luck turned the day we met. These six coins are your share.”"
      ru: "В новом кафтане {someone:acc} и не узнать. «С нашей встречи мне везёт. Вот шесть монет, твоя доля»."
      recall: {en: "{someone} prospered, and always said that it began with you.", ru: "У {someone:gen} дела пошли в гору, и началось это, по общему мнению, с тебя."}
    - if: someone is grateful and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel|recluse
      stops: true
      do: move someone to here; someone is square; someone is hireable
      en: "{someone} is waiting ahead with a bundle. “I can't settle to anything since you came by. Hire me: I don't want wages.”"
      ru: "Впереди ждёт {someone} с узелком: «После нашей встречи всё из рук валится. Найми меня, платы не надо»."
    # The spared.
    - if: someone is yielded and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      do: move someone to here; someone is square; hero is prepared; make salve in hero
      en: "{someone}, whom you spared, {someone|steps|step} out ahead with a pot of salve and a word about the road. “Don't tell anyone.”"
      ru: "Навстречу выходит {someone} — с баночкой мази и вестью о том, что впереди. «Это за пощаду. Только никому»."
    - if: someone is yielded and hero is not hurt and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      once: true
      do: move someone to here; someone is square; restore someone; someone is hostile
      en: "{someone} {someone|has|have} healed, and {someone|has|have} not forgiven you for the mercy."
      ru: "Дорогу заступает {someone}. Раны зажили, а пощады тебе так и не простили."
    # The fooled.
    - if: someone is fooled and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      do: move someone to here; someone is square; someone is betrayed; someone is creditor
      en: "{someone} has checked your story, and has come all this way to say so. Three coins would cover the shoe leather."
      ru: "{someone} {someone|проверил|проверила|проверило|проверили} твои слова и {someone|прошёл|прошла|прошло|прошли} весь этот путь, чтобы о том сообщить. За стоптанные подмётки с тебя три монеты."
    - if: someone is fooled and someone is monster and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      do: move someone to here; someone is square; someone is betrayed; someone is wary; hero is rattled
      en: "It has taken days, but {someone} {someone|has|have} thought it through. “That wasn't true,” {someone:he} {someone|says|say}, from much too close."
      ru: "На это ушёл не один день, но до {someone:gen} дошло. «А ведь это была неправда», — раздаётся над самым ухом."
    # The insulted.
    - if: someone is insulted and someone is person and hero is not hurt and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      cast: {target: new road-tough}
      do: move someone to here; someone is square; target is hostile
      en: "“That's the one,” says {someone}, from behind a very large friend."
      ru: "«Вот, вот кто меня обидел», — говорит {someone} из-за спины очень крупного приятеля."
    - if: someone is insulted and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      cast: {target: new road-pedlar}
      do: move someone to here; someone is square; target is wary
      en: "{someone} is telling a pedlar, {target}, all about you, with gestures. It isn't too late to apologise."
      ru: "{someone} в лицах рассказывает о тебе торговке по имени {target}. Извиниться ещё не поздно."
    # Creditors, who come until they are paid.
    - if: someone is creditor and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      do: move someone to here; someone is lately-met
      en: "{someone} is sitting by the way with an open account book. Three coins will do it: “pay {someone}”, or “help {someone}” to work it off."
      ru: "У дороги сидит {someone} с раскрытой долговой книгой. С тебя три монеты: можно «заплатить {someone:dat}» или «помочь {someone:dat}» и отработать."
    - if: someone is creditor and someone is person and gear is money and gear.count > 5 and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      stops: true
      cast: {target: new road-tough}
      do: move someone to here; someone is square; add -5 to gear.count; someone is not creditor
      en: "{someone} has come about the debt, with {target:a} who holds you by the collar while five coins are counted out. Two of them are his."
      ru: "{someone} является за долгом, и не в одиночку: {target} держит тебя за ворот, пока отсчитывают пять монет. Две из них — ему."

  stir:
    - if: here is hex and someone is grateful and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel|recluse
      do: move someone to here; someone is square; make pie in hero; hero is blessed for 1200
      en: "“It is you!” {someone} embraces you, tells you all the news, and leaves you holding a pie."
      ru: "«Да это же ты!» {someone} обнимает тебя, выкладывает все новости и вручает пирог."
    - if: here is hex and someone is yielded and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      do: move someone to here; someone is square; draw three-coins
      en: "{someone} has taken up honest work since you spared {someone:him}, and hates it. You are given three coins of the first wages."
      ru: "После твоей пощады {someone} живёт честным трудом и терпеть его не может. Три монеты из первой получки — тебе."
      recall: {en: "{someone} stayed honest, under protest.", ru: "{someone} так и живёт честно, хотя и ворчит."}
    - if: here is hex and someone is fooled and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      do: move someone to here; someone is square; someone is betrayed; hero is flustered
      en: "Somebody behind you repeats your own lie, word for word, in your own voice. It is {someone}, who knows better now."
      ru: "За спиной кто-то слово в слово, твоим же голосом повторяет твоё враньё. Это {someone}, и правда уже известна."
    - if: here is settled and someone is insulted and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      do: move someone to here; someone is square; if it is person and it is not hero|willing|friendly|power|elder|holder|friend then it is wary
      en: "{someone} has family here, it turns out, and has been round all of them about you."
      ru: "Оказывается, у {someone:gen} здесь родня, и всей родне про тебя уже рассказано."
    - if: here is hex and someone is creditor and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|square|lately-met|power|elder|holder|friend|foe|parcel
      do: move someone to here; someone is lately-met
      en: "There is a small cough at your elbow. It is {someone}, about those three coins: “pay {someone}”."
      ru: "Рядом деликатно кашляют. Это {someone}, насчёт тех трёх монет: «заплатить {someone:dat}»."

  talk:
    - if: it is grateful and it is person and it is not hostile|elder|holder
      en: ["“I tell everyone about you,” says {it}. “You get taller each time.”", "“Anything you need,” says {it}, hoping that it won't be much."]
      ru: ["«Я всем про тебя рассказываю, — говорит {it}. — С каждым разом ты выше ростом».", "«Проси чего хочешь», — говорит {it} в надежде, что захочешь немного."]
    - if: it is yielded and it is creature and it is not unaware
      en: ["“I'd have finished it, in your place,” {it|says|say} {it}. “I'm not complaining.”", "{it} {it|answers|answer} very politely, watching your sword hand."]
      ru: ["«На твоём месте я бы не {it|пощадил|пощадила|пощадило|пощадили}, — {it|говорит|говорят} {it}. — Это я не в упрёк».", "{it} {it|отвечает|отвечают} очень вежливо, не сводя глаз с твоей руки."]
    - if: it is fooled and it is person and it is not unaware
      en: "{it} has thought of some details that make your story even better."
      ru: "{it} припоминает подробности, с которыми твоя выдумка выходит ещё убедительнее."
    - if: it is betrayed and it is person and it is not hostile
      en: "“Good day,” you say. {it} goes and checks."
      ru: "«Добрый день», — говоришь ты. {it} идёт проверять."
    - if: it is insulted and it is person and it is not hostile
      en: ["{it} remarks to the air that some people might apologise.", "“I'm not speaking to you,” says {it}, and goes on about it for some time."]
      ru: ["{it} сообщает в пространство, что некоторые могли бы и извиниться.", "«Я с тобой не разговариваю», — говорит {it} и долго развивает эту мысль."]
    - if: it is creditor and it is person and it is not hostile|holder
      en: ["“Three coins,” says {it}. “Pay me or help me, and then we'll chat.”", "{it} talks about the weather, and how it is the kind that costs three coins."]
      ru: ["«Три монеты, — говорит {it}. — Заплати или помоги, тогда и поболтаем».", "{it} заговаривает о погоде и как-то выводит из неё три монеты."]
