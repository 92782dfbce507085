# Leaning, hanging, stacking, tying, covering and toppling.

acts:
  - when: act is tie|topple|lift|place and to is nothing and via is not nothing and via is not place
    instead: {to: via}

  # To attach a part, or plug or screw it in, is to put it there.
  - when: act is tie|use and manner is fitting and target is item and target is not rope|chain|key and to is nothing and via is fixed and via is not place
    instead: {act: put.place, to: via}
  - when: act is tie|use and manner is fitting and target is item and target is not rope|chain|key and to is fixed and to is not place|rope|chain
    instead: {act: put.place}

  # Leaning, hanging and stacking.
  - when: act is place|lift and manner is leaning|against and target is item and to is fixed and to is not place
    do: >-
      move target to here; target is near to; target is leaning to;
      if to is door and to is closed and target is hefty|heavy|lever then to is wedged
    say:
      - {if: to is door and to is closed and target is hefty|heavy|lever, en: "{actor} {actor|props|prop} {target} against {to}, wedging {to:him} shut.", ru: "{actor} {actor:who|подпираешь|подпирает|подпирают} {to:acc} {target:ins}."}
      - {en: "{actor} {actor|leans|lean} {target} against {to}.", ru: "{actor} {actor:who|прислоняешь|прислоняет|прислоняют} {target:acc} к {to:dat}."}
  - when: act is place and manner is hanging and to is nothing and target is item and it is peg
    instead: {to: it}
  - when: act is place and (manner is hanging or to is peg) and target is item and to is fixed and to is not place|burning|liquid
    do: move target onto to; target is hung to
    say: {en: "{actor} {actor|hangs|hang} {target} on {to}.", ru: "{actor} {actor:who|вешаешь|вешает|вешают} {target:acc} на {to:acc}."}
  - when: act is lift|place and target is foothold|stool|bulky and target is not ladder and to is foothold|flat and to is not target
    if: (manner is stacking or manner is upon and target is foothold|stool) and to is not in target and target is not cart|car|boulder|statue
    ticks: 2
    do: move target onto to; to is stacked
    say: {en: "{actor} {actor|stacks|stack} {target} on {to}, high enough to climb from.", ru: "{actor} {actor:who|ставишь|ставит|ставят} {target:acc} на {to:acc}. С такой высоты уже можно лезть."}
  - when: act is lift|place and manner is stacking and target is crates and to is nothing
    ticks: 3
    do: target is stacked
    say: {en: "{actor} {actor|stacks|stack} {target} high enough to climb from.", ru: "{actor} {actor:who|составляешь|составляет|составляют} {target:acc} повыше. С такой высоты уже можно лезть."}
  - when: act is climb|stand|jump and target is item and target is foothold|stool and target is not ladder|broken and heading is not over|through|across
    do: >-
      if actor has target then move target to here;
      actor is not atop anything; actor is not hidden; actor is atop target
    say: {en: "{actor} {actor|gets|get} up on {target}.", ru: "{actor} {actor:who|забираешься|забирается|забираются} на {target:acc}."}
  - when: act is climb and target is ladder|rope and (target is leaning it or target is hitched it) and it is climbable
    instead: {target: it}
  - when: act is lift|push|pull and target is item and target is bulky|heavy and not actor has target and target is not rug and manner is not inside|upon
    if: not to is closed
    do: move target to here; if to is not nothing then target is near to
    say:
      - {if: to is not nothing, en: "{actor} {actor|drags|drag} {target} over to {to}.", ru: "{actor} {actor:who|подтаскиваешь|подтаскивает|подтаскивают} {target:acc} к {to:dat}."}
      - {en: "{actor} {actor|drags|drag} {target} aside.", ru: "{actor} {actor:who|отодвигаешь|отодвигает|отодвигают} {target:acc} в сторону."}
  - when: act is lift|push|pull|turn and target is table|bench|bed|chest|barrel and to is not nothing and to is not creature|place|target and not it is hostile
    if: not (target is toppled or it is atop target)
    ticks: 3
    do: noise 1; target is not near anything; target is near to; if to is closed and to is not hollow then to is wedged
    say:
      - {if: to is trapdoor and to is closed, en: "{actor} {actor|heaves|heave} {target} on to {to}, and {actor|blocks|block} {to:him}.", ru: "{actor} с натугой {actor:who|задвигаешь|задвигает|задвигают} {target:acc} на {to:acc}. Теперь не открыть."}
      - {if: to is closed and to is not hollow, en: "{actor} {actor|heaves|heave} {target} up against {to}, and {actor|blocks|block} {to:him}.", ru: "{actor} с натугой {actor:who|придвигаешь|придвигает|придвигают} {target:acc} к {to:dat}. Теперь не открыть."}
      - {en: "{actor} {actor|heaves|heave} {target} over to {to}.", ru: "{actor} с натугой {actor:who|придвигаешь|придвигает|придвигают} {target:acc} к {to:dat}."}
  - when: act is open and target is wedged and it is near target and it is table|bench|bed|chest|barrel|crates|cupboard|shelf
    ticks: 2
    do: it is not near anything; target is not wedged
    say: {en: "{actor} {actor|heaves|heave} {it} clear of {target}.", ru: "{actor} {actor:who|оттаскиваешь|оттаскивает|оттаскивают} {it:acc} от {target:gen}."}

  # Ropes.
  - when: act is tie and target is nothing and it is rope and (it is hitched anything or not manner is by-an-end and actor has it)
    instead: {target: it}
  - when: act is tie and target is nothing and manner is by-an-end and gear is rope
    instead: {target: gear}
  - when: act is tie|bind and target is horse and target is not hostile and to is nothing and it is fixed and it is not place|liquid|fire|passage|door|creature
    instead: {act: use.tie, to: it}
  - when: act is tie|bind and target is horse and target is not hostile and to is nothing
    refuse: {en: "There is nothing here to tether {target} to.", ru: "Здесь не к чему привязать {target:acc}."}
  - when: act is tie and target is animal and target is not hostile and to is fixed
    do: target is not near anything; target is near to; target is hitched to
    say: {en: "{actor} {actor|tethers|tether} {target} to {to}.", ru: "{actor} {actor:who|привязываешь|привязывает|привязывают} {target:acc} к {to:dat}."}
  - when: act is tie and target is not rope|creature and to is rope
    instead: {target: to, to: target}
  - when: act is tie and target is rope and to is hitched target or act is tie and target is rope and target is hitched to and not (mention is not target|to)
    refuse: {en: "{target} {target|is|are} tied to {to} already.", ru: "{target} и так {target|привязан|привязана|привязано|привязаны} к {to:dat}."}
  - when: act is tie and target is rope and to is fixed and to is not place|liquid
    if: it is fixed and it is not to|place|liquid and (mention is it or target is hitched it)
    ticks: 2
    do: move target to here; target is hitched to; target is hitched it; target is trapped
    say: {en: "{actor} {actor|ties|tie} {target} taut between {to} and {it}, at shin height.", ru: "{actor} туго {actor:who|натягиваешь|натягивает|натягивают} {target:acc} между {to:ins} и {it:ins}, на уровне голени."}
  - when: act is tie|pull and target is rope and manner is stretching|across and mention is door|passage|place
    ticks: 2
    do: move target to here; target is trapped; if mention is not place then target is hitched mention
    say: {en: "{actor} {actor|strings|string} {target} across the way, at shin height.", ru: "{actor} {actor:who|натягиваешь|натягивает|натягивают} {target:acc} поперёк дороги, на уровне голени."}
  - when: act is tie and target is rope and to is item and to is not target
    do: target is hitched to
    say: {en: "{actor} {actor|ties|tie} {target} to {to}.", ru: "{actor} {actor:who|привязываешь|привязывает|привязывают} {target:acc} к {to:dat}."}
  - when: act is tie and target is rope and to is fixed and to is not place|liquid and not (to is high and to is climbable)
    do: move target to here; target is near to; target is hitched to; if to is climbable|window then to is roped
    say: {en: "{actor} {actor|ties|tie} one end of {target} to {to}.", ru: "{actor} {actor:who|привязываешь|привязывает|привязывают} один конец {target:gen} к {to:dat}."}
  - when: act is untie and target is not rope and it is hitched target and not target is hitched anything
    instead: {target: it}
  - when: act is untie|get|free and target is hitched it and (act is not get or it is fixed and target is item)
    do: >-
      if target is hitched other then other is not roped; target is not hitched anything; target is not trapped;
      if target is item then move target to actor
    say:
      - {if: target is item, en: "{actor} {actor|unties|untie} {target}, and {actor|takes|take} {target:him}.", ru: "{actor} {actor:who|отвязываешь|отвязывает|отвязывают} и {actor:who|забираешь|забирает|забирают} {target:acc}."}
      - {en: "{actor} {actor|unties|untie} {target}.", ru: "{actor} {actor:who|отвязываешь|отвязывает|отвязывают} {target:acc}."}
  - when: act is cut and target is hitched anything and target is item and (tool is sharp or gear is sharp)
    do: if target is hitched it then it is not roped; target is not hitched anything; target is not trapped; target is broken
    say: {en: "{actor} {actor|cuts|cut} through {target}, and the ends fall slack.", ru: "{actor} {actor:who|перерезаешь|перерезает|перерезают} {target:acc}, и концы опадают."}
  - when: act is pull and target is rope and target is hitched it and it is item and not actor has it
    do: move it to actor
    say: {en: "{actor} {actor|hauls|haul} in {it}.", ru: "{actor} {actor:who|подтягиваешь|подтягивает|подтягивают} к себе {it:acc}."}
  - when: act is pull and target is rope and target is hitched it and it is closed
    instead: {act: force.pry, tool: target, target: it}
  - when: act is pull and target is rope and target is hitched it and it is crates|shelf|cupboard|barrel|table|bench|brazier and it is not toppled
    instead: {act: force.topple, target: it}
  - when: act is pull and target is rope and target is hitched anything
    say: {en: "{actor} {actor|pulls|pull} {target} taut. The knot holds.", ru: "{actor} {actor:who|натягиваешь|натягивает|натягивают} {target:acc}. Узел держит."}
  - when: act is shake and target is rope
    say: {en: "{actor} {actor|swings|swing} {target} to and fro.", ru: "{actor} {actor:who|раскачиваешь|раскачивает|раскачивают} {target:acc}."}

  # Covering.
  - when: act is wear and target is cloth and to is item|fixture and to is not target
    instead: {act: use.cover, tool: target, target: to, to: nothing}
  - when: act is cover|place and target is cloth and target is item and to is lantern|luminous|cage|mirror|statue|radio and manner is not inside|beneath|back-of
    instead: {act: use.cover, tool: target, target: to, to: nothing}
  - when: act is cover|throw|place and target is cloth and target is item and manner is across|upon and tool is nothing
    if: (act is cover or manner is across) and mention is not target|place|creature|climbable|gap
    instead: {act: use.cover, tool: target, target: mention, to: nothing}
  - when: act is cover and manner is inside and tool is nothing and mention is soft and mention is item and mention is not target
    instead: {tool: mention, to: nothing}
  - when: act is cover and tool is nothing and target is not nothing and gear is cloth and gear is not target|worn
    instead: {tool: gear}
  - when: act is cover and target is lantern|luminous and tool is soft
    do: target is covered; move tool onto target
    say: {en: "{actor} {actor|shades|shade} {target} with {tool}.", ru: "{actor} {actor:who|накрываешь|накрывает|накрывают} {target:acc} {tool:ins}."}
  - when: act is open and manner is uncovering and target is covered and it.holder is target and it is soft
    instead: {act: take.get, target: it}

  # Toppling.
  - when: act is push|pull|throw|drop and target is fixture and target is not door|wall and to is creature
    instead: {act: force.topple}
  - when: act is topple and target is toppled
    refuse: {en: "{target} {target|is|are} down already.", ru: "{target} и так {target|лежит|лежат}."}
  - when: act is topple and target is fixture and target is not wall|door|stone|tree|passage and to is creature and to is not actor|dead
    title: {en: "Bring {target} down on {to}", ru: "Обрушить {target:acc} на {to:acc}"}
    roll: athletics
    risk: {en: "{to} will jump clear, and turn on {actor}", ru: "{to} {to|отскочит|отскочат} и {to|нападёт|нападут}"}
    do: >-
      target is toppled; target is not stacked; noise 3; if it.holder is target and it is item then move it to here;
      if to is not companion then to is hostile; hurt to; if target is heavy|stacked|burning then hurt to;
      if to is not downed then to is prone
    say: {en: "{actor} {actor|brings|bring} {target} crashing down on {to}.", ru: "{actor} с грохотом {actor:who|обрушиваешь|обрушивает|обрушивают} {target:acc} на {to:acc}."}
    failure:
      do: >-
        target is toppled; target is not stacked; noise 3; if it.holder is target and it is item then move it to here;
        if to is not companion then to is hostile
      say: {en: "{actor} {actor|sends|send} {target} over with a crash, but not on {to}.", ru: "{actor} с грохотом {actor:who|валишь|валит|валят} {target:acc}, но {to:acc} не {actor:who|задеваешь|задевает|задевают}."}
  - when: act is topple and target is fixture and target is heavy|flat and target is not wall|door|stone|tree|passage and to is door|trapdoor
    do: >-
      target is toppled; target is not stacked; noise 3; if it.holder is target and it is item then move it to here;
      target is near to; to is closed; to is wedged
    say: {en: "{actor} {actor|sends|send} {target} over against {to}, and {actor|blocks|block} {to:him}.", ru: "{actor} {actor:who|валишь|валит|валят} {target:acc} и {actor:who|загораживаешь|загораживает|загораживают} {to:acc}."}
  - when: act is lift|get|place|repair and target is toppled and to is nothing and (act is not get or target is fixed)
    ticks: 2
    do: target is not toppled
    say: {en: "{actor} {actor|sets|set} {target} upright again.", ru: "{actor} {actor:who|ставишь|ставит|ставят} {target:acc} как было."}

  # Getting into, out of, down from and over things.
  - when: act is traverse|go|defend and manner is descending and actor is atop it and (target is nothing or target is it)
    do: actor is not atop anything
    say: {en: "{actor} {actor|gets|get} down from {it}.", ru: "{actor} {actor:who|спускаешься|спускается|спускаются} с {it:gen}."}
  - when: act is climb and target is nothing and last is stool|foothold and last.holder is stacked
    instead: {target: last}
  - when: act is hide and heading is in|into|inside and target is hollow and target is fixed and target is not closed|burning|liquid
    title: {en: "Hide in {target}", ru: "Спрятаться в {target:loc}"}
    roll: sneaking
    risk: {en: "being noticed", ru: "{actor:acc} заметят"}
    do: actor is not near anything; actor is near target; actor is within target; actor is hidden
    say: {en: "{actor} {actor|gets|get} into {target}, and {actor|goes|go} still.", ru: "{actor} {actor:who|забираешься|забирается|забираются} в {target:acc} и {actor:who|замираешь|замирает|замирают}."}
    failure:
      do: noise 1; if it is creature and it is not hero|actor|yielding|hostile then it is wary
      say: {en: "{actor} {actor|makes|make} too much noise trying to get into {target}.", ru: "{actor} {actor:who|лезешь|лезет|лезут} в {target:acc} с таким шумом, что прятаться уже незачем."}
  - when: act is enter|climb|jump|crawl|walk|sit|recline and (heading is in|into|inside or act is enter) and target is fixed and target.beyond is nothing
    if: target is not place|liquid|closed|burning|flat|boat|tree|backdrop|well|pit and not target is swimmable and (target is hollow or target is fixture and target is not climbable)
    do: actor is not near anything; actor is not atop anything; actor is near target; actor is within target
    say: {en: "{actor} {actor|gets|get} into {target}.", ru: "{actor} {actor:who|забираешься|забирается|забираются} в {target:acc}."}
  - when: act is go|traverse|stand and actor is within it and (target is it and heading is not in|into or target is nothing and (heading is out or act is leave|stand))
    do: actor is not within anything; actor is not hidden
    say: {en: "{actor} {actor|gets|get} out of {it}.", ru: "{actor} {actor:who|выбираешься|выбирается|выбираются} из {it:gen}."}
  - when: act is jump and heading is over|through|across and target is item|flat|foothold|hearth|campfire and target is not high|gap|climbable and target.beyond is nothing
    do: noise 1; actor is not near anything
    say: {en: "{actor} {actor|vaults|vault} over {target}.", ru: "{actor} {actor:who|перепрыгиваешь|перепрыгивает|перепрыгивают} через {target:acc}."}
