# A thread from the hero's own past, chosen by what their clichés can do. It waits in the teacher's town.

roles: [tie, tie-town]

traits:
  tutored: {name: {en: taught an old trick, ru: "{it|знает|знают} старый приём"}}

kinds:
  old-comrade: {kind: mercenary, name: {en: old comrade, ru: старый товарищ}, called: men, is: [storied, friendly, not hireable]}
  old-teacher: {kind: goodwife, name: {en: old mistress, ru: старая наставница}, is: [friendly]}
  old-partner: {kind: goodman, name: {en: old partner, ru: старый подельник}, is: [friendly]}
  old-rival: {kind: goodwife, name: {en: old rival, ru: давняя соперница}}

factors:
  - {when: hero is tutored and act is making|lore|healing|ritual|wilds, kind: knowledge, weight: 1, because: {en: your teacher's last lesson, ru: последний урок наставницы}}

threads:
  old-tie:
    side: true
    stages:
      - goal: {en: "look up {tie} at {tie-town}.", ru: "повидать {tie:acc} в {tie-town:loc}."}
        hint: {en: "Try “talk to {tie}”.", ru: "Попробуй «поговорить с {tie:ins}»."}
        at: tie
        until: tie is greeted|downed or here is not being
      - do: if tie is greeted and tie is not downed then draw tie-met

tables:
  # These listen to the words of the biography and the clichés.
  biography:
    - words: {en: ["lost|missing|vanished|disappeared|kidnapped|taken|seek|search|looking brother"], ru: ["пропасть|исчезнуть|похитить|потерять|искать|пропавший брат"]}
      if: missing is nothing
      cast: {missing: new lost-brother in wings}
      do: start vow-to-find
      say: &kin {en: "And you have never stopped looking for your {missing:bare}.", ru: "И ты ведь по-прежнему ищешь {missing:acc}."}
    - words: {en: ["lost|missing|vanished|disappeared|kidnapped|taken|seek|search|looking sister"], ru: ["пропасть|исчезнуть|похитить|потерять|искать|пропавший сестра"]}
      if: missing is nothing
      cast: {missing: new lost-sister in wings}
      do: start vow-to-find
      say: *kin
    - words: {en: ["lost|missing|vanished|disappeared|kidnapped|taken|seek|search|looking father"], ru: ["пропасть|исчезнуть|похитить|потерять|искать|пропавший отец"]}
      if: missing is nothing
      cast: {missing: new lost-father in wings}
      do: start vow-to-find
      say: *kin
    - words: {en: ["lost|missing|vanished|disappeared|kidnapped|taken|seek|search|looking mother"], ru: ["пропасть|исчезнуть|похитить|потерять|искать|пропавший мать"]}
      if: missing is nothing
      cast: {missing: new lost-mother in wings}
      do: start vow-to-find
      say: *kin
    - words: {en: [revenge|avenge|avenger|vengeance|murdered|betrayed], ru: [месть|мстить|отомстить|мститель|предать]}
      if: nemesis is nothing
      do: start vow-of-revenge
      say: {en: And there is a score that you brought with you., ru: И ещё за тобой тянется старый счёт.}
    - words: {en: [debt|debtor|bankrupt|ruined|beggar|pauper|gambler], ru: [должник|разориться|разорённый|нищий|игрок]}
      if: hoard-site is nothing
      do: start vow-of-riches
      say: {en: And you have been poor for long enough., ru: "И, пожалуй, хватит уже бедности."}
    - words: {en: ["hunter|slayer monster|beast|dragon|witch"], ru: ["охотник|истребитель чудовище|дракон|нечисть"]}
      if: prey is nothing
      do: start vow-to-slay
      say: {en: And there is the one that got away from you., ru: "И есть ещё тот единственный, кто от тебя ушёл."}
  own-thread:
    - if: hero covers blades or hero covers hafts or hero covers shooting
      cast: {tie: new old-comrade in town, tie-town: town}
      do: start old-tie
      en: "There is another reason to go. You weren't always alone in the trade of {combat}: {tie} stayed behind at a ford so that you needn't, and you have heard that he is at {town}, and drinking."
      ru: "Есть и другая причина идти. {combat} — это про тебя, а вот {tie} однажды остался у брода, чтобы не пришлось оставаться тебе. Говорят, он в {town:loc} и пьёт."
    - if: hero covers making or hero covers lore or hero covers healing or hero covers wilds
      cast: {tie: new old-teacher in town, tie-town: town}
      do: start old-tie
      en: "There is another reason to go. All that makes you {craft} you had from {tie}, and you left without a word. She is at {town}, and they say that she hasn't long."
      ru: "Есть и другая причина идти. Всем, за что тебя зовут «{craft}», ты {hero|обязан|обязана} {tie:dat}, а {hero|ушёл|ушла} не простившись. Она в {town:loc}, и ей, говорят, недолго осталось."
    - if: hero covers locks or hero covers thieving or hero covers sneaking or hero covers lying
      cast: {tie: new old-partner in town, tie-town: town}
      do: start old-tie
      en: "There is another reason to go. {tie} did four years for something that you did together, and never gave your name. He is out, and at {town}."
      ru: "Есть и другая причина идти. {tie} отсидел четыре года за ваше общее дело и тебя не назвал. Он вышел и живёт в {town:loc}."
    - if: hero covers performing or hero covers coaxing or hero covers spells or hero covers command
      cast: {tie: new old-rival in town, tie-town: town}
      do: start old-tie
      en: "There is another reason to go. You made your name as {social} with something that was really the work of {tie}. She has written from {town}: just the date, and “Come”."
      ru: "Есть и другая причина идти. Имя «{social}» досталось тебе за то, что на самом деле придумала {tie}. Она прислала из {town:gen} письмо: только число и «Приходи»."
  tie-met:
    - {if: tie is old-comrade, do: start the-comrade}
    - {if: tie is old-teacher, do: start the-lesson}
    - {if: tie is old-partner, do: start the-share}
    - {if: tie is old-rival, do: start the-credit}

dilemmas:
  the-comrade:
    say: {en: "{tie} has both hands round a cup, to keep them still. “Take me with you. I'll be killed, most likely, but sober. Or lend me ten, and I'll live for years.”", ru: "{tie} держит кружку обеими руками, чтобы не тряслись. «Возьми меня с собой. Убьют, скорее всего, зато трезвым. Или одолжи десятку — и я проживу ещё много лет»."}
    options:
      - line: {en: take him along, ru: взять с собой}
        stakes: {en: "you gain a companion, who may well be killed.", ru: "у тебя будет спутник, но его могут убить."}
        means: [joining]
        words: {en: ["come with|along", join me], ru: ["брать собой", "пойдём|идём со"]}
        do: tie is companion
        say: {en: "He leaves the cup half full, and looks back at it only twice.", ru: "Он оставляет кружку недопитой и оглядывается на неё всего дважды."}
        recall: {en: "{tie} had one more road, and said that you were square for the ford.", ru: "{tie:dat} досталась ещё одна дорога, и он сказал, что за брод вы в расчёте."}
      - line: {en: lend him ten, ru: одолжить десятку}
        stakes: {en: "ten coins, and he stays here with his cup.", ru: "десять монет, и он останется при своей кружке."}
        means: [paying]
        words: {en: [lend], ru: [одолжить|одалживать]}
        if: &ten gear is money and gear.count > 10
        do: [&pay if gear is money and gear.count > 10 then add -10 to gear.count, tie is grateful]
        say: {en: "“Quite right,” he says. He doesn't count it.", ru: "«И правильно», — говорит он. Пересчитывать не стал."}
        recall: {en: "{tie} lived for years.", ru: "{tie} прожил ещё много лет."}
      - {line: &neither {en: walk away, ru: уйти}, grave: true, stakes: &grudge {en: "it costs nothing now, but {tie} won't forgive it.", ru: "сейчас это ничего не стоит, но {tie} не простит."}, means: &declining [leaving, refusing], do: &hurt tie is aggrieved; tie is insulted, say: &cold {en: "{tie} nods, as at something long expected.", ru: "{tie} кивает, как кивают давно ожидаемому."}}
    left: {do: *hurt}
  the-lesson:
    say: {en: "{tie} is very small in the chair. “There's one thing that I never showed you. It takes three days, and I have about three. I expect that you're busy.”", ru: "{tie} в кресле совсем маленькая. «Одного я тебе так и не показала. На это нужно три дня, и у меня как раз около трёх. Но ты, верно, спешишь»."}
    options:
      - line: {en: stay with her, ru: остаться с ней}
        grave: true
        stakes: {en: "you learn her last lesson, and your enemy's work goes on meanwhile.", ru: "ты получишь последний урок, но враг тем временем продвинется в своём деле."}
        means: [staying]
        words: {en: ["learn", "show|teach me"], ru: ["учиться", "покажи|научи|учи"]}
        do: hero is tutored; remove tie; tie is dead; draw lost-days
        say: {en: "It turns out to be a way of holding your wrist. The rest of the time she just wanted someone there. You close her eyes; and the world has not been waiting.", ru: "Оказывается, всё дело в том, как держать запястье. Остальное время ей просто хотелось, чтобы кто-то был рядом. Ты закрываешь ей глаза. А мир тем временем не ждал."}
        recall: {en: "You hold your wrist as {tie} did, and have shown one other.", ru: "Ты держишь запястье, как {tie}, и это уже переняли у тебя."}
      - {line: *neither, grave: true, stakes: *grudge, means: *declining, do: *hurt, say: *cold, recall: {en: "There was one thing that {tie} never showed anybody.", ru: "Одного {tie} так никому и не показала."}}
    left: {do: *hurt}
  the-share:
    say: {en: "{tie} has lost some teeth. “I don't want thanks. I want ten coins, or else to hear you tell the reeve that it was two of us. My boy thinks that I did it alone, and was stupid.”", ru: "У {tie:gen} поубавилось зубов. «Спасибо мне не надо. Либо десять монет, либо скажи старосте, что нас было двое. Сын думает, что я ходил один и по глупости»."}
    options:
      - line: {en: own up, ru: признаться}
        grave: true
        stakes: {en: "you will be punished, and it will hurt. He will be grateful.", ru: "тебя накажут, и будет больно. Зато он будет благодарен."}
        means: [confessing]
        words: {en: [confess, "tell|go reeve", two of us], ru: [признаваться|сознаться, "сказать|говорить|идти старосте", нас двое]}
        do: hurt hero; tie is grateful; hero is light-hearted; make lockpicks in hero
        say: {en: "It is too old for prison, so it is a flogging. He holds your coat, and afterwards there are lockpicks in the pocket.", ru: "Для острога дело старое, так что обходится плетьми. Он держит твою куртку, и потом в кармане находятся отмычки."}
        recall: {en: "The son of {tie} knows that there were two.", ru: "Сын {tie:gen} знает, что вас было двое."}
      - {line: {en: pay him, ru: заплатить}, stakes: {en: "ten coins, and his son never knows.", ru: "десять монет, а сын так ничего и не узнает."}, means: paying, if: *ten, do: *pay, say: {en: "“Two and a half a year,” he says. “Well, it's a rate.”", ru: "«По две с половиной за год, — говорит он. — Что ж, тоже цена»."}}
      - {line: *neither, grave: true, stakes: *grudge, means: *declining, do: *hurt, say: *cold}
    left: {do: *hurt}
  the-credit:
    say: {en: "{tie} has gathered the whole street. “They say that I copied it from you. I'm not asking for money. Just tell them, now, whose it was.”", ru: "{tie} собрала всю улицу. «Говорят, это я у тебя переняла. Денег не прошу. Просто скажи им сейчас, чьё оно»."}
    options:
      - line: {en: admit it, ru: признать}
        grave: true
        stakes: {en: "for a while nobody will take your word, but she will be grateful.", ru: "какое-то время тебе не будут верить на слово, зато она будет благодарна."}
        means: [confessing]
        words: {en: [admit|confess|hers, "tell truth", "i copied|stole|borrowed", "not my work|idea", "her|your work|idea", "i only put|signed name", "i took credit"], ru: [признавать|признаться, "сказать|говорить правду", "ее|твоя работа|заслуга", "я присвоить|переписать|перенять", "не моя работа|заслуга"]}
        do: hero is forsworn; hero is owned-up; tie is grateful; hero is resolved
        say: {en: "It goes round the street like a draught. For some days nobody will take your word for the time; after that, they will take it for anything.", ru: "По улице это проходит, как сквозняк. Несколько дней тебе не поверят и в том, который час. Зато потом будут верить во всём."}
        recall: {en: "It is known by the name of {tie} now, and sounds better.", ru: "Теперь это носит имя {tie:gen} и звучит лучше."}
      - {line: {en: deny it, ru: отрицать}, grave: true, stakes: {en: "you keep your name and gain by it, at the price of a lie and her grudge.", ru: "имя и выгода останутся при тебе — ценой лжи и её обиды."}, words: {en: [deny|mine, i wrote|made, she copied|lies|lying], ru: [моё, я сочинить|придумать, она списать|врать]}, do: tie is aggrieved; tie is insulted; draw six-coins; add 1 to hero.lies, say: {en: "They believe you, and ask for it, and throw six coins. She mouths every word.", ru: "Тебе верят, просят исполнить и бросают шесть монет. Она беззвучно повторяет каждое слово."}}
    left: {do: *hurt}
