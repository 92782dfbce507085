# What anyone knows of their own premise, of the country round, and of why they are here.

traits:
  put-in-mind: {} # of a dead cousin, by the hero

tables:
  asked:
    - if: it is mentor and hero is sorcerer
      words: {en: [get|go|cross|reach|enter|travel|way|rite +heaven], ru: [попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд +небеса]}
      en: "“Name the place, then do four plain things, no two alike: sing, bow, light a flame,” says {it}. “Heaven heeds a promise or a prayer, and bears no lie.” (Type “cross into Heaven”.)"
      ru: "«Назови место и сделай четыре простых дела, все разные: спой, поклонись, зажги огонь, — говорит {it}. — Небеса слышат обещание и молитву, а лжи не терпят.» (Набери «перейти на Небеса».)"
    - if: it is mentor and hero is sorcerer
      words: {en: [get|go|cross|reach|enter|travel|way|rite +hell], ru: [попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд +преисподняя|ад]}
      en: "“Name the place, then do four plain things, no two alike: sing, bow, light a flame,” says {it}. “Hell heeds a bargain or a threat, and despises gifts.” (Type “cross into Hell”.)"
      ru: "«Назови место и сделай четыре простых дела, все разные: спой, поклонись, зажги огонь, — говорит {it}. — Преисподняя слышит торг и угрозы, а дары презирает.» (Набери «перейти в Преисподнюю».)"
    - if: it is mentor and hero is sorcerer
      words: {en: [get|go|cross|reach|enter|travel|way|rite +limits], ru: [попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд +предел|пределы]}
      en: "“Name the place, then do four plain things, no two alike: sing, bow, light a flame,” says {it}. “The Limits heed what is slow and still, and punish waste.” (Type “cross into the Limits”.)"
      ru: "«Назови место и сделай четыре простых дела, все разные: спой, поклонись, зажги огонь, — говорит {it}. — Пределы любят медленное и тихое, а за траты карают.» (Набери «перейти в Пределы».)"
    - if: it is mentor and hero is sorcerer
      words: {en: [get|go|cross|reach|enter|travel|way|rite +madness], ru: [попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд +безумие]}
      en: "“Name the place, then do four plain things, no two alike: sing, bow, light a flame,” says {it}. “Madness loves the absurd, and nothing twice.” (Type “cross into Madness”.)"
      ru: "«Назови место и сделай четыре простых дела, все разные: спой, поклонись, зажги огонь, — говорит {it}. — Безумие любит нелепое, и чтобы ничего дважды.» (Набери «перейти в Безумие».)"
    - if: it is mentor and hero is sorcerer
      words: {en: [get|go|cross|reach|enter|travel|way|rite +enchantment], ru: [попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд +чары]}
      en: "“Name the place, then do four plain things, no two alike: sing, bow, light a flame,” says {it}. “Enchantment heeds songs, names and good manners, and hates iron.” (Type “cross into Enchantment”.)"
      ru: "«Назови место и сделай четыре простых дела, все разные: спой, поклонись, зажги огонь, — говорит {it}. — Чары отзываются на песню, имя и учтивость, а железа не любят.» (Набери «перейти в Чары».)"
    - if: it is mentor and hero is sorcerer
      words: {en: [how cross|wander, how get|go|cross|reach|enter|travel|way|rite realm|realms|world|worlds, plain things], ru: [как переходить|перейти|странствовать, как попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд мир, простой дело]}
      en: "“Say where you're crossing to, then do four plain things as that realm would do them, no two alike,” says {it}. “Sing, bow, tie a knot, light a flame. Botch three, and only half of you arrives.”"
      ru: "«Назови, куда переходишь, и сделай четыре простых дела на тамошний лад, все разные, — говорит {it}. — Спой, поклонись, завяжи узел, зажги огонь. Трижды напортачишь — дойдёт только половина тебя»."
    - if: it is mentor and hero is not sorcerer and here is not contested
      words: {en: [how get|go|cross|reach|enter|travel|way|rite heaven|hell|limits|madness|enchantment], ru: [как попасть|перейти|добраться|пройти|попадать|переходить|дорога|путь|обряд небеса|преисподняя|ад|пределы|безумие|чары]}
      en: "“By a rite, without moving your feet,” says {it}. “That much is free. For how, you'll have to persuade me.”"
      ru: "«Обрядом, не сходя с места, — говорит {it}. — Столько скажу даром. А каким — это уж уговори»."
    - if: it is dreamer
      words: {en: ["+dream|dreams|dreamt|dreamed|nightmare"], ru: ["+сон|сниться|присниться"]}
      en: "“Mostly cheese,” says {it}. “He wanted gold, and got eleven Cheshires and a ladder. I can't choose, you see. And it only works in that yard.”"
      ru: "«Всё больше сыр, — говорит {it}. — Барин ждал золота, а получил одиннадцать голов и лестницу. Я ведь не выбираю. Да и сбывается только в том дворе»."
    - if: it is dreamer
      words: {en: [+squire], ru: [+барин]}
      en: "“He isn't cruel, he's only hopeful,” says {it}. “He was out in the yard every dawn with a sack.”"
      ru: "«Он не злой, он просто надеется, — говорит {it}. — Каждое утро выходил во двор с мешком»."
    - if: it is rainmaker
      words: {en: ["+rain|drizzle|unhappy|harvest|harvests"], ru: ["+дождь|морось|несчастный|урожай"]}
      en: "“Whenever the barley looked dry, somebody came round to tell me about my nose,” says {it}. “I'd like to see a drought, just once.”"
      ru: "«Чуть ячмень подсохнет — кто-нибудь заходит поговорить про мой нос, — говорит {it}. — Хоть бы раз засуху повидать»."
    - if: it is dreamer and it is companion
      words: {en: [+aunt], ru: [+тётка|тётя]}
      en: "“She lives at {haven}, and has no yard,” says {it}. “That's all that I ask of an aunt.”"
      ru: "«Живёт в {haven:loc}, и двора у неё нет, — говорит {it}. — Большего я от тётки не прошу»."
    - if: it is put-in-mind
      words: {en: [+cousin], ru: ["+родня|покойный|родственник|родственница"]}
      en: "“Went through the ice, taking a short cut to a wedding,” says {it}. “You stand just the same way. Go round, is all that I ask.”"
      ru: "«Под лёд, по дороге на свадьбу: хотелось срезать, — говорит {it}. — Ты и стоишь точно так же. Об одном прошу: ходи в обход»."
    - if: it is friend and hero has parcel
      words: {en: ["+parcel|package", why not|don't speak|talk], ru: ["+свёрток|посылка", почему не разговаривать]}
      en: "“That's between me and the one that it's going to,” says {it}. “It began with a ladle. Just see that it gets to {spot}.”"
      ru: "«Это дело наше, — говорит {it}. — Началось с половника. Ты, главное, донеси до {spot:gen}»."
    - if: it is person and it wants flowers
      words: {en: ["what|which|where flowers|flower"], ru: ["какой|где цветы|цветок"]}
      en: "“Any that grow wild,” says {it}. “You'll find them by the wayside, for the picking.”"
      ru: "«Любые полевые, — говорит {it}. — Растут у каждой обочины, только нагнись»."
    - if: it is square and it is person and it is not companion|hostile
      words: {en: [what doing here|far, why here, how get|got|come|find here|me, what brings], ru: [что делать здесь|тут, как попасть|оказаться|найти|очутиться, откуда здесь|тут|взяться, какими судьбами]}
      en: "“Looking for you,” says {it}. “We had something left over between us. I asked at every door, and you're easily described.”"
      ru: "«Тебя ищу, — говорит {it}. — Мы ведь не в расчёте были. А найти нетрудно: тебя все запоминают»."
    - if: here is settled and here is being and it is person and it is not hostile|companion|power|storied|elder
      words:
        en: ["nearest|near|nearby|around|any|hereabouts ruin|ruins|dungeon|cave|caves|tomb|treasure", "place|places|anywhere|anything explore|exploring|haunted|strange|odd"]
        ru: ["ближайший|рядом|поблизости|округа|есть развалина|руина|подземелье|пещера|клад", "что-нибудь|место странный|нечистый|необычный"]
      do: draw hearsay
    - if: here is settled and here is being and it is person and it is not hostile|companion|power|storied|elder and mention is haunt and mention is storied and mention is not lair
      words: {en: [about|story|history|happened|lives|holds], ru: [про|история|случиться|жить|сторожить]}
      do: recount mention
    - if: here is settled and hero is not errand-bound|on-the-scent and it is person and it is not hostile|companion|power|mentor|storied|elder
      words: {en: ["any|near|nearby|around beast|beasts|monster|monsters|bounty|bounties"], ru: ["есть|рядом|поблизости|водиться зверь|чудище|чудовище|тварь"]}
      cast: {friend: it}
      do: start bounty
      en: "“There's one, and there's money on it,” says {it}."
      ru: "«Есть одна тварь, и за неё заплатят», — говорит {it}."
    - if: here is settled and hero is not errand-bound and it is person and it is not hostile|companion|power|mentor|storied|elder
      words: &work {en: ["any|some|need|looking|find work|job|jobs", "earn money|coin|coins|some"], ru: ["есть|нет|найтись|нужный|искать|какой работа|поручение", заработать|подработать]}
      cast: {friend: it}
      do: draw job
    - if: here is settled and hero is errand-bound and it is person and it is not hostile|companion|power|mentor|storied|elder
      words: *work
      en: "“You've an errand in hand already,” says {it}. “But there's always a day's work for anyone with a trade.” (Type “ply my trade”.)"
      ru: "«Одно поручение у тебя уже есть, — говорит {it}. — А подённая работа всегда найдётся». (Набери «заняться ремеслом».)"
