# A perk is a trait that the hero chooses at a new level. Its text states its whole effect. One that
# cancels a penalty adds an equal plus under the same condition.

perks:
  # Fighting.
  second-attack:
    name: {en: "Second attack", ru: "Вторая атака"}
    text:
      en: "attack twice in a turn with no penalty for the second action."
      ru: "две атаки за ход без штрафа за второе действие."
  ambidextrous:
    name: {en: "Ambidextrous", ru: "Обе руки правые"}
    text:
      en: "no −2 for a weapon in the off hand."
      ru: "нет штрафа −2 за оружие в неведущей руке."
  heavy-handed:
    name: {en: "Heavy hand", ru: "Тяжёлая рука"}
    text:
      en: "+2 damage in melee."
      ru: "+2 к урону в ближнем бою."
  far-shooter:
    name: {en: "Far shot", ru: "Дальний выстрел"}
    text:
      en: "+2 to hit at medium and long range."
      ru: "+2 к попаданию на средней и дальней дистанции."
  saddle-shooter:
    name: {en: "Running shot", ru: "Стрельба на скаку"}
    text:
      en: "+2 to shoot or throw on the run or from the saddle."
      ru: "+2 к выстрелам и броскам на бегу или с седла."
  quick-loader:
    name: {en: "Quick loader", ru: "Быстрая перезарядка"}
    text:
      en: "reloading takes one action fewer, but at least one."
      ru: "перезарядка на одно действие короче, но не меньше одного."
  arrow-dodger:
    name: {en: "Hard target", ru: "Трудная мишень"}
    text:
      en: "shots and throws at you need 2 more to hit."
      ru: "сложность выстрелов и бросков по тебе выше на 2."
  parry-master:
    name: {en: "Parry", ru: "Парирование"}
    text:
      en: "melee attacks on you need 1 more to hit."
      ru: "сложность атак по тебе в ближнем бою выше на 1."
  hard-as-nails:
    name: {en: "Hard as nails", ru: "Двужильность"}
    text:
      en: "+3 Toughness."
      ru: "+3 к Стойкости."
  long-strider:
    name: {en: "Long stride", ru: "Широкий шаг"}
    text:
      en: "+2 Speed."
      ru: "+2 к Скорости."
  first-mover:
    name: {en: "First to move", ru: "Первый ход"}
    text:
      en: "+5 to the roll for the order of a fight."
      ru: "+5 к броску на очерёдность в бою."
  owl-sighted:
    name: {en: "Owl sight", ru: "Совиное зрение"}
    text:
      en: "dusk and darkness give your attacks no penalty."
      ru: "сумерки и темнота не мешают твоим атакам."
    implies: [night-eyed]
  eel-backed:
    name: {en: "Slippery as an eel", ru: "Вёрткость угря"}
    text:
      en: "foes get no free attack when you step away."
      ru: "враги не получают свободной атаки, когда ты отходишь."
    implies: [slippery]
  feller:
    name: {en: "Felling blow", ru: "Сногсшибательный удар"}
    text:
      en: "a hit with a raise knocks the foe prone."
      ru: "попадание с подъёмом сбивает врага с ног."
    implies: [crushing]
  blood-letter:
    name: {en: "Bloodletter", ru: "Кровопускание"}
    text:
      en: "a hit with a raise leaves the foe bleeding."
      ru: "попадание с подъёмом вызывает кровотечение."
    implies: [rending]
  giant-killer:
    name: {en: "Giant killer", ru: "Гроза великанов"}
    text:
      en: "+2 to hit an elite foe or a boss."
      ru: "+2 к попаданию по элите и главарям."
  back-to-the-wall:
    name: {en: "Back to the wall", ru: "Спиной к стене"}
    text:
      en: "+4 damage while you are badly hurt."
      ru: "+4 к урону, пока у тебя не больше половины Здоровья."
  anatomist:
    name: {en: "Anatomist", ru: "Анатом"}
    text:
      en: "+2 to called shots."
      ru: "+2 к прицельным ударам и выстрелам."
  back-stabber:
    name: {en: "Backstab", ru: "Удар исподтишка"}
    text:
      en: "+4 damage in melee on a foe who is flanked, surprised or off guard."
      ru: "+4 к урону в ближнем бою, если враг окружён, захвачен врасплох или не следит за тобой."
  ground-fighter:
    name: {en: "Ground fighter", ru: "Бой лёжа"}
    text:
      en: "no −2 for attacking while prone."
      ru: "нет штрафа −2 за атаку с земли."
  fairground-wrestler:
    name: {en: "Wrestler", ru: "Борцовская хватка"}
    text:
      en: "+2 to grab, trip, disarm or tie a foe, and to break a hold."
      ru: "+2, когда ты хватаешь, валишь, обезоруживаешь или вяжешь врага и когда вырываешься."
  steel-nerved:
    name: {en: "Nerves of steel", ru: "Стальные нервы"}
    text:
      en: "+4 against fear, and to the morale of an army that you lead."
      ru: "+4 против страха и к боевому духу твоего войска."
  quick-to-rally:
    name: {en: "Shake it off", ru: "Как с гуся вода"}
    text:
      en: "+5 to saves against conditions."
      ru: "+5 к спасброскам от состояний."

  # Craft.
  pack-mule:
    name: {en: "Pack mule", ru: "Вьючный мул"}
    text:
      en: "Strength counts as 2 higher for your load (6 kg more) and for a weapon's minimum."
      ru: "Сила считается на 2 выше для груза (ещё 6 кг) и для требований оружия."
  field-surgeon:
    name: {en: "Field surgeon", ru: "Полевой лекарь"}
    text:
      en: "your healing and your halts restore 3 more Health."
      ru: "твоё лечение и твои привалы возвращают на 3 Здоровья больше."
  hairpin-artist:
    name: {en: "Any old hairpin", ru: "Шпилька вместо отмычки"}
    text:
      en: "a decisive plus on a lock when you use no lockpicks, which makes up for their lack."
      ru: "решающий плюс при взломе без отмычек: он покрывает их нехватку."
  steeplejack:
    name: {en: "Steeplejack", ru: "Верхолаз"}
    text:
      en: "+2 to climb."
      ru: "+2 к лазанию."
  soft-stepper:
    name: {en: "Soft step", ru: "Мягкая поступь"}
    text:
      en: "+2 to sneak, hide and steal."
      ru: "+2, когда ты крадёшься, прячешься или воруешь."
  otter-born:
    name: {en: "Otter", ru: "Выдра"}
    text:
      en: "+4 to swim."
      ru: "+4 к плаванию."
  door-wrecker:
    name: {en: "Wrecker", ru: "Таран"}
    text:
      en: "+2 to brute force, and +4 damage to things that you break in a fight."
      ru: "+2 к грубой силе и +4 к урону по вещам, которые ты ломаешь в бою."
  measure-twice:
    name: {en: "Measure twice", ru: "Семь раз отмерь"}
    text:
      en: "careful work at a craft earns a second plus, if no foe is upon you."
      ru: "неспешная работа в ремесле даёт второй плюс, если рядом нет врага."
  trail-reader:
    name: {en: "Pathfinder", ru: "Чтение следов"}
    text:
      en: "+2 to notice things and to find your way in the wilds."
      ru: "+2 к зоркости и к поиску пути в глуши."

  # People.
  old-customer:
    name: {en: "Old customer", ru: "Постоянный покупатель"}
    text:
      en: "goods and repairs cost 10% less, and what you sell fetches 10% more."
      ru: "товары и починка на 10% дешевле, а за проданное дают на 10% больше."
  honest-faced:
    name: {en: "Honest face", ru: "Честное лицо"}
    text:
      en: "+2 to lies and disguises."
      ru: "+2 ко лжи и притворству."
  gallows-stare:
    name: {en: "Gallows stare", ru: "Недобрый взгляд"}
    text:
      en: "+2 to threats and taunts."
      ru: "+2 к угрозам и насмешкам."
  dog-charmer:
    name: {en: "Friend of dogs", ru: "Собачий друг"}
    text:
      en: "a watchdog that isn't hostile takes to you, and never barks."
      ru: "сторожевой пёс, если он не враждебен, принимает тебя за своего и не лает."
  born-leader:
    name: {en: "Born leader", ru: "Вожак"}
    text:
      en: "your companions have +2 to hit."
      ru: "у твоих спутников +2 к попаданию."
  map-table:
    name: {en: "Strategist", ru: "Стратег"}
    text:
      en: "+2 to lead an army in a mass battle."
      ru: "+2, когда ты ведёшь войско в массовом сражении."
  peace-maker:
    name: {en: "Peacemaker", ru: "Миротворец"}
    text:
      en: "a decisive plus to talk round someone hostile, wary or offended."
      ru: "решающий плюс, когда ты уговариваешь враждебного, настороженного или обиженного."

  # Magic.
  deep-well:
    name: {en: "Deep well", ru: "Глубокий колодец"}
    text:
      en: "outside a fight, the strain of spells passes at once."
      ru: "вне боя истощение от заклинаний проходит сразу."
  war-caster:
    name: {en: "War magic", ru: "Боевые чары"}
    text:
      en: "+3 damage with spells."
      ru: "+3 к урону заклинаний."
  rite-keeper:
    name: {en: "Keeper of rites", ru: "Знаток обрядов"}
    text:
      en: "+2 to rituals."
      ru: "+2 к обрядам."
  afterglow:
    name: {en: "Afterglow", ru: "Отсвет заклятья"}
    text:
      en: "while you bear the strain of a spell, attacks on you need 2 more to hit."
      ru: "пока на тебе истощение от заклинания, сложность атак по тебе выше на 2."

  # Luck.
  fortunes-pet:
    name: {en: "Fortune's pet", ru: "Баловень судьбы"}
    text:
      en: "Fate counts as 3 higher in a surge, so even a luckless hero can get a gift."
      ru: "при прорыве УФ считается на 3 выше, так что подарок возможен и без Удачи."
  magpie-eyed:
    name: {en: "Magpie", ru: "Сорочий глаз"}
    text:
      en: "Luck counts as 5 higher when you loot: more coins, and more finds."
      ru: "при обыске врага Удача считается на 5 выше: больше монет и находок."
  try-again:
    name: {en: "Try, try again", ru: "Со второго раза"}
    text:
      en: "+3 when you repeat a try that has just failed."
      ru: "+3, когда ты повторяешь только что проваленную попытку."
  second-wind:
    name: {en: "Fresh wind", ru: "Второе дыхание"}
    text:
      en: "once a day, when you are badly hurt, you regain d6 Health."
      ru: "раз в день при тяжёлом ранении ты возвращаешь d6 Здоровья."

modifiers:
  - when: actor is second-attack
    adds: {actions: 1}
  - when: actor is ambidextrous and blow is melee|ranged and manner is off-hand
    name: {en: "Ambidextrous", ru: "Обе руки правые"}
    adds: {roll: 2}
  - when: actor is heavy-handed and blow is melee
    name: {en: "Heavy hand", ru: "Тяжёлая рука"}
    adds: {damage: 2}
  - when: actor is far-shooter and blow is medium|long
    name: {en: "Far shot", ru: "Дальний выстрел"}
    adds: {roll: 2}
  - when: actor is saddle-shooter and blow is ranged and (blow is running or actor is mounted)
    name: {en: "Running shot", ru: "Стрельба на скаку"}
    adds: {roll: 2}
  - when: actor is quick-loader
    adds: {reload: -1}
  - when: target is arrow-dodger and blow is ranged
    name: {en: "Hard target", ru: "Трудная мишень"}
    adds: {defence: 2}
  - when: target is parry-master and blow is melee
    name: {en: "Parry", ru: "Парирование"}
    adds: {defence: 1}
  - when: actor is hard-as-nails
    adds: {toughness: 3}
  - when: actor is long-strider
    adds: {speed: 2}
  - when: actor is first-mover
    adds: {initiative: 5}
  - when: actor is giant-killer and blow is melee|ranged and target is elite|boss
    name: {en: "Giant killer", ru: "Гроза великанов"}
    adds: {roll: 2}
  - when: actor is back-to-the-wall and blow is melee|ranged and actor is hurt
    name: {en: "Back to the wall", ru: "Спиной к стене"}
    adds: {damage: 4}
  - when: actor is anatomist and blow is melee|ranged and manner is leg|arm|vitals|gap
    name: {en: "Anatomist", ru: "Анатом"}
    adds: {roll: 2}
  - when: actor is back-stabber and blow is melee and (blow is flanking or target is off-guard|surprised)
    name: {en: "Backstab", ru: "Удар исподтишка"}
    adds: {damage: 4}
  - when: actor is ground-fighter and blow is melee|ranged and actor is prone
    name: {en: "Ground fighter", ru: "Бой лёжа"}
    adds: {roll: 2}
  - when: actor is fairground-wrestler and act is grapple|struggling
    name: {en: "Wrestler", ru: "Борцовская хватка"}
    adds: {roll: 2}
  - when: actor is steel-nerved
    adds: {nerve: 4}
  - when: actor is quick-to-rally
    adds: {save: 5}
  - when: actor is pack-mule
    adds: {load: 2}
  - when: actor is field-surgeon
    adds: {healing: 3}
  - when: actor is steeplejack and act is climbing
    name: {en: "Steeplejack", ru: "Верхолаз"}
    adds: {roll: 2}
  - when: actor is soft-stepper and act is sneaking|thieving
    name: {en: "Soft step", ru: "Мягкая поступь"}
    adds: {roll: 2}
  - when: actor is otter-born and act is swim
    name: {en: "Otter", ru: "Выдра"}
    adds: {roll: 4}
  - when: actor is door-wrecker and act is might
    name: {en: "Wrecker", ru: "Таран"}
    adds: {roll: 2}
  - when: actor is door-wrecker and act is breaking
    name: {en: "Wrecker", ru: "Таран"}
    adds: {damage: 4}
  - when: actor is trail-reader and act is noticing|wilds
    name: {en: "Pathfinder", ru: "Чтение следов"}
    adds: {roll: 2}
  - when: actor is old-customer
    adds: {discount: 10}
  - when: actor is honest-faced and act is lying
    name: {en: "Honest face", ru: "Честное лицо"}
    adds: {roll: 2}
  - when: actor is gallows-stare and act is threats
    name: {en: "Gallows stare", ru: "Недобрый взгляд"}
    adds: {roll: 2}
  - when: hero is born-leader and actor is companion and blow is melee|ranged
    name: {en: "Born leader", ru: "Вожак"}
    adds: {roll: 2}
  - when: actor is map-table and manner is plan
    name: {en: "Strategist", ru: "Стратег"}
    adds: {roll: 2}
  - when: actor is war-caster and act is spells and blow is ranged
    name: {en: "War magic", ru: "Боевые чары"}
    adds: {damage: 3}
  - when: actor is rite-keeper and act is ritual
    name: {en: "Keeper of rites", ru: "Знаток обрядов"}
    adds: {roll: 2}
  - when: target is afterglow and target.strain >= 1 and blow is melee|ranged
    name: {en: "Afterglow", ru: "Отсвет заклятья"}
    adds: {defence: 2}
  - when: actor is fortunes-pet
    adds: {fate: 3}
  - when: actor is magpie-eyed
    adds: {finds: 5}
  - when: actor is try-again and manner is retried
    name: {en: "Try, try again", ru: "Со второго раза"}
    adds: {roll: 3}

factors:
  - when: hero is hairpin-artist and act is locks and not tool is lockpicks
    kind: tool
    weight: 2
    because: {en: "you have opened worse with less", ru: "тебе случалось обходиться и меньшим"}
  - when: hero is measure-twice and act is craft and manner is careful and not (it is hostile and it is not yielding|chained)
    kind: speed
    weight: 1
    because: {en: "you measure twice", ru: "ты семь раз отмеряешь"}
  - when: hero is peace-maker and act is persuade and target is hostile|wary|insulted
    kind: knowledge
    weight: 2
    because: {en: "you know how to cool a temper", ru: "ты умеешь остудить чужой гнев"}

traits:
  wind-spent: {lasts: 14400}

rules:
  - when: hero is dog-charmer and it is watchdog and it is not hostile|friendly|unaware
    again: true
    do: it is friendly; it is not barking
    say: {en: "{it} {it|takes|take} you for an old friend.", ru: "{it} {it|принимает|принимают} тебя за старого друга."}

reactions:
  - when: hero is deep-well and hero is strain and not (it is hostile and it is not downed) and not here wages anything
    do: hero is not strain
  - when: hero is second-wind and hero is hurt and hero is not wind-spent|downed|beaten
    do: hero is wind-spent; heal hero
    say: {en: You find a fresh wind., ru: У тебя открывается второе дыхание.}
