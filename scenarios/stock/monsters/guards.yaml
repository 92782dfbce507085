# A guard makes plain blows nearly useless until something lays it open. No creature has one unless a story
# gives it: by name, or with `draw guard`, which picks one to suit the body of `it`.

traits:
  well-guarded: {}
  laid-open:
    name: {en: wide open, ru: без защиты}
    lasts: 3
    lost: {if: it is hostile and it is not downed|unguarded, en: "The opening is gone: {it} {it|is|are} guarded again.", ru: "Момент упущен: {it} снова под защитой."}
  unguarded: {implies: [laid-open]} # for good
  stopped: {} # how many of the hero's blows it has stopped
  wise-to-it: {lasts: 3} # a blow has just got round its guard
  scorched: {}
  salted: {}
  pried: {}
  winding-up: {name: {en: about to strike hard, ru: "вот-вот {it|ударит|ударят} со всей силы"}, lasts: 3}
  wound-down: {lasts: 4} # has lately wound up
  overreached: {lasts: 1}

  shelled:
    implies: [well-guarded]
    gained: {en: "Hard plates overlap all down {it:his} back and sides. Only underneath is there anything soft.", ru: "Спина и бока сплошь в твёрдых пластинах. Мягкое — только снизу."}
  thick-pelted:
    implies: [well-guarded]
    gained: {en: "{it} {it|is|are} matted all over in something like dry felt, a hand deep, with old arrowheads lost in it. It thins only at the throat.", ru: "{it} {it|оброс|обросла|обросло|обросли} чем-то вроде сухого войлока в ладонь толщиной, в нём застряли старые наконечники. Тонко только у горла."}
  never-still:
    implies: [well-guarded]
    gained: {en: "{it} {it|is|are} never still, and {it|is|are} always a step from wherever you look.", ru: "{it} ни мига не {it|стоит|стоят} на месте: куда ни глянь — уже на шаг в стороне."}
  high-flying:
    implies: [well-guarded]
    gained: {en: "{it} {it|keeps|keep} just higher than an arm can reach, and {it|drops|drop} only to strike.", ru: "{it} {it|держится|держатся} чуть выше, чем достанет рука, и {it|снижается|снижаются} только для удара."}
  towering:
    implies: [well-guarded]
    gained: {en: "All that matters in {it} is far above your head. Down here there is only a wall of callus.", ru: "Всё уязвимое у {it:gen} высоко над твоей головой. Внизу — сплошная мозоль."}
  self-mending:
    implies: [well-guarded]
    gained: {en: "A scratch on {it} closes as soon as {it:he} {it|attends|attend} to it. Only one old burn has left a scar.", ru: "Любая царапина на {it:prep} затягивается, стоит о ней подумать. Шрам остался только от старого ожога."}
  half-seen:
    implies: [well-guarded]
    gained: {en: "{it} {it|takes|take} the colour of whatever is behind, and you keep losing the outline. Only what clings to {it:him} shows.", ru: "{it} {it|сливается|сливаются} с тем, что позади, и очертания то и дело теряются. Видно только то, что налипло сверху."}
  all-parrying:
    implies: [well-guarded]
    gained: {en: "{it} never {it|takes|take} {it:his} eyes off your hands, and {it|is|are} ready for each blow before you are.", ru: "{it} не {it|сводит|сводят} глаз с твоих рук и {it|угадывает|угадывают} каждый удар заранее."}

tables:
  guard:
    - {if: it is plated and it is not flying, do: it is shelled}
    - {if: it is flying, do: it is high-flying}
    - {if: it is outsized and it is not plated, do: it is towering}
    - {if: it is clammy and it is not plated|outsized|flying, do: it is self-mending}
    - {if: it is legged|animal and it is not plated|clammy|flying|outsized|dawn-crane, do: it is thick-pelted}
    - {if: it.agility >= 7 and it is not plated|outsized|flying|person, do: it is never-still}
    - {if: it.agility <= 7 and it is not plated|outsized|flying|person|animal, do: it is half-seen}
    - {if: it.wisdom >= 8 and it is not plated|outsized|flying|person, do: it is all-parrying}
    - {if: it is person and it is not drunk|thief, do: it is all-parrying}
    - {if: it is person and it is drunk|thief, do: it is never-still}

rules:
  # For good.
  - when: it is self-mending and it is scorched|salted and it is not downed|unguarded
    do: it is unguarded
    say: {en: "This wound stays open, and so will the next: {it} can't mend any more.", ru: "Эта рана не затягивается, и другие не затянутся: заживлять себя {it} больше не {it|может|могут}."}
  - when: it is thick-pelted and it is scorched and it is not downed|unguarded
    do: it is unguarded
    say: {en: "The felt flares and falls away, and leaves {it} bare to any blow.", ru: "Войлок вспыхивает и сходит клочьями. Теперь {it:acc} возьмёт любой удар."}
  - when: it is half-seen and it is scorched|oiled|salted and it is not downed|unguarded
    do: it is unguarded
    say: {en: "That leaves a mark which no colour will hide. You won't lose sight of {it} again.", ru: "Такую отметину не скрыть. Больше ты {it:acc} из виду не потеряешь."}
  - when: it is shelled and it is pried and it is not downed|unguarded
    do: it is unguarded
    say: {en: "There is a bare patch on {it} now, and any blow can find it.", ru: "Теперь в броне {it:gen} прореха, и любой удар её найдёт."}
  - when: it is all-parrying and it is disarmed and it is not downed|unguarded
    do: it is unguarded
    say: {en: "{it} {it|has|have} nothing left to parry with.", ru: "Отбивать удары {it:dat} больше нечем."}

  # For a few rounds. It loses a turn as well.
  - when: it is winding-up and it is prone|blinded|entangled|held|stunned|dazed|distracted|tricked|spooked|goaded|balked|idea-tangle and it is not downed
    again: true
    do: it is not winding-up; it is balked; it is overreached
    say: {en: "The great blow comes to nothing.", ru: "Страшный удар пропадает впустую."}
  - when: it is well-guarded and it is overreached and it is hostile
    again: true
    do: it is laid-open
    say: {en: "{it} {it|is|are} off balance, and wide open. Now is the time to strike.", ru: "{it} {it|теряет|теряют} равновесие и {it|раскрывается|раскрываются}. Самое время бить."}
  - when: &undone it is well-guarded and it is entangled|held|stunned|spooked|engrossed|idea-tangle
    if: &shut it is hostile and it is not laid-open|downed
    again: true
    do: &opens it is laid-open; it is balked
    say: {en: "{it} can't keep up a guard like that, and {it|is|are} wide open.", ru: "Тут уж {it:dat} не до защиты: можно бить."}
  - when: &upturned it is shelled|thick-pelted and it is prone|dazed|blinded
    if: *shut
    again: true
    do: *opens
    say:
      - {if: it is shelled, en: "{it} {it|flounders|flounder}, and the soft underside shows: wide open.", ru: "{it} {it|барахтается|барахтаются}, подставляя мягкое брюхо: можно бить."}
      - {en: "{it} {it|flounders|flounder}, and the thin place at the throat is wide open.", ru: "{it} {it|барахтается|барахтаются}, подставляя горло: можно бить."}
  - when: &stilled it is never-still and it is prone|slowed|immobilised|blinded|dazed|distracted|tricked|goaded
    if: *shut
    again: true
    do: *opens
    say: {en: "For once you know just where {it} will be: wide open.", ru: "Наконец-то ясно, где {it} {it|окажется|окажутся} через миг: можно бить."}
  - when: &lowered it is high-flying|towering and it is prone|slowed|blinded|dazed|distracted|tricked|goaded|scorched
    if: *shut
    again: true
    do: [*opens, it is not scorched]
    say: {en: "That brings {it} down within your reach, and wide open.", ru: "{it} {it|оказывается|оказываются} совсем низко: теперь достанешь, можно бить."}
  - when: &unmindful it is self-mending|all-parrying and it is prone|blinded|dazed|distracted|tricked|goaded
    if: *shut
    again: true
    do: *opens
    say:
      - {if: it is self-mending, en: "{it} {it|has|have} no thought to spare for mending, and {it|is|are} wide open.", ru: "{it:dat} сейчас не до того, чтобы заживлять раны: можно бить."}
      - {en: "{it} {it|has|have} lost track of your hands, and {it|is|are} wide open.", ru: "{it} {it|упускает|упускают} твои руки из виду: можно бить."}
  - when: &shown it is half-seen and it is prone|wet|blinded|bleeding|distracted|tricked|goaded
    if: *shut
    again: true
    do: *opens
    say: {en: "The colours slip, and there {it} {it|is|are}, plain to see and wide open.", ru: "Окраска сбивается, и {it} как на ладони: можно бить."}

# It stays open for as long as the cause does.
reactions:
  - {when: *undone, do: &prolong it is laid-open for 2}
  - {when: *upturned, do: *prolong}
  - {when: *stilled, do: *prolong}
  - {when: *lowered, do: *prolong}
  - {when: *unmindful, do: *prolong}
  - {when: *shown, do: *prolong}

# A blow that gets round a guard. Mere cunning doesn't work twice running.
modifiers:
  - when: >-
      target is well-guarded and (manner is weak-spot or target is weak-to-fire and (tool is fire or manner is flame)
      or target is weak-to-silver and tool is silver
      or target is weak-to-clubs and tool is hefty and tool is not sharp or target is weak-to-water and target is wet
      or target is weak-to-noise and manner is loud or target is weak-in-the-leg and manner is leg
      or target is weak-in-the-head and manner is vitals or target is weak-in-the-plates and manner is gap)
    name: {en: you have found its weakness, ru: удар приходится в слабое место}
    adds: &bypass {bypass: 1}
  - when: target is well-guarded and actor is atop target
    name: {en: you strike from its back, ru: ты бьёшь со спины врага}
    adds: *bypass
  - when: target is high-flying|towering and (blow is ranged or actor is atop anything)
    name: {en: height is no help against it, ru: высота тут не спасает}
    adds: *bypass
  - when: target is shelled|thick-pelted|all-parrying|high-flying|towering and (act is cast or manner is magical) or target is self-mending and (tool is fire or manner is flame)
    name: {en: it was not made to stop this, ru: на такое она не рассчитана}
    adds: *bypass
  - when: target is half-seen and it is burning and actor has it
    name: {en: your flame gives it a shadow, ru: при огне врага выдаёт тень}
    adds: *bypass
  - when: target is well-guarded and target is not wise-to-it and (manner is good-opening or manner is opening and target is not shelled|thick-pelted)
    name: {en: you made an opening first, ru: удар подготовлен}
    adds: *bypass
  - when: target is not wise-to-it and (target is all-parrying|never-still|self-mending and (manner is behind or blow is flanking) or target is well-guarded and manner is above)
    name: {en: it comes from an unwatched side, ru: с этой стороны удара не ждали}
    adds: *bypass
  - when: target is not wise-to-it and (target is shelled and manner is gap|below|underside or target is thick-pelted and manner is vitals or target is towering and manner is leg)
    name: {en: you aim where it is thin, ru: "ты метишь туда, где тонко"}
    adds: *bypass

factors:
  - {when: act is combat and target is laid-open, kind: target, weight: 1, because: {en: "{target} {target|is|are} wide open", ru: "{target} без защиты"}}
  - {when: act is trip|shove|tricks|hood|entangle and target is winding-up, kind: target, weight: 2, because: {en: "{target} {target|is|are} all in the one blow", ru: "{target} {target|думает|думают} только об ударе"}}

texts:
  guard-stops:
    - {if: it is shelled, en: ["The blow skids off the plates.", "The plates take it, and ring."], ru: ["Удар соскальзывает с пластин.", "Пластины только звенят."]}
    - {if: it is thick-pelted, en: ["The blow is lost in the felt.", "The felt swallows it, with a puff of dust."], ru: ["Удар вязнет в войлоке.", "Войлок глушит удар, только пыль летит."]}
    - {if: it is never-still, en: ["But {it} {it|is|are} already moving, and it barely touches.", "It would have been a fine blow, had {it} stayed for it."], ru: ["Но {it} уже в стороне, и удар едва задевает.", "Хороший вышел бы удар, если бы цель стояла на месте."]}
    - {if: it is high-flying, en: ["But {it} {it|lifts|lift} out of reach, and only the very end of the blow arrives.", "{it} {it|rises|rise} a foot, and that is enough."], ru: ["Но {it} {it|взмывает|взмывают} выше, и удар едва дотягивается.", "{it} {it|поднимается|поднимаются} на локоть, и этого хватает."]}
    - {if: it is towering, en: ["At this height there is only callus, and {it} hardly {it|notices|notice}.", "You might as well be chopping at a gatepost."], ru: ["На такой высоте одна мозоль: {it} почти ничего не {it|замечает|замечают}.", "Всё равно что рубить воротный столб."]}
    - {if: it is self-mending, en: ["{it} {it|glances|glance} at the wound, and it closes.", "The wound has knit before you can draw back."], ru: ["{it} {it|косится|косятся} на рану, и та закрывается.", "Рана срастается раньше, чем ты отводишь руку."]}
    - {if: it is half-seen, en: ["But that was only the edge of {it}, or a shadow.", "The outline slides, and the blow finds mostly air."], ru: ["Но это был лишь край, а то и тень.", "Очертания плывут, и удар уходит почти в пустоту."]}
    - {en: ["But {it} saw it coming, and {it|turns|turn} it aside.", "{it} {it|reads|read} it in your shoulder, and {it|is|are} there first."], ru: ["Но {it} {it|видит|видят} удар заранее и {it|отводит|отводят} его.", "{it} {it|угадывает|угадывают} удар по твоему плечу и {it|успевает|успевают} закрыться."]}
  guard-clue:
    - {if: it is shelled, en: "Force won't do it. But the plates don't go underneath, and anything that is fastened can be unfastened.", ru: "Силой тут не взять. Но снизу пластин нет, да и держатся они не намертво."}
    - {if: it is thick-pelted, en: "You could beat that felt all day. It is very dry, though, and it would be no help to anything lying on its back.", ru: "Этот войлок можно выбивать хоть весь день. Зато он очень сухой, да и лежачему не поможет."}
    - {if: it is never-still, en: "You will never be quicker. Something must hold {it} still, or make {it:him} come straight at you.", ru: "Быстрее тебе не стать. Надо, чтобы что-то удержало {it:acc} на месте или заставило идти напрямик."}
    - {if: it is high-flying, en: "Either something of yours must go up there, or {it} must have a reason to come down.", ru: "Либо что-то твоё должно долететь туда, либо {it:dat} нужна причина спуститься."}
    - {if: it is towering, en: "Either you must get higher, or {it} must be made to stoop.", ru: "Либо тебе надо забраться выше, либо заставить {it:acc} нагнуться."}
    - {if: it is self-mending, en: "Mending takes {it} a moment's attention each time. And that old burn never did heal.", ru: "На каждую рану {it:dat} нужен миг внимания. А старый ожог так и не зажил."}
    - {if: it is half-seen, en: "You can't hit what you can't make out. A light would help, or something that sticks; and the colours waver whenever {it} {it|is|are} startled.", ru: "Не попадёшь, пока не разглядишь. Помог бы огонь или что-нибудь липкое; а ещё окраска сбивается от всякой неожиданности."}
    - {en: "No honest blow will land while {it} {it|is|are} on {it:his} feet and watching you.", ru: "Честный удар не пройдёт, пока {it} на ногах и {it|следит|следят} за тобой."}
  # Lines for `hint`, none of which needs any gear.
  guard-hint:
    - {if: it is winding-up, en: "A heavy blow is coming. You could “dodge”, or spoil it.", ru: "Сейчас будет тяжёлый удар. Можно «увернуться» или сорвать его."}
    - {if: it is laid-open, en: "The guard is down, so a blow will tell.", ru: "Защиты нет, так что удар дойдёт."}
    - {if: it is outsized, en: "Plain blows won't get through. You could “climb {it}”, “taunt {it}” or “feint at {it}”, or wait for a wild swing.", ru: "Простым ударом не пробить. Можно «взобраться на {it:acc}», «дразнить {it:acc}», «сделать финт против {it:gen}» или дождаться замаха."}
    - {if: it is high-flying, en: "Plain blows won't get through. You could “taunt {it}” or “feint at {it}”, or wait for a wild swing.", ru: "Простым ударом не пробить. Можно «дразнить {it:acc}», «сделать финт против {it:gen}» или дождаться замаха."}
    - {if: it is shelled|thick-pelted, en: "Plain blows won't get through. You could “trip {it}” or “grab {it}”, or wait for a wild swing.", ru: "Простым ударом не пробить. Можно «сбить {it:acc} с ног», «схватить {it:acc}» или дождаться замаха."}
    - {en: "Plain blows won't get through. You could “trip {it}”, “taunt {it}” or “feint at {it}”, or wait for a wild swing.", ru: "Простым ударом не пробить. Можно «сбить {it:acc} с ног», «дразнить {it:acc}», «сделать финт против {it:gen}» или дождаться замаха."}
  wind-up:
    - {if: it is person, en: ["{it} {it|plants|plant} both feet, and {it|draws|draw} back for a blow that is meant to end this.", "{it} {it|takes|take} a long breath, and {it|hauls|haul} back with all {it:his} weight. You don't want to be there when it lands."], ru: ["{it} {it|упирается|упираются} ногами и {it|замахивается|замахиваются} так, чтобы кончить дело разом.", "{it} {it|набирает|набирают} воздуху и {it|заносит|заносят} руку всем весом. Под такой удар лучше не попадать."]}
    - {if: it is flying, en: "{it} {it|climbs|climb} high and {it|hangs|hang} there, about to drop on the very spot where you stand.", ru: "{it} {it|набирает|набирают} высоту и {it|зависает|зависают}: сейчас {it|рухнет|рухнут} прямо туда, где ты стоишь."}
    - {if: it is outsized, en: "{it} {it|rears|rear} up, and the shadow covers you. All that weight is about to come down where you stand.", ru: "{it} {it|вздымается|вздымаются} во весь рост, и тебя накрывает тень. Сейчас вся эта тяжесть рухнет туда, где ты стоишь."}
    - {en: ["{it} {it|gathers|gather} low, about to hurl {it:his} whole weight at the spot where you stand.", "{it} {it|draws|draw} back and {it|goes|go} tight as a spring. The next one will be far worse."], ru: ["{it} {it|подбирается|подбираются}: сейчас {it|бросится|бросятся} всем весом туда, где ты стоишь.", "{it} {it|отходит|отходят} и {it|сжимается|сжимаются} пружиной. Следующий удар будет куда страшнее."]}
