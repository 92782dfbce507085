# Luck for a hero who is badly hurt, and a nudge for a game that has gone quiet.

tables:
  relief:
    - do: make salve in hero
      en: "At the very bottom of your pack is a pot of salve that you don't remember packing."
      ru: "На самом дне котомки находится баночка мази, взявшаяся неведомо откуда."
    - do: heal hero
      en: "You make yourself look at the wound. Most of the blood turns out to be old."
      ru: "Ты заставляешь себя взглянуть на рану. Всё не так плохо, как казалось."
    - do: heal hero; hero is not tired
      en: "Your breath comes back all at once, like a dog that had been off somewhere."
      ru: "Дыхание возвращается разом, как пёс, который где-то бегал."
    - if: here is hex
      cast: {target: new road-pilgrim}
      do: heal hero; hero is not bleeding
      en: "A pilgrim, {target}, takes one look at you, and binds you up without asking."
      ru: "Паломница {target}, едва взглянув на тебя, без спроса принимается за перевязку."
    - if: here is chamber
      do: make bandage in hero; make bread in hero
      en: "Someone who came this way before you left a bandage and a loaf in a niche. You take the hint, and both."
      ru: "Кто-то, прошедший здесь раньше, оставил в нише бинт и хлеб. Ты берёшь и то и другое."
    - if: here is chamber
      do: make healing-potion in hero
      en: "Your foot rolls on something: a healing potion, still corked. You pocket it."
      ru: "Под ногой что-то перекатывается: целебное зелье, ещё закупоренное. Ты прячешь его в карман."
    - if: here is wild
      do: make herbs in hero
      en: "You know the leaf that you are leaning on: it is good for wounds. You pick a handful."
      ru: "Трава под рукой тебе знакома: её кладут на раны. Ты срываешь пучок."
    - if: here is settled and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not insulted|betrayed
      do: heal hero; hero is nourished; hero is not hungry
      en: "{other} sits you down and puts a bowl in your hands, and won't hear of payment."
      ru: "{other} усаживает тебя, суёт в руки миску и о плате слышать не желает."
    - if: other is companion and other is person and other is not downed
      do: heal hero; hero is not bleeding
      en: "{other} tears up a shirt for you, complaining that it was a good one."
      ru: "{other} рвёт для тебя на бинты рубаху и ворчит, что рубаха была хорошая."
    - if: hero is roaming
      do: hero is blessed for 1200
      en: "You think of how they will tell this at {home}, and find that you mean to be there to correct them."
      ru: "Ты представляешь, как об этом будут рассказывать в {home:loc}, и решаешь непременно вернуться и поправить."

  stir:
    - if: here is hex and hero is roaming
      cast: {target: new road-pedlar}
      en: "A pedlar, {target}, sets down her pack beside you. “Don't mind me. Or do: it's all for sale.”"
      ru: "Рядом опускает короб торговка {target}: «Не обращай внимания. Или обрати: всё продаётся»."
    - if: here is hex and hero is roaming and not it is companion
      once: true
      cast: {target: new road-sellsword}
      en: "A sellsword called {target} has been watching you stand about, and wonders whether you are hiring."
      ru: "Наёмник {target} давно смотрит, как ты топчешься на месте, и спрашивает, не нужен ли тебе человек."
    - cast: {target: new coins}
      en: "Something glints by your foot: a coin, face down."
      ru: "У самой ноги что-то блестит. Монета, решкой вверх."
    - if: here is chamber
      do: noise 2
      en: "A long way off in these rooms, something heavy falls over."
      ru: "Где-то в дальних комнатах падает что-то тяжёлое."
    - if: here is chamber and here is not innermost and hero is roaming and hero is not hurt and not it is monster|power
      cast: {target: new monster}
      en: "The steps that you took for an echo of your own go on after you stop."
      ru: "Шаги, которые казались эхом твоих, не смолкают, когда ты стоишь."
    - if: here is wild and hero is roaming and hero is not hurt and not it is monster
      cast: {target: new monster}
      en: "You have stayed long enough for the owner of this spot to come home."
      ru: "Ты стоишь здесь так долго, что успевает вернуться хозяин."
    - if: here is chamber
      do: hero is prepared
      en: "You notice a row of chalk marks at knee height. Someone has worked this place out, and you follow the working."
      ru: "У самого пола тянутся меловые пометки. Кто-то уже разобрался, как тут всё устроено, и ты идёшь за его мыслью."
    - if: here is chamber
      cast: {target: new torch}
      en: "A draught rolls an unlit torch out of a corner and up to your feet."
      ru: "Сквозняк выкатывает из угла незажжённый факел прямо тебе под ноги."
    - if: here is chamber
      do: hero is sore-eyed
      en: "The ceiling lets down a long thread of dust, just as you look up."
      ru: "С потолка сыплется струйка пыли — как раз когда ты поднимаешь глаза."
    - if: here is settled and gear is money and gear.count > 3 and hero is roaming
      once: true
      cast: {target: new thief}
      do: spend gear; make coins in target
      en: "Somebody bumps into you and apologises beautifully. You are a coin short, and {target} is not yet out of reach."
      ru: "Кто-то налетает на тебя и очень учтиво извиняется. Одной монеты нет, а {target} ещё не успел отойти."
    - if: here is settled and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not insulted|betrayed|wary
      once: true
      do: other is friendly; other is put-in-mind
      en: "{other} decides that you are the image of a dead cousin, and warms to you."
      ru: "{other} находит, что ты — одно лицо с покойной роднёй, и сразу теплеет."
    - if: here is settled and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not willing|friendly|wary|greeted
      once: true
      do: other is wary
      en: "{other} has begun to wonder what you are hanging about for."
      ru: "{other} начинает задумываться, чего это ты тут околачиваешься."
    - if: here is settled
      do: make bread in hero
      en: "A loaf is pushed into your hands by someone who has mistaken you for someone else, and is gone."
      ru: "Кто-то, обознавшись, суёт тебе в руки хлеб и исчезает."
    - if: here is wild
      cast: {target: new rope}
      en: "What you took for a snake is a good rope, dropped by someone in a hurry."
      ru: "То, что казалось змеёй, оказывается хорошей верёвкой: кто-то обронил её впопыхах."
    - if: here is wild and gear is rations and gear.count > 2
      do: spend gear
      en: "Something small backs out of your pack with a day's food, and is gone before you see what."
      ru: "Из твоей котомки задом выбирается кто-то мелкий с дневным пайком и удирает, не дав себя разглядеть."
    - if: other is companion and other is person and other is not downed
      do: hero is prepared
      en: "“I've been thinking,” says {other}, and for once it is useful."
      ru: "«Есть одна мысль», — говорит {other}, и на сей раз мысль дельная."
    - if: hero.taint >= 2 and here is not being
      do: hero is rattled
      en: "You try to picture your own door at {home}, and get somebody else's."
      ru: "Ты пытаешься вспомнить свою дверь в {home:loc}, а вспоминается чужая."
    - if: gear is seal
      do: hero is blessed for 600
      en: "The seal that you carry turns warm, and tugs like a child who wants to get on. You take heart."
      ru: "Печать теплеет и тянет вперёд, как ребёнок за рукав. На душе становится легче."
    - if: hero is sorcerer and villain is not undone|downed
      do: hero is scared
      en: "For one breath you see this place all six ways at once, and in one of them {villain} looks up."
      ru: "На один вдох ты видишь это место всеми шестью способами сразу, и в одном из них {villain} поднимает голову."
    - if: gear is blade and gear is not honed|bane
      do: gear is honed
      en: "Your hands have got bored, and have put a fresh edge on {gear} by themselves."
      ru: "Руки, заскучав, сами собой наточили {gear:acc}."
