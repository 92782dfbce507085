# Spells. The words of a declaration say what one is to do, and its scale sets the difficulty.

domains:
  fire-magic:
    name: {en: a caster of fire, ru: маг огня}
    words: {en: [fire, flame, pyromancer, ember, firestarter, fireball, flamecaller, firecaller], ru: [огонь, огненный, пламя, пиромант, пиромантка, огневик, огневица]}
    spells: [flame, glow, dazzle]
  frost-magic:
    name: {en: a caster of water and frost, ru: маг воды и стужи}
    words: {en: [water, frost, ice, winter, sea, cryomancer, hydromancer, snow], ru: [криомант, гидромант, снежный, вода, лёд, ледяной, мороз, стужа, морской]}
    spells: [frost, flood, ward]
  storm-magic:
    name: {en: a caster of storms, ru: маг бури}
    words: {en: [storm, air, wind, lightning, thunder, weather, stormcaller, stormbringer, aeromancer, rain], ru: [громовержец, аэромант, погода, дождь, буря, воздух, ветер, молния, гроза]}
    spells: [bolt, thunder, gust, flood]
  earth-magic:
    name: {en: a caster of earth, ru: маг земли}
    words: {en: [earth, stone, geomancer, rock], ru: [земля, камень, геомант]}
    spells: [sunder, root, petrify, ward]
  mind-magic:
    name: {en: a caster of minds, ru: маг разума}
    words: {en: [mind, enchanter, enchantress, hypnotist, psychic, dream, telepath, psion, empath, mentalist], ru: [телепат, экстрасенс, псионик, разум, гипнотизёр, чаровник, чаровница, сон]}
    spells: [dread, soothe, slumber, dominate, paralyse]
  illusion-magic:
    name: {en: a caster of illusions, ru: маг иллюзий}
    words: {en: [illusion, illusionist, shadow, light, mirror], ru: [иллюзия, иллюзионист, морок, тень, свет]}
    spells: [phantom, veil, dazzle, glow, dread]
  death-magic:
    name: {en: a caster of the dead, ru: маг смерти}
    words: {en: [dead, death, necromancer, curse, grave, bone, lich], ru: [некромантка, лич, смерть, мёртвый, некромант, порча, кость]}
    spells: [wither, raise, dread, paralyse]
  life-magic:
    name: {en: a caster of life, ru: маг жизни}
    words: {en: [life, healing, healer, druid, nature, holy, cleric, druidess, dryad], ru: [друидка, друидесса, дриада, жизнь, исцеление, целитель, друид, природа, жрец]}
    spells: [mend, root, ward, soothe, glow]
  way-magic:
    name: {en: a caster of ways, ru: маг путей}
    words: {en: [way, space, door, portal, travel], ru: [путь, пространство, дверь, портал]}
    spells: [blink, sunder, gust, veil]

acts:
  - when: act is summon
    lenient: true
    instead: {act: cast.spell}
  - when: act is spell and actor is hero and hero is not magical
    system: path
    refuse:
      en: None of your clichés is magical, so no spell answers. Hands and wits will have to do.
      ru: "Среди твоих клише нет волшебного, и заклинание не отзовётся. Придётся руками и головой."
  - when: act is spell and actor is hero and manner is foreign
    refuse:
      en: That is outside your magic. “sheet” says what it is of, and “rules magic” what each sort can do.
      ru: "Это не по твоей части. Какая у тебя магия, скажет «лист», а что она может — «правила магия»."

  # On oneself, or on nothing.
  - when: act is spell and manner is glow
    title: {en: Conjure a light, ru: Наколдовать свет}
    lenient: true
    roll: spells
    difficulty: easy
    risk: &lash {en: it lashes back, ru: отдача}
    do: hero is glowing
    failure: &backlash
      do: hurt hero
      say: {en: The spell twists in your hands and lashes back., ru: Заклинание вырывается из рук и бьёт по тебе.}
  - when: act is spell and manner is veil|ward|mend and (target is nothing or target is not creature)
    if: not (manner is mend and target is broken|cracked)
    lenient: true
    instead: {target: actor}
  - when: act is spell and manner is veil|ward|mend and target is creature and target is not dead
    title: {en: "Work a spell on {target}", ru: "Наложить чары на {target:acc}"}
    lenient: true
    roll: spells
    difficulty: hard
    risk: *lash
    do: >-
      if manner is veil then target is invisible for 20; if manner is ward then target is warded;
      if manner is mend then target is not petrified; if manner is mend then heal target
    say:
      - {if: manner is veil, en: "The light slides round {target}.", ru: "Свет огибает {target:acc}."}
      - {if: manner is ward, en: "The air round {target} hardens.", ru: "Воздух вокруг {target:gen} твердеет."}
      - {en: Flesh knits under your hands., ru: Раны затягиваются под твоими ладонями.}
    failure: *backlash
  - when: act is spell and manner is blink
    title: {en: Step through the air, ru: Шагнуть сквозь пространство}
    lenient: true
    roll: spells
    difficulty: hard
    risk: *lash
    do: >-
      hero is not held; hero is slippery for 1; add -99 to hero.steps;
      if target.beyond is nothing then advance hero; if target.beyond is not nothing then move hero to target
    say: {en: "You are here, and then you aren't.", ru: "Только что ты здесь — и вот тебя уже нет."}
    failure: *backlash
  - when: act is spell and manner is raise and it is dead and (target is nothing or target is it)
    title: {en: "Raise {it}", ru: "Поднять {it:acc}"}
    lenient: true
    roll: spells
    difficulty: very-hard
    risk: *lash
    do: it is not dead; it is not prone; revive it; it is companion; it is fearless
    say: {en: "{it} {it|gets|get} up, slowly, and {it|waits|wait} for orders.", ru: "{it} медленно {it|встаёт|встают} и {it|ждёт|ждут} приказа."}
    failure: *backlash
  - when: act is spell and manner is raise
    refuse: {en: There are no dead here to raise., ru: Поднимать здесь некого.}

  # On others.
  - when: act is spell and manner is crowd and it is creature and it is not hero|companion|dead
    title: {en: Cast on a crowd, ru: Накрыть чарами толпу}
    lenient: true
    roll: spells
    difficulty: heroic
    risk: *lash
    do:
      - &everyone if other is creature and other is not hero|companion|dead then other is spellbound
      - &harms >-
        hero is caught; noise 2;
        if other is spellbound and manner is flame|frost|bolt|thunder|sunder|wither|gust|root|dazzle|dominate|paralyse and other is not downed then other is hostile;
        if other is spellbound and manner is flame|frost|bolt|thunder|sunder|wither then wound other;
        if other is dead then other is not spellbound
      - &binds >-
        if other is spellbound and manner is frost then other is slowed;
        if other is spellbound and manner is thunder then other is deafened;
        if other is spellbound and manner is wither then other is weakened;
        if other is spellbound and manner is gust|flood then other is prone;
        if other is spellbound and manner is flood then other is wet for 30;
        if other is spellbound and manner is root|paralyse then other is immobilised;
        if other is spellbound and manner is paralyse then other is helpless;
        if other is spellbound and manner is petrify then other is petrified
      - &sways >-
        if other is spellbound and manner is dazzle then other is blinded;
        if other is spellbound and manner is dominate then other is dominated;
        if other is spellbound and manner is slumber then other is not hostile;
        if other is spellbound and manner is slumber then other is asleep;
        if other is spellbound and manner is soothe then other is calm;
        if other is spellbound and manner is phantom then other is distracted;
        if other is spellbound and manner is dread and other is not hostile then other is cowed;
        if other is spellbound and manner is dread and other is hostile and other is not fearless then frighten other;
        if other is spellbound then say spell-takes; if other is spellbound then other is not spellbound
    failure: *backlash
  - when: act is spell and manner is room and it is creature and it is not hero|companion|dead
    title: {en: Cast on all here, ru: Накрыть чарами всех}
    lenient: true
    roll: spells
    difficulty: very-hard
    risk: *lash
    do: [*everyone, *harms, *binds, *sways]
    failure: *backlash
  - when: act is spell and (target is nothing or target is not creature) and mention is creature
    instead: {target: mention}
  - when: act is spell and target is nothing and to is not nothing
    instead: {target: to}
  - when: act is spell and target is nothing and last is hostile
    lenient: true
    instead: {target: last}
  - when: act is spell and manner is flame|frost|bolt|thunder|sunder|wither and target is creature and target is not hero|dead
    title: {en: "Strike {target} with a spell", ru: "Ударить {target:acc} заклинанием"}
    lenient: true
    roll: spells
    difficulty: block
    risk: *lash
    do: [target is spellbound, *harms, *binds, target is not spellbound]
    say:
      - {if: manner is flame, en: "Fire leaps from your hand to {target}.", ru: "С твоей ладони в {target:acc} срывается пламя."}
      - {if: manner is frost, en: "Frost bites into {target}.", ru: "Стужа впивается в {target:acc}."}
      - {if: manner is bolt, en: "Lightning cracks into {target}.", ru: "В {target:acc} с треском бьёт молния."}
      - {if: manner is thunder, en: "Thunder breaks over {target}.", ru: "Над {target:ins} раскалывается гром."}
      - {if: manner is wither, en: "Your curse sinks into {target}.", ru: "Твоя порча въедается в {target:acc}."}
      - {en: "An unseen hammer falls on {target}.", ru: "На {target:acc} обрушивается незримый молот."}
    raise: {do: if manner is bolt and target is not dead then target is stunned}
    failure:
      do: target is hostile; hurt hero
      say: {en: The spell twists in your hands and lashes back., ru: Заклинание вырывается из рук и бьёт по тебе.}
  - when: act is spell and manner is petrify|dominate and target is creature and target is not hero|dead
    title: {en: "Work a great spell on {target}", ru: "Наложить сильные чары на {target:acc}"}
    lenient: true
    roll: spells
    difficulty: very-hard
    risk: *lash
    do: [target is spellbound, *harms, *binds, *sways]
    failure: *backlash
  - when: act is spell and target is creature and target is not hero|dead
    title: {en: "Work a spell on {target}", ru: "Наложить чары на {target:acc}"}
    lenient: true
    roll: spells
    difficulty: hard
    risk: *lash
    do: [target is spellbound, *harms, *binds, *sways]
    failure: *backlash

  # On things, a spell does what ordinary means would.
  - when: act is spell and manner is flame and target is flammable and target is not burning|burnt|wet
    title: {en: "Kindle {target}", ru: "Зажечь {target:acc}"}
    roll: spells
    difficulty: easy
    risk: *lash
    do: target is burning
    failure: *backlash
  - when: act is spell and manner is flood|frost|gust and target is not nothing and target is not place|hero
    if: manner is not gust or target is burning
    title: {en: "Work a spell on {target}", ru: "Наложить чары на {target:acc}"}
    roll: spells
    difficulty: easy
    risk: *lash
    do: target is not burning; if manner is not gust then target is wet; if manner is frost then target is slick
    say:
      - {if: manner is frost, en: "Ice creeps over {target}.", ru: "{target} {target|покрывается|покрываются} льдом."}
      - {if: manner is flood, en: "Water sheets down {target}.", ru: "{target:acc} окатывает водой."}
      - {en: "{target} {target|goes|go} out.", ru: "{target} {target|гаснет|гаснут}."}
    failure: *backlash
  - when: act is spell and manner is mend and target is broken|cracked
    title: {en: "Mend {target}", ru: "Срастить {target:acc}"}
    roll: spells
    difficulty: hard
    risk: *lash
    do: target is not broken; target is not cracked; target is not wear
    say: {en: The cracks close., ru: Трещины смыкаются.}
    failure: *backlash
  - when: act is spell and manner is sunder|bolt|thunder|wither|gust and target is not nothing and target is not place|hero|backdrop
    title: {en: "Work a spell on {target}", ru: "Наложить чары на {target:acc}"}
    roll: spells
    difficulty: hard
    risk: *lash
    do: noise 2; target is not locked; if target is closed then target is open; target is cracked
    say: {en: "The spell goes through {target}, and whatever held {target:him} lets go.", ru: "Заклинание проходит сквозь {target:acc}, и все скрепы слабеют."}
    failure: *backlash
  - when: act is spell and manner is phantom and (target is nothing or target is hero)
    title: {en: Wear another face, ru: Навести на себя личину}
    lenient: true
    roll: spells
    difficulty: hard
    risk: *lash
    do: hero is disguised for 600
    say: {en: Your face runs like wax and sets anew., ru: "Твоё лицо оплывает, как воск, и застывает другим."}
    failure: *backlash
  - when: act is spell and target is not nothing
    refuse: {en: "That spell finds no hold on {target}.", ru: "На {target:acc} это заклинание не подействует."}

traits:
  glowing:
    name: {en: lit by a conjured light, ru: в круге колдовского света}
    implies: [bright]
    lasts: 600
    gained: {en: A small light wakes at your shoulder., ru: У твоего плеча загорается огонёк.}
    lost: {en: Your light fades., ru: Твой огонёк гаснет.}

texts:
  spell-takes:
    - {if: other is asleep, en: "{other} {other|sinks|sink} into sleep.", ru: "{other} {other|засыпает|засыпают}."}
    - {if: other is calm, en: "The anger goes out of {other}.", ru: "{other} {other|успокаивается|успокаиваются}."}
    - {if: other is cowed, en: "{other} {other|shrinks|shrink} from you.", ru: "{other} в ужасе {other|отшатывается|отшатываются}."}
    - {if: other is distracted, en: "{other} {other|stares|stare} at what isn't there.", ru: "{other} {other|таращится|таращатся} на морок."}

factors:
  - when: act is spells and hero.strain >= 2
    kind: state
    weight: -2
    group: strain
    because: {en: the strain of several spells, ru: истощение от нескольких заклинаний}
  - when: act is spells and hero.strain = 1
    kind: state
    weight: -1
    group: strain
    because: {en: the strain of the last spell, ru: усталость от прошлого заклинания}
