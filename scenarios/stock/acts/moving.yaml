# Going, climbing, sneaking and fleeing.

acts:
  - when: act is fly and actor is not flying
    refuse:
      en: "{actor} {actor|has|have} no wings, and no magic that would stand in for them. Climbing might do."
      ru: "У {actor:gen} нет ни крыльев, ни чар, которые бы их заменили. Зато можно лезть."

  # Fleeing.
  - when: act is go and it is hostile and it is not yielding|chained and actor is not hidden
    if: target.beyond is not nothing and target is not closed|locked|climbable
    instead: {act: flee.retreat}
  - when: act is run|flee and heading is past|through|by|around and target is creature
    if: target.guards.beyond is not nothing
    instead: {act: flee.retreat, target: target.guards}
  - when: act is run and it guards target and it is not actor|yielding
    instead: {act: flee.retreat}
  - when: act is flee and target is creature|place and target.beyond is nothing
    instead: {target: nothing}
  - when: act is flee and target is nothing and hero.from.beyond is not nothing and it is hostile|wary
    instead: {target: hero.from}
  - when: act is flee and target is nothing and here is chamber and here.retreat is not nothing
    instead: {target: here.retreat}
  - when: act is flee and target.beyond is not nothing and target is not closed|locked|climbable
    if: it guards target and it is not actor|yielding
    title: {en: "Dash past {it}", ru: "Проскочить мимо {it:gen}"}
    roll: athletics
    difficulty: very-hard
    risk: {en: "{it} will turn on {actor}", ru: "{it} {it|нападёт|нападут}"}
    do: if actor is hero then overcome it; move actor to target
    say: {en: "{actor} {actor|feints|feint} left, {actor|goes|go} right, and {actor|is|are} past {it}.", ru: "{actor} {actor:who|кидаешься|кидается|кидаются} влево, {actor:who|ныряешь|ныряет|ныряют} вправо — и {it} позади."}
    failure:
      do: it is hostile
      say: {en: "{it} {it|cuts|cut} {actor} off, and now {it:he} {it|is|are} angry.", ru: "{it} {it|отрезает|отрезают} {actor:dat} путь и {it|звереет|звереют}."}
  - when: act is flee and target.beyond is not nothing and target is not closed|locked|climbable
    if: it is hostile and it is not yielding|chained
    title: {en: "Get away from {it}", ru: "Убежать от {it:gen}"}
    roll: athletics
    difficulty: hard
    risk: {en: a blow in the back, ru: удар в спину}
    do: >-
      withdraw hero; if hero is not beaten|downed then say got-away;
      if hero is not beaten|downed and other is hostile then other is wary;
      if hero is not beaten|downed and other is wary then other is not hostile;
      if hero is not beaten|downed then move hero to target
    failure:
      do: withdraw hero; hero is prone for 2
      say: {en: You turn to run and go sprawling., ru: Ты бросаешься бежать и растягиваешься на земле.}
  - when: act is flee and target.beyond is not nothing
    instead: {act: go.walk}
  - when: act is flee and it is hostile and it is not yielding
    instead: {act: sneak.hide}
  - when: act is flee and here.onward is not nothing and here.onward is not locked
    instead: {act: go.walk, target: here.onward}
  - when: act is flee
    refuse:
      - {if: actor is not hero, en: "Nothing is after {actor}.", ru: "За {actor:ins} никто не гонится."}
      - {en: "Nothing is after you, and nothing holds you.", ru: "За тобой никто не гонится, и ничто тебя не держит."}

  # Going.
  - when: act is go and target is here
    instead: {target: nothing}
  - when: act is go|traverse and target is nothing and heading is down and actor is atop it
    do: actor is not atop anything
    say: {en: "{actor} {actor|gets|get} down from {it}.", ru: "{actor} {actor:who|спускаешься|спускается|спускаются} с {it:gen}."}
  - when: (act is back or act is go and heading is back) and target is nothing and hero.from.beyond is not nothing
    instead: {act: go.walk, target: hero.from}
  - when: act is go and target is creature and mention.beyond is not nothing
    instead: {target: mention}
  - when: act is go|creep and target is nothing and it is boat and heading is in|into|onto
    instead: {act: go.enter, target: it}
  - when: act is creep and target is nothing and heading is out|through|ahead and here.exit is not locked
    instead: {act: go.enter, target: here.exit}
  - when: act is go|creep and target is place and it.beyond is target and it is not locked|closed|climbable|swimmable
    instead: {act: go.enter, target: it}
  - when: act is go|creep and target is place and target.beyond is nothing and it.beyond is target
    instead: {act: go.enter, target: it}
  - when: act is back and target is nothing and it.beyond is hero.from
    instead: {act: go.enter, target: it}
  - when: (act is leave|back or act is walk and heading is out) and target is nothing and here.exit is not nothing
    instead: {target: here.exit}
  - when: act is go and target is nothing and here.onward is not nothing
    if: act is ride|enter or heading is not north|south|east|west|northeast|northwest|southeast|southwest|up|down|back|around|round
    instead: {target: here.onward}
  - when: act is go and heading is behind and target is creature|cover
    instead: {act: sneak.creep}
  - when: act is go and heading is past|around and target is creature and target.guards.beyond is not nothing
    instead: {target: target.guards}
  - when: act is go and heading is on|onto|up and target is climbable|foothold
    instead: {act: traverse.climb}
  - when: act is go and target is not place and target.beyond is not nothing
    if: act is not enter|leave|ride|fly and heading is to|toward|towards|near|by and target is not open|passage
    do: actor is not near anything; actor is near target
    say: {en: "{actor} {actor|goes|go} up to {target}.", ru: "{actor} {actor:who|подходишь|подходит|подходят} к {target:dat}."}
  - when: act is go and heading is through and target is wall
    refuse: {en: "{target} {target|is|are} solid. It might be climbed.", ru: "Сквозь {target:acc} не пройти. Можно попробовать перелезть."}
  - when: act is go and target is climbable and target.beyond is not nothing and act is not fly
    instead: {act: traverse.climb}
  - when: act is go and target is swimmable and target.beyond is not nothing and act is not fly
    if: it is boat and it is not locked and it.beyond is target.beyond
    instead: {target: it}
  - when: act is go|swim and target is swimmable and mention is boat and mention.beyond is nothing
    refuse: {en: "{mention} {mention|isn't|aren't} going across, as things stand.", ru: "{mention} пока никуда не {mention|идёт|идут}."}
  - when: act is go and target is swimmable and act is not fly
    refuse: {en: "{actor} can't walk across {target}. You could swim, or find a boat.", ru: "{target:acc} вброд не перейти. Можно плыть или раздобыть лодку."}
  - when: act is creep and target is not creature|place|cover and not mention.guards is target and (target is locked|climbable or target.beyond is nothing)
    if: it is creature and it is not hero|actor|dead|unconscious|willing|friendly
    title: {en: "Creep up to {target}", ru: "Подкрасться к {target:dat}"}
    roll: sneaking
    difficulty: hard
    ticks: 2
    risk: {en: being noticed, ru: "{actor:acc} заметят"}
    do: actor is not near anything; actor is near target; actor is hidden
    say: {en: "{actor} {actor|reaches|reach} {target} unseen.", ru: "{actor} незаметно {actor:who|добираешься|добирается|добираются} до {target:gen}."}
    failure:
      do: actor is not hidden; noise 2
      say:
        - {if: actor is not hero, en: "{actor} {actor|treads|tread} on something that cracks.", ru: "Под ногой у {actor:gen} что-то громко хрустит."}
        - {en: Something cracks under your foot., ru: Под ногой что-то громко хрустит.}
  - when: act is go|creep and target.beyond is not nothing and target is locked|wedged
    refuse:
      - {if: target is wedged, en: "{target} {target|is|are} wedged shut. Open {target:him} first.", ru: "{target} {target|заклинен|заклинена|заклинено|заклинены}. Сначала открой."}
      - if: it keeps target and it is not unaware
        en: "{target} {target|is|are} locked, and {it} can unlock {target:him}. Or you could try the lock, or force."
        ru: "{target} на замке; отпереть может {it}. А можно вскрыть замок или сломать."
      - en: "{target} {target|is|are} fastened. A key, a pick or force might do."
        ru: "{target} не {target|поддаётся|поддаются}. Помогут ключ, отмычка или сила."
  - when: act is go and target is boat and target is burning|broken
    refuse: {en: "{target} will carry nobody now. You could swim.", ru: "На {target:loc} уже не поплывёшь. Остаётся вплавь."}
  - when: act is go and target.beyond is not nothing
    ticks: 2
    do: if target is closed then target is open; move actor to target
    say:
      - if: actor is not hero and target is not boat|place
        en: "{actor} {actor|leaves|leave} by {target}."
        ru: "{actor} {actor:who|уходишь|уходит|уходят} через {target:acc}."
      - if: actor is not hero and target is place
        en: "{actor} {actor|goes|go} off to {target}."
        ru: "{actor} {actor:who|уходишь|уходит|уходят} в сторону {target:gen}."
      - {if: target is boat, en: "{actor} {actor|pushes|push} off and {actor|rows|row} across.", ru: "{actor} {actor:who|отталкиваешься|отталкивается|отталкиваются} от берега и {actor:who|гребёшь|гребёт|гребут}."}
  - when: act is go and target is backdrop and (act is enter or heading is in|into|inside)
    ticks: 2
    do: actor is not near anything; actor is not atop anything; actor is near target
    say:
      en: "{actor} {actor|goes|go} into {target} and {actor|looks|look} about. Nothing in there calls for {actor:him}, and {actor:he} {actor|comes|come} out again."
      ru: "{actor} {actor:who|заходишь|заходит|заходят} в {target:acc} и {actor:who|осматриваешься|осматривается|осматриваются}. Задерживаться там незачем, и {actor} {actor:who|выходишь|выходит|выходят} обратно."
  - when: act is go and target is not nothing
    do: actor is not near anything; actor is not atop anything; actor is near target
    say: {en: "{actor} {actor|goes|go} up to {target}.", ru: "{actor} {actor:who|подходишь|подходит|подходят} к {target:dat}."}
  - when: act is go
    refuse:
      en: There is no way on in that direction. Type “exits” to see where you can go.
      ru: Туда пути нет. Набери «выходы», чтобы узнать, куда можно пойти.

  # Climbing, jumping and swimming.
  - when: act is climb and (target is nothing or target is here) and here.upward is place and heading is not out and manner is not descending
    instead: {act: go.walk, target: here.upward}
  - when: act is climb|jump and target is nothing and heading is in and it is boat
    instead: {act: go.enter, target: it}
  - when: act is jump and heading is over|past and target is creature and target.guards.beyond is not nothing
    instead: {act: flee.retreat, target: target.guards}
  - when: act is swim and target is creature and heading is under and it is swimmable
    instead: {act: go.approach}
  - when: act is swim and mention is boat
    instead: {act: go.enter, target: mention}
  - when: act is swim and target is not swimmable or act is swim and target is nothing
    if: it is swimmable
    instead: {target: it}
  - when: act is jump and target is river and heading is not in|into|down|on|onto and manner is not inside
    title: {en: "Leap {target}", ru: "Перепрыгнуть {target:acc}"}
    roll: athletics
    difficulty: very-hard
    risk: {en: a ducking, ru: купание}
    do: if target.beyond is not nothing then move actor to target
    say: {en: "{actor} {actor|clears|clear} {target} at its narrowest.", ru: "{actor} {actor:who|перелетаешь|перелетает|перелетают} через {target:acc} в самом узком месте."}
    failure:
      do: if gear is burning then gear is not burning; actor is wet for 30; noise 1; pass 2
      say: {en: "{actor} {actor|falls|fall} short, and {actor|crawls|crawl} out where {actor:he} started.", ru: "{actor} не {actor:who|долетаешь|долетает|долетают} и {actor:who|выбираешься|выбирается|выбираются} из воды на прежний берег."}
  - when: act is traverse and target is swimmable and act is not swim
    instead: {act: traverse.swim}
  - when: act is swim and target is swimmable
    title: {en: "Swim {target}", ru: "Переплыть {target:acc}"}
    roll: athletics
    difficulty: hard
    ticks: 4
    risk: {en: "a battering, and lost time", ru: ушибы и потерянное время}
    do: if gear is burning then gear is not burning; actor is wet for 30; move actor to target
    say:
      - if: target.place is here and target.beyond is nothing
        en: "{actor} {actor|swims|swim} out strongly, {actor|finds|find} nowhere to make for, and {actor|comes|come} back to the same spot."
        ru: "Вплавь отсюда никуда не добраться: {actor} {actor:who|отплываешь|отплывает|отплывают} подальше и {actor:who|возвращаешься|возвращается|возвращаются} на то же место."
      - if: actor is not hero
        en: "{actor} {actor|swims|swim} across, and {actor|climbs|climb} out on the far side."
        ru: "{actor} {actor:who|переплываешь|переплывает|переплывают} на тот берег."
      - {en: "The cold takes your breath, but you make the far side.", ru: "От холода перехватывает дух, но ты выгребаешь на тот берег."}
    failure:
      do: if gear is burning then gear is not burning; actor is wet for 30; actor is tired; hurt actor; pass 4
      say:
        - if: actor is not hero
          en: "The water rolls {actor} over the stones and spits {actor:him} out on this side."
          ru: "Вода протаскивает {actor:acc} по камням и выбрасывает на тот же берег."
        - en: The water rolls you over the stones and spits you out on the side you started from.
          ru: Вода протаскивает тебя по камням и выбрасывает на тот же берег.
  - when: act is swim
    refuse: {en: There is no water here deep enough., ru: "Здесь нет воды, в которой можно плыть."}
  - when: act is climb and target is place and it.beyond is target and it is climbable
    instead: {target: it}
  - when: act is traverse and target is boat|passage|door|place and target.beyond is not nothing
    instead: {act: go.enter}
  - when: act is traverse and mention.beyond is not nothing and mention is climbable and target is not mention
    instead: {target: mention}
  - when: act is climb and target is handholds|rope and it is climbable and it.beyond is not nothing
    instead: {target: it}
  - when: act is climb|jump and target is nothing and it is climbable and it.beyond is not nothing
    instead: {target: it}
  - when: act is climb and target is nothing and last is climbable|foothold
    instead: {target: last}
  - when: act is jump and target is high and target.beyond is not nothing
    if: actor is not atop anything and not mention is foothold
    refuse: {en: "Nobody could jump {target}. It might be climbed.", ru: "{target:acc} не перепрыгнуть. А вот перелезть можно."}
  - when: act is traverse and target is foothold|flat and target is not high|burnt|item
    if: target.beyond is nothing
    do: actor is not atop anything; actor is not hidden; actor is atop target
    say: {en: "{actor} {actor|gets|get} up on {target}.", ru: "{actor} {actor:who|забираешься|забирается|забираются} на {target:acc}."}
  - when: act is traverse and target is climbable
    title:
      - {if: target is ivy|rope|ladder, en: "Climb {target}", ru: "Взобраться по {target:dat}"}
      - {en: "Climb {target}", ru: "Взобраться на {target:acc}"}
    roll: climbing
    difficulty: hard
    ticks: 2
    risk: {en: "a fall, and the noise of it", ru: падение и шум}
    do: >-
      actor is atop target; if target.beyond is not nothing then move actor to target;
      if actor is hero and target is high and target.beyond is nothing then scout here
    say:
      - if: actor is not hero and target.beyond is not nothing
        en: "{actor} {actor|climbs|climb} to the top of {target}, and {actor|drops|drop} out of sight."
        ru: "{actor} {actor:who|взбираешься|взбирается|взбираются} на самый верх и {actor:who|скрываешься|скрывается|скрываются} по ту сторону."
      - {if: target.beyond is not nothing, en: "You haul yourself to the top of {target}, and drop down on the far side.", ru: "Ты подтягиваешься на самый верх и спрыгиваешь по ту сторону."}
      - {en: "{actor} {actor|climbs|climb} {target}.", ru: "{actor} {actor:who|взбираешься|взбирается|взбираются} на {target:acc}."}
    failure:
      do: actor is not atop anything; noise 2; if target is high and target is not roped then hurt actor
      say:
        - if: actor is not hero and mention is handholds
          en: "Halfway up, {actor} {actor|loses|lose} {actor:his} grip on {mention} and {actor|comes|come} down with a crash."
          ru: "На полпути {actor} {actor:who|выпускаешь|выпускает|выпускают} {mention:acc} и с грохотом {actor:who|летишь|летит|летят} вниз."
        - if: mention is handholds
          en: "Halfway up, you lose your grip on {mention} and come down with a crash."
          ru: "На полпути ты выпускаешь {mention:acc} и с грохотом летишь вниз."
        - if: actor is not hero
          en: "{actor} {actor|slips|slip}, and {actor|comes|come} down with a crash."
          ru: "{actor} {actor:who|срываешься|срывается|срываются} и с грохотом {actor:who|падаешь|падает|падают}."
        - {en: "Your foot slips, and you come down with a crash.", ru: "Нога соскальзывает, и ты с грохотом падаешь."}
  - when: act is jump and target is closed|locked and target is fixture and heading is on|onto|down|at|against
    instead: {act: force.break}
  - when: act is crawl and target is not nothing
    instead: {act: sneak.creep}
  - when: act is jump and target is creature
    instead: {act: grapple.grab}
  - when: act is traverse and target is not nothing
    refuse:
      - if: actor is not hero
        en: "{target} won't bear {actor}, and {target|leads|lead} nowhere."
        ru: "{target} не {target|выдержит|выдержат} {actor:acc} и никуда не {target|ведёт|ведут}."
      - {en: "{target} won't take your weight, and {target|leads|lead} nowhere.", ru: "{target} тебя не {target|выдержит|выдержат} и никуда не {target|ведёт|ведут}."}
  - when: act is jump|crawl|balance
    do: noise 1
    say: {en: "{actor} {actor|limbers|limber} up on the spot.", ru: "{actor} {actor:who|разминаешься|разминается|разминаются} на месте."}

  # Sneaking.
  - when: act is disguise
    title:
      - {if: actor is not hero, en: "Put on a disguise", ru: "Изменить обличье"}
      - {en: Disguise yourself, ru: Изменить обличье}
    lenient: true
    roll: lying
    difficulty: hard
    ticks: 3
    risk: {en: lost time, ru: потерянное время}
    do: actor is disguised
    say:
      - if: actor is not hero
        en: "{actor} {actor|puts|put} on a new walk and a new face, and could be anyone."
        ru: "Другая походка и другое лицо — {actor:acc} не узнать."
      - {en: "A new walk and a new face: you could be anyone.", ru: Другая походка и другое лицо — тебя не узнать.}
    failure:
      do: if it is person and it is not unaware|hero|actor|hostile then it is wary
      say:
        - {if: actor is not hero, en: "Anyone would know {actor}, disguise or no.", ru: "{actor:acc} и в этом виде узнает кто угодно."}
        - {en: "You look like yourself, in disguise.", ru: "Тебя и в этом виде узнает кто угодно."}
  - when: act is hide and target is item and actor has target
    do: move target to here; if to is not nothing then target is near to
    say: {en: "{actor} {actor|tucks|tuck} {target} out of the way.", ru: "{actor} {actor:who|прячешь|прячет|прячут} {target:acc} с глаз долой."}
  - when: act is creep and heading is behind and target is cover
    instead: {act: sneak.hide}
  - when: act is hide
    title: {en: Hide, ru: Спрятаться}
    lenient: true
    roll: sneaking
    difficulty: hard
    risk: {en: being noticed, ru: "{actor:acc} заметят"}
    do: actor is hidden
    say:
      - {if: target is cover, en: "{actor} {actor|melts|melt} away behind {target}.", ru: "{actor} {actor:who|исчезаешь|исчезает|исчезают} за {target:ins}."}
      - {en: "{actor} {actor|finds|find} a patch of shadow and {actor|goes|go} still.", ru: "{actor} {actor:who|находишь|находит|находят} тень погуще и {actor:who|замираешь|замирает|замирают}."}
    failure:
      do: noise 1; if it is creature and it is not hero|actor|yielding|hostile then it is wary
      say: {en: "{actor} {actor|knocks|knock} something over, and {actor|is|are} more noticeable than before.", ru: "{actor} что-то {actor:who|задеваешь|задевает|задевают} и только {actor:who|привлекаешь|привлекает|привлекают} внимание."}
  - when: act is creep and it is creature and it guards target and it is not actor|yielding
    instead: {target: it}
  - when: act is creep and target is nothing and it guards anything and it is not actor|dead
    instead: {target: it}
  - when: act is creep and target is creature and target is not dead|unconscious
    title:
      - {if: heading is past|around|by, en: "Sneak past {target}", ru: "Прокрасться мимо {target:gen}"}
      - {en: "Sneak round {target}", ru: "Зайти за спину {target:dat}"}
    roll: sneaking
    difficulty: hard
    ticks: 2
    risk: {en: "{target} will notice", ru: "{target} {target|заметит|заметят}"}
    do: >-
      actor is hidden; actor is behind target;
      if actor is hero and heading is not behind|to and target.guards is place|passage then overcome target;
      if heading is not behind|to and target.guards is place|passage then move actor to target.guards
    say:
      - if: actor is not hero and heading is not behind|to and target.guards is place|passage
        en: "{actor} {actor|slips|slip} past {target} without a sound, and {actor|is|are} gone."
        ru: "{actor} беззвучно {actor:who|проскальзываешь|проскальзывает|проскальзывают} мимо {target:gen} и {actor:who|скрываешься|скрывается|скрываются} из виду."
      - {en: "{actor} {actor|slips|slip} round behind {target} without a sound.", ru: "{actor} беззвучно {actor:who|проскальзываешь|проскальзывает|проскальзывают} за спину {target:dat}."}
    failure:
      do: >-
        actor is not hidden; noise 2; if target is alert and target is monster then target is hostile;
        if target is not asleep then target is alert
      say:
        - {if: actor is not hero, en: "{actor} {actor|treads|tread} on something that cracks.", ru: "Под ногой у {actor:gen} что-то громко хрустит."}
        - {en: Something cracks under your foot., ru: Под ногой что-то громко хрустит.}
  - when: act is creep and target is not nothing
    instead: {act: go.walk}
  - when: act is creep
    instead: {act: sneak.hide}
