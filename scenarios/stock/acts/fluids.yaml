# Filling, pouring, emptying and drinking. It all comes down to pouring a liquid into a vessel.

acts:
  # A vessel stands for what is in it.
  - when: act is pour|drink|taste|scatter|eat and target is not liquid|creature|place|closed|flat and it.holder is target and it is liquid
    instead: {target: it}
  - when: act is topple|turn|shake|drop and manner is emptying and it.holder is target and it is liquid and target is item
    instead: {act: put.pour, target: it}
  - when: act is wet|douse|oil|wipe|pour and tool is hollow and it.holder is tool and it is liquid
    instead: {tool: it}
  - when: act is throw and target is hollow and it.holder is target and it is liquid and (mention is liquid or to is burning or manner is upon and to is creature)
    instead: {act: put.pour, target: it}
  - when: act is light|burn and target is liquid and target.holder is tended
    instead: {target: target.holder}
  - when: act is drink|pour and target is hollow and target is not liquid|drinkable
    refuse: {en: "There is nothing to drink or pour in {target}.", ru: "В {target:loc} ни капли."}

  # Watering a beast.
  - when: act is wet|feed and manner is watering and target is animal
    instead: {act: give.feed, to: target, target: nothing}
  - when: act is give and to is animal and target is hollow and it.holder is target and it is drinkable
    instead: {target: it}
  - when: act is feed and manner is watering and to is animal and target is nothing
    if: (it is water|waterskin) and it is drinkable and (it is endless or it.holder is hollow or actor has it)
    instead: {target: it}
  - when: act is give and to is animal and target is water|waterskin|milk and target is drinkable and to is not unaware|hostile
    ticks: 2
    do: if target is not endless then spend target; if target is poisonous then hurt to; if target is not poisonous then to is calm
    say: {en: "{actor} {actor|waters|water} {to}, and {to:he} {to|drinks|drink} deep.", ru: "{actor} {actor:who|поишь|поит|поят} {to:acc}, и {to|тот|та|то|те} жадно {to|пьёт|пьют}."}
  - when: act is feed and manner is watering and to is animal and target is nothing
    refuse: {en: "There is no water to hand.", ru: "Воды под рукой нет."}

  # Filling.
  - when: (act is fill and target is lantern or act is pour and to is lantern and manner is inside) and mention is greasy and mention is liquid
    do: spend mention
    say: {en: "{actor} {actor|tops|top} the lamp up with oil.", ru: "{actor} {actor:who|подливаешь|подливает|подливают} в лампу масла."}
  - when: act is handle|place and manner is lowering and target is rope and target is hitched it and it is hollow and mention is endless
    instead: {act: use.fill, target: it}
  - when: act is pull|get and target is hollow and target is item and (act is pull or not target has liquid) and mention is endless and not target.holder is mention
    instead: {act: use.fill}
  - when: act is get|fill|pull and target is liquid and (target is not item or target is waterskin and (to is hollow or tool is hollow)) and mention is hollow|waterskin and mention is item
    if: mention is not target and not mention has target
    instead: {act: put.pour, to: mention}
  - when: act is get|pull and target is water and target is endless and gear is hollow|waterskin and gear is not leaky|broken
    if: not gear has liquid and (gear is not waterskin or gear.count < 3)
    instead: {act: put.pour, to: gear}
  - when: act is fill and target is liquid and to is hollow and to is not endless|liquid
    instead: {act: put.pour}
  - when: (act is fill or act is wet|get|place|handle and manner is inside|lowering and (mention is endless or source is endless)) and target is hollow|waterskin and target is not liquid|leaky or act is fill and target is hollow|waterskin
    if: >-
      it is liquid and it is not target and it.holder is not target
      and (mention is it or mention is it.holder and it.holder is not place|creature)
    instead: {act: put.pour, to: target, target: it}
  - when: act is fill and target is hollow|waterskin and it is water and it is endless and it is not target
    instead: {act: put.pour, to: target, target: it}
  - when: act is fill and target is hollow and target is not leaky and gear is waterskin
    instead: {act: put.pour, to: target, target: gear}
  - when: act is place|drop and target is liquid and to is hollow and (target is not item or to is not leaky and to is item and target is not potion)
    instead: {act: put.pour}
  - when: act is pour and to is nothing and via is not nothing and via is not place and target is liquid
    instead: {to: via}

  # Pouring.
  - when: act is pour and target is poisonous and target is item and to is edible|drinkable and to is not target
    do: spend target; to is poisonous
    say: {en: "{actor} {actor|tips|tip} {target} into {to}.", ru: "{actor} {actor:who|подливаешь|подливает|подливают} {target:acc} в {to:acc}."}
  - when: act is pour and target is liquid and to is burning and target is flammable and to is not lantern
    do: spend target; noise 2
    say: {en: "{actor} {actor|pours|pour}, and {to} {to|flares|flare} up with a roar.", ru: "{actor} {actor:who|плещешь|плещет|плещут} в огонь, и {to} с гулом {to|вспыхивает|вспыхивают}."}
  - when: act is pour and target is liquid and to is hollow|waterskin and to is not burning|endless and to is not target and (manner is not upon or to is item)
    if: to is leaky|broken|closed or to is waterskin and (to.count >= 3 or target is not water)
    refuse:
      - {if: to is closed, en: "{to} {to|is|are} shut.", ru: "{to} {to|закрыт|закрыта|закрыто|закрыты}."}
      - {if: to is waterskin and to.count >= 3, en: "{to} {to|is|are} full already.", ru: "{to} и так {to|полон|полна|полно|полны}."}
      - {if: to is waterskin, en: "{to} {to|has|have} water in {to:him} still.", ru: "{to} ещё не {to|пуст|пуста|пусто|пусты}."}
      - {en: "{to} won't hold a liquid.", ru: "{to} не {to|удержит|удержат} жидкость."}
  - when: act is pour and target is liquid and to is hollow and it.holder is to and it is liquid and it is not target|endless and target is not poisonous
    if: not (it is water and target is water|waterskin and it.count < 3) and not (it is loose-oil and target is greasy)
    refuse: {en: "There is {it:a} in {to} already. Empty {to:him} first.", ru: "В {to:loc} уже есть {it}. Сначала вылей."}
  - when: act is pour and target is poisonous and target is liquid and it.holder is to and it is drinkable and it is not target
    do: spend target; it is poisonous
    say: {en: "{actor} {actor|tips|tip} {target} into {to}.", ru: "{actor} {actor:who|подливаешь|подливает|подливают} {target:acc} в {to:acc}."}
  - when: act is pour and target is liquid and target.holder is to and to is hollow
    refuse: {en: "{target} {target|is|are} in {to} already.", ru: "{target} и так в {to:loc}."}
  - when: act is pour and target is liquid and to is hollow|waterskin and to is not burning|endless|target and (manner is not upon or to is item)
    do: if target is endless and to is item and not actor has to then move to to actor; decant target
    say:
      - {if: target is endless|waterskin, en: "{actor} {actor|fills|fill} {to} with water.", ru: "{actor} {actor:who|наполняешь|наполняет|наполняют} {to:acc} водой."}
      - {if: target is oil, en: "{actor} {actor|pours|pour} oil into {to}.", ru: "{actor} {actor:who|наливаешь|наливает|наливают} масло в {to:acc}."}
      - {en: "{actor} {actor|pours|pour} {target} into {to}.", ru: "{actor} {actor:who|наливаешь|наливает|наливают} {target:acc} в {to:acc}."}
  - when: act is pour and target is liquid and target is not greasy|endless and (to is nothing or to is place|endless) and (via is nothing or via is place)
    do: if manner is emptying then drain target; if manner is not emptying then spend target
    say:
      - {if: target is waterskin and manner is emptying, en: "{actor} {actor|empties|empty} {target}.", ru: "{actor} {actor:who|выливаешь|выливает|выливают} всю воду."}
      - {if: target is waterskin, en: "{actor} {actor|pours|pour} some water away.", ru: "{actor} {actor:who|отливаешь|отливает|отливают} немного воды."}
      - {en: "{actor} {actor|pours|pour} {target} away.", ru: "{actor} {actor:who|выливаешь|выливает|выливают} {target:acc}."}
  - when: act is wet and target is item and manner is inside and mention is liquid|well and mention is not target|greasy
    do: target is wet
    say: {en: "{actor} {actor|dips|dip} {target} in {mention}.", ru: "{actor} {actor:who|окунаешь|окунает|окунают} {target:acc} в {mention:acc}."}
  - when: act is wet and tool is nothing and target is not nothing and not (it is water and it is endless) and gear is water|waterskin and gear is not target
    instead: {tool: gear}
