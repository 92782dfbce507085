# On the overland map, where a step is six leagues.

acts:
  - when: act is surrender and it is hostile and it is not downed|chained and not here wages anything
    lenient: true
    do: hero is beaten
    say: {en: You throw down your guard., ru: Ты опускаешь руки.}
  - when: act is surrender and here is contested
    lenient: true
    do: forfeit here
    say: {en: You give it up., ru: Ты отступаешься.}
  - when: act is surrender and target is nothing
    lenient: true
    refuse:
      en: Nobody is asking you to, and no challenge is under way.
      ru: Сдаваться некому, да и испытания сейчас нет.
  - when: act is surrender
    lenient: true
    instead: {act: persuade.plead}
  - when: act is search and manner is sought and target is not nothing and target is not place|hero|actor
    ticks: 0
    do: if target is not creature|item then describe target
    say:
      - {if: actor has target, en: "{actor} {actor|has|have} {target} already.", ru: "{target} и так у {actor:gen}."}
      - {if: it is creature and it has target, en: "{it} {it|has|have} {target}.", ru: "{target} у {it:gen}."}
      - {en: "There is no need to look far: {target} {target|is|are} right here.", ru: "Долго искать не приходится: {target} здесь, на виду."}
  - when: act is search and manner is seeking and (target is place and target is not here or target is person and target is not unaware)
    instead: {act: go.approach}
  - when: act is walk and target is nothing and here is hex and it is hostile and it is not downed|chained
    if: heading is on|ahead and manner is not cells
    refuse:
      en: "Not with {it} on {actor}. Deal with {it:him}, or “flee”."
      ru: "Сначала разберись с {it:ins} или попробуй «убежать»."
  - when: act is go|sleep and actor is hero and here is hex and it is companion and it is dying|bleeding and not other is hostile
    if: act is sleep or target is hex or target is nothing
    refuse: {en: "{it} won't last that long: “treat {it}”.", ru: "{it} столько не {it|протянет|протянут}: «перевязать {it:acc}»."}
  - when: act is flee and here is hex and it is hostile and it is not downed|chained and hero is not rooted
    if: act is not withdraw and not target is chamber
    title: {en: "Get away from {it}", ru: "Убежать от {it:gen}"}
    lenient: true
    roll: athletics
    risk: {en: a blow in the back, ru: удар в спину}
    do: >-
      withdraw hero; if hero is not beaten|downed and other is hostile then other is eluded;
      if other is eluded then other is not hostile; if other is eluded and other is not boss then remove other
    say: {en: "You run until there is nothing behind you but the sound of your own feet.", ru: "Ты бежишь, пока за спиной не остаётся только стук твоих же шагов."}
    failure:
      do: withdraw hero; hero is prone for 2
      say: {en: You turn to run and go sprawling., ru: Ты бросаешься бежать и растягиваешься на земле.}
  - when: act is go and target is hex and target is not here and it is hostile and it is not downed|chained
    instead: {act: flee.retreat}
  - when: act is go|creep|flee and target is hex and target is not here and actor is hero and hero is bleeding and here is hex
    refuse: {en: "Not while you are bleeding: “treat my wounds”.", ru: "Сначала останови кровь: «перевязать раны»."}
  - when: act is go|creep|flee and target is hex and target is not here and not it is hostile
    if: here is hex or target.beyond is nothing
    do: travel target
  - when: act is go and target is place and target is not here|hex and target.beyond is nothing and target.under is not nothing
    if: not it is hostile and not other.beyond is target
    do: travel target
  - when: act is go|creep and (target is nothing or target is here) and here.inward is not nothing
    if: act is enter or heading is in|into|down
    instead: {act: go.walk, target: here.inward}
  - when: act is walk|ride|run and target is nothing and here is hex and not it is hostile
    if: heading is not in|into|out|up|down|back|around|round|behind
    do: travel here

  - when: act is lodge
    lenient: true
    instead: {act: rest.sleep}
  - when: act is earn|canvass
    lenient: true
    refuse: {en: Nobody here is hiring., ru: Работники здесь никому не нужны.}
  - when: act is sleep and here is hex and hero is not bleeding and not it is hostile
    lenient: true
    do: camp hero
  - when: act is forage and here is foraged
    refuse: {en: "{actor} {actor|has|have} had all that this land will give for now.", ru: "Всё, что эта земля могла дать, {actor} уже {actor|взял|взяла|взяло|взяли}."}
  - when: act is forage and here is hex and not it is hostile
    title: {en: Live off the land, ru: Добыть еды}
    lenient: true
    roll: wilds
    difficulty: hard
    ticks: 1200
    risk: {en: two hours lost, ru: два часа впустую}
    do: here is foraged; make rations in hero; if gear is rations then gear is worthless
    say:
      en: ["Two hours' work fills your bag.", "You come back with enough for days.", "The land is kinder than it looks.",
        "Roots, mostly, but plenty of them.", "You find where the birds have been eating.", "It isn't a feast, but it will keep."]
      ru: ["За два часа сумка наполняется.", "Ты возвращаешься с запасом на несколько дней.", "Эта земля щедрее, чем кажется.",
        "В основном коренья, зато вдоволь.", "Ты находишь место, где кормятся птицы.", "Не пир, зато не испортится."]
    failure: {say: {en: Everything edible has seen you coming., ru: Всё съедобное успело тебя заметить.}}
  - when: act is forage
    lenient: true
    instead: {act: search.track}

  - when: act is bend and (here is being|bent or here is not heaven|hell|limits|madness|enchantment)
    refuse: {en: No alien law holds here for you to bend., ru: "Здесь нет чужого закона, который стоило бы гнуть."}
  - when: act is bend
    lenient: true
    do: bend here
  - when: act is cleanse and hero.taint > 0
    lenient: true
    do: cleanse hero
  - when: act is cleanse
    refuse: {en: There is no taint on you., ru: Скверны на тебе нет.}

traits:
  eluded: {lasts: 1}
