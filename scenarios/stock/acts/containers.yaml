# In, on, under and behind; what fits; emptying; and where a thrown thing lands.

acts:
  - when: act is look and heading is in|into|inside and target is hollow and target is closed and target is not cage
    instead: {act: open.unclose}
  - when: >-
      (act is look|rummage and heading is under|underneath|beneath|behind and target is not creature|place)
      or act is lift|push|pull|turn and to is nothing and (target is rug or it is beneath target and it is not creature)
    do: peer target
    say:
      - {if: heading is behind, en: "{actor} {actor|looks|look} behind {target}.", ru: "{actor} {actor:who|заглядываешь|заглядывает|заглядывают} за {target:acc}."}
      - {en: "{actor} {actor|looks|look} under {target}.", ru: "{actor} {actor:who|заглядываешь|заглядывает|заглядывают} под {target:acc}."}
  - when: act is rummage and heading is for and target is item and actor has target
    instead: {act: take.get}
  - when: act is get and target is item and target is not fixed and actor has target and target.holder is not actor and target.whole is nothing
    do: move target to actor
    say:
      - {if: target.holder is hollow, en: "{actor} {actor|takes|take} {target} out.", ru: "{actor} {actor:who|достаёшь|достаёт|достают} {target:acc}."}
      - {en: "{actor} {actor|takes|take} {target}.", ru: "{actor} {actor:who|берёшь|берёт|берут} {target:acc}."}

  # Emptying.
  - when: act is put|shake|turn and manner is emptying and target is money and actor has target and not to is creature
    do: empty target
    say: {en: "{actor} {actor|turns|turn} out {actor:his} money.", ru: "{actor} {actor:who|вытряхиваешь|вытряхивает|вытряхивают} деньги."}
  - when: target is hollow and target is not liquid and (act is pour|scatter or act is shake|turn|topple|get|drop and manner is emptying and target is item)
    if: not target has item and not target has liquid
    refuse: {en: "{target} {target|is|are} empty.", ru: "В {target:loc} и так пусто."}
  - when: target is hollow and target is not liquid|closed and (act is pour|scatter or act is shake|turn|topple|get|drop and manner is emptying and target is item)
    if: target has item and (target is leaky or not (it.holder is target and it is liquid and it is not oil|waterskin|potion))
    do: empty target
    say: {en: "{actor} {actor|empties|empty} {target}.", ru: "{actor} {actor:who|вытряхиваешь|вытряхивает|вытряхивают} {target:acc}."}
  - when: act is fill and target is hollow and tool is item and tool is not target|liquid|hollow
    instead: {act: put.place, to: target, target: tool, tool: nothing}

  # Putting.
  - when: act is lift and target is item and manner is upon and to is nothing
    instead: {act: put.place}
  - when: act is get and manner is inside and to is hollow and target is item and target.holder is not to and target is not liquid
    instead: {act: put.place}
  - when: act is drop and manner is sweeping and manner is inside and to is hollow
    instead: {act: put.place}
  - when: act is drop and manner is sweeping and target is item and target is not fixed and target.holder is source and source is not creature
    do: >-
      move target to here; noise 1; if target is fragile then target is broken; if target is candle then target is not burning;
      if target is fragile and it.holder is target and it is liquid then drain it
    say:
      - {if: target is fragile, en: "{actor} {actor|knocks|knock} {target} off {source}, and {target:he} {target|shatters|shatter}.", ru: "{actor} {actor:who|смахиваешь|смахивает|смахивают} {target:acc} с {source:gen}. Летят осколки."}
      - {en: "{actor} {actor|knocks|knock} {target} off {source}.", ru: "{actor} {actor:who|смахиваешь|смахивает|смахивают} {target:acc} с {source:gen}."}
  - when: act is tie|shut and target is sack|backpack and to is nothing and target is not closed
    do: target is closed
    say: {en: "{actor} {actor|ties|tie} {target} shut.", ru: "{actor} {actor:who|завязываешь|завязывает|завязывают} {target:acc}."}
  - when: act is hide and target is item and manner is inside|beneath|back-of and (via is fixed|item or to is fixed|item)
    instead: {act: put.place}
  - when: act is put|throw and to is nothing and via is not nothing and via is not place
    instead: {to: via}
  - when: act is put|throw and target is not nothing and (to is target or to is in target and to.whole is nothing)
    refuse:
      - {if: to is target, en: "{target} can't go inside {target:him}self.", ru: "{target:acc} в себя не положишь."}
      - {en: "{to} {to|is|are} in {target}. Take {to:him} out first.", ru: "Сначала достань {to:acc} из {target:gen}."}
  - when: act is throw and target is hard and target is item and target is not money and to is fragile|ringing and to is not broken|open|target
    if: manner is straight-at|against|across or manner is inside and (to is not hollow or to is cramped|narrow and target is hefty)
    title: {en: "Hit {to} with {target}", ru: "Попасть {target:ins} в {to:acc}"}
    roll: throwing
    risk: {en: "a miss, and noise", ru: "промах и шум"}
    do: >-
      move target to here; target is near to; noise 3; if to is fragile then to is broken;
      if to is fragile and to is closed then to is open; if to is fragile and it.holder is to and it is item then move it to here;
      if to is fragile and it.holder is to and it is liquid then drain it
    say:
      - {if: to is fragile, en: "{actor} {actor|throws|throw} {target}, and {to} {to|shatters|shatter}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc}, и {to} {to|разлетается|разлетаются} вдребезги."}
      - {en: "{actor} {actor|throws|throw} {target}, and {to} {to|rings|ring} out.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc}, и {to} {to|звенит|звенят} на всю округу."}
    failure:
      do: move target to here; noise 1
      say: {en: "{actor} {actor|throws|throw} {target} wide of {to}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} мимо {to:gen}."}
  - when: act is place|drop and target is item and manner is beneath and to is fixed|item and to is not place|liquid|burning
    do: move target to here; target is near to; target is beneath to
    say: {en: "{actor} {actor|puts|put} {target} under {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} под {to:acc}."}
  - when: act is place|drop|throw and target is item and manner is back-of and to is fixed|item and to is not place
    do: move target to here; target is near to; target is behind to; if act is throw and target is hard then noise 1
    say:
      - {if: act is throw, en: "{actor} {actor|throws|throw} {target} behind {to}.", ru: "{actor} {actor:who|забрасываешь|забрасывает|забрасывают} {target:acc} за {to:acc}."}
      - {en: "{actor} {actor|puts|put} {target} behind {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} за {to:acc}."}
  - when: act is place|drop and target is item and target is not liquid and manner is upon and to is hollow and (to is closed or to is foothold and to is not cart)
    do: move target onto to
    say: {en: "{actor} {actor|puts|put} {target} on {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} на {to:acc}."}
  - when: act is place|drop|throw and target is item and target is not liquid|gritty and to is hollow and manner is not straight-at
    if: >-
      to is item and target is bulky or to is narrow and target is not minute|paper|money|flowers
      or to is cramped and (target is hefty|heavy|lever|hollow|cloth|armour|instrument|rope|lantern|torch|book or target is weapon and target is not knife)
      or to is chest|strongbox|barrel and target is ladder
    refuse: {en: "{target} won't fit in {to}.", ru: "{target} в {to:acc} не {target|влезет|влезут}."}
  - when: act is place|drop|throw and manner is no-room and target is item and target is not liquid|gritty and to is hollow and manner is not straight-at
    refuse:
      - {if: to has item, en: "There isn't room for that in {to}. Take something out, or put in less.", ru: "В {to:loc} не хватает места. Вынь что-нибудь или клади поменьше."}
      - {en: "{to} won't hold that many.", ru: "Столько в {to:acc} не влезет."}
  - when: act is put and target is burning and target is tended and to is hollow and to is cloth|leather|closed and target is not lantern
    do: target is not burning; move target to to
    say: {en: "{actor} {actor|puts|put} {target} out, and into {to}.", ru: "{actor} {actor:who|гасишь|гасит|гасят} {target:acc} и {actor:who|кладёшь|кладёт|кладут} в {to:acc}."}
  - when: act is put and target is burning and target is tended and to is flat|hollow and to is not burning|closed
    do: if to is flat then move target onto to; if to is not flat then move target to to
    say:
      - {if: to is flat, en: "{actor} {actor|sets|set} {target} on {to}.", ru: "{actor} {actor:who|ставишь|ставит|ставят} {target:acc} на {to:acc}."}
      - {en: "{actor} {actor|sets|set} {target} in {to}.", ru: "{actor} {actor:who|ставишь|ставит|ставят} {target:acc} в {to:acc}."}

  # Throwing.
  - when: act is throw and target is item and to is creature and to is companion|friendly|willing and to is not unaware|actor and manner is not straight-at|inside
    if: not to wants target
    do: move target to to
    say: {en: "{actor} {actor|throws|throw} {target} to {to}, who {to|catches|catch} {target:him}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc}, и {to} {to|ловит|ловят} на лету."}
  - when: act is throw and target is edible|money and target is not liquid and to is person and to is not actor|dead and manner is straight-at|inside
    instead: {act: attack.shoot, tool: target, target: to}
  - when: act is throw and target is item and target is not rope and (manner is across or manner is inside and to is window) and to.beyond is not nothing and to is not closed
    do: move target to to.beyond; if target is fragile then target is broken
    say: {en: "{actor} {actor|throws|throw} {target} to the far side of {to}.", ru: "{actor} {actor:who|перебрасываешь|перебрасывает|перебрасывают} {target:acc} через {to:acc}."}
  - when: act is throw and target is item and target is not rope and manner is across|inside and to is window and to is open|broken
    do: remove target
    say: {en: "{actor} {actor|throws|throw} {target} out of {to}, and {target:he} {target|is|are} gone.", ru: "{actor} {actor:who|выбрасываешь|выбрасывает|выбрасывают} {target:acc} в {to:acc}. Теперь не достать."}
  - when: act is throw|drop|place and target is item and target is not rope|liquid|hollow and manner is inside and to is swimmable|chasm
    do: remove target
    say: {en: "{actor} {actor|throws|throw} {target} into {to}, and {target:he} {target|is|are} gone.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} в {to:acc}. Теперь не достать."}
  - when: act is throw and target is item and target is not liquid and manner is inside and to is hollow and to is not closed
    if: not (to is burning and target is flammable or target is rope and to is climbable or target is burning and to is flammable)
    do: move target to to; if target is hard then noise 1
    say: {en: "{actor} {actor|throws|throw} {target} into {to}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} в {to:acc}."}
  - when: act is throw and target is item and target is not liquid|burning|fragile and manner is upon and to is flat
    do: move target onto to; if target is hard then noise 1
    say: {en: "{actor} {actor|throws|throw} {target} on to {to}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} на {to:acc}."}
