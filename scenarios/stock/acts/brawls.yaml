# Fights with a shape: piling foes up, climbing great ones, calling on them to yield, and pursuit.

manners: [to-yield]

acts:
  - when: act is shove|trip|toss|push and target is outsized and target is not dead and actor is hero
    refuse: {en: "{target} {target|is|are} far too big to shift. You could climb {target:him}.", ru: "{target:acc} с места не сдвинуть. Зато можно взобраться сверху."}
  - when: act is shove|trip|toss|push and target is creature and target is not hero|dead and to is creature and to is not hero|dead|target
    id: pile-up
    title: {en: "Shove {target} into {to}", ru: "Толкнуть {target:acc} на {to:acc}"}
    roll: brawling
    difficulty: block
    risk: &answer {en: "{target} will fight back", ru: "{target} {target|ответит|ответят}"}
    do: target is hostile; to is hostile; target is prone; if to is not outsized then to is prone; hero is not hidden; hero is caught; noise 2
    say:
      - {if: to is outsized, en: "{target} {target|bounces|bounce} off {to}, and {target|goes|go} down.", ru: "{target} {target|отлетает|отлетают} от {to:gen} и {target|падает|падают}."}
      - {en: "{target} {target|cannons|cannon} into {to}, and both go down in a tangle.", ru: "{target} {target|врезается|врезаются} в {to:acc}, и на земле выходит куча-мала."}
    raise: {do: hurt target; hurt to}
    failure: &stands
      do: target is hostile; hero is not hidden; hero is caught; noise 2
      say: {en: "{target} {target|gives|give} a step, and no more.", ru: "{target} {target|отступает|отступают} на шаг, и только."}
  - when: act is shove|trip|push and target is hostile and (to is gap or to is burning and to is fixed)
    id: shove-into
    title: {en: "Shove {target} into {to}", ru: "Толкнуть {target:acc} в {to:acc}"}
    roll: brawling
    difficulty: block
    risk: *answer
    do: target is prone; hurt target; hurt target; hero is not hidden; noise 2
    say:
      - {if: to is gap, en: "{target} {target|goes|go} over the edge, and {target|claws|claw} back badly knocked about.", ru: "{target} {target|срывается|срываются} с края и еле {target|выбирается|выбираются} обратно."}
      - {en: "{target} {target|sprawls|sprawl} into {to}, and {target|rolls|roll} out smoking.", ru: "{target} {target|падает|падают} в {to:acc} и {target|выкатывается|выкатываются}, дымясь."}
    failure: *stands

  - when: act is climb|ride|jump and target is outsized and hero is atop target and heading is not down|off
    refuse: {en: You are up there already., ru: Ты и так наверху.}
  - when: act is climb|ride|jump and target is outsized and target is not dead|companion and heading is not down|off|over
    id: climb-foe
    title: {en: "Climb onto {target}", ru: "Взобраться на {target:acc}"}
    roll: climbing
    difficulty: hard
    risk: {en: you end up under its feet, ru: окажешься под ногами}
    do: target is hostile; hero is not atop anything; hero is not hidden; hero is atop target
    say:
      en: "You go up {target} hand over hand. Up here {target:he} can't hit you, only try to shake you off."
      ru: "Ты карабкаешься на {target:acc}. Наверху тебя не ударить — разве что стряхнуть."
    failure:
      do: target is hostile; hero is prone
      say: {en: "{target} {target|shrugs|shrug} you off.", ru: "{target} {target|стряхивает|стряхивают} тебя."}

  - when: manner is to-yield and act is persuade
    lenient: true
    instead: {act: intimidate.threaten}
  - when: manner is to-yield and not target is hostile and last is hostile
    lenient: true
    instead: {target: last}
  - when: manner is to-yield and target is hostile and target is fearless|boss and actor is hero
    refuse: {en: "{target} will not yield while {target:he} can stand.", ru: "{target} не {target|сдастся|сдадутся}, пока {target|стоит|стоят} на ногах."}
  - when: manner is to-yield and target is hostile and (target is hurt|minion|held|prone|disarmed|timid or other is fought and other is downed)
    title: &yield {en: "Call on {target} to yield", ru: "Потребовать от {target:gen} сдаться"}
    lenient: true
    roll: threats
    difficulty: hard
    risk: &wasted {en: a wasted turn, ru: потерянный ход}
    do: &yields >-
      if target is animal then target is routed; if target is not animal then target is yielded;
      if it is hostile and it is minion|hurt and it is not fearless|boss|animal then it is yielded
    failure: &defies {do: noise 2, say: {en: "{target} {target|is|are} not beaten yet.", ru: "{target} ещё не {target|считает|считают} себя в проигрыше."}}
  - when: manner is to-yield and target is hostile
    title: *yield
    lenient: true
    roll: threats
    difficulty: very-hard
    risk: *wasted
    do: *yields
    failure: *defies

  # The eager follow once. One that is down, slowed, hurt or has something to keep stays behind.
  - when: act is flee and actor is hero and target.beyond is not nothing and target is not closed|locked|climbable and not other guards target
    if: it is hostile and it is pursuing|bandit|mercenary|soldier and it is not winded|yielding|chained|rooted|prone|slowed|hurt|outsized|elite|boss and not it guards anything and not it keeps anything
    title: {en: "Run from {it}", ru: "Убежать от {it:gen}"}
    roll: athletics
    difficulty: hard
    risk: {en: "a blow in the back; and {it} will follow", ru: "удар в спину, да и погоня будет"}
    do: >-
      withdraw hero; if hero is not beaten|downed then it is winded; if hero is not beaten|downed then say pursued;
      if hero is not beaten|downed and other is hostile and other is not it then other is wary;
      if hero is not beaten|downed and other is wary and other is not it then other is not hostile;
      if hero is not beaten|downed then move hero to target; if hero is not beaten|downed then move it to here
    failure:
      do: withdraw hero; hero is prone for 2
      say: {en: You turn to run and go sprawling., ru: Ты бросаешься бежать и растягиваешься на земле.}

traits:
  outsized: {name: {en: too big for one cell, ru: в четыре клетки величиной}} # two by two
  pursuing: {} # follows a hero who flees
  winded: {lasts: 100}
  goaded: {name: {en: blind with rage, ru: вне себя от злости}, lasts: 3}
  perched: {name: {en: on high ground, ru: на возвышении}, excludes: [prone]}
  urged: {lasts: 3}

texts:
  pursued: {en: "You run, and {it} {it|comes|come} after you.", ru: "Ты бежишь, и {it} {it|бросается|бросаются} следом."}

factors:
  - {when: act is combat and hero is atop target and actor is hero, kind: position, weight: 2, because: {en: you are on its back, ru: ты у врага на спине}}
  - {when: act is combat|tricks and target is goaded, kind: target, weight: 2, because: {en: "{target} {target|is|are} too angry to guard", ru: "от злости {target} {target|забывает|забывают} о защите"}}

modifiers:
  - {when: actor is urged and blow is melee|ranged, name: {en: urged on, ru: по приказу вожака}, adds: {roll: 1}}
  - {when: actor is perched and blow is ranged, name: {en: from above, ru: сверху}, adds: {roll: 2}}
