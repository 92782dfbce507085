# What all the truths have in common: their prizes, what comes of a choice, and the rumours of them.

traits:
  lends-voice: {name: {en: "of help in talk", ru: "{it|помогает|помогают} в разговоре"}}
  lends-eye: {name: {en: "of help in noticing and tracking", ru: "{it|помогает|помогают} замечать и выслеживать"}}
  lends-hand: {name: {en: "of help in handiwork", ru: "{it|помогает|помогают} в ручной работе"}}
  lends-step: {name: {en: "of help in climbing and creeping", ru: "{it|помогает|помогают} лазать и красться"}}
  lends-rite: {name: {en: "of help in rites", ru: "{it|помогает|помогают} в обрядах"}}
  lends-edge: {name: {en: "of help in a fight", ru: "{it|помогает|помогают} в бою"}}
  ill-gotten: {name: {en: "taken without asking why", ru: "{it|взят|взята|взято|взяты} без спроса"}}
  aggrieved: {} # the hero chose against them
  light-hearted: {name: {en: light of heart, ru: на душе легко}, lasts: 43200}
  hearsay: {relation: true} # the site that a settlement talks about

kinds:
  keepsake: {kind: item, name: {en: keepsake, ru: памятка}, weight: 0.1, price: 24, is: [storied]}
  recluse:
    kind: person
    name: {en: recluse, ru: затворник}
    rank: common
    is: [stubborn, storied]
    difficulty: {coaxing: very-hard, threats: very-hard}
    shrugs:
      - {if: site is not solved, en: "{it} would rather not go into that. What lies about these rooms may tell you more.", ru: "{it} уходит от ответа. Здешние вещи расскажут больше."}
      - {if: site is solved, en: "“You know all that there is to know about me,” says {it}. “Of anything else I've had no news.”", ru: "«Про меня тебе всё известно, — говорит {it}. — А других новостей сюда не доходит»."}

factors:
  - {when: act is social and gear is lends-voice and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: &lent {en: "you carry {gear}", ru: "при тебе {gear}"}}
  - {when: act is noticing|wilds|lore and gear is lends-eye and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: *lent}
  - {when: act is making|locks|might|healing and gear is lends-hand and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: *lent}
  - {when: act is climbing|sneaking|athletics and gear is lends-step and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: *lent}
  - {when: act is ritual|spells and gear is lends-rite and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: *lent}
  - {when: act is combat and gear is lends-edge and gear is not ill-gotten, kind: tool, weight: 1, group: keepsake, because: *lent}
  - {when: act is social and target is person and gear is ill-gotten, kind: state, weight: -1, because: {en: "{gear} {gear|weighs|weigh} on you", ru: "{gear} {gear|тяготит|тяготят} тебя"}}
  - {when: act is coaxing|performing|ritual and hero is light-hearted, kind: state, weight: 1, because: {en: you are light of heart, ru: на душе легко}}
  - {when: act is social and target is dweller and site.clues >= 1, kind: knowledge, weight: 1, because: {en: you know part of the story, ru: часть этой истории тебе известна}}

rules:
  - when: it is keepsake and it is treasure and hero has it and site is not solved
    do: it is ill-gotten
    say:
      en: "{it} {it|is|are} heavier than {it:he} should be. You don't know what happened here, or whose this is. While you carry it so, people will trust you less."
      ru: "{it} тяжелее, чем кажется. Ты не знаешь, что здесь случилось и чьё это. Пока это при тебе, люди будут верить тебе меньше."
  - {when: it is ill-gotten and it is treasure and site is solved, do: it is not ill-gotten}
  - {when: it is recluse and it is dweller and site is weighed, do: it wants treasure}
  - when: it is recluse and it is dweller and it is dead
    recall: {en: "Nobody lives at {site} now. You saw to that.", ru: "В {site:loc} больше никто не живёт. Твоими стараниями."}

topics:
  about-rumours:
    name: {en: rumours, ru: слухи}
    words: {en: [rumour, rumor, rumors, gossip, news], ru: [слух, новости, сплетни, молва]}
    say: {en: "“You'd have to ask where there are more people,” says {it}.", ru: "«Это надо спрашивать там, где людно», — говорит {it}."}

acts:
  - when: act is talk and mention is about-rumours and here is settled and it is person and it is not hero|hostile|unaware|companion|power
    if: target is it or not target is person
    lenient: true
    do: it is greeted; draw hearsay

tables:
  kept: [{do: move treasure to hero; dweller is aggrieved; dweller is insulted; dweller is not grateful; meet dweller}]
  given: [{do: remove treasure; dweller is grateful; hero is light-hearted}]
  ten-coins: [{cast: {tool: new coins}, do: add 9 to tool.count; move tool to hero}]

  hearsay:
    - {if: here.hearsay is nothing, cast: {other: nearby haunt}, do: here hearsay other; recount other; say put-on-the-map}
    - {if: here.hearsay is not nothing, cast: {other: here.hearsay}, do: recount other}
  answer:
    - {if: mention is haunt and mention is storied and it is person and it is not hostile|recluse|companion, do: recount mention}

  event:
    - if: someone is aggrieved and someone is not downed|companion and someone is not in here and gear is keepsake
      stops: true
      cast: {claimant: someone, claim: gear}
      do: move someone to here; someone is not aggrieved; start the-claim

roles: [claimant, claim]

texts:
  put-on-the-map: {en: "You could find the way: “go to {other}”.", ru: "Дорогу ты найдёшь: «идти к {other:dat}»."}

dilemmas:
  the-claim:
    say:
      en: "{claimant} is sitting by the way with ruined feet, having followed you all this distance. “I can't have mine back as it was. So I'll have {claim}.”"
      ru: "У обочины сидит {claimant} со сбитыми ногами: весь этот путь — по твоему следу. «Моего уже не вернуть как было. Так отдай хоть {claim:acc}»."
    options:
      - line: {en: hand it over, ru: отдать}
        means: [giving, accepting]
        words: {en: [give|return], ru: [отдавать|вернуть|возвращать]}
        do: remove claim; claimant is not insulted; claimant is grateful; hero is light-hearted
        say: {en: "{claimant} had a speech ready, and now has nowhere to put it.", ru: "У {claimant:gen} была заготовлена целая речь, и теперь её некуда деть."}
      - line: {en: walk on, ru: пройти мимо}
        means: [keeping, refusing, leaving]
        words: {en: [keep|refuse], ru: [отказать|отказывать|отказываться]}
        do: &spurned claim is ill-gotten
        say: &curse {en: "“Then much good may it do you,” says {claimant}, and from that moment it does none.", ru: "«Ну так пусть не будет тебе от этого проку», — говорит {claimant}. И проку больше нет."}
    left: {do: *spurned, say: *curse}
