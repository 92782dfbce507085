# Blows, holds and parries.

acts:
  - when: act is finish and it is hostile and it is not downed|chained
    lenient: true
    ticks: 0
    do: finish hero
  - when: act is reload and (target is nothing or target is not ranged) and gear is ranged and gear is fired
    lenient: true
    instead: {target: gear}
  - when: act is reload and (target is nothing or target is ammunition) and gear is ranged
    lenient: true
    instead: {target: gear}
  - when: act is reload and target is ranged and target is not fired
    refuse: {en: "{target} {target|is|are} ready as {target:he} {target|is|are}.", ru: "Заряжать {target:acc} не нужно."}
  - when: act is reload and target is ranged
    do: reload target
  - when: act is reload
    refuse: {en: "{actor} {actor|has|have} nothing like that to load.", ru: Заряжать тут нечего.}
  - when: act is punch|throw and target is gritty and (to is nothing or to is not creature) and last is hostile
    instead: {act: throw.toss, to: last}
  - when: act is throw and target is weapon and to is nothing and last is hostile
    instead: {to: last}
  - when: act is throw and target is explosive and to is not nothing
    instead: {act: attack.shoot, tool: target, target: to}
  - when: act is shoot|aim|suppress|double-tap and target is ranged and actor has target
    instead: {tool: target, target: to}
  - when: act is attack|grapple and (target is nothing or target is item) and to is creature
    instead: {target: to}
  - when: act is disarm and target is item and target.holder is creature and target.holder is not hero|actor
    instead: {target: target.holder}
  - when: act is disarm and target is item and mention is creature
    instead: {target: mention}
  - when: act is attack|grapple and target is nothing and last is hostile
    instead: {target: last}
  - when: act is attack|grapple and target is nothing and it is hostile and it is not dead
    instead: {target: it}
  - when: act is attack|grapple and target is nothing and last is creature and last is not companion
    instead: {target: last}
  - when: act is aim
    id: aim
    lenient: true
    do: hero is aiming
    say: {en: You hold still and take aim., ru: Ты замираешь и целишься.}
  - when: act is attack and target is not creature and not tool is explosive
    instead: {act: force.break}
  - when: act is grab and target is not creature
    instead: {act: take.get}
  - when: act is bind and target is rope and mention is creature
    instead: {tool: target, target: mention}
  - when: act is grapple and target is not creature
    instead: {act: use.push}
  - when: act is attack|grapple and target is dead
    refuse: {en: "{target} {target|is|are} dead already.", ru: "{target} уже {target|мёртв|мертва|мертво|мертвы}."}

  - when: act is strike|double-tap and (tool is ranged|explosive or tool is nothing and gear is ranged and gear is wielded and manner is not rush|by-hand)
    if: manner is not barehanded|sparing
    instead: {act: attack.shoot}
  - when: act is double-tap
    instead: {act: attack.shoot}
  - when: act is shoot|suppress and tool is nothing and gear is ranged and gear is wielded
    instead: {tool: gear}
  - when: act is shoot|suppress and tool is nothing and gear is ranged
    instead: {tool: gear}
  - when: act is shoot|suppress and tool is nothing
    refuse: {en: "{actor} {actor|has|have} nothing to shoot with. You could throw something.", ru: Стрелять не из чего. Можно что-нибудь метнуть.}
  - when: act is strike|slash and tool is nothing and gear is wielded and gear is weapon and gear is not blade|ranged|explosive
    instead: {tool: gear}
  - when: act is shoot and tool is ranged and tool is broken
    refuse: {en: "{tool} {tool|is|are} broken.", ru: "{tool} {tool|сломан|сломана|сломано|сломаны}."}

  - when: act is suppress and tool is ranged and target is creature
    id: suppression
    do: target is hostile; noise 3; suppress target
    say: {en: "You rake the ground round {target}.", ru: "Ты прижимаешь {target:acc} огнём."}
  - when: act is shoot and tool is explosive and tool is ranged and target is not nothing
    title: {en: "Fire at {target}", ru: "Выстрелить в {target:acc}"}
    roll: shooting
    difficulty: block
    risk: &scatter {en: it goes off somewhere else, ru: рванёт в стороне}
    do: &blast if target is creature then target is hostile; hero is caught; noise 3; blast target
    failure: {do: *blast}
  - when: act is shoot and tool is explosive and target is not nothing
    title: {en: "Throw {tool} at {target}", ru: "Бросить {tool:acc} в {target:acc}"}
    roll: throwing
    difficulty: block
    risk: *scatter
    do: *blast
    failure: {do: *blast}

  - when: act is shoot and tool is ranged and target is creature
    title: {en: "Shoot at {target}", ru: "Выстрелить в {target:acc}"}
    roll: shooting
    difficulty: block
    risk: &answer {en: "{target} will fight back", ru: "{target} {target|даст|дадут} отпор"}
    do: &wound >-
      if target is not downed then target is hostile; wound target; hero is not hidden; hero is caught; noise 1;
      if manner is leg and target is hostile then target is slowed;
      if manner is arm and target is hostile then target is weakened;
      if manner is leg|arm and target is hostile then say maimed
    say:
      - &guarded {if: target is well-guarded and target is not laid-open|inert, en: ["Your aim is true.", "You put your weight behind it.", "You go straight for {target}."], ru: ["Ты бьёшь точно.", "Ты вкладываешься в удар.", "Ты метишь прямо в {target:acc}."]}
      - en: ["Your shot goes home.", "Your shot takes {target} square on.", "{target} {target|jerks|jerk} as the shot lands."]
        ru: ["Выстрел попадает в цель.", "Твой выстрел находит {target:acc}.", "{target} {target|дёргается|дёргаются} от попадания."]
    failure: &miss
      do: if target is not downed then target is hostile; hero is not hidden; hero is not behind anything; hero is caught; noise 2
      say:
        - {if: target is asleep, en: "You botch it, and {target} {target|wakes|wake} with a yell.", ru: "Выходит неловко, и {target} с криком {target|просыпается|просыпаются}."}
        - en: ["{target} {target|twists|twist} aside.", "You miss {target} by a hand's breadth.",
            "{target} {target|is|are} no longer where you aimed.", "You only graze {target}."]
          ru: ["{target} {target|уворачивается|уворачиваются}.", "До {target:gen} не хватает какой-то ладони.",
            "{target:gen} уже нет там, куда ты метишь.", "Ты лишь вскользь задеваешь {target:acc}."]
  - when: act is shoot and target is creature
    title: {en: "Throw {tool} at {target}", ru: "Метнуть {tool:acc} в {target:acc}"}
    roll: throwing
    difficulty: block
    risk: *answer
    do: [*wound, move tool to here]
    say: {en: "{tool} {tool|flies|fly} true.", ru: "{tool} {tool|летит|летят} точно в цель."}
    failure:
      do: target is hostile; hero is not hidden; hero is caught; noise 2; move tool to here
      say: {en: "{tool} {tool|goes|go} wide.", ru: "{tool} {tool|пролетает|пролетают} мимо."}
  - when: act is attack and target is creature and (tool is blade or tool is nothing and gear is blade)
    if: act is not punch|stun and manner is not barehanded
    title: &strike {en: "Strike {target}", ru: "Ударить {target:acc}"}
    roll: blades
    assumes: [blade]
    difficulty: block
    risk: *answer
    do: *wound
    say:
      - *guarded
      - en: ["Your blade finds {target}.", "You get inside the guard of {target}.", "{target} {target|is|are} a moment too slow, and the steel bites.",
          "You go low, and {target} {target|takes|take} it on the edge.", "You step in, and cut {target} on the way past.",
          "{target} {target|guesses|guess} wrong, and you don't.", "A short thrust catches {target}.", "Your backswing opens a cut on {target}."]
        ru: ["Клинок достаёт {target:acc}.", "Ты находишь брешь в защите {target:gen}.", "{target} {target|опаздывает|опаздывают} на миг, и сталь находит цель.",
          "Ты бьёшь понизу и задеваешь {target:acc}.", "Ты шагаешь вперёд и на ходу полосуешь {target:acc}.",
          "{target} {target|ошибается|ошибаются}, а ты нет.", "Короткий выпад настигает {target:acc}.", "На обратном замахе ты рассекаешь {target:acc}."]
    failure: *miss
  - when: act is attack and target is creature and (tool is not nothing or gear is weapon and gear is not ranged|explosive and act is not punch|stun)
    if: manner is not barehanded
    title: *strike
    roll: hafts
    assumes: [hefty, sharp, weapon]
    difficulty: block
    risk: *answer
    do: *wound
    say: {en: "You catch {target} squarely with {tool}.", ru: "Ты с размаху бьёшь {target:acc} {tool:ins}."}
    failure: *miss
  - when: act is stun and target is off-guard and target is not monster|hostile
    title: {en: "Knock {target} out", ru: "Оглушить {target:acc}"}
    roll: brawling
    difficulty: hard
    risk: *answer
    do: target is unconscious for 600; hero is caught
    say: {en: "One tap behind the ear, and {target} {target|goes|go} limp.", ru: "Один удар по затылку — и {target} {target|обмякает|обмякают}."}
    failure: *miss
  - when: act is attack and target is creature
    title: *strike
    roll: brawling
    difficulty: block
    risk: *answer
    do: *wound
    say: {en: "You land a hard one on {target}.", ru: "Ты крепко прикладываешь {target:acc}."}
    failure: *miss

  - when: act is bind and not (tool is rope or gear is rope)
    refuse: {en: "{actor} {actor|has|have} nothing to tie anyone with.", ru: Связывать нечем.}
  - when: act is bind and target is creature
    title: {en: "Tie up {target}", ru: "Связать {target:acc}"}
    roll: brawling
    assumes: [rope]
    difficulty: very-hard
    ticks: 2
    risk: *answer
    do: target is bound; move tool onto target; hero is caught
    say: {en: "You have {target} trussed before {target:he} can argue.", ru: "Миг — и {target} в путах."}
    failure: *miss
  - when: act is trip|shove and target is creature
    title: {en: "Knock {target} down", ru: "Сбить {target:acc} с ног"}
    roll: brawling
    difficulty: block
    risk: *answer
    do: target is hostile; target is prone; hero is not hidden; hero is caught; noise 2
    say: {en: "{target} {target|goes|go} down in a heap.", ru: "{target} {target|валится|валятся} с ног."}
    failure: *miss
  - when: act is disarm and target is creature and (target has weapon or target is person and target is not disarmed|minion)
    id: disarm
    title: {en: "Disarm {target}", ru: "Обезоружить {target:acc}"}
    roll: brawling
    difficulty: block
    risk: *answer
    do: target is hostile; disarm target; hero is caught
    failure: *miss
  - when: act is disarm and target is creature
    refuse: {en: "{target} {target|holds|hold} no weapon.", ru: "У {target:gen} нет оружия."}
  - when: act is grapple and target is creature
    id: grapple
    title: {en: "Get a hold on {target}", ru: "Схватить {target:acc}"}
    roll: brawling
    difficulty: block
    risk: *answer
    do: target is hostile; target is held; hero grips target; hero is not hidden; hero is caught; if act is choke then wound target
    say: {en: "You get a good hold on {target}.", ru: "Ты берёшь {target:acc} в захват."}
    failure: *miss

  - when: act is shelter and target is cover
    instead: {act: sneak.hide}
  - when: act is defend and actor is struck
    system: path
    refuse: {en: Defending takes the whole turn., ru: На защиту уходит весь ход.}
  - when: act is defend
    system: path
    id: defend
    lenient: true
    do: hero is defending
    say: {en: "You put up your guard: +2 Block.", ru: "Ты уходишь в защиту: +2 к Блоку."}

texts:
  maimed:
    - {if: manner is leg, en: "{target} {target|limps|limp}, slowed.", ru: "{target} {target|хромает|хромают} и {target|теряет|теряют} в скорости."}
    - {en: "The arm hangs: {target} {target|is|are} weakened.", ru: "Рука повисает: {target} {target|ослаблен|ослаблена|ослаблено|ослаблены}."}
  got-away: {en: "You run, and {it} {it|doesn't|don't} follow far.", ru: "Ты бежишь, и {it} скоро {it|отстаёт|отстают}."}
