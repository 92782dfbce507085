# The Limits: what happens on the road, and what stirs a quiet hour.

kinds:
  limits-spring:
    kind: brook
    name: {en: spring, ru: родник}
    text: {en: One mouthful lies in the stone cup., ru: В каменной чашке воды на один глоток.}
  limits-lamp:
    kind: fixture
    name: {en: wayside lamp, ru: придорожный фонарь}
    text: {en: "There is a wick, and a smear of oil. It only needs lighting.", ru: "Есть фитиль и капля масла. Осталось зажечь."}
  limits-songbird:
    kind: bird
    name: {en: thrush, ru: дрозд}
    text: {en: It has one song left and is waiting for someone to listen., ru: "У него осталась одна песня, и он ждёт, чтобы кто-нибудь послушал."}

acts:
  - when: act is drink|taste and it is limits-spring and (target is it or target is nothing)
    lenient: true
    do: remove it; restore hero; hero is not tired
    say: {en: "It is the best water you ever drank, and there is no more. You feel whole.", ru: "Лучшей воды тебе пить не доводилось, и больше её не будет. Силы возвращаются."}
  - when: act is light|burn and target is limits-lamp and target is not bright and gear is tinderbox|burning
    do: target is bright; hero is not limits-blank; hero is blessed for 14400
    say: {en: "It takes. A long way off another lamp answers, and then one more. Your heart lifts.", ru: "Фитиль занимается. Далеко-далеко отзывается другой фонарь, за ним ещё один. На душе светлеет."}
  - when: act is listen and it is limits-songbird and it is not unaware
    lenient: true
    do: remove it; hero is limits-stilled for 28800
    say: {en: "The thrush sings it through, with all the repeats, and flies off much lighter. The quiet stays with you.", ru: "Дрозд поёт до конца, со всеми коленцами, и улетает налегке. Тишина остаётся с тобой."}

tables:
  event:
    - if: here is limits and hero is not hurt
      cast: {target: new monster}
      en: Something has been following you, picking up your footprints and eating them. It has caught up with the last pair.
      ru: Кто-то шёл за тобой, подбирал следы и ел. Теперь он добрался до последней пары.
      do: target is hostile
      stops: true
    - if: here is limits and hero is not hurt
      cast: {target: new monster}
      en: You have more warmth on you than anything for miles, and it has been noticed.
      ru: Тепла в тебе больше, чем во всей округе, и это заметили.
      do: target is hostile
      stops: true
    - if: here is limits and hero is not hurt
      cast: {target: new wolf}
      en: The last wolf of its pack steps out. It still leaves room for the others.
      ru: Навстречу выходит последний волк стаи. По бокам он всё ещё оставляет место для остальных.
      do: target is hungry; target is hostile
      stops: true
    - if: here is limits
      cast: {target: new limits-gleaner}
      en: "{target}, a gleaner, is dividing a grain in three with a hair. She tries not to look at your food."
      ru: "{target}, сборщица колосьев, волосом делит зерно на три части. На твою еду она старается не смотреть."
      stops: true
    - if: here is limits
      cast: {target: new limits-measurer}
      en: A measurer, {target}, is wheeling the whole of a town's market in one barrow. He will sell, if you really need it.
      ru: Весовщик {target} везёт в тачке всю городскую ярмарку. Продаст, если тебе и правда нужно.
      stops: true
    - if: here is limits
      cast: {target: new limits-mender}
      en: "{target} is darning a hole in the ground, and has a hand's length of thread to go on with. A rope would do her for years."
      ru: "{target} штопает прореху в земле, а нитки осталось с ладонь. Одной верёвки ей хватило бы на годы."
      stops: true
    - if: here is limits
      cast: {target: new limits-sitter}
      en: "{target} is sitting with a footpath that will be gone by morning. He has no light for the vigil, and no supper."
      ru: "{target} сидит с тропинкой, которой к утру не станет. Ни свечи, ни ужина у него нет."
      stops: true
    - if: here is limits
      cast: {target: new limits-spring}
      en: You come on a spring with one mouthful left in it. Many tracks lead up to it, and away again. You could drink.
      ru: В роднике остался один глоток. Много следов подходит к нему и поворачивает обратно. Можно выпить.
      stops: true
    - if: here is limits
      cast: {target: new limits-lamp}
      en: A wayside lamp stands unlit, with its little door open.
      ru: У тропы стоит незажжённый фонарь с открытой дверцей.
      stops: true
    - if: here is limits
      cast: {target: new limits-songbird}
      en: A thrush lands in front of you and clears its throat. It seems to need someone to listen.
      ru: Перед тобой садится дрозд и прочищает горло. Похоже, ему нужно, чтобы его послушали.
      stops: true
    - if: here is limits
      cast: {target: new blanket}
      en: "A traveller's journey ran out here. The blanket is folded, with a note: “Still good”."
      ru: "Здесь у кого-то кончился путь. Одеяло сложено, сверху записка: «Ещё хорошее»."
      stops: true
    - if: here is limits
      en: The path narrows to a footprint, then to a toe. You go on without it, and lose your bearings.
      ru: Тропа сужается до ступни, потом до пальца. Дальше ты идёшь без неё и уже не помнишь, что где.
      do: forget here
    - if: here is limits
      en: "A rusk lies on a flat stone, under a cup. Scratched beside it: “I had two”. You take it."
      ru: "На плоском камне под чашкой лежит сухарь. Рядом нацарапано: «У меня было два». Ты берёшь."
      do: make limits-rusk in hero
    - if: here is limits and gear is rations
      en: Your bag is lighter. Nothing has been at it; one of the meals has simply come to an end.
      ru: Сумка полегчала. Никто в неё не лазил, просто один обед кончился сам.
      do: spend gear
    - if: here is limits
      en: Sound gives out for a mile. When it comes back, you find that you are walking more softly.
      ru: На целую версту кончается звук. Когда он возвращается, ты уже ступаешь тише.
      do: hero is limits-stilled for 14400
    - if: here is limits
      en: You hurry down a slope, and spend the whole afternoon's legs on it.
      ru: Ты сбегаешь под горку и разом тратишь ноги, отпущенные на весь день.
      do: hero is tired for 7200
    - if: here is limits
      en: A family passes, carrying their front door. It is what was left. They wish you enough.
      ru: Мимо идёт семья и несёт входную дверь — всё, что осталось от дома. Тебе желают, чтобы хватило.
      do: hero is blessed for 7200
    - if: here is limits and gear is coins
      en: One of your coins has worn so thin that it melts on your thumb.
      ru: Одна монета истёрлась так, что тает на пальце.
      do: spend gear
    - if: here is limits and via is forested
      en: Off among the trees a leaf comes down. Somewhere a bell is rung for it.
      ru: В лесу падает лист. Где-то по нему звонят в колокол.
    - if: here is limits and via is mountainous|hilly
      en: A far peak slides quietly into itself. The dust reaches you an hour later.
      ru: Дальняя вершина тихо оседает внутрь себя. Через час до тебя доходит пыль.
      do: here is dim
    - if: here is limits and via is swampy
      en: The marsh has left its last fish in a hoofprint. It has already finished; you take it, so that it isn't wasted.
      ru: Последняя рыба болота лежит в следе от копыта. Она уже не дышит, и ты берёшь её, чтобы не пропала.
      do: make fish in hero
    - if: here is limits and via is farmland|grassland
      en: Reapers cross the stubble in a line, swinging empty hands so as not to lose the knack. They share their dinner with you.
      ru: По стерне цепью идут косцы и машут пустыми руками, чтобы не разучиться. С тобой делятся обедом.
      do: hero is nourished
    - if: here is limits
      en: You hum something from home, and it stops a line short. There is no more of it.
      ru: Ты напеваешь что-то домашнее, и песня обрывается за строчку до конца. Дальше её нет.
      do: hero is limits-blank for 14400
    - if: here is limits
      en: A swallow goes over. An old man on a ridge takes off his cap, and cuts a notch in a stick.
      ru: Пролетает ласточка. Старик на пригорке снимает шапку и делает зарубку на палке.
  stir:
    - if: here is limits
      en: The light drops by a notch, and stays there.
      ru: Света убавляется на одно деление.
      do: here is dim for 60
    - if: here is limits
      cast: {target: new limits-rememberer}
      en: "{target} comes in your tracks, knotting a string. She is collecting whatever you have dropped from your mind."
      ru: "По твоим следам идёт {target} и вяжет узелки: подбирает то, что выпало у тебя из памяти."
    - if: here is limits
      en: A hum that you had never noticed runs out. In what is left, you can hear your own pulse slow.
      ru: Кончается гул, которого ты прежде не {hero|замечал|замечала|замечало|замечали}. Слышно, как замедляется сердце.
      do: hero is limits-stilled for 600
    - if: here is limits
      cast: {target: new candle}
      en: "A candle rolls to your feet, from nowhere that you can see. A thread round it holds a label: “Your turn”."
      ru: "К ногам подкатывается свеча. На нитке ярлычок: «Твоя очередь»."
    - if: here is limits and hero is not hurt and here is not settled
      cast: {target: new monster}
      en: You have lingered so long that something has taken you for leftovers.
      ru: Ты так долго не уходишь, что тебя приняли за остатки.
  failure:
    - if: here is limits
      en: That took something out of you, and here it isn't put back.
      ru: На это ушли силы, а здесь их не возвращают.
      do: hero is tired for 200
    - if: here is limits
      en: You knew how this was done. You reach for the knowledge, and find the shelf bare.
      ru: Ты ведь {hero|знал|знала|знало|знали}, как это делается. Тянешься за этим знанием, а полка пуста.
      do: hero is limits-blank for 600
    - if: here is limits and gear is rations
      en: "The try is paid for out of your bag: there is one meal fewer."
      ru: "За попытку вычитают из сумки: еды стало на один раз меньше."
      do: spend gear
    - if: here is limits
      en: You have used up some of the light.
      ru: Ты тратишь на это часть здешнего света.
      do: here is dim for 100
    - if: here is limits
      en: While you were at it, the way you came has slipped your mind.
      ru: Пока ты возишься, из головы уходит обратная дорога.
      do: forget here
    - if: here is limits and manner is hurried|forceful
      en: Haste is charged double. Your breath runs out, and then your knees.
      ru: За спешку берут вдвое. Кончается дыхание, за ним колени.
      do: hero is prone for 2; hero is tired for 200
