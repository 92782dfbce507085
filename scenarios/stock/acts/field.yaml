# Moving and standing on the field, and what else a fight does to an ordinary act.

acts:
  - when: act is flee|free|go|force|untie|push and actor is hero and hero is held and it grips hero
    if: target is nothing or target is it|hero or act is flee|go
    instead: {act: assist.free, target: it}
  - when: act is free and hero is held and target grips hero
    id: escape
    title: {en: "Break free of {target}", ru: "Вырваться у {target:gen}"}
    lenient: true
    roll: struggling
    risk: {en: you stay held, ru: захват не ослабнет}
    do: target no longer grips hero; hero is not held
    failure: {say: {en: "{target} {target|hangs|hang} on.", ru: "{target} {target|держит|держат} крепко."}}
  - when: act is go|flee|traverse|creep and actor is rooted
    refuse: {en: "{actor} can't move from where {actor:he} {actor|is|are}.", ru: "{actor:dat} не сойти с места."}

  # Gaps.
  - when: act is jump and target is nothing and it is gap
    instead: {target: it}
  - when: act is go|traverse and target is gap and target.breadth > 3 and actor is not flying
    refuse: {en: "{target} {target|is|are} too wide for any leap.", ru: "{target:acc} не перепрыгнуть: слишком широко."}
  - when: act is go|traverse and target is gap and target.breadth = 3 and hero is not flying
    title: {en: "Leap {target}", ru: "Перепрыгнуть {target:acc}"}
    roll: leaping
    difficulty: easy
    risk: {en: a fall, ru: падение}
    do: advance hero
    failure:
      do: hero is prone for 2; hurt hero
      say: {en: "You fall short, and claw your way back to the edge.", ru: Ты не долетаешь и с трудом выбираешься обратно.}
  - when: act is go|traverse and target is gap
    do: advance hero

  # Stances cost nothing.
  - when: act is flatten or act is recline and it is hostile
    id: drop-prone
    free: true
    lenient: true
    do: hero is prone
    say: {en: You drop flat., ru: Ты падаешь ничком.}
  - when: act is crouch and target is nothing and it is hostile
    id: crouch
    free: true
    do: hero is crouching
    say: {en: "You crouch: slower, and harder to shoot.", ru: "Ты пригибаешься: так медленнее, зато в тебя труднее попасть."}
  - when: act is stand and target is nothing and hero is prone|crouching
    free: true
    do: if hero is prone then add 2 to hero.steps; hero is not prone; hero is not crouching
    say: {en: You get up., ru: Ты встаёшь.}
  - when: act is drop and hero has target and it is hostile
    id: free-action
    free: true
    do: move target to here
    say: {en: "You let {target} fall.", ru: "Ты выпускаешь {target:acc} из рук."}
  - when: act is ride|climb and target is horse and target is not hostile|unaware and hero is not mounted
    do: hero is mounted; target is not waiting; target is ridden; target is companion; target is hanging-back
    say: {en: "You swing up onto {target}.", ru: "Ты вскакиваешь на {target:acc}."}
  - when: act is dismount and target is nothing and it is ridden
    instead: {target: it}
  - when: act is go|traverse and hero is mounted and (act is dismount or heading is down|off or target is horse)
    do: hero is not mounted; if it is ridden then it is not ridden
    say: {en: You dismount., ru: Ты спешиваешься.}
  - when: act is dismount
    instead: {act: go.leave}

  # Moves. In a fight, they stay on the field unless they name a way out.
  - when: act is crawl and it is hostile and it is not downed|chained
    id: crawl
    lenient: true
    do: hero is prone; advance hero
    say: {en: You keep to your belly., ru: Ты прижимаешься к земле.}
  - when: act is shelter or act is go|crouch|hide and heading is behind and target is cover
    if: it is hostile and it is not downed|chained
    instead: {act: defend.shelter}
  - when: act is shelter and it is hostile and it is not downed|chained
    lenient: true
    do: advance hero
  - when: act is go|withdraw and target.beyond is nothing and it is hostile and it is not downed|chained
    if: manner is cells or act is not leave|enter and heading is not past|through|out|on|onto|up|down and not target.guards is place
    lenient: true
    do: hero is not atop anything; advance hero

  - when: act is flee and target is nothing and hero.from is nothing and here.onward is nothing and here.exit is nothing
    if: it is hostile and it is not downed|chained
    do: hero is not atop anything; advance hero

  # Breaking things when time is short.
  - when: act is break|cut|pry and target is item|door|chest|chain|fragile and target is not broken|liquid
    if: it is hostile and it is not downed|chained
    id: breaking
    title: [{if: part is not nothing, en: "Break {part}", ru: "Сломать {part:acc}"}, {en: "Break {target}", ru: "Сломать {target:acc}"}]
    roll: hafts
    assumes: [weapon]
    difficulty: block
    risk: {en: a wasted turn, ru: потерянный ход}
    do: noise 2; batter target
    failure: {say: {en: Your blow goes wide., ru: Удар уходит в сторону.}}

  # Wits and words.
  - when: act is feint|taunt|intimidate and target is nothing and last is hostile
    instead: {target: last}
  - when: act is feint and target is hostile
    id: trick
    title: {en: "Trick {target}", ru: "Провести {target:acc}"}
    roll: tricks
    risk: {en: a wasted turn, ru: потерянный ход}
    do: target is tricked
    raise: {do: target is dazed}
    failure: {say: {en: "{target} {target|isn't|aren't} fooled.", ru: "{target} не {target|клюёт|клюют}."}}
  - when: act is touch|pet and target is hostile
    id: touch
    title: {en: "Touch {target}", ru: "Коснуться {target:gen}"}
    roll: brawling
    difficulty: block
    risk: {en: a wasted turn, ru: потерянный ход}
    do: study target
    say: {en: "You get a hand on {target}.", ru: "Ты дотягиваешься до {target:gen}."}
    failure: {say: {en: You touch only air., ru: Рука ловит воздух.}}
  - when: act is show|offer and to is creature and to fears target
    instead: {act: intimidate.scare, tool: target, target: to}
  - when: act is apologise and target is hostile and target is person and target is not hurt|boss
    title: {en: "Make peace with {target}", ru: "Помириться с {target:ins}"}
    roll: coaxing
    risk: {en: a wasted turn, ru: потерянный ход}
    do: target is not hostile; target is wary
    say: {en: "{target} {target|lowers|lower} {target:his} hands, slowly.", ru: "{target} медленно {target|опускает|опускают} руки."}
    failure: {say: {en: It is too late for that., ru: Поздно извиняться.}}
  - when: act is taunt and target is hostile
    title: {en: "Goad {target}", ru: "Раздразнить {target:acc}"}
    roll: threats
    risk: {en: a wasted turn, ru: потерянный ход}
    do: target is goaded; target is not sheltering; target is marked; target no longer heeds anything; target heeds hero; noise 1
    say: {en: "{target} now {target|has|have} eyes only for you.", ru: "Теперь {target} {target|видит|видят} только тебя."}
    raise: {do: target is tricked}
    failure: &unmoved {do: noise 2, say: {en: "{target} {target|is|are} not impressed.", ru: "На {target:acc} это не действует."}}
  - when: act is intimidate and target is hostile and target is fearless
    refuse: {en: "{target} {target|knows|know} no fear.", ru: "{target} не {target|знает|знают} страха."}
  - when: act is intimidate and target is hostile
    title: {en: "Frighten {target}", ru: "Запугать {target:acc}"}
    roll: threats
    difficulty: hard
    risk: {en: a wasted turn, ru: потерянный ход}
    do: >-
      if target is hurt|minion|held or target fears mention then target is shaken;
      if target is shaken and target is animal then target is routed;
      if target is shaken and target is not animal then target is yielded;
      if target is hostile and target is well-guarded then target is spooked;
      if target is hostile then frighten target; target is not shaken
    failure: *unmoved
