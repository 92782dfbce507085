# How it ends: every passage that is true is shown. What was `recall`ed along the way follows, as the epilogue.

endings:
  homecoming:
    result: won
    say:
      - en: "You come home to {home}, where things are what they are. Somebody asks whether you remembered to bring back the rope."
        ru: "Ты возвращаешься в {home:acc}, где вещи — это просто вещи. Кто-то спрашивает, цела ли верёвка, которую тебе давали в дорогу."
      - if: villain is of-heaven
        en: "People here still say things that aren't so, and want what they shouldn't. You could listen to it all day."
        ru: "Здесь по-прежнему привирают и хотят чего не надо. Слушать бы и слушать."
      - if: villain is of-hell
        en: "A neighbour hands you an apple, and it is some time before you stop waiting for the price."
        ru: "Соседка протягивает тебе яблоко, и ты не сразу перестаёшь ждать, когда назовут цену."
      - if: villain is of-limits
        en: "The well has filled again. You draw a bucket more than you need, and pour it on the ground."
        ru: "Колодец снова полон. Ты достаёшь лишнее ведро и выливаешь его на землю."
      - if: villain is of-madness
        en: "The sun comes up on the same side as yesterday. You get up early for a week to watch."
        ru: "Солнце встаёт с той же стороны, что и вчера. Целую неделю ты поднимаешься затемно, чтобы на это посмотреть."
      - if: villain is of-enchantment
        en: "Nothing here happens three times, and the youngest son is no luckier than the rest. It is a great relief."
        ru: "Ничто здесь не случается трижды, и младшему сыну везёт не больше прочих. Какое облегчение."
      - if: villain is dead
        en: "Somewhere a law has nobody to be it, and a mantle lies waiting for the next comer."
        ru: "Где-то остался закон, которым некому быть, и мантия ждёт первого встречного."
      - if: villain is not dead
        en: "{villain} keeps to the old bounds, and now and then you feel yourself remembered."
        ru: "{villain} держится прежних границ, и порой ты чувствуешь, что о тебе помнят."
      - if: hero.taint >= 6
        en: "Not all of you has come back. Dogs take a long time to decide about you."
        ru: "Вернулось от тебя не всё. Собаки подолгу решают, лаять или нет."
      - if: hero.taint >= 1 and hero.taint < 6
        en: "The other realms wash out of you by the first frost, except in dreams."
        ru: "К первым заморозкам чужие миры из тебя выветриваются и остаются только в снах."
      - if: hero.kills >= 3
        en: "You hang up your weapon where you won't see it from the bed."
        ru: "Оружие ты вешаешь так, чтобы не видеть его с кровати."
      - if: hero.kills = 0 and hero.mercies >= 1
        en: "You went through the realms and took no person's life. The songs leave that out."
        ru: "За всю дорогу от твоей руки не погиб ни один человек. В песни это не попадёт."
      - if: hero.kindnesses >= 5
        en: "For years, odd visitors ask the way to your door, and bring cheese."
        ru: "Ещё много лет странные гости спрашивают дорогу к твоему дому и приносят сыр."
      - if: hero.lies >= 3
        en: "You tell the whole story truthfully, for a change, and nobody believes a word."
        ru: "Для разнообразия ты рассказываешь всё как было, и никто не верит ни слову."
      - if: hero.defeats >= 2
        en: "You can tell the weather by your ribs."
        ru: "Погоду ты теперь предсказываешь по рёбрам."
      - if: it is companion and it is not dead
        en: "{it} {it|means|mean} to stay for a night or two, and {it|is|are} still there in spring."
        ru: "{it} {it|остаётся|остаются} на ночь-другую, а весной всё ещё здесь."
      - if: someone is creditor and someone is not dead
        en: "The first letter to reach you is from {someone}, about the debt."
        ru: "Первое же письмо приходит от {someone:gen} — насчёт долга."
  crowned:
    result: won
    say:
      - en: "The mantle weighs nothing, and then it weighs what the world does. You are a law."
        ru: "Мантия не весит ничего, а потом — столько же, сколько мир. Ты становишься законом."
      - if: villain is of-heaven
        en: "Whatever you say is so. You are silent for the first hundred years, choosing."
        ru: "Что ты скажешь, то и будет. Первые сто лет ты молчишь и выбираешь слова."
      - if: villain is of-hell
        en: "You know the price of everything, your own included. It was less than you had hoped."
        ru: "Ты знаешь цену всему, и себе тоже. Хотелось бы подороже."
      - if: villain is of-limits
        en: "Every last drop, last step and last word comes to you now, and you see each one out."
        ru: "Каждая последняя капля, последний шаг и последнее слово теперь приходят к тебе, и ты провожаешь их до порога."
      - if: villain is of-madness
        en: "You are never the same twice, and all of you enjoy it."
        ru: "Ты больше ни разу не повторяешься, и каждому из тебя это по душе."
      - if: villain is of-enchantment
        en: "It turns out that it was always going to be you: the tale has gone back and put in the signs."
        ru: "Оказывается, так и было суждено: сказка вернулась к началу и расставила приметы."
      - if: hero.kills >= 3
        en: "It is a hard law. Those who live under it learn to keep their hands where it can see them."
        ru: "Закон выходит суровый. Живущие под ним привыкают держать руки на виду."
      - if: hero.mercies >= 2
        en: "It has a gap in it, just wide enough for someone who gives up and asks."
        ru: "В нём есть щель, как раз для того, кто сдался и попросил."
      - if: hero.kindnesses >= 5
        en: "Travellers in trouble find that it bends their way, and can't think why."
        ru: "Путники в беде замечают, что он гнётся в их сторону, и не понимают почему."
      - if: hero.lies >= 3
        en: "It has a good deal of small print."
        ru: "В нём немало написано мелким почерком."
      - if: hero.taint >= 6
        en: "The change is slight. There was little of Being left in you to burn off."
        ru: "Перемена невелика: от Сущего в тебе и так мало что оставалось."
      - if: it is companion and it is not dead
        en: "{it} {it|goes|go} on calling you by your old name, and you allow it."
        ru: "{it} по-прежнему {it|зовёт|зовут} тебя старым именем, и ты не возражаешь."
      - en: "At {home} they lay a place for you, for a few years. One day somebody will set out from there with a rope and a grievance."
        ru: "В {home:loc} ещё несколько лет ставят для тебя тарелку. Когда-нибудь оттуда выйдет человек с верёвкой и с обидой."
  overrun:
    result: lost
    say:
      - en: "{villain} finishes the work while you are still on the road. There are five realms now."
        ru: "{villain} доводит дело до конца, пока ты ещё в пути. Теперь миров пять."
      - if: villain is of-heaven
        en: "At {home} everyone tells the truth and wants for nothing. They don't want you back, either."
        ru: "В {home:loc} все говорят правду и ничего не желают. Твоего возвращения тоже."
      - if: villain is of-hell
        en: "At {home} there is a ticket on every gatepost, and mothers keep accounts."
        ru: "В {home:loc} на каждой калитке висит ярлык с ценой, а матери ведут счета."
      - if: villain is of-limits
        en: "At {home} the flour runs out, then the road, and then the name of the place."
        ru: "В {home:loc} кончается мука, потом дорога, а потом и само название."
      - if: villain is of-madness
        en: "{home} is a lake on the first day and a sneeze on the second. There is no third day: that has been done."
        ru: "В первый день на месте {home:gen} озеро, во второй — чей-то чих. Третьего дня нет: дни уже были."
      - if: villain is of-enchantment
        en: "At {home} they all live happily ever after, and can't stop."
        ru: "В {home:loc} все живут долго и счастливо и не могут перестать."
      - if: hero.seals = 0
        en: "You had hardly begun, and {villain} never learns your name."
        ru: "Твой путь едва начался, и {villain} так и не узнаёт твоего имени."
      - if: hero.seals >= 1 and hero.seals < 4
        en: "What you won from the Power-holders is so much stone now. It is good for cracking nuts."
        ru: "Добытое у Обладающих Силой теперь просто камень. Им удобно колоть орехи."
      - if: hero.seals >= 4
        en: "You had all four seals. You go over the lost days often."
        ru: "Все четыре печати были у тебя. Ты часто перебираешь в уме потерянные дни."
      - if: hero.taint >= 6
        en: "You fit the new order better than you would like."
        ru: "К новому порядку ты подходишь лучше, чем хотелось бы."
      - if: hero.kindnesses >= 3
        en: "A few people whom you helped remember how it used to be, and meet in a barn to say so."
        ru: "Те немногие, кому досталась твоя помощь, помнят, как было раньше, и собираются в сарае об этом поговорить."
      - if: it is companion and it is not dead
        en: "{it} {it|stays|stay} with you, and never once {it|brings|bring} it up."
        ru: "{it} {it|остаётся|остаются} с тобой и ни разу тебя не {it|попрекает|попрекают}."
