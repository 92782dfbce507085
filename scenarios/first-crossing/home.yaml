# The cottage and the river.

places:
  cottage:
    name: {en: cottage, ru: изба}
    words: {en: [house, home], ru: [дом]}
    realm: being
    exits: {east: landing}
    text:
      en: One room, one hearth, one table, one bed. Moonlight lies across the floor.
      ru: Одна горница, очаг, стол да кровать. На полу лежит лунный свет.
    hint:
      - if: not hero knows sickness
        en: Type what you do, in your own words. Try “ask Orla what happened to Nessa”. “help” lists the commands.
        ru: "Пиши своими словами, что делаешь. Например: «спросить Орлу, что случилось с Недой». Список команд — «помощь»."
      - en: Ask what you need, take what might help (“take the lantern and the bread”), then “go east”.
        ru: Расспроси, о чём нужно, возьми, что пригодится («взять фонарь и хлеб»), и «иди на восток».
  landing:
    name: {en: ferry landing, ru: перевоз}
    words: {en: [bank, shore, jetty], ru: [берег, пристань, причал]}
    realm: being
    is: [outdoors, dark, watery]
    exits: {west: cottage, east: boat}
    text:
      - en: The river runs black and quick, with the marsh beyond it.
        ru: Река бежит чёрная и быстрая, за ней начинается болото.
      - if: boat is locked
        en: The only boat is padlocked to a post.
        ru: Единственная лодка прикована к столбу.
    hint:
      - if: boat is locked
        en: >-
          There is always more than one way. Weigh some for free: “odds swim the river”, “odds pick the
          lock”, “odds politely ask the ferryman to help, for Orla”.
        ru: >-
          Способов всегда несколько. Взвесь, не тратя хода: «шансы переплыть реку», «шансы вскрыть замок»,
          «шансы пригрозить перевозчику Орлой».
      - {en: "The boat is free: try “row across”.", ru: "Лодка свободна: можно «плыть на лодке»."}

things:
  sister:
    kind: person
    name: {en: Nessa, ru: {name: Неда, like: мама}}
    words: {en: [sister, girl, fist], ru: [сестра, сестрёнка, девочка, кулачок]}
    in: cottage
    is: [female, asleep, enchanted]
    rank: minion
    glance: {en: "Nessa lies on the bed, her feet twitching in time.", ru: "Неда лежит на кровати, и ступни её подёргиваются в такт."}
    text:
      - {en: "Nine years old, and smiling at something.", ru: "Ей девять, и она чему-то улыбается."}
      - {if: ribbon is concealed, en: One fist is shut tight on something., ru: В кулачке у неё что-то зажато.}
  orla:
    kind: person
    name: {en: Orla, ru: {name: Орла, like: мама}}
    words: {en: [old woman, healer, granny, witch], ru: [старуха, знахарка, бабка, бабушка]}
    in: cottage
    is: [female, friendly]
    rank: minion
    glance:
      if: it is not unaware
      en: Old Orla the healer sits beside her, and looks as if she knows something.
      ru: "Рядом сидит старая знахарка Орла, и видно: она что-то знает."
    says: {en: "“Ask, child, or go,” says Orla.", ru: "«Спрашивай, дитя, или ступай», — говорит Орла."}
    shrugs: {en: "“That won't bring her home,” says Orla.", ru: "«Этим её не вернёшь», — говорит Орла."}
  hearth: {in: cottage, is: [scenery]}
  table: {in: cottage, is: [scenery]}
  bed: {in: cottage, is: [scenery]}
  lantern: {on: table, is: [burning]}
  bread: {on: table}
  rope: {in: cottage}
  ribbon:
    kind: item
    name: {en: red ribbon, ru: красная лента}
    words: {ru: [ленточка]}
    in: cottage
    near: [sister, bed]
    material: cloth
    is: [concealed]
    text: {en: You won it for her at the fair. She has never let it out of her hand., ru: Твой подарок с ярмарки. Она с ним не расставалась.}
  coins: {count: 2}

  ferryman:
    kind: person
    name: {en: ferryman, ru: перевозчик}
    words: {en: [Gault, boatman], ru: [лодочник, паромщик]}
    in: landing
    is: [greedy, offering]
    wants: [money]
    secret: {fears: [orla]}
    has: [key]
    keeps: [boat]
    difficulty: {coaxing: very-hard, haggling: very-hard, lying: very-hard, threats: very-hard}
    glance:
      - if: it is offering
        en: The ferryman holds out a palm. “Night rate. One coin, yes or no?”
        ru: "Перевозчик протягивает ладонь: «Ночью дороже. С тебя монета. Идёт?»"
      - {if: it is willing, en: The ferryman waves you to the boat., ru: Перевозчик машет тебе в сторону лодки.}
    says:
      - {if: it is willing, en: "“Bring her back in one piece. The boat, I mean.”", ru: "«Верни в целости. Я про лодку»."}
      - {en: "“A coin, or you can swim.”", ru: "«Монета — или вплавь»."}
  boat: {in: landing, is: [locked, scenery], key: key, leads: marsh, parts: [lock]}
  post: {kind: fixture, name: {en: post, ru: столб}, in: landing, material: oak, is: [scenery]}
  river: {in: landing, is: [scenery], leads: marsh}
  staff: {name: {en: punt pole, ru: шест}, in: landing}

topics:
  sickness:
    name: {en: Nessa, ru: {name: Неда, like: мама}}
    words: {en: [happened, befallen, wrong, ails, pipe, piper, music], ru: [случиться, стрястись, дудочка, музыка]}
    about: [sister]
    knower: orla
    say:
      en: >-
        “She has split,” says Orla. “Her mind crossed into Enchantment and left the body behind. Someone
        must cross whole, at the standing stones beyond the river and the marsh, and fetch her before
        the moon sets. Ask me how.”
      ru: >-
        «Это расщепление, — говорит Орла. — Разум ушёл в Чары, а тело осталось. Кто-то должен перейти
        целиком, у стоячих камней за рекой и болотом, и привести её, пока не зашла луна. Спроси, как».
    do: say pack
  rite:
    name: {en: crossing, ru: переход}
    words:
      en: [cross, how, ritual, rite, Enchantment, standing stones, realm]
      ru: [перейти, как, обряд, ритуал, Чары, камни]
    about: [ring, stones]
    knower: orla
    say:
      en: >-
        “Do ordinary things as if they mattered, and no two alike. That realm loves a song, a name and
        good manners. It hates iron, so leave your knife outside the ring.”
      ru: >-
        «Делай простые вещи так, будто от них всё зависит, и не повторяйся. Тот мир любит песню, имя и
        учтивость. А железа не терпит, так что нож брось у камней».
  lullaby:
    name: {en: lullaby, ru: колыбельная}
    words: {en: [mother, wake], ru: [мать, мама, разбудить]}
    knower: orla
    say:
      en: “She won't know you there. Bring something that she loves, or sing her your mother's lullaby.”
      ru: «Там она тебя не узнает. Принеси ей то, что она любит, или спой материнскую колыбельную».
  alders:
    name: {en: marsh, ru: болото}
    words: {en: [alders, path, way], ru: [ольха, тропа, дорога]}
    about: [marsh]
    knower: ferryman
    guarded: true
    withheld: {en: "“Advice is for customers.”", ru: "«Советы — для тех, кто платит»."}
    say:
      en: “Keep by the alders, they only root in firm ground. And something sits on the causeway. Talk to it before you hit it.”
      ru: «Держись ольхи, она растёт только на твёрдом. А на гати кто-то сидит. Ты с ним сперва поговори, а уж потом бей».

acts:
  - when: act is grapple|carry|attack and target is sister
    refuse: {en: "Her body is safest here. It is her mind that you must fetch.", ru: "Её тело лучше не тревожить. Вернуть нужно разум."}

texts:
  pack:
    en: She nods at the table. “Take the lantern and the bread. The river is east.”
    ru: "Она кивает на стол: «Возьми фонарь и хлеб. Река на востоке»."

rules:
  - when: hero knows sickness and hero enters landing
    do: study ferryman
    say: {en: You remember what the village says of him., ru: "Ты вспоминаешь, что говорят о нём в деревне."}
