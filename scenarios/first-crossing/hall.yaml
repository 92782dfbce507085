# Enchantment.

places:
  hall:
    name: {en: the Piper's hall, ru: чертог Дудочника}
    realm: enchantment
    exits: {west: arch}
    decor: [{en: hill, ru: холм}, {en: hawthorn, ru: боярышник}, {en: stones, ru: камни}]
    text:
      en: >-
        The same hill, but the stones are pillars, the hawthorn is a roof, and candles hang from it like
        fruit. Dancers with no faces go round and round. Behind you stands an arch.
      ru: >-
        Тот же холм, только камни стали колоннами, боярышник — сводом, и свечи висят на нём, как плоды.
        Кругом, кругом идут безликие танцоры. За спиной у тебя арка.
    hint:
      - if: dancer is free
        en: "She is free: “go through the arch”."
        ru: "Она свободна, и теперь можно «идти в арку»."
      - en: >-
          Here the tale outranks the fact, and each failure writes you further into it. Win over the
          Piper, silence his pipe, or make Nessa remember.
        ru: >-
          Здесь сказка сильнее яви, и каждый провал вплетает тебя в неё. Уговори Дудочника, лиши его
          дудочки или заставь Неду вспомнить.
  homeward: {name: {en: way home, ru: дорога домой}, realm: being}

things:
  piper:
    kind: person
    name: {en: the Piper, ru: {name: Дудочник, like: дворник}}
    words: {en: [lord, host, king], ru: [хозяин, музыкант]}
    in: hall
    rank: elite
    secret: {is: [proud], wants: [ribbon]}
    has: [pipe]
    keeps: [dancer]
    difficulty: {coaxing: very-hard, haggling: very-hard, lying: heroic, threats: heroic, command: heroic}
    glance:
      if: it has pipe and it is not unaware and dancer is not free
      en: The Piper sits cross-legged on nothing, playing, and raises an eyebrow at you.
      ru: Дудочник сидит, скрестив ноги, прямо в воздухе, играет и, глядя на тебя, поднимает бровь.
    says:
      - {if: dancer is free, en: "“That tale is told,” says the Piper. “Go home.”", ru: "«Эта сказка кончилась, — говорит Дудочник. — Ступай домой»."}
      - en: “A guest who came on foot,” says the Piper, without ceasing to play. “How rare. Do you have manners too?”
        ru: «{hero|Гость|Гостья|Гость|Гости}, да ещё своими ногами, — говорит Дудочник, не переставая играть. — Редкость. А манерам тебя учили?»
    shrugs: {en: "“That isn't in this story,” says the Piper.", ru: "«Этого в нашей сказке нет», — говорит Дудочник."}
  pipe:
    kind: instrument
    name: {en: bone pipe, ru: костяная дудочка}
    words: {en: [flute], ru: [дудка, флейта, свирель]}
    material: bone
    is: [fragile]
    difficulty: {thieving: very-hard}
  dancer:
    kind: person
    name: {en: Nessa, ru: {name: Неда, like: мама}}
    words: {en: [sister, girl], ru: [сестра, сестрёнка, девочка]}
    in: hall
    is: [female]
    rank: minion
    glance:
      - {if: it is free, en: Nessa holds on to your sleeve., ru: Неда держится за твой рукав.}
      - {en: "Among the dancers is Nessa, and her face is starting to fade.", ru: "Среди танцоров Неда, и лицо её уже начинает стираться."}
    says: {en: "“Can we go home?” says Nessa.", ru: "«Пойдём домой?» — говорит Неда."}
  dancers: {kind: backdrop, name: {en: faceless dancers, ru: безликие танцоры}, words: {en: [dance, crowd], ru: [хоровод, пляска]}, in: hall}
  pillars: {kind: fixture, name: {en: pillars, ru: колонны}, in: hall, material: stone, is: [scenery, cover]}
  candles: {kind: backdrop, name: {en: candles, ru: свечи}, words: {en: [roof], ru: [свод]}, in: hall}
  arch: {kind: passage, name: {en: arch, ru: арка}, in: hall, is: [scenery], leads: homeward}

topics:
  claim:
    name: {en: Nessa, ru: {name: Неда, like: мама}}
    about: [dancer, sister, dancers]
    knower: piper
    say:
      en: >-
        “She came because she liked my playing. Nobody ever says so. If she remembers you, she may go;
        I don't keep guests who have somewhere to be.”
      ru: >-
        «Она пришла, потому что ей понравилось, как я играю. Мне этого никто не говорит. Вспомнит тебя —
        пусть идёт: я не держу тех, кого ждут».
    do: study piper

acts:
  - when: act is go|flee and (target is arch|homeward or here is hall and act is leave|back) and dancer is not free
    refuse: {en: Not without Nessa., ru: Без Неды — ни за что.}
  - when: act is carry|grab|take|pet|pull|help and target is dancer and dancer is free
    instead: {act: go.enter, target: arch}
  - when: act is give|tie|throw and target is ribbon and here is hall and dancer is not free and not to is piper|fixture
    do: move ribbon to dancer; dancer is free
    say:
      en: You hold out the ribbon as she goes by. Her hand knows it before she does, and closes.
      ru: Ты протягиваешь ленту, когда она проносится мимо. Рука узнаёт её раньше хозяйки и сжимается.
  - id: naming
    when: here is hall and dancer is not free and act is talk|persuade|perform|wake
    if: target is dancer or to is dancer or act is sing and not target is piper and not to is piper
    title: {en: Make Nessa remember, ru: Заставить Неду вспомнить}
    roll: coaxing
    difficulty: heroic
    risk: &snare {en: the tale takes hold of you, ru: сказка затянет тебя глубже}
    do: dancer is free
    say: {en: Nessa misses a step. Then another., ru: Неда сбивается с шага. Потом ещё раз.}
    failure:
      do: add 1 to hero.snared
      say: {en: She smiles at you as at any stranger., ru: "Она улыбается тебе, как первому встречному."}
  - when: act is grapple|take|pull|carry|free|help and target is dancer and dancer is not free
    title: {en: Drag Nessa out of the dance, ru: Вытащить Неду из хоровода}
    roll: might
    difficulty: heroic
    risk: *snare
    do: dancer is free
    say: {en: You plant your feet and haul. The ring breaks., ru: Ты упираешься и тянешь. Хоровод рвётся.}
    failure:
      do: add 1 to hero.snared
      say: {en: The dance takes you twice round the hall before it lets go., ru: "Хоровод дважды проносит тебя по чертогу, прежде чем отпустить."}

factors:
  - when: act is naming and here is hall and act is sing and mention is lullaby and hero knows lullaby
    kind: knowledge
    weight: 2
    group: clue
    because: {en: it is your mother's lullaby, ru: это материнская колыбельная}

rules:
  - when: piper is willing and dancer is not free
    do: dancer is free
    say: {en: "The Piper sighs, and plays a tune that has an end.", ru: "Дудочник вздыхает и играет напев, у которого есть конец."}
  - when: here is hall and dancer is not free and (not piper has pipe or piper is unaware|bound)
    do: dancer is free
    say: {en: "The music stops, and the dancers with it.", ru: "Музыка обрывается, и хоровод встаёт."}
  # The Piper bears no grudge. He just writes the offender further in.
  - when: piper is insulted|betrayed|alert
    again: true
    do: add 1 to hero.snared; piper is not insulted; piper is not betrayed; piper is not alert
  - when: hero.snared >= 1
    say: {en: Your foot has started tapping., ru: Твоя нога сама отбивает такт.}
  - when: hero.snared >= 2
    say: {en: You can't think what you came for. One more slip and you will stay., ru: "Ты уже с трудом помнишь, зачем ты здесь. Ещё одна оплошность — и ты останешься."}
  - when: dancer is free
    do: dancer is friendly; hint
    say:
      en: Nessa's face comes back like a reflection when water stills. “You're all muddy,” she says.
      ru: Лицо Неды проступает, как отражение в успокоившейся воде. «Ну и грязи на тебе», — говорит она.
