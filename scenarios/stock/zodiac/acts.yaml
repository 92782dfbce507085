# What the Zodiac rules do their own way. `invoke` hands an act to them.
system: zodiac

manners: [power, borrowed, effortless, contest, drinking, gambling, wrestling, racing, telekinesis, by-sign]

approaches:
  drinking: {sphere: social, name: {en: hard drinking, ru: застолья}}
  gambling: {sphere: social, name: {en: games of chance, ru: азартные игры}, near: [lying]}
  telekinesis: {sphere: craft, name: {en: telekinesis, ru: телекинез}}
  speciality: {sphere: craft, name: {en: a speciality, ru: специальность}, raw: true}

acts:
  # Techniques, specialities and the like.
  - when: manner is power and manner is borrowed and manner is effortless
    title: &borrowed {en: Borrow a speciality, ru: Чужая специальность}
    lenient: true
    free: true
    roll: speciality
    difficulty: block
    risk: &spent {en: the try is spent, ru: попытка пропадёт}
    do: invoke hero
    failure: &fizzles {say: {en: The knack won't come., ru: Чужое умение не даётся.}}
  - when: manner is power and manner is borrowed
    title: *borrowed
    lenient: true
    roll: speciality
    difficulty: block
    risk: *spent
    do: invoke hero
    failure: *fizzles
  - when: manner is power and manner is effortless
    title: &power {en: Use a power, ru: Пустить в ход силу}
    lenient: true
    free: true
    do: invoke hero
  - {when: manner is power, title: *power, lenient: true, do: invoke hero}
  - when: act is consume|apply|handle|toss|play|read|show|give and target is one-use and hero has target
    if: act is not give or to is companion
    free: true
    do: invoke hero
  - when: act is wield|wear|doff|sheathe and target is weapon|wearable
    if: hero has target or act is wield|wear and target.holder is here
    free: true
    do: invoke hero

  # Contests.
  - when: manner is contest and not target is person|monster and it is person|monster and it is not hero|unaware|dead
    lenient: true
    instead: {target: it}
  - when: manner is contest and (not target is person|monster or target is hero|hostile|unaware|dead)
    lenient: true
    refuse: {en: Nobody here will take you on at that., ru: Тягаться с тобой тут никто не станет.}
  - when: manner is contest and target is outdone
    refuse: {en: "{target} {target|has|have} had enough of losing to you.", ru: "С {target:gen} хватит и одного проигрыша."}
  - when: manner is drinking
    title: {en: "Outdrink {target}", ru: "Перепить {target:acc}"}
    roll: drinking
    ticks: 20
    risk: {en: you end up drunk, ru: хмель ударит в голову}
    do: target is outdone; target is drunk for 600; target is friendly
    say: {en: "{target} {target|gives|give} up first, and {target|loves|love} you for it.", ru: "{target} {target|сдаётся|сдаются} раньше и {target|лезет|лезут} обниматься."}
    failure: {do: hero is drunk for 300, say: {en: The ground gives up before either of you admits it., ru: Земля уходит из-под ног первой.}}
  - when: manner is gambling and not gear is money
    refuse: {en: You have nothing to stake., ru: Поставить тебе нечего.}
  - when: manner is gambling and gear is money
    title: {en: "Play dice with {target}", ru: "Сыграть в кости с {target:ins}"}
    roll: gambling
    ticks: 10
    risk: {en: you lose a coin, ru: проиграешь монету}
    do: target is outdone; add 3 to gear.count
    say: {en: "{target} {target|pushes|push} three coins across.", ru: "{target} {target|придвигает|придвигают} к тебе три монеты."}
    failure: {do: spend gear, say: {en: Your coin changes hands., ru: Твоя монета меняет хозяина.}}
  - when: manner is wrestling
    title: {en: "Arm-wrestle {target}", ru: "Побороться на руках с {target:ins}"}
    roll: might
    risk: &face {en: a loss of face, ru: конфуз}
    do: &bested target is outdone; target is friendly
    say: &respect {en: "{target} {target|loses|lose}, and {target|looks|look} at you with new respect.", ru: "{target} {target|проигрывает|проигрывают} и {target|глядит|глядят} на тебя с уважением."}
    failure: &beaten {do: hero is tired, say: {en: "{target} {target|wins|win}, and you are left winded.", ru: "{target} {target|берёт|берут} верх, а ты еле переводишь дух."}}
  - when: manner is racing
    title: {en: "Race {target}", ru: "Бежать наперегонки с {target:ins}"}
    roll: athletics
    risk: *face
    do: *bested
    say: *respect
    failure: *beaten

  # What only a biography allows.
  - when: manner is telekinesis and hero is not telekinetic
    lenient: true
    refuse: {en: Nothing in your biography lets you move things by thought., ru: "В твоей биографии нет ничего, что позволяло бы двигать вещи мыслью."}
  - when: manner is telekinesis and target is locked|closed
    title: {en: "Work {target} open by thought", ru: "Открыть {target:acc} силой мысли"}
    roll: telekinesis
    difficulty: hard
    risk: &ache {en: a headache, ru: головная боль}
    do: target is not locked; target is open
    say: {en: "Something clicks inside {target}, and {target:he} {target|opens|open}.", ru: "Внутри {target:gen} что-то щёлкает: открыто."}
    failure: &strained {do: hero is tired, say: {en: "Nothing stirs, and your head rings.", ru: "Ничто не шелохнётся, только в голове звенит."}}
  - when: manner is telekinesis and target is item and target is not fixed and not hero has target
    title: {en: "Draw {target} to you by thought", ru: "Притянуть {target:acc} силой мысли"}
    roll: telekinesis
    difficulty: fair
    risk: *ache
    do: move target to hero
    say: {en: "{target} {target|floats|float} across to you.", ru: "{target} {target|плывёт|плывут} к тебе по воздуху."}
    failure: *strained
  - when: manner is telekinesis and target is creature and target is not hero|dead
    title: {en: "Throw {target} down by thought", ru: "Опрокинуть {target:acc} силой мысли"}
    roll: telekinesis
    difficulty: hard
    risk: *ache
    do: target is hostile; target is prone; target is stunned
    failure: *strained
  - when: manner is telekinesis
    lenient: true
    refuse: {en: "Thought can fetch a loose thing, open a lock or knock someone down.", ru: "Мыслью можно притянуть вещь, открыть замок или сбить с ног."}
  - when: hero is mushroomed and act is attack|grapple|traverse|force|steal and not it is hostile
    refuse: {en: "Until dawn you are a mushroom, and mushrooms take life quietly.", ru: "До рассвета ты гриб, а грибы живут тихо."}
  - when: act is spell and hero is not magical
    lenient: true
    refuse:
      en: Your biography has no sorcery in it. “techniques” lists what you can use.
      ru: В твоей биографии колдовства нет. Что тебе доступно, покажут «приёмы».

  # A blow needs no roll to land. One at a sleeper, or a throw, is left to a check.
  - when: act is aim
    lenient: true
    refuse: {en: "An attack always lands, so there is nothing to gain by aiming.", ru: "Атака и так попадает: целиться незачем."}
  - when: act is suppress|double-tap and gear is ranged
    lenient: true
    instead: {act: attack.shoot}
  - when: act is wild|double-tap
    lenient: true
    instead: {act: attack.strike}
  - when: act is reload
    lenient: true
    refuse: {en: Nobody counts shots under these rules., ru: По этим правилам выстрелов никто не считает.}
  - when: act is attack and act is not finish|stun and target is creature and target is not hero|dead|asleep and not here wages anything
    if: (tool is nothing or tool is weapon and tool is not explosive and hero has tool) and (act is not shoot or tool is ranged or tool is nothing and gear is ranged)
    id: plain-attack
    title: {en: "Attack {target}", ru: "Атаковать {target:acc}"}
    do: invoke hero; hero is not hidden; hero is caught; noise 2
  - when: act is defend and (act is not shelter or not it is hostile and not target is cover)
    title: {en: Guard yourself, ru: Уйти в защиту}
    id: guarding-turn
    lenient: true
    do: hero is defending
    say: {en: "You put up your guard: +1 PD and PD(D) until your next turn.", ru: "Ты уходишь в защиту: +1 к ФЗ и ФЗ(D) до следующего хода."}
  - when: act is crouch and target is nothing and it is hostile
    free: true
    say: {en: "You crouch, which spoils nobody's aim. “defend” would help.", ru: "Ты пригибаешься, но целиться в тебя это не мешает. Поможет «защищаться»."}
  - when: act is halt and not it is hostile and hero is not bleeding and hero.halts >= 2
    lenient: true
    refuse: {en: Rest will do no more for you before midnight., ru: До полуночи от отдыха больше не будет толку.}

# ⚑ What a blow gains from its target's plight or weakness.
modifiers:
  - {when: target is asleep|helpless, name: {en: helpless, ru: беспомощная цель}, adds: {harm: 4}, group: plight}
  - {when: target is exposed|tricked|prone or actor is hidden|invisible, name: {en: off guard, ru: врасплох}, adds: {harm: 1}, group: plight}
  - when: >-
      target is weak-to-fire and (tool is fire or manner is flame) or target is weak-to-iron and tool is iron
      or target is weak-to-silver and tool is silver or target is weak-to-clubs and tool is hefty and tool is not sharp
      or target is weak-to-water and (target is wet or manner is flood) or target is weak-to-salt and tool is salt
      or target is weak-to-light and (manner is glow or it is bright and actor has it)
      or target is weak-to-noise and manner is loud|thunder or target is weak-in-the-leg and manner is leg
      or target is weak-in-the-head and manner is vitals or target is weak-in-the-plates and manner is gap
    name: {en: its weakness, ru: слабое место}
    adds: {harm: 2}

traits:
  one-use: {}
  outdone: {}
  halts: {}
  undead: {}
  telekinetic: {name: {en: telekinetic, ru: с даром телекинеза}}
  night-shaped: {}
  mushroomed:
    name: {en: a mushroom until dawn, ru: гриб до рассвета}
    implies: [hidden]
    gained: {en: "Night falls, and you settle into a mushroom.", ru: "Приходит ночь, и ты оборачиваешься грибом."}
    lost: {en: You have arms again., ru: У тебя снова есть руки.}
  native: {name: {en: your home ground, ru: твои родные места}}
  soul: {}
  mana: {}
  spheres: {} # of no Sign, which serve for any
  units: {}
  sleepless: {}
  stray: {} # the strength of a walk that fell short
  identified: {}
  called-up: {}
  dazzled:
    name: {en: half blind, ru: "{it|ослеплён|ослеплена|ослеплено|ослеплены}"}
    gained: {en: "Half of {it:his} attacks will miss.", ru: "Теперь {it} {it|будет|будут} бить мимо через раз."}
  silenced:
    name: {en: silenced, ru: под печатью молчания}
    gained: {en: "{it:his} next three spells will fail.", ru: "Три следующих заклинания {it:gen} сорвутся."}
  poisoned:
    name: {en: poisoned, ru: "{it|отравлен|отравлена|отравлено|отравлены}"}
    gained: {en: "Poison gets into {it}.", ru: "Яд проникает в кровь."}
  maddened:
    name: {en: maddened, ru: в помрачении}
    gained: {en: "{it} {it|turns|turn} on {it:his} own flesh.", ru: "{it} в помрачении {it|бросается|бросаются} на себя."}
  keen-edged:
    name: {en: keen of edge, ru: с верным остриём}
    gained: {en: "Your next three hits will do their utmost, as fixed damage.", ru: "Три следующих удара нанесут наибольший урон, и он будет фиксированным."}
  pinning:
    name: {en: shooting to pin, ru: с цепкими стрелами}
    gained: {en: "Your shots will ignore 1 PD, and may pin.", ru: "Твои стрелы пробьют 1 ФЗ и смогут пригвоздить."}
  hastened:
    name: {en: hastened, ru: "{it|ускорен|ускорена|ускорено|ускорены}"}
    gained: {en: "Speed +2 for three turns.", ru: "Скорость +2 на три хода."}
  emboldened:
    name: {en: emboldened, ru: в боевом задоре}
    gained: {en: "Damage +2 for three turns.", ru: "Урон +2 на три хода."}
  warded:
    gained: {en: "PD and PD(D) +2 for three turns.", ru: "ФЗ и ФЗ(D) +2 на три хода."}
  eclipsed:
    name: {en: without an aura, ru: без ауры}
    gained:
      - {if: it is hero, en: "Your aura goes out. “restore my aura” takes 5 Action Points.", ru: "Твоя аура гаснет. «Восстановить ауру» стоит 5 ОД."}
  raging:
    name: {en: in a rage, ru: в ярости}
    gained: {en: "Rage takes you: +3 damage, and no thought but the nearest foe.", ru: "Тебя захлёстывает ярость: +3 к урону, и нет ничего, кроме ближайшего врага."}
  berserk:
    name: {en: berserk, ru: в исступлении}
    gained: {en: "You go berserk: +4 damage, and friend and foe look alike.", ru: "Ты впадаешь в исступление: +4 к урону, и своих от чужих не отличить."}
  panicked:
    name: {en: in a panic, ru: в панике}
    gained: {en: "Panic takes you: +2 PD, and your legs decide.", ru: "Тебя охватывает паника: +2 к ФЗ, и всё решают ноги."}
  shocked:
    name: {en: in shock, ru: в оцепенении}
    implies: [rooted]
    gained: {en: "You go into shock: +4 PD and +2 PD(D), and you can't move.", ru: "Ты цепенеешь: +4 к ФЗ, +2 к ФЗ(D), и с места не сойти."}
