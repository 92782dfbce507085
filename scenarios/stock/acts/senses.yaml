# Looking, searching and thinking; resting and gestures; eating, healing and magic.

acts:
  - when: act is read and target is nothing and it is readable
    instead: {target: it}
  - when: act is listen and target is creature and target is not unaware
    instead: {act: observe.watch}
  - when: act is watch|think and target is creature and target is not hero|dead and target.place is here
    title: {en: "Size up {target}", ru: "Присмотреться к {target:dat}"}
    roll: noticing
    risk: {en: "{target} will notice the stare", ru: "{target} {target|заметит|заметят} твой взгляд"}
    do: study target
    failure:
      do: if target is not yielding|hostile|friendly then target is wary
      say:
        - {if: target is unaware, en: "You stare, and time slips by.", ru: "Ты смотришь, а время уходит."}
        - {en: "{target} {target|catches|catch} you staring, and {target|gives|give} nothing away.", ru: "{target} {target|ловит|ловят} твой взгляд и ничем себя не {target|выдаёт|выдают}."}
  - when: act is listen
    lenient: true
    say:
      - {if: it is barking, en: You hear nothing over the barking., ru: За лаем ничего не слышно.}
      - {if: it is asleep, en: "You hear {it} breathing, slow and even.", ru: "Слышно, как ровно {it|дышит|дышат} {it}."}
      - {if: here is rainy, en: You hear rain on everything., ru: Со всех сторон шумит дождь.}
      - {if: here is watery, en: You hear water moving., ru: "Слышно, как плещет вода."}
      - {en: You hear nothing that you can't also see., ru: "Слышно только то, что и так видно."}
  - when: act is smell
    lenient: true
    do: if target is edible|drinkable then study target
    say:
      - {if: target is edible, en: "{target} {target|smells|smell} good enough to eat.", ru: "{target} {target|пахнет|пахнут} аппетитно."}
      - {if: it is burning, en: You smell smoke., ru: Пахнет дымом.}
      - {if: here is rainy|watery, en: "You smell mud and cold water.", ru: Пахнет сыростью.}
      - {en: Your nose has nothing to add., ru: Ничем особенным не пахнет.}
  - when: act is touch and target is creature and target is not hero|dead
    instead: {act: gesture.pet}
  - when: act is touch and target is burning and target is not tended
    do: hurt hero
    say: {en: "{target} {target|is|are} as hot as {target:he} {target|looks|look}.", ru: "Горячо — как и следовало ожидать."}
  - when: act is observe and target is not nothing
    ticks: 0
    do: describe target
  - when: act is observe
    ticks: 0
    do: describe here

  - when: act is search and target is creature and target is not hero|dead|unconscious|bound
    if: target is not unaware or it is item and it.holder is target
    instead: {act: steal.pilfer}
  - when: act is search and target is closed and target is hollow
    instead: {act: open.unclose}
  - when: act is search and target is not nothing and target is not place
    ticks: 2
    do: search target; if target is not creature then study target
    say: {en: "You go over {target} closely.", ru: "Ты внимательно обыскиваешь {target:acc}."}
  - when: act is search
    lenient: true
    ticks: 3
    do: search here

  - when: act is think and target is topic and hero knows target
    ticks: 0
    do: describe target
  - when: act is think and target is topic and it is person and it is not hero|unaware
    instead: {act: talk.ask, topic: target, target: it}
  - when: act is think and target is not nothing and target.place is here
    title: {en: "Think about {target}", ru: "Поразмыслить о {target:prep}"}
    roll: lore
    risk: {en: lost time, ru: потерянное время}
    do: study target
    failure: {do: pass 2, say: {en: "It is on the tip of your tongue, and stays there.", ru: "Вертится на языке, да так и не вспоминается."}}
  - when: act is think
    ticks: 0
    say:
      en: Nothing new comes to mind. Type “goal” for what you are about, or “topics” for what you have learned.
      ru: Ничего нового в голову не приходит. Набери «цель», чтобы вспомнить, зачем ты здесь, или «темы».

  # Resting.
  - when: act is refrain
    ticks: 0
    say: {en: You hold back., ru: Ты сдерживаешься.}
  - when: act is sleep|halt and it is hostile and it is not downed|chained
    refuse: {en: "Not with {it} at your throat.", ru: "Не время: {it} рядом."}
  - when: act is sleep|halt and hero is bleeding
    refuse: {en: Stop the bleeding first., ru: Сначала останови кровь.}
  - when: act is sleep and it is monster and it is not yielding|friendly
    refuse: {en: "You won't get a wink with {it} watching.", ru: "Пока рядом {it}, глаз не сомкнуть."}
  - when: act is sleep
    lenient: true
    ticks: 4800
    do: hero is not tired; hero is not strain; restore hero; if it is companion and it is not dead then restore it
    say: {en: "You sleep the night through, and wake whole.", ru: "Ты спишь до утра и встаёшь с новыми силами."}
  - when: act is halt
    lenient: true
    ticks: 600
    do: hero is not tired; hero is not strain; halt hero; if it is companion and it is not dead then halt it
    say: {en: You rest for an hour., ru: Ты отдыхаешь около часа.}
  - when: act is rest
    lenient: true
    do: if not it is hostile then pass 3
    say: {en: [You wait., You let a little time go by.], ru: [Ты ждёшь., Проходит немного времени.]}

  # Gestures.
  - when: act is pet and target is asleep and target is not enchanted
    instead: {act: use.wake}
  - when: act is pet and target is animal|monster and target is not yielding|friendly
    instead: {act: persuade.calm}
  - when: act is pet and target is not nothing
    say: {en: "You lay a gentle hand on {target}.", ru: "Ты ласково касаешься {target:gen}."}
  - when: act is bow|wave|nod and target is person and target is not hero|unaware|hostile
    do: target is greeted; if target is insulted then target is not insulted
    say: {en: "{target} {target|returns|return} the courtesy.", ru: "{target} {target|отвечает|отвечают} тем же."}
  - when: act is stand and target is foothold|flat|climbable
    instead: {act: traverse.climb}
  - when: act is sit|stand and target is boat
    instead: {act: go.enter}
  - when: act is stand
    do: hero is not prone
    say: {en: You stand up straight., ru: Ты выпрямляешься.}
  - when: act is crouch|recline and target is cover and heading is behind|under|in
    instead: {act: sneak.hide}
  - when: act is sit|recline|crouch
    do: hero is not scared; if target is not nothing then hero is near target
    say: {en: You get down and catch your breath., ru: Ты устраиваешься поудобнее и переводишь дух.}
  - when: act is gesture
    say:
      - {if: it is creature and it is not hero|unaware, en: "{it} {it|gives|give} you a look.", ru: "{it} {it|косится|косятся} на тебя."}
      - {en: "You do, though nobody is watching.", ru: "Так ты и делаешь, хотя никто не смотрит."}
  - when: act is perform and to is creature
    instead: {target: to}
  - when: act is perform and target is creature and target is not hero|unaware|willing|friendly
    title: {en: "Charm {target} with a performance", ru: "Очаровать {target:acc} выступлением"}
    roll: performing
    difficulty: very-hard
    ticks: 2
    risk: {en: noise and scorn, ru: шум и насмешки}
    do: noise 2; target is persuaded
    say: {en: "By the end, {target} would do anything for you.", ru: "Под конец {target} {target|готов|готова|готово|готовы} для тебя на всё."}
    failure:
      do: noise 2; target is insulted
      say: {en: "{target} {target|is|are} not moved.", ru: "{target:acc} это не трогает."}
  - when: act is perform and it is creature and it is not hero|unaware|willing|friendly
    title: {en: "Hold the attention of {it}", ru: "Увлечь {it:acc}"}
    roll: performing
    ticks: 2
    risk: {en: noise and scorn, ru: шум и насмешки}
    do: noise 2; it is distracted
    say: {en: "{it} {it|forgets|forget} everything else, and {it|listens|listen}.", ru: "{it} {it|забывает|забывают} обо всём и {it|слушает|слушают}."}
    raise: {do: it is calm}
    failure:
      do: noise 2; if it is not hostile then it is wary
      say: {en: "{it} {it|is|are} not moved.", ru: "{it:acc} это не трогает."}
  - when: act is perform
    do: noise 2; hero is not scared
    say: {en: "You give it your best, and feel the better for it.", ru: "Ты стараешься от души, и на сердце легчает."}

  # Eating and healing.
  - when: act is consume and target is nothing and (act is drink and it is drinkable or act is not drink and it is edible and hero has it)
    instead: {target: it}
  - when: act is consume and target is healing
    instead: {act: heal.treat, tool: target, target: hero}
  - when: act is consume and target is edible|drinkable
    do: >-
      if target is poisonous then hurt hero; if target is edible and act is not taste then hero is fed;
      if target is not endless and act is not taste then spend target
    say:
      - {if: target is poisonous, en: "Something was wrong with {target}.", ru: "С {target:ins} было что-то не так."}
      - {if: act is taste, en: "You try a little of {target}. Nothing is amiss.", ru: "Ты пробуешь {target:acc}. Ничего подозрительного."}
      - {if: target is edible, en: "You eat {target}, and feel stronger.", ru: "Ты съедаешь {target:acc}, и сил прибавляется."}
      - {en: You drink your fill., ru: Ты пьёшь вволю.}
  - when: act is consume and target is not nothing
    refuse: {en: "{target} {target|is|are} neither food nor drink.", ru: "{target} — не еда и не питьё."}
  - when: act is heal and (target is nothing or target is not creature)
    lenient: true
    instead: {target: hero}
  - when: act is heal and target is dead
    refuse: {en: "{target} {target|is|are} past healing.", ru: "{target:dat} уже не помочь."}
  - when: act is heal and target is treated and target is not bleeding|dying
    refuse: {en: "You have done what you can for now. Rest will do more.", ru: "Всё, что можно, уже сделано. Теперь поможет только отдых."}
  - when: act is heal
    lenient: true
    title: [{if: target is hero, en: Treat your wounds, ru: Перевязать свои раны}, {en: "Treat {target}", ru: "Лечить {target:acc}"}]
    roll: healing
    ticks: 2
    risk: {en: lost time, ru: потерянное время}
    do: >-
      target is treated; heal target; if tool is healing then spend tool;
      target is not unconscious
    say: {en: "You clean and bind what you can.", ru: "Ты промываешь и перевязываешь, что можешь."}
    failure: {do: pass 2, say: {en: The dressing slips. It has all to be done again., ru: Повязка сползает. Всё придётся делать заново.}}

  # Magic.
  - when: act is pray and hero is prayed
    refuse: {en: You have been heard once already., ru: Один раз тебя уже услышали.}
  - when: act is pray
    ticks: 2
    do: hero is not scared; hero is prayed; hero is blessed
    say: {en: "Nobody answers, but you feel steadier.", ru: "Ответа нет, но на душе становится спокойнее."}
  - when: act is ritual
    refuse:
      en: A rite needs a place where the realms lie close, and this isn't one.
      ru: "Для обряда нужно место, где миры сходятся близко, а здесь не такое."
