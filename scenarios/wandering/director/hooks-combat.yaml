# Somebody on the road needs just what the hero's combat cliché covers.
# Each event marks a wayfarer with a need, and the act below it in `acts` meets that need.

traits:
  needs-blades: {implies: [in-need]}
  needs-hafts: {implies: [in-need]}
  needs-brawling: {implies: [in-need]}
  needs-shooting: {implies: [in-need]}
  needs-throwing: {implies: [in-need]}
  needs-guarding: {implies: [in-need]}
  needs-spells: {implies: [in-need]}

tables:
  event:
    - if: hero covers blades
      once: true
      stops: true
      cast: {target: new road-drover}
      do: target is needs-blades
      en: "A drover, {target}, hangs by one ankle in his own snare. “Are you what they call a ‘{combat}’? One clean stroke, and mind the foot.” Try “cut the snare”."
      ru: "Погонщик {target} висит за ногу в собственном силке: «Это про тебя говорят „{combat}“? Один чистый удар, только ногу не задень». Попробуй «разрезать силок»."
    - if: hero covers hafts
      once: true
      stops: true
      cast: {target: new road-carter, tool: new log}
      do: target is needs-hafts
      en: "A carter, {target}, has been sawing at the log across his way with a spoon. It wants someone who knows how to swing. Try “chop the log”."
      ru: "Возчик {target} пилит ложкой бревно, упавшее поперёк пути. Тут нужен кто-то с хорошим замахом. Попробуй «разрубить бревно»."
    - if: hero covers brawling
      once: true
      stops: true
      cast: {target: new road-tinker}
      do: target is needs-brawling
      en: "A tinker, {target}, has vowed not to go home until he is thrown in a fair bout, and he misses his wife. Try “wrestle {target}”."
      ru: "Лудильщик {target} дал зарок не возвращаться домой, пока его честно не поборют, и очень скучает по жене. Попробуй «бороться с {target:ins}»."
    - if: hero covers shooting
      once: true
      stops: true
      cast: {target: new road-courier}
      do: target is needs-shooting
      en: "A courier, {target}, is chasing her mailbag, which something has hung by its strap very high up. She offers you her sling. Try “shoot the strap”."
      ru: "У вестницы по имени {target} кто-то утащил сумку и повесил за ремешок на страшной высоте. Она протягивает тебе пращу. Попробуй «выстрелить в ремешок»."
    - if: hero covers throwing
      once: true
      stops: true
      cast: {target: new road-pilgrim, tool: new stone}
      do: target is needs-throwing
      en: "A pilgrim, {target}, must land a stone on top of a standing pillar before she may go on. She has been here since spring, and a proxy is allowed. Try “throw the stone”."
      ru: "Паломнице по имени {target} нельзя идти дальше, пока на верхушку столба не ляжет камень. Она здесь с весны; бросать за другого разрешается. Попробуй «бросить камень»."
    - if: hero covers guarding
      once: true
      stops: true
      cast: {target: new road-scribe}
      do: target is needs-guarding
      en: "A scribe, {target}, is being pelted from cover by someone whom he misquoted. He needs one quiet minute to write the correction. Try “protect {target}”."
      ru: "Писаря по имени {target} забрасывает из укрытия кто-то, чьи слова он переврал. Ему нужна одна спокойная минута на поправку. Попробуй «защитить {target:acc}»."
    - if: hero covers spells
      once: true
      stops: true
      cast: {target: new road-widow}
      do: target is needs-spells
      en: "A widow, {target}, was cursed to walk backward, and is tired of seeing where she has been. She can smell the magic on you. Try “cast a spell”."
      ru: "Вдову по имени {target} прокляли ходить задом наперёд, и ей надоело глядеть на пройденное. Она чует в тебе колдовство. Попробуй «колдовать»."

acts:
  - when: act is cut|slash|free and not target is hero|companion and it is needs-blades and it is not unaware and not other is hostile
    title: {en: "Cut the snare", ru: "Рассечь силок"}
    lenient: true
    roll: blades
    difficulty: hard
    do: it is not needs-blades; draw thanks
    say: {en: "One stroke, and {it} comes down with both feet.", ru: "Один взмах — и {it} на земле, при обеих ногах."}
    failure: {say: {en: "The cord swings away, and {it} spins, praying.", ru: "Бечева уходит из-под удара, и {it} с молитвой крутится на месте."}}
  - when: act is cut|break|slash and not target is creature and it is needs-hafts and it is not unaware and not other is hostile
    title: {en: "Split the log", ru: "Разрубить бревно"}
    lenient: true
    roll: hafts
    difficulty: hard
    do: if other is log then remove other; it is not needs-hafts; draw thanks
    say: {en: "You find the grain, and the log falls into kindling.", ru: "Ты угадываешь слой, и бревно разлетается в щепу."}
    failure: {say: {en: "You hit a knot, and the log rings like a bell.", ru: "Удар приходится в сучок, и бревно гудит, как колокол."}}
  - when: act is grapple|punch and not target is hero|companion and it is needs-brawling and it is not unaware and not other is hostile
    title: {en: "Wrestle {it}", ru: "Побороть {it:acc}"}
    lenient: true
    roll: brawling
    difficulty: hard
    do: it is not needs-brawling; draw thanks
    say: {en: "{it} lands on his back, and weeps for joy.", ru: "{it} падает на лопатки и плачет от счастья."}
    failure: {say: {en: "{it} throws you, and begs your pardon.", ru: "{it} кладёт тебя на лопатки и просит прощения."}}
  - when: act is shoot and not target is creature and it is needs-shooting and it is not unaware and not other is hostile
    title: {en: "Shoot the strap", ru: "Перебить ремешок"}
    lenient: true
    roll: shooting
    difficulty: hard
    do: it is not needs-shooting; draw thanks
    say: {en: "The strap parts, and it rains letters.", ru: "Ремешок лопается, и с неба сыплются письма."}
    failure: {say: {en: "You put a hole through somebody's good news.", ru: "Ты простреливаешь чью-то добрую весть."}}
  - when: act is throw and not to is creature and it is needs-throwing and it is not unaware and not other is hostile
    title: {en: "Land the stone", ru: "Забросить камень"}
    lenient: true
    roll: throwing
    difficulty: hard
    do: it is not needs-throwing; draw thanks
    say: {en: "The stone rocks on the top, and stays.", ru: "Камень качается на верхушке и замирает."}
    failure: {say: {en: "It goes clean over, and {it} trudges off to fetch it.", ru: "Перелёт, и {it} привычно плетётся за камнем."}}
  - when: act is defend and it is needs-guarding and it is not unaware and not other is hostile
    title: {en: "Cover {it}", ru: "Прикрыть {it:acc}"}
    lenient: true
    roll: guarding
    difficulty: hard
    do: it is not needs-guarding; draw thanks
    say: {en: "You turn every clod until the correction is read out, and the pelting stops.", ru: "Ты отбиваешь ком за комом, пока поправку не зачитывают вслух. Обстрел стихает."}
    failure: {say: {en: "One gets past you, and into the ink.", ru: "Один ком пролетает мимо тебя прямо в чернильницу."}}
  - when: act is spell and not manner is flame|frost|bolt|thunder|sunder|wither|petrify and it is needs-spells and it is not unaware and not other is hostile
    title: {en: "Lift the curse", ru: "Снять проклятие"}
    lenient: true
    roll: spells
    difficulty: hard
    do: it is not needs-spells; draw thanks
    say: {en: "The curse comes off like a wet glove, and {it} takes a step forward.", ru: "Проклятие слезает, как мокрая перчатка, и {it} делает шаг вперёд."}
    failure: {say: {en: "Now she goes sideways.", ru: "Теперь она ходит боком."}}
