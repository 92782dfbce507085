# Giving, stealing, talking, and the ways of getting round someone.

acts:
  # Who is meant, and with what.
  - when: act is give|pay and target is creature and tool is not nothing
    instead: {target: tool, to: target, tool: nothing}
  - when: act is feed|pay|hand and target is creature
    if: act is feed and gear is edible or act is pay and gear is money
    instead: {target: gear, to: target}
  - when: act is pay|buy|hire and (target is nothing or target is not money) and gear is money and it is offering
    lenient: true
    instead: {act: trade.pay, target: gear, to: it}
  - when: act is pay and target is nothing and gear is money
    instead: {target: gear}
  - when: act is give|pay and to is nothing and target is item and (last is creature and last is not actor|unaware)
    instead: {to: last}
  - when: act is give|pay and to is nothing and target is item and it is creature and it is not actor|unaware and it wants target
    instead: {to: it}
  - when: act is give|pay and to is nothing and target is item and it is creature and it is not hero|actor|unaware
    instead: {to: it}
  - when: act is agree and it is offering and it wants gear
    instead: {act: give.hand, target: gear, to: it}
  - when: act is bribe|pay|haggle|bargain|distract|calm and target is item and to is creature and act is not pay
    instead: {target: to, tool: target}
  - when: act is charm|calm|plead|taunt|scare and target is fixture|backdrop and target.place is here
    refuse: {en: "{target} {target|has|have} no feelings to work on.", ru: "{target:acc} словами не проймёшь."}
  - when: act is shout and target is nothing and manner is not request|query
    do: noise 3; if it is person and it is not hero|actor|unaware|hostile and other is burning and other is not tended then it is distracted
    say: {en: "{actor} {actor|shouts|shout} at the top of {actor:his} voice.", ru: "{actor} {actor:who|кричишь|кричит|кричат} во весь голос."}
  - when: act is talk|persuade|deceive|intimidate and target is nothing and it is hostile and it is not actor|unaware
    instead: {target: it}
  - when: act is talk|persuade|deceive|intimidate|trade and (target is nothing or target is not creature)
    if: act is not pay and mention is creature and mention.place is here and mention is not hero|actor|unaware
    instead: {target: mention}
  - when: act is talk|persuade|deceive|intimidate|trade and (target is nothing or target is not creature)
    if: act is not pay and last is creature and last is not hero|actor|unaware|companion
    instead: {target: last}
  - when: act is talk|persuade|deceive|intimidate|trade and (target is nothing or target is not creature)
    if: act is not pay and it is person|monster and it is not hero|actor|unaware|companion
    instead: {target: it}
  - when: act is talk|persuade|deceive|intimidate|trade and (target is nothing or target is not creature)
    if: act is not pay and it is person|monster and it is not hero|actor|unaware
    instead: {target: it}

  # Giving.
  - when: act is show and target is not item and to is person and to is not unaware
    do: question to
    say: {en: "You point {target} out to {to}.", ru: "Ты указываешь {to:dat} на {target:acc}."}
  - when: act is give|pay and target is not item
    refuse: {en: "{actor} {actor|has|have} nothing like that to give.", ru: "Такое не отдашь."}
  - when: act is give|pay and target is item and (to is nothing or to is not creature)
    refuse: {en: There is nobody here to take it., ru: Отдавать здесь некому.}
  - when: act is give|pay and to is unaware
    refuse: {en: "{to} {to|is|are} in no state to take anything.", ru: "{to} сейчас ничего не {to|возьмёт|возьмут}."}
  - when: act is show and target is official and to is person
    instead: {act: deceive.lie, tool: target, target: to}
  - when: act is show and to is person
    do: question to
    say: {en: "You show {target} to {to}.", ru: "Ты показываешь {target:acc} {to:dat}."}
  - when: act is give|pay and target is money and to is person and to is not offering|willing
    if: to keeps anything or to guards anything
    instead: {act: persuade.bribe, tool: target, target: to}
  - when: act is give|pay and target is official and to is person
    instead: {act: deceive.lie, tool: target, target: to}
  # What is merely worthless may matter to the story, and isn't pressed on those who don't want it.
  - when: act is give|pay and target is item and (target is not worthless or target is edible or manner is returning) and to is person and to is not hostile and not to wants target
    do: pay target to to
    say:
      - {if: actor is not hero, en: "{actor} {actor|hands|hand} {target} to {to}.", ru: "{actor} {actor:who|отдаёшь|отдаёт|отдают} {target:acc} {to:dat}."}
      - {en: "{to} {to|takes|take} {target}, with thanks.", ru: "{to} с благодарностью {to|берёт|берут} {target:acc}."}
  - when: act is give|pay and target is item and to is creature
    do: >-
      if to wants target then to is grateful;
      if to wants target and (target is not edible or to is person and to is not hungry) then pay target to to;
      if to wants target and target is edible and (to is not person or to is hungry) then spend target;
      if to wants target and target is edible then to is not hungry;
      if not to wants target and (to is not person or to is hostile) then study to
    say:
      - if: actor is not hero and to wants target and target is edible
        en: "{actor} {actor|feeds|feed} {target} to {to}, who {to|is|are} well pleased."
        ru: "{actor} {actor:who|угощаешь|угощает|угощают} {to:acc} {target:ins}, и {to|тот доволен|та довольна|то довольно|те довольны}."
      - if: actor is not hero and to wants target
        en: "{actor} {actor|offers|offer} {target}, and {to} {to|is|are} well pleased."
        ru: "{actor} {actor:who|протягиваешь|протягивает|протягивают} {target:acc}, и {to} явно {to|доволен|довольна|довольно|довольны}."
      - if: actor is not hero
        en: "{to} {to|has|have} no use for {target}, and {actor} {actor|keeps|keep} {target:him}."
        ru: "{to:dat} ни к чему {target}, и {actor} {actor:who|остаёшься|остаётся|остаются} при своём."
      - if: to wants target and target is edible and to is not person
        en: "{to} {to|swallows|swallow} {target} whole, and {to|looks|look} at you more kindly."
        ru: "{to} {to|заглатывает|заглатывают} {target:acc} целиком и {to|глядит|глядят} на тебя добрее."
      - if: to wants target and target.count > 1 and to is not person
        en: "{to} {to|snatches|snatch} what you offer, and {to|gloats|gloat} over it."
        ru: "{to} {to|хватает|хватают} подношение и не {to|может|могут} на него наглядеться."
      - if: to wants target and target.count > 1
        en: "{to} {to|pockets|pocket} what you offer, and {to|is|are} well pleased."
        ru: "{to} {to|прячет|прячут} полученное и явно {to|доволен|довольна|довольно|довольны}."
      - if: to wants target
        en: "{to} {to|takes|take} {target}, and {to|is|are} well pleased."
        ru: "{to} {to|берёт|берут} {target:acc} и явно {to|доволен|довольна|довольно|довольны}."
      - en: "{to} {to|has|have} no use for {target}, and you keep {target:him}."
        ru: "{to:dat} ни к чему {target}, и ты остаёшься при своём."

  # Stealing.
  - when: act is steal and target is creature and it is item and it.holder is target
    instead: {target: it}
  - when: act is steal and target is creature
    refuse: {en: "{target} {target|has|have} nothing worth taking.", ru: "У {target:gen} нечего взять."}
  - when: act is steal and target.holder is creature and target.holder is not hero|actor|dead|unconscious|bound
    instead: {source: target.holder}
  - when: act is steal and source is creature and source has target and source is not hero|actor|dead|unconscious|bound
    title: {en: "Steal {target}", ru: "Украсть {target:acc}"}
    roll: thieving
    difficulty: hard
    ticks: 2
    risk: {en: being caught at it, ru: поймают за руку}
    do: move target to actor
    say:
      - {if: source is hostile, en: "{actor} {actor|snatches|snatch} {target}.", ru: "{actor} {actor:who|выхватываешь|выхватывает|выхватывают} {target:acc}."}
      - if: actor is not hero
        en: "{actor} {actor|lifts|lift} {target}, and {source} {source|is|are} none the wiser."
        ru: "{target} уже у {actor:gen}, а {source} и не {source|заметил|заметила|заметило|заметили}."
      - {en: "{target} {target|is|are} yours, and {source} none the wiser.", ru: "{target} у тебя, а {source} и не {source|заметил|заметила|заметило|заметили}."}
    failure:
      do: noise 2; actor is not hidden; if source is not asleep then hero is caught; if source is not asleep then source is alert
      say:
        - if: actor is not hero and source is asleep
          en: "{actor} {actor|fumbles|fumble}, and something clinks."
          ru: "У {actor:gen} соскальзывают пальцы, и что-то звякает."
        - {if: source is asleep, en: "Your fingers fumble, and something clinks.", ru: "Пальцы соскальзывают, и что-то звякает."}
        - if: actor is not hero
          en: "{source} {source|catches|catch} {actor} by the wrist."
          ru: "{source} {source|ловит|ловят} {actor:acc} за руку."
        - {en: "{source} {source|catches|catch} your wrist.", ru: "{source} {source|ловит|ловят} тебя за руку."}
  - when: act is steal and target is locked
    instead: {act: open.pick}
  - when: act is steal and target is not nothing
    instead: {act: take.get}

  # Helping.
  - when: act is free and target is bound|chained|held
    do: target is not held; target is not bound; target is not chained; if target is not hero|actor|hostile then target is friendly
    say:
      - if: actor is not hero and target is actor
        en: "{actor} {actor|works|work} free."
        ru: "{actor} {actor:who|высвобождаешься|высвобождается|высвобождаются}."
      - {en: "{actor} {actor|sets|set} {target} free.", ru: "{actor} {actor:who|освобождаешь|освобождает|освобождают} {target:acc}."}
  - when: act is free and actor is hero and target is yielded and target is not unaware
    say: {en: "You stand aside: {target} {target|is|are} free to go.", ru: "Ты отступаешь в сторону: {target} {target|может|могут} идти."}
  - when: act is free and target is person and target is not hero|actor|unaware|hostile|trapped
    refuse: {en: "Nobody is holding {target}.", ru: "{target:acc} никто не держит."}
  - when: act is carry and target is item and to is not nothing
    instead: {act: put.place}
  - when: act is carry and target is item
    instead: {act: take.get}
  - when: act is assist and target is hurt|unconscious and target is not hostile
    instead: {act: heal.treat}
  - when: act is assist and target is person and target is not hero|actor|unaware|hostile
    ticks: 4
    do: target is friendly; target is not insulted
    say: {en: "{actor} {actor|lends|lend} {target} a hand, and it is noticed.", ru: "{actor} {actor:who|помогаешь|помогает|помогают} {target:dat}, и это не остаётся незамеченным."}
  - when: act is assist and target is not nothing
    refuse: {en: "That kind of help is no use to {target}.", ru: "Такая помощь {target:dat} ни к чему."}

  # Talking.
  - when: act is shout and (target is nothing or target is unaware and target is not enchanted)
    do: noise 3
    say: {en: "{actor} {actor|shouts|shout}.", ru: "{actor} {actor:who|кричишь|кричит|кричат} во весь голос."}
  - when: act is talk|persuade|deceive|intimidate|trade and target is unaware
    refuse:
      - {if: target is asleep and target is not enchanted, en: "{target} {target|is|are} asleep. You could wake {target:him}.", ru: "{target} {target|спит|спят}. Можно разбудить."}
      - {en: "{target} can't hear {actor}.", ru: "{target} {actor:acc} не {target|слышит|слышат}."}
  - when: act is talk and (target is nothing or target is not creature)
    lenient: true
    do: noise 1
    say: {en: Nobody is there to answer., ru: Ответить некому.}
  - when: act is persuade|deceive|intimidate|trade and (target is nothing or target is not creature)
    refuse: {en: There is nobody here for that to work on., ru: "Здесь нет никого, на кого бы это подействовало."}
  - when: act is talk and manner is threat
    instead: {act: intimidate.threaten}
  - when: act is persuade and target is friendly and not (target keeps anything or target guards anything)
    instead: {act: talk.ask}
  - when: act is ask|tell|say|whisper|shout|chat and manner is request|plea and target is not willing|friendly
    instead: {act: persuade.convince}
  - when: act is talk and manner is flattery and target is not willing|friendly
    instead: {act: persuade.charm}
  # A claim made to someone in the way is a lie, unless it is something that the hero has learned.
  - when: act is tell|say|whisper|shout|chat and manner is claim and target is not willing|friendly
    if: (target keeps anything or target guards anything) and (act is chat or manner is honest or hero knows mention)
    instead: {act: persuade.convince}
  - when: act is tell|say|whisper|shout and manner is claim and target is person|monster and target is not willing|friendly
    if: target keeps anything or target guards anything
    instead: {act: deceive.lie}
  - when: act is ask and topic is item and target has topic and target is willing
    do: move topic to hero
    say: {en: "{target} {target|hands|hand} over {topic}.", ru: "{target} {target|отдаёт|отдают} тебе {topic:acc}."}
  - when: act is promise and target is creature
    do: if target is not betrayed then target is promised
    say:
      - {if: target is betrayed, en: "{target} {target|has|have} heard your promises before.", ru: "{target} {target|знает|знают} цену твоим обещаниям."}
      - {en: "{target} {target|weighs|weigh} your word, and will remember it.", ru: "{target} {target|запомнит|запомнят} твоё слово."}
  - when: act is apologise and target is insulted
    do: target is not insulted
    say: {en: "{target} {target|lets|let} it go.", ru: "{target} {target|машет|машут} рукой: забыто."}
  - when: act is agree and target is offering
    refuse: {en: "{actor} {actor|hasn't|haven't} got what {target} {target|asks|ask}.", ru: "У {actor:gen} нет того, что {target|просит|просят} {target}."}
  - when: act is decline and target is offering
    say: {en: "“Suit yourself,” {target|says|say} {target}. The offer stands.", ru: "«Как знаешь», — {target|говорит|говорят} {target}. Предложение остаётся в силе."}
  - when: act is talk
    free: true
    do: >-
      if act is shout then noise 3; target is greeted; question target;
      if target is monster and target is not hostile then study target

  # Getting round someone.
  - when: act is trade and act is not haggle and target is not offering and not (target keeps anything or target guards anything)
    refuse: {en: "{target} {target|has|have} nothing to sell, and {target|isn't|aren't} buying.", ru: "{target} ничего не {target|продаёт|продают} и не {target|покупает|покупают}."}
  - when: act is command and target is animal and target is willing|friendly|calm and mention is person
    do: noise 2; if mention is not unaware then mention is distracted for 6
    say: {en: "{target} {target|goes|go} for {mention}, snapping.", ru: "{target} {target|кидается|кидаются} на {mention:acc}."}
  - when: act is persuade|trade|lie|pretend|intimidate and target is willing
    do: question target
    say: {en: "{target} {target|needs|need} no more convincing.", ru: "{target:acc} больше уговаривать не нужно."}
  - when: act is bribe and tool is nothing and not gear is money
    refuse: {en: "{actor} {actor|has|have} no money. Offer something else by name.", ru: "Денег у {actor:gen} нет. Назови, что ещё предложить."}
  - when: act is bribe|bargain|trade
    title: {en: "Strike a bargain with {target}", ru: "Сторговаться с {target:ins}"}
    roll: haggling
    difficulty: very-hard
    assumes: [money]
    ticks: 2
    risk: &offence {en: "{target} will take offence", ru: "{target} {target|обидится|обидятся}"}
    do: target is grateful; if tool is item and (act is not haggle|bargain or target is offering|greedy) then pay tool to target
    say: {en: "{target} {target|looks|look} both ways, and you have a deal.", ru: "{target} {target|оглядывается|оглядываются} по сторонам: по рукам."}
    failure: &rebuff
      do: if target is insulted and target is monster then target is hostile; target is insulted; noise 1
      say:
        - if: actor is not hero
          en: "{actor} only {actor|makes|make} {target} angry."
          ru: "{actor} только {actor:who|злишь|злит|злят} {target:acc}."
        - {if: target is not person, en: "{target} {target|bristles|bristle} at you.", ru: "{target} только {target|злится|злятся}."}
        - en: ["“What do you take me for?” {target|says|say} {target}, too loudly.", "{target} {target|folds|fold} {target:his} arms. You have made it worse."]
          ru: ["«За кого ты меня держишь?» — громко {target|возмущается|возмущаются} {target}.", "{target} {target|хмурится|хмурятся}. Стало только хуже."]
  - when: act is persuade and target is animal
    title: {en: "Win over {target}", ru: "Успокоить {target:acc}"}
    roll: animals
    difficulty: hard
    risk: {en: noise, ru: шум}
    do: target is calm; if target wants tool and tool is edible then spend tool
    say:
      - if: actor is not hero
        en: "{actor} {actor|holds|hold} out a hand, and {target} {target|sniffs|sniff} it and {target|settles|settle}."
        ru: "{actor} {actor:who|протягиваешь|протягивает|протягивают} руку, {target} {target|обнюхивает|обнюхивают} её и {target|затихает|затихают}."
      - {en: "{target} {target|sniffs|sniff} your hand and {target|settles|settle}.", ru: "{target} {target|обнюхивает|обнюхивают} твою руку и {target|затихает|затихают}."}
    failure: *rebuff
  - when: act is command
    title: {en: "Order {target}", ru: "Приказать {target:dat}"}
    roll: command
    difficulty: very-hard
    risk: *offence
    do: target is persuaded
    say: {en: "{target} {target|obeys|obey} before thinking about it.", ru: "{target} {target|подчиняется|подчиняются}, не успев подумать."}
    failure: *rebuff
  - when: act is persuade
    title: {en: "Win over {target}", ru: "Уговорить {target:acc}"}
    roll: coaxing
    difficulty: very-hard
    ticks: 2
    risk: *offence
    do: target is persuaded; if target wants mention and hero has mention then pay mention to target
    say: {en: "{target} {target|hears|hear} you out, and {target|gives|give} in.", ru: "{target} {target|выслушивает|выслушивают} тебя и {target|уступает|уступают}."}
    failure: *rebuff
  - when: act is distract|feint or act is deceive and target is animal
    title: {en: "Distract {target}", ru: "Отвлечь {target:acc}"}
    roll: lying
    difficulty: hard
    risk: {en: "{target} will be on {target:his} guard", ru: "{target} {target|насторожится|насторожатся}"}
    do: >-
      target is distracted; if target wants tool and tool is edible then spend tool;
      if tool is hard|fragile and tool is not money then move tool to here;
      if tool is fragile then tool is broken
    say:
      - if: actor is not hero and tool is hard|fragile
        en: "{actor} {actor|throws|throw} {tool}, and {target} {target|turns|turn} to look."
        ru: "{actor} {actor:who|бросаешь|бросает|бросают} {tool:acc} в сторону, и {target} {target|оборачивается|оборачиваются}."
      - {if: tool is hard|fragile, en: "{tool} {tool|lands|land} some way off, and {target} {target|turns|turn} to look.", ru: "{tool} {tool|падает|падают} в стороне, и {target} {target|оборачивается|оборачиваются}."}
      - if: actor is not hero
        en: "{actor} {actor|gets|get} {target} to look the other way. It won't last."
        ru: "{actor} {actor:who|отвлекаешь|отвлекает|отвлекают} {target:acc}. Это ненадолго."
      - {en: "{target} {target|looks|look} the other way. It won't last.", ru: "{target} {target|отворачивается|отворачиваются}. Это ненадолго."}
    failure:
      do: target is alert; if tool is hard|fragile and tool is not money then move tool to here
      say: {en: "{target} {target|doesn't|don't} take {target:his} eyes off {actor}.", ru: "{target} не {target|сводит|сводят} с {actor:gen} глаз."}
  - when: act is deceive
    title: {en: "Fool {target}", ru: "Обмануть {target:acc}"}
    roll: lying
    difficulty: very-hard
    ticks: 2
    risk: {en: "{target} won't trust you again", ru: "{target} больше не {target|поверит|поверят}"}
    do: convince target
    say: {en: "{target} {target|believes|believe} every word.", ru: "{target} {target|верит|верят} каждому слову."}
    failure:
      do: if target is betrayed and target is monster then target is hostile; target is betrayed; noise 1
      say: {en: "{target} {target|sees|see} straight through you.", ru: "{target} {target|видит|видят} тебя насквозь."}
  - when: act is taunt
    title: {en: "Goad {target}", ru: "Раздразнить {target:acc}"}
    roll: threats
    difficulty: hard
    risk: *offence
    do: target is insulted; target is distracted for 2; noise 1
    say:
      - if: actor is not hero
        en: "{actor} {actor|jeers|jeer} until {target} {target|is|are} too angry to think."
        ru: "{actor} {actor:who|дразнишь|дразнит|дразнят} {target:acc}, и {target|тот|та|то|те} от злости {target|теряет|теряют} голову."
      - {en: "{target} {target|is|are} too angry to think.", ru: "{target} от злости {target|теряет|теряют} голову."}
    failure: *rebuff
  - when: act is intimidate
    title: {en: "Frighten {target}", ru: "Запугать {target:acc}"}
    roll: threats
    difficulty: very-hard
    risk: [{if: target is monster or target guards anything, en: a fight, ru: драка}, {en: a shout for help, ru: крик о помощи}]
    do: target is cowed
    say: {en: "{target} {target|shrinks|shrink} back from {actor}.", ru: "{target} {target|пятится|пятятся} от {actor:gen}."}
    failure:
      do: target is insulted; noise 3; if target is monster or target guards anything then target is hostile
      say:
        - if: actor is not hero and (target is monster or target guards anything)
          en: "{actor} {actor|threatens|threaten} {target}, who {target|chooses|choose} to fight."
          ru: "{actor} {actor:who|грозишь|грозит|грозят} {target:dat}, но {target|тот|та|то|те} не {target|пугается|пугаются} и {target|лезет|лезут} в драку."
        - {if: target is monster or target guards anything, en: "{target} {target|calls|call} your bluff, and {target|comes|come} for you.", ru: "{target} не {target|пугается|пугаются} и {target|идёт|идут} на тебя."}
        - if: actor is not hero and target is person
          en: "{actor} {actor|threatens|threaten} {target}, who {target|yells|yell} for help."
          ru: "{actor} {actor:who|грозишь|грозит|грозят} {target:dat}, и {target|тот|та|то|те} {target|зовёт|зовут} на помощь."
        - {if: target is person, en: "{target} {target|yells|yell} for help.", ru: "{target} {target|зовёт|зовут} на помощь."}
        - if: actor is not hero
          en: "{actor} {actor|threatens|threaten} {target}, and {actor|gets|get} a loud answer."
          ru: "{actor} {actor:who|грозишь|грозит|грозят} {target:dat}, и {target|тот|та|то|те} {target|отвечает|отвечают} во весь голос."
        - {en: "{target} {target|answers|answer} at the top of {target:his} voice.", ru: "{target} {target|отвечает|отвечают} во весь голос."}
