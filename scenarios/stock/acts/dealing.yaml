# Shops, repairs and loot.

acts:
  - when: act is talk|persuade|trade|give and manner is repairs and it is smith and it is not unaware|hostile
    if: gear is broken|cracked|wear and (mention is gear or not (mention is item and actor has mention))
    lenient: true
    instead: {act: craft.repair, target: gear}
  - when: act is repair and target is broken|cracked|wear and hero has target and hero has money
    if: it is smith and it is not unaware|hostile
    lenient: true
    do: refit it
  - when: act is chat|ask|say|tell|convince|plead|command and manner is ordering and named is item and named is not money
    if: target sells anything and target is not unaware|hostile|offering|counterpart and not (mention is item and hero has mention)
    lenient: true
    do: buy target
  - when: act is buy|hire and named is bed
    lenient: true
    instead: {act: rest.sleep, target: nothing}
  - when: act is buy and it sells anything and it is not unaware|hostile and (source is nothing or source is it)
    lenient: true
    do: buy it
  - when: act is sell and hero has target and target is item and target is not money
    if: it sells anything and it is not unaware|hostile and (to is nothing or to is it)
    do: sell it
  - when: act is haggle|bargain and (target is nothing or target is not creature) and it sells anything
    lenient: true
    instead: {target: it}
  - when: act is haggle|bargain and target sells anything and target is bargained|insulted
    refuse: {en: "{target} {target|has|have} named {target:his} last price.", ru: "Последнюю цену тебе уже назвали."}
  - when: act is haggle|bargain and target sells anything and target is not unaware|hostile
    title: {en: "Haggle with {target}", ru: "Поторговаться с {target:ins}"}
    lenient: true
    roll: haggling
    difficulty: hard
    ticks: 5
    risk: {en: higher prices, ru: цены вырастут}
    do: target is bargained
    say: {en: "{target} {target|sighs|sigh}, and {target|comes|come} down by 15%.", ru: "{target} со вздохом {target|уступает|уступают} 15%."}
    raise:
      do: target is outbargained
      say: {en: "You keep on, and make it 30%.", ru: "Ты не отстаёшь, и скидка вырастает до 30%."}
    failure:
      do: target is insulted
      say: {en: "{target} {target|takes|take} offence, and prices go up by a fifth.", ru: "{target} {target|обижается|обижаются}, и цены растут на пятую часть."}
  - when: act is trade and target sells anything and target is not unaware|hostile|offering
    do: list target

  - when: act is loot and (target is nothing or target is place) and it is dead|unconscious|yielded and it is not looted|companion
    lenient: true
    instead: {target: it}
  - when: act is search|steal and target is fought|monster and target is downed|yielded
    ticks: 2
    do: loot target; if not it is hostile and other is fought and other is dead and other is not looted then loot other
