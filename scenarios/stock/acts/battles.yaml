# A round of a mass battle: the hero's part, and then the plan.

acts:
  - when: manner is plan and manner is withdraw and manner is not ruse|flank|assault|ambush|volley and here wages anything
    id: quit-the-field
    do: concede here
  - when: manner is plan and here wages anything
    id: battle-roll
    title: {en: Lead the army, ru: Вести войско}
    lenient: true
    roll: command
    difficulty: easy
    risk: {en: the enemy loses no token, ru: враг не потеряет жетонов}
    do: &clash >-
      if mention is fixed|item and mention is not place|weapon then mention is exploited;
      if manner is flank then here is outflanked;
      if manner is ruse then here is exploited; clash here
    say:
      - {if: manner is ruse, en: "The enemy believes what you meant it to, and turns the wrong way.", ru: "Враг верит уловке и разворачивается не туда."}
      - {if: manner is ambush, en: "Your people lie still until the last moment, and rise all together.", ru: "Твои люди лежат тихо до последнего и поднимаются разом."}
      - {if: manner is flank, en: "Your people work round, and come in where nobody is facing.", ru: "Твои люди заходят сбоку и бьют туда, где их не ждут."}
      - {if: manner is volley, en: "It comes down on them like hail.", ru: "На врага сыплется настоящий град."}
      - {if: manner is stand, en: "The line bends, and holds.", ru: "Строй гнётся, но держится."}
      - {if: manner is rally, en: "They hear you, and close up.", ru: "Тебя слышат, и ряды смыкаются."}
      - {en: "Your people go forward with a shout.", ru: "Твои люди с криком идут вперёд."}
    failure:
      do: *clash
      say:
        - {if: manner is ruse|ambush, en: "The enemy sees through it.", ru: "Враг разгадывает замысел."}
        - {if: manner is flank, en: "They are seen going round, and are met.", ru: "Обход замечают и встречают."}
        - {if: manner is stand, en: "The line gives in two places.", ru: "Строй прорван в двух местах."}
        - {en: "The order is carried out raggedly, and late.", ru: "Приказ выполняют вразнобой и с опозданием."}
  - when: act is attack|grapple|throw|cast and actor is hero and here.wages is help
    refuse:
      en: You have done your part in this round. Say what the army does, as in “we hold the line”.
      ru: "Твоё дело в этом раунде уже сделано. Скажи, что делает войско, например: «мы держим строй»."
  - when: act is halt|sleep and here wages anything
    refuse: {en: Not in the middle of a battle., ru: Посреди битвы не отдохнёшь.}
  - when: act is cast and hero is magical and here wages anything
    title: &part {en: Fight in the battle, ru: Биться в общем строю}
    lenient: true
    roll: spells
    difficulty: easy
    risk: &wounds {en: 4d6 damage, ru: 4d6 урона}
    do: engage here
    failure: {do: engage here}
  - when: act is shoot and gear is ranged and here wages anything
    title: *part
    lenient: true
    roll: shooting
    assumes: [ranged]
    difficulty: easy
    risk: *wounds
    do: engage here
    failure: {do: engage here}
  - when: act is shoot and here wages anything
    lenient: true
    refuse: {en: "{actor} {actor|has|have} nothing to shoot with.", ru: Стрелять не из чего.}
  - when: act is attack and act is not punch and gear is blade and here wages anything
    title: *part
    lenient: true
    roll: blades
    assumes: [blade]
    difficulty: easy
    risk: *wounds
    do: engage here
    failure: {do: engage here}
  - when: act is attack|throw and act is not punch and gear is weapon and here wages anything
    title: *part
    lenient: true
    roll: hafts
    assumes: [weapon]
    difficulty: easy
    risk: *wounds
    do: engage here
    failure: {do: engage here}
  - when: act is attack|grapple|throw and here wages anything
    title: *part
    lenient: true
    roll: brawling
    difficulty: easy
    risk: *wounds
    do: engage here
    failure: {do: engage here}

traits:
  outflanked: {lasts: 600} # a field on which that has been tried

factors:
  - when: manner is plan and mention is item|fire|ringing and mention is not weapon|exploited
    kind: tool
    weight: 1
    rests: mention
    because: {en: "the plan makes use of {mention}", ru: "в дело {mention|идёт|идут} {mention}"}
  - when: manner is plan and manner is flank and here is not outflanked
    kind: position
    weight: 1
    rests: flank
    because: {en: the enemy isn't watching its flanks, ru: враг не следит за флангами}
  - when: manner is plan and mention is exploited and mention is not place
    kind: knowledge
    weight: -1
    rests: mention
    because: {en: "the enemy is wise to {mention}", ru: "про {mention:acc} враг уже знает"}
  - when: manner is plan and manner is ambush and mention is in here and mention is cover
    kind: position
    weight: 2
    rests: mention
    group: ambush
    because: {en: "{mention} {mention|hides|hide} the ambush", ru: "{mention} {mention|скрывает|скрывают} засаду"}
  - when: manner is plan and manner is ambush
    kind: possibility
    weight: -2
    rests: ambush
    group: ambush
    because: {en: an ambush needs fresh cover to lie in, ru: засаде нужно новое укрытие}
  - when: manner is plan and manner is stand|volley and manner is not assault and mention is in here and mention is high|wall|gap|swimmable|passage
    kind: position
    weight: 2
    rests: mention
    because: {en: "{mention} {mention|makes|make} good ground to hold", ru: "{mention} — хороший рубеж"}
  - when: manner is plan and manner is flank and mention is in here and mention is cover|high|passage
    kind: position
    weight: 2
    rests: mention
    because: {en: "{mention} {mention|masks|mask} the march", ru: "{mention} {mention|скрывает|скрывают} обход"}
  - when: manner is plan and manner is assault and blow is ground
    kind: position
    weight: -2
    rests: assault
    because: {en: a charge at a better position, ru: атака на лучшую позицию}
  - when: manner is plan and manner is assault|flank and blow is lead
    kind: state
    weight: 1
    because: {en: you have the numbers for it, ru: людей на это хватает}
  - when: manner is plan and manner is ruse and here is exploited
    kind: knowledge
    weight: -2
    rests: ruse
    group: ruse
    because: {en: they won't fall for a ruse twice, ru: второй раз враг не клюнет}
  - when: manner is plan and manner is ruse
    kind: target
    weight: 2
    rests: ruse
    group: ruse
    because: {en: the enemy hasn't seen this ruse, ru: такой уловки враг ещё не видел}
  - when: manner is plan and manner is rally and blow is part
    kind: state
    weight: 1
    rests: rally
    because: {en: they have seen you fight, ru: "люди видели, как ты бьёшься"}
