# Heaven's roads and nights.

kinds:
  heaven-lost-brother:
    kind: heaven-folk
    is: [male]
    called: heaven-men
    name: {en: stray, ru: скиталец}
    glance: {en: "{it} is turning round and round on the spot.", ru: "{it} растерянно кружит на месте."}
  heaven-crier:
    kind: heaven-namer
    name: {en: namer, ru: нарекатель}
    glance: {en: "{it} is pointing at his throat.", ru: "{it} показывает на своё горло."}
  heaven-waiter:
    kind: heaven-hushwife
    name: {en: hushwife, ru: молчальница}
    glance: {en: "{it} sits by the road, with moss on one shoulder.", ru: "{it} сидит у дороги, и на плече у неё мох."}

acts:
  - when: act is talk|assist and (target is it or target is nothing) and it is heaven-lost-brother and it is not grateful|hostile|unaware
    lenient: true
    do: it is grateful; hero is heaven-vouched
    say: {en: "You tell {it} that he is here, and he is found. “You are a good sort,” he says, and it sticks.", ru: "Ты говоришь {it:dat}, что он здесь, и он находится. «Хороший ты человек», — говорит он, и это пристаёт."}
  - when: act is talk|assist|free and target is heaven-waiter and target is not grateful|hostile|unaware
    do: target is grateful; make herbs in hero
    say: {en: "You say that she has waited long enough. {target} gets up, creaking, and gives you the herbs that grew in her lap.", ru: "Ты говоришь, что ждать довольно. {target} со скрипом встаёт и отдаёт тебе травы, выросшие у неё на коленях."}

rules:
  - when: it is heaven-crier and it is grateful
    do: hero is heaven-vouched; heal hero
    say: {en: "{it} clears his throat. “You are well, and well liked.”", ru: "{it} прочищает горло: «Ты в добром здравии и всем по душе»."}

tables:
  event:
    - {if: here is heaven and hero is not hurt, stops: true, cast: {target: new wolf}, do: target is hostile, en: "Over the rise a shepherd boy is crying wolf, for a joke. It comes your way.", ru: "За пригорком пастушок в шутку кричит: «Волк!» Волк выбегает на тебя."}
    - {if: here is heaven and hero is not hurt, stops: true, cast: {target: new monster}, do: target is hostile, en: "Somebody once told a child what lives out here.", ru: "Кто-то однажды рассказал ребёнку, кто здесь водится."}
    - {if: here is heaven and hero is not hurt and hero.lies > 0, stops: true, cast: {target: new monster}, do: target is hostile, en: "A lie of yours has been trying to come true, and this is as far as it got.", ru: "Одна твоя ложь всё пыталась сбыться, и вот что у неё получилось."}
    - {if: here is heaven, stops: true, cast: {target: new heaven-lost-brother}, en: "{target} was told to get lost eleven years ago. He needs somebody to tell him where he is.", ru: "{target:dat} одиннадцать лет назад сказали: «Пропади ты». Нужно, чтобы кто-нибудь заговорил с ним и нашёл."}
    - {if: here is heaven, stops: true, cast: {target: new heaven-waiter}, en: "{target} said that she would wait by the road, and didn't say how long. Anyone could tell her to stop.", ru: "{target} сказала, что подождёт у дороги, и не уточнила сколько. Отпустить её может любой, стоит заговорить."}
    - {if: here is heaven, stops: true, cast: {target: new heaven-crier, tool: new honey}, en: "{target}, a namer, has lost his voice, and mimes that honey would mend it. A pot stands behind him; he once swore never to turn back.", ru: "Нарекатель {target} потерял голос и знаками просит мёду. Горшок стоит у него за спиной, но он когда-то зарёкся оглядываться."}
    - {if: here is heaven, stops: true, cast: {target: new heaven-baker}, en: "{target} comes along with an empty basket, muttering it full. She has food to sell.", ru: "Навстречу идёт {target} и на ходу набормотывает полную корзину. Еду можно купить."}
    - {if: here is heaven, stops: true, cast: {target: new chest, tool: new salve|bandage|honey in target}, en: "A chest by the way is labelled “For whoever comes next”. That is you.", ru: "У дороги сундук с надписью «Тому, кто придёт следующим». Это ты."}
    - {if: here is heaven, stops: true, cast: {target: new heaven-oathkeeper}, en: "{target}, an oathkeeper, is going round the mountains to see which need repair. He has time to talk.", ru: "Блюститель клятв {target} обходит горы и смотрит, какие пора чинить. Он не прочь побеседовать."}
    - {if: here is heaven, stops: true, cast: {target: new goat}, en: "A goat in a good shawl looks at you with shame. Her husband only called her that once.", ru: "Коза в приличной шали смотрит на тебя со стыдом. Муж назвал её так всего один раз."}
    - {if: here is heaven, stops: true, cast: {tool: new rope}, en: "Somebody has spun a long yarn here and left it lying. It would bear your weight.", ru: "Кто-то плёл здесь небылицу да так и бросил. Вышла верёвка, и крепкая."}
    - {if: here is heaven and via is farmland, do: make apple in hero, en: "“Have an apple,” calls a woman three fields away. You have one.", ru: "«Держи яблочко!» — кричит женщина за три поля от тебя. Ты держишь."}
    - {if: here is heaven and via is mountainous, do: hero is scared for 300, en: "A peak slides quietly into gravel. Somewhere a man has not come home after all.", ru: "Одна из вершин тихо оседает щебнем. Где-то кто-то всё-таки не вернулся домой."}
    - {if: here is heaven and via is swampy, do: hero is wet for 600, en: "You say that the ground seems fairly firm. It is fairly firm, and you are wet to the waist.", ru: "Ты говоришь, что тут вроде бы твёрдо. Тут вроде бы твёрдо, и ты в воде по пояс."}
    - {if: here is heaven and via is forested, do: make mushroom in hero, en: "Something small under a fern begs to be named. You try “mushroom”, and it is so grateful that it comes along.", ru: "Что-то мелкое под папоротником просит, чтобы его назвали. Ты пробуешь «гриб», и оно на радостях лезет в сумку."}
    - {if: here is heaven and via is hilly, do: hero is blessed for 1200, en: "An old echo is still going round the hills: “…well done.” Some of it lands on you.", ru: "По холмам до сих пор бродит старое эхо: «…молодец». Немного достаётся и тебе."}
    - {if: here is heaven, do: hero is tired for 600, en: "You ask a man how far it is. “Oh, a long way,” he says, and claps a hand to his mouth.", ru: "Ты спрашиваешь встречного, далеко ли ещё. «Ох, далеко», — вздыхает он и хватается за рот."}
    - {if: here is heaven, do: hero is nourished, en: "A family at its picnic agrees that there is enough for everyone. You are passing, and are full.", ru: "Семья на привале решает, что еды хватит на всех. Ты проходишь мимо и наедаешься."}
    - {if: here is heaven and hero is hurt, do: heal hero, en: "“It's only a scratch,” says a passing girl, and a good deal of it is.", ru: "«Да это царапина», — бросает встречная девочка, и отчасти так и выходит."}
    - {if: here is heaven, en: "Four wardens lead a gagged poet past. Behind them, a woman's eyes are being got down from the sky.", ru: "Четверо стражей ведут поэта с кляпом во рту. Позади снимают с неба чьи-то глаза."}
    - {if: here is heaven, do: hero is heaven-clumsy for 600, en: "Two neighbours are quarrelling in strictly kind words. A stray “dear soft thing” catches you in the fingers.", ru: "Два соседа бранятся исключительно ласковыми словами. Шальное «рохля ты моя» попадает тебе по пальцам."}
    - {if: here is heaven and hero.mercies > 0, do: hero is heaven-vouched, en: "Someone whom you spared is telling the story, far away. You feel yourself grow to fit it.", ru: "Кто-то из пощажённых тобой рассказывает об этом далеко отсюда. Ты чувствуешь, как дорастаешь до рассказа."}
    - {if: here is heaven and gear is edible, do: spend gear, en: "You observe that the food is going fast, and hear the bag lighten.", ru: "Ты замечаешь вслух, что припасы тают. Из сумки капает."}
    - {if: here is heaven, en: "A funeral goes by. Someone says that he is not really gone, and they all turn round and go home, the deceased complaining.", ru: "Мимо несут покойника. Кто-то говорит: «Он всегда будет с нами», — и все поворачивают домой, покойник ворчит."}

  camp:
    - {if: here is heaven, en: "You say good night to nobody, and it is one.", ru: "Ты желаешь спокойной ночи неизвестно кому, и ночь слушается."}
    - {if: here is heaven, en: "The stars come out one by one, as somebody counts them.", ru: "Звёзды выходят по одной: кто-то их считает."}
    - {if: here is heaven and here is not settled, en: "You call the ground soft, firmly, until it is.", ru: "Ты твёрдо называешь землю мягкой, пока она не сдаётся."}
    - {if: here is heaven, do: make stone in hero, en: "You talk in your sleep, and will find a small warm stone in your mouth.", ru: "Ты говоришь во сне, и за щекой заводится тёплый камешек."}
    - {if: here is heaven, en: "The dark here is only the light keeping quiet.", ru: "Темнота здесь — это просто свет, который помалкивает."}
    - {if: here is heaven and here is not settled, do: hero is nourished, en: "You say that you are not very hungry, and save a meal.", ru: "Ты говоришь, что есть не хочется, и ужин остаётся цел."}
    - {if: here is heaven, en: "You dream nothing that you would have to take back.", ru: "Тебе не снится ничего такого, что пришлось бы брать назад."}
    - {if: here is heaven, do: hero is blessed for 7200, en: "Far away, somebody mentions you kindly before bed.", ru: "Далеко-далеко кто-то перед сном поминает тебя добром."}
    - {if: here is heaven and here is settled, en: "Your hosts lend you a bed and a clean gag.", ru: "Хозяева дают тебе постель и чистый кляп."}
    - {if: here is heaven and here is settled, en: "The bedtime story next door has no wolf in it, by law.", ru: "За стеной рассказывают сказку; волков в ней нет, это запрещено."}
    - {if: here is heaven and here is settled, en: "An old man goes from door to door, saying that there will be a tomorrow.", ru: "Старик обходит дома и у каждой двери говорит, что завтра наступит."}
    - {if: here is heaven and here is wild, stops: true, cast: {target: new heaven-hushwife}, en: "{target} shakes you awake. “Do you know what you were about to say?”", ru: "Тебя трясёт за плечо {target}: «Ты хоть знаешь, что сейчас чуть не {hero|сказал|сказала|сказало|сказали}?»"}

  stir:
    - {if: here is heaven, cast: {tool: new bread|candle|apple}, en: "The end of somebody's sentence drifts in, and drops at your feet as {tool:a}.", ru: "Откуда-то приносит конец чужой фразы, и к твоим ногам падает {tool}."}
    - {if: here is heaven, do: hero is heaven-content for 600, en: "It occurs to you that you could just stay here. It keeps on occurring.", ru: "Тебе приходит в голову, что можно просто остаться здесь. И не уходит."}
    - {if: here is heaven and not it is heaven-namer, cast: {target: new heaven-namer}, en: "“I am where I'm needed,” says {target}, arriving.", ru: "«Я там, где нужен», — говорит {target} и оказывается рядом."}
    - {if: here is heaven, do: noise 3, en: "“It's too quiet,” you say. It is put right at once.", ru: "«Что-то слишком тихо», — говоришь ты. Это немедленно исправляют."}
    - {if: here is heaven, cast: {target: new bird}, en: "A word that somebody let slip flutters down, and is {target:a} now.", ru: "Рядом садится чьё-то вылетевшее слово. Теперь это {target}, и не поймаешь."}
