# The hero has been beaten, and the story goes on by capture, debt or rescue.

traits:
  captor: {}
  confiscated: {}
  bouts: {} # fights that it has won against the hero
  rescuer: {} # has come to the rescue once
  sore-ribbed: {name: {en: sore in the ribs, ru: с отбитыми рёбрами}, lasts: 43200}
  sore-headed: {name: {en: ringing in the head, ru: со звоном в голове}, lasts: 28800}

factors:
  - {when: hero is sore-ribbed and act is might|athletics|climbing, kind: state, weight: -1, because: {en: your ribs ache, ru: ноют рёбра}}
  - {when: hero is sore-headed and act is noticing|lore|spells, kind: state, weight: -1, because: {en: your head rings, ru: в голове звенит}}

rules:
  # Or a guard that is too strong for the hero would bar the story for good.
  - when: it.bouts >= 3 and it guards anything and it is not hostile|yielding|power and here is not contested
    again: true
    do: it is calm
    say:
      en: "{it} {it|has|have} beaten you time and again, and still you get up. It is more than the post is worth: {it:he} {it|stands|stand} aside."
      ru: "Тебя бьют раз за разом, а ты всё встаёшь. Никакая служба того не стоит: {it} {it|отходит|отходят} в сторону."

kinds:
  captors-bundle: {kind: fixture, name: {en: bundle, ru: тюк}, material: leather, is: [hollow, closed]}

tables:
  defeat:
    # Rescue.
    - if: someone is grateful and someone is person and someone is not in here and someone is not downed|unaware|hostile|companion|rescuer|power|elder|holder|friend|foe|parcel
      do:
        - &over if it is hostile then it is wary; if it is wary then it is not hostile; revive hero; hero is not bleeding
        - move someone to here; someone is rescuer; camp hero
      en: "You wake to find {someone} sewing you up. “You did as much for me. Lie still till morning.”"
      ru: "Ты приходишь в себя оттого, что {someone} тебя зашивает. «Долг платежом красен. Лежи до утра»."
      recall: {en: "{someone} once found you more dead than alive, and stayed.", ru: "Однажды {someone} {someone|нашёл|нашла|нашло|нашли} тебя при смерти и не {someone|прошёл|прошла|прошло|прошли} мимо."}
    - if: someone is yielded and someone is not in here and someone is not downed|unaware|hostile|companion|rescuer|power|elder|holder|friend|foe|parcel
      do: [*over, move someone to here; someone is rescuer; someone is square; hero is sore-ribbed; heal hero]
      en: "The last blow never lands: {someone}, whom you spared, {someone|is|are} standing over you. “Now we're even.” Your ribs will ache for days."
      ru: "Последнего удара нет: тебя заслоняет {someone}. Пощада не забыта. «Теперь квиты». Рёбра будут ныть ещё не один день."
      recall: {en: "You spared {someone}, and lived because of it.", ru: "Пощада, данная {someone:dat}, спасла тебе жизнь."}
    - if: other is companion and other is not downed
      do: [*over, hero is sore-headed; camp hero]
      en: "{other} {other|drags|drag} you clear and {other|keeps|keep} watch. You won't be up before morning, and your head will ring for longer."
      ru: "{other} {other|оттаскивает|оттаскивают} тебя в сторону и {other|сторожит|сторожат}. До утра тебе не встать, а в голове будет звенеть ещё дольше."
    # Debt.
    - cast: {target: new road-bonesetter}
      do: [*over, target is creditor; heal hero]
      en: "You wake splinted. A bonesetter called {target} follows people like you at a safe distance, and you owe him three coins."
      ru: "Ты приходишь в себя в лубках. Костоправ {target} ходит за такими, как ты, на безопасном расстоянии, и теперь с тебя три монеты."
    - if: other is hostile and other is person|monster
      cast: {target: new road-pedlar}
      do: [*over, target is creditor; camp hero]
      en: "A passing pedlar, {target}, talks {other} out of finishing you, and beds you down for the night. She writes three coins against your name."
      ru: "Прохожая торговка {target} уговаривает {other:acc} тебя не добивать и устраивает тебя на ночлег. В книжечку она вписывает: три монеты."
    - if: other is hostile and (other is person or other is monster and other is greedy) and other is not power and gear is money and gear.count > 8
      do: [*over, add -8 to gear.count; heal hero]
      en: "You come round as {other} {other|finishes|finish} with your purse. Your life has been priced at eight coins."
      ru: "Когда ты открываешь глаза, {other} как раз {other|завязывает|завязывают} твой кошелёк. Твою жизнь оценили в восемь монет."
    - do: [*over, hero is sore-ribbed; camp hero]
      en: ["You are taken for dead, and see no reason to argue before morning. Your ribs will remember this.", "You lie where you fell and count your ribs. It takes until morning, and the sum is painful."]
      ru: ["Тебя принимают за покойника, и до утра ты не возражаешь. Рёбра это запомнят.", "Ты лежишь и пересчитываешь рёбра. Счёт идёт до утра, и каждое отзывается."]
    - if: other is hostile and other is power
      do: [*over, hero is sore-headed; camp hero]
      en: "{other} sets you aside like a thing to be dealt with later. You lose the night, and your head rings."
      ru: "{other} откладывает тебя в сторону, как дело, которое подождёт. Ночь потеряна, в голове звенит."
    # Capture.
    - if: other is hostile and other is person and other is not power
      theme: captivity
      cast: {tool: new captors-bundle}
      do:
        - &seized >-
          if it is hostile then it is captor; if gear is weapon|money and gear is not bane|prize then gear is confiscated;
          if gear is confiscated then move gear to tool
        - *over
        - start escape
      en: "You wake tied hand and foot. {other} has bundled up your weapons and money, and is wondering aloud who would pay for you."
      ru: "Ты приходишь в себя в путах. {other} увязывает в тюк твоё оружие и деньги и вслух прикидывает, кто бы за тебя заплатил."
    - if: other is hostile and other is monster
      theme: captivity
      cast: {tool: new captors-bundle}
      do: [*seized, *over, start escape]
      en: "You wake trussed up in your own belt. {other} {other|has|have} put your weapons and money in a bundle, and you aside for later."
      ru: "Ты приходишь в себя: руки стянуты твоим же поясом. Оружие и деньги {other} {other|держит|держат} в тюке, а тебя — про запас."

challenges:
  escape:
    name: {en: bid for freedom, ru: побег}
    successes: 3
    failures: 3
    difficulty: hard
    intro:
      en: Win, and you are loose with your things while the guard sleeps. Lose, and you are let go tomorrow, five coins lighter.
      ru: Справишься — выберешься со всеми вещами, пока сторож спит. Нет — тебя отпустят только завтра и возьмут пять монет.
    steps:
      - id: straining
        when: act is flee|force|pull|push
        title: {en: Strain at the bonds, ru: Рвать путы}
        example: {en: struggle, ru: вырываться}
        lenient: true
        roll: might
        say: {en: [Something gives that isn't you., You win a finger's breadth of slack., A strand parts.], ru: ["Что-то трещит, и это не ты.", Путы слабеют на палец., Лопается одно волоконце.]}
        failure: {say: {en: [The knots only draw tighter., Your wrists give first.], ru: [Узлы только затягиваются., Запястья сдаются первыми.]}}
      - id: unpicking
        when: act is untie|free|crawl|sneak|pick|unlock
        title: {en: Work at the knots, ru: Распутывать узлы}
        example: {en: untie the knots, ru: развязать узлы}
        lenient: true
        roll: sneaking
        say: {en: ["One loop slides, without a sound.", You find the end of the knot., A thumb comes free.], ru: [Одна петля беззвучно сползает., Ты нащупываешь конец узла., Большой палец уже на свободе.]}
        failure: {say: {en: ["You are noticed, and tied again.", That was the wrong loop.], ru: [Тебя замечают и вяжут заново., Это была не та петля.]}}
      - id: groping
        when: act is search|watch|listen|think|touch
        title: {en: Look for a chance, ru: Искать случая}
        example: {en: search for something sharp, ru: поискать что-нибудь острое}
        lenient: true
        roll: noticing
        say: {en: [There is a sharp edge just behind you., "You learn when your guard looks away.", One cord is older than the rest.], ru: [Прямо за спиной находится острый край., "Ты подмечаешь, когда сторож отворачивается.", Одна завязка старше прочих.]}
        failure: {say: {en: [Everything useful is an inch too far., "You look about too eagerly, and are turned face down."], ru: [До всего полезного не хватает вершка., "Ты слишком вертишь головой, и тебя кладут ничком."]}}
      - id: wheedling
        when: act is persuade|trade|promise|intimidate
        title: {en: Work on your guard, ru: Заговаривать зубы}
        example: {en: plead, ru: умолять}
        lenient: true
        roll: coaxing
        difficulty: very-hard
        say: {en: ["Your bonds are eased, just to shut you up.", "You are allowed to sit up.", Your guard starts to find you tiring.], ru: ["Путы ослабляют, лишь бы тебя не слушать.", Тебе разрешают сесть., Сторож начинает от тебя уставать.]}
        failure: {say: {en: [You are offered a gag., It has all been heard before.], ru: [Тебе предлагают кляп., Всё это здесь уже слышали.]}}
      - id: shamming
        when: act is deceive
        title: {en: Play a part, ru: Притворяться}
        example: {en: pretend to sleep, ru: притвориться}
        lenient: true
        roll: lying
        difficulty: very-hard
        say: {en: [You are judged not worth watching., Your guard relaxes.], ru: [За тобой решают больше не следить., Сторож расслабляется.]}
        failure: {say: {en: [One prod disproves it., You overdo it.], ru: [Хватает одного тычка., Ты переигрываешь.]}}
      - id: lulling
        when: act is perform|cast
        title: {en: Lull your guard, ru: Убаюкать сторожа}
        example: {en: sing a lullaby, ru: спеть колыбельную}
        lenient: true
        roll: performing
        difficulty: very-hard
        say: {en: [You are answered with a yawn., A head begins to nod.], ru: [В ответ раздаётся зевок., Сторож клюёт носом.]}
        failure: {say: {en: [Now everyone is wide awake., Something is thrown at you.], ru: [Теперь сна ни у кого ни в одном глазу., В тебя чем-то швыряют.]}}
      - when: act is go|traverse|take|put|give|equip|open|close|use|throw|attack|grapple|steal|craft|sleep|forage
        lenient: true
        refuse:
          en: "Not while you are tied. You could “struggle”, “untie the knots”, “plead” or “pretend to sleep”."
          ru: "Сначала надо избавиться от пут: «вырываться», «развязать узлы», «умолять» или «притвориться»."
    success:
      do:
        - &returned >-
          if it is confiscated then move it to hero; if gear is confiscated then gear is not confiscated;
          if it is captors-bundle then remove it
        - if it is captor and it is not downed then it is asleep; if it is captor then it is not captor; halt hero
      say: {en: "You slip the last loop to the sound of snoring, and take back what is yours.", ru: Под чужой храп ты сбрасываешь последнюю петлю и забираешь своё.}
      recall: {en: "You were once a prisoner, though not for a whole night.", ru: "Довелось тебе побывать и в плену, хотя и недолго."}
    failure:
      do:
        - *returned
        - if it is captor then it is not captor; if gear is money then add -5 to gear.count; camp hero
      say:
        en: You turn out to be more trouble than you are worth. In the morning you will be untied and have your things back, less the price of your keep.
        ru: "Хлопот с тобой выходит больше, чем выгоды. Утром тебя развяжут и вернут вещи, удержав за постой."
