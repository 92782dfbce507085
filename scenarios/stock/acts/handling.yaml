# Taking, putting, wearing, opening and using things.

acts:
  # Taking.
  - when: act is take and target is creature
    instead: {act: grapple.grab}
  - when: act is take and target is boat|passage|place and target.beyond is not nothing
    instead: {act: go.enter}
  - when: act is take and actor has target
    ticks: 0
    say: {en: "{actor} {actor|has|have} {target} to hand.", ru: "{target} у {actor:gen} под рукой."}
  - when: act is take and target.holder is creature and target.holder is not hero|dead|unconscious|bound|willing
    instead: {act: steal.pilfer}
  - when: act is take and mention is hearth|campfire and mention is burning and not target is item
    lenient: true
    do: make brand in actor
    say: {en: "{actor} {actor|pulls|pull} a burning brand from {mention}.", ru: "{actor} {actor:who|вытаскиваешь|вытаскивает|вытаскивают} из {mention:gen} горящую головню."}
  - when: act is take and target is burning and target is not tended
    refuse: {en: "{target} {target|is|are} on fire. Put {target:him} out first.", ru: "{target} {target|горит|горят}. Сначала потуши."}
  - when: act is take and target is item and target is not fixed
    title: {en: "Take {target}", ru: "Взять {target:acc}"}
    do: move target to actor
    say: {en: "{actor} {actor|takes|take} {target}.", ru: "{actor} {actor:who|берёшь|берёт|берут} {target:acc}."}
  - when: act is take and target is liquid
    refuse: {en: "{target} would run through {actor:his} fingers.", ru: "{target:acc} в руках не унести."}
  - when: act is take and target is not nothing
    refuse: {en: "{actor} can't carry {target} off, but {actor:he} can use {target:him} where {target:he} {target|is|are}.", ru: "{target:acc} с собой не унести, но можно пустить в дело на месте."}

  # Pouring and putting.
  - when: act is pour|place|scatter and target is greasy and (to is not nothing or via is not nothing) and to is not hollow or act is pour and target is greasy and to is not nothing
    instead: {act: use.oil, tool: target, target: to}
  - when: act is oil and target is nothing and via is not nothing
    instead: {target: via}
  - when: act is pour|oil|scatter and target is greasy and via is nothing
    instead: {act: use.oil, tool: target, target: here}
  - when: act is pour and target is liquid and to is not nothing
    instead: {act: use.wet, tool: target, target: to}
  - when: act is pour|scatter and target is liquid|gritty and via is not nothing
    instead: {act: throw.toss, to: via}
  - when: act is put and to is nothing and via is not nothing and via is not place
    instead: {to: via}
  - when: act is put and target is key and to is lock|locked
    instead: {act: open.unlock, tool: target, target: to}
  - when: act is put and to is creature and to is not actor
    instead: {act: give.hand}
  - when: act is put and target is flammable and target is item and to is burning
    instead: {act: force.burn, tool: to}
  - when: act is put and target is burning and to is flammable
    instead: {act: force.burn, tool: target, target: to}
  - when: act is put and target is not item
    refuse: {en: "{actor} can't pick {target} up, so {actor:he} can't put {target:him} anywhere.", ru: "{target:acc} не поднять и не переложить."}
  - when: act is put and to is hollow and to is closed
    refuse: {en: "{to} {to|is|are} shut. Open {to:him} first.", ru: "{to} {to|закрыт|закрыта|закрыто|закрыты}. Сначала открой."}
  - when: act is place and manner is fitting and target is item and to is hollow and to is not target
    do: move target to to
    say: {en: "{actor} {actor|fits|fit} {target} into {to}.", ru: "{actor} {actor:who|вставляешь|вставляет|вставляют} {target:acc} в {to:acc}."}
  - when: act is place and manner is fitting and target is item and target is not bulky|heavy and to is fixture and to is not liquid
    do: move target onto to
    say: {en: "{actor} {actor|fits|fit} {target} to {to}.", ru: "{actor} {actor:who|прилаживаешь|прилаживает|прилаживают} {target:acc} к {to:dat}."}
  - when: act is place and manner is fitting and target is item and target is not bulky|heavy and to is nothing and via is nothing
    refuse: {en: "Say what {target} should go in, or on.", ru: "Скажи, куда именно установить {target:acc}."}
  - when: act is put and target is item and to is hollow and to is not target
    do: move target to to
    say: {en: "{actor} {actor|puts|put} {target} in {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} в {to:acc}."}
  - when: act is put and target is item and to is flat and to is not target
    do: move target onto to
    say: {en: "{actor} {actor|puts|put} {target} on {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} на {to:acc}."}
  - when: act is put and target is item and to is not place|hero|actor|target
    do: move target to here; target is near to
    say: {en: "{actor} {actor|sets|set} {target} down by {to}.", ru: "{actor} {actor:who|кладёшь|кладёт|кладут} {target:acc} возле {to:gen}."}
  - when: act is put and target is item and target.holder is here
    refuse: {en: "{actor} {actor|isn't|aren't} holding {target}.", ru: "{target} и так не у {actor:gen}."}
  - when: act is put and target is item
    do: move target to here
    say: {en: "{actor} {actor|puts|put} down {target}.", ru: "{actor} {actor:who|оставляешь|оставляет|оставляют} {target:acc} здесь."}

  # Wearing and wielding.
  - when: act is wield and target is nothing and gear is weapon
    instead: {target: gear}
  - when: act is equip and target is not item
    refuse: {en: "{target} can't be worn or held.", ru: "{target:acc} не надеть и в руки не взять."}
  - when: act is wear and target is wearable
    do: wear target
    say: {en: "{actor} {actor|puts|put} on {target}.", ru: "{actor} {actor:who|надеваешь|надевает|надевают} {target:acc}."}
  - when: act is wear and target is item
    refuse: {en: "{target} {target|is|are} not for wearing, but can be carried.", ru: "{target:acc} не надеть, но можно взять с собой."}
  - when: act is wield and target is item
    free: true
    do: if gear is wielded then gear is not wielded; move target to actor; target is wielded
    say: {en: "{actor} {actor|takes|take} {target} in hand.", ru: "{actor} {actor:who|берёшь|берёт|берут} {target:acc} в руки."}
  - when: act is doff and target is item and not actor has target
    instead: {act: take.get}
  - when: act is equip and target is item
    do: move target to actor
    say: {en: "{actor} {actor|puts|put} {target} away.", ru: "{actor} {actor:who|убираешь|убирает|убирают} {target:acc}."}

  # Opening and closing.
  - when: act is open and target is nothing and it is locked|closed
    instead: {target: it}
  - when: act is open and target is wedged
    do: target is not wedged
    say: {en: "{actor} {actor|works|work} the wedge out from {target}.", ru: "{actor} {actor:who|выбиваешь|выбивает|выбивают} клин из-под {target:gen}."}
  - when: act is open and target is locked and tool is nothing and act is not pick and actor has target.key
    instead: {tool: target.key}
  - when: act is open and target is locked and target key tool
    do: target is not locked; if target is closed then target is open
    say:
      - if: actor is not hero
        en: "{actor} {actor|turns|turn} the key, and {target} {target|is|are} unlocked."
        ru: "{actor} {actor:who|поворачиваешь|поворачивает|поворачивают} ключ, и замок открыт."
      - {en: "The key turns, and {target} {target|is|are} unlocked.", ru: "Ключ поворачивается, и замок открыт."}
  - when: act is open and target is locked and tool is key
    refuse: {en: "{tool} {tool|is|are} not for this lock.", ru: "{tool} не от этого замка."}
  - when: act is open and target is locked and tool is hefty|lever
    instead: {act: force.pry}
  - when: act is unclose and target is locked and tool is nothing and part is nothing
    ticks: 0
    refuse:
      en: "{target} {target|is|are} locked. You could find the key, pick the lock, or break in."
      ru: "{target} на замке. Можно найти ключ, вскрыть замок или сломать."
  - when: act is open and target is locked
    title: {en: "Pick the lock of {target}", ru: "Вскрыть замок {target:gen}"}
    roll: locks
    difficulty: hard
    assumes: [lockpicks, slender]
    ticks: 3
    risk: {en: noise, ru: шум}
    do: >-
      target is not locked; if target is closed then target is open;
      if it is rusted and it is in target and it is not oiled then noise 2;
      if (it keeps target or it guards target and actor is not hidden) and it is not actor|yielding then hero is caught
    say:
      - if: actor is not hero and it is rusted and it is in target and it is not oiled
        en: "{actor} {actor|picks|pick} the lock. {target} {target|opens|open} with a rusty shriek."
        ru: "{actor} {actor:who|вскрываешь|вскрывает|вскрывают} замок. {target} {target|открывается|открываются} с ржавым визгом."
      - if: it is rusted and it is in target and it is not oiled
        en: "The last pin lifts. {target} {target|opens|open} with a shriek of rust."
        ru: "Замок щёлкает. {target} {target|открывается|открываются} с ржавым визгом."
      - if: actor is not hero
        en: "{actor} {actor|works|work} at the lock until it gives."
        ru: "{actor} {actor:who|возишься|возится|возятся} с замком, и тот щёлкает."
      - {en: "The last pin lifts, and the lock gives.", ru: "Последний штифт поддаётся, и замок щёлкает."}
    failure:
      do: >-
        noise 1; if it keeps target and it is not actor|yielding|hostile then it is wary;
        if it guards target and it is not actor|yielding and actor is not hidden and actor is not behind it then hero is caught
      say:
        - if: actor is not hero
          en: "{actor} {actor|fumbles|fumble} at the lock, and metal rings on metal."
          ru: "У {actor:gen} срывается рука, и железо звякает о железо."
        - {en: "Your hand slips, and metal rings on metal.", ru: "Рука срывается, и железо звякает о железо."}
  - when: act is open and target is closed
    do: target is open; if target is hollow then search target
    say: {en: "{actor} {actor|opens|open} {target}.", ru: "{actor} {actor:who|открываешь|открывает|открывают} {target:acc}."}
  - when: act is open and target is open
    refuse: {en: "{target} {target|is|are} already open.", ru: "{target} уже {target|открыт|открыта|открыто|открыты}."}
  - when: act is open and target is readable
    instead: {act: observe.read}
  - when: act is open and target is chained|bound
    instead: {act: assist.free}
  - when: act is unclose and target is hollow and target is not closed|creature|place
    instead: {act: observe.look}
  - when: act is open and target is not nothing
    refuse: {en: "{target} {target|doesn't|don't} open.", ru: "{target} не {target|открывается|открываются}."}
  - when: act is bar and target is item and mention is open|closed and mention is not target
    instead: {target: mention, tool: target}
  - when: act is close and target is broken
    refuse: {en: "{target} will never shut again.", ru: "{target:acc} уже не закрыть."}
  - when: act is close and target is creature
    refuse: {en: "Nothing here would hold {target}. A rope might.", ru: "Запереть {target:acc} здесь негде. Зато можно связать."}
  - when: act is bar and target is open|closed and tool is item|heavy and tool is not target
    do: target is closed; target is wedged; if tool is item then move tool to here; tool is near target
    say: {en: "{actor} {actor|wedges|wedge} {target} fast with {tool}.", ru: "{actor} намертво {actor:who|заклиниваешь|заклинивает|заклинивают} {target:acc} {tool:ins}."}
  - when: act is bar and target is open|closed
    refuse: {en: "{actor} {actor|needs|need} something to wedge {target} with.", ru: "Нужно что-нибудь, чем заклинить {target:acc}."}
  - when: act is lock and target is open|closed and (actor has target.key or actor keeps target)
    do: target is closed; target is locked
    say: {en: "{actor} {actor|locks|lock} {target}.", ru: "{actor} {actor:who|запираешь|запирает|запирают} {target:acc}."}
  - when: act is lock and target is open|closed
    refuse: {en: "{actor} {actor|hasn't|haven't} the key to {target}. You could wedge {target:him}.", ru: "Ключа от {target:gen} у {actor:gen} нет. Можно заклинить."}
  - when: act is close and target is open
    do: target is closed
    say: {en: "{actor} {actor|shuts|shut} {target}.", ru: "{actor} {actor:who|закрываешь|закрывает|закрывают} {target:acc}."}
  - when: act is close and target is not nothing
    refuse: {en: "{target} {target|isn't|aren't} open.", ru: "{target:acc} закрывать незачем."}

  # A bare `use` means whatever the thing is for.
  - when: act is apply and tool is not nothing and target is not tool
    instead: {target: tool, to: target, tool: nothing}
  - when: act is apply and to is nothing and via is not nothing
    instead: {to: via}
  - when: act is apply and target is weapon|greasy|key|lockpicks|rope|ladder and to is nothing
    if: not (target is weapon and it is hostile or target is key|lockpicks and it is locked or target is rope|ladder and it is high)
    refuse: {en: "Say what to use {target} on.", ru: "Скажи, к чему применить {target:acc}."}
  - when: act is apply and target is key|lockpicks
    instead: {act: open.unlock, tool: target, target: to}
  - when: act is apply and target is greasy
    instead: {act: use.oil, tool: target, target: to}
  - when: act is apply and target is healing
    instead: {act: heal.treat, tool: target, target: to}
  - when: act is apply and target is rope|ladder
    instead: {act: traverse.climb, tool: target, target: to}
  - when: act is apply and target is weapon
    instead: {act: attack.strike, tool: target, target: to}
  - when: act is apply and target is burning|tinderbox and to is not nothing
    instead: {act: force.burn, tool: target, target: to}
  - when: act is apply and target is item and to is creature
    instead: {act: give.offer}
  - when: act is apply and target is edible|drinkable
    instead: {act: consume.eat}
  - when: act is apply and target is wearable
    instead: {act: equip.wear}
  - when: act is apply and target is tended
    instead: {act: use.light}
  - when: act is apply and target is instrument
    instead: {act: perform.play, tool: target, target: nothing}
  - when: act is apply|push and target.beyond is not nothing
    instead: {act: go.enter}

  - when: act is light and target is branch and actor has target and target is not wet|burning and (it is burning or gear is tinderbox)
    do: remove target; make brand in actor
    say: {en: "The end of {target} catches. It will do for a torch.", ru: "Конец {target:gen} занимается. Сойдёт за факел."}
  - when: act is light and target is not nothing
    instead: {act: force.burn}
  - when: act is douse|wet|oil and tool is nothing and mention is liquid and mention is not target
    instead: {tool: mention}
  - when: act is douse|wet|cover and target is burning and not tool is greasy
    do: target is not burning; if tool is liquid then target is wet; if tool is liquid and tool is not endless then spend tool
    say: {en: "{actor} {actor|puts|put} {target} out.", ru: "{actor} {actor:who|гасишь|гасит|гасят} {target:acc}."}
  - when: act is douse and target is not nothing and tool is nothing
    refuse: {en: "{target} {target|isn't|aren't} burning.", ru: "{target} и так не {target|горит|горят}."}
  - when: act is oil and tool is nothing and gear is greasy
    instead: {tool: gear}
  - when: act is oil|wet|douse and target is place and tool is greasy
    do: make slick-patch in here; spend tool
    say:
      - if: actor is not hero
        en: "{actor} {actor|spreads|spread} a slick patch on the ground."
        ru: "{actor} {actor:who|разливаешь|разливает|разливают} по земле скользкую лужу."
      - {en: You spread a slick patch on the ground., ru: По земле растекается скользкое пятно.}
  - when: act is oil|wet|douse and target is not nothing and tool is greasy
    do: target is oiled; spend tool
    say:
      - {en: "{actor} {actor|leaves|leave} {target} slick and shining.", ru: "{actor} густо {actor:who|смазываешь|смазывает|смазывают} {target:acc}."}
  - when: act is oil and target is not nothing
    refuse: {en: "{actor} {actor|has|have} nothing greasy enough.", ru: Смазывать нечем.}
  - when: act is wet|douse and target is not nothing and (tool is liquid or tool is nothing and (it is water or here is rainy))
    do: target is wet; if tool is not endless then spend tool; if target is asleep then noise 3
    say: {en: "{actor} {actor|soaks|soak} {target}.", ru: "{actor} {actor:who|обливаешь|обливает|обливают} {target:acc}."}
  - when: act is wet|douse|fill and target is not nothing
    refuse: {en: "{actor} {actor|needs|need} water for that, and something that holds it.", ru: Для этого нужны вода и посудина.}
  - when: act is tie and (target is creature or to is creature)
    instead: {act: grapple.bind}
  - when: act is tie and target is rope and mention is climbable
    instead: {act: throw.toss, to: mention}
  - when: act is tie and target is item and mention is not target|place
    do: if not actor has mention then move target to here; target is near mention; target is hitched mention
    say: {en: "{actor} {actor|ties|tie} {target} to {mention}.", ru: "{actor} {actor:who|привязываешь|привязывает|привязывают} {target:acc} к {mention:dat}."}
  - when: act is untie and target is hostile and target is not bound|chained|held
    instead: {act: attack.strike}
  - when: act is untie and target is creature
    instead: {act: assist.free}
  - when: act is untie and target is locked
    instead: {act: open.pick}
  - when: act is untie and target is sack
    instead: {act: open.unclose}
  - when: act is untie and target is boat
    instead: {act: go.enter}
  - when: act is untie and target is rope
    refuse: {en: "{target} {target|isn't|aren't} tied to anything.", ru: "{target} ни к чему не {target|привязан|привязана|привязано|привязаны}."}
  - when: act is wake|shake|push and target is asleep and target is enchanted
    say: {en: "{actor} {actor|shakes|shake} {target}, but this is no ordinary sleep.", ru: "{actor} {actor:who|трясёшь|трясёт|трясут} {target:acc}, но это не простой сон."}
  - when: act is wake|shake and target is asleep
    do: target is alert
    say: {en: "{actor} {actor|shakes|shake} {target} awake.", ru: "{actor} {actor:who|расталкиваешь|расталкивает|расталкивают} {target:acc}."}
  - when: act is wake and target is not nothing
    refuse: {en: "{target} {target|isn't|aren't} asleep.", ru: "{target} не {target|спит|спят}."}
  - when: act is push|pull|shake and target is creature and target is not hero|actor
    instead: {act: grapple.shove}
  - when: act is push|pull|turn and target is closed or act is shake and target is locked and target is fixed
    instead: {act: open.unclose}
  - when: act is push|pull and target is heavy and target is not item|door
    instead: {act: force.topple}
  - when: act is knock and target is nothing and (actor is near it or it is door)
    instead: {target: it}
  - when: act is knock|ring|shake and target is not nothing
    do: noise 2; if target is ringing then noise 3
    say:
      - if: actor is not hero and target is ringing
        en: "{actor} {actor|makes|make} a great racket with {target}."
        ru: "{actor} оглушительно {actor:who|гремишь|гремит|гремят} {target:ins}."
      - {if: target is ringing, en: "{target} {target|makes|make} a fine racket.", ru: "{target} оглушительно {target|гремит|гремят}."}
      - {if: act is shake, en: "{actor} {actor|shakes|shake} {target}. The sound carries.", ru: "{actor} {actor:who|трясёшь|трясёт|трясут} {target:acc}. Звук разносится далеко."}
      - {en: "{actor} {actor|raps|rap} on {target}. The sound carries.", ru: "{actor} {actor:who|стучишь|стучит|стучат} по {target:dat}. Звук разносится далеко."}
  - when: act is wipe and target is not nothing
    do: target is not oiled; target is not inscribed; if here is not rainy then target is not wet
    say: {en: "{actor} {actor|wipes|wipe} {target} as clean as {actor:he} can.", ru: "{actor} как {actor:who|можешь|может|могут} {actor:who|вытираешь|вытирает|вытирают} {target:acc}."}
  - when: act is cover and target is creature and target is hostile|wary|alert and tool is gritty|cloth
    instead: {act: throw.toss, target: tool, to: target, tool: nothing}
  - when: act is cover and target is not nothing and tool is soft
    do: target is covered; move tool onto target
    say: {en: "{actor} {actor|throws|throw} {tool} over {target}.", ru: "{actor} {actor:who|накрываешь|накрывает|накрывают} {target:acc} {tool:ins}."}
  - when: act is cover and target is not nothing
    refuse: {en: "{actor} {actor|needs|need} something soft to cover {target} with.", ru: "Нужно что-нибудь мягкое, чтобы накрыть {target:acc}."}
  - when: act is write and target is not creature
    do: target is inscribed
    say: {en: "{actor} {actor|leaves|leave} {actor:his} mark on {target}.", ru: "{actor} {actor:who|оставляешь|оставляет|оставляют} метку на {target:loc}."}
  - when: act is set and target is not nothing
    refuse: {en: "{target} {target|has|have} no setting to change.", ru: "У {target:gen} нечего настраивать."}
  - when: act is push|pull|turn and target is item
    do: search target
    say: {en: "{actor} {actor|shifts|shift} {target} about.", ru: "{actor} {actor:who|вертишь|вертит|вертят} {target:acc} так и этак."}
  - when: act is use and target is not nothing
    refuse:
      en: "Handling {target} won't do anything by itself. Say what you want to happen."
      ru: "Просто возиться с {target:ins} толку нет. Скажи, чего ты хочешь добиться."

  # Making.
  - when: act is sharpen and target is sharp
    ticks: 4
    do: target is honed
    say: {en: "{actor} {actor|puts|put} a new edge on {target}.", ru: "{actor} заново {actor:who|точишь|точит|точат} {target:acc}."}
  - when: act is repair and target is broken|cracked and target is not burnt
    title: {en: "Mend {target}", ru: "Починить {target:acc}"}
    roll: making
    difficulty: hard
    ticks: 5
    risk: {en: noise and lost time, ru: шум и потерянное время}
    do: target is not broken; target is not cracked
    say: {en: "{actor} {actor|gets|get} {target} back in one piece.", ru: "{actor} {actor:who|приводишь|приводит|приводят} {target:acc} в порядок."}
    failure:
      do: noise 1
      say:
        - if: actor is not hero
          en: "{actor} {actor|tries|try} to mend {target}, and {actor|gets|get} nowhere."
          ru: "{actor} {actor:who|пробуешь|пробует|пробуют} починить {target:acc}, но всё снова разваливается."
        - {en: It comes apart in your hands again., ru: Всё снова разваливается в руках.}
  - when: act is repair and target is not nothing
    refuse: {en: "There is nothing about {target} that {actor} could mend.", ru: "Чинить тут нечего."}
  - when: act is cook and target is edible and it is burning
    ticks: 3
    do: if other is animal|monster and other is not actor|unaware|hostile then other is distracted
    say: {en: "{actor} {actor|warms|warm} {target} over the fire. The smell spreads.", ru: "{actor} {actor:who|греешь|греет|греют} {target:acc} на огне. Запах идёт на всю округу."}
  - when: act is cook
    refuse: {en: Cooking takes food and a fire., ru: Для стряпни нужны еда и огонь.}
  - when: act is trap and gear is rope
    title: {en: Rig a snare, ru: Поставить силок}
    roll: making
    ticks: 4
    risk: {en: noise, ru: шум}
    do: move gear to here; gear is trapped
    say: {en: "{actor} {actor|strings|string} {gear} at shin height.", ru: "{actor} {actor:who|натягиваешь|натягивает|натягивают} {gear:acc} на уровне голени."}
    failure:
      do: noise 1
      say:
        - {if: actor is not hero, en: "The snare goes off before {actor} can set it.", ru: "Силок срабатывает прямо в руках у {actor:gen}."}
        - {en: The snare goes off in your hands., ru: Силок срабатывает прямо в руках.}
  - when: act is trap
    refuse: {en: A snare takes a rope., ru: Для силка нужна верёвка.}
  - when: act is craft and manner is making
    title: {en: Make it from what is to hand, ru: Смастерить из подручного}
    roll: making
    ticks: 4
    risk: {en: lost time, ru: потерянное время}
    do: improvise
    say:
      - {if: actor is not hero, en: "{actor} {actor|sets|set} to work.", ru: "{actor} {actor:who|берёшься|берётся|берутся} за дело."}
    failure:
      do: noise 1
      say:
        - if: actor is not hero
          en: "{actor} {actor|tries|try}, but it falls apart in {actor:his} hands."
          ru: "У {actor:gen} всё разваливается в руках."
        - {en: It falls apart in your hands., ru: Всё разваливается в руках.}
  - when: act is craft
    refuse:
      en: That would take a workshop. A torch, a staff, a rope or a wreath you might manage.
      ru: "Для этого нужна мастерская. А вот факел, посох, верёвку или венок сделать можно."
