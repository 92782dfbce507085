# The flagship campaign. Each numbered file is a chapter, with its places, people and thread;
# sedge.yaml is the companion, talk.yaml what everybody is asked, and answers.yaml what only
# one person is. They give the story away.

uses: [country]

title: {en: The Six Realms, ru: Шесть миров}
intro:
  - en: >-
      Forty days ago your brother Kit went off the weir, and you were not quick enough. At the grave a woman in a grey shawl told you that it would pass.
      You said something to her; you don't remember what.
    ru: >-
      Сорок дней назад твой брат Митя сорвался с плотины, и тебе не хватило одного шага. На похоронах какая-то женщина в серой шали сказала тебе, что это
      пройдёт. Ты что-то {hero|ответил|ответила|ответило|ответили} ей — уже не вспомнить что.
  - {en: The bell was struck once that morning. It is still sounding., ru: В то утро в колокол ударили один раз. Он гудит до сих пор.}
start: kitchen

hero:
  name: {en: Runa, ru: Руна}
  gender: f
  has: [quarterstaff, knife, rations, tinderbox, purse]
  wears: [gambeson]
  sheets:
    path:
      strength: 5
      charisma: 4
      agility: 4
      intellect: 3
      constitution: 4
      wisdom: 4
      charm: 5
      speed: 6
      cliches:
        combat: {name: {en: Weir-keeper's daughter, ru: Дочь плотинщика}, level: 3, covers: [hafts, brawling, throwing, might]}
        craft:
          name: {en: Bell-founder's apprentice, ru: Ученица литейщика}
          level: 3
          covers: [making, ritual, noticing, climbing, athletics]
        social: {name: {en: Voice of the choir, ru: Первый голос в хоре}, level: 2, covers: [coaxing, performing, haggling, command]}
    zodiac:
      sign: taurus
      blood: 2
      rhesus: positive
      health_level: 4
      agility: 0
      covers: [hafts, might, making, ritual, noticing, climbing, athletics, coaxing, performing, haggling, command]
      against: [lying]

kinds:
  # Somebody whom the story needs alive.
  principal: {kind: person, name: {en: person, ru: человек}, rank: common}
  sight: {kind: fixture, name: {en: sight, ru: зрелище}, is: [scenery]}
  throng: {kind: backdrop, name: {en: throng, ru: толпа}} # its text is its answer, too
  inscription: {kind: fixture, name: {en: inscription, ru: надпись}, is: [scenery, readable]}
  scene: {kind: place, name: {en: place, ru: место}, is: [undisturbed]}
  hamlet-site: {kind: place, name: {en: village, ru: деревня}, is: [settled, outdoors]}
  town-site: {kind: place, name: {en: town, ru: город}, is: [settled, outdoors]}
  waypoint: {kind: place, name: {en: landmark, ru: приметное место}, is: [settled, outdoors]}

verbs:
  tale-telling: {like: perform.recite, words: {en: [retell], ru: [пересказать]}}
  cock-crow: {like: perform.sing, words: {en: [crow, yodel, moo, bleat, quack], ru: [кукарекать, мяукать, блеять, мычать, крякать]}}
  invoice: {like: talk.tell, words: {en: [bill, invoice], ru: [взыскать]}}
  share: {like: give.hand, words: {en: [share, divide, unravel], ru: [разделить, поделить, раздать, распустить]}}

things:
  purse: {kind: coins, count: 20}

rules:
  - {when: hero is in kitchen, do: start fortieth-day}
  - {when: hero is beaten, again: true, do: add 1 to hero.defeats; draw beaten}
  - {when: it is principal and it is hostile, again: true, do: it is not hostile}
  # A surge or a stray fire must not end the story.
  - when: it is principal and it is downed|asleep and it is not sedge
    again: true
    do: revive it; it is not asleep; it is not burning
    say:
      en: "{it} {it|gets|get} up again. Not even that can finish now."
      ru: "{it} снова {it|поднимается|поднимаются}: теперь даже это не может дойти до конца."

acts:
  - when: act is go|creep|flee|ride and hero is not roaming and target is hex and target is not withy
    refuse:
      en: Not with that bell still in your teeth. There is work at home first, and “goal” says what.
      ru: Куда идти, когда от этого гула ноют зубы? Сначала дело дома, а какое — скажет «цель».
  - when: act is talk|persuade|calm|assist and target is throng and (here is not meadow or hedda is not in here)
    do: describe target
  - when: act is attack|grapple|burn|cut|break and act is not grab and target is principal or act is throw and to is principal and not target is shawl
    refuse:
      en: No wound closes now, and this one would be your work for ever. Talk, bargain or find a way round.
      ru: Раны теперь не заживают, и эта осталась бы на твоей совести навсегда. Поговори, поторгуйся или поищи обход.
  - when: act is grab and target is principal and target is not kit|jory
    say: {en: "{target} {target|waits|wait} until you let go.", ru: "Ты держишь {target:acc} за рукав, пока не становится неловко."}

tables:
  beaten:
    - if: sedge is in here and sedge is companion
      do: &spared if it is hostile then it is wary; if it is wary then it is not hostile; revive hero; hero is not bleeding; heal hero; pass 600
      say:
        en: You come round with Sedge's hand on your forehead. The pain is going, which you had forgotten it could.
        ru: Ты приходишь в себя; на лбу — ладонь Осоки. Боль отпускает. Ты и {hero|забыл|забыла|забыло|забыли}, что так бывает.
    - do: [*spared, hero is tired for 600]
      say:
        en: You are left for dead. After an hour you get up, since nobody else is going to do this.
        ru: "Тебя бросают, сочтя дело конченым. Через час ты встаёшь: больше идти некому."
