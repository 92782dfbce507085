# Getting by: work, a bed, a horse; and challenges that the player starts.

roles: [workpiece]

traits:
  worked-out: {lasts: 28800} # the place has paid for all the work that it needs
  well-rested: {name: {en: well rested, ru: "{it|выспался|выспалась}"}, lasts: 43200}
  rite-worn: {lasts: 14400}
  for-rain: {excludes: [for-sun, for-healing, for-a-sign, for-luck]}
  for-sun: {excludes: [for-rain, for-healing, for-a-sign, for-luck]}
  for-healing: {excludes: [for-rain, for-sun, for-a-sign, for-luck]}
  for-a-sign: {excludes: [for-rain, for-sun, for-healing, for-luck]}
  for-luck: {excludes: [for-rain, for-sun, for-healing, for-a-sign]}

kinds:
  own-horse: {kind: horse, name: {en: bay mare, ru: гнедая кобыла}, is: [calm, storied]}
  lost-place:
    name: {en: lost temple, ru: затерянный храм}
    words: {en: [shrine, ruins, city, treasure, sanctuary], ru: [святилище, руины, развалины, клад, капище]}

factors:
  - {when: hero is well-rested and act is noticing|lore|athletics|climbing, kind: state, weight: 1, because: {en: a night in a real bed, ru: ночь в настоящей постели}}

acts:
  - when: act is earn|canvass and here is not settled
    lenient: true
    refuse: {en: You would have to be among people for that., ru: Для этого надо быть среди людей.}
  - when: act is earn and here is worked-out
    lenient: true
    refuse: {en: "They have paid for all the work that they need this week. Try the next village, or “look for work”.", ru: "Здесь на этой неделе работы больше нет. Попробуй в другом селении или «поискать работу»."}
  - when: act is earn and hero covers making
    title: &ply {en: Ply your trade, ru: Заняться ремеслом}
    lenient: true
    roll: making
    ticks: 3000
    risk: &soup {en: half a day for a bowl of soup, ru: полдня за миску супа}
    do: &paid here is worked-out; draw six-coins; draw a-days-work
    raise: &more {do: draw three-coins, say: {en: "Word gets round, and there are three more.", ru: "О тебе идёт слух, и набегает ещё три."}}
    failure: &stew {do: here is worked-out; make stew in hero, say: {en: "It isn't how they do it here. You are paid in stew.", ru: "Здесь так не делают. С тобой расплачиваются похлёбкой."}}
  - {when: act is earn and hero covers healing, roll: healing, title: *ply, lenient: true, ticks: 3000, risk: *soup, do: *paid, raise: *more, failure: *stew}
  - {when: act is earn and hero covers performing, roll: performing, title: *ply, lenient: true, ticks: 3000, risk: *soup, do: *paid, raise: *more, failure: *stew}
  - {when: act is earn and hero covers wilds, roll: wilds, title: *ply, lenient: true, ticks: 3000, risk: *soup, do: *paid, raise: *more, failure: *stew}
  - {when: act is earn and hero covers lore, roll: lore, title: *ply, lenient: true, ticks: 3000, risk: *soup, do: *paid, raise: *more, failure: *stew}
  - {when: act is earn, roll: might, title: *ply, lenient: true, ticks: 3000, risk: *soup, do: *paid, raise: *more, failure: *stew}
  - when: act is canvass and hero is errand-bound
    lenient: true
    refuse: {en: "You have a job in hand already. Meanwhile you could “ply my trade”.", ru: "Одно поручение у тебя уже есть. А пока можно «заняться ремеслом»."}
  - when: act is canvass and it is person and it is not hero|companion|hostile|unaware|power|mentor|storied
    lenient: true
    ticks: 100
    cast: {friend: it}
    do: draw job

  - when: act is lodge and here is settled and gear is money and gear.count > 2 and not it is hostile and hero is not bleeding
    lenient: true
    do: add -2 to gear.count; hero is well-rested; camp hero
    say: {en: "Two coins buy a bed with nobody else in it.", ru: "За две монеты тебе достаётся кровать, в которой больше никого нет."}
  - when: act is buy and named is horse and here is settled and gear is money and gear.count > 15
    lenient: true
    cast: {other: new own-horse}
    do: add -15 to gear.count; other is companion; other is hanging-back
    say: {en: "Fifteen coins, and a look at her teeth for form's sake. The bay mare is yours: “ride the mare”.", ru: "Пятнадцать монет и взгляд в зубы, для порядка. Гнедая кобыла твоя: «сесть на кобылу»."}
  - when: act is buy and named is horse and here is settled
    lenient: true
    refuse: {en: "There is a mare to be had for fifteen coins, and you'd need one over for oats.", ru: "Кобылу отдают за пятнадцать монет, и хоть одна должна остаться на овёс."}

  - when: act is make and named is weapon|armour|shield and manner is not making and here is not contested and it is smith and it is not hostile|unaware and gear is money and gear.count > 4
    lenient: true
    do: add -4 to gear.count; draw blank; start own-forging
    say: {en: "{it} lets you have the iron and the fire for four coins, and stays to wince.", ru: "{it} за четыре монеты уступает тебе железо и горн и остаётся рядом — морщиться."}
  - when: act is make and named is weapon|armour|shield and manner is not making and here is not contested
    lenient: true
    refuse: {en: "That takes a smith's fire, and five coins in your purse.", ru: "Для этого нужен кузнец с горном и пять монет в кошельке."}
  - when: &rite act is ritual and not named is realm-name and here is not contested and not it is hostile and not villain is in here
    if: hero is rite-worn
    lenient: true
    refuse: {en: "Whoever listens has heard enough from you for one day.", ru: "Тот, кто слушает, на сегодня наслушался."}
  - when: *rite
    lenient: true
    do: hero is rite-worn; draw rite; start own-rite
  - when: act is search and named is lost-place and here is hex and here is not contested and not it is hostile
    lenient: true
    do: start own-search

challenges:
  own-forging:
    kind: forging
    name: {en: forging, ru: ковка}
    pace: halt
    intro: {en: "Win, and it will be better than any that you could buy. Each heat takes an hour.", ru: "Справишься — выйдет лучше покупного. На каждый нагрев уходит час."}
    success:
      do: move workpiece to hero; workpiece is lends-edge; workpiece is worthless
      say: {en: "{workpiece} {workpiece|fits|fit} you like your own opinion.", ru: "{workpiece} — по тебе, как собственное мнение."}
    failure:
      do: make knife in hero
      say: {en: "By the time that the bad parts are off, it is a knife.", ru: "Когда всё испорченное срублено, остаётся нож."}
  own-rite:
    kind: ritual
    name: {en: rite, ru: обряд}
    successes: 3
    intro: {en: "Invent it from everyday acts. Fail, and something else may answer.", ru: "Сложи его из простых дел. Не выйдет — отозваться может кто-нибудь другой."}
    success: {do: draw rite-answered}
    failure:
      cast: {other: new monster}
      do: other is wary
      say: {en: "You have been heard, but not by the one that you meant.", ru: "Тебя услышали, да не тот."}
  own-search:
    kind: search
    name: {en: search for a lost place, ru: поиски затерянного}
    successes: 3
    pace: rest
    intro: {en: "It isn't called lost for nothing. Each try takes a day.", ru: "Затерянным его зовут не зря. На каждую попытку уходит день."}
    success:
      cast: {other: nearby haunt, tool: new amulet|gem|goblet in other.heart}
      say: {en: "It was never lost, only renamed: these days it is {other}, and what it was built to hold is still in the heart of it. “Go to {other}”.", ru: "Ничего не терялось, просто сменилось имя: теперь это {other}, и то, ради чего строили, всё ещё лежит в глубине. «Идти к {other:dat}»."}
    failure:
      do: forget here; hero is tired for 7200
      say: {en: "It stays lost, and now you are too.", ru: "Затерянное не нашлось, зато теперь неизвестно, где ты."}

tables:
  a-days-work:
    - {if: act is making, en: "You mend what the whole street has been meaning to. Six coins.", ru: "Ты чинишь всё, до чего у целой улицы не доходили руки. Шесть монет."}
    - {if: act is healing, en: "Four boils, a thumb, and a man who only wanted to be asked. Six coins.", ru: "Четыре чирья, палец и человек, которому хотелось, чтобы спросили. Шесть монет."}
    - {if: act is performing, en: "They want the sad one, and then the sad one again. Six coins.", ru: "Просят грустную, а потом ещё раз грустную. Шесть монет."}
    - {if: act is wilds, en: "You bring in five hares, and aren't asked whose. Six coins.", ru: "Ты приносишь пять зайцев, и никто не спрашивает чьих. Шесть монет."}
    - {if: act is lore, en: "You write three letters and read out two, softening one. Six coins.", ru: "Ты пишешь три письма и читаешь вслух два, одно — смягчая. Шесть монет."}
    - {if: act is might, en: "You carry a heap from where it was to where it used to be. Six coins.", ru: "Ты переносишь кучу оттуда, где она лежала, туда, где она лежала раньше. Шесть монет."}
  job:
    - {do: start bounty, en: "{friend} takes you to a notice, and reads it out, being the author. There is a bounty.", ru: "{friend} подводит тебя к объявлению и читает вслух, с авторским чувством. Назначена награда."}
    - {do: start delivery, en: "“Can you walk?” says {friend}. “Can you not open things?” You are handed a parcel.", ru: "«Ходить умеешь? — спрашивает {friend}. — А не разворачивать?» Тебе вручают свёрток."}
  blank:
    - {words: {en: [axe], ru: [топор|секира]}, cast: {workpiece: new axe in wings}}
    - {words: {en: [spear], ru: [копьё]}, cast: {workpiece: new spear in wings}}
    - {words: {en: [dagger|knife], ru: [кинжал|нож]}, cast: {workpiece: new dagger in wings}}
    - {words: {en: [mace|hammer], ru: [булава|молот]}, cast: {workpiece: new mace in wings}}
    - {words: {en: [shield], ru: [щит]}, cast: {workpiece: new shield in wings}}
    - {words: {en: [helmet|helm], ru: [шлем]}, cast: {workpiece: new helmet in wings}}
    - {words: {en: [armour|armor|mail], ru: [доспех|кольчуга|броня]}, cast: {workpiece: new mail in wings}}
    - {cast: {workpiece: new sword in wings}}
  rite:
    - {words: {en: [rain|storm], ru: [дождь|гроза]}, do: hero is for-rain}
    - {words: {en: [sun|sunshine|weather, "stop|end rain"], ru: [солнце|погода, "остановить|прекратить дождь"]}, do: hero is for-sun}
    - {words: {en: [heal|healing|health|cure|wounds|cleanse|cleansing], ru: [исцеление|исцелить|здоровье|рана|очищение]}, do: hero is for-healing}
    - {words: {en: [sign|vision|guidance|find|way|dead|spirits|ancestors], ru: [знак|видение|найти|путь|дух|предок]}, do: hero is for-a-sign}
    - {do: hero is for-luck}
  rite-answered:
    - if: hero is for-rain
      do: here is rainy for 7200; if here is settled and it is person and it is not hero|hostile then it is friendly; if it is burning then it is not burning
      en: "It begins with one drop, exactly where you are pointing. Then it rains as if it had been saving up."
      ru: "Начинается с одной капли — точно туда, куда ты показываешь. А потом льёт так, будто копили."
    - {if: hero is for-sun, do: here is not rainy; here is not windy; hero is not wet; hero is light-hearted, en: "The clouds remember an appointment.", ru: "Тучи вспоминают, что их где-то ждут."}
    - {if: hero is for-healing, do: restore hero; if hero.taint > 0 then add -1 to hero.taint, en: "What ailed you gets up, apologises, and goes.", ru: "Хворь встаёт, извиняется и уходит."}
    - {if: hero is for-a-sign, cast: {other: nearby haunt}, do: hero is prepared, en: "For a breath you stand in {other}, and something there looks up. You could find it again.", ru: "На один вдох ты оказываешься в {other:loc}, и кто-то там поднимает голову. Теперь ты найдёшь туда дорогу."}
    - {if: hero is for-luck, do: hero is blessed for 14400, en: "Nothing shows. But all day, things will be an inch nearer to your hand.", ru: "С виду ничего. Но весь день всё будет на вершок ближе к руке."}
