# Stunts against a foe: nets, flames, banes, lures and taunts. The engine tells which is meant by the
# thing that is used, and gives it as a manner.

manners: [entangling, hooding, branding, salting, dousing, glaring, dinning, luring, craved, sidestepping,
  christening, opening, good-opening, stale-opening]

acts:
  - when: manner is christening and target is creature
    free: true
    say: {en: "{target} {target|looks|look} up at the sound. {speech} it is, from now on.", ru: "{target} {target|оборачивается|оборачиваются} на новое имя. Решено: {speech}."}

  # Nets, ropes and cloths.
  - when: manner is entangling and target is entangled
    refuse: {en: "{target} {target|is|are} tangled up already. Now is the time to strike.", ru: "{target} и так в путах. Самое время бить."}
  - when: manner is entangling
    id: entangle
    title: {en: "Entangle {target} in {tool}", ru: "Опутать {target:acc} {tool:ins}"}
    roll: throwing
    difficulty: block
    risk: &lost {en: "{tool} will fall short", ru: "{tool} {tool|пролетит|пролетят} мимо"}
    do: [&fight target is hostile; hero is not hidden; hero is caught; noise 2, move tool to here; target is entangled; tool snares target for 4]
    say: {en: "{tool} {tool|wraps|wrap} round {target}. Until {target:he} {target|tears|tear} free, {target:he} can't strike or move.", ru: "{tool} {tool|опутывает|опутывают} {target:acc}: ни ударить, ни шагнуть, пока не {target|вырвется|вырвутся}."}
    failure: &falls
      do: [*fight, move tool to here]
      say: {en: "{target} {target|shakes|shake} {tool} off onto the ground.", ru: "{target} {target|стряхивает|стряхивают} {tool:acc} на землю."}
  - when: manner is hooding
    id: hood
    title: {en: "Throw {tool} over {target}", ru: "Накинуть {tool:acc} на {target:acc}"}
    roll: throwing
    difficulty: block
    risk: *lost
    do: [*fight, move tool to here; target is blinded; target is balked; tool snares target for 4]
    say: {en: "{tool} {tool|comes|come} down over the eyes of {target}, who {target|flails|flail} blindly.", ru: "{tool} {tool|накрывает|накрывают} {target:acc} с головой: теперь не видно ничего."}
    failure: *falls
  - when: act is take and target snares it and it is entangled|blinded and it is hostile
    refuse: {en: "{it} {it|is|are} still caught up in {target}.", ru: "{target:acc} пока не забрать: там {it|бьётся|бьются} {it}."}

  # Fire.
  - when: manner is branding and act is throw
    id: firebrand-thrown
    title: {en: "Throw fire at {target}", ru: "Швырнуть огнём в {target:acc}"}
    roll: throwing
    difficulty: block
    risk: &answer {en: "{target} will fight back", ru: "{target} {target|даст|дадут} отпор"}
    do:
      - *fight
      - if tool is not fixed then move tool to here
      - &burns >-
        if tool is torch then tool is burning; if target is well-guarded then target is scorched; hurt target; if target is weak-to-fire or target fears fire then hurt target;
        if target is hostile and (target fears fire or target is animal|weak-to-fire) then target is balked
    say: &scorched
      - {if: target fears fire or target is weak-to-fire, en: "Fire is what {target} {target|dreads|dread}, and it bites twice as deep.", ru: "Огня {target} {target|боится|боятся} пуще всего, и жжёт он вдвойне."}
      - {en: "The flame scorches {target}.", ru: "Пламя опаляет {target:acc}."}
    failure:
      do: [*fight, if tool is not fixed then move tool to here]
      say: &unscorched {en: "{target} {target|ducks|duck} the flame.", ru: "{target} {target|уворачивается|уворачиваются} от огня."}
  - when: manner is branding
    id: firebrand
    title: {en: "Thrust the flame at {target}", ru: "Ткнуть огнём в {target:acc}"}
    roll: brawling
    difficulty: block
    risk: *answer
    do: [*fight, *burns]
    say: *scorched
    raise: {do: if target is hostile and target is hurt and target is not fearless|boss and (target fears fire or target is animal) then target is routed}
    failure: {do: [*fight, if tool is torch then tool is burning], say: *unscorched}

  # A monster's own weakness.
  - when: manner is salting and tool is nothing
    refuse: {en: "You have no salt, nor any rations to get a pinch from.", ru: "Соли у тебя нет, и припасов, где нашлась бы щепотка, тоже."}
  - when: manner is salting
    id: salting
    title: {en: "Throw salt at {target}", ru: "Швырнуть солью в {target:acc}"}
    roll: throwing
    difficulty: block
    risk: &wasted {en: a wasted turn, ru: потерянный ход}
    do:
      - *fight
      - spend tool; if target is well-guarded then target is salted; if target is not weak-to-salt then target is tricked
      - if target is weak-to-salt then target is weakened; if target is weak-to-salt then hurt target; if target is weak-to-salt then hurt target
    say:
      - {if: target is weak-to-salt, en: "The salt eats into {target}, who {target|shrivels|shrivel} and {target|weakens|weaken}.", ru: "Соль въедается в плоть: {target} {target|съёживается|съёживаются} и {target|слабеет|слабеют}."}
      - {en: "{target} {target|blinks|blink} the salt away. It does no worse than that.", ru: "{target} {target|смаргивает|смаргивают} соль. Другого вреда от неё нет."}
    failure: &spilt {do: [*fight, if tool is not fixed then spend tool], say: {en: "It all lands wide of {target}.", ru: "Всё летит мимо {target:gen}."}}
  - when: manner is dousing
    id: dousing
    title: {en: "Throw water over {target}", ru: "Окатить {target:acc} водой"}
    roll: throwing
    difficulty: block
    risk: *wasted
    do: [*fight, if tool is not fixed then spend tool; target is wet; target is weakened; hurt target; hurt target]
    say: {en: "Where the water lands, {target} {target|softens|soften} like clay. Every blow will go deeper now.", ru: "От воды {target} {target|раскисает|раскисают}, как глина. Теперь любой удар войдёт глубже."}
    failure: *spilt
  - when: manner is glaring
    id: glaring
    title: {en: "Dazzle {target}", ru: "Ослепить {target:acc} светом"}
    roll: tricks
    risk: *wasted
    do: [*fight, target is blinded; target is balked]
    say: {en: "The light is more than {target} can bear, and blinds {target:him}.", ru: "Такого света {target:dat} не вынести: глаза слепнут."}
    failure: &unmoved {do: *fight, say: {en: "{target} {target|keeps|keep} coming.", ru: "{target:acc} это не останавливает."}}
  - when: manner is dinning
    id: dinning
    title: {en: "Stun {target} with noise", ru: "Оглушить {target:acc} грохотом"}
    roll: tricks
    risk: *wasted
    do: noise 3; target is stunned
    say: {en: "The din stops {target} dead.", ru: "От грохота {target} {target|цепенеет|цепенеют}."}
    failure: *unmoved

  # Lures, taunts and charges.
  - when: manner is luring and target is rooted|chained|entangled
    refuse: {en: "{target} can't leave the spot.", ru: "{target:dat} не сойти с места."}
  - when: manner is luring and target is undeceived
    refuse: {en: "{target} won't be drawn off a second time.", ru: "Второй раз {target:acc} не выманить."}
  - when: manner is luring
    id: lure
    title: {en: "Draw {target} off", ru: "Отманить {target:acc}"}
    roll: tricks
    risk: *wasted
    do: if tool is edible then spend tool; target is not hostile; target is not alert; target is lured; target is distracted for 10; target is undeceived
    say: {en: "{target} {target|takes|take} the bait, and {target|turns|turn} away after it. You have a few moments to slip past, or to strike.", ru: "{target} {target|клюёт|клюют} на приманку и {target|забывает|забывают} о тебе. Есть несколько мгновений, чтобы проскользнуть мимо или ударить."}
    failure: {do: if tool is edible then spend tool, say: {en: "{target} won't be drawn.", ru: "{target} на приманку не {target|идёт|идут}."}}
  - when: manner is sidestepping and target is rooted|chained
    refuse: {en: "{target} can't charge anyone just now.", ru: "{target:dat} сейчас ни на кого не броситься."}
  - when: manner is sidestepping
    id: sidestep
    title: {en: "Draw the charge of {target}, and leap aside", ru: "Подманить {target:acc} и отскочить"}
    roll: athletics
    risk: {en: "{target} will be on you", ru: "{target} тебя {target|достанет|достанут}"}
    do:
      - *fight
      - target is not goaded; target is prone; target is balked; target is sidestepped
      - if tool is not nothing then hurt target; if tool is not nothing then hurt target
    say:
      - {if: tool is not nothing, en: "{target} {target|charges|charge}. You leap aside, and {target:he} {target|goes|go} full tilt into {tool}.", ru: "{target} {target|бросается|бросаются} на тебя. Ты отскакиваешь, а враг с разгону влетает в {tool:acc}."}
      - {en: "{target} {target|charges|charge}. You leap aside, and {target:he} {target|goes|go} sprawling.", ru: "{target} {target|бросается|бросаются} на тебя. Ты отскакиваешь, а враг летит кувырком."}
    failure: {do: *fight, say: {en: "You move too soon, and {target} {target|turns|turn} with you.", ru: "Ты отскакиваешь слишком рано, и {target} {target|успевает|успевают} свернуть."}}
  - when: act is taunt and (target is hostile or target is monster and target is not unaware|friendly|yielded) and target is proud|ferocious|animal|witless|addled|headlong-charger|loud-braggart|hollow-bully|weak-to-flattery
    id: goad-the-rash
    title: {en: "Goad {target}", ru: "Раздразнить {target:acc}"}
    roll: threats
    difficulty: easy
    risk: *wasted
    do: target is hostile; target is goaded; target is not sheltering; target is marked; target no longer heeds anything; target heeds hero; noise 1
    say: {en: "{target} {target|loses|lose} all sense, and {target|comes|come} straight at you. A charge like that can be sidestepped.", ru: "{target} {target|теряет|теряют} голову и {target|прёт|прут} прямо на тебя. От такого броска можно отскочить."}
    failure: {do: noise 2, say: {en: "{target} {target|is|are} not impressed.", ru: "На {target:acc} это не действует."}}

traits:
  entangled:
    name: {en: entangled, ru: в путах}
    words: {en: [tangled, netted], ru: [опутанный]}
    implies: [yielding, off-guard, exposed, rooted]
    lasts: 4
    lost: {if: it is not dead, en: "{it} {it|tears|tear} free.", ru: "{it} {it|выпутывается|выпутываются}."}
  thrashing: {} # has spent a turn in the net, and may now tear free
  early: {} # a companion that has had its turn of this round
  snares: {relation: true}
  balked: {lasts: 3} # loses its next turn
  lured: {name: {en: drawn off, ru: "{it|занят|занята|занято|заняты} приманкой"}, implies: [yielding, off-guard], lasts: 10}
  undeceived: {lasts: 600} # a lure has worked on it
  sidestepped: {lasts: 100} # it has been sidestepped

factors:
  - {when: manner is entangling and tool is net, kind: tool, weight: 1, because: {en: a net is made for this, ru: сеть для того и сплетена}}
  - {when: manner is entangling|sidestepping and target is lumbering|ponderous, kind: target, weight: 1, because: {en: "{target} {target|is|are} clumsy", ru: "{target} {target|неуклюж|неуклюжа|неуклюже|неуклюжи}"}}
  - {when: manner is branding and (target is weak-to-fire or target fears fire and (act is throw or tool is not burning)), kind: knowledge, weight: 2, because: {en: "{target} {target|dreads|dread} fire", ru: "{target} {target|боится|боятся} огня"}}
  - {when: manner is branding and target is animal and not target fears fire, kind: target, weight: 1, because: {en: beasts shy from flame, ru: звери сторонятся огня}}
  - {when: manner is dousing|glaring|dinning or manner is salting and target is clammy, kind: knowledge, weight: 2, because: {en: you go for its weakness, ru: ты бьёшь по слабому месту}}
  - {when: manner is craved and not tool is edible, kind: knowledge, weight: 2, because: {en: "it is just what {target} {target|wants|want}", ru: "именно этого {target} и {target|хочет|хотят}"}}
  - {when: manner is luring and tool is not nothing, kind: tool, weight: 1, because: {en: "{tool} {tool|makes|make} good bait", ru: "{tool} — хорошая приманка"}}
  - {when: manner is luring and target is hurt, kind: target, weight: -2, because: {en: "{target} {target|has|have} wounds to pay you for", ru: "{target} {target|помнит|помнят} свои раны"}}
  - {when: (act is taunt or manner is sidestepping) and target is proud|ferocious|animal|witless|addled|headlong-charger|loud-braggart|hollow-bully|weak-to-flattery and target is not sidestepped, kind: target, weight: 2, because: {en: "{target} {target|is|are} quick to anger", ru: "{target:acc} легко вывести из себя"}}
  - {when: manner is sidestepping and target is goaded, kind: position, weight: 1, because: {en: "{target} {target|is|are} blind with rage", ru: "{target} вне себя от злости"}}
  - {when: manner is sidestepping and target is sidestepped, kind: target, weight: -2, because: {en: "{target} {target|has|have} seen that trick", ru: "эту уловку {target} уже {target|знает|знают}"}}
  - {when: manner is opening, kind: position, weight: 1, because: &opened {en: you have made an opening, ru: удар подготовлен}}
  - {when: manner is good-opening, kind: position, weight: 2, because: *opened}
