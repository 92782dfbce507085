# Errands on the side. Their threads, `delivery` and `bounty`, are in story.yaml.

traits:
  errand-weary: {lasts: 57600} # a rest between errands

rules:
  # An errand stays in its own realm.
  - when: >-
      hero is errand-bound and not (spot is being and here is being or spot is heaven and here is heaven
      or spot is hell and here is hell or spot is limits and here is limits or spot is madness and here is madness
      or spot is enchantment and here is enchantment)
    again: true
    do: stop delivery; stop bounty; if hero has parcel then remove parcel; hero is not errand-bound; hero is errand-weary
    say:
      en: ["The errand for {friend} stays behind, in the realm where it made sense.", "What {friend} asked of you doesn't survive the crossing.", "Somebody else will have to oblige {friend}."]
      ru: ["Поручение {friend:gen} остаётся в том мире, где имело смысл.", "Просьба {friend:gen} перехода не переживает.", "Выручать {friend:acc} придётся кому-то другому."]

tables:
  talk:
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start delivery
      en: "“You have the look of someone going somewhere,” says {it}, and you are holding a parcel. “It's my sister's. We don't speak.”"
      ru: "«По тебе видно, что ты куда-то идёшь, — говорит {it}, и в руках у тебя оказывается свёрток. — Это сестре. Мы не разговариваем»."
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start delivery
      en: "“I borrowed this eleven years ago,” says {it}, wrapping something up. “They'll pay you for it. Don't say how long.”"
      ru: "«Это взято взаймы одиннадцать лет назад, — {it} что-то заворачивает. — За доставку заплатят. Про срок не напоминай»."
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start delivery
      en: "{it} hands you a parcel. “If it starts ticking, that's normal. If it stops, walk faster.”"
      ru: "{it} вручает тебе свёрток: «Затикает — так и надо. Перестанет — прибавь шагу»."
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start bounty
      en: "“Something has moved in not far off, and it sings at night,” says {it}. “We've all put in for a reward.”"
      ru: "«Тут неподалёку кто-то завёлся и по ночам поёт, — говорит {it}. — Мы всем миром собрали на награду»."
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start bounty
      en: "“I hid my savings where nobody would go,” says {it}, “and now I can't go there either. Clear it out, and take a share.”"
      ru: "«Мои сбережения спрятаны там, куда никто не сунется, — говорит {it}. — Теперь и мне не сунуться. Выгони жильца, и доля твоя»."
    - if: hero is roaming and hero is not errand-bound|errand-weary and here is settled and it is person and it is not hostile|companion|creditor|insulted|betrayed|yielded|cowed|in-need|road-tough|power|elder|holder|friend|foe
      once: true
      cast: {friend: it}
      do: start bounty
      en: "{it} shows you a door with a bite out of it. “I know where it sleeps. I'd pay to stop knowing.”"
      ru: "{it} показывает тебе надкушенную дверь: «Я знаю, где оно спит. И заплачу, чтобы больше не знать»."

  event:
    - if: hero is roaming and hero is not errand-bound|errand-weary
      once: true
      stops: true
      cast: {friend: new road-courier}
      do: start delivery
      en: "A courier, {friend}, sits with her boots off and her feet in ruins. She holds up her last parcel. “The fee is at the other end.”"
      ru: "Вестница {friend} сидит разувшись: ноги стёрты вконец. Она протягивает последний свёрток: «Платят на том конце»."
    - if: hero.seals >= 1 and hero is not errand-bound|errand-weary
      once: true
      stops: true
      cast: {friend: new road-widow}
      do: start delivery
      en: "A widow, {friend}, has carried her husband's hat this far toward his mother, and can't face the rest. She has wrapped it for you."
      ru: "Вдова {friend} несла мужнину шапку его матери, но дальше идти нет духу. Шапка уже завёрнута для тебя."
    - if: hero.seals >= 2 and hero is not errand-bound|errand-weary
      once: true
      stops: true
      cast: {friend: new road-drover}
      do: start bounty
      en: "A drover, {friend}, is driving nothing at all, out of habit. He knows what ate his herd, and where it lives."
      ru: "Погонщик {friend} по привычке погоняет пустое место. Он знает, кто съел его стадо и где тот живёт."
    - if: hero.seals >= 3 and hero is not errand-bound|errand-weary
      once: true
      stops: true
      cast: {friend: new road-scribe}
      do: start bounty
      en: "A scribe, {friend}, is nailing up a notice of reward. He looks you over, takes it down again, and just tells you."
      ru: "Писарь {friend} прибивает объявление о награде. Оглядев тебя, он снимает его и объясняет всё на словах."

  delivered:
    - do: remove parcel; hero is errand-weary; friend is grateful; draw six-coins
      en: "The parcel is snatched, shaken, listened to and paid for: six coins."
      ru: "Свёрток выхватывают, трясут, слушают и оплачивают: шесть монет."
      recall: {en: "You never learned what {friend} had you carry.", ru: "Что было в свёртке от {friend:gen}, осталось тайной."}
    - do: remove parcel; hero is errand-weary; friend is grateful; make rations in hero
      en: "Whoever opens the parcel is quiet for a long time, and then gives you five days' food."
      ru: "Над развёрнутым свёртком долго молчат, а потом выносят тебе еды на пять дней."
      recall: {en: "At {spot} they began writing to {friend} again.", ru: "Из {spot:gen} снова стали писать {friend:dat}."}
    - do: remove parcel; hero is errand-weary; friend is grateful; draw three-coins; make salve in hero
      en: "“Late,” you are told, and are given three coins and some salve for your feet."
      ru: "«Поздновато», — говорят тебе и дают три монеты и мазь для ног."
      recall: {en: "At {spot} they still say that you were late.", ru: "В {spot:loc} до сих пор помнят твоё опоздание."}
    - do: remove parcel; hero is errand-weary; friend is grateful; make healing-potion in hero
      en: "Three people claim the parcel. The one who can say what {friend} looks like pays with a healing potion."
      ru: "На свёрток находятся три хозяина. Тот, кто сумел описать {friend:acc}, платит целебным зельем."
      recall: {en: "A parcel from {friend} got where it was going, which few do.", ru: "Свёрток от {friend:gen} дошёл по назначению, а это редкость."}
    - do: remove parcel; hero is errand-weary; friend is grateful; draw three-coins; hero is nourished; heal hero
      en: "The parcel is carried in like a guest. You are fed in the kitchen, and given three coins."
      ru: "Свёрток вносят в дом, как дорогого гостя. Тебя кормят на кухне и дают три монеты."
      recall: {en: "What you brought to {spot} has a shelf to itself.", ru: "Для твоей посылки в {spot:loc} отвели особую полку."}

  bounty-paid:
    - do: hero is errand-weary; friend is grateful; draw six-coins
      en: "A runner from {friend}, who has followed you at a great distance, throws you six coins from the doorway."
      ru: "Посыльный от {friend:gen}, кравшийся за тобой на почтительном расстоянии, бросает с порога шесть монет."
      recall: {en: "{friend} sleeps through the night now.", ru: "{friend} теперь спит по ночам."}
    - do: hero is errand-weary; friend is grateful; draw six-coins; draw three-coins
      en: "Under a loose stone, just where {friend} said, is your fee: nine coins."
      ru: "Под шатким камнем, в точности по словам {friend:gen}, лежит твоя плата: девять монет."
      recall: {en: "People take picnics to {spot} these days.", ru: "В {spot:acc} теперь ходят гулять."}
    - do: hero is errand-weary; friend is grateful; make healing-potion in hero; draw three-coins
      en: "The last one whom {friend} sent was paid in advance, and ran without it: three coins and a healing potion, now yours."
      ru: "Твоему предшественнику {friend} {friend|заплатил|заплатила|заплатило|заплатили} вперёд, и он всё бросил на бегу. Три монеты и целебное зелье теперь твои."
      recall: {en: "{friend} never paid in advance again.", ru: "{friend} больше никому не платит вперёд."}
    - do: hero is errand-weary; friend is grateful; make rations in hero; draw three-coins
      en: "In a corner is what was taken from {friend}. Your share, as agreed, is three coins and whatever is still fit to eat."
      ru: "В углу свалено добро {friend:gen}. Твоя доля по уговору — три монеты и всё, что ещё съедобно."
      recall: {en: "{friend} got nearly everything back.", ru: "К {friend:dat} вернулось почти всё пропавшее."}
    - do: hero is errand-weary; friend is grateful; draw six-coins; hero is blessed for 7200
      en: "Far off, somebody is beating a pan for joy. You take the six coins that {friend} told you to look for, and feel rather tall."
      ru: "Вдалеке кто-то от радости колотит в сковороду. Ты забираешь шесть монет, обещанных {friend:ins}, и расправляешь плечи."
      recall: {en: "{friend} named a goat after you, and meant it kindly.", ru: "У {friend:gen} в твою честь названа коза — из лучших чувств."}
