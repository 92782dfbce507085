# Vows about a place, or about someone who is in the story already. `topic` is what the vow names.

roles: [sworn-place, sworn-foe, sworn-friend, sworn-one, kin-of, captive-kin, kin-place, kin-keeper]

kinds:
  hard-steward:
    kind: person
    name: {en: steward, ru: приказчик}
    called: men
    rank: common
    is: [male, storied, greedy, wary]
    wants: [money]
    glance: {if: it is not hostile|downed|willing, en: "{it}, a steward, sits on a bench with a key on a string round his neck.", ru: "На лавке сидит приказчик {it}, с ключом на шее."}
    says: {en: "“I keep what I'm told to keep,” says {it}. “Unless somebody gives me a reason.”", ru: "«Что велено, то и стерегу, — говорит {it}. — Пока не убедят в обратном»."}

tables:
  vow:
    - if: &kin topic is person and topic is not kin-freed|dear-one|forefather|foremother
      words: {en: ["+sister +free|save|rescue|find|ransom|get|bring|help"], ru: ["+сестра +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-sister in wings}
      do: start vow-for-kin
    - if: *kin
      words: {en: ["+brother +free|save|rescue|find|ransom|get|bring|help"], ru: ["+брат +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-brother in wings}
      do: start vow-for-kin
    - if: *kin
      words: {en: ["+father +free|save|rescue|find|ransom|get|bring|help"], ru: ["+отец +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-father in wings}
      do: start vow-for-kin
    - if: *kin
      words: {en: ["+mother +free|save|rescue|find|ransom|get|bring|help"], ru: ["+мать +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-mother in wings}
      do: start vow-for-kin
    - if: *kin
      words: {en: ["+son +free|save|rescue|find|ransom|get|bring|help"], ru: ["+сын +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-son in wings}
      do: start vow-for-kin
    - if: *kin
      words: {en: ["+daughter +free|save|rescue|find|ransom|get|bring|help"], ru: ["+дочь +освободить|спасти|вызволить|найти|выкупить|вернуть"]}
      cast: {kin-of: topic, captive-kin: new lost-daughter in wings}
      do: start vow-for-kin
    - if: topic is person and topic is not in here and topic is not in wings and topic is not downed and topic.place is hex
      words: {en: ["+find|visit|meet|see|reach"], ru: ["+найти|отыскать|навестить|повидать|встретить"]}
      cast: {sworn-one: topic}
      do: start vow-to-meet
    - if: topic is creature and topic is not downed|overcome|companion|forefather|foremother
      words: {en: ["+kill|slay|defeat|destroy|punish|stop|beat|hunt|overcome|overthrow"], ru: ["+убить|сразить|одолеть|победить|покарать|наказать|остановить|выследить|свергнуть"]}
      cast: {sworn-foe: topic}
      do: start vow-to-overcome
    - if: topic is person and topic is companion
      words: {en: ["+protect|defend|guard|bring|safe|safely|escort|save"], ru: ["+защитить|защищать|беречь|уберечь|довести|доставить|охранять|спасти"]}
      cast: {sworn-friend: topic}
      do: start vow-to-guard
    - if: topic is haunt|settled and topic is not solved and (topic is haunt or topic is not here)
      words: {en: ["+find|reach|explore|search|visit|learn|solve|uncover|discover|go|see|enter|get"], ru: ["+найти|дойти|добраться|исследовать|обыскать|узнать|разгадать|раскрыть|побывать|увидеть|попасть"]}
      cast: {sworn-place: topic}
      do: start vow-to-reach
    - words:
        en: ["find|reach|explore|search|discover|see ruin|ruins|temple|tomb|barrow|cave|mine|tower|castle|fort|dungeon|crypt|shrine|place|manor|monastery"]
        ru: ["найти|отыскать|исследовать|обыскать|увидеть развалина|руина|храм|гробница|курган|пещера|шахта|башня|замок|крепость|подземелье|склеп|место|усадьба|монастырь"]
      cast: {sworn-place: nearby haunt}
      do: start vow-to-reach
      say: {en: "The nearest such place that anyone can name is {sworn-place}.", ru: "Ближайшее такое место, о каком здесь слыхали, — {sworn-place}."}
    - words: {en: ["find|reach|see|visit town|city|village|market"], ru: ["найти|дойти|добраться|увидеть город|деревня|село"]}
      cast: {sworn-place: nearby settled}
      do: start vow-to-reach
  kin-place:
    - {if: kin-of.kin-held is not nothing, cast: {kin-place: kin-of.kin-held}}
    - {if: kin-of.kin-held is nothing, cast: {kin-place: nearby settled}}
  failed-ward: # losing a ward is a grief, and no breach of faith
    - {do: stop vow-to-guard, en: "Your vow to keep {sworn-friend} safe is at an end.", ru: "Клятве беречь {sworn-friend:acc} пришёл конец."}

threads:
  vow-to-reach:
    side: true
    stages:
      - {goal: {en: "get to {sworn-place}.", ru: "добраться до {sworn-place:gen}."}, at: sworn-place, until: here is sworn-place or here.under is sworn-place}
      - goal: {en: "find out what happened in {sworn-place}.", ru: "выяснить, что случилось в {sworn-place:loc}."}
        at: sworn-place.heart
        until: sworn-place is settled|solved or sworn-place is not storied and here is sworn-place.heart
      - do: hero is resolved

  vow-to-meet:
    side: true
    stages:
      - {goal: {en: "find {sworn-one}.", ru: "найти {sworn-one:acc}."}, at: sworn-one, until: sworn-one is in here}
      - do: hero is resolved

  vow-to-overcome:
    side: true
    stages:
      - {goal: {en: "get the better of {sworn-foe}.", ru: "одолеть {sworn-foe:acc}."}, at: sworn-foe, until: sworn-foe is overcome|downed|routed|yielded}
      - do: hero is resolved

  vow-to-guard:
    side: true
    stages:
      - {goal: {en: "keep {sworn-friend} safe until your ways part.", ru: "беречь {sworn-friend:acc}, пока вам по пути."}, until: sworn-friend is dead or sworn-friend is not companion}
      - do: if sworn-friend is grateful and sworn-friend is not dead then hero is resolved; if sworn-friend is dead or sworn-friend is not grateful then draw failed-ward
        until: sworn-friend is grateful and sworn-friend is not dead

  vow-for-kin:
    side: true
    stages:
      - do: captive-kin is anothers-kin; draw kin-place
      - cast: {kin-keeper: new hard-steward in kin-place}
        do: move captive-kin to kin-place; captive-kin is waiting; kin-keeper guards captive-kin
        say: {en: "The {captive-kin:bare} of {kin-of} is held at {kin-place}, by a steward called {kin-keeper}.", ru: "{captive-kin:acc} {kin-of:gen} держат в {kin-place:loc}, а стережёт приказчик {kin-keeper}."}
        goal: {en: "get the {captive-kin:bare} of {kin-of} away from {kin-keeper}, at {kin-place}.", ru: "вызволить {captive-kin:acc} {kin-of:gen} у {kin-keeper:gen}, в {kin-place:loc}."}
        hint: {en: "Try “persuade {kin-keeper}”, “bribe {kin-keeper}” or “threaten {kin-keeper}”.", ru: "Попробуй «уговорить {kin-keeper:acc}», «подкупить {kin-keeper:acc}» или «запугать {kin-keeper:acc}»."}
        at: kin-place
        until: kin-of is kin-freed or here is kin-place and (kin-keeper is yielding|overcome or kin-keeper is not in here) and not it is hostile
      - do: hero is resolved; kin-of is kin-freed; remove captive-kin
        say: {if: kin-of is not kin-freed, en: "The key changes hands. The {captive-kin:bare} of {kin-of} stops only to thank you, and is off down the road.", ru: "Ключ переходит к тебе. {captive-kin} {kin-of:gen} наскоро благодарит и пускается в путь."}
        recall: {en: "{kin-of} has a {captive-kin:bare} again, thanks to you.", ru: "У {kin-of:gen} снова есть {captive-kin} — твоими стараниями."}

traits:
  kin-freed: {}
  kin-held: {relation: true} # where their kin is known to be kept
