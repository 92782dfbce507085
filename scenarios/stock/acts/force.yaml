# Burning, cutting, breaking and throwing.

acts:
  - when: act is topple|lift and target is creature and target is not hero|actor
    instead: {act: grapple.shove}
  - when: act is force and target is creature and act is not burn
    instead: {act: attack.strike}

  # Fire.
  - when: act is burn|light|make and target is nothing and named is campfire|fire and gear is tinderbox|burning
    if: not it is hostile and not it is campfire
    lenient: true
    ticks: 10
    do: make campfire in here
    say: {en: "{actor} {actor|gets|get} a small fire going.", ru: "{actor} {actor:who|разводишь|разводит|разводят} костерок."}
  - when: act is burn and target is burning
    refuse: {en: "{target} {target|is|are} already burning.", ru: "{target} уже {target|горит|горят}."}
  - when: act is burn and target is not nothing and not (it is burning or gear is tinderbox)
    refuse: {en: "{actor} {actor|has|have} no flame to do it with.", ru: "Поджечь нечем: нужен огонь."}
  - when: act is burn and target is creature and it is burning
    instead: {act: attack.strike, tool: it}
  - when: act is burn and (target is burnt or target is not flammable and not tool is greasy)
    refuse:
      - {if: target is burnt, en: "There is nothing left of {target} to burn.", ru: "Гореть тут уже нечему."}
      - {en: "{target} won't burn. Oil might change that.", ru: "{target} не {target|горит|горят}. Разве что полить маслом."}
  - when: act is burn and target is wet|sturdy and target is not tended
    title: {en: "Set fire to {target}", ru: "Поджечь {target:acc}"}
    roll: making
    difficulty: hard
    ticks: 3
    risk: {en: smoke and lost time, ru: дым и потерянное время}
    do: if tool is greasy then spend tool; target is burning
    say:
      - if: actor is not hero
        en: "{actor} {actor|coaxes|coax} the flame until {target} {target|catches|catch}."
        ru: "{actor} долго {actor:who|возишься|возится|возятся} с огнём, и {target} {target|занимается|занимаются}."
      - {en: "It takes some coaxing, but {target} {target|catches|catch}.", ru: "Не сразу, но {target} {target|занимается|занимаются}."}
    failure:
      do: noise 1; if it is person and it is not hero|actor|yielding|hostile|friendly then it is wary
      say:
        - if: actor is not hero
          en: "{actor} {actor|tries|try} to light {target}, and {actor|gets|get} only smoke."
          ru: "{actor} {actor:who|пробуешь|пробует|пробуют} поджечь {target:acc}, но выходит один дым."
        - {en: "{target} only {target|smokes|smoke}.", ru: "{target} только {target|дымит|дымят}."}
  - when: act is burn and target is not nothing
    title: {en: "Set fire to {target}", ru: "Поджечь {target:acc}"}
    do: >-
      if target is not tended and actor has target then move target to here; target is burning;
      if tool is greasy then spend tool
    say:
      - {if: target is tended, en: "{actor} {actor|lights|light} {target}.", ru: "{actor} {actor:who|зажигаешь|зажигает|зажигают} {target:acc}."}
      - if: actor is not hero
        en: "{actor} {actor|sets|set} {target} alight."
        ru: "{actor} {actor:who|поджигаешь|поджигает|поджигают} {target:acc}."
      - {en: "{target} {target|goes|go} up in flames.", ru: "{target} {target|вспыхивает|вспыхивают}."}

  # Breaking. The hero answers for whoever does it, unless that is the guard.
  - when: act is break|cut and target is edible
    ticks: 0
    say: {en: "{actor} {actor|sets|set} aside a share of {target}.", ru: "{actor} {actor:who|отделяешь|отделяет|отделяют} немного {target:gen}."}
  - when: act is break|cut and target is tree and not gear is staff
    ticks: 2
    do: make staff in actor
    say: {en: "{actor} {actor|comes|come} away with a stout branch, good for a staff.", ru: "{actor} {actor:who|выбираешь|выбирает|выбирают} ветку покрепче, и теперь у {actor:gen} есть посох."}
  - when: act is break|cut|pry and target is burnt
    refuse: {en: "There is only ash left of {target}.", ru: "От {target:gen} осталась одна зола."}
  - when: act is break|cut|pry and target is broken
    refuse: {en: "{target} {target|is|are} broken already.", ru: "{target} уже {target|сломан|сломана|сломано|сломаны}."}
  - when: act is force and target is swimmable
    instead: {act: traverse.swim}
  - when: act is force and target is liquid|place|backdrop|earth|topic
    refuse: {en: "Force has no purchase on {target}.", ru: "{target:acc} силой не возьмёшь."}
  - when: act is break|cut|pry and target is stone and target is fixed and target is not weak
    refuse:
      en: "{target} would take a gang of men a week. Look for a way over or round."
      ru: "С {target:ins} артель провозилась бы неделю. Ищи путь поверху или в обход."
  - when: act is break|cut and target is cuttable and (tool is sharp or tool is nothing and (gear is sharp or target is item))
    do: target is broken; target is not handholds; target is not cover
    say: {en: "{actor} {actor|cuts|cut} {target} to pieces.", ru: "{actor} {actor:who|кромсаешь|кромсает|кромсают} {target:acc} на куски."}
  - when: act is break|cut and target is fragile
    do: target is broken; noise 2; if it is in target then move it to here
    say:
      - if: actor is not hero
        en: "{actor} {actor|smashes|smash} {target} to bits."
        ru: "{actor} {actor:who|разбиваешь|разбивает|разбивают} {target:acc} вдребезги."
      - {en: "{target} {target|shatters|shatter}.", ru: "{target} {target|разлетается|разлетаются} вдребезги."}
  - when: act is break|cut|pry and target is not nothing
    title:
      - {if: part is not nothing, en: "Break {part}", ru: "Сломать {part:acc}"}
      - {if: act is pry, en: "Force {target}", ru: "Выломать {target:acc}"}
      - {en: "Break {target}", ru: "Сломать {target:acc}"}
    roll: might
    difficulty: hard
    ticks: 2
    risk: {en: a great noise either way, ru: грохот в любом случае}
    do: >-
      part is broken; target is not locked; if not part is lock then target is broken;
      if target is closed then target is open; noise 3;
      if actor is hero or not actor guards anything then hero is caught; if target is hollow then search target
    say:
      - if: actor is not hero and part is lock
        en: "{actor} {actor|bursts|burst} the lock."
        ru: "{actor} {actor:who|сбиваешь|сбивает|сбивают} замок."
      - {if: part is lock, en: "The lock bursts.", ru: "Замок отлетает."}
      - if: actor is not hero and part is not nothing
        en: "{actor} {actor|breaks|break} {part}, and {target} {target|gives|give} way."
        ru: "{actor} {actor:who|ломаешь|ломает|ломают} {part:acc}, и {target} с треском {target|поддаётся|поддаются}."
      - {if: part is not nothing, en: "{part} {part|gives|give} way, and so {target|does|do} {target}.", ru: "{part} не {part|выдерживает|выдерживают}, и {target} с треском {target|поддаётся|поддаются}."}
      - if: actor is not hero
        en: "{actor} {actor|breaks|break} {target} with a crash."
        ru: "{actor} с треском {actor:who|ломаешь|ломает|ломают} {target:acc}."
      - {en: "{target} {target|gives|give} way with a crash.", ru: "{target} с треском {target|ломается|ломаются}."}
    failure:
      do: >-
        noise 3; if actor is hero or not actor guards anything then hero is caught;
        if tool is hefty then target is cracked; if tool is fragile then tool is broken
      say:
        - if: actor is not hero and tool is hefty
          en: "{actor} {actor|cracks|crack} {target}, but {target:he} {target|holds|hold}."
          ru: "{actor} {actor:who|бьёшь|бьёт|бьют} что есть силы. {target} {target|трескается|трескаются}, но {target|держится|держатся}."
        - {if: tool is hefty, en: "{target} {target|booms|boom} and {target|cracks|crack}, but {target|holds|hold}.", ru: "{target} {target|гудит|гудят} и {target|трескается|трескаются}, но {target|держится|держатся}."}
        - if: actor is not hero
          en: "{actor} {actor|fails|fail} to break {target}, and everyone has heard {actor:him} try."
          ru: "{actor} не {actor:who|можешь|может|могут} сломать {target:acc}, а грохот слышат все."
        - {en: "{target} {target|holds|hold}, and everyone has heard you try.", ru: "{target} {target|держится|держатся}, а грохот слышат все."}
  - when: act is lift and target is item and to is not nothing
    instead: {act: put.place}
  - when: act is lift and target is item
    instead: {act: take.get}
  - when: act is lift|topple and target is wall|door|stone|tree|passage and not (act is lift and target is boulder)
    refuse: {en: "{target} {target|is|are} not going anywhere.", ru: "{target:acc} с места не сдвинуть."}
  - when: act is lift and target is not nothing
    title: {en: "Shift {target}", ru: "Сдвинуть {target:acc}"}
    roll: might
    difficulty: hard
    ticks: 2
    risk: {en: noise and a strained back, ru: шум и сорванная спина}
    do: >-
      target is not near anything; if to is not nothing then target is near to;
      if to is closed then to is wedged; if to is nothing then search target
    say:
      - {if: to is not nothing, en: "{actor} {actor|heaves|heave} {target} up against {to}.", ru: "{actor} с натугой {actor:who|придвигаешь|придвигает|придвигают} {target:acc} к {to:dat}."}
      - {en: "{actor} {actor|heaves|heave} {target} into a new place.", ru: "{actor} с натугой {actor:who|передвигаешь|передвигает|передвигают} {target:acc}."}
    failure:
      do: noise 1; actor is tired
      say:
        - if: actor is not hero
          en: "{actor} {actor|shifts|shift} {target} an inch, and {actor:his} back gives out."
          ru: "{actor} едва {actor:who|сдвигаешь|сдвигает|сдвигают} {target:acc} и {actor:who|хватаешься|хватается|хватаются} за спину."
        - {en: "{target} {target|scrapes|scrape} an inch, and your back gives out.", ru: "{target} едва {target|сдвигается|сдвигаются}, а у тебя ломит спину."}
  - when: act is topple and target is not nothing
    do: >-
      target is toppled; target is not stacked; noise 3;
      if target is hollow and target is not leaky|closed|endless and it.holder is target and it is liquid and it is not oil|waterskin|potion|endless then say spilt;
      if target is hollow and target is not leaky|closed|endless and it.holder is target and it is liquid and it is not oil|waterskin|potion|endless then drain it;
      if it.holder is target and it is item then move it to here;
      if target is burning and it is flammable and it is near target and it is not wet then it is burning
    say:
      - if: actor is not hero
        en: "{actor} {actor|sends|send} {target} over with a crash."
        ru: "{actor} с грохотом {actor:who|опрокидываешь|опрокидывает|опрокидывают} {target:acc}."
      - {en: "{target} {target|goes|go} over with a crash.", ru: "{target} с грохотом {target|опрокидывается|опрокидываются}."}

  # Throwing.
  - when: act is throw and tool is item and (target is nothing or target is not item)
    instead: {target: tool, to: target, tool: nothing}
  - when: act is throw and to is nothing and via is not nothing and via is not place
    instead: {to: via}
  - when: act is throw and target is creature
    instead: {act: grapple.trip}
  - when: act is throw and target is not item and target is not liquid
    refuse: {en: "{target} can't be picked up, let alone thrown.", ru: "{target:acc} не поднять, не то что бросить."}
  - when: act is throw and target is rope and to is nothing and it is climbable and it is high
    instead: {to: it}
  - when: act is throw and target is rope and to is climbable
    do: move target to here; target is near to; to is roped
    say:
      - if: actor is not hero
        en: "{actor} {actor|throws|throw} {target} up {to}, and {target:he} {target|holds|hold}."
        ru: "{actor} {actor:who|забрасываешь|забрасывает|забрасывают} {target:acc} на {to:acc}. Держится крепко."
      - {en: "{target} {target|catches|catch} at the top of {to}, and {target|holds|hold}.", ru: "{target} {target|цепляется|цепляются} за верх {to:gen} и крепко {target|держится|держатся}."}
  - when: act is throw and target is rope and to is monster and to is legged and to is not downed
    instead: {act: grapple.trip, target: to, tool: target}
  - when: act is throw and target is edible|money and to is creature and to is not unaware
    instead: {act: give.hand}
  - when: act is throw and target is flammable and to is burning
    instead: {act: force.burn, tool: to}
  - when: act is throw and target is burning and to is flammable and to is not creature
    instead: {act: force.burn, tool: target, target: to}
  - when: act is throw and target is greasy and to is not nothing
    instead: {act: use.oil, tool: target, target: to}
  - when: act is throw and target is liquid and to is not nothing
    instead: {act: use.wet, tool: target, target: to}
  - when: act is throw and target is gritty|cloth and to is creature and to is not unaware
    title: {en: "Blind {to}", ru: "Ослепить {to:acc}"}
    roll: throwing
    risk: {en: "{to} will turn on {actor}", ru: "{to} {to|нападёт|нападут}"}
    do: to is hostile; to is blinded; move target to here
    say:
      - if: actor is not hero
        en: "{actor} {actor|flings|fling} {target} in the face of {to}, who can't see."
        ru: "{actor} {actor:who|швыряешь|швыряет|швыряют} {target:acc} {to:dat} прямо в глаза."
      - {en: "{to} {to|gets|get} {target} full in the face, and can't see.", ru: "{target} {target|летит|летят} {to:dat} прямо в глаза."}
    failure:
      do: to is hostile; move target to here
      say:
        - if: actor is not hero
          en: "{actor} {actor|misses|miss}, and {to} {to|comes|come} for {actor:him}."
          ru: "{actor} {actor:who|промахиваешься|промахивается|промахиваются}, и {to} {to|бросается|бросаются} в драку."
        - {en: "{to} {to|ducks|duck}, and {to|comes|come} for you.", ru: "{to} {to|уворачивается|уворачиваются} и {to|идёт|идут} на тебя."}
  - when: act is throw and target is item and to is creature and to is not hero|actor|dead
    id: hurl
    instead: {act: attack.shoot, tool: target, target: to}
  - when: act is throw and target is liquid and target is not item
    do: noise 1
    say: {en: "{actor} {actor|splashes|splash} {target} about.", ru: "{actor} {actor:who|поднимаешь|поднимает|поднимают} брызги."}
  - when: act is throw and target is hard|fragile and target is not money and it guards anything
    if: it is not actor|yielding|hostile|alert and not (target is fragile and to is fixed|item)
    instead: {act: deceive.distract, tool: target, target: it}
  - when: act is throw and target is money
    do: >-
      move target to here; noise 1;
      if it is creature and it is not hero|actor|unaware|hostile and it wants target then it is distracted
    say:
      - if: it is creature and it is not hero|actor|unaware|hostile and it wants target
        en: "{actor} {actor|tosses|toss} {target} on the ground, and {it} {it|goes|go} after {target:him}."
        ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} на землю, и {it} {it|кидается|кидаются} на звон."
      - {en: "{actor} {actor|tosses|toss} {target} on the ground.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} на землю."}
  - when: act is throw and target is item
    do: >-
      move target to here; if to is not nothing then target is near to;
      if target is fragile then target is broken; if target is hard|fragile then noise 1;
      if it is creature and it is not hero|actor|unaware|hostile|alert and (target is hard|fragile or it wants target) then it is distracted;
      if target is fragile and other.holder is target and other is liquid then drain other
    say:
      - {if: target is fragile and to is not nothing, en: "{actor} {actor|throws|throw} {target} at {to}, and {target:he} {target|shatters|shatter}.", ru: "{actor} {actor:who|швыряешь|швыряет|швыряют} {target:acc} в {to:acc}. Летят осколки."}
      - {if: target is fragile, en: "{actor} {actor|throws|throw} {target}, and {target:he} {target|shatters|shatter}.", ru: "{actor} {actor:who|швыряешь|швыряет|швыряют} {target:acc}. Летят осколки."}
      - {if: to is not nothing and manner is across, en: "{actor} {actor|throws|throw} {target} over {to}.", ru: "{actor} {actor:who|перебрасываешь|перебрасывает|перебрасывают} {target:acc} через {to:acc}."}
      - {if: to is not nothing and to is not place, en: "{actor} {actor|throws|throw} {target} at {to}, and {target:he} {target|falls|fall} beside {to:him}.", ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc}, и {target|тот|та|то|те} {target|падает|падают} возле {to:gen}."}
      - if: actor is not hero and it is creature and it is not hero|actor|unaware|hostile|alert and (target is hard|fragile or it wants target)
        en: "{actor} {actor|throws|throw} {target}, and {it} {it|turns|turn} to look."
        ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} в сторону, и {it} {it|оборачивается|оборачиваются}."
      - if: it is creature and it is not hero|actor|unaware|hostile|alert and (target is hard|fragile or it wants target)
        en: "{target} {target|lands|land} some way off, and {it} {it|turns|turn} to look."
        ru: "{target} {target|падает|падают} в стороне, и {it} {it|оборачивается|оборачиваются}."
      - if: actor is not hero
        en: "{actor} {actor|throws|throw} {target} some way off."
        ru: "{actor} {actor:who|бросаешь|бросает|бросают} {target:acc} в сторону."
      - {en: "{target} {target|lands|land} some way off.", ru: "{target} {target|падает|падают} в стороне."}

texts:
  spilt: {en: "{it} {it|runs|run} out over the ground.", ru: "{it} {it|разливается|разливаются} по земле."}
