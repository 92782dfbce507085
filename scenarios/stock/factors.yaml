# What counts for and against an attempt. Of the rules in one `group`, only the first that is true
# counts; and a thing that one rule `rests` on is spent for the rules after it.

factors:
  # The ordinary way is neutral.
  - when: manner is assumed and act is not bribe
    kind: tool
    weight: 0
    group: tool
    because: {en: "the usual tool: {tool}", ru: "обычное орудие: {tool}"}
  - when: manner is praise
    kind: difficulty
    weight: 0
    rests: praise
    because: {en: self-praise earns nothing, ru: похвальба ничего не даёт}

  # What is offered, shown and feared.
  - when: act is persuade|trade|distract|deceive and target wants mention
    if: actor has mention or mention is in here and mention is item
    kind: target
    weight: 2
    rests: mention
    group: offer
    because: {en: "{target} {target|wants|want} what {actor} {actor|offers|offer}", ru: "{target} {target|хочет|хотят} того, что {actor} {actor:who|предлагаешь|предлагает|предлагают}"}
  - when: act is bribe|pay|haggle and target wants tool
    kind: target
    weight: 2
    rests: tool
    group: offer
    because: {en: "{target} {target|wants|want} what {actor} {actor|offers|offer}", ru: "{target} {target|хочет|хотят} того, что {actor} {actor:who|предлагаешь|предлагает|предлагают}"}
  - when: act is intimidate|deceive|convince|command and target fears mention
    if: mention is not item or mention is tool or actor has mention
    kind: knowledge
    weight: 2
    rests: mention
    because: {en: "{target} {target|is|are} afraid of {mention}", ru: "{target} {target|боится|боятся} {mention:gen}"}
  - when: act is deceive|convince|command|threaten and target is person and mention is official
    if: actor has mention
    kind: tool
    weight: 2
    rests: mention
    because: {en: "{mention} {mention|bears|bear} {actor} out", ru: "{mention} {mention|подкрепляет|подкрепляют} {actor:who|твои слова|сказанное|сказанное}"}
  - when: act is intimidate and manner is blackmail
    kind: target
    weight: 2
    because: {en: "you know what {target} would rather hide", ru: "ты знаешь то, что {target} {target|скрывает|скрывают}"}
  - when: act is persuade|trade|deceive|intimidate|challenge and hero knows mention
    kind: knowledge
    weight: 1
    rests: mention
    group: clue
    because: {en: "you use what you know of {mention}", ru: "ты пользуешься тем, что знаешь о {mention:prep}"}
  - when: act is distract and tool is hard|fragile|ringing
    kind: tool
    weight: 1
    rests: tool
    because: {en: "{tool} will make a clatter", ru: "{tool} {tool|наделает|наделают} шуму"}
  - when: act is intimidate and mention is weapon|fire and (mention is tool or actor has mention)
    kind: tool
    weight: 1
    rests: mention
    group: tool
    because: {en: "{mention} {mention|makes|make} it real", ru: "{mention} — довод весомый"}
  - when: act is persuade and tool is weapon
    kind: tool
    weight: -2
    rests: tool
    because: {en: "{tool} {tool|is|are} no way to win trust", ru: "{tool:ins} доверия не добьёшься"}
  - when: act is calm|bribe|charm and tool is item and manner is not assumed
    if: not target wants tool and tool is not instrument
    kind: tool
    weight: -1
    rests: tool
    because: {en: "{target} {target|has|have} no use for {tool}", ru: "{target:dat} ни к чему {tool}"}

  # Climbing.
  - when: act is climbing and mention is rope and (actor has mention or mention is tool or mention is near target)
    kind: tool
    weight: 2
    rests: mention
    group: rope
    because: {en: the rope holds, ru: верёвка держит}
  - when: act is climbing and target is roped
    kind: tool
    weight: 2
    group: rope
    because: {en: the rope holds, ru: верёвка держит}
  - when: act is climbing and mention is handholds and mention is not target
    kind: surroundings
    weight: 1
    rests: mention
    because: {en: "{mention} {mention|gives|give} a grip", ru: "за {mention:acc} можно ухватиться"}
  - when: act is climbing and actor is atop it and it is not target
    kind: position
    weight: 1
    group: leg-up
    because: {en: "{actor} {actor|starts|start} from the top of {it}", ru: "{actor} уже {actor:who|стоишь|стоит|стоят} на {it:loc}"}
  - when: act is climbing and mention is foothold and mention is not target
    kind: position
    weight: 1
    rests: mention
    group: leg-up
    because: {en: "{mention} {mention|gives|give} {actor} a leg up", ru: "с {mention:gen} ближе до верха"}
  - when: act is climbing and act is not jump and tool is item and tool is not rope|foothold|sharp|staff
    kind: tool
    weight: -1
    rests: tool
    because: {en: "{tool} only {tool|fills|fill} {actor:his} hand", ru: "{tool} только {tool|занимает|занимают} руку"}
  - when: act is jump and target is high or act is swim and gear is armour and gear is metal or act is bind and target is alert|hostile and target is not off-guard
    kind: possibility
    weight: -2
    because: {en: barely possible, ru: едва выполнимо}
  - when: act is climbing and target is slick
    kind: surroundings
    weight: -2
    because: {en: "{target} {target|is|are} slick", ru: "{target} {target|скользкий|скользкая|скользкое|скользкие}"}
  - when: act is climbing and (target is wet or here is rainy)
    kind: surroundings
    weight: -1
    because: {en: wet and slippery, ru: мокро и скользко}
  - when: act is climbing|athletics and gear is heavy and blow is not load
    kind: state
    weight: -1
    because: {en: "{gear} {gear|weighs|weigh} {actor} down", ru: "{gear} {gear|тянет|тянут} вниз"}
  - when: act is swim and mention is rope|wood and mention is not target|boat
    kind: tool
    weight: 2
    rests: mention
    because: {en: "{mention} {mention|keeps|keep} {actor} up", ru: "с {mention:ins} не унесёт"}

  # Locks and breaking.
  - when: act is locks and tool is lockpicks
    kind: tool
    weight: 0
    group: tool
    because: {en: "the usual tool: {tool}", ru: "обычное орудие: {tool}"}
  - when: act is locks and tool is greasy
    kind: tool
    weight: 1
    rests: tool
    group: oil
    because: {en: oil frees the works, ru: смазанный замок идёт легче}
  - when: act is locks and tool is slender
    kind: tool
    weight: -1
    rests: tool
    group: tool
    because: {en: "{tool} {tool|is|are} a makeshift pick", ru: "{tool} — плохая замена отмычке"}
  - when: act is locks and tool is not greasy
    kind: tool
    weight: -2
    rests: tool
    group: tool
    because: {en: "{tool} won't fit a lock", ru: "{tool:ins} замка не открыть"}
  - when: act is locks and tool is nothing
    kind: tool
    weight: -2
    because: {en: nothing to pick it with, ru: вскрывать нечем}
  - when: act is locks and (target is oiled or it is lock and it.whole is target and it is oiled or mention is greasy)
    kind: knowledge
    weight: 1
    group: oil
    because: {en: oil frees the works, ru: смазанный замок идёт легче}
  - when: act is might and mention is weak and mention.whole is target
    kind: knowledge
    weight: 2
    rests: mention
    group: weak-spot
    because: {en: "a weak spot: {mention}", ru: "слабое место: {mention}"}
  - when: act is might and target is weak
    kind: knowledge
    weight: 2
    group: weak-spot
    because: {en: "{target} {target|is|are} already giving way", ru: "{target} уже {target|поддаётся|поддаются}"}
  - when: act is might and (act is pry|lift and tool is lever or act is not lift and tool is hefty)
    kind: tool
    weight: 1
    rests: tool
    group: tool
    because: {en: "{tool} {tool|is|are} made for this", ru: "{tool} — самое то"}
  - when: act is might and tool is soft|liquid|fragile and tool is not rope
    kind: tool
    weight: -2
    rests: tool
    group: tool
    because: {en: "{tool} will give first", ru: "{tool:ins} такого не сделать"}
  - when: act is might and tool is item and tool is not rope|lever
    kind: tool
    weight: -1
    rests: tool
    group: tool
    because: {en: "{tool} {tool|is|are} too slight for this", ru: "{tool} для этого не {tool|годится|годятся}"}
  - when: act is break|cut|pry and act is might and tool is nothing and target is sturdy
    kind: tool
    weight: -2
    because: {en: bare hands against something solid, ru: голыми руками такое не взять}

  - when: act is burn and (target is oiled or mention is greasy and actor has mention)
    kind: tool
    weight: 2
    because: {en: oil will burn on anything, ru: с маслом горит всё}
  - when: act is burn and mention is flammable and mention is item and mention is not target|greasy|wet
    kind: tool
    weight: 1
    rests: mention
    because: {en: "{mention} for kindling", ru: "{mention} на растопку"}
  - when: act is burn and target is wet
    kind: surroundings
    weight: -2
    because: {en: "{target} {target|is|are} wet", ru: "{target} {target|отсырел|отсырела|отсырело|отсырели}"}

  # Blows.
  - when: act is attack and tool is broken
    kind: tool
    weight: -2
    rests: tool
    group: tool
    because: {en: "{tool} {tool|is|are} broken", ru: "{tool} {tool|сломан|сломана|сломано|сломаны}"}
  - when: act is attack|grapple and target fears tool
    kind: target
    weight: 2
    rests: tool
    group: tool
    because: {en: "{target} {target|is|are} afraid of {tool}", ru: "{target} {target|боится|боятся} {tool:gen}"}
  - when: act is attack and tool is honed
    kind: tool
    weight: 1
    because: {en: a fresh edge, ru: свежая заточка}
  - when: act is attack and tool is soft|liquid
    kind: tool
    weight: -2
    rests: tool
    group: tool
    because: {en: "{tool} can't hurt anyone", ru: "{tool:ins} никого не ранить"}
  - when: act is attack and tool is item and tool is not weapon and act is not throwing|stun|challenge
    kind: tool
    weight: -1
    rests: tool
    group: tool
    because: {en: "{tool} {tool|is|are} a makeshift weapon", ru: "{tool} — плохая замена оружию"}
  - when: act is shooting|throwing and here is windy
    kind: surroundings
    weight: -1
    because: {en: wind, ru: ветер}

  # Where the actor is. Only an unwatchful creature can be got behind.
  - when: act is attack|grapple|steal|sneak and (actor is behind target or actor is behind source)
    kind: position
    weight: 1
    group: behind
    because: {en: "{actor} {actor|comes|come} from behind", ru: "{actor} {actor:who|заходишь|заходит|заходят} со спины"}
  - when: act is attack|grapple|steal|sneak and manner is behind
    if: >-
      target is off-guard|yielding or source is off-guard|yielding or actor is hidden
      or act is steal and source is person and source is not alert|wary|hostile and not source guards anything
    kind: position
    weight: 1
    rests: behind
    group: behind
    because: {en: "{actor} {actor|comes|come} from behind", ru: "{actor} {actor:who|заходишь|заходит|заходят} со спины"}
  - when: manner is behind and target is creature
    kind: possibility
    weight: 0
    rests: behind
    group: behind
    because: {en: "{actor} can't get behind {target}", ru: "за спину {target:dat} не зайти"}
  - when: act is attack|grapple|steal|creep and actor is hidden or act is steal|sneaking and actor is invisible
    kind: position
    weight: 1
    group: unseen
    because: {en: "{actor} {actor|is|are} unseen", ru: "{actor:gen} не видно"}
  - when: act is attack|grapple and actor is atop it
    kind: position
    weight: 1
    group: height
    because: {en: "{actor} {actor|strikes|strike} from above", ru: "{actor} {actor:who|бьёшь|бьёт|бьют} сверху"}
  - when: act is attack|grapple and manner is above and mention is foothold
    kind: position
    weight: 1
    rests: mention
    group: height
    because: {en: "{actor} {actor|strikes|strike} from above", ru: "{actor} {actor:who|бьёшь|бьёт|бьют} сверху"}
  - when: manner is unseen and actor is not hidden
    kind: possibility
    weight: 0
    rests: unseen
    because: {en: "{actor} {actor|isn't|aren't} hidden", ru: "{actor} не в укрытии"}
  - when: act is attack|grapple and manner is below and actor is not prone
    kind: position
    weight: -1
    rests: below
    because: {en: "{actor} {actor|is|are} underneath", ru: "{actor} внизу"}
  - when: act is sneaking|thieving and manner is openly
    kind: position
    weight: -2
    rests: openly
    because: {en: in plain sight, ru: у всех на виду}
  - when: act is attack|grapple and manner is behind|unseen|quiet and target is off-guard
    kind: cliche
    weight: 1
    second: sneaking
    because: {en: "{actor} {actor|knows|know} how to come up unheard", ru: "{actor} {actor:who|умеешь|умеет|умеют} подойти неслышно"}

  # Hiding and creeping.
  - when: act is sneaking and mention is bright
    kind: surroundings
    weight: -2
    rests: mention
    group: light
    because: {en: "{mention} {mention|lights|light} {actor} up", ru: "{mention} {mention|освещает|освещают} {actor:acc}"}
  - when: act is sneaking and gear is bright
    kind: surroundings
    weight: -2
    group: light
    because: {en: "{actor} {actor|carries|carry} a light: {gear}", ru: "при {actor:prep} огонь: {gear}"}
  - when: act is sneaking and here is dark and (mention is cover or not it is bright)
    kind: surroundings
    weight: 1
    group: light
    because: {en: "the dark hides {actor}", ru: темнота скрывает}
  - when: act is sneaking and mention is cover
    kind: surroundings
    weight: 1
    rests: mention
    because: {en: "{mention} {mention|gives|give} cover", ru: "за {mention:ins} {actor:gen} не видно"}
  - when: act is creep|steal and here is noisy
    kind: surroundings
    weight: 1
    because: {en: the din covers small sounds, ru: шум глушит шорохи}
  - when: act is sneaking|thieving and manner is loud|forceful
    kind: surroundings
    weight: -2
    rests: loud
    because: {en: "{actor} {actor|is|are} making a noise", ru: "{actor} {actor:who|шумишь|шумит|шумят}"}
  - when: act is noticing|wilds and here is dark and gear is bright
    kind: tool
    weight: 1
    group: light
    because: {en: "{gear} {gear|lights|light} the way", ru: "{gear} {gear|светит|светят}"}
  - when: act is noticing and act is not listen and here is dark and not it is bright
    kind: surroundings
    weight: -1
    group: light
    because: {en: it is dark, ru: темно}

  # The other party.
  - when: act is might|locks and it guards target and it is not actor|yielding|hostile
    if: actor is not hidden and actor is not behind it
    kind: target
    weight: -1
    because: {en: "{it} {it|is|are} watching, and will fight", ru: "{it} всё {it|видит|видят} и {it|полезет|полезут} в драку"}
  - when: act is creep and target is unaware or act is attack|grapple and target is asleep
    kind: target
    weight: 2
    group: attention
    because:
      - {if: target is asleep, en: "{target} {target|is|are} asleep", ru: "{target} {target|спит|спят}"}
      - {en: "{target} {target|notices|notice} nothing", ru: "{target} ничего не {target|замечает|замечают}"}
  - when: act is steal and source is unaware
    kind: target
    weight: 2
    group: attention
    because: {en: "{source} {source|is|are} dead to the world", ru: "{source} ничего не {source|замечает|замечают}"}
  - when: act is attack|grapple|creep|flee and target is distracted|drunk or act is creep|flee|bind and target is blinded|held|bound
    kind: target
    weight: 2
    group: attention
    because: {en: "{target} can't keep track of {actor}", ru: "{target:dat} не до {actor:gen}"}
  - when: act is steal and source is distracted|blinded|held|bound|drunk
    kind: target
    weight: 2
    group: attention
    because: {en: "{source} can't keep track of {actor}", ru: "{source:dat} не до {actor:gen}"}
  - when: act is creep|steal and (target is stirring or source is stirring)
    kind: target
    weight: -1
    because: {en: a light sleep now, ru: сон теперь чуткий}
  - when: act is creep|deceive and target is alert|wary
    kind: target
    weight: -1
    group: attention
    because: {en: "{target} {target|is|are} on {target:his} guard", ru: "{target} настороже"}
  - when: act is steal and source is alert|wary|hostile
    kind: target
    weight: -2
    group: attention
    because:
      - {if: actor is not hero, en: "{source} {source|is|are} watching {actor}", ru: "{source} {source|следит|следят} за руками {actor:gen}"}
      - {en: "{source} {source|is|are} watching your hands", ru: "{source} {source|следит|следят} за твоими руками"}
  - when: act is persuade|trade|lie|pretend|sneaking and target is hostile
    kind: target
    weight: -2
    group: attitude
    because: {en: "{target} {target|means|mean} {actor} harm", ru: "{target} {target|рвётся|рвутся} в бой"}
  - when: act is persuade|trade|deceive and target is betrayed
    kind: target
    weight: -2
    group: attitude
    because: {en: "{target} {target|has|have} caught you lying", ru: "{target} {target|помнит|помнят} твою ложь"}
  - when: act is persuade|trade and target is insulted
    kind: target
    weight: -1
    group: attitude
    because: {en: "{target} {target|is|are} offended", ru: "{target} в обиде"}
  - when: act is persuade|trade and target is wary|stubborn
    kind: target
    weight: -1
    group: attitude
    because: {en: "{target} {target|gives|give} no ground easily", ru: "{target} так просто не {target|уступит|уступят}"}
  - when: act is persuade|trade|deceive and target is friendly|promised|fooled
    kind: target
    weight: 1
    group: attitude
    because: {en: "{target} {target|is|are} inclined to trust you", ru: "{target} {target|склонен|склонна|склонно|склонны} тебе верить"}
  - when: act is deceive and target is gullible|drunk
    kind: target
    weight: 2
    because: {en: "{target} will believe anything", ru: "{target} {target|поверит|поверят} чему угодно"}
  - when: act is charm and target is proud
    kind: target
    weight: 2
    because: {en: "{target} {target|loves|love} praise", ru: "{target} {target|любит|любят} похвалу"}
  - when: act is intimidate|command and act is not taunt and target is proud|stubborn
    kind: target
    weight: -2
    because: {en: "{target} won't be pushed", ru: "{target} не {target|терпит|терпят} нажима"}
  - when: act is intimidate and target is held|bound
    kind: target
    weight: 2
    because:
      - {if: actor is not hero, en: "{target} {target|is|are} at the mercy of {actor}", ru: "{target} во власти {actor:gen}"}
      - {en: "{target} {target|is|are} at your mercy", ru: "{target} в твоей власти"}
  - when: act is intimidate and target is hurt and target is not held|bound
    kind: target
    weight: 2
    because: {en: "{target} {target|is|are} in no state to argue", ru: "{target:dat} сейчас не до споров"}
  - when: act is deceive and actor is disguised
    kind: knowledge
    weight: 1
    because: {en: "{actor} {actor|looks|look} the part", ru: "вид у {actor:gen} подходящий"}

  # Manner is a trade, and of several, one counts.
  - when: manner is hurried and act is not flee|attack|run|sprinting|vaulting|hindering|weaving
    kind: speed
    weight: -1
    rests: hurried
    group: manner
    because: {en: hurried, ru: спешка}
  - when: manner is careful and it is hostile and it is not yielding|chained
    kind: speed
    weight: -1
    rests: careful
    group: manner
    because: {en: there is no time for care, ru: осторожничать некогда}
  - when: manner is careful and act is not flee
    kind: speed
    weight: 1
    rests: careful
    group: manner
    because: {en: unhurried (three times as long), ru: без спешки (втрое дольше)}
  - when: manner is forceful and act is might|attack|grapple|intimidate
    kind: difficulty
    weight: 1
    rests: forceful
    group: manner
    because: {en: "all {actor:his} strength (and the noise of it)", ru: изо всех сил (и с шумом)}
  - when: manner is forceful and act is locks|healing|making
    kind: difficulty
    weight: -1
    rests: forceful
    group: manner
    because: {en: force spoils fine work, ru: сила портит тонкую работу}
  - when: manner is stepwise and act is craft
    kind: difficulty
    weight: 1
    rests: stepwise
    group: manner
    because: {en: one step at a time, ru: шаг за шагом}
  - when: manner is aimed and act is shooting|throwing
    kind: difficulty
    weight: 1
    rests: aimed
    group: manner
    because: {en: "{actor} {actor|takes|take} aim", ru: "{actor} {actor:who|целишься|целится|целятся}"}
  - when: manner is braced and act is might|grapple|shooting
    kind: position
    weight: 1
    rests: braced
    group: manner
    because: {en: "{actor} {actor|is|are} braced", ru: есть упор}
  - when: manner is rude and act is persuade|trade
    kind: target
    weight: -1
    rests: rude
    group: manner
    because: {en: rudeness gives offence, ru: грубость обижает}
  - when: manner is polite and act is persuade and realm is not enchantment and target is not hostile
    kind: target
    weight: 1
    rests: polite
    group: manner
    because: {en: a soft word, ru: доброе слово}
  - when: manner is blind and act is not ritual|performing and realm is not madness
    kind: difficulty
    weight: -2
    rests: blind
    because:
      - {if: actor is not hero, en: "{actor} can't see the work", ru: "{actor} {actor:who|действуешь|действует|действуют} вслепую"}
      - {en: you can't see what you're doing, ru: "ты не видишь, что делаешь"}
  - when: manner is flourish and act is not ritual|performing and realm is not madness
    kind: difficulty
    weight: -1
    rests: flourish
    because: {en: a needless flourish, ru: лишний выкрутас}
  - when: manner is one-handed and act is not social and realm is not madness
    kind: difficulty
    weight: -2
    rests: one-handed
    because: {en: "a handicap of {actor:his} own choosing", ru: "{actor} нарочно {actor:who|усложняешь|усложняет|усложняют} себе задачу"}
  - when: manner is tiny and act is attack|throw and manner is not leg|arm|vitals|gap
    kind: difficulty
    weight: -1
    rests: tiny
    because: {en: a tiny target, ru: крошечная цель}
  - when: manner is busy and act is not challenge
    kind: speed
    weight: -1
    rests: busy
    because: {en: two things at once, ru: два дела сразу}

  # The actor's state, and what has been tried.
  - when: actor is hurt and act is not social|ritual
    kind: state
    weight: -1
    because: {en: "{actor} {actor|is|are} badly hurt", ru: "{actor} тяжело {actor|ранен|ранена|ранено|ранены}"}
  - when: actor is tired and act is might|athletics|climbing|combat
    kind: state
    weight: -1
    because: {en: "{actor} {actor|is|are} tired", ru: усталость}
  - when: actor fears it and it is hostile
    kind: state
    weight: -2
    because: {en: "{actor} {actor|dreads|dread} {it}", ru: "{it} {it|внушает|внушают} {actor:dat} ужас"}
  - when: manner is helped and manner is not assisted and mention is companion and mention is not actor|downed|animal
    kind: state
    weight: 1
    rests: helped
    group: help
    because: {en: "{mention} {mention|lends|lend} a hand", ru: "{mention} {mention|помогает|помогают}"}
  - when: >-
      manner is helped and manner is not assisted and it is companion and it is not actor|downed|animal
      and not (mention is companion and mention is not actor|downed|animal)
    kind: state
    weight: 1
    rests: helped
    group: help
    because: {en: "{it} {it|lends|lend} a hand", ru: "{it} {it|помогает|помогают}"}
  - when: actor is scared
    kind: state
    weight: -1
    because: {en: "{actor} {actor|is|are} shaken", ru: "{actor:acc} трясёт"}
  - when: actor is fed and act is might|athletics|climbing
    kind: state
    weight: 1
    because: {en: "a meal has given {actor} strength", ru: еда придала сил}
  - when: actor is blessed
    kind: state
    weight: 1
    because: {en: "{actor} {actor|is|are} heartened", ru: на душе легко}
  - when: actor is prepared
    kind: knowledge
    weight: 1
    because: {en: "{actor} {actor|is|are} ready for this", ru: подготовка не пропала даром}
  - when: actor is rattled
    kind: state
    weight: -1
    because: {en: a bad start, ru: неудачное начало}
  - when: act is healing and tool is healing
    kind: tool
    weight: 2
    rests: tool
    because: {en: "{tool} {tool|helps|help}", ru: "{tool} {tool|помогает|помогают}"}
  - when: act is performing and tool is instrument
    kind: tool
    weight: 1
    rests: tool
    because: {en: "{tool} {tool|carries|carry} the tune", ru: "с {tool:ins} выходит звонче"}
  - when: manner is solemn and act is ritual
    kind: tool
    weight: 1
    rests: solemn
    group: observance
    because: {en: the rite has its tokens, ru: обряд обставлен как надо}
  - when: manner is repeated
    kind: knowledge
    weight: -2
    because: {en: "{actor} {actor|has|have} tried this way already", ru: это уже было}
  - when: manner is retried
    kind: knowledge
    weight: -1
    because: {en: the same trick again, ru: тот же приём снова}
