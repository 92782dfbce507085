# Looking, searching and thinking; resting and gestures; eating, healing and magic.

acts:
  - when: act is read and target is nothing and it is readable
    instead: {target: it}
  - when: act is listen and target is creature and target is not unaware
    instead: {act: observe.watch}
  - when: act is watch|think and target is creature and target is not hero|actor|dead and target.place is here
    title: {en: "Size up {target}", ru: "Присмотреться к {target:dat}"}
    roll: noticing
    risk: {en: "{target} will notice the stare", ru: "{target} {target|заметит|заметят} {actor:who|твой|чужой|чужой} взгляд"}
    do: study target
    say:
      - if: actor is not hero
        en: "{actor} {actor|sizes|size} {target} up, and {actor|tells|tell} you what {actor:he} {actor|thinks|think}."
        ru: "{actor} {actor:who|присматриваешься|присматривается|присматриваются} к {target:dat} и {actor:who|делишься|делится|делятся} с тобой наблюдениями."
    failure:
      do: if target is not yielding|hostile|friendly then target is wary
      say:
        - {if: target is unaware, en: "{actor} {actor|stares|stare}, and time slips by.", ru: "{actor} {actor:who|смотришь|смотрит|смотрят}, а время уходит."}
        - if: actor is not hero
          en: "{target} {target|catches|catch} {actor} staring, and {target|gives|give} nothing away."
          ru: "{target} {target|ловит|ловят} взгляд {actor:gen} и ничем себя не {target|выдаёт|выдают}."
        - {en: "{target} {target|catches|catch} you staring, and {target|gives|give} nothing away.", ru: "{target} {target|ловит|ловят} твой взгляд и ничем себя не {target|выдаёт|выдают}."}
  - when: act is listen and actor is hero and target is not place and target.beyond is not nothing and not it is barking
    do: peek target
  - when: act is listen
    lenient: true
    say:
      - if: actor is not hero and it is barking
        en: "{actor} {actor|listens|listen}, but can hear nothing over the barking."
        ru: "{actor} {actor:who|прислушиваешься|прислушивается|прислушиваются}, но за лаем ничего не слышно."
      - {if: it is barking, en: You hear nothing over the barking., ru: За лаем ничего не слышно.}
      - if: actor is not hero and it is asleep
        en: "{actor} {actor|listens|listen}, and {actor|tells|tell} you that {it} {it|is|are} fast asleep."
        ru: "{actor} {actor:who|прислушиваешься|прислушивается|прислушиваются} и {actor:who|говоришь|говорит|говорят}, что {it} крепко {it|спит|спят}."
      - {if: it is asleep, en: "You hear {it} breathing, slow and even.", ru: "Слышно, как ровно {it|дышит|дышат} {it}."}
      - if: actor is not hero and here is rainy
        en: "{actor} {actor|listens|listen}, and {actor|reports|report} only rain."
        ru: "{actor} {actor:who|прислушиваешься|прислушивается|прислушиваются} и {actor:who|говоришь|говорит|говорят}, что слышно только дождь."
      - {if: here is rainy, en: You hear rain on everything., ru: Со всех сторон шумит дождь.}
      - if: actor is not hero and here is watery
        en: "{actor} {actor|listens|listen}, and {actor|reports|report} water moving."
        ru: "{actor} {actor:who|прислушиваешься|прислушивается|прислушиваются} и {actor:who|говоришь|говорит|говорят}, что где-то плещет вода."
      - {if: here is watery, en: You hear water moving., ru: "Слышно, как плещет вода."}
      - if: actor is not hero
        en: "{actor} {actor|listens|listen}, and {actor|has|have} nothing to report."
        ru: "{actor} {actor:who|прислушиваешься|прислушивается|прислушиваются}, но ничего нового не {actor:who|слышишь|слышит|слышат}."
      - {en: You hear nothing that you can't also see., ru: "Слышно только то, что и так видно."}
  - when: act is smell
    lenient: true
    do: if target is edible|drinkable then study target
    say:
      - if: actor is not hero and target is edible
        en: "{actor} {actor|sniffs|sniff} {target}, and {actor|says|say} that {target:he} {target|smells|smell} good."
        ru: "{actor} {actor:who|нюхаешь|нюхает|нюхают} {target:acc} и {actor:who|говоришь|говорит|говорят}, что пахнет аппетитно."
      - {if: target is edible, en: "{target} {target|smells|smell} good enough to eat.", ru: "{target} {target|пахнет|пахнут} аппетитно."}
      - if: actor is not hero and it is burning
        en: "{actor} {actor|sniffs|sniff}, and {actor|reports|report} smoke."
        ru: "{actor} {actor:who|принюхиваешься|принюхивается|принюхиваются} и {actor:who|говоришь|говорит|говорят}, что пахнет дымом."
      - {if: it is burning, en: You smell smoke., ru: Пахнет дымом.}
      - if: actor is not hero and here is rainy|watery
        en: "{actor} {actor|sniffs|sniff}, and {actor|reports|report} mud and cold water."
        ru: "{actor} {actor:who|принюхиваешься|принюхивается|принюхиваются} и {actor:who|говоришь|говорит|говорят}, что пахнет сыростью."
      - {if: here is rainy|watery, en: "You smell mud and cold water.", ru: Пахнет сыростью.}
      - if: actor is not hero
        en: "{actor} {actor|sniffs|sniff}, and {actor|has|have} nothing to report."
        ru: "{actor} {actor:who|принюхиваешься|принюхивается|принюхиваются}, но ничего особенного не {actor:who|чуешь|чует|чуют}."
      - {en: Your nose has nothing to add., ru: Ничем особенным не пахнет.}
  - when: act is touch and target is creature and target is not hero|actor|dead
    instead: {act: gesture.pet}
  - when: act is touch and target is burning and target is not tended
    do: hurt actor
    say:
      - if: actor is not hero
        en: "{actor} {actor|touches|touch} {target}, and {actor|flinches|flinch}."
        ru: "{actor} {actor:who|трогаешь|трогает|трогают} {target:acc} и {actor:who|обжигаешься|обжигается|обжигаются}."
      - {en: "{target} {target|is|are} as hot as {target:he} {target|looks|look}.", ru: "Горячо — как и следовало ожидать."}
  - when: act is observe and target is not nothing
    ticks: 0
    do: describe target
    say:
      - if: actor is not hero and act is read and target is readable
        en: "{actor} {actor|reads|read} {target} out to you."
        ru: "{actor} {actor:who|читаешь|читает|читают} тебе {target:acc} вслух."
      - if: actor is not hero
        en: "{actor} {actor|looks|look} {target} over, and {actor|tells|tell} you what {actor:he} {actor|finds|find}."
        ru: "{actor} {actor:who|осматриваешь|осматривает|осматривают} {target:acc} и {actor:who|рассказываешь|рассказывает|рассказывают}, что {actor:who|видишь|видит|видят}."
  - when: act is observe
    ticks: 0
    do: describe here
    say:
      - if: actor is not hero
        en: "{actor} {actor|looks|look} round, and {actor|tells|tell} you what {actor:he} {actor|sees|see}."
        ru: "{actor} {actor:who|осматриваешься|осматривается|осматриваются} и {actor:who|рассказываешь|рассказывает|рассказывают}, что {actor:who|видишь|видит|видят}."

  - when: act is search and target is creature and target is not hero|actor|dead|unconscious|bound
    if: target is not unaware or it is item and it.holder is target
    instead: {act: steal.pilfer}
  - when: act is search and target is closed and target is hollow
    instead: {act: open.unclose}
  - when: act is dig and actor is hero and (target is nothing or target is place)
    lenient: true
    ticks: 5
    do: search here
    say: {en: "You dig for a while.", ru: "Ты принимаешься копать."}
  - when: act is search and target is not nothing and target is not place
    ticks: 2
    do: search target; if target is not creature then study target
    say:
      - if: actor is not hero
        en: "{actor} {actor|goes|go} over {target} closely, and {actor|shows|show} you what {actor:he} {actor|finds|find}."
        ru: "{actor} внимательно {actor:who|обыскиваешь|обыскивает|обыскивают} {target:acc} и {actor:who|подзываешь|подзывает|подзывают} тебя."
      - {en: "{actor} {actor|goes|go} over {target} closely.", ru: "{actor} внимательно {actor:who|обыскиваешь|обыскивает|обыскивают} {target:acc}."}
  - when: act is search
    lenient: true
    ticks: 3
    do: search here
    say:
      - if: actor is not hero
        en: "{actor} {actor|searches|search} the place, and {actor|shows|show} you what {actor:he} {actor|finds|find}."
        ru: "{actor} {actor:who|обыскиваешь|обыскивает|обыскивают} всё вокруг и {actor:who|подзываешь|подзывает|подзывают} тебя."

  - when: act is think and target is topic and hero knows target
    ticks: 0
    do: describe target
  - when: act is think and target is topic and it is person and it is not hero|actor|unaware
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
    say: {en: "{actor} {actor|holds|hold} back.", ru: "{actor} {actor:who|сдерживаешься|сдерживается|сдерживаются}."}
  - when: act is sleep|halt and it is hostile and it is not downed|chained
    refuse: {en: "Not with {it} at {actor:his} throat.", ru: "Не время: {it} рядом."}
  - when: act is sleep|halt and actor is hero and hero is bleeding
    refuse: {en: Stop the bleeding first., ru: Сначала останови кровь.}
  - when: act is sleep and actor is hero and it is monster and it is not yielding|friendly
    refuse: {en: "You won't get a wink with {it} watching.", ru: "Пока рядом {it}, глаз не сомкнуть."}
  - when: act is sleep and hero is split and here.under is settled
    lenient: true
    ticks: 4800
    do:
      - &slept hero is not tired; hero is not strain; restore hero; if it is companion and it is not dead then restore it
      - hero is not split; hero no longer sees anything
    say: {en: "You sleep the night through among people, and wake to a single world.", ru: "Ты спишь до утра среди людей, а наутро мир снова один."}
  - when: act is sleep
    lenient: true
    ticks: 4800
    do: *slept
    say:
      - {if: hero is split, en: You sleep the night through., ru: Ты спишь до утра.}
      - {en: "You sleep the night through, and wake whole.", ru: "Ты спишь до утра и встаёшь с новыми силами."}
  - when: act is halt
    lenient: true
    ticks: 600
    do: hero is not tired; hero is not strain; halt hero; if it is companion and it is not dead then halt it
    say: {en: You rest for an hour., ru: Ты отдыхаешь около часа.}
  - when: act is rest
    lenient: true
    do: if not it is hostile then pass 3
    say:
      - {if: actor is not hero, en: "{actor} {actor|waits|wait}.", ru: "{actor} {actor:who|ждёшь|ждёт|ждут}."}
      - {en: [You wait., You let a little time go by.], ru: [Ты ждёшь., Проходит немного времени.]}

  # Gestures.
  - when: act is pet and target is asleep and target is not enchanted
    instead: {act: use.wake}
  - when: act is pet and target is not yielding|friendly and (target is monster or target is animal and target is hostile|wary|pursuing)
    instead: {act: persuade.calm}
  - when: act is pet and target is not nothing
    say: {en: "{actor} {actor|lays|lay} a gentle hand on {target}.", ru: "{actor} ласково {actor:who|касаешься|касается|касаются} {target:gen}."}
  - when: act is bow|wave|nod and target is person and target is not hero|actor|unaware|hostile
    do: target is greeted; if target is insulted then target is not insulted
    say:
      - if: actor is not hero
        en: "{actor} {actor|greets|greet} {target}, who {target|returns|return} the courtesy."
        ru: "{actor} {actor:who|приветствуешь|приветствует|приветствуют} {target:acc}, и {target|тот|та|то|те} {target|отвечает|отвечают} тем же."
      - {en: "{target} {target|returns|return} the courtesy.", ru: "{target} {target|отвечает|отвечают} тем же."}
  - when: act is stand and target is foothold|flat|climbable
    instead: {act: traverse.climb}
  - when: act is sit|stand and target is boat
    instead: {act: go.enter}
  - when: act is stand
    do: actor is not prone
    say: {en: "{actor} {actor|stands|stand} up straight.", ru: "{actor} {actor:who|выпрямляешься|выпрямляется|выпрямляются}."}
  - when: act is crouch|recline and target is cover and heading is behind|under|in
    instead: {act: sneak.hide}
  - when: act is sit|recline|crouch
    do: actor is not scared; if target is not nothing then actor is near target
    say: {en: "{actor} {actor|gets|get} down and {actor|catches|catch} {actor:his} breath.", ru: "{actor} {actor:who|устраиваешься|устраивается|устраиваются} поудобнее и {actor:who|переводишь|переводит|переводят} дух."}
  - when: act is gesture
    say:
      - {if: actor is not hero, en: "{actor} {actor|makes|make} the gesture.", ru: "{actor} так и {actor:who|делаешь|делает|делают}."}
      - {if: it is creature and it is not hero|actor|unaware, en: "{it} {it|gives|give} you a look.", ru: "{it} {it|косится|косятся} на тебя."}
      - {en: "You do, though nobody is watching.", ru: "Так ты и делаешь, хотя никто не смотрит."}
  - when: act is perform and to is creature
    instead: {target: to}
  - when: act is perform and target is creature and target is not hero|actor|unaware|willing|friendly
    title: {en: "Charm {target} with a performance", ru: "Очаровать {target:acc} выступлением"}
    roll: performing
    difficulty: very-hard
    ticks: 2
    risk: {en: noise and scorn, ru: шум и насмешки}
    do: noise 2; target is persuaded
    say:
      - if: actor is not hero
        en: "{actor} {actor|performs|perform}, and by the end {target} would do anything for either of you."
        ru: "{actor} {actor:who|выступаешь|выступает|выступают}, и под конец {target} {target|готов|готова|готово|готовы} для вас на всё."
      - {en: "By the end, {target} would do anything for you.", ru: "Под конец {target} {target|готов|готова|готово|готовы} для тебя на всё."}
    failure:
      do: noise 2; target is insulted
      say:
        - if: actor is not hero
          en: "{actor} {actor|performs|perform}, but {target} {target|is|are} not moved."
          ru: "{actor} {actor:who|выступаешь|выступает|выступают}, но {target:acc} это не трогает."
        - {en: "{target} {target|is|are} not moved.", ru: "{target:acc} это не трогает."}
  # A person is a likelier audience than a horse.
  - when: act is perform and (it is person and it is not companion or it is creature) and it is not hero|actor|unaware|willing|friendly
    title: {en: "Hold the attention of {it}", ru: "Увлечь {it:acc}"}
    roll: performing
    ticks: 2
    risk: {en: noise and scorn, ru: шум и насмешки}
    do: noise 2; it is distracted
    say:
      - if: actor is not hero
        en: "{actor} {actor|performs|perform}, and {it} {it|forgets|forget} everything else."
        ru: "{actor} {actor:who|выступаешь|выступает|выступают}, и {it} {it|забывает|забывают} обо всём."
      - {en: "{it} {it|forgets|forget} everything else, and {it|listens|listen}.", ru: "{it} {it|забывает|забывают} обо всём и {it|слушает|слушают}."}
    raise: {do: it is calm}
    failure:
      do: noise 2; if it is not hostile then it is wary
      say:
        - if: actor is not hero
          en: "{actor} {actor|performs|perform}, but {it} {it|is|are} not moved."
          ru: "{actor} {actor:who|выступаешь|выступает|выступают}, но {it:acc} это не трогает."
        - {en: "{it} {it|is|are} not moved.", ru: "{it:acc} это не трогает."}
  - when: act is perform
    do: noise 2; actor is not scared
    say: {en: "{actor} {actor|gives|give} it {actor:his} best, and {actor|feels|feel} the better for it.", ru: "{actor} {actor:who|стараешься|старается|стараются} от души, и на сердце легчает."}

  # Eating and healing.
  - when: act is consume and target is nothing and (act is drink and it is drinkable or act is not drink and it is edible and actor has it)
    instead: {target: it}
  - when: act is consume and target is healing
    instead: {act: heal.treat, tool: target, target: actor}
  - when: act is consume and target is edible|drinkable
    do: >-
      if target is poisonous then hurt actor; if target is edible and act is not taste then actor is fed;
      if target is not endless and act is not taste then spend target
    say:
      - if: actor is not hero and target is poisonous
        en: "{actor} {actor|tries|try} {target}, and {actor|turns|turn} pale."
        ru: "{actor} {actor:who|пробуешь|пробует|пробуют} {target:acc} и {actor:who|бледнеешь|бледнеет|бледнеют}."
      - {if: target is poisonous, en: "Something was wrong with {target}.", ru: "С {target:ins} было что-то не так."}
      - {if: act is taste, en: "{actor} {actor|tries|try} a little of {target}. Nothing is amiss.", ru: "{actor} {actor:who|пробуешь|пробует|пробуют} {target:acc}. Ничего подозрительного."}
      - {if: target is edible, en: "{actor} {actor|eats|eat} {target}, and {actor|feels|feel} stronger.", ru: "{actor} {actor:who|съедаешь|съедает|съедают} {target:acc}, и сил прибавляется."}
      - {en: "{actor} {actor|drinks|drink} {actor:his} fill.", ru: "{actor} {actor:who|пьёшь|пьёт|пьют} вволю."}
  - when: act is consume and target is not nothing
    refuse: {en: "{target} {target|is|are} neither food nor drink.", ru: "{target} — не еда и не питьё."}
  - when: act is heal and (target is nothing or target is not creature)
    lenient: true
    instead: {target: actor}
  - when: act is heal and target is dead
    refuse: {en: "{target} {target|is|are} past healing.", ru: "{target:dat} уже не помочь."}
  - when: act is heal and target is treated and target is not bleeding|dying
    refuse: {en: "{actor} {actor|has|have} done what {actor:he} can for now. Rest will do more.", ru: "Всё, что можно, уже сделано. Теперь поможет только отдых."}
  - when: act is heal
    lenient: true
    title: [{if: target is actor, en: "Treat {actor:his} wounds", ru: Перевязать свои раны}, {en: "Treat {target}", ru: "Лечить {target:acc}"}]
    roll: healing
    ticks: 2
    risk: {en: lost time, ru: потерянное время}
    do: >-
      target is treated; heal target; if tool is healing then spend tool;
      target is not unconscious
    say:
      - if: actor is not hero and target is not actor
        en: "{actor} {actor|cleans|clean} and {actor|binds|bind} what {actor:he} can, while {target} {target|holds|hold} still."
        ru: "{actor} {actor:who|промываешь|промывает|промывают} и {actor:who|перевязываешь|перевязывает|перевязывают} {target:dat} раны."
      - {en: "{actor} {actor|cleans|clean} and {actor|binds|bind} what {actor:he} can.", ru: "{actor} {actor:who|промываешь|промывает|промывают} и {actor:who|перевязываешь|перевязывает|перевязывают}, что {actor:who|можешь|может|могут}."}
    failure:
      do: pass 2
      say:
        - if: actor is not hero
          en: "{actor} {actor|lets|let} the dressing slip. It has all to be done again."
          ru: "У {actor:gen} сползает повязка. Всё придётся делать заново."
        - {en: The dressing slips. It has all to be done again., ru: Повязка сползает. Всё придётся делать заново.}

  # Magic.
  - when: act is pray and actor is hero and hero is prayed
    refuse: {en: You have been heard once already., ru: Один раз тебя уже услышали.}
  - when: act is pray
    ticks: 2
    do: hero is not scared; hero is prayed; hero is blessed
    say: {en: "Nobody answers, but you feel steadier.", ru: "Ответа нет, но на душе становится спокойнее."}
  - when: act is ritual
    refuse:
      en: A rite needs a place where the realms lie close, and this isn't one.
      ru: "Для обряда нужно место, где миры сходятся близко, а здесь не такое."
